package opt

// A program that runs is not optimised whole. Its functions are fetched and improved when a busy one wants them,
// small callees first, and then serve as bodies to inline for as long as the Program is kept.

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Supplier gives a [Program] its functions one at a time.
type Supplier interface {
	// Body returns a function that is ready to be improved and how often it was called, or nil if it cannot be compiled.
	Body(id ssa.SymbolID) (_ *ssa.Function, calls float32)
	// Callees returns the list that a call's profile names, the commonest first.
	Callees(list uint32) []Callee
	// Diverted returns the address of an i32 that is zero for as long as calls of a weak function reach its body, or else zero.
	Diverted(id ssa.SymbolID) uintptr
	// Allocator returns the module's, even if its references are tagged, or nil.
	Allocator() *ssa.Symbol
	// Beside returns what stands here for a symbol of the module that another is defined in, or nil.
	Beside(id, there ssa.SymbolID) *ssa.Symbol
}

// MaxBorrowed is how many symbols of other modules a supplier may add to its own.
const MaxBorrowed = 1024

// A Callee is a function that an indirect call has reached, and in what part of its runs.
type Callee struct {
	Symbol ssa.SymbolID
	Share  float32
}

// These sizes are of source functions, which the optimiser often makes several times smaller.
const (
	tinySource  = 40
	smallSource = 200
	largeSource = 2500
	// After minCalls of a function, the calls in it that never ran are not worth fetching for. Before, they may just come later.
	minCalls = 32
	// maxFetchDepth bounds a chain of callees that are each fetched for the one before.
	maxFetchDepth = 12
	// forcedOnDemand bounds what alwaysinline may add to a program that is never seen whole.
	forcedOnDemand = forcedBase / 8
)

// ResetOnDemand is [Program.Reset] for a module whose functions are optimised one at a time, by [Optimizer.Specialize].
// The helper improves callees meanwhile, so it must be another optimiser.
func (p *Program) ResetOnDemand(m *ssa.Module, allocator string, supplier Supplier, helper *Optimizer) {
	p.start(m, allocator)
	p.functions = scratch.Extended(p.functions, len(m.Symbols)+MaxBorrowed)
	p.supplier, p.helper = supplier, helper
}

// Release lets go of the bodies and their supplier.
func (p *Program) Release() { p.start(p.module, "") }

// Improved returns a function as others would inline it, or nil. It must not be changed.
func (p *Program) Improved(id ssa.SymbolID) *ssa.Function { return p.fetch(id, 0).body }

// fetch returns the function's summary, which is not yet improved if a fetch of it is under way, and has no body if it failed.
func (p *Program) fetch(id ssa.SymbolID, depth int) *summary {
	s := &p.functions[id]
	if s.mentions > 0 {
		return s
	}
	s.mentions, p.members = 2, append(p.members, id) // No use is known to be the only one.
	s.body, s.calls = p.supplier.Body(id)
	if s.body == nil {
		return s
	}
	if saysAlwaysInline(p.module, p.module.Symbols[id].Attrs) {
		s.forced.estimate = forcedOnDemand
	}
	p.fetchCallees(s, depth)
	p.helper.improve(p, s)
	return s
}

func (p *Program) fetchCallees(s *summary, depth int) {
	f := s.body
	for v := range ssa.Value(len(f.Insts)) {
		if !f.Op(v).IsCall() || f.Inst(v).Block == 0 {
			continue
		}
		callee := f.Callee(v)
		switch {
		case callee == nil || callee.Body == nil:
		case saysAlwaysInline(p.module, callee.Attrs) || saysAlwaysInline(p.module, f.Call(v).Attrs):
			if depth < 4*maxFetchDepth {
				p.fetch(callee.ID, depth+1).forced.estimate = forcedOnDemand
			}
		case s.calls >= minCalls && f.Call(v).Profile.Runs == 0 && len(callee.Body.Insts) > tinySource:
		case len(callee.Body.Insts) <= smallSource && depth < maxFetchDepth:
			p.fetch(callee.ID, depth+1)
		}
	}
	p.listReferences(s)
}

// mayForce takes a forced copy out of the allowance of a program on demand. Any other has planned for it.
func (p *Program) mayForce(size int32) bool {
	if p.supplier == nil {
		return true
	}
	p.forcedSoFar += int64(size)
	return p.forcedSoFar <= forcedOnDemand
}
