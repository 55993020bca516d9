package ssa

import "slices"

// A Call describes a call, an invoke or a tail call. The instruction's arguments are the callee,
// the call's own arguments, then the operands of its transition, deopt and gc-live bundles.
//
// In the core form the instruction yields the first result, and OpResult the others.
type Call struct {
	Signature Type // Source: the callee's function type.
	Attrs     AttrListID
	Conv      Conv
	Tail      Tail
	Traits    CallTraits
	// Core: what the address of the first stack argument must be a multiple of, if more than 16.
	StackAlign uint16

	// The lengths of the bundles. In the core form, gc-live values are kept alive and in the map.
	Transition, Deopt, Live uint32
	// Core: how many of the deopt operands, at their end, describe objects that were never made. Such a call is no longer inlined.
	Unmade uint32

	// Core: the statepoint's directives, if it HasID.
	PatchBytes uint32
	ID         uint64

	Profile CallProfile // Core.
}

// HasOnlyState reports whether a call of the core form has no bundle or directive, but for deopt state and an ID beside that.
func (c *Call) HasOnlyState() bool {
	traits := c.Traits &^ IsLeaf
	return (traits == 0 || traits == HasDeopt|HasID) && c.PatchBytes == 0
}

// A CallProfile is what has been seen of a call as it ran. It guides the optimiser, and may be wrong.
type CallProfile struct {
	// Runs is how often it ran, on the scale of its function's profile. Zero is also for unknown.
	Runs float32
	// Targets numbers, from one, a list of the functions that an indirect call reached.
	Targets uint32
	// Depth counts the inlined calls that it is within.
	Depth uint8
	// Leftover says that guards have taken out the callees that were expected, and why they were.
	Leftover Expectation
	// ReachesOwnBody says that a guard has just shown that its weak callee is not replaced. Unlike the rest, this must be true.
	ReachesOwnBody bool
}

// An Expectation is a reason to think that a call reaches some function's body.
type Expectation uint8

// The expectations.
const (
	Observed   Expectation = iota + 1 // The profile shows it.
	Predicted                         // The function itself stored it in an object.
	Unreplaced                        // It names a weak function, and few of those are replaced.
)

// CallTraits are the yes-or-no facts of a call.
type CallTraits uint16

// The traits. A bundle that is present may be empty.
const (
	HasTransition CallTraits = 1 << iota
	HasDeopt
	HasLive
	HasID       // Core. The call keeps its own stack map record: it is never copied or made a leaf, and only a profile has it inlined.
	IsLeaf      // Core. The callee cannot collect, so the call is no safepoint.
	IsVariadic  // Core.
	DeoptLiveIn // Core. LLVM's statepoint flag 2.
	ThroughGate // Core. The thread leaves managed code for the length of the call.
	// Core. As setjmp does, the call may return again from a later call. The function must keep its frame
	// until then, and what it has stored to memory in between must be there.
	ReturnsTwice
	// Core. It was a stackmap or a patchpoint, whose live values are its deopt state. With a null callee it does nothing.
	IsPatchpoint
	// Core. It calls the deoptimisation handler for an invalid frame, to which a call has just returned or thrown.
	AfterReturn
	AfterThrow
	// Core, and only until the callee takes its place. The callee starts at its guard of that ID, in the call's deopt state.
	// On a call of the handler, it marks that guard instead.
	Enters
)

// A Tail is LLVM's tail marker.
type Tail uint8

// The markers.
const (
	TailUnmarked Tail = iota
	TailAllowed
	TailRequired
	TailForbidden
)

// A Conv is a calling convention, under LLVM's number.
type Conv uint16

// The conventions. Package abi describes each. Only the runtime's routines have ConvPreserveAll.
const (
	ConvC            Conv = 0
	ConvFast         Conv = 8
	ConvCold         Conv = 9
	ConvGHC          Conv = 10
	ConvPreserveMost Conv = 14
	ConvPreserveAll  Conv = 15
	ConvTail         Conv = 18
	ConvPreserveNone Conv = 21
)

// Operands are a call's arguments, by role. They alias the instruction's.
type Operands struct {
	Callee                        Value
	Args, Transition, Deopt, Live []Value
}

// NewCall registers a call's description and returns the Aux of its instruction.
func (f *Function) NewCall(call Call) int64 {
	f.Calls = append(f.Calls, call)
	return int64(len(f.Calls) - 1)
}

// Call returns the description of the call v.
func (f *Function) Call(v Value) *Call { return &f.Calls[f.Insts[v].Aux] }

// Operands splits the arguments of the call v.
func (f *Function) Operands(v Value) Operands {
	call, all := f.Call(v), f.Args(v)
	live := len(all) - int(call.Live)
	deopt := live - int(call.Deopt)
	transition := deopt - int(call.Transition)
	return Operands{all[0], all[1:transition], all[transition:deopt], all[deopt:live], all[live:]}
}

// CallArgs returns the Args of [Function.Operands], at less cost.
func (f *Function) CallArgs(v Value) []Value {
	call, all := f.Call(v), f.Args(v)
	return all[1 : len(all)-int(call.Live)-int(call.Deopt)-int(call.Transition)]
}

// Callee returns the symbol that the call v names, or nil if it is indirect.
func (f *Function) Callee(v Value) *Symbol {
	if callee := &f.Insts[f.Arg(v, 0)]; callee.Op == OpSymbol {
		return f.Module.Symbols[callee.Aux]
	}
	return nil
}

// FirstResult returns where the further results of a call of the core form are, if it has any.
func (f *Function) FirstResult(call Value) Value {
	if f.Op(call) == OpInvoke {
		return f.AfterPhis(f.Succs(f.Inst(call).Block)[0].Block)
	}
	return f.Next(call)
}

// AfterArrivals returns b's first instruction that is neither a phi nor the result of an invoke.
func (f *Function) AfterArrivals(b Block) Value {
	v := f.AfterPhis(b)
	for f.Op(v) == OpResult {
		v = f.Next(v)
	}
	return v
}

// IsolateReturn gives the invoke that ends b a normal successor that has no phi and no other predecessor.
func (f *Function) IsolateReturn(b Block) {
	if normal := f.Succs(b)[0].Block; len(f.Preds(normal)) > 1 || f.Op(f.First(normal)) == OpPhi {
		f.SplitEdge(b, 0)
	}
}

// MayJump reports whether v is a plain indirect call of the core form, which becomes a jump if its function only returns its result.
// Direct calls never do, so that their callers stay in stack traces.
func (f *Function) MayJump(v Value) bool {
	if f.Op(v) != OpCall || f.Call(v).Traits != 0 || f.Call(v).Tail == TailForbidden {
		return false
	}
	callee := f.Inst(f.Arg(v, 0))
	return callee.Block != 0 || callee.Op == OpParam
}

// IsSafepoint reports whether objects may move during v, an instruction of the core form.
func (f *Function) IsSafepoint(v Value) bool {
	op := f.Op(v)
	return op == OpPoll || (op == OpCall || op == OpInvoke) && f.Call(v).Traits&IsLeaf == 0
}

// CallsReturningTwice reports whether f, a function of the core form, may make a call that [ReturnsTwice].
func (f *Function) CallsReturningTwice() bool {
	return slices.ContainsFunc(f.Calls, func(call Call) bool { return call.Traits&ReturnsTwice != 0 })
}

// Intrinsic returns the intrinsic that the call v names, if it does.
func (f *Function) Intrinsic(v Value) Intrinsic {
	if callee := f.Callee(v); callee != nil {
		return callee.Intrinsic
	}
	return ""
}
