package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// This file selects the operations on like-numbered lanes. A packed value narrower than 16 bytes lies at the bottom of its
// register, below anything. Masks are vectors like any other. AVX-512 compares into K1, which only the next instruction reads.

// registerSize is the width at which a packed type is computed.
func registerSize(t ssa.Type) x86.Size { return max(sizeOf(t), 16) }

// upperTraits says whether the operands of a call, a return or an entry include the upper part of a register.
func (s *selector) upperTraits(operands []operand) (traits instTraits) {
	for _, op := range operands {
		switch {
		case s.out.Values[op.VReg].Size <= 16:
		case op.Role.IsDef():
			traits |= receivesUpper
		case op.Role == regalloc.UseFixed:
			traits |= passesUpper
		}
	}
	return traits
}

func (s *selector) level() x86.Level { return s.options.Features.Level() }

// packed describes an instruction that has no immediate.
func packed(op x86.Packed, size x86.Size) machineInst { return packedImm(op, size, x86.NoImm) }

func packedImm(op x86.Packed, size x86.Size, imm int32) machineInst {
	return machineInst{packed: op, size: size, imm: imm}
}

// orTemp returns d, or if that is zero a new vector register. So the helpers below can define a result or a step toward one.
func (s *selector) orTemp(d vreg, size x86.Size) vreg {
	if d == 0 {
		return s.temp(ssa.Packed(int(size), ssa.I8))
	}
	return d
}

func (s *selector) emitPacked(form form, inst machineInst, rm rmOperand, operands ...operand) {
	if inst.packed == 0 {
		s.unsupported(s.at)
	}
	inst.form = form
	s.emit(inst, rm, operands...)
	s.insts[len(s.insts)-1].packed = inst.packed
}

// packedBinary selects d = x op y.
func (s *selector) packedBinary(d vreg, inst machineInst, x vreg, y rmOperand) vreg {
	result := def(s.orTemp(d, inst.size))
	if s.level() == x86.SSE2 {
		result = defReuse(result.VReg)
	}
	s.emitPacked(formPacked, inst, y, result, use(x))
	return result.VReg
}

// packedUnary selects d = op x.
func (s *selector) packedUnary(d vreg, inst machineInst, x rmOperand) vreg {
	d = s.orTemp(d, inst.size)
	s.emitPacked(formPackedUnary, inst, x, def(d))
	return d
}

// packedTernary selects an instruction that reads its destination, which starts as z.
func (s *selector) packedTernary(d vreg, inst machineInst, z, x vreg, y rmOperand) {
	s.emitPacked(formPackedTernary, inst, y, defReuse(d), use(z), use(x))
}

// packedNarrowing selects an instruction whose destination is its r/m operand.
func (s *selector) packedNarrowing(d vreg, inst machineInst, x vreg) vreg {
	d = s.orTemp(d, inst.size)
	s.emitPacked(formPackedNarrow, inst, rmOperand{}, def(d), use(x))
	return d
}

// packedShift selects a shift by a constant. The kind is its opcode digit.
func (s *selector) packedShift(d vreg, inst machineInst, kind x86.Reg, x vreg) vreg {
	d, inst.cond = s.orTemp(d, inst.size), x86.Cond(kind)
	s.emitPacked(formPackedShift, inst, rmOperand{}, def(d), use(x))
	return d
}

// vectorSource is source for a packed value that is read whole. SSE2 would need a load to be aligned.
func (s *selector) vectorSource(v ssa.Value) rmOperand {
	t, load := s.f.Type(v), s.unwrapped(v)
	switch {
	case s.absorbsVectorLoad(v):
		return s.address(s.f.Arg(load, 0))
	case s.f.Op(v) == ssa.OpConst && !s.isZero(v):
		return s.vectorLiteral(repeated(s.f.Inst(v).Aux, registerSize(t)))
	}
	return inReg(s.reg(v))
}

func (s *selector) absorbsVectorLoad(v ssa.Value) bool {
	return s.level() > x86.SSE2 && s.absorbsLoad(s.unwrapped(v), registerSize(s.f.Type(v)))
}

// unwrapped looks through a bitcast that only the instruction being selected uses.
func (s *selector) unwrapped(v ssa.Value) ssa.Value {
	if s.absorbs(v, ssa.OpBitcast) {
		return s.f.Arg(v, 0)
	}
	return v
}

func (s *selector) selectVector(v ssa.Value, in *ssa.Inst) {
	switch in.Op {
	case ssa.OpVector:
		s.selectLanes(vreg(v), in.Type, s.f.Args(v))
	case ssa.OpLane:
		s.selectLane(vreg(v), s.f.Arg(v, 0), int(in.Aux))
	case ssa.OpShuffle:
		s.selectShuffle(v)
	case ssa.OpSignBits:
		s.selectSignBits(vreg(v), s.f.Arg(v, 0))
	default:
		s.selectLanewise(v, in)
	}
}

