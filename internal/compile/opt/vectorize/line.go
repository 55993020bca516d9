package vectorize

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Straight-line code is vectorised from its stores, after Larsen and Amarasinghe. Stores to neighbouring places form a
// bundle. So do the values that they store, if like instructions make those, and so on up a tree (tree.go) whose leaves are
// loads from neighbouring places, or scalars to be gathered. If that saves enough, one store replaces the last of the first bundle.
//
// A stretch is a part of a block with no effect in it but plain stores. Accesses move only within one.

const (
	maxStretch = 96 // Accesses.
	// minGain makes up for the stall of a vector load that meets narrower stores on their way to memory.
	minGain = 2
)

// Lines vectorises the straight-line code of one function at a time. It keeps its storage.
type Lines struct {
	f        *ssa.Function
	aliases  *analysis.Aliases
	uses     *analysis.Uses
	features abi.Features

	positions []int32 // By value: its place in the function, for those that were there at the start.
	stretch   []access
	stores    []*access
	bundles   []bundle
	made      map[ssa.Value]bundle // By their first scalars: those that have a vector.
}

type access struct {
	analysis.Location
	inst ssa.Value
	typ  ssa.Type
	at   int32 // Its position. For a store that has been bundled, that of the last in its bundle.
	// hoisted is how far before that a load is also made, as a lane of a vector.
	hoisted int32
}

// Run reports whether it changed the function, in which it then leaves dead code.
func (p *Lines) Run(aliases *analysis.Aliases, uses *analysis.Uses, features abi.Features) (changed bool) {
	f := aliases.F
	p.f, p.aliases, p.uses, p.features, p.positions = f, aliases, uses, features, scratch.Zeroed(p.positions, len(f.Insts))
	position := int32(0)
	for b := range f.Blocks() {
		start, accesses, stores := f.First(b), 0, 0
		for v := start; v != 0; v = f.Next(v) {
			in := f.Inst(v)
			position++
			p.positions[v] = position
			isAccess := (in.Op == ssa.OpLoad || in.Op == ssa.OpStore) && match.IsPlain(in)
			if isAccess {
				accesses++
				if in.Op == ssa.OpStore && isPackable(in, f.Type(f.Arg(v, 1))) {
					stores++
				}
			}
			if accesses > maxStretch || !isAccess && (!in.Op.IsInert() || in.Op.IsDivision()) {
				changed = stores > 1 && p.vectorize(start, v) || changed
				start, accesses, stores = f.Next(v), 0, 0
			}
		}
	}
	return changed
}

func (p *Lines) vectorize(start, end ssa.Value) (changed bool) {
	f := p.f
	p.stretch, p.stores = p.stretch[:0], p.stores[:0]
	for v := start; v != end; v = f.Next(v) {
		if op := f.Op(v); op == ssa.OpLoad || op == ssa.OpStore {
			p.stretch = append(p.stretch, access{p.aliases.Locate(v), v, match.AccessType(f, v), p.positions[v], 0})
		}
	}
	for i := range p.stretch {
		if a := &p.stretch[i]; f.Op(a.inst) == ssa.OpStore && isPackable(f.Inst(a.inst), a.typ) {
			p.stores = append(p.stores, a)
		}
	}
	slices.SortStableFunc(p.stores, func(a, b *access) int {
		return cmp.Or(cmp.Compare(a.Base, b.Base), cmp.Compare(a.Index, b.Index), cmp.Compare(a.Offset, b.Offset))
	})
	clear(p.made)
	for rest := p.stores; len(rest) > 1; {
		run := 1
		for run < len(rest) && follows(rest[run-1], rest[run]) {
			run++
		}
		count := min(1<<(bits.Len(uint(run))-1), p.features.VectorBits()/rest[0].typ.Bits())
		for count > 1 && !p.bundleStores(rest[:count]) {
			count /= 2
		}
		rest, changed = rest[count:], changed || count > 1
	}
	return changed
}

// follows reports whether b is to the place just after a's.
func follows(a, b *access) bool {
	distance, known := a.DistanceTo(&b.Location)
	return known && a.typ == b.typ && distance == int64(a.typ.Bytes())
}

// canMove reports whether an access can go to a position, past the others that lie between.
func (p *Lines) canMove(a *access, to int32) bool {
	for i := range p.stretch {
		other := &p.stretch[i]
		if other != a && other.at >= min(a.at, to) && other.at-other.hoisted <= max(a.at, to) &&
			(p.f.Op(a.inst) == ssa.OpStore || p.f.Op(other.inst) == ssa.OpStore) && p.aliases.Overlap(&a.Location, &other.Location) != analysis.Apart {
			return false
		}
	}
	return true
}

func byPosition(a, b *access) int { return cmp.Compare(a.at, b.at) }

func (p *Lines) bundleStores(stores []*access) bool {
	f, last := p.f, slices.MaxFunc(stores, byPosition)
	values := make([]ssa.Value, len(stores))
	for i, store := range stores {
		values[i] = f.Arg(store.inst, 1)
		if !p.canMove(store, last.at) {
			return false
		}
	}
	p.bundles = p.bundles[:0]
	root := p.grow(values, f.Inst(last.inst).Block, true, maxDepth)
	if p.bundles[root].gain+(len(stores)-1)*scalarCost(f.Inst(last.inst)) < minGain {
		return false
	}
	vector := p.write(root, last.inst)
	p.widenAccess(stores, last, vector)
	for _, store := range stores {
		f.Remove(store.inst)
		store.at = last.at
	}
	return true
}

// widenAccess puts before one of some neighbouring accesses one that does them all. A store is given its value.
func (p *Lines) widenAccess(all []*access, at *access, value ...ssa.Value) ssa.Value {
	f, c := p.f, edit.Before(p.f, at.inst)
	in := *f.Inst(at.inst)
	if in.Op == ssa.OpLoad {
		in.Type = ssa.Packed(len(all), in.Type)
	}
	in.Align = 0
	if slices.ContainsFunc(all, func(a *access) bool {
		return f.Module.Meta.At(f.Inst(a.inst).Meta).Access != f.Module.Meta.At(in.Meta).Access
	}) {
		in.Meta = 0 // Its alias class would speak for one field alone.
	}
	return c.Emit(in, append([]ssa.Value{c.Offset(f.Arg(at.inst, 0), all[0].Offset-at.Offset)}, value...)...)
}
