package isel

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// An emitter turns allocated instructions into Code. Until finish, every offset in its lists is an x86.Mark.
type emitter struct {
	s      *selector
	alloc  *regalloc.Result
	exits  router
	asm    x86.Assembler
	frame  frame
	layout layout
	data   data

	maps        stackmap.Function
	homes       []stackmap.Location // Indexed by vreg: where each root is at the safepoint being recorded.
	relocations []Relocation        // Indexed by the assembler's tags.
	traps       []TrapSite
	unmapped    []Unmapped
	handovers   []Handover
	lines       []Line
	notes       []Note
	polls       []slowPoll
	cases       []switchCase
	dispatchers []dispatcher
	labels      []Label
	steps       []checker.Step
	upperInUse  []bool // At the top of each block.
	checking    budget.Meter

	next     piece // What follows the piece being emitted.
	fell     bool  // Whether the last piece, or a copy that ends it, falls into that.
	current  piece // The block being emitted,
	block    *regalloc.Block
	copying  *dispatcher // and not nil if this is a copy of it.
	framed   bool
	depth    int32
	line     Line
	hasLines bool
	flags    knownFlags
}

// A slowPoll is the out-of-line part of a poll.
type slowPoll struct {
	start, back x86.Label
	inst        int32
	framed      bool
}

const noPiece = ^piece(0)

// A router knows the code on the edges that leave the block at hand. Each generator has its own.
type router interface {
	// target returns where to jump to take an edge.
	target(id regalloc.EdgeID) piece
	// take leaves the block by an edge, if cond holds. traceTaking only tells the checker so.
	take(cond x86.Cond, id regalloc.EdgeID)
	traceTaking(cond x86.Cond, id regalloc.EdgeID)
	// takeLast ends the block by taking an edge, with no jump if that comes next.
	takeLast(id regalloc.EdgeID)
}

func (e *emitter) reset(s *selector, alloc *regalloc.Result, exits router, pieces int) {
	m := &e.maps
	*m = stackmap.Function{Records: m.Records[:0], Depths: m.Depths[:0], Locations: m.Locations[:0], Pairs: m.Pairs[:0]}
	e.s, e.alloc, e.depth, e.line, e.hasLines = s, alloc, 0, Line{}, s.f.Module.Meta.HasLines() || len(s.f.Inlined) > 0
	e.relocations, e.lines, e.polls, e.steps = e.relocations[:0], e.lines[:0], e.polls[:0], e.steps[:0]
	e.traps, e.unmapped, e.handovers, e.notes = e.traps[:0], e.unmapped[:0], nil, nil
	e.checking = s.options.Budget.checking.NewMeter(checkAllowance * int64(len(s.f.Insts)))
	e.data.reset()
	e.exits, e.layout.blocks, e.labels = exits, e.layout.blocks[:0], e.labels[:0]
	e.asm.Reset(pieces)
	e.asm.UseVEX = s.widest > 0 && s.level() > x86.SSE2
}

func (e *emitter) emit() (*Code, error) {
	e.recordGroups()
	e.layOutCode()
	e.findDispatchers()
	e.emitPieces()
	if e.s.meter.Exhausted() {
		return nil, e.s.f.Errorf(0, "the module is too large: its stack maps list too many references")
	}
	return e.finish(), nil
}

func (e *emitter) emitPieces() {
	f, pieces := &e.s.out, e.layout.pieces
	loop, loopEnd := regalloc.NoLoop, x86.Label(0)
	for i, p := range pieces {
		e.next = noPiece
		if i+1 < len(pieces) {
			e.next = pieces[i+1]
		}
		if owner := e.owner(p); loop != regalloc.NoLoop && (owner.Loop != loop || owner.Cold) {
			e.asm.Bind(loopEnd)
			loop = regalloc.NoLoop
		}
		if loop == regalloc.NoLoop && e.s.options.Optimize {
			if len(e.polls) > 0 && !e.fell && e.isBreak(pieces[i-1], p) {
				e.emitSlowPolls()
			}
			loop = e.innerLoopAt(p)
			if loop != regalloc.NoLoop {
				loopEnd = e.asm.NewLabel()
				e.asm.AlignLoop(loopEnd)
			}
		}
		e.fell = false
		if int(p) < len(f.Blocks) {
			e.bind(p)
			e.emitBlock(regalloc.BlockID(p))
		} else {
			e.emitStub(e.edgeOf(p))
		}
	}
	if loop != regalloc.NoLoop {
		e.asm.Bind(loopEnd)
	}
	e.emitSlowPolls()
}

func (e *emitter) emitSlowPolls() {
	for _, poll := range e.polls {
		e.emitSlowPoll(poll)
	}
	e.polls = e.polls[:0]
}

func (e *emitter) emitStub(id regalloc.EdgeID) {
	e.block = e.owner(e.stubOf(id))
	e.setFramed(e.frame.framed[e.s.out.Edges[id].From])
	e.bindTwins(id)
	e.bind(e.stubOf(id))
	e.emitEdge(id)
}

