package libm

// A positive x is 2^k·m, with m from 1 to 2. The table gives, for the nearest of 257 points, an
// inverse of nine bits and its logarithm. Then m·inverse is 1 + rest, with rest exact and below 2^-8, and
//
//	log(x) = k·ln(2) - log(inverse) + log(1 + rest).
//
// The high parts of the first two terms are multiples of 2^-35, so their sum is exact. The first inverse is 1
// and the last 1/2, so on both sides of x = 1 those terms vanish, and small results lose nothing.

import (
	"math"

	"github.com/stillpoint/stillpoint/ir"
)

const logStepBits = 8

// roundedTo returns the bits of a double down to so many after the point, rounded.
func roundedTo(bits expr, kept int) expr {
	return bits.add(leastNormalBits >> (kept + 1)).shr(fractionBits - kept)
}

// logPoint returns k, the table's row and the bits of m, given x's normalised bits.
func (r routine) logPoint(bits expr) (k expr, point row, m expr) {
	k, fraction := bits.sar(fractionBits).sub(exponentBias).to(ir.F64), bits.and(fractionMask)
	return k, r.row("logarithms", logarithms[:], 3, roundedTo(fraction, logStepBits)), fraction.or(exponentBias * leastNormalBits)
}

// logParts returns log(x) as tabulated + log(1 + rest), given x's normalised bits. rest.hi is short enough to square exactly.
func (r routine) logParts(bits expr) (tabulated, rest pair) {
	const shortBits = 21
	k, point, m := r.logPoint(bits)
	inverse, logarithm := point.at(0), point.pair(1)
	short := roundedTo(m, shortBits).shl(fractionBits - shortBits).fromBits()
	return pair{k.mul(ln2.hi).add(logarithm.hi), k.mul(ln2.lo).add(logarithm.lo)},
		pair{short.mul(inverse).sub(1), m.fromBits().sub(short).mul(inverse)}
}

// logarithm is good to about 2^-60.
func (r routine) logarithm(bits expr) pair {
	tabulated, parts := r.logParts(bits)
	rest := parts.sum()
	curve := rest.mul(rest).mul(rest.polynomial(-1.0/2, 1.0/3, -1.0/4, 1.0/5, -1.0/6, 1.0/7))
	return tabulated.hi.plus(rest).addSmall(tabulated.lo).addSmall(curve)
}

// preciseLogarithm is good to about 2^-68, since it squares rest exactly.
func (r routine) preciseLogarithm(bits expr) pair {
	tabulated, parts := r.logParts(bits)
	rest := parts.sum()
	linear := tabulated.hi.plus(rest)
	square := parts.hi.mul(-0.5).mul(parts.hi)
	squareRest := parts.lo.mul(-0.5).mul(parts.hi.add(rest))
	curve := rest.mul(rest).mul(rest).mul(rest.polynomial(1.0/3, -1.0/4, 1.0/5, -1.0/6, 1.0/7, -1.0/8))
	return linear.hi.plus(square).addSmall(tabulated.lo.add(squareRest).add(linear.lo)).addSmall(curve)
}

// normalised returns the bits of a positive double. A subnormal gets an exponent field below 1, and an implicit bit.
func normalised(x expr) expr {
	return x.less(0x1p-1022).pick(x.mul(0x1p52).bits().sub(fractionBits*leastNormalBits), x.bits())
}

func (x expr) isNotPositiveNormal() expr { return x.bits().outside(leastNormalBits, infinityBits) }

// logArgument returns the normalised bits of x, having left the routine unless x is positive and finite.
func (r routine) logArgument(x expr, signOfNaN float64) expr {
	bits := r.let(x.bits())
	r.rarely(x.isNotPositiveNormal(), func() {
		r.exitIfNaN(x)
		r.exitIf(x.equals(0), r.float(math.Inf(-1)))
		r.exitIf(x.less(0), r.nan(signOfNaN))
		r.exitIf(x.equals(r.infinity()), x)
		bits.set(normalised(x))
	})
	return bits.get()
}

func (r routine) log(x expr) expr { return r.logarithm(r.logArgument(x, -1)).sum() }

func (r routine) log2(x expr) expr { return r.logarithm(r.logArgument(x, -1)).times(log2OfE).sum() }

func (r routine) log10(x expr) expr {
	var natural pair
	var accurate expr
	maxError, bits := nearlyRounded, r.logArgument(x, 1)
	if r.result == ir.F32 {
		natural, maxError = pair{r.roughLogarithm(bits, 4), r.float(0)}, logfError
		accurate = natural.hi.mul(math.Log10E)
	} else {
		natural = r.logarithm(bits)
		accurate = natural.times(log10OfE).sum()
	}
	// Further from 1, glibc adds a multiple of log10(2), which hides the error of its product.
	r.when(x.bits().outside((exponentBias-1)*leastNormalBits, (exponentBias+1)*leastNormalBits), func() { r.exit(accurate) })
	return r.nearGlibc(accurate, r.roundedInner(natural, maxError), func(natural expr) expr { return natural.mul(math.Log10E) })
}
