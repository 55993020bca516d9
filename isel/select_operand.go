package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// reg demands a value in a register.
func (s *selector) reg(v ssa.Value) vreg {
	fact := &s.facts[v]
	if fact.isDerived && fact.zone != s.facts[s.at].zone {
		return s.derivedReg(v)
	}
	s.facts[fact.reg].demanded = true
	return fact.reg
}

// derivedReg demands a derived pointer that may have crossed a safepoint. If it is at a fixed
// distance from its base it is computed anew. Otherwise this use keeps the base alive too: since a
// base dominates what derives from it, the base is then live wherever the pointer is.
func (s *selector) derivedReg(v ssa.Value) vreg {
	f, base := s.f, s.out.Values[v].Base
	if in := f.Inst(v); in.Op == ssa.OpAddress && len(f.Args(v)) == 1 && vreg(f.Arg(v, 0)) == base && fitsImm(in.Aux) {
		fresh := s.temp(ssa.Ptr)
		s.out.Values[fresh].Base = base
		s.binaryImm(fresh, x86.ADD, 8, s.reg(f.Arg(v, 0)), int32(in.Aux))
		return fresh
	}
	s.facts[v].demanded, s.facts[base].demanded = true, true
	s.keeps = append(s.keeps, operand{VReg: base, Role: regalloc.Keep})
	return vreg(v)
}

func isFrameAddress(op ssa.Op) bool { return op == ssa.OpStackObject || op == ssa.OpIncoming }

func (s *selector) temp(t ssa.Type) vreg {
	s.out.Values = append(s.out.Values, valueOfType(t))
	return vreg(len(s.out.Values) - 1)
}

func fitsImm(x int64) bool { return x == int64(int32(x)) }

// constBits returns the bits that stand for a constant in a register.
func constBits(in *ssa.Inst) int64 {
	if in.Type == ssa.I1 {
		return in.Aux & 1
	}
	return in.Aux
}

// imm returns v as an immediate, if it is an integer constant that fits one.
func (s *selector) imm(v ssa.Value) (int32, bool) {
	in := s.f.Inst(v)
	return int32(constBits(in)), in.Op == ssa.OpConst && fitsImm(in.Aux) && abi.ClassOf(in.Type) == target.General
}

// absorbs reports whether v has that op and can become part of the instruction being selected, its one user.
func (s *selector) absorbs(v ssa.Value, op ssa.Op) bool {
	in := s.f.Inst(v)
	return in.Op == op && s.facts[v].uses == 1 && in.Block == s.f.Inst(s.at).Block
}

// absorbsLoad reports whether v is a load, at least as wide as size, that can happen here instead.
func (s *selector) absorbsLoad(v ssa.Value, size x86.Size) bool {
	in, fact := s.f.Inst(v), &s.facts[v]
	return in.Op == ssa.OpLoad && fact.uses == 1 && fact.epoch == s.facts[s.at].epoch && !fact.hasEffect && sizeOf(in.Type) >= size
}

// source returns v as an r/m operand that will be read at the given size.
func (s *selector) source(v ssa.Value, size x86.Size) rmOperand {
	if s.absorbsLoad(v, size) {
		return s.address(s.f.Arg(v, 0))
	}
	if in := s.f.Inst(v); in.Op == ssa.OpConst && (in.Type.IsFloat() && in.Aux != 0 || !fitsImm(in.Aux)) {
		return rmOperand{rmShape: rmShape{kind: rmLiteral, target: uint32(v)}}
	}
	return inReg(s.reg(v))
}

// An addressParts is pointer + index<<scale + disp.
type addressParts struct {
	pointer, index ssa.Value
	scale          uint8
	disp           int64
}

// maxDisp leaves room to add a frame offset.
const maxDisp = 1 << 30

func (p *addressParts) addDisp(disp int64, scale uint8) bool {
	sum := p.disp + disp<<scale
	if !fitsImm(disp) || sum < -maxDisp || sum > maxDisp {
		return false
	}
	p.disp = sum
	return true
}

// address returns the memory that a pointer names.
func (s *selector) address(pointer ssa.Value) rmOperand {
	return s.foldAddress(addressParts{pointer: pointer})
}

