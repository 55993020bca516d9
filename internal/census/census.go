// Package census gathers, in one forward walk of a core function, all that the one-pass generator must know beforehand.
//
// The blocks are put in reverse postorder, and those that follow in a line are joined into spans. Most values
// are used only in the span that defines them. Of those it is enough to count the uses, since the last
// one ends the value's life. Any other is tracked: it gets a bit in the sets of live.go, and a count for each span that uses it.
// A reference that is live across a safepoint is tracked too, so the set of live bits lists a safepoint's roots.
//
// A derived pointer counts as one use of its base in each span where it is defined or used, which lasts as long as it does.
package census

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A Census keeps its storage between functions.
type Census struct {
	F      *ssa.Function
	Blocks []ssa.Block // In the order in which they are to be laid out.
	Values []Value     // Indexed by ssa.Value.
	Bases  []ssa.Value // Likewise: the reference that each one moves with.
	Spans  []Span
	// Results lists the further results of each call that has any.
	Results map[ssa.Value][]ssa.Value
	Needs
	liveness

	order  flow.Order
	spanOf []SpanID // Indexed by block: one more than its span's ID, or zero until it is entered.
	sunk   []ssa.Block

	// A value that was defined after one of these has not yet been live across such a thing. The start of a span is an effect.
	now, spanStart, lastEffect, lastStop, lastCall position
}

// A position counts definitions and effects. Constants have position zero.
type position uint32

// Needs are what the function as a whole asks of the generator.
type Needs struct {
	// Unsuited says that it has vectors, an indirect branch or a call that returns twice.
	Unsuited      bool
	Calls, Loops  bool
	Invokes       bool
	Dynamic       bool
	OutgoingBytes int32 // A guess.
	Survivors     int32 // How many values are live across a call.
}

// A Value has what was counted, and room for the generator's own state.
type Value struct {
	at    position
	Uses  int32 // In the span that defines it.
	Bit   Bit
	Flags Flags
	Reg   target.Reg
}

// IsConstant reports whether nothing defines the value.
func (v *Value) IsConstant() bool { return v.at == 0 }

// IsUsed is good until the generator has passed the value's definition.
func (v *Value) IsUsed() bool { return v.Uses != 0 || v.Bit != 0 }

// Temporary returns the state of a value that the generator adds.
func Temporary() Value { return Value{at: 1} }

// Flags are the yes-or-no facts of a value.
type Flags uint16

// The flags.
const (
	AfterEffect Flags = 1 << iota // Some use of it comes after a store, a call or the end of its span.
	AfterStop                     // Or after a call, a poll or the end of its span.
	AfterCall
	Global // It is used in another span.
	Root
	Derived
	FrameLoad  // A plain load from the start of a stack object, which needs no register but its own.
	HasResults // Of a call.
	FirstFree  // This and the higher bits are the generator's.
)

// A SpanID is an index into Census.Spans.
type SpanID int32

// A Span is a run of blocks, each of which but the first is reached only from the one before.
type Span struct {
	First, End  int32 // In Census.Blocks.
	IsHeader    bool  // Whether an edge comes back to it.
	CallsInLoop bool  // And whether there is a call on the way.
	start       position
	mentions    int32 // Where its own start.
	survivors   int32 // Of the values that are not global.
}

// Take counts f, and deletes its unreachable blocks. Generating uses the counts up.
func (c *Census) Take(f *ssa.Function, bases []ssa.Value) {
	c.F, c.Bases, c.Needs = f, bases, Needs{}
	c.Values, c.Spans = scratch.Zeroed(c.Values, len(f.Insts)), c.Spans[:0]
	c.spanOf = scratch.Zeroed(c.spanOf, f.NumBlocks())
	c.now, c.spanStart, c.lastEffect, c.lastStop, c.lastCall = 0, 0, 0, 0, 0
	c.reset()
	clear(c.Results)
	c.orderBlocks()
	for i, b := range c.Blocks {
		c.enter(int32(i), b)
		c.noteBlock(b)
	}
}

