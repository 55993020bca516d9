package split

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Packed is a vector that is kept in registers' worth: packed values of one type, the first lanes first.
// A vector of i1 is kept as masks, whose lanes may have any width. Nil stands for a failure to make one.
type Packed []ssa.Value

// Vectors returns a builder that emits where e does.
func (e *Emitter) Vectors() lanes.Builder {
	if e.add == nil {
		e.add = e.Add
	}
	return lanes.Builder{F: e.F, Features: e.Features, Add: e.add}
}

// PartOf returns the type of the parts of a Packed that has so many lanes of a type, or Void if there can be none.
func (e *Emitter) PartOf(count int, lane ssa.Type) ssa.Type { return PartOf(count, lane, e.Features) }

// PartOf is [Emitter.PartOf] for a processor.
func PartOf(count int, lane ssa.Type, features abi.Features) ssa.Type {
	if count&(count-1) != 0 || count > maxParts || ssa.Packed(2, lane) == ssa.Void {
		return ssa.Void
	}
	return ssa.Packed(min(count, features.VectorBits()/lane.Bits()), lane)
}

// EachPacked makes a vector of so many lanes from parts of type t, each given its first lane. A part of zero fails.
func (e *Emitter) EachPacked(count int, t ssa.Type, part func(first int) ssa.Value) Packed {
	x := e.New(ssa.Void, count/t.Lanes()).Parts
	for i := range x {
		x[i] = part(i * t.Lanes())
		if x[i] == 0 {
			return nil
		}
	}
	return x
}

// Run returns so many lanes of x, from a multiple of that number on.
func (e *Emitter) Run(x Packed, first, count int) ssa.Value {
	each := e.F.Type(x[0]).Lanes()
	if count > each {
		return e.Vectors().Concat(e.Run(x, first, count/2), e.Run(x, first+count/2, count/2))
	}
	return e.Vectors().Slice(x[first/each], first%each, count)
}

// Convert applies to x something that changes the type of its lanes, and so perhaps how many fit a register.
func (e *Emitter) Convert(x Packed, lane ssa.Type, convert func(part ssa.Value) ssa.Value) Packed {
	each := e.F.Type(x[0]).Lanes()
	count := each * len(x)
	t := e.PartOf(count, lane)
	step := min(each, t.Lanes())
	converted := e.EachPacked(count, ssa.Packed(step, lane), func(first int) ssa.Value { return convert(e.Run(x, first, step)) })
	if converted == nil {
		return nil
	}
	return e.EachPacked(count, t, func(first int) ssa.Value { return e.Run(converted, first, t.Lanes()) })
}

// Masks returns a vector of i1 as the masks that go with lanes of a type.
func (e *Emitter) Masks(x Packed, lane ssa.Type) Packed {
	lane = ssa.Int(lane.Bits())
	return e.Convert(x, lane, func(mask ssa.Value) ssa.Value { return e.Vectors().MaskFor(mask, e.F.Type(mask).WithLane(lane)) })
}

// Pack gathers a vector's lanes into parts of type t.
func (e *Emitter) Pack(x Value, t ssa.Type) Packed {
	scalars := x.Parts
	if e.Types.Scalar(x.Type) == ssa.I1 {
		scalars = e.Filled(len(x.Parts), 0)
		for i, bit := range x.Parts {
			if i > 0 && bit == x.Parts[i-1] {
				scalars[i] = scalars[i-1]
			} else {
				scalars[i] = e.Cast(ssa.OpSExt, bit, t.Lane())
			}
		}
	}
	return e.EachPacked(len(scalars), t, func(first int) ssa.Value { return e.Vectors().Vector(scalars[first:][:t.Lanes()]...) })
}

// LaneOf returns one lane of x, which has a type of the source form.
func (e *Emitter) LaneOf(x Packed, i int, lane ssa.Type) ssa.Value {
	each := e.F.Type(x[0]).Lanes()
	return e.Cast(ssa.OpTrunc, e.Vectors().Lane(x[i/each], i%each), lane)
}

// Unpack is the reverse of Pack.
func (e *Emitter) Unpack(x Packed, t ssa.Type) Value {
	return e.EachPart(t, func(i int, lane ssa.Type) ssa.Value { return e.LaneOf(x, i, lane) })
}
