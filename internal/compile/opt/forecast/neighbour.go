package forecast

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Accesses are neighbours if their addresses are the same sum but for a constant, as those of a[i+1] and a[i+2] are.
// The first in the body leads the rest. Sums are read as if narrow arithmetic never wrapped, so a test before the run confirms each distance.

// A sum is some multiples of values, and a constant.
type sum struct {
	terms    [maxTerms]multiple
	count    int
	constant int64
}

type multiple struct {
	of     ssa.Value
	factor int64
}

const maxTerms, maxSumDepth = 4, 8

// add reports whether there was room for a multiple of v.
func (s *sum) add(c *Forecast, v ssa.Value, factor int64, depth int) bool {
	f := c.F
	in, args := f.Inst(v), f.Args(v)
	if in.Op == ssa.OpConst {
		s.constant += factor * in.Aux
		return true
	}
	if depth > 0 && len(args) > 0 && c.Index(v) >= 0 {
		x, y := args[0], args[len(args)-1]
		switch constant, known := f.IsConst(y); {
		case in.Op == ssa.OpAddress:
			s.constant += factor * in.Aux
			return s.add(c, x, factor, depth-1) && (len(args) == 1 || s.add(c, y, factor<<in.Sub, depth-1))
		case in.Op == ssa.OpAdd, in.Op == ssa.OpOr && known && c.isMultiple(x, constant):
			return s.add(c, x, factor, depth-1) && s.add(c, y, factor, depth-1)
		case in.Op == ssa.OpSub:
			return s.add(c, x, factor, depth-1) && s.add(c, y, -factor, depth-1)
		case in.Op == ssa.OpMul && known:
			return s.add(c, x, factor*constant, depth-1)
		case in.Op == ssa.OpShl && known:
			return s.add(c, x, factor<<(constant&63), depth-1)
		case in.Op == ssa.OpSExt, in.Op == ssa.OpZExt && f.Type(x) == ssa.I32, in.Op == ssa.OpTrunc && in.Type == ssa.I32:
			return s.add(c, x, factor, depth-1)
		}
	}
	if s.count == maxTerms {
		return false
	}
	s.terms[s.count], s.count = multiple{v, factor}, s.count+1
	return true
}

func (c *Forecast) findNeighbours() {
	var sums [maxAccesses]sum
	for i := range c.Accesses {
		a, own := &c.Accesses[i], &sums[i]
		a.Leader = a
		if !a.Steady || !own.add(c, c.F.Arg(a.Inst, 0), 1, maxSumDepth) {
			own.count = -1
			continue
		}
		slices.SortFunc(own.terms[:own.count], func(x, y multiple) int { return cmp.Compare(x.of, y.of) })
		for j := range i {
			leader, distance := &c.Accesses[j], own.constant-sums[j].constant
			if leader.Leader == leader && sums[j].count == own.count && sums[j].terms == own.terms && leader.Step == a.Step && isSmall(distance) {
				a.Leader, a.Offset = leader, distance
				break
			}
		}
	}
}

func isSmall(x int64) bool { return x > -maxStep && x < maxStep }

// DistanceTo returns how many bytes after a another access is in each trip of a run, if they are neighbours.
func (a *Access) DistanceTo(b *Access) (int64, bool) {
	return b.Offset - a.Offset, a.Leader == b.Leader
}

// Covers reports whether a touches every byte that b does.
func (a *Access) Covers(b *Access) bool {
	distance, known := a.DistanceTo(b)
	return known && distance >= 0 && distance+b.Size <= a.Size
}

// confirmNeighbours follows the walk through the first trip.
func (r *Run) confirmNeighbours() {
	for i := range r.Accesses {
		a := &r.Accesses[i]
		if distance, known := a.Leader.location.DistanceTo(&a.location); !known || distance != a.Offset {
			r.Require(r.Cursor.Compare(ssa.EQ, r.Start(a), r.First(r.F.Arg(a.Inst, 0))))
		}
	}
}

// Start returns where an access is in the first trip.
func (r *Run) Start(a *Access) ssa.Value {
	return r.Cursor.Offset(r.First(r.F.Arg(a.Leader.Inst, 0)), a.Offset)
}

// Displacement takes the constant out of an address, to go in the instructions that use it.
func Displacement(f *ssa.Function, pointer ssa.Value, add func(ssa.Inst, ...ssa.Value) ssa.Value) (rest ssa.Value, bytes int64) {
	in := *f.Inst(pointer)
	if in.Op != ssa.OpAddress || !isSmall(in.Aux) {
		return pointer, 0
	}
	bytes, in.Aux = in.Aux, 0
	return add(in, slices.Clone(f.Args(pointer))...), bytes
}

// Absorb widens a pair of accesses to cover another pair, so that one test does for both, if each is a near neighbour of its like.
func Absorb(a, b, likeA, likeB *Access) bool {
	const nearby = 256
	wideA, wideB := a.with(likeA), b.with(likeB)
	if a.Leader != likeA.Leader || b.Leader != likeB.Leader || max(wideA.Size, wideB.Size) > nearby {
		return false
	}
	*a, *b = wideA, wideB
	return true
}

func (a *Access) with(other *Access) Access {
	both := *a
	both.Offset = min(a.Offset, other.Offset)
	both.Size = max(a.Offset+a.Size, other.Offset+other.Size) - both.Offset
	return both
}
