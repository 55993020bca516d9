package lanes

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// Compare returns the mask of a comparison of integers.
func (b Builder) Compare(p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	t := b.F.Type(x)
	if b.Features.Level() == x86.AVX512 || b.Features.Comparison(p, t.Lane()) != 0 {
		return b.lanewise(ssa.LaneCompare, t, int64(p), x, y)
	}
	if !p.IsEquality() && b.Features.Comparison(ssa.SGT, t.Lane()) == 0 {
		return 0
	}
	switch p {
	case ssa.EQ: // Of i64 lanes, both of whose halves must agree.
		halves := b.Compare(p, b.as(x, ssa.I32), b.as(y, ssa.I32))
		return b.Bitcast(b.Binary(ssa.LaneAnd, halves, b.Shuffle(halves, halves, 2*t.Lanes(), func(i int) int { return i ^ 1 })), t)
	case ssa.SLT, ssa.ULT, ssa.UGE:
		return b.Compare(p.Swapped(), y, x)
	case ssa.ULE, ssa.UGT:
		if b.has(ssa.LaneUMin, t) {
			return b.invertedIf(p == ssa.UGT, b.Compare(ssa.EQ, b.Binary(ssa.LaneUMin, x, y), x))
		}
		return b.invertedIf(p == ssa.ULE, b.Compare(ssa.SGT, b.withConst(ssa.LaneXor, x, signBit(t)), b.withConst(ssa.LaneXor, y, signBit(t))))
	}
	return b.Not(b.Compare(p.Negated(), x, y))
}

func (b Builder) invertedIf(condition bool, mask ssa.Value) ssa.Value {
	if condition {
		return b.Not(mask)
	}
	return mask
}

// CompareFloats returns the mask of a comparison of floats.
func (b Builder) CompareFloats(p ssa.FloatPredicate, x, y ssa.Value) ssa.Value {
	mask := b.F.Type(x).Mask()
	_, direct := b.Features.FloatComparison(p)
	switch {
	case p == ssa.FFalse || p == ssa.FTrue:
		return b.Const(mask, -int64(p&1))
	case direct:
		return b.lanewise(ssa.LaneCompare, mask, int64(p), x, y)
	case p == ssa.FONE:
		return b.Binary(ssa.LaneAnd, b.CompareFloats(ssa.FUNE, x, y), b.CompareFloats(ssa.FORD, x, y))
	case p == ssa.FUEQ:
		return b.Binary(ssa.LaneOr, b.CompareFloats(ssa.FOEQ, x, y), b.CompareFloats(ssa.FUNO, x, y))
	}
	return b.CompareFloats(p.Swapped(), y, x)
}

// MaskFor converts a mask to the one that goes with type t.
func (b Builder) MaskFor(mask ssa.Value, t ssa.Type) ssa.Value {
	if inner := b.negated(mask); inner != 0 && b.F.Type(mask) != t.Mask() {
		return b.Not(b.MaskFor(inner, t))
	}
	return b.Resize(mask, t.Mask().Lane(), ssa.OpSExt)
}

// Select takes each lane from x where a mask, of lanes of any width, is set, and otherwise from y.
func (b Builder) Select(mask, x, y ssa.Value) ssa.Value {
	t := b.F.Type(x)
	if inner := b.negated(mask); inner != 0 {
		mask, x, y = inner, y, x
	}
	mask = b.MaskFor(mask, t)
	if step := b.addedTo(x, y); step != 0 { // This way a total waits only for the addition.
		return b.Binary(ssa.LaneAdd, y, b.Binary(ssa.LaneAnd, mask, step))
	}
	if step := b.addedTo(y, x); step != 0 {
		return b.Binary(ssa.LaneAdd, x, b.Binary(ssa.LaneAndNot, mask, step))
	}
	if bits, known := b.uniformConst(y); known && bits == 0 {
		return b.Bitcast(b.Binary(ssa.LaneAnd, mask, b.bitsOf(x)), t)
	}
	if bits, known := b.uniformConst(x); known && bits == 0 {
		return b.Bitcast(b.Binary(ssa.LaneAndNot, mask, b.bitsOf(y)), t)
	}
	if b.has(ssa.LaneSelect, t) {
		return b.lanewise(ssa.LaneSelect, t, 0, mask, x, y)
	}
	return b.Bitcast(b.Binary(ssa.LaneOr, b.Binary(ssa.LaneAnd, mask, b.bitsOf(x)), b.Binary(ssa.LaneAndNot, mask, b.bitsOf(y))), t)
}

// addedTo returns what makes a sum of integers out of one of its terms, or zero.
func (b Builder) addedTo(sum, term ssa.Value) ssa.Value {
	if !Is(b.F, sum, ssa.LaneAdd) || !b.F.Type(sum).Lane().IsInt() {
		return 0
	}
	return match.OtherArg(b.F, sum, ssa.OpLanewise, term)
}

// SignBits returns an i64 whose bit i is the top bit of lane i.
func (b Builder) SignBits(x ssa.Value) ssa.Value { return b.emit(ssa.OpSignBits, ssa.I64, x) }
