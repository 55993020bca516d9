package legalize

import (
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file has the intrinsics that keep their vectors packed.

// binaryIntrinsics take two vectors. With "vector.reduce." before it, a name stands for the same op on one vector's lanes.
var binaryIntrinsics = map[ssa.Intrinsic]ssa.LaneOp{
	"smin": ssa.LaneMin, "smax": ssa.LaneMax, "umin": ssa.LaneUMin, "umax": ssa.LaneUMax,
	"sadd.sat": ssa.LaneAddSat, "ssub.sat": ssa.LaneSubSat, "uadd.sat": ssa.LaneUAddSat, "usub.sat": ssa.LaneUSubSat,
}

// functionIntrinsics give the core instruction that does to a scalar what they do to each lane.
var functionIntrinsics = map[ssa.Intrinsic]ssa.Inst{
	"sqrt": {Op: ssa.OpSqrt}, "fabs": {Op: ssa.OpFAbs}, "fma": {Op: ssa.OpFMA}, "ctpop": {Op: ssa.OpPopCount}, "bswap": {Op: ssa.OpByteSwap},
	"floor": {Op: ssa.OpRound, Sub: uint8(ssa.Down)}, "ceil": {Op: ssa.OpRound, Sub: uint8(ssa.Up)}, "trunc": {Op: ssa.OpRound, Sub: uint8(ssa.TowardZero)},
	"rint": {Op: ssa.OpRound}, "nearbyint": {Op: ssa.OpRound}, "roundeven": {Op: ssa.OpRound},
}

func isLaneArithmetic(name ssa.Intrinsic) bool {
	in, ok := functionIntrinsics[name]
	return ok && in.Op != ssa.OpFAbs || name == "fmuladd" || name == "vector.reduce.fadd" || name == "vector.reduce.fmul"
}

// intrinsic reports whether it took the call v.
func (x *vectors) intrinsic(v ssa.Value) bool {
	name, args := x.src.Intrinsic(v), x.src.CallArgs(v)
	if operation, ok := strings.CutPrefix(string(name), "vector.reduce."); ok {
		return x.reduce(v, operation, args)
	}
	if name == "masked.load" || name == "masked.store" {
		return x.maskedAccess(v, name == "masked.store", args)
	}
	t := x.src.Type(v)
	if name == "" || len(args) == 0 || x.src.Type(args[0]) != t || x.partOf(t) == ssa.Void || x.isMask(t) {
		return false
	}
	return x.values.setPacked(v, x.lanewiseIntrinsic(name, args))
}

func (x *vectors) lanewiseIntrinsic(name ssa.Intrinsic, args []ssa.Value) split.Packed {
	b := x.e.Vectors()
	if op, ok := binaryIntrinsics[name]; ok {
		return x.binary(op, x.get(args[0]), x.get(args[1]))
	}
	if in, ok := functionIntrinsics[name]; ok {
		var operands []split.Packed
		for _, arg := range args {
			operands = append(operands, x.get(arg))
		}
		return x.each(func(p []ssa.Value) ssa.Value { return b.Function(&in, p...) }, operands...)
	}
	switch name {
	case "abs":
		return x.each(func(p []ssa.Value) ssa.Value { return b.Abs(p[0]) }, x.get(args[0]))
	case "fmuladd":
		return x.binary(ssa.LaneAdd, x.binary(ssa.LaneMul, x.get(args[0]), x.get(args[1])), x.get(args[2]))
	case "fshl":
		return x.each(func(p []ssa.Value) ssa.Value { return b.FunnelShift(p[0], p[1], p[2]) }, x.get(args[0]), x.get(args[1]), x.get(args[2]))
	case "vector.reverse":
		reversed := x.each(func(p []ssa.Value) ssa.Value { return b.Reverse(p[0]) }, x.get(args[0]))
		slices.Reverse(reversed)
		return reversed
	}
	return nil
}

// reduce leaves a sum or product of floats to the scalars, which keep its order, unless it may be reassociated.
func (x *vectors) reduce(v ssa.Value, operation string, args []ssa.Value) bool {
	e, t, vector := x.e, x.src.Type(v), args[len(args)-1]
	if !x.anyPacked(vector) || t.IsFloat() && x.src.Inst(v).Flags&ssa.FlagReassociate == 0 {
		return false
	}
	if t == ssa.I1 {
		return x.reduceMask(v, operation, vector)
	}
	op, ok := binaryIntrinsics[ssa.Intrinsic(operation)]
	scalar := ssa.OpInvalid
	for each := range ssa.NumOps {
		if each.IsBinary() && each.IsCommutative() && each.String() == operation {
			scalar = each
			op, ok = lanes.BinaryOp(each)
		}
	}
	parts := x.get(vector)
	for ok && len(parts) > 1 {
		parts = x.binary(op, parts[:len(parts)/2], parts[len(parts)/2:])
	}
	if !ok || parts == nil {
		return false
	}
	total := e.Vectors().Reduce(op, parts[0])
	if total != 0 && len(args) > 1 {
		total = e.Op(scalar, x.values.core(args[0]), total)
	}
	x.values.setCore(v, total)
	return total != 0
}

func (x *vectors) reduceMask(v ssa.Value, operation string, mask ssa.Value) bool {
	count := x.e.Lanes(x.src.Type(mask))
	switch {
	case count > 64:
		return false
	case operation == "or":
		x.values.setCore(v, x.e.ICmpConst(ssa.NE, x.signBits(mask), 0))
	case operation == "and":
		x.values.setCore(v, x.e.ICmpConst(ssa.EQ, x.signBits(mask), int64(ssa.Int(count).ZeroExtend(-1))))
	default:
		return false
	}
	return true
}

// maskedAccess takes (pointer, mask, otherwise) or (value, pointer, mask). An alignment may follow the pointer.
func (x *vectors) maskedAccess(v ssa.Value, stores bool, args []ssa.Value) bool {
	if len(args) < 3 {
		return false
	}
	e, pointer, mask, value := x.e, args[0], args[len(args)-2], args[len(args)-1]
	if stores {
		pointer, mask, value = args[1], value, args[0]
	}
	t := x.src.Type(value)
	part := x.partOf(t)
	if part == ssa.Void || x.isMask(t) || !x.src.Type(pointer).IsPointer() || !memory.CanMask(e, t, ssa.Ptr, x.src.Type(mask)) ||
		stores != (x.src.Type(v) == ssa.Void) || !stores && x.src.Type(v) != t || !e.Vectors().CanMask(part, x.values.scalar(pointer), 0, stores) {
		return false
	}
	masks, values := x.masks(mask, part), x.get(value)
	results := e.EachPacked(e.Lanes(t), part, func(first int) ssa.Value {
		i := first / part.Lanes()
		at := e.Offset(x.values.scalar(pointer), int64(i*part.Bytes()), 0)
		if stores {
			return e.Emit(ssa.OpMaskedStore, ssa.Void, at, values[i], masks[i])
		}
		return e.Vectors().Select(masks[i], e.Emit(ssa.OpMaskedLoad, part, at, masks[i]), values[i])
	})
	return stores || x.values.setPacked(v, results)
}
