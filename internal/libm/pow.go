package libm

import "github.com/stillpoint/stillpoint/ir"

// pow is e^(y·log(x)). The product may be near 2^10, so the logarithm needs that many bits more than the result.
func (r routine) pow(x, y expr) expr {
	bits, sign := r.baseOfPow(x, y)
	logarithm, factor := r.preciseLogarithm(bits).split(), y.split()
	hi, lo := factor.hi.mul(logarithm.hi), factor.lo.mul(logarithm.hi).add(y.mul(logarithm.lo))
	e := exponentOf(hi)
	e.rest = e.rest.addSmall(lo)
	return r.raised(r.exponential(e), hi, 1).mul(sign)
}

// baseOfPow returns the normalised bits of |x| and the result's sign, having left the routine in the special cases.
func (r routine) baseOfPow(x, y expr) (expr, expr) {
	bits, sign := r.let(x.bits()), r.let(r.float(1))
	r.rarely(y.abs().notLess(r.infinity()), func() { r.exit(r.powOfNotFinite(x, y)) })
	r.rarely(x.isNotPositiveNormal(), func() {
		sign.set(r.signOfPow(x, y))
		bits.set(normalised(x.abs()))
	})
	return bits.get(), sign.get()
}

// powOfNotFinite is pow for a y that is infinite or a NaN.
func (r routine) powOfNotFinite(x, y expr) expr {
	r.exitIf(x.equals(1), x)
	r.exitIfNaN(x, y)
	r.exitIf(x.equals(-1), r.float(1))
	return r.extremePow(x, y)
}

// extremePow returns the size of a power that can only be zero or infinite.
func (r routine) extremePow(x, y expr) expr {
	return x.abs().less(1).equals(y.less(0)).pick(r.infinity(), 0)
}

// signOfPow returns 1 or -1 for a finite y. It leaves the routine unless the result is that times pow(|x|, y), with x finite and not zero.
func (r routine) signOfPow(x, y expr) expr {
	r.exitIf(y.equals(0), r.float(1))
	r.exitIfNaN(x)
	count := y.abs().atMost(0x1p53) // From here on every double is even.
	whole := count.to(ir.I64)
	isWhole := whole.to(ir.F64).equals(count)
	sign := isWhole.and(whole.to(ir.I1)).pick(x.unit(), 1)
	r.rarely(x.add(x).equals(x), func() { r.exit(r.extremePow(x, y).mul(sign)) })
	r.exitIf(x.less(0).and(isWhole.xor(1)), r.nan(-1))
	return sign
}
