package isel

// What a function preserves depends on its results too, under a convention that would otherwise preserve their registers.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// ownConvention returns f's convention, with exactly the registers that f must preserve.
func ownConvention(f *ssa.Function) target.Convention {
	conv := f.Module.Symbols[f.Symbol].Conv
	own := *abi.ConventionOf(conv)
	if conv != ssa.ConvPreserveMost {
		return own
	}
	for b := range f.Blocks() {
		if last := f.Last(b); f.Op(last) == ssa.OpReturn {
			results := machine.Assign(&own.Results)
			for _, result := range f.Args(last) {
				own.Preserved &^= assign(&results, f.Type(result), false).Reg.Set()
			}
		}
	}
	return own
}

// preservedBy returns the registers that a call is sure to leave alone. A caller may not see all the words of a result, so any may be in use.
func preservedBy(f *ssa.Function, v ssa.Value) target.RegSet {
	call := f.Call(v)
	convention := abi.ConventionOf(call.Conv)
	if call.Conv != ssa.ConvPreserveMost || f.Type(v) == ssa.Void {
		return convention.Preserved
	}
	return convention.Preserved &^ target.SetOf(convention.Results.Regs[target.General]...)
}

// checkFramePointer refuses a function that needs RBP both for its frame and for an argument.
func (s *selector) checkFramePointer() error {
	if !s.dynamic || s.losesFramePointer == 0 && s.convention.Preserved.Has(machine.FramePointer) {
		return nil
	}
	return s.f.Errorf(s.losesFramePointer, "ghccc takes the frame pointer, which a function with a dynamic or over-aligned frame cannot spare")
}
