package vectorize

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Source languages compute on bytes as if they were words, and the widest value sets how many lanes there are. So each
// integer is given the narrowest lanes that will do: enough for its range, found going forward, or else for the low bits
// that its users want, found going backward. A user that wants more than the lanes hold extends them as the range says.

type width struct {
	span
	wanted int // Low bits.
	bits   int // Of the lanes that it is computed in. For a comparison, those that it compares.
}

// A span holds the signed values from low to high.
type span struct{ low, high int64 }

func spanOfType(t ssa.Type) span { return span{fold.MinSigned(t), ^fold.MinSigned(t)} }

func (s span) union(other span) span { return span{min(s.low, other.low), max(s.high, other.high)} }

func (s span) within(other span) bool { return s.low >= other.low && s.high <= other.high }

// bits returns the narrowest lanes that hold the span: unsigned ones, unless it has negative values.
func (s span) bits() int {
	if s.low < 0 {
		return laneBits(1 + bits.Len64(uint64(max(s.high, ^s.low))))
	}
	return laneBits(bits.Len64(uint64(s.high)))
}

func laneBits(least int) int { return min(max(1<<bits.Len(uint(max(least, 1)-1)), 8), 64) }

func (l *loop) span(v ssa.Value) span {
	switch in := l.F.Inst(v); {
	case l.Index(v) >= 0:
		return l.value(v).span
	case in.Op == ssa.OpConst:
		return span{in.Aux, in.Aux}
	case in.Op == ssa.OpSExt:
		return spanOfType(l.F.Type(l.F.Arg(v, 0)))
	case in.Op == ssa.OpZExt:
		return span{0, int64(l.F.Type(l.F.Arg(v, 0)).ZeroExtend(-1))}
	default:
		return spanOfType(in.Type)
	}
}

// extension returns how to widen the lanes of v.
func (l *loop) extension(v ssa.Value) ssa.Op {
	if l.span(v).low < 0 {
		return ssa.OpSExt
	}
	return ssa.OpZExt
}

// isWhole reports whether the lanes of v say all of it.
func (l *loop) isWhole(v ssa.Value) bool {
	return !l.F.Type(v).IsInt() || l.value(v).wanted >= l.span(v).bits()
}

// deriveSpan ignores wrapping, and so may return more than v's type holds.
func (l *loop) deriveSpan(v ssa.Value) span {
	f, args := l.F, l.F.Args(v)
	in, all := f.Inst(v), spanOfType(f.Type(v))
	if l.IsHeaderPhi(v) || len(args) == 0 || !f.Type(args[len(args)-1]).IsInt() {
		return all
	}
	x, y, small := l.span(args[0]), l.span(args[len(args)-1]), span{-1 << 31, 1 << 31}
	switch op, count := in.Op, fold.ShiftCount(in.Type, y.low); {
	case flow.IsMerge(op):
		for _, input := range flow.Inputs(f, v) {
			y = y.union(l.span(input))
		}
		return y
	case op == ssa.OpSExt || op == ssa.OpTrunc || op == ssa.OpFreeze || op == ssa.OpZExt && x.low >= 0:
		return x
	case op == ssa.OpZExt:
		return span{0, int64(f.Type(args[0]).ZeroExtend(-1))}
	case op == ssa.OpUMulHigh && x.low >= 0:
		return span{0, x.high}
	case op == ssa.OpAnd && y.low >= 0:
		return span{0, y.high}
	case (op == ssa.OpOr || op == ssa.OpXor) && min(x.low, y.low) >= 0:
		return span{0, 1<<bits.Len64(uint64(x.high|y.high)) - 1}
	case y.low == y.high && (op == ssa.OpAShr || op == ssa.OpLShr && x.low >= 0):
		return span{x.low >> count, x.high >> count}
	case y.low == y.high && op == ssa.OpLShr && count > 0:
		return span{0, int64(in.Type.ZeroExtend(-1) >> count)}
	case !x.within(small) || !y.within(small):
	case op == ssa.OpAdd:
		return span{x.low + y.low, x.high + y.high}
	case op == ssa.OpSub:
		return span{x.low - y.high, x.high - y.low}
	case op == ssa.OpMul:
		corners := []int64{x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high}
		return span{slices.Min(corners), slices.Max(corners)}
	case op == ssa.OpShl && y.low == y.high && count < 31:
		return span{x.low << count, x.high << count}
	}
	return all
}

// findWidths first learns how narrow the widest lane can be. Lanes narrower than that
// would only need converting, so it then tries to give that width to all that can have it.
func (l *loop) findWidths() {
	for i, v := range l.Body {
		if t := l.F.Type(v); t.IsInt() {
			l.values[i].span = l.deriveSpan(v)
			if !l.values[i].within(spanOfType(t)) {
				l.values[i].span = spanOfType(t)
			}
		}
	}
	l.widest = l.assignWidths(8)
	if l.assignWidths(l.widest) > l.widest {
		l.assignWidths(8)
	}
	for i := range l.values {
		l.values[i].needed = l.values[i].bits > 0
	}
}

