// Package poll decides where code may stop for a collector. [Callees] proves which calls need
// no safepoint, and a [Placer] puts in polls. Each keeps its storage between uses.
package poll

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Placer places the polls of the core form, so that the work between two of them is bounded.
//
// Recursion and trees of calls are covered by one rule: on each path, a function polls before its
// first call that may reach generated code. Early exits and functions that call nothing have no poll,
// but where many paths would each need their own, one on entry serves them all.
// Each cycle that may still run without one is polled on its back edge, unless it is short. And a function
// that does much between a call and its own return polls before that, which covers the way back up a recursion.
//
// A poll goes only on entry, or just before a call, a return, or a terminator that closes a cycle. A
// terminator with [ssa.FlagNoPoll] is in a collector's or a hook's own loop, and is left alone.
type Placer struct {
	// Callees, if set, must be the same for every function of the module.
	Callees *Callees

	cover Cycles
	polls []ssa.Value
	// workAfterCall is, by block, the most instructions that may have run by its end since a call returned, or zero if none did.
	workAfterCall []int64
	uncalled      []bool // By block: whether a path reaches it with no call that needs a poll.
}

// maxWorkAfterCall bounds what a function does on its way back from a call with no poll. A
// deep recursion does that once for each of up to a million frames.
const maxWorkAfterCall = 256

func (p *Placer) workOnEntry(f *ssa.Function, b ssa.Block) (work int64) {
	order, isHeader := &p.cover.Order, false
	for _, pred := range f.Preds(b) {
		if !order.Reachable(pred.Block) {
			continue
		}
		if order.Retreats(pred.Block, b) {
			isHeader = true
		} else {
			work = max(work, p.workAfterCall[pred.Block])
		}
	}
	if isHeader && len(f.Calls) > 0 && p.cover.short.isShort(f, order, b) && (work > 0 || p.cover.short.calls[b]) {
		work += p.cover.short.total[b]
	}
	return work
}

func workOfCall(f *ssa.Function, v ssa.Value, calleeWork int32) int64 {
	if f.Call(v).Conv == ssa.ConvPreserveAll {
		return 1
	}
	const usualCall, mathsCall = 16, 128
	if callee := f.Inst(f.Arg(v, 0)); callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux).IsMaths() {
		return mathsCall
	}
	return max(int64(calleeWork), usualCall)
}

// Place adds polls to f. If f has a gc attribute and its module defines [HookName], each poll also runs that.
func (p *Placer) Place(f *ssa.Function) {
	facts := p.Callees.of(f.Symbol)
	if facts.leaf || !facts.polls && len(f.Calls) == 0 && !f.HasBackwardEdge() {
		return
	}
	f.ResolveAll()
	p.polls = p.polls[:0]
	p.cover.Start(f)
	p.workAfterCall = scratch.Sized(p.workAfterCall, f.NumBlocks())
	for _, b := range p.cover.Order.Blocks {
		polled := p.cover.Enter(f, b)
		if b == ssa.Entry && p.pollsOnEntry(f) {
			p.poll(f, afterArrival(f))
			polled = true
		}
		work := p.workOnEntry(f, b)
		for v := f.First(b); v != 0 && len(f.Calls) > 0; v = f.Next(v) {
			op := f.Op(v)
			if !op.IsCall() {
				if work > 0 {
					work += workOf(f, v)
				}
				continue
			}
			callee, mayRecurse := p.Callees.called(f, v), mayReachGeneratedCode(f, v)
			if work > 0 {
				work += workOfCall(f, v, callee.work)
			}
			if mayRecurse && op != ssa.OpTailCall && (work == 0 || callee.polls) {
				work = 1
			}
			if !polled && mayRecurse {
				p.poll(f, lower.StartOfHandover(f, v))
				polled = true
			}
			if callee.polls && op == ssa.OpCall {
				p.cover.Polled(b)
			}
		}
		p.workAfterCall[b] = work
		switch last := f.Last(b); {
		case (facts.polls && !polled || work > maxWorkAfterCall) && (f.Op(last) == ssa.OpReturn || f.Op(last) == ssa.OpTailCall):
			p.poll(f, lower.StartOfHandover(f, last))
		case f.Inst(last).Flags&ssa.FlagNoPoll == 0 && p.cover.NeedsPoll(f, b):
			p.poll(f, StartOfBranch(f, last))
		}
	}
	runOwnPoll(f, p.polls)
}

