package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file holds simplify's rules for comparisons and selects.

// negatedCompare returns the opposite of a comparison, or zero if v is none.
func negatedCompare(c edit.Cursor, v ssa.Value) ssa.Value {
	switch in := c.F.Inst(v); in.Op {
	case ssa.OpICmp:
		return c.Compare(ssa.IntPredicate(in.Sub).Negated(), c.F.Arg(v, 0), c.F.Arg(v, 1))
	case ssa.OpFCmp:
		negated := ssa.Inst{Op: ssa.OpFCmp, Sub: uint8(ssa.FloatPredicate(in.Sub).Negated()), Type: ssa.I1}
		return c.Emit(negated, c.F.Arg(v, 0), c.F.Arg(v, 1))
	}
	return 0
}

// truthTable returns a function of one condition, given its two results.
func truthTable(c edit.Cursor, condition ssa.Value, ifTrue, ifFalse bool) ssa.Value {
	switch {
	case ifTrue == ifFalse:
		return fold.Bool(c.F, ifTrue)
	case ifTrue:
		return condition
	}
	return c.Not(condition)
}

func (s *simplifier) combineCompare(c edit.Cursor, p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	f := s.f
	if truth, known := s.facts.Decide(p, x, y); known {
		return fold.Bool(f, truth)
	}
	k, ok := f.IsConst(y)
	if !ok {
		if op := f.Op(x); op == f.Op(y) && op == ssa.OpSExt && f.Type(f.Arg(x, 0)) == ssa.I32 && f.Type(f.Arg(y, 0)) == ssa.I32 {
			return c.Compare(p, f.Arg(x, 0), f.Arg(y, 0))
		}
		if p.IsEquality() && isLoadedByte(f, x) && isLoadedByte(f, y) { // One can then be compared where it lies.
			return c.Compare(p, f.Arg(x, 0), f.Arg(y, 0))
		}
		return 0
	}
	switch op := f.Op(x); {
	case f.Type(x) == ssa.I1:
		return truthTable(c, x, flow.Holds(p, -1, k), flow.Holds(p, 0, k))
	case op == ssa.OpZExt || op == ssa.OpSExt:
		return compareExtended(c, p, x, k)
	case op == ssa.OpSelect && isVerdict(f, x):
		return c.Select(f.Arg(x, 0), c.Compare(p, f.Arg(x, 1), y), c.Compare(p, f.Arg(x, 2), y))
	case !p.IsEquality() || k != 0:
	case op == ssa.OpXor:
		return c.Compare(p, f.Arg(x, 0), f.Arg(x, 1))
	case op == ssa.OpSRem:
		divisor, ok := f.IsConst(f.Arg(x, 1))
		if _, isPower := fold.ExactLog2(uint64(divisor)); ok && isPower {
			return c.Compare(p, c.BinaryConst(ssa.OpAnd, f.Arg(x, 0), divisor-1), y)
		}
	}
	return 0
}

func isLoadedByte(f *ssa.Function, v ssa.Value) bool {
	return f.Op(v) == ssa.OpZExt && f.Op(f.Arg(v, 0)) == ssa.OpLoad && f.Type(f.Arg(v, 0)) == ssa.I8
}

// isVerdict reports whether v is one of two or three constants, as a comparator's result is.
func isVerdict(f *ssa.Function, v ssa.Value) bool {
	isChoice := func(v ssa.Value) bool {
		op := f.Op(v)
		return (op == ssa.OpZExt || op == ssa.OpSExt) && f.Type(f.Arg(v, 0)) == ssa.I1 ||
			op == ssa.OpSelect && f.Op(f.Arg(v, 1)) == ssa.OpConst && f.Op(f.Arg(v, 2)) == ssa.OpConst
	}
	if f.Op(v) != ssa.OpSelect || isChoice(v) {
		return isChoice(v)
	}
	x, y := f.Arg(v, 1), f.Arg(v, 2)
	return f.Op(x) == ssa.OpConst && isChoice(y) || f.Op(y) == ssa.OpConst && isChoice(x)
}

