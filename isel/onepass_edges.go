package isel

// The first edge into a span decides where its values will be on entry: mostly where they are already. Each later
// edge has moves that put them there. A live value that is in none of the entry's registers is in its slot.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

type edges struct {
	entries   []entry // By span.
	residents []resident

	// Of the terminator at hand.
	block regalloc.Block // Its Succs number the exits.
	exits []exit
	moves []regalloc.Move
	stubs int // How many exits have a stub that is yet to come.
	mover regalloc.Mover
}

// An entry lists the values that a span finds in registers.
type entry struct {
	start, end int32 // In residents.
	decided    bool
}

type resident struct {
	value ssa.Value
	reg   x86.Reg
	dirty bool
}

// An exit is an edge out of the span at hand.
type exit struct {
	to    piece
	moves regalloc.Range
	stub  piece // Where its moves will be, if something jumps there. Otherwise zero.
}

func (e *edges) reset(spans int) {
	e.entries, e.residents, e.block = scratch.Zeroed(e.entries, spans), e.residents[:0], regalloc.Block{}
}

func (g *onePass) restore(state entry) {
	for r := range g.occupied.All() {
		g.vacate(r)
	}
	for _, r := range g.residents[state.start:state.end] {
		g.place(r.value, r.reg, r.dirty)
	}
}

func (g *onePass) receivePhis(b ssa.Block) {
	if g.check {
		g.tellPhis(b)
	}
	for phi := range g.f.Phis(b) {
		g.define(phi)
	}
	for phi := range g.f.Phis(b) {
		g.killIfUnused(phi)
	}
}

func (g *onePass) terminator(v ssa.Value, in *ssa.Inst) {
	f := g.f
	hasPhis := false
	for _, succ := range f.Succs(in.Block) {
		for phi := f.First(succ.Block); f.Op(phi) == ssa.OpPhi; phi = f.Next(phi) {
			g.force(f.Arg(phi, int(succ.Index)))
			hasPhis = true
		}
	}
	switch in.Op {
	case ssa.OpJump:
		g.planExits(in.Block)
		g.takeLast(g.e.succ(0))
	case ssa.OpBranch:
		test := g.test(f.Arg(v, 0))
		g.planExits(in.Block)
		g.branch(&test)
	case ssa.OpReturn:
		if !g.ret(v) {
			g.borrow(v, in)
		}
	default:
		g.borrow(v, in)
	}
	if g.stubs > 0 {
		g.emitStubs()
	}
	for i := 0; hasPhis && i < len(f.Succs(in.Block)); i++ { // This frees their slots.
		succ := f.Succs(in.Block)[i]
		for phi := range f.Phis(succ.Block) {
			g.release(f.Arg(phi, int(succ.Index)))
		}
	}
}

// branch puts the moves of the edge that does not lead to the next span first, so that the other can fall into it.
func (g *onePass) branch(test *machineInst) {
	cond, yes, no := test.cond, g.e.succ(0), g.e.succ(1)
	if test.traits&needsParity != 0 {
		g.take(x86.Parity, whenUnordered(cond, yes, no))
	}
	if g.exit(yes).to == piece(g.span+1) {
		cond, yes, no = cond.Negated(), no, yes
	}
	if g.exit(yes).moves.Len() > 0 {
		cond, yes, no = cond.Negated(), no, yes
	}
	g.take(cond, yes)
	g.takeLast(no)
}

func (g *onePass) exit(id regalloc.EdgeID) *exit { return &g.exits[int32(id)-g.block.Succs.Start] }

func (g *onePass) target(id regalloc.EdgeID) piece {
	exit := g.exit(id)
	if exit.moves.Len() == 0 {
		return exit.to
	}
	if exit.stub == 0 {
		exit.stub = g.e.asm.NewLabel()
		g.stubs++
	}
	return exit.stub
}

func (g *onePass) traceTaking(cond x86.Cond, id regalloc.EdgeID) {
	to := g.target(id)
	if to != g.exit(id).to {
		id = checker.NoEdge
	}
	g.e.traceJump(cond, to, id)
}

func (g *onePass) take(cond x86.Cond, id regalloc.EdgeID) {
	if g.check {
		g.traceTaking(cond, id)
	}
	g.e.asm.Jump(cond, g.target(id))
}

func (g *onePass) takeLast(id regalloc.EdgeID) {
	exit := g.exit(id)
	for i := exit.moves.Start; i < exit.moves.End; i++ {
		g.e.emitMove(&g.moves[i])
	}
	if exit.to == piece(g.span+1) && g.stubs == 0 {
		g.e.fall(exit.to, id)
		return
	}
	g.e.traceJump(x86.Always, exit.to, id)
	g.e.asm.Jump(x86.Always, exit.to)
}

