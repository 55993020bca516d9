package forecast

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file computes the length of a run. It goes through the first trip in order, so a load is made only if that trip would get to it.

// A Run is the code that is being put before a loop.
type Run struct {
	*Forecast
	// Cursor stands at the end of the block being written, before a jump that leads nowhere yet.
	Cursor edit.Cursor
	// Trips is an i64: how many trips there may be. It is at least the least that was asked for.
	Trips ssa.Value

	head, fallback ssa.Block
	limit          int64 // Zero if the loop is short enough without one.
	unproved       []meeting
	rare           bool
	mayLeave       bool // Whether the first trip may have taken an exit that only Trips tells of.
}

// A meeting is a steady load and a store that might change it.
type meeting struct{ load, store *Access }

// Plan is what a pass asks of a run. It must be made before any loop of the function is changed.
type Plan struct {
	Least, Most int64 // Most is a multiple of any number of trips that the pass makes at once.
	// Rare says that few loops are long enough for a run. The original loop is then the usual way, and still open to other passes.
	Rare     bool
	limited  bool
	meetings []meeting
	merged   []meeting // The same, with neighbours taken together.
}

// Plan returns a plan for runs of at least and at most so many trips, and how many tests of overlap they need.
func (c *Forecast) Plan(least, most int64) (Plan, int) {
	trips := c.ConstantTrips()
	plan := Plan{Least: least, Most: most, limited: trips == 0 || trips > most}
	for i := range c.Accesses {
		load := &c.Accesses[i]
		for j := 0; j < len(c.Accesses) && !load.IsStore && c.IsUnchanging(load.Inst); j++ {
			if c.MayMeet(load, &c.Accesses[j]) {
				plan.meetings = append(plan.meetings, meeting{load, &c.Accesses[j]})
			}
		}
	}
	for _, m := range plan.meetings {
		if !slices.ContainsFunc(plan.merged, func(other meeting) bool { return Absorb(other.load, other.store, m.load, m.store) }) {
			load, store := *m.load, *m.store
			plan.merged = append(plan.merged, meeting{&load, &store})
		}
	}
	return plan, len(plan.merged)
}

// Begin writes the tests. A pass may add its own, then writes the run, and calls [Run.End].
func (c *Forecast) Begin(plan Plan) *Run {
	f, header := c.F, c.Loop.Header
	r := &Run{Forecast: c, Trips: f.Const(ssa.I64, plan.Most+1), Cursor: edit.AtEnd(f, c.Loop.Latch), rare: plan.Rare}
	r.head, r.fallback = r.NewBlock(), f.SplitEdge(c.Loop.Preheader, 0)
	f.Redirect(c.Loop.Preheader, 0, r.head)
	r.Enter(r.head)
	for phi := range f.Phis(header) {
		start := f.Arg(phi, 1-c.back)
		if plan.limited {
			start, r.limit = f.AddBefore(r.Cursor.At, ssa.Inst{Op: ssa.OpPhi, Type: f.Type(phi)}, start), plan.Most
		}
		c.terms[c.Index(phi)].first = start
	}
	latch := f.Last(c.Loop.Latch)
	latchFirst := c.IsForeseen(latch) && !c.term(f.Arg(latch, 0)).loaded
	if latchFirst { // So that a short loop is turned away at once.
		r.foresee(latch)
		r.requireTrips(plan.Least)
	}
	for i, v := range c.Body {
		switch t := &c.terms[i]; {
		case t.foreseen && (v != latch || !latchFirst):
			r.foresee(v)
		case t.steady && f.Op(v) == ssa.OpLoad:
			r.load(v, plan.meetings)
		case t.steady:
			r.First(v)
		}
	}
	for phi := range f.Phis(header) {
		if c.isEcho(phi) {
			r.Require(r.Cursor.Compare(ssa.EQ, r.First(phi), r.First(c.Next(phi))))
		}
	}
	r.requireTrips(plan.Least)
	r.confirmNeighbours()
	for _, m := range plan.merged {
		r.RequireApart(m.load, m.store)
	}
	return r
}

// NewBlock returns a block that ends with a jump that leads nowhere yet.
func (r *Run) NewBlock() ssa.Block {
	b, site := r.F.NewBlock(), r.F.Inst(r.Cursor.At)
	r.F.Add(b, ssa.Inst{Op: ssa.OpJump, Pos: site.Pos, Meta: site.Meta})
	return b
}

// Block returns the block being written.
func (r *Run) Block() ssa.Block { return r.F.Inst(r.Cursor.At).Block }

// Enter goes on writing in a block from NewBlock.
func (r *Run) Enter(b ssa.Block) { r.Cursor = edit.AtEnd(r.F, b) }

// Branch ends the block being written. The caller gives phis their arguments.
func (r *Run) Branch(condition ssa.Value, yes, no ssa.Block, yesWeight, noWeight uint32) {
	r.F.Inst(r.Cursor.At).Op = ssa.OpBranch
	r.F.SetArgs(r.Cursor.At, condition)
	r.F.AddEdge(r.Block(), yes, yesWeight)
	r.F.AddEdge(r.Block(), no, noWeight)
}

