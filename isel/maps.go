package isel

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// The sizes of a stackmap.Location and a stackmap.Pair, for the meter.
const (
	locationBytes = 12
	pairBytes     = 2 * locationBytes
)

// undefBits is how LLVM describes an undefined value in a stack map.
const undefBits = 0xFEFEFEFE

func dwarf(r x86.Reg) stackmap.Register { return stackmap.Register(machine.DWARF(r)) }

func (e *emitter) frameLocation(kind stackmap.LocationKind, value stackmap.ValueKind, offset int32) stackmap.Location {
	base, offset := e.frame.inFrame(offset)
	return stackmap.Location{Kind: kind, Value: value, Register: dwarf(base), Size: 8, Offset: offset}
}

// location describes the register r, or v's slot.
func (e *emitter) location(v vreg, r x86.Reg, value stackmap.ValueKind) stackmap.Location {
	if r == regalloc.Slot {
		return e.frameLocation(stackmap.Indirect, value, e.slotOffset(v))
	}
	return stackmap.Location{Kind: stackmap.InRegister, Value: value, Register: dwarf(r), Size: 8}
}

func (e *emitter) listObjectRoots() {
	count := 0
	for _, object := range e.s.f.StackObjects {
		count += len(object.Refs)
	}
	if !e.s.meter.Spend(locationBytes * count) {
		return
	}
	e.maps.ObjectRoots = slices.Grow(e.maps.ObjectRoots, count)
	for i, start := range e.frame.objects {
		for _, offset := range e.s.f.StackObjects[i].Refs {
			e.maps.ObjectRoots = append(e.maps.ObjectRoots, e.frameLocation(stackmap.Indirect, stackmap.Reference, start+offset))
		}
	}
	slices.SortFunc(e.maps.ObjectRoots, func(a, b stackmap.Location) int { return cmp.Compare(a.Offset, b.Offset) })
}

// record writes the stack map of a safepoint whose return address is here.
func (e *emitter) record(inst *machineInst, operands []operand, roots regalloc.SafepointRoots) {
	if e.s.meter.Exhausted() {
		return
	}
	m := &e.maps
	record := stackmap.Record{ID: statepoint.DefaultID, Offset: uint32(e.asm.Here()), Frameless: !e.framed}
	listed := len(m.Pairs)
	record.Pairs.Start = uint32(listed)
	record.Group = uint32(roots.Group)
	e.recordRoots(roots.Own)
	if inst.form != formPoll {
		e.recordCall(&record, inst.source, operands)
	}
	if inst.form == formInvoke {
		record.LandingPad = uint32(e.exits.target(e.succ(1)))
	}
	record.Pairs.End = uint32(len(m.Pairs))
	if len(m.Records) > 0 { // Neighbours often have the same roots, and then share them.
		previous := m.Records[len(m.Records)-1].Pairs
		if slices.Equal(m.Pairs[previous.Start:previous.End], m.Pairs[record.Pairs.Start:]) {
			m.Pairs, record.Pairs = m.Pairs[:record.Pairs.Start], previous
		}
	}
	m.Records = append(m.Records, record)
	e.s.meter.Spend(pairBytes * (len(m.Pairs) - listed))
}

// recordGroups lists the roots that safepoints share.
func (e *emitter) recordGroups() {
	m, count := &e.maps, 0
	for _, group := range e.alloc.Groups {
		count += group.Len()
	}
	if !e.s.meter.Spend(pairBytes * count) {
		return
	}
	m.Pairs, m.Groups = slices.Grow(m.Pairs, count), slices.Grow(m.Groups, len(e.alloc.Groups))
	for _, group := range e.alloc.Groups {
		start := len(m.Pairs)
		e.recordRoots(group)
		m.Groups = append(m.Groups, stackmap.Range{Start: uint32(start), End: uint32(len(m.Pairs))})
	}
}

// recordRoots lists every copy of every live reference, each with one copy of its base.
func (e *emitter) recordRoots(listed regalloc.Range) {
	roots, values := e.alloc.Roots[listed.Start:listed.End], e.s.out.Values
	e.homes = scratch.Sized(e.homes, len(values))
	if len(e.alloc.Groups) > 0 { // A base that is not among these roots is in a group, and so in its slot.
		for _, root := range roots {
			base := values[root.VReg].Base
			e.homes[base] = e.location(base, regalloc.Slot, stackmap.Reference)
		}
	}
	for _, root := range roots {
		e.homes[root.VReg] = e.location(root.VReg, root.Reg, stackmap.Reference)
	}
	add := func(v vreg, r x86.Reg) {
		pair := stackmap.Pair{Derived: e.location(v, r, e.refKind(v))}
		pair.Base = pair.Derived
		if values[v].Base != v {
			pair.Base = e.homes[values[v].Base]
		}
		e.maps.Pairs = append(e.maps.Pairs, pair)
	}
	for _, root := range roots {
		if root.Reg != regalloc.Slot {
			add(root.VReg, root.Reg)
		}
		if root.Stored {
			add(root.VReg, regalloc.Slot)
		}
	}
}

