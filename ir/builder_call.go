package ir

import (
	"math"
	"strconv"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// Call calls a function of the module and returns its result. Objects may move during any call.
func (b *Builder) Call(callee *Symbol, args ...Value) Value { return b.Site().Call(callee, args...) }

// CallIndirect calls the code at an address, which has the given function type.
func (b *Builder) CallIndirect(signature Type, address Value, args ...Value) Value {
	return b.Site().CallIndirect(signature, address, args...)
}

// TailCall ends the block with a call that takes the function's place on the stack. The callee must have
// the caller's result type and convention, and its parameter types too unless that is [ConvTail].
func (b *Builder) TailCall(callee *Symbol, args ...Value) { b.Site().Tail().Call(callee, args...) }

// A Site is a call in the making. Each option returns a changed copy; Call or CallIndirect adds it:
//
//	b.Site().ID(7).Patchable(16).Deopt(pc, frame).Call(miss, receiver)
type Site struct {
	b                 *Builder
	call              ssa.Call
	deopt, transition []Value
	handler           Block
	hasConv           bool
	entry             string // The ID of the guard to enter at, if any.
	params            []ssa.Attrs
}

// Site starts a call that needs options.
func (b *Builder) Site() Site { return Site{b: b, handler: b.handler} }

// ID sets the ID of the call's stack map record, by which the running program's sites are found.
func (s Site) ID(id uint64) Site {
	s.call.ID, s.call.Traits = id, s.call.Traits|ssa.HasID
	return s
}

// Patchable reserves that many bytes of code for the call, to be retargeted or replaced later.
func (s Site) Patchable(bytes uint32) Site {
	s.call.PatchBytes = bytes
	return s
}

// Deopt attaches values that the runtime can read from the frame while the call runs.
func (s Site) Deopt(state ...Value) Site {
	s.deopt, s.call.Traits = state, s.call.Traits|ssa.HasDeopt
	return s
}

// EnterAt makes the callee start at its guard of that ID, in the state that [Site.Deopt] gives. It is how an interpreter gets into a loop.
func (s Site) EnterAt(id uint64) Site {
	s.entry = strconv.FormatUint(id, 10)
	return s
}

// Transition makes the call leave managed code, through the GC strategy's hooks, which get these arguments.
func (s Site) Transition(args ...Value) Site {
	s.transition, s.call.Traits = args, s.call.Traits|ssa.HasTransition
	return s
}

// Leaf promises that the callee neither collects nor throws, so that the call is no safepoint.
func (s Site) Leaf() Site {
	s.handler, s.call.Traits = 0, s.call.Traits|ssa.IsLeaf
	return s
}

// Conv sets the calling convention. It defaults to a named callee's own, and for an indirect tail call to the caller's.
func (s Site) Conv(conv Conv) Site {
	s.call.Conv, s.hasConv = conv, true
	return s
}

// ArgAttr gives the i'th argument an attribute, as an indirect call needs for what [Module.AddParamAttr] gave its callee.
func (s Site) ArgAttr(i int, attr Attr) Site {
	if uint(i) > math.MaxUint16 {
		s.b.f.NoteMisuse("there is no argument %d", i)
		return s
	}
	s.params = withParamAttr(s.params, i, attr)
	return s
}

// Catch makes the call an invoke: if it throws, control goes to a block from [Builder.NewHandler].
func (s Site) Catch(handler Block) Site {
	s.handler = handler
	return s
}

// Tail makes the call a tail call that ends the block, as [Builder.TailCall] describes.
func (s Site) Tail() Site {
	s.call.Tail = ssa.TailRequired
	return s
}

// NoTail keeps the caller's frame, and so its line in stack traces, even if it returns the call's result at once.
func (s Site) NoTail() Site {
	s.call.Tail = ssa.TailForbidden
	return s
}

// Call adds the call of a function of the module, and returns its result.
func (s Site) Call(callee *Symbol, args ...Value) Value {
	address := s.b.AddressOf(callee)
	if address == 0 {
		return 0
	}
	if !s.hasConv {
		s = s.Conv(callee.Conv)
	}
	return s.CallIndirect(callee.Type, address, args...)
}

// CallIndirect adds the call of the code at an address, and returns its result.
func (s Site) CallIndirect(signature Type, address Value, args ...Value) Value {
	b, call := s.b, s.call
	if call.Tail == ssa.TailRequired && !s.hasConv {
		call.Conv = b.Function().Conv
	}
	call.Signature, call.Attrs = signature, s.directives()
	call.Transition, call.Deopt = uint32(len(s.transition)), uint32(len(s.deopt))
	call.ID, call.PatchBytes, call.Traits = 0, 0, call.Traits&^(ssa.HasID|ssa.IsLeaf)

	in := ssa.Inst{Op: ssa.OpCall, Type: b.resultOf(signature), Aux: b.f.NewCall(call)}
	if s.handler != 0 {
		in.Op = ssa.OpInvoke
	}
	operands := append(append(make([]Value, 0, 16), address), args...)
	v := b.add(in, append(append(operands, s.transition...), s.deopt...)...)
	if s.handler != 0 {
		next := b.f.NewBlock()
		b.edge(next, 0)
		b.edge(s.handler, 0)
		b.block = next
	}
	if call.Tail == ssa.TailRequired {
		b.returnResult(v)
	}
	return v
}

// directives spells as attributes what the source form has no field for.
func (s Site) directives() ssa.AttrListID {
	var attrs ssa.Attrs
	if s.call.Traits&ssa.HasID != 0 {
		attrs = append(attrs, Attr{Key: statepoint.AttrID, Value: strconv.FormatUint(s.call.ID, 10), Quoted: true})
	}
	if s.call.PatchBytes != 0 {
		attrs = append(attrs, Attr{Key: statepoint.AttrPatchBytes, Value: strconv.Itoa(int(s.call.PatchBytes)), Quoted: true})
	}
	if s.call.Traits&ssa.IsLeaf != 0 {
		attrs = append(attrs, Attr{Key: statepoint.AttrLeaf, Quoted: true})
	}
	if s.entry != "" {
		attrs = append(attrs, Attr{Key: statepoint.AttrDeoptEntry, Value: s.entry, Quoted: true})
	}
	if attrs == nil && s.params == nil {
		return 0
	}
	return s.b.f.Module.Attrs.Add(ssa.AttrList{Func: attrs, Params: s.params})
}

func (b *Builder) returnResult(call Value) {
	if b.TypeOf(call) == Void {
		b.Return()
	} else {
		b.Return(call)
	}
}

// DeoptWhen makes the function's frames deoptimise once an i32 variable is not zero, as it is after jit.Function.Invalidate.
func (b *Builder) DeoptWhen(variable *Symbol) {
	if b.AddressOf(variable) != 0 {
		b.Module().AddAttr(b.Function(), Attr{Key: statepoint.AttrDeoptWhen, Value: variable.Name, Quoted: true})
	}
}

// Guard goes on if an i1 holds. If not, the function ends as by [Builder.Deoptimize].
func (b *Builder) Guard(condition Value, state ...Value) { b.Site().Deopt(state...).Guard(condition) }

// Deoptimize ends the block by handing state to the engine's deoptimisation handler, and returning what that gives.
func (b *Builder) Deoptimize(state ...Value) { b.Site().Deopt(state...).Deoptimize() }

// Guard is [Builder.Guard] with the site's ID and deopt state, and arguments for the handler.
func (s Site) Guard(condition Value, args ...Value) {
	m := s.b.Module()
	guard := m.DeclareType("llvm."+string(ssa.Guard), m.Types.VariadicFunc(Void, I1))
	s.Deopt(s.deopt...).Catch(0).Call(guard, append([]Value{condition}, args...)...)
}

// Deoptimize is [Builder.Deoptimize] with the site's ID and deopt state, and arguments for the handler.
func (s Site) Deoptimize(args ...Value) {
	m, result := s.b.Module(), s.b.resultType()
	deoptimize := m.DeclareType(s.b.intrinsicName(string(ssa.Deoptimize), result), m.Types.VariadicFunc(result))
	s.b.returnResult(s.Deopt(s.deopt...).Catch(0).Call(deoptimize, args...))
}

// NewHandler returns a block that only a throw can enter: see [Site.Catch]. It is filled like any other.
func (b *Builder) NewHandler(name string) Block {
	handler := b.NewBlock(name)
	b.f.Add(handler, ssa.Inst{Op: ssa.OpLandingPad, Type: Token, Flags: ssa.FlagCleanup, Meta: b.meta})
	b.Function().Personality = b.f.Module.Constants.Zero(Ptr)
	return handler
}

// Try builds body so that a throw out of any of its calls runs catch, and goes on after them.
// Variables keep the values that they had at the call that threw.
func (b *Builder) Try(body, catch func()) {
	outer, handler, done := b.handler, b.NewHandler(""), b.f.NewBlock()
	b.handler = handler
	b.fill(b.block, body, done)
	b.handler = outer
	outerPad := b.pad
	b.pad = b.f.First(handler)
	b.fill(handler, catch, done)
	b.pad = outerPad
	b.block = done
}

// Rethrow ends the block by throwing to the function's caller, past any Try around it. In the catch
// of a Try it throws what that caught, and elsewhere what was last caught.
func (b *Builder) Rethrow() {
	if b.pad == 0 {
		b.add(ssa.Inst{Op: ssa.OpResume}, b.Zero(Token))
	} else {
		b.add(ssa.Inst{Op: ssa.OpResume}, b.pad)
	}
}
