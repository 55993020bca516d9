package analysis

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Loop is a natural loop in the form that the loop passes need.
type Loop struct {
	Header    ssa.Block
	Preheader ssa.Block // Its one way in: a block that only leads to the header.
	Latch     ssa.Block // Its one way back, or zero if there are several.
	Height    int       // How deep the loops inside it nest.
	// Its blocks in reverse postorder, with those of inner loops. Listing them for every loop of a
	// deep nest would take quadratic time, so a loop higher than maxLoopHeight has none.
	Blocks []ssa.Block

	f      *ssa.Function
	tree   *flow.Dominators
	forest *flow.Loops
}

const maxLoopHeight = 3

// Contains reports whether b is in the loop.
func (l *Loop) Contains(b ssa.Block) bool {
	return b != 0 && l.forest.Contains(l.Header, b)
}

// IsInvariant reports whether v is defined outside the loop.
func (l *Loop) IsInvariant(v ssa.Value) bool { return !l.Contains(l.f.Inst(v).Block) }

// HasInvariantArgs reports whether all of v's arguments are defined outside the loop.
func (l *Loop) HasInvariantArgs(v ssa.Value) bool {
	for _, arg := range l.f.Args(v) {
		if !l.IsInvariant(arg) {
			return false
		}
	}
	return true
}

// ExitIndex returns which successor of b's branch leaves the loop, or -1.
func (l *Loop) ExitIndex(b ssa.Block) int {
	if l.f.Op(l.f.Last(b)) != ssa.OpBranch {
		return -1
	}
	return slices.IndexFunc(l.f.Succs(b), func(succ ssa.Edge) bool { return !l.Contains(succ.Block) })
}

// RunsEachTime reports whether every trip round the loop passes through b.
func (l *Loop) RunsEachTime(b ssa.Block) bool {
	return b == l.Header || l.Latch != 0 && l.tree.Dominates(b, l.Latch)
}

// back returns the latch's place among the header's predecessors.
func (l *Loop) back() int { return 1 - int(l.f.Succs(l.Preheader)[0].Index) }

// CounterOf describes v, if it is a counter of a loop with one latch.
func (l *Loop) CounterOf(v ssa.Value) (flow.Counter, bool) {
	if l.Latch == 0 {
		return flow.Counter{}, false
	}
	return flow.CounterOf(l.f, l.Header, l.back(), v)
}

// StrideOf returns the counter that moves a location, if that is its base or index and the other is invariant, and how far in each trip.
func (l *Loop) StrideOf(at *Location) (c flow.Counter, bytes int64, ok bool) {
	if l.IsInvariant(at.Index) {
		c, ok = l.CounterOf(at.Base)
		return c, c.Step, ok
	}
	c, ok = l.CounterOf(at.Index)
	return c, c.Step << at.scale, ok && l.IsInvariant(at.Base)
}

// LatchCount describes the test at the end of a loop with one latch, if that compares a counter's next value with an invariant.
func (l *Loop) LatchCount() (flow.Count, bool) {
	exit := l.ExitIndex(l.Latch)
	test, ok := flow.TestAt(l.f, l.Latch, exit)
	if exit < 0 || !ok {
		return flow.Count{}, false
	}
	if l.IsInvariant(test.Left) {
		test = test.Swapped()
	}
	count, ok := flow.CountOf(l.f, l.Header, l.back(), test)
	return count, ok && count.Left == count.Next && l.IsInvariant(count.Bound)
}

// AddPhi gives a loop with one latch a new phi. [Loop.SetNext] completes it.
func (l *Loop) AddPhi(start ssa.Value) ssa.Value {
	phi := l.f.New(ssa.Inst{Op: ssa.OpPhi, Type: l.f.Type(start)}, start, start)
	l.f.Prepend(l.Header, phi)
	return phi
}

// SetNext sets the argument of a header's phi that comes round the loop.
func (l *Loop) SetNext(phi, next ssa.Value) { l.f.Args(phi)[l.back()] = next }

type loopFinder struct {
	list  []Loop
	index []int32 // By header: one more than its place among all the forest's loops.
}

// find lists the loops that are reducible and have a preheader.
func (lf *loopFinder) find(f *ssa.Function, order *flow.Order, tree *flow.Dominators, forest *flow.Loops) {
	lf.list, lf.index = scratch.Sized(lf.list, len(forest.Headers)), scratch.Zeroed(lf.index, f.NumBlocks())
	loops := lf.list
	for i, header := range forest.Headers {
		loops[i] = Loop{Header: header, Blocks: loops[i].Blocks[:0], f: f, tree: tree, forest: forest}
		lf.index[header] = int32(i + 1)
	}
	for i := range loops {
		if outer := lf.at(forest.Parent(loops[i].Header)); outer != nil {
			outer.Height = max(outer.Height, loops[i].Height+1)
		}
	}
	for _, b := range order.Blocks {
		for l := lf.at(forest.Innermost(b)); l != nil && l.Height <= maxLoopHeight; l = lf.at(forest.Parent(l.Header)) {
			l.Blocks = append(l.Blocks, b)
		}
	}
	kept := 0
	for i := range loops {
		if loops[i].findEnds(order) {
			loops[kept], loops[i] = loops[i], loops[kept] // Each keeps its own storage.
			kept++
		}
	}
	lf.list = loops[:kept]
}

func (lf *loopFinder) at(header ssa.Block) *Loop {
	if index := lf.index[header]; index != 0 {
		return &lf.list[index-1]
	}
	return nil
}

// findEnds finds a loop's preheader and latch, and reports whether it has the form that the passes need.
func (l *Loop) findEnds(order *flow.Order) bool {
	f := l.f
	entries := 0
	for _, pred := range f.Preds(l.Header) {
		if !order.Retreats(pred.Block, l.Header) {
			l.Preheader, entries = pred.Block, entries+1
		} else if len(f.Preds(l.Header)) == 2 && edit.CanRedirect(f, pred.Block) {
			l.Latch = pred.Block
		}
	}
	return entries == 1 && f.Op(f.Last(l.Preheader)) == ssa.OpJump && !l.forest.Irreducible(l.Header)
}

// addPreheaders gives a preheader to each loop that lacks one and can have one.
func addPreheaders(f *ssa.Function, order *flow.Order) (added bool) {
	for _, b := range order.Blocks {
		if order.HeadsCycle(f, b) && addPreheader(f, order, b) {
			added = true
		}
	}
	return added
}

func addPreheader(f *ssa.Function, order *flow.Order, header ssa.Block) (added bool) {
	entries, last := 0, ssa.Edge{}
	for _, pred := range f.Preds(header) {
		if !order.Retreats(pred.Block, header) {
			entries, last = entries+1, pred
			if !edit.CanRedirect(f, pred.Block) {
				return false
			}
		}
	}
	if entries == 1 && len(f.Succs(last.Block)) == 1 {
		return false
	}
	edit.JoinEdges(f, header, func(pred ssa.Block) bool { return !order.Retreats(pred, header) })
	return true
}
