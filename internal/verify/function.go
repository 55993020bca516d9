package verify

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// function checks a body of either form: first its graph, then each instruction in reverse
// postorder, so that a reachable use sees a definition whose type is already known to be valid.
func (c *checker) function(f *ssa.Function) {
	c.f, c.at = f, 0
	if err := f.Misuse(); err != nil {
		panic(fault{err})
	}
	c.require(f.NumBlocks() > int(ssa.Entry) && f.First(ssa.Entry) != 0, "the entry block is empty")
	c.seen = scratch.Zeroed(c.seen, len(f.Insts))
	c.incoming = scratch.Sized(c.incoming, f.NumBlocks())
	c.waysIn, c.statepoints, c.fitsTailCC = c.waysIn[:0], c.statepoints[:0], false
	c.parameters()
	c.require(len(f.Preds(ssa.Entry)) == 0, "the entry block cannot be a branch target")
	for b := range f.Blocks() {
		c.edges(b)
	}
	c.order.Compute(f)
	c.dominators.Compute(f, &c.order)
	for _, b := range c.order.Blocks {
		c.block(b)
	}
	for b := range f.Blocks() {
		if !c.order.Reachable(b) {
			c.at = f.First(b)
			c.require(!c.core, "a block is unreachable")
			c.block(b)
		}
	}
}

func (c *checker) parameters() {
	for i, v := range c.f.Params {
		in := c.f.Inst(v)
		c.require(in.Op == ssa.OpParam && in.Aux == int64(i) && in.Block == 0, "the parameter list is out of order")
		c.require(!c.core || isCoreType(in.Type), "a parameter's type is not of the core form")
		c.seen[v] = true
	}
	if c.core {
		return
	}
	c.require(c.f.Module == c.m && c.f.Symbol == c.symbol.ID, "the body belongs to another function")
	want := c.types.Shape(c.symbol.Type).Fields
	c.require(len(want) == len(c.f.Params), "the parameters differ from the function's type")
	for i, v := range c.f.Params {
		c.require(c.f.Type(v) == want[i], "the parameters differ from the function's type")
	}
}

// edges checks that b ends in a terminator, and that both ends of each of its edges agree.
func (c *checker) edges(b ssa.Block) {
	f := c.f
	c.at = f.Last(b)
	if !f.Op(c.at).IsTerminator() {
		c.fail("%s does not end in a terminator", c.blockName(b))
	}
	for i, succ := range f.Succs(b) {
		if f.First(succ.Block) == 0 {
			c.fail("%s is a branch target, but is empty", c.blockName(succ.Block))
		}
		preds := f.Preds(succ.Block)
		c.require(int(succ.Index) < len(preds) && preds[succ.Index].Block == b && int(preds[succ.Index].Index) == i,
			"an edge is missing from its target's predecessors")
	}
	for i, pred := range f.Preds(b) {
		succs := f.Succs(pred.Block)
		c.require(f.First(pred.Block) != 0 && int(pred.Index) < len(succs) && succs[pred.Index].Block == b && int(succs[pred.Index].Index) == i,
			"an edge is missing from its source's successors")
	}
}

func (c *checker) block(b ssa.Block) {
	f, reachable := c.f, c.order.Reachable(b)
	v := f.First(b)
	for ; f.Op(v) == ssa.OpPhi; v = f.Next(v) {
		c.at = v
		c.phi(b, f.Inst(v), f.Args(v))
		c.seen[v] = true
	}
	for ; v != 0; v = f.Next(v) {
		c.at = v
		in, args := f.Inst(v), f.Args(v)
		c.require(in.Block == b, "an instruction is listed in a block that is not its own")
		for _, arg := range args {
			def := c.operand(arg)
			switch {
			case def.Block == 0:
			case !reachable:
				c.isSized(def.Type) // Its definition may not have been checked yet.
			case !c.seen[arg] || def.Block != b && !c.availableOnEntry(def, b):
				c.fail("an operand of %s is not defined on every path to it", in.Op)
			}
		}
		c.require(!in.Op.IsTerminator() || v == f.Last(b), "a terminator stands in the middle of a block")
		c.arity(in, args)
		if c.core {
			c.coreInstruction(in, args)
			c.require(in.Op != ssa.OpPoll || !c.interruptsHandover(v), "a poll comes while a word waits in the thread's context, where it is no root")
		} else {
			c.require(in.Type == ssa.Void || c.isSized(in.Type) || in.Type == ssa.Token, "no value can have this instruction's type")
			c.instruction(in, args)
		}
		c.seen[v] = true
	}
}

// operand checks that v is a value, and returns its definition.
func (c *checker) operand(v ssa.Value) *ssa.Inst {
	c.require(v != 0 && int(v) < len(c.f.Insts), "an operand is missing, or is not this function's")
	def := c.f.Inst(v)
	c.require(def.Type != ssa.Void, "an operand has no value")
	switch {
	case def.Block != 0 || c.seen[v]:
	case c.core:
		c.coreLeaf(def)
	default:
		c.constant(v)
	}
	return def
}

// availableOnEntry reports whether def, of another block, has run on every path into the reachable block b.
func (c *checker) availableOnEntry(def *ssa.Inst, b ssa.Block) bool {
	if def.Op != ssa.OpInvoke {
		return c.dominators.Dominates(def.Block, b)
	}
	succs := c.f.Succs(def.Block)
	return len(succs) > 0 && c.order.Reachable(def.Block) && c.dominators.Dominates(succs[0].Block, b) && c.isOnlyWayIn(def.Block, succs[0].Block)
}

// isOnlyWayIn reports whether an edge from a reachable block is the only one into its target that is no loop's way back.
// An invoke has a result only along its normal edge, which must be such a one.
func (c *checker) isOnlyWayIn(from, to ssa.Block) bool {
	c.waysIn = scratch.Extended(c.waysIn, c.f.NumBlocks())
	if c.waysIn[to] == 0 {
		for _, pred := range c.f.Preds(to) {
			if c.order.Reachable(pred.Block) && !c.dominators.Dominates(to, pred.Block) {
				c.waysIn[to]++
			}
		}
	}
	return c.waysIn[to] == 1 && !c.dominators.Dominates(to, from)
}

func (c *checker) phi(b ssa.Block, in *ssa.Inst, args []ssa.Value) {
	preds := c.f.Preds(b)
	c.require(len(args) == len(preds), "a phi needs one value for each edge into its block")
	c.require(c.isSized(in.Type) && (!c.core || isCoreType(in.Type)), "a phi cannot have this type")
	for i, arg := range args {
		def, from := c.operand(arg), preds[i].Block
		c.require(def.Type == in.Type, "a phi's values must all have its type")
		c.incoming[from] = arg
		if def.Block == from {
			c.require(def.Op != ssa.OpInvoke || preds[i].Index == 0, "an invoke has no result on its unwind edge")
		} else if def.Block != 0 && c.order.Reachable(from) && !c.availableOnEntry(def, from) {
			c.fail("a phi's value is not defined on every path through %s", c.blockName(from))
		}
	}
	for i, arg := range args {
		// Equal constant expressions need not be one Value.
		other := c.incoming[preds[i].Block]
		c.require(c.core || arg == other || len(c.f.Args(arg)) > 0 && c.f.Inst(arg).Block == 0 && c.f.Inst(other).Block == 0,
			"a phi takes different values from one block")
	}
}
