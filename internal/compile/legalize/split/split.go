// Package split represents a value of any source type by core values, its parts:
//
//   - A value of a core type is its own only part. [IsCore] alone decides which those are.
//   - An integer of another width is a row of i64 words, least significant first, whose spare bits are zero.
//   - A pointer of another address space is a ptr.
//   - A vector, array or struct is the parts of its members, in order.
//
// Parts are never changed once a value is complete, so a lane or a member shares those of its whole,
// and taking one emits nothing. A vector may also be [Packed].
package split

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/emit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Value is a value of any source type. It lasts until its emitter is reset.
type Value struct {
	Type  ssa.Type
	Parts []ssa.Value
}

// Only returns the part of a value that has just one.
func (x Value) Only() ssa.Value { return x.Parts[0] }

// An Emitter adds split values to an [emit.Emitter]. It is all the state that an expansion needs.
type Emitter struct {
	emit.Emitter
	Types   *ssa.Types
	Layouts Layouts

	add   func(ssa.Inst, ...ssa.Value) ssa.Value // The method, bound once.
	arena []ssa.Value                            // The parts of the function's values.
}

// Reset is [emit.Emitter.Reset]. The types are those of f's module.
func (e *Emitter) Reset(f *ssa.Function, features abi.Features, meter budget.Meter) {
	e.Emitter.Reset(f, features, meter)
	e.Types, e.arena = &f.Module.Types, e.arena[:0]
	e.Layouts.Use(e.Types)
}

// New returns a value whose parts the caller must fill in.
func (e *Emitter) New(t ssa.Type, count int) Value {
	const partCost = 4
	if len(e.arena)+count > cap(e.arena) {
		e.arena = make([]ssa.Value, 0, max(2*cap(e.arena), count, 256))
	}
	start := len(e.arena)
	e.arena = e.arena[:start+count]
	e.Charge(partCost * count)
	return Value{t, e.arena[start : start+count : start+count]}
}

// Of returns a value with a copy of those parts.
func (e *Emitter) Of(t ssa.Type, parts ...ssa.Value) Value {
	x := e.New(t, len(parts))
	copy(x.Parts, parts)
	return x
}

// Whole returns a core value as a split one.
func (e *Emitter) Whole(v ssa.Value) Value { return e.Of(e.F.Type(v), v) }

// Filled returns count copies of v, for the caller to change.
func (e *Emitter) Filled(count int, v ssa.Value) []ssa.Value {
	words := e.New(ssa.Void, count).Parts
	for i := range words {
		words[i] = v
	}
	return words
}

// EachPart makes a value of type t from its parts' indices and types.
func (e *Emitter) EachPart(t ssa.Type, part func(i int, t ssa.Type) ssa.Value) Value {
	if t.IsPlain() {
		return e.Of(t, part(0, t))
	}
	types := e.Layouts.Of(t).Parts
	x := e.New(t, len(types))
	for i := range types {
		x.Parts[i] = part(i, types[i])
	}
	return x
}

// Zero returns the value of type t that has no bit set.
func (e *Emitter) Zero(t ssa.Type) Value {
	return e.EachPart(t, func(_ int, part ssa.Type) ssa.Value { return e.F.Const(part, 0) })
}

// Choose is a select of whole values.
func (e *Emitter) Choose(condition ssa.Value, yes, no Value) Value {
	x := e.New(yes.Type, len(yes.Parts))
	for i := range x.Parts {
		x.Parts[i] = e.Pick(condition, yes.Parts[i], no.Parts[i])
	}
	return x
}

// Freeze hides from later passes how an integer was made, since what they infer from that does not hold of poison.
func (e *Emitter) Freeze(x Value) Value {
	return e.EachPart(x.Type, func(i int, part ssa.Type) ssa.Value {
		switch op := e.F.Op(x.Parts[i]); {
		case op == ssa.OpUndef:
			return e.F.Const(part, 0)
		case op == ssa.OpConst || !part.IsInt():
			return x.Parts[i]
		}
		return e.Emit(ssa.OpFreeze, part, x.Parts[i])
	})
}

// BeginPhis merges x, which comes from the block's first predecessor, with what AddIncoming adds.
func (e *Emitter) BeginPhis(x Value) Value {
	return e.EachPart(x.Type, func(i int, part ssa.Type) ssa.Value { return e.Emit(ssa.OpPhi, part, x.Parts[i]) })
}

// AddIncoming gives phis the value that comes from their block's next predecessor.
func (e *Emitter) AddIncoming(phis, x Value) {
	for i, phi := range phis.Parts {
		e.F.AppendArg(phi, x.Parts[i])
	}
}