func (e *emitter) emitBlock(b regalloc.BlockID) {
	e.current, e.block = piece(b), &e.s.out.Blocks[b]
	if b == 0 && e.frame.framed[b] {
		e.prologue()
	}
	e.setFramed(e.frame.framed[b])
	moves := e.blockMoves(b)
	for i, end := e.block.Insts.Start, e.block.Insts.End; i < end; i++ {
		for ; len(moves) > 0 && moves[0].Before == i; moves = moves[1:] {
			e.emitMove(&moves[0])
		}
		if e.hasLines {
			e.noteLine(e.s.insts[i].source)
		}
		e.encode(i)
	}
}

// emitEdge emits an edge's own code and goes on to its target.
func (e *emitter) emitEdge(id regalloc.EdgeID) {
	if e.buildsFrame(id) {
		e.prologue()
	}
	moves := e.edgeMoves(id)
	for i := range moves {
		e.emitMove(&moves[i])
	}
	e.goOn(id)
}

func (e *emitter) take(cond x86.Cond, id regalloc.EdgeID) {
	e.traceTaking(cond, id)
	e.asm.Jump(cond, e.target(id))
}

func (e *emitter) takeLast(id regalloc.EdgeID) {
	switch {
	case !e.hasStub(id):
		e.goOn(id)
	case e.target(id) == e.next:
		e.fall(e.next, checker.NoEdge)
	default:
		e.take(x86.Always, id)
	}
}

func (e *emitter) succ(i int) regalloc.EdgeID { return regalloc.EdgeID(int(e.block.Succs.Start) + i) }

func (e *emitter) bind(l x86.Label) {
	e.asm.Bind(l)
	e.flags = knownFlags{}
	e.trace(checker.Step{Kind: checker.Label, Label: checker.LabelID(l)})
}

func (e *emitter) noteLine(v ssa.Value) {
	in := e.s.f.Inst(v)
	line := Line{Offset: uint32(e.asm.Here())}
	if _, isInlined := in.Pos.Inlined(); isInlined {
		line.Within = in.Pos
	}
	if e.s.f.Module.Meta.At(in.Meta).Line != 0 {
		line.Meta = in.Meta
	}
	if line.Within != e.line.Within || line.Meta != 0 && line.Meta != e.line.Meta {
		e.line, e.lines = line, append(e.lines, line)
	}
}

func (e *emitter) trap(instruction string, trap abi.Trap) {
	e.traps = append(e.traps, TrapSite{uint32(e.asm.Here()), trap})
	e.asm.Raw(instruction)
}

// relocation returns the assembler's tag for a reference to something outside the function.
func (e *emitter) relocation(kind RelocationKind, target uint32, addend int32) int32 {
	e.relocations = append(e.relocations, Relocation{Kind: kind, Target: target, Addend: addend})
	return int32(len(e.relocations) - 1)
}

// finish assembles the code and copies out of the emitter's storage all that outlives the compile.
func (e *emitter) finish() *Code {
	dataStart := e.emitData()
	code := &Code{
		Symbol: e.s.f.Symbol, Text: e.asm.Finish(), Traps: detached(e.traps), Lines: detached(e.lines), Inlined: detached(e.s.f.Inlined),
		Unmapped: detached(e.unmapped), Handovers: e.handovers, Notes: e.notes, Maps: e.maps, Labels: detached(e.labels),
	}
	settle := func(offset *uint32) { *offset = e.asm.Offset(x86.Mark(*offset)) }
	code.DataOffset = e.asm.Offset(dataStart)
	code.Relocations = slices.Grow(code.Relocations, len(e.asm.Externals))
	for _, ref := range e.asm.Externals {
		relocation := e.relocations[ref.Tag]
		relocation.Offset, relocation.Addend = ref.Offset, relocation.Addend-4-int32(ref.Trailing)
		code.Relocations = append(code.Relocations, relocation)
	}
	for i := range code.Labels {
		code.Labels[i].Offset = e.asm.LabelOffset(piece(code.Labels[i].Offset))
	}
	for i := range code.Traps {
		settle(&code.Traps[i].Offset)
	}
	for i := range code.Handovers {
		settle(&code.Handovers[i].Offset)
	}
	for i := range code.Unmapped {
		settle(&code.Unmapped[i].Start)
		settle(&code.Unmapped[i].End)
	}
	for i := range code.Lines {
		settle(&code.Lines[i].Offset)
	}
	for i := range code.Notes {
		settle(&code.Notes[i].Offset)
	}
	for i := range e.steps {
		settle(&e.steps[i].Offset)
	}
	m := &code.Maps
	m.Frame, m.Records, m.Depths = e.frame.Frame, detached(m.Records), detached(m.Depths)
	m.Locations, m.Pairs = detached(m.Locations), detached(m.Pairs)
	for i := range m.Depths {
		settle(&m.Depths[i].Offset)
	}
	for i := range m.Records {
		record := &m.Records[i]
		settle(&record.Offset)
		if record.LandingPad != 0 {
			record.LandingPad = e.asm.LabelOffset(x86.Label(record.LandingPad))
		}
	}
	return code
}

// detached copies a list. Unlike slices.Clone, it keeps no hold on the storage of an empty one.
func detached[T any](list []T) []T { return append([]T(nil), list...) }
