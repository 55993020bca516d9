package isel

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

var binaryOps = [ssa.NumOps]x86.Op{
	ssa.OpAdd: x86.ADD, ssa.OpSub: x86.SUB, ssa.OpMul: x86.IMUL, ssa.OpAnd: x86.AND, ssa.OpOr: x86.OR, ssa.OpXor: x86.XOR,
	ssa.OpShl: x86.SHL, ssa.OpLShr: x86.SHR, ssa.OpAShr: x86.SAR,
	ssa.OpFAdd: x86.ADDS, ssa.OpFSub: x86.SUBS, ssa.OpFMul: x86.MULS, ssa.OpFDiv: x86.DIVS,
}

// bmiShifts take their count in any register.
var bmiShifts = [...]x86.Op{x86.SHL: x86.SHLX, x86.SHR: x86.SHRX, x86.SAR: x86.SARX}

func (s *selector) selectArithmetic(v ssa.Value, in *ssa.Inst) {
	d, x, y, size := vreg(v), s.f.Arg(v, 0), s.f.Arg(v, 1), workSize(in.Type)
	if in.Op.IsDivision() {
		s.selectDivision(v, in)
		return
	}
	if binaryOps[in.Op] == 0 {
		s.unsupported(v)
		return
	}
	if in.Op.IsShift() {
		s.selectShift(d, binaryOps[in.Op], x, y)
		return
	}
	if in.Op.IsCommutative() && s.f.Op(x) == ssa.OpConst {
		x, y = y, x
	}
	imm, constant := s.imm(y)
	switch {
	case in.Op == ssa.OpAdd && (s.selectCount(d, x, y) || s.selectCount(d, y, x)):
	case isSum(in) && in.Type != ssa.I1 && s.selectLEA(d, x, y, size):
	case isSum(in) && constant && in.Type != ssa.I1: // Unlike OR, ADD has a form that keeps its operand.
		s.binaryImm(d, x86.ADD, size, s.reg(x), imm)
	case in.Op == ssa.OpMul && constant:
		s.multiplyBy(d, x, imm, size)
	case in.Op == ssa.OpAnd && s.selectMask(d, x, y, size):
	case in.Op == ssa.OpXor && constant && imm == -1:
		s.emit(machineInst{form: formUnary, op: x86.NOT, size: size}, rmOperand{}, def(d), use(s.reg(x)))
	case in.Op == ssa.OpSub && s.isZero(x):
		s.emit(machineInst{form: formUnary, op: x86.NEG, size: size}, rmOperand{}, def(d), use(s.reg(y)))
	case in.Op == ssa.OpSub && constant && -imm != imm:
		s.binaryImm(d, x86.ADD, size, s.reg(x), -imm)
	case constant:
		s.binaryImm(d, binaryOps[in.Op], size, s.reg(x), imm)
	default:
		s.binary(d, machineInst{op: binaryOps[in.Op], size: size}, x, y, in.Op.IsCommutative())
	}
}

func (s *selector) isZero(v ssa.Value) bool {
	bits, constant := s.f.IsConst(v)
	return constant && bits == 0
}

func (s *selector) binaryImm(d vreg, op x86.Op, size x86.Size, x vreg, imm int32) {
	s.emit(machineInst{form: formBinaryImm, op: op, size: size, imm: imm}, rmOperand{}, def(d), use(x))
}

// binary selects a two-address instruction, with a load folded into whichever side may have one.
func (s *selector) binary(d vreg, inst machineInst, x, y ssa.Value, commutative bool) {
	result := defReuse(d)
	inst.form = formBinary
	if commutative {
		result, inst.traits = def(d), inst.traits|commutes
		if s.absorbsLoad(x, inst.size) && !s.absorbsLoad(y, inst.size) {
			x, y = y, x
		}
	}
	s.emit(inst, s.source(y, inst.size), result, use(s.reg(x)))
}