// Require leaves the loop to the original unless a condition holds.
func (r *Run) Require(condition ssa.Value) {
	const usually = 16 // Not so often that the original would count as cold.
	if truth, known := r.F.IsConst(condition); !known || truth == 0 {
		next := r.NewBlock()
		if r.rare && r.Block() == r.head {
			r.Branch(condition, next, r.fallback, ssa.Unlikely, ssa.Likely)
		} else {
			r.Branch(condition, next, r.fallback, usually, 1)
		}
		r.Enter(next)
	}
}

func (r *Run) word(x int64) ssa.Value { return r.F.Const(ssa.I64, x) }

func (r *Run) requireTrips(least int64) {
	r.Require(r.Cursor.Compare(ssa.UGE, r.Trips, r.word(least)))
	r.mayLeave = false
}

// First returns what a steady value, or a header's phi, is on the run's first trip.
func (r *Run) First(v ssa.Value) ssa.Value {
	f, i := r.F, r.Index(v)
	if first := r.term(v).first; first != 0 {
		return first
	}
	in := *f.Inst(v)
	if (in.Op == ssa.OpSExt || in.Op == ssa.OpZExt) && r.terms[i].step != 0 {
		r.terms[i].first = r.extended(f.Arg(v, 0), in.Type, in.Op == ssa.OpSExt || in.Flags&ssa.FlagNonNeg != 0)
		return r.terms[i].first
	}
	args := make([]ssa.Value, len(f.Args(v)))
	for j := range args {
		args[j] = r.First(f.Arg(v, j))
	}
	in.Flags = 0 // The first trip may not get to it.
	r.terms[i].first = r.Cursor.Emit(in, args...)
	return r.terms[i].first
}

// At returns what a steady value is after so many trips, an i64.
func (r *Run) At(v, trips ssa.Value) ssa.Value {
	c, first, t := r.Cursor, r.First(v), r.F.Type(v)
	step := r.term(v).step
	switch {
	case step == 0:
		return first
	case t.IsPointer():
		return c.Emit(ssa.Inst{Op: ssa.OpAddress, Type: t}, first, c.BinaryConst(ssa.OpMul, trips, step))
	}
	return c.Binary(ssa.OpAdd, first, c.BinaryConst(ssa.OpMul, c.Resize(trips, t), step))
}

// extended returns the first value of v, widened, and keeps the run from going on past where v wraps. Arithmetic
// that says that it does not wrap is done in the wide type, where it is right on every trip that may rely on it.
func (r *Run) extended(v ssa.Value, t ssa.Type, signed bool) ssa.Value {
	f, term := r.F, r.term(v)
	in, op := *f.Inst(v), ssa.OpZExt
	if signed {
		op = ssa.OpSExt
	}
	isExact := signed && in.Flags&ssa.FlagNSW != 0
	switch {
	case term.step == 0 || term.checked:
	case isExact && (in.Op == ssa.OpAdd || in.Op == ssa.OpSub || in.Op == ssa.OpMul):
		x, y := r.extended(f.Arg(v, 0), t, signed), r.extended(f.Arg(v, 1), t, signed)
		return r.Cursor.Binary(in.Op, x, y)
	case isExact && in.Op == ssa.OpTrunc && f.Type(f.Arg(v, 0)) == t:
		return r.First(f.Arg(v, 0))
	case signed && in.Op == ssa.OpPhi && f.Inst(r.Next(v)).Flags&ssa.FlagNSW != 0:
	default:
		r.limitTo(r.tripsUntil(r.First(v), extreme(f, in.Type, signed, term.step), term.step, true))
	}
	return r.Cursor.Cast(op, r.First(v), t)
}

// extreme returns the last value of a type that a counter reaches before it wraps.
func extreme(f *ssa.Function, t ssa.Type, signed bool, step int64) ssa.Value {
	least := fold.Bit(signed) * fold.MinSigned(t)
	if step > 0 {
		return f.Const(t, ^least)
	}
	return f.Const(t, least)
}

// AllTrips returns the most trips that the run can make one by one.
func (r *Run) AllTrips() ssa.Value {
	if r.limit == 0 {
		return r.Trips
	}
	return r.Cursor.Select(r.Cursor.Compare(ssa.UGT, r.Trips, r.word(r.limit)), r.word(r.limit), r.Trips)
}

// Distance returns to - from, as an unsigned i64. It holds while no object moves.
func (r *Run) Distance(from, to ssa.Value) ssa.Value {
	c := r.Cursor
	if r.F.Type(from).IsPointer() {
		from, to = c.Cast(ssa.OpPtrToInt, from, ssa.I64), c.Cast(ssa.OpPtrToInt, to, ssa.I64)
	}
	return c.Resize(c.Binary(ssa.OpSub, to, from), ssa.I64)
}

