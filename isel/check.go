package isel

// The checker must not share the selector's mistakes. This file reads from the core IR, a second time,
// what the code must honour, and hands that to checker.Check with the steps that trace.go listed.
// Of the selector's work it reads only the machine instructions, which are what was encoded.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// checkAllowance is to checking what allowance is to generating.
const checkAllowance = 128

func (e *emitter) check(code *Code) error {
	err := e.prove(code)
	switch {
	case errors.Is(err, checker.ErrTooLarge):
		return e.s.f.Errorf(0, "the module is too large to check: too many values are live across too many blocks and calls")
	case err != nil:
		return e.s.f.Errorf(0, "the checker rejects the generated code: %v", err)
	}
	return nil
}

func (e *emitter) prove(code *Code) error {
	s := e.s
	if err := checkBases(s.f, s.bases); err != nil {
		return err
	}
	values := s.readValues()
	if err := s.checkSharedRegisters(values); err != nil {
		return err
	}
	program := e.program(code, values)
	if err := checker.Check(program, &e.checking); err != nil {
		return err
	}
	return s.checkRecords(&program, &code.Maps, values)
}

func (e *emitter) program(code *Code, values *irValues) checker.Program {
	s := e.s
	p := checker.Program{
		Machine: &machine, CalleeSaved: s.convention.Preserved | code.Spared,
		Function: &s.out, Values: values.all, DemandOf: func(i int32) checker.Demand { return s.demandOf(i, values) }, Incoming: e.frame.place(e.frame.incoming()),
		Steps: e.steps, Maps: readMaps(&code.Maps),
		SlotOf:   func(v vreg) checker.Place { return e.placeOf(v, regalloc.Slot) },
		OffsetOf: func(l checker.LabelID) uint32 { return e.asm.LabelOffset(x86.Label(l)) },
	}
	for i, object := range s.f.StackObjects {
		p.Objects = append(p.Objects, checker.Object{
			Start: e.frame.place(e.frame.objects[i]), Size: object.Size, Align: object.Align, Refs: object.Refs,
		})
	}
	for i := range s.insts {
		if rm := &s.insts[i].rm; rm.kind == rmOutgoing {
			p.OutgoingBytes = max(p.OutgoingBytes, rm.disp+8)
		}
	}
	return p
}

// demandOf goes by an instruction's form and by the IR instruction that it came from.
func (s *selector) demandOf(i int32, values *irValues) checker.Demand {
	f, inst := s.f, &s.insts[i]
	demand := checker.Demand{Clobbers: abi.ScratchReg.Set() | abi.ParkingReg.Set(), Unwinds: inst.form == formInvoke}
	if values.anyPacked && (inst.form == formPoll || inst.form == formCall || inst.form == formInvoke) {
		demand.Clobbers |= x86.Vector // Even a routine that preserves all saves only a word of each.
	}
	calls := false
	switch inst.form {
	case formWide:
		demand.Clobbers |= x86.RAX.Set() | x86.RDX.Set()
	case formShiftCL, formCmpXchg:
		demand.Clobbers |= x86.RAX.Set()
	case formPoll:
		demand.Traits = regalloc.Safepoint
	case formTransition:
		calls = f.Inst(inst.source).Aux >= 0
	case formCall, formInvoke:
		calls = inst.rm.kind != rmRoutine || !abi.Routine(inst.rm.target).PreservesAll()
		if f.IsSafepoint(inst.source) {
			demand.Traits = regalloc.Safepoint
		}
	}
	if !calls {
		return demand
	}
	preserved := abi.C.Preserved
	if f.Op(inst.source).IsCall() {
		call := f.Call(inst.source)
		preserved, demand.StackAlign = s.preservedBy(inst.source), int32(call.StackAlign)
		if call.Traits&ssa.ReturnsTwice != 0 {
			preserved, demand.Traits = 0, demand.Traits|regalloc.ReturnsTwice
		}
	}
	demand.Traits, demand.Clobbers = demand.Traits|regalloc.Call, ^preserved
	return demand
}

// irValues say what each virtual register holds.
type irValues struct {
	all       []regalloc.Value
	anyPacked bool
	copies    map[vreg]offsetCopy // The temporaries that are another register plus a constant.
}

type offsetCopy struct {
	of     vreg
	offset int64
}

func isIRConstant(in *ssa.Inst) bool {
	return in.Block == 0 && in.Op != ssa.OpParam || in.Op == ssa.OpIncoming
}

// readValues takes the type of each value from the IR. A scalar temporary has none: it is a word, and is derived from any
// reference that its instruction computes it from, other than by reading memory.
func (s *selector) readValues() *irValues {
	f := s.f
	values := &irValues{all: make([]regalloc.Value, len(s.out.Values)), copies: map[vreg]offsetCopy{}}
	for v := len(f.Insts); v < len(values.all); v++ {
		values.all[v].Size = uint8(machine.WordBytes)
	}
	for v := range f.Insts {
		values.all[v] = valueOfType(f.Insts[v].Type)
		values.all[v].Constant = isIRConstant(&f.Insts[v])
		if f.Insts[v].Type == ssa.Ref {
			values.all[v].Base = vreg(baseOf(f, s.bases, ssa.Value(v)))
		}
	}
	values.anyPacked = slices.ContainsFunc(s.out.Operands, func(op operand) bool { return int32(values.all[op.VReg].Size) > machine.WordBytes })
	for i := range s.insts {
		inst, operands := &s.insts[i], s.out.OperandsIn(s.out.Insts[i].Operands)
		if inst.form >= formPacked {
			values.sizeTemporary(inst, operands, vreg(len(f.Insts)))
			continue
		}
		if inst.rm.kind == rmBased && inst.op != x86.LEA || inst.form == formCall {
			continue
		}
		var result, source vreg
		for _, op := range operands {
			switch {
			case op.Role.IsDef():
				result = op.VReg
			case op.Role != regalloc.Keep && values.all[source].Base == 0:
				source = op.VReg
			}
		}
		if int(result) < len(f.Insts) || inst.form == formSwitch {
			continue
		}
		values.all[result].Base = values.all[source].Base
		if inst.form == formMove || inst.form == formBinaryImm && inst.op == x86.ADD {
			values.copies[result] = offsetCopy{source, int64(inst.imm)}
		}
	}
	return values
}

// sizeTemporary makes the vector that an instruction defines as wide as the instruction, if it is a temporary.
func (values *irValues) sizeTemporary(inst *machineInst, operands []operand, firstTemporary vreg) {
	for _, op := range operands {
		if op.Role.IsDef() && op.VReg >= firstTemporary && inst.form != formPackedBits {
			values.all[op.VReg].Size = uint8(inst.size)
		}
	}
}

// checkSharedRegisters proves that only a cast or a freeze lives in another value's register, its argument's, and only if both move alike.
func (s *selector) checkSharedRegisters(values *irValues) error {
	for v := range s.f.Insts {
		r, op := s.facts[v].reg, s.f.Insts[v].Op
		if r == vreg(v) {
			continue
		}
		if !op.IsCast() && op != ssa.OpStackArg && op != ssa.OpFreeze || r != s.facts[s.f.Arg(ssa.Value(v), 0)].reg || values.all[r].Base != values.all[v].Base {
			return fmt.Errorf("v%d cannot share the register of v%d", v, r)
		}
	}
	return nil
}
