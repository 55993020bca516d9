package compile

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/compile/opt"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
)

// Tiers compile a unit's functions first as its options say, with counters, and later again. They are safe for concurrent use.
type Tiers struct {
	unit    *Unit
	second  *Options
	callees *poll.Callees                 // They bind every tier. Nil if functions are compiled on their first calls.
	records []atomic.Pointer[tier.Record] // By symbol.
}

// NewTiers is given the options of the second tier.
func NewTiers(u *Unit, second *Options, isLazy bool) *Tiers {
	t := &Tiers{unit: u, second: second, records: make([]atomic.Pointer[tier.Record], len(u.module.Symbols))}
	if !isLazy {
		t.callees = new(poll.Callees)
		t.callees.Analyze(u.module, u.hasRefs)
	}
	return t
}

// Record returns nil for a function that is not compiled, or has no first tier.
func (t *Tiers) Record(id ssa.SymbolID) *tier.Record { return t.records[id].Load() }

// All compiles every function for the first time.
func (t *Tiers) All() ([]*isel.Code, error) {
	c := t.unit.newCompilation()
	defer compilations.Put(c)
	c.addAllSources()
	return t.first(c)
}

// Alone compiles one function for the first time.
func (t *Tiers) Alone(f *ssa.Function) ([]*isel.Code, error) {
	c := t.unit.newCompilation()
	defer compilations.Put(c)
	c.sources = append(c.sources, f)
	return t.first(c)
}

// first optimises at once the functions that cannot change tiers.
func (t *Tiers) first(c *compilation) ([]*isel.Code, error) {
	c.callees, c.records = t.callees, t.records
	functions, err := c.compileEach()
	if err != nil || !slices.Contains(functions, nil) {
		return functions, err
	}
	s := t.newSession(Addresses{}, &t.unit.spent)
	defer s.Close()
	for i := 0; i < len(functions) && err == nil; i++ {
		if functions[i] == nil {
			functions[i], err = s.Compile(c.sources[i].Symbol, tier.Start)
		}
	}
	return functions, err
}

// A Session optimises functions of one unit, and keeps their improved callees until it is closed.
// It is not safe for concurrent use, and is of no more use after an error.
type Session struct {
	// Falsify, if set, is the source of random profiles that take the place of the true ones.
	Falsify *rand.Rand

	*Tiers
	symbols Addresses
	// The first takes a function to its base as the first tier did. The second does so for
	// one that had no first tier, and improves callees. The third compiles what is asked for.
	profiled, unprofiled, back *worker
	failed                     bool

	refusals map[ssa.SymbolID]error
	peaks    map[ssa.SymbolID]float32
	captured map[ssa.SymbolID][]bool
	lists    [][]opt.Callee
}

// Addresses are what the second tier must know of a linked module.
type Addresses struct {
	// Functions are by the low halves of their addresses, as programs see those.
	Functions map[uint32]ssa.SymbolID
	// Diverted has what [opt.Supplier.Diverted] gives, for the weak functions that did not merge with others.
	Diverted map[ssa.SymbolID]uintptr
}

// NewSession returns a session with a budget of its own.
func (t *Tiers) NewSession(symbols Addresses) *Session { return t.newSession(symbols, new(budgets)) }

func (t *Tiers) newSession(symbols Addresses, b *budgets) *Session {
	s := &Session{
		Tiers: t, symbols: symbols,
		refusals: map[ssa.SymbolID]error{}, peaks: map[ssa.SymbolID]float32{}, captured: map[ssa.SymbolID][]bool{},
	}
	first, second := t.unit.newCompilationWith(t.unit.options, b), t.unit.newCompilationWith(t.second, b)
	first.callees, second.callees = t.callees, t.callees
	s.profiled, s.unprofiled, s.back = first.hire(), second.hire(), second.hire()
	second.program.ResetOnDemand(t.unit.module, second.plainAllocator(), s, &s.unprofiled.optimizer)
	return s
}

// Close gives back the session's storage.
func (s *Session) Close() {
	if s.failed {
		return
	}
	s.back.program.Release()
	compilations.Put(s.profiled.compilation)
	compilations.Put(s.back.compilation)
	_ = errors.Join(s.profiled.dismiss(), s.unprofiled.dismiss(), s.back.dismiss())
}

// Compile optimises a function from its start, or continues it from a loop.
func (s *Session) Compile(id ssa.SymbolID, at tier.Place) (*isel.Code, error) {
	w := s.back
	w.source, w.pass = s.unit.module.Symbols[id].Body, &pipeline[Improve]
	s.specialize(id, at)
	w.err = cmp.Or(w.err, s.unprofiled.err, s.refusals[id]) // The second is the helping optimiser's.
	w.run(Finish+1, Generate)
	s.failed = w.err != nil
	return w.code, w.err
}

