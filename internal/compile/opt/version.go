package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxVersionedSize = 120
	// A copy is entered for no fewer trips than pay for its tests, and makes no more than it may without a poll.
	minVersionedTrips, maxVersionedTrips = 6, 1 << 11
	// maxStreams is how many pointers a copy may keep in registers, to spare itself their indices.
	maxStreams = 6
)

// A versioner takes bounds, null and divisor checks out of a loop. It puts before the loop a copy that has none of
// the exits that a forecast foresees, to make the trips in which those are not taken.
type versioner struct {
	cloner
	forecaster forecast.Forecaster
}

// A version is the frame for one loop's copy: a block that leads to it, and one that follows it.
type version struct {
	*forecast.Run
	entry, exit ssa.Block
	trips       ssa.Value
	wanted      []ssa.Value // For the phis of exit.
	streams     []stream
}

// A stream is an access whose address is a start plus the copy's index, scaled.
type stream struct {
	access, start ssa.Value
	address       ssa.Inst
}

func (p *versioner) run(fn *function) result {
	f, loops := fn.F, fn.Loops()
	if len(loops) == 0 {
		return result{}
	}
	var chosen []*forecast.Forecast
	var plans []forecast.Plan
	p.forecaster.Start(fn.Aliases())
	for i := range loops {
		if len(loops[i].Blocks) == 1 {
			continue
		}
		c := p.forecaster.Forecast(&loops[i])
		if c == nil || !checksSafety(c) || !c.IsForeseen(f.Last(c.Loop.Latch)) || len(c.Body) > maxVersionedSize {
			continue
		}
		plan, tests := c.Plan(minVersionedTrips, maxVersionedTrips)
		if trips := c.ConstantTrips(); tests <= 2*c.Checks+2 && (trips == 0 || trips > maxConstantTrips) {
			chosen, plans = append(chosen, c), append(plans, plan)
		}
	}
	if len(chosen) == 0 {
		return result{}
	}
	forecast.FindUses(chosen, fn.Dominators())
	for _, c := range chosen {
		c.RouteUses(func(ssa.Value) bool { return true })
	}
	// All that may use another loop's values is written before those are isolated.
	versions := make([]version, len(chosen))
	for i, c := range chosen {
		versions[i] = frameVersion(c.Begin(plans[i]))
	}
	p.start(f)
	for _, c := range chosen {
		p.addRegion(c.Loop.Blocks...)
	}
	p.isolate(fn.Dominators())
	for i := range versions {
		p.copyLoop(&versions[i])
	}
	return result{changed: true, left: slots}
}

// checksSafety reports whether a foreseen exit is one that a correct program hardly takes. Other loops with several exits tend to be short.
func checksSafety(c *forecast.Forecast) bool {
	return slices.ContainsFunc(c.Body, func(v ssa.Value) bool {
		b := c.F.Inst(v).Block
		return c.IsForeseen(v) && b != c.Loop.Latch && (isBiased(c.F.Succs(b)) || isCold(c.F, c.F.Succs(b)[1-c.Stay(v)].Block))
	})
}

func frameVersion(r *forecast.Run) version {
	f := r.F
	v := version{Run: r, entry: r.NewBlock(), exit: r.NewBlock(), trips: r.AllTrips(), wanted: r.Wanted()}
	f.AddEdge(r.Block(), v.entry, 0)
	for phi := range f.Phis(r.Loop.Header) {
		v.hold(r.First(phi))
	}
	v.findStreams()
	lasts := make([]ssa.Value, len(v.wanted))
	for i, wanted := range v.wanted {
		lasts[i] = f.AddBefore(f.Last(v.exit), ssa.Inst{Op: ssa.OpPhi, Type: f.Type(wanted)})
	}
	r.Enter(v.exit)
	r.End(v.trips, func(wanted ssa.Value) ssa.Value { return lasts[slices.Index(v.wanted, wanted)] })
	return v
}

func (p *versioner) copyLoop(v *version) {
	f, l := p.f, v.Loop
	header, starts := p.clone(l.Blocks...), slices.Collect(f.Phis(v.entry))
	latch := p.blockCopy[l.Latch]
	f.AddEdge(v.entry, header, 0)
	for i, phi := range slices.Collect(f.Phis(header)) {
		f.AppendArg(phi, starts[i])
	}
	for _, inst := range v.Body {
		if copied := p.valueCopy[inst]; v.IsForeseen(inst) {
			edit.JumpTo(f, f.Inst(copied).Block, v.Stay(inst))
		}
	}
	edit.MoveEdge(f, latch, 0, header)
	index := f.AddBefore(f.First(header), ssa.Inst{Op: ssa.OpPhi, Type: ssa.I64}, f.Const(ssa.I64, 0))
	v.Enter(latch)
	next := v.Cursor.Emit(ssa.Inst{Op: ssa.OpAdd, Type: ssa.I64, Flags: ssa.FlagNSW}, index, f.Const(ssa.I64, 1))
	f.AppendArg(index, next)
	f.Inst(v.Cursor.At).Op, f.Inst(v.Cursor.At).Flags = ssa.OpBranch, ssa.FlagNoPoll
	f.SetArgs(v.Cursor.At, v.Cursor.Compare(ssa.SLT, next, v.trips))
	f.AddEdge(latch, v.exit, 0)
	for i, phi := range slices.Collect(f.Phis(v.exit)) {
		f.AppendArg(phi, p.copyOf(v.wanted[i], l.Header))
	}
	for _, s := range v.streams {
		copied := p.valueCopy[s.access]
		address := edit.Before(f, copied).Emit(s.address, s.start, index)
		f.Args(copied)[0] = address
	}
	for _, a := range v.Accesses {
		if v.IsUnchanging(a.Inst) {
			f.Forward(p.valueCopy[a.Inst], v.First(a.Inst))
		}
	}
}

// findStreams chooses the accesses that will count by the copy's index.
func (v *version) findStreams() {
	f, pointers := v.F, map[ssa.Value]bool{}
	for i := range v.Accesses {
		a := &v.Accesses[i]
		scale, isPower := fold.ExactLog2(uint64(a.Step))
		if pointer := f.Arg(a.Leader.Inst, 0); a.Steady && isPower && scale <= 3 && (len(pointers) < maxStreams || pointers[pointer]) {
			start, bytes := forecast.Displacement(f, v.First(pointer), v.Cursor.Emit)
			pointers[pointer] = true
			v.streams = append(v.streams, stream{a.Inst, v.hold(start), ssa.Inst{Op: ssa.OpAddress, Sub: uint8(scale), Type: f.Type(start), Aux: bytes + a.Offset}})
		}
	}
}

// hold gives the copy a value by way of a phi, which is rerouted if the value comes from another loop that is copied.
func (v *version) hold(x ssa.Value) ssa.Value {
	return v.F.AddBefore(v.F.Last(v.entry), ssa.Inst{Op: ssa.OpPhi, Type: v.F.Type(x)}, x)
}
