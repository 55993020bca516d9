package abi

import "github.com/stillpoint/stillpoint/internal/ssa"

// OverflowAccess returns the op of a core instruction that loads or stores a word of [Overflow]. For any other it returns zero.
func OverflowAccess(f *ssa.Function, v ssa.Value) ssa.Op {
	if op := f.Op(v); op == ssa.OpLoad || op == ssa.OpStore {
		if at := f.Arg(v, 0); f.Op(at) == ssa.OpAddress && f.Op(f.Arg(at, 0)) == ssa.OpThread && f.Inst(at).Aux >= Overflow {
			return op
		}
	}
	return 0
}
