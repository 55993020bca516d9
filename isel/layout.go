package isel

// The code is a sequence of pieces: blocks, and stubs for those edges of a branch that have moves
// or a prologue of their own. Hot blocks keep the allocator's order, each led by the stubs that
// bring a fair share of its flow. Cold blocks follow, and stubs.go places the other stubs. A block that only jumps
// is left out, and jumps to it go to its target.

import (
	"math/rand/v2"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// A piece is named by its label: a block's is its ID, and stubs follow in order of their edges.
type piece = x86.Label

type layout struct {
	pieces              []piece
	hot, cold, floating []piece      // Scratch.
	stubs               []stubLayout // Indexed by EdgeID.
	blocks              []blockLayout
}

type blockLayout struct {
	moves    regalloc.Range   // In the allocator's Moves.
	standsIn regalloc.BlockID // The block that is emitted for this one: itself, unless it only jumps.
	pinned   bool             // A later block already jumps to it.
	// One more than its place among the emitter's dispatchers, or zero.
	dispatcher int32
}

func (e *emitter) stubOf(id regalloc.EdgeID) piece { return piece(len(e.s.out.Blocks)) + piece(id) }

func (e *emitter) edgeMoves(id regalloc.EdgeID) []regalloc.Move {
	return e.alloc.EdgeMoves[e.alloc.Edges[id].Start:e.alloc.Edges[id].End]
}

func (e *emitter) blockMoves(b regalloc.BlockID) []regalloc.Move {
	return e.alloc.Moves[e.layout.blocks[b].moves.Start:e.layout.blocks[b].moves.End]
}

func (e *emitter) hasCode(id regalloc.EdgeID) bool {
	return e.alloc.Edges[id].Len() > 0 || e.buildsFrame(id)
}

// hasStub reports whether an edge has code that cannot stand at the end of its source.
func (e *emitter) hasStub(id regalloc.EdgeID) bool {
	f := &e.s.out
	return e.hasCode(id) && e.s.insts[f.Blocks[f.Edges[id].From].Insts.End-1].form != formJump
}

func (e *emitter) target(id regalloc.EdgeID) piece {
	if e.hasStub(id) {
		return e.stubOf(id)
	}
	return e.arrival(id)
}

// arrival returns where to jump once an edge's own code has run.
func (e *emitter) arrival(id regalloc.EdgeID) piece {
	return piece(e.layout.blocks[e.s.out.Edges[id].To].standsIn)
}

func (e *emitter) divideMoves() {
	f, l := &e.s.out, &e.layout
	l.blocks = scratch.Zeroed(l.blocks, len(f.Blocks))
	moves, end := e.alloc.Moves, int32(0)
	for b := range f.Blocks {
		start, limit := end, f.Blocks[b].Insts.End
		for int(end) < len(moves) && moves[end].Before < limit {
			end++
		}
		l.blocks[b].moves = regalloc.Range{Start: start, End: end}
	}
}

func (e *emitter) layOutCode() {
	f, l := &e.s.out, &e.layout
	e.skipEmptyBlocks()
	l.pieces, l.hot, l.cold, l.stubs = l.pieces[:0], l.hot[:0], l.cold[:0], scratch.Zeroed(l.stubs, len(f.Edges))
	for b := range f.Blocks {
		block, list := &f.Blocks[b], &l.hot
		if block.Cold {
			list = &l.cold
		}
		emitted := l.blocks[b].standsIn == regalloc.BlockID(b)
		latch := piece(0) // The stub of a back edge goes last, so that it falls into the loop.
		l.floating = l.floating[:0]
		for _, id := range f.Preds[block.Preds.Start:block.Preds.End] {
			switch edge := &f.Edges[id]; {
			case !e.hasStub(id):
			case edge.Frequency < block.Frequency/4 && (block.Loop != edge.To || edge.From >= edge.To || f.Blocks[edge.From].Cold):
				l.floating = e.float(id, l.floating)
			case edge.From >= edge.To && latch == 0:
				latch = e.stubOf(id)
			default:
				*list = append(*list, e.stubOf(id))
			}
		}
		if latch != 0 {
			*list = append(*list, latch)
		}
		if emitted {
			*list = append(*list, piece(b))
		}
	}
	l.hot = append(l.hot, l.cold...)
	e.settleStubs(l.hot)
	if seed := e.s.options.Shuffle; seed != 0 {
		rest := l.pieces[1:]
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	}
}

func (e *emitter) skipEmptyBlocks() {
	f, blocks := &e.s.out, e.layout.blocks
	for b := regalloc.BlockID(len(f.Blocks) - 1); b > 0; b-- {
		blocks[b].standsIn = b
		if blocks[b].pinned || !e.onlyJumps(b) {
			continue
		}
		if to := f.Edges[f.Blocks[b].Succs.Start].To; to > b {
			blocks[b].standsIn = blocks[to].standsIn
		} else {
			blocks[b].standsIn, blocks[to].pinned = to, true
		}
	}
}

func (e *emitter) onlyJumps(b regalloc.BlockID) bool {
	f := &e.s.out
	block := &f.Blocks[b]
	for i := block.Insts.Start; i < block.Insts.End-1; i++ {
		if e.s.insts[i].form != formNothing || f.Insts[i].Operands.Len() > 0 {
			return false
		}
	}
	return e.s.insts[block.Insts.End-1].form == formJump && e.layout.blocks[b].moves.Len() == 0 &&
		!e.hasCode(regalloc.EdgeID(block.Succs.Start))
}

// innerLoopAt returns the header of the hot innermost loop whose code starts with a piece, or NoLoop.
func (e *emitter) innerLoopAt(p piece) regalloc.BlockID {
	f, header := &e.s.out, regalloc.BlockID(p)
	if int(p) >= len(f.Blocks) {
		edge := &f.Edges[e.edgeOf(p)]
		header = edge.To
		if edge.From < header || e.layout.stubs[e.edgeOf(p)].floats {
			return regalloc.NoLoop
		}
	}
	if block := &f.Blocks[header]; block.Loop != header || block.Cold || !e.isInnerLoop(header) {
		return regalloc.NoLoop
	}
	return header
}

func (e *emitter) isInnerLoop(header regalloc.BlockID) bool {
	return header != regalloc.NoLoop && e.s.order.loops.IsInnermost(e.s.order.blocks[header])
}

// owner returns the block that a piece is, or that its edge leaves.
func (e *emitter) owner(p piece) *regalloc.Block {
	f := &e.s.out
	if int(p) < len(f.Blocks) {
		return &f.Blocks[p]
	}
	return &f.Blocks[f.Edges[e.edgeOf(p)].From]
}
