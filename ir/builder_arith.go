package ir

import "github.com/stillpoint/stillpoint/internal/ssa"

// Binary applies a binary operator, such as [OpAdd] or [OpFRem], to two values of one type, or lane by lane to two vectors.
func (b *Builder) Binary(op Op, x, y Value) Value {
	if !op.IsBinary() {
		b.f.NoteMisuse("Binary needs an op of two operands")
		op = OpAdd
	}
	return b.add(ssa.Inst{Op: op, Type: b.TypeOf(x)}, x, y)
}

// Add returns x + y, wrapping.
func (b *Builder) Add(x, y Value) Value { return b.Binary(OpAdd, x, y) }

// Sub returns x - y, wrapping.
func (b *Builder) Sub(x, y Value) Value { return b.Binary(OpSub, x, y) }

// Mul returns x * y, wrapping.
func (b *Builder) Mul(x, y Value) Value { return b.Binary(OpMul, x, y) }

// SDiv returns the signed quotient x / y. It traps if y is zero.
func (b *Builder) SDiv(x, y Value) Value { return b.Binary(OpSDiv, x, y) }

// UDiv returns the unsigned quotient x / y. It traps if y is zero.
func (b *Builder) UDiv(x, y Value) Value { return b.Binary(OpUDiv, x, y) }

// SRem returns the signed remainder x % y. It traps if y is zero.
func (b *Builder) SRem(x, y Value) Value { return b.Binary(OpSRem, x, y) }

// URem returns the unsigned remainder x % y. It traps if y is zero.
func (b *Builder) URem(x, y Value) Value { return b.Binary(OpURem, x, y) }

// And returns x & y.
func (b *Builder) And(x, y Value) Value { return b.Binary(OpAnd, x, y) }

// Or returns x | y.
func (b *Builder) Or(x, y Value) Value { return b.Binary(OpOr, x, y) }

// Xor returns x ^ y.
func (b *Builder) Xor(x, y Value) Value { return b.Binary(OpXor, x, y) }

// Shl returns x << y, for y below the type's width.
func (b *Builder) Shl(x, y Value) Value { return b.Binary(OpShl, x, y) }

// LShr returns x >> y with zeros shifted in, for y below the type's width.
func (b *Builder) LShr(x, y Value) Value { return b.Binary(OpLShr, x, y) }

// AShr returns x >> y with the sign shifted in, for y below the type's width.
func (b *Builder) AShr(x, y Value) Value { return b.Binary(OpAShr, x, y) }

// FAdd returns the floating-point x + y.
func (b *Builder) FAdd(x, y Value) Value { return b.Binary(OpFAdd, x, y) }

// FSub returns the floating-point x - y.
func (b *Builder) FSub(x, y Value) Value { return b.Binary(OpFSub, x, y) }

// FMul returns the floating-point x * y.
func (b *Builder) FMul(x, y Value) Value { return b.Binary(OpFMul, x, y) }

// FDiv returns the floating-point x / y.
func (b *Builder) FDiv(x, y Value) Value { return b.Binary(OpFDiv, x, y) }

// FRem returns C's fmod(x, y).
func (b *Builder) FRem(x, y Value) Value { return b.Binary(OpFRem, x, y) }

// FNeg returns the floating-point -x.
func (b *Builder) FNeg(x Value) Value { return b.add(ssa.Inst{Op: ssa.OpFNeg, Type: b.TypeOf(x)}, x) }

// Not returns x with every bit flipped.
func (b *Builder) Not(x Value) Value {
	t, types := b.TypeOf(x), &b.f.Module.Types
	if t.Kind() == KindVector && types.Has(t) {
		return b.Xor(x, b.Splat(b.Int(types.Scalar(t), -1), int(types.Shape(t).Len)))
	}
	return b.Xor(x, b.Int(t, -1))
}

// Flag adds flags to the instruction v, such as [FlagNSW] or [FlagVolatile], and returns it.
func (b *Builder) Flag(v Value, flags Flags) Value {
	if int(v) < len(b.f.Insts) && b.f.Insts[v].Block != 0 {
		b.f.Insts[v].Flags |= flags
	}
	return v
}

// ICmp compares two integers or pointers, giving an i1.
func (b *Builder) ICmp(p IntPredicate, x, y Value) Value {
	return b.add(ssa.Inst{Op: ssa.OpICmp, Sub: uint8(p), Type: b.withLanesOf(x, I1)}, x, y)
}

// FCmp compares two floating-point values, giving an i1.
func (b *Builder) FCmp(p FloatPredicate, x, y Value) Value {
	return b.add(ssa.Inst{Op: ssa.OpFCmp, Sub: uint8(p), Type: b.withLanesOf(x, I1)}, x, y)
}

// IsZero reports whether an integer is zero, or a pointer null.
func (b *Builder) IsZero(x Value) Value { return b.ICmp(EQ, x, b.Zero(b.TypeOf(x))) }

// Select returns x if the i1 condition holds, and otherwise y.
func (b *Builder) Select(condition, x, y Value) Value {
	return b.add(ssa.Inst{Op: ssa.OpSelect, Type: b.TypeOf(x)}, condition, x, y)
}

// Freeze returns x, or some fixed value if x is undefined.
func (b *Builder) Freeze(x Value) Value {
	return b.add(ssa.Inst{Op: ssa.OpFreeze, Type: b.TypeOf(x)}, x)
}