// selectLEA matches a sum that has a scaled term, or two terms and a constant.
func (s *selector) selectLEA(d vreg, x, y ssa.Value, size x86.Size) bool {
	f := s.f
	rm := rmOperand{rmShape: rmShape{kind: rmBased}}
	disp, constant := s.imm(y)
	if constant {
		if !s.absorbs(x, ssa.OpAdd) {
			return false
		}
		rm.disp, x, y = disp, f.Arg(x, 0), f.Arg(x, 1)
		if f.Op(y) == ssa.OpConst || s.absorbsLoad(x, size) || s.absorbsLoad(y, size) {
			return false
		}
	}
	if s.scaleOf(x) != 0 {
		x, y = y, x
	}
	rm.scale = s.scaleOf(y)
	if rm.scale != 0 {
		y = f.Arg(y, 0)
	} else if !constant {
		return false
	}
	rm.base, rm.index = s.reg(x), s.reg(y)
	s.emit(machineInst{form: formLoad, op: x86.LEA, size: size}, rm, def(d))
	return true
}

// scaleOf returns the count of a left shift that an address mode can absorb, or zero.
func (s *selector) scaleOf(v ssa.Value) uint8 {
	if s.absorbs(v, ssa.OpShl) {
		if count, constant := s.imm(s.f.Arg(v, 1)); constant && count > 0 && count <= 3 {
			return uint8(count)
		}
	}
	return 0
}

func (s *selector) multiplyBy(d vreg, x ssa.Value, factor int32, size x86.Size) {
	switch {
	case factor > 1 && factor&(factor-1) == 0:
		s.binaryImm(d, x86.SHL, size, s.reg(x), int32(bits.TrailingZeros32(uint32(factor))))
	case factor == 3 || factor == 5 || factor == 9:
		r, scale := s.reg(x), uint8(bits.TrailingZeros32(uint32(factor-1)))
		s.emit(machineInst{form: formLoad, op: x86.LEA, size: size}, rmOperand{rmShape{kind: rmBased, indexing: indexing{scale: scale}}, r, r}, def(d))
	default:
		s.emit(machineInst{form: formMultiplyImm, size: size, imm: factor}, s.source(x, size), def(d))
	}
}

// selectMask matches an and that is a zero extension, that clears the high half anyway, or that BMI has an instruction for.
func (s *selector) selectMask(d vreg, x, y ssa.Value, size x86.Size) bool {
	f := s.f
	mask, constant := f.IsConst(y)
	switch {
	case constant && (mask == 0xFF || mask == 0xFFFF || mask == 0xFFFFFFFF):
		from := x86.Size(bits.Len64(uint64(mask)) / 8)
		s.emit(extension(from, 4, false), s.source(x, from), def(d))
	case constant && size == 8 && mask == int64(uint32(mask)):
		s.binaryImm(d, x86.AND, 4, s.reg(x), int32(mask))
	default:
		return !constant && !s.alone && s.has(abi.BMI) && (s.selectBMI(d, x, y, size) || s.selectBMI(d, y, x, size))
	}
	return true
}

// selectBMI matches x & y, where x is ^z, y-1 or -y.
func (s *selector) selectBMI(d vreg, x, y ssa.Value, size x86.Size) bool {
	f := s.f
	switch {
	case s.isComplement(x):
		s.emit(machineInst{form: formVex, op: x86.ANDN, size: size}, s.source(y, size), def(d), use(s.reg(f.Arg(x, 0))))
	case f.Op(x) == ssa.OpAdd && f.Arg(x, 0) == y && s.isMinusOne(f.Arg(x, 1)):
		s.emit(machineInst{form: formVexUnary, op: x86.BLSR, size: size}, inReg(s.reg(y)), def(d))
	case f.Op(x) == ssa.OpSub && f.Arg(x, 1) == y && s.isZero(f.Arg(x, 0)):
		s.emit(machineInst{form: formVexUnary, op: x86.BLSI, size: size}, inReg(s.reg(y)), def(d))
	default:
		return false
	}
	return true
}

func (s *selector) isMinusOne(v ssa.Value) bool {
	bits, constant := s.f.IsConst(v)
	return constant && bits == -1
}

func (s *selector) isComplement(v ssa.Value) bool {
	return s.absorbs(v, ssa.OpXor) && s.isMinusOne(s.f.Arg(v, 1))
}