func (g *onePass) emitStubs() {
	for i := range g.exits {
		if stub := g.exits[i].stub; stub != 0 {
			g.stubs--
			g.e.bind(stub)
			g.takeLast(g.e.succ(i))
		}
	}
}

// planExits finds the moves of each edge out of b. It emits nothing, so it leaves the flags alone.
func (g *onePass) planExits(b ssa.Block) {
	succs := g.f.Succs(b)
	g.exits, g.moves = g.exits[:0], g.moves[:0]
	g.block.Succs = regalloc.Range{Start: g.block.Succs.End, End: g.block.Succs.End + int32(len(succs))}
	for _, succ := range succs {
		to, start := g.census.SpanOf(succ.Block), int32(len(g.moves))
		state, hasPhis := &g.entries[to], g.f.Op(g.f.First(succ.Block)) == ssa.OpPhi
		isFirst := !state.decided
		if g.occupied != 0 || hasPhis || state.start < state.end {
			if isFirst {
				g.decide(state, to, succ)
			}
			if !isFirst || hasPhis || g.census.Spans[to].IsHeader {
				g.planMoves(state, to, succ)
			}
		}
		state.decided = true
		g.exits = append(g.exits, exit{to: piece(to), moves: regalloc.Range{Start: start, End: int32(len(g.moves))}})
		if g.check {
			g.tellEdge(to, succ)
		}
	}
	g.steps -= 4 * len(g.moves)
}

func (g *onePass) isLiveInto(span census.SpanID, v ssa.Value) bool {
	bit := g.values[v].Bit
	return bit != 0 && g.census.LiveIn(span).Has(bit)
}

// decide chooses a span's entry. What a loop only reads is stored before it, so that giving it up inside costs no store.
func (g *onePass) decide(state *entry, to census.SpanID, edge ssa.Edge) {
	f, span := g.f, &g.census.Spans[to]
	var taken, lost target.RegSet
	if span.CallsInLoop {
		lost = ^abi.C.Preserved
	}
	state.start = int32(len(g.residents))
	for r := range (g.occupied &^ lost).All() {
		if v := g.holder[r]; g.isLiveInto(to, v) {
			g.residents, taken = append(g.residents, resident{v, r, g.dirty.Has(r) && !span.IsHeader}), taken|r.Set()
		}
	}
	// The phis that can have their arguments' registers go first, so that no other takes those.
	for _, inPlace := range [...]bool{true, false} {
		for phi := f.First(edge.Block); f.Op(phi) == ssa.OpPhi; phi = f.Next(phi) {
			value := &g.values[phi]
			if value.Flags&needed != 0 || !value.IsUsed() {
				continue
			}
			free, r := g.allowed&machine.Classes[g.classOf(phi)].Regs&^taken, g.whereIs(f.Arg(phi, int(edge.Index)))
			switch {
			case inPlace && (!free.Has(r) || lost.Has(r) && value.Flags&census.AfterCall != 0):
				continue
			case inPlace:
			case free != 0:
				r = g.choose(phi, free)
			default:
				value.Flags |= needed | keepsSlot
				g.needSlot(phi)
				continue
			}
			value.Flags |= needed
			g.residents, taken = append(g.residents, resident{phi, r, true}), taken|r.Set()
		}
	}
	state.end = int32(len(g.residents))
}

// planMoves first stores what the entry expects in slots. One parallel move then fills its registers and its phis.
func (g *onePass) planMoves(state *entry, to census.SpanID, edge ssa.Edge) {
	f := g.f
	plan := func(v, into ssa.Value, to x86.Reg) {
		move := newMove(v, g.whereIs(v), to)
		move.Into = vreg(into)
		g.mover.Plan(move, g.classOf(v), vreg(v), vreg(into))
	}
	unstored := g.occupied & g.dirty
	for _, r := range g.residents[state.start:state.end] {
		if in := f.Inst(r.value); in.Op == ssa.OpPhi && in.Block == edge.Block {
			plan(f.Arg(r.value, int(edge.Index)), r.value, r.reg)
			continue
		}
		plan(r.value, r.value, r.reg)
		if r.dirty {
			unstored &^= g.whereIs(r.value).Set()
		}
	}
	for r := range unstored.All() {
		if v := g.holder[r]; g.isLiveInto(to, v) {
			g.needSlot(v)
			g.moves = append(g.moves, newMove(v, r, regalloc.Slot))
		}
	}
	for phi := f.First(edge.Block); f.Op(phi) == ssa.OpPhi; phi = f.Next(phi) {
		if g.values[phi].Flags&keepsSlot != 0 {
			plan(f.Arg(phi, int(edge.Index)), phi, regalloc.Slot)
		}
	}
	g.moves = g.mover.Sequence(g.moves, &machine)
}
