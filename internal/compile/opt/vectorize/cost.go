package vectorize

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// Costs are shares of the processor's throughput, in quarters of a cycle or so.

const divisionCost = 12 // Of one float, or of 128 bits of them; likewise of a square root.

func scalarCost(in *ssa.Inst) int {
	switch op := in.Op; {
	case op == ssa.OpFDiv || op == ssa.OpSqrt:
		return divisionCost
	case op == ssa.OpPhi || op == ssa.OpAddress || op == ssa.OpJump || op == ssa.OpTrunc || op == ssa.OpZExt || op == ssa.OpSExt || op == ssa.OpICmp:
		return 0
	case op == ssa.OpStore || in.Type.IsFloat() && op != ssa.OpLoad || op == ssa.OpMul || op == ssa.OpSelect || op.ChangesFloat():
		return 2
	}
	return 1
}

func vectorCost(features abi.Features, in *ssa.Inst, operands int) int {
	switch in.Op {
	case ssa.OpAddress, ssa.OpBitcast, ssa.OpPhi:
		return 0
	case ssa.OpVector:
		return max(2*(operands-1), 2)
	case ssa.OpShuffle:
		return [...]int{x86.SSE2: 4, x86.AVX2: 4, x86.AVX512: 2}[features.Level()]
	case ssa.OpMaskedStore:
		return 6
	case ssa.OpLanewise:
		if op := ssa.LaneOp(in.Sub); op == ssa.LaneDiv || op == ssa.LaneSqrt {
			return divisionCost * max(in.Type.Bits()/256, 1)
		}
	case ssa.OpLoad:
		return 1
	}
	return 2
}
