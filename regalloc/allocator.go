package regalloc

import (
	"cmp"
	"math"

	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A position is an index into Function.Insts.
type position = int32

const never position = math.MaxInt32

// What is spent for each thing of which there can be more than a few for each instruction.
const (
	wordCost      = 16  // A word of a live set.
	moveCost      = 32  // A move, with its code.
	keptCost      = 128 // A value that is live across a call that returns twice, with its code.
	stayCost      = 32
	rootCost      = 4
	changeCost    = 12 // A reference that is live in one block and not in the block before.
	candidateCost = 2  // A comparison of two values that are live into a loop.
)

// Options say which registers one function may use, and how.
type Options struct {
	Machine *target.Machine
	// Allocatable has, of each class, enough registers for the operands of any one instruction.
	Allocatable target.RegSet
	// CalleeSaved are those that cost the function a save, and that nearly any call leaves alone.
	// They only steer choices: what a call destroys is in its Clobbers.
	CalleeSaved target.RegSet
	// RefRegisters is how many references a safepoint may keep in registers; negative for no limit.
	RefRegisters int
	// Hurry skips measuring loops, which then make no room ahead of their bodies, and sheltering.
	Hurry bool

	limits limits // The fuzzer lowers them, to reach in small functions what only large ones do.
}

// limits keep the work linear in the size of the function.
type limits struct {
	batches int32 // Of a live-in set: see liveness.go.
	// A safepoint shares its roots if it has more than ownRoots, and the function has listed listedRoots: see roots.go.
	ownRoots, listedRoots int
}

var usualLimits = limits{batches: 24, ownRoots: 32, listedRoots: 4096}

// An Allocator keeps its storage between functions. The zero value is ready.
type Allocator struct {
	Result

	f       *Function
	options Options
	classes [target.NumClasses]target.RegSet // The allocatable registers of each.
	meter   *budget.Meter
	values  []valueState
	blocks  []blockState
	liveness
	mover Mover
	rootState

	// The state of the walk.
	block  BlockID
	at     position
	now    registers
	safe   target.RegSet // The registers that the calls around here leave alone.
	framed bool          // Whether the path so far needs a frame, after which callee-saved registers are cheap.

	holders    []VReg // The storage of the blocks' registers.
	spilled    []VReg // The values that need a slot.
	candidates []VReg // The scratch of enterLoop.
	spillWork  spillWork
	slotWork   slotWork
}

type valueState struct {
	Value
	sharing
	reg target.Reg // Or Slot.

	hint        target.Reg // The register that would save it a move, or NoReg.
	homeless    bool       // Too widely live to track: stored when defined, and in no register between blocks.
	storedAtDef bool
	spilled     bool       // It is in Allocator.spilled.
	defReg      target.Reg // Where it is defined.
	partner     VReg       // The phi that it feeds.

	next, previous position // Its nearest uses that are worth a register.
	crossed        position // The last call that it is live across, of those that are not cold, or -1.
	defined        position // The first instruction that can see it.
	start, end     position // The hull of where it is live.
	defBlock       BlockID
	usedIn         BlockID // The last blocks that were seen to use it, and to pass it to a phi, plus one.
	passedBy       BlockID
	global         uint32  // Its number among the values that cross blocks, or zero.
	refIndex       int32   // In Allocator.refs.
	weight         float32 // What its stores cost.
	slot           int32   // Of an owner: its index in slotWork.slots.
	uses           int32   // The head of its list in liveness.uses.
}

type blockState struct {
	liveIn, batches     int32 // The head and length of its list in liveness.words.
	top, bottom         registers
	phis                target.RegSet // The registers of top that hold phis.
	firstCall, lastCall position      // Or never and -1, if it is cold or has none.
	framed              bool          // Whether that is foreseen, and once the walk has passed, whether it is so at its bottom.
	uncalled            bool          // A path reaches it with no call.
	quickReturn         float32       // The chance of returning from its top with no call.
	// Of a loop header: the most values live at once in the loop, and across one of its calls, and how often it calls.
	pressure, acrossCalls pressure
	calls                 float32
	destroyed             target.RegSet // By the calls of its loop that are not cold. The entry has those of the whole function.
}

// Allocate assigns f's operands in place and leaves the rest in a.Result.
// It gives up, and reports false, if it exhausts the meter.
func (a *Allocator) Allocate(f *Function, options Options, meter *budget.Meter) bool {
	a.reset(f, options, meter)
	for _, phase := range phases {
		phase(a)
		if meter.Exhausted() {
			return false
		}
	}
	return true
}

func (a *Allocator) reset(f *Function, options Options, meter *budget.Meter) {
	options.limits = cmp.Or(options.limits, usualLimits)
	a.f, a.options, a.meter = f, options, meter
	for class := range a.classes {
		a.classes[class] = options.Allocatable & options.Machine.Classes[class].Regs
	}
	a.Result = Result{
		Moves: a.Moves[:0], EdgeMoves: a.EdgeMoves[:0], Edges: scratch.Zeroed(a.Edges, len(f.Edges)),
		Roots: a.Roots[:0], Safepoints: a.Safepoints[:0], Groups: a.Groups[:0], Twice: a.Twice[:0], Kept: a.Kept[:0],
		Slots: scratch.Sized(a.Slots, len(f.Values)),
	}
	values := scratch.Zeroed(a.values, len(f.Values))
	var bases VReg
	for v, given := range f.Values {
		value := &values[v]
		value.Value, value.reg, value.hint, value.next, value.crossed = given, Slot, target.NoReg, never, -1
		bases |= given.Base
	}
	a.values, a.hasRefs = values, bases != 0
	a.blocks = scratch.Zeroed(a.blocks, len(f.Blocks))
	a.resetRegisters()
	a.spilled, a.framed = a.spilled[:0], false
	a.refs, a.leaves, a.stays = a.refs[:0], 0, a.stays[:0]
}

// Each phase may stop short once the meter is exhausted.
var phases = [...]func(*Allocator){
	(*Allocator).analyse, (*Allocator).measureLoops, (*Allocator).foreseeFrame, (*Allocator).walk, (*Allocator).coalesceSlots,
	(*Allocator).resolveEdges,
	(*Allocator).placeSpills, (*Allocator).hoistEdgeMoves, (*Allocator).assignSlots, (*Allocator).groupRoots, (*Allocator).keepOthers,
	(*Allocator).placeKeepsakes,
}

func (a *Allocator) walk() {
	for b := 0; b < len(a.f.Blocks) && !a.meter.Exhausted(); b++ {
		a.allocateBlock(BlockID(b))
	}
}

func (a *Allocator) allocateBlock(b BlockID) {
	block := &a.f.Blocks[b]
	a.at = block.Insts.Start
	a.safe = a.safeIn(block.Loop)
	a.markLiveIn(b)
	if a.hasRefs {
		a.enterRefs(b)
	}
	feedsPhis := a.markLiveOut(b)
	a.enter(b)
	insts, all, parting := a.f.Insts[:block.Insts.End], a.f.Operands, never
	if block.Succs.Len() > 1 && !block.Cold && !a.options.Hurry {
		parting = block.Insts.End - 1
	}
	for at := block.Insts.Start; int(at) < len(insts); at++ {
		a.at = at
		inst := &insts[at]
		operands := all[inst.Operands.Start:inst.Operands.End]
		switch {
		case inst.Traits == 0:
			if at == parting && a.framed {
				a.shelter()
			}
			a.allocateInst(operands)
		case a.meter.Exhausted():
			return
		default:
			a.allocateConstrained(inst, operands)
		}
	}
	if feedsPhis {
		a.passArguments(b)
	}
	a.blocks[b].bottom, a.blocks[b].framed = a.snapshot(), a.framed
}

// passArguments advances over the uses on b's edges.
func (a *Allocator) passArguments(b BlockID) {
	for _, edge := range a.f.SuccsOf(b) {
		for _, arg := range a.f.OperandsIn(edge.Args) {
			a.values[arg.VReg].next = max(a.values[arg.VReg].next, arg.next)
		}
	}
}

// class returns the allocatable registers that suit a value.
func (a *Allocator) class(value *valueState) target.RegSet { return a.classes[value.Class] }

// define starts a value's life in a register, or for a phi perhaps in its slot.
func (a *Allocator) define(op *Operand, value *valueState) {
	v, r := op.VReg, op.Reg
	value.defReg, value.next = r, op.next
	if r != Slot {
		a.place(v, r, value.homeless)
		if value.partner != 0 && a.values[value.partner].hint == target.NoReg {
			a.values[value.partner].hint = r
		}
	}
	if r == Slot || value.homeless {
		a.needSlot(v)
	}
	if value.Base != 0 {
		a.addRef(v)
	}
}

func (a *Allocator) kill(value *valueState) {
	a.release(value)
	if value.Base != 0 {
		a.removeRef(value)
	}
}

func (a *Allocator) needSlot(v VReg) {
	if value := &a.values[v]; !value.spilled {
		value.spilled, a.spilled = true, append(a.spilled, v)
	}
}
