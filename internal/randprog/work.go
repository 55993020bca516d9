package randprog

import "slices"

// A task adds its variables before a loop, and returns what writes its part of a trip.
type task func(l *loop) (work func())

// plan chooses what a trip does.
func (l *loop) plan() func() {
	if l.oneIn(10) {
		return pick[task](l.program, (*loop).copies, (*loop).fills)(l)
	}
	work := make([]func(), pick(l.program, 1, 1, 1, 1, 2, 2, 3))
	for i := range work {
		work[i] = l.someTask()
	}
	if l.oneIn(16) { // It must run in every trip.
		work = slices.Insert(work, l.below(len(work)), l.stopsEarly())
	}
	return func() {
		for _, part := range work {
			part()
		}
	}
}

func (l *loop) someTask() func() {
	return choose(l.program, []choice[task]{
		{20, 0, (*loop).stores},
		{6, 0, (*loop).updates},
		{1, 0, (*loop).copies},
		{1, 0, (*loop).fills},
		{1, 0, (*loop).swaps},
		{7, 0, (*loop).branchesOff},
		{7, 0, (*loop).accumulates},
		{2, 0, (*loop).counts},
		{3, 0, (*loop).findsExtreme},
		{2, 0, (*loop).sumsInOrder},
		{3, 0, (*loop).sumsExactly},
		{2, 0, (*loop).keepsLast},
		{3, 0, (*loop).carries},
		{2, 0, (*loop).induces},
		{3, 0, (*loop).searches},
		{1, 0, (*loop).recurs},
		{1, 0, (*loop).compacts},
		{1, 0, (*loop).interrupts},
	})(l)
}

func (l *loop) store(a *array, x value) { l.storeAt(a, l.targetAddress(a), l.as(x, a.kind)) }

func (l *loop) stores() func() {
	return func() {
		a := l.target()
		l.store(a, l.keep(l.term(a.kind, max(l.depth, 1))))
	}
}

func (l *loop) updates() func() {
	return func() {
		a := l.target()
		address := l.someAddress(a)
		l.storeAt(a, address, l.combined(l.loadAt(a, address), l.operand(a.kind, l.depth)))
	}
}

func (f *formula) combined(x, y value) value {
	switch x.kind.class {
	case integer:
		return f.binary(pick(f.program, "add", "add", "sub", "xor", "mul", "or"), x, y)
	case float:
		return f.binary(pick(f.program, "fadd", "fsub", "fmul"), x, y)
	}
	return f.selected(f.compare("eq", x, f.literal(x.kind)), y, x)
}

func (l *loop) copies() func() {
	return func() {
		to := l.target()
		from := l.source(to.kind)
		l.store(to, l.loadAt(from, l.someAddress(from)))
	}
}

func (l *loop) fills() func() {
	return func() {
		a := l.target()
		x := pick(l.program, l.literal, l.invariant)(a.kind)
		if a.kind.isNumber() && l.oneIn(3) {
			x = number(a.kind, pick(l.program, 0, 0, -1))
		}
		l.store(a, x)
	}
}

func (l *loop) swaps() func() {
	return func() {
		a := l.target()
		here, there := l.targetAddress(a), l.address(a, pick(l.program, (*loop).mirroredIndex, (*loop).nearIndex))
		x, y := l.loadAt(a, here), l.loadAt(a, there)
		l.storeAt(a, here, y)
		l.storeAt(a, there, x)
	}
}

func (l *loop) laneKind() *kind { return pick(l.program, l.lanes...) }

// integerKind is most often at least as wide as some array's elements.
func (l *loop) integerKind() *kind {
	if of := l.laneKind(); of.class == integer && !l.oneIn(3) {
		return of
	}
	return pick(l.program, i8, i16, i32, i32, i32, i64, i64)
}

// condition depends on the elements, on the index, or on neither, so that the loop could be unswitched.
func (l *loop) condition() value {
	switch l.below(8) {
	case 0:
		flag, _ := l.setting(i32, func(t *trial) int { return t.below(2) })
		return l.compare("ne", flag, number(i32, 0))
	case 1:
		index, _ := l.fixedIndex()
		return l.compare(pick(l.program, intPredicates...), l.i, index)
	}
	return l.test(l.laneKind(), min(l.depth, 1))
}

