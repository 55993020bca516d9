package opt

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxIdiomSize  = 40      // Instructions in the loop.
	maxIdiomBytes = 1 << 20 // Between two polls.

	// The fewest bytes for which the runtime's routine beats the loop. A loop over references makes a trip for each,
	// with a barrier if it copies. Any other gets vectors, and wide ones keep up with the routine until the caches are full.
	leastCopiedRefBytes = 64
	leastNulledRefBytes = 512
	leastBytesOverSSE   = 4 << 10
	leastBytesOverAVX   = 256 << 10
)

// An idiomFinder gives a loop that only copies or fills a run (package forecast) that does so at once, with one barrier for all its references.
type idiomFinder struct {
	forecaster forecast.Forecaster
	idioms     []idiom
	forecasts  []*forecast.Forecast
}

// An idiom is a loop with one store, of what one load gives or else of a repeated byte.
type idiom struct {
	*forecast.Forecast
	store, load *forecast.Access
	filler      ssa.Value
	plan        forecast.Plan
}

func (p *idiomFinder) run(fn *function) result {
	loops, started := fn.Loops(), false
	p.idioms, p.forecasts = p.idioms[:0], p.forecasts[:0]
	for i := range loops {
		if !mayBeIdiom(fn.F, &loops[i]) {
			continue
		}
		if !started {
			p.forecaster.Start(fn.Aliases())
			started = true
		}
		found := idiom{Forecast: p.forecaster.Forecast(&loops[i])}
		if found.Forecast == nil || !found.recognize() || fn.singleRefs && found.needsBarrier() {
			continue
		}
		if found.planRun(fn.features.VectorBits()) {
			p.idioms, p.forecasts = append(p.idioms, found), append(p.forecasts, found.Forecast)
		}
	}
	if len(p.idioms) == 0 {
		return result{}
	}
	forecast.FindUses(p.forecasts, fn.Dominators())
	for i := range p.idioms {
		p.idioms[i].RouteUses(p.idioms[i].isSteady)
	}
	for i := range p.idioms {
		p.idioms[i].write()
	}
	return result{changed: true, left: orphans}
}

// mayBeIdiom spares most loops their forecast.
func mayBeIdiom(f *ssa.Function, l *analysis.Loop) bool {
	size, stores := 0, 0
	for i := 0; i < len(l.Blocks) && l.Height == 0; i++ {
		for v := range f.Body(l.Blocks[i]) {
			size++
			if f.Op(v) == ssa.OpStore {
				stores++
				if stored := f.Arg(v, 1); f.Op(stored) != ssa.OpLoad && !l.IsInvariant(stored) {
					return false
				}
			}
			if size > maxIdiomSize || stores > 1 {
				return false
			}
		}
	}
	return stores == 1
}

func (d *idiom) isSteady(v ssa.Value) bool {
	_, steady := d.Step(v)
	return steady
}

// sweeps reports whether an access touches, on each trip, the element beside the last.
func (d *idiom) sweeps(a *forecast.Access) bool {
	return a.Steady && max(a.Step, -a.Step) == a.Size && d.RunsEachTime(a.Inst) && d.F.Inst(a.Inst).Flags&^ssa.FlagWordCopy == 0
}

func (d *idiom) recognize() bool {
	f := d.F
	carries := func(v ssa.Value) bool { return d.IsHeaderPhi(v) && !d.isSteady(v) }
	if d.Surprises > 0 || !d.IsForeseen(f.Last(d.Loop.Latch)) || slices.ContainsFunc(d.Body, carries) {
		return false
	}
	for i := range d.Accesses {
		switch a := &d.Accesses[i]; {
		case a.IsStore:
			d.store = a
		case d.isSteady(a.Inst):
		case d.load != nil:
			return false
		default:
			d.load = a
		}
	}
	stored := f.Arg(d.store.Inst, 1)
	if !d.sweeps(d.store) || f.Type(stored) == ssa.I1 || f.Type(stored).IsPacked() {
		return false
	}
	if d.load != nil {
		return d.load.Inst == stored && d.sweeps(d.load) && d.load.Step == d.store.Step
	}
	d.filler = repeatedByte(f, stored)
	return d.filler != 0 && d.IsUnchanging(stored)
}

