package regalloc

// This file has the two choices on which the quality of the code turns: which value gives way, and which register a value gets.

import (
	"math"

	"github.com/stillpoint/stillpoint/internal/target"
)

// distance estimates how many instructions will run before a value is next used. In a loop, that
// may be on the next trip. A value that the loop does not use at all is at least never away.
func (a *Allocator) distance(value *valueState) int64 {
	if loop := a.f.Blocks[a.block].Loop; loop != NoLoop {
		start, end := a.loopExtent(loop)
		switch {
		case value.next < end:
		case value.previous >= start && value.defined < start: // Round the back edge, to a use that the walk has passed.
			return int64(end-a.at) + int64(value.previous-start)
		default:
			return int64(never) + int64(value.next)
		}
	}
	return int64(value.next - a.at)
}

func (a *Allocator) loopExtent(header BlockID) (start, end position) {
	block := &a.f.Blocks[header]
	return block.Insts.Start, a.f.Blocks[block.LoopEnd].Insts.End
}

// furthest returns the occupied register, among those given, whose value is needed last.
func (a *Allocator) furthest(among target.RegSet) target.Reg {
	best, bestScore := target.NoReg, int64(math.MinInt64)
	for r := range (among & a.now.occupied).All() {
		value := a.valueIn(r)
		score := a.distance(value)
		if a.now.stored.Has(r) { // It leaves without a store.
			score += score/2 + 1
		}
		if score > bestScore {
			best, bestScore = r, score
		}
	}
	return best
}

// choose picks among free registers for a value, or returns NoReg if there is none. Cheap are
// those that would save a move, such as the register of an operand that dies.
//
// A value that crosses a call takes a callee-saved register if it can, once the frame is paid for. Within that, it prefers
// its phi's register, its hint, a cheap one, one that needs no saving, and one that is saved already.
func (a *Allocator) choose(value *valueState, free, cheap target.RegSet) target.Reg {
	if saved := free & a.safe; value.crossed >= 0 && a.framed && saved != 0 && a.meetsCall(value) {
		free = saved
		if a.f.Blocks[a.block].Cold && saved&a.Written != 0 {
			free &= a.Written
		}
	}
	if value.partner != 0 && free.Has(a.values[value.partner].hint) {
		return a.values[value.partner].hint
	}
	switch {
	case free.Has(value.hint):
		return value.hint
	case free&cheap != 0:
		free &= cheap
	case free&^a.options.CalleeSaved != 0:
		free &^= a.options.CalleeSaved
	case free&a.Written != 0:
		free &= a.Written
	}
	// The registers of the loop's phis are best left for their next values.
	if unclaimed := free &^ a.blocks[a.f.Blocks[a.block].Loop].phis; unclaimed != 0 {
		return unclaimed.First()
	}
	return free.First()
}

// take finds a register for a value, other than those locked, evicting another value if it must.
func (a *Allocator) take(value *valueState, locked, cheap target.RegSet) target.Reg {
	allowed := a.class(value) &^ locked
	if free := allowed &^ a.now.occupied; free != 0 {
		return a.choose(value, free, cheap)
	}
	r := a.furthest(allowed)
	a.evict(r)
	return r
}
