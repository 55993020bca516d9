package vectorize

import (
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A vector body makes an access for all its trips before the next access for any. So two accesses change places if the one
// that comes later in the body touches what the earlier one does in a later trip. If they move alike, that depends only on
// their distance. If not, they must keep apart throughout the run.

// A hazard is such a pair, in the order of the body, that needs a test.
type hazard struct {
	early, late *forecast.Access
	apart       bool // Whether they must keep apart, even if they move alike.
}

// findHazards reports whether the loop can be vectorised at all. It may lower maxLanes.
func (l *loop) findHazards() bool {
	for j := range l.Accesses {
		for i := range j {
			h := hazard{early: &l.Accesses[i], late: &l.Accesses[j]}
			if l.isSteady(h.early.Inst) || l.isSteady(h.late.Inst) || !l.MayMeet(h.early, h.late) { // The forecast tests steady loads.
				continue
			}
			distance, known := h.early.DistanceTo(h.late)
			g := l.groupOf(h.early)
			isPassed := g != nil && h.early.IsStore && l.Index(h.late.Inst) < l.Index(g.last.Inst) // The store is put off until after it.
			switch {
			case known && h.early.Step == 0: // Both are sunk, and keep their order.
			case known && isPassed && l.groupOf(h.late) != g && h.meetsWhenPassed(distance, l.maxLanes):
				return false
			case known:
				for l.maxLanes > 1 && h.isUnsafe(distance, l.maxLanes) {
					l.maxLanes /= 2
				}
			default:
				l.addHazard(h, isPassed)
			}
		}
	}
	return true
}

// addHazard lets one test do for neighbours. Stores that are put off must keep apart altogether.
func (l *loop) addHazard(h hazard, isPassed bool) {
	h.apart = isPassed || h.early.Step != h.late.Step || h.early.Step == 0
	for _, other := range l.hazards {
		if other.apart && forecast.Absorb(other.late, other.early, h.early, h.late) ||
			(other.apart || !h.apart) && forecast.Absorb(other.early, other.late, h.early, h.late) {
			return
		}
	}
	early, late := *h.early, *h.late
	l.hazards = append(l.hazards, hazard{&early, &late, h.apart})
}

// unsafe returns the distances from the early access to the late one, both excluded, between which they would change places.
func (h hazard) unsafe(count int) (low, high int64) {
	near, far := h.early.Step, h.early.Step*int64(count-1)
	return min(near, far) - h.late.Size, max(near, far) + h.early.Size
}

func (h hazard) isUnsafe(distance int64, count int) bool {
	low, high := h.unsafe(count)
	if stride := max(h.early.Step, -h.early.Step); distance > low && distance < high {
		within := (distance%stride + stride) % stride // The fields of one struct never meet.
		return within < h.early.Size || within > stride-h.late.Size
	}
	return false
}

// meetsWhenPassed reports whether the two would change places in the same trip, or with their roles exchanged.
func (h hazard) meetsWhenPassed(distance int64, count int) bool {
	return distance > -h.late.Size && distance < h.early.Size || hazard{early: h.late, late: h.early}.isUnsafe(-distance, count)
}

func (l *loop) testHazards(r *forecast.Run) {
	f := l.F
	for _, h := range l.hazards {
		if h.apart {
			r.RequireApart(h.early, h.late)
			continue
		}
		low, high := h.unsafe(l.maxLanes)
		distance := r.Distance(r.Start(h.early), r.Start(h.late))
		r.Require(r.Cursor.Compare(ssa.UGE, r.Cursor.BinaryConst(ssa.OpAdd, distance, -low-1), f.Const(ssa.I64, high-low-1)))
	}
}