// mergeCompares returns one comparison for the and or the or of two of the same values, or zero.
func mergeCompares(c edit.Cursor, op ssa.Op, x, y ssa.Value) ssa.Value {
	f, first, second := c.F, *c.F.Inst(x), *c.F.Inst(y)
	if first.Op != second.Op || first.Op != ssa.OpICmp && first.Op != ssa.OpFCmp {
		return 0
	}
	a, b := f.Arg(x, 0), f.Arg(x, 1)
	isSwapped := f.Arg(y, 0) != a
	if a != f.Arg(y, int(fold.Bit(isSwapped))) || b != f.Arg(y, int(fold.Bit(!isSwapped))) || f.Type(a) == ssa.Ref {
		return 0
	}
	if first.Op == ssa.OpICmp {
		q := ssa.IntPredicate(second.Sub)
		if isSwapped {
			q = q.Swapped()
		}
		if both, ok := analysis.Merged(ssa.IntPredicate(first.Sub), q, op == ssa.OpOr); ok {
			return c.Compare(both, a, b)
		}
		return 0
	}
	p, q := ssa.FloatPredicate(first.Sub), ssa.FloatPredicate(second.Sub)
	if isSwapped {
		q = q.Swapped()
	}
	both := p & q
	if op == ssa.OpOr {
		both = p | q
	}
	if both == ssa.FFalse || both == ssa.FTrue {
		return fold.Bool(f, both == ssa.FTrue)
	}
	return c.Emit(ssa.Inst{Op: ssa.OpFCmp, Sub: uint8(both), Type: ssa.I1}, a, b)
}

// compareExtended compares the narrow value instead, where the constant fits it.
func compareExtended(c edit.Cursor, p ssa.IntPredicate, x ssa.Value, k int64) ssa.Value {
	f := c.F
	narrow, isSigned := f.Arg(x, 0), f.Op(x) == ssa.OpSExt
	switch t := f.Type(narrow); {
	case t == ssa.I1:
		return truthTable(c, narrow, flow.Holds(p, 1-2*fold.Bit(isSigned), k), flow.Holds(p, 0, k))
	case t != ssa.I32:
	case isSigned && t.SignExtend(k) == k:
		return c.Compare(p, narrow, f.Const(t, k))
	case !isSigned && t.ZeroExtend(k) == uint64(k):
		if p.IsSigned() {
			p += ssa.ULT
			p -= ssa.SLT
		}
		return c.Compare(p, narrow, f.Const(t, k))
	}
	return 0
}

func (s *simplifier) combineSelect(c edit.Cursor, condition, x, y ssa.Value) ssa.Value {
	f, t := s.f, s.f.Type(x)
	if r := s.facts.Range(condition); r.High < 0 {
		return x
	} else if r.Low == 0 {
		return y
	}
	if inner := match.Negation(f, condition); inner != 0 {
		return c.Select(inner, y, x)
	}
	switch {
	case f.Op(x) == ssa.OpSelect && f.Arg(x, 0) == condition:
		return c.Select(condition, f.Arg(x, 1), y)
	case f.Op(y) == ssa.OpSelect && f.Arg(y, 0) == condition:
		return c.Select(condition, x, f.Arg(y, 2))
	case !t.IsInt():
	case t == ssa.I1 && match.Const(f, y, 0):
		return c.Binary(ssa.OpAnd, condition, x)
	case t == ssa.I1 && match.Const(f, x, -1):
		return c.Binary(ssa.OpOr, condition, y)
	case t == ssa.I1 && match.Const(f, x, 0):
		return c.Binary(ssa.OpAnd, c.Not(condition), y)
	case t == ssa.I1 && match.Const(f, y, -1):
		return c.Binary(ssa.OpOr, c.Not(condition), x)
	case match.Const(f, x, 1) && match.Const(f, y, 0):
		return c.Cast(ssa.OpZExt, condition, t)
	case match.Const(f, x, 0) && match.Const(f, y, 1):
		return c.Cast(ssa.OpZExt, c.Not(condition), t)
	}
	return 0
}
