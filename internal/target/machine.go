// Package target has the types in which a machine is described: its registers, its stack and its
// calling conventions. It knows no machine itself. Package abi describes the one that we compile for.
package target

import (
	"iter"
	"math/bits"
)

// A Machine is a processor as generated code uses it. It never changes, so it is safe for concurrent use.
//
// Its stack grows down. A frame pushes the registers that it saves, a word each, and keeps all else below them.
type Machine struct {
	Registers []Register // Indexed by Reg.
	Classes   [NumClasses]RegisterClass
	// Allocatable are the registers that values may have. The rest have a role, or are scratch.
	Allocatable  RegSet
	StackPointer Reg
	FramePointer Reg // Allocatable, but in a frame whose size varies. There it points at its own saved value.
	Context      Reg // It always points at the running thread's context.
	// SaveOrder lists the registers that a frame may save, in the order in which it pushes them.
	SaveOrder []Reg

	WordBytes  int32 // The size of a pointer, and of the smallest slot.
	StackAlign int32 // What the stack pointer is a multiple of just before each call.
	// ReturnAddressBytes is what a call pushes: a word, or nothing where it sets a link register.
	ReturnAddressBytes int32
	ReturnColumn       uint8 // The DWARF number that stands for the return address in unwind tables.
}

// A Register has a name, and a number in stack maps and unwind tables.
type Register struct {
	Name  string
	DWARF uint8
}

// A Class is a kind of register. Each value belongs to one.
type Class uint8

// The classes.
const (
	General Class = iota // Integers and pointers.
	Vector               // Floats and vectors.
	NumClasses
)

// A RegisterClass describes the registers of one class.
type RegisterClass struct {
	Regs  RegSet
	Bytes int32 // Of the widest value that one holds.
	// A cycle of moves among the class's registers is made by exchanges, if it Swaps. Any other cycle is
	// opened by putting one value in Parking, which is not allocatable and may be of a wider class.
	Swaps   bool
	Parking Reg
}

// MaxValueBytes is the size of the widest value that any machine keeps in a register.
const MaxValueBytes = 64

// Name returns a register's name.
func (m *Machine) Name(r Reg) string { return m.Registers[r].Name }

// DWARF returns a register's number in stack maps and unwind tables.
func (m *Machine) DWARF(r Reg) uint8 { return m.Registers[r].DWARF }

// FromDWARF returns the register with a DWARF number, or NoReg.
func (m *Machine) FromDWARF(number uint8) Reg {
	for r := range m.Registers {
		if m.Registers[r].DWARF == number {
			return Reg(r)
		}
	}
	return NoReg
}

// Width returns the size of the widest value that a register holds, which for NoReg is zero.
func (m *Machine) Width(r Reg) int32 {
	for _, class := range m.Classes {
		if class.Regs.Has(r) {
			return class.Bytes
		}
	}
	return 0
}

// SlotBytes returns the size of the slot for a value of that many bytes: a power of two, and at least a word.
func (m *Machine) SlotBytes(bytes int32) int32 {
	if bytes <= m.WordBytes {
		return m.WordBytes
	}
	return 1 << bits.Len32(uint32(bytes-1))
}

// SlotAlign returns what the address of a slot is a multiple of. No slot makes a frame realign the stack.
func (m *Machine) SlotAlign(slotBytes int32) int32 { return min(slotBytes, m.StackAlign) }

// Saves yields the registers that a frame pushes, in order. Bit i of the mask stands for SaveOrder[i].
func (m *Machine) Saves(mask uint16) iter.Seq[Reg] {
	return func(yield func(Reg) bool) {
		for ; mask != 0 && yield(m.SaveOrder[bits.TrailingZeros16(mask)]); mask &= mask - 1 {
		}
	}
}
