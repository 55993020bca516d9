package vectorize

import (
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A carried value is a header's phi that is not steady.
//
// In a reduction each trip combines it with other values, in one way, and nothing else looks at it. Each lane
// then keeps a total of its own, and those are combined after the loop. Any other must be a value of the trip before
// that does not depend on it. Its vector is that value's, moved along by one lane.
type carried struct {
	phi      ssa.Value
	reduces  bool
	op       ssa.LaneOp
	position        // If its steady is not zero. It then counts as a reduction.
	scalar   ssa.Op // What op is for scalars, unless it picks an extreme.
}

func (l *loop) findCarried() bool {
	f := l.F
	for phi := range f.Phis(l.Loop.Header) {
		if l.isSteady(phi) {
			continue
		}
		next := l.Next(phi)
		if ssa.Packed(2, f.Type(phi)) == ssa.Void || l.isSteady(next) || l.IsHeaderPhi(next) || len(l.carried) == maxCarried {
			return false
		}
		l.carried = append(l.carried, carried{phi: phi})
		l.findPosition(&l.carried[len(l.carried)-1])
	}
	for i := range l.carried {
		c := &l.carried[i]
		usesEarly := func(v ssa.Value) bool { return !l.IsHeaderPhi(v) && slices.Contains(f.Args(v), c.phi) }
		if c.steady == 0 && slices.ContainsFunc(l.Body[:l.Index(l.Next(c.phi))+1], usesEarly) && !l.findReduction(c, int8(i+1)) {
			return false
		}
	}
	return !slices.ContainsFunc(l.carried, func(c carried) bool { return !c.reduces && l.value(l.Next(c.phi)).reduction != 0 })
}

const maxCarried = 12

// findReduction marks all that depends on a carried value, and reports whether it is a reduction.
func (l *loop) findReduction(c *carried, mark int8) bool {
	f := l.F
	isPart := func(v ssa.Value) bool { return l.value(v).reduction == mark }
	combines := func(op ssa.LaneOp, scalar ssa.Op) bool {
		agrees := !c.reduces || c.op == op
		c.reduces, c.op, c.scalar = true, op, scalar
		return agrees
	}
	l.value(c.phi).reduction = mark
	for i, v := range l.Body {
		in, args := f.Inst(v), f.Args(v)
		if l.IsHeaderPhi(v) || !slices.ContainsFunc(args, isPart) {
			continue
		}
		ok := false
		switch op, x, y := extreme(f, v); {
		case l.values[i].reduction != 0:
			if l.followExtreme(v, mark) {
				continue
			}
		case in.Op == ssa.OpStore: // It is judged with the other stores.
			continue
		case in.Op == ssa.OpICmp || in.Op == ssa.OpFCmp: // Only a choice of an extreme may use it.
			ok = true
		case x != 0:
			const unordered = ssa.FlagNoNaNs | ssa.FlagNoSignedZeros
			ok = isPart(x) != isPart(y) && (in.Type.IsInt() || in.Flags&unordered == unordered) && combines(op, ssa.OpInvalid)
		case flow.IsMerge(in.Op):
			ok = in.Type != ssa.I1 && (in.Op == ssa.OpPhi || !isPart(args[0])) &&
				!slices.ContainsFunc(flow.Inputs(f, v), func(arg ssa.Value) bool { return !isPart(arg) })
		case in.Op.IsBinary() && in.Type != ssa.I1 && isPart(args[0]) != isPart(args[1]):
			scalar := accumulation(in, isPart(args[0]))
			op, _ := lanes.BinaryOp(scalar)
			ok = scalar != ssa.OpInvalid && combines(op, scalar)
		}
		if !ok {
			return false
		}
		l.values[i].reduction = mark
	}
	return c.reduces && isPart(l.Next(c.phi))
}

// accumulation returns how the totals of the lanes combine, if a binary instruction adds to a total that is on its left or right.
func accumulation(in *ssa.Inst, onLeft bool) ssa.Op {
	switch op := in.Op; {
	case op.Family() == ssa.FloatBinary && in.Flags&ssa.FlagReassociate == 0:
	case op.IsCommutative():
		return op
	case op == ssa.OpSub && onLeft:
		return ssa.OpAdd
	case op == ssa.OpFSub && onLeft:
		return ssa.OpFAdd
	}
	return ssa.OpInvalid
}

// isTotal reports whether v is what a reduction has come to at the end of a trip.
func (l *loop) isTotal(v ssa.Value) bool {
	mark := l.value(v).reduction
	return mark != 0 && l.Next(l.carried[mark-1].phi) == v
}

// extreme takes apart a select that picks the lesser or the greater of x and y. Otherwise x is zero.
func extreme(f *ssa.Function, v ssa.Value) (op ssa.LaneOp, x, y ssa.Value) {
	if f.Op(v) != ssa.OpSelect || f.Type(v) == ssa.I1 {
		return 0, 0, 0
	}
	test, x, y := f.Arg(v, 0), f.Arg(v, 1), f.Arg(v, 2)
	in := f.Inst(test)
	if in.Op != ssa.OpICmp && in.Op != ssa.OpFCmp || match.OtherArg(f, test, in.Op, x) != y {
		return 0, 0, 0
	}
	swapped := f.Arg(test, 0) != x
	if in.Op == ssa.OpFCmp {
		p := ssa.FloatPredicate(in.Sub)
		if p != ssa.FOLT && p != ssa.FOGT {
			return 0, 0, 0
		} else if (p == ssa.FOLT) != swapped {
			return ssa.LaneMin, x, y
		}
		return ssa.LaneMax, x, y
	}
	p := ssa.IntPredicate(in.Sub)
	if p.IsEquality() {
		return 0, 0, 0
	} else if swapped {
		p = p.Swapped()
	}
	return [...]ssa.LaneOp{
		ssa.ULT: ssa.LaneUMin, ssa.ULE: ssa.LaneUMin, ssa.UGT: ssa.LaneUMax, ssa.UGE: ssa.LaneUMax,
		ssa.SLT: ssa.LaneMin, ssa.SLE: ssa.LaneMin, ssa.SGT: ssa.LaneMax, ssa.SGE: ssa.LaneMax,
	}[p], x, y
}

// startCarried returns a carried value's phi in a stage, given what the value is as the stage starts.
func (s *stage) startCarried(c *carried, start ssa.Value) ssa.Value {
	f, t := s.F, s.F.Type(c.phi)
	if c.steady != 0 {
		start = f.Const(t, 0)
	}
	switch c.scalar { // The start of a sum or a product is brought in afterwards.
	case ssa.OpAdd, ssa.OpXor:
		start = f.Const(t, 0)
	case ssa.OpMul:
		start = f.Const(t, 1)
	case ssa.OpFAdd:
		start = f.Float(t, math.Copysign(0, -1))
	case ssa.OpFMul:
		start = f.Float(t, 1)
	}
	return s.phi(s.Splat(start, s.lanes))
}

// last returns what v was in a stage's last trip. The cursor is after its loop.
func (s *stage) last(c edit.Cursor, v ssa.Value) ssa.Value {
	b, vector := lanes.Builder{F: s.F, Features: s.features, Add: c.Emit}, s.vectors[s.Index(v)]
	if !s.isTotal(v) {
		return c.Extend(s.extension(v), b.Lane(vector, s.lanes-1), s.F.Type(v))
	}
	i := s.value(v).reduction - 1
	if s.carried[i].steady != 0 {
		return s.lastPosition(c, b, &s.carried[i], s.states[i])
	}
	for _, other := range s.others {
		vector = b.Binary(s.carried[i].op, vector, other.vectors[s.Index(v)])
	}
	total := b.Reduce(s.carried[i].op, vector)
	if op := s.carried[i].scalar; op != ssa.OpInvalid {
		return c.Binary(op, s.states[i], total)
	}
	return total
}
