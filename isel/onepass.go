package isel

// The one-pass generator selects, allocates and encodes in a single forward walk, as TPDE does. All that it knows
// beforehand is a census: how often each value is used, and what is live between spans of blocks.
//
//	onepass_select.go     the common instructions, encoded at once
//	onepass_call.go       plain calls and returns, likewise
//	onepass_borrow.go     the others, which it has the first generator's selector and emitter make
//	onepass_registers.go  where each value is
//	onepass_edges.go      branches, and the moves between spans
//	onepass_roots.go      polls and stack maps
//	onepass_check.go      what the checker is told
//
// An instruction whose one user is near may be left pending, so that the user can fold it into an operand.
// Its arguments then stay alive for it. None of them is pending itself, but for a load's address and what a comparison loads.
//
// The prologue comes first, so the frame is laid out from the census's guesses. If the code turns out
// to need more, it is thrown away and made again with the true figures. Few functions need that.

import (
	"errors"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/regalloc"
)

// errUnsuited is the error of a function that the one-pass generator leaves to the other.
var errUnsuited = errors.New("the function does not suit the one-pass generator")

// stepsPerInst bounds the work that grows faster than a function does. The other generator has ways to share it.
const stepsPerInst, spareSteps = 64, 1 << 14

type onePass struct {
	s      *selector
	e      *emitter
	f      *ssa.Function
	census *census.Census
	values []census.Value
	alloc  regalloc.Result // Its slots, and the roots of its safepoints.
	check  bool
	steps  int // That it may still spend.

	span    census.SpanID
	live    census.Set
	liveOut census.Set
	registers
	slots
	edges

	polls []latePoll
	reads []operand // For the checker: those of the instructions being put together.
}

// A framePlan is what a function needs of its frame.
type framePlan struct {
	written                              target.RegSet
	slotBytes, outgoingBytes, stackAlign int32
	calls, dynamic                       bool
}

// inOnePass fails with errUnsuited rather than be slow.
func (c *Compiler) inOnePass() (*Code, error) {
	g, s, e, f := &c.onePass, &c.selector, &c.emitter, c.selector.f
	g.s, g.e, g.f, g.census, g.check = s, e, f, &c.census, s.options.Check
	if !c.takeCensus() {
		return nil, errUnsuited
	}
	for plan := g.guessFrame(); ; c.takeCensus() { // Generating uses up the census. The function is the same, so it still suits.
		if err := g.begin(plan); err != nil {
			return nil, err
		}
		c.reached(framed, nil)
		if err := g.generate(); err != nil {
			return nil, err
		}
		needed := g.enlarged(plan)
		if needed == plan {
			break
		}
		plan = needed
	}
	if err := s.checkFramePointer(); err != nil {
		return nil, err
	}
	code := e.finish()
	if g.check {
		g.finishGraph()
	}
	return c.checked(code)
}

// takeCensus reports whether the function suits.
func (c *Compiler) takeCensus() bool {
	g := &c.onePass
	g.steps = stepsPerInst*len(g.f.Insts) + spareSteps
	c.census.Take(g.f, g.s.bases)
	if c.census.Unsuited || !c.census.Solve(g.steps) {
		return false
	}
	c.reached(counted, nil)
	return true
}

// guessFrame also chooses the callee-saved registers that are worth saving.
func (g *onePass) guessFrame() framePlan {
	const plentyOfRegisters, instsPerSpareSlot = 5, 512 // The larger the function, the more a wrong guess costs.
	c, preserved := g.census, g.s.convention.Preserved
	wanted, slots := c.Survivors, c.Slots
	if c.Loops {
		wanted = max(wanted, slots-plentyOfRegisters)
	}
	slots += int32(len(g.f.Insts) / instsPerSpareSlot)
	g.allowed = g.s.allocatable()
	var saved target.RegSet
	for r := range (g.allowed & abi.C.Preserved).All() {
		if int32(saved.Len()) < wanted {
			saved |= r.Set()
		}
	}
	g.allowed &^= abi.C.Preserved & preserved &^ saved
	return framePlan{g.allowed & preserved, machine.WordBytes * slots, c.OutgoingBytes, machine.StackAlign, c.Calls, c.Dynamic}
}

// enlarged returns the least plan that covers both a plan and the code just made with it.
func (g *onePass) enlarged(plan framePlan) framePlan {
	s := g.s
	return framePlan{
		plan.written | g.written&s.convention.Preserved, max(plan.slotBytes, g.slotBytes), s.outgoingBytes, s.stackAlign, s.calls, s.dynamic,
	}
}

