package isel

// An interpreter's loop ends each step with a jump through a register: an indirectbr, or a switch's table.
// The IR has one such dispatcher, which keeps the edges few and gives all handlers one assignment of registers.
// Once registers are assigned, its code is the same wherever it stands. So a handler that would jump to it gets a
// copy instead, which saves a jump, and gives the processor a branch for each handler to predict.
//
//	handler:  ...                 handler:  ...
//	          jmp dispatch   ->             poll
//	dispatch: jmp rax                       jmp rax
//
// The short blocks that lead to the dispatcher are copied too: a test that heads the loop, and a tail that paths share.

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

const (
	maxDispatchSteps = 16 // Instructions and moves, in all that one handler copies.
	minHandlers      = 8  // A loop round a smaller switch is not taken for an interpreter.
)

// A dispatcher is a block that ends in a jump through a register, or a short one that leads there.
type dispatcher struct {
	copied bool
	steps  int32     // From its start to that jump.
	fanOut x86.Label // For the checker: the one list of the jump's targets, which all copies share.
	table  table     // Of a switch.
}

// A Label is the place that a blockaddress stands for.
type Label struct {
	Block  ssa.Block
	Offset uint32
}

// BlockOffset returns where the address of a block of the source is in c, or for block zero the start.
// One that nothing can jump to has no code. It is as far in as its number, which only tells it from others.
func (c *Code) BlockOffset(b ssa.Block) uint32 {
	if label := findLabel(c.Labels, b); label != nil {
		return label.Offset
	}
	return uint32(b)
}

func findLabel(labels []Label, b ssa.Block) *Label {
	if i, found := slices.BinarySearchFunc(labels, b, func(l Label, b ssa.Block) int { return cmp.Compare(l.Block, b) }); found {
		return &labels[i]
	}
	return nil
}

// dispatcherAt returns nil for any other block, and for a stub.
func (e *emitter) dispatcherAt(p piece) *dispatcher {
	if int(p) >= len(e.layout.blocks) || e.layout.blocks[p].dispatcher == 0 {
		return nil
	}
	return &e.dispatchers[e.layout.blocks[p].dispatcher-1]
}

func (e *emitter) addDispatcher(b regalloc.BlockID, d dispatcher) {
	e.dispatchers = append(e.dispatchers, d)
	e.layout.blocks[b].dispatcher = int32(len(e.dispatchers))
}

// findDispatchers follows the layout, which settles where each edge leads. Until finish, a label's Offset is a piece.
func (e *emitter) findDispatchers() {
	f := &e.s.out
	e.dispatchers = e.dispatchers[:0]
	for b := range regalloc.BlockID(len(f.Blocks)) {
		e.block = &f.Blocks[b]
		last := &e.s.insts[e.block.Insts.End-1]
		switch {
		case last.form == formIndirect:
			for i, address := range e.s.f.Args(last.source)[1:] {
				e.labels = append(e.labels, Label{ssa.Block(e.s.f.Inst(address).Aux), uint32(e.target(e.succ(i)))})
			}
			steps := e.stepsToCopy(b)
			e.addDispatcher(b, dispatcher{copied: steps <= maxDispatchSteps, steps: steps, fanOut: e.asm.NewLabel()})
			e.considerTestBefore(b)
		case last.form == formSwitch && e.block.Succs.Len() > minHandlers:
			e.considerSwitch(b, last)
		}
	}
	if len(e.dispatchers) == 0 {
		return
	}
	for b := regalloc.BlockID(len(f.Blocks) - 1); b > 0; b-- {
		e.considerTail(b)
	}
	slices.SortFunc(e.labels, func(a, b Label) int { return cmp.Compare(a.Block, b.Block) })
}

func (e *emitter) considerSwitch(b regalloc.BlockID, inst *machineInst) {
	steps, header := e.stepsToCopy(b), e.block.Loop
	if header == regalloc.NoLoop || header != b && header != e.testBefore(b) || e.block.Cold || steps > maxDispatchSteps {
		return
	}
	if cases := e.casesOf(inst); suitTable(cases) {
		e.addDispatcher(b, dispatcher{copied: true, steps: steps, fanOut: e.asm.NewLabel(), table: e.addTable(cases, e.opcodeLimit(inst))})
		e.considerTestBefore(b)
	}
}

// opcodeLimit returns the greatest value that a switch can see, if a table of them all is worth the test that it saves. Otherwise it returns zero.
func (e *emitter) opcodeLimit(inst *machineInst) int64 {
	const maxOpcode = 0xFF
	f := e.s.f
	x := f.Arg(inst.source, 0)
	if f.Op(x) == ssa.OpZExt {
		x = f.Arg(x, 0)
	}
	if f.Op(x) == ssa.OpAnd {
		if mask, ok := f.IsConst(f.Arg(x, 1)); ok && uint64(mask) <= maxOpcode {
			return mask
		}
	}
	if f.Type(x) == ssa.I8 {
		return maxOpcode
	}
	return 0
}