// maxFirstCalls is how many calls may have a poll of their own, for being the first on some path.
const maxFirstCalls = 2

// pollsOnEntry reports whether f has more of those, and can poll before any of them.
func (p *Placer) pollsOnEntry(f *ssa.Function) bool {
	if len(f.Calls) <= maxFirstCalls || p.Callees == nil || !p.Callees.pollsAnywhere {
		return false
	}
	p.uncalled = scratch.Zeroed(p.uncalled, f.NumBlocks())
	p.uncalled[ssa.Entry] = true
	firstCalls := 0
	for _, b := range p.cover.Order.Blocks {
		switch {
		case !p.uncalled[b]:
		case !callsGeneratedCode(f, b):
			for _, succ := range f.Succs(b) {
				p.uncalled[succ.Block] = true
			}
		case firstCalls == maxFirstCalls:
			return true
		default:
			firstCalls++
		}
	}
	return false
}

func callsGeneratedCode(f *ssa.Function, b ssa.Block) bool {
	for v := f.First(b); v != 0; v = f.Next(v) {
		if f.Op(v).IsCall() && mayReachGeneratedCode(f, v) {
			return true
		}
	}
	return false
}

// afterArrival returns the first instruction before which all the parameters are where a stack map can list them.
func afterArrival(f *ssa.Function) ssa.Value {
	first := f.First(ssa.Entry)
	if f.Module.Symbols[f.Symbol].Conv != ssa.ConvTail {
		return first
	}
	for v := first; !f.Op(v).IsCall() && !f.Op(v).IsTerminator(); v = f.Next(v) {
		if abi.OverflowAccess(f, v) == ssa.OpLoad {
			first = f.Next(v)
		}
	}
	return first
}

func (p *Placer) poll(f *ssa.Function, before ssa.Value) {
	p.addPoll(f, before)
	p.cover.Polled(f.Inst(before).Block)
}

func (p *Placer) addPoll(f *ssa.Function, before ssa.Value) {
	at := f.Inst(before)
	p.polls = append(p.polls, f.AddBefore(before, ssa.Inst{Op: ssa.OpPoll, Pos: at.Pos, Meta: at.Meta}))
}

// mayReachGeneratedCode rules out leaves, the runtime's routines, and transitions to foreign code.
func mayReachGeneratedCode(f *ssa.Function, call ssa.Value) bool {
	traits := f.Call(call).Traits
	if callee := f.Callee(call); traits&ssa.HasTransition != 0 && (callee == nil || callee.Body == nil) {
		return false
	}
	return traits&(ssa.IsLeaf|ssa.ThroughGate) == 0 && f.Op(f.Arg(call, 0)) != ssa.OpRoutine
}

// StartOfBranch returns where to poll at the end of a block. A comparison is brought
// down to its branch and the poll goes before both, so that the two can still be fused.
func StartOfBranch(f *ssa.Function, last ssa.Value) ssa.Value {
	if f.Op(last) == ssa.OpInvoke {
		return lower.StartOfHandover(f, last)
	}
	if f.Op(last) != ssa.OpBranch {
		return last
	}
	condition := f.Arg(last, 0)
	if op := f.Op(condition); op != ssa.OpICmp && op != ssa.OpFCmp || f.Inst(condition).Block != f.Inst(last).Block {
		return last
	}
	for v := f.Next(condition); v != last; v = f.Next(v) {
		if slices.Contains(f.Args(v), condition) {
			return last
		}
	}
	f.Remove(condition)
	f.InsertBefore(last, condition)
	return condition
}