func (s *selector) selectLanewise(v ssa.Value, in *ssa.Inst) {
	const suppressInexact = 8
	d, op, args := vreg(v), ssa.LaneOp(in.Sub), s.f.Args(v)
	inst := packed(s.options.Features.Lanewise(op, in.Type.Lane()), registerSize(in.Type))
	switch x, y := args[0], args[len(args)-1]; {
	case op.Converts():
		s.selectLaneConversion(d, op, x, in.Type)
	case op == ssa.LaneCompare:
		s.selectLaneCompare(v)
	case op == ssa.LaneSelect:
		s.selectLaneSelect(d, x, args[1], y)
	case op == ssa.LaneFMA:
		s.packedTernary(d, inst, s.reg(y), s.reg(x), s.vectorSource(args[1]))
	case op.IsShift() && s.f.Type(y) == ssa.I32:
		s.selectUniformShift(d, op, x, y)
	case op == ssa.LaneRound:
		s.packedUnary(d, packedImm(inst.packed, inst.size, int32(in.Aux)|suppressInexact), s.vectorSource(x))
	case len(args) == 1:
		s.packedUnary(d, inst, s.vectorSource(x))
	default:
		if op.IsCommutative() && s.absorbsVectorLoad(x) {
			x, y = y, x
		}
		s.packedBinary(d, inst, s.reg(x), s.vectorSource(y))
	}
}

func (s *selector) selectLaneConversion(d vreg, op ssa.LaneOp, x ssa.Value, t ssa.Type) {
	from := s.f.Type(x)
	inst := packed(s.options.Features.Conversion(op, from.Lane(), t.Lane()), max(registerSize(from), registerSize(t)))
	switch {
	case op == ssa.LaneTrunc:
		s.packedNarrowing(d, inst, s.reg(x))
	case sizeOf(t) >= 16 && sizeOf(t) > sizeOf(from) && s.absorbsLoad(x, sizeOf(from)): // It reads just those bytes, aligned or not.
		s.packedUnary(d, inst, s.address(s.f.Arg(x, 0)))
	default:
		s.packedUnary(d, inst, s.vectorSource(x))
	}
}

var (
	constantShifts = abi.ByWidth{0, x86.SHIFTW, x86.SHIFTD, x86.SHIFTQ}
	shiftKinds     = [...]x86.Reg{ssa.LaneShl: x86.ShiftLeft, ssa.LaneLShr: x86.ShiftRight, ssa.LaneAShr: x86.ShiftSigned}
)

func (s *selector) selectUniformShift(d vreg, op ssa.LaneOp, x, count ssa.Value) {
	lane, size := s.f.Type(x).Lane(), registerSize(s.f.Type(x))
	byRegister := s.options.Features.UniformShift(op, lane)
	amount, constant := s.imm(count)
	if !constant || byRegister == 0 {
		s.packedBinary(d, packed(byRegister, size), s.reg(x), onlyReg(s.inVectorRegister(count)))
		return
	}
	inst := packedImm(constantShifts.For(lane), size, int32(min(uint32(amount), 64)))
	if byRegister == x86.PSRAQ {
		inst.packed = x86.SHIFTSIGNQ
	}
	s.packedShift(d, inst, shiftKinds[op], s.reg(x))
}

var (
	signedCompares   = abi.ByWidth{x86.PCMPB, x86.PCMPW, x86.PCMPD, x86.PCMPQ}
	unsignedCompares = abi.ByWidth{x86.PCMPUB, x86.PCMPUW, x86.PCMPUD, x86.PCMPUQ}
	fromMaskRegister = abi.ByWidth{x86.PMOVM2B, x86.PMOVM2W, x86.PMOVM2D, x86.PMOVM2Q}
	toMaskRegister   = abi.ByWidth{x86.PMOVB2M, x86.PMOVW2M, x86.PMOVD2M, x86.PMOVQ2M}
	maskedBlends     = abi.ByWidth{x86.PBLENDMB, x86.PBLENDMW, x86.PBLENDMD, x86.PBLENDMQ}
	maskedMoves      = abi.ByWidth{x86.MOVDQU8, x86.MOVDQU16, x86.MOVDQU32, x86.MOVDQU64}

	// lanePredicates are VPCMP's numbers.
	lanePredicates = [...]int32{ssa.EQ: 0, ssa.NE: 4, ssa.ULT: 1, ssa.UGE: 5, ssa.UGT: 6, ssa.ULE: 2, ssa.SLT: 1, ssa.SGE: 5, ssa.SGT: 6, ssa.SLE: 2}
)

// laneComparison returns the instruction for the LaneCompare v that gives a vector, if there is one, or the one that sets K1.
func (s *selector) laneComparison(v ssa.Value, toMask bool) machineInst {
	t, predicate := s.f.Type(s.f.Arg(v, 0)), s.f.Inst(v).Aux
	lane, size := t.Lane(), registerSize(t)
	if !lane.IsFloat() {
		switch p := ssa.IntPredicate(predicate); {
		case !toMask:
			return packed(s.options.Features.Comparison(p, lane), size)
		case p.IsSigned():
			return packedImm(signedCompares.For(lane), size, lanePredicates[p])
		default:
			return packedImm(unsignedCompares.For(lane), size, lanePredicates[p])
		}
	}
	number, present := s.options.Features.FloatComparison(ssa.FloatPredicate(predicate))
	op := x86.CMPPS
	if toMask {
		op = x86.CMPPSTOMASK
	}
	switch {
	case !present:
		op = 0
	case lane == ssa.F64:
		op = op.Double()
	}
	return packedImm(op, size, number)
}

