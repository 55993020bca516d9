package isel

// With Options.Check the emitter lists each thing that it encodes, in order, for checker.Check.

import (
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

func (e *emitter) trace(step checker.Step) {
	if e.s.options.Check {
		e.addStep(step)
	}
}

func (e *emitter) addStep(step checker.Step) {
	const stepBytes = 44
	step.Offset = uint32(e.asm.Here())
	if e.checking.Spend(stepBytes) { // Otherwise the check will refuse to start.
		e.steps = append(e.steps, step)
	}
}

func (e *emitter) traceInst(i int32) {
	if e.s.options.Check {
		e.traceExecution(i)
	}
}

func (e *emitter) traceExecution(i int32) {
	if e.s.insts[i].rm.isInFrame() {
		e.trace(checker.Step{Kind: checker.UseFrame})
	}
	e.trace(checker.Step{Kind: checker.Execute, Inst: i})
}

func (e *emitter) placeOf(v vreg, r x86.Reg) checker.Place {
	if r != regalloc.Slot {
		return checker.Place{Reg: r}
	}
	return e.frame.place(e.slotOffset(v))
}

func (e *emitter) traceMove(move *regalloc.Move) {
	from, to := e.placeOf(move.Value, move.From), e.placeOf(move.Into, move.To)
	if move.From == regalloc.Remade && isFrameAddress(e.s.f.Op(ssa.Value(move.Value))) {
		e.trace(checker.Step{Kind: checker.UseFrame})
	}
	step := checker.Step{Kind: checker.Copy, Value: move.Value, From: from, To: to, Bytes: int32(move.Size)}
	if move.Swaps {
		step.Kind = checker.Swap
	}
	e.trace(step)
}

// jump goes to a label within the code of one block.
func (e *emitter) jump(cond x86.Cond, to x86.Label) {
	e.traceJump(cond, to, checker.NoEdge)
	e.asm.Jump(cond, to)
}

// fall goes to the label that comes next, completing an edge.
func (e *emitter) fall(to x86.Label, completes regalloc.EdgeID) {
	e.fell = true
	if e.s.options.Check {
		e.trace(checker.Step{Kind: checker.Jump, Label: checker.LabelID(to), Edge: completes})
		e.trace(checker.Step{Kind: checker.Fall, Label: checker.LabelID(to)})
	}
}

// traceJump notes a jump that completes an edge and those of the empty blocks after it.
func (e *emitter) traceJump(cond x86.Cond, to x86.Label, completes regalloc.EdgeID) {
	if !e.s.options.Check {
		return
	}
	e.trace(checker.Step{Kind: checker.Jump, Label: checker.LabelID(to), Edge: completes})
	if cond == x86.Always {
		e.trace(checker.Step{Kind: checker.Stop})
	}
}

func (e *emitter) traceTaking(cond x86.Cond, id regalloc.EdgeID) {
	switch {
	case !e.s.options.Check:
	case e.hasStub(id):
		e.traceJump(cond, e.stubOf(id), checker.NoEdge)
	default:
		e.traceJump(cond, e.arrival(id), id)
	}
}

func (e *emitter) traceUnwinding(id regalloc.EdgeID) {
	if e.s.options.Check {
		e.exits.traceTaking(x86.Equal, id)
		e.steps[len(e.steps)-1].Kind = checker.Unwind
	}
}
