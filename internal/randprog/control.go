package randprog

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxNesting = 3
	maxTrips   = 24
)

func (b *body) statements(n int) {
	b.nesting++
	for ; n > 0 && b.budget > 0; n-- {
		b.budget--
		if b.nesting <= maxNesting && b.oneIn(4) {
			b.controlFlow()
		} else {
			b.simpleStatement()
		}
	}
	b.nesting--
}

func (b *body) simpleStatement() {
	choose(b.program, []choice[func(*body)]{
		{10, 0, (*body).assign},
		{5, 0, func(b *body) { b.keep(b.compute(b.anyKind())) }},
		{4, 0, func(b *body) { b.observe(b.compute(b.anyKind())) }},
		{6, 0, (*body).chain},
		{4, 0, (*body).storeRaw},
		{3, 0, (*body).storeReference},
		{1, 0, (*body).bulkMemory},
		{2, 0, (*body).temporaries},
		{7, 0, (*body).callFunction},
		{2, 0, func(b *body) { b.call(nil, "void @gc_collect()"+b.transition(), false) }},
		{1, 0, func(b *body) { b.emit("call void @print_i64(%s)", b.read(checksum)) }},
		{2, atomics, (*body).atomic},
		{2, stackObjects, (*body).useCell},
		{1, dynamicFrames, (*body).dynamicAlloca},
		{1, deoptState, (*body).inspect},
		{1, guards, (*body).guard},
		{2, deoptState | guards, (*body).invalidate},
		{2, derivedPointers, (*body).holdInterior},
		{3, disguises, (*body).storeWord},
		{2, disguises | atomics, (*body).exchangeWord},
		{2, disguises, (*body).difference},
		{1, disguises, (*body).union},
		{1, disguises, (*body).inTransit},
		{1, disguises, (*body).copyInParts},
		{1, disguises, (*body).storeOutOfSight},
		{1, disguises | atomics, (*body).advanceCursor},
		{1, variadics, (*body).callVariadic},
		{3, oddities, (*body).frontEnd},
		{1, oddities, (*body).prefetch},
	})(b)
}

func (b *body) controlFlow() {
	choose(b.program, []choice[func(*body)]{
		{5, 0, (*body).conditional},
		{4, 0, (*body).countedLoop},
		{1, 0, (*body).arrayLoop},
		{2, derivedPointers, (*body).pointerLoop},
		{2, 0, (*body).leave},
		{2, oddities, (*body).partlyDefined},
		{1, 0, (*body).recurse},
		{2, switches, (*body).multiway},
		{2, switches, (*body).interpreter},
		{2, switches, (*body).tableSwitch},
		{1, switches, (*body).tableSearch},
		{2, tangles, (*body).tangle},
		{3, exceptions, func(b *body) { b.try(func() { b.callFunction(); b.statements(b.below(3)) }) }},
		{2, exceptions, func(b *body) { b.when(b.condition(), b.throw) }},
	})(b)
}

func (b *body) assign() {
	variable := pick(b.program, b.mutable...)
	x := b.compute(b.vars[variable].kind)
	if variable == checksum {
		b.observe(x)
	} else {
		b.write(variable, x)
	}
}

// arm writes a short run of statements in a new block, and jumps on.
func (b *body) arm(start *block, within scope, next *block) {
	b.begin(start, within)
	b.statements(b.below(4))
	b.jump(next)
}

func (b *body) conditional() {
	condition := b.condition()
	within, yes, no, done := b.scope(), b.newBlock(), b.newBlock(), b.newBlock()
	if b.oneIn(2) {
		no = done
	}
	b.branch(condition, yes, no)
	b.arm(yes, within, done)
	if no != done {
		b.arm(no, within, done)
	}
	b.begin(done, within)
}

// partlyDefined makes a value on one path only, and uses it later under the same condition.
// A block that nothing reaches joins in too.
func (b *body) partlyDefined() {
	condition, k := b.condition(), b.anyKind()
	outer, variable, private := b.scope(), len(b.vars), &kind{name: k.name} // No other code asks for that kind.
	b.vars, b.homes = append(b.vars, value{pick(b.program, "undef", "poison"), private}), append(b.homes, "")
	define := func() { b.write(variable, value{b.compute(k).text, private}) }
	use := func() { b.observe(value{b.read(variable).text, k}) }
	for _, step := range []func(){define, use} {
		within, yes, done := b.scope(), b.newBlock(), b.newBlock()
		b.branch(condition, yes, done)
		b.begin(yes, within)
		step()
		b.jump(done)
		if b.oneIn(3) {
			b.at = b.newBlock()
			b.blocks = append(b.blocks, b.at)
			b.jump(done)
		}
		b.begin(done, within)
		b.emit("call void @gc_collect()")
	}
	b.vars, b.homes = b.vars[:outer.vars], b.homes[:outer.vars]
}

