package interp

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// moveLanes runs the source form's masked accesses, and llvm.vector.reverse. An alignment may come before the mask.
func (fr *frame) moveLanes(name ssa.Intrinsic, t ssa.Type, operands []ssa.Value) value {
	args, last := fr.values(operands), len(operands)-1
	switch name {
	case "masked.load", "masked.gather":
		return fr.m.maskedLoad(t, args[0], args[last-1], args[last])
	case "masked.store", "masked.scatter":
		fr.m.maskedStore(fr.f.Type(operands[0]), args[0], args[1], args[last])
		return value{}
	}
	lanes := slices.Clone(args[0].parts)
	slices.Reverse(lanes)
	return value{parts: lanes}
}

// maskedLoad runs llvm.masked.load or gather. A lane that is masked off touches no memory.
func (m *machine) maskedLoad(t ssa.Type, pointers, mask, otherwise value) value {
	return m.compose(t, func(i int, lane ssa.Type, offset uint64) value {
		if m.defined(mask.parts[i]).lo == 0 {
			return otherwise.parts[i]
		}
		return m.load(lane, laneAddress(pointers, i, offset))
	})
}

// maskedStore runs llvm.masked.store or scatter. Where lanes have one address, the last wins.
func (m *machine) maskedStore(t ssa.Type, x, pointers, mask value) {
	m.compose(t, func(i int, lane ssa.Type, offset uint64) value {
		if m.defined(mask.parts[i]).lo != 0 {
			m.store(lane, laneAddress(pointers, i, offset), x.parts[i])
		}
		return value{}
	})
}

// laneAddress finds a lane after one pointer, or at one of a vector of them.
func laneAddress(pointers value, i int, offset uint64) value {
	if pointers.parts != nil {
		return pointers.parts[i]
	}
	return pointers.derived(pointers.lo + offset)
}
