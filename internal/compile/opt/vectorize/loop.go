// Package vectorize does in one packed instruction what several scalar ones did: the trips of a loop (loop.go),
// or like operations that stand in a line (line.go). Results never change, so floats are summed out of order only where a flag allows it.
//
// A loop is given a run (package forecast) in which no exit is taken. Each instruction of the body is then done for
// several trips at once, and branches inside it become masks. The run has two stages: a loop as wide as the registers,
// and a narrower one for what that leaves. The original loop makes the last few trips.
//
//	carried.go   the values that go from trip to trip: reductions, and those of the trip before
//	position.go  where something was last seen
//	depend.go    whether accesses may change places
//	width.go     how narrow each value's lanes can be
//	widen.go     the body; access.go, its loads and stores; group.go, those of fields
//	cost.go      what an instruction is worth
package vectorize

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	// maxRounds is how often a stage may go round with no poll.
	maxRounds = 1024
	// A loop may have so many tests of overlap, and one more for every two of its instructions.
	freeTests = 8
	// maxCopiedCost is that of the largest body that is copied to give its reductions two totals.
	maxCopiedCost = 24
	// A loop of so few constant trips is laid out in a line instead, if it would need tests.
	fewTrips = 16
)

// Loops vectorises the loops of one function at a time. It keeps its storage.
type Loops struct {
	forecaster forecast.Forecaster
}

// A loop is the plan for one.
type loop struct {
	*forecast.Forecast
	features abi.Features
	values   []plannedValue // Beside Body.
	carried  []carried
	groups   []group
	hazards  []hazard
	sunk     []ssa.Value // The stores to unchanging addresses, of which only the last trip's is made.
	widest   int         // The bits in the widest lane.
	maxLanes int
	stages   []stageShape
	run      forecast.Plan
}

type stageShape struct{ lanes, copies int }

// trips returns how many are made in one round.
func (s stageShape) trips() int { return s.lanes * s.copies }

type plannedValue struct {
	needed    bool
	reduction int8 // One more than an index into carried, if each lane has only a part of this value.
	width
}

// Run reports whether it changed any loop. It leaves work for a clean-up.
func (p *Loops) Run(loops []analysis.Loop, aliases *analysis.Aliases, tree *flow.Dominators, features abi.Features) bool {
	var plans []*loop
	var forecasts []*forecast.Forecast
	p.forecaster.Start(aliases)
	for i := range loops {
		c := p.forecaster.Forecast(&loops[i])
		if c == nil || c.Surprises > 0 || !c.IsForeseen(c.F.Last(c.Loop.Latch)) || isRemainder(c) {
			continue
		}
		if l := (&loop{Forecast: c, features: features}); l.plan() {
			plans, forecasts = append(plans, l), append(forecasts, c)
		}
	}
	if len(plans) == 0 {
		return false
	}
	forecast.FindUses(forecasts, tree)
	for _, l := range plans {
		l.RouteUses(l.canGive)
	}
	for _, l := range plans {
		l.write()
	}
	return true
}

// isRemainder recognises what another compiler leaves after its own vector loop: one whose
// counter may start at a rounded number, or that counts to a remainder.
func isRemainder(c *forecast.Forecast) bool {
	f := c.F
	count, ok := c.Loop.LatchCount()
	if !ok {
		return false
	}
	isRounded := func(v ssa.Value) bool {
		_, mask, ok := match.WithConst(f, v, ssa.OpAnd)
		return ok && mask&1 == 0 && mask&0xFF00 == 0xFF00 // It clears some low bits, and no others of the first sixteen.
	}
	_, mask, isMasked := match.WithConst(f, count.Bound, ssa.OpAnd)
	return isMasked && uint64(mask) < fewTrips || f.Op(count.Start) == ssa.OpPhi && slices.ContainsFunc(f.Args(count.Start), isRounded)
}

func (l *loop) value(v ssa.Value) *plannedValue {
	if i := l.Index(v); i >= 0 {
		return &l.values[i]
	}
	return &plannedValue{}
}

func (l *loop) isSteady(v ssa.Value) bool {
	_, steady := l.Step(v)
	return steady
}

