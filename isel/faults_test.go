package isel

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Fault is a mistake that the compiler might make. Plant reports false for a function where it would do no harm.
type Fault struct {
	Name  string
	at    stage
	plant func(site) bool
}

// A site is a function on its way through the compiler.
type site struct {
	*selector
	alloc  *regalloc.Result
	census *census.Census
	e      *emitter
	code   *Code
}

// first applies change to the elements of a list until it reports that it has changed one.
func first[T any](list []T, change func(*T) bool) bool {
	for i := range list {
		if change(&list[i]) {
			return true
		}
	}
	return false
}

// set stores a value if the condition holds, and reports whether that changed anything.
func set[T comparable](condition bool, place *T, value T) bool {
	if !condition || *place == value {
		return false
	}
	*place = value
	return true
}

// setBases gives new bases, as the allocator sees them, and reports whether any differs.
func (s site) setBases(base func(v, old vreg) vreg) (changed bool) {
	for v := range s.out.Values {
		value := &s.out.Values[v]
		changed = set(value.Base != 0, &value.Base, base(vreg(v), value.Base)) || changed
	}
	return changed
}

// makeOwnBase has the pass before selection take a derived pointer of some op for a base.
func makeOwnBase(op ssa.Op) func(site) bool {
	return func(s site) bool {
		for v, base := range s.bases {
			if in := &s.f.Insts[v]; in.Op == op && in.Block != 0 && set(base != 0, &s.bases[v], ssa.Value(v)) {
				return true
			}
		}
		return false
	}
}

func inPair(change func(*stackmap.Pair) bool) func(site) bool {
	return func(s site) bool { return first(s.code.Maps.Pairs, change) }
}

func inRecord(change func(*stackmap.Record) bool) func(site) bool {
	return func(s site) bool { return first(s.code.Maps.Records, change) }
}

func inDeopt(change func(*stackmap.Location) bool) func(site) bool {
	return func(s site) bool { return first(s.code.Maps.Locations, change) }
}

func inStep(kind checker.StepKind, change func(*checker.Step) bool) func(site) bool {
	return func(s site) bool {
		return first(s.e.steps, func(step *checker.Step) bool { return step.Kind == kind && change(step) })
	}
}

// omit stands for an emitter that leaves out the first instruction of a kind.
func omit(kind checker.StepKind) func(site) bool {
	return func(s site) bool {
		i := slices.IndexFunc(s.e.steps, func(step checker.Step) bool { return step.Kind == kind })
		if i >= 0 {
			s.e.steps = slices.Delete(s.e.steps, i, i+1)
		}
		return i >= 0
	}
}

