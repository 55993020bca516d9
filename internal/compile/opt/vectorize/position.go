package vectorize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A position is a carried value that some trips set to a steady one: where something was last seen, or where an extreme was found.
// Each lane keeps the number, from 1, of the last trip that set it. The loop's answer is the latest of those. But if an extreme
// is being sought, only the lanes that found it count, and if a tie does not set the position, the earliest of them does.
type position struct {
	steady  ssa.Value // What it is set to.
	setsOn  int       // The select's argument that that is.
	extreme int8      // The mark of the reduction whose comparison sets it, if any.
	ties    bool
}

// findPosition marks the latest carried value if it is one.
func (l *loop) findPosition(c *carried) {
	f, next := l.F, l.Next(c.phi)
	if f.Op(next) != ssa.OpSelect || !f.Type(next).IsInt() || f.Type(next).Bits() < 32 {
		return
	}
	setsOn := 1 + int(fold.Bit(f.Arg(next, 1) == c.phi))
	isOtherUse := func(v ssa.Value) bool {
		return v != next && v != c.phi && (slices.Contains(f.Args(v), c.phi) || slices.Contains(f.Args(v), next))
	}
	if f.Arg(next, 3-setsOn) != c.phi || !l.isSteady(f.Arg(next, setsOn)) || slices.ContainsFunc(l.Body, isOtherUse) {
		return
	}
	c.position, c.reduces, c.op = position{steady: f.Arg(next, setsOn), setsOn: setsOn}, true, ssa.LaneMax
	l.value(c.phi).reduction, l.value(next).reduction = int8(len(l.carried)), int8(len(l.carried))
}

// followExtreme ties the position that v sets to a reduction, and reports whether v sets it just when that takes a new extreme.
func (l *loop) followExtreme(v ssa.Value, mark int8) bool {
	f, c, seeker := l.F, &l.carried[l.value(v).reduction-1], &l.carried[mark-1]
	total, test := l.Next(seeker.phi), f.Arg(v, 0)
	if _, x, _ := extreme(f, total); c.steady == 0 || x == 0 || f.Op(test) != ssa.OpICmp || f.Arg(total, 0) != test || f.Arg(total, 3-c.setsOn) != seeker.phi {
		return false
	}
	c.extreme, c.ties = mark, flow.Holds(ssa.IntPredicate(f.Inst(test).Sub), 0, 0) == (c.setsOn == 1)
	return true
}

func (s *stage) setPosition(c *carried) ssa.Value {
	f, v := s.F, s.Next(c.phi)
	choices := [3]ssa.Value{1: s.vectors[s.Index(c.phi)], 2: s.vectors[s.Index(c.phi)]}
	choices[c.setsOn] = s.counter(f.Const(f.Type(v), 1), 1)
	return s.Select(s.mask(f.Arg(v, 0), f.Type(v).Bits()), choices[1], choices[2])
}

// lastPosition returns the position after a stage, given what it was before.
func (s *stage) lastPosition(at edit.Cursor, b lanes.Builder, c *carried, before ssa.Value) ssa.Value {
	f, t, op := s.F, s.F.Type(c.phi), ssa.LaneMax
	trips := s.vectors[s.Index(s.Next(c.phi))]
	if c.extreme != 0 {
		seeker := &s.carried[c.extreme-1]
		found, ignored := s.vectors[s.Index(s.Next(seeker.phi))], int64(0)
		if !c.ties {
			op, ignored = ssa.LaneMin, ^fold.MinSigned(t)
		}
		trips = b.Select(b.Compare(ssa.EQ, found, b.Splat(b.Reduce(seeker.op, found), s.lanes)), trips, b.Const(f.Type(trips), ignored))
	}
	trip := b.Reduce(op, trips)
	step, _ := s.Step(c.steady)
	set := at.Binary(ssa.OpAdd, s.first(c.steady), at.BinaryConst(ssa.OpMul, at.BinaryConst(ssa.OpAdd, trip, -1), step))
	return at.Select(at.Compare(ssa.EQ, trip, f.Const(t, 0)), before, set)
}
