package libm

// These give the very bits of two functions of glibc 2.36, for the few arguments that need them.
// So they take its approximations and coefficients, and round wherever it does. On doubles
// it has a second form for processors with FMA, which differs by an ulp at times. That is the one to follow.

import (
	"math"

	"github.com/stillpoint/stillpoint/ir"
)

// glibcExpMinusOne is given a double from -2 to 0, and works in the routine's type.
//
// With x = k·ln(2) + r and s = r²/2, a polynomial q(s) stands for the even function 6/r·(coth(r/2) - 2/r).
// Then e^r - 1 is r + s - r·s·(q - u)/(6 - r·u), where u is 3 - q·r/2.
func (r routine) glibcExpMinusOne(argument expr) expr {
	q := [...]float64{-3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05, 4.00821782732936239552e-06, -2.01099218183624371326e-07}
	step, firstStep, secondStep := constant{6.93147180369123816490e-01, 1.90821492927058770002e-10}, 0x1.62e43p-2, 0x1.0a2b2p0
	if r.result == ir.F32 {
		step, firstStep, secondStep = constant{6.9313812256e-01, 9.0580006145e-06}, 0x1.62e432p-2, 0x1.0a2b24p0
	}
	x := argument.to(r.result)
	k := x.mul(1 / math.Ln2).sub(0.5).to(ir.I64).to(r.result)
	k = x.greater(-firstStep).pick(x.like(0), x.greater(-secondStep).pick(x.like(-1), k))
	reduced := x.sub(k.mul(step.hi)).plus(k.mul(-step.lo))
	rest, half := reduced.hi, reduced.hi.mul(0.5)
	s := rest.mul(half)

	var series expr
	mulAdd := expr.fused
	if square := s.mul(s); r.result == ir.F32 {
		mulAdd = func(x expr, y, z operand) expr { return x.mul(y).add(z) }
		series = s.mul(q[4]).add(q[3]).mul(s).add(q[2]).mul(s).add(q[1]).mul(s).add(q[0]).mul(s).add(1)
	} else {
		series = square.mul(square).fused(s.fused(q[4], q[3]), square.fused(s.fused(q[2], q[1]), s.fused(q[0], 1)))
	}
	u := mulAdd(series, half.neg(), 3)
	ratio := s.mul(series.sub(u).div(mulAdd(u, rest.neg(), 6)))
	excess := k.equals(0).pick(mulAdd(rest, ratio, s.neg()), mulAdd(rest, ratio.sub(reduced.lo), reduced.lo.neg()).sub(s))
	growth := rest.sub(excess)
	far := growth.add(1).mul(k.to(ir.I64).powerOfTwo().to(r.result)).sub(1)
	return k.equals(0).pick(growth, k.equals(-1).pick(growth.mul(0.5).sub(0.5), far))
}

// glibcExp is given a double whose result is far from overflow, and returns the routine's type.
func (r routine) glibcExp(x expr) expr {
	if r.result == ir.F32 {
		const steps = 32
		scaled := x.mul(steps / math.Ln2)
		k, whole := scaled.nearest()
		power := r.row("powers", powersOfTwo[:], 2, whole.and(steps-1).mul(expSteps/steps)).at(0).mul(whole.sar(5).powerOfTwo())
		return scaled.sub(k).mul(1.0/steps).polynomial(1, 0x1.62e42ff0c52d6p-1, 0x1.ebfce50fac4f3p-3, 0x1.c6af84b912394p-5).mul(power).to(ir.F32)
	}
	k, whole := x.mul(expSteps / math.Ln2).nearest()
	rest := k.fused(-0x1.cf79abc9e3b39p-47, x.sub(k.mul(0x1.62e42fefap-8)))
	tabulated, square := r.row("powers", powersOfTwo[:], 2, whole.and(expSteps-1)).pair(0), rest.mul(rest)
	growth := square.fused(rest.fused(0x1.555555555543cp-3, 0x1.ffffffffffdbdp-2), tabulated.lo.div(tabulated.hi).add(rest))
	growth = square.mul(square).fused(rest.fused(0x1.1111167a4d017p-7, 0x1.55555cf172b91p-5), growth)
	return tabulated.hi.fused(growth, tabulated.hi).mul(whole.sar(expStepBits).powerOfTwo())
}

// fused returns x·y + z with one rounding, and an error before it that is 2^-78 of the product.
func (x expr) fused(y, z operand) expr {
	a, b := x.split(), x.like(y).split()
	small := a.hi.mul(b.lo).add(a.lo.mul(b.hi)).add(a.lo.mul(b.lo))
	return x.like(z).plusAny(a.hi.mul(b.hi)).addSmall(small).sum()
}
