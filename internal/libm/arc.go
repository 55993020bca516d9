package libm

// Symmetry brings each inverse function down to an arctangent of at most 1, or an arcsine of at most 1/2,
// measured forward or backward from an axis. For those two, a table has the Taylor series at each multiple of 1/64.

const (
	seriesSteps  = 64
	seriesDegree = 9
	// The first two coefficients are pairs.
	seriesColumns = seriesDegree + 3
)

// fromSeries evaluates a table of Taylor series at x, whose high part is a head.
func (r routine) fromSeries(table []float64, x pair) pair {
	steps, index := x.hi.mul(seriesSteps).nearest()
	series := r.row("series", table, seriesColumns, index)
	rest := pair{x.hi.sub(steps.mul(1.0 / seriesSteps)), x.lo}
	value, slope, whole := series.pair(0), series.pair(2), rest.sum()
	var higher []operand
	for column := int64(4); column < seriesColumns; column++ {
		higher = append(higher, series.at(column))
	}
	linear := value.lo.add(slope.lo.mul(whole)).add(slope.hi.mul(rest.lo))
	return value.hi.plus(slope.hi.mul(rest.hi)).addSmall(linear).addSmall(whole.mul(whole).mul(whole.polynomial(higher...)))
}

// fromAxis returns quarters·π/2 + turn, where quarters is 0, 1 or 2.
func fromAxis(quarters expr, turn pair) expr {
	return quarters.mul(halfPi.hi).plus(turn.hi).addSmall(quarters.mul(halfPi.lo)).addSmall(turn.lo).sum()
}

// direction returns the angle, from 0 to π, of the point (side·x, y). Neither x nor y is negative, and side is 1 or -1.
func (r routine) direction(y, x, side expr) expr {
	quarters, sense := r.octant(y, x, side)
	return fromAxis(quarters, r.fromSeries(arctangents[:], y.atMost(x).over(y.atLeast(x))).scale(sense))
}

// octant returns the axis that is nearest to such a point, and 1 or -1 for the way from there.
func (r routine) octant(y, x, side expr) (quarters, sense expr) {
	steep := y.greater(x)
	return steep.pick(r.float(1), r.float(1).sub(side)), steep.pick(side.neg(), side)
}

func (r routine) atan(x expr) expr {
	const vertical = 0x1p100
	size := x.abs()
	r.exitIf(size.less(negligible), x)
	r.when(size.less(1), func() { r.exit(r.fromSeries(arctangents[:], size.split()).sum().withSignOf(x)) })
	r.exitIfNaN(x)
	one := r.float(1)
	return fromAxis(one, r.fromSeries(arctangents[:], one.over(size.atMost(vertical))).scale(-1)).withSignOf(x)
}

func (r routine) atan2(y, x expr) expr {
	const least, most = 0x1p-400, 0x1p400 // Between these, nothing that matters overflows or underflows.
	rise, run := r.let(y.abs()), r.let(x.abs())
	r.rarely(rise.get().add(run.get()).notLess(most).or(rise.get().atMost(run.get()).less(least)), func() {
		r.exitIfNaN(y, x)
		r.moderate(rise, run)
		slope := y.abs().div(x)
		r.exitIf(x.greater(0).and(slope.less(0x1p-60)), slope.withSignOf(y))
	})
	return r.direction(rise.get(), run.get(), x.unit()).withSignOf(y)
}

// moderate replaces a point by one in the same direction, whose larger coordinate is far from overflow and underflow.
func (r routine) moderate(rise, run variable) {
	y, x := rise.get(), run.get()
	larger := y.atLeast(x)
	for _, v := range []variable{rise, run} {
		scaled := v.get().mul(larger.greater(1).pick(r.float(0x1p-600), 0x1p600))
		v.set(larger.equals(r.infinity()).pick(v.get().equals(larger).pick(r.float(1), 0), scaled))
	}
	run.set(larger.equals(0).pick(r.float(1), run.get()))
}

// halfVersine returns (1 - |x|)/2. It leaves the routine if x is the cosine of no angle.
func (r routine) halfVersine(x expr) expr {
	size := x.abs()
	r.rarely(size.notLess(1+0x1p-52), func() {
		r.exitIfNaN(x)
		r.exit(r.nan(1))
	})
	return r.float(1).sub(size).mul(0.5)
}

// halfArccosine returns acos|x|/2 as asin(sqrt((1 - |x|)/2)), for an x of at least 1/2 in size.
func (r routine) halfArccosine(x expr) pair {
	square := r.halfVersine(x)
	root := square.sqrt()
	head := root.head()
	rest := square.sub(head.mul(head)).div(root.add(head).atLeast(0x1p-100)) // The root may be zero.
	return r.fromSeries(arcsines[:], pair{head, rest})
}

func (r routine) asin(x expr) expr {
	size := x.abs()
	r.exitIf(size.less(negligible), x)
	r.when(size.less(0.5), func() { r.exit(r.fromSeries(arcsines[:], size.split()).sum().withSignOf(x)) })
	return fromAxis(r.float(1), r.halfArccosine(x).scale(-2)).withSignOf(x)
}

func (r routine) acos(x expr) expr {
	size, side, one := x.abs(), x.unit(), r.float(1)
	r.when(size.less(0.5), func() { r.exit(fromAxis(one, r.fromSeries(arcsines[:], size.split()).scale(side.neg()))) })
	return fromAxis(one.sub(side), r.halfArccosine(x).scale(side.add(side)))
}
