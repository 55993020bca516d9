package regalloc

// One backward scan links each operand to its value's next use and notes the blocks that use a
// value from outside. Each value is then walked up from those blocks to its definition, which
// takes time in proportion to the live-in lists and needs no fixed point.
//
// To keep those lists linear in the function, a block tracks at most maxTracked values that are not
// references. A value that meets a full block becomes homeless. References are always exact.

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/x86"
)

const maxTracked = 96

type liveness struct {
	liveIn  []VReg
	uses    []blockUse
	found   []blockValue
	tracked []int32 // Indexed by BlockID.
	visited []VReg  // Indexed by BlockID: the last value found live into it.
	work    []BlockID
}

type blockUse struct {
	block BlockID
	last  position
	next  int32
}

type blockValue struct {
	block BlockID
	value VReg
}

func (a *Allocator) analyse() {
	f := a.f
	a.uses, a.found = append(a.uses[:0], blockUse{}), a.found[:0]
	for b := len(f.Blocks) - 1; b >= 0; b-- {
		a.scan(BlockID(b))
	}
	a.tracked, a.visited = scratch.Zeroed(a.tracked, len(f.Blocks)), scratch.Zeroed(a.visited, len(f.Blocks))
	for v := len(a.values) - 1; v > 0; v-- { // Later values tend to be in inner loops, so they go first.
		value := &a.values[v]
		if value.uses != 0 {
			a.explore(VReg(v))
		}
		value.liveIn, value.liveOut = 0, 0
	}
	a.gatherLiveIn()
	a.measureLoops()
}

// scan goes backward through a block. It borrows liveIn to mark the values that the block has used so far.
func (a *Allocator) scan(b BlockID) {
	f, block, state := a.f, &a.f.Blocks[b], &a.blocks[b]
	state.firstCall, state.lastCall = never, -1
	for _, edge := range f.Edges[block.Succs.Start:block.Succs.End] {
		phis := f.OperandsIn(f.Blocks[edge.To].Phis)
		for i := range edge.Args.Len() {
			arg := &f.Operands[int(edge.Args.Start)+i]
			a.scanUse(b, block.Insts.End-1, arg, !block.Cold)
			if value := &a.values[arg.VReg]; value.partner == 0 || edge.To <= b {
				value.partner = phis[i].VReg
			}
			phi := &a.values[phis[i].VReg] // The edge may write its slot.
			phi.end = max(phi.end, block.Insts.End)
		}
	}
	for at := block.Insts.End - 1; at >= block.Insts.Start; at-- {
		inst := &f.Insts[at]
		operands := f.OperandsIn(inst.Operands)
		calls := inst.Traits&Call != 0 && !block.Cold
		for i := range operands {
			if op := &operands[i]; op.Role.IsDef() {
				a.scanDef(b, at+1, op)
				if i+1 < len(operands) && operands[i+1].Role == Use {
					a.inherit(b, operands[i+1].VReg, op.VReg)
				}
			}
		}
		if calls {
			state.firstCall, state.lastCall = at, max(state.lastCall, at)
		}
		if inst.Traits != 0 { // These outlast the instruction's other uses, so they are the ones marked last.
			for i := range operands {
				if op := &operands[i]; op.Role == UseThrough {
					a.scanUse(b, at, op, false)
				}
			}
		}
		for i := range operands {
			if op := &operands[i]; !op.Role.IsDef() && op.Role != UseThrough {
				a.scanUse(b, at, op, op.Role != Keep && !block.Cold)
			}
		}
	}
	phis := f.OperandsIn(block.Phis)
	for i := range phis {
		a.scanDef(b, block.Insts.Start, &phis[i])
		for _, edge := range f.Preds[block.Preds.Start:block.Preds.End] {
			phi := &a.values[phis[i].VReg]
			phi.start = min(phi.start, f.Blocks[f.Edges[edge].From].Insts.End-1)
		}
	}
}

func (a *Allocator) scanUse(b BlockID, at position, op *Operand, worthRegister bool) {
	value := &a.values[op.VReg]
	if value.Constant {
		return
	}
	op.next, op.last = value.next, value.liveIn != b+1
	if op.last {
		value.liveIn, value.end = b+1, max(value.end, at)
		a.uses = append(a.uses, blockUse{b, at, value.uses})
		value.uses = int32(len(a.uses) - 1)
	}
	if worthRegister {
		value.next = at
	}
	if op.Role == UseFixed {
		value.hint = op.Reg
	}
}

func (a *Allocator) scanDef(b BlockID, visible position, op *Operand) {
	value := &a.values[op.VReg]
	op.next, op.last = value.next, value.liveIn != b+1
	value.defBlock, value.defined = b, visible
	value.start, value.end = visible-1, max(value.end, visible)
	if !op.last { // Uses in the defining block need no exploring.
		use := &a.uses[value.uses]
		value.crossesCall, value.uses = a.blocks[b].firstCall < use.last, use.next
	}
}

