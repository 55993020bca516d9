package isel

import (
	"encoding/binary"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// This file moves values between vector registers and scalars, memory or constants.

// A vectorBytes is the contents of the widest register.
type vectorBytes [ssa.MaxPackedBits / 8]byte

// A vectorConstant is a literal of a word or more.
type vectorConstant struct {
	bytes vectorBytes
	size  x86.Size
}

func repeated(word int64, size x86.Size) vectorConstant {
	c := vectorConstant{size: size}
	for at := x86.Size(0); at < size; at += 8 {
		binary.LittleEndian.PutUint64(c.bytes[at:], uint64(word))
	}
	return c
}

func (s *selector) vectorLiteral(c vectorConstant) rmOperand {
	s.literals = append(s.literals, c)
	return rmOperand{rmShape: rmShape{kind: rmVector, target: uint32(len(s.literals) - 1)}}
}

func (s *selector) loadLiteral(d vreg, c vectorConstant) vreg {
	inst := packed(x86.LOAD, c.size)
	if s.level() > x86.SSE2 && c == repeated(int64(binary.LittleEndian.Uint64(c.bytes[:])), c.size) {
		inst.packed, c.size = x86.BROADCASTQ, 8
		clear(c.bytes[c.size:])
	}
	return s.packedUnary(d, inst, s.vectorLiteral(c))
}

func (s *selector) loadVector(d vreg, t ssa.Type, from rmOperand) {
	switch size := sizeOf(t); size {
	case 2:
		short := s.temp(ssa.I32)
		s.load(short, ssa.I16, from)
		s.emit(machineInst{form: formLoad, op: x86.MOVD, size: 4}, inReg(short), def(d))
	case 4, 8:
		s.emit(machineInst{form: formLoad, op: x86.MOVS, size: size}, from, def(d))
	default:
		s.packedUnary(d, packed(x86.LOAD, size), from)
	}
}

func (s *selector) storeVector(to rmOperand, v ssa.Value) {
	switch size := sizeOf(s.f.Type(v)); size {
	case 2:
		short := s.temp(ssa.I32)
		s.emit(machineInst{form: formToInteger, size: 4}, rmOperand{}, def(short), use(s.reg(v)))
		s.emit(machineInst{form: formStore, op: x86.MOV, size: size}, to, use(short))
	case 4, 8:
		s.emit(machineInst{form: formStore, op: x86.MOVS, size: size}, to, use(s.reg(v)))
	default:
		s.emitPacked(formPackedStore, packed(x86.STORE, size), to, use(s.reg(v)))
	}
}

// inVectorRegister returns a vector register that has a scalar at its bottom. An i32 has zeros above it.
func (s *selector) inVectorRegister(x ssa.Value) vreg {
	t := s.f.Type(x)
	if t.IsFloat() {
		return s.reg(x)
	}
	d := s.temp(ssa.F64)
	s.emit(machineInst{form: formLoad, op: x86.MOVD, size: workSize(t)}, s.source(x, workSize(t)), def(d))
	return d
}

var (
	broadcasts  = abi.ByWidth{x86.BROADCASTB, x86.BROADCASTW, x86.BROADCASTD, x86.BROADCASTQ}
	lowUnpacks  = abi.ByWidth{x86.PUNPCKLBW, x86.PUNPCKLWD, x86.PUNPCKLDQ, x86.PUNPCKLQDQ}
	highUnpacks = abi.ByWidth{x86.PUNPCKHBW, x86.PUNPCKHWD, x86.PUNPCKHDQ, x86.PUNPCKHQDQ}
)

// selectLanes selects an OpVector.
func (s *selector) selectLanes(d vreg, t ssa.Type, lanes []ssa.Value) {
	isVariable := func(v ssa.Value) bool { return s.f.Op(v) != ssa.OpConst && s.f.Op(v) != ssa.OpUndef }
	switch {
	case !slices.ContainsFunc(lanes, isVariable):
		c, width := vectorConstant{size: registerSize(t)}, t.Lane().Bytes()
		for at := range t.Bytes() {
			c.bytes[at] = byte(s.f.Inst(lanes[at/width%len(lanes)]).Aux >> (at % width * 8))
		}
		s.loadLiteral(d, c)
	case len(lanes) == 1:
		s.broadcast(d, t, lanes[0])
	default:
		s.interleave(d, lanes)
	}
}

func (s *selector) broadcast(d vreg, t ssa.Type, x ssa.Value) {
	lane := t.Lane()
	inst := packed(broadcasts.For(lane), registerSize(t))
	switch {
	case s.level() == x86.SSE2:
		spread := s.inVectorRegister(x)
		for ; lane.Bits() < 32; lane = ssa.Int(2 * lane.Bits()) {
			spread = s.packedBinary(0, packed(lowUnpacks.For(lane), 16), spread, onlyReg(spread))
		}
		const firstDword, firstQword = 0, 0x44
		s.packedUnary(d, packedImm(x86.PSHUFD, 16, [...]int32{4: firstDword, 8: firstQword}[lane.Bytes()]), onlyReg(spread))
	case s.absorbsLoad(x, sizeOf(lane)):
		s.packedUnary(d, inst, s.address(s.f.Arg(x, 0)))
	default:
		s.packedUnary(d, inst, onlyReg(s.inVectorRegister(x)))
	}
}

// interleave joins the two halves of some lanes, each made likewise.
func (s *selector) interleave(d vreg, lanes []ssa.Value) vreg {
	if len(lanes) == 1 {
		return s.inVectorRegister(lanes[0])
	}
	half := len(lanes) / 2
	low, high := s.interleave(0, lanes[:half]), s.interleave(0, lanes[half:])
	return s.concatenate(d, low, high, half*s.f.Type(lanes[0]).Bytes())
}

// concatenate puts the first bytes of high after as many of low.
func (s *selector) concatenate(d, low, high vreg, bytes int) vreg {
	switch bytes {
	case 16:
		return s.packedBinary(d, packedImm(x86.INSERT128, 32, 1), low, onlyReg(high))
	case 32:
		return s.packedBinary(d, packedImm(x86.INSERT256, 64, 1), low, onlyReg(high))
	}
	return s.packedBinary(d, packed(lowUnpacks.For(ssa.Int(8*bytes)), 16), low, onlyReg(high))
}

// block returns the i'th run of 16 or 32 bytes of a register of that size.
func (s *selector) block(x vreg, size, bytes x86.Size, i int) vreg {
	switch {
	case i == 0:
		return x
	case bytes == 32:
		return s.packedNarrowing(0, packedImm(x86.EXTRACT256, size, int32(i)), x)
	}
	return s.packedNarrowing(0, packedImm(x86.EXTRACT128, size, int32(i)), x)
}

func (s *selector) selectLane(d vreg, x ssa.Value, index int) {
	t := s.f.Type(x)
	at := index * t.Lane().Bytes()
	part := s.block(s.reg(x), registerSize(t), 16, at/16)
	if at%16 != 0 {
		part = s.packedShift(0, packedImm(x86.SHIFTQ, 16, int32(at%16)), x86.ShiftBytesRight, part)
	}
	if t.Lane().IsFloat() {
		s.copyVector(d, part, 16)
	} else {
		s.emit(machineInst{form: formToInteger, size: workSize(t.Lane())}, rmOperand{}, def(d), use(part))
	}
}

// copyVector costs nothing if the two get one register.
func (s *selector) copyVector(d, x vreg, size x86.Size) {
	s.emit(machineInst{form: formPackedCopy, size: size}, rmOperand{}, def(d), use(x))
}
