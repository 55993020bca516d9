package ir

import (
	"math"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Intrinsic calls one of LLVM's intrinsics by its full name, such as "llvm.fptosi.sat.i64.f64".
func (b *Builder) Intrinsic(name string, result Type, args ...Value) Value {
	params := make([]Type, len(args))
	for i, arg := range args {
		params[i] = b.TypeOf(arg)
	}
	return b.Site().Catch(0).Call(b.Module().Declare(name, result, params...), args...)
}

// Apply calls an intrinsic whose result has its first argument's type, by its short name:
// "sqrt", "floor", "fabs", "pow", "smax", "ctpop", "fshl", "sadd.sat" and their like.
func (b *Builder) Apply(name string, x Value, more ...Value) Value {
	t := b.TypeOf(x)
	return b.Intrinsic(b.intrinsicName(name, t), t, append([]Value{x}, more...)...)
}

// Reduce combines the lanes of a vector by one of LLVM's reductions: "add", "mul", "and", "or", "xor", "smin", "umax", "fmax" and their like.
// "fadd" and "fmul" take the lanes in order, unless [Builder.Flag] lets them reassociate.
func (b *Builder) Reduce(name string, vector Value) Value {
	t, args := b.TypeOf(vector), []Value{vector}
	lane := b.memberType(t, 0)
	if identity, starts := map[string]float64{"fadd": math.Copysign(0, -1), "fmul": 1}[name]; starts && lane.IsFloat() {
		args = []Value{b.f.Float(lane, identity), vector}
	}
	return b.Intrinsic(b.intrinsicName("vector.reduce."+name, t), lane, args...)
}

// Checked returns the wrapped result of an operation on two integers, and an i1 that says whether it overflowed.
func (b *Builder) Checked(op Overflow, x, y Value) (result, overflowed Value) {
	names := [...]string{"sadd", "uadd", "ssub", "usub", "smul", "umul"}
	if op > UnsignedMul {
		b.f.NoteMisuse("Checked has no operation %d", op)
		return x, b.Bool(false)
	}
	t := b.TypeOf(x)
	pair := b.Intrinsic(b.intrinsicName(names[op]+".with.overflow", t), b.flagged(t), x, y)
	return b.Extract(pair, 0), b.Extract(pair, 1)
}

// PtrMask clears the bits of a pointer that are clear in an i64 mask: a tag, say. The result moves with the pointer's object.
func (b *Builder) PtrMask(pointer, mask Value) Value {
	t := b.TypeOf(pointer)
	return b.Intrinsic(b.intrinsicName(string(ssa.PtrMask), t, b.TypeOf(mask)), t, pointer, mask)
}

// BaseOf returns the reference that a pointer was derived from.
func (b *Builder) BaseOf(pointer Value) Value {
	t := b.TypeOf(pointer)
	return b.Intrinsic(b.intrinsicName(string(ssa.GCPointerBase), t, t), t, pointer)
}

// CopyMemory copies bytes between two ranges, which may overlap.
func (b *Builder) CopyMemory(to, from, bytes Value) {
	b.Intrinsic(b.intrinsicName("memmove", b.TypeOf(to), b.TypeOf(from), b.TypeOf(bytes)), Void, to, from, bytes, b.Bool(false))
}

// FillMemory sets a range of bytes to an i8.
func (b *Builder) FillMemory(to, x, bytes Value) {
	b.Intrinsic(b.intrinsicName("memset", b.TypeOf(to), b.TypeOf(bytes)), Void, to, x, bytes, b.Bool(false))
}

// Trap ends the block by stopping the program with an error.
func (b *Builder) Trap() {
	b.Intrinsic("llvm.trap", Void)
	b.Unreachable()
}

// intrinsicName returns an overloaded intrinsic's name at the given types.
func (b *Builder) intrinsicName(name string, overloads ...Type) string {
	return b.f.Module.Types.IntrinsicName(ssa.Intrinsic(name), overloads...)
}