func (l *loop) branchesOff() func() {
	then, otherwise := l.someTask(), func() {}
	if l.oneIn(2) {
		otherwise = l.someTask()
	}
	return func() { l.either(l.condition(), then, otherwise) }
}

// state adds a variable that starts as a constant or an argument.
func (l *loop) state(of *kind) int { return l.addVariable(pick(l.program, l.literal, l.invariant)(of)) }

func (l *loop) accumulates() func() {
	of, op := l.integerKind(), pick(l.program, "add", "add", "add", "add", "sub", "mul", "and", "or", "xor")
	total := l.state(of)
	return func() {
		for range pick(l.program, 1, 1, 1, 2) {
			x := l.term(of, l.depth)
			if op == "mul" { // Else the product soon stays zero.
				x = l.binary("or", x, number(of, 1))
			}
			old := l.read(total)
			updated := l.binary(pick(l.program, op, op, op, op, op, op, op, op, op, "xor"), old, x)
			if l.oneIn(6) {
				updated = l.selected(l.condition(), updated, old)
			} else if l.oneIn(6) {
				updated = l.binary(op, x, old)
			}
			l.write(total, updated)
		}
	}
}

func (l *loop) counts() func() {
	of := pick(l.program, i1, i8, i32, i32, i64)
	count := l.addVariable(number(of, l.below(2)))
	return func() {
		holds, old := l.condition(), l.read(count)
		switch {
		case of == i1:
			l.write(count, l.binary(pick(l.program, "or", "and", "xor"), old, holds))
		case l.oneIn(3):
			l.write(count, l.selected(holds, l.plus(old, 1), old))
		case l.oneIn(2):
			l.either(holds, func() { l.write(count, l.plus(old, 1)) }, nil)
		default:
			l.write(count, l.binary("add", old, l.converted(holds, of)))
		}
	}
}

// findsExtreme keeps the least or greatest value, and at times where it was.
func (l *loop) findsExtreme() func() {
	of := l.laneKind()
	best := l.state(of)
	if !l.oneIn(3) {
		return func() { l.write(best, l.extremeOf(l.read(best), l.term(of, l.depth))) }
	}
	where := l.addVariable(number(l.index, -1))
	return func() {
		x, predicates := l.term(of, l.depth), [...][]string{intPredicates[2:], {"olt", "ogt", "ole", "uge"}}[of.class]
		l.either(l.compare(pick(l.program, predicates...), x, l.read(best)), func() {
			l.write(best, x)
			l.write(where, l.i)
		}, nil)
	}
}

// sumsInOrder rounds at each step, so any other order shows.
func (l *loop) sumsInOrder() func() {
	of := pick(l.program, f32, f64)
	sum := l.addVariable(number(of, l.below(3)))
	return func() {
		l.write(sum, l.binary(pick(l.program, "fadd", "fadd", "fadd", "fsub", "fmul", "fadd nsz"), l.read(sum), l.term(of, l.depth)))
	}
}

// sumsExactly may be reordered, and adds small whole numbers so that every order gives the same sum.
// It starts at a half, so that it never ends at a zero, whose sign the flags would leave open.
func (l *loop) sumsExactly() func() {
	of, flags := pick(l.program, f32, f64), pick(l.program, " reassoc", " reassoc nsz", " fast")
	small := func() value { return l.cast("sitofp", l.binary("ashr", l.term(i8, l.depth), number(i8, 1)), of) }
	if !l.clobbers && !l.packed && l.oneIn(2) {
		a := l.addArray(of, pick(l.program, inHeap, passedIn))
		a.whole = true
		small = func() value { return l.loadAt(a, l.someAddress(a)) }
	}
	sum := l.addVariable(value{floatText(of, 0.5), of})
	l.brief = true
	return func() {
		x := small()
		if l.oneIn(2) {
			x = l.binary("fmul"+flags, x, small())
		}
		l.write(sum, l.binary(pick(l.program, "fadd", "fadd", "fsub")+flags, l.read(sum), x))
	}
}

func (l *loop) keepsLast() func() {
	of := pick(l.program, l.arrays...).kind
	last := l.state(of)
	return func() { l.write(last, l.term(of, l.depth)) }
}