func (g *onePass) begin(plan framePlan) error {
	s, e, c := g.s, g.e, g.census
	g.values, g.polls = c.Values[:len(g.f.Insts)], g.polls[:0]
	g.alloc.Slots, g.alloc.Roots = scratch.Sized(g.alloc.Slots, len(g.values)), g.alloc.Roots[:0]
	g.alloc.Written, g.alloc.SlotBytes = plan.written, plan.slotBytes
	s.outgoingBytes, s.stackAlign, s.calls, s.dynamic = plan.outgoingBytes, plan.stackAlign, plan.calls, plan.dynamic
	if plan.dynamic {
		g.allowed &^= machine.FramePointer.Set()
	}
	g.resetSelector()
	g.registers = registers{allowed: g.allowed}
	g.slots.reset(len(c.Spans))
	g.edges.reset(len(c.Spans))
	e.reset(s, &g.alloc, g, len(c.Spans))
	e.block = &g.block
	return e.layOutFrame()
}

func (g *onePass) generate() error {
	for id := range census.SpanID(len(g.census.Spans)) {
		g.generateSpan(id)
		if g.steps < 0 {
			return errUnsuited
		}
	}
	g.emitLatePolls()
	if g.s.meter.Exhausted() {
		return errUnsuited
	}
	return g.s.err
}

func (g *onePass) generateSpan(id census.SpanID) {
	f, e, span := g.f, g.e, &g.census.Spans[id]
	blocks := g.census.Blocks[span.First:span.End]
	g.enter(id, blocks[0])
	for _, b := range blocks {
		g.instructions(f.First(b), f.Last(b))
	}
	if g.steps < 0 {
		return
	}
	g.now++
	g.locked = 0
	last := f.Last(blocks[len(blocks)-1])
	if e.hasLines {
		e.noteLine(last)
	}
	g.terminator(last, f.Inst(last))
	g.freeSlotsAfter(id)
	if g.check {
		g.s.out.Blocks[id].Insts.End = int32(len(g.s.insts))
	}
}

// enter puts the values where the first edge into a span has said that they will be.
func (g *onePass) enter(id census.SpanID, b ssa.Block) {
	c := g.census
	g.span, g.locked = id, 0
	if id != 0 { // The span before may have returned.
		g.e.setFramed(true)
	}
	g.e.bind(piece(id))
	if g.check {
		g.s.out.Blocks[id].Insts.Start = int32(len(g.s.insts))
	}
	g.restore(g.entries[id])
	if len(c.Tracked) > 1 {
		g.live, g.liveOut = append(g.live[:0], c.LiveIn(id)...), c.LiveOut(id)
		for _, mention := range c.Mentions(id) {
			value := &g.values[mention.Value]
			value.Uses = mention.Uses
			if g.liveOut.Has(value.Bit) {
				value.Uses++ // One that nothing here will release.
			}
		}
	}
	switch {
	case id == 0:
		g.e.prologue()
		g.receiveParams()
	case g.f.Op(g.f.First(b)) == ssa.OpPhi:
		g.receivePhis(b)
	case c.Invokes:
		if invoke := census.InvokeBefore(g.f, b); invoke != 0 {
			g.receiveResults(invoke)
		}
	}
}

// receiveParams loads those in memory at once, as selectParams does.
func (g *onePass) receiveParams() {
	f, params, inMemory := g.f, machine.Assign(&g.s.convention.Args), false
	g.s.homes = g.s.homes[:0]
	for _, param := range f.Params {
		at := assign(&params, f.Type(param), f.Inst(param).Flags&ssa.FlagOnStack != 0)
		g.s.homes, inMemory = append(g.s.homes, at), inMemory || at.Place != target.InRegister
		if at.Place == target.InRegister && g.values[param].IsUsed() {
			g.written |= at.Reg.Set()
			g.finish(param, at.Reg, len(g.reads))
		}
	}
	g.s.incomingBytes = params.Bytes(target.OnStack)
	for i := 0; inMemory && i < len(f.Params); i++ {
		if param, at := f.Params[i], g.s.homes[i]; at.Place != target.InRegister && g.values[param].IsUsed() {
			from := memoryOf(at, rmIncoming)
			rm, _ := g.e.resolve(&from.rmShape, nil)
			d := g.claim(param)
			g.loadInto(d, f.Type(param), rm)
			g.finish(param, d, len(g.reads))
		}
	}
}