// repeatedByte returns the i8 that each byte of v is, or zero. Of references, only null will do.
func repeatedByte(f *ssa.Function, v ssa.Value) ssa.Value {
	const everyByte = 0x0101010101010101
	t := f.Type(v)
	if t == ssa.I8 {
		return v
	}
	x, constant := f.IsConst(v)
	if differences := (uint64(x) ^ uint64(uint8(x))*everyByte) << (64 - 8*t.Bytes()); !constant || differences != 0 || t == ssa.Ref && x != 0 {
		return 0
	}
	return f.Const(ssa.I8, x)
}

func (d *idiom) mayMoveReferences() bool {
	return match.AccessType(d.F, d.store.Inst) == ssa.Ref || d.F.Inst(d.store.Inst).Flags&ssa.FlagWordCopy != 0
}

func (d *idiom) needsBarrier() bool {
	return d.F.Type(d.F.Arg(d.store.Inst, 0)) == ssa.Ref && !d.movesOnlyNumbers()
}

// movesOnlyNumbers reports whether no reference can be copied or overwritten, even in pieces.
func (d *idiom) movesOnlyNumbers() bool {
	isNarrowFill := d.load == nil && d.store.Size < int64(ssa.Ref.Bytes())
	return !d.mayMoveReferences() && (isNarrowFill || d.F.Module.Meta.At(d.F.Inst(d.store.Inst).Meta).NoPointer)
}

// planRun reports whether the loop may be long enough to gain.
func (d *idiom) planRun(vectorBits int) bool {
	least := int64(leastBytesOverAVX)
	switch {
	case d.mayMoveReferences() && d.load != nil:
		least = leastCopiedRefBytes
	case d.mayMoveReferences():
		least = leastNulledRefBytes
	case vectorBits <= 128:
		least = leastBytesOverSSE
	}
	trips := d.ConstantTrips()
	isShort := trips > 0 && trips <= max(least/d.store.Size, maxConstantTrips)
	if isShort || !d.mayMoveReferences() && d.store.IsOnStack() {
		return false
	}
	d.plan, _ = d.Plan(least/d.store.Size, maxIdiomBytes/d.store.Size)
	d.plan.Rare = !d.mayMoveReferences()
	return true
}

func (d *idiom) write() {
	f, r := d.F, d.Begin(d.plan)
	trips := r.AllTrips()
	bytes := r.Cursor.BinaryConst(ssa.OpMul, trips, d.store.Size)
	lowest := func(a *forecast.Access) ssa.Value {
		if a.Step > 0 {
			return r.First(f.Arg(a.Inst, 0))
		}
		return r.At(f.Arg(a.Inst, 0), r.Cursor.BinaryConst(ssa.OpAdd, trips, -1))
	}
	in, to := d.bulkInst(), lowest(d.store)
	if d.load == nil {
		r.Cursor.Emit(in, to, r.First(d.filler), bytes)
	} else {
		from := lowest(d.load)
		d.requireSourceFirst(r, to, from, bytes)
		r.Cursor.Emit(in, to, from, bytes)
	}
	r.End(trips, nil)
}

func (d *idiom) bulkInst() ssa.Inst {
	f, in := d.F, ssa.Inst{Op: ssa.OpFillMemory, Flags: ssa.FlagNoPoll}
	isAtomic := f.Inst(d.store.Inst).Ordering != ssa.NotAtomic
	if d.load != nil {
		in.Op, isAtomic = ssa.OpCopyMemory, isAtomic || f.Inst(d.load.Inst).Ordering != ssa.NotAtomic
	}
	if isAtomic {
		in.Ordering, in.Align = ssa.Unordered, uint8(bits.TrailingZeros64(uint64(d.store.Size)))
	}
	if d.movesOnlyNumbers() {
		in.Flags |= ssa.FlagNoBarrier
	}
	return in
}

// requireSourceFirst turns away a loop that would read what it has written, as one that repeats a pattern does.
func (d *idiom) requireSourceFirst(r *forecast.Run, to, from, bytes ssa.Value) {
	if !d.MayMeet(d.load, d.store) {
		return
	}
	if d.store.Step < 0 {
		to, from = from, to
	}
	r.Require(r.Cursor.Compare(ssa.UGE, r.Distance(from, to), bytes))
}
