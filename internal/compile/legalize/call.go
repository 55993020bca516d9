package legalize

// This file emits calls. Each takes three steps:
//
//  1. site.go reads the call, plain or within a gc.statepoint, into a callSite. Both forms are one from then on.
//  2. A convention assigns its words to registers, the stack and the thread's overflow area.
//  3. The operands are gathered: the callee, the argument words, the deopt state, and what is kept live.
//
// Most calls pass and return core values in the plain way, and skip the second step.
// A word in the overflow area is no root, so no safepoint may come between its store and its load.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxArgumentBytes is what one call may pass on the stack. docs/ir.md lists the limit.
const maxArgumentBytes = 32 << 10

var _ uint16 = maxArgumentBytes // The gate counts them so.

// A caller translates the calls that one function makes.
type caller struct {
	e        *split.Emitter
	src      *ssa.Function
	frame    *frame
	blocks   *blockMap
	values   *valueMap
	boundary *boundary

	attrs   attrCache
	exposed presence // Whether some source instruction exposes the frame.

	invalidator *ssa.Symbol // The variable that the function's "deopt-when" names, if any.
	entry       *uint64     // The ID of the guards to mark, if any.
	enters      bool        // Whether some call has "deopt-entry".

	// Of the call at hand.
	passed   convention
	operands []ssa.Value
}

func (c *caller) reset(e *split.Emitter, src *ssa.Function, frame *frame, blocks *blockMap, values *valueMap, boundary *boundary) {
	c.e, c.src, c.frame, c.blocks, c.values, c.boundary = e, src, frame, blocks, values, boundary
	c.exposed, c.passed.types, c.passed.layouts, c.passed.features = unknown, e.Types, &e.Layouts, e.Features
	c.attrs.use(&src.Module.Attrs)
	c.invalidator, c.enters = nil, false
}

// call translates the call or invoke v.
func (c *caller) call(v ssa.Value, form callForm) {
	var site callSite
	c.describe(&site, v, form)
	switch {
	case site.target != nil && site.target.Body == nil && c.callRuntime(&site):
		c.blocks.neverUnwinds(site.op)
	case c.isSimple(&site):
		c.simpleCall(&site)
	default:
		c.generalCall(&site)
	}
}

// isSimple reports whether a call's arguments and result are their own words, with nothing to do around it.
func (c *caller) isSimple(site *callSite) bool {
	result := site.signature.Elem
	if site.shaped || site.explicit || c.isWatched(site) || c.frame.roots.isLinked() || site.call.Traits&(ssa.HasTransition|ssa.IsVariadic|ssa.ReturnsTwice) != 0 ||
		makesTailCalls(site.call.Conv) || site.call.Tail == ssa.TailRequired ||
		result != ssa.Void && !result.IsPlain() || 8*len(site.Args) > maxArgumentBytes {
		return false
	}
	for _, arg := range site.Args {
		if !c.src.Type(arg).IsPlain() {
			return false
		}
	}
	// The place for an OpDerive of an invoke's result is a successor of its own.
	return !site.isInvoke() || result != ssa.Ref || len(c.src.Preds(c.blocks.succs()[0].Block)) == 1
}

func (c *caller) simpleCall(site *callSite) {
	c.operands = append(c.operands[:0], site.callee)
	for _, arg := range site.Args {
		c.operands = append(c.operands, c.values.core(arg))
	}
	c.appendBundles(site)
	c.values.setCore(site.value, c.e.Call(site.op, site.signature.Elem, site.call, c.operands))
	if site.isInvoke() {
		c.blocks.followInvoke()
	}
}