// when writes a block that does not fall through, and runs it if a condition holds.
func (b *body) when(condition value, leave func()) {
	within, yes, no := b.scope(), b.newBlock(), b.newBlock()
	b.branch(condition, yes, no)
	b.begin(yes, within)
	leave()
	b.begin(no, within)
}

// leave writes a break, a continue or an early return.
func (b *body) leave() {
	if len(b.exits) == 0 || b.oneIn(4) {
		b.when(b.binary("and", b.condition(), b.condition()), b.finish)
		return
	}
	condition, next := b.condition(), b.newBlock()
	b.branch(condition, pick(b.program, b.exits...), next)
	b.begin(next, b.scope())
}

func (b *body) multiway() {
	x := b.get(b.kindWhere(func(k *kind) bool { return k.class == integer && !k.isVector() && k.bits >= 7 }))
	first, step := pick(b.program, 0, 0, -3, 5, 1<<31-4), pick(b.program, 1, 1, 1, 3, 1001)
	x = b.binary("add", b.binary("mul", b.binary("and", x, number(x.kind, 15)), number(x.kind, step)), number(x.kind, first))
	within, done := b.scope(), b.newBlock()
	targets := []*block{done, b.newBlock(), b.newBlock(), b.newBlock()}[:2+b.below(3)]
	var cases strings.Builder
	for _, i := range b.random.Perm(16)[:b.below(14)] {
		fmt.Fprintf(&cases, " %s, %s", number(x.kind, first+i*step), b.to(pick(b.program, targets...)))
	}
	b.emit("switch %s, %s [%s ]", x, b.to(targets[1]), cases.String())
	for _, target := range targets[1:] {
		if len(target.incoming) > 0 {
			b.arm(target, within, done)
		}
	}
	b.begin(done, within)
}

// looping runs write for code that may run so many times, and gives it the variables that it may change.
func (b *body) looping(trips int, write func(carried []int)) {
	outer, outerTrips := b.mutable, b.trips
	b.mutable = slices.DeleteFunc(slices.Clone(outer), func(variable int) bool { return variable != checksum && b.oneIn(2) })
	b.trips *= trips
	write(slices.Clone(b.mutable))
	b.mutable, b.trips = outer, outerTrips
}

func (b *body) countedLoop() {
	if b.trips*4 > maxTrips {
		return
	}
	k := pick(b.program, i64, i64, i32, i32, i8)
	count := number(k, 1+b.below(4))
	if b.oneIn(2) {
		count = b.binary("add", b.binary("and", b.get(k), number(k, 3)), number(k, 1))
	}
	factor, term := b.get(k), b.get(k)
	b.loop(4, count, func(i value) {
		b.keep(i)
		if b.oneIn(3) {
			b.observe(b.keep(b.binary("add", b.binary("mul", i, factor), term)))
		}
		b.statements(b.below(6))
	})
}

// arrayLoop walks an object's raw bytes, as loop optimisations like best.
func (b *body) arrayLoop() {
	k, array := pick(b.program, i8, i16, i32, i64), b.offset(interior, b.get(object), RawOffset)
	most := min(rawBytes*8/k.bits, 16)
	count := number(i64, 1+b.below(most))
	if b.oneIn(2) {
		count = b.binary("add", b.binary("urem", b.get(i64), number(i64, most)), number(i64, 1))
	}
	b.loop(most, count, func(i value) {
		address := b.let(interior, "getelementptr inbounds %s, %s, %s", k.name, array, i)
		x := b.keep(b.let(k, "load %s, %s, align 1", k.name, address))
		b.observe(x)
		if b.oneIn(2) {
			b.emit("store %s, %s, align 1", b.binary("add", x, b.get(k)), address)
		}
	})
}

// pointerLoop steps a derived pointer through an object, until it meets another that is just past the end.
func (b *body) pointerLoop() {
	const steps = 3
	if b.trips*steps > maxTrips {
		return
	}
	start, outer := b.offset(interior, b.get(object), RawOffset), b.scope()
	end, cursor := b.offset(interior, start, steps*accessBytes), b.addVariable(start)
	b.looping(steps, func(carried []int) {
		head, done := b.newBlock(), b.newBlock()
		b.jump(head)
		b.begin(head, b.scope(), append(carried, cursor)...)
		b.observe(b.read(cursor))
		b.statements(b.below(3))
		b.write(cursor, b.offset(interior, b.read(cursor), accessBytes))
		b.branch(b.compare(pick(b.program, "ne", "ult"), b.read(cursor), end), head, done)
		b.begin(done, outer)
	})
}

