package jit

import (
	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
)

// allocator returns the collector's fast path as a function of two parameters, or of three with the
// header's bits. Code calls it at -O0 and in the first tier, where inlining would cost too much time, and through its address.
// It has no poll, since callers count on nothing moving after it has allocated.
func (e *Engine) allocator(withBits bool) (*symbol, error) {
	params, made := []ssa.Type{ssa.I64, ssa.I64}, &e.allocators[0]
	if withBits {
		params, made = append(params, ssa.I64), &e.allocators[1]
	}
	if *made != nil {
		return *made, nil
	}
	source := ir.NewModule("allocator")
	inline := source.Declare(e.compiler.Heap.Allocator.Name, ssa.Ref, params...)
	b := source.Define("stillpoint.allocate", ssa.Ref, params...)
	b.Return(b.Call(inline, b.Function().Body.Params...))
	var err error
	*made, err = e.loadUnpolled((*ssa.Module)(source), b.Function())
	if err == nil {
		(*made).code.isAllocator = true
	}
	return *made, err
}

// loadUnpolled compiles and links a module's only function, with no poll and no name. It lasts as long as the engine.
func (e *Engine) loadUnpolled(source *ssa.Module, function *ssa.Symbol) (*symbol, error) {
	function.Linkage = ssa.Internal
	code, err := compile.Routine(function.Body, e.compiler)
	if err != nil {
		return nil, err
	}
	variables, err := layOutVariables(source)
	if err != nil {
		return nil, err
	}
	m := e.newModule(source)
	if err := m.link(code, &admitted{variables: variables}); err != nil {
		return nil, err
	}
	return m.links[function.ID].symbol, nil
}
