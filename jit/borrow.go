package jit

// Code of the second tier may name the functions and variables of other modules, whose bodies it has inlined. It does not keep
// those modules loaded, since it may only have met them through pointers. When one goes, its borrowers go back to their first tiers.
// No frame is in such code then, nor about to enter it: any frame of a function keeps all that the function has borrowed from.

import (
	"cmp"
	"errors"
	"slices"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
)

// maxRecalls is how often a function may lose its code so, before it stops guessing at modules that it does not import.
const maxRecalls = 2

var errLenderGone = errors.New("a module that the code borrows from has gone")

// A loan is optimised code that names other modules. It is under the engine's mutex.
type loan struct {
	job       *job
	function  *symbol
	lenders   []*Module
	firstTier *loadedCode // What calls got before, unless the code is a continuation.
}

// A lent is a symbol as the second tier sees it.
type lent symbol

func (l *lent) Source() (*ssa.Symbol, *compile.Tiers) {
	if l.source == nil || l.module.tiering == nil || !l.source.IsDefined() {
		return l.source, nil
	}
	return l.source, l.module.tiering.Tiers
}

func (l *lent) Linkage() *compile.Linkage { return l.module.tiering.linkage() }

func (l *lent) Diverted() uintptr {
	if l.body == 0 {
		return 0
	}
	return uintptr(unsafe.Pointer(&l.diverted))
}

func (t *tiering) linkage() *compile.Linkage {
	m := t.module
	m.engine.mutex.Lock()
	defer m.engine.mutex.Unlock()
	if t.linked != nil {
		return t.linked
	}
	t.linked = &compile.Linkage{Definitions: make([]compile.Definition, len(m.links)), Functions: map[uint32]ssa.SymbolID{}, FunctionAt: m.engine.functionAt}
	for i := range m.links {
		l, s := &m.links[i], m.source.Symbols[i]
		linked := l.symbol
		if linked != nil && l.merged && !l.needed { // The module does not keep that one loaded.
			linked = nil
			if l.callsOwnBody() {
				linked = &l.own
			}
		}
		if linked == nil {
			continue
		}
		t.linked.Definitions[i] = (*lent)(linked)
		if s.Kind == ssa.FunctionSymbol && linked.source != nil {
			t.linked.Functions[uint32(cmp.Or(linked.callback, linked.address))] = s.ID
		}
	}
	return t.linked
}

// offerFunctions lets other modules' profiles lead to this one. Not if it has destructors, which a borrower's frame would delay.
func (m *Module) offerFunctions() {
	for i := 0; i < len(m.links) && m.tiering != nil && len(m.destructors) == 0; i++ {
		if own := &m.links[i].own; own.source != nil && own.source.Body != nil {
			m.engine.offered[uint32(cmp.Or(own.callback, own.address))] = own
		}
	}
}

func (e *Engine) functionAt(address uint32) compile.Definition {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if s := e.offered[address]; s != nil && !s.module.freed.Load() {
		return (*lent)(s)
	}
	return nil
}

// lendersOf lists the modules of the borrowed symbols that some code names.
func (m *Module) lendersOf(optimized compile.Optimized) (lenders []*Module, _ error) {
	for _, r := range optimized.Code.Relocations {
		if r.Kind == isel.CallRoutine || int(r.Target) < len(m.links) {
			continue
		}
		switch s := optimized.Borrowed[int(r.Target)-len(m.links)].(*lent); {
		case s.module == nil || slices.Contains(lenders, s.module):
		case !s.module.isLoaded():
			return nil, errLenderGone
		default:
			lenders = append(lenders, s.module)
		}
	}
	return lenders, nil
}

func (l *loan) begin() {
	l.function.loans = append(l.function.loans, l)
	for _, lender := range l.lenders {
		if lender.loans == nil {
			lender.loans = map[*loan]struct{}{}
		}
		lender.loans[l] = struct{}{}
	}
}

func (l *loan) end() {
	l.function.loans = slices.DeleteFunc(slices.Clone(l.function.loans), func(other *loan) bool { return other == l })
	for _, lender := range l.lenders {
		delete(lender.loans, l)
	}
}

// endLoans is for a module that is going. If it ever ran, the world is stopped.
func (m *Module) endLoans() {
	for i := 0; i < len(m.links) && m.tiering != nil; i++ {
		own := &m.links[i].own
		for _, l := range own.loans {
			l.end()
		}
		for _, address := range [...]uintptr{own.address, own.callback} {
			if m.engine.offered[uint32(address)] == own {
				delete(m.engine.offered, uint32(address))
			}
		}
	}
	for l := range m.loans {
		l.end()
		if s := l.function; l.job.place == tier.Start {
			s.code, s.start = l.firstTier, l.firstTier.Address
			s.route()
		}
		l.function.module.tiering.recall(l.job)
	}
}
