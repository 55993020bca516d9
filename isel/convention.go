package isel

// What a function preserves depends on its results too, under a convention that would otherwise preserve their registers.
//
// A caller that knows its callee's code goes by what that really destroys. The walk finds a reference in any register that a callee spares:
// either no frame below has touched it, and the routine that stopped the thread has saved it, or the callee's frame has.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/regalloc"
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
func (s *selector) preservedBy(v ssa.Value) target.RegSet {
	f, call := s.f, s.f.Call(v)
	convention := abi.ConventionOf(call.Conv)
	preserved := convention.Preserved
	if call.Conv == ssa.ConvPreserveMost && f.Type(v) != ssa.Void {
		preserved &^= target.SetOf(convention.Results.Regs[target.General]...)
	}
	if callee := f.Callee(v); callee != nil && s.sharesRegisters() && call.PatchBytes == 0 && call.Traits&ssa.HasTransition == 0 {
		preserved |= s.options.Spared(callee.ID)
	}
	return preserved
}

// sharesRegisters is false for readers of LLVM's stack maps, who look only in callee-saved registers.
func (s *selector) sharesRegisters() bool { return s.options.Spared != nil && !s.options.WholeFrames }

// layOutSparingFrame also saves the registers that only cold paths destroy, if no other path needs the frame.
// A function that calls only to throw then costs its callers no more than a leaf.
func (e *emitter) layOutSparingFrame() error {
	s, own := e.s, e.s.convention.Preserved
	if extra := e.onlyColdPathsWrite(); extra != 0 {
		s.convention.Preserved |= extra
		if err := e.layOutFrame(); err != nil || !e.framesHotBlock() {
			return err
		}
		s.convention.Preserved, e.maps.ObjectRoots = own, nil
	}
	return e.layOutFrame()
}

func (e *emitter) framesHotBlock() bool {
	for b, framed := range e.frame.framed {
		if framed && !e.s.out.Blocks[b].Cold {
			return true
		}
	}
	return false
}

// onlyColdPathsWrite leaves out the registers of results, and those that no frame can save.
func (e *emitter) onlyColdPathsWrite() target.RegSet {
	s, f := e.s, &e.s.out
	if !s.sharesRegisters() || !s.calls || s.f.Continues {
		return 0
	}
	cold := e.alloc.Written & target.SetOf(machine.SaveOrder...) &^ s.convention.Preserved &^ machine.FramePointer.Set()
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for i := block.Insts.Start; i < block.Insts.End; i++ {
			inst := &f.Insts[i]
			if s.insts[i].form == formTailCall || inst.Traits&regalloc.Call != 0 && !block.Cold {
				return 0
			}
			if block.Cold && inst.Traits&regalloc.Returns == 0 {
				continue
			}
			cold &^= inst.Clobbers
			for _, op := range f.OperandsIn(inst.Operands) {
				cold &^= op.Reg.Set()
			}
		}
	}
	return cold
}

// spared returns the registers that the function leaves alone, if its callers may know.
func (e *emitter) spared() target.RegSet {
	if !e.s.sharesRegisters() {
		return 0
	}
	return e.s.convention.Preserved | machine.Allocatable&^e.alloc.Written&^abi.CalleeReg.Set()
}

// checkFramePointer refuses a function that needs RBP both for its frame and for an argument.
func (s *selector) checkFramePointer() error {
	if !s.dynamic || s.losesFramePointer == 0 && s.convention.Preserved.Has(machine.FramePointer) {
		return nil
	}
	return s.f.Errorf(s.losesFramePointer, "ghccc takes the frame pointer, which a function with a dynamic or over-aligned frame cannot spare")
}
