package split

import "github.com/stillpoint/stillpoint/internal/ssa"

// Lanes returns the length of a vector type.
func (e *Emitter) Lanes(t ssa.Type) int { return int(e.Types.Shape(t).Len) }

// BitsIn returns the width of a scalar, or that of a vector's lanes together.
func (e *Emitter) BitsIn(t ssa.Type) int {
	if t.Kind() == ssa.KindVector {
		return e.Lanes(t) * e.Types.Scalar(t).Bits()
	}
	return t.Bits()
}

// Lane returns a vector's i'th element, and anything else unchanged.
func (e *Emitter) Lane(x Value, i int) Value {
	if x.Type.Kind() != ssa.KindVector {
		return x
	}
	size := len(x.Parts) / e.Lanes(x.Type)
	return Value{e.Types.Scalar(x.Type), x.Parts[i*size : (i+1)*size]}
}

// EachLane makes a vector of type t from its elements, or a scalar from "lane" zero.
func (e *Emitter) EachLane(t ssa.Type, element func(i int) Value) Value {
	if t.Kind() != ssa.KindVector {
		if !t.IsPlain() {
			e.Layouts.Of(t) // Refuses what is too wide.
		}
		return element(0)
	}
	x, done := e.New(t, len(e.Layouts.Of(t).Parts)), 0
	for i := range e.Lanes(t) {
		done += copy(x.Parts[done:], element(i).Parts)
		e.CheckSize()
	}
	return x
}

// Lanewise applies a scalar operation to each lane of its vector arguments.
func (e *Emitter) Lanewise(t ssa.Type, x, y, z Value, scalar func(t ssa.Type, x, y, z Value) Value) Value {
	return e.EachLane(t, func(i int) Value {
		return scalar(e.Types.Scalar(t), e.Lane(x, i), e.Lane(y, i), e.Lane(z, i))
	})
}

// Member returns the i'th member of a struct or an array.
func (e *Emitter) Member(x Value, i int64) Value {
	t, _ := e.Types.Member(x.Type, i)
	return Value{t, x.Parts[e.Layouts.partsBefore(x.Type, i):][:len(e.Layouts.Of(t).Parts)]}
}

// Pair returns the struct { x, y } of type t.
func (e *Emitter) Pair(t ssa.Type, x, y Value) Value {
	both := e.New(t, len(x.Parts)+len(y.Parts))
	copy(both.Parts[copy(both.Parts, x.Parts):], y.Parts)
	return both
}