func (s *selector) selectLaneCompare(v ssa.Value) {
	inst := s.laneComparison(v, false)
	if s.level() < x86.AVX512 || inst.packed != 0 && inst.size < 64 {
		s.packedBinary(vreg(v), inst, s.reg(s.f.Arg(v, 0)), s.vectorSource(s.f.Arg(v, 1)))
		return
	}
	s.setMaskRegister(v)
	s.packedUnary(vreg(v), packed(fromMaskRegister.For(s.f.Type(v).Lane()), inst.size), memoryAt(rmMask, 0))
}

// isNearComparison reports whether a mask can be made again, straight into K1.
func (s *selector) isNearComparison(mask ssa.Value) bool {
	in := s.f.Inst(mask)
	return in.Op == ssa.OpLanewise && ssa.LaneOp(in.Sub) == ssa.LaneCompare && in.Block == s.f.Inst(s.at).Block
}

// setMaskRegister puts the top bit of each of a vector's lanes in K1.
func (s *selector) setMaskRegister(mask ssa.Value) {
	t := s.f.Type(mask)
	if s.isNearComparison(mask) {
		y := s.f.Arg(mask, 1)
		if mask == s.at || s.facts[mask].uses == 1 { // Otherwise a load would be repeated.
			s.emitPacked(formPackedTest, s.laneComparison(mask, true), s.vectorSource(y), use(s.reg(s.f.Arg(mask, 0))))
		} else {
			s.emitPacked(formPackedTest, s.laneComparison(mask, true), inReg(s.reg(y)), use(s.reg(s.f.Arg(mask, 0))))
		}
		return
	}
	s.emitPacked(formPackedTest, packed(toMaskRegister.For(t.Lane()), registerSize(t)), onlyReg(s.reg(mask)))
}

func (s *selector) selectLaneSelect(d vreg, mask, yes, no ssa.Value) {
	const firstChooses = 0xCA // As VPTERNLOG's truth table.
	t := s.f.Type(yes)
	switch size := registerSize(t); {
	case s.level() < x86.AVX512:
		inst := packed(s.options.Features.Lanewise(ssa.LaneSelect, t.Lane()), size)
		s.emitPacked(formPackedBlend, inst, s.vectorSource(yes), def(d), use(s.reg(no)), use(s.reg(mask)))
	case s.isNearComparison(mask):
		s.setMaskRegister(mask)
		inst := packed(maskedBlends.For(t.Lane()), size)
		inst.traits = masked
		s.packedBinary(d, inst, s.reg(no), s.vectorSource(yes))
	default:
		s.packedTernary(d, packedImm(x86.PTERNLOG, size, firstChooses), s.reg(mask), s.reg(yes), s.vectorSource(no))
	}
}

func (s *selector) selectMaskedAccess(v ssa.Value) {
	args := s.f.Args(v)
	t := s.f.Type(args[len(args)-1])
	if !s.options.Features.Masks(t) {
		s.unsupported(v)
	}
	inst := packed(maskedMoves.For(t.Lane()), registerSize(t))
	inst.traits = masked
	s.setMaskRegister(args[len(args)-1])
	if s.f.Op(v) == ssa.OpMaskedLoad {
		s.packedUnary(vreg(v), inst, s.address(args[0]))
		return
	}
	inst.packed = inst.packed.Stored()
	s.emitPacked(formPackedStore, inst, s.address(args[0]), use(s.reg(args[1])))
}

func (s *selector) selectSignBits(d vreg, x ssa.Value) {
	t := s.f.Type(x)
	size, bits := registerSize(t), d
	if sizeOf(t) < size || t.Lane() == ssa.I16 {
		bits = s.temp(ssa.I64)
	}
	switch lane := t.Lane(); {
	case size == 64 || s.level() == x86.AVX512 && (lane == ssa.I16 || s.isNearComparison(x)):
		s.setMaskRegister(x)
		s.emitPacked(formPackedBits, packed(x86.KMOVQ, 16), memoryAt(rmMask, 0), def(bits))
	case lane == ssa.I16:
		high := s.reg(x)
		if size == 32 {
			high = s.packedNarrowing(0, packedImm(x86.EXTRACT128, size, 1), high)
		}
		bytes := s.packedBinary(0, packed(x86.PACKSSWB, 16), s.reg(x), onlyReg(high))
		s.emitPacked(formPackedBits, packed(x86.PMOVMSKB, 16), onlyReg(bytes), def(bits))
	default:
		forms := abi.ByWidth{x86.PMOVMSKB, 0, x86.MOVMSKPS, x86.MOVMSKPS.Double()}
		s.emitPacked(formPackedBits, packed(forms.For(lane), size), onlyReg(s.reg(x)), def(bits))
	}
	if bits != d {
		s.binaryImm(d, x86.AND, 4, bits, int32(uint32(1<<t.Lanes()-1)))
	}
}
