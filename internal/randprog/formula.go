package randprog

import (
	"math/rand/v2"
	"slices"
)

// A formula writes expressions that mean the same on scalars and on each lane of a vector.
//
// It keeps to a few operators, since one that a vectoriser cannot take would hide all the others.
type formula struct {
	*body
	lanes     []*kind       // The scalar kinds that it compares, and converts from.
	operators [2][]operator // By class.
	// varying and invariant give the leaves: those that differ between trips or lanes, and those that do not.
	varying, invariant func(*kind) value
	// apart draws the constants that differ between lanes, so that a group can replay all other draws for each lane.
	apart *program
}

// An operator makes a value from terms of at most some depth.
type operator func(f *formula, k *kind, depth int) value

var (
	integerKinds = []*kind{i8, i16, i32, i64}
	laneKinds    = []*kind{i8, i16, i32, i32, i64, f32, f64}
)

func (b *body) newFormula() *formula {
	f := &formula{body: b, apart: &program{random: rand.New(rand.NewPCG(b.random.Uint64(), 0))}}
	f.operators[integer] = some[operator](b.program, (*formula).arithmetic, (*formula).arithmetic, (*formula).shift, (*formula).quotient,
		(*formula).extreme, (*formula).absolute, (*formula).saturated, (*formula).widened, (*formula).bitwise,
		(*formula).chosen, (*formula).truth, (*formula).conversion, (*formula).scaled)
	f.operators[float] = some[operator](b.program, (*formula).arithmetic, (*formula).arithmetic, (*formula).extreme, (*formula).absolute,
		(*formula).rounded, (*formula).fused, (*formula).chosen, (*formula).conversion)
	return f
}

// some returns the first choice, and up to three more.
func some[T any](p *program, choices ...T) []T {
	chosen := []T{choices[0]}
	for range p.below(4) {
		chosen = append(chosen, pick(p, choices...))
	}
	return chosen
}

// lane returns the kind of a vector's lanes, or a scalar kind itself.
func (k *kind) lane() *kind {
	if k.isVector() {
		return k.members[0]
	}
	return k
}

// of returns the kind that has as many lanes as k, of another kind.
func (k *kind) of(lane *kind) *kind {
	if k.isVector() {
		return vectorKind(len(k.members), lane)
	}
	return lane
}

func (f *formula) term(k *kind, depth int) value {
	switch {
	case depth <= 0 || f.oneIn(6):
		return f.varying(k)
	case !k.isNumber():
		return f.chosen(k, depth-1)
	}
	return pick(f.program, f.operators[k.class]...)(f, k, depth-1)
}

// operand returns a term, a constant or an invariant.
func (f *formula) operand(k *kind, depth int) value {
	switch f.below(5) {
	case 0:
		return f.literal(k)
	case 1:
		return f.invariant(k)
	}
	return f.term(k, depth)
}

// drawn returns a constant whose lanes are all alike, or each drawn anew.
func (f *formula) drawn(k *kind, draw func(p *program) value) value {
	if f.oneIn(3) {
		return perLane(k, func() string { return draw(f.apart).text })
	}
	text := draw(f.program).text
	return perLane(k, func() string { return text })
}

func (f *formula) literal(k *kind) value {
	if !k.isNumber() {
		return value{"zeroinitializer", k}
	}
	return f.drawn(k, func(p *program) value { return p.constant(k.lane()) })
}

// test returns a condition with as many lanes as k.
func (f *formula) test(k *kind, depth int) value {
	if depth > 0 && f.oneIn(5) {
		x, y := f.test(k, depth-1), f.test(k, depth-1)
		switch f.below(4) {
		case 0:
			return f.selected(x, y, number(y.kind, 0))
		case 1:
			return f.binary("and", x, f.binary("xor", y, number(y.kind, 1)))
		}
		return f.binary(pick(f.program, "and", "or", "xor"), x, y)
	}
	if !k.isNumber() || k.bits == 1 || f.oneIn(3) {
		k = k.of(pick(f.program, f.lanes...))
	}
	x := f.term(k, depth)
	switch {
	case k.class == float:
		return f.compare(pick(f.program, floatPredicates...), x, f.operand(k, depth))
	case f.oneIn(5):
		return f.compare(pick(f.program, "eq", "ne"), f.binary("and", x, number(k, pick(f.program, 1, 2, 3, 64))), number(k, 0))
	}
	return f.compare(pick(f.program, intPredicates...), x, f.operand(k, depth))
}

