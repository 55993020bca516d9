// Package lanes makes operations on packed values out of those that the machine has. The legaliser and both vectorisers use it.
//
// A method returns zero if there is no good way, and is given no zero. Its caller then works lane by lane, or gives up.
// Every packed type that goes in or comes out must fit a register.
package lanes

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Builder makes instructions of one function.
type Builder struct {
	F        *ssa.Function
	Features abi.Features
	// Add places an instruction.
	Add func(in ssa.Inst, args ...ssa.Value) ssa.Value
}

func (b Builder) emit(op ssa.Op, t ssa.Type, args ...ssa.Value) ssa.Value {
	return b.Add(ssa.Inst{Op: op, Type: t}, args...)
}

func (b Builder) lanewise(op ssa.LaneOp, t ssa.Type, aux int64, args ...ssa.Value) ssa.Value {
	return b.Add(ssa.Inst{Op: ssa.OpLanewise, Sub: uint8(op), Type: t, Aux: aux}, args...)
}

// Is reports whether v is made by a lanewise op.
func Is(f *ssa.Function, v ssa.Value, op ssa.LaneOp) bool {
	return f.Op(v) == ssa.OpLanewise && ssa.LaneOp(f.Inst(v).Sub) == op
}

// Splat returns the vector that has x in each of so many lanes.
func (b Builder) Splat(x ssa.Value, lanes int) ssa.Value {
	t := ssa.Packed(lanes, b.F.Type(x))
	if in := b.F.Inst(x); in.Op == ssa.OpUndef || in.Op == ssa.OpConst && in.Aux == 0 {
		return b.F.Const(t, 0)
	}
	return b.emit(ssa.OpVector, t, x)
}

// Const returns the vector of type t that has those bits in each lane.
func (b Builder) Const(t ssa.Type, bits int64) ssa.Value {
	return b.Splat(b.F.Const(t.Lane(), bits), t.Lanes())
}

// Uniform returns the scalar that is plainly in every lane of v, or zero.
func Uniform(f *ssa.Function, v ssa.Value) ssa.Value {
	switch in := f.Inst(v); {
	case in.Op == ssa.OpVector && len(f.Args(v)) == 1:
		return f.Arg(v, 0)
	case in.Op == ssa.OpConst && in.Aux == 0:
		return f.Const(in.Type.Lane(), 0)
	}
	return 0
}

func (b Builder) uniformConst(v ssa.Value) (int64, bool) { return b.F.IsConst(Uniform(b.F, v)) }

// Vector returns the vector of some scalars. If they are lanes of one or two vectors, it shuffles those.
func (b Builder) Vector(scalars ...ssa.Value) ssa.Value {
	f := b.F
	if !slices.ContainsFunc(scalars, func(v ssa.Value) bool { return v != scalars[0] }) && f.Op(scalars[0]) != ssa.OpLane {
		return b.Splat(scalars[0], len(scalars))
	}
	var sources [2]ssa.Value
	var picks [ssa.MaxPackedBits / 8]int
	for i, v := range scalars {
		which := -1
		if f.Op(v) == ssa.OpLane && (sources[0] == 0 || f.Type(f.Arg(v, 0)) == f.Type(sources[0])) {
			which = slices.IndexFunc(sources[:], func(source ssa.Value) bool { return source == 0 || source == f.Arg(v, 0) })
		}
		if which < 0 {
			return b.emit(ssa.OpVector, ssa.Packed(len(scalars), f.Type(v)), scalars...)
		}
		sources[which] = f.Arg(v, 0)
		picks[i] = which*f.Type(sources[0]).Lanes() + int(f.Inst(v).Aux)
	}
	if sources[1] == 0 {
		sources[1] = sources[0]
	}
	return b.Shuffle(sources[0], sources[1], len(scalars), func(i int) int { return picks[i] })
}

// Lane returns one lane of x.
func (b Builder) Lane(x ssa.Value, i int) ssa.Value {
	if known := KnownLane(b.F, x, i); known != 0 {
		return known
	}
	return b.Add(ssa.Inst{Op: ssa.OpLane, Type: b.F.Type(x).Lane(), Aux: int64(i)}, x)
}

// KnownLane returns the scalar that a lane of x was made from, or zero.
func KnownLane(f *ssa.Function, x ssa.Value, i int) ssa.Value {
	switch in := f.Inst(x); in.Op {
	case ssa.OpVector:
		return f.Arg(x, i%len(f.Args(x)))
	case ssa.OpConst, ssa.OpUndef:
		return f.Const(in.Type.Lane(), in.Aux>>(i*in.Type.Lane().Bits()%64))
	}
	return 0
}

