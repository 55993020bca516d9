package lanes

import "github.com/stillpoint/stillpoint/internal/ssa"

var binaryOps = map[ssa.Op]ssa.LaneOp{
	ssa.OpAdd: ssa.LaneAdd, ssa.OpSub: ssa.LaneSub, ssa.OpMul: ssa.LaneMul, ssa.OpAnd: ssa.LaneAnd, ssa.OpOr: ssa.LaneOr, ssa.OpXor: ssa.LaneXor,
	ssa.OpShl: ssa.LaneShl, ssa.OpLShr: ssa.LaneLShr, ssa.OpAShr: ssa.LaneAShr,
	ssa.OpFAdd: ssa.LaneAdd, ssa.OpFSub: ssa.LaneSub, ssa.OpFMul: ssa.LaneMul, ssa.OpFDiv: ssa.LaneDiv,
}

// BinaryOp returns what does to lanes what a binary op does to scalars, if anything does.
func BinaryOp(op ssa.Op) (ssa.LaneOp, bool) {
	lanewise, ok := binaryOps[op]
	return lanewise, ok
}

func (b Builder) has(op ssa.LaneOp, t ssa.Type) bool { return b.Features.Lanewise(op, t.Lane()) != 0 }

// Binary applies an op to two vectors of one type. A shift's counts are less than the width of a lane.
func (b Builder) Binary(op ssa.LaneOp, x, y ssa.Value) ssa.Value {
	switch t := b.F.Type(x); {
	case op.IsShift():
		return b.shiftLanes(op, x, y)
	case op == ssa.LaneMul && t.Lane().IsInt():
		return b.multiply(x, y)
	case b.has(op, t):
		return b.lanewise(op, t, 0, x, y)
	case op == ssa.LaneUAddSat && t.Lane() != ssa.I64:
		return b.Binary(ssa.LaneAdd, b.Binary(ssa.LaneUMin, x, b.Not(y)), y)
	case op == ssa.LaneUSubSat && t.Lane() != ssa.I64:
		return b.Binary(ssa.LaneSub, b.Binary(ssa.LaneUMax, x, y), y)
	}
	if predicate, ok := extremes[op]; ok {
		if mask := b.Compare(predicate, x, y); mask != 0 {
			return b.Select(mask, x, y)
		}
	}
	return 0
}

var extremes = map[ssa.LaneOp]ssa.IntPredicate{ssa.LaneMin: ssa.SLT, ssa.LaneMax: ssa.SGT, ssa.LaneUMin: ssa.ULT, ssa.LaneUMax: ssa.UGT}

func (b Builder) withConst(op ssa.LaneOp, x ssa.Value, y int64) ssa.Value {
	return b.Binary(op, x, b.Const(b.F.Type(x), y))
}

// Not inverts every bit of a vector of integers.
func (b Builder) Not(x ssa.Value) ssa.Value {
	if inner := b.negated(x); inner != 0 {
		return inner
	}
	return b.withConst(ssa.LaneXor, x, -1)
}

// negated returns what x is the inverse of, or zero.
func (b Builder) negated(x ssa.Value) ssa.Value {
	if Is(b.F, x, ssa.LaneXor) {
		if bits, ok := b.uniformConst(b.F.Arg(x, 1)); ok && bits == -1 {
			return b.F.Arg(x, 0)
		}
	}
	return 0
}

func (b Builder) multiply(x, y ssa.Value) ssa.Value {
	t := b.F.Type(x)
	switch lane := t.Lane(); {
	case lane == ssa.I64 && b.fitsHalf(x, ssa.LaneZExt) && b.fitsHalf(y, ssa.LaneZExt):
		return b.lanewise(ssa.LaneUMulLow, t, 0, x, y)
	case lane == ssa.I64 && b.fitsHalf(x, ssa.LaneSExt) && b.fitsHalf(y, ssa.LaneSExt) && b.has(ssa.LaneMulLow, t):
		return b.lanewise(ssa.LaneMulLow, t, 0, x, y)
	case b.has(ssa.LaneMul, t):
		return b.lanewise(ssa.LaneMul, t, 0, x, y)
	case lane == ssa.I64:
		crossed := b.Binary(ssa.LaneAdd, b.Binary(ssa.LaneUMulLow, b.ShiftBy(ssa.LaneLShr, x, 32), y), b.Binary(ssa.LaneUMulLow, x, b.ShiftBy(ssa.LaneLShr, y, 32)))
		return b.Binary(ssa.LaneAdd, b.Binary(ssa.LaneUMulLow, x, y), b.ShiftBy(ssa.LaneShl, crossed, 32))
	}
	// The even lanes and the odd ones go apart, in lanes of twice the width.
	op, bits := ssa.LaneMul, int64(t.Lane().Bits())
	if t.Lane() == ssa.I32 {
		op = ssa.LaneUMulLow
	}
	return b.inWholeRegister(x, y, func(x, y ssa.Value) ssa.Value {
		x, y = b.as(x, ssa.Int(2*int(bits))), b.as(y, ssa.Int(2*int(bits)))
		even, odd := b.Binary(op, x, y), b.Binary(op, b.ShiftBy(ssa.LaneLShr, x, bits), b.ShiftBy(ssa.LaneLShr, y, bits))
		return b.Binary(ssa.LaneOr, b.withConst(ssa.LaneAnd, even, 1<<bits-1), b.ShiftBy(ssa.LaneShl, odd, bits))
	})
}

