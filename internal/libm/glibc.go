package libm

// glibc 2.36 computes log10, exp10, sinh, cosh and tanh by short formulas on the rounded result of
// another function, and so strays over two ulps from the truth. To stay near both, a routine
// computes the accurate result, and then what the formula gives, and moves the first if it must.
// Where a formula triples one ulp of the inner function, no result suits both its roundings: see mimic.go.

import "github.com/stillpoint/stillpoint/ir"

// The largest errors of glibc's inner functions, in ulps.
const (
	nearlyRounded = 0.54 // exp and log, and expf.
	logfError     = 0.82
	expm1Error    = 0.95
)

// An inner is the function that a formula starts from.
type inner struct {
	value    pair
	likely   expr // What glibc most likely gives for it.
	maxError float64
}

// roundedInner is an inner function that glibc usually rounds correctly.
func (r routine) roundedInner(value pair, maxError float64) inner {
	return inner{value, r.narrowed(value.sum()), maxError}
}

// narrowed rounds a double to the precision of the routine's type.
func (r routine) narrowed(x expr) expr { return x.to(r.result).to(ir.F64) }

// nearGlibc returns the number of the routine's type that is nearest to accurate, among those within an ulp
// of the formula's result however glibc rounds the inner function. If there is none, the likely rounding decides.
func (r routine) nearGlibc(accurate expr, in inner, formula func(expr) expr) expr {
	other, likely := r.glibcResults(in, formula)
	return accurate.to(r.result).within(other, likely)
}

// glibcResults applies a formula to both the numbers that glibc may round the inner function to. They are often the same.
func (r routine) glibcResults(in inner, formula func(expr) expr) (other, likely expr) {
	// The neighbour on the value's other side is possible if it is no further than maxError away.
	// Just then does the error, enlarged so, come to half an ulp.
	enlarged := in.value.hi.sub(in.likely).add(in.value.lo).mul(0.5 / (1 - in.maxError))
	rounded := in.likely.to(r.result)
	return formula(rounded.add(enlarged.to(r.result)).within(rounded)), formula(rounded)
}

// within moves x as little as it takes to be within an ulp of each number in turn. All have one sign.
func (x expr) within(numbers ...expr) expr {
	bits := x.bits()
	for _, y := range numbers {
		centre := y.bits()
		bits = bits.atLeast(centre.sub(1)).atMost(centre.add(1))
	}
	return bits.fromBits()
}
