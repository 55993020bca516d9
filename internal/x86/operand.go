// Package x86 encodes the x86-64 instructions that the selector uses, and sizes their jumps.
package x86

import (
	"fmt"
	"iter"
	"math/bits"
)

// A Reg is a general register under its hardware number, or XMM0 plus a vector register's.
type Reg uint8

// The registers.
const (
	RAX Reg = iota
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	XMM0
	XMM14       = XMM0 + 14
	XMM15       = XMM0 + 15
	NumRegs     = 32
	NoReg   Reg = NumRegs
)

// IsVector reports whether r is an XMM register.
func (r Reg) IsVector() bool { return r >= XMM0 }

func (r Reg) String() string {
	switch {
	case r < R8:
		return [...]string{"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"}[r]
	case r < XMM0:
		return fmt.Sprintf("r%d", uint8(r))
	}
	return fmt.Sprintf("xmm%d", uint8(r-XMM0))
}

// A RegSet has bit r set for each register r in it.
type RegSet uint32

// The two register classes.
const (
	General RegSet = 0xFFFF
	Vector  RegSet = 0xFFFF << XMM0
)

// Set returns the set of r alone, which for NoReg is empty.
func (r Reg) Set() RegSet { return RegSet(uint64(1) << (r & 63)) }

// Has reports whether r is in s.
func (s RegSet) Has(r Reg) bool { return s&r.Set() != 0 }

// First returns the lowest register in s, or NoReg.
func (s RegSet) First() Reg { return Reg(bits.TrailingZeros32(uint32(s))) }

// Len returns how many registers are in s.
func (s RegSet) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the registers of s from the lowest.
func (s RegSet) All() iter.Seq[Reg] {
	return func(yield func(Reg) bool) {
		for ; s != 0; s &= s - 1 {
			if !yield(s.First()) {
				return
			}
		}
	}
}

// A Size is an operand's width in bytes: 1, 2, 4 or 8.
type Size uint8

// An RM is what an instruction's r/m field names: a register or memory.
type RM struct {
	kind        rmKind
	base, index Reg
	scale       uint8
	disp        int32
}

type rmKind uint8

const (
	direct rmKind = iota
	memory
	atLabel  // disp is a Label.
	external // disp is the caller's tag.
)

// R names a register.
func R(r Reg) RM { return RM{kind: direct, base: r, index: NoReg} }

// Mem names [base + disp].
func Mem(base Reg, disp int32) RM { return RM{kind: memory, base: base, index: NoReg, disp: disp} }

// Indexed names [base + index<<scale + disp]. Either register may be NoReg.
func Indexed(base, index Reg, scale uint8, disp int32) RM {
	return RM{memory, base, index, scale, disp}
}

// At names the memory at a label.
func At(l Label) RM { return RM{atLabel, NoReg, NoReg, 0, int32(l)} }

// External names memory outside the code, relative to RIP. The tag comes back in an [ExternalRef].
func External(tag int32) RM { return RM{external, NoReg, NoReg, 0, tag} }

// Reg returns the register that rm names, or NoReg if it names memory.
func (rm RM) Reg() Reg {
	if rm.kind == direct {
		return rm.base
	}
	return NoReg
}

// Reads reports whether rm is r or has r in its address.
func (rm RM) Reads(r Reg) bool { return rm.base == r || rm.index == r }

// Plus returns the memory that many bytes after rm, which is made by Mem or Indexed.
func (rm RM) Plus(bytes int32) RM {
	rm.disp += bytes
	return rm
}

// A Cond is a condition on the flags, under its hardware number.
type Cond uint8

// The conditions.
const (
	Overflow Cond = iota
	NoOverflow
	Below
	AboveOrEqual
	Equal
	NotEqual
	BelowOrEqual
	Above
	Sign
	NoSign
	Parity
	NoParity
	Less
	GreaterOrEqual
	LessOrEqual
	Greater
	Always
)

// Negated returns the condition that holds exactly when c does not.
func (c Cond) Negated() Cond { return c ^ 1 }
