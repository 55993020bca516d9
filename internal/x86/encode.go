package x86

import (
	"encoding/binary"
	"slices"
)

// RegRM emits "op reg, rm".
func (a *Assembler) RegRM(op Op, size Size, reg Reg, rm RM) {
	e := &encodings[op]
	a.encode(e, e.regRM, size, reg, rm, 0)
}

// RMReg emits "op rm, reg".
func (a *Assembler) RMReg(op Op, size Size, rm RM, reg Reg) {
	e := &encodings[op]
	a.encode(e, e.rmReg, size, reg, rm, 0)
}

// Unary emits "op rm". A shift takes its count from CL.
func (a *Assembler) Unary(op Op, size Size, rm RM) {
	e := &encodings[op]
	a.encode(e, e.unary, size, Reg(e.digit)|XMM0, rm, 0)
}

// RMImm emits "op rm, imm".
func (a *Assembler) RMImm(op Op, size Size, rm RM, imm int32) {
	e := &encodings[op]
	a.encodeWithImm(e, size, Reg(e.digit)|XMM0, rm, imm)
}

// RegRMImm emits "op reg, rm, imm".
func (a *Assembler) RegRMImm(op Op, size Size, reg Reg, rm RM, imm int32) {
	e := &encodings[op]
	if op == IMUL {
		e = &multiplyImm
	}
	a.encodeWithImm(e, size, reg, rm, imm)
}

// Vex emits the VEX form of op, which has a second register operand.
func (a *Assembler) Vex(op Op, size Size, reg, second Reg, rm RM) {
	e := &encodings[op]
	a.vexForm(e, e.regRM, size, reg, second, rm, 0)
}

func (a *Assembler) vexForm(e *encoding, opcode byte, size Size, reg, second Reg, rm RM, immBytes uint8) {
	prefix, wide := e.sized(size)
	a.vex(e.escape, wide<<4|byte(slices.Index(prefixes[:], prefix)), opcode, reg, second, rm, immBytes)
}

// vex takes in last the fields W, L and pp of the prefix's last byte.
func (a *Assembler) vex(escape, last, opcode byte, reg, second Reg, rm RM, immBytes uint8) {
	last |= ^byte(second) & 15 << 3
	if rxb := extensions(reg, rm); rxb&3 == 0 && last&0x80 == 0 && escape == map0F {
		a.raw = append(a.raw, 0xC5, ^rxb<<5&0x80|last, opcode)
	} else {
		a.raw = append(a.raw, 0xC4, ^rxb<<5|escape, last, opcode)
	}
	a.modRM(reg, rm, immBytes, shortDisp)
}

// VexUnary emits BLSR or BLSI, which name their destination as VEX's second register.
func (a *Assembler) VexUnary(op Op, size Size, reg Reg, rm RM) {
	a.Vex(op, size, Reg(encodings[op].digit), reg, rm)
}

// MoveImm loads any constant in its shortest form that leaves the flags alone.
func (a *Assembler) MoveImm(reg Reg, imm int64) {
	switch {
	case imm == int64(uint32(imm)):
		a.short(0, 0xB8, reg)
		a.raw = binary.LittleEndian.AppendUint32(a.raw, uint32(imm))
	case imm == int64(int32(imm)):
		a.RMImm(MOV, 8, R(reg), int32(imm))
	default:
		a.short(rexW, 0xB8, reg)
		a.raw = binary.LittleEndian.AppendUint64(a.raw, uint64(imm))
	}
}

// MoveIf emits CMOVcc.
func (a *Assembler) MoveIf(cond Cond, size Size, reg Reg, rm RM) {
	a.encode(&conditional, 0x40|byte(cond), size, reg, rm, 0)
}

// SetIf emits SETcc.
func (a *Assembler) SetIf(cond Cond, reg Reg) { a.encode(&setByte, 0x90|byte(cond), 4, 0, R(reg), 0) }

