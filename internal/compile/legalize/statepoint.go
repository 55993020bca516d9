package legalize

// This file is what a statepoint adds to a call: bundles, transitions and deoptimisation.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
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

// deoptimize translates the call v of llvm.experimental.deoptimize.
func (c *caller) deoptimize(v ssa.Value) {
	var site callSite
	c.describe(&site, v, plainCall)
	c.deoptimizeHere(&site)
}

// guard translates the call v of llvm.experimental.guard.
func (c *caller) guard(v ssa.Value) {
	var site callSite
	c.describe(&site, v, plainCall)
	passed, failed := c.e.Fork(c.values.core(site.Args[0]), ssa.Likely, ssa.Unlikely)
	c.e.Block, site.Args = failed, site.Args[1:]
	c.callHandler(&site)
	c.e.Block = passed
}

// deoptimizeHere is callHandler in place of the rest of a block that has no successor.
func (c *caller) deoptimizeHere(site *callSite) {
	c.callHandler(site)
	c.blocks.close()
	c.blocks.markCold()
}

// callHandler hands the call's state to the deoptimisation handler, and returns what that gives from the function.
func (c *caller) callHandler(site *callSite) {
	site.call.Traits = site.call.Traits&^(ssa.IsVariadic|ssa.IsLeaf|ssa.HasTransition) | ssa.HasDeopt | ssa.HasID
	site.call.Conv, site.call.Tail = ssa.ConvC, ssa.TailForbidden
	c.operands = append(c.operands[:0], c.e.Routine(abi.Deoptimize))
	for _, arg := range site.Args {
		for _, part := range c.values.get(arg).Parts {
			c.appendScalars(part)
		}
	}
	checkArgumentBytes(8 * int64(len(c.operands)))
	c.appendBundles(site)
	if c.boundary.own.sret >= 0 {
		c.e.Call(ssa.OpCall, ssa.Void, site.call, c.operands)
		c.boundary.ret(nil)
		return
	}
	call := c.e.Call(ssa.OpCall, firstType(c.boundary.own.Results), site.call, c.operands)
	c.boundary.returnWords(resultWords(c.e, call, &c.boundary.own))
}

// appendScalars adds a core value to c.operands, or its lanes.
func (c *caller) appendScalars(v ssa.Value) {
	t := c.e.F.Type(v)
	if !t.IsPacked() {
		c.operands = append(c.operands, v)
		return
	}
	for lane := range int64(t.Bytes() / t.Lane().Bytes()) {
		c.operands = append(c.operands, c.e.Add(ssa.Inst{Op: ssa.OpLane, Type: t.Lane(), Aux: lane}, v))
	}
}