func (f *formula) arithmetic(k *kind, depth int) value {
	x, y := f.term(k, depth), f.operand(k, depth)
	if f.oneIn(4) {
		x, y = y, x
	}
	if k.class == float {
		return f.binary(pick(f.program, "fadd", "fadd", "fsub", "fmul", "fmul", "fdiv"), x, y)
	}
	return f.binary(pick(f.program, "add", "add", "sub", "mul", "and", "or", "xor"), x, y)
}

func (f *formula) shiftAmount(k *kind, depth int) value {
	switch f.below(4) {
	case 0:
		return f.binary("and", f.invariant(k), number(k, k.bits-1))
	case 1:
		return f.binary("and", f.term(k, depth), number(k, k.bits-1))
	}
	return f.drawn(k, func(p *program) value {
		return number(k.lane(), pick(p, p.below(k.bits), p.below(k.bits), 1, k.bits-1))
	})
}

func (f *formula) shift(k *kind, depth int) value {
	return f.binary(pick(f.program, "shl", "lshr", "ashr"), f.term(k, depth), f.shiftAmount(k, depth))
}

func (f *formula) quotient(k *kind, depth int) value {
	x := f.term(k, depth)
	divisor := f.drawn(k, func(p *program) value {
		return number(k.lane(), pick(p, 1, 2, 3, 4, 5, 7, 9, 10, 16, 100, 127, -2, -3, -8, -7, 1<<(k.bits-2), 1<<(k.bits-2)+1, 2+p.below(250)))
	})
	if f.oneIn(5) { // Positive, so neither zero nor minus one.
		divisor = f.binary("or", f.binary("lshr", f.operand(k, depth), number(k, k.bits/2)), number(k, 1))
	}
	return f.binary(pick(f.program, "udiv", "sdiv", "urem", "srem"), x, divisor)
}

func (f *formula) extreme(k *kind, depth int) value {
	return f.extremeOf(f.term(k, depth), f.operand(k, depth))
}

// extremeOf returns the lesser or the greater of two values.
func (f *formula) extremeOf(x, y value) value {
	k := x.kind
	if f.oneIn(2) {
		x, y = y, x
	}
	switch {
	case f.oneIn(2) && k.class == float:
		return f.selected(f.compare(pick(f.program, "olt", "ogt", "olt", "ogt", "ole", "oge", "ult", "ugt", "ule", "uge"), x, y), x, y)
	case k.class == float:
		return f.intrinsic(k, pick(f.program, "minnum.", "maxnum.", "minimum.", "maximum.")+k.suffix(), f.tame(x), f.tame(y))
	case f.oneIn(2):
		return f.selected(f.compare(pick(f.program, intPredicates[2:]...), x, y), x, y)
	}
	return f.intrinsic(k, pick(f.program, "smin.", "smax.", "umin.", "umax.")+k.suffix(), x, y)
}

// tame returns a float that is neither minus zero nor a signalling NaN, of which a minimum is not fixed.
func (f *formula) tame(x value) value { return f.binary("fadd", f.withoutNaN(x), number(x.kind, 0)) }

func (f *formula) absolute(k *kind, depth int) value {
	x, zero := f.term(k, depth), number(k, 0)
	if k.class == float {
		switch f.below(4) {
		case 0:
			return f.let(k, "fneg %s", x)
		case 1:
			return f.selected(f.compare("olt", x, zero), f.let(k, "fneg %s", x), x)
		case 2:
			return f.intrinsic(k, "copysign."+k.suffix(), x, f.withoutNaN(f.operand(k, depth)))
		}
		return f.intrinsic(k, "fabs."+k.suffix(), x)
	}
	switch f.below(4) {
	case 0:
		return f.selected(f.compare(pick(f.program, "slt", "slt", "sle", "sgt"), x, zero), f.binary("sub", zero, x), x)
	case 1:
		y := f.operand(k, depth)
		return f.selected(f.compare(pick(f.program, "ugt", "sgt"), x, y), f.binary("sub", x, y), f.binary("sub", y, x))
	}
	return f.intrinsic(k, "abs."+k.suffix(), x, number(i1, 0))
}

func (f *formula) saturated(k *kind, depth int) value {
	x, y := f.term(k, depth), f.operand(k, depth)
	switch f.below(5) {
	case 0:
		return f.selected(f.compare(pick(f.program, "ugt", "uge", "sgt"), x, y), f.binary("sub", x, y), number(k, 0))
	case 1:
		sum := f.binary("add", x, y)
		return f.selected(f.compare(pick(f.program, "ult", "ult", "ule"), sum, x), number(k, -1), sum)
	}
	return f.intrinsic(k, pick(f.program, "sadd", "uadd", "ssub", "usub")+".sat."+k.suffix(), x, y)
}

