package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

func clobbersOf(c *target.Convention) target.RegSet { return machine.Allocatable &^ c.Preserved }

// assign places the next value of a list. The legaliser has marked those that pass over a free register.
func assign(list *target.Assigner, t ssa.Type, skipsRegisters bool) target.Location {
	value := valueOfType(t)
	if skipsRegisters {
		return list.NextInMemory(int32(value.Size))
	}
	return list.Next(value.Class, int32(value.Size))
}

// memoryOf names a location that is no register. The stack is the caller's or the callee's part of it.
func memoryOf(at target.Location, stack rmKind) rmOperand {
	if at.Place == target.InContext {
		return memoryAt(rmThread, at.Offset)
	}
	return memoryAt(stack, at.Offset)
}

// selectParams defines the parameters. Those in memory are loaded at once: no map lists the
// caller's words, and a tail call may overwrite them.
func (s *selector) selectParams() {
	f, params := s.f, machine.Assign(&s.convention.Args)
	s.operands, s.homes = s.operands[:0], s.homes[:0]
	for _, param := range f.Params {
		at := assign(&params, f.Type(param), f.Inst(param).Flags&ssa.FlagOnStack != 0)
		if at.Place == target.InRegister && s.facts[param].demanded {
			s.operands = append(s.operands, defFixed(vreg(param), at.Reg))
		}
		s.homes = append(s.homes, at)
	}
	s.incomingBytes = params.Bytes(target.OnStack)
	s.emitConstrained(machineInst{form: formNothing}, 0, 0, s.operands...)
	for i, param := range f.Params {
		if at := s.homes[i]; at.Place != target.InRegister && s.facts[param].demanded {
			s.load(vreg(param), f.Type(param), memoryOf(at, rmIncoming))
		}
	}
}

// selectReturn has only results that find registers, since the legaliser has stored the rest.
func (s *selector) selectReturn(v ssa.Value) {
	s.operands = s.operands[:0]
	results := machine.Assign(&s.convention.Results)
	for _, result := range s.f.Args(v) {
		s.operands = append(s.operands, useFixed(s.reg(result), assign(&results, s.f.Type(result), false).Reg))
	}
	s.emitConstrained(machineInst{form: formReturn}, regalloc.Returns, 0, s.operands...)
}

// passArgs adds the arguments that have registers to s.operands, and stores the others.
func (s *selector) passArgs(c *target.Convention, args []ssa.Value, stack rmKind) target.Assigner {
	f, placed := s.f, machine.Assign(&c.Args)
	for _, arg := range args {
		onStack := f.Op(arg) == ssa.OpStackArg
		if onStack {
			arg = f.Arg(arg, 0)
		}
		at := assign(&placed, f.Type(arg), onStack)
		if at.Place == target.InRegister {
			s.operands = append(s.operands, useFixed(s.reg(arg), at.Reg))
		} else {
			s.store(memoryOf(at, stack), workSize(f.Type(arg)), arg)
		}
	}
	if stack == rmOutgoing {
		s.outgoingBytes = max(s.outgoingBytes, placed.Bytes(target.OnStack))
	}
	return placed
}

// selectCall selects a call of any kind. If it is a safepoint it is the whole statepoint: the
// allocator relocates every live reference across it.
func (s *selector) selectCall(v ssa.Value, form form) {
	f, call, parts := s.f, s.f.Call(v), s.f.Operands(v)
	inst, traits := machineInst{form: form}, regalloc.Traits(0)
	s.operands = s.operands[:0]
	if f.IsSafepoint(v) {
		inst.imm, traits = s.nextSafepoint(), regalloc.Safepoint
		s.keepState(parts.Deopt)
		s.keepState(parts.Live)
	}
	for _, op := range s.operands {
		s.keepBaseThrough(op.VReg)
	}
	if form == formInvoke {
		for _, arg := range s.edgeArgs {
			s.keepBaseThrough(arg)
		}
	}
	if call.PatchBytes > abi.MaxPatchBytes {
		s.err = f.Errorf(v, "%d patch bytes are more than the limit of %d", call.PatchBytes, abi.MaxPatchBytes)
	}

	convention, stack := abi.ConventionOf(call.Conv), rmOutgoing
	switch {
	case form == formTailCall:
		stack, traits = rmIncoming, regalloc.Returns
	case !convention.Frameless:
		s.calls, traits = true, traits|regalloc.Call
		s.alignStack(int32(call.StackAlign))
	}
	placed := s.passArgs(convention, parts.Args, stack)
	if call.Traits&ssa.IsVariadic != 0 {
		s.passVectorCount(placed.Used(target.Vector))
	}
	inst.rm = s.selectCallee(v, placed.Bytes(target.OnStack))
	if !convention.Preserved.Has(machine.FramePointer) {
		s.losesFramePointer = v
	}
	clobbers := machine.Allocatable &^ s.preservedBy(v)
	if s.widest > 0 { // No callee saves more than a word of a vector register.
		clobbers |= machine.Allocatable & x86.Vector
	}
	if call.Traits&ssa.ReturnsTwice != 0 && form != formTailCall {
		traits, clobbers = traits|regalloc.ReturnsTwice, machine.Allocatable
	}
	if form == formCall {
		s.emitReceiving(inst, traits, clobbers, v)
	} else {
		s.emitConstrained(inst, traits, clobbers, s.operands...)
	}
}