// Faults apply to any function.
var Faults = []Fault{
	{"an address is inferred to be a base", begun, makeOwnBase(ssa.OpAddress)},
	{"a phi of derived pointers is inferred to be a base", begun, makeOwnBase(ssa.OpPhi)},
	{"a select of derived pointers is inferred to be a base", begun, makeOwnBase(ssa.OpSelect)},
	{"a loaded reference is inferred to be a constant", begun, func(s site) bool {
		v := slices.IndexFunc(s.f.Insts, func(in ssa.Inst) bool { return in.Op == ssa.OpLoad && in.Type == ssa.Ref && in.Block != 0 })
		return v >= 0 && set(true, &s.bases[v], 0)
	}},

	{"the census finds no root", counted, func(s site) bool {
		clear(s.census.Roots)
		return true
	}},
	{"the census takes an integer for a root", counted, func(s site) bool {
		for bit, tracked := range s.census.Tracked {
			if s.bases != nil && s.f.Op(tracked.Value) == ssa.OpParam && s.f.Type(tracked.Value) == ssa.I64 {
				s.census.Roots.Add(census.Bit(bit))
				s.bases[tracked.Value] = tracked.Value
			}
		}
		return true
	}},

	{"no value is marked as a root", selected, func(s site) bool { return s.setBases(func(_, _ vreg) vreg { return 0 }) }},
	{"derived pointers are marked as bases", selected, func(s site) bool { return s.setBases(func(v, _ vreg) vreg { return v }) }},
	{"a derived pointer that is computed anew is no root", selected, func(s site) bool {
		return first(s.out.Operands, func(op *operand) bool {
			return set(op.Role == regalloc.UseThrough && int(op.VReg) >= len(s.f.Insts), &s.out.Values[op.VReg].Base, 0)
		})
	}},
	{"integers are marked as roots", selected, func(s site) (changed bool) {
		for _, v := range s.f.Params {
			changed = set(s.f.Type(v) == ssa.I64, &s.out.Values[v].Base, vreg(v)) || changed
		}
		return changed
	}},
	{"a reference shares the register of an integer", selected, func(s site) bool {
		v := slices.IndexFunc(s.f.Insts, func(in ssa.Inst) bool { return in.Op == ssa.OpIntToPtr && in.Type == ssa.Ref && in.Block != 0 })
		return v >= 0 && set(true, &s.facts[v].reg, s.facts[s.f.Arg(ssa.Value(v), 0)].reg)
	}},
	{"calls destroy no register", selected, func(s site) (changed bool) {
		for i := range s.out.Insts {
			changed = set(s.out.Insts[i].Traits&regalloc.Call != 0, &s.out.Insts[i].Clobbers, 0) || changed
		}
		return changed
	}},
	{"a poll is no safepoint", selected, func(s site) bool {
		i := slices.IndexFunc(s.insts, func(inst machineInst) bool { return inst.form == formPoll })
		return i >= 0 && set(true, &s.insts[i].form, formNothing)
	}},
	{"deopt operands are out of order", selected, func(s site) bool {
		return first(s.out.Insts, func(inst *regalloc.Inst) bool {
			operands := s.out.OperandsIn(inst.Operands)
			if inst.Traits&regalloc.Safepoint == 0 || len(operands) < 2 || operands[1].Role != regalloc.UseThrough {
				return false
			}
			operands[0], operands[1] = operands[1], operands[0]
			return true
		})
	}},

	{"there is no room for spill slots", allocated, func(s site) bool { return set(s.alloc.SlotBytes > 8, &s.alloc.SlotBytes, 0) }},
	{"there is no room for outgoing arguments", allocated, func(s site) bool { return set(s.outgoingBytes > 8, &s.outgoingBytes, 0) }},
	{"the stack is not aligned for calls", allocated, func(s site) bool { return set(s.calls, &s.calls, false) }},
	{"all values share one slot", allocated, func(s site) bool {
		if s.alloc.SlotBytes > 24 {
			clear(s.alloc.Slots)
		}
		return s.alloc.SlotBytes > 24
	}},
	{"a callee-saved register is not saved", allocated, func(s site) bool { return set(true, &s.alloc.Written, s.alloc.Written&^x86.RBX.Set()) }},
	{"a result is given the thread's register", allocated, func(s site) bool {
		return first(s.out.Operands, func(op *operand) bool {
			return set(op.Role == regalloc.DefEarly && !x86.IsVector(op.Reg), &op.Reg, abi.ContextReg)
		})
	}},

	{"the roots of stack objects are dropped", framed, func(s site) bool {
		had := len(s.e.maps.ObjectRoots) > 0
		s.e.maps.ObjectRoots = nil
		return had
	}},
	{"a root of a stack object is listed twice", framed, func(s site) bool {
		roots := &s.e.maps.ObjectRoots
		*roots = append(*roots, (*roots)[:min(len(*roots), 1)]...)
		return len(*roots) > 0
	}},
	{"a root of a stack object is one word off", framed, func(s site) bool {
		return first(s.e.maps.ObjectRoots, func(root *stackmap.Location) bool { return set(true, &root.Offset, root.Offset-8) })
	}},
	{"two stack objects overlap", framed, func(s site) bool {
		objects := s.e.frame.objects
		return len(objects) > 1 && set(true, &objects[1], objects[0])
	}},
	{"a stack object is misaligned", framed, func(s site) bool {
		objects := s.e.frame.objects
		return len(objects) > 0 && set(s.f.StackObjects[0].Align > 4, &objects[0], objects[0]+4)
	}},
	{"slots are misaligned", framed, func(s site) bool { return set(s.alloc.SlotBytes > 0, &s.e.frame.slots, s.e.frame.slots+4) }},
	{"the prologue takes less than the frame", framed, func(s site) bool {
		return set(s.e.frame.locals >= 16, &s.e.frame.locals, s.e.frame.locals-16)
	}},
	{"a block falls into other code than it should", encoded, inStep(checker.Fall, func(step *checker.Step) bool { return set(step.Offset > 0, &step.Label, 0) })},
	{"the frame is never built", framed, func(s site) bool {
		clear(s.e.frame.framed)
		return s.e.frame.Size > 0
	}},

	{"the roots of stack objects are not cleared", encoded, omit(checker.Clear)},
	{"the epilogue leaves a register on the stack", encoded, omit(checker.Pop)},
	{"the epilogue pops into the wrong register", encoded, inStep(checker.Pop, func(step *checker.Step) bool { return set(true, &step.To.Reg, x86.R14) })},
	{"an alloca lies on the outgoing arguments", encoded, inStep(checker.Allocate, func(step *checker.Step) bool { return set(true, &step.From.Offset, 0) })},
	{"the recorded size is wrong", encoded, func(s site) bool {
		frame := &s.code.Maps.Frame
		return set(!frame.Dynamic && frame.Size > 0, &frame.Size, frame.Size+16)
	}},
	{"the recorded saves are wrong", encoded, func(s site) bool {
		frame := &s.code.Maps.Frame
		return set(frame.Size > 0, &frame.Saved, frame.Saved^1<<4)
	}},
	{"a dynamic frame is recorded as fixed", encoded, func(s site) bool { return set(true, &s.code.Maps.Frame.Dynamic, false) }},
	{"a recorded depth is wrong", encoded, func(s site) bool {
		return first(s.code.Maps.Depths, func(depth *stackmap.Depth) bool { return set(true, &depth.Bytes, depth.Bytes+8) })
	}},
	{"a record is wrong about its frame", encoded, inRecord(func(r *stackmap.Record) bool { return set(true, &r.Frameless, !r.Frameless) })},
	{"a landing pad is dropped", encoded, inRecord(func(r *stackmap.Record) bool { return set(true, &r.LandingPad, 0) })},
	{"a plain call has a landing pad", encoded, inRecord(func(r *stackmap.Record) bool { return set(r.LandingPad == 0, &r.LandingPad, 1) })},
	{"a record loses its ID", encoded, inRecord(func(r *stackmap.Record) bool { return set(true, &r.ID, statepoint.DefaultID) })},
	{"a record loses its group", encoded, inRecord(func(r *stackmap.Record) bool { return set(true, &r.Group, 0) })},
	{"a deopt value is dropped", encoded, inRecord(func(r *stackmap.Record) bool { return set(r.Deopt.End > r.Deopt.Start, &r.Deopt.End, r.Deopt.End-1) })},
	{"a slot is counted from the wrong register", encoded, inPair(func(p *stackmap.Pair) bool {
		return set(p.Derived.Kind == stackmap.Indirect, &p.Derived.Register, stackmap.RBX) && set(true, &p.Base.Register, stackmap.RBX)
	})},
	{"a derived pointer has the kind of a base", encoded, inPair(func(p *stackmap.Pair) bool { return set(true, &p.Derived.Value, stackmap.Reference) })},
	{"a derived pointer has a constant base", encoded, inPair(func(p *stackmap.Pair) bool { return set(p.Base != p.Derived, &p.Base.Kind, stackmap.Constant) })},
	{"a deopt value is in the wrong slot", encoded, inDeopt(func(l *stackmap.Location) bool { return set(l.Kind == stackmap.Indirect, &l.Offset, l.Offset+8) })},
	{"a deopt value has the wrong size", encoded, inDeopt(func(l *stackmap.Location) bool { return set(true, &l.Size, 8) })},
	{"a deopt reference has the kind of an integer", encoded, inDeopt(func(l *stackmap.Location) bool {
		return set(l.Value == stackmap.Derived || l.Value == stackmap.Reference, &l.Value, stackmap.Integer)
	})},
	{"a deopt value is taken for a constant", encoded, inDeopt(func(l *stackmap.Location) bool { return set(l.Kind == stackmap.InRegister, &l.Kind, stackmap.Constant) })},
	{"a deopt true is sign-extended", encoded, inDeopt(func(l *stackmap.Location) bool { return set(l.Kind == stackmap.Constant && l.Size == 1, &l.Offset, -1) })},
	{"a deopt address is one word off", encoded, inDeopt(func(l *stackmap.Location) bool { return set(l.Kind == stackmap.Direct, &l.Offset, l.Offset+8) })},
}

// TwiceFaults apply to calls that return twice.
var TwiceFaults = []Fault{
	{"the call is taken for a plain one", selected, func(s site) bool {
		return first(s.out.Insts, func(inst *regalloc.Inst) bool {
			return set(inst.Traits&regalloc.ReturnsTwice != 0, &inst.Clobbers, clobbersOf(&abi.C)) && set(true, &inst.Traits, inst.Traits&^regalloc.ReturnsTwice)
		})
	}},
	{"references are not kept", allocated, func(s site) bool {
		return first(s.alloc.Twice, func(call *regalloc.TwiceCall) bool { return set(true, &call.Refs.End, call.Refs.Start) })
	}},
	{"two calls share their keepsakes", allocated, func(s site) bool {
		calls := s.alloc.Twice
		return len(calls) > 1 && set(calls[0].Refs.Len() > 0, &calls[1].Refs, calls[0].Refs)
	}},
	{"keepsakes are no roots", framed, func(s site) bool {
		roots := &s.e.maps.ObjectRoots
		had := len(*roots)
		*roots = nil
		s.e.listObjectRoots()
		return len(*roots) < had
	}},
	{"a derived pointer is kept as it is", encoded, omit(checker.Subtract)},
}
