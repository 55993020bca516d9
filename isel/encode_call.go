package isel

import (
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

func (e *emitter) encodeCall(i int32, inst *machineInst, operands []operand) {
	asm := &e.asm
	switch inst.form {
	case formPoll:
		e.encodePoll(i)
	case formTransition:
		e.encodeTransition(inst, operands)
		e.traceInst(i)
	case formTailCall:
		e.traceInst(i)
		e.epilogue()
		if inst.rm.kind == rmNone {
			asm.Unary(x86.JMP, 8, x86.R(abi.CalleeReg))
		} else {
			asm.JumpExternal(e.callee(&inst.rm))
		}
	default:
		twice := e.s.out.Insts[i].Traits&regalloc.ReturnsTwice != 0
		if twice {
			e.saveKeepsakes(i)
		}
		if f := e.s.f; f.Op(inst.source).IsCall() && f.Call(inst.source).PatchBytes > 0 {
			e.encodePatchSite(inst, int(f.Call(inst.source).PatchBytes))
		} else {
			e.call(&inst.rm)
		}
		e.afterCall(i)
		if inst.form == formInvoke {
			e.traceUnwinding(e.succ(1))
		}
		if twice {
			e.restoreKeepsakes(i)
		}
		if inst.form == formInvoke {
			e.exits.takeLast(e.succ(0))
		}
	}
}

func (e *emitter) callee(callee *rmShape) int32 {
	if callee.kind == rmRoutine {
		return e.relocation(CallRoutine, callee.target, 0)
	}
	return e.relocation(CallSymbol, callee.target, 0)
}

func (e *emitter) call(callee *rmShape) {
	if callee.kind == rmNone {
		e.asm.Unary(x86.CALL, 8, x86.R(abi.CalleeReg))
	} else {
		e.asm.CallExternal(e.callee(callee))
	}
}

// afterCall stands at a return address.
func (e *emitter) afterCall(i int32) {
	if e.s.out.Insts[i].Traits&regalloc.Safepoint != 0 {
		inst := &e.s.insts[i]
		e.record(inst, e.s.out.OperandsIn(e.s.out.Insts[i].Operands), e.alloc.Safepoints[e.s.safepoints-inst.imm]) // The selector counted them from the end.
	} else if inst := &e.s.insts[i]; inst.rm.kind != rmRoutine {
		e.noteLeafCall(inst.source)
	}
	e.traceInst(i)
}

func (e *emitter) noteLeafCall(v ssa.Value) {
	f, here := e.s.f, uint32(e.asm.Here())
	isHook := f.Op(f.Arg(v, 0)) != ssa.OpSymbol && !statepoint.SaysLeaf(f, v) // Only a hook's calls of addresses are leaves unasked.
	e.unmapped = append(e.unmapped, Unmapped{here, here, isHook})
}

func (e *emitter) encodePoll(i int32) {
	e.asm.RegRM(x86.CMP, 8, x86.RSP, x86.Mem(abi.ContextReg, abi.PollWord))
	if e.pollCanJump(i) {
		e.take(x86.AboveOrEqual, e.succ(0))
		e.callPoll(i)
		return
	}
	poll := slowPoll{e.asm.NewLabel(), e.asm.NewLabel(), i, e.framed}
	e.jump(x86.Below, poll.start)
	e.bind(poll.back)
	e.polls = append(e.polls, poll)
}

// pollCanJump reports whether only a jump follows a poll, whose own branch can then serve as that jump.
func (e *emitter) pollCanJump(i int32) bool {
	if i+2 != e.block.Insts.End || e.s.insts[i+1].form != formJump || e.hasCode(e.succ(0)) || e.target(e.succ(0)) == e.next || e.copies(e.target(e.succ(0))) {
		return false
	}
	moves := e.blockMoves(e.s.out.Edges[e.succ(0)].From)
	return len(moves) == 0 || moves[len(moves)-1].Before <= i
}

func (e *emitter) callPoll(i int32) {
	e.call(&rmShape{kind: rmRoutine, target: uint32(abi.Poll)})
	e.afterCall(i)
}

func (e *emitter) emitSlowPoll(poll slowPoll) {
	e.bind(poll.start)
	e.setFramed(poll.framed)
	if e.hasLines {
		e.noteLine(e.s.insts[poll.inst].source)
	}
	e.callPoll(poll.inst)
	e.jump(x86.Always, poll.back)
}

// encodePatchSite fills exactly that many bytes. The call comes last, so that it returns to the
// site's end, where the record is; that end is aligned, so that the call's target can be stored atomically.
func (e *emitter) encodePatchSite(inst *machineInst, bytes int) {
	const indirectCallBytes = 3
	callBytes := x86.CallBytes
	if inst.rm.kind == rmNone {
		callBytes = indirectCallBytes
	}
	e.asm.Align(8, bytes%8)
	if inst.rm.kind != rmAbsolute && bytes >= callBytes {
		e.asm.Nops(bytes - callBytes)
		e.call(&inst.rm)
		return
	}
	if inst.rm.kind == rmAbsolute && e.s.f.Call(inst.source).Traits&ssa.IsPatchpoint != 0 {
		e.asm.Nops(bytes)
		return
	}
	trap, instruction := abi.TrapShortPatchSite, x86.UD2
	if inst.rm.kind == rmAbsolute {
		trap = abi.TrapNullPatchSite
	}
	if bytes < len(instruction) {
		instruction = x86.INT3
	}
	e.trap(instruction, trap)
	e.asm.Nops(bytes - len(instruction))
}

func (e *emitter) encodeTransition(inst *machineInst, operands []operand) {
	f := e.s.f
	in := f.Inst(inst.source)
	if e.s.options.Notes {
		name := "GC_TRANSITION_START"
		if in.Op == ssa.OpTransitionEnd {
			name = "GC_TRANSITION_END"
		}
		var args []string
		for i := range operands[:min(len(operands), len(f.Args(inst.source)))] {
			args = append(args, e.describe(&operands[i]))
		}
		e.notes = append(e.notes, Note{uint32(e.asm.Here()), fmt.Sprintf("%s(%s)", name, strings.Join(args, ", "))})
	}
	if in.Aux >= 0 {
		start := uint32(e.asm.Here())
		e.asm.Raw(string(f.Inserts[in.Aux]))
		e.unmapped = append(e.unmapped, Unmapped{start, uint32(e.asm.Here()), true})
	}
}

func (e *emitter) describe(op *operand) string {
	switch op.Reg {
	case regalloc.Slot:
		base, offset := e.frame.inFrame(e.slotOffset(op.VReg))
		return fmt.Sprintf("[%s%+d]", machine.Name(base), offset)
	case regalloc.Remade:
		in := e.s.f.Inst(ssa.Value(op.VReg))
		if in.Op != ssa.OpStackObject {
			return fmt.Sprint(constBits(in))
		}
		base, offset := e.frame.inFrame(e.frame.objects[in.Aux])
		return fmt.Sprintf("%s%+d", machine.Name(base), offset)
	}
	return machine.Name(op.Reg)
}
