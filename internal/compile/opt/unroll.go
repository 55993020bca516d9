package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxConstantTrips = 16
	maxFlattenedSize = 128 // Of all the trips of a loop that is laid out in a line.
	maxNestedSize    = 256 // The same, if that may leave the loop around it to be vectorised.
	maxUnrolledSize  = 32  // Of all the trips in one round.
	maxUnrollFactor  = 4
)

// An unroller unrolls small innermost loops that end by comparing a counter with an invariant bound.
//
// A few constant trips are laid out in a line. Otherwise a second loop goes before the first, and
// makes several trips for each test and poll while that many are sure to remain:
//
//	limit = bound - (factor-1)*step
//	if limit < bound && start < limit:
//		do { body; body; ... } while counter < limit
//		if !(counter < bound): leave
//	do { body } while counter < bound
type unroller struct {
	cloner
	// nestedOnly is for the turns before vectorising, which only lay out in a line the loops inside others.
	nestedOnly bool
	chosen     []countedLoop
}

// A countedLoop ends each trip by testing its counter's next value.
type countedLoop struct {
	*analysis.Loop
	flow.Count
	back         int // The latch's successor that is the header.
	trips        int // If constant and few.
	factor       int
	limit, enter ssa.Value
}

func (p *unroller) run(fn *function) result {
	f, loops := fn.F, fn.Loops()
	if len(loops) == 0 {
		return result{}
	}
	p.start(f)
	p.choose(fn, loops, 4*maxFlattenedSize+fn.Size/8)
	if !p.hasRegions {
		return result{}
	}
	for i := range p.chosen {
		if l := &p.chosen[i]; l.trips == 0 {
			l.limit, l.enter = l.guard(f) // Before isolating, which may have to reroute their arguments.
		}
	}
	p.isolate(fn.Dominators())
	did := result{changed: true, left: slots | onlyNew}
	for i := range p.chosen {
		if l := &p.chosen[i]; l.trips > 0 {
			p.flatten(l)
			did.left = did.left&^onlyNew | newInnermost // It may leave constants to the code after it.
		} else {
			p.unroll(l)
		}
	}
	return did
}

// choose picks the loops and their factors, as far as there is room for the copies.
func (p *unroller) choose(fn *function, loops []analysis.Loop, room int) {
	f := p.f
	p.chosen = p.chosen[:0]
	for i := range loops {
		l := countedLoop{Loop: &loops[i]}
		limit := maxFlattenedSize
		if p.nestedOnly {
			if fn.Forest().Parent(l.Header) == 0 {
				continue
			}
			limit = maxNestedSize
		}
		size, calls := measure(f, l.Loop, limit/2)
		if size == 0 || calls {
			continue
		}
		count, ok := l.LatchCount()
		if !ok {
			continue
		}
		l.Count, l.back = count, 1-l.ExitIndex(l.Latch)
		if trips := l.Trips(f, maxConstantTrips); trips > 0 && trips*size <= limit {
			l.trips = trips
		} else if trips == 0 && !p.nestedOnly && l.mayRunLong(f) {
			for l.factor = maxUnrollFactor; l.factor*(size+2*len(l.Blocks)-2) > maxUnrolledSize; {
				l.factor /= 2
			}
		}
		if copies := max(l.trips, l.factor); (l.trips > 0 || l.factor > 1) && copies*size <= room {
			p.chosen, room = append(p.chosen, l), room-copies*size
			p.addRegion(l.Blocks...)
		}
	}
}

// approach returns an order that the counter keeps to its bound while the loop is sure to go on.
func (l *countedLoop) approach(f *ssa.Function) (ssa.IntPredicate, bool) {
	p := l.Predicate
	if p == ssa.NE {
		p = ssa.SLT
		if f.Type(l.Phi).IsPointer() {
			p = ssa.ULT
		}
		if l.Step < 0 {
			p = p.Swapped()
		}
	}
	return p, !p.IsEquality() && (fold.SignedForm(p) == ssa.SLT || fold.SignedForm(p) == ssa.SLE) == (l.Step > 0)
}

// wasUnrolled recognises the two loops that unrolling by a power of two leaves: one
// counts to a bound rounded down to its step, and the other to the remainder.
func (l *countedLoop) wasUnrolled(f *ssa.Function) bool {
	_, mask, ok := match.WithConst(f, l.Bound, ssa.OpAnd)
	return ok && (uint64(mask) < maxConstantTrips || l.Step > 1 && mask&-mask == l.Step)
}

// mayRunLong reports whether a loop has at most one if, heads for its bound, and has not been unrolled before.
func (l *countedLoop) mayRunLong(f *ssa.Function) bool {
	_, ok := l.approach(f)
	return ok && !l.wasUnrolled(f) && f.Inst(f.Last(l.Latch)).Flags&ssa.FlagRemainder == 0 && len(l.Blocks) <= 3 && f.Type(l.Phi).Bits() >= 32 && fold.FitsInt32(l.Step*maxUnrollFactor)
}

// guard computes in the preheader the limit of the unrolled loop, and whether to enter it.
func (l *countedLoop) guard(f *ssa.Function) (limit, enter ssa.Value) {
	c, ahead := edit.AtEnd(f, l.Preheader), -int64(l.factor-1)*l.Step
	p, _ := l.approach(f)
	if f.Type(l.Bound).IsPointer() {
		limit = c.Offset(l.Bound, ahead)
	} else {
		limit = c.BinaryConst(ssa.OpAdd, l.Bound, ahead)
	}
	return limit, c.Binary(ssa.OpAnd, c.Compare(p, l.Start, limit), c.Compare(p, limit, l.Bound))
}

// chain makes copies of the loop's body that run one after another with no test between, and returns the first's head.
func (p *unroller) chain(l *countedLoop, copies int) ssa.Block {
	first := p.clone(l.Blocks...)
	for range copies - 1 {
		latch := p.blockCopy[l.Latch]
		edit.MoveEdge(p.f, latch, l.back, p.clone(l.Blocks...))
		edit.JumpTo(p.f, latch, l.back)
	}
	return first
}

func (p *unroller) flatten(l *countedLoop) {
	edit.MoveEdge(p.f, l.Preheader, 0, p.chain(l, l.trips))
	edit.JumpTo(p.f, p.blockCopy[l.Latch], 1-l.back)
}

func (p *unroller) unroll(l *countedLoop) {
	f := p.f
	first := p.chain(l, l.factor)
	latch := p.blockCopy[l.Latch]
	approach, _ := l.approach(f)
	again := edit.AtEnd(f, latch).Compare(approach, p.valueCopy[l.Next], l.limit)
	tail := f.SplitBefore(f.Last(latch))
	f.Add(latch, ssa.Inst{Op: ssa.OpBranch, Pos: f.Inst(again).Pos, Flags: f.Inst(f.Last(tail)).Flags}, again)
	f.AddEdge(latch, first, 0)
	edit.AppendArgsLike(f, f.Succs(tail)[l.back], first)
	f.AddEdge(latch, tail, 0)

	jump := f.Last(l.Preheader)
	f.Inst(jump).Op = ssa.OpBranch
	f.SetArgs(jump, l.enter)
	f.AddEdge(l.Preheader, first, 0)
	edit.AppendArgsLike(f, f.Succs(l.Preheader)[0], first)
	f.SwapSuccs(l.Preheader)
}