// fitsHalf reports whether the i64 lanes of x are plainly their low halves, extended in that way.
func (b Builder) fitsHalf(x ssa.Value, extension ssa.LaneOp) bool {
	f := b.F
	if scalar := Uniform(f, x); scalar != 0 {
		bits, known := f.IsConst(scalar)
		if extension == ssa.LaneZExt {
			return known && bits == int64(uint32(bits)) || f.Op(scalar) == ssa.OpZExt
		}
		return known && bits == int64(int32(bits)) || f.Op(scalar) == ssa.OpSExt
	}
	if extension == ssa.LaneZExt && Is(f, x, ssa.LaneLShr) && f.Type(f.Arg(x, 1)) == ssa.I32 {
		count, known := f.IsConst(f.Arg(x, 1))
		return known && count >= 32
	}
	if extension == ssa.LaneZExt && Is(f, x, ssa.LaneAnd) {
		return b.fitsHalf(f.Arg(x, 1), extension)
	}
	return Is(f, x, extension) || Is(f, x, ssa.LaneZExt) && f.Type(f.Arg(x, 0)).Lane() != ssa.I32
}

// MulHigh returns the high half of each product of i16 or i32 lanes.
func (b Builder) MulHigh(x, y ssa.Value, signed bool) ssa.Value {
	high, low := ssa.LaneUMulHigh, ssa.LaneUMulLow
	if signed {
		high, low = ssa.LaneMulHigh, ssa.LaneMulLow
	}
	if t := b.F.Type(x); t.Lane() != ssa.I32 || b.Features.Lanewise(low, ssa.I64) == 0 {
		return b.Binary(high, x, y)
	}
	return b.inWholeRegister(x, y, func(x, y ssa.Value) ssa.Value {
		lanes := b.F.Type(x).Lanes()
		x, y = b.as(x, ssa.I64), b.as(y, ssa.I64)
		even, odd := b.Binary(low, x, y), b.Binary(low, b.ShiftBy(ssa.LaneLShr, x, 32), b.ShiftBy(ssa.LaneLShr, y, 32))
		return b.Shuffle(b.as(even, ssa.I32), b.as(odd, ssa.I32), lanes, func(i int) int { return i | 1 + i%2*lanes })
	})
}

// ShiftBy shifts each lane by a constant that is less than its width.
func (b Builder) ShiftBy(op ssa.LaneOp, x ssa.Value, count int64) ssa.Value {
	if count == 0 {
		return x
	}
	return b.Shift(op, x, b.F.Const(ssa.I32, count))
}

// Shift shifts each lane by an i32 that is less than its width.
func (b Builder) Shift(op ssa.LaneOp, x, count ssa.Value) ssa.Value {
	t := b.F.Type(x)
	// shifted does to a constant what is done to each lane.
	shifted := func(op ssa.Op, bits int64) ssa.Value {
		amount, known := b.F.IsConst(count)
		switch {
		case known && op == ssa.OpShl:
			return b.Const(t, bits<<(amount&63))
		case known:
			return b.Const(t, int64(t.Lane().ZeroExtend(bits)>>(amount&63)))
		}
		return b.Splat(b.emit(op, t.Lane(), b.F.Const(t.Lane(), bits), b.resized(count, t.Lane())), t.Lanes())
	}
	switch {
	case b.Features.UniformShift(op, t.Lane()) != 0:
		return b.lanewise(op, t, 0, x, count)
	case op == ssa.LaneAShr:
		return b.spreadSign(b.Shift(ssa.LaneLShr, x, count), shifted(ssa.OpLShr, signBit(t)))
	}
	inPairs := b.inWholeRegister(x, x, func(x, _ ssa.Value) ssa.Value { return b.Shift(op, b.as(x, ssa.I16), count) })
	if op == ssa.LaneShl {
		return b.Binary(ssa.LaneAnd, inPairs, shifted(ssa.OpShl, -1))
	}
	return b.Binary(ssa.LaneAnd, inPairs, shifted(ssa.OpLShr, -1))
}

