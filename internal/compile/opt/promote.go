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

// newSlot returns room for a value of type t, which is only to be loaded and stored, until the promoter removes it.
func newSlot(f *ssa.Function, t ssa.Type) ssa.Value {
	f.StackObjects = append(f.StackObjects, ssa.StackObject{Size: int64(max(t.Bytes(), 8)), Align: 8})
	return f.New(ssa.Inst{Op: ssa.OpStackObject, Type: ssa.Ptr, Aux: int64(len(f.StackObjects) - 1)})
}