// Shuffle returns a vector of so many lanes, each the one of x and then y that pick names, or [ssa.AnyLane].
func (b Builder) Shuffle(x, y ssa.Value, lanes int, pick func(i int) int) ssa.Value {
	t := b.F.Type(x)
	args, isX, isY := append(make([]ssa.Value, 0, 2+ssa.MaxPackedBits/8), x, y), lanes == t.Lanes(), lanes == t.Lanes()
	for i := range lanes {
		lane := pick(i)
		args = append(args, b.F.Const(ssa.I32, int64(lane)))
		isX, isY = isX && (lane == i || lane == ssa.AnyLane), isY && (lane == lanes+i || lane == ssa.AnyLane)
	}
	switch {
	case isX:
		return x
	case isY:
		return y
	}
	return b.emit(ssa.OpShuffle, ssa.Packed(lanes, t.Lane()), args...)
}

// Slice returns so many lanes of x, from the first given. Those past its end are undefined.
func (b Builder) Slice(x ssa.Value, first, lanes int) ssa.Value {
	return b.Shuffle(x, x, lanes, func(i int) int {
		if first+i >= b.F.Type(x).Lanes() {
			return ssa.AnyLane
		}
		return first + i
	})
}

// Concat returns the lanes of x and then those of y.
func (b Builder) Concat(x, y ssa.Value) ssa.Value {
	return b.Shuffle(x, y, 2*b.F.Type(x).Lanes(), func(i int) int { return i })
}

// Reverse returns the lanes of x from last to first.
func (b Builder) Reverse(x ssa.Value) ssa.Value {
	lanes := b.F.Type(x).Lanes()
	return b.Shuffle(x, x, lanes, func(i int) int { return lanes - 1 - i })
}

// Bitcast gives a number or a vector another type of its width.
func (b Builder) Bitcast(x ssa.Value, t ssa.Type) ssa.Value {
	if b.F.Op(x) == ssa.OpBitcast {
		x = b.F.Arg(x, 0)
	}
	switch in := b.F.Inst(x); {
	case in.Type == t:
		return x
	case in.Op == ssa.OpConst:
		return b.F.Const(t, in.Aux)
	}
	return b.emit(ssa.OpBitcast, t, x)
}

// as cuts x into lanes of another type.
func (b Builder) as(x ssa.Value, lane ssa.Type) ssa.Value {
	return b.Bitcast(x, ssa.Packed(b.F.Type(x).Bits()/lane.Bits(), lane))
}

func (b Builder) bitsOf(x ssa.Value) ssa.Value { return b.Bitcast(x, b.F.Type(x).Mask()) }

// inWholeRegister applies to x and y, filled out to at least 128 bits, something that cuts them into other lanes.
func (b Builder) inWholeRegister(x, y ssa.Value, apply func(x, y ssa.Value) ssa.Value) ssa.Value {
	t := b.F.Type(x)
	lanes := max(t.Lanes(), 128/t.Lane().Bits())
	return b.Slice(b.as(apply(b.Slice(x, 0, lanes), b.Slice(y, 0, lanes)), t.Lane()), 0, t.Lanes())
}

// Reduce combines all the lanes of x, in no fixed order.
func (b Builder) Reduce(op ssa.LaneOp, x ssa.Value) ssa.Value {
	for lanes := b.F.Type(x).Lanes(); lanes > 1 && x != 0; lanes /= 2 {
		width := max(lanes/2, min(b.F.Type(x).Lanes(), 128/b.F.Type(x).Lane().Bits()))
		low, high := b.Slice(x, 0, width), b.Shuffle(x, x, width, func(i int) int { return i ^ lanes/2 })
		x = b.Binary(op, low, high)
	}
	if x == 0 {
		return 0
	}
	return b.Lane(x, 0)
}

// CanMask reports whether there may be a masked access of type t. One that stores words that might replace references
// may not, since a collector that must hear of those would be told of memory outside the object.
func (b Builder) CanMask(t ssa.Type, pointer ssa.Value, meta ssa.MetaID, stores bool) bool {
	return b.Features.Masks(t) && (!stores || t.Lane().Bits() < 64 || b.F.Type(pointer) != ssa.Ref || b.F.Module.Meta.At(meta).NoPointer)
}
