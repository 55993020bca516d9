package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file holds the measures of size and speed that several passes decide by.

// isBiased reports whether a branch all but always goes one way.
func isBiased(succs []ssa.Edge) bool {
	x, y := uint64(succs[0].Weight), uint64(succs[1].Weight)
	return x > 16*y || y > 16*x
}

// isSaidToBeBiased leaves out a profile's odds. A branch that they kept would stand in the way of vectors, which gain far more.
func isSaidToBeBiased(f *ssa.Function, b ssa.Block) bool {
	return isBiased(f.Succs(b)) && f.Inst(f.Last(b)).Flags&ssa.FlagObserved == 0
}

// isSeenToVary reports whether a profile has seen b's branch go each way at least one time in eight.
func isSeenToVary(f *ssa.Function, b ssa.Block) bool {
	x, y := uint64(f.Succs(b)[0].Weight), uint64(f.Succs(b)[1].Weight)
	return f.Inst(f.Last(b)).Flags&ssa.FlagObserved != 0 && x <= 7*y && y <= 7*x
}

func isSlow(op ssa.Op) bool { return op.IsDivision() || op == ssa.OpFDiv || op == ssa.OpSqrt }

// isShort reports whether b has at most that many instructions besides its phis and its terminator.
func isShort(f *ssa.Function, b ssa.Block, limit int) bool {
	for v := f.Prev(f.Last(b)); v != 0 && f.Op(v) != ssa.OpPhi; v = f.Prev(v) {
		limit--
		if limit < 0 {
			return false
		}
	}
	return true
}

// measure returns the size of an innermost loop that may be copied, or else zero, and whether it makes calls.
func measure(f *ssa.Function, l *analysis.Loop, limit int) (size int, calls bool) {
	if l.Height > 0 || l.Latch == 0 || len(l.Blocks) > limit {
		return 0, false
	}
	for _, b := range l.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if op := f.Op(v); op != ssa.OpPhi && op != ssa.OpAddress && op != ssa.OpJump {
				size, calls = size+1, calls || op == ssa.OpCall
				if size > limit {
					return 0, false
				}
			}
		}
		if !canClone(f, b) {
			return 0, false
		}
	}
	return max(size, 1), calls
}

// maxCopiedPreds bounds the edges into and out of a block that is copied for each way in.
const maxCopiedPreds = 16

// isCopyableJoin reports whether b is a join of at most that size, heads no loop, and can give each predecessor a copy.
func isCopyableJoin(f *ssa.Function, order *flow.Order, b ssa.Block, size int) bool {
	preds := f.Preds(b)
	if len(preds) < 2 || len(preds) > maxCopiedPreds || len(f.Succs(b)) > maxCopiedPreds || !isShort(f, b, size) {
		return false
	}
	for _, pred := range preds {
		if !edit.CanRedirect(f, pred.Block) || order.Retreats(pred.Block, b) {
			return false
		}
	}
	return true
}
