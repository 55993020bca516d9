package abi

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// This file says which operations on packed types the machine has, and by which instruction.
// The selector takes those, with any shuffle, and package lanes builds the rest from them.

// Level returns the instruction set for vectors.
func (f Features) Level() x86.Level {
	switch {
	case f&AVX2 == 0:
		return x86.SSE2
	case f&AVX512 == 0:
		return x86.AVX2
	}
	return x86.AVX512
}

// VectorBits returns the width of the widest packed type that there may be.
func (f Features) VectorBits() int { return 128 << f.Level() }

// Masks reports whether there may be masked loads and stores of a packed type.
func (f Features) Masks(t ssa.Type) bool { return f.Level() == x86.AVX512 && t.Bits() >= 128 }

// ByWidth holds the forms of an instruction for lanes of 8, 16, 32 and 64 bits.
type ByWidth [4]x86.Packed

// For returns the form for a type of lane.
func (forms *ByWidth) For(lane ssa.Type) x86.Packed { return forms[widthIndex(lane)] }

func widthIndex(lane ssa.Type) int { return bits.TrailingZeros(uint(lane.Bytes())) }

func all(op x86.Packed) ByWidth    { return ByWidth{op, op, op, op} }
func floats(op x86.Packed) ByWidth { return ByWidth{2: op, 3: op.Double()} }

var (
	integerForms = [ssa.NumLaneOps]ByWidth{
		ssa.LaneAdd: {x86.PADDB, x86.PADDW, x86.PADDD, x86.PADDQ},
		ssa.LaneSub: {x86.PSUBB, x86.PSUBW, x86.PSUBD, x86.PSUBQ},
		ssa.LaneMul: {0, x86.PMULLW, x86.PMULLD, x86.PMULLQ},
		ssa.LaneAnd: all(x86.PAND), ssa.LaneOr: all(x86.POR), ssa.LaneXor: all(x86.PXOR), ssa.LaneAndNot: all(x86.PANDN),
		ssa.LaneShl:    {0, x86.PSLLVW, x86.PSLLVD, x86.PSLLVQ},
		ssa.LaneLShr:   {0, x86.PSRLVW, x86.PSRLVD, x86.PSRLVQ},
		ssa.LaneAShr:   {0, x86.PSRAVW, x86.PSRAVD, x86.PSRAVQ},
		ssa.LaneMin:    {x86.PMINSB, x86.PMINSW, x86.PMINSD, x86.PMINSQ},
		ssa.LaneMax:    {x86.PMAXSB, x86.PMAXSW, x86.PMAXSD, x86.PMAXSQ},
		ssa.LaneUMin:   {x86.PMINUB, x86.PMINUW, x86.PMINUD, x86.PMINUQ},
		ssa.LaneUMax:   {x86.PMAXUB, x86.PMAXUW, x86.PMAXUD, x86.PMAXUQ},
		ssa.LaneAddSat: {x86.PADDSB, x86.PADDSW}, ssa.LaneUAddSat: {x86.PADDUSB, x86.PADDUSW},
		ssa.LaneSubSat: {x86.PSUBSB, x86.PSUBSW}, ssa.LaneUSubSat: {x86.PSUBUSB, x86.PSUBUSW},
		ssa.LaneMulLow: {3: x86.PMULDQ}, ssa.LaneUMulLow: {3: x86.PMULUDQ},
		ssa.LaneMulHigh: {1: x86.PMULHW}, ssa.LaneUMulHigh: {1: x86.PMULHUW},
		ssa.LaneAbs:      {x86.PABSB, x86.PABSW, x86.PABSD, x86.PABSQ},
		ssa.LanePopCount: {2: x86.POPCNTD, 3: x86.POPCNTQ},
		ssa.LaneSelect:   all(x86.PBLENDVB),
	}
	floatForms = [ssa.NumLaneOps]ByWidth{
		ssa.LaneAdd: floats(x86.ADDPS), ssa.LaneSub: floats(x86.SUBPS), ssa.LaneMul: floats(x86.MULPS), ssa.LaneDiv: floats(x86.DIVPS),
		ssa.LaneMin: floats(x86.MINPS), ssa.LaneMax: floats(x86.MAXPS), ssa.LaneSqrt: floats(x86.SQRTPS),
		ssa.LaneRound: {2: x86.ROUNDPS, 3: x86.ROUNDPD}, ssa.LaneFMA: {2: x86.FMADD231PS, 3: x86.FMADD231PD},
		ssa.LaneSelect: all(x86.PBLENDVB),
	}
	uniformShifts = [ssa.NumLaneOps]ByWidth{
		ssa.LaneShl:  {0, x86.PSLLW, x86.PSLLD, x86.PSLLQ},
		ssa.LaneLShr: {0, x86.PSRLW, x86.PSRLD, x86.PSRLQ},
		ssa.LaneAShr: {0, x86.PSRAW, x86.PSRAD, x86.PSRAQ},
	}
	// conversions are indexed by the width that they come from, and then by the one that they go to.
	conversions = [ssa.NumLaneOps][4]ByWidth{
		ssa.LaneZExt:    {{1: x86.PMOVZXBW, x86.PMOVZXBD, x86.PMOVZXBQ}, {2: x86.PMOVZXWD, x86.PMOVZXWQ}, {3: x86.PMOVZXDQ}},
		ssa.LaneSExt:    {{1: x86.PMOVSXBW, x86.PMOVSXBD, x86.PMOVSXBQ}, {2: x86.PMOVSXWD, x86.PMOVSXWQ}, {3: x86.PMOVSXDQ}},
		ssa.LaneTrunc:   {1: {x86.PMOVWB}, {x86.PMOVDB, x86.PMOVDW}, {x86.PMOVQB, x86.PMOVQW, x86.PMOVQD}},
		ssa.LaneSIToFP:  {2: {2: x86.CVTDQ2PS, x86.CVTDQ2PD}, {2: x86.CVTQQ2PS, x86.CVTQQ2PD}},
		ssa.LaneFPToSI:  {2: {2: x86.CVTTPS2DQ, x86.CVTTPS2QQ}, {2: x86.CVTTPD2DQ, x86.CVTTPD2QQ}},
		ssa.LaneFPExt:   {2: {3: x86.CVTPS2PD}},
		ssa.LaneFPTrunc: {3: {2: x86.CVTPD2PS}},
	}
	equalities = ByWidth{x86.PCMPEQB, x86.PCMPEQW, x86.PCMPEQD, x86.PCMPEQQ}
	orderings  = ByWidth{x86.PCMPGTB, x86.PCMPGTW, x86.PCMPGTD, x86.PCMPGTQ}
)

