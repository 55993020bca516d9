package randprog

// An indexForm computes an index, and says how many elements it needs in a trial.
type indexForm func(l *loop) (index value, reach func(*trial) int)

func (l *loop) chooseForms() {
	l.forms = []indexForm{(*loop).plainIndex, (*loop).plainIndex}
	for range pick(l.program, 0, 0, 1, 1, 1, 2, 3) {
		l.forms = append(l.forms, pick[indexForm](l.program, (*loop).nearIndex, (*loop).nearIndex, (*loop).nearIndex, (*loop).movedIndex, (*loop).movedIndex,
			(*loop).movedIndex, (*loop).stridedIndex, (*loop).stridedIndex, (*loop).mirroredIndex, (*loop).fixedIndex, (*loop).foundIndex, (*loop).foldedIndex))
	}
}

func (l *loop) plainIndex() (value, func(*trial) int) {
	return l.i, func(t *trial) int { return l.lastIn(t) + 1 }
}

// sum does arithmetic on indices, which are too small to overflow.
func (l *loop) sum(op string, x, y value) value {
	return l.binary(op+pick(l.program, "", " nsw"), x, y)
}

// back returns how far below the index an access may be. Only a check that can be relied on allows a negative one.
func (l *loop) back() int {
	if l.checked && !l.clobbers && l.oneIn(6) {
		return l.low + 1 + l.below(20)
	}
	return l.low
}

func (l *loop) nearIndex() (value, func(*trial) int) {
	by := max(pick(l.program, 1, 1, -1, -1, l.below(17)-8, 1<<l.below(7), -1<<l.below(6)), -l.back())
	return l.sum("add", l.i, number(l.index, by)), func(t *trial) int { return l.lastIn(t) + by + 1 }
}

func (l *loop) movedIndex() (value, func(*trial) int) {
	back := l.back()
	if l.oneIn(3) {
		by, in := l.setting(l.index, func(t *trial) int { return t.below(back + 1) })
		return l.sum("sub", l.i, by), func(t *trial) int { return l.lastIn(t) - in(t) + 1 }
	}
	if l.row.kind != nil {
		width, in := l.setting(l.index, func(t *trial) int { return pick(t.program, l.highIn(t), t.below(20)) })
		return l.sum("add", l.sum("mul", l.row, width), l.i), func(t *trial) int { return (maxRows-1)*in(t) + l.lastIn(t) + 1 }
	}
	by, in := l.setting(l.index, func(t *trial) int { return max(pick(t.program, t.below(9)-4, t.below(70), t.below(70)-35), -back) })
	return l.sum("add", l.i, by), func(t *trial) int { return l.lastIn(t) + in(t) + 1 }
}

func (l *loop) stridedIndex() (value, func(*trial) int) {
	l.brief = true
	if l.oneIn(6) {
		stride, in := l.setting(l.index, func(t *trial) int { return pick(t.program, 1, 1, 0, 2, 3) })
		return l.sum("mul", l.i, stride), func(t *trial) int { return in(t)*l.lastIn(t) + 1 }
	}
	stride := 2 + l.below(3)
	return l.fieldIndex(stride, l.below(stride))
}

// fieldIndex indexes one field in an array of records.
func (l *loop) fieldIndex(fields, field int) (value, func(*trial) int) {
	return l.plus(l.sum("mul", l.i, number(l.index, fields)), field), func(t *trial) int { return fields*l.lastIn(t) + field + 1 }
}

func (l *loop) mirroredIndex() (value, func(*trial) int) {
	if l.masksStores { // The index may pass the high that the loop started with.
		return l.plainIndex()
	}
	return l.sum("sub", l.plus(l.high, -1), l.i), func(t *trial) int { return l.highIn(t) - l.low }
}

func (l *loop) fixedIndex() (value, func(*trial) int) {
	index, in := l.setting(l.index, func(t *trial) int { return t.below(l.lastIn(t) + 2) })
	return index, func(t *trial) int { return in(t) + 1 }
}

// foundIndex looks up a table by an element of some array.
func (l *loop) foundIndex() (value, func(*trial) int) {
	a, size := pick(l.program, l.arrays...), pick(l.program, 4, 16, 64, 256)
	x := l.as(l.loadAt(a, l.address(a, (*loop).plainIndex)), pick(l.program, i8, l.index))
	if x.kind == i8 {
		x = l.cast("zext", x, l.index)
		if size == 256 {
			return x, func(*trial) int { return size }
		}
	}
	return l.binary("and", x, number(l.index, size-1)), func(*trial) int { return size }
}

// foldedIndex looks as if it rose by one each trip, but does not.
func (l *loop) foldedIndex() (value, func(*trial) int) {
	switch l.below(3) {
	case 0:
		return l.binary("lshr", l.i, number(l.index, 1)), func(t *trial) int { return l.lastIn(t)/2 + 1 }
	case 1:
		return l.binary("and", l.i, number(l.index, 31)), func(*trial) int { return 32 }
	}
	low := l.plus(l.cast("trunc", l.i, i8), pick(l.program, 0, 200, 250))
	return l.cast("zext", low, l.index), func(*trial) int { return 256 }
}

