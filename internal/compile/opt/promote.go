package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A slotPromoter puts back the phis of a pass that routed values through stack slots, and so needed to place none.
type slotPromoter struct{ promoter promote.Promoter }

func (p *slotPromoter) run(fn *function) result {
	p.promoter.RunTyped(fn.F, fn.Dominators(), fn.firstSlot)
	return result{changed: true}
}

func newSlot(f *ssa.Function, t ssa.Type) ssa.Value { return promote.NewSlot(f, t) }
