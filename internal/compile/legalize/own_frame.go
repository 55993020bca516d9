package legalize

// This file answers a function's questions about its own frame. A function that asks is never inlined.

import (
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// frameIntrinsic translates llvm.frameaddress, llvm.returnaddress and llvm.addressofreturnaddress.
// There is no chain of frame pointers, so a caller's frame gives null, as LangRef allows.
func (b *boundary) frameIntrinsic(name ssa.Intrinsic, args []ssa.Value) ssa.Value {
	e := b.e
	if len(args) > 0 && b.src.Inst(args[0]).Aux != 0 {
		return e.F.Const(ssa.Ptr, 0)
	}
	returnAddress := e.Offset(e.Emit(ssa.OpIncoming, ssa.Ptr), -int64(b.own.args.Bytes(target.OnStack))-8, 0)
	switch name {
	case "frameaddress": // Where a frame pointer would point.
		return e.Offset(returnAddress, -8, 0)
	case "returnaddress":
		return memory.LoadPart(e, ssa.Ptr, memory.WordAt(returnAddress, 0))
	}
	return returnAddress
}
