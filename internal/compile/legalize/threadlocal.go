package legalize

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// ownCopy returns where the running thread has the thread_local variable s, which is linked at an address. It never branches, so it can be hoisted.
func ownCopy(e *split.Emitter, s *ssa.Symbol, address ssa.Value) ssa.Value {
	if s.AddressSpace != 0 {
		refusal.Raise("a thread_local variable must be in address space 0")
	}
	distance := memory.LoadPart(e, ssa.I64, memory.WordAt(e.Thread(), abi.LocalsDistance))
	if s.IsDefined() && (s.Linkage != ssa.AvailableExternally || s.Constant) || e.Types.HoldsRef(s.Type) {
		return e.Emit(ssa.OpAddress, ssa.Ptr, address, distance)
	}
	bits := e.Emit(ssa.OpPtrToInt, ssa.I64, address)
	inLibrary := e.ICmpConst(ssa.SLT, bits, 0)
	own := e.Emit(ssa.OpIntToPtr, ssa.Ptr, e.Op(ssa.OpAdd, e.OpConst(ssa.OpAnd, bits, ^abi.LocalInLibrary), distance))
	pointer := memory.LoadPart(e, ssa.Ptr, memory.WordAt(e.Pick(inLibrary, own, e.Thread()), 0)) // Any word will do if it is not used.
	return e.Pick(inLibrary, pointer, own)
}
