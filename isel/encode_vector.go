package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

func (e *emitter) encodePacked(inst *machineInst, rm x86.RM, operands []operand) {
	reg, second, imm, masking := x86.K1, x86.NoReg, inst.imm, x86.Unmasked
	if len(operands) > 0 {
		reg = operands[0].Reg
	}
	if inst.traits&masked != 0 {
		masking = x86.Merging
	}
	switch inst.form {
	case formPackedCopy:
		e.copyVector(reg, operands[1].Reg, inst.size)
		return
	case formPackedZero:
		e.asm.RegRM(x86.XORPS, 8, reg, x86.R(reg))
		return
	case formPacked:
		second = e.overwritable(reg, operands[1].Reg)
	case formPackedUnary:
		if masking != x86.Unmasked {
			masking = x86.Zeroing
		}
	case formPackedTernary:
		e.copyVector(reg, operands[1].Reg, inst.size)
		second = operands[2].Reg
	case formPackedBlend:
		second, imm = operands[1].Reg, int32(operands[2].Reg-x86.XMM0)<<4
	case formPackedNarrow:
		reg, rm = operands[1].Reg, x86.R(reg)
	case formPackedShift:
		reg, second, rm = x86.Reg(inst.cond), reg, x86.R(e.overwritable(reg, operands[1].Reg))
	case formPackedTest:
		if len(operands) > 0 && operands[0].Role == regalloc.Use {
			second = reg
		}
		reg = x86.K1
	}
	e.asm.Packed(inst.packed, inst.size, reg, second, rm, imm, masking)
}

// overwritable returns where the first source of an instruction is, which for SSE must be its destination.
func (e *emitter) overwritable(d, x x86.Reg) x86.Reg {
	if e.asm.UseVEX {
		return x
	}
	e.copyVector(d, x, 16)
	return d
}

func (e *emitter) copyVector(to, from x86.Reg, size x86.Size) {
	if to != from {
		e.asm.Packed(x86.COPY, size, to, x86.NoReg, x86.R(from), x86.NoImm, x86.Unmasked)
	}
}

// remakeVector puts in a register the packed constant that has one word throughout.
func (e *emitter) remakeVector(to x86.Reg, word int64, size x86.Size) {
	if word == 0 {
		e.asm.RegRM(x86.XORPS, 8, to, x86.R(to))
	} else {
		e.reload(to, e.vectorLiteral(repeated(word, size)), size)
	}
}

func (e *emitter) remakeVectorInSlot(slot x86.RM, word int64, size x86.Size) {
	e.remakeVector(abi.ScratchReg, word, size)
	e.spill(slot, abi.ScratchReg, size)
}

// markUpperClears finds the calls and returns that may be reached with the upper part of a register in use.
// Other code may use SSE, which many processors then run slowly. No vector is in a register across either, but for its own operands.
func (e *emitter) markUpperClears() {
	f := &e.s.out
	e.upperInUse = scratch.Zeroed(e.upperInUse, len(f.Blocks))
	work := e.frame.work[:0]
	for b := range regalloc.BlockID(len(f.Blocks)) {
		for work = append(work, b); len(work) > 0; {
			block := scratch.Pop(&work)
			inUse := e.followUpperParts(block)
			for id := f.Blocks[block].Succs.Start; id < f.Blocks[block].Succs.End; id++ {
				if to := f.Edges[id].To; !e.upperInUse[to] && (inUse || anyIsWide(e.edgeMoves(regalloc.EdgeID(id)))) {
					e.upperInUse[to], work = true, append(work, to)
				}
			}
		}
	}
	e.frame.work = work
}

// followUpperParts reports whether any is in use at the end of a block.
func (e *emitter) followUpperParts(b regalloc.BlockID) bool {
	inUse, moves, insts := e.upperInUse[b], e.blockMoves(b), e.s.out.Blocks[b].Insts
	for i := insts.Start; i < insts.End; i++ {
		for ; len(moves) > 0 && moves[0].Before == i; moves = moves[1:] {
			inUse = inUse || moves[0].Size > 16
		}
		inst := &e.s.insts[i]
		switch inst.form {
		case formCall, formInvoke, formTailCall, formReturn:
			if inUse && inst.traits&passesUpper == 0 {
				inst.traits |= clearsUpper
			}
			inUse = false
		default:
			inUse = inUse || inst.size > 16
		}
		inUse = inUse || inst.traits&receivesUpper != 0
	}
	return inUse
}

func anyIsWide(moves []regalloc.Move) bool {
	for i := range moves {
		if moves[i].Size > 16 {
			return true
		}
	}
	return false
}
