package interp

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

const maxDepth = 50_000

// An invocation is what a callee receives.
type invocation struct {
	args  []argument
	deopt []value
	entry *uint64 // The ID of the guard to start at, if any.
}

type argument struct {
	value
	t, byval ssa.Type
	onStack  bool
}

var deoptimizer = word(routineStart + codeSpacing*uint64(abi.Deoptimize))

// makeCall runs the call v. It leaves a tail call for the frame's caller to make.
func (fr *frame) makeCall(v ssa.Value) exit {
	m, f := fr.m, fr.f
	operands, site := f.Operands(v), f.Call(v)
	if s := f.Callee(v); s != nil && s.Asm != nil {
		return exit{result: fr.inlineAsm(s.Asm, v)}
	} else if s != nil && s.Intrinsic != "" {
		return fr.callIntrinsic(s.Intrinsic, v)
	}
	callee, call := fr.value(operands.Callee), fr.invocation(v, 0, len(operands.Args))
	if site.Traits&ssa.IsPatchpoint != 0 && callee.lo == 0 {
		return exit{result: coreResult(junk, f.Type(v), 0)}
	}
	if site.Tail == ssa.TailRequired && m.Core == nil && m.types.Shape(site.Signature).Variadic {
		call.args = append(call.args, fr.call.args[len(f.Params):]...)
	}
	copies := slices.ContainsFunc(call.args, func(arg argument) bool { return arg.byval != ssa.Void })
	if f.Op(v) == ssa.OpTailCall || site.Tail == ssa.TailRequired && m.Core == nil && !copies {
		return exit{callee: callee, tail: call}
	}
	end := m.callAddress(callee, call)
	fr.returned = end.result
	if t := f.Type(v); m.Core != nil && t.IsPacked() && !end.threw {
		end.result = coreResult(end.result, t, 0)
	} else if m.Core != nil || end.result.parts == nil && end.result.hi == 0 && !t.IsComposite() {
		end.result.lo, end.result.base = coreResult(end.result, t, 0).lo, 0 // A host gives a whole word.
	}
	return end
}

// invocation gathers count arguments of the call v, from the first'th on.
func (fr *frame) invocation(v ssa.Value, first, count int) *invocation {
	m, f, operands := fr.m, fr.f, fr.f.Operands(v)
	call := &invocation{args: make([]argument, count), deopt: fr.values(operands.Deopt)}
	attrs := m.module.Attrs.List(f.Call(v).Attrs)
	if id, enters := attrs.Func.Number(statepoint.AttrDeoptEntry, 64); enters {
		call.entry = &id
	}
	for i, arg := range operands.Args[first:][:count] {
		call.args[i] = argument{value: fr.value(arg), t: f.Type(arg), onStack: f.Op(arg) == ssa.OpStackArg}
		m.escape(f.Type(arg), call.args[i].value)
		call.args[i].base = 0
		if byval, ok := attrs.Param(first + i).Find("byval"); ok && m.Core == nil {
			call.args[i].byval = byval.Type
		}
	}
	return call
}

// callAddress calls the function at an address, and then each function that it tail-calls.
func (m *machine) callAddress(callee value, call *invocation) exit {
	end := exit{callee: callee, tail: call}
	for end.tail != nil {
		address := m.defined(end.callee).lo
		switch id, routine := (address-symbolsStart)/codeSpacing, (address-routineStart)/codeSpacing; {
		case address < nullBytes:
			m.stop(ErrTrap, "null call")
		case routine < uint64(abi.NumRoutines):
			end = m.callHost(abi.Routine(routine).String(), end.tail)
		case id >= uint64(len(m.addresses)) || m.addresses[id] != address:
			m.stop(ErrUndefined, "%#x is not the address of a function", address)
		case m.module.Symbols[id].Body == nil:
			end = m.callHost(m.module.Symbols[id].Name, end.tail)
		default:
			end = m.runBody(m.module.Symbols[id], end.tail)
		}
	}
	return end
}

func (m *machine) runBody(s *ssa.Symbol, call *invocation) exit {
	m.depth++
	if m.depth > maxDepth {
		m.stop(ErrTrap, "stack overflow")
	}
	fr := &frame{m: m, f: s.Body, call: call}
	if m.Core != nil {
		fr.f = m.Core[s.ID]
	}
	caller, free, stack := m.current, m.registers, len(m.stack)
	size := len(fr.f.Insts)
	if len(free) < size {
		free = make([]value, 4*size)
	}
	fr.registers, m.registers, m.current = free[:size], free[size:], fr
	if m.Core != nil {
		fr.enterCore()
	} else {
		fr.enterSource(s)
	}
	end := fr.run()
	m.current, m.registers, m.stack = caller, free, m.stack[:min(stack, len(m.stack))]
	m.depth--
	return end
}

func (fr *frame) enterSource(s *ssa.Symbol) {
	m, args := fr.m, fr.call.args
	for i, v := range fr.f.Params {
		if i >= len(args) || args[i].t != fr.f.Type(v) {
			m.stop(ErrUndefined, "@%s is called with the wrong type", s.Name)
		}
		fr.registers[v] = args[i].value
		if byval, ok := m.module.Attrs.List(s.Attrs).Param(i).Find("byval"); ok {
			const enoughAlignment = 4096
			size := uint64(m.types.Size(byval.Type))
			fr.registers[v] = m.push(size, enoughAlignment)
			m.copyMemory(fr.registers[v], args[i].value, size)
		}
	}
}

// callIntrinsic runs the intrinsics that call or return, and hands on the rest.
func (fr *frame) callIntrinsic(name ssa.Intrinsic, v ssa.Value) exit {
	m, operands := fr.m, fr.f.Operands(v)
	args := operands.Args
	switch name {
	case ssa.GCStatepoint:
		// Nothing moves, so a token is just the live values, and then the result.
		live := fr.values(operands.Live)
		explicit := statepoint.Decode(fr.f, v)
		end := m.callAddress(fr.value(explicit.Callee), fr.invocation(v, statepoint.FixedArgs, len(explicit.Args)))
		fr.token = value{parts: append(live, end.result)}
		return exit{result: fr.token, threw: end.threw}
	case ssa.GCResult, ssa.GCRelocate:
		token := fr.value(args[0]).parts
		if token == nil {
			return exit{result: m.filled(fr.f.Type(v), poison)}
		}
		if name == ssa.GCResult {
			return exit{result: token[len(token)-1]}
		}
		return exit{result: token[fr.bits(args[2])]}
	case ssa.StackMap, ssa.Patchpoint:
		point := statepoint.DecodePatchpoint(fr.f, v)
		if point.Callee == 0 || fr.bits(point.Callee) == 0 {
			return exit{result: m.filled(fr.f.Type(v), poison)}
		}
		call := fr.invocation(v, statepoint.FixedPatchpointArgs, len(point.Args))
		call.deopt = fr.values(point.Live)
		return m.callAddress(fr.value(point.Callee), call)
	case ssa.Guard:
		if always, _ := fr.f.IsConst(args[0]); fr.bits(args[0]) != 0 && (always == 0 || !fr.isInvalid()) {
			return exit{}
		}
		return exit{callee: deoptimizer, tail: fr.invocation(v, 1, len(args)-1)}
	case ssa.Deoptimize:
		return exit{callee: deoptimizer, tail: fr.invocation(v, 0, len(args))}
	case "masked.load", "masked.gather", "masked.store", "masked.scatter", "vector.reverse":
		return exit{result: fr.moveLanes(name, fr.f.Type(v), args)}
	}
	return exit{result: fr.intrinsic(name, fr.f.Type(v), args)}
}