// address returns a pointer to an element, after any check of its index.
func (l *loop) address(a *array, form indexForm) value {
	if cursor, ok := l.cursors[a]; ok && !l.oneIn(8) {
		by, p := pick(l.program, 0, 0, 0, 0, 1, -min(l.low, 1)), l.read(cursor)
		a.reaches = append(a.reaches, func(t *trial) int { return l.lastIn(t) + by + 1 })
		return l.let(p.kind, "getelementptr inbounds %s, %s, i64 %d", a.kind.name, p, by)
	}
	return l.indexed(a, form)
}

func (l *loop) indexed(a *array, form indexForm) value {
	index, reach := form(l)
	a.reaches = append(a.reaches, reach)
	if l.checked {
		l.check(index, l.lengthAsIndex(a))
	}
	if index.kind != i64 && !l.oneIn(6) {
		index = l.cast(pick(l.program, "sext", "sext", "zext", "zext nneg"), index, i64)
	}
	return l.element(a, index)
}

func (l *loop) check(index, length value) {
	zero := number(l.index, 0)
	switch l.below(8) {
	case 0:
		l.leaveUnless(l.spelled("sge", index, zero), l.failed)
		l.leaveUnless(l.spelled("slt", index, length), l.failed)
	case 1:
		l.leaveUnless(l.binary("and", l.spelled("sge", index, zero), l.spelled("slt", index, length)), l.failed)
	default:
		l.leaveUnless(l.spelled("ult", index, length), l.failed)
	}
}

func (l *loop) someAddress(a *array) value { return l.address(a, pick(l.program, l.forms...)) }

// targetAddress is less often odd, since few vectorisers scatter.
func (l *loop) targetAddress(a *array) value {
	return l.address(a, pick(l.program, l.forms[0], pick(l.program, l.forms...)))
}

func (k *kernel) loadAt(a *array, address value) value {
	return k.let(a.kind, "load %s, %s%s", a.kind.name, address, k.access(a))
}

func (l *loop) storeAt(a *array, address, x value) {
	if l.masksStores {
		x = l.binary("and", x, number(x.kind, storedLimit-1))
	}
	l.emit("store %s, %s%s", x, address, l.access(a))
}

// as converts between the kinds of elements. A reference counts as whether it is null, or as its object's stamp.
func (k *kernel) as(x value, to *kind) value {
	switch {
	case x.kind == to:
		return x
	case to == nullable:
		return k.invariant(nullable)
	case x.kind == nullable:
		present := k.compare("ne", x, value{"null", nullable})
		if k.oneIn(2) {
			return k.converted(present, to)
		}
		x = k.guarded(present, func() value { return k.let(i64, "load i64, %s", k.offset(interior, x, RawOffset)) }, number(i64, 0))
	}
	return k.converted(x, to)
}

// leaf returns something that differs from trip to trip.
func (l *loop) leaf(of *kind) value {
	if x, ok := l.reused(of); ok && l.oneIn(4) {
		return x
	}
	switch {
	case of.isNumber() && l.oneIn(12):
		return l.converted(l.i, of)
	case l.branches && l.oneIn(3):
		l.branches = false // Its condition has leaves too.
		defer func() { l.branches = true }()
		return l.guardedLeaf(of)
	}
	a := l.source(of)
	return l.keep(l.as(l.loadAt(a, l.someAddress(a)), of))
}

// guardedLeaf computes a value under a condition, without which most of these would fault.
func (l *loop) guardedLeaf(of *kind) value {
	a, otherwise := l.source(of), l.operand(of, 0)
	switch l.below(5) {
	case 0: // A table that only small numbers index.
		index, size := l.leaf(pick(l.program, i32, i64)), pick(l.program, 4, 100)
		a.reaches = append(a.reaches, func(*trial) int { return size })
		return l.guarded(l.compare("ult", index, number(index.kind, size)), func() value { return l.as(l.loadAt(a, l.element(a, index)), of) }, otherwise)
	case 1: // An array that may be absent.
		if a.home != inFrame && !l.unaliased {
			optional := *a
			optional.start = l.param(a.start.kind, func(t *trial) value { return pick(t.program, t.starts[a], value{"null", a.start.kind}) })
			a.reaches = append(a.reaches, func(t *trial) int { return l.lastIn(t) + 1 })
			present := l.compare("ne", optional.start, value{"null", a.start.kind})
			return l.guarded(present, func() value { return l.as(l.loadAt(a, l.element(&optional, l.i)), of) }, otherwise)
		}
	case 2:
		if of.class == integer {
			divisor := l.leaf(of)
			quotient := func() value { return l.binary(pick(l.program, "udiv", "sdiv", "srem"), otherwise, divisor) }
			return l.guarded(l.compare("sgt", divisor, number(of, 0)), quotient, otherwise)
		}
	case 3: // An array that ends before the loop does.
		end, in := l.setting(l.index, func(t *trial) int { return t.below(l.lastIn(t) + 2) })
		a.reaches = append(a.reaches, in)
		return l.guarded(l.compare("slt", l.i, end), func() value { return l.as(l.loadAt(a, l.element(a, l.i)), of) }, otherwise)
	}
	return l.guarded(l.test(of, 0), func() value { return l.term(of, 1) }, otherwise)
}