func (l *loop) plan() bool {
	for i := range l.Accesses {
		if !l.canWiden(&l.Accesses[i]) {
			return false
		}
	}
	l.values = make([]plannedValue, len(l.Body))
	if !l.findCarried() || !l.findNeeded() {
		return false
	}
	l.findWidths()
	l.findGroups()
	l.maxLanes = l.features.VectorBits() / l.widest
	trips := l.ConstantTrips()
	if trips > 0 {
		l.maxLanes = min(l.maxLanes, 1<<(bits.Len64(uint64(trips))-1))
	}
	if !l.findHazards() || !l.planStages(trips) {
		return false
	}
	var tests int
	l.run, tests = l.Plan(int64(l.stages[len(l.stages)-1].trips()), int64(maxRounds*l.maxLanes))
	tests += len(l.hazards)
	if trips > 0 && trips <= fewTrips {
		return tests == 0 && trips >= 4 && !slices.ContainsFunc(l.Accesses, func(a forecast.Access) bool { return a.IsOnStack() })
	}
	return tests <= freeTests+len(l.Body)/2
}

// planStages reports whether there is any that pays. The trips are zero if they are not known.
func (l *loop) planStages(trips int64) bool {
	// Each shuffle has a table as wide as its vector, so a loop that needs them gets one stage, of middling width.
	shuffles := slices.ContainsFunc(l.Accesses, func(a forecast.Access) bool { return a.Step > a.Size })
	if shuffles {
		l.maxLanes = min(l.maxLanes, max(256/l.widest, 16))
	}
	cost := l.cost(l.maxLanes)
	if cost == 0 {
		return false
	}
	wide := stageShape{l.maxLanes, 1}
	isPlainReduction := func(c carried) bool { return c.reduces && c.steady == 0 }
	if cost <= maxCopiedCost && len(l.carried) > 0 && (trips == 0 || trips >= 8*int64(wide.lanes)) && l.maxLanes >= 4 &&
		!slices.ContainsFunc(l.carried, func(c carried) bool { return !isPlainReduction(c) }) {
		wide.copies = 2
	}
	l.stages = []stageShape{wide}
	round := wide.trips()
	if narrow := max(round/4, 4); narrow < round && !shuffles && (trips == 0 || trips%int64(round) >= int64(narrow)) && l.cost(narrow) > 0 {
		l.stages = append(l.stages, stageShape{narrow, 1})
	} else if trips == 0 {
		l.stages[0].copies = 1
	}
	return true
}

// findNeeded marks what the stores and the next trip depend on, and reports whether any of it is work for vectors.
func (l *loop) findNeeded() bool {
	f, stores := l.F, false
	for _, c := range l.carried {
		l.value(l.Next(c.phi)).needed = true
	}
	for i, v := range slices.Backward(l.Body) {
		value, args := &l.values[i], f.Args(v)
		switch op := f.Op(v); {
		case op == ssa.OpStore && l.IsUnchanging(args[0]):
			if !l.RunsEachTime(v) || !l.isSteady(args[1]) && l.value(args[1]).reduction != 0 && !l.isTotal(args[1]) {
				return false
			}
			l.sunk = append(l.sunk, v)
			l.value(args[1]).needed = true
			continue
		case op == ssa.OpStore && l.value(args[1]).reduction != 0:
			return false
		case op == ssa.OpStore:
			value.needed, stores, args = true, true, args[1:]
		case op == ssa.OpBranch:
			value.needed = !l.IsForeseen(v)
		case op == ssa.OpLoad || l.IsHeaderPhi(v) || l.isSteady(v):
			continue
		}
		for _, arg := range args {
			l.value(arg).needed = l.value(arg).needed || value.needed
		}
	}
	slices.Reverse(l.sunk)
	return stores || slices.ContainsFunc(l.carried, func(c carried) bool { return c.reduces })
}

// canGive reports whether a run can tell what v was in its last trip.
func (l *loop) canGive(v ssa.Value) bool {
	value := l.value(v)
	return l.isSteady(v) || l.isTotal(v) || value.needed && value.reduction == 0 && l.isWhole(v) && l.F.Type(v) != ssa.I1
}

