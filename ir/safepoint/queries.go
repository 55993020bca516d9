package safepoint

// LLVM takes any pointer that a function receives for a base. That is the wrong answer to
// gc.get.pointer.base or .offset if the pointer was derived elsewhere, so such a module is refused.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

func isBaseQuery(f *ssa.Function, call ssa.Value) bool {
	return f.Intrinsic(call) == ssa.GCPointerBase || f.Intrinsic(call) == ssa.GCOffset
}

func checkBaseQueries(m *ssa.Module) error {
	if !slices.ContainsFunc(m.Symbols, func(s *ssa.Symbol) bool { return s.Body != nil && handsOnDerived(s.Body) }) {
		return nil
	}
	mentioned := mentionedSymbols(m)
	for _, s := range m.Symbols {
		if !statepoint.AppliesTo(s) {
			continue
		}
		if queries := flow.Calls(s.Body, isBaseQuery); len(queries) > 0 && (mentioned[s.ID] || fetchesReferences(s.Body)) {
			return s.Body.Errorf(queries[0], "LLVM's form cannot ask for the base of a pointer that was derived, and then stored, passed or returned")
		}
	}
	return nil
}

// mentionedSymbols says, by ID, which ones a body or an initialiser names.
func mentionedSymbols(m *ssa.Module) []bool {
	mentioned := make([]bool, len(m.Symbols))
	note := func(f *ssa.Function) {
		for i := range f.Insts {
			if in := &f.Insts[i]; in.Op == ssa.OpSymbol {
				mentioned[in.Aux] = true
			}
		}
	}
	note(&m.Constants)
	for _, s := range m.Symbols {
		if s.Body != nil {
			note(s.Body)
		}
	}
	return mentioned
}

// reachesOut reports whether an instruction may exchange values with memory or with another function.
func reachesOut(f *ssa.Function, v ssa.Value) bool {
	if f.Op(v).IsCall() {
		return !isBaseQuery(f, v) && flow.DerivedFrom(f, v) == 0
	}
	return f.Inst(v).Block != 0 && !f.Op(v).IsPure() && f.Op(v) != ssa.OpPhi
}

func fetchesReferences(f *ssa.Function) bool {
	for v := range ssa.Value(len(f.Insts)) {
		if f.Module.Types.HoldsRef(f.Type(v)) && reachesOut(f, v) {
			return true
		}
	}
	return false
}

func handsOnDerived(f *ssa.Function) bool {
	mayBeDerived := func(v ssa.Value) bool {
		isCall := f.Op(v).IsCall()
		isWhole := f.Inst(v).Block == 0 || isCall && isBaseQuery(f, v) || reachesOut(f, v) && (!isCall || f.Intrinsic(v) != ssa.GCRelocate)
		return f.Module.Types.HoldsRef(f.Type(v)) && !isWhole
	}
	for v := range ssa.Value(len(f.Insts)) {
		if reachesOut(f, v) && slices.ContainsFunc(handedOn(f, v), mayBeDerived) {
			return true
		}
	}
	return false
}

// handedOn leaves out the addresses at which an instruction reads or writes.
func handedOn(f *ssa.Function, v ssa.Value) []ssa.Value {
	switch op := f.Op(v); {
	case op == ssa.OpLoad || op == ssa.OpStore || op == ssa.OpAtomicRMW || op == ssa.OpCmpXchg:
		return f.Args(v)[1:]
	case !op.IsCall():
		return f.Args(v)
	}
	switch f.Intrinsic(v) {
	case "", ssa.GCStatepoint, ssa.Deoptimize:
		return f.Args(v)
	case "masked.store", "masked.scatter", "masked.compressstore":
		return f.Args(v)[1:2]
	}
	return nil
}
