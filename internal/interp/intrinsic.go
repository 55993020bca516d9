package interp

import (
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// intrinsic runs an intrinsic that calls nothing.
func (fr *frame) intrinsic(name ssa.Intrinsic, t ssa.Type, operands []ssa.Value) value {
	m, args := fr.m, fr.values(operands)
	switch name {
	case "memcpy", "memmove", "memcpy.inline", "memcpy.element.unordered.atomic", "memmove.element.unordered.atomic":
		m.copyMemory(args[0], args[1], m.defined(args[2]).lo)
	case "memset", "memset.inline", "memset.element.unordered.atomic":
		m.fillMemory(args[0], args[1], m.defined(args[2]).lo)
	case ssa.GCRoot:
		fr.clearRoot(operands[0], args[0])
	case "gcread":
		return m.load(t, args[1])
	case "gcwrite":
		m.store(ssa.Ptr, args[2], args[0])
	case "va_start":
		fr.startVariadic(args[0])
	case "va_copy":
		m.copyMemory(args[0], args[1], listBytes)
	case "stacksave":
		return m.saveStack()
	case "stackrestore":
		m.restoreStack(args[0])
	case "trap", "debugtrap", "ubsantrap":
		m.stop(ErrTrap, "llvm.%s", name)
	case "assume":
		if m.defined(args[0]).lo == 0 {
			m.stop(ErrUndefined, "an assumption is false")
		}
	case "va_end", "lifetime.start", "lifetime.end", "invariant.start", "invariant.end", "donothing", "sideeffect",
		"prefetch", "experimental.noalias.scope.decl", "is.constant":
	case "expect", "expect.with.probability", "ssa.copy", "threadlocal.address", "launder.invariant.group", "strip.invariant.group":
		return args[0]
	case "eh.typeid.for":
		return word(1)
	case "frameaddress": // No memory is there, but deeper frames are lower.
		if args[0].lo == 0 {
			return word(stackStart - codeSpacing*uint64(m.depth))
		}
	case "objectsize":
		return wrapped(t, big.NewInt(int64(args[1].lo)-1))
	default:
		if len(operands) == 0 {
			m.stop(ErrUnsupported, "llvm.%s", name)
		}
		return m.pureIntrinsic(name, t, fr.f.Type(operands[0]), args)
	}
	return value{}
}

// pureIntrinsic evaluates an intrinsic that gives a t from arguments of which the first is a from.
func (m *machine) pureIntrinsic(name ssa.Intrinsic, t, from ssa.Type, args []value) value {
	lane := m.types.Scalar(from)
	if op, ok := strings.CutPrefix(string(name), "vector.reduce."); ok {
		return m.reduce(op, t, append(slices.Clone(args[:len(args)-1]), args[len(args)-1].parts...))
	}
	if op, ok := strings.CutSuffix(string(name), ".with.overflow"); ok {
		overflow := ssa.Overflow(slices.Index([]string{"sadd", "uadd", "ssub", "usub", "smul", "umul"}, op))
		return m.compose(t, func(field int, t ssa.Type, _ uint64) value {
			return m.eachLane(t, args, func(x []value) value {
				result, overflowed := checked(overflow, lane, x[0], x[1])
				return [...]value{result, overflowed}[field]
			})
		})
	}
	return m.eachLane(t, args, func(x []value) value { return m.scalarIntrinsic(name, m.types.Scalar(t), lane, x) })
}

// eachLane applies a function of scalars, which passes on poison, to scalars or vectors.
func (m *machine) eachLane(t ssa.Type, args []value, apply func([]value) value) value {
	strict := func(x []value) value { return apply(x).poisonedIf(slices.ContainsFunc(x, value.hasPoison)) }
	if t.Kind() == ssa.KindVector {
		return m.laneByLane(t, args, strict)
	}
	return strict(args)
}

func (m *machine) reduce(name string, t ssa.Type, lanes []value) value {
	op := ssa.OpInvalid
	for candidate := range ssa.NumOps {
		if candidate.IsBinary() && candidate.String() == name {
			op = candidate
		}
	}
	intrinsic := ssa.Intrinsic(strings.NewReplacer("fminimum", "minimum", "fmaximum", "maximum", "fmin", "minnum", "fmax", "maxnum").Replace(name))
	total := lanes[0]
	for _, lane := range lanes[1:] {
		total = m.eachLane(t, []value{total, lane}, func(x []value) value {
			switch op.Family() {
			case ssa.IntegerBinary:
				return m.integer(&ssa.Inst{Op: op, Type: t}, x[0], x[1])
			case ssa.FloatBinary:
				return floating(op, t, x[0], x[1])
			}
			return m.scalarIntrinsic(intrinsic, t, t, x)
		})
	}
	return total
}

func (m *machine) scalarIntrinsic(name ssa.Intrinsic, t, from ssa.Type, args []value) value {
	result, ok := value{}, false
	x := args[0]
	switch {
	case name == ssa.PtrMask:
		return x.derived(x.lo & args[1].lo)
	case name == ssa.GCPointerBase:
		return word(m.start(x))
	case name == ssa.GCOffset:
		return word(x.lo - m.start(x))
	case from.IsFloat():
		result, ok = floatIntrinsic(name, t, from, args)
	case from.IsInt():
		if result, ok = bitIntrinsic(name, t, args); !ok && len(args) == 2 {
			result, ok = boundedIntrinsic(name, t, from, x, args[1])
		}
	}
	if !ok {
		m.stop(ErrUnsupported, "llvm.%s", name)
	}
	return result
}

func bitIntrinsic(name ssa.Intrinsic, t ssa.Type, args []value) (value, bool) {
	x, width := args[0].unsigned(), t.Bits()
	edgeIsPoison := len(args) == 2 && args[1].lo != 0
	switch name {
	case "ctpop":
		return word(uint64(bits.OnesCount64(args[0].lo) + bits.OnesCount64(args[0].hi))), true
	case "ctlz":
		return word(uint64(width - x.BitLen())).poisonedIf(edgeIsPoison && x.Sign() == 0), true
	case "cttz":
		zeros := int(x.SetBit(x, width, 1).TrailingZeroBits())
		return word(uint64(zeros)).poisonedIf(edgeIsPoison && zeros == width), true
	case "abs":
		x = args[0].signed(t)
		return wrapped(t, x.Abs(x)).poisonedIf(edgeIsPoison && !fits(t, true, x)), true
	case "bswap", "bitreverse":
		result := new(big.Int)
		for i := range width {
			to := width - 1 - i
			if name == "bswap" {
				to ^= 7
			}
			result.SetBit(result, to, x.Bit(i))
		}
		return wrapped(t, result), true
	case "fshl", "fshr":
		count := args[2].unsigned()
		shift := uint(count.Mod(count, big.NewInt(int64(width))).Uint64())
		if name == "fshl" {
			shift = uint(width) - shift
		}
		return wrapped(t, x.Lsh(x, uint(width)).Or(x, args[1].unsigned()).Rsh(x, shift)), true
	}
	return value{}, false
}

// boundedIntrinsic evaluates those that come in a signed and an unsigned kind.
func boundedIntrinsic(name ssa.Intrinsic, t, from ssa.Type, x, y value) (value, bool) {
	signed := name[0] == 's'
	order := x.number(from, signed).Cmp(y.number(from, signed))
	switch op := name[1:]; op {
	case "min", "max":
		if (order < 0) == (op == "min") {
			return x, true
		}
		return y, true
	case "cmp":
		return wrapped(t, big.NewInt(int64(order))), true
	case "add.sat":
		return saturated(t, signed, exactly(ssa.OpAdd, t, signed, x, y)), true
	case "sub.sat":
		return saturated(t, signed, exactly(ssa.OpSub, t, signed, x, y)), true
	case "shl.sat":
		if y.hi != 0 || y.lo >= uint64(t.Bits()) {
			return poison, true
		}
		return saturated(t, signed, exactly(ssa.OpShl, t, signed, x, y)), true
	}
	return value{}, false
}

// clearRoot gives zero to whatever a root does not hold yet. Only a strict run can tell, since memory is otherwise zero anyway.
func (fr *frame) clearRoot(root ssa.Value, pointer value) {
	for fr.f.Op(root) == ssa.OpBitcast {
		root = fr.f.Arg(root, 0)
	}
	if t := ssa.Type(fr.f.Inst(root).Aux); fr.m.load(t, pointer).hasPoison() {
		fr.m.store(t, pointer, fr.m.filled(t, value{}))
	}
}