func (e *emitter) considerTail(b regalloc.BlockID) {
	block := &e.s.out.Blocks[b]
	if block.Cold || block.Preds.Len() < 2 || e.s.insts[block.Insts.End-1].form != formJump {
		return
	}
	id := regalloc.EdgeID(block.Succs.Start)
	if next := e.dispatcherAt(e.arrival(id)); next != nil && next.copied && !e.buildsFrame(id) {
		if steps := next.steps + e.stepsToCopy(b) + int32(len(e.edgeMoves(id))); steps <= maxDispatchSteps {
			e.addDispatcher(b, dispatcher{copied: true, steps: steps})
		}
	}
}

// testBefore returns the loop's header if that branches to b, or else zero.
func (e *emitter) testBefore(b regalloc.BlockID) regalloc.BlockID {
	f, header := &e.s.out, e.s.out.Blocks[b].Loop
	if header != regalloc.NoLoop && e.s.insts[f.Blocks[header].Insts.End-1].form == formBranch {
		if first := regalloc.EdgeID(f.Blocks[header].Succs.Start); e.target(first) == piece(b) || e.target(first+1) == piece(b) {
			return header
		}
	}
	return 0
}

func (e *emitter) considerTestBefore(b regalloc.BlockID) {
	if header := e.testBefore(b); header != 0 && e.dispatcherAt(piece(header)) == nil {
		if steps := e.dispatcherAt(piece(b)).steps + e.stepsToCopy(header); steps <= maxDispatchSteps {
			e.addDispatcher(header, dispatcher{copied: true, steps: steps})
		}
	}
}

// stepsToCopy returns more than maxDispatchSteps for a block that may not be copied.
func (e *emitter) stepsToCopy(b regalloc.BlockID) int32 {
	block := &e.s.out.Blocks[b]
	steps := int32(block.Insts.Len() + len(e.blockMoves(b)))
	isCall := func(inst machineInst) bool { return inst.form == formCall || inst.form == formTransition }
	if !e.s.options.Optimize || b == 0 || steps > maxDispatchSteps || slices.ContainsFunc(e.s.insts[block.Insts.Start:block.Insts.End], isCall) {
		return maxDispatchSteps + 1
	}
	return steps
}

// copies reports whether the block at hand goes on to a piece by a copy of it. Within a copy it must get nearer the jump, or it could go on for ever.
func (e *emitter) copies(to piece) bool {
	d := e.dispatcherAt(to)
	return d != nil && d.copied && to != e.next && (e.copying == nil && !e.block.Cold || e.copying != nil && d.steps < e.copying.steps)
}

// goOn ends the block at hand by completing an edge.
func (e *emitter) goOn(id regalloc.EdgeID) {
	to := e.arrival(id)
	if to == e.next {
		e.fall(to, id)
		return
	}
	if !e.copies(to) {
		e.traceJump(x86.Always, to, id)
		e.asm.Jump(x86.Always, to)
		return
	}
	e.trace(checker.Step{Kind: checker.Enter, Label: checker.LabelID(to), Edge: id})
	outer := e.copying
	e.copying, e.flags = e.dispatcherAt(to), knownFlags{}
	e.emitBlock(regalloc.BlockID(to))
	e.copying = outer
}

// fanOut follows a dispatcher's jump, and reports whether the checker has yet to be told of its targets.
func (e *emitter) fanOut(d *dispatcher) bool {
	if e.copying != nil {
		e.traceJump(x86.Always, d.fanOut, checker.NoEdge)
		return false
	}
	e.bind(d.fanOut)
	return true
}

// selectIndirect selects an indirectbr. A block's address is that of the code for its edge, moves included.
func (s *selector) selectIndirect(v ssa.Value) {
	s.emit(machineInst{form: formIndirect}, s.source(s.f.Arg(v, 0), 8))
}

func (e *emitter) encodeIndirect(address x86.RM) {
	e.asm.Unary(x86.JMP, 8, address)
	if e.fanOut(e.dispatcherAt(e.current)) {
		for i := range e.block.Succs.Len() {
			e.traceTaking(x86.Equal, e.succ(i))
		}
		e.trace(checker.Step{Kind: checker.Stop})
	}
}

func (e *emitter) remakeBlockAddress(to x86.Reg, b ssa.Block) {
	if label := findLabel(e.labels, b); label != nil {
		e.asm.RegRM(x86.LEA, 8, to, x86.At(piece(label.Offset)))
		return
	}
	e.asm.RegRM(x86.LEA, 8, to, x86.At(0))
	e.asm.RegRM(x86.LEA, 8, to, x86.Mem(to, int32(b)))
}
