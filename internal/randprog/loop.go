package randprog

import "slices"

// A loop is a kernel whose index takes the values low, low+step, ... below high, upward or downward.
// This file writes its control, index.go its accesses, and work.go what it does in a trip.
type loop struct {
	*kernel
	index     *kind
	low, step int
	down      bool
	high      value
	control   control

	// The counter is the index plus bias.
	counter, bias int
	cursors       map[*array]int // Variables that point at the index's element.
	left          int            // The variable of a countdown.
	total         int            // The variable that sums the counter, if that may end by wrapping.
	predicate     string
	flags         string // Of the counter's step.
	margin        int    // How far the first array's length is above high, if that ends the loop.

	checked bool // Each index is compared with its array's length.
	// masksStores keeps all that is stored below storedLimit, since it may land on the length that ends the loop.
	masksStores bool
	forms       []indexForm
	depth       int  // Of the terms.
	branches    bool // Terms may have them.
	brief       bool // It may not run for long.

	i, row value // In this trip, and in this trip of the outer loop, if there is one.
	done   *block
}

// A control is what ends a loop.
type control uint8

const (
	byCounter control = iota
	byConstant
	byLength
	byPointer
	byCountdown
)

const (
	storedLimit = 64
	maxRows     = 3
	longTrips   = 70_000 // More than a strip between two polls, or than 16 bits can count.
	tripsCost   = 20_000 // Instructions that the loop of an ordinary trial may run, about.
)

func writeLoop(k *kernel) {
	kinds := []*kind{pick(k.program, laneKinds...)}
	for k.oneIn(3) {
		kinds = append(kinds, pick(k.program, laneKinds...))
	}
	if k.oneIn(12) {
		kinds = []*kind{nullable, nullable, kinds[0]}
	}
	k.chooseArrays(1+k.below(4), kinds...)
	l := newLoop(k)
	l.repeat(l.plan())
}

func newLoop(k *kernel) *loop {
	l := &loop{kernel: k, cursors: map[*array]int{}, done: k.newBlock(), depth: pick(k.program, 0, 1, 1, 1, 2, 2, 3), branches: k.oneIn(5)}
	l.index, l.low = pick(k.program, k.lengthKind, k.lengthKind, i64), pick(k.program, 0, 0, 0, 1, 1, 2, 5, 16, 33)
	l.step, l.down = pick(k.program, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4), k.oneIn(5)
	l.control = pick(k.program, byCounter, byCounter, byCounter, byConstant, byLength, byLength, byPointer, byCountdown)
	if k.oneIn(12) { // So that it may end by wrapping.
		l.index, l.low, l.step, l.down = k.lengthKind, 0, 1, true
	}
	l.checked = l.control != byPointer && (k.header > 0 && !k.oneIn(4) || k.oneIn(5))
	if l.control == byLength && k.clobbers {
		l.masksStores = !k.packed && !slices.ContainsFunc(k.arrays, func(a *array) bool { return a.kind != k.lengthKind })
		if !l.masksStores {
			l.control = byCounter
		}
	}
	l.chooseForms()
	l.chooseExit()
	k.varying = l.leaf
	return l
}

// chooseExit picks a comparison and flags that hold over the whole range of the counter.
func (l *loop) chooseExit() {
	inclusive, signed, unsigned := l.control != byLength && l.oneIn(4), true, true
	switch dice := l.below(10); {
	case l.control == byPointer:
		signed = false
	case l.control == byCounter && dice == 0: // It passes zero.
		l.bias, unsigned = -l.low-1-l.below(40), false
	case l.control == byCounter && dice == 1: // It passes the greatest signed number.
		l.bias, signed = 1<<(l.index.bits-1)-l.low-1-l.below(40), false
	default:
		if l.down {
			l.bias = l.below(2)
		}
		if l.control == byLength {
			l.margin = pick(l.program, 0, 0, 0, 1, l.low, 8)
		}
		passesZero := l.down && l.low+l.bias < l.step || !l.down && inclusive && l.low == 0
		unsigned = !passesZero && (l.margin == 0 || !l.masksStores)
	}
	if signed {
		l.flags = pick(l.program, "", " nsw")
	}
	if unsigned && !l.down {
		l.flags += pick(l.program, "", "", " nuw")
	}
	sign := "u"
	if !unsigned || signed && !l.oneIn(3) {
		sign = "s"
	}
	l.predicate = sign + map[bool]string{false: "l", true: "g"}[l.down] + map[bool]string{false: "t", true: "e"}[inclusive]
	if !l.masksStores && l.oneIn(4) {
		l.predicate = "ne"
	}
}