// carries uses values of the last trip, or of the last few.
func (l *loop) carries() func() {
	of := pick(l.program, l.arrays...).kind
	delays := make([]int, pick(l.program, 1, 1, 1, 2, 3))
	for i := range delays {
		delays[i] = l.state(of)
	}
	return func() {
		x := l.term(of, l.depth)
		result := x
		for _, delay := range delays {
			old := l.read(delay)
			l.write(delay, x)
			x, result = old, l.combined(result, old)
		}
		l.store(l.target(), result)
	}
}

// induces steps a second variable, which may wrap, or round if it is a float.
func (l *loop) induces() func() {
	of := l.laneKind()
	variable, step := l.state(of), pick(l.program, l.literal, l.invariant)(of)
	return func() {
		x := l.keep(l.read(variable))
		l.write(variable, l.binary([...]string{"add", "fadd"}[of.class], x, step))
		l.store(l.target(), l.combined(x, l.term(of, l.depth)))
	}
}

// searches leaves the loop at some trip, or at none.
func (l *loop) searches() func() {
	return func() {
		var goesOn value
		if of := l.laneKind(); l.oneIn(4) {
			index, _ := l.fixedIndex()
			goesOn = l.compare("ne", l.i, index)
		} else if of.class == float {
			goesOn = l.compare(pick(l.program, "une", "one", "ord"), l.term(of, l.depth), number(of, l.below(2)))
		} else {
			x := l.binary("and", l.term(of, l.depth), number(of, pick(l.program, 31, 127, -1)))
			goesOn = l.compare("ne", x, number(of, l.below(8)))
		}
		l.leaveUnless(goesOn, pick(l.program, l.done, l.done, l.failed))
	}
}

// recurs looks like a reduction, but each trip needs the last one's result.
func (l *loop) recurs() func() {
	of := l.laneKind()
	variable := l.state(of)
	return func() {
		x := l.combined(l.read(variable), l.term(of, l.depth))
		if l.oneIn(2) {
			l.store(l.target(), x)
		} else {
			x = l.combined(x, l.operand(of, 0))
		}
		l.write(variable, x)
	}
}

// compacts stores some elements end to end.
func (l *loop) compacts() func() {
	count := l.addVariable(number(i64, 0))
	l.brief = true
	return func() {
		a := l.target()
		a.reaches = append(a.reaches, func(t *trial) int { return maxRows * (l.lastIn(t) + 1) })
		l.either(l.condition(), func() {
			l.storeAt(a, l.element(a, l.read(count)), l.term(a.kind, l.depth))
			l.write(count, l.plus(l.read(count), 1))
		}, nil)
	}
}

// interrupts does something in a few trips that has to happen in just those trips.
func (l *loop) interrupts() func() {
	l.brief = true
	return func() {
		rarely := l.compare("eq", l.binary("and", l.i, number(l.index, 63)), number(l.index, l.below(20)))
		switch l.below(3) {
		case 0:
			l.either(rarely, func() { l.emit("call void @gc_collect()") }, nil)
		case 1:
			l.either(rarely, func() { l.printNumber(l.digest(l.term(l.laneKind(), 0))) }, nil)
		default:
			old := l.let(i64, "load %si64, ptr @sum", l.volatile())
			l.emit("store %s%s, ptr @sum", l.volatile(), l.binary("add", old, l.term(i64, 0)))
		}
	}
}

// stopsEarly leaves at some index, and otherwise reads a bound. A trial that leaves at once may have none to read.
func (l *loop) stopsEarly() func() {
	first := func(t *trial) int {
		if l.down {
			return l.highIn(t) - l.step
		}
		return l.low
	}
	stop, in := l.setting(l.index, func(t *trial) int { return pick(t.program, first(t), t.below(l.lastIn(t)+2), -1) })
	bound := l.param(raw, func(t *trial) value {
		if in(t) == first(t) && (!l.down || l.control != byLength) { // A length may be cut short.
			return value{"null", raw}
		}
		home := value{t.alloca("i64", 8), raw}
		t.emit("store %s, %s", number(l.index, pick(t.program, l.highIn(t), t.below(l.lastIn(t)+2))), home)
		return home
	})
	return func() {
		l.leaveUnless(l.compare("ne", l.i, stop), l.done)
		l.leaveUnless(l.compare("slt", l.i, l.let(l.index, "load %s, %s", l.index.name, bound)), pick(l.program, l.done, l.failed))
	}
}
