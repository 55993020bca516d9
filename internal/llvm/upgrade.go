package llvm

// This file brings what older front ends write up to what the compiler expects.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// Before LLVM 7, memcpy, memmove and memset had five arguments, of which this one promised an alignment.
const oldAlignment, oldArgs = 3, 5

func isOldMemoryIntrinsic(m *ssa.Module, s *ssa.Symbol) bool {
	if s.Intrinsic != "memcpy" && s.Intrinsic != "memmove" && s.Intrinsic != "memset" || s.Type.Kind() != ssa.KindFunc || s.Body != nil {
		return false
	}
	shape := m.Types.Shape(s.Type)
	return len(shape.Fields) == oldArgs && shape.Fields[oldAlignment] == ssa.I32 && !shape.Variadic
}

// upgradeMemoryIntrinsics drops that argument. A call that does not fit its declaration is left to the verifier.
func upgradeMemoryIntrinsics(m *ssa.Module) {
	lists := map[ssa.AttrListID]ssa.AttrListID{}
	upgradeAttrs := func(id ssa.AttrListID) ssa.AttrListID {
		list := *m.Attrs.List(id)
		if len(list.Params) <= oldAlignment {
			return id
		}
		if lists[id] == 0 {
			list.Params = withoutAlignment(list.Params)
			lists[id] = m.Attrs.Add(list)
		}
		return lists[id]
	}
	oldTypes := map[*ssa.Symbol]ssa.Type{}
	for _, s := range m.Symbols {
		if isOldMemoryIntrinsic(m, s) {
			shape := m.Types.Shape(s.Type)
			oldTypes[s] = s.Type
			s.Type, s.Attrs = m.Types.Func(shape.Elem, withoutAlignment(shape.Fields)...), upgradeAttrs(s.Attrs)
		}
	}
	if len(oldTypes) == 0 {
		return
	}
	for _, s := range m.Symbols {
		for f, v := s.Body, ssa.Value(0); f != nil && int(v) < len(f.Insts); v++ {
			if !f.Op(v).IsCall() || f.Call(v).Signature != oldTypes[f.Callee(v)] || len(f.CallArgs(v)) != oldArgs {
				continue
			}
			call, operands := f.Call(v), f.Args(v)
			call.Signature, call.Attrs = f.Callee(v).Type, upgradeAttrs(call.Attrs)
			f.SetArgs(v, append(operands[:1:1], withoutAlignment(operands[1:])...)...)
		}
	}
}

func withoutAlignment[E any](list []E) []E {
	return slices.Concat(list[:oldAlignment], list[oldAlignment+1:])
}

// declareRootChain adds the variable that LLVM's shadow stack uses unasked, since compiling cannot change a module.
func declareRootChain(m *ssa.Module) {
	root := m.Lookup("llvm.gcroot")
	usesChain := func(s *ssa.Symbol) bool { return s.Body != nil && s.GC == statepoint.ShadowStack }
	if root != nil && m.Lookup(statepoint.RootChain) == nil && slices.ContainsFunc(m.Symbols, usesChain) {
		chain := m.Intern(statepoint.RootChain)
		chain.Kind, chain.Type, chain.Pos = ssa.VariableSymbol, ssa.Ptr, root.Pos
	}
}