func (e *emitter) refKind(v vreg) stackmap.ValueKind {
	if base := e.s.out.Values[v].Base; base != 0 && base != v {
		return stackmap.Derived
	}
	return stackmap.Reference
}

// recordCall adds a statepoint's directives, its deopt values and what it listed as live.
func (e *emitter) recordCall(record *stackmap.Record, v ssa.Value, operands []operand) {
	f, call := e.s.f, e.s.f.Call(v)
	if call.Traits&ssa.HasID != 0 {
		record.ID = call.ID
	}
	record.PatchBytes, record.Convention = call.PatchBytes, uint16(call.Conv)
	record.Patchpoint = call.Traits&ssa.IsPatchpoint != 0
	if call.Traits&ssa.HasTransition != 0 {
		record.Flags |= statepoint.Transition
	}
	if call.Traits&ssa.DeoptLiveIn != 0 {
		record.Flags |= statepoint.DeoptLiveIn
	}
	if call.Deopt+call.Live > 0 {
		e.recordBundles(record, f.Operands(v), operands)
		record.Deopt.End -= call.Unmade
	}
	if callee := f.Inst(f.Arg(v, 0)); callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux) == abi.Deoptimize {
		e.recordHandover(v, record.Offset)
	}
}

func (e *emitter) recordHandover(v ssa.Value, offset uint32) {
	f, traits := e.s.f, e.s.f.Call(v).Traits
	handover := Handover{Offset: offset, AfterReturn: traits&ssa.AfterReturn != 0, AfterThrow: traits&ssa.AfterThrow != 0}
	for _, arg := range f.CallArgs(v) {
		handover.Args = append(handover.Args, f.Type(arg))
	}
	if len(handover.Args) > 0 || handover.AfterReturn {
		e.handovers = append(e.handovers, handover)
	}
}

func (e *emitter) recordBundles(record *stackmap.Record, parts ssa.Operands, operands []operand) {
	f, m := e.s.f, &e.maps
	record.Deopt.Start = uint32(len(m.Locations))
	for i, value := range parts.Deopt {
		m.Locations = append(m.Locations, e.stateLocation(f.Type(value), &operands[i]))
	}
	record.Deopt.End, record.Objects.Start = uint32(len(m.Locations)), uint32(len(m.Locations))
	for i, value := range parts.Live {
		op := &operands[len(parts.Deopt)+i]
		if op.Reg != regalloc.Remade {
			continue
		}
		if location := e.stateLocation(f.Type(value), op); location.Kind == stackmap.Direct {
			m.Locations = append(m.Locations, location)
		} else if f.Type(value) == ssa.Ref {
			m.Pairs = append(m.Pairs, stackmap.Pair{Base: location, Derived: location})
		}
	}
	record.Objects.End = uint32(len(m.Locations))
}

func (e *emitter) stateLocation(t ssa.Type, op *operand) stackmap.Location {
	kind := stackmap.Integer
	switch {
	case t == ssa.Ref:
		kind = e.refKind(op.VReg)
	case t.IsPointer():
		kind = stackmap.Pointer
	case t.IsFloat():
		kind = stackmap.Float
	}
	location := stackmap.Location{Kind: stackmap.Constant, Value: kind}
	if op.Reg != regalloc.Remade {
		location = e.location(op.VReg, op.Reg, kind)
	} else if in := e.s.f.Inst(ssa.Value(op.VReg)); in.Op == ssa.OpStackObject {
		location = e.frameLocation(stackmap.Direct, kind, e.frame.objects[in.Aux])
	} else if in.Op == ssa.OpUndef && t != ssa.Ref && t != ssa.I1 {
		e.setConstant(&location, undefBits)
	} else {
		e.setConstant(&location, constBits(in))
	}
	location.Size = uint16(t.Bytes())
	return location
}

func (e *emitter) setConstant(location *stackmap.Location, bits int64) {
	location.Offset = int32(bits)
	if !fitsImm(bits) {
		location.Kind, location.Offset = stackmap.ConstantIndex, int32(len(e.maps.Constants))
		e.maps.Constants = append(e.maps.Constants, uint64(bits))
	}
}
