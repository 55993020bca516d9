package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
)

func (s *selector) selectCast(v ssa.Value, in *ssa.Inst) {
	d, x := vreg(v), s.f.Arg(v, 0)
	from := s.f.Type(x)
	read := func(inst machineInst) { s.emit(inst, s.source(x, sizeOf(from)), def(d)) }
	switch in.Op {
	case ssa.OpTrunc:
		s.binaryImm(d, x86.AND, 4, s.reg(x), 1)
	case ssa.OpZExt:
		read(extension(sizeOf(from), 4, false))
	case ssa.OpSExt:
		if from == ssa.I1 {
			s.emit(machineInst{form: formUnary, op: x86.NEG, size: workSize(in.Type)}, rmOperand{}, def(d), use(s.widened(x, false)))
		} else {
			read(extension(sizeOf(from), workSize(in.Type), true))
		}
	case ssa.OpFPTrunc, ssa.OpFPExt:
		read(machineInst{form: formConvert, op: x86.CVTS, size: sizeOf(from)})
	case ssa.OpFPToSI:
		read(machineInst{form: formLoad, op: byPrecision(from, x86.CVTTSS2SI, x86.CVTTSD2SI), size: workSize(in.Type)})
	case ssa.OpSIToFP:
		read(machineInst{form: formConvert, op: byPrecision(in.Type, x86.CVTSI2SS, x86.CVTSI2SD), size: sizeOf(from)})
	case ssa.OpFPToUI, ssa.OpUIToFP:
		s.unsupported(v)
	default:
		s.selectReinterpretation(d, in.Type, x)
	}
}

// selectReinterpretation copies bits unchanged. A reference and the integer made of it are never
// one virtual register, since a safepoint changes only one of them.
func (s *selector) selectReinterpretation(d vreg, t ssa.Type, x ssa.Value) {
	switch size, from := sizeOf(t), s.f.Type(x); {
	case s.absorbsLoad(x, size):
		s.load(d, t, s.address(s.f.Arg(x, 0)))
	case abi.ClassOf(t) == abi.ClassOf(from):
		s.emit(machineInst{form: formMove}, inReg(s.reg(x)), def(d))
	case abi.ClassOf(t) == target.Vector:
		s.emit(machineInst{form: formLoad, op: x86.MOVD, size: workSize(t)}, inReg(s.reg(x)), def(d))
	default:
		s.emit(machineInst{form: formToInteger, size: workSize(t)}, rmOperand{}, def(d), use(s.reg(x)))
	}
}

func byPrecision(t ssa.Type, single, double x86.Op) x86.Op {
	if t == ssa.F32 {
		return single
	}
	return double
}

// By the size of the source.
var (
	signExtensions = [...]x86.Op{1: x86.MOVSXB, 2: x86.MOVSXW, 4: x86.MOVSXD}
	zeroExtensions = [...]x86.Op{1: x86.MOVZXB, 2: x86.MOVZXW, 4: x86.MOV, 8: x86.MOV}
)

// extension returns the instruction that widens an integer. Unsigned, it fills all 64 bits.
func extension(from, to x86.Size, signed bool) machineInst {
	if signed {
		return machineInst{form: formLoad, op: signExtensions[from], size: to}
	}
	return machineInst{form: formLoad, op: zeroExtensions[from], size: max(from, 4)}
}

// widened returns x extended to the width at which it is computed.
func (s *selector) widened(x ssa.Value, signed bool) vreg {
	from := sizeOf(s.f.Type(x))
	if from >= 4 || !signed && s.isZeroExtended(x) {
		return s.reg(x)
	}
	wide := s.temp(ssa.I32)
	s.emit(extension(from, 4, signed), s.source(x, from), def(wide))
	return wide
}

// isZeroExtended reports whether the instruction selected for v leaves zeros above its type's width.
func (s *selector) isZeroExtended(v ssa.Value) bool {
	if s.alone {
		return false
	}
	switch in := s.f.Inst(v); in.Op {
	case ssa.OpLoad, ssa.OpLookUp, ssa.OpICmp, ssa.OpFCmp, ssa.OpOverflows, ssa.OpZExt, ssa.OpUDiv, ssa.OpURem:
		return true
	case ssa.OpAnd:
		mask, constant := s.f.IsConst(s.f.Arg(v, 1))
		return in.Type == ssa.I32 || constant && mask >= 0
	case ssa.OpAdd, ssa.OpSub, ssa.OpMul, ssa.OpOr, ssa.OpXor, ssa.OpSelect, ssa.OpPopCount:
		return in.Type == ssa.I32
	case ssa.OpShl, ssa.OpLShr, ssa.OpAShr: // A shift by zero need not write its register.
		count, constant := s.f.IsConst(s.f.Arg(v, 1))
		return constant && count&31 != 0 && (in.Type == ssa.I32 || in.Op == ssa.OpLShr)
	}
	return false
}
