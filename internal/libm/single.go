package libm

// A float's result needs only some 30 good bits before it is rounded. Plain doubles have those to spare,
// so these forms use the tables of the others with no pairs and with fewer terms.

import "math"

// roughPowerOfTwo returns 2^z, having left the routine with zero or infinity, times sign, if z is far beyond a float's range.
func (r routine) roughPowerOfTwo(z, sign expr) expr {
	const limit, step = 200, math.Ln2 / expSteps
	r.rarely(z.abs().notLess(limit), func() {
		r.exitIfNaN(z)
		r.exit(z.greater(0).pick(r.infinity(), 0).mul(sign))
	})
	k, steps := z.mul(expSteps).nearest()
	tabulated := r.row("powers", powersOfTwo[:], 2, steps.and(expSteps-1)).at(0)
	scale := tabulated.bits().add(steps.sar(expStepBits).shl(fractionBits)).fromBits().mul(sign)
	return z.mul(expSteps).sub(k).polynomial(1, step, step*step/2, step*step*step/6).mul(scale)
}

// roughLogarithm takes the bits of a positive float, as a double. Each term of the series gives 8 bits.
func (r routine) roughLogarithm(bits expr, terms int) expr {
	k, point, m := r.logPoint(bits)
	rest := m.fromBits().mul(point.at(0)).sub(1)
	series := rest.polynomial([]operand{1, -1.0 / 2, 1.0 / 3, -1.0 / 4, 1.0 / 5}[:terms]...)
	return k.mul(math.Ln2).add(point.pair(1).sum()).add(rest.mul(series))
}

func (r routine) exp10f(x expr) expr { return r.roughPowerOfTwo(x.mul(math.Ln10/math.Ln2), r.float(1)) }
func (r routine) logf(x expr) expr   { return r.roughLogarithm(r.logArgument(x, -1), 4) }
func (r routine) log2f(x expr) expr  { return r.logf(x).mul(math.Log2E) }

// powf takes one more term, since a large y magnifies the logarithm's error.
func (r routine) powf(x, y expr) expr {
	bits, sign := r.baseOfPow(x, y)
	return r.roughPowerOfTwo(r.roughLogarithm(bits, 5).mul(y.mul(math.Log2E)), sign)
}

// roughSine returns the sine of x and so many quarter turns. It takes away half turns, which leaves at most a quarter.
// A large x goes the way of doubles.
func (r routine) roughSine(x expr, quarters float64, precise func(expr) expr) expr {
	const large = 1 << 20 // Below it, the products with the head of π are exact.
	r.rarely(x.abs().notLess(large), func() { r.exit(precise(x)) })
	k, halves := x.mul(1 / math.Pi).add(quarters / 2).nearest()
	k = k.sub(quarters / 2)
	rest := x.sub(k.mul(2 * halfPiHead.hi)).sub(k.mul(2 * halfPiHead.lo))
	series := rest.mul(rest).polynomial(1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800, -1.0/1307674368000)
	return rest.bits().xor(halves.shl(63)).fromBits().mul(series)
}

func (r routine) sinf(x expr) expr {
	r.exitIf(x.abs().less(negligible), x)
	return r.roughSine(x, 0, r.sin)
}

func (r routine) cosf(x expr) expr { return r.roughSine(x, 1, r.cos) }

// roughSeries is fromSeries up to the fourth power.
func (r routine) roughSeries(table []float64, x expr) expr {
	steps, index := x.mul(seriesSteps).nearest()
	series := r.row("series", table, seriesColumns, index)
	rest := x.sub(steps.mul(1.0 / seriesSteps))
	return series.at(0).add(rest.mul(rest.polynomial(series.pair(2).sum(), series.at(4), series.at(5), series.at(6))))
}

func (r routine) atanf(x expr) expr {
	size := x.abs()
	r.when(size.less(1), func() { r.exit(r.roughSeries(arctangents[:], size).withSignOf(x)) })
	r.exitIfNaN(x)
	return r.float(math.Pi / 2).sub(r.roughSeries(arctangents[:], r.float(1).div(size))).withSignOf(x)
}

func (r routine) atan2f(y, x expr) expr {
	rise, run := y.abs(), x.abs()
	r.rarely(rise.add(run).isNotPositiveNormal(), func() { r.exit(r.atan2(y, x)) })
	quarters, sense := r.octant(rise, run, x.unit())
	turn := r.roughSeries(arctangents[:], rise.atMost(run).div(rise.atLeast(run)))
	return quarters.mul(math.Pi / 2).add(turn.mul(sense)).withSignOf(y)
}

func (r routine) roughHalfArccosine(x expr) expr {
	return r.roughSeries(arcsines[:], r.halfVersine(x).sqrt())
}

func (r routine) asinf(x expr) expr {
	size := x.abs()
	r.when(size.less(0.5), func() { r.exit(r.roughSeries(arcsines[:], size).withSignOf(x)) })
	return r.roughHalfArccosine(x).mul(-2).add(math.Pi / 2).withSignOf(x)
}

func (r routine) acosf(x expr) expr {
	size, side := x.abs(), x.unit()
	r.when(size.less(0.5), func() { r.exit(r.float(math.Pi / 2).sub(r.roughSeries(arcsines[:], size).mul(side))) })
	return r.float(1).sub(side).mul(math.Pi / 2).add(r.roughHalfArccosine(x).mul(side.add(side)))
}
