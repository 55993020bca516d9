// Package x86 encodes the x86-64 instructions that the selector uses, and sizes their jumps.
package x86

// A Size is an operand's width in bytes: a power of two up to 64.
type Size uint8

// An RM is what an instruction's r/m field names: a register or memory.
type RM struct { // Go keeps a struct in registers only if it has at most four fields.
	kind rmKind
	rmRegs
	scale uint8
	disp  int32
}

type rmRegs struct{ base, index Reg }

type rmKind uint8

const (
	direct rmKind = iota
	memory
	atLabel  // disp is a Label.
	external // disp is the caller's tag.
)

// R names a register.
func R(r Reg) RM { return RM{direct, rmRegs{r, NoReg}, 0, 0} }

// Mem names [base + disp].
func Mem(base Reg, disp int32) RM { return Indexed(base, NoReg, 0, disp) }

// Indexed names [base + index<<scale + disp]. Either register may be NoReg.
func Indexed(base, index Reg, scale uint8, disp int32) RM {
	return RM{memory, rmRegs{base, index}, scale, disp}
}

// At names the memory at a label.
func At(l Label) RM { return RM{atLabel, rmRegs{NoReg, NoReg}, 0, int32(l)} }

// External names memory outside the code, relative to RIP. The tag comes back in an [ExternalRef].
func External(tag int32) RM { return RM{external, rmRegs{NoReg, NoReg}, 0, tag} }

// Reg returns the register that rm names, or NoReg if it names memory.
func (rm RM) Reg() Reg {
	if rm.kind == direct {
		return rm.base
	}
	return NoReg
}

// Reads reports whether rm is r or has r in its address.
func (rm RM) Reads(r Reg) bool { return rm.base == r || rm.index == r }

// Terms returns the parts of an address that Mem or Indexed made, but for its scale.
func (rm RM) Terms() (base, index Reg, disp int32) { return rm.base, rm.index, rm.disp }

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
