package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	recursiveSize = 32 // The largest function that is inlined into itself,
	recursionSize = 80 // and how much that may add.
)

// A recursionInliner inlines a small function into itself, which saves a call, a frame and a poll on every
// other level. A second round gains little more, and nor does a function that allocates.
type recursionInliner struct {
	splicer  splice.Splicer
	original ssa.Function
	sites    []ssa.Value
}

func (p *recursionInliner) run(fn *function) result {
	f := fn.F
	if fn.Size > recursiveSize || len(f.StackObjects) > 0 || fn.self.effects&analysis.Allocates != 0 || !fn.recurs() ||
		!canCopyBody(fn, 0) || fn.Ops().HasAny(ssa.OpTailCall) {
		return result{}
	}
	order, loops := fn.Order(), int64(0)
	p.sites = p.sites[:0]
	for _, b := range order.Blocks {
		loops += fold.Bit(order.HeadsCycle(f, b))
		for v := range f.Body(b) {
			if f.Op(v) == ssa.OpCall && callsSelf(f, v) {
				p.sites = append(p.sites, v)
			}
		}
	}
	// With a loop besides the one that its tail calls became, it does enough in each call already.
	if loops > 1 || len(p.sites) == 0 || len(p.sites)*fn.Size > recursionSize {
		return result{}
	}
	p.original.CopyFrom(f)
	for _, v := range slices.Backward(p.sites) {
		p.splicer.Inline(f, v, &p.original)
	}
	p.splicer.Finish(f)
	return result{changed: true}
}
