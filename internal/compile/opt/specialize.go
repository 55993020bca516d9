package opt

// A busy function is specialised from the top down, in rounds. Each guards indirect calls with tests of their likely
// callees, and inlines the hot calls, which brings theirs into sight. Where a guard fails the indirect call is still made, so no guess can be wrong.
//
// That leftover call might do anything, and so keeps an object from staying in registers, which in turn
// hides that the guard must pass. So the optimiser tries assuming it: it puts a trap in place of each leftover of a predicted
// callee, and optimises. If no such trap is left, then by induction on time no guard ever fails, and the result stands.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxSpecializingRounds = 24
	maxTrials             = 3
	// maxObjectLayers bounds how many objects deep, each in a field of the last, allocations are removed.
	maxObjectLayers = 6
	// hotShare is the part of its function's busiest block that a hot call reaches.
	hotShare = 1.0 / 50
	// hotGrowth is how many instructions the hot calls of one function may add.
	hotGrowth = 2000
)

// A speculation is what the passes that specialise one function share.
type speculation struct {
	peak   float32 // How often the busiest block ran.
	room   int32
	copies map[ssa.SymbolID]int
}

func (s *speculation) isHot(call *ssa.Call) bool {
	return call.Profile.Runs > 0 && call.Profile.Runs >= hotShare*s.peak
}

// Specialize optimises a function of a program on demand, as far as [Optimizer.Finish] does. The function is
// a continuation, or a copy of one that is improved. Its busiest block ran as often as peak says.
func (o *Optimizer) Specialize(p *Program, f *ssa.Function, peak float32) {
	self := &summary{body: f}
	p.forcedSoFar = 0
	if f.Continues {
		p.fetchCallees(self, 0)
		o.improve(p, self)
	} else {
		*self = p.functions[f.Symbol]
		self.body, self.refers = f, slices.Clone(self.refers)
	}
	o.start(p, self, int(self.size))
	o.fn.speculation = speculation{peak: peak, room: hotGrowth, copies: map[ssa.SymbolID]int{}}
	t, grew := o.table, false
	for range maxSpecializingRounds {
		guarded := o.runRow(&t.guardPredicted)
		if !o.runRow(&t.inlineHot) && !guarded && !o.runRow(&t.guardObserved) && !o.runRow(&t.guardWeak) {
			break
		}
		grew = true
	}
	if grew && !o.provePredictions(self) {
		o.improveAgain(self)
	}
	o.describeObjects(self)
	o.finish(p, self)
}

func (o *Optimizer) describeObjects(self *summary) {
	o.start(o.fn.program, self, int(self.size))
	for layer := 0; layer < maxObjectLayers && o.runRow(&o.table.describe); layer++ {
		self.size, self.ops = int32(o.fn.Size), *o.fn.Ops()
	}
}

// improveAgain repeats while objects come out of others that have gone.
func (o *Optimizer) improveAgain(self *summary) {
	for range maxObjectLayers {
		o.improve(o.fn.program, self)
		if o.pending&newObjects == 0 {
			break
		}
	}
}

// provePredictions leaves the function improved if it succeeds for any guards, and otherwise as it was.
func (o *Optimizer) provePredictions(self *summary) bool {
	f := self.body
	var doubts []ssa.Value
	for v := range ssa.Value(len(f.Insts)) {
		if f.Op(v).IsCall() && f.Inst(v).Block != 0 && o.isDoubtful(v) {
			doubts = append(doubts, v)
		}
	}
	if len(doubts) == 0 {
		return false
	}
	o.original.CopyFrom(f)
	for trial := 0; trial < maxTrials && len(doubts) > 0; trial++ {
		for _, call := range doubts {
			trapAt(f, call)
		}
		o.start(o.fn.program, self, len(f.Insts))
		o.fn.Order() // It deletes what followed the calls.
		o.improveAgain(self)
		before := len(doubts)
		for b := range f.Blocks() {
			if in := f.Inst(f.Last(b)); in.Op == ssa.OpUnreachable && in.Aux != 0 {
				doubts = slices.DeleteFunc(doubts, func(call ssa.Value) bool { return int64(call) == in.Aux })
			}
		}
		if len(doubts) == before {
			return true
		}
		f.CopyFrom(&o.original)
	}
	return false
}

// isDoubtful reports whether a call is a leftover that may prove needless. An object's class may lead
// to its method by way of a search, which only the profile sees through.
func (o *Optimizer) isDoubtful(call ssa.Value) bool {
	f := o.fn.F
	reason := f.Call(call).Profile.Leftover
	return reason == ssa.Predicted || reason == ssa.Observed && slices.ContainsFunc(f.CallArgs(call), o.fn.origins().isHotObject)
}

// trapAt ends a block at a call, with a trap whose Aux names that. What follows becomes unreachable.
func trapAt(f *ssa.Function, call ssa.Value) {
	b := f.Inst(call).Block
	f.SplitBefore(call)
	f.Add(b, ssa.Inst{Op: ssa.OpUnreachable, Aux: int64(call)})
}
