package isel

import (
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/ir"
)

func (s *selector) selectCast(v ir.Value, in *ir.Inst) {
	d, x := vreg(v), s.f.Arg(v, 0)
	from := s.f.Type(x)
	read := func(inst machineInst) { s.emit(inst, s.source(x, sizeOf(from)), def(d)) }
	switch in.Op {
	case ir.OpTrunc:
		s.binaryImm(d, x86.AND, 4, s.reg(x), 1)
	case ir.OpZExt:
		read(extension(sizeOf(from), 4, false))
	case ir.OpSExt:
		if from == ir.I1 {
			s.emit(machineInst{form: formUnary, op: x86.NEG, size: workSize(in.Type)}, rmOperand{}, def(d), use(s.widened(x, false)))
		} else {
			read(extension(sizeOf(from), workSize(in.Type), true))
		}
	case ir.OpFPTrunc, ir.OpFPExt:
		read(machineInst{form: formConvert, op: x86.CVTS, size: sizeOf(from)})
	case ir.OpFPToSI:
		read(machineInst{form: formLoad, op: byPrecision(from, x86.CVTTSS2SI, x86.CVTTSD2SI), size: workSize(in.Type)})
	case ir.OpSIToFP:
		read(machineInst{form: formConvert, op: byPrecision(in.Type, x86.CVTSI2SS, x86.CVTSI2SD), size: sizeOf(from)})
	case ir.OpFPToUI, ir.OpUIToFP:
		s.unsupported(v)
	default:
		s.selectReinterpretation(d, in.Type, x)
	}
}

// selectReinterpretation copies bits unchanged. A reference and the integer made of it are never
// one virtual register, since a safepoint changes only one of them.
func (s *selector) selectReinterpretation(d vreg, t ir.Type, x ir.Value) {
	switch size, from := sizeOf(t), s.f.Type(x); {
	case s.absorbsLoad(x, size):
		s.load(d, t, s.address(s.f.Arg(x, 0)))
	case t.IsFloat() == from.IsFloat():
		s.emit(machineInst{form: formMove}, inReg(s.reg(x)), def(d))
	case t.IsFloat():
		s.emit(machineInst{form: formLoad, op: x86.MOVD, size: size}, inReg(s.reg(x)), def(d))
	default:
		s.emit(machineInst{form: formToInteger, size: size}, rmOperand{}, def(d), use(s.reg(x)))
	}
}

func byPrecision(t ir.Type, single, double x86.Op) x86.Op {
	if t == ir.F32 {
		return single
	}
	return double
}

// extension returns the instruction that widens an integer. Unsigned, it fills all 64 bits.
func extension(from, to x86.Size, signed bool) machineInst {
	if signed {
		return machineInst{form: formLoad, op: [...]x86.Op{1: x86.MOVSXB, 2: x86.MOVSXW, 4: x86.MOVSXD}[from], size: to}
	}
	return machineInst{form: formLoad, op: [...]x86.Op{1: x86.MOVZXB, 2: x86.MOVZXW, 4: x86.MOV, 8: x86.MOV}[from], size: max(from, 4)}
}

// widened returns x extended to the width at which it is computed.
func (s *selector) widened(x ir.Value, signed bool) vreg {
	from := sizeOf(s.f.Type(x))
	if from >= 4 || !signed && s.isZeroExtended(x) {
		return s.reg(x)
	}
	wide := s.temp(ir.I32)
	s.emit(extension(from, 4, signed), s.source(x, from), def(wide))
	return wide
}

// isZeroExtended reports whether the instruction selected for v leaves zeros above its type's width.
func (s *selector) isZeroExtended(v ir.Value) bool {
	switch in := s.f.Inst(v); in.Op {
	case ir.OpLoad, ir.OpICmp, ir.OpFCmp, ir.OpOverflows, ir.OpZExt, ir.OpUDiv, ir.OpURem:
		return true
	case ir.OpAnd:
		mask, constant := s.f.IsConst(s.f.Arg(v, 1))
		return in.Type == ir.I32 || constant && mask >= 0
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpOr, ir.OpXor, ir.OpSelect, ir.OpPopCount:
		return in.Type == ir.I32
	case ir.OpShl, ir.OpLShr, ir.OpAShr: // A shift by zero need not write its register.
		count, constant := s.f.IsConst(s.f.Arg(v, 1))
		return constant && count&31 != 0 && (in.Type == ir.I32 || in.Op == ir.OpLShr)
	}
	return false
}
