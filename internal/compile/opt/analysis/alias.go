package analysis

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Aliases says whether two accesses overlap. They are apart if they have one base and different offsets, if they
// lie in different globals or stack objects, if one is in an object newer than the other's pointer, or if their tags say so.
type Aliases struct {
	Memory
	tree      *flow.Dominators
	positions *Positions // Nil until they are needed, which is seldom.
	own       Positions
}

func (al *Aliases) start(memory Memory, tree *flow.Dominators) {
	al.Memory, al.tree, al.positions = memory, tree, nil
}

// Follow is for a pass that numbers the instructions itself, as it walks and makes them.
func (al *Aliases) Follow(positions *Positions) { al.positions = positions }

// An Overlap says how two locations relate.
type Overlap uint8

// The overlaps.
const (
	Apart Overlap = iota
	MayOverlap
	Identical
)

// Overlap compares two locations.
func (al *Aliases) Overlap(a, b *Location) Overlap {
	if a.Base == b.Base && a.Index == b.Index && a.scale == b.scale {
		switch distance := a.Offset - b.Offset; {
		case distance == 0 && a.size == b.size:
			return Identical
		case distance >= int64(b.size) || distance <= -int64(a.size):
			return Apart
		}
		return MayOverlap
	}
	if al.AreAlwaysApart(a, b) {
		return Apart
	}
	return MayOverlap
}

// AreAlwaysApart reports whether two locations are apart whatever their offsets and indices.
func (al *Aliases) AreAlwaysApart(a, b *Location) bool {
	return a.Root != b.Root && (al.isApart(a, b) || al.isApart(b, a)) || !al.F.Module.Meta.MayAlias(a.tag, b.tag)
}

// isApart reports whether a lies in an object that b, which has another root, cannot point into.
func (al *Aliases) isApart(a, b *Location) bool {
	switch a.origin {
	case constantGlobal:
		return true
	case definedGlobal:
		return b.origin > parameter && !al.nameOneObject(a, b)
	case onStack:
		return b.origin != unknownOrigin && !al.nameOneObject(a, b)
	case freshObject:
		return b.origin != unknownOrigin || al.comesBefore(b.Root, a.Root)
	}
	return false
}

func (al *Aliases) nameOneObject(a, b *Location) bool {
	return a.origin == b.origin && al.F.Inst(a.Root).Aux == al.F.Inst(b.Root).Aux
}

// comesBefore reports whether x is an instruction that is known to dominate y.
func (al *Aliases) comesBefore(x, y ssa.Value) bool {
	f := al.F
	if a, b := f.Inst(x).Block, f.Inst(y).Block; a != b {
		return a != 0 && al.tree.Dominates(a, b)
	}
	if f.Op(x) == ssa.OpPhi {
		return true
	}
	if al.positions == nil {
		al.own.numberAll(f, al.tree)
		al.positions = &al.own
	}
	return al.positions.Of(x) != 0 && al.positions.Of(x) < al.positions.Of(y)
}

// AnyOverlaps reports whether one of the stores may change what a load reads.
func (al *Aliases) AnyOverlaps(stores []Location, load *Location) bool {
	for i := range stores {
		if al.Overlap(&stores[i], load) != Apart {
			return true
		}
	}
	return false
}

// LoopStores lists the stores of one loop at a time.
type LoopStores struct {
	At []Location
}

// maxLoopSearch is how many instructions are looked at for a loop's stores.
const maxLoopSearch = 2000

// List reports whether the stores are all that the loop may write.
func (s *LoopStores) List(m *Memory, l *Loop) (complete bool) {
	s.At = s.At[:0]
	budget := maxLoopSearch
	for _, b := range l.Blocks {
		s.At, complete = m.AppendStores(s.At, b, &budget)
		if !complete || len(s.At) > MaxListedStores {
			return false
		}
	}
	return true
}

// Spare reports whether v is a plain load of what none of the stores changes.
func (s *LoopStores) Spare(al *Aliases, v ssa.Value) bool {
	if in := al.F.Inst(v); in.Op != ssa.OpLoad || !match.IsPlain(in) {
		return false
	}
	at := al.Locate(v)
	return !al.AnyOverlaps(s.At, &at)
}

// Positions numbers instructions from 1, in a walk down the dominator tree. They still give the
// order within each block after instructions have been moved to the ends of their dominators.
type Positions struct {
	of   []int32
	last int32
}

// Reset forgets all the numbers.
func (p *Positions) Reset(f *ssa.Function) { p.of, p.last = scratch.Zeroed(p.of, len(f.Insts)), 0 }

// Add gives v the next number.
func (p *Positions) Add(v ssa.Value) {
	for int(v) >= len(p.of) {
		p.of = append(p.of, 0)
	}
	p.last++
	p.of[v] = p.last
}

// Last returns the latest number that was given.
func (p *Positions) Last() int32 { return p.last }

// Of returns v's number, or zero.
func (p *Positions) Of(v ssa.Value) int32 {
	if int(v) >= len(p.of) {
		return 0
	}
	return p.of[v]
}

func (p *Positions) numberAll(f *ssa.Function, tree *flow.Dominators) {
	p.Reset(f)
	for _, b := range tree.Preorder {
		for v := range f.Body(b) {
			p.Add(v)
		}
	}
}