// assignWidths returns the bits in the widest lane.
func (l *loop) assignWidths(floor int) int {
	f, widest := l.F, 8
	for i := range l.values {
		l.values[i].wanted, l.values[i].bits = 0, 0
	}
	for _, c := range l.carried {
		l.want(64, c.phi, l.Next(c.phi))
		widest = max(widest, f.Type(c.phi).Bits()) // It has a vector even if only an exit uses it.
	}
	for _, store := range l.sunk {
		l.want(64, f.Arg(store, 1))
	}
	for i, v := range slices.Backward(l.Body) {
		if value := &l.values[i]; value.needed && (value.wanted > 0 || f.Op(v).HasEffect()) && !l.isSteady(v) {
			value.bits = l.chooseWidth(v, value, floor)
			widest = max(widest, value.bits)
		}
	}
	return widest
}

func (l *loop) want(low int, values ...ssa.Value) {
	for _, v := range values {
		value := l.value(v)
		value.wanted = max(value.wanted, min(low, l.F.Type(v).Bits()))
	}
}

// chooseWidth also says what v wants of its arguments.
func (l *loop) chooseWidth(v ssa.Value, value *plannedValue, floor int) int {
	f := l.F
	in, args := f.Inst(v), f.Args(v)
	// whole is for an instruction that looks at all of its lanes.
	whole := func(least int, values ...ssa.Value) int {
		bits := max(laneBits(least), min(floor, f.Type(values[0]).Bits()))
		l.want(bits, values...)
		return bits
	}
	if in.Op == ssa.OpLoad || l.IsHeaderPhi(v) {
		return in.Type.Bits()
	}
	if mark := value.reduction; mark != 0 && l.carried[mark-1].steady != 0 {
		l.want(64, args...)
		return in.Type.Bits()
	}
	if x, y, _ := l.highProduct(v); x != 0 {
		l.want(32, x, y)
		return 32
	}
	if _, x, y := extreme(f, v); x != 0 && in.Type.IsInt() {
		return whole(l.span(x).union(l.span(y)).bits(), x, y)
	}
	count, isByConstant := f.IsConst(args[len(args)-1])
	isByConstant = isByConstant && uint64(count) < uint64(in.Type.Bits())
	switch op, low := in.Op, min(value.wanted, value.span.bits()); {
	case op == ssa.OpStore:
		return whole(f.Type(args[1]).Bits(), args[1])
	case op == ssa.OpICmp && f.Type(args[0]).IsInt():
		return whole(l.span(args[0]).union(l.span(args[1])).bits(), args...)
	case !in.Type.IsInt():
	case op == ssa.OpSub, op.IsAssociative(), op == ssa.OpTrunc, op == ssa.OpZExt, op == ssa.OpSExt, op == ssa.OpFreeze, flow.IsMerge(op):
		bits := max(laneBits(low), min(floor, in.Type.Bits()))
		l.want(min(value.wanted, bits), args...)
		return bits
	case op == ssa.OpShl && isByConstant:
		return whole(max(low, int(count)+1), args[0])
	case op.IsShift() && isByConstant:
		enough := min(low+int(count), in.Type.Bits())
		if source := l.span(args[0]); op == ssa.OpAShr || source.low >= 0 {
			enough = min(enough, max(source.bits(), int(count)+1))
		}
		return whole(enough, args[0])
	}
	widest := in.Type.Bits()
	for _, arg := range args {
		widest = max(widest, f.Type(arg).Bits())
	}
	l.want(64, args...)
	return laneBits(widest)
}

// highProduct takes apart the top of a 64-bit product of 32-bit values, as division by a constant makes it. Otherwise x is zero.
func (l *loop) highProduct(v ssa.Value) (x, y ssa.Value, count int64) {
	f, op := l.F, l.F.Op(v)
	if f.Type(v) != ssa.I64 || op != ssa.OpLShr && op != ssa.OpAShr {
		return 0, 0, 0
	}
	product, count, ok := match.WithConst(f, v, op)
	if !ok || count < 32 || count > 63 || f.Op(product) != ssa.OpMul || l.isSteady(product) || l.Index(product) < 0 {
		return 0, 0, 0
	}
	half := span{0, 1<<32 - 1}
	if op == ssa.OpAShr {
		half = spanOfType(ssa.I32)
	}
	x, y = f.Arg(product, 0), f.Arg(product, 1)
	if !l.span(x).within(half) || !l.span(y).within(half) || op == ssa.OpAShr && l.features.Lanewise(ssa.LaneMulLow, ssa.I64) == 0 {
		return 0, 0, 0
	}
	return x, y, count - 32
}
