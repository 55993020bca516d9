package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// resolve returns an instruction's r/m operand, and the operands that follow those it took.
func (e *emitter) resolve(shape *rmShape, operands []operand) (x86.RM, []operand) {
	base, disp := x86.NoReg, shape.disp
	switch shape.kind {
	case rmNone, rmRoutine:
		return x86.RM{}, operands
	case rmValue, rmRegister:
		return e.place(&operands[0]), operands[1:]
	case rmBased:
		base, operands = operands[0].Reg, operands[1:]
	case rmAbsolute:
	case rmThread:
		base = abi.ContextReg
	case rmObject:
		base, disp = e.frame.inFrame(e.frame.objects[shape.target] + disp)
	case rmIncoming:
		base, disp = e.frame.inFrame(e.frame.incoming() + disp)
	case rmOutgoing:
		base = x86.RSP
	case rmSymbol:
		return x86.External(e.relocation(SymbolAddress, shape.target, disp)), operands
	case rmLiteral:
		return e.literal(uint64(e.s.f.Inst(ssa.Value(shape.target)).Aux)), operands
	case rmVector:
		return e.vectorLiteral(e.s.literals[shape.target]), operands
	case rmMask:
		return x86.R(x86.K1), operands
	case rmStackPointer:
		return x86.R(x86.RSP), operands
	}
	if shape.indexed {
		return x86.Indexed(base, operands[0].Reg, shape.scale, disp), operands[1:]
	}
	return x86.Mem(base, disp), operands
}

func (e *emitter) place(op *operand) x86.RM {
	if op.Reg == regalloc.Slot {
		return e.slot(op.VReg)
	}
	return x86.R(op.Reg)
}

func (e *emitter) encode(i int32) {
	inst, f := &e.s.insts[i], &e.s.out
	operands := f.OperandsIn(f.Insts[i].Operands)
	if inst.traits&clearsUpper != 0 {
		e.asm.Raw(x86.VZEROUPPER)
	}
	switch inst.form {
	case formPoll, formTransition, formCall, formInvoke, formTailCall:
		e.encodeCall(i, inst, operands)
		return
	}
	e.traceInst(i)
	rm, operands := e.resolve(&inst.rm, operands)
	switch inst.form {
	case formNothing:
	case formStore, formStoreImm, formExchange, formCmpXchg, formFence, formPrefetch, formCopyBytes, formZeroBytes, formAlloca:
		e.encodeMemory(inst, rm, operands)
	case formCompare:
		e.encodeComparison(inst, rm, operands)
	case formSet:
		e.encodeSet(inst, rm, operands)
	case formCount:
		e.encodeCount(inst, rm, operands)
	case formSelect:
		e.encodeSelect(inst, rm, operands)
	case formLookUp:
		e.encodeLookUp(inst.source, operands[0].Reg, operands[1].Reg, operands[2].Reg)
	case formBranch:
		e.encodeBranch(inst, rm, operands)
	case formJump:
		e.emitEdge(e.succ(0))
	case formSwitch:
		e.encodeSwitch(inst, operands)
	case formIndirect:
		e.encodeIndirect(rm)
	case formReturn:
		e.epilogue()
		e.asm.Raw(x86.RET)
	case formTrap:
		e.trap(x86.UD2, abi.Trap(inst.imm))
		e.trace(checker.Step{Kind: checker.Stop})
	default:
		if inst.form >= formPacked {
			e.encodePacked(inst, rm, operands)
		} else {
			e.encodeComputation(inst, rm, operands)
		}
	}
}

