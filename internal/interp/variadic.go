package interp

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Front ends read System V's va_list themselves, so it has to be the real thing.
const (
	listInts, listFloats, listStack, listSaved = 0, 4, 8, 16 // Its fields.
	listBytes                                  = 24

	savedIntBytes   = 8 * abi.IntArgs
	savedFloatBytes = 16 * abi.FloatArgs
)

// A cursor counts the bytes that arguments have taken of each kind of saved register, and of the stack.
type cursor struct{ ints, floats, stack uint64 }

// place returns where the next argument goes: at an offset among the saved registers, or on the stack.
func (m *machine) place(at *cursor, arg argument) (inRegister bool, offset uint64) {
	t := arg.t
	if arg.byval != ssa.Void {
		t, arg.onStack = arg.byval, true
	}
	size, isFloat := (uint64(m.types.Size(t))+7)&^7, t.IsFloat() || t.Kind() == ssa.KindVector
	switch {
	case arg.onStack || size > 16 && !t.IsPacked():
	case isFloat && at.floats < savedFloatBytes:
		at.floats += 16
		return true, savedIntBytes + at.floats - 16
	case !isFloat && at.ints+size <= savedIntBytes:
		at.ints += size
		return true, at.ints - size
	}
	align := uint64(m.types.Align(t))
	offset = (at.stack + align - 1) &^ (align - 1)
	at.stack = offset + size
	return false, offset
}

// spread writes arguments out as a block of saved registers and a block of stack words.
func (m *machine) spread(args []argument) (saved, stack value) {
	var total, at cursor
	for _, arg := range args {
		m.place(&total, arg)
	}
	saved, stack = m.push(savedIntBytes+savedFloatBytes, 0), m.push(total.stack, 0)
	for _, arg := range args {
		inRegister, offset := m.place(&at, arg)
		address := word(stack.lo + offset)
		if inRegister {
			address = word(saved.lo + offset)
		}
		if arg.byval != ssa.Void {
			m.copyMemory(address, arg.value, uint64(m.types.Size(arg.byval)))
		} else if !inRegister || m.types.Size(arg.t) <= 16 { // No variadic function can take a wider one.
			m.store(arg.t, address, arg.value)
		}
	}
	return saved, stack
}

func (fr *frame) startVariadic(list value) {
	m := fr.m
	saved, stack := m.spread(fr.call.args)
	var at cursor
	for _, arg := range fr.call.args[:len(fr.f.Params)] {
		m.place(&at, arg)
	}
	at.stack += stack.lo
	m.storeCursor(list, at)
	m.store(ssa.Ptr, word(list.lo+listSaved), saved)
}

func (m *machine) nextVariadic(t ssa.Type, list value) value {
	field := func(t ssa.Type, offset uint64) uint64 { return m.defined(m.load(t, word(list.lo+offset))).lo }
	at := cursor{field(ssa.I32, listInts), field(ssa.I32, listFloats) - savedIntBytes, field(ssa.Ptr, listStack)}
	inRegister, address := m.place(&at, argument{t: t})
	m.storeCursor(list, at)
	if inRegister {
		address += field(ssa.Ptr, listSaved)
	}
	return m.load(t, word(address))
}

func (m *machine) storeCursor(list value, at cursor) {
	m.store(ssa.I32, word(list.lo+listInts), word(at.ints))
	m.store(ssa.I32, word(list.lo+listFloats), word(savedIntBytes+at.floats))
	m.store(ssa.Ptr, word(list.lo+listStack), word(at.stack))
}