func (l *loop) highIn(t *trial) int { return l.low + l.step*t.trips }

// lastIn returns the greatest index of a trial.
func (l *loop) lastIn(t *trial) int {
	if l.masksStores {
		return max(l.highIn(t), storedLimit)
	}
	return max(l.highIn(t)-l.step, 0)
}

// someTrips favours the counts at which a vector loop and its remainder change roles.
func (p *program) someTrips() int {
	near := pick(p, 4*p.below(6), 16*p.below(6), 16*p.below(6), 64*p.below(5))
	return max(pick(p, near+p.below(3)-1, near+p.below(3)-1, near+p.below(16), p.below(300)), 0)
}

// chooseHigh decides where the end of the range comes from, and how long the trials are.
func (l *loop) chooseHigh(atLeastOnce bool) {
	least := map[bool]int{true: 1}[atLeastOnce]
	l.drawTrips = func() int { return l.tripsOfTrial(least) }
	switch l.control {
	case byConstant:
		trips := max(l.someTrips(), least)
		l.high, l.drawTrips = number(l.index, l.low+l.step*trips), func() int { return trips }
	case byLength:
		l.arrays[0].length = func(t *trial) int { return l.highIn(t) + l.margin }
		l.high = l.highFromLength()
	default:
		l.high, _ = l.setting(l.index, func(t *trial) int {
			switch {
			case l.down || l.predicate == "ne" || l.control == byCountdown:
				return l.highIn(t)
			case t.trips > 0: // The last step may overshoot.
				return l.highIn(t) - t.below(l.step)
			case l.predicate[0] == 's':
				return l.highIn(t) - t.below(3)
			}
			return l.highIn(t)
		})
	}
}

func (l *loop) tripsOfTrial(least int) int {
	cost := l.cost
	if l.row.kind != nil {
		cost *= maxRows
	}
	smallBytes := !slices.ContainsFunc(l.arrays, func(a *array) bool { return a.kind != i8 || a.home == inFrame })
	if smallBytes && !l.brief && !l.ranLong && cost < 50 && l.step == 1 && l.oneIn(6) {
		l.ranLong = true
		return longTrips + l.someTrips()
	}
	return max(l.someTrips()%(tripsCost/cost+1), least)
}

func (l *loop) highFromLength() value { return l.plus(l.lengthAsIndex(l.arrays[0]), -l.margin) }

func (l *loop) lengthAsIndex(a *array) value {
	length := l.lengthOf(a)
	if length.kind != l.index {
		return l.cast(pick(l.program, "zext", "sext"), length, l.index)
	}
	return length
}

func (l *loop) plus(x value, n int) value {
	if n == 0 {
		return x
	}
	return l.binary("add", x, number(x.kind, n))
}

// repeat writes the loop around a trip's work, and at times another loop around that.
func (l *loop) repeat(work func()) {
	if l.mayEndByWrapping() {
		l.total = l.addVariable(number(i64, 0))
	}
	l.counter = l.addVariable(number(l.index, 0))
	l.liveOut = l.scope()
	if l.oneIn(2) { // Then nothing sees the counter afterwards.
		l.liveOut.vars--
	}
	if l.oneIn(6) {
		l.repeatRows(work)
	} else {
		l.sweep(work)
	}
	l.jump(l.done)
	l.begin(l.done, l.liveOut)
}

func (l *loop) repeatRows(work func()) {
	l.brief = true
	rows, _ := l.setting(l.index, func(t *trial) int { return 1 + t.below(maxRows) })
	row, head, after := l.addVariable(number(l.index, 0)), l.newBlock(), l.newBlock()
	l.jump(head)
	l.begin(head, l.scope(), l.variables()...)
	l.row = l.read(row)
	l.sweep(work)
	if l.oneIn(3) {
		l.emit("call void @gc_collect()")
	}
	l.write(row, l.plus(l.row, 1))
	l.branch(l.compare("slt", l.read(row), rows), head, after)
	l.begin(after, l.scope())
}

