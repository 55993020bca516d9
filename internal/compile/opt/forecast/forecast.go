// Package forecast says before a loop starts how many of its trips are sure to be uneventful, so that faster code can make those.
//
// A value is steady if it changes by a constant on each trip, or not at all. An exit that compares a steady value
// with an unchanging one is foreseen: the trips until it is taken can be counted. So can those until a narrow counter wraps.
// The least of these counts is the length of a run. A pass makes the run in its own way, with none of those tests, and the
// loop as it was then goes on from there. Whatever ends the loop early thus happens in the original, in the right trip.
//
//	     preheader
//	         |
//	.----> tests ----------.      start.go: would the first trip leave? do the accesses overlap?
//	|        |             |
//	|     the run          |      it has no poll, so its length is limited
//	|        |             v
//	'-- at the limit?  original loop
//	         |          ^  |
//	    any trips left? '  |
//	         |             v
//	         '---------> exit     exit.go
//
// A load from an unchanging address is taken to be steady, and the tests show that no store of the run changes it.
// So is an echo: a phi that hands such a load to the next trip, as a bound that is read again after each store is handed on.
package forecast

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxSize     = 300 // Instructions.
	maxAccesses = 48
	maxStep     = 1 << 20
)

// A Forecaster makes the forecasts of one function at a time. All are made before any is acted on.
type Forecaster struct {
	aliases   *analysis.Aliases
	positions []int32 // By value: one more than its index in the body of its loop.
	forecasts []*Forecast
	made      int
}

// A Forecast describes an innermost loop that makes no call.
type Forecast struct {
	F    *ssa.Function
	Loop *analysis.Loop
	// Body has the loop's instructions, each after those that come before it in any trip.
	Body     []ssa.Value
	Accesses []Access
	// Checks counts the foreseen exits but the latch's, and Surprises the exits that are not foreseen.
	Checks, Surprises int

	owner *Forecaster
	terms []term // Beside Body.
	// changing lists the loads from unchanging addresses, and the echoes, that cannot be taken to be steady.
	changing []ssa.Value
	back     int // The latch's place among the header's predecessors.
	exit     int // The latch's successor that leaves, or -1.
	exiting
}

type term struct {
	step     int64
	first    ssa.Value // What it is on a run's first trip, once that has been computed.
	steady   bool
	loaded   bool // Its first value needs a load.
	checked  bool // A foreseen exit keeps it from being negative, and so from wrapping.
	foreseen bool // Of a branch.
	staysIf  bool // The truth of its condition that keeps it in the loop.
	eachTime bool
}

// An Access is one of the loop's loads and stores.
type Access struct {
	Inst       ssa.Value
	Size, Step int64
	Steady     bool // Whether its address is.
	IsStore    bool
	// It is Offset bytes after its Leader, which may be itself: see neighbour.go.
	Leader *Access
	Offset int64

	location analysis.Location
}

// IsOnStack reports whether the access is to a stack object.
func (a *Access) IsOnStack() bool { return a.location.IsOnStack() }

// Start turns to a function.
func (p *Forecaster) Start(aliases *analysis.Aliases) {
	p.aliases, p.positions, p.made = aliases, scratch.Zeroed(p.positions, len(aliases.F.Insts)), 0
}

// Forecast returns nil for a loop that it cannot describe. The result lasts until the next Start.
func (p *Forecaster) Forecast(l *analysis.Loop) *Forecast {
	f := p.aliases.F
	if l.Height > 0 || l.Latch == 0 || len(l.Blocks) > maxSize || f.Inst(f.Last(l.Latch)).Flags&(ssa.FlagNoPoll|ssa.FlagRemainder) != 0 {
		return nil
	}
	if p.made == len(p.forecasts) {
		p.forecasts = append(p.forecasts, new(Forecast))
	}
	c := p.forecasts[p.made]
	*c = Forecast{
		F: f, Loop: l, Body: c.Body[:0], Accesses: c.Accesses[:0], owner: p, terms: c.terms[:0], changing: c.changing[:0],
		back: 1 - int(f.Succs(l.Preheader)[0].Index), exit: l.ExitIndex(l.Latch),
	}
	if !c.list() {
		return nil
	}
	c.findSteady()
	for c.distrustLoads() || c.distrustEchoes() {
		c.findSteady()
	}
	c.findNeighbours()
	p.made++
	return c
}

// list reports whether the loop has only instructions that it knows.
func (c *Forecast) list() bool {
	f := c.F
	for _, b := range c.Loop.Blocks {
		eachTime := c.Loop.RunsEachTime(b)
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch in := f.Inst(v); {
			case len(c.Body) == maxSize || len(c.Accesses) == maxAccesses:
				return false
			case (in.Op == ssa.OpLoad || in.Op == ssa.OpStore) && match.IsPlain(in):
				c.Accesses = append(c.Accesses, Access{Inst: v, Size: int64(match.AccessType(f, v).Bytes()), IsStore: in.Op == ssa.OpStore})
			case in.Op != ssa.OpPhi && in.Op != ssa.OpJump && in.Op != ssa.OpBranch && match.IsPinned(f, v):
				return false
			}
			c.Body, c.terms = append(c.Body, v), append(c.terms, term{eachTime: eachTime})
			c.owner.positions[v] = int32(len(c.Body))
		}
	}
	for i := range c.Accesses {
		c.Accesses[i].location = c.owner.aliases.Locate(c.Accesses[i].Inst)
	}
	return true
}