// ByteSwap emits BSWAP.
func (a *Assembler) ByteSwap(size Size, reg Reg) {
	if rex := byte(size)&rexW | byte(reg>>3); rex != 0 {
		a.raw = append(a.raw, 0x40|rex)
	}
	a.raw = append(a.raw, 0x0F, 0xC8|byte(reg&7))
}

// SignExtendAX emits CDQ or CQO.
func (a *Assembler) SignExtendAX(size Size) { a.short(byte(size)&rexW, 0x99, 0) }

// Push emits PUSH.
func (a *Assembler) Push(reg Reg) { a.short(0, 0x50, reg) }

// Pop emits POP.
func (a *Assembler) Pop(reg Reg) { a.short(0, 0x58, reg) }

// CallExternal emits a direct CALL. The tag comes back in an [ExternalRef].
func (a *Assembler) CallExternal(tag int32) {
	a.raw = append(a.raw, CallOpcode)
	a.relative(External(tag), 0)
}

// JumpExternal emits a direct JMP. The tag comes back in an [ExternalRef].
func (a *Assembler) JumpExternal(tag int32) {
	a.raw = append(a.raw, 0xE9)
	a.relative(External(tag), 0)
}

// A direct CALL is its opcode and a 32-bit displacement.
const (
	CallOpcode = 0xE8
	CallBytes  = 5
)

// The instructions that have no operand, and the LOCK prefix.
const (
	RET    = "\xC3"
	INT3   = "\xCC"
	UD2    = "\x0F\x0B"
	MFENCE = "\x0F\xAE\xF0"
	LOCK   = "\xF0"
)

// Raw emits bytes as they are.
func (a *Assembler) Raw(code string) { a.raw = append(a.raw, code...) }

// Nops emits exactly n bytes that do nothing.
func (a *Assembler) Nops(n int) { a.raw = AppendNops(a.raw, n) }

// AppendNops appends n bytes of the long NOPs that both vendors recommend.
func AppendNops(code []byte, n int) []byte {
	for ; n > 0; n -= len(nops) {
		code = append(code, nops[min(n, len(nops))-1]...)
	}
	return code
}

var nops = [...]string{
	"\x90", "\x66\x90", "\x0F\x1F\x00", "\x0F\x1F\x40\x00", "\x0F\x1F\x44\x00\x00", "\x66\x0F\x1F\x44\x00\x00",
	"\x0F\x1F\x80\x00\x00\x00\x00", "\x0F\x1F\x84\x00\x00\x00\x00\x00", "\x66\x0F\x1F\x84\x00\x00\x00\x00\x00",
	"\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00", "\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00",
}

const rexW = 8

// short emits an opcode that holds its register.
func (a *Assembler) short(rex, opcode byte, reg Reg) {
	rex |= byte(reg >> 3)
	if rex != 0 {
		a.raw = append(a.raw, 0x40|rex)
	}
	a.raw = append(a.raw, opcode|byte(reg&7))
}

func (a *Assembler) encodeWithImm(e *encoding, size Size, reg Reg, rm RM, imm int32) {
	opcode, bytes := e.rmImm, min(size, 4)
	if e.traits&byteImm != 0 {
		bytes = 1
	} else if e.traits&shortImm != 0 && size > 1 && imm == int32(int8(imm)) {
		opcode, bytes = opcode|2, 1
	}
	switch {
	case e.accumulator == 0 || rm.Reg() != RAX || size == 2 || opcode != e.rmImm:
		a.encode(e, opcode, size, reg, rm, uint8(bytes))
	case size == 1:
		a.raw = append(a.raw, e.accumulator&^1)
	default:
		a.short(byte(size)&rexW, e.accumulator, 0)
	}
	a.raw = binary.LittleEndian.AppendUint32(a.raw, uint32(imm))[:len(a.raw)+int(bytes)]
}

