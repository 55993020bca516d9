package vectorize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A vector body makes an access for all its trips before the next access for any. So two accesses change places if the one
// that comes later in the body touches what the earlier one does in a later trip. If they move alike, that depends only on
// their distance. If not, they must keep apart throughout the run.

// A hazard is such a pair, in the order of the body, that needs a test.
type hazard struct{ early, late *forecast.Access }

// findHazards reports whether the loop can be vectorised at all. It may lower maxLanes.
func (l *loop) findHazards() bool {
	for j := range l.Accesses {
		for i := range j {
			h := hazard{&l.Accesses[i], &l.Accesses[j]}
			if l.isSteady(h.early.Inst) || l.isSteady(h.late.Inst) || !l.MayMeet(h.early, h.late) { // The forecast tests steady loads.
				continue
			}
			distance, known := h.early.DistanceTo(&h.late.Location)
			switch {
			case known && h.early.Step == 0: // Both are sunk, and keep their order.
			case known:
				for l.maxLanes > 1 && h.isUnsafe(distance, l.maxLanes) {
					l.maxLanes /= 2
				}
			case !slices.ContainsFunc(l.hazards, h.isLike):
				l.hazards = append(l.hazards, h)
			}
		}
	}
	return len(l.hazards) <= maxTests
}

func (h hazard) isLike(other hazard) bool {
	return h.early.Covers(&other.early.Location) && h.early.Size == other.early.Size && h.late.Covers(&other.late.Location) && h.late.Size == other.late.Size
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

func (l *loop) testHazards(r *forecast.Run) {
	f := l.F
	for _, h := range l.hazards {
		if h.early.Step != h.late.Step || h.early.Step == 0 {
			r.RequireApart(h.early, h.late, r.Trips)
			continue
		}
		low, high := h.unsafe(l.maxLanes)
		distance := r.Distance(r.First(f.Arg(h.early.Inst, 0)), r.First(f.Arg(h.late.Inst, 0)))
		r.Require(r.Cursor.Compare(ssa.UGE, r.Cursor.BinaryConst(ssa.OpAdd, distance, -low-1), f.Const(ssa.I64, high-low-1)))
	}
}
