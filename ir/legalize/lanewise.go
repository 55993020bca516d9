package legalize

// This file is the table of intrinsics that apply to each lane of a vector alone.
// It is written as switches, which cost nothing at start-up.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// A scalarFunc computes a scalar of type t from up to three others.
type scalarFunc func(l *Legalizer, t ir.Type, x, y, z split) split

// lanewiseIntrinsic returns an intrinsic's shape, as fits describes them, and its expansion; or nil.
func lanewiseIntrinsic(name ir.Intrinsic) (string, scalarFunc) {
	switch name {
	case ir.PtrMask:
		return "r=i", func(l *Legalizer, t ir.Type, x, mask, _ split) split {
			return l.splitOf(t, l.emit(ir.OpPtrMask, l.dst.Type(x.only()), x.only(), l.resize(mask, ir.I64, ir.OpSExt).only()))
		}
	case ir.GCPointerBase:
		return "r=", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.baseOf(x) }
	case ir.GCOffset:
		return "ir", func(l *Legalizer, t ir.Type, x, _, _ split) split { return l.offsetFromBase(t, x) }
	case ir.GCRelocate, ir.GCResult:
		return "", nil
	}
	if shape, scalar := integerIntrinsic(name); scalar != nil {
		return shape, scalar
	}
	if shape, scalar := floatIntrinsic(name); scalar != nil {
		return shape, scalar
	}
	for routine := abi.Pow; routine < abi.Fma; routine++ {
		if string(name) == routine.String() {
			shape := "f="
			if routine == abi.Pow || routine == abi.Atan2 {
				shape = "f=="
			}
			return shape, func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.callMaths(routine, x, y) }
		}
	}
	return "", nil
}

func integerIntrinsic(name ir.Intrinsic) (string, scalarFunc) {
	switch name {
	case "smin":
		return "i==", extremeBy(ir.SLT)
	case "smax":
		return "i==", extremeBy(ir.SGT)
	case "umin":
		return "i==", extremeBy(ir.ULT)
	case "umax":
		return "i==", extremeBy(ir.UGT)
	case "abs":
		return "i=c", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.negateIf(l.isNegative(x), x) }
	case "scmp":
		return "iii", threeWayBy(ir.SLT)
	case "ucmp":
		return "iii", threeWayBy(ir.ULT)
	case "ctpop":
		return "i=", counting(ir.OpPopCount)
	case "ctlz":
		return "i=c", counting(ir.OpLeadingZeros)
	case "cttz":
		return "i=c", counting(ir.OpTrailingZeros)
	case "bswap":
		return "i=", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.reverse(x, false) }
	case "bitreverse":
		return "i=", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.reverse(x, true) }
	case "fshl":
		return "i===", func(l *Legalizer, _ ir.Type, x, y, z split) split { return l.funnelShift(ir.OpShl, x, y, z) }
	case "fshr":
		return "i===", func(l *Legalizer, _ ir.Type, x, y, z split) split { return l.funnelShift(ir.OpLShr, x, y, z) }
	case "sadd.sat":
		return "i==", saturating(ir.SignedAdd)
	case "uadd.sat":
		return "i==", saturating(ir.UnsignedAdd)
	case "ssub.sat":
		return "i==", saturating(ir.SignedSub)
	case "usub.sat":
		return "i==", saturating(ir.UnsignedSub)
	case "sshl.sat":
		return "i==", func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.saturatingShift(ir.OpAShr, x, y) }
	case "ushl.sat":
		return "i==", func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.saturatingShift(ir.OpLShr, x, y) }
	}
	return "", nil
}

func extremeBy(p ir.IntPredicate) scalarFunc {
	return func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.extreme(p, x, y) }
}

func threeWayBy(less ir.IntPredicate) scalarFunc {
	return func(l *Legalizer, t ir.Type, x, y, _ split) split {
		return l.threeWay(less, t, x, l.resize(y, x.t, ir.OpZExt))
	}
}

func counting(op ir.Op) scalarFunc {
	return func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.countBits(op, x) }
}

