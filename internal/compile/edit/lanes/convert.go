package lanes

import "github.com/stillpoint/stillpoint/internal/ssa"

var conversions = map[ssa.Op]ssa.LaneOp{
	ssa.OpZExt: ssa.LaneZExt, ssa.OpSExt: ssa.LaneSExt, ssa.OpTrunc: ssa.LaneTrunc, ssa.OpSIToFP: ssa.LaneSIToFP,
	ssa.OpFPToSI: ssa.LaneFPToSI, ssa.OpFPExt: ssa.LaneFPExt, ssa.OpFPTrunc: ssa.LaneFPTrunc,
}

// Resize truncates the lanes of x, or widens them with the given op.
func (b Builder) Resize(x ssa.Value, lane ssa.Type, extension ssa.Op) ssa.Value {
	switch from := b.F.Type(x).Lane(); {
	case from == lane:
		return x
	case from.Bits() > lane.Bits():
		return b.Convert(ssa.OpTrunc, x, lane)
	}
	return b.Convert(extension, x, lane)
}

// Convert applies a cast of numbers to each lane.
func (b Builder) Convert(op ssa.Op, x ssa.Value, lane ssa.Type) ssa.Value {
	f := b.F
	from, t := f.Type(x).Lane(), f.Type(x).WithLane(lane)
	lanewise, known := conversions[op]
	switch inner := Is(f, x, ssa.LaneZExt) || Is(f, x, ssa.LaneSExt); {
	case op == ssa.OpBitcast:
		return b.Bitcast(x, t)
	case inner && (op == ssa.OpTrunc || op == ssa.OpSExt || op == ssa.OpZExt && Is(f, x, ssa.LaneZExt)):
		if Is(f, x, ssa.LaneZExt) {
			return b.Resize(f.Arg(x, 0), lane, ssa.OpZExt)
		}
		return b.Resize(f.Arg(x, 0), lane, ssa.OpSExt)
	case known && b.Features.Conversion(lanewise, from, lane) != 0:
		return b.lanewise(lanewise, t, 0, x)
	case op == ssa.OpTrunc:
		pieces, step := b.as(x, lane), from.Bits()/lane.Bits()
		return b.Shuffle(pieces, pieces, t.Lanes(), func(i int) int { return i * step })
	case op == ssa.OpZExt || op == ssa.OpSExt:
		return b.Resize(b.doubled(op, x), lane, op)
	case (op == ssa.OpSIToFP || op == ssa.OpUIToFP) && from.Bits() < 32:
		return b.Convert(ssa.OpSIToFP, b.Convert(extensionFor(op), x, ssa.I32), lane)
	case op == ssa.OpUIToFP && from == ssa.I32:
		return b.fromUnsigned(x, lane)
	case (op == ssa.OpFPToSI || op == ssa.OpFPToUI) && lane.Bits() < 32:
		return b.Convert(ssa.OpTrunc, b.Convert(ssa.OpFPToSI, x, ssa.I32), lane)
	}
	return 0
}

func extensionFor(toFloat ssa.Op) ssa.Op {
	if toFloat == ssa.OpSIToFP {
		return ssa.OpSExt
	}
	return ssa.OpZExt
}

// doubled extends each lane to twice its width, by putting zeros or its sign above it.
func (b Builder) doubled(op ssa.Op, x ssa.Value) ssa.Value {
	t := b.F.Type(x)
	above := b.F.Const(t, 0)
	if op == ssa.OpSExt {
		above = b.Compare(ssa.SGT, above, x)
	}
	return b.as(b.Shuffle(x, above, 2*t.Lanes(), func(i int) int { return i/2 + i%2*t.Lanes() }), ssa.Int(2*t.Lane().Bits()))
}

// fromUnsigned converts the two halves of each i32 exactly, so that only their sum is rounded.
func (b Builder) fromUnsigned(x ssa.Value, lane ssa.Type) ssa.Value {
	high := b.Convert(ssa.OpSIToFP, b.ShiftBy(ssa.LaneLShr, x, 16), lane)
	low := b.Convert(ssa.OpSIToFP, b.withConst(ssa.LaneAnd, x, 1<<16-1), lane)
	return b.Binary(ssa.LaneAdd, b.Binary(ssa.LaneMul, high, b.Splat(b.F.Float(lane, 1<<16), b.F.Type(x).Lanes())), low)
}
