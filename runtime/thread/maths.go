package thread

import (
	"math"

	"github.com/stillpoint/stillpoint/internal/abi"
)

var unaryMaths = [abi.NumRoutines]func(float64) float64{
	abi.Exp: math.Exp, abi.Exp2: math.Exp2, abi.Log: math.Log, abi.Log2: math.Log2, abi.Log10: math.Log10,
	abi.Sin: math.Sin, abi.Cos: math.Cos, abi.Tan: math.Tan, abi.Asin: math.Asin, abi.Acos: math.Acos,
	abi.Atan: math.Atan, abi.Sinh: math.Sinh, abi.Cosh: math.Cosh, abi.Tanh: math.Tanh,
}

// calculate serves one of the maths routines.
func calculate(routine abi.Routine, floats *[16]uint64) {
	x, y := math.Float64frombits(floats[0]), math.Float64frombits(floats[1])
	switch routine {
	case abi.Fmod:
		x = math.Mod(x, y)
	case abi.Pow:
		x = math.Pow(x, y)
	case abi.Atan2:
		x = math.Atan2(x, y)
	case abi.Fma:
		x = math.FMA(x, y, math.Float64frombits(floats[2]))
	default:
		x = unaryMaths[routine](x)
	}
	floats[0] = math.Float64bits(x)
}
