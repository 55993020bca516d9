package compile

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/opt"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/isel"
)

// A Session optimises functions of one unit, and keeps their improved callees until it is closed.
// It is not safe for concurrent use, and is of no more use after an error.
type Session struct {
	// Falsify, if set, is the source of random profiles that take the place of the true ones.
	Falsify *rand.Rand
	// OnlyImports keeps guards to the functions that the module itself names.
	OnlyImports bool

	borrower
	budgets *budgets
	fronts  map[*Tiers]*front
	// The first improves callees, and the second compiles what is asked for.
	helper, back *worker
	failed       bool

	refusals map[ssa.SymbolID]error
	peaks    map[ssa.SymbolID]float32
	captured map[ssa.SymbolID][]bool
	lists    [][]opt.Callee
	spared   map[ssa.SymbolID]target.RegSet // As the function at hand first saw it.
}

// A front takes one unit's functions to their bases: as the first tier did, or for those that had none.
type front struct{ profiled, unprofiled *worker }

// Optimized is code of the second tier.
type Optimized struct {
	Code *isel.Code
	// Module is what its IDs refer to. Past the unit's own symbols come those that Borrowed defines.
	Module   *ssa.Module
	Borrowed []Definition
}

// NewSession returns a session with a budget of its own.
func (t *Tiers) NewSession(linkage *Linkage) *Session { return t.newSession(linkage, new(budgets)) }

func (t *Tiers) newSession(linkage *Linkage, b *budgets) *Session {
	s := &Session{
		borrower: newBorrower(t, linkage), budgets: b, fronts: map[*Tiers]*front{},
		refusals: map[ssa.SymbolID]error{}, peaks: map[ssa.SymbolID]float32{}, captured: map[ssa.SymbolID][]bool{},
	}
	c := t.unit.newCompilationWith(t.second, b)
	c.callees, c.backEnd.Spared = s.callees, s.sparedBy
	s.helper, s.back = c.hire(), c.hire()
	c.program.ResetOnDemand(&s.module.Module, c.plainAllocator(), s, &s.helper.optimizer)
	return s
}

// Close gives back the session's storage.
func (s *Session) Close() {
	if s.failed {
		return
	}
	s.back.program.Release()
	for _, fr := range s.fronts {
		compilations.Put(fr.profiled.compilation)
		compilations.Put(fr.unprofiled.compilation)
		_ = errors.Join(fr.profiled.dismiss(), fr.unprofiled.dismiss())
	}
	compilations.Put(s.back.compilation)
	_ = errors.Join(s.helper.dismiss(), s.back.dismiss())
}

// Compile optimises a function from its start, or continues it from a loop.
func (s *Session) Compile(id ssa.SymbolID, at tier.Place) (Optimized, error) {
	w := s.back
	w.source, w.pass = s.own.unit.module.Symbols[id].Body, &pipeline[Improve]
	s.spared = map[ssa.SymbolID]target.RegSet{}
	s.specialize(id, at)
	w.err = cmp.Or(w.err, s.helper.err, s.refusals[id])
	w.run(Finish+1, Generate)
	s.failed = w.err != nil
	module, borrowed := s.result()
	return Optimized{w.code, module, borrowed}, w.err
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

func (s *Session) sparedBy(id ssa.SymbolID) target.RegSet {
	if _, isKnown := s.spared[id]; !isKnown && int(id) < len(s.own.spared) {
		s.spared[id] = target.RegSet(s.own.spared[id].Load())
	}
	return s.spared[id]
}

func (s *Session) frontOf(t *Tiers) *front {
	if s.fronts[t] == nil {
		first, second := t.unit.newCompilationWith(t.unit.options, s.budgets), t.unit.newCompilationWith(t.second, s.budgets)
		first.callees, second.callees = t.callees, t.callees
		s.fronts[t] = &front{first.hire(), second.hire()}
	}
	return s.fronts[t]
}

// base leaves the function planned, with its profile in it, if it has one. It returns nil for
// one that is refused, which is no error of its callers: a lazy module may never call it.
func (s *Session) base(id ssa.SymbolID, planner *tier.Planner) (_ *ssa.Function, calls float32) {
	home, source := s.homeOf(id)
	f, record, w := new(ssa.Function), home.Record(source.ID), s.frontOf(home).profiled
	if record == nil {
		w = s.frontOf(home).unprofiled
	}
	w.begin(source.Body, f, MarkLeaves)
	if c := w.compilation; w.err != nil {
		s.refusals[id], *w = w.err, worker{}
		c.equip(w)
		return nil, 0
	}
	if record != nil {
		planner.Plan(f, &w.options.Heap.Allocator)
		profile := planner.Read(record)
		if profile == nil {
			s.refusals[id] = f.Errorf(0, "internal error: the function is not as it was in the first tier")
			return nil, 0
		}
		if s.Falsify != nil {
			profile.Falsify(s.Falsify, s.knownAddresses())
		}
		planner.Annotate(profile, s.numberCallees)
		s.peaks[id], calls = profile.Peak, profile.Calls
	}
	if !s.adopt(f, id) {
		return nil, 0
	}
	return f, calls
}

// Body implements [opt.Supplier].
func (s *Session) Body(id ssa.SymbolID) (*ssa.Function, float32) {
	w := s.frontOf(s.own).profiled
	f, calls := s.base(id, &w.planner)
	if f != nil {
		w.promoter.RunAgain(f)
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
		if symbol := s.functionAt(callee.Address); symbol != nil {
			list = append(list, opt.Callee{Symbol: symbol.ID, Share: float32(callee.Count) / total})
		}
	}
	s.lists = append(s.lists, list)
	return uint32(len(s.lists))
}

// Callees implements [opt.Supplier].
func (s *Session) Callees(list uint32) []opt.Callee {
	if !s.OnlyImports {
		return s.lists[list-1]
	}
	return slices.DeleteFunc(slices.Clone(s.lists[list-1]), func(c opt.Callee) bool { return int(c.Symbol) >= len(s.own.unit.module.Symbols) })
}

// Allocator implements [opt.Supplier].
func (s *Session) Allocator() *ssa.Symbol { return s.allocator }

func (s *Session) knownAddresses() []uint32 {
	functions := s.linkage.Functions
	return slices.SortedFunc(maps.Keys(functions), func(x, y uint32) int { return cmp.Compare(functions[x], functions[y]) })
}
