package interp

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// operation evaluates a pure op, as an instruction or a constant expression.
func (fr *frame) operation(in *ssa.Inst, args []ssa.Value) value {
	m, f := fr.m, fr.f
	switch op := in.Op; {
	case op.Family() == ssa.Vectors:
		return fr.vectorOperation(in, args)
	case !op.InSource():
		return fr.coreOperation(in, args)
	case op.Family() == ssa.Members:
		return fr.rearrange(in, args)
	case op == ssa.OpFreeze:
		return fr.freeze(in.Type, fr.value(args[0]))
	case op == ssa.OpBitcast && !m.types.Scalar(in.Type).IsPointer():
		x := fr.value(args[0])
		return m.fromBits(in.Type, m.bitsOf(f.Type(args[0]), x), x.hasPoison())
	case op == ssa.OpSelect && f.Type(args[0]) == ssa.I1:
		condition := fr.value(args[0])
		if condition.poison && m.Strict {
			return m.filled(in.Type, poison)
		}
		return fr.value(args[2-condition.lo])
	}
	operands := make([]value, 0, 3)
	for _, arg := range args {
		operands = append(operands, fr.value(arg))
	}
	if in.Type.Kind() != ssa.KindVector {
		return fr.scalar(in, args, operands)
	}
	scalar := *in
	scalar.Type = m.types.Scalar(in.Type)
	return m.laneByLane(in.Type, operands, func(lanes []value) value { return fr.scalar(&scalar, args, lanes) })
}

// laneByLane builds a vector from the like-numbered lanes of some operands. A scalar one stands in every lane.
func (m *machine) laneByLane(t ssa.Type, operands []value, apply func(lanes []value) value) value {
	return m.compose(t, func(i int, _ ssa.Type, _ uint64) value {
		lanes := make([]value, len(operands))
		for j, operand := range operands {
			lanes[j] = operand
			if operand.parts != nil {
				lanes[j] = operand.parts[i]
			}
		}
		return apply(lanes)
	})
}

func (fr *frame) scalar(in *ssa.Inst, args []ssa.Value, operands []value) value {
	m, x, y := fr.m, operands[0], operands[len(operands)-1]
	from := m.types.Scalar(fr.f.Type(args[0]))
	var result value
	switch op := in.Op; {
	case op.Family() == ssa.IntegerBinary:
		result = m.integer(in, x, y)
	case op.Family() == ssa.FloatBinary || op == ssa.OpFNeg:
		result = floating(op, from, x, y)
	case op == ssa.OpICmp:
		result = boolean(compare(ssa.IntPredicate(in.Sub), from, x, y))
		result.poison = in.Flags&ssa.FlagSameSign != 0 && compare(ssa.SLT, from, x, value{}) != compare(ssa.SLT, from, y, value{})
	case op == ssa.OpFCmp:
		result = boolean(in.Sub&outcome(x.float(from), y.float(from)) != 0)
	case op == ssa.OpSelect:
		return operands[2-x.lo].poisonedIf(x.poison)
	case op == ssa.OpGEP:
		return fr.elementPointer(ssa.Type(in.Aux), args, operands)
	default:
		result = convert(in, from, x)
	}
	return result.poisonedIf(x.poison || y.poison)
}

func compare(p ssa.IntPredicate, t ssa.Type, x, y value) bool {
	if p.IsSigned() { // Flipping the sign bit makes the order unsigned.
		if top := t.Bits() - 1; top < 64 {
			x.lo, y.lo = x.lo^1<<top, y.lo^1<<top
		} else {
			x.hi, y.hi = x.hi^1<<(top-64), y.hi^1<<(top-64)
		}
	}
	order := cmp.Or(cmp.Compare(x.hi, y.hi), cmp.Compare(x.lo, y.lo))
	return [...]bool{
		ssa.EQ: order == 0, ssa.NE: order != 0, ssa.ULT: order < 0, ssa.UGE: order >= 0, ssa.UGT: order > 0, ssa.ULE: order <= 0,
		ssa.SLT: order < 0, ssa.SGE: order >= 0, ssa.SGT: order > 0, ssa.SLE: order <= 0,
	}[p]
}

// outcome returns the one bit of an ssa.FloatPredicate that describes x against y.
func outcome(x, y float64) uint8 {
	switch {
	case x == y:
		return uint8(ssa.FOEQ)
	case x > y:
		return uint8(ssa.FOGT)
	case x < y:
		return uint8(ssa.FOLT)
	}
	return uint8(ssa.FUNO)
}

