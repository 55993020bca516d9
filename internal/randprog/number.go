package randprog

import "fmt"

var (
	intPredicates   = []string{"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}
	floatPredicates = []string{"oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"}
)

func (b *body) binary(op string, x, y value) value { return b.let(x.kind, "%s %s, %s", op, x, y.text) }

func (b *body) cast(op string, x value, to *kind) value {
	return b.let(to, "%s %s to %s", op, x, to.name)
}

func (b *body) selected(condition, x, y value) value {
	return b.let(x.kind, "select %s, %s, %s", condition, x, y)
}

func (b *body) compare(predicate string, x, y value) value {
	op := "icmp"
	if x.kind.class == float {
		op = "fcmp"
	}
	return b.let(x.kind.condition(), "%s %s %s, %s", op, predicate, x, y.text)
}

// comparison compares two values of a numeric kind in some way.
func (b *body) comparison(k *kind) value {
	predicate := pick(b.program, intPredicates...)
	if k.class == float {
		predicate = pick(b.program, floatPredicates...)
	}
	return b.compare(predicate, b.get(k), b.get(k))
}

func (b *body) condition() value {
	switch b.below(9) {
	case 0:
		return b.compare(pick(b.program, "eq", "ne"), b.get(object), b.get(pick(b.program, object, nullable)))
	case 1, 2:
		bit := b.binary("and", b.read(checksum), number(i64, 1<<b.below(40)))
		return b.compare(pick(b.program, "eq", "ne"), bit, number(i64, 0))
	case 3:
		return b.get(i1)
	case 4:
		return b.compare(pick(b.program, intPredicates...), b.keep(b.verdict(b.scalarNumberKind())), number(i32, b.below(3)-1))
	}
	return b.keep(b.comparison(b.scalarNumberKind()))
}

// verdict compares two numbers twice, as a comparator does.
func (b *body) verdict(k *kind) value {
	predicates, x, y := intPredicates, b.get(k), b.get(k)
	if k.class == float {
		predicates = floatPredicates
	}
	first := b.compare(pick(b.program, predicates...), x, y)
	if b.oneIn(2) {
		x, y = y, x
	}
	return b.selected(first, number(i32, -1), b.cast("zext", b.compare(pick(b.program, predicates...), x, y), i32))
}

// computeInteger works on scalars and vectors alike.
func (b *body) computeInteger(k *kind) value {
	return choose(b.program, []choice[func(*body, *kind) value]{
		{8, 0, func(b *body, k *kind) value {
			return b.binary(pick(b.program, "add", "add", "sub", "mul", "and", "or", "xor"), b.get(k), b.get(k))
		}},
		{3, 0, func(b *body, k *kind) value {
			return b.binary(pick(b.program, "shl", "lshr", "ashr"), b.get(k), b.shiftCount(k))
		}},
		{2, 0, (*body).divide},
		{1, 0, (*body).promise},
		{4, 0, (*body).convert},
		{3, 0, (*body).loadRaw},
		{4, intrinsics, (*body).integerIntrinsic},
	})(b, k)
}

// chain applies a run of operations to one integer, with few other operands, as algebraic rewrites look for.
func (b *body) chain() {
	k := b.kindWhere(func(k *kind) bool { return k.class == integer && !k.isVector() })
	x := b.get(k)
	if b.oneIn(2) {
		x = b.converted(b.read(checksum), k)
	}
	operands := []value{x, b.get(k), b.constant(k), b.constant(k), number(k, b.below(5)-1)}
	for range 2 + b.below(4) {
		y := pick(b.program, operands...)
		switch b.below(8) {
		case 0, 1:
			x = b.binary(pick(b.program, "shl", "lshr", "ashr"), x, number(k, pick(b.program, b.below(k.bits), k.bits-1, k.bits/2)))
		case 2:
			x = b.converted(b.converted(x, pick(b.program, i1, i8, i16, i32, i64)), k)
		case 3:
			holds := b.compare(pick(b.program, intPredicates...), x, y)
			x = b.selected(holds, pick(b.program, operands...), pick(b.program, x, y, pick(b.program, operands...)))
		case 4:
			x = b.binary(pick(b.program, "sub", "xor", "and"), y, x)
		default:
			x = b.binary(pick(b.program, "add", "add", "sub", "mul", "and", "and", "or", "xor"), x, y)
		}
		operands = append(operands, x)
	}
	b.keep(x)
	if b.oneIn(2) {
		x = b.keep(b.compare(pick(b.program, intPredicates...), x, pick(b.program, operands...)))
	}
	b.observe(x)
}

func (b *body) shiftCount(k *kind) value {
	switch {
	case b.oneIn(2):
		return number(k, b.below(k.bits))
	case k.bits&(k.bits-1) == 0:
		return b.binary("and", b.get(k), number(k, k.bits-1))
	}
	return b.binary("urem", b.get(k), number(k, k.bits))
}

func (b *body) divide(k *kind) value {
	if k.bits < 3 {
		return b.binary("udiv", b.get(k), number(k, 1))
	}
	// Neither zero nor minus one may divide.
	divisor := pick(b.program, b.get(k), b.constant(k))
	safe := b.compare("ugt", b.binary("add", divisor, number(k, 1)), number(k, 1))
	if divisor.text[0] == '%' || k.isVector() || divisor.text == "0" || divisor.text == "-1" {
		divisor = b.selected(safe, divisor, number(k, 3))
	}
	return b.binary(pick(b.program, "udiv", "sdiv", "urem", "srem"), b.get(k), divisor)
}

// promise writes an operation with a flag, on operands that keep its promise.
func (b *body) promise(k *kind) value {
	if k.bits < 8 {
		return b.let(k, "freeze %s", b.get(k))
	}
	half := func(op string) value { return b.binary(op, b.get(k), number(k, k.bits/2+2)) }
	switch b.below(4) {
	case 0:
		return b.binary(pick(b.program, "add nsw", "sub nsw", "mul nsw"), half("ashr"), half("ashr"))
	case 1:
		return b.binary(pick(b.program, "add nuw", "add nuw nsw", "mul nuw"), half("lshr"), half("lshr"))
	case 2:
		return b.binary("or disjoint", half("shl"), half("lshr"))
	}
	if b.oneIn(2) {
		return b.binary(pick(b.program, "sdiv exact", "udiv exact"), half("shl"), number(k, 1<<b.below(5)))
	}
	return b.binary(pick(b.program, "ashr exact", "lshr exact"), half("shl"), number(k, b.below(5)))
}

func (b *body) integerIntrinsic(k *kind) value {
	at := "." + k.suffix()
	switch b.below(6) {
	case 0:
		return b.intrinsic(k, pick(b.program, "ctlz", "cttz", "abs")+at, b.get(k), number(i1, 0))
	case 1:
		if k.bits%16 == 0 && b.oneIn(2) {
			return b.intrinsic(k, "bswap"+at, b.get(k))
		}
		return b.intrinsic(k, pick(b.program, "ctpop", "ctpop", "bitreverse")+at, b.get(k))
	case 2:
		x := b.get(k)
		return b.intrinsic(k, pick(b.program, "fshl", "fshr")+at, x, pick(b.program, x, b.get(k)), b.get(k))
	case 3:
		name := pick(b.program, "sadd", "uadd", "ssub", "usub", "smul", "umul") + ".with.overflow"
		pair := b.intrinsic(structKind(k, k.condition()), name+at, b.get(k), b.get(k))
		b.observe(b.keep(b.extract(pair, 1)))
		return b.extract(pair, 0)
	}
	name := pick(b.program, "smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat")
	return b.intrinsic(k, name+at, b.get(k), b.get(k))
}

func (b *body) computeFloat(k *kind) value {
	at := "." + k.suffix()
	switch b.below(10) {
	case 0, 1:
		return b.convert(k)
	case 2:
		return pick(b.program, (*body).loadRaw, func(b *body, k *kind) value { return b.let(k, "fneg %s", b.get(k)) })(b, k)
	case 3:
		return b.intrinsic(k, pick(b.program, "sqrt", "fabs", "floor", "ceil", "trunc", "rint", "round", "roundeven")+at, b.get(k))
	case 4:
		if b.has(intrinsics) { // The sign of a NaN, and which zero is the lesser, are not fixed.
			tame := func() value { return b.binary("fadd", b.withoutNaN(b.get(k)), number(k, 0)) }
			return b.intrinsic(k, pick(b.program, "copysign", "minnum", "maxnum", "minimum", "maximum")+at, tame(), tame())
		}
	}
	if b.oneIn(20) {
		return b.binary("frem", b.get(k), b.get(k))
	}
	return b.binary(pick(b.program, "fadd", "fsub", "fmul", "fdiv"), b.get(k), b.get(k))
}

// withoutNaN replaces a NaN, whose bits are not fixed, before anything can see them.
func (b *body) withoutNaN(x value) value {
	if x.kind.class != float {
		return x
	}
	return b.selected(b.compare("uno", x, x), number(x.kind, 7), x)
}

// convert makes a number from one of another kind.
func (b *body) convert(to *kind) value {
	if to.isVector() {
		return b.convertVector(to)
	}
	from := b.kindWhere(func(k *kind) bool { return k.isNumber() })
	x := b.get(from)
	switch {
	case from.isVector() && from.class == integer && b.has(intrinsics):
		name := pick(b.program, "add", "mul", "and", "or", "xor", "smax", "umin")
		x = b.intrinsic(from.members[0], "vector.reduce."+name+"."+from.suffix(), x)
	case from.isVector():
		x = b.let(from.members[0], "extractelement %s, %s", x, b.laneNumber(from))
	case b.oneIn(5):
		x = b.keep(b.comparison(from))
	}
	return b.converted(x, to)
}

func (b *body) converted(x value, to *kind) value {
	from := x.kind
	switch {
	case from.class == to.class && from.bits == to.bits:
		return value{x.text, to}
	case from.bits == to.bits && b.oneIn(3):
		return b.cast("bitcast", b.withoutNaN(x), to)
	case from.class == float && to.class == float:
		return b.cast(map[bool]string{true: "fpext", false: "fptrunc"}[to.bits > from.bits], x, to)
	case to.class == float:
		return b.cast(pick(b.program, "sitofp", "uitofp"), x, to)
	case from.class == integer && from.bits > to.bits:
		return b.cast("trunc", x, to)
	case from.class == integer:
		return b.cast(pick(b.program, "zext", "sext"), x, to)
	case b.has(intrinsics) && b.oneIn(2):
		return b.intrinsic(to, fmt.Sprintf("%s.sat.%s.%s", pick(b.program, "fptosi", "fptoui"), to.suffix(), from.suffix()), x)
	}
	op, limit := "fptosi", float64(1)
	size := b.intrinsic(from, "fabs."+from.suffix(), x)
	if b.oneIn(2) {
		op, limit, x = "fptoui", 2, size
	}
	for range min(to.bits-1, 126) {
		limit *= 2
	}
	inRange := b.compare("olt", size, perLane(from, func() string { return floatText(from, limit) }))
	return b.cast(op, b.selected(inRange, x, number(from, 0)), to)
}
