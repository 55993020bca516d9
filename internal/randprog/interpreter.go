package randprog

// This file writes the loops of interpreters, which run a few steps of handlers that a number chooses.

import (
	"fmt"
	"strings"
)

const interpreterSteps = 5

// A machine is an interpreter that is being written.
type machine struct {
	handlers []*block
	table    string // A variable that holds their addresses.
	fuel     int    // The variable that counts the steps left.
	done     *block
}

func (b *body) interpreter() {
	if b.trips*interpreterSteps > maxTrips {
		return
	}
	outer := b.scope()
	m := machine{fuel: b.addVariable(number(i64, interpreterSteps)), done: b.newBlock()}
	for range pick(b.program, 2, 3, 9, 12) {
		m.handlers = append(m.handlers, b.newBlock())
	}
	b.looping(interpreterSteps, func(carried []int) {
		pick(b.program, (*body).threadedCode, (*body).dispatchLoop)(b, &m, append(carried, m.fuel))
	})
	b.begin(m.done, outer)
}

// threadedCode ends each handler with an indirectbr of its own.
func (b *body) threadedCode(m *machine, carried []int) {
	within := b.scope()
	b.computedGoto(m, nil)
	for _, handler := range m.handlers {
		b.begin(handler, within, carried...)
		b.statements(b.below(3))
		b.spendFuel(m)
		if b.oneIn(2) {
			b.computedGoto(m, nil)
			continue
		}
		own, here := b.newBlock(), b.scope() // Only this handler leads there, so its values are known.
		b.computedGoto(m, own)
		b.arm(own, here, m.done)
	}
}

// dispatchLoop has one switch or indirectbr, which the handlers go back to.
func (b *body) dispatchLoop(m *machine, carried []int) {
	header, testsFirst := b.newBlock(), b.oneIn(2)
	b.jump(header)
	b.begin(header, b.scope(), carried...)
	if testsFirst {
		b.spendFuel(m)
	}
	if b.oneIn(2) {
		b.computedGoto(m, nil)
	} else {
		b.switchOnOpcode(m)
	}
	within := b.scope()
	for _, handler := range m.handlers {
		b.begin(handler, within)
		b.statements(b.below(3))
		if !testsFirst {
			b.spendFuel(m)
		}
		b.jump(header)
	}
}

func (b *body) spendFuel(m *machine) {
	left, next := b.binary("sub", b.read(m.fuel), number(i64, 1)), b.newBlock()
	b.write(m.fuel, left)
	b.branch(b.compare("sgt", left, number(i64, 0)), next, m.done)
	b.begin(next, b.scope())
}

func (b *body) opcode(m *machine) value { return b.binary("add", b.read(checksum), b.read(m.fuel)) }

func (b *body) switchOnOpcode(m *machine) {
	opcode := b.binary("and", b.opcode(m), number(i64, 15))
	if b.oneIn(2) {
		opcode = b.let(i8, "trunc %s to i8", opcode)
	}
	var cases strings.Builder
	for i, handler := range m.handlers[1:] {
		fmt.Fprintf(&cases, " %s, %s", number(opcode.kind, i+1), b.to(handler))
	}
	b.emit("switch %s, %s [%s ]", opcode, b.to(m.handlers[0]), cases.String())
}

// computedGoto jumps to one of the handlers, or sometimes to another block if there is one.
func (b *body) computedGoto(m *machine, other *block) {
	if m.table == "" {
		addresses := make([]value, len(m.handlers))
		for i, handler := range m.handlers {
			addresses[i] = b.addressOf(handler)
		}
		m.table = b.self.name + "." + m.done.name
		b.declare(m.table, fmt.Sprintf("%s = internal constant [%d x ptr] [%s]", m.table, len(addresses), list(addresses)))
	}
	index := b.binary("urem", b.opcode(m), number(i64, len(m.handlers)))
	address := b.let(raw, "load ptr, %s", b.let(raw, "getelementptr ptr, ptr %s, %s", m.table, index))
	var targets []string
	if other != nil {
		address = b.selected(b.condition(), b.addressOf(other), address)
		targets = append(targets, b.to(other))
	}
	for _, handler := range m.handlers {
		targets = append(targets, b.to(handler))
	}
	if b.oneIn(4) {
		targets = append(targets, b.to(m.handlers[0]))
	}
	b.emit("indirectbr %s, [%s]", address, strings.Join(targets, ", "))
}

func (b *body) addressOf(target *block) value {
	return value{"blockaddress(" + b.self.name + ", %" + target.name + ")", raw}
}

// prefetch may be given any pointer.
func (b *body) prefetch() {
	pointer, name := b.get(raw), "prefetch.p0"
	if b.oneIn(2) {
		pointer, name = b.get(pick(b.program, interior, nullable)), "prefetch.p1"
	}
	b.intrinsic(&kind{name: "void"}, name, pointer, number(i32, b.below(2)), number(i32, b.below(4)), number(i32, 1))
}
