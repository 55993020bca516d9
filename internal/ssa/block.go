package ssa

import "iter"

// A Block names a basic block of one function. The zero Block is none.
type Block uint32

// Entry is the first block made in a function, where it starts.
const Entry Block = 1

// An Edge is one end of a control-flow edge. Two blocks may be joined by several.
type Edge struct {
	Block Block  // The block at the other end.
	Index uint32 // This edge's place in that block's opposite list; in a successor list, the phi argument.
	// In a successor list, how often the edge is taken relative to its siblings. All zero means unknown.
	Weight uint32
}

// The weights of a branch that all but always goes one way.
const (
	Likely   = 2000
	Unlikely = 1
)

type blockData struct {
	first, last  Value
	preds, succs span
}

// NewBlock adds an empty block.
func (f *Function) NewBlock() Block {
	first := uint32(len(f.edges)) // Two edges each way are reserved, which is all that most blocks need.
	f.edges = append(f.edges, Edge{}, Edge{}, Edge{}, Edge{})
	f.blocks = append(f.blocks, blockData{preds: span{first, 1}, succs: span{first + 2, 1}})
	return Block(len(f.blocks) - 1)
}

// NumBlocks returns one more than the largest Block: the length of a table indexed by them.
func (f *Function) NumBlocks() int { return len(f.blocks) }

// Blocks yields the blocks that hold instructions, in the order they were made, new ones included.
func (f *Function) Blocks() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for b := Entry; int(b) < len(f.blocks); b++ {
			if f.blocks[b].first != 0 && !yield(b) {
				return
			}
		}
	}
}

// Preds returns the edges into b, in the order of its phis' arguments, until the next edge is made.
func (f *Function) Preds(b Block) []Edge { return f.edges.at(f.blocks[b].preds) }

// Succs returns the edges out of b, in its terminator's order, until the next edge is made.
func (f *Function) Succs(b Block) []Edge { return f.edges.at(f.blocks[b].succs) }

// AddEdge gives from one more successor. The caller appends an argument to each phi of to.
func (f *Function) AddEdge(from, to Block, weight uint32) {
	succs, preds := &f.blocks[from].succs, &f.blocks[to].preds
	succ, pred := Edge{to, preds.len(), weight}, Edge{Block: from, Index: succs.len()}
	f.edges.push(succs, succ)
	f.edges.push(preds, pred)
}

// Redirect points from's i'th successor edge at another block. The old target's phis
// lose their argument; the caller appends one to each phi of to.
func (f *Function) Redirect(from Block, i int, to Block) {
	f.removePred(f.Succs(from)[i])
	succ := &f.Succs(from)[i]
	succ.Block, succ.Index = to, f.blocks[to].preds.len()
	f.edges.push(&f.blocks[to].preds, Edge{Block: from, Index: uint32(i)})
}

// RemoveEdge removes from's i'th successor edge and its phi arguments. The last successor takes its place.
func (f *Function) RemoveEdge(from Block, i int) {
	f.removePred(f.Succs(from)[i])
	f.edges.swapRemove(&f.blocks[from].succs, i)
	if succs := f.Succs(from); i < len(succs) {
		f.Preds(succs[i].Block)[succs[i].Index].Index = uint32(i)
	}
}

func (f *Function) removePred(succ Edge) {
	b, i := succ.Block, int(succ.Index)
	f.edges.swapRemove(&f.blocks[b].preds, i)
	if preds := f.Preds(b); i < len(preds) {
		f.Succs(preds[i].Block)[preds[i].Index].Index = uint32(i)
	}
	for phi := range f.Phis(b) {
		f.operands.swapRemove(&f.Insts[phi].args, i)
	}
}

// SwapSuccs exchanges b's two successors.
func (f *Function) SwapSuccs(b Block) {
	succs := f.Succs(b)
	succs[0], succs[1] = succs[1], succs[0]
	for i, succ := range succs {
		f.Preds(succ.Block)[succ.Index].Index = uint32(i)
	}
}

// MoveSuccs hands all of from's successor edges to a block that has none.
func (f *Function) MoveSuccs(from, to Block) {
	f.blocks[to].succs, f.blocks[from].succs = f.blocks[from].succs, span{}
	for _, succ := range f.Succs(to) {
		f.Preds(succ.Block)[succ.Index].Block = to
	}
}

// SplitEdge puts a new block, which only jumps, on from's i'th successor edge.
func (f *Function) SplitEdge(from Block, i int) Block {
	middle, succ := f.NewBlock(), f.Succs(from)[i]
	f.Add(middle, Inst{Op: OpJump, Pos: f.Insts[f.Last(from)].Pos})
	f.edges.push(&f.blocks[middle].preds, Edge{Block: from, Index: uint32(i)})
	f.edges.push(&f.blocks[middle].succs, Edge{Block: succ.Block, Index: succ.Index})
	f.Succs(from)[i] = Edge{middle, 0, succ.Weight}
	f.Preds(succ.Block)[succ.Index] = Edge{Block: middle}
	return middle
}

// SplitBefore moves at, what follows it and its block's successors to a new block, and leaves
// the old one without a terminator. It takes time in proportion to what it moves, so a pass
// that splits one block many times works from its end.
func (f *Function) SplitBefore(at Value) Block {
	head, tail, prev := f.Insts[at].Block, f.NewBlock(), f.Insts[at].prev
	f.blocks[tail].first, f.blocks[tail].last = at, f.blocks[head].last
	f.blocks[head].last, *f.after(head, prev), f.Insts[at].prev = prev, 0, 0
	for v := at; v != 0; v = f.Next(v) {
		f.Insts[v].Block = tail
	}
	f.MoveSuccs(head, tail)
	return tail
}

// ClearBlock removes b's successor edges and instructions. It deletes a block that nothing reaches.
func (f *Function) ClearBlock(b Block) {
	for len(f.Succs(b)) > 0 {
		f.RemoveEdge(b, len(f.Succs(b))-1)
	}
	for v := range f.Body(b) {
		f.Remove(v)
	}
}

// HasBackwardEdge is a quick test that every function with a cycle passes.
func (f *Function) HasBackwardEdge() bool {
	for b := range f.Blocks() {
		for _, succ := range f.Succs(b) {
			if succ.Block <= b {
				return true
			}
		}
	}
	return false
}