func signBit(t ssa.Type) int64 { return -1 << (t.Lane().Bits() - 1) }

// spreadSign extends each lane from the one bit that is set in that lane of sign.
func (b Builder) spreadSign(x, sign ssa.Value) ssa.Value {
	return b.Binary(ssa.LaneSub, b.Binary(ssa.LaneXor, x, sign), sign)
}

// resized truncates a scalar, or extends it with zeros.
func (b Builder) resized(x ssa.Value, t ssa.Type) ssa.Value {
	switch in := b.F.Inst(x); {
	case in.Type == t:
		return x
	case in.Op == ssa.OpConst:
		return b.F.Const(t, int64(in.Type.ZeroExtend(in.Aux)))
	case in.Type.Bits() > t.Bits():
		return b.emit(ssa.OpTrunc, t, x)
	}
	return b.emit(ssa.OpZExt, t, x)
}

func (b Builder) shiftLanes(op ssa.LaneOp, x, counts ssa.Value) ssa.Value {
	t := b.F.Type(x)
	switch count := Uniform(b.F, counts); {
	case count != 0:
		return b.Shift(op, x, b.resized(count, ssa.I32))
	case b.has(op, t):
		return b.lanewise(op, t, 0, x, counts)
	case op == ssa.LaneAShr && b.has(ssa.LaneLShr, t):
		return b.spreadSign(b.Binary(ssa.LaneLShr, x, counts), b.Binary(ssa.LaneLShr, b.Const(t, signBit(t)), counts))
	}
	return 0
}

// Abs returns the magnitude of each lane, integer or float.
func (b Builder) Abs(x ssa.Value) ssa.Value {
	t := b.F.Type(x)
	switch {
	case t.Lane().IsFloat():
		return b.Bitcast(b.withConst(ssa.LaneAnd, b.bitsOf(x), ^signBit(t)), t)
	case b.has(ssa.LaneAbs, t):
		return b.lanewise(ssa.LaneAbs, t, 0, x)
	}
	sign := b.ShiftBy(ssa.LaneAShr, x, int64(t.Lane().Bits()-1))
	return b.spreadSign(x, sign)
}

// Function applies to each lane one of the core form's [ssa.FloatFunctions] or [ssa.BitFunctions].
func (b Builder) Function(in *ssa.Inst, args ...ssa.Value) ssa.Value {
	x, t := args[0], b.F.Type(args[0])
	native := func(op ssa.LaneOp) ssa.Value {
		if !b.has(op, t) {
			return 0
		}
		return b.lanewise(op, t, int64(in.Sub), args...)
	}
	switch in.Op {
	case ssa.OpFNeg:
		return b.Bitcast(b.withConst(ssa.LaneXor, b.bitsOf(x), signBit(t)), t)
	case ssa.OpFAbs:
		return b.Abs(x)
	case ssa.OpSqrt:
		return native(ssa.LaneSqrt)
	case ssa.OpRound:
		return native(ssa.LaneRound)
	case ssa.OpFMA:
		return native(ssa.LaneFMA)
	case ssa.OpPopCount:
		return native(ssa.LanePopCount)
	case ssa.OpUMulHigh: // As division of a narrower value by a constant makes it.
		if b.fitsHalf(x, ssa.LaneZExt) {
			low, high := b.Binary(ssa.LaneUMulLow, x, args[1]), b.Binary(ssa.LaneUMulLow, x, b.ShiftBy(ssa.LaneLShr, args[1], 32))
			return b.ShiftBy(ssa.LaneLShr, b.Binary(ssa.LaneAdd, high, b.ShiftBy(ssa.LaneLShr, low, 32)), 32)
		}
	case ssa.OpByteSwap:
		bytes := b.as(x, ssa.I8)
		return b.Bitcast(b.Shuffle(bytes, bytes, t.Bytes(), func(i int) int { return i ^ (t.Lane().Bytes() - 1) }), t)
	case ssa.OpRotateLeft:
		return b.FunnelShift(x, x, args[1])
	}
	return 0
}

// FunnelShift shifts high left, and fills in from low. The counts must be one constant.
func (b Builder) FunnelShift(high, low, counts ssa.Value) ssa.Value {
	width := int64(b.F.Type(high).Lane().Bits())
	switch count, known := b.uniformConst(counts); {
	case !known:
		return 0
	case count&(width-1) == 0:
		return high
	default:
		return b.Binary(ssa.LaneOr, b.ShiftBy(ssa.LaneShl, high, count&(width-1)), b.ShiftBy(ssa.LaneLShr, low, -count&(width-1)))
	}
}
