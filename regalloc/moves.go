package regalloc

// A parallel move reads all its sources before it writes any destination. To make it a sequence,
// a move goes as soon as no other still reads its destination. What is then left are disjoint
// cycles. One that holds only registers is swapped round, if their class can do that, and any other
// is opened by putting one value in the class's parking register. The time is linear.

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/target"
)

type mover struct {
	planned []Move
	places  []placeState // The registers, then each value's slot. All zero between parallel moves.
}

type placeState struct {
	readers int32
	writer  int32 // An index into planned, plus one.
}

// move returns the move of a value between two of its own places.
func (a *Allocator) move(v VReg, from, to target.Reg, before position) Move {
	return Move{Value: v, Into: v, route: route{From: from, To: to, Size: a.values[v].Size}, Before: before}
}

// plan adds a move to the parallel move being built.
func (m *mover) plan(move Move) {
	if move.From != move.To || move.To == Slot && move.Value != move.Into {
		m.planned = append(m.planned, move)
	}
}

func (a *Allocator) placeOf(r target.Reg, v VReg) *placeState {
	if r == Slot {
		return &a.places[int(Remade)+1+int(a.ownerOf(v))]
	}
	return &a.places[r]
}

// sequence appends the planned moves in a safe order.
func (a *Allocator) sequence(out []Move) []Move {
	m := &a.mover
	planned := m.planned
	m.planned = planned[:0]
	if len(planned) <= 1 {
		return append(out, planned...)
	}
	m.places = scratch.Extended(m.places, int(Remade)+1+len(a.values))
	for i, move := range planned {
		a.placeOf(move.From, move.Value).readers++
		a.placeOf(move.To, move.Into).writer = int32(i + 1)
	}
	// drain makes the move into a place, then the move that this unblocks, and so on.
	drain := func(to *placeState) {
		for to.writer != 0 && to.readers == 0 {
			move := planned[to.writer-1]
			out, to.writer = append(out, move), 0
			to = a.placeOf(move.From, move.Value)
			to.readers--
		}
	}
	for _, move := range planned {
		drain(a.placeOf(move.To, move.Into))
	}
	for i := range planned {
		move := &planned[i]
		switch class := &a.options.Machine.Classes[a.values[move.Value].Class]; {
		case a.placeOf(move.To, move.Into).writer == 0:
		case class.Swaps && m.isInRegisters(planned, move):
			out = m.swapRound(out, planned, move)
		default:
			out = append(out, a.move(move.Value, move.From, class.Parking, move.Before))
			from := a.placeOf(move.From, move.Value)
			move.From = class.Parking
			m.places[class.Parking].readers++
			from.readers--
			drain(from)
		}
	}
	return out
}

// isInRegisters reports whether the cycle that a move is part of holds no slot.
func (m *mover) isInRegisters(planned []Move, first *Move) bool {
	for move := first; move.From != Slot; move = &planned[m.places[move.From].writer-1] {
		if move.From == first.To {
			return true
		}
	}
	return false
}

// swapRound makes a cycle of n moves with n-1 swaps: the last move finds its value already there.
func (m *mover) swapRound(out, planned []Move, first *Move) []Move {
	for move := first; ; move = &planned[m.places[move.From].writer-1] {
		m.places[move.To] = (placeState{})
		if move.From == first.To {
			return out
		}
		move.Swaps = true
		out = append(out, *move)
	}
}