func (e *emitter) encodeComputation(inst *machineInst, rm x86.RM, operands []operand) {
	asm, d, op, size := &e.asm, operands[0].Reg, inst.op, inst.size
	switch inst.form {
	case formMove:
		e.copy(d, rm)
	case formLoad:
		if op == x86.LEA {
			e.encodeAddress(size, d, rm)
		} else {
			asm.RegRM(op, size, d, rm)
		}
	case formConvert:
		if !rm.Reads(d) { // Or the result would wait for what d last held.
			asm.RegRM(x86.XORPS, 8, d, x86.R(d))
		}
		if op == x86.ROUNDSS || op == x86.ROUNDSD {
			asm.RegRMImm(op, size, d, rm, inst.imm)
		} else {
			asm.RegRM(op, size, d, rm)
		}
	case formToInteger:
		asm.RMReg(x86.MOVD, size, x86.R(d), operands[1].Reg)
	case formBinary:
		e.encodeBinary(inst, d, operands[1].Reg, rm)
	case formBinaryImm:
		e.encodeBinaryImm(inst, d, operands[1].Reg)
	case formUnary:
		e.copyAt(size, d, operands[1].Reg)
		asm.Unary(op, size, x86.R(d))
	case formByteSwap:
		e.copy(d, x86.R(operands[1].Reg))
		asm.ByteSwap(size, d)
	case formMultiplyImm:
		asm.RegRMImm(x86.IMUL, size, d, rm, inst.imm)
	case formVex:
		asm.Vex(op, size, d, operands[1].Reg, rm)
	case formVexUnary:
		asm.VexUnary(op, size, d, rm)
	case formBlend:
		e.encodeBlend(inst, rm, operands)
	case formFMA:
		e.copy(d, x86.R(operands[1].Reg))
		asm.Vex(x86.FMADD231S, size, d, operands[2].Reg, rm)
	case formSignBit:
		mask := uint64(1) << (8*size - 1)
		if op == x86.ANDPS {
			mask--
		}
		e.copy(abi.ScratchReg, e.literal(mask))
		e.copy(d, x86.R(operands[1].Reg))
		asm.RegRM(op, size, d, x86.R(abi.ScratchReg))
	case formScanBits:
		e.encodeScanBits(inst, d, operands[1].Reg, rm)
	case formWide:
		switch op {
		case x86.IDIV:
			asm.SignExtendAX(size)
		case x86.DIV:
			asm.RegRM(x86.XOR, 4, x86.RDX, x86.R(x86.RDX))
		}
		asm.Unary(op, size, e.place(&operands[0]))
	case formShiftCL:
		asm.Unary(op, size, x86.R(x86.RAX))
	}
}

func (e *emitter) encodeBinary(inst *machineInst, d, x x86.Reg, rm x86.RM) {
	switch y := rm.Reg(); {
	case d == x:
	case inst.traits&commutes != 0 && y == d:
		rm = x86.R(x)
	case inst.op == x86.ADD && y != x86.NoReg && inst.traits&setsFlags == 0:
		e.asm.RegRM(x86.LEA, inst.size, d, x86.Indexed(x, y, 0, 0))
		return
	case rm.Reads(d): // Only if it commutes, since otherwise d shares no register with rm.
		e.asm.RegRM(x86.MOV, inst.size, d, rm)
		rm = x86.R(x)
	default:
		e.copyAt(inst.size, d, x)
	}
	e.asm.RegRM(inst.op, inst.size, d, rm)
	e.noteFlags(inst, d)
}

func (e *emitter) encodeBinaryImm(inst *machineInst, d, x x86.Reg) {
	switch {
	case inst.op == x86.ADD && inst.imm == 0 && inst.size == 8:
		e.copy(d, x86.R(x))
	case d != x && inst.op == x86.ADD:
		e.asm.RegRM(x86.LEA, inst.size, d, x86.Mem(x, inst.imm))
	case inst.op == x86.SHL && inst.imm == 1:
		e.encodeAddress(inst.size, d, x86.Indexed(x, x, 0, 0))
	default:
		e.copyAt(inst.size, d, x)
		e.update(inst, x86.R(d))
		e.noteFlags(inst, d)
	}
}

// update encodes "op rm, imm" for its result alone, so it need not set the carry flag.
func (e *emitter) update(inst *machineInst, rm x86.RM) {
	switch {
	case inst.op == x86.ADD && inst.imm == 1:
		e.asm.Unary(x86.INC, inst.size, rm)
	case inst.op == x86.ADD && inst.imm == -1:
		e.asm.Unary(x86.DEC, inst.size, rm)
	default:
		e.asm.RMImm(inst.op, inst.size, rm, inst.imm)
	}
}

// encodeAddress is LEA, or something shorter that may change the flags.
func (e *emitter) encodeAddress(size x86.Size, d x86.Reg, rm x86.RM) {
	switch base, index, disp := rm.Terms(); {
	case rm == x86.Mem(x86.NoReg, 0):
		e.asm.RegRM(x86.XOR, 4, d, x86.R(d))
	case rm == x86.Mem(x86.NoReg, disp) && disp > 0:
		e.asm.MoveImm(d, int64(disp))
	case rm == x86.Indexed(d, index, 0, 0) && index != x86.NoReg:
		e.asm.RegRM(x86.ADD, size, d, x86.R(index))
	case rm == x86.Indexed(base, d, 0, 0) && base != x86.NoReg:
		e.asm.RegRM(x86.ADD, size, d, x86.R(base))
	default:
		e.asm.RegRM(x86.LEA, size, d, rm)
	}
}