func (f Features) ifPresent(op x86.Packed) x86.Packed {
	if op.Level() > f.Level() {
		return 0
	}
	return op
}

// Lanewise returns the instruction for op on lanes of a type, or zero. The three methods that follow are for
// the ops that need more said: conversions, shifts by a scalar, and comparisons.
func (f Features) Lanewise(op ssa.LaneOp, lane ssa.Type) x86.Packed {
	if lane.IsFloat() {
		return f.ifPresent(floatForms[op].For(lane))
	}
	return f.ifPresent(integerForms[op].For(lane))
}

// Conversion is Lanewise for an op that converts.
func (f Features) Conversion(op ssa.LaneOp, from, to ssa.Type) x86.Packed {
	return f.ifPresent(conversions[op][widthIndex(from)].For(to))
}

// UniformShift is Lanewise for a shift whose count is a scalar.
func (f Features) UniformShift(op ssa.LaneOp, lane ssa.Type) x86.Packed {
	return f.ifPresent(uniformShifts[op].For(lane))
}

// Comparison is Lanewise for a comparison of integers that gives a vector. [x86.AVX512] also has any comparison, by way of a mask register.
func (f Features) Comparison(p ssa.IntPredicate, lane ssa.Type) x86.Packed {
	switch p {
	case ssa.EQ:
		return f.ifPresent(equalities.For(lane))
	case ssa.SGT:
		return f.ifPresent(orderings.For(lane))
	}
	return 0
}

// floatPredicates are the numbers that CMPPS and CMPSS give to each predicate. SSE2 has the first eight.
var floatPredicates = [...]int32{
	ssa.FOEQ: 0, ssa.FOLT: 1, ssa.FOLE: 2, ssa.FUNO: 3, ssa.FUNE: 4, ssa.FUGE: 5, ssa.FUGT: 6, ssa.FORD: 7,
	ssa.FUEQ: 8, ssa.FULT: 9, ssa.FULE: 10, ssa.FFalse: 11, ssa.FONE: 12, ssa.FOGE: 13, ssa.FOGT: 14, ssa.FTrue: 15,
}

// FloatComparison returns a predicate's number, and whether the machine has it.
func (f Features) FloatComparison(p ssa.FloatPredicate) (int32, bool) {
	return floatPredicates[p], floatPredicates[p] < 8 || f.Level() > x86.SSE2
}
