package interp

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const codeSpacing = 16

// link gives every symbol an address, and every variable its first value.
func (m *machine) link() {
	if m.Core != nil {
		m.Strict, m.thread = false, m.allocateLasting(abi.ContextBytes, 0).address
	}
	m.addresses = make([]uint64, len(m.module.Symbols))
	for id, s := range m.module.Symbols {
		switch {
		case s.Linkage == ssa.ExternWeak && m.Hosts[s.Name] == nil:
		case s.Kind == ssa.FunctionSymbol:
			m.addresses[id] = symbolsStart + codeSpacing*uint64(id)
		case s.Kind == ssa.VariableSymbol && s.Init != 0:
			m.addresses[id] = m.allocateLasting(uint64(m.types.Size(s.Type)), uint64(max(s.Align, m.types.Align(s.Type)))).address
		}
	}
	constants := &frame{m: m, f: &m.module.Constants}
	for id, s := range m.module.Symbols {
		if s.Kind == ssa.VariableSymbol && s.Init != 0 && constants.f.Op(s.Init) != ssa.OpZero {
			m.store(s.Type, word(m.addresses[id]), constants.value(s.Init))
		}
	}
}

func (m *machine) addressOf(s *ssa.Symbol) value {
	if s.Kind == ssa.AliasSymbol {
		return (&frame{m: m, f: &m.module.Constants}).value(s.Init)
	}
	if m.addresses[s.ID] == 0 && s.Linkage != ssa.ExternWeak {
		m.stop(ErrUnsupported, "@%s is not defined", s.Name)
	}
	return word(m.addresses[s.ID])
}

// constant evaluates a value that is in no block.
func (fr *frame) constant(v ssa.Value) value {
	m, in, args := fr.m, fr.f.Inst(v), fr.f.Args(v)
	switch in.Op {
	case ssa.OpConst:
		if in.Type.IsPacked() {
			return m.compose(in.Type, func(_ int, lane ssa.Type, offset uint64) value {
				return word(lane.ZeroExtend(in.Aux >> (offset % 8 * 8)))
			})
		}
		return word(in.Type.ZeroExtend(in.Aux))
	case ssa.OpWideConst:
		m.checkWidth(in.Type)
		return wrapped(in.Type, value{lo: fr.value(args[0]).lo, hi: fr.value(args[1]).lo}.unsigned())
	case ssa.OpZero, ssa.OpMetadata:
		return m.filled(in.Type, value{})
	case ssa.OpUndef, ssa.OpPoison:
		return m.filled(in.Type, poison)
	case ssa.OpAggregate:
		return value{parts: fr.values(args)}
	case ssa.OpBytes:
		return m.compose(in.Type, func(i int, _ ssa.Type, _ uint64) value { return word(uint64(m.module.Strings[in.Aux][i])) })
	case ssa.OpSymbol:
		return m.addressOf(m.module.Symbols[in.Aux])
	case ssa.OpBlockAddress:
		return word(blocksStart + uint64(ssa.Block(in.Aux)))
	case ssa.OpRoutine:
		return word(routineStart + codeSpacing*uint64(in.Aux))
	case ssa.OpThread:
		return word(m.thread)
	case ssa.OpStackObject:
		return fr.stackObjects[in.Aux]
	}
	return fr.operation(in, args)
}

func (m *machine) checkWidth(t ssa.Type) {
	if lane := m.types.Scalar(t); lane.IsInt() && lane.Bits() > maxIntBits {
		m.stop(ErrUnsupported, "an integer has more than %d bits", maxIntBits)
	}
}
