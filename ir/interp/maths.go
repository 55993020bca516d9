package interp

import (
	"math"
	"math/big"

	"github.com/stillpoint/stillpoint/ir"
)

var unaryMaths = map[ir.Intrinsic]func(float64) float64{
	"sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "trunc": math.Trunc, "round": math.Round,
	"rint": math.RoundToEven, "nearbyint": math.RoundToEven, "roundeven": math.RoundToEven,
	"exp": math.Exp, "exp2": math.Exp2, "log": math.Log, "log2": math.Log2, "log10": math.Log10,
	"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
	"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
	"exp10":        func(x float64) float64 { return math.Pow(10, x) },
	"canonicalize": func(x float64) float64 { return x },
}

var binaryMaths = map[ir.Intrinsic]func(x, y float64) float64{
	"pow": math.Pow, "atan2": math.Atan2, "fmod": math.Mod,
	"minimum": minimum, "minnum": skippingNaN(minimum), "minimumnum": skippingNaN(minimum), "fmin": skippingNaN(minimum),
	"maximum": maximum, "maxnum": skippingNaN(maximum), "maximumnum": skippingNaN(maximum), "fmax": skippingNaN(maximum),
}

func minimum(x, y float64) float64 { return min(x, y) }
func maximum(x, y float64) float64 { return max(x, y) }

func skippingNaN(pick func(x, y float64) float64) func(x, y float64) float64 {
	return func(x, y float64) float64 {
		switch {
		case math.IsNaN(x):
			return y
		case math.IsNaN(y):
			return x
		}
		return pick(x, y)
	}
}

// floatIntrinsic evaluates an intrinsic, or a function of C's, whose first argument is a from.
func floatIntrinsic(name ir.Intrinsic, t, from ir.Type, args []value) (value, bool) {
	first, last := args[0], args[len(args)-1]
	x := first.float(from)
	if apply := unaryMaths[name]; apply != nil {
		return floatValue(t, apply(x)), true
	}
	if apply := binaryMaths[name]; apply != nil {
		return floatValue(t, apply(x, last.float(from))), true
	}
	switch name {
	case "fabs":
		return word(first.lo &^ signBit(t)), true
	case "copysign":
		return word(first.lo&^signBit(t) | last.lo&signBit(t)), true
	case "fma":
		return fusedMultiplyAdd(t, x, args[min(1, len(args)-1)].float(t), last.float(t)), true
	case "fmuladd":
		return floating(ir.OpFAdd, t, floating(ir.OpFMul, t, first, args[1]), last), true
	case "powi":
		return floatValue(t, math.Pow(x, float64(int32(last.lo)))), true
	case "ldexp":
		return floatValue(t, math.Ldexp(x, int(int32(last.lo)))), true
	case "fptosi.sat", "fptoui.sat":
		return saturated(t, name == "fptosi.sat", wholePart(x)), true
	case "lround", "llround":
		return convert(&ir.Inst{Op: ir.OpFPToSI, Type: t}, ir.F64, floatValue(ir.F64, math.Round(x))), t.IsInt()
	case "lrint", "llrint":
		return convert(&ir.Inst{Op: ir.OpFPToSI, Type: t}, ir.F64, floatValue(ir.F64, math.RoundToEven(x))), t.IsInt()
	case "is.fpclass":
		return word(last.lo >> floatClass(from, first) & 1), true
	}
	return value{}, false
}

func fusedMultiplyAdd(t ir.Type, x, y, z float64) value {
	const exactBits = 1024 // Enough for any product and sum of floats.
	result := math.FMA(x, y, z)
	if t == ir.F64 || result == 0 || math.IsNaN(result) || math.IsInf(result, 0) {
		return floatValue(t, result)
	}
	return rounded(t, new(big.Float).SetPrec(exactBits).Add(big.NewFloat(x*y), big.NewFloat(z)))
}

// floatClass returns the number of the bit of llvm.is.fpclass's mask that describes v: the two kinds
// of NaN, then from minus infinity up to infinity.
func floatClass(t ir.Type, v value) int {
	x, leastNormal, quietBit := math.Abs(v.float(t)), 0x1p-1022, 51
	if t == ir.F32 {
		leastNormal, quietBit = 0x1p-126, 22
	}
	magnitude := 3
	switch {
	case math.IsNaN(x):
		return int(v.lo >> quietBit & 1)
	case x == 0:
		magnitude = 0
	case x < leastNormal:
		magnitude = 1
	case !math.IsInf(x, 0):
		magnitude = 2
	}
	if v.lo&signBit(t) != 0 {
		return 5 - magnitude
	}
	return 6 + magnitude
}
