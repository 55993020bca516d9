package opt

// C passes a small struct with its fields packed into words. Once the call is inlined, these rules cancel the packing.

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// narrowOperand makes a truncation, a shift or a mask take only the part of its operand that it can see. It returns zero if that is all.
func (s *simplifier) narrowOperand(v ssa.Value) ssa.Value {
	f, in := s.f, *s.f.Inst(v)
	x := f.Arg(v, 0)
	if op := f.Op(x); op != ssa.OpOr && op != ssa.OpAnd {
		return 0
	}
	all := f.Type(x).ZeroExtend(-1)
	k, isConstant := f.IsConst(f.Arg(v, len(f.Args(v))-1))
	var seen uint64
	switch isCount := isConstant && uint64(k) < uint64(in.Type.Bits()); {
	case in.Op == ssa.OpTrunc:
		seen = in.Type.ZeroExtend(-1)
	case in.Op == ssa.OpAnd && isConstant:
		seen = all & uint64(k)
	case in.Op == ssa.OpShl && isCount:
		seen = all >> k
	case (in.Op == ssa.OpLShr || in.Op == ssa.OpAShr) && isCount:
		seen = all >> k << k
	default:
		return 0
	}
	part := s.partWith(x, seen)
	if part == x {
		return 0
	}
	in.Flags = 0
	if in.Op == ssa.OpTrunc {
		return edit.Before(f, v).Emit(in, part)
	}
	return edit.Before(f, v).Emit(in, part, f.Arg(v, 1))
}

// partWith returns the simplest value that x is made from which agrees with it on some bits.
func (s *simplifier) partWith(x ssa.Value, bits uint64) ssa.Value {
	const maxFields = 8
	f := s.f
	for range 2 * maxFields {
		inner, mask, isMasked := match.WithConst(f, x, ssa.OpAnd)
		switch isOr := f.Op(x) == ssa.OpOr; {
		case isMasked && bits&^uint64(mask) == 0:
			x = inner
		case isOr && bits&^s.facts.Zeros(f.Arg(x, 1)) == 0:
			x = f.Arg(x, 0)
		case isOr && bits&^s.facts.Zeros(f.Arg(x, 0)) == 0:
			x = f.Arg(x, 1)
		default:
			return x
		}
	}
	return x
}

// rejoin makes one mask of two parts of a word that are put back in their places.
func rejoin(c edit.Cursor, x, y ssa.Value) ssa.Value {
	word, xMask := maskedWord(c.F, x)
	if other, yMask := maskedWord(c.F, y); word != 0 && word == other {
		return c.BinaryConst(ssa.OpAnd, word, xMask|yMask)
	}
	return 0
}

// maskedWord returns the value of which v is some bits, in their places, or zero.
func maskedWord(f *ssa.Function, v ssa.Value) (word ssa.Value, mask int64) {
	if word, mask, ok := match.WithConst(f, v, ssa.OpAnd); ok {
		return word, mask
	}
	if high, count, ok := match.WithConst(f, v, ssa.OpShl); ok && uint64(count) < uint64(f.Type(v).Bits()) {
		if word, back, ok := match.WithConst(f, high, ssa.OpLShr); ok && back == count {
			return word, -1 << count
		}
	}
	if f.Op(v) == ssa.OpZExt && f.Op(f.Arg(v, 0)) == ssa.OpTrunc {
		if low := f.Arg(v, 0); f.Type(f.Arg(low, 0)) == f.Type(v) {
			return f.Arg(low, 0), int64(f.Type(low).ZeroExtend(-1))
		}
	}
	return 0, 0
}

// packingCost counts the instructions that only take a function's parameters apart, and put its results and its calls' arguments together.
func packingCost(f *ssa.Function) (count int) {
	isField := func(v ssa.Value) bool {
		_, shift, isShifted := match.WithConst(f, v, ssa.OpShl)
		return f.Op(v) == ssa.OpZExt || isShifted && shift == 32
	}
	for i := range f.Insts {
		switch v, in := ssa.Value(i), &f.Insts[i]; {
		case in.Block == 0:
		case in.Op == ssa.OpBitcast:
			count++
		case in.Op == ssa.OpLShr && in.Type == ssa.I64 && match.Const(f, f.Arg(v, 1), 32) && isPassed(f, f.Arg(v, 0)):
			count += 3 // With the two truncations.
		case in.Op == ssa.OpOr && in.Type == ssa.I64 && isField(f.Arg(v, 0)) && isField(f.Arg(v, 1)):
			count += 4 // With the shift and the two extensions.
		}
	}
	return count
}

func isPassed(f *ssa.Function, word ssa.Value) bool {
	if f.Op(word) == ssa.OpBitcast {
		word = f.Arg(word, 0)
	}
	op := f.Op(word)
	return op == ssa.OpParam || op == ssa.OpResult || op.IsCall()
}
