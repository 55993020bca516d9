package regalloc

// Two values of one size share a slot if the hulls of their lives are apart. The slots of
// each size stand together, the widest first, so that each is aligned and none needs padding.
// Among them the busiest come first, where their offsets are shortest to encode.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/target"
)

// numSizes counts the powers of two that a Value's Size can be.
const numSizes = 8

// nearSlots is how many slots are so few that their order does not matter.
const nearSlots = 8

type slot struct{ size, accesses, offset int32 }

type slotWork struct {
	starting, ending []VReg // The owners of slots.
	slots            []slot
	order            []*slot
	free             [numSizes][]int32 // Indexed by the logarithm of the size.
}

func (v *Value) logSize() int { return bits.TrailingZeros8(v.Size) }

func (a *Allocator) assignSlots() {
	if len(a.spilled) == 0 {
		return
	}
	work := &a.slotWork
	work.starting = slices.DeleteFunc(append(work.starting[:0], a.spilled...), func(v VReg) bool { return a.ownerOf(v) != v })
	a.numberSlots()
	if len(work.slots) > nearSlots && !a.options.Hurry {
		a.countAccesses()
	}
	work.order = work.order[:0]
	for i := range work.slots {
		work.order = append(work.order, &work.slots[i])
	}
	slices.SortStableFunc(work.order, func(x, y *slot) int { return cmp.Or(cmp.Compare(y.size, x.size), cmp.Compare(y.accesses, x.accesses)) })
	for _, slot := range work.order {
		slot.offset = a.reserve(slot.size)
	}
	for _, v := range a.spilled {
		a.Slots[v] = work.slots[a.values[a.ownerOf(v)].slot].offset
	}
}

func (a *Allocator) countAccesses() {
	count := func(r target.Reg, v VReg) {
		if r == Slot && a.values[v].spilled {
			a.slotWork.slots[a.values[a.ownerOf(v)].slot].accesses++
		}
	}
	countMoves := func(moves []Move) {
		for i := range moves {
			count(moves[i].From, moves[i].Value)
			count(moves[i].To, moves[i].Into)
		}
	}
	countMoves(a.Moves)
	for _, moves := range a.Edges {
		countMoves(a.EdgeMoves[moves.Start:moves.End])
	}
	for i := range a.f.Operands {
		if op := &a.f.Operands[i]; op.Role == UseAny {
			count(op.Reg, op.VReg)
		}
	}
}

// numberSlots is a linear scan. It lists the slots, and tells each owner which is its own.
func (a *Allocator) numberSlots() {
	work := &a.slotWork
	starting, ending, free := work.starting, append(work.ending[:0], work.starting...), &work.free
	work.ending, work.slots = ending, work.slots[:0]
	for log := range free {
		free[log] = free[log][:0]
	}
	slices.SortFunc(starting, func(v, w VReg) int { return cmp.Compare(a.values[v].start, a.values[w].start) })
	slices.SortFunc(ending, func(v, w VReg) int { return cmp.Compare(a.values[v].end, a.values[w].end) })
	for _, v := range starting {
		for ; a.values[ending[0]].end < a.values[v].start; ending = ending[1:] {
			log := a.values[ending[0]].logSize()
			free[log] = append(free[log], a.values[ending[0]].slot)
		}
		value := &a.values[v]
		log := value.logSize()
		if last := len(free[log]) - 1; last >= 0 {
			value.slot, free[log] = free[log][last], free[log][:last]
		} else {
			value.slot, work.slots = int32(len(work.slots)), append(work.slots, slot{size: int32(value.Size)})
		}
	}
}

// reserve adds a slot to the area, and returns its offset.
func (a *Allocator) reserve(size int32) int32 {
	first := (a.SlotBytes + size - 1) &^ (size - 1)
	a.SlotBytes, a.WidestSlot = first+size, max(a.WidestSlot, size)
	return first
}
