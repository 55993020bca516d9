package safepoint

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// A Poller places the polls of the core form, so that the work between two of them is bounded.
//
// Recursion and trees of calls are covered by one rule: on each path, a function polls before its
// first call that may reach generated code. Early exits and functions that call nothing have no poll.
// Each cycle that may still run without one is polled on its back edge, unless it is short.
//
// A poll goes only just before a call, a return, or a terminator that closes a cycle. A
// terminator with [ir.FlagNoBarrier] is in a collector's or a hook's own loop, and is left alone.
type Poller struct {
	// Callees, if set, must be the same for every function of the module.
	Callees *Callees

	cover cycleCover
	polls []ir.Value
}

// Place adds polls to f. If f has a gc attribute and its module defines [PollFunction], each poll also runs that.
func (p *Poller) Place(f *ir.Function) {
	facts := p.Callees.of(f.Symbol)
	if facts.leaf || !facts.polls && len(f.Calls) == 0 && !hasBackwardEdge(f) {
		return
	}
	f.ResolveAll()
	p.polls = p.polls[:0]
	p.cover.start(f)
	for _, b := range p.cover.order.Blocks {
		polled := p.cover.enter(f, b)
		for v := f.First(b); v != 0 && len(f.Calls) > 0; v = f.Next(v) {
			if !f.Op(v).IsCall() {
				continue
			}
			if !polled && mayReachGeneratedCode(f, v) {
				p.poll(f, startOfHandover(f, v))
				polled = true
			}
			if p.Callees.called(f, v).polls && f.Op(v) == ir.OpCall {
				p.cover.polled(b)
			}
		}
		switch last := f.Last(b); {
		case facts.polls && !polled && (f.Op(last) == ir.OpReturn || f.Op(last) == ir.OpTailCall):
			p.poll(f, startOfHandover(f, last))
		case f.Inst(last).Flags&ir.FlagNoBarrier == 0 && p.cover.needsPoll(f, b):
			p.poll(f, startOfBranch(f, last))
		}
	}
	if len(p.polls) > 0 {
		runOwnPoll(f, p.polls)
	}
}

func (p *Poller) poll(f *ir.Function, before ir.Value) {
	at := *f.Inst(before)
	p.polls = append(p.polls, f.AddBefore(before, ir.Inst{Op: ir.OpPoll, Pos: at.Pos, Meta: at.Meta}))
	p.cover.polled(at.Block)
}

// mayReachGeneratedCode rules out leaves, the runtime's routines, and transitions to foreign code.
func mayReachGeneratedCode(f *ir.Function, call ir.Value) bool {
	traits := f.Call(call).Traits
	if callee := f.Callee(call); traits&ir.HasTransition != 0 && (callee == nil || callee.Body == nil) {
		return false
	}
	return traits&(ir.IsLeaf|ir.ThroughGate) == 0 && f.Op(f.Arg(call, 0)) != ir.OpRoutine
}

// startOfHandover returns the first instruction that puts an operand of
// the call or return v where no stack map lists it, or else v itself.
func startOfHandover(f *ir.Function, v ir.Value) ir.Value {
	if f.Op(v).IsCall() && f.Call(v).Traits&ir.HasTransition != 0 {
		v = startOfTransition(f, v)
	}
	for at := f.Prev(v); at != 0; at = f.Prev(at) {
		if f.Op(at) == ir.OpStackArg || isOverflowStore(f, at) {
			v = at
		} else if f.Inst(at).HasEffect() {
			break
		}
	}
	return v
}

// startOfTransition returns the node that opens a call's transition.
func startOfTransition(f *ir.Function, call ir.Value) ir.Value {
	for v := call; v != 0; v = f.Prev(v) {
		if f.Op(v) == ir.OpTransitionStart {
			return v
		}
	}
	return call
}

func isOverflowStore(f *ir.Function, v ir.Value) bool {
	if f.Op(v) != ir.OpStore {
		return false
	}
	address := f.Arg(v, 0)
	return f.Op(address) == ir.OpAddress && f.Op(f.Arg(address, 0)) == ir.OpThread && f.Inst(address).Aux >= abi.Overflow
}

// startOfBranch returns where to poll at the end of a block. A comparison is brought
// down to its branch and the poll goes before both, so that the two can still be fused.
func startOfBranch(f *ir.Function, last ir.Value) ir.Value {
	if f.Op(last) == ir.OpInvoke {
		return startOfHandover(f, last)
	}
	if f.Op(last) != ir.OpBranch {
		return last
	}
	condition := f.Arg(last, 0)
	if op := f.Op(condition); op != ir.OpICmp && op != ir.OpFCmp || f.Inst(condition).Block != f.Inst(last).Block {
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