// steps returns how many whole steps lead from one value to another, less some slack.
func (r *Run) steps(from, to ssa.Value, step, slack int64) ssa.Value {
	if step < 0 {
		from, to, step = to, from, -step
	}
	return r.Cursor.BinaryConst(ssa.OpUDiv, r.Cursor.BinaryConst(ssa.OpAdd, r.Distance(from, to), -slack), step)
}

// tripsUntil counts the values from first that do not pass a bound, or do not reach it. First is one of them.
func (r *Run) tripsUntil(first, bound ssa.Value, step int64, inclusive bool) ssa.Value {
	return r.Cursor.BinaryConst(ssa.OpAdd, r.steps(first, bound, step, fold.Bit(!inclusive)), 1)
}

// limitTo tests nothing: a run that is too short is turned away by the next requireTrips.
func (r *Run) limitTo(trips ssa.Value) {
	r.Trips = r.Cursor.Select(r.Cursor.Compare(ssa.ULT, trips, r.Trips), trips, r.Trips)
}

// foresee keeps the run from taking a branch's exit.
func (r *Run) foresee(branch ssa.Value) {
	f := r.F
	b := f.Inst(branch).Block
	last := fold.Bit(b == r.Loop.Latch && r.finishes) // The trip that leaves from the latch is a whole one.
	r.eachTest(f.Arg(branch, 0), r.term(branch).staysIf, maxTestDepth, func(test flow.LoopTest) {
		first, bound, step, p := r.First(test.Left), r.First(test.Bound), r.term(test.Left).step, test.Predicate
		if step != 0 && p == ssa.NE {
			r.limitTo(r.Cursor.BinaryConst(ssa.OpAdd, r.steps(first, bound, step, 0), last))
			r.mayLeave = true
			return
		}
		r.Require(r.Cursor.Compare(p, first, bound))
		if step == 0 {
			return
		}
		if isBoundsCheck(f, test) {
			r.Require(r.Cursor.Compare(ssa.SGE, bound, f.Const(ssa.I32, 0)))
		}
		order := fold.SignedForm(p)
		inclusive := order == ssa.SLE || order == ssa.SGE
		if (order == ssa.SLT || order == ssa.SLE) != (step > 0) { // It moves away from its bound, until it wraps.
			bound, inclusive = extreme(f, f.Type(first), p.IsSigned(), step), true
		}
		r.limitTo(r.Cursor.BinaryConst(ssa.OpAdd, r.tripsUntil(first, bound, step, inclusive), last))
	})
}

// load makes a steady load. Whether the first trip gets here may rest on earlier ones, so it
// first shows that the stores which come before those in that trip do not change them.
func (r *Run) load(v ssa.Value, meetings []meeting) {
	f, i := r.F, r.Index(v)
	for j := range r.Accesses {
		a := &r.Accesses[j]
		if first := r.term(a.Inst).first; first != 0 && f.Arg(a.Inst, 0) == f.Arg(v, 0) && f.Type(a.Inst) == f.Type(v) {
			r.terms[i].first = first
		}
	}
	if r.terms[i].first == 0 {
		if r.mayLeave {
			r.requireTrips(1)
		}
		for _, m := range r.unproved {
			r.requireGap(r.First(f.Arg(m.load.Inst, 0)), r.word(m.load.Size), r.First(f.Arg(m.store.Inst, 0)), r.word(m.store.Size))
		}
		r.unproved = r.unproved[:0]
		r.First(v)
	}
	for _, m := range meetings {
		if m.load.Inst == v && r.Index(m.store.Inst) < i {
			r.unproved = append(r.unproved, m)
		}
	}
}

// RequireApart requires that two steady accesses touch nothing in common throughout the run.
func (r *Run) RequireApart(a, b *Access) {
	startA, bytesA := r.extent(a)
	startB, bytesB := r.extent(b)
	r.requireGap(startA, bytesA, startB, bytesB)
}

// requireGap fails if b starts less than its own length before a, or less than a's length after.
func (r *Run) requireGap(startA, bytesA, startB, bytesB ssa.Value) {
	c := r.Cursor
	before := c.BinaryConst(ssa.OpAdd, bytesB, -1)
	r.Require(c.Compare(ssa.UGE, c.Binary(ssa.OpAdd, r.Distance(startA, startB), before), c.Binary(ssa.OpAdd, bytesA, before)))
}

func (r *Run) extent(a *Access) (start, bytes ssa.Value) {
	c, start := r.Cursor, r.Start(a)
	if a.Step < 0 {
		start = c.Emit(ssa.Inst{Op: ssa.OpAddress, Type: r.F.Type(start), Aux: -a.Step}, start, c.BinaryConst(ssa.OpMul, r.Trips, a.Step))
	}
	stride := max(a.Step, -a.Step)
	return start, c.BinaryConst(ssa.OpAdd, c.BinaryConst(ssa.OpMul, r.Trips, stride), a.Size-stride)
}