// orderBlocks puts those that trap last, out of the way.
func (c *Census) orderBlocks() {
	f := c.F
	c.Blocks, c.sunk = append(c.Blocks[:0], ssa.Entry), c.sunk[:0]
	if f.NumBlocks() == int(ssa.Entry)+1 {
		return
	}
	c.order.Compute(f)
	if len(c.order.Blocks) < f.NumBlocks()-1 {
		c.order.RemoveUnreachable(f)
	}
	for _, b := range c.order.Blocks[1:] {
		if len(f.Succs(b)) == 0 && f.Op(f.Last(b)) == ssa.OpUnreachable {
			c.sunk = append(c.sunk, b)
		} else {
			c.Blocks = append(c.Blocks, b)
		}
	}
	c.Blocks = append(c.Blocks, c.sunk...)
}

// SpanOf returns the span of a block that has been entered.
func (c *Census) SpanOf(b ssa.Block) SpanID { return c.spanOf[b] - 1 }

// enter begins b, which has place i in c.Blocks.
func (c *Census) enter(i int32, b ssa.Block) {
	f, preds := c.F, c.F.Preds(b)
	if len(preds) == 1 && preds[0].Block == c.Blocks[i-1] && f.Op(f.Last(preds[0].Block)) == ssa.OpJump && f.Op(f.First(b)) != ssa.OpPhi {
		c.spanOf[b], c.Spans[len(c.Spans)-1].End = SpanID(len(c.Spans)), i+1
		return
	}
	c.now++
	c.spanStart, c.lastEffect = c.now, c.now
	c.Spans = append(c.Spans, Span{First: i, End: i + 1, start: c.now, mentions: int32(len(c.mentions))})
	c.spanOf[b] = SpanID(len(c.Spans))
	if b == ssa.Entry {
		for _, param := range f.Params {
			c.define(param, f.Inst(param))
		}
	} else if c.Invokes {
		if invoke := InvokeBefore(f, b); invoke != 0 {
			c.define(invoke, f.Inst(invoke))
		}
	}
}

// InvokeBefore returns the invoke whose results arrive at the start of b, or zero.
func InvokeBefore(f *ssa.Function, b ssa.Block) ssa.Value {
	if pred := f.Preds(b)[0]; pred.Index == 0 && f.Op(f.Last(pred.Block)) == ssa.OpInvoke {
		return f.Last(pred.Block)
	}
	return 0
}

func (c *Census) noteBlock(b ssa.Block) {
	f := c.F
	for v := f.First(b); v != 0; v = f.Next(v) {
		in := f.Inst(v)
		switch op := in.Op; {
		case op == ssa.OpLoad:
			switch pointer := f.Arg(v, 0); {
			case in.Flags&ssa.FlagVolatile != 0 || in.Ordering > ssa.Unordered:
				c.use(pointer)
				c.effect()
			case f.Op(pointer) == ssa.OpStackObject:
				c.Values[v].Flags |= FrameLoad
			default:
				c.use(pointer)
			}
		case op == ssa.OpStore:
			stored := f.Arg(v, 1)
			c.use(f.Arg(v, 0))
			c.use(stored)
			c.effect()
			c.Unsuited = c.Unsuited || f.Type(stored).Kind() == ssa.KindVector
			continue
		case op == ssa.OpJump:
			c.leave(b)
			return
		case op == ssa.OpPhi:
		case op.IsPure() && op != ssa.OpResult && op != ssa.OpIncoming:
			for _, arg := range f.Args(v) {
				c.use(arg)
			}
		case !c.noteOther(v, in, f.Args(v)):
			continue
		}
		c.define(v, in)
	}
}

// noteOther reports whether the instruction defines a value where it stands.
func (c *Census) noteOther(v ssa.Value, in *ssa.Inst, args []ssa.Value) bool {
	switch in.Op {
	case ssa.OpIncoming: // It is a constant.
		return false
	case ssa.OpResult:
		c.noteResult(v, in, args[0])
		return false
	case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
		c.noteCall(v, args)
		c.Invokes = c.Invokes || in.Op == ssa.OpInvoke
	case ssa.OpPoll:
		c.stop()
	case ssa.OpTransitionStart, ssa.OpTransitionEnd, ssa.OpCopyMemory, ssa.OpFillMemory:
		c.useAll(args)
		c.call()
	default:
		c.Dynamic = c.Dynamic || in.Op == ssa.OpAlloca
		c.Unsuited = c.Unsuited || in.Op == ssa.OpIndirectBr || in.Op == ssa.OpMaskedStore
		c.useAll(args)
		c.notePacked(args)
		c.effect()
	}
	if in.Op.IsTerminator() {
		c.leave(in.Block)
		return false
	}
	return true
}

