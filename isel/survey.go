package isel

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// facts are what selection knows of a value.
type facts struct {
	reg vreg
	// Two instructions have the same epoch if no effect or block boundary lies between them,
	// and the same zone if no safepoint or block boundary does.
	epoch, zone uint32
	results     ssa.Value // Of a call or an OpResult: the call's next OpResult.
	uses        uint32
	demanded    bool
	hasEffect   bool
	isDerived   bool // A root that is not its own base, in a function that has safepoints.
}

var constantOps = func() (is [ssa.NumOps]bool) {
	for op := range ssa.NumOps {
		is[op] = op.Family() == ssa.Leaves && op != ssa.OpParam || op.Family() == ssa.NoFamily || op == ssa.OpIncoming
	}
	return is
}()

func isConstant(op ssa.Op) bool { return constantOps[op] }

// survey goes forward to find what the backward walk must know in advance, and counts the operands.
func (s *selector) survey() (operands int) {
	f, insts, bases := s.f, s.f.Insts, s.bases
	all, values := scratch.Zeroed(s.facts, len(insts)), scratch.Sized(s.out.Values, len(insts))
	s.facts, s.out.Values, s.derived = all, values, s.derived[:0]
	for v := range insts {
		in := &insts[v]
		value := &values[v]
		all[v].reg, *value = vreg(v), valueOfType(in.Type)
		value.Constant = isConstant(in.Op)
		if in.Type == ssa.Ref && !value.Constant && !isConstant(insts[bases[v]].Op) {
			value.Base = vreg(bases[v])
			if int(bases[v]) != v && in.Block != 0 {
				s.derived = append(s.derived, ssa.Value(v))
			}
		}
	}
	s.widest = max(s.widest, widestOf(f, f.Params))
	var epoch, zone uint32
	for _, b := range s.order.blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			in, fact := &insts[v], &all[v]
			fact.epoch, fact.zone = epoch, zone
			args := f.Args(v)
			for _, arg := range args {
				all[arg].uses++
			}
			operands += len(args)
			if !in.Op.IsBinary() && in.Op != ssa.OpAddress && s.surveySpecial(v, in, fact) {
				epoch++
				if f.IsSafepoint(v) {
					zone++
				}
			}
		}
		zone++
	}
	if int(zone) > len(s.order.blocks) {
		for _, v := range s.derived {
			// A base may have no use but to be kept, and is never folded.
			all[v].isDerived, all[bases[v]].uses = true, 2
		}
	}
	return operands
}

// surveySpecial looks at an instruction other than plain arithmetic, and reports whether it has an effect.
func (s *selector) surveySpecial(v ssa.Value, in *ssa.Inst, fact *facts) bool {
	f := s.f
	s.noteWidth(in.Type)
	switch {
	case in.Op == ssa.OpStore || in.Op == ssa.OpMaskedStore:
		s.noteWidth(f.Type(f.Arg(v, 1)))
	case in.Op == ssa.OpBitcast || in.Op.Family() == ssa.Vectors:
		s.noteWidth(f.Type(f.Arg(v, 0)))
	case in.Op.IsCall() || in.Op == ssa.OpReturn:
		s.widest = max(s.widest, widestOf(f, f.Args(v)))
	}
	switch {
	case in.Op == ssa.OpLoad:
		// A load from the thread's context is volatile only so that no pass moves it past another effect.
		pointer := f.Arg(v, 0)
		fact.hasEffect = in.HasEffect() && (f.Op(pointer) != ssa.OpAddress || f.Op(f.Arg(pointer, 0)) != ssa.OpThread)
	case in.Op.HasEffect():
		fact.hasEffect = true
	case in.Op == ssa.OpResult:
		call := &s.facts[f.Arg(v, 0)]
		fact.results, call.results = call.results, v
	case in.Op == ssa.OpAlloca:
		s.dynamic = true
	case s.changesNothing(v, in):
		fact.reg = s.facts[f.Arg(v, 0)].reg
	}
	return fact.hasEffect
}

// widestOf returns the size of the register for the widest vector among some values, or zero.
func widestOf(f *ssa.Function, values []ssa.Value) (widest x86.Size) {
	for _, v := range values {
		if t := f.Type(v); t.IsPacked() {
			widest = max(widest, registerSize(t))
		}
	}
	return widest
}

func (s *selector) noteWidth(t ssa.Type) {
	if t.IsPacked() {
		s.widest = max(s.widest, registerSize(t))
	}
}

// changesNothing reports whether v is a cast that can live in its argument's register.
func (s *selector) changesNothing(v ssa.Value, in *ssa.Inst) bool {
	switch in.Op {
	case ssa.OpStackArg, ssa.OpFreeze:
		return true
	case ssa.OpBitcast:
		return in.Type.IsPacked() && s.f.Type(s.f.Arg(v, 0)).IsPacked()
	case ssa.OpTrunc:
		return in.Type != ssa.I1
	case ssa.OpZExt:
		return s.isZeroExtended(s.f.Arg(v, 0))
	case ssa.OpPtrToInt, ssa.OpIntToPtr, ssa.OpAddrSpaceCast:
		return in.Type != ssa.Ref && s.f.Type(s.f.Arg(v, 0)) != ssa.Ref
	}
	return false
}
