package opt

import (
	"math"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file holds simplify's algebra. Each rule returns a replacement that costs no more, or zero.
// Constants go on the right, and an address takes in as much of its index as x86 can.

func (s *simplifier) combine(v ssa.Value) ssa.Value {
	f := s.f
	in, args, c := f.Inst(v), f.Args(v), edit.Before(f, v)
	if in.Op.IsCommutative() && outOfOrder(f, args[0], args[1]) {
		args[0], args[1] = args[1], args[0]
	}
	if in.Op == ssa.OpTrunc || in.Op.Family() == ssa.IntegerBinary {
		if narrowed := s.narrowOperand(v); narrowed != 0 {
			return narrowed
		}
	}
	switch op := in.Op; {
	case op.Family() == ssa.IntegerBinary:
		if y, ok := f.IsConst(args[1]); ok {
			return s.combineConst(c, op, args[0], y)
		}
		if in.Type == ssa.I1 && (op == ssa.OpAnd || op == ssa.OpOr) {
			if merged := mergeCompares(c, op, args[0], args[1]); merged != 0 {
				return merged
			}
		}
		return s.combineInteger(c, op, args[0], args[1])
	case op == ssa.OpAddress:
		return s.combineAddress(c)
	case op == ssa.OpICmp:
		if outOfOrder(f, args[0], args[1]) {
			args[0], args[1], in.Sub = args[1], args[0], uint8(ssa.IntPredicate(in.Sub).Swapped())
		}
		return s.combineCompare(c, ssa.IntPredicate(in.Sub), args[0], args[1])
	case op == ssa.OpSelect:
		return s.combineSelect(c, args[0], args[1], args[2])
	case op == ssa.OpTrunc:
		return combineTrunc(c, args[0], in.Type)
	case op == ssa.OpZExt || op == ssa.OpSExt:
		return s.combineExtend(c, op, args[0], in.Type)
	case (op == ssa.OpBitcast || op == ssa.OpFNeg) && f.Op(args[0]) == op:
		if inner := f.Arg(args[0], 0); f.Type(inner) != in.Type {
			return c.Cast(op, inner, in.Type)
		}
		return f.Arg(args[0], 0)
	case op == ssa.OpPtrToInt || op == ssa.OpIntToPtr:
		return s.cancelConversions(v, args[0])
	case op == ssa.OpFMul || op == ssa.OpFDiv:
		if y, ok := f.IsConst(args[1]); ok {
			return combineScaling(c, op, args[0], fold.FloatValue(in.Type, y))
		}
	}
	return 0
}

// cancelConversions undoes a round trip between pointer and integer. A reference made from an integer is
// a base, so that way round stays; the other holds only while nothing can have moved the object.
func (s *simplifier) cancelConversions(outer, inner ssa.Value) ssa.Value {
	f := s.f
	switch op, innerOp := f.Op(outer), f.Op(inner); {
	case op == ssa.OpPtrToInt && innerOp == ssa.OpIntToPtr && (!match.IsPinned(f, inner) || s.positions.Of(inner) > s.epoch),
		op == ssa.OpIntToPtr && innerOp == ssa.OpPtrToInt && !match.IsPinned(f, inner) && !match.IsPinned(f, outer):
		return f.Arg(inner, 0)
	}
	return 0
}

// outOfOrder gives two operands one order, so that equal instructions look equal.
func outOfOrder(f *ssa.Function, x, y ssa.Value) bool {
	return f.Op(y) != ssa.OpConst && (f.Op(x) == ssa.OpConst || x > y)
}

func (s *simplifier) combineConst(c edit.Cursor, op ssa.Op, x ssa.Value, y int64) ssa.Value {
	f, t := s.f, s.f.Type(x)
	log, isPower := fold.ExactLog2(t.ZeroExtend(y))
	flags := f.Inst(c.At).Flags
	if inner, k, ok := match.WithConst(f, x, op); ok && op.IsCommutative() {
		both, _ := fold.Integer(op, t, k, y)
		if op != ssa.OpAdd || fold.Overflows(ssa.SignedAdd, t, k, y) {
			flags = 0
		}
		return c.Emit(ssa.Inst{Op: op, Type: t, Flags: flags & f.Inst(x).Flags & ssa.FlagNSW}, inner, f.Const(t, both))
	}
	switch {
	case op == ssa.OpAdd:
		s.proveExact(c.At)
	case op == ssa.OpSub:
		if y == fold.MinSigned(t) {
			flags = 0
		}
		return c.Emit(ssa.Inst{Op: ssa.OpAdd, Type: t, Flags: flags & ssa.FlagNSW}, x, f.Const(t, -y))
	case op == ssa.OpMul && isPower:
		return c.BinaryConst(ssa.OpShl, x, log)
	case op == ssa.OpMul && y == -1:
		return c.Binary(ssa.OpSub, f.Const(t, 0), x)
	case op == ssa.OpAnd && t.ZeroExtend(^y)&^s.facts.Zeros(x) == 0:
		return x
	case op == ssa.OpXor && t == ssa.I1:
		return negatedCompare(c, x)
	case op.IsShift():
		return s.combineShift(c, op, x, fold.ShiftCount(t, y))
	case op == ssa.OpUDiv && isPower:
		return c.BinaryConst(ssa.OpLShr, x, log)
	case op == ssa.OpURem && isPower:
		return c.BinaryConst(ssa.OpAnd, x, y-1)
	case op == ssa.OpSDiv && isPower && y > 0 && (flags&ssa.FlagExact != 0 || s.facts.Lacks(x, uint64(y-1))):
		return c.BinaryConst(ssa.OpAShr, x, log)
	case (op == ssa.OpSDiv || op == ssa.OpSRem) && y > 0 && s.facts.Range(x).Low >= 0:
		return c.BinaryConst(unsignedDivision(op), x, y)
	}
	return 0
}

// proveExact marks a sum that its arguments' ranges keep from overflowing.
func (s *simplifier) proveExact(sum ssa.Value) {
	if in := s.f.Inst(sum); in.Flags&ssa.FlagNSW == 0 {
		x, y := s.facts.Range(s.f.Arg(sum, 0)), s.facts.Range(s.f.Arg(sum, 1))
		if !fold.Overflows(ssa.SignedAdd, in.Type, x.Low, y.Low) && !fold.Overflows(ssa.SignedAdd, in.Type, x.High, y.High) {
			in.Flags |= ssa.FlagNSW
		}
	}
}

func (s *simplifier) combineShift(c edit.Cursor, op ssa.Op, x ssa.Value, count int64) ssa.Value {
	f, t := s.f, s.f.Type(x)
	width := int64(t.Bits())
	if count >= width {
		return 0
	}
	if inner, k, ok := match.WithConst(f, x, op); ok && k >= 0 && k < width && k+count < width {
		return c.BinaryConst(op, inner, k+count)
	}
	if inner, k, ok := match.WithConst(f, x, ssa.OpMul); ok && op == ssa.OpShl {
		return c.BinaryConst(ssa.OpMul, inner, k<<count)
	}
	if inner, k, ok := match.WithConst(f, x, ssa.OpShl); ok && k == count {
		switch kept := width - count; {
		case op == ssa.OpLShr && kept <= 32:
			return c.BinaryConst(ssa.OpAnd, inner, 1<<kept-1)
		case op == ssa.OpAShr && (kept == 8 || kept == 16 || kept == 32):
			return c.Cast(ssa.OpSExt, c.Cast(ssa.OpTrunc, inner, ssa.Int(int(kept))), t)
		}
	}
	if op == ssa.OpShl && (f.Op(x) == ssa.OpLShr || f.Op(x) == ssa.OpAShr) && match.Const(f, f.Arg(x, 1), count) && count < 32 {
		return c.BinaryConst(ssa.OpAnd, f.Arg(x, 0), -1<<count)
	}
	if op == ssa.OpAShr && s.facts.Bounds(x).Low >= 0 {
		return c.BinaryConst(ssa.OpLShr, x, count)
	}
	return 0
}

func (s *simplifier) combineInteger(c edit.Cursor, op ssa.Op, x, y ssa.Value) ssa.Value {
	f, t := s.f, s.f.Type(x)
	switch op {
	case ssa.OpAdd, ssa.OpXor, ssa.OpOr:
		if op == ssa.OpAdd && t == ssa.I32 {
			s.proveExact(c.At)
		}
		if op == ssa.OpOr {
			if v := rejoin(c, x, y); v != 0 {
				return v
			}
		}
		if v := combineEitherWay(c, op, x, y); v != 0 {
			return v
		}
		return combineEitherWay(c, op, y, x)
	case ssa.OpSub:
		if other := match.OtherArg(f, x, ssa.OpAdd, y); other != 0 {
			return other
		}
		if f.Op(y) == ssa.OpSub && f.Arg(y, 0) == x {
			return f.Arg(y, 1)
		}
		if f.Op(y) == ssa.OpSub && match.Const(f, f.Arg(y, 0), 0) {
			return c.Binary(ssa.OpAdd, x, f.Arg(y, 1))
		}
	case ssa.OpShl, ssa.OpLShr, ssa.OpAShr:
		if count, mask, ok := match.WithConst(f, y, ssa.OpAnd); ok && fold.ShiftCount(t, ^mask) == 0 {
			return c.Binary(op, x, count)
		}
	case ssa.OpSDiv, ssa.OpSRem:
		if s.facts.Range(x).Low >= 0 && s.facts.Range(y).Low >= 0 {
			return c.Binary(unsignedDivision(op), x, y)
		}
	}
	return 0
}

func combineEitherWay(c edit.Cursor, op ssa.Op, x, y ssa.Value) ssa.Value {
	f, t := c.F, c.F.Type(x)
	switch {
	case op == ssa.OpAdd && f.Op(x) == ssa.OpSub && f.Arg(x, 1) == y:
		return f.Arg(x, 0)
	case op == ssa.OpAdd && f.Op(x) == ssa.OpSub && match.Const(f, f.Arg(x, 0), 0):
		return c.Binary(ssa.OpSub, y, f.Arg(x, 1))
	case op == ssa.OpXor && f.Op(x) == ssa.OpXor:
		return match.OtherArg(f, x, ssa.OpXor, y)
	case op == ssa.OpOr && t.Bits() >= 32 && f.Op(x) == ssa.OpShl && f.Op(y) == ssa.OpLShr && f.Arg(x, 0) == f.Arg(y, 0):
		left, right := f.Arg(x, 1), f.Arg(y, 1)
		if countsComplement(f, left, right) || countsComplement(f, right, left) {
			return c.Binary(ssa.OpRotateLeft, f.Arg(x, 0), left)
		}
	}
	return 0
}

// countsComplement reports whether two shift counts add up to a multiple of their width.
func countsComplement(f *ssa.Function, x, y ssa.Value) bool {
	sum, ok := f.IsConst(y)
	if f.Op(y) == ssa.OpSub && f.Arg(y, 1) == x {
		sum, ok = f.IsConst(f.Arg(y, 0))
	} else if k, isConstant := f.IsConst(x); isConstant {
		sum += k
	} else {
		return false
	}
	return ok && fold.ShiftCount(f.Type(x), sum) == 0
}

func (s *simplifier) combineAddress(c edit.Cursor) ssa.Value {
	f := s.f
	in := *f.Inst(c.At)
	base, index := f.Arg(c.At, 0), ssa.Value(0)
	if len(f.Args(c.At)) > 1 {
		index = f.Arg(c.At, 1)
	}
	inner := f.Inst(base)
	switch {
	case inner.Op == ssa.OpAddress && len(f.Args(base)) == 1:
		base, in.Aux = f.Arg(base, 0), in.Aux+inner.Aux
	case inner.Op == ssa.OpAddress && index == 0:
		base, index, in.Sub, in.Aux = f.Arg(base, 0), f.Arg(base, 1), inner.Sub, in.Aux+inner.Aux
	case index == 0:
		return 0
	default:
		index = s.absorb(&in, index)
		if index == f.Arg(c.At, 1) {
			return 0
		}
	}
	in.Flags = 0
	switch {
	case !fold.FitsInt32(in.Aux):
		return 0
	case index == 0:
		return c.Offset(base, in.Aux)
	}
	return c.Emit(in, base, index)
}

// absorb moves a constant term or factor of an index into the address, and returns what is left.
func (s *simplifier) absorb(address *ssa.Inst, index ssa.Value) ssa.Value {
	f := s.f
	if k, ok := f.IsConst(index); ok {
		address.Aux += k << address.Sub
		return 0
	}
	op := f.Op(index)
	if op != ssa.OpAdd && op != ssa.OpOr && op != ssa.OpShl {
		return index
	}
	switch x, k, ok := match.WithConst(f, index, op); {
	case !ok:
	case op == ssa.OpAdd, op == ssa.OpOr && (f.Inst(index).Flags&ssa.FlagDisjoint != 0 || uint64(k)&^s.facts.Zeros(x) == 0):
		address.Aux += k << address.Sub
		return x
	case op == ssa.OpShl && k > 0 && k <= int64(3-address.Sub):
		address.Sub += uint8(k)
		return x
	}
	return index
}

func combineTrunc(c edit.Cursor, x ssa.Value, t ssa.Type) ssa.Value {
	f := c.F
	if op := f.Op(x); op == ssa.OpTrunc || op == ssa.OpZExt || op == ssa.OpSExt {
		return c.Extend(op, f.Arg(x, 0), t)
	}
	// A narrow variable that a loop adds to is computed in its own type, which shows it to be a counter or a reduction.
	for side := 0; side < 2 && (f.Op(x).IsAssociative() || f.Op(x) == ssa.OpSub) && t != ssa.I1; side++ {
		if wide := f.Arg(x, side); (f.Op(wide) == ssa.OpZExt || f.Op(wide) == ssa.OpSExt) && f.Op(f.Arg(wide, 0)) == ssa.OpPhi && f.Type(f.Arg(wide, 0)) == t {
			return c.Binary(f.Op(x), c.Cast(ssa.OpTrunc, f.Arg(x, 0), t), c.Cast(ssa.OpTrunc, f.Arg(x, 1), t))
		}
	}
	return 0
}

func (s *simplifier) combineExtend(c edit.Cursor, op ssa.Op, x ssa.Value, t ssa.Type) ssa.Value {
	f := s.f
	inner := f.Inst(x)
	isSigned := op == ssa.OpSExt || f.Inst(c.At).Flags&ssa.FlagNonNeg != 0 || s.facts.Range(x).Low >= 0
	switch {
	case inner.Op == ssa.OpZExt || inner.Op == op:
		return c.Cast(inner.Op, f.Arg(x, 0), t)
	case isSigned && isNarrowed(f, x, t):
		return f.Arg(x, 0)
	case isSigned && isExactSum(inner) && (isNarrowed(f, f.Arg(x, 0), t) || isNarrowed(f, f.Arg(x, 1), t)):
		return c.Binary(inner.Op, c.Cast(ssa.OpSExt, f.Arg(x, 0), t), c.Cast(ssa.OpSExt, f.Arg(x, 1), t))
	case op == ssa.OpZExt && inner.Op == ssa.OpTrunc && f.Type(f.Arg(x, 0)) == t:
		if (t.ZeroExtend(-1)&^s.facts.Zeros(f.Arg(x, 0)))>>inner.Type.Bits() == 0 {
			return f.Arg(x, 0)
		}
	case op == ssa.OpSExt && s.facts.Range(x).Low >= 0:
		return c.Emit(ssa.Inst{Op: ssa.OpZExt, Type: t, Flags: ssa.FlagNonNeg}, x)
	}
	return 0
}

// isExactSum reports whether an instruction adds or subtracts without signed overflow.
func isExactSum(in *ssa.Inst) bool {
	return (in.Op == ssa.OpAdd || in.Op == ssa.OpSub) && in.Flags&ssa.FlagNSW != 0
}

// isNarrowed reports whether v is a value of type t, truncated without changing its signed value.
func isNarrowed(f *ssa.Function, v ssa.Value, t ssa.Type) bool {
	in := f.Inst(v)
	return in.Op == ssa.OpTrunc && in.Flags&ssa.FlagNSW != 0 && f.Type(f.Arg(v, 0)) == t
}

// combineScaling multiplies by the reciprocal of a power of two, which is exact, and doubles by adding.
func combineScaling(c edit.Cursor, op ssa.Op, x ssa.Value, y float64) ssa.Value {
	if fraction, exponent := math.Frexp(y); op == ssa.OpFDiv && math.Abs(fraction) == 0.5 && max(exponent, -exponent) < 120 {
		return c.Binary(ssa.OpFMul, x, c.F.Float(c.F.Type(x), 1/y))
	}
	if op == ssa.OpFMul && y == 2 {
		return c.Binary(ssa.OpFAdd, x, x)
	}
	return 0
}

func unsignedDivision(signed ssa.Op) ssa.Op {
	if signed == ssa.OpSDiv {
		return ssa.OpUDiv
	}
	return ssa.OpURem
}
