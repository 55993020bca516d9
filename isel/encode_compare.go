package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// knownFlags says that at one place in the code, ZF tells whether a register is zero.
type knownFlags struct {
	at   x86.Mark
	reg  x86.Reg
	size x86.Size
}

// keepFlags follows code from start on that has changed neither the flags nor a register.
func (e *emitter) keepFlags(start x86.Mark) {
	if e.flags.at == start {
		e.flags.at = e.asm.Here()
	}
}

func (e *emitter) noteFlags(inst *machineInst, result x86.Reg) {
	if inst.op.SetsZF() {
		e.flags = knownFlags{e.asm.Here(), result, inst.size}
	}
}

// encodeComparison sets the flags, and returns the operands that it did not take.
func (e *emitter) encodeComparison(inst *machineInst, rm x86.RM, operands []operand) []operand {
	switch r := rm.Reg(); {
	case inst.traits&comparedAlready != 0:
	case inst.traits&comparesStack != 0:
		e.asm.RegRM(inst.op, inst.size, x86.RSP, rm)
	case inst.traits&comparesImm == 0:
		e.asm.RegRM(inst.op, inst.size, operands[0].Reg, rm)
		return operands[1:]
	case inst.op != x86.CMP || inst.imm != 0 || r == x86.NoReg:
		e.asm.RMImm(inst.op, inst.size, rm, inst.imm)
	case e.flags != knownFlags{e.asm.Here(), r, inst.size} || inst.cond != x86.Equal && inst.cond != x86.NotEqual:
		e.asm.RegRM(x86.TEST, inst.size, r, rm)
	}
	return operands
}

func (e *emitter) encodeSet(inst *machineInst, rm x86.RM, operands []operand) {
	asm := &e.asm
	if inst.traits&needsParity != 0 {
		predicate, d := ssa.FOEQ, operands[1].Reg
		if inst.cond == x86.NotEqual {
			predicate = ssa.FUNE
		}
		number, _ := maskPredicate(predicate)
		e.copy(abi.ScratchReg, x86.R(operands[0].Reg))
		asm.RegRMImm(x86.CMPS, inst.size, abi.ScratchReg, rm, number)
		asm.RMReg(x86.MOVD, 4, x86.R(d), abi.ScratchReg)
		asm.RMImm(x86.AND, 4, x86.R(d), 1)
		return
	}
	// SETcc merges into its register, so it waits for the last writer unless that register is cleared first.
	d := operands[0].Reg
	canClear := inst.traits&comparedAlready == 0
	if inst.traits&(comparesImm|comparedAlready) == 0 {
		d, canClear = operands[1].Reg, operands[1].Reg != d
	}
	canClear = canClear && !rm.Reads(d)
	if canClear {
		asm.RegRM(x86.XOR, 4, d, x86.R(d))
	}
	e.encodeComparison(inst, rm, operands)
	asm.SetIf(inst.cond, d)
	if !canClear {
		asm.RegRM(x86.MOVZXB, 4, d, x86.R(d))
	}
}

func (e *emitter) encodeCount(inst *machineInst, rm x86.RM, operands []operand) {
	operands = e.encodeComparison(inst, rm, operands)
	d, size := operands[0].Reg, workSize(e.s.f.Type(inst.source))
	e.copy(d, x86.R(operands[1].Reg))
	if inst.cond == x86.Below {
		e.asm.RMImm(x86.ADC, size, x86.R(d), 0)
	} else {
		e.asm.RMImm(x86.SBB, size, x86.R(d), -1)
	}
}

func (e *emitter) encodeSelect(inst *machineInst, rm x86.RM, operands []operand) {
	operands = e.encodeComparison(inst, rm, operands)
	cond, d, yes, no := inst.cond, operands[0].Reg, operands[1].Reg, operands[2].Reg
	if d == yes {
		cond, yes, no = cond.Negated(), no, yes
	}
	t := e.s.f.Type(inst.source)
	if !x86.IsVector(d) {
		e.copyAt(workSize(t), d, no)
		e.asm.MoveIf(cond, workSize(t), d, x86.R(yes))
		return
	}
	done := e.asm.NewLabel()
	e.copyVector(d, no, registerSize(t))
	e.asm.Jump(cond.Negated(), done)
	e.copyVector(d, yes, registerSize(t))
	e.asm.Bind(done)
}

// encodeBlend selects by masking, since a branch on floating-point data is seldom predictable.
func (e *emitter) encodeBlend(inst *machineInst, rm x86.RM, operands []operand) {
	const mask, chosen = abi.ScratchReg, abi.ParkingReg
	e.copy(mask, x86.R(operands[1].Reg))
	e.asm.RegRMImm(x86.CMPS, inst.size, mask, rm, inst.imm)
	e.copy(chosen, x86.R(operands[2].Reg))
	e.asm.RegRM(x86.ANDPS, inst.size, chosen, x86.R(mask))
	e.asm.RegRM(x86.ANDNPS, inst.size, mask, x86.R(operands[3].Reg))
	e.asm.RegRM(x86.ORPS, inst.size, mask, x86.R(chosen))
	e.copy(operands[0].Reg, x86.R(mask))
}

func (e *emitter) encodeBranch(inst *machineInst, rm x86.RM, operands []operand) {
	e.encodeComparison(inst, rm, operands)
	cond, yes, no := inst.cond, e.succ(0), e.succ(1)
	if inst.traits&needsParity != 0 {
		e.take(x86.Parity, whenUnordered(cond, yes, no))
	}
	// When neither follows, the likelier is reached by one jump and the other by two.
	follows := func(id regalloc.EdgeID) bool {
		return e.target(id) == e.next || e.copying != nil && e.copies(e.target(id))
	}
	if edges := e.s.out.Edges; follows(yes) || !follows(no) && edges[no].Frequency > edges[yes].Frequency {
		cond, yes, no = cond.Negated(), no, yes
	}
	e.take(cond, yes)
	e.takeLast(no)
}

// whenUnordered returns the edge that a float equality, or its opposite, takes for a NaN.
func whenUnordered(cond x86.Cond, yes, no regalloc.EdgeID) regalloc.EdgeID {
	if cond == x86.Equal {
		return no
	}
	return yes
}
