package regalloc

// A parallel move reads all its sources before it writes any destination. To make it a sequence,
// a move goes as soon as no other still reads its destination. What is then left are disjoint
// cycles. One that holds only registers is swapped round, if their class can do that, and any other
// is opened by putting one value in the class's parking register. The time is linear.

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A Mover turns a parallel move into a sequence. It keeps its storage between them.
type Mover struct {
	planned []plannedMove
	places  []placeState // The registers, then each value's slot. All zero between parallel moves.
}

type plannedMove struct {
	Move
	from, to int32 // In places.
	class    target.Class
}

type placeState struct {
	readers int32
	writer  int32 // An index into planned, plus one.
}

// move returns the move of a value between two of its own places.
func (a *Allocator) move(v VReg, from, to target.Reg, before position) Move {
	return Move{Value: v, Into: v, route: route{From: from, To: to, Size: a.values[v].Size}, Before: before}
}

func (a *Allocator) plan(move Move) {
	a.mover.Plan(move, a.values[move.Value].Class, a.ownerOf(move.Value), a.ownerOf(move.Into))
}

func (a *Allocator) sequence(out []Move) []Move { return a.mover.Sequence(out, a.options.Machine) }

// Plan adds a move to the parallel move being built. The slots that it may read and write are named by the values that own them.
func (m *Mover) Plan(move Move, class target.Class, fromSlot, toSlot VReg) {
	if move.From != move.To || move.To == Slot && move.Value != move.Into {
		m.planned = append(m.planned, plannedMove{move, placeOf(move.From, fromSlot), placeOf(move.To, toSlot), class})
	}
}

func placeOf(r target.Reg, owner VReg) int32 {
	if r == Slot {
		return int32(Remade) + 1 + int32(owner)
	}
	return int32(r)
}

// Sequence appends the planned moves in a safe order, and forgets them.
func (m *Mover) Sequence(out []Move, machine *target.Machine) []Move {
	planned := m.planned
	m.planned = planned[:0]
	if len(planned) == 1 {
		return append(out, planned[0].Move)
	}
	for i := range planned {
		move := &planned[i]
		m.places = scratch.Extended(m.places, int(max(move.from, move.to, int32(Remade)))+1)
		m.places[move.from].readers++
		m.places[move.to].writer = int32(i + 1)
	}
	// drain makes the move into a place, then the move that this unblocks, and so on.
	drain := func(to *placeState) {
		for to.writer != 0 && to.readers == 0 {
			move := &planned[to.writer-1]
			out, to.writer = append(out, move.Move), 0
			to = &m.places[move.from]
			to.readers--
		}
	}
	for i := range planned {
		drain(&m.places[planned[i].to])
	}
	for i := range planned {
		move := &planned[i]
		switch class := &machine.Classes[move.class]; {
		case m.places[move.to].writer == 0:
		case class.Swaps && m.isInRegisters(planned, move):
			out = m.swapRound(out, planned, move)
		default:
			parking, from := move.Move, &m.places[move.from]
			parking.Into, parking.To = move.Value, class.Parking
			out, move.From, move.from = append(out, parking), class.Parking, int32(class.Parking)
			m.places[class.Parking].readers++
			from.readers--
			drain(from)
		}
	}
	return out
}

// isInRegisters reports whether the cycle that a move is part of holds no slot.
func (m *Mover) isInRegisters(planned []plannedMove, first *plannedMove) bool {
	for move := first; move.From != Slot; move = &planned[m.places[move.From].writer-1] {
		if move.From == first.To {
			return true
		}
	}
	return false
}

// swapRound makes a cycle of n moves with n-1 swaps: the last move finds its value already there.
func (m *Mover) swapRound(out []Move, planned []plannedMove, first *plannedMove) []Move {
	for move := first; ; move = &planned[m.places[move.From].writer-1] {
		m.places[move.To] = (placeState{})
		if move.From == first.To {
			return out
		}
		move.Swaps = true
		out = append(out, move.Move)
	}
}