// maxLinks bounds how far back each use of an address looks, since any number of uses may share a long chain.
const maxLinks = 6

func (s *selector) foldAddress(p addressParts) rmOperand {
	f, loops := s.f, &s.order.loops
	for range maxLinks {
		in, args := f.Inst(p.pointer), f.Args(p.pointer)
		if in.Op != ssa.OpAddress || s.alone {
			break
		}
		// What must be in a register anyway costs nothing, and nor does what was hoisted out of this loop.
		if fact := &s.facts[p.pointer]; fact.demanded && fact.zone == s.facts[s.at].zone {
			break
		}
		if len(args) == 2 && (p.index != 0 || !loops.Contains(loops.Innermost(f.Inst(s.at).Block), in.Block)) || !p.addDisp(in.Aux, 0) {
			break
		}
		p.pointer = args[0]
		if len(args) == 2 {
			p.index, p.scale = args[1], in.Sub
		}
	}
	s.foldIndex(&p)

	var rm rmOperand
	switch in := f.Inst(p.pointer); {
	case in.Op == ssa.OpStackObject:
		rm.kind, rm.target = rmObject, uint32(in.Aux)
	case in.Op == ssa.OpThread:
		rm.kind = rmThread
	case in.Op == ssa.OpSymbol && p.index == 0 && f.Module.Symbols[in.Aux].IsNear() && p.disp == int64(int16(p.disp)):
		rm.kind, rm.target = rmSymbol, uint32(in.Aux)
	case in.Op == ssa.OpConst && p.addDisp(in.Aux, 0):
		rm.kind = rmAbsolute
	default:
		rm.kind, rm.base = rmBased, s.reg(p.pointer)
	}
	rm.disp = int32(p.disp)
	if p.index != 0 {
		rm.index, rm.scale = s.reg(p.index), p.scale
	}
	return rm
}

func isSum(in *ssa.Inst) bool {
	return in.Op == ssa.OpAdd || in.Op == ssa.OpOr && in.Flags&ssa.FlagDisjoint != 0
}

func (s *selector) foldIndex(p *addressParts) {
	f := s.f
	for links := 0; p.index != 0 && !s.alone && links < maxLinks; links++ {
		in := f.Inst(p.index)
		if in.Op == ssa.OpConst && p.addDisp(in.Aux, p.scale) {
			p.index = 0
			return
		}
		if !isSum(in) && in.Op != ssa.OpShl || s.facts[p.index].demanded || in.Block != f.Inst(s.at).Block {
			return
		}
		switch amount, constant := f.IsConst(f.Arg(p.index, 1)); {
		case constant && in.Op == ssa.OpShl && amount > 0 && amount <= 3-int64(p.scale):
			p.scale += uint8(amount)
		case constant && isSum(in) && f.Op(f.Arg(p.index, 0)) != ssa.OpAdd && p.addDisp(amount, p.scale):
		default:
			return
		}
		p.index = f.Arg(p.index, 0)
	}
}

// selectAddress computes the OpAddress v.
func (s *selector) selectAddress(to vreg, v ssa.Value) {
	in, args := s.f.Inst(v), s.f.Args(v)
	p := addressParts{pointer: args[0], scale: in.Sub}
	if len(args) == 2 {
		p.index = args[1]
	}
	if p.addDisp(in.Aux, 0) {
		rm := s.foldAddress(p)
		if rm.kind == rmBased && rm.index == 0 { // In this form the result inherits its register more readily.
			s.emit(machineInst{form: formBinaryImm, op: x86.ADD, size: 8, imm: rm.disp}, rmOperand{}, def(to), use(rm.base))
		} else {
			s.emit(machineInst{form: formLoad, op: x86.LEA, size: 8}, rm, def(to))
		}
		return
	}
	partial, far := s.temp(ssa.Ptr), rmOperand{rmShape: rmShape{kind: rmLiteral, target: uint32(v)}}
	s.emit(machineInst{form: formLoad, op: x86.LEA, size: 8}, s.foldAddress(p), def(partial))
	s.emit(machineInst{form: formBinary, op: x86.ADD, size: 8}, far, defReuse(to), use(partial))
}
