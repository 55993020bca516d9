package forecast

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file leads from the end of a run to the original loop, or past it if the run has made the last trip.
// The code after the loop then needs values from the run, so its uses are first routed through phis on the latch's exit.

type exiting struct {
	finishes bool // Whether a run may make the loop's last trip.
	uses     []use
	landing  ssa.Block // On the latch's exit.
}

type use struct {
	user ssa.Value
	arg  int
}

// FindUses finds what the code after each loop wants of it. No loop may have been changed yet.
func FindUses(forecasts []*Forecast, tree *flow.Dominators) {
	f := forecasts[0].F
	owners := make([]*Forecast, f.NumBlocks())
	for _, c := range forecasts {
		c.finishes = c.IsForeseen(f.Last(c.Loop.Latch))
		for _, b := range c.Loop.Blocks {
			owners[b] = c
		}
	}
	for i := range f.Insts {
		v, b := ssa.Value(i), f.Insts[i].Block
		for j := 0; b != 0 && j < len(f.Args(v)); j++ {
			if c := owners[f.Inst(f.Arg(v, j)).Block]; c != nil && c != owners[b] && c.finishes {
				c.noteUse(use{v, j}, tree)
			}
		}
	}
}

func (c *Forecast) noteUse(u use, tree *flow.Dominators) {
	f := c.F
	at, edge := f.Inst(u.user).Block, ssa.Edge{}
	if f.Op(u.user) == ssa.OpPhi {
		edge = f.Preds(at)[u.arg]
		at = edge.Block
	}
	for _, b := range c.Loop.Blocks {
		exit := c.Loop.ExitIndex(b)
		if exit < 0 {
			continue
		}
		if to := f.Succs(b)[exit].Block; edge.Block == b || len(f.Preds(to)) == 1 && tree.Dominates(to, at) {
			if b == c.Loop.Latch {
				c.uses = append(c.uses, u)
			}
			return
		}
	}
	c.finishes = false // Several exits lead there.
}

// RouteUses lets runs make the loop's last trip, if the pass can give each value that is then wanted. It
// follows [FindUses], and is called for every loop before the first [Forecast.Begin].
func (c *Forecast) RouteUses(canGive func(v ssa.Value) bool) {
	f := c.F
	c.finishes = c.finishes && !slices.ContainsFunc(c.uses, func(u use) bool { return !canGive(f.Arg(u.user, u.arg)) })
	if !c.finishes {
		return
	}
	c.landing = f.SplitEdge(c.Loop.Latch, c.exit)
	phis := make([]ssa.Value, len(c.Body))
	for _, u := range c.uses {
		v := f.Arg(u.user, u.arg)
		phi := &phis[c.Index(v)]
		if *phi == 0 {
			*phi = f.AddBefore(f.Last(c.landing), ssa.Inst{Op: ssa.OpPhi, Type: f.Type(v)}, v)
		}
		f.Args(u.user)[u.arg] = *phi
	}
}

// Wanted returns the values that [Run.End] will ask for, but for the steady ones.
func (c *Forecast) Wanted() (wanted []ssa.Value) {
	add := func(v ssa.Value) {
		if _, steady := c.Step(v); !steady && !slices.Contains(wanted, v) {
			wanted = append(wanted, v)
		}
	}
	for phi := range c.F.Phis(c.Loop.Header) {
		add(c.Next(phi))
	}
	for phi := c.F.First(c.landing); c.F.Op(phi) == ssa.OpPhi; phi = c.F.Next(phi) {
		add(c.F.Arg(phi, 0))
	}
	return wanted
}

// End follows a run of so many trips. Given a wanted value, last returns what it was in the last of them.
func (r *Run) End(trips ssa.Value, last func(v ssa.Value) ssa.Value) {
	f, header := r.F, r.Loop.Header
	lastTrip := r.Cursor.BinaryConst(ssa.OpAdd, trips, -1)
	final := func(v ssa.Value) ssa.Value {
		if r.term(v).steady {
			return r.At(v, lastTrip)
		}
		return last(v)
	}
	var nexts []ssa.Value
	for phi := range f.Phis(header) {
		if r.term(phi).steady {
			nexts = append(nexts, r.At(phi, trips))
		} else {
			nexts = append(nexts, final(r.Next(phi)))
		}
	}
	if r.limit > 0 {
		rest := r.NewBlock()
		r.Branch(r.Cursor.Compare(ssa.UGT, r.Trips, r.word(r.limit)), r.head, rest, 1, ssa.Likely)
		for i, phi := range slices.Collect(f.Phis(r.head)) {
			f.AppendArg(phi, nexts[i])
		}
		r.Enter(rest)
	}
	resume := r.resume(nexts)
	if !r.finishes {
		f.AddEdge(r.Block(), resume, 0)
		return
	}
	for phi := range f.Phis(r.landing) {
		f.AppendArg(phi, final(f.Arg(phi, 0)))
	}
	goesOn := fold.Bool(f, true)
	r.eachTest(f.Arg(f.Last(r.Loop.Latch), 0), r.exit == 1, maxTestDepth, func(test flow.LoopTest) {
		goesOn = r.Cursor.Binary(ssa.OpAnd, goesOn, r.Cursor.Compare(test.Predicate, final(test.Left), final(test.Bound)))
	})
	r.Branch(goesOn, resume, r.landing, 0, 0)
}

// resume returns the block that starts the original loop, from the fallback and by one more edge that brings nexts.
func (r *Run) resume(nexts []ssa.Value) ssa.Block {
	f, header := r.F, r.Loop.Header
	resume := f.SplitEdge(r.fallback, 0)
	for i, phi := range slices.Collect(f.Phis(header)) {
		merged := f.AddBefore(f.Last(resume), ssa.Inst{Op: ssa.OpPhi, Type: f.Type(phi)}, r.First(phi), nexts[i])
		f.Args(phi)[1-r.back] = merged
	}
	if !r.rare {
		f.Inst(f.Last(r.Loop.Latch)).Flags |= ssa.FlagRemainder
	}
	return resume
}
