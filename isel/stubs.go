package isel

// A stub that is seldom taken must not stand in the way of the likely path. It waits for the next
// break in the code, where nothing falls through, since there both its jumps are likely to be short.
// Stubs that would be the same code are emitted once.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// maxTwinSearch is how many of the stubs into a block are searched for a twin.
const maxTwinSearch = 24

type stubLayout struct {
	floats bool  // It waits for a break.
	twin   piece // The next stub that this one's code serves too, or zero.
}

func (e *emitter) edgeOf(stub piece) regalloc.EdgeID {
	return regalloc.EdgeID(int(stub) - len(e.s.out.Blocks))
}

// float gives an edge the code of one of the stubs that already float into its target, or else lets its own float too.
func (e *emitter) float(id regalloc.EdgeID, floating []piece) []piece {
	stubs := e.layout.stubs
	for _, other := range floating[max(len(floating)-maxTwinSearch, 0):] {
		if first := e.edgeOf(other); e.areTwins(first, id) {
			stubs[id].twin, stubs[first].twin = stubs[first].twin, e.stubOf(id)
			return floating
		}
	}
	stubs[id].floats = true
	return append(floating, e.stubOf(id))
}

// areTwins reports whether two edges into one block have the same code.
func (e *emitter) areTwins(x, y regalloc.EdgeID) bool {
	return !e.buildsFrame(x) && !e.buildsFrame(y) &&
		slices.EqualFunc(e.edgeMoves(x), e.edgeMoves(y), func(m, n regalloc.Move) bool {
			return e.placeOf(m.Value, m.From) == e.placeOf(n.Value, n.From) && e.placeOf(m.Into, m.To) == e.placeOf(n.Into, n.To) &&
				m.Swaps == n.Swaps && e.widthOf(&m) == e.widthOf(&n) && (m.From != regalloc.Remade || m.Value == n.Value)
		})
}

// settleStubs appends pieces to the layout, with the floating stubs of their blocks at the breaks between them.
func (e *emitter) settleStubs(pieces []piece) {
	f, l := &e.s.out, &e.layout
	waiting := l.floating[:0]
	for i, p := range pieces {
		l.pieces = append(l.pieces, p)
		if int(p) < len(f.Blocks) {
			for id := f.Blocks[p].Succs.Start; id < f.Blocks[p].Succs.End; id++ {
				if l.stubs[id].floats {
					waiting = append(waiting, e.stubOf(regalloc.EdgeID(id)))
				}
			}
		}
		if len(waiting) > 0 && (i+1 == len(pieces) || e.isBreak(p, pieces[i+1])) {
			slices.Reverse(waiting) // This block's own may then be fallen into.
			l.pieces, waiting = append(l.pieces, waiting...), waiting[:0]
		}
	}
	l.floating = waiting
}

// isBreak reports whether code can go between two pieces without costing a jump, or spreading an inner loop over more cache lines.
func (e *emitter) isBreak(p, next piece) bool {
	f := &e.s.out
	if owner, after := e.owner(p), e.owner(next); owner.Loop == after.Loop && !owner.Cold && !after.Cold && e.isInnerLoop(owner.Loop) {
		return false
	}
	if int(p) >= len(f.Blocks) {
		return e.arrival(e.edgeOf(p)) != next
	}
	for id := f.Blocks[p].Succs.Start; id < f.Blocks[p].Succs.End; id++ {
		if e.target(regalloc.EdgeID(id)) == next {
			return false
		}
	}
	return true
}

// bindTwins puts the labels of a stub's twins at its start. The checker follows each of them through that stub's moves.
func (e *emitter) bindTwins(id regalloc.EdgeID) {
	for twin := e.layout.stubs[id].twin; twin != 0; twin = e.layout.stubs[e.edgeOf(twin)].twin {
		e.bind(twin)
		if e.s.options.Check {
			moves := e.edgeMoves(id)
			for i := range moves {
				e.traceMove(&moves[i])
			}
			e.traceJump(x86.Always, e.arrival(id), e.edgeOf(twin))
		}
	}
}
