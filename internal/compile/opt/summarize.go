package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A summarizer records what callers may assume of a function that has been improved.
type summarizer struct{}

func (summarizer) run(fn *function) result {
	s := fn.self
	fn.program.listReferences(s)
	s.size, s.ops, s.effects = int32(fn.Size), *fn.Ops(), analysis.AnyEffect
	if s.mentions > 0 || fn.recurs() {
		if s.size > smallSize && s.ops.HasAny(ssa.OpTrunc, ssa.OpZExt) {
			s.size = max(s.size-int32(packingCost(fn.F)), s.size/4)
		}
		s.hasLoop, s.effects = fn.Order().HasCycle(fn.F), effectsOfBody(fn)
		fits := (s.size <= soleCallSize || s.allows()) && !fn.recurs()
		s.inlinable = fits && !fn.F.Module.Symbols[fn.F.Symbol].Linkage.IsReplaceable() && canCopyBody(fn, 0)
		s.inlinableIfHot = s.inlinable || fits && fn.program.supplier != nil && canCopyBody(fn, stateTraits)
	}
	s.improved = true
	return result{}
}

func effectsOfBody(fn *function) (effects analysis.Effects) {
	f := fn.F
	if f.Module.Symbols[f.Symbol].Linkage.IsReplaceable() {
		return analysis.AnyEffect
	}
	for b := range f.Blocks() {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if op := f.Op(v); !op.IsInert() && !callsSelf(f, v) && !initializes(fn, v) {
				effects |= fn.EffectsOf(v)
			} else if op.IsCast() && match.IsPinned(f, v) {
				effects |= analysis.Reads // Where an object is, which can change like memory.
			}
		}
	}
	return effects
}

// initializes reports whether v stores to an object that this call of the function made.
func initializes(fn *function, v ssa.Value) bool {
	if fn.F.Op(v) != ssa.OpStore || !match.IsPlain(fn.F.Inst(v)) {
		return false
	}
	at := fn.Locate(v)
	return at.IsNew()
}

// stateTraits are those of a call whose record an embedder may look for. Only code that comes from a profile moves such calls.
const stateTraits = ssa.HasID | ssa.HasDeopt

// needsOwnFrame also holds for a call that needs a frame pointer or destroys it, since no frame can have both.
func needsOwnFrame(call *ssa.Call, allowed ssa.CallTraits) bool {
	return call.Traits&(stateTraits&^allowed|ssa.ReturnsTwice|ssa.IsPatchpoint) != 0 || call.PatchBytes > 0 || call.StackAlign != 0 || call.Conv == ssa.ConvGHC
}

// canCopyBody reports whether a function means the same inside another, given some traits that its calls may have.
func canCopyBody(fn *function, allowed ssa.CallTraits) bool {
	f := fn.F
	symbol := f.Module.Symbols[f.Symbol]
	if f.Module.Attrs.List(symbol.Attrs).Func.Has("noinline") ||
		fn.Ops().HasAny(ssa.OpIncoming, ssa.OpAlloca, ssa.OpStackSave, ssa.OpIndirectBr, ssa.OpTransitionStart) {
		return false
	}
	const maxFrameBytes = 1024 // More would weigh on a caller that recurs.
	frame := int64(0)
	for _, object := range f.StackObjects {
		frame += object.Size
	}
	for v := range f.Insts {
		switch in := &f.Insts[v]; {
		case in.Op == ssa.OpBlockAddress:
			return false
		case in.Op.IsCall() && in.Block != 0 && needsOwnFrame(&f.Calls[in.Aux], allowed):
			return false
		}
	}
	return frame <= maxFrameBytes || fn.self.allows()
}