func (s *selector) selectShift(d vreg, op x86.Op, x, count ssa.Value) {
	f, size := s.f, workSize(s.f.Type(x))
	limit := int32(8*size - 1)
	var shifted vreg
	if op == x86.SHR || op == x86.SAR {
		shifted = s.widened(x, op == x86.SAR)
	} else {
		shifted = s.reg(x)
	}
	if amount, constant := f.IsConst(count); constant {
		s.binaryImm(d, op, size, shifted, int32(amount)&limit)
		return
	}
	if f.Op(count) == ssa.OpAnd && !s.alone { // The hardware masks the count itself.
		if mask, constant := s.imm(f.Arg(count, 1)); constant && mask&limit == limit {
			count = f.Arg(count, 0)
		}
	}
	if s.has(abi.BMI) && op != x86.ROL {
		s.emit(machineInst{form: formVex, op: bmiShifts[op], size: size}, inReg(shifted), def(d), use(s.reg(count)))
		return
	}
	s.emitConstrained(machineInst{form: formShiftCL, op: op, size: size}, 0, 0,
		useFixed(shifted, x86.RAX), useFixed(s.reg(count), x86.RCX), defFixed(d, x86.RAX))
}

func (s *selector) selectDivision(v ssa.Value, in *ssa.Inst) {
	signed, op, result := in.Op == ssa.OpSDiv || in.Op == ssa.OpSRem, x86.DIV, x86.RAX
	if signed {
		op = x86.IDIV
	}
	if in.Op == ssa.OpURem || in.Op == ssa.OpSRem {
		result = x86.RDX
	}
	s.wide(op, workSize(in.Type), s.widened(s.f.Arg(v, 0), signed), s.widened(s.f.Arg(v, 1), signed), defFixed(vreg(v), result))
}

// wide selects a multiplication or division of RDX:RAX.
func (s *selector) wide(op x86.Op, size x86.Size, x, y vreg, result operand) {
	s.emitConstrained(machineInst{form: formWide, op: op, size: size}, 0, x86.RAX.Set()|x86.RDX.Set(),
		useThrough(s.materialised(y)), useFixed(x, x86.RAX), result)
}

// materialised returns a register that is sure to have a place, which a constant has not.
func (s *selector) materialised(v vreg) vreg {
	if !s.out.Values[v].Constant {
		return v
	}
	copied := s.temp(s.f.Type(ssa.Value(v)))
	s.emit(machineInst{form: formMove}, inReg(v), def(copied))
	return copied
}

func (s *selector) selectBits(v ssa.Value, in *ssa.Inst) {
	d, x, size := vreg(v), s.f.Arg(v, 0), workSize(in.Type)
	count := func(op, fallback x86.Op) {
		if s.has(abi.BMI) || op == fallback {
			s.emit(machineInst{form: formLoad, op: op, size: size}, s.source(x, size), def(d))
		} else {
			s.emit(machineInst{form: formScanBits, op: fallback, size: size}, s.source(x, size), def(d), defEarly(s.temp(ssa.I64)))
		}
	}
	switch in.Op {
	case ssa.OpPtrMask:
		if mask, constant := s.imm(s.f.Arg(v, 1)); constant {
			s.binaryImm(d, x86.AND, 8, s.reg(x), mask)
		} else {
			s.binary(d, machineInst{op: x86.AND, size: 8}, x, s.f.Arg(v, 1), true)
		}
	case ssa.OpSMulHigh, ssa.OpUMulHigh:
		op, y := x86.MULWIDE, s.f.Arg(v, 1)
		if in.Op == ssa.OpSMulHigh {
			op = x86.IMULWIDE
		}
		if s.f.Op(y) == ssa.OpConst {
			x, y = y, x
		}
		s.wide(op, size, s.reg(x), s.reg(y), defFixed(d, x86.RDX))
	case ssa.OpRotateLeft:
		s.selectShift(d, x86.ROL, x, s.f.Arg(v, 1))
	case ssa.OpPopCount:
		count(x86.POPCNT, x86.POPCNT)
	case ssa.OpLeadingZeros:
		count(x86.LZCNT, x86.BSR)
	case ssa.OpTrailingZeros:
		count(x86.TZCNT, x86.BSF)
	case ssa.OpByteSwap:
		s.emit(machineInst{form: formByteSwap, size: size}, rmOperand{}, def(d), use(s.reg(x)))
	default:
		s.unsupported(v)
	}
}