// Index returns v's place in Body, or -1 if it is from outside the loop.
func (c *Forecast) Index(v ssa.Value) int {
	if int(v) < len(c.owner.positions) {
		if i := int(c.owner.positions[v]) - 1; i >= 0 && i < len(c.Body) && c.Body[i] == v {
			return i
		}
	}
	return -1
}

func (c *Forecast) term(v ssa.Value) term {
	if i := c.Index(v); i >= 0 {
		return c.terms[i]
	}
	return term{first: v, steady: true, eachTime: true}
}

// Step returns how v changes from one trip to the next, if it is steady.
func (c *Forecast) Step(v ssa.Value) (int64, bool) {
	t := c.term(v)
	return t.step, t.steady
}

// IsUnchanging reports whether v is the same throughout a run.
func (c *Forecast) IsUnchanging(v ssa.Value) bool {
	step, steady := c.Step(v)
	return steady && step == 0
}

// RunsEachTime reports whether every trip of a run has v.
func (c *Forecast) RunsEachTime(v ssa.Value) bool { return c.term(v).eachTime }

// IsForeseen reports whether v is a branch that stays in the loop throughout a run, but for the latch's in its last trip.
func (c *Forecast) IsForeseen(v ssa.Value) bool { return c.term(v).foreseen }

// Stay returns the successor by which a foreseen branch stays in the loop.
func (c *Forecast) Stay(branch ssa.Value) int { return int(fold.Bit(!c.term(branch).staysIf)) }

// IsHeaderPhi reports whether v carries a value from each trip to the next.
func (c *Forecast) IsHeaderPhi(v ssa.Value) bool {
	return c.F.Op(v) == ssa.OpPhi && c.F.Inst(v).Block == c.Loop.Header
}

// Next returns what a header's phi is on the next trip.
func (c *Forecast) Next(phi ssa.Value) ssa.Value { return c.F.Arg(phi, c.back) }

// MayMeet reports whether two accesses, in whichever trips, may touch the same memory, and one of them writes it.
func (c *Forecast) MayMeet(a, b *Access) bool {
	return (a.IsStore || b.IsStore) && !c.owner.aliases.AreAlwaysApart(&a.location, &b.location)
}

func (c *Forecast) findSteady() {
	f := c.F
	c.Checks, c.Surprises = 0, 0
	for i, v := range c.Body {
		t := &c.terms[i]
		*t = term{eachTime: t.eachTime}
		if f.Op(v) == ssa.OpBranch {
			c.noteBranch(v, t)
			continue
		}
		t.step, t.steady = c.stepOf(v)
		t.steady = t.steady && max(t.step, -t.step) <= maxStep && (t.step == 0 || f.Type(v).SignExtend(t.step) == t.step && f.Type(v) != ssa.I1)
		t.loaded = f.Op(v) == ssa.OpLoad || f.Op(v) != ssa.OpPhi && slices.ContainsFunc(f.Args(v), func(arg ssa.Value) bool { return c.term(arg).loaded })
	}
	for i := range c.Accesses {
		a := &c.Accesses[i]
		a.Step, a.Steady = c.Step(f.Arg(a.Inst, 0))
	}
}

func (c *Forecast) stepOf(v ssa.Value) (step int64, steady bool) {
	f := c.F
	in, args := f.Inst(v), f.Args(v)
	switch {
	case in.Op == ssa.OpPhi:
		counter, ok := flow.CounterOf(f, c.Loop.Header, c.back, v)
		if !ok {
			return 0, c.isEcho(v)
		}
		return counter.Step, true
	case in.Op == ssa.OpLoad:
		isSafe := c.RunsEachTime(v) && c.Surprises == 0 || c.owner.aliases.CannotFault(v)
		return 0, isSafe && c.IsUnchanging(args[0]) && !slices.Contains(c.changing, v)
	case !match.IsSpeculable(f, v):
		return 0, false
	}
	changes := false
	for _, arg := range args {
		step, steady := c.Step(arg)
		if !steady {
			return 0, false
		}
		changes = changes || step != 0
	}
	if !changes {
		return 0, true
	}
	x, y := c.term(args[0]).step, c.term(args[len(args)-1]).step
	factor, constant := f.IsConst(args[len(args)-1])
	switch op := in.Op; {
	case op == ssa.OpAdd, op == ssa.OpOr && constant && c.isMultiple(args[0], factor):
		return x + y, true
	case op == ssa.OpSub:
		return x - y, true
	case op == ssa.OpMul:
		return x * factor, constant && factor >= -maxStep && factor <= maxStep
	case op == ssa.OpShl:
		return x << (factor & 31), constant && uint64(factor) < uint64(min(in.Type.Bits(), 32))
	case op == ssa.OpAddress && len(args) == 2:
		return x + y<<in.Sub, true
	}
	return x, in.Op == ssa.OpAddress || in.Op == ssa.OpTrunc || in.Op == ssa.OpSExt || in.Op == ssa.OpZExt
}

