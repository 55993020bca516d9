package legalize

// This file has the ways between compiled code and an embedder's interpreter. All use one mapping, a call's deopt state:
//
//	guard, deoptimize   the function hands its state to the handler, and returns what that gives
//	"deopt-when"        it does so once a variable is set: after each call that has state, and at each guard of true
//	"deopt-entry"       a call brings the state, and its callee starts at a guard; package tier does the rest

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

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
	if c.entry != nil && site.call.ID == *c.entry {
		c.markEntry(site)
	}
	holds := c.values.core(site.Args[0])
	if always, _ := c.src.IsConst(site.Args[0]); always != 0 {
		if c.invalidator == nil {
			return
		}
		holds = c.isValid()
	}
	c.deoptimizeUnless(holds, &site, func() []ssa.Value { return c.partsOf(site.Args[1:]) })
}

func (c *caller) deoptimizeUnless(holds ssa.Value, site *callSite, args func() []ssa.Value) {
	passed, failed := c.e.Fork(holds, ssa.Likely, ssa.Unlikely)
	c.e.Block = failed
	c.callHandler(site, args())
	c.e.Block = passed
}

func (c *caller) partsOf(args []ssa.Value) (parts []ssa.Value) {
	for _, arg := range args {
		parts = append(parts, c.values.get(arg).Parts...)
	}
	return parts
}

// findInvalidator reads the function's "deopt-when".
func (c *caller) findInvalidator() {
	symbol := c.boundary.symbol
	if !c.attrs.of(symbol.Attrs).deoptWhen {
		return
	}
	if c.invalidator, _ = statepoint.InvalidatorOf(c.src.Module, symbol); c.invalidator == nil {
		refusal.Raise("%q must name an i32 variable that is not constant, thread_local or extern_weak", statepoint.AttrDeoptWhen)
	}
}

// isValid reads the variable afresh, since another thread may set it.
func (c *caller) isValid() ssa.Value {
	at := memory.Access{Pointer: c.e.F.AddressOf(c.invalidator), Flags: ssa.FlagVolatile}
	return c.e.ICmpConst(ssa.EQ, memory.LoadPart(c.e, ssa.I32, at), 0)
}

// isWatched reports whether the function must find out, when a call comes back, if it is still valid.
func (c *caller) isWatched(site *callSite) bool {
	return c.invalidator != nil && site.call.Traits&(ssa.HasDeopt|ssa.Enters|ssa.IsPatchpoint) == ssa.HasDeopt
}

// checkValidity gives the handler the call's own state and ID, and what it returned or threw.
func (c *caller) checkValidity(site *callSite, after ssa.CallTraits, outcome func() []ssa.Value) {
	if c.isWatched(site) {
		exit := callSite{Operands: ssa.Operands{Deopt: site.Deopt}, call: ssa.Call{ID: site.call.ID, Traits: after}}
		c.deoptimizeUnless(c.isValid(), &exit, outcome)
	}
}

// enterAtGuard reads a call's "deopt-entry".
func (c *caller) enterAtGuard(site *callSite) {
	m, call := c.src.Module, &site.call
	id, isNumber := m.Attrs.List(call.Attrs).Func.Number(statepoint.AttrDeoptEntry, 64)
	switch {
	case !isNumber:
		refusal.Raise("%q must be the ID of a guard", statepoint.AttrDeoptEntry)
	case site.target == nil || site.target.Body == nil || site.target.Type != call.Signature || site.target.Conv != call.Conv:
		refusal.Raise("a call with %q must name a function that the module defines, with its type and convention", statepoint.AttrDeoptEntry)
	case call.Traits&(ssa.HasTransition|ssa.ReturnsTwice|ssa.IsVariadic) != 0 || call.PatchBytes > 0:
		refusal.Raise("a call with %q cannot be patchable or variadic, have a GC transition or return twice", statepoint.AttrDeoptEntry)
	}
	call.ID, call.Traits, c.enters = id, call.Traits|ssa.Enters|ssa.HasID, true
}

// markEntry leaves a call that holds a guard's state, just before the guard.
func (c *caller) markEntry(guard callSite) {
	if slices.ContainsFunc(guard.Deopt, func(v ssa.Value) bool { return c.values.packed(v) != nil }) {
		refusal.Raise("a call enters at this guard, so its deopt state cannot hold a vector: keep that in an alloca, and name the alloca")
	}
	guard.Live, guard.call.Traits = nil, ssa.Enters|ssa.HasDeopt|ssa.HasID
	c.operands = append(c.operands[:0], c.e.Routine(abi.Deoptimize))
	c.appendBundles(&guard)
	c.e.Call(ssa.OpCall, ssa.Void, guard.call, c.operands)
}

// deoptimizeHere is callHandler in place of the rest of a block that has no successor.
func (c *caller) deoptimizeHere(site *callSite) {
	c.callHandler(site, c.partsOf(site.Args))
	c.blocks.close()
	c.blocks.markCold()
}

// callHandler hands the call's state to the deoptimisation handler, and returns what that gives from the function.
func (c *caller) callHandler(site *callSite, args []ssa.Value) {
	site.call.Traits = site.call.Traits&^(ssa.IsVariadic|ssa.IsLeaf|ssa.HasTransition) | ssa.HasDeopt | ssa.HasID
	site.call.Conv, site.call.Tail = ssa.ConvC, ssa.TailForbidden
	c.operands = append(c.operands[:0], c.e.Routine(abi.Deoptimize))
	for _, part := range args {
		c.appendScalars(part)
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