// inherit passes a result's wishes to the operand that it overwrites, if that is the operand's last use.
func (a *Allocator) inherit(b BlockID, operand, result VReg) {
	if value, wishes := &a.values[operand], &a.values[result]; value.liveIn != b+1 && value.partner == 0 {
		value.partner = wishes.partner
		if value.hint == x86.NoReg && !wishes.crossesCall {
			value.hint = wishes.hint
		}
	}
}

func (a *Allocator) explore(v VReg) {
	f, value := a.f, &a.values[v]
	a.work = a.work[:0]
	for i := value.uses; i != 0; i = a.uses[i].next {
		use := &a.uses[i]
		a.work, a.visited[use.block] = append(a.work, use.block), v
		value.crossesCall = value.crossesCall || a.blocks[use.block].firstCall < use.last
	}
	for len(a.work) > 0 {
		b := a.work[len(a.work)-1]
		a.work = a.work[:len(a.work)-1]
		if value.Base == 0 {
			if a.tracked[b] == maxTracked {
				value.homeless, value.start, value.end = true, 0, never
				return
			}
			a.tracked[b]++
		}
		a.found = append(a.found, blockValue{b, v})
		for _, edge := range f.Preds[f.Blocks[b].Preds.Start:f.Blocks[b].Preds.End] {
			pred := f.Edges[edge].From
			value.end = max(value.end, f.Blocks[pred].Insts.End)
			value.crossesCall = value.crossesCall || a.blocks[pred].lastCall >= value.defined
			if pred != value.defBlock && a.visited[pred] != v {
				a.work, a.visited[pred] = append(a.work, pred), v
			}
		}
	}
}

// gatherLiveIn sorts what explore found by block.
func (a *Allocator) gatherLiveIn() {
	for _, found := range a.found {
		a.blocks[found.block].liveIn.End++
	}
	total := int32(0)
	for b := range a.blocks {
		list := &a.blocks[b].liveIn
		*list, total = Range{total, total}, total+list.End
	}
	a.liveIn = scratch.Sized(a.liveIn, int(total))
	for _, found := range a.found {
		if list := &a.blocks[found.block].liveIn; !a.values[found.value].homeless {
			a.liveIn[list.End] = found.value
			list.End++
		}
	}
}

func (a *Allocator) liveInto(b BlockID) []VReg {
	return a.liveIn[a.blocks[b].liveIn.Start:a.blocks[b].liveIn.End]
}

// markLiveOut marks the values that outlive b's instructions, and counts them by class.
func (a *Allocator) markLiveOut(b BlockID) (count [2]int32) {
	mark := func(v VReg) {
		if value := &a.values[v]; value.liveOut != b+1 && !value.Constant {
			value.liveOut = b + 1
			count[value.classIndex()]++
		}
	}
	for _, edge := range a.f.Edges[a.f.Blocks[b].Succs.Start:a.f.Blocks[b].Succs.End] {
		for _, v := range a.liveInto(edge.To) {
			mark(v)
		}
		for _, arg := range a.f.OperandsIn(edge.Args) {
			mark(arg.VReg)
		}
	}
	return count
}

func (v *valueState) classIndex() int {
	if v.Vector {
		return 1
	}
	return 0
}

// measureLoops finds each loop's register pressure and how often it calls, leaving out cold blocks.
func (a *Allocator) measureLoops() {
	f := a.f
	for b := BlockID(len(f.Blocks) - 1); b > 0; b-- {
		block := &f.Blocks[b]
		if block.Loop == NoLoop {
			continue
		}
		loop := &a.blocks[block.Loop]
		if !block.Cold {
			a.block = b
			a.measureBlock(block, &loop.pressure)
			if a.blocks[b].lastCall >= 0 {
				loop.calls += block.Frequency
			}
		}
		if block.Loop == b && block.Outer != NoLoop {
			outer := &a.blocks[block.Outer]
			outer.pressure = [2]int32{max(outer.pressure[0], loop.pressure[0]), max(outer.pressure[1], loop.pressure[1])}
			outer.calls += loop.calls
		}
	}
}

func (a *Allocator) measureBlock(block *Block, most *[2]int32) {
	live := a.markLiveOut(a.block)
	for at := block.Insts.End - 1; at >= block.Insts.Start; at-- {
		var passing [2]int32 // Values that need a register for this instruction alone.
		before := live
		operands := a.f.OperandsIn(a.f.Insts[at].Operands)
		for i := range operands {
			op := &operands[i]
			value := &a.values[op.VReg]
			switch class := value.classIndex(); {
			case value.Constant || op.Role.IsDef() && a.dies(op):
				if op.Role != UseFixed && op.Role != UseThrough {
					passing[class]++
				}
			case op.Role.IsDef():
				before[class]--
			case a.dies(op):
				before[class]++
			}
		}
		for class := range most {
			most[class] = max(most[class], live[class], before[class]+passing[class])
		}
		live = before
	}
}