// isMultiple reports whether v is shifted so far left that it has none of a constant's bits.
func (c *Forecast) isMultiple(v ssa.Value, bits int64) bool {
	_, count, ok := match.WithConst(c.F, v, ssa.OpShl)
	return ok && uint64(bits)>>fold.ShiftCount(c.F.Type(v), count) == 0
}

// distrustLoads reports whether it found more steady loads that a store changes, or that no test can show to be safe.
func (c *Forecast) distrustLoads() (found bool) {
	for i := range c.Accesses {
		load := &c.Accesses[i]
		for j := 0; j < len(c.Accesses) && !load.IsStore && c.IsUnchanging(load.Inst); j++ {
			store := &c.Accesses[j]
			if c.MayMeet(load, store) && (!store.Steady || c.owner.aliases.Overlap(&load.location, &store.location) == analysis.Identical) {
				c.changing, found = append(c.changing, load.Inst), true
				break
			}
		}
	}
	return found
}

func (c *Forecast) isEcho(v ssa.Value) bool {
	t := c.F.Type(v)
	return c.IsHeaderPhi(v) && (t.IsInt() || t.IsPointer()) && c.F.Op(c.Next(v)) == ssa.OpLoad && c.Loop.HasInvariantArgs(c.Next(v)) &&
		!slices.Contains(c.changing, v)
}

// distrustEchoes reports whether it found more echoes of loads that may change.
func (c *Forecast) distrustEchoes() (found bool) {
	for phi := range c.F.Phis(c.Loop.Header) {
		if c.isEcho(phi) && !c.IsUnchanging(c.Next(phi)) {
			c.changing, found = append(c.changing, phi), true
		}
	}
	return found
}

func (c *Forecast) noteBranch(v ssa.Value, t *term) {
	b := c.F.Inst(v).Block
	exit := c.Loop.ExitIndex(b)
	if exit < 0 {
		return
	}
	t.staysIf = exit == 1
	t.foreseen = c.eachTest(c.F.Arg(v, 0), t.staysIf, maxTestDepth, func(flow.LoopTest) {})
	switch {
	case !t.foreseen:
		c.Surprises++
		return
	case b == c.Loop.Latch: // A run may make the trip in which this test fails, so it shows nothing.
		return
	}
	c.Checks++
	c.eachTest(c.F.Arg(v, 0), t.staysIf, maxTestDepth, func(test flow.LoopTest) {
		if i := c.Index(test.Left); i >= 0 && isBoundsCheck(c.F, test) {
			c.terms[i].checked = true
		}
	})
}

// isBoundsCheck reports whether a test is made to show that its left side is not negative. Its bound is then required not to be.
func isBoundsCheck(f *ssa.Function, test flow.LoopTest) bool {
	return test.Predicate == ssa.ULT && f.Type(test.Left) == ssa.I32
}

const maxTestDepth = 3

// eachTest visits tests that together keep a condition at that truth, and reports whether they are all foreseen.
// The bound of each is unchanging.
func (c *Forecast) eachTest(condition ssa.Value, truth bool, depth int, visit func(flow.LoopTest)) bool {
	f := c.F
	switch in, args := f.Inst(condition), f.Args(condition); {
	case c.IsUnchanging(condition):
		visit(flow.LoopTest{Left: condition, Bound: fold.Bool(f, truth), Predicate: ssa.EQ})
		return true
	case in.Op == ssa.OpICmp:
		test := flow.LoopTest{Left: args[0], Bound: args[1], Predicate: ssa.IntPredicate(in.Sub)}
		if !truth {
			test.Predicate = test.Predicate.Negated()
		}
		if c.IsUnchanging(test.Left) {
			test = test.Swapped()
		}
		if _, steady := c.Step(test.Left); !steady || !c.IsUnchanging(test.Bound) || test.Predicate == ssa.EQ {
			return false
		}
		visit(test)
		return true
	case depth > 0 && (in.Op == ssa.OpAnd && truth || in.Op == ssa.OpOr && !truth):
		first, second := args[0], args[1]
		return c.eachTest(first, truth, depth-1, visit) && c.eachTest(second, truth, depth-1, visit)
	}
	return false
}

// ConstantTrips returns a bound on the loop's trips, or zero if none is plain.
func (c *Forecast) ConstantTrips() int64 {
	if count, ok := c.Loop.LatchCount(); ok {
		return count.MaxTrips(c.F)
	}
	return 0
}
