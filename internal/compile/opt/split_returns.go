package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxExitSize is how many instructions may be copied with each kind of exit. A tail call's are an interpreter's dispatch.
var maxExitSize = [ssa.NumOps]int{ssa.OpReturn: 3, ssa.OpTailCall: 10}

// A returnSplitter gives each way out of a function its own return or tail call, so that one which needs no frame builds none.
type returnSplitter struct{ cloner }

func (p *returnSplitter) run(fn *function) (did result) {
	f, order := fn.F, fn.Order()
	p.start(f)
	for _, b := range order.Blocks {
		size := maxExitSize[f.Op(f.Last(b))]
		if size == 0 || len(f.Preds(b)) > 4 || !isCopyableJoin(f, order, b, size) || !canClone(f, b) || callsTwice(f, b) {
			continue
		}
		p.addRegion(b) // Nothing outside can use its values.
		for len(f.Preds(b)) > 1 {
			pred, copied := f.Preds(b)[0], p.clone(b)
			edit.MoveEdge(f, pred.Block, int(pred.Index), copied)
			dissolvePhis(f, copied)
		}
		dissolvePhis(f, b)
		did.changed = true
	}
	return did
}

// callsTwice reports whether b makes several calls, beside which a jump costs nothing.
func callsTwice(f *ssa.Function, b ssa.Block) bool {
	calls := int64(0)
	for v := range f.Body(b) {
		calls += fold.Bit(f.Op(v) == ssa.OpCall)
	}
	return calls > 1
}

// dissolvePhis removes the phis of a block that has one predecessor, and joins the two if it can.
func dissolvePhis(f *ssa.Function, b ssa.Block) {
	for phi := range f.Phis(b) {
		f.Forward(phi, f.Arg(phi, 0))
	}
	edit.AbsorbSucc(f, f.Preds(b)[0].Block)
}
