package isel

import (
	"math"
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// A comparison is the first half of an instruction that sets the flags and then reads them.
type comparison struct {
	inst machineInst
	rm   rmOperand
	left vreg // Zero if there is an immediate, or the flags are set already.
}

var intConds = [...]x86.Cond{
	ssa.EQ: x86.Equal, ssa.NE: x86.NotEqual, ssa.ULT: x86.Below, ssa.UGE: x86.AboveOrEqual, ssa.UGT: x86.Above,
	ssa.ULE: x86.BelowOrEqual, ssa.SLT: x86.Less, ssa.SGE: x86.GreaterOrEqual, ssa.SGT: x86.Greater, ssa.SLE: x86.LessOrEqual,
}

// floatConds has the predicates that UCOMISD tests directly. Unordered sets ZF, PF and CF.
var floatConds = [...]x86.Cond{
	ssa.FOEQ: x86.Equal, ssa.FOGT: x86.Above, ssa.FOGE: x86.AboveOrEqual, ssa.FONE: x86.NotEqual, ssa.FORD: x86.NoParity,
	ssa.FUNO: x86.Parity, ssa.FUEQ: x86.Equal, ssa.FULT: x86.Below, ssa.FULE: x86.BelowOrEqual, ssa.FUNE: x86.NotEqual,
}

func (s *selector) emitComparing(form form, c comparison, operands ...operand) {
	c.inst.form = form
	if c.left != 0 {
		s.operands = append(append(s.operands[:0], use(c.left)), operands...)
		s.emit(c.inst, c.rm, s.operands...)
	} else {
		s.emit(c.inst, c.rm, operands...)
	}
}

// condition tests an i1, by repeating the comparison that made it if that is near.
func (s *selector) condition(v ssa.Value, forBranch bool) comparison {
	f := s.f
	in := f.Inst(v)
	near := !s.alone && (in.Block == f.Inst(s.at).Block || (in.Op == ssa.OpICmp || in.Op == ssa.OpFCmp) && s.isCheapToRepeat(v))
	switch {
	case near && in.Op == ssa.OpICmp, near && in.Op == ssa.OpOverflows && forBranch && ssa.Overflow(in.Sub) != ssa.UnsignedMul:
		return s.compare(v)
	case near && in.Op == ssa.OpFCmp:
		if p := ssa.FloatPredicate(in.Sub); !isForegone(in) && (forBranch || p != ssa.FOEQ && p != ssa.FUNE) {
			return s.compare(v)
		}
	case near && in.Op == ssa.OpTrunc:
		return s.compareImm(x86.TEST, 1, x86.NotEqual, f.Arg(v, 0), 1)
	case s.isComplement(v) && f.Op(f.Arg(v, 0)) != ssa.OpXor:
		c := s.condition(f.Arg(v, 0), forBranch)
		c.inst.cond = c.inst.cond.Negated()
		return c
	}
	return s.compareImm(x86.CMP, 1, x86.NotEqual, v, 0)
}

// isCheapToRepeat reports whether a comparison in another block costs no more here than its result would to keep.
func (s *selector) isCheapToRepeat(v ssa.Value) bool {
	f, order := s.f, &s.order
	from, to := f.Inst(v).Block, f.Inst(s.at).Block
	sameLoop := order.loops.Innermost(from) == order.loops.Innermost(to)
	blocksBetween := uint32(order.places[to].id - order.places[from].id)
	if sameLoop && blocksBetween <= 2 && s.facts[s.at].zone-s.facts[v].zone <= blocksBetween+1 {
		return true
	}
	x := f.Arg(v, 0) // A reference would keep its object alive.
	_, constant := s.imm(f.Arg(v, 1))
	return constant && f.Type(x) != ssa.Ref && (s.facts[x].uses > 1 || f.Op(x) != ssa.OpLoad && f.Op(x) != ssa.OpAnd)
}

func (s *selector) compareImm(op x86.Op, size x86.Size, cond x86.Cond, x ssa.Value, imm int32) comparison {
	return comparison{inst: machineInst{op: op, size: size, cond: cond, imm: imm, traits: comparesImm}, rm: s.source(x, size)}
}

func (s *selector) compareValues(op x86.Op, size x86.Size, cond x86.Cond, x, y ssa.Value) comparison {
	if imm, constant := s.imm(y); constant {
		return s.compareImm(op, size, cond, x, imm)
	}
	return comparison{machineInst{op: op, size: size, cond: cond}, s.source(y, size), s.reg(x)}
}

func (s *selector) compare(v ssa.Value) comparison {
	f := s.f
	in, x, y := f.Inst(v), f.Arg(v, 0), f.Arg(v, 1)
	size := sizeOf(f.Type(x))
	switch in.Op {
	case ssa.OpOverflows:
		return s.compareOverflow(ssa.Overflow(in.Sub), x, y)
	case ssa.OpFCmp:
		predicate := ssa.FloatPredicate(in.Sub)
		if predicate == ssa.FOLT || predicate == ssa.FOLE || predicate == ssa.FUGT || predicate == ssa.FUGE {
			predicate, x, y = predicate.Swapped(), y, x
		}
		c := s.compareValues(byPrecision(f.Type(x), x86.UCOMISS, x86.UCOMISD), size, floatConds[predicate], x, y)
		if predicate == ssa.FOEQ || predicate == ssa.FUNE {
			c.inst.traits |= needsParity
		}
		return c
	}
	predicate := ssa.IntPredicate(in.Sub)
	if _, constant := s.imm(y); !constant && (f.Op(x) == ssa.OpConst || s.absorbsLoad(x, size)) {
		predicate, x, y = predicate.Swapped(), y, x
	}
	if predicate.IsEquality() && s.isZero(y) && s.absorbs(x, ssa.OpAnd) {
		return s.testBits(size, intConds[predicate], f.Arg(x, 0), f.Arg(x, 1))
	}
	if imm, constant := s.imm(y); constant && s.absorbsExtendedLoad(x, imm) {
		if f.Op(x) == ssa.OpZExt && predicate.IsSigned() {
			predicate -= ssa.SLT - ssa.ULT
		}
		x = f.Arg(x, 0)
		return s.compareImm(x86.CMP, sizeOf(f.Type(x)), intConds[predicate], x, imm)
	}
	return s.compareValues(x86.CMP, size, intConds[predicate], x, y)
}

// absorbsExtendedLoad reports whether v extends a load that can be compared where it lies with an immediate of one byte.
func (s *selector) absorbsExtendedLoad(v ssa.Value, imm int32) bool {
	zeroed := s.absorbs(v, ssa.OpZExt)
	if !zeroed && !s.absorbs(v, ssa.OpSExt) {
		return false
	}
	load := s.f.Arg(v, 0)
	if t := s.f.Type(load); t == ssa.I1 || !s.absorbsLoad(load, 1) {
		return false
	} else if zeroed && t == ssa.I8 {
		return imm == int32(uint8(imm))
	}
	return imm == int32(int8(imm)) && (!zeroed || imm >= 0)
}

// testBits tests x & y for zero. Of a constant mask it tests only the part that has bits.
func (s *selector) testBits(size x86.Size, cond x86.Cond, x, y ssa.Value) comparison {
	f := s.f
	mask, constant := f.IsConst(y)
	if !constant || mask <= 0 || mask > math.MaxUint32 {
		return s.compareValues(x86.TEST, size, cond, x, y)
	}
	place, narrow := bits.TrailingZeros64(uint64(mask))/8, x
	if s.absorbs(x, ssa.OpZExt) && place < int(sizeOf(f.Type(f.Arg(x, 0)))) {
		narrow = f.Arg(x, 0)
	}
	if part := mask >> (8 * place); part <= math.MaxUint8 && (place == 0 || s.absorbsLoad(narrow, 1)) {
		c := s.compareImm(x86.TEST, 1, cond, narrow, int32(part))
		c.rm.disp += int32(place)
		return c
	}
	return s.compareImm(x86.TEST, min(size, 4), cond, x, int32(mask))
}

// compareOverflow does the arithmetic again for its flags. What reads them has no use of its own,
// so the allocator adds nothing between the two but a store, which leaves the flags alone.
func (s *selector) compareOverflow(kind ssa.Overflow, x, y ssa.Value) comparison {
	size, cond := sizeOf(s.f.Type(x)), x86.Overflow
	if kind == ssa.UnsignedAdd || kind == ssa.UnsignedSub {
		cond = x86.Below
	}
	unused := s.temp(ssa.I64)
	switch kind {
	case ssa.SignedSub, ssa.UnsignedSub:
		return s.compareValues(x86.CMP, size, cond, x, y)
	case ssa.UnsignedMul:
		s.wide(x86.MULWIDE, size, s.reg(x), s.reg(y), defFixed(unused, x86.RDX))
	case ssa.SignedMul:
		s.binary(unused, machineInst{op: x86.IMUL, size: size}, x, y, true)
	default:
		s.binary(unused, machineInst{op: x86.ADD, size: size, traits: setsFlags}, x, y, true)
	}
	return comparison{inst: machineInst{cond: cond, traits: comparedAlready}}
}

// isForegone reports whether a comparison has one result whatever it compares.
func isForegone(in *ssa.Inst) bool {
	return in.Op == ssa.OpFCmp && (in.Sub == uint8(ssa.FFalse) || in.Sub == uint8(ssa.FTrue))
}

func (s *selector) selectSet(v ssa.Value) {
	if in := s.f.Inst(v); isForegone(in) {
		s.emit(machineInst{form: formLoad, op: x86.LEA, size: 4}, memoryAt(rmAbsolute, int32(in.Sub&1)), def(vreg(v)))
		return
	}
	s.emitComparing(formSet, s.compare(v), def(vreg(v)))
}

// selectCount matches total + zext(comparison), where the carry flag can be the comparison's result.
func (s *selector) selectCount(d vreg, total, one ssa.Value) bool {
	f := s.f
	if !s.absorbs(one, ssa.OpZExt) || !s.absorbs(f.Arg(one, 0), ssa.OpICmp) {
		return false
	}
	test := f.Arg(one, 0)
	x, y := f.Arg(test, 0), f.Arg(test, 1)
	var c comparison
	switch size, predicate := sizeOf(f.Type(x)), ssa.IntPredicate(f.Inst(test).Sub); {
	case predicate == ssa.ULT || predicate == ssa.UGE:
		c = s.compareValues(x86.CMP, size, intConds[predicate], x, y)
	case predicate == ssa.UGT || predicate == ssa.ULE:
		c = s.compareValues(x86.CMP, size, intConds[predicate.Swapped()], y, x)
	case predicate.IsEquality() && s.isZero(y): // Only zero is below one.
		c = s.compareImm(x86.CMP, size, intConds[predicate+ssa.ULT], x, 1)
	default:
		return false
	}
	s.emitComparing(formCount, c, def(d), use(s.reg(total)))
	return true
}

func (s *selector) selectSelect(v ssa.Value) {
	args := s.f.Args(v)
	if s.f.Type(v).IsFloat() && !s.alone && (s.selectMinMax(vreg(v), args[0], args[1], args[2]) || s.selectBlend(vreg(v), args[0], args[1], args[2])) {
		return
	}
	condition, yes, no := args[0], s.reg(args[1]), s.reg(args[2])
	isAnd := s.absorbs(condition, ssa.OpAnd)
	if (isAnd || s.absorbs(condition, ssa.OpOr)) && s.f.Type(v).IsInt() && s.absorbs(s.f.Arg(condition, 1), ssa.OpICmp) {
		inner := s.temp(s.f.Type(v)) // Two moves cost less than making the conditions into bits.
		s.emitComparing(formSelect, s.compare(s.f.Arg(condition, 1)), def(inner), use(yes), use(no))
		condition = s.f.Arg(condition, 0)
		if isAnd {
			yes = inner
		} else {
			no = inner
		}
	}
	s.emitComparing(formSelect, s.condition(condition, false), def(vreg(v)), use(yes), use(no))
}

func (s *selector) selectBranch(v ssa.Value) {
	if f, test := s.f, s.f.Arg(v, 0); isPollTest(f, test) && f.Next(test) == v {
		s.emitComparing(formBranch, comparison{inst: machineInst{op: x86.CMP, size: 8, cond: x86.Below, traits: comparesStack}, rm: s.source(f.Arg(test, 1), 8)})
		return
	}
	c := s.condition(s.f.Arg(v, 0), true)
	s.out.Blocks[s.order.places[s.f.Inst(v).Block].id].Fused = c.inst.traits&comparedAlready != 0
	s.emitComparing(formBranch, c)
}

func (s *selector) selectSwitch(v ssa.Value) {
	x := s.f.Arg(v, 0)
	inst := machineInst{form: formSwitch, size: workSize(s.f.Type(x))}
	if s.isZeroExtended(x) {
		inst.size = 8
	}
	s.emit(inst, rmOperand{}, defEarly(s.temp(ssa.I64)), defEarly(s.temp(ssa.I64)), use(s.widened(x, false)))
}
