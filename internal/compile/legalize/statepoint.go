package legalize

// This file is what a statepoint adds to a call: bundles and transitions.

import (
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// appendBundles adds a call's deopt and gc-live operands to c.operands.
func (c *caller) appendBundles(site *callSite) {
	before := len(c.operands)
	for _, v := range site.Deopt {
		c.operands = append(c.operands, c.values.get(v).Parts...)
	}
	site.call.Deopt = uint32(len(c.operands) - before)
	for _, v := range site.Live {
		for _, part := range c.values.get(v).Parts {
			// An explicit statepoint lists what it relocates, which liveness finds anyway.
			if c.e.F.Op(part) == ssa.OpStackObject || !site.explicit && c.e.F.Type(part) == ssa.Ref {
				c.operands = append(c.operands, part)
				site.call.Live++
				site.call.Traits |= ssa.HasLive
			}
		}
	}
	if listed := c.frame.roots.listed; len(listed) > 0 && site.call.Traits&ssa.IsLeaf == 0 && site.call.Tail != ssa.TailRequired {
		c.operands = append(c.operands, listed...)
		site.call.Live += uint32(len(listed))
		site.call.Traits |= ssa.HasLive
	}
	c.e.Charge(operandCost * (len(c.operands) - before))
}

// startTransition emits the node that comes before a call out of managed code, and returns its arguments.
func (c *caller) startTransition(site *callSite) (args []ssa.Value) {
	if anyOverflow(c.passed.Params) || anyOverflow(c.passed.Results) {
		refusal.Raise("a call with a GC transition must pass everything in registers or on the stack")
	}
	if c.passed.SplitsVector {
		refusal.Raise("a vector that crosses a GC transition %s", ForeignVectors)
	}
	for _, v := range site.Transition {
		args = append(args, c.values.get(v).Parts...)
	}
	site.call.Traits |= ssa.ThroughGate
	c.e.Add(ssa.Inst{Op: ssa.OpTransitionStart, Aux: -1}, args...)
	return args
}

func (c *caller) endTransition(args []ssa.Value) {
	c.e.Add(ssa.Inst{Op: ssa.OpTransitionEnd, Aux: -1}, args...)
}