// passVectorCount tells a variadic callee, in AL, how many vector registers hold arguments.
func (s *selector) passVectorCount(n int) {
	count := s.temp(ssa.I32)
	s.emit(machineInst{form: formLoad, op: x86.LEA, size: 4}, memoryAt(rmAbsolute, int32(n)), def(count))
	s.operands = append(s.operands, useFixed(count, x86.RAX))
}

// alignStack makes RSP a multiple of align throughout. Its distance from the return address then varies.
func (s *selector) alignStack(align int32) {
	if align > s.stackAlign {
		s.stackAlign, s.dynamic = align, true
	}
}

// selectCallee returns the target of a direct call, or else puts the callee in abi.CalleeReg.
func (s *selector) selectCallee(v ssa.Value, stackBytes int32) rmShape {
	callee, call := s.f.Arg(v, 0), s.f.Call(v)
	switch in := s.f.Inst(callee); {
	case call.PatchBytes > 0 && s.isZero(callee):
		return rmShape{kind: rmAbsolute}
	case in.Op == ssa.OpRoutine:
		return rmShape{kind: rmRoutine, target: uint32(in.Aux)}
	case call.Traits&ssa.ThroughGate != 0:
		s.store(memoryAt(rmThread, abi.GateTarget), 8, callee)
		widest := max(widestOf(s.f, s.f.CallArgs(v)), widestOf(s.f, []ssa.Value{v}))
		for result := s.facts[v].results; result != 0; result = s.facts[result].results {
			widest = max(widest, widestOf(s.f, []ssa.Value{result}))
		}
		// One store fills both fields. The legaliser lets no call have more bytes on the stack than the first can count.
		both := stackBytes | int32(widest)<<(8*(abi.GateVectorBytes-abi.GateStackBytes))
		s.emit(machineInst{form: formStoreImm, op: x86.MOV, size: 8, imm: both}, memoryAt(rmThread, abi.GateStackBytes))
		return rmShape{kind: rmRoutine, target: uint32(abi.Gate)}
	case in.Op == ssa.OpSymbol:
		return rmShape{kind: rmSymbol, target: uint32(in.Aux)}
	}
	s.operands = append(s.operands, useFixed(s.reg(callee), abi.CalleeReg))
	return rmShape{}
}

// keepState makes values readable by the runtime while the call is in progress.
func (s *selector) keepState(values []ssa.Value) {
	for _, v := range values {
		r := s.reg(v)
		if op := s.f.Op(ssa.Value(s.facts[v].reg)); op != ssa.OpConst && op != ssa.OpUndef && op != ssa.OpStackObject {
			r = s.materialised(r)
		}
		s.operands = append(s.operands, useThrough(r))
	}
}

// keepBaseThrough keeps the base of a pointer that is live during the call being selected.
func (s *selector) keepBaseThrough(v vreg) {
	if base := s.out.Values[v].Base; base != 0 && base != v {
		s.operands = append(s.operands, useThrough(s.reg(ssa.Value(base))))
	}
}

// receiveResults defines the results of an invoke, at the start of its normal successor.
func (s *selector) receiveResults(invoke ssa.Value) {
	s.operands = s.operands[:0]
	s.emitReceiving(machineInst{form: formNothing}, 0, 0, invoke)
}

// emitReceiving emits an instruction that has s.operands and defines a call's results. If the convention has no
// register for the first, it is loaded afterwards. The legaliser has loaded any later one that has none.
func (s *selector) emitReceiving(inst machineInst, traits regalloc.Traits, clobbers target.RegSet, call ssa.Value) {
	f, results := s.f, &abi.ConventionOf(s.f.Call(call).Conv).Results
	list, wanted := machine.Assign(results), s.facts[call].demanded
	first := assign(&list, f.Type(call), false)
	if wanted && first.Place == target.InRegister {
		s.operands = append(s.operands, defFixed(vreg(call), first.Reg))
	}
	for v := s.facts[call].results; v != 0; v = s.facts[v].results {
		if in := f.Inst(v); s.facts[v].demanded {
			s.operands = append(s.operands, defFixed(vreg(v), results.Regs[abi.ClassOf(in.Type)][in.Aux]))
		}
	}
	s.emitConstrained(inst, traits, clobbers, s.operands...)
	if wanted && first.Place != target.InRegister {
		s.load(vreg(call), f.Type(call), memoryOf(first, rmOutgoing))
	}
}

// selectTransition selects GC_TRANSITION_START or _END. One that a hook fills with machine code is a
// call in all but the jump; an empty one only holds its arguments.
func (s *selector) selectTransition(v ssa.Value) {
	s.operands = s.operands[:0]
	if s.f.Inst(v).Aux < 0 {
		s.keepState(s.f.Args(v))
		s.emitConstrained(machineInst{form: formTransition}, 0, 0, s.operands...)
		return
	}
	s.calls = true
	s.passArgs(&abi.C, s.f.Args(v), rmOutgoing)
	s.emitConstrained(machineInst{form: formTransition}, regalloc.Call, clobbersOf(&abi.C), s.operands...)
}
