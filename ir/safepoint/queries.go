package safepoint

// LLVM takes any pointer that a function receives for a base. That is the wrong answer to
// gc.get.pointer.base or .offset if the pointer was derived elsewhere, so such a module is refused.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

func isBaseQuery(f *ssa.Function, call ssa.Value) bool {
	return f.Intrinsic(call) == ssa.GCPointerBase || f.Intrinsic(call) == ssa.GCOffset
}

func checkBaseQueries(m *ssa.Module) error {
	if !slices.ContainsFunc(m.Symbols, func(s *ssa.Symbol) bool { return s.Body != nil && (handsOnDerived(s.Body) || storesOffsetWord(s.Body)) }) {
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

// storesOffsetWord reports whether f may derive a pointer under another type, and leave it in an object.
func storesOffsetWord(f *ssa.Function) bool {
	search := wordSearch{f: f, seen: map[wordUse]bool{}}
	for v := range ssa.Value(len(f.Insts)) {
		in, args := f.Inst(v), f.Args(v)
		if in.Op != ssa.OpStore && in.Op != ssa.OpAtomicRMW && in.Op != ssa.OpCmpXchg || f.Type(args[0]) != ssa.Ref || !f.MayMovePointer(v) {
			continue
		}
		stored, changesInPlace := args[len(args)-1], in.Op == ssa.OpAtomicRMW && ssa.AtomicOp(in.Sub) != ssa.AtomicXchg
		if t := f.Type(stored); (t == ssa.I64 || t == ssa.Ptr) && (changesInPlace || search.findsOffsetAddress(stored)) {
			return true
		}
	}
	return false
}

// A wordSearch goes back from words to where they came from. What one search has seen in vain, the next need not.
type wordSearch struct {
	f    *ssa.Function
	seen map[wordUse]bool
}

type wordUse struct {
	word     ssa.Value
	isOffset bool
}

func (s *wordSearch) findsOffsetAddress(word ssa.Value) bool {
	f := s.f
	for work := []wordUse{{word, false}}; len(work) > 0; {
		use := scratch.Pop(&work)
		if s.seen[use] {
			continue
		}
		s.seen[use] = true
		switch op := f.Op(use.word); op {
		case ssa.OpLoad, ssa.OpAtomicRMW, ssa.OpCmpXchg:
			if use.isOffset && f.Type(f.Arg(use.word, 0)) == ssa.Ref && f.MayMovePointer(use.word) {
				return true
			}
		case ssa.OpAdd, ssa.OpSub, ssa.OpOr, ssa.OpGEP, ssa.OpPhi, ssa.OpSelect, ssa.OpPtrToInt, ssa.OpIntToPtr, ssa.OpAddrSpaceCast, ssa.OpExtractValue:
			for _, arg := range f.Args(use.word) {
				if f.Type(arg) == ssa.Ref && (use.isOffset || !reachesOut(f, arg) && f.Inst(arg).Block != 0) {
					return true
				}
				work = append(work, wordUse{arg, use.isOffset || op.IsBinary() || op == ssa.OpGEP})
			}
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
