package arith

// This file expands the floating-point intrinsics.

import (
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// callMaths calls a routine on doubles, and rounds its result to the type of the first argument.
// A routine that has a form on floats is called in that form instead, unless an argument is a double.
func callMaths(e *split.Emitter, routine abi.Routine, args ...split.Value) split.Value {
	t := ssa.F64
	if single, exists := routine.OnFloats(); exists && !slices.ContainsFunc(args, func(arg split.Value) bool { return arg.Type == ssa.F64 }) {
		routine, t = single, ssa.F32
	}
	operands := make([]ssa.Value, 0, 3)
	for _, arg := range args {
		if arg.Parts != nil {
			operands = append(operands, e.Cast(ssa.OpFPExt, arg.Only(), t))
		}
	}
	return e.Whole(e.Cast(ssa.OpFPTrunc, e.CallRoutine(routine, t, operands...), args[0].Type))
}

func bitsOf(e *split.Emitter, x ssa.Value) ssa.Value {
	return e.Cast(ssa.OpBitcast, x, ssa.Int(e.F.Type(x).Bits()))
}

func magnitude(e *split.Emitter, x ssa.Value) ssa.Value { return e.Emit(ssa.OpFAbs, e.F.Type(x), x) }

func copySign(e *split.Emitter, x, sign ssa.Value) ssa.Value {
	t := e.F.Type(x)
	bit := int64(1) << (t.Bits() - 1)
	return e.Cast(ssa.OpBitcast, e.Op(ssa.OpOr, e.OpConst(ssa.OpAnd, bitsOf(e, x), ^bit), e.OpConst(ssa.OpAnd, bitsOf(e, sign), bit)), t)
}

func fractionBitsOf(t ssa.Type) int {
	if t == ssa.F32 {
		return 23
	}
	return fractionBits
}

func round(e *split.Emitter, direction ssa.Rounding, x ssa.Value) ssa.Value {
	t := e.F.Type(x)
	if e.Features&abi.SSE41 != 0 {
		return e.Add(ssa.Inst{Op: ssa.OpRound, Sub: uint8(direction), Type: t}, x)
	}
	// From this size on every number is whole, so adding it rounds a smaller one to the nearest.
	large, one, size := e.FloatLike(x, math.Ldexp(1, fractionBitsOf(t))), e.FloatLike(x, 1), magnitude(e, x)
	whole := e.Op(ssa.OpFSub, e.Op(ssa.OpFAdd, size, large), large)
	switch direction {
	case ssa.TowardZero:
		whole = e.Pick(e.FCmp(ssa.FOGT, whole, size), e.Op(ssa.OpFSub, whole, one), whole)
	case ssa.Down:
		whole = copySign(e, whole, x)
		whole = e.Pick(e.FCmp(ssa.FOGT, whole, x), e.Op(ssa.OpFSub, whole, one), whole)
	case ssa.Up:
		whole = copySign(e, whole, x)
		whole = e.Pick(e.FCmp(ssa.FOLT, whole, x), e.Op(ssa.OpFAdd, whole, one), whole)
	}
	return e.Pick(e.FCmp(ssa.FOLT, size, large), copySign(e, whole, x), x)
}

// roundHalfAway adds just under a half, since exactly a half would carry the number below 0.5 up.
func roundHalfAway(e *split.Emitter, x ssa.Value) ssa.Value {
	almostHalf := e.FloatLike(x, 0.5-math.Ldexp(1, -fractionBitsOf(e.F.Type(x))-2))
	return round(e, ssa.TowardZero, e.Op(ssa.OpFAdd, x, copySign(e, almostHalf, x)))
}

// floatExtreme is a minimum for FOLT and a maximum for FOGT, in which -0 is less than +0.
// Given one NaN it returns that if keepNaN, and otherwise the other argument.
func floatExtreme(e *split.Emitter, p ssa.FloatPredicate, keepNaN bool, x, y ssa.Value) ssa.Value {
	mergeSigns := ssa.OpOr
	if p == ssa.FOGT {
		mergeSigns = ssa.OpAnd
	}
	tie := e.Cast(ssa.OpBitcast, e.Op(mergeSigns, bitsOf(e, x), bitsOf(e, y)), e.F.Type(x))
	result := e.Pick(e.FCmp(ssa.FOEQ, x, y), tie, e.Pick(e.FCmp(p, x, y), x, y))
	if keepNaN {
		return e.Pick(e.FCmp(ssa.FUNO, x, x), x, result)
	}
	return e.Pick(e.FCmp(ssa.FUNO, y, y), x, result)
}

func fusedMultiplyAdd(e *split.Emitter, x, y, z split.Value) split.Value {
	if e.Features&abi.FMA != 0 {
		return e.Whole(e.Emit(ssa.OpFMA, x.Type, x.Only(), y.Only(), z.Only()))
	}
	if x.Type == ssa.F64 {
		return callMaths(e, abi.Fma, x, y, z)
	}
	// The product of floats is exact as a double. Rounding an inexact sum to odd makes rounding it again harmless.
	widen := func(x split.Value) ssa.Value { return e.Cast(ssa.OpFPExt, x.Only(), ssa.F64) }
	product, addend := e.Op(ssa.OpFMul, widen(x), widen(y)), widen(z)
	sum := e.Op(ssa.OpFAdd, product, addend)
	added := e.Op(ssa.OpFSub, sum, product)
	lost := e.Op(ssa.OpFAdd, e.Op(ssa.OpFSub, product, e.Op(ssa.OpFSub, sum, added)), e.Op(ssa.OpFSub, addend, added))
	overshot := e.OpConst(ssa.OpLShr, e.Op(ssa.OpXor, bitsOf(e, sum), bitsOf(e, lost)), 63)
	odd := e.Cast(ssa.OpBitcast, e.OpConst(ssa.OpOr, e.Op(ssa.OpSub, bitsOf(e, sum), overshot), 1), ssa.F64)
	return e.Whole(e.Cast(ssa.OpFPTrunc, e.Pick(e.FCmp(ssa.FONE, lost, e.FloatLike(lost, 0)), odd, sum), ssa.F32))
}

// decompose returns x as a double whose size is from a half up to one, and the i64 power of two that
// scales it back. Zeros, infinities and NaNs come back unchanged, with a power of zero.
func decompose(e *split.Emitter, x ssa.Value) (fraction, power ssa.Value) {
	const lift = 64 // Makes a subnormal number normal.
	x = e.Cast(ssa.OpFPExt, x, ssa.F64)
	tiny := e.FCmp(ssa.FOLT, magnitude(e, x), e.FloatLike(x, 1))
	raw := bitsOf(e, e.Pick(tiny, e.Op(ssa.OpFMul, x, e.FloatLike(x, 1<<lift)), x))
	power = e.Op(ssa.OpSub, biasedExponent(e, raw), e.Pick(tiny, e.Word(exponentBias-1+lift), e.Word(exponentBias-1)))
	raw = e.OpConst(ssa.OpOr, e.OpConst(ssa.OpAnd, raw, ^(exponentMask<<fractionBits)), (exponentBias-1)<<fractionBits)
	ordinary := e.FCmp(ssa.FONE, e.Op(ssa.OpFAdd, x, x), x)
	return e.Pick(ordinary, e.Cast(ssa.OpBitcast, raw, ssa.F64), x), e.Pick(ordinary, power, e.Word(0))
}

func frexp(e *split.Emitter, t ssa.Type, x split.Value) split.Value {
	exponentType, _ := e.Types.Member(t, 1)
	fraction, power := decompose(e, x.Only())
	return e.Pair(t, e.Whole(e.Cast(ssa.OpFPTrunc, fraction, x.Type)), Resize(e, e.Whole(power), exponentType, ssa.OpSExt))
}

// ldexp scales x's fraction in two steps, of which only the second can round.
func ldexp(e *split.Emitter, x, n split.Value) split.Value {
	clamp := func(x split.Value, limit int64) split.Value {
		return extreme(e, ssa.SLT, extreme(e, ssa.SGT, x, Number(e, x.Type, -limit)), Number(e, x.Type, limit))
	}
	fraction, power := decompose(e, x.Only())
	n = clamp(Resize(e, n, ssa.I64, ssa.OpSExt), math.MaxInt32)
	total := clamp(binary(e, ssa.OpAdd, e.Whole(power), n), 2000).Only()
	half := e.OpConst(ssa.OpAShr, total, 1)
	scaled := e.Op(ssa.OpFMul, e.Op(ssa.OpFMul, fraction, powerOfTwo(e, half)), powerOfTwo(e, e.Op(ssa.OpSub, total, half)))
	return e.Whole(e.Cast(ssa.OpFPTrunc, scaled, x.Type))
}

func modf(e *split.Emitter, t ssa.Type, x ssa.Value) split.Value {
	whole := round(e, ssa.TowardZero, x)
	rest := e.Pick(e.FCmp(ssa.FOEQ, x, whole), e.FloatLike(x, 0), e.Op(ssa.OpFSub, x, whole))
	return e.Of(t, copySign(e, rest, x), whole)
}

// isClass tests x against llvm.is.fpclass's mask. Each class is a range of x's bits.
func isClass(e *split.Emitter, x ssa.Value, mask int64) ssa.Value {
	t := e.F.Type(x)
	sign, normal := int64(1)<<(t.Bits()-1), int64(1)<<fractionBitsOf(t)
	infinity := sign - normal
	quiet := infinity + normal/2
	raw, result := bitsOf(e, x), e.F.Const(ssa.I1, 0)
	include := func(bit int, v ssa.Value, first, end int64) {
		if mask>>bit&1 != 0 {
			result = e.Op(ssa.OpOr, result, e.ICmpConst(ssa.ULT, e.OpConst(ssa.OpSub, v, first), end-first))
		}
	}
	size := e.OpConst(ssa.OpAnd, raw, sign-1)
	include(0, size, infinity+1, quiet)
	include(1, size, quiet, sign)
	starts := [...]int64{0, 1, normal, infinity, infinity + 1} // Zero, subnormal, normal, infinite.
	for class := range len(starts) - 1 {
		include(5-class, raw, sign+starts[class], sign+starts[class+1])
		include(6+class, raw, starts[class], starts[class+1])
	}
	return result
}
