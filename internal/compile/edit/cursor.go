// Package edit changes functions of the core form: a [Cursor] makes instructions, and the functions in edges.go
// move edges along with their phis' arguments. The folders below hold the other tools that passes share.
package edit

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Cursor makes instructions just before one that exists, and folds them where it can.
type Cursor struct {
	F  *ssa.Function
	At ssa.Value
}

// Before returns a cursor just before at.
func Before(f *ssa.Function, at ssa.Value) Cursor { return Cursor{f, at} }

// AtEnd returns a cursor just before b's terminator.
func AtEnd(f *ssa.Function, b ssa.Block) Cursor { return Cursor{f, f.Last(b)} }

// Emit makes an instruction with the position of the one at the cursor, unless it folds.
func (c Cursor) Emit(in ssa.Inst, args ...ssa.Value) ssa.Value {
	if in.Op.IsPure() {
		if v := fold.Inst(c.F, &in, args); v != 0 {
			return v
		}
	}
	site := c.F.Inst(c.At)
	in.Pos = site.Pos
	if in.Op.IsPure() {
		in.Meta = site.Meta // For its line. An access must not inherit an alias class.
	}
	return c.F.AddBefore(c.At, in, args...)
}

// Binary applies op to two values of one type.
func (c Cursor) Binary(op ssa.Op, x, y ssa.Value) ssa.Value {
	return c.Emit(ssa.Inst{Op: op, Type: c.F.Type(x)}, x, y)
}

// BinaryConst applies op to a value and a constant of its type.
func (c Cursor) BinaryConst(op ssa.Op, x ssa.Value, y int64) ssa.Value {
	return c.Binary(op, x, c.F.Const(c.F.Type(x), y))
}

// Cast converts x to type t with op.
func (c Cursor) Cast(op ssa.Op, x ssa.Value, t ssa.Type) ssa.Value {
	return c.Emit(ssa.Inst{Op: op, Type: t}, x)
}

// Resize truncates or zero-extends an integer.
func (c Cursor) Resize(x ssa.Value, t ssa.Type) ssa.Value { return c.Extend(ssa.OpZExt, x, t) }

// Extend truncates an integer, or widens it with the given op.
func (c Cursor) Extend(op ssa.Op, x ssa.Value, t ssa.Type) ssa.Value {
	switch from := c.F.Type(x); {
	case from == t:
		return x
	case from.Bits() > t.Bits():
		op = ssa.OpTrunc
	}
	return c.Cast(op, x, t)
}

// Offset returns a pointer some bytes past another.
func (c Cursor) Offset(pointer ssa.Value, bytes int64) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpAddress, Type: c.F.Type(pointer), Aux: bytes}, pointer)
}

// Compare compares two integers or pointers.
func (c Cursor) Compare(p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpICmp, Sub: uint8(p), Type: ssa.I1}, x, y)
}

// Select returns x if the condition holds, and otherwise y.
func (c Cursor) Select(condition, x, y ssa.Value) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpSelect, Type: c.F.Type(x)}, condition, x, y)
}

// Not negates a condition.
func (c Cursor) Not(condition ssa.Value) ssa.Value { return c.BinaryConst(ssa.OpXor, condition, -1) }

// Undefined returns what memory of type t holds before it is written.
func Undefined(f *ssa.Function, t ssa.Type) ssa.Value {
	if t == ssa.Ref {
		return f.Const(t, 0)
	}
	return f.Leaf(ssa.OpUndef, t, 0)
}

// Call makes a call whose first operand is the callee, and returns its results.
func (c Cursor) Call(call ssa.Call, results []ssa.Type, operands ...ssa.Value) []ssa.Value {
	in := ssa.Inst{Op: ssa.OpCall, Aux: c.F.NewCall(call), Pos: c.F.Inst(c.At).Pos, Meta: c.F.Inst(c.At).Meta}
	if len(results) > 0 {
		in.Type = results[0]
	}
	first := c.F.AddBefore(c.At, in, operands...)
	values := make([]ssa.Value, len(results))
	var ints, floats int64
	for i, t := range results {
		index := &ints
		if t.IsFloatOrPacked() {
			index = &floats
		}
		values[i] = first
		if i > 0 {
			values[i] = c.F.AddBefore(c.At, ssa.Inst{Op: ssa.OpResult, Type: t, Aux: *index}, first)
		}
		*index++
	}
	return values
}
