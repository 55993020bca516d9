package interp

import "github.com/stillpoint/stillpoint/internal/ssa"

// inlineAsm runs the call v of assembly that has no instructions. An output that no input is tied to is undefined.
func (fr *frame) inlineAsm(asm *ssa.Asm, v ssa.Value) value {
	m, t, args := fr.m, fr.f.Type(v), fr.f.CallArgs(v)
	types := []ssa.Type{t}
	if t.Kind() == ssa.KindStruct {
		types = m.types.Shape(t).Fields
	}
	var results []value
	for _, output := range asm.Outputs {
		if output.Pointer != ssa.NoArgument {
			if output.Input != ssa.NoArgument {
				m.store(fr.f.Type(args[output.Input]), fr.value(args[output.Pointer]), fr.value(args[output.Input]))
			}
			continue
		}
		wanted := types[len(results)]
		result := m.filled(wanted, poison)
		if output.Input != ssa.NoArgument {
			result = fr.value(args[output.Input])
			if fr.f.Type(args[output.Input]) != wanted && wanted.IsInt() {
				result = wrapped(wanted, result.unsigned()).poisonedIf(result.poison)
			}
		}
		results = append(results, result)
	}
	if len(results) == 1 {
		return results[0]
	}
	return value{parts: results}
}