// loop runs each from 0 up to a positive count, with the test at the top or at the bottom.
func (b *body) loop(trips int, count value, each func(i value)) {
	k, start, step := count.kind, pick(b.program, 0, 0, 0, 5, -2), pick(b.program, 1, 1, 1, -1, 3)
	end := b.binary("add", b.binary("mul", count, number(k, step)), number(k, start))
	predicate := pick(b.program, "ne", map[bool]string{true: "slt", false: "sgt"}[step > 0])
	testFirst, outer := b.oneIn(2), b.scope()
	counter, index := b.addVariable(number(k, start)), b.addVariable(number(k, 0))
	b.looping(trips, func(carried []int) {
		within, head, latch, done := b.scope(), b.newBlock(), b.newBlock(), b.newBlock()
		test := func(inside *block) { b.branch(b.compare(predicate, b.read(counter), end), inside, done) }
		b.jump(head)
		b.begin(head, within, append(carried, counter, index)...)
		b.exits = append(b.exits, latch, done)
		if testFirst {
			inside := b.newBlock()
			test(inside)
			b.begin(inside, within)
		}
		each(b.read(index))
		b.jump(latch)
		b.begin(latch, within)
		b.write(index, b.binary("add nuw", b.read(index), number(k, 1)))
		b.write(counter, b.binary(pick(b.program, "add", "add nsw"), b.read(counter), number(k, step)))
		if testFirst {
			b.jump(head)
		} else {
			test(head)
		}
		b.exits = b.exits[:len(b.exits)-2]
		b.begin(done, outer)
	})
}

// tangle writes blocks that jump among themselves at random until their fuel runs out.
// It is entered at two of them, so its loops are irreducible.
func (b *body) tangle() {
	if b.trips*4 > maxTrips {
		return
	}
	condition, outer := b.condition(), b.scope()
	fuel := b.addVariable(number(i32, 2+b.below(4)))
	b.looping(4, func(carried []int) {
		within, done := b.scope(), b.newBlock()
		knots := []*block{b.newBlock(), b.newBlock(), b.newBlock()}[:2+b.below(2)]
		b.branch(condition, knots[0], knots[1])
		b.exits = append(b.exits, done)
		for i, knot := range knots {
			b.begin(knot, within, append(carried, fuel)...)
			b.statements(b.below(3))
			left, again := b.binary("sub", b.read(fuel), number(i32, 1)), b.newBlock()
			b.write(fuel, left)
			b.branch(b.compare("sgt", left, number(i32, 0)), again, done)
			b.begin(again, b.scope())
			b.choice(knots[(i+1)%len(knots)], pick(b.program, knots...))
		}
		b.exits = b.exits[:len(b.exits)-1]
		b.begin(done, outer)
	})
}

// choice ends the block by going one of two ways, sometimes through a block's address.
func (b *body) choice(yes, no *block) {
	condition := b.condition()
	if !b.has(switches) || !b.oneIn(6) {
		b.branch(condition, yes, no)
		return
	}
	b.emit("indirectbr %s, [%s, %s]", b.selected(condition, b.addressOf(yes), b.addressOf(no)), b.to(yes), b.to(no))
}

func (b *body) try(inside func()) {
	within, outer, handler, done := b.scope(), b.handler, b.newBlock(), b.newBlock()
	b.handler = handler
	inside()
	b.handler = outer
	if b.has(oddities) && b.oneIn(2) { // Then the normal edge is critical too.
		b.emit("invoke void @gc_collect() to %s unwind %s", b.to(done), b.to(handler))
	} else {
		b.jump(done)
	}
	if len(handler.incoming) > 0 {
		b.begin(handler, within)
		padType := &kind{name: map[bool]string{false: "token", true: "{ ptr, i32 }"}[b.has(oddities)]}
		pad := b.let(padType, "landingpad %s cleanup", padType.name)
		caught := b.let(object, "call %s @gc_caught()", refType)
		if b.has(derivedPointers) {
			caught = b.baseOf(caught)
		}
		b.observe(b.keep(caught))
		b.observe(b.get(object))
		if b.self.throws && b.oneIn(8) {
			b.resume(pad)
		}
		b.statements(b.below(3))
		b.jump(done)
	}
	b.begin(done, within)
}

// resume may throw again what a pad caught, after more has happened.
func (b *body) resume(pad value) {
	if b.has(oddities) && b.oneIn(2) {
		pad = b.let(pad.kind, "insertvalue %s poison, %s, 0", pad.kind.name, b.let(raw, "extractvalue %s, 0", pad))
		b.statements(b.below(3))
	}
	b.when(b.condition(), func() { b.emit("resume %s", pad) })
}

// throw ends the block with a throw, or with a return if nothing would catch that.
func (b *body) throw() {
	if b.handler == nil && !b.self.throws {
		b.finish()
		return
	}
	thrown := b.get(object)
	if b.has(derivedPointers) && b.oneIn(2) {
		thrown = b.get(interior)
	}
	b.flush()
	b.call(nil, fmt.Sprintf("void @gc_throw(%s)%s", thrown, b.transition()), true)
	b.emit("unreachable")
}
