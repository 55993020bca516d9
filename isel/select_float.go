package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

func (s *selector) selectFloat(v ssa.Value, in *ssa.Inst) {
	const suppressInexact = 8
	d, args, size := vreg(v), s.f.Args(v), sizeOf(in.Type)
	switch in.Op {
	case ssa.OpFAdd, ssa.OpFSub, ssa.OpFMul, ssa.OpFDiv:
		s.floatBinary(d, binaryOps[in.Op], args[0], args[1], in.Op.IsCommutative())
	case ssa.OpFNeg:
		s.emit(machineInst{form: formSignBit, op: x86.XORPS, size: size}, rmOperand{}, def(d), use(s.reg(args[0])))
	case ssa.OpFAbs:
		s.emit(machineInst{form: formSignBit, op: x86.ANDPS, size: size}, rmOperand{}, def(d), use(s.reg(args[0])))
	case ssa.OpSqrt:
		s.emit(machineInst{form: formConvert, op: x86.SQRTS, size: size}, s.source(args[0], size), def(d))
	case ssa.OpRound:
		op := byPrecision(in.Type, x86.ROUNDSS, x86.ROUNDSD)
		s.emit(machineInst{form: formConvert, op: op, size: size, imm: int32(in.Sub) | suppressInexact}, s.source(args[0], size), def(d))
	case ssa.OpFMA:
		s.emit(machineInst{form: formFMA, size: size}, s.source(args[1], size), defReuse(d), use(s.reg(args[2])), use(s.reg(args[0])))
	default:
		s.unsupported(v)
	}
}

func (s *selector) floatBinary(d vreg, op x86.Op, x, y ssa.Value, commutative bool) {
	size := sizeOf(s.f.Type(x))
	if commutative && (s.f.Op(x) == ssa.OpConst || s.absorbsLoad(x, size)) {
		x, y = y, x
	}
	if s.has(abi.AVX) {
		s.emit(machineInst{form: formVex, op: op, size: size}, s.source(y, size), def(d), use(s.reg(x)))
	} else {
		s.binary(d, machineInst{op: op, size: size}, x, y, commutative)
	}
}

// selectMinMax matches the selects that MINSD and MAXSD compute exactly, NaNs and zeros included.
func (s *selector) selectMinMax(d vreg, cond, yes, no ssa.Value) bool {
	f := s.f
	if f.Op(cond) != ssa.OpFCmp {
		return false
	}
	predicate, x, y := ssa.FloatPredicate(f.Inst(cond).Sub), f.Arg(cond, 0), f.Arg(cond, 1)
	if predicate == ssa.FUGE || predicate == ssa.FULE {
		predicate, yes, no = predicate.Negated(), no, yes
	}
	if x != yes {
		predicate, x, y = predicate.Swapped(), y, x
	}
	switch {
	case x != yes || y != no:
		return false
	case predicate == ssa.FOLT:
		s.floatBinary(d, x86.MINS, x, y, false)
	case predicate == ssa.FOGT:
		s.floatBinary(d, x86.MAXS, x, y, false)
	default:
		return false
	}
	return true
}

// maskPredicate returns CMPSD's number for a predicate, and whether it has one.
func maskPredicate(p ssa.FloatPredicate) (int32, bool) { return abi.Features(0).FloatComparison(p) }

// selectBlend matches a select of floats on a comparison of floats of the same width.
func (s *selector) selectBlend(d vreg, cond, yes, no ssa.Value) bool {
	f := s.f
	if f.Op(cond) != ssa.OpFCmp || f.Inst(cond).Block != f.Inst(s.at).Block || f.Type(f.Arg(cond, 0)) != f.Type(yes) {
		return false
	}
	predicate, x, y, size := ssa.FloatPredicate(f.Inst(cond).Sub), f.Arg(cond, 0), f.Arg(cond, 1), sizeOf(f.Type(yes))
	if _, direct := maskPredicate(predicate); !direct {
		predicate, x, y = predicate.Swapped(), y, x
	}
	number, ok := maskPredicate(predicate)
	if ok {
		s.emit(machineInst{form: formBlend, size: size, imm: number}, s.source(y, size), def(d), use(s.reg(x)), use(s.reg(yes)), use(s.reg(no)))
	}
	return ok
}