// widened computes in more bits than its operands have, as C does, and as processors have single instructions for.
func (f *formula) widened(k *kind, depth int) value {
	narrow, wide := k, k
	at := slices.Index(integerKinds, k.lane())
	if k.bits == 64 || k.bits > 8 && f.oneIn(2) {
		narrow = k.of(pick(f.program, integerKinds[:at]...))
	} else {
		wide = k.of(pick(f.program, integerKinds[at+1:max(at+2, 3)]...))
	}
	extend := pick(f.program, "zext", "sext")
	x := f.cast(extend, f.term(narrow, depth), wide)
	y := f.cast(pick(f.program, extend, extend, extend, extend, "zext", "sext"), f.operand(narrow, depth), wide)
	var result value
	switch f.below(5) {
	case 0: // An average.
		sum := f.binary("add nsw", f.binary("add nsw", x, y), number(wide, pick(f.program, 1, 1, 0)))
		result = f.binary(pick(f.program, "lshr", "ashr"), sum, number(wide, 1))
	case 1: // The high half of a product.
		result = f.binary(pick(f.program, "lshr", "ashr"), f.binary("mul", x, y), number(wide, narrow.bits-pick(f.program, 0, 0, 1)))
	case 2:
		result = f.intrinsic(wide, "abs."+wide.suffix(), f.binary("sub nsw", x, y), number(i1, f.below(2)))
	case 3:
		result = f.clamped(f.binary(pick(f.program, "add nsw", "sub nsw", "mul"), x, y), narrow.bits)
	default:
		result = f.binary(pick(f.program, "add nsw", "sub nsw", "mul", "mul"), x, y)
	}
	return f.converted(result, k)
}

// clamped limits x to the signed or unsigned range of fewer bits, or to nearly that.
func (f *formula) clamped(x value, bits int) value {
	k, least := x.kind, pick(f.program, 0, -1<<(bits-1))
	low, high := number(k, least), number(k, least+1<<bits-pick(f.program, 1, 1, 1, 1, 0, 2))
	if f.oneIn(2) {
		return f.intrinsic(k, "smin."+k.suffix(), f.intrinsic(k, "smax."+k.suffix(), x, low), high)
	}
	return f.selected(f.compare("slt", x, low), low, f.selected(f.compare("sgt", x, high), high, x))
}

func (f *formula) bitwise(k *kind, depth int) value {
	x, at := f.term(k, depth), "."+k.suffix()
	switch f.below(6) {
	case 0:
		return f.intrinsic(k, pick(f.program, "ctlz", "cttz")+at, x, number(i1, 0))
	case 1:
		if k.bits > 8 {
			return f.intrinsic(k, "bswap"+at, x)
		}
	case 2:
		return f.intrinsic(k, pick(f.program, "ctpop", "ctpop", "bitreverse")+at, x)
	case 3:
		return f.intrinsic(k, pick(f.program, "fshl", "fshr")+at, x, pick(f.program, x, x, f.operand(k, depth)), f.shiftAmount(k, depth))
	case 4:
		by := 1 + f.below(k.bits-1)
		return f.binary(pick(f.program, "or", "or disjoint"), f.binary("shl", x, number(k, by)), f.binary("lshr", x, number(k, k.bits-by)))
	}
	return f.binary("and", f.binary("xor", x, number(k, -1)), f.operand(k, depth))
}

func (f *formula) chosen(k *kind, depth int) value {
	return f.selected(f.test(k, depth), f.operand(k, depth), f.operand(k, depth))
}

func (f *formula) truth(k *kind, depth int) value { return f.converted(f.test(k, depth), k) }

func (f *formula) conversion(k *kind, depth int) value {
	from := pick(f.program, pick(f.program, f.lanes...), pick(f.program, laneKinds...))
	return f.converted(f.term(k.of(from), depth), k)
}

// scaled goes through a float that is known to fit, so its conversion needs no guard.
func (f *formula) scaled(k *kind, depth int) value {
	through, signed := k.of(pick(f.program, f32, f64)), f.below(2)
	x := f.cast([...]string{"uitofp", "sitofp"}[signed], f.term(k, depth), through)
	x = f.binary("fmul", x, perLane(through, func() string { return floatText(through, 0.7) }))
	return f.cast([...]string{"fptoui", "fptosi"}[signed], x, k)
}

func (f *formula) rounded(k *kind, depth int) value {
	name := pick(f.program, "sqrt", "sqrt", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven")
	return f.intrinsic(k, name+"."+k.suffix(), f.term(k, depth))
}

func (f *formula) fused(k *kind, depth int) value {
	return f.intrinsic(k, pick(f.program, "fmuladd.", "fmuladd.", "fma.")+k.suffix(), f.term(k, depth), f.operand(k, depth), f.operand(k, depth))
}