func saturating(kind ir.Overflow) scalarFunc {
	return func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.saturate(kind, x, y) }
}

func floatIntrinsic(name ir.Intrinsic) (string, scalarFunc) {
	switch name {
	case "sqrt":
		return "f=", func(l *Legalizer, t ir.Type, x, _, _ split) split { return l.whole(l.emit(ir.OpSqrt, t, x.only())) }
	case "fabs":
		return "f=", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.whole(l.magnitude(x.only())) }
	case "canonicalize":
		return "f=", func(l *Legalizer, t ir.Type, x, _, _ split) split {
			return l.whole(l.op(ir.OpFMul, x.only(), l.dst.Float(t, 1)))
		}
	case "copysign":
		return "f==", func(l *Legalizer, _ ir.Type, x, y, _ split) split { return l.whole(l.copySign(x.only(), y.only())) }
	case "fma":
		return "f===", func(l *Legalizer, _ ir.Type, x, y, z split) split { return l.fusedMultiplyAdd(x, y, z) }
	case "fmuladd": // Never fused, so that results do not depend on the processor.
		return "f===", func(l *Legalizer, _ ir.Type, x, y, z split) split {
			return l.whole(l.op(ir.OpFAdd, l.op(ir.OpFMul, x.only(), y.only()), z.only()))
		}
	case "minnum", "minimumnum":
		return "f==", floatExtremeBy(ir.FOLT, false)
	case "maxnum", "maximumnum":
		return "f==", floatExtremeBy(ir.FOGT, false)
	case "minimum":
		return "f==", floatExtremeBy(ir.FOLT, true)
	case "maximum":
		return "f==", floatExtremeBy(ir.FOGT, true)
	case "floor":
		return "f=", rounding(ir.Down)
	case "ceil":
		return "f=", rounding(ir.Up)
	case "trunc":
		return "f=", rounding(ir.TowardZero)
	case "rint", "nearbyint", "roundeven":
		return "f=", rounding(ir.ToNearestEven)
	case "round":
		return "f=", func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.whole(l.roundHalfAway(x.only())) }
	case "lrint", "llrint":
		return "if", func(l *Legalizer, t ir.Type, x, _, _ split) split {
			return l.floatToInt(l.round(ir.ToNearestEven, x.only()), t, true)
		}
	case "lround", "llround":
		return "if", func(l *Legalizer, t ir.Type, x, _, _ split) split {
			return l.floatToInt(l.roundHalfAway(x.only()), t, true)
		}
	case "fptosi.sat":
		return "if", func(l *Legalizer, t ir.Type, x, _, _ split) split { return l.saturatingFloatToInt(x.only(), t, true) }
	case "fptoui.sat":
		return "if", func(l *Legalizer, t ir.Type, x, _, _ split) split { return l.saturatingFloatToInt(x.only(), t, false) }
	case "is.fpclass":
		return "Bfc", func(l *Legalizer, _ ir.Type, x, mask, _ split) split {
			return l.whole(l.isClass(x.only(), l.dst.Inst(mask.only()).Aux))
		}
	case "ldexp":
		return "f=i", func(l *Legalizer, _ ir.Type, x, n, _ split) split { return l.ldexp(x, n) }
	case "powi":
		return "f=n", func(l *Legalizer, _ ir.Type, x, n, _ split) split {
			return l.callMaths(abi.Pow, x, l.whole(l.signedToFloat(n, ir.F64)))
		}
	case "exp10":
		return "f=", func(l *Legalizer, t ir.Type, x, _, _ split) split {
			return l.callMaths(abi.Pow, l.whole(l.dst.Float(t, 10)), x)
		}
	}
	return "", nil
}

func floatExtremeBy(p ir.FloatPredicate, keepNaN bool) scalarFunc {
	return func(l *Legalizer, _ ir.Type, x, y, _ split) split {
		return l.whole(l.floatExtreme(p, keepNaN, x.only(), y.only()))
	}
}

func rounding(direction ir.Rounding) scalarFunc {
	return func(l *Legalizer, _ ir.Type, x, _, _ split) split { return l.whole(l.round(direction, x.only())) }
}