func (s *Session) specialize(id ssa.SymbolID, at tier.Place) {
	w := s.back
	defer w.survivePanic()
	w.f = nil
	if at != tier.Start {
		w.f = s.continuation(id, at)
	} else if improved := w.program.Improved(id); improved != nil {
		w.f = &w.core
		w.f.CopyFrom(improved)
	}
	if w.f != nil {
		w.optimizer.Specialize(&w.program, w.f, s.peaks[id])
	}
}

// base leaves the function planned, with its profile in it, if it has one. It returns nil for
// one that is refused, which is no error of its callers: a lazy module may never call it.
func (s *Session) base(id ssa.SymbolID, planner *tier.Planner) (_ *ssa.Function, calls float32) {
	f, record, w := new(ssa.Function), s.Record(id), s.profiled
	if record == nil {
		w = s.unprofiled
	}
	if w.err != nil {
		return nil, 0
	}
	w.begin(s.unit.module.Symbols[id].Body, f, MarkLeaves)
	if c := w.compilation; w.err != nil {
		s.refusals[id], *w = w.err, worker{}
		c.equip(w)
		return nil, 0
	}
	if record == nil {
		return f, 0
	}
	planner.Plan(f, &w.options.Heap.Allocator)
	profile := planner.Read(record)
	if profile == nil {
		s.refusals[id] = f.Errorf(0, "internal error: the function is not as it was in the first tier")
		return nil, 0
	}
	if s.Falsify != nil {
		profile.Falsify(s.Falsify, s.symbols.sorted())
	}
	planner.Annotate(profile, s.numberCallees)
	s.peaks[id] = profile.Peak
	return f, profile.Calls
}

// Body implements [opt.Supplier].
func (s *Session) Body(id ssa.SymbolID) (*ssa.Function, float32) {
	f, calls := s.base(id, &s.profiled.planner)
	if f != nil {
		s.profiled.promoter.RunAgain(f)
	}
	return f, calls
}

func (s *Session) continuation(id ssa.SymbolID, at tier.Place) *ssa.Function {
	planner := &s.back.planner
	if f, _ := s.base(id, planner); f == nil {
		return nil
	}
	f := planner.Continue(at, s.capturesWithin(maxCaptureDepth))
	s.back.promoter.RunAgain(f)
	s.back.inspect("continue", f)
	return f
}

// A pointer that is passed on more often than this, or to a larger function, counts as captured.
const maxCaptureDepth, maxCaptureInsts = 4, 2500

func (s *Session) capturesWithin(depth int) tier.Captures {
	return func(callee *ssa.Symbol, param int) bool {
		if depth == 0 || !poll.IsFinal(callee) || len(callee.Body.Insts) > maxCaptureInsts {
			return true
		}
		params, known := s.captured[callee.ID]
		if !known {
			s.captured[callee.ID] = nil // A call of itself captures.
			if f, _ := s.Body(callee.ID); f != nil {
				params = tier.CapturedParams(f, s.capturesWithin(depth-1))
			}
			s.captured[callee.ID] = params
		}
		return param >= len(params) || params[param]
	}
}

func (s *Session) numberCallees(seen []tier.Callee) uint32 {
	var total float32
	for _, callee := range seen {
		total += float32(callee.Count)
	}
	var list []opt.Callee
	for _, callee := range seen {
		if id, isOwn := s.symbols.Functions[callee.Address]; isOwn {
			list = append(list, opt.Callee{Symbol: id, Share: float32(callee.Count) / total})
		}
	}
	s.lists = append(s.lists, list)
	return uint32(len(s.lists))
}

// Callees implements [opt.Supplier].
func (s *Session) Callees(list uint32) []opt.Callee { return s.lists[list-1] }

// Diverted implements [opt.Supplier].
func (s *Session) Diverted(id ssa.SymbolID) uintptr { return s.symbols.Diverted[id] }

// Allocator implements [opt.Supplier].
func (s *Session) Allocator() *ssa.Symbol {
	if allocator := s.unit.module.Lookup(s.second.Heap.Allocator.Name); allocator != nil && !allocator.IsDefined() {
		return allocator
	}
	return nil
}

func (a Addresses) sorted() []uint32 {
	return slices.SortedFunc(maps.Keys(a.Functions), func(x, y uint32) int { return cmp.Compare(a.Functions[x], a.Functions[y]) })
}
