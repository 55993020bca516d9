package verify

import (
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// patchpoint checks a call of llvm.experimental.patchpoint or llvm.experimental.stackmap.
func (c *checker) patchpoint(name ssa.Intrinsic, args []ssa.Value) {
	for _, arg := range args {
		def := c.f.Inst(arg)
		c.require(c.isSized(def.Type), "the operands of a stackmap or a patchpoint must have sizes")
		c.require(def.Op != ssa.OpSymbol || c.m.Symbols[def.Aux].Intrinsic == "", "an intrinsic has no address")
	}
	if name == ssa.Patchpoint {
		count, _ := c.f.IsConst(args[statepoint.ArgCount])
		c.require(count >= 0 && count <= int64(len(args)-statepoint.FixedPatchpointArgs), "a patchpoint counts more arguments than it has")
	}
}
