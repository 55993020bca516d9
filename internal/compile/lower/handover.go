package lower

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// StartOfHandover returns the first instruction that puts an operand of
// the call or return v where no stack map lists it, or else v itself.
func StartOfHandover(f *ssa.Function, v ssa.Value) ssa.Value {
	if f.Op(v).IsCall() && f.Call(v).Traits&ssa.HasTransition != 0 {
		v = startOfTransition(f, v)
	}
	for at := f.Prev(v); at != 0; at = f.Prev(at) {
		if f.Op(at) == ssa.OpStackArg || isOverflowStore(f, at) {
			v = at
		} else if f.Inst(at).HasEffect() && !isQuietRoutine(f, at) {
			break
		}
	}
	return v
}

// startOfTransition returns the node that opens a call's transition.
func startOfTransition(f *ssa.Function, call ssa.Value) ssa.Value {
	for v := call; v != 0; v = f.Prev(v) {
		if f.Op(v) == ssa.OpTransitionStart {
			return v
		}
	}
	return call
}

func isOverflowStore(f *ssa.Function, v ssa.Value) bool {
	return abi.OverflowAccess(f, v) == ssa.OpStore
}
