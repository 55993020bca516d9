package verify

import (
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

func (c *checker) gcRoot(metadata ssa.Value) {
	c.require(c.symbol.GC != "", "llvm.gcroot needs a function with a gc attribute")
	root, constant := c.f.Inst(statepoint.Root(c.f, c.at)), c.f.Inst(metadata)
	c.require(root.Op == ssa.OpAlloca, "the first argument of llvm.gcroot must be an alloca")
	c.require(constant.Block == 0 && constant.Op != ssa.OpParam, "the second argument of llvm.gcroot must be a constant")
	isNull := constant.Op == ssa.OpConst && constant.Aux == 0
	c.require(ssa.Type(root.Aux).IsPointer() || !isNull, "a root that is no pointer needs metadata")
}