// encodeScanBits counts zeros with BSF or BSR, which leave their result undefined at zero.
func (e *emitter) encodeScanBits(inst *machineInst, d, temp x86.Reg, rm x86.RM) {
	width := 8 * int64(inst.size)
	atZero := width
	if inst.op == x86.BSR {
		atZero = 2*width - 1
	}
	e.asm.MoveImm(temp, atZero)
	e.asm.RegRM(inst.op, inst.size, d, rm)
	e.asm.MoveIf(x86.Equal, 4, d, x86.R(temp))
	if inst.op == x86.BSR {
		e.asm.RMImm(x86.XOR, 4, x86.R(d), int32(width-1))
	}
}

func (e *emitter) encodeMemory(inst *machineInst, rm x86.RM, operands []operand) {
	asm := &e.asm
	switch inst.form {
	case formStore:
		start := asm.Here()
		asm.RMReg(inst.op, inst.size, rm, operands[0].Reg)
		if inst.op == x86.MOV && rm.Reg() == x86.NoReg {
			e.keepFlags(start)
		}
	case formStoreImm:
		e.update(inst, rm)
	case formExchange:
		e.copy(operands[0].Reg, x86.R(operands[1].Reg))
		if inst.op != x86.XCHG {
			asm.Raw(x86.LOCK)
		}
		asm.RMReg(inst.op, inst.size, rm, operands[0].Reg)
	case formCmpXchg:
		asm.Raw(x86.LOCK)
		asm.RMReg(x86.CMPXCHG, inst.size, x86.Mem(x86.RDX, 0), x86.RCX)
	case formPrefetch:
		asm.Unary(inst.op, inst.size, rm)
	case formFence:
		asm.Raw(x86.MFENCE)
	case formCopyBytes: // Every load comes before any store, since the two may overlap.
		count := 0
		for offset := range inst.pieces {
			e.reload(operands[count].Reg, rm.Plus(offset), inst.size)
			count++
		}
		to := operands[count].Reg
		for offset := range inst.pieces {
			e.spill(x86.Mem(to, offset), operands[0].Reg, inst.size)
			operands = operands[1:]
		}
	case formZeroBytes:
		asm.RegRM(x86.XORPS, 8, abi.ScratchReg, x86.R(abi.ScratchReg))
		for offset := range inst.pieces {
			e.spill(rm.Plus(offset), abi.ScratchReg, inst.size)
		}
	case formAlloca:
		e.encodeAlloca(operands[0].Reg, operands[1].Reg)
	}
}

// encodeAlloca moves RSP in steps smaller than the guard, touching each, so that it cannot pass over it.
func (e *emitter) encodeAlloca(d, bytes x86.Reg) {
	asm, rsp := &e.asm, x86.R(x86.RSP)
	again, last := asm.NewLabel(), asm.NewLabel()
	e.copy(d, x86.R(bytes))
	asm.Bind(again)
	asm.RegRM(x86.TEST, 4, x86.RAX, x86.Mem(x86.RSP, 0))
	asm.RMImm(x86.CMP, 8, x86.R(d), probeStride)
	asm.Jump(x86.Below, last)
	asm.RMImm(x86.SUB, 8, rsp, probeStride)
	asm.RMImm(x86.SUB, 8, x86.R(d), probeStride)
	asm.Jump(x86.Always, again)
	asm.Bind(last)
	asm.RegRM(x86.SUB, 8, x86.RSP, x86.R(d))
	asm.RMImm(x86.AND, 8, rsp, -e.s.stackAlign)
	start := checker.Place{Reg: regalloc.Slot, Base: x86.RSP, Offset: e.frame.slots} // Outgoing arguments stay at the bottom.
	asm.RegRM(x86.LEA, 8, d, x86.Mem(start.Base, start.Offset))
	e.trace(checker.Step{Kind: checker.Allocate, From: start, Bytes: e.s.stackAlign})
}