// Cast applies a conversion, such as [OpTrunc] or [OpBitcast].
func (b *Builder) Cast(op Op, x Value, to Type) Value {
	if !op.IsCast() {
		b.f.NoteMisuse("Cast needs a conversion")
		op = OpBitcast
	}
	return b.add(ssa.Inst{Op: op, Type: to}, x)
}

// Trunc narrows an integer.
func (b *Builder) Trunc(x Value, to Type) Value { return b.Cast(OpTrunc, x, to) }

// ZExt widens an unsigned integer.
func (b *Builder) ZExt(x Value, to Type) Value { return b.Cast(OpZExt, x, to) }

// SExt widens a signed integer.
func (b *Builder) SExt(x Value, to Type) Value { return b.Cast(OpSExt, x, to) }

// FPTrunc rounds a double to a float.
func (b *Builder) FPTrunc(x Value, to Type) Value { return b.Cast(OpFPTrunc, x, to) }

// FPExt widens a float to a double.
func (b *Builder) FPExt(x Value, to Type) Value { return b.Cast(OpFPExt, x, to) }

// FPToSI rounds toward zero to a signed integer. Out of range, the result is poison.
func (b *Builder) FPToSI(x Value, to Type) Value { return b.Cast(OpFPToSI, x, to) }

// FPToUI rounds toward zero to an unsigned integer. Out of range, the result is poison.
func (b *Builder) FPToUI(x Value, to Type) Value { return b.Cast(OpFPToUI, x, to) }

// SIToFP converts a signed integer to floating point.
func (b *Builder) SIToFP(x Value, to Type) Value { return b.Cast(OpSIToFP, x, to) }

// UIToFP converts an unsigned integer to floating point.
func (b *Builder) UIToFP(x Value, to Type) Value { return b.Cast(OpUIToFP, x, to) }

// PtrToInt returns a pointer's bits. An object's address holds only until the next safepoint.
func (b *Builder) PtrToInt(x Value, to Type) Value { return b.Cast(OpPtrToInt, x, to) }

// IntToPtr makes a pointer of an integer. A reference made so counts as a base, not as derived.
func (b *Builder) IntToPtr(x Value, to Type) Value { return b.Cast(OpIntToPtr, x, to) }

// Bitcast gives the same bits another type.
func (b *Builder) Bitcast(x Value, to Type) Value { return b.Cast(OpBitcast, x, to) }

// Extract returns the i'th member of a struct, array or vector.
func (b *Builder) Extract(composite Value, i int) Value {
	t, op := b.TypeOf(composite), ssa.OpExtractValue
	if t.Kind() == KindVector {
		op = ssa.OpExtractElement
	}
	return b.add(ssa.Inst{Op: op, Type: b.memberType(t, i)}, composite, b.I32(int32(i)))
}

// Insert returns a struct, array or vector with its i'th member replaced.
func (b *Builder) Insert(composite Value, i int, member Value) Value {
	t, op := b.TypeOf(composite), ssa.OpInsertValue
	if t.Kind() == KindVector {
		op = ssa.OpInsertElement
	}
	b.memberType(t, i)
	return b.add(ssa.Inst{Op: op, Type: t}, composite, member, b.I32(int32(i)))
}

// Compose returns the struct, array or vector of type t that starts with these members, and is zero after them.
func (b *Builder) Compose(t Type, members ...Value) Value {
	v := b.Zero(t)
	for i, member := range members {
		v = b.Insert(v, i, member)
	}
	return v
}

// Splat returns a vector that has x in each of so many lanes.
func (b *Builder) Splat(x Value, lanes int) Value {
	if lanes < 1 || lanes > ssa.MaxVectorLanes {
		b.f.NoteMisuse("a vector cannot have %d lanes", lanes)
		return x
	}
	first := b.Compose(b.f.Module.Types.Vector(lanes, b.TypeOf(x)), x)
	return b.Shuffle(first, first, make([]int, lanes)...)
}

// Shuffle returns a vector of lanes picked by number from x followed by y.
func (b *Builder) Shuffle(x, y Value, lanes ...int) Value {
	types, picks := &b.f.Module.Types, make([]Value, len(lanes))
	for i, lane := range lanes {
		picks[i] = b.I32(int32(lane))
	}
	mask := b.f.New(ssa.Inst{Op: ssa.OpAggregate, Type: types.Vector(len(lanes), I32)}, picks...)
	return b.add(ssa.Inst{Op: ssa.OpShuffleVector, Type: types.Vector(len(lanes), b.memberType(b.TypeOf(x), 0))}, x, y, mask)
}

func (b *Builder) memberType(t Type, i int) Type {
	if types := &b.f.Module.Types; t.IsComposite() && types.Has(t) {
		if shape := types.Shape(t); i >= 0 && int64(i) < shape.Len+int64(len(shape.Fields)) {
			member, _ := types.Member(t, int64(i))
			return member
		}
	}
	b.f.NoteMisuse("a value has no member %d", i)
	return I8
}

// withLanesOf returns scalar, or a vector of it if v is a vector.
func (b *Builder) withLanesOf(v Value, scalar Type) Type {
	if t, types := b.TypeOf(v), &b.f.Module.Types; t.Kind() == KindVector && types.Has(t) {
		return types.Vector(int(types.Shape(t).Len), scalar)
	}
	return scalar
}
