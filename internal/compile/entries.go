package compile

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// entryCost is what each instruction of a function costs of the module's budget, each time that a call enters it.
const entryCost = 64

// expandEntries replaces each call that [ssa.Enters] with the rest of its callee. From then on it is like any inlined call.
func (w *worker) expandEntries() error {
	f, meter := w.f, w.budgets.growth.NewMeter(0)
	var splicer splice.Splicer
	for v := ssa.Value(len(f.Insts) - 1); v > 0; v-- {
		if !f.Op(v).IsCall() || f.Inst(v).Block == 0 || f.Call(v).Traits&ssa.Enters == 0 {
			continue
		}
		callee := f.Callee(v)
		if !meter.Spend(entryCost * len(callee.Body.Insts)) {
			return f.Errorf(v, "the module is too large: too many calls enter large functions at guards")
		}
		if callee.GC != f.Module.Symbols[f.Symbol].GC {
			return f.Errorf(v, "a function must have the GC strategy of one that it enters at a guard")
		}
		rest, err := w.entryFor(v)
		if err != nil {
			return err
		}
		call := f.Call(v)
		f.SetArgs(v, f.Args(v)[:len(f.Args(v))-int(call.Live)]...)
		call.Traits, call.Deopt, call.Live = 0, 0, 0 // The state follows the arguments, and so joins them.
		splicer.Inline(f, v, rest)
	}
	splicer.Finish(f)
	return nil
}

func (w *worker) entryFor(call ssa.Value) (*ssa.Function, error) {
	callee, guard := w.f.Callee(call), w.f.Call(call).ID
	core, legalizer := new(ssa.Function), legalize.Legalizer{UntypedRefs: w.crosses, Budget: &w.budgets.growth, Entry: &guard}
	if err := legalizer.Function(core, callee.Body, w.backEnd.Features); err != nil {
		return nil, err
	}
	return new(tier.Planner).Enter(core, w.f, call, &w.options.Heap.Allocator, &w.promoter)
}