// noteResult dates a further result from its call, which is what defines it.
func (c *Census) noteResult(v ssa.Value, in *ssa.Inst, call ssa.Value) {
	if c.Results == nil {
		c.Results = map[ssa.Value][]ssa.Value{}
	}
	c.define(v, in)
	c.Values[v].at, c.Results[call] = c.Values[call].at, append(c.Results[call], v)
	c.Values[call].Flags |= HasResults
}

// noteCall counts the operands of bundles as used after the call, since they must last through it.
func (c *Census) noteCall(v ssa.Value, args []ssa.Value) {
	call := c.F.Call(v)
	passed := len(args) - int(call.Deopt+call.Live)
	c.useAll(args[:passed])
	if call.Conv == ssa.ConvPreserveAll {
		c.stop()
	} else {
		c.call()
	}
	c.useAll(args[passed:])
	c.notePacked(args)
	c.OutgoingBytes = max(c.OutgoingBytes, abi.Machine.WordBytes*int32(passed-1-abi.IntArgs))
	c.Unsuited = c.Unsuited || call.Traits&ssa.ReturnsTwice != 0
}

// notePacked finds the constant vectors, which nothing defines.
func (c *Census) notePacked(args []ssa.Value) {
	for _, arg := range args {
		c.Unsuited = c.Unsuited || c.F.Type(arg).IsPacked()
	}
}

func (c *Census) effect() {
	c.now++
	c.lastEffect = c.now
}

func (c *Census) stop() {
	c.effect()
	c.lastStop = c.now
}

func (c *Census) call() {
	c.stop()
	c.lastCall, c.Calls = c.now, true
}

// leave counts the arguments of the successors' phis as used at the end of b.
func (c *Census) leave(b ssa.Block) {
	f := c.F
	for _, succ := range f.Succs(b) {
		for phi := f.First(succ.Block); f.Op(phi) == ssa.OpPhi; phi = f.Next(phi) {
			c.use(f.Arg(phi, int(succ.Index)))
		}
		if c.spanOf[succ.Block] != 0 {
			header := &c.Spans[c.SpanOf(succ.Block)]
			header.IsHeader, header.CallsInLoop, c.Loops = true, c.lastCall > header.start, true
		}
	}
}

func (c *Census) define(v ssa.Value, in *ssa.Inst) {
	c.now++
	c.Values[v].at = c.now
	if in.Type == ssa.Ref || in.Type.Kind() == ssa.KindVector {
		c.defineSpecial(v, in)
	}
}

func (c *Census) defineSpecial(v ssa.Value, in *ssa.Inst) {
	if in.Type != ssa.Ref {
		c.Unsuited = true
		return
	}
	switch base := c.Bases[v]; {
	case base == v:
		c.Values[v].Flags |= Root
	case !c.Values[base].IsConstant():
		c.Values[v].Flags |= Root | Derived
		c.use(base)
	}
}

func (c *Census) useAll(values []ssa.Value) {
	for _, v := range values {
		c.use(v)
	}
}

func (c *Census) use(v ssa.Value) {
	if value := &c.Values[v]; value.at > c.lastEffect {
		value.Uses++
	} else if value.at != 0 {
		c.useLate(v)
	}
}

func (c *Census) useLate(v ssa.Value) {
	value := &c.Values[v]
	isFirstHere := false
	if value.at > c.spanStart {
		value.Uses++
	} else {
		isFirstHere = c.mentionUse(v, value)
	}
	c.noteReach(v, value)
	if value.Flags&Derived == 0 {
		return
	}
	base := c.Bases[v]
	if isFirstHere {
		c.mentionUse(base, &c.Values[base])
	}
	c.noteReach(base, &c.Values[base])
}

// noteReach notes what lies between a value's definition and here.
func (c *Census) noteReach(v ssa.Value, value *Value) {
	value.Flags |= AfterEffect
	if value.at > c.lastStop {
		return
	}
	if value.at < c.lastCall && value.Flags&AfterCall == 0 {
		value.Flags |= AfterCall
		c.Survivors++
	}
	if value.Flags&AfterStop != 0 {
		return
	}
	value.Flags |= AfterStop
	c.Spans[len(c.Spans)-1].survivors++
	if value.Flags&Root != 0 {
		c.track(v, value)
	}
}
