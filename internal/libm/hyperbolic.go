package libm

import (
	"math"

	"github.com/stillpoint/stillpoint/ir"
)

const (
	// Below negligible, x³ is lost beside x, and an odd function that starts with x is x.
	negligible = 0x1p-28
	// From lopsided on, e^-x is lost beside e^x.
	lopsided = 22
)

// expMinusOne returns e^x - 1 as 2^k·(1 + rest + rest²/2 + ...) - 1, for an x of less than 50 in size. It has no
// table, and adds from the smallest term up, so that its partial sums round as glibc's almost always do.
func (r routine) expMinusOne(x expr) inner {
	plus := func(larger, smaller expr) pair {
		sum := r.narrowed(larger.add(smaller))
		return pair{sum, larger.sub(sum).add(smaller)}
	}
	k, power := x.mul(1 / math.Ln2).nearest()
	reduced := plus(x.sub(k.mul(ln2.hi)), k.mul(-ln2.lo))
	rest, square := reduced.hi, reduced.hi.mul(reduced.hi)
	last := 14
	if r.result == ir.F32 {
		last = 9
	}
	series := rest.polynomial(inverseFactorials(4, last)...)
	cubic := square.mul(rest).mul(series.mul(rest).add(1.0 / 6)).add(reduced.lo.add(reduced.lo.mul(rest)))
	curve := plus(r.narrowed(square.mul(0.5)), cubic)
	growth, scale := plus(rest, curve.hi).addSmall(curve.lo), power.powerOfTwo()
	value := scale.sub(1).plus(growth.hi.mul(scale)).addSmall(growth.lo.mul(scale))
	// For a k below -1, glibc rounds 1 + growth too.
	likely := k.less(-1).pick(r.narrowed(growth.hi.add(1)).mul(scale).sub(1), value.hi)
	return inner{value, r.narrowed(likely), expm1Error}
}

// sinh is (t + t/(t+1))/2, where t is e^|x| - 1.
func (r routine) sinh(x expr) expr {
	size := x.abs()
	r.exitIf(size.less(negligible), x)
	r.rarely(size.notLess(lopsided), func() { r.exit(r.halfExp(x).withSignOf(x)) })
	in := r.expMinusOne(size)
	t := in.value
	var accurate expr
	if r.result == ir.F32 {
		accurate = t.sum().add(t.sum().div(t.sum().add(1)))
	} else {
		ratio := t.over(t.add(r.float(1)))
		accurate = t.hi.plus(ratio.hi).addSmall(t.lo.add(ratio.lo)).sum()
	}
	nearGlibc := func(formula func(t expr) expr) expr {
		return r.nearGlibc(accurate, in, formula).mul(x.unit().mul(0.5).to(r.result))
	}
	r.when(size.less(1), func() {
		r.exit(nearGlibc(func(t expr) expr { return t.add(t).sub(t.mul(t).div(t.add(1))) }))
	})
	return nearGlibc(func(t expr) expr { return t.add(t.div(t.add(1))) })
}

func (r routine) cosh(x expr) expr {
	size := x.abs()
	r.rarely(size.notLess(lopsided), func() { r.exit(r.halfExp(x)) })
	e := exponentOf(size)
	rising, falling := r.exponential(e).inRange(), r.exponential(e.negated()).inRange()
	return rising.hi.plus(falling.hi).addSmall(rising.lo.add(falling.lo)).sum().mul(0.5)
}

// halfExp returns e^|x|/2 for a large x, or a NaN. Where e^|x| overflows, glibc squares its root.
func (r routine) halfExp(x expr) expr {
	const surelyInfinite = 711
	expOverflows := 709.78
	if r.result == ir.F32 {
		expOverflows = 88.72
	}
	r.exitIfNaN(x)
	size := x.abs().atMost(surelyInfinite)
	s := r.exponential(exponentOf(size))
	accurate := scaled{s.fraction, s.power.sub(3)}.rounded().mul(4) // In two steps, since the power may be too large.
	return r.unless(size.greater(expOverflows), func() expr { return accurate }, func() expr {
		root := r.glibcExp(size.mul(0.5))
		return accurate.to(r.result).within(root.mul(0.5).mul(root)).to(ir.F64)
	})
}

// tanh is t/(t+2), where t is e^2x - 1. It is odd, so x may take either sign: below 1, the one that glibc gives it.
func (r routine) tanh(x expr) expr {
	size := x.abs()
	r.exitIf(size.less(negligible), x)
	r.rarely(size.notLess(lopsided), func() {
		r.exitIfNaN(x)
		r.exit(x.unit())
	})
	in := r.expMinusOne(size.mul(size.less(1).pick(r.float(-2), 2)))
	var accurate expr
	if r.result == ir.F32 {
		accurate = in.value.sum().div(in.value.sum().add(2))
	} else {
		accurate = in.value.over(in.value.add(r.float(2))).sum()
	}
	r.when(size.notLess(1), func() { r.exit(accurate.withSignOf(x)) })
	formula, sign := func(t expr) expr { return t.div(t.add(2)) }, x.unit().neg().to(r.result)
	other, likely := r.glibcResults(in, formula)
	r.rarely(other.bits().sub(likely.bits()).outside(-2, 3), func() { // Nothing is within an ulp of both.
		r.exit(accurate.to(r.result).within(formula(r.glibcExpMinusOne(size.mul(-2)))).mul(sign))
	})
	return accurate.to(r.result).within(other, likely).mul(sign)
}
