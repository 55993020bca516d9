package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// emitMove emits one of the allocator's moves. Only the making of a zero changes the flags.
func (e *emitter) emitMove(move *regalloc.Move) {
	if e.s.options.Check {
		e.traceMove(move)
	}
	switch size := e.widthOf(move); {
	case move.Swaps:
		e.asm.RMReg(x86.XCHG, 8, x86.R(move.To), move.From)
	case move.From == regalloc.Remade && move.To == regalloc.Slot:
		e.remakeInSlot(e.slot(move.Into), ssa.Value(move.Value))
	case move.From == regalloc.Remade:
		e.remake(move.To, ssa.Value(move.Value))
	case move.From == regalloc.Slot && move.To == regalloc.Slot:
		e.reload(abi.ScratchReg, e.slot(move.Value), size)
		e.spill(e.slot(move.Into), abi.ScratchReg, size)
	case move.From == regalloc.Slot:
		e.reload(move.To, e.slot(move.Value), size)
	case move.To == regalloc.Slot:
		start := e.asm.Here()
		e.spill(e.slot(move.Into), move.From, size)
		e.keepFlags(start)
	case size > 16:
		e.copyVector(move.To, move.From, size)
	case size == 4:
		e.copyAt(size, move.To, move.From)
	default:
		e.copy(move.To, x86.R(move.From))
	}
}

// widthOf is half a word for a narrow integer that stays among the general registers, or is loaded into one.
// That is shorter to encode, and clears the high half, which is all that a cast could count on.
func (e *emitter) widthOf(move *regalloc.Move) x86.Size {
	f := e.s.f
	if int(move.Value) < len(f.Insts) && x86.General.Has(move.To) && !x86.Vector.Has(move.From) && workSize(f.Type(ssa.Value(move.Value))) == 4 {
		return 4
	}
	return x86.Size(move.Size)
}

// copyAt copies a register for an instruction that will work on it at that size.
func (e *emitter) copyAt(size x86.Size, to, from x86.Reg) {
	if size == 4 && to != from && !x86.IsVector(to) {
		e.asm.RegRM(x86.MOV, size, to, x86.R(from))
	} else {
		e.copy(to, x86.R(from))
	}
}

// copy moves 64 bits into a register of either class, and between vector registers 128.
func (e *emitter) copy(to x86.Reg, from x86.RM) {
	switch r := from.Reg(); {
	case r == to:
	case !x86.IsVector(to) && r != x86.NoReg && x86.IsVector(r):
		e.asm.RMReg(x86.MOVD, 8, x86.R(to), r)
	case !x86.IsVector(to):
		e.asm.RegRM(x86.MOV, 8, to, from)
	case r == x86.NoReg:
		e.asm.RegRM(x86.MOVS, 8, to, from)
	case x86.IsVector(r):
		e.asm.RegRM(x86.MOVAPS, 8, to, from)
	default:
		e.asm.RegRM(x86.MOVD, 8, to, from)
	}
}

func (e *emitter) spill(to x86.RM, from x86.Reg, size x86.Size) {
	if size >= 16 {
		e.asm.Packed(x86.STORE, size, from, x86.NoReg, to, x86.NoImm, x86.Unmasked)
	} else {
		e.asm.RMReg(wordMove(from), size, to, from)
	}
}

func (e *emitter) reload(to x86.Reg, from x86.RM, size x86.Size) {
	if size >= 16 {
		e.asm.Packed(x86.LOAD, size, to, x86.NoReg, from, x86.NoImm, x86.Unmasked)
	} else {
		e.asm.RegRM(wordMove(to), size, to, from)
	}
}

// wordMove returns the instruction that loads or stores up to a word of a register.
func wordMove(r x86.Reg) x86.Op {
	if x86.IsVector(r) {
		return x86.MOVS
	}
	return x86.MOV
}

// remake puts a constant in a register.
func (e *emitter) remake(to x86.Reg, v ssa.Value) {
	asm, in := &e.asm, e.s.f.Inst(v)
	lea := func(rm x86.RM) { asm.RegRM(x86.LEA, 8, to, rm) }
	switch in.Op {
	case ssa.OpSymbol:
		if e.s.f.Module.Symbols[in.Aux].IsNear() {
			lea(x86.External(e.relocation(SymbolAddress, uint32(in.Aux), 0)))
		} else {
			e.copy(to, x86.External(e.relocation(SymbolSlot, uint32(in.Aux), 0)))
		}
	case ssa.OpRoutine:
		lea(x86.External(e.relocation(CallRoutine, uint32(in.Aux), 0)))
	case ssa.OpThread:
		e.copy(to, x86.R(abi.ContextReg))
	case ssa.OpStackObject:
		lea(x86.Mem(e.frame.inFrame(e.frame.objects[in.Aux])))
	case ssa.OpIncoming:
		lea(x86.Mem(e.frame.inFrame(e.frame.incoming() + e.s.incomingBytes)))
	case ssa.OpBlockAddress:
		e.remakeBlockAddress(to, ssa.Block(in.Aux))
	default:
		e.remakeNumber(to, in)
	}
}

func (e *emitter) remakeNumber(to x86.Reg, in *ssa.Inst) {
	switch bits := constBits(in); {
	case in.Type.IsPacked() || bits == 0 && x86.IsVector(to):
		e.remakeVector(to, bits, registerSize(in.Type))
	case bits == 0:
		e.asm.RegRM(x86.XOR, 4, to, x86.R(to))
	case x86.IsVector(to):
		e.copy(to, e.literal(uint64(bits)))
	case sizeOf(in.Type) <= 4:
		e.asm.MoveImm(to, int64(uint32(bits)))
	default:
		e.asm.MoveImm(to, bits)
	}
}

func (e *emitter) remakeInSlot(slot x86.RM, v ssa.Value) {
	in := e.s.f.Inst(v)
	if in.Type.IsPacked() {
		e.remakeVectorInSlot(slot, in.Aux, registerSize(in.Type))
		return
	}
	if (in.Op == ssa.OpConst || in.Op == ssa.OpUndef) && fitsImm(in.Aux) {
		e.asm.RMImm(x86.MOV, 8, slot, int32(constBits(in)))
		return
	}
	e.copy(abi.ScratchReg, x86.R(x86.RAX)) // No general register is sure to be free.
	e.remake(x86.RAX, v)
	e.spill(slot, x86.RAX, 8)
	e.copy(x86.RAX, x86.R(abi.ScratchReg))
}