// sized returns the mandatory prefix and the REX.W bit for an operand size.
func (e *encoding) sized(size Size) (prefix, wide byte) {
	switch {
	case e.traits&(scalar|sizeless) == 0:
		return e.prefix, byte(size) & rexW
	case e.traits&sizeless != 0:
		return e.prefix, 0
	case size == 4:
		return 0xF3, 0
	}
	return 0xF2, 0
}

// extensions returns the R, X and B bits of a REX prefix.
func extensions(reg Reg, rm RM) byte { return byte(reg&8>>1 | rm.index&8>>2 | rm.base&8>>3) }

// encode emits all but an immediate of immBytes. An opcode digit is passed as a vector register,
// which never asks for a REX prefix as SPL to DIL do.
func (a *Assembler) encode(e *encoding, opcode byte, size Size, reg Reg, rm RM, immBytes uint8) {
	if e.prefix|e.escape == 0 && size >= 4 && e.traits&(scalar|sizeless|byteSource) == 0 { // Most are this plain.
		if rex := byte(size)&rexW | extensions(reg, rm); rex != 0 {
			a.raw = append(a.raw, 0x40|rex, opcode)
		} else {
			a.raw = append(a.raw, opcode)
		}
		a.modRM(reg, rm, immBytes, shortDisp)
		return
	}
	if a.UseVEX && e.traits&(vectorMove|vectorUpdate) != 0 {
		second := NoReg
		if e.traits&vectorUpdate != 0 {
			second = reg
		}
		a.vexForm(e, opcode, size, reg, second, rm, immBytes)
		return
	}
	prefix, rex := e.sized(size)
	rex |= extensions(reg, rm)
	code := a.raw
	if size < 4 || e.traits&byteSource != 0 {
		needsRex := func(r Reg) bool { return r >= RSP && r <= RDI }
		if size == 2 {
			code = append(code, 0x66)
		} else if needsRex(rm.Reg()) || size == 1 && needsRex(reg) {
			rex |= 0x40
		}
		if size == 1 && e.traits&byteForm != 0 {
			opcode &^= 1
		}
	}
	if prefix != 0 {
		code = append(code, prefix)
	}
	if rex != 0 {
		code = append(code, 0x40|rex)
	}
	switch e.escape {
	case 0:
		code = append(code, opcode)
	case map0F:
		code = append(code, 0x0F, opcode)
	case map0F38:
		code = append(code, 0x0F, 0x38, opcode)
	case map0F3A:
		code = append(code, 0x0F, 0x3A, opcode)
	}
	if rm.kind == direct {
		a.raw = append(code, 0xC0|byte(reg&7<<3|rm.base&7))
		return
	}
	a.raw = code
	a.modRM(reg, rm, immBytes, shortDisp)
}

// EVEX multiplies a one-byte displacement by a factor that varies with the instruction, so it gets none.
const shortDisp, longDisp = true, false

func (a *Assembler) modRM(reg Reg, rm RM, immBytes uint8, mayBeShort bool) {
	const useSIB, noIndex, noBase = 4, 4, 5
	field, base := byte(reg&7<<3), byte(rm.base&7)
	switch rm.kind {
	case direct:
		a.raw = append(a.raw, 0xC0|field|base)
		return
	case atLabel, external:
		a.raw = append(a.raw, field|noBase)
		a.relative(rm, immBytes)
		return
	}
	dispBytes := 4
	switch {
	case rm.base == NoReg:
		base = noBase
	case rm.disp == 0 && base != noBase:
		dispBytes = 0
	case rm.disp == int32(int8(rm.disp)) && mayBeShort:
		field, dispBytes = field|0x40, 1
	default:
		field |= 0x80
	}
	code := a.raw
	switch {
	case rm.index != NoReg:
		code = append(code, field|useSIB, rm.scale<<6|byte(rm.index&7<<3)|base)
	case base == useSIB || rm.base == NoReg:
		code = append(code, field|useSIB, noIndex<<3|base)
	default:
		code = append(code, field|base)
	}
	a.raw = binary.LittleEndian.AppendUint32(code, uint32(rm.disp))[:len(code)+dispBytes]
}
