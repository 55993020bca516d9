package opt

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A numbering finds equal instructions during a walk down the dominator tree. It is an open-addressed
// table that never grows, and takes nothing more once it is three quarters full.
type numbering struct {
	f     *ssa.Function
	tree  *flow.Dominators
	table []numbered
	room  int
}

type numbered struct {
	value ssa.Value
	state int32 // Whatever else its result depends on: a state of memory, or an epoch.
}

func (n *numbering) start(f *ssa.Function, tree *flow.Dominators) {
	n.f, n.tree, n.table = f, tree, scratch.Zeroed(n.table, 1<<bits.Len(uint(len(f.Insts))))
	n.room = len(n.table) * 3 / 4
}

// number returns an equal instruction that dominates v, or else enters v in the table.
func (n *numbering) number(v ssa.Value, state int32) ssa.Value {
	in, slot := n.f.Inst(v), n.slotOf(v, state)
	switch other := n.f.Inst(slot.value); {
	case slot.value == 0 && n.room > 0:
		*slot, n.room = numbered{v, state}, n.room-1
	case slot.value == 0:
	case other.Block == 0 || !n.tree.Dominates(other.Block, in.Block): // Nor will it dominate anything later.
		slot.value = v
	default:
		other.Flags &= in.Flags
		return slot.value
	}
	return 0
}

// find returns an instruction that v would equal at the end of another block, or zero.
func (n *numbering) find(v ssa.Value, state int32, at ssa.Block) ssa.Value {
	other := n.slotOf(v, state).value
	if b := n.f.Inst(other).Block; b == 0 || !n.tree.Dominates(b, at) {
		return 0
	}
	return other
}

// slotOf returns the slot that has an instruction like v, or else the empty one where it belongs.
func (n *numbering) slotOf(v ssa.Value, state int32) *numbered {
	f := n.f
	in, args := f.Inst(v), f.Args(v)
	aux := in.Aux
	if in.Op == ssa.OpCall {
		aux = 0
	}
	const mix = 0x9E3779B97F4A7C15
	hash := (uint64(in.Op) | uint64(in.Sub)<<8 | uint64(state)<<16 + uint64(aux)<<32) * mix
	for _, arg := range args {
		hash = (bits.RotateLeft64(hash, 23) + uint64(arg)) * mix
	}
	for i := int(hash >> 33); ; i++ {
		slot := &n.table[i&(len(n.table)-1)]
		other := f.Inst(slot.value)
		if slot.value == 0 || other.Op == in.Op && other.Type == in.Type && other.Sub == in.Sub && slot.state == state &&
			(other.Aux == in.Aux || in.Op == ssa.OpCall) && slices.Equal(f.Args(slot.value), args) {
			return slot
		}
	}
}