// cost tries a stage out, on instructions that go nowhere. It is zero if that fails or does not pay.
func (l *loop) cost(count int) int {
	if count < 2 {
		return 0
	}
	f, scalar, vector := l.F, 0, 0
	for _, v := range l.Body {
		scalar += scalarCost(f.Inst(v))
	}
	s := stage{loop: l, lanes: count, copies: 1, start: f.Const(ssa.I64, 0), first: func(v ssa.Value) ssa.Value { return v }}
	s.index = f.New(ssa.Inst{Op: ssa.OpPhi, Type: ssa.I64})
	for _, c := range l.carried {
		s.states = append(s.states, c.phi)
	}
	s.place = func(in ssa.Inst, args []ssa.Value, repeats bool) ssa.Value {
		if repeats {
			vector += vectorCost(l.features, &in, len(args))
		}
		return f.New(in, args...)
	}
	const overhead = 2 // Of going round.
	if !s.widenBody() || 5*(vector+overhead) > 4*scalar*count {
		return 0
	}
	return vector + overhead
}

func (l *loop) write() {
	f, r := l.F, l.Begin(l.run)
	l.testHazards(r)
	// Each stage starts from what the one before left: the trips done, and the values of the last.
	wanted := l.Wanted()
	for _, store := range l.sunk {
		if v := f.Arg(store, 1); !l.isSteady(v) && !slices.Contains(wanted, v) {
			wanted = append(wanted, v)
		}
	}
	done, lasts, states := f.Const(ssa.I64, 0), make([]ssa.Value, len(wanted)), make([]ssa.Value, len(l.carried))
	for i, v := range wanted {
		lasts[i] = f.Const(f.Type(v), 0)
	}
	for i, c := range l.carried {
		states[i] = r.First(c.phi)
	}
	for _, shape := range l.stages {
		done = l.writeStage(r, shape, done, states, wanted, lasts)
	}
	last := func(v ssa.Value) ssa.Value {
		if l.isSteady(v) {
			return r.At(v, r.Cursor.BinaryConst(ssa.OpAdd, done, -1))
		}
		return lasts[slices.Index(wanted, v)]
	}
	for _, store := range l.sunk {
		r.Cursor.Emit(*f.Inst(store), r.First(f.Arg(store, 0)), last(f.Arg(store, 1)))
	}
	r.End(done, last)
}

// writeStage goes on from so many trips, and returns how many are done after it. It updates states and lasts.
func (l *loop) writeStage(r *forecast.Run, shape stageShape, done ssa.Value, states, wanted, lasts []ssa.Value) ssa.Value {
	count := shape.trips()
	f, end := l.F, r.Cursor.BinaryConst(ssa.OpAnd, r.Trips, -int64(count))
	before, body, after, join := r.NewBlock(), r.NewBlock(), r.NewBlock(), r.NewBlock()
	r.Branch(r.Cursor.Compare(ssa.NE, done, end), before, join, 0, 0)
	f.AddEdge(before, body, 0)
	s := stage{loop: l, lanes: shape.lanes, copies: shape.copies, first: r.First, start: done, states: states}
	s.place = func(in ssa.Inst, args []ssa.Value, repeats bool) ssa.Value {
		switch {
		case in.Op == ssa.OpPhi:
			return f.AddBefore(f.First(body), in, args...)
		case repeats:
			return edit.AtEnd(f, body).Emit(in, args...)
		}
		return edit.AtEnd(f, before).Emit(in, args...)
	}
	s.index = s.place(ssa.Inst{Op: ssa.OpPhi, Type: ssa.I64}, []ssa.Value{done}, true)
	for ; s.copy < s.copies-1; s.copy++ {
		other := s
		other.widenBody()
		s.others = append(s.others, &other)
	}
	s.widenBody()
	r.Enter(body)
	next := r.Cursor.BinaryConst(ssa.OpAdd, s.index, int64(count))
	f.AppendArg(s.index, next)
	r.Branch(r.Cursor.Compare(ssa.NE, next, end), body, after, 0, 0)
	f.Inst(r.Cursor.At).Flags |= ssa.FlagNoPoll
	r.Enter(after)
	f.AddEdge(after, join, 0)
	merge := func(skipped, made ssa.Value) ssa.Value {
		return f.AddBefore(f.Last(join), ssa.Inst{Op: ssa.OpPhi, Type: f.Type(made)}, skipped, made)
	}
	for i, v := range wanted {
		lasts[i] = merge(lasts[i], s.last(r.Cursor, v))
	}
	for i, c := range l.carried {
		states[i] = merge(states[i], s.last(r.Cursor, l.Next(c.phi)))
	}
	r.Enter(join)
	return end
}
