package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A cloner copies regions of a function: a block, or a loop, entered only at its head.
//
// A copy gives each value of the region a second definition, which breaks SSA form for its uses outside.
// So a pass first names all the regions that it will copy, and isolate routes those uses through
// stack slots. The regions can then be copied and rewired freely, and the pass leaves the slots to be promoted.
type cloner struct {
	f          *ssa.Function
	regions    []ssa.Block // By block: the head of its region, or zero.
	hasRegions bool
	slots      []ssa.Value // By value.
	valueCopy  []ssa.Value // The latest copy of each value,
	blockCopy  []ssa.Block // and of each block.
	args       []ssa.Value
}

func (c *cloner) start(f *ssa.Function) {
	c.f, c.regions, c.hasRegions = f, scratch.Zeroed(c.regions, f.NumBlocks()), false
}

// addRegion names a region, head first.
func (c *cloner) addRegion(blocks ...ssa.Block) {
	for _, b := range blocks {
		c.regions[b] = blocks[0]
	}
	c.hasRegions = true
}

// canClone reports whether a block may be copied. An edge may be moved into or out of the copy, and a
// poll placed on it, so nothing there may depend on where safepoints are.
func canClone(f *ssa.Function, b ssa.Block) bool {
	for v := f.First(b); v != 0; v = f.Next(v) {
		switch op := f.Op(v); op {
		case ssa.OpInvoke, ssa.OpIndirectBr, ssa.OpTransitionStart, ssa.OpTransitionEnd:
			return false
		case ssa.OpCall, ssa.OpTailCall:
			if f.Call(v).Traits&ssa.HasID != 0 {
				return false
			}
		case ssa.OpPtrToInt, ssa.OpIntToPtr:
			if match.IsPinned(f, v) {
				return false
			}
		}
	}
	return true
}

// isolate makes the named regions safe to copy. It changes no edge.
func (c *cloner) isolate(tree *flow.Dominators) {
	f, count := c.f, len(c.f.Insts)
	c.slots = scratch.Zeroed(c.slots, count)
	for v := ssa.Value(1); int(v) < count; v++ {
		b := f.Inst(v).Block
		if b == 0 {
			continue
		}
		for i, arg := range f.Args(v) {
			head := c.regions[f.Inst(arg).Block]
			if head == 0 {
				continue
			}
			at := v
			if f.Op(v) == ssa.OpPhi {
				at = f.Last(f.Preds(b)[i].Block)
			}
			if c.regions[f.Inst(at).Block] != head {
				loaded := f.AddBefore(at, ssa.Inst{Op: ssa.OpLoad, Type: f.Type(arg)}, c.slotOf(arg, tree.Parent(head)))
				f.Args(v)[i] = loaded
			}
		}
	}
}

// slotOf returns the slot that holds v, whose region the given block dominates.
func (c *cloner) slotOf(v ssa.Value, above ssa.Block) ssa.Value {
	if c.slots[v] != 0 {
		return c.slots[v]
	}
	f, slot := c.f, newSlot(c.f, c.f.Type(v))
	// This store tells the promoter that the slot is dead outside the blocks it dominates.
	f.AddBefore(f.Last(above), ssa.Inst{Op: ssa.OpStore}, slot, edit.Undefined(f, f.Type(v)))
	promote.StoreWhereDefined(f, slot, v)
	c.slots[v] = slot
	return slot
}

// clone copies an isolated region and returns the copy's head, which nothing leads to yet.
// The copy's edges back to the head lead to the original's.
func (c *cloner) clone(blocks ...ssa.Block) ssa.Block {
	f, head := c.f, blocks[0]
	c.valueCopy, c.blockCopy = scratch.Extended(c.valueCopy, len(f.Insts)), scratch.Extended(c.blockCopy, f.NumBlocks())
	for _, b := range blocks {
		c.blockCopy[b] = f.NewBlock()
		for v := f.First(b); v != 0; v = f.Next(v) {
			in, args := *f.Inst(v), c.args[:0]
			if in.Op.IsCall() {
				in.Aux = f.NewCall(*f.Call(v))
			}
			if in.Op != ssa.OpPhi {
				for _, arg := range f.Args(v) {
					args = append(args, c.copyOf(arg, head))
				}
			}
			c.valueCopy[v], c.args = f.Add(c.blockCopy[b], in, args...), args
		}
	}
	for _, b := range blocks {
		for i := range f.Succs(b) {
			succ := f.Succs(b)[i]
			inside := succ.Block != head && c.regionOf(succ.Block) == head
			if inside {
				f.AddEdge(c.blockCopy[b], c.blockCopy[succ.Block], succ.Weight)
			} else {
				f.AddEdge(c.blockCopy[b], succ.Block, succ.Weight)
			}
			for phi := range f.Phis(succ.Block) {
				arg := c.copyOf(f.Arg(phi, int(succ.Index)), head)
				if inside {
					phi = c.valueCopy[phi]
				}
				f.AppendArg(phi, arg)
			}
		}
	}
	return c.blockCopy[head]
}

func (c *cloner) regionOf(b ssa.Block) ssa.Block {
	if int(b) < len(c.regions) {
		return c.regions[b]
	}
	return 0
}

// copyOf returns the latest copy of a value of the region, and any other value as it is.
func (c *cloner) copyOf(v ssa.Value, head ssa.Block) ssa.Value {
	if c.regionOf(c.f.Inst(v).Block) == head {
		return c.valueCopy[v]
	}
	return v
}
