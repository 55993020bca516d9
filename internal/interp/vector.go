package interp

import (
	"math/big"
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file has the core form's ops on packed types.

func (fr *frame) vectorOperation(in *ssa.Inst, args []ssa.Value) value {
	m, operands, from := fr.m, fr.values(args), fr.f.Type(args[0])
	switch in.Op {
	case ssa.OpVector:
		return m.compose(in.Type, func(i int, _ ssa.Type, _ uint64) value { return operands[i%len(operands)] })
	case ssa.OpLane:
		return operands[0].parts[in.Aux]
	case ssa.OpSignBits:
		signs := value{poison: operands[0].hasPoison()}
		for i, lane := range operands[0].parts {
			signs.lo |= lane.lo >> (from.Lane().Bits() - 1) << i
		}
		return signs
	case ssa.OpShuffle:
		both := slices.Concat([]value{junk.poisonedIf(true)}, operands[0].parts, operands[1].parts)
		return m.compose(in.Type, func(i int, t ssa.Type, _ uint64) value {
			lane := both[1+operands[2+i].index(ssa.I32)]
			lane.lo = t.ZeroExtend(int64(lane.lo))
			return lane
		})
	}
	return m.laneByLane(in.Type, operands, func(lanes []value) value {
		if ssa.LaneOp(in.Sub) == ssa.LaneSelect {
			return m.selectLane(from.Lane(), lanes[0], lanes[1], lanes[2])
		}
		return m.lane(in, from.Lane(), lanes).poisonedIf(slices.ContainsFunc(lanes, value.hasPoison))
	})
}

// isSet reads one lane of a mask.
func (m *machine) isSet(t ssa.Type, mask value) bool {
	if index := mask.index(t); index != 0 && index != -1 && !mask.poison {
		m.stop(ErrUndefined, "a lane of a mask has only some bits set")
	}
	return mask.lo != 0
}

func (m *machine) selectLane(t ssa.Type, mask, x, y value) value {
	if m.isSet(t, mask) {
		y = x
	}
	return y.poisonedIf(mask.poison)
}

// The scalar ops and intrinsics that do to one lane what a LaneOp does.
var (
	laneIntegerOps = [ssa.NumLaneOps]ssa.Op{
		ssa.LaneAdd: ssa.OpAdd, ssa.LaneSub: ssa.OpSub, ssa.LaneMul: ssa.OpMul, ssa.LaneAnd: ssa.OpAnd, ssa.LaneOr: ssa.OpOr, ssa.LaneXor: ssa.OpXor,
	}
	laneFloatOps = [ssa.NumLaneOps]ssa.Op{ssa.LaneAdd: ssa.OpFAdd, ssa.LaneSub: ssa.OpFSub, ssa.LaneMul: ssa.OpFMul, ssa.LaneDiv: ssa.OpFDiv}
	laneCasts    = [ssa.NumLaneOps]ssa.Op{
		ssa.LaneZExt: ssa.OpZExt, ssa.LaneSExt: ssa.OpSExt, ssa.LaneTrunc: ssa.OpTrunc, ssa.LaneSIToFP: ssa.OpSIToFP,
		ssa.LaneFPToSI: ssa.OpFPToSI, ssa.LaneFPExt: ssa.OpFPExt, ssa.LaneFPTrunc: ssa.OpFPTrunc,
	}
	laneIntrinsics = [ssa.NumLaneOps]ssa.Intrinsic{
		ssa.LaneMin: "smin", ssa.LaneMax: "smax", ssa.LaneUMin: "umin", ssa.LaneUMax: "umax", ssa.LaneAddSat: "sadd.sat", ssa.LaneSubSat: "ssub.sat",
		ssa.LaneUAddSat: "uadd.sat", ssa.LaneUSubSat: "usub.sat", ssa.LanePopCount: "ctpop", ssa.LaneSqrt: "sqrt", ssa.LaneFMA: "fma",
	}
)

// lane computes one lane of an OpLanewise from its arguments', of which the first has type t.
func (m *machine) lane(in *ssa.Inst, t ssa.Type, lanes []value) value {
	op, x, y := ssa.LaneOp(in.Sub), lanes[0], lanes[len(lanes)-1]
	switch {
	case op.Converts():
		return convert(&ssa.Inst{Op: laneCasts[op], Type: in.Type.Lane()}, t, x)
	case op == ssa.LaneCompare && t.IsFloat():
		return word(t.ZeroExtend(-int64(boolean(uint8(in.Aux)&outcome(x.float(t), y.float(t)) != 0).lo)))
	case op == ssa.LaneCompare:
		return word(t.ZeroExtend(-int64(boolean(compare(ssa.IntPredicate(in.Aux), t, x, y)).lo)))
	case op == ssa.LaneRound:
		return m.scalarIntrinsic(roundings[in.Aux], t, t, lanes)
	case t.IsFloat() && laneFloatOps[op] != 0:
		return floating(laneFloatOps[op], t, x, y)
	case t.IsFloat() && (op == ssa.LaneMin && x.float(t) < y.float(t) || op == ssa.LaneMax && x.float(t) > y.float(t)):
		return x
	case t.IsFloat() && (op == ssa.LaneMin || op == ssa.LaneMax):
		return y
	case laneIntegerOps[op] != 0:
		return m.integer(&ssa.Inst{Op: laneIntegerOps[op], Type: t}, x, y)
	case laneIntrinsics[op] != "":
		return m.scalarIntrinsic(laneIntrinsics[op], t, t, lanes)
	}
	return word(t.ZeroExtend(laneBits(op, t, x, y)))
}

// laneBits has the operations that no scalar one matches.
func laneBits(op ssa.LaneOp, t ssa.Type, x, y value) int64 {
	switch op {
	case ssa.LaneAndNot:
		return int64(y.lo &^ x.lo)
	case ssa.LaneShl:
		return int64(x.lo << y.lo)
	case ssa.LaneLShr:
		return int64(x.lo >> y.lo)
	case ssa.LaneAShr:
		return x.index(t) >> y.lo
	case ssa.LaneAbs:
		return max(x.index(t), -x.index(t))
	case ssa.LaneMulLow:
		return x.index(ssa.I32) * y.index(ssa.I32)
	case ssa.LaneUMulLow:
		return int64(uint64(uint32(x.lo)) * uint64(uint32(y.lo)))
	}
	return int64(wrapped(t, new(big.Int).Rsh(exactly(ssa.OpMul, t, op == ssa.LaneMulHigh, x, y), uint(t.Bits()))).lo)
}

// maskedAccess runs an OpMaskedLoad, or an OpMaskedStore.
func (fr *frame) maskedAccess(in *ssa.Inst, args []ssa.Value) value {
	m, t, pointer, mask := fr.m, in.Type, fr.value(args[0]), fr.value(args[len(args)-1])
	if in.Op == ssa.OpMaskedStore {
		t = fr.f.Type(args[1])
	}
	return m.compose(t, func(i int, lane ssa.Type, offset uint64) value {
		switch at := pointer.derived(pointer.lo + offset); {
		case !m.isSet(ssa.Int(lane.Bits()), m.defined(mask.parts[i])):
		case in.Op == ssa.OpMaskedLoad:
			return m.load(lane, at)
		default:
			m.store(lane, at, fr.value(args[1]).parts[i])
		}
		return value{}
	})
}