// sweep writes the loop itself, with its test at the top or at the bottom.
func (l *loop) sweep(work func()) {
	testsFirst := l.oneIn(2)
	unguarded := !testsFirst && !l.masksStores && l.oneIn(4)
	if l.header > 0 && l.oneIn(4) {
		for _, a := range l.arrays {
			a.known = l.lengthOf(a)
		}
	}
	l.chooseHigh(unguarded)
	outer, head, after := l.scope(), l.newBlock(), l.newBlock()
	more := l.start()
	if !testsFirst && !unguarded {
		l.leaveUnless(more(0), after)
	}
	l.jump(head)
	l.begin(head, l.scope(), l.variables()...)
	if testsFirst {
		l.leaveUnless(more(0), after)
	}
	l.i = l.plus(l.read(l.counter), -l.bias)
	work()
	switch {
	case testsFirst:
		l.advance()
		l.jump(head)
	case l.mayEndByWrapping() && !l.oneIn(4): // The last trip adds what the counter has wrapped to.
		l.advance()
		l.write(l.total, l.binary("add", l.read(l.total), l.cast("zext", l.read(l.counter), i64)))
		l.branch(l.compare("ult", l.read(l.counter), l.high), head, after)
	case l.step == 1 && l.predicate[len(l.predicate)-1] == 't' && !l.masksStores && l.oneIn(4):
		again := more(1)
		l.advance()
		l.branch(again, head, after)
	default:
		l.advance()
		l.branch(more(0), head, after)
	}
	l.begin(after, outer)
}

// mayEndByWrapping reports whether the loop is over just when a narrow counter passes below zero.
func (l *loop) mayEndByWrapping() bool {
	return l.down && l.index == i32 && l.low+l.bias == 0 && l.bias == 0 && l.step == 1 && !l.masksStores && l.control != byPointer
}

func (l *loop) stride() int {
	if l.down {
		return -l.step
	}
	return l.step
}

// start sets the counters, and returns what writes the test of whether a trip lies so many steps ahead of them.
func (l *loop) start() (more func(ahead int) value) {
	first := number(l.index, l.low+l.bias)
	if l.down {
		first = l.plus(l.high, l.bias-l.step)
	} else if l.control == byCounter && l.oneIn(5) {
		first, _ = l.setting(l.index, func(*trial) int { return l.low + l.bias })
	}
	l.write(l.counter, first)
	if l.control == byCountdown {
		trips, _ := l.setting(l.index, func(t *trial) int { return t.trips })
		l.left = l.addVariable(trips)
		predicate := pick(l.program, "ne", "sgt", "ugt")
		return func(ahead int) value { return l.compare(predicate, l.read(l.left), number(l.index, ahead)) }
	}
	if l.control != byPointer {
		return func(ahead int) value { return l.holds(l.read(l.counter), l.limit(ahead)) }
	}
	for _, a := range l.arrays {
		l.cursors[a] = l.addVariable(l.pointerAt(a, first))
	}
	a := l.arrays[0]
	return func(ahead int) value { return l.holds(l.read(l.cursors[a]), l.pointerAt(a, l.limit(ahead))) }
}

// pointerAt returns a pointer that may lie outside its array.
func (l *loop) pointerAt(a *array, index value) value {
	of := map[bool]*kind{true: outside, false: raw}[a.home == inHeap]
	return l.let(of, "getelementptr %s, %s, %s", a.kind.name, l.offset(of, a.start, l.header), index)
}

// limit returns what the counter is compared with.
func (l *loop) limit(ahead int) value {
	if l.predicate != "ne" && l.predicate[2] == 'e' {
		ahead++
	}
	switch {
	case l.down:
		return number(l.index, l.low-l.step+l.bias+ahead)
	case l.control == byLength:
		return l.plus(l.highFromLength(), -ahead)
	}
	return l.plus(l.high, l.bias-ahead)
}

var (
	swapped  = map[string]string{"ne": "ne", "lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}
	opposite = map[string]string{"ne": "eq", "lt": "ge", "gt": "le", "le": "gt", "ge": "lt"}
)

func (l *loop) holds(x, y value) value { return l.spelled(l.predicate, x, y) }

// spelled writes a comparison as it is, with its operands swapped, or as the negation of its opposite.
func (l *loop) spelled(predicate string, x, y value) value {
	sign, relation := predicate[:len(predicate)-2], predicate[len(predicate)-2:]
	switch l.below(5) {
	case 0:
		return l.compare(sign+swapped[relation], y, x)
	case 1:
		return l.binary("xor", l.compare(sign+opposite[relation], x, y), number(i1, 1))
	}
	return l.compare(predicate, x, y)
}

func (l *loop) advance() {
	if l.down && l.oneIn(3) {
		l.write(l.counter, l.binary("sub"+l.flags, l.read(l.counter), number(l.index, l.step)))
	} else {
		l.write(l.counter, l.binary("add"+l.flags, l.read(l.counter), number(l.index, l.stride())))
	}
	if l.control == byCountdown {
		l.write(l.left, l.plus(l.read(l.left), -1))
	}
	for _, a := range l.arrays {
		if cursor, ok := l.cursors[a]; ok {
			p := l.read(cursor)
			l.write(cursor, l.let(p.kind, "getelementptr %s, %s, i64 %d", a.kind.name, p, l.stride()))
		}
	}
}