// floating computes in doubles, which have so many more digits that rounding again to a float changes nothing.
func floating(op ssa.Op, t ssa.Type, x, y value) value {
	a, b := x.float(t), y.float(t)
	switch op {
	case ssa.OpFAdd:
		return floatValue(t, a+b)
	case ssa.OpFSub:
		return floatValue(t, a-b)
	case ssa.OpFMul:
		return floatValue(t, a*b)
	case ssa.OpFDiv:
		return floatValue(t, a/b)
	case ssa.OpFRem:
		return floatValue(t, remainder(a, b))
	}
	return word(x.lo ^ signBit(t))
}

func convert(in *ssa.Inst, from ssa.Type, x value) value {
	to := in.Type
	switch in.Op {
	case ssa.OpFPTrunc, ssa.OpFPExt:
		return floatValue(to, x.float(from))
	case ssa.OpUIToFP, ssa.OpSIToFP:
		result := rounded(to, new(big.Float).SetInt(x.number(from, in.Op == ssa.OpSIToFP)))
		return result.poisonedIf(in.Flags&ssa.FlagNonNeg != 0 && compare(ssa.SLT, from, x, value{}))
	case ssa.OpFPToUI, ssa.OpFPToSI:
		if whole := wholePart(x.float(from)); !math.IsNaN(x.float(from)) && fits(to, in.Op == ssa.OpFPToSI, whole) {
			return wrapped(to, whole)
		}
		return wrapped(to, powerOfTwo(to.Bits()-1)).poisonedIf(true) // What x86 gives.
	case ssa.OpBitcast:
		return x
	}
	if max(from.Bits(), to.Bits()) <= 64 && in.Flags == 0 {
		if in.Op == ssa.OpSExt {
			return word(to.ZeroExtend(x.index(from)))
		}
		return word(to.ZeroExtend(int64(x.lo)))
	}
	return wrapped(to, x.number(from, in.Op == ssa.OpSExt)).poisonedIf(
		in.Flags&ssa.FlagNUW != 0 && !fits(to, false, x.unsigned()) ||
			in.Flags&ssa.FlagNSW != 0 && !fits(to, true, x.signed(from)) ||
			in.Flags&ssa.FlagNonNeg != 0 && x.signed(from).Sign() < 0)
}

// wholePart rounds toward zero. It gives zero for a NaN, and for an infinity a number that fits no type.
func wholePart(x float64) *big.Int {
	if math.IsNaN(x) {
		return new(big.Int)
	}
	whole, _ := big.NewFloat(max(min(x, math.MaxFloat64), -math.MaxFloat64)).Int(nil)
	return whole
}

func (fr *frame) elementPointer(t ssa.Type, args []ssa.Value, operands []value) value {
	types, pointer := fr.m.types, operands[0]
	for i, operand := range operands[1:] {
		index := operand.index(types.Scalar(fr.f.Type(args[i+1])))
		offset := index * types.Size(t)
		if i > 0 {
			t, offset = types.Member(t, index)
		}
		pointer = pointer.derived(pointer.lo + uint64(offset)).poisonedIf(operand.poison)
	}
	return pointer
}

func (fr *frame) freeze(t ssa.Type, x value) value {
	if fr.m.Strict && x.hasPoison() {
		return x // Any value would be right, so none may be relied on.
	}
	if !t.IsComposite() {
		x.poison = false
	}
	return x
}

// rearrange evaluates the ops that take composites apart and put them together.
func (fr *frame) rearrange(in *ssa.Inst, args []ssa.Value) value {
	m, x := fr.m, fr.value(args[0])
	switch in.Op {
	case ssa.OpExtractValue:
		for _, index := range args[1:] {
			x = x.parts[fr.bits(index)]
		}
		return x
	case ssa.OpInsertValue:
		return fr.insert(x, fr.value(args[1]), args[2:])
	case ssa.OpShuffleVector:
		both, mask := slices.Concat(x.parts, fr.value(args[1]).parts), fr.value(args[2])
		return m.compose(in.Type, func(i int, _ ssa.Type, _ uint64) value {
			return both[mask.parts[i].lo].poisonedIf(mask.parts[i].poison)
		})
	}
	lane := fr.value(args[len(args)-1])
	switch {
	case lane.poison && m.Strict || lane.hi != 0 || lane.lo >= uint64(len(x.parts)):
		return m.filled(in.Type, poison)
	case in.Op == ssa.OpExtractElement:
		return x.parts[lane.lo]
	}
	return x.with(lane.lo, fr.value(args[1]))
}

func (fr *frame) insert(into, member value, indices []ssa.Value) value {
	if len(indices) == 0 {
		return member
	}
	i := fr.bits(indices[0])
	return into.with(i, fr.insert(into.parts[i], member, indices[1:]))
}
