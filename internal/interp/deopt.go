package interp

// This file gives "deopt-when" and "deopt-entry" their meaning in the source form. The core form has neither.

import (
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// isWatched reports whether the frame deoptimises, if it is invalid, when a call comes back. The handler gets no arguments.
func (fr *frame) isWatched(call ssa.Value) bool {
	_, enters := statepoint.Attr(fr.f, call, statepoint.AttrDeoptEntry)
	return fr.f.Call(call).Traits&ssa.HasDeopt != 0 && !enters && fr.f.Intrinsic(call) != ssa.Guard
}

func (fr *frame) isInvalid() bool {
	m := fr.m
	variable, _ := statepoint.InvalidatorOf(m.module, m.module.Symbols[fr.f.Symbol])
	return m.Core == nil && variable != nil && m.defined(m.load(ssa.I32, m.addressOf(variable))).lo != 0
}

// first returns where the frame starts. For an entry at a guard, it takes a value of the state that was loaded
// from an alloca to stand for that variable, and computes nothing again.
func (fr *frame) first() ssa.Value {
	m, f := fr.m, fr.f
	if fr.call.entry == nil {
		return f.First(ssa.Entry)
	}
	for v := range f.Body(ssa.Entry) {
		if f.Op(v) == ssa.OpAlloca {
			fr.registers[v] = fr.execute(f.Inst(v), f.Args(v))
		}
	}
	for guard := range ssa.Value(len(f.Insts)) {
		if f.Op(guard) != ssa.OpCall || f.Intrinsic(guard) != ssa.Guard || statepoint.ParseDirectives(m.module.Attrs.List(f.Call(guard).Attrs).Func).ID != *fr.call.entry {
			continue
		}
		for i, v := range f.Operands(guard).Deopt {
			fr.registers[v] = fr.call.deopt[i]
			if f.Op(v) == ssa.OpLoad && f.Op(f.Arg(v, 0)) == ssa.OpAlloca {
				m.store(f.Type(v), fr.value(f.Arg(v, 0)), fr.call.deopt[i])
			}
		}
		return guard
	}
	m.stop(ErrUndefined, "@%s has no guard with the ID %d", f.Name(), *fr.call.entry)
	return 0
}
