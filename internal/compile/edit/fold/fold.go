// Package fold computes instructions of the core form on constants, exactly as the machine would.
package fold

import (
	"math"
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Inst returns a constant or an argument that a pure instruction always equals, or zero.
// It looks no further than the arguments, and makes nothing but constants.
func Inst(f *ssa.Function, in *ssa.Inst, args []ssa.Value) ssa.Value {
	switch op := in.Op; {
	case op.Family() == ssa.IntegerBinary:
		return foldInteger(f, op, in.Type, args[0], args[1])
	case op == ssa.OpICmp:
		return Compare(f, ssa.IntPredicate(in.Sub), args[0], args[1])
	case op == ssa.OpSelect:
		if c, ok := Constant(f, args[0]); ok && c == 0 {
			return args[2]
		} else if ok || args[1] == args[2] {
			return args[1]
		}
		return 0
	case op == ssa.OpLookUp:
		if index, ok := Constant(f, args[0]); ok {
			return args[1+min(uint64(index), uint64(len(args)-2))]
		}
		return 0
	case op == ssa.OpAddress:
		if in.Aux == 0 && (len(args) == 1 || match.Const(f, args[1], 0)) {
			return args[0]
		}
		return 0
	case len(args) == 0 || len(args) > 2:
		return 0
	}
	x, okX := Constant(f, args[0])
	y, okY := Constant(f, args[len(args)-1])
	if !okX || !okY {
		return 0
	}
	if result, ok := evaluate(in, f.Type(args[0]), x, y); ok {
		return f.Const(in.Type, result)
	}
	return 0
}

// Constant is IsConst, with zero chosen for an undefined value.
func Constant(f *ssa.Function, v ssa.Value) (int64, bool) {
	in := f.Inst(v)
	return in.Aux, in.Op == ssa.OpConst || in.Op == ssa.OpUndef
}

func foldInteger(f *ssa.Function, op ssa.Op, t ssa.Type, x, y ssa.Value) ssa.Value {
	a, constX := Constant(f, x)
	b, constY := Constant(f, y)
	switch {
	case constX && constY:
		if result, ok := Integer(op, t, a, b); ok {
			return f.Const(t, result)
		}
	case constY:
		return foldIdentity(f, op, t, x, b)
	case constX && op.IsCommutative():
		return foldIdentity(f, op, t, y, a)
	case constX && a == 0 && op.IsShift():
		return f.Const(t, 0)
	case x == y && (op == ssa.OpAnd || op == ssa.OpOr):
		return x
	case x == y && (op == ssa.OpSub || op == ssa.OpXor):
		return f.Const(t, 0)
	}
	return 0
}

func foldIdentity(f *ssa.Function, op ssa.Op, t ssa.Type, x ssa.Value, y int64) ssa.Value {
	switch {
	case y == 0 && (op == ssa.OpMul || op == ssa.OpAnd), y == -1 && op == ssa.OpOr:
		return f.Const(t, y)
	case y == 1 && (op == ssa.OpURem || op == ssa.OpSRem):
		return f.Const(t, 0)
	case y == 0 && (op == ssa.OpAdd || op == ssa.OpSub || op == ssa.OpOr || op == ssa.OpXor || op.IsShift()),
		y == -1 && op == ssa.OpAnd, y == 1 && (op == ssa.OpMul || op.IsDivision()):
		return x
	}
	return 0
}

// Compare is [Inst] for a comparison of integers or pointers.
func Compare(f *ssa.Function, p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	a, constX := Constant(f, x)
	b, constY := Constant(f, y)
	switch {
	case constX && constY:
		return Bool(f, flow.Holds(p, a, b))
	case x == y:
		return Bool(f, flow.Holds(p, 0, 0))
	}
	return 0
}

// Bool returns a constant of type i1.
func Bool(f *ssa.Function, truth bool) ssa.Value { return f.Const(ssa.I1, Bit(truth)) }

// Bit returns one for true and zero for false.
func Bit(truth bool) int64 {
	if truth {
		return 1
	}
	return 0
}

// ShiftCount reduces a count as the core form's shifts do.
func ShiftCount(t ssa.Type, count int64) int64 { return count & int64(max(t.Bits(), 32)-1) }

// Integer computes an [ssa.IntegerBinary] op. It declines the divisions that trap.
func Integer(op ssa.Op, t ssa.Type, x, y int64) (int64, bool) {
	if op.IsDivision() && (y == 0 || y == -1 && x == MinSigned(t) && (op == ssa.OpSDiv || op == ssa.OpSRem)) {
		return 0, false
	}
	switch op {
	case ssa.OpAdd:
		return x + y, true
	case ssa.OpSub:
		return x - y, true
	case ssa.OpMul:
		return x * y, true
	case ssa.OpAnd:
		return x & y, true
	case ssa.OpOr:
		return x | y, true
	case ssa.OpXor:
		return x ^ y, true
	case ssa.OpShl:
		return x << ShiftCount(t, y), true
	case ssa.OpLShr:
		return int64(t.ZeroExtend(x) >> ShiftCount(t, y)), true
	case ssa.OpAShr:
		return x >> ShiftCount(t, y), true
	case ssa.OpUDiv:
		return int64(t.ZeroExtend(x) / t.ZeroExtend(y)), true
	case ssa.OpSDiv:
		return x / y, true
	case ssa.OpURem:
		return int64(t.ZeroExtend(x) % t.ZeroExtend(y)), true
	case ssa.OpSRem:
		return x % y, true
	}
	return 0, false
}

// MinSigned returns the least value of an integer type.
func MinSigned(t ssa.Type) int64 { return -1 << (t.Bits() - 1) }

// evaluate computes any other instruction on one or two constants of type t.
func evaluate(in *ssa.Inst, t ssa.Type, x, y int64) (int64, bool) {
	unsigned := t.ZeroExtend(x)
	switch in.Op {
	case ssa.OpTrunc, ssa.OpSExt, ssa.OpBitcast, ssa.OpFreeze:
		return x, true
	case ssa.OpPtrToInt, ssa.OpIntToPtr: // Any other constant might be the address of an object that moves.
		return x, x == 0 || t != ssa.Ref && in.Type != ssa.Ref
	case ssa.OpZExt:
		return int64(unsigned), true
	case ssa.OpUMulHigh:
		high, _ := bits.Mul64(uint64(x), uint64(y))
		return int64(high), true
	case ssa.OpSMulHigh:
		high, _ := bits.Mul64(uint64(x), uint64(y))
		return int64(high) - x>>63&y - y>>63&x, true
	case ssa.OpOverflows:
		return Bit(Overflows(ssa.Overflow(in.Sub), t, x, y)), true
	case ssa.OpRotateLeft:
		count := int(ShiftCount(t, y))
		return int64(unsigned<<count | unsigned>>(t.Bits()-count)), true
	case ssa.OpPopCount:
		return int64(bits.OnesCount64(unsigned)), true
	case ssa.OpLeadingZeros:
		return int64(t.Bits() - bits.Len64(unsigned)), true
	case ssa.OpTrailingZeros:
		return int64(min(bits.TrailingZeros64(unsigned), t.Bits())), true
	case ssa.OpByteSwap:
		return int64(bits.ReverseBytes64(unsigned) >> (64 - t.Bits())), true
	case ssa.OpSIToFP:
		if in.Type == ssa.F32 {
			return int64(math.Float32bits(float32(x))), true
		}
		return floatBits(in.Type, float64(x))
	case ssa.OpFNeg:
		return x ^ MinSigned(t), true
	case ssa.OpFAbs:
		return x &^ MinSigned(t), true
	}
	if t.IsFloat() {
		return evaluateFloat(in, FloatValue(t, x), FloatValue(t, y))
	}
	return 0, false
}

// Overflows reports whether an operation on two constants of type t does.
func Overflows(kind ssa.Overflow, t ssa.Type, x, y int64) bool {
	a, b, limit := t.ZeroExtend(x), t.ZeroExtend(y), t.ZeroExtend(-1)
	switch kind {
	case ssa.SignedAdd:
		return t.SignExtend(x+y) < x != (y < 0)
	case ssa.SignedSub:
		return t.SignExtend(x-y) > x != (y < 0)
	case ssa.SignedMul:
		return x != 0 && (t.SignExtend(x*y)/x != y || x == -1 && y == MinSigned(t))
	case ssa.UnsignedAdd:
		return a > limit-b
	case ssa.UnsignedSub:
		return a < b
	}
	return a != 0 && b > limit/a
}

// evaluateFloat works in doubles, which have enough bits for a float's result to round the same.
func evaluateFloat(in *ssa.Inst, x, y float64) (int64, bool) {
	switch in.Op {
	case ssa.OpFAdd:
		return floatBits(in.Type, x+y)
	case ssa.OpFSub:
		return floatBits(in.Type, x-y)
	case ssa.OpFMul:
		return floatBits(in.Type, x*y)
	case ssa.OpFDiv:
		return floatBits(in.Type, x/y)
	case ssa.OpSqrt:
		return floatBits(in.Type, math.Sqrt(x))
	case ssa.OpFPExt, ssa.OpFPTrunc:
		return floatBits(in.Type, x)
	case ssa.OpFPToSI:
		return int64(x), math.Abs(x) < -float64(MinSigned(in.Type))
	case ssa.OpFCmp:
		outcome := ssa.FUNO
		switch {
		case x == y:
			outcome = ssa.FOEQ
		case x > y:
			outcome = ssa.FOGT
		case x < y:
			outcome = ssa.FOLT
		}
		return Bit(ssa.FloatPredicate(in.Sub)&outcome != 0), true
	}
	return 0, false
}

// FloatValue returns the number of type t whose bits are x.
func FloatValue(t ssa.Type, x int64) float64 {
	if t == ssa.F32 {
		return float64(math.Float32frombits(uint32(x)))
	}
	return math.Float64frombits(uint64(x))
}

// floatBits declines a NaN, whose bits are the processor's to choose.
func floatBits(t ssa.Type, x float64) (int64, bool) {
	if t == ssa.F32 {
		return int64(math.Float32bits(float32(x))), !math.IsNaN(x)
	}
	return int64(math.Float64bits(x)), !math.IsNaN(x)
}

// TakenSucc returns the successor that a branch or switch takes, if its first argument is the constant x.
func TakenSucc(f *ssa.Function, terminator ssa.Value, x int64) int {
	if f.Op(terminator) == ssa.OpBranch {
		return int(Bit(x == 0))
	}
	for i, label := range f.Args(terminator)[1:] {
		if f.Inst(label).Aux == x {
			return i + 1
		}
	}
	return 0
}

// FitsInt32 reports whether x can be the offset of an address.
func FitsInt32(x int64) bool { return x >= math.MinInt32 && x <= math.MaxInt32 }

// ExactLog2 returns the logarithm of a power of two.
func ExactLog2(x uint64) (int64, bool) {
	return int64(bits.TrailingZeros64(x)), x != 0 && x&(x-1) == 0
}

// SignedForm returns the predicate that orders signed numbers as p does unsigned ones.
func SignedForm(p ssa.IntPredicate) ssa.IntPredicate {
	if p.IsUnsigned() {
		return p + ssa.SLT - ssa.ULT
	}
	return p
}
