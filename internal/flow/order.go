// Package flow analyses control flow: block order, dominators, loops and their trips.
//
// Each analysis keeps its storage between functions, uses no recursion, and describes the graph as
// it was when computed. None is safe for concurrent use.
package flow

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An Order is a depth-first search from the entry.
type Order struct {
	// Blocks are the reachable blocks in reverse postorder: each comes after its dominators.
	Blocks []ssa.Block

	preorder []ssa.Block
	visits   []visit
	stack    []searchFrame
}

type visit struct {
	rank       int32 // From 1, in Blocks; zero if unreachable.
	first, end int32 // The block's subtree is preorder[first-1 : end].
	parent     ssa.Block
}

type searchFrame struct {
	block ssa.Block
	left  int32 // Successors still to try.
}

// Compute searches f. A block's first successor tends to follow it in Blocks.
func (o *Order) Compute(f *ssa.Function) {
	o.visits = scratch.Zeroed(o.visits, f.NumBlocks())
	o.Blocks, o.preorder = o.Blocks[:0], o.preorder[:0]
	o.enter(f, ssa.Entry, 0)
	for len(o.stack) > 0 {
		top := &o.stack[len(o.stack)-1]
		if top.left == 0 {
			o.visits[top.block].end = int32(len(o.preorder))
			o.Blocks, o.stack = append(o.Blocks, top.block), o.stack[:len(o.stack)-1]
			continue
		}
		top.left--
		if succ := f.Succs(top.block)[top.left].Block; o.visits[succ].first == 0 {
			o.enter(f, succ, top.block)
		}
	}
	slices.Reverse(o.Blocks)
	for i, b := range o.Blocks {
		o.visits[b].rank = int32(i + 1)
	}
}

// ComputeAny is Compute for users who need only that each block follows a predecessor, and so its dominators. A front end's
// own order mostly does. Only Blocks, Reachable, Rank and Retreats may then be used.
func (o *Order) ComputeAny(f *ssa.Function) {
	o.visits, o.Blocks = scratch.Sized(o.visits, f.NumBlocks()), scratch.Sized(o.Blocks, f.NumBlocks()-1)
	for b := ssa.Entry; int(b) < f.NumBlocks(); b++ {
		if preds := f.Preds(b); b != ssa.Entry && (len(preds) == 0 || preds[0].Block >= b) {
			o.Compute(f)
			return
		}
		o.visits[b].rank, o.Blocks[b-1] = int32(b), b
	}
}

func (o *Order) enter(f *ssa.Function, b, parent ssa.Block) {
	o.preorder = append(o.preorder, b)
	o.visits[b] = visit{first: int32(len(o.preorder)), parent: parent}
	o.stack = append(o.stack, searchFrame{b, int32(len(f.Succs(b)))})
}

// Reachable reports whether a path leads from the entry to b.
func (o *Order) Reachable(b ssa.Block) bool { return o.visits[b].rank != 0 }

// Rank returns b's index in Blocks.
func (o *Order) Rank(b ssa.Block) int { return int(o.visits[b].rank) - 1 }

// Retreats reports whether an edge goes back in the order. Every cycle, reducible or not, has such an edge.
func (o *Order) Retreats(from, to ssa.Block) bool { return o.visits[to].rank <= o.visits[from].rank }

// HeadsCycle reports whether an edge retreats to b.
func (o *Order) HeadsCycle(f *ssa.Function, b ssa.Block) bool {
	for _, pred := range f.Preds(b) {
		if o.Retreats(pred.Block, b) {
			return true
		}
	}
	return false
}

// HasCycle reports whether any edge retreats.
func (o *Order) HasCycle(f *ssa.Function) bool {
	return slices.ContainsFunc(o.Blocks, func(b ssa.Block) bool { return o.HeadsCycle(f, b) })
}

// RemoveUnreachable deletes the blocks of f that the search did not reach.
func (o *Order) RemoveUnreachable(f *ssa.Function) {
	for b := range f.Blocks() {
		if !o.Reachable(b) {
			f.ClearBlock(b)
		}
	}
}

func (o *Order) isAncestor(a, b ssa.Block) bool {
	return o.visits[a].first <= o.visits[b].first && o.visits[b].first <= o.visits[a].end
}
