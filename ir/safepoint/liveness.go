package safepoint

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/flow"
)

// liveness says which sites a reference is live across, in a function of the source form.
//
// It takes one value at a time and walks back from the uses to the definition, so
// its time follows the size of the live ranges and it keeps no set for each block.
type liveness struct {
	f       *ir.Function
	uses    [][]point // Indexed by Value, for allocas and for those that hold references.
	isUsed  []bool    // Indexed by Value.
	indices []int32   // Indexed by Value: its place in its block, from 1.
	sites   [][]point // Indexed by Block, in order.

	// Of the latest walk.
	blocks  []blockLiveness
	touched []ir.Block
	crossed []point
}

// A point is the place of a site, or the one where an operand is read: for a phi, the end of a predecessor.
type point struct {
	inst  ir.Value
	block ir.Block
	index int32
}

type blockLiveness struct {
	until  int32 // The value is live up to the instruction of this index; zero if nowhere in the block.
	liveIn bool
}

const endOfBlock = 1<<31 - 1

// compute records the uses in the reachable blocks, and the sites, which are in the order of their blocks' bodies.
func (l *liveness) compute(f *ir.Function, order *flow.Order, sites []ir.Value) {
	l.f, l.uses, l.indices = f, scratch.Zeroed(l.uses, len(f.Insts)), scratch.Zeroed(l.indices, len(f.Insts))
	l.sites, l.blocks = scratch.Zeroed(l.sites, f.NumBlocks()), scratch.Zeroed(l.blocks, f.NumBlocks())
	l.isUsed, l.touched = scratch.Zeroed(l.isUsed, len(f.Insts)), l.touched[:0]
	for _, b := range order.Blocks {
		index := int32(0)
		for v := range f.Body(b) {
			index++
			l.indices[v] = index
			for i, arg := range f.Args(v) {
				l.isUsed[arg] = true
				use := point{v, b, index}
				if f.Op(v) == ir.OpPhi {
					use = point{v, f.Preds(b)[i].Block, endOfBlock}
				}
				if (f.Module.Types.HoldsRef(f.Type(arg)) || f.Op(arg) == ir.OpAlloca) && order.Reachable(use.block) {
					l.uses[arg] = append(l.uses[arg], use)
				}
			}
		}
	}
	for _, site := range sites {
		if b := f.Inst(site).Block; order.Reachable(b) {
			l.sites[b] = append(l.sites[b], point{site, b, l.indices[site]})
		}
	}
}

// crossings returns the sites that lie between v's definition and one of the uses, until the next call.
func (l *liveness) crossings(v ir.Value, uses []point) []point {
	for _, b := range l.touched {
		l.blocks[b] = blockLiveness{}
	}
	l.touched, l.crossed = l.touched[:0], l.crossed[:0]
	for _, use := range uses {
		l.extend(use.block, use.index)
	}
	for done := 0; done != len(l.touched); done++ { // The list grows meanwhile.
		if b := l.touched[done]; b != l.f.Inst(v).Block {
			l.blocks[b].liveIn = true
			for _, pred := range l.f.Preds(b) {
				l.extend(pred.Block, endOfBlock)
			}
		}
	}
	for _, b := range l.touched {
		l.crossed = append(l.crossed, l.sitesBefore(v, b, l.blocks[b].until)...)
	}
	return l.crossed
}

func (l *liveness) extend(b ir.Block, until int32) {
	if l.blocks[b].until == 0 {
		l.touched = append(l.touched, b)
	}
	l.blocks[b].until = max(l.blocks[b].until, until)
}

// sitesBefore returns the sites of b that come before an index, and after v's definition.
func (l *liveness) sitesBefore(v ir.Value, b ir.Block, index int32) []point {
	sites := l.sites[b]
	find := func(index int32) int {
		i, _ := slices.BinarySearchFunc(sites, index, func(site point, index int32) int { return int(site.index - index) })
		return i
	}
	if sites = sites[:find(index)]; b == l.f.Inst(v).Block {
		return sites[find(l.indices[v]+1):]
	}
	return sites
}