func (c *caller) generalCall(site *callSite) {
	c.assignSite(site)
	site.call.StackAlign = c.passed.stackAlign
	isTailCall := c.isTailCall(site)
	if isTailCall {
		c.frame.roots.unlink() // No other store may come between the arguments and their call.
	}
	c.operands = append(c.operands[:0], site.callee)
	c.appendArguments(site.Args)
	c.appendBundles(site)
	c.operands = divertOverflow(c.e, c.operands, 1, c.passed.Params)
	if isTailCall {
		c.e.Call(ssa.OpTailCall, ssa.Void, site.call, c.operands)
		c.blocks.close()
		return
	}
	var transition []ssa.Value
	if site.call.Traits&ssa.HasTransition != 0 {
		transition = c.startTransition(site)
	}
	op := site.op
	if c.frame.roots.isLinked() && site.call.Traits&(ssa.IsLeaf|ssa.ReturnsTwice) == 0 {
		op = ssa.OpInvoke
	}
	call := c.e.Call(op, firstType(c.passed.Results), site.call, c.operands)
	if site.isInvoke() {
		c.leaveInvoke(site, transition)
	} else if op == ssa.OpInvoke {
		c.unlinkOnThrow(site, transition)
	}
	words := resultWords(c.e, call, &c.passed)
	if site.call.Traits&ssa.HasTransition != 0 {
		c.endTransition(transition)
	}
	var result split.Value
	if t := site.signature.Elem; t != ssa.Void {
		result, _ = fromCallWords(c.boundary.vectors, c.frame, t, c.passed.resultPassing, words)
	}
	c.values.set(site.value, result)
	if site.call.Traits&ssa.ReturnsTwice != 0 {
		c.e.Emit(ssa.OpPoll, ssa.Void) // A second return closes a cycle that no edge shows.
	}
	c.checkValidity(site, ssa.AfterReturn, func() []ssa.Value { return c.partsOfResult(site) })
	if site.isInvoke() {
		c.blocks.jumpOn(0)
	}
}

func (c *caller) partsOfResult(site *callSite) []ssa.Value {
	if site.signature.Elem == ssa.Void {
		return nil
	}
	return c.values.get(site.value).Parts
}

// assignSite fills c.passed. As in LLVM, the attributes of the callee count as well as those of the call.
func (c *caller) assignSite(site *callSite) {
	written, declared := c.src.Module.Attrs.List(site.call.Attrs), c.src.Module.Attrs.List(0)
	if site.target != nil && site.target.Type == site.call.Signature {
		declared = c.src.Module.Attrs.List(site.target.Attrs)
	}
	c.passed.begin(site.call.Conv)
	for i, arg := range site.Args {
		t := c.src.Type(arg)
		p := readPassing(readPassing(passing{}, declared.Param(i)), written.Param(site.firstAttr+i))
		if i >= len(site.signature.Fields) {
			checkVariadicArg(c.e, site, t, p)
		}
		c.passed.addParam(t, p)
	}
	c.passed.setResult(site.signature.Elem, readPassing(readPassing(passing{}, declared.Result), written.Result))
}

// appendArguments adds a call's arguments to c.operands, as c.passed has assigned them.
func (c *caller) appendArguments(args []ssa.Value) {
	first, wanted := len(c.operands), c.passed.Params
	for i, arg := range args {
		for len(wanted) > 0 && wanted[0].Param < i { // Padding is less than any.
			wanted = wanted[1:]
		}
		c.operands = appendCallWords(c.values, c.operands, arg, c.passed.passings[i], wanted)
	}
	for i, word := range c.passed.Params {
		if word.Param == Padding {
			c.operands = slices.Insert(c.operands, first+i, c.e.Word(0))
		}
		if c.passed.skipsRegisters(word) {
			c.operands[first+i] = c.e.Emit(ssa.OpStackArg, word.Type, c.operands[first+i])
		}
	}
}

// leaveInvoke adds an invoke's edges, and goes on in a new block on the normal one.
func (c *caller) leaveInvoke(site *callSite, transition []ssa.Value) {
	normal := c.e.F.NewBlock()
	weight := c.blocks.succs()[0].Weight
	c.e.F.AddEdge(c.e.Block, normal, max(weight, ssa.Likely))
	if site.call.Traits&ssa.HasTransition == 0 && !c.isWatched(site) {
		c.blocks.follow(1, ssa.Unlikely)
	} else {
		pad := c.e.F.NewBlock()
		c.e.F.AddEdge(c.e.Block, pad, ssa.Unlikely)
		c.e.Block = pad
		if site.call.Traits&ssa.HasTransition != 0 {
			c.endTransition(transition)
		}
		c.checkValidity(site, ssa.AfterThrow, func() []ssa.Value { return []ssa.Value{c.e.CallRoutine(abi.Caught, ssa.Ref)} })
		c.blocks.jumpOn(1)
	}
	c.e.Block = normal
}
