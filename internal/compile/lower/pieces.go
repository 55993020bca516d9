package lower

// This file finds the values that may be a reference's bytes, moved about but not computed with.
// Package disguise has dealt with the whole words that it saw, but the optimiser may uncover more.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A piecesSearch goes back from a stored value. When its steps run out, it fears the worst.
type piecesSearch struct {
	f    *ssa.Function
	seen []ssa.Value
}

const maxPiecesSteps = 32

func mayBePieces(f *ssa.Function, stored ssa.Value) bool {
	var room [maxPiecesSteps]ssa.Value
	s := piecesSearch{f, room[:0]}
	switch t := f.Type(stored); {
	case t == ssa.I1:
		return false
	case t != ssa.Ptr && hasWholeWords(t):
		return s.isJoined(stored)
	}
	return s.isPiece(stored)
}

func hasWholeWords(t ssa.Type) bool {
	if t.IsPacked() {
		t = t.Lane()
	}
	return t.Bytes() == wordBytes
}

// visit applies a test to a value, unless the search has been there.
func (s *piecesSearch) visit(v ssa.Value, test func(ssa.Value) bool) bool {
	switch {
	case flow.IsConstant(s.f, v) || slices.Contains(s.seen, v):
		return false
	case len(s.seen) == maxPiecesSteps:
		return true
	}
	s.seen = append(s.seen, v)
	return test(v)
}

// isJoined reports whether a word may have been put together from pieces, or be one whole.
func (s *piecesSearch) isJoined(word ssa.Value) bool {
	f := s.f
	return s.visit(word, func(v ssa.Value) bool {
		switch op := f.Op(v); op {
		case ssa.OpPhi, ssa.OpSelect:
			return slices.ContainsFunc(flow.Inputs(f, v), s.isJoined)
		case ssa.OpBitcast, ssa.OpFreeze:
			if !hasWholeWords(f.Type(f.Arg(v, 0))) {
				return s.isPiece(f.Arg(v, 0))
			}
			return s.isJoined(f.Arg(v, 0))
		case ssa.OpOr, ssa.OpAdd:
			isShifted := func(part ssa.Value) bool { return op == ssa.OpOr || f.Op(part) == ssa.OpShl }
			isNumber := func(part ssa.Value) bool { return !(&piecesSearch{f: f}).isPiece(part) }
			return slices.ContainsFunc(f.Args(v), isShifted) && !slices.ContainsFunc(f.Args(v), isNumber)
		case ssa.OpLane, ssa.OpByteSwap, ssa.OpRotateLeft:
			return s.isPiece(f.Arg(v, 0))
		}
		return isUnseen(f, v)
	})
}

func (s *piecesSearch) isPiece(piece ssa.Value) bool {
	f := s.f
	return s.visit(piece, func(v ssa.Value) bool {
		switch op := f.Op(v); op {
		case ssa.OpPhi, ssa.OpSelect:
			return slices.ContainsFunc(flow.Inputs(f, v), s.isPiece)
		case ssa.OpShl, ssa.OpLShr, ssa.OpAShr, ssa.OpRotateLeft:
			count, isConstant := f.IsConst(f.Arg(v, 1))
			return (!isConstant || count%8 == 0) && s.isPiece(f.Arg(v, 0))
		case ssa.OpAdd:
			isShifted := func(part ssa.Value) bool { return f.Op(part) == ssa.OpShl }
			return slices.ContainsFunc(f.Args(v), isShifted) && slices.ContainsFunc(f.Args(v), s.isPiece)
		case ssa.OpAnd, ssa.OpOr, ssa.OpVector, ssa.OpShuffle, ssa.OpLane, ssa.OpByteSwap, ssa.OpBitcast, ssa.OpFreeze,
			ssa.OpTrunc, ssa.OpZExt, ssa.OpSExt, ssa.OpPtrToInt, ssa.OpIntToPtr:
			return f.Type(f.Arg(v, 0)) != ssa.I1 && slices.ContainsFunc(f.Args(v), s.isPiece)
		case ssa.OpAddress:
			return s.isPiece(f.Arg(v, 0))
		}
		return isUnseen(f, v)
	})
}

// isUnseen reports whether v comes from memory that may have references, or from another function.
func isUnseen(f *ssa.Function, v ssa.Value) bool {
	switch op := f.Op(v); op {
	case ssa.OpLoad, ssa.OpMaskedLoad, ssa.OpAtomicRMW, ssa.OpCmpXchg:
		return f.MayMovePointer(v) && !isInConstant(f, f.Arg(v, 0))
	default:
		return op == ssa.OpParam || op == ssa.OpResult || op.IsCall()
	}
}

func isInConstant(f *ssa.Function, pointer ssa.Value) bool {
	in := f.Inst(origin(f, pointer))
	return in.Op == ssa.OpSymbol && f.Module.Symbols[in.Aux].Constant
}
