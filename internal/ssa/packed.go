package ssa

import "math/bits"

// A packed type is a vector that a register could hold: two or more integers of 8 to 64 bits, or floats, in a power
// of two of bits up to MaxPackedBits. Like a scalar type it means the same in every module. The core form has no other vectors.
//
// Its payload is its width, with the kind of its lanes above that.

// MaxPackedBits is the width of the widest packed type.
const MaxPackedBits = 512

// MaxVectorLanes is the length of the longest vector in the source form.
const MaxVectorLanes = 1024

const laneShift = 28

// laneTypes has no lane zero, so that no other vector type looks packed.
var laneTypes = [16]Type{1: I8, I16, I32, I64, F32, F64}

// Packed returns the type <lanes x lane>, or Void if that is not packed.
func Packed(lanes int, lane Type) Type {
	if lanes < 2 || lanes&(lanes-1) != 0 || lanes > MaxPackedBits || lanes*lane.Bits() > MaxPackedBits {
		return Void
	}
	for code := Type(1); laneTypes[code] != Void; code++ {
		if laneTypes[code] == lane {
			return makeType(KindVector, lanes*lane.Bits()) | code<<laneShift
		}
	}
	return Void
}

// IsPacked reports whether t is a packed type.
func (t Type) IsPacked() bool { return t>>laneShift != 0 && t.Kind() == KindVector }

// IsFloatOrPacked reports whether a value of t is kept in a vector register.
func (t Type) IsFloatOrPacked() bool { return t.IsFloat() || t.IsPacked() }

// Lane returns the type of a packed type's lanes.
func (t Type) Lane() Type { return laneTypes[t>>laneShift] }

// Lanes returns how many lanes a packed type has.
func (t Type) Lanes() int { return t.Bits() / t.Lane().Bits() }

// WithLane returns the packed type that has as many lanes as t, of another type.
func (t Type) WithLane(lane Type) Type { return Packed(t.Lanes(), lane) }

// Mask returns the type that a comparison of the packed type t gives.
func (t Type) Mask() Type { return t.WithLane(Int(t.Lane().Bits())) }

func (t Type) packedShape() *Shape { return &packedShapes[t>>laneShift][bits.Len(uint(t.Bits()))] }

var packedShapes = func() (shapes [7][11]Shape) {
	for code := range shapes {
		lane := laneTypes[code]
		for lanes := 2; Packed(lanes, lane) != Void; lanes *= 2 {
			size := int64(lanes * lane.Bytes())
			shapes[code][bits.Len64(uint64(8*size))] = Shape{Elem: lane, Len: int64(lanes), kind: KindVector, size: size, align: size}
		}
	}
	return shapes
}()

// A LaneOp is what OpLanewise does to the like-numbered lanes of its arguments. Unless a comment says
// otherwise, they and the result have one type. The machine's description says which it has for which types.
type LaneOp uint8

// The operations. Where the lanes may be integers or floats, their type says which is meant.
const (
	LaneAdd LaneOp = iota
	LaneSub
	LaneMul
	LaneDiv // Of floats.
	LaneAnd
	LaneOr
	LaneXor
	LaneAndNot // ^x & y.
	LaneShl    // The count is a vector, or an i32 for all lanes. It is unsigned, and may shift every bit out.
	LaneLShr
	LaneAShr
	LaneMin // x < y ? x : y, of signed integers or floats.
	LaneMax // x > y ? x : y.
	LaneUMin
	LaneUMax
	LaneAddSat
	LaneSubSat
	LaneUAddSat
	LaneUSubSat
	LaneMulLow  // The product of the sign-extended low halves of i64 lanes.
	LaneUMulLow // Likewise, zero-extended.
	LaneMulHigh // The high half of the product.
	LaneUMulHigh
	LaneCompare // To a mask, whose lanes have every bit set or none. Aux: an IntPredicate or a FloatPredicate.

	LaneAbs
	LanePopCount
	LaneSqrt
	LaneRound // Aux: a Rounding.
	LaneZExt  // The conversions keep the number of lanes.
	LaneSExt
	LaneTrunc
	LaneSIToFP
	LaneFPToSI
	LaneFPExt
	LaneFPTrunc

	LaneFMA    // x*y + z, rounded once.
	LaneSelect // (mask, x, y).

	NumLaneOps
)

var laneOps = [NumLaneOps]struct {
	name     string
	operands int8
	traits   opTraits
}{
	LaneAdd: {"add", 2, commutative}, LaneSub: {"sub", 2, 0}, LaneMul: {"mul", 2, commutative}, LaneDiv: {"div", 2, 0},
	LaneAnd: {"and", 2, commutative}, LaneOr: {"or", 2, commutative}, LaneXor: {"xor", 2, commutative}, LaneAndNot: {"andnot", 2, 0},
	LaneShl: {"shl", 2, shifts}, LaneLShr: {"lshr", 2, shifts}, LaneAShr: {"ashr", 2, shifts},
	LaneMin: {"min", 2, 0}, LaneMax: {"max", 2, 0}, LaneUMin: {"umin", 2, commutative}, LaneUMax: {"umax", 2, commutative},
	LaneAddSat: {"addsat", 2, commutative}, LaneSubSat: {"subsat", 2, 0},
	LaneUAddSat: {"uaddsat", 2, commutative}, LaneUSubSat: {"usubsat", 2, 0},
	LaneMulLow: {"mullow", 2, commutative}, LaneUMulLow: {"umullow", 2, commutative},
	LaneMulHigh: {"mulhigh", 2, commutative}, LaneUMulHigh: {"umulhigh", 2, commutative},
	LaneCompare: {"compare", 2, 0},
	LaneAbs:     {"abs", 1, 0}, LanePopCount: {"ctpop", 1, 0}, LaneSqrt: {"sqrt", 1, 0}, LaneRound: {"round", 1, 0},
	LaneZExt: {"zext", 1, converts}, LaneSExt: {"sext", 1, converts}, LaneTrunc: {"trunc", 1, converts},
	LaneSIToFP: {"sitofp", 1, converts}, LaneFPToSI: {"fptosi", 1, converts},
	LaneFPExt: {"fpext", 1, converts}, LaneFPTrunc: {"fptrunc", 1, converts},
	LaneFMA: {"fma", 3, 0}, LaneSelect: {"select", 3, 0},
}

func (op LaneOp) String() string { return laneOps[op].name }

// Operands returns how many arguments op takes.
func (op LaneOp) Operands() int { return int(laneOps[op].operands) }

// IsCommutative reports whether the two arguments may be exchanged.
func (op LaneOp) IsCommutative() bool { return laneOps[op].traits&commutative != 0 }

// IsShift reports whether op shifts.
func (op LaneOp) IsShift() bool { return laneOps[op].traits&shifts != 0 }

// Converts reports whether op changes the type of the lanes.
func (op LaneOp) Converts() bool { return laneOps[op].traits&converts != 0 }

// AnyLane in a shuffle's mask leaves a lane undefined.
const AnyLane = -1
