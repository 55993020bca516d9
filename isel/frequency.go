package isel

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/regalloc"
)

const (
	loopTrips    = 8 // How often a loop is guessed to go round.
	coldOdds     = 64
	maxFrequency = 1e24
)

// describeBlocks gives the allocator its control-flow graph, with a frequency for each block and edge.
func (s *selector) describeBlocks() {
	f, o, out := s.f, &s.order, &s.out
	out.Blocks, out.Edges, out.Preds = scratch.Zeroed(out.Blocks, len(o.blocks)), out.Edges[:0], out.Preds[:0]
	out.Blocks[0].Frequency, out.WholeFrame = 1, !s.options.Optimize || s.options.WholeFrames || s.dynamic
	for id, b := range o.blocks {
		out.Blocks[id].Cold = id > 0
		out.Blocks[id].Succs.Start = int32(len(out.Edges))
		for _, succ := range f.Succs(b) {
			out.Edges = append(out.Edges, regalloc.Edge{From: regalloc.BlockID(id), To: o.places[succ.Block].id})
		}
		out.Blocks[id].Succs.End = int32(len(out.Edges))
	}
	for id, b := range o.blocks {
		block := &out.Blocks[id]
		block.Preds.Start = int32(len(out.Preds))
		for _, pred := range f.Preds(b) {
			if o.order.Reachable(pred.Block) {
				first := out.Blocks[o.places[pred.Block].id].Succs.Start
				out.Preds = append(out.Preds, regalloc.EdgeID(first)+regalloc.EdgeID(pred.Index))
			}
		}
		block.Preds.End = int32(len(out.Preds))
		block.Loop = o.places[o.loops.Innermost(b)].id
		if o.loops.IsHeader(b) {
			block.LoopEnd, block.Outer = o.places[b].end, o.places[o.loops.Parent(b)].id
			block.Frequency = min(block.Frequency*loopTrips, maxFrequency)
		}
		s.shareFrequency(b, block)
	}
}

// shareFrequency divides a block's frequency among its edges. A block stays cold unless a likely edge from a hot one reaches it.
func (s *selector) shareFrequency(b ssa.Block, block *regalloc.Block) {
	succs, edges := s.f.Succs(b), s.out.Edges[block.Succs.Start:block.Succs.End]
	if len(succs) == 1 {
		edges[0].Frequency = block.Frequency
		s.flow(&edges[0], !block.Cold)
		return
	}
	weighted := false
	for _, succ := range succs {
		weighted = weighted || succ.Weight != 0
	}
	var total, most float32
	for i, succ := range succs {
		weight := float32(succ.Weight) + 0.01
		if !weighted {
			weight = s.guessWeight(b, i)
		}
		edges[i].Frequency, total, most = weight, total+weight, max(most, weight)
	}
	for i := range edges {
		edge := &edges[i]
		likely := edge.Frequency*coldOdds > most
		edge.Frequency *= block.Frequency / total
		if !likely { // However rarely a loop's only way out is taken, what follows it is not cold.
			likely = !s.order.loops.Contains(s.order.loops.Innermost(b), succs[i].Block) && !s.isExceptional(b, i)
		}
		s.flow(edge, likely && !block.Cold)
	}
}

func (s *selector) flow(edge *regalloc.Edge, hot bool) {
	target := &s.out.Blocks[edge.To]
	if edge.To > edge.From {
		target.Frequency, target.Cold = target.Frequency+edge.Frequency, target.Cold && !hot
	}
}

func (s *selector) guessWeight(b ssa.Block, succ int) float32 {
	switch loops := &s.order.loops; {
	case s.isExceptional(b, succ):
		return 1.0 / ssa.Likely
	case loops.Contains(loops.Innermost(b), s.f.Succs(b)[succ].Block):
		return loopTrips - 1
	}
	return 1
}

// isExceptional reports whether an edge unwinds or leads straight to a trap.
func (s *selector) isExceptional(b ssa.Block, succ int) bool {
	f := s.f
	if f.Op(f.Last(b)) == ssa.OpInvoke {
		return succ == 1
	}
	return f.Op(f.Last(f.Succs(b)[succ].Block)) == ssa.OpUnreachable
}
