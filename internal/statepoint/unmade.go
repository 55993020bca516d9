package statepoint

// Deopt state may name an object that the optimiser never makes. Null then stands in its place, and a description follows the state:
//
//	slots, bytes, bits    the allocator's arguments
//	m, n                  how many mentions and fields follow
//	place, offset         m times: that value of the whole list is a pointer this far into the object
//	offset, value         n times: a field. The others are zero.
//
// All but the values are i64 constants. A value may be the place of a later object.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An Unmade describes one object. Places count a call's deopt operands, descriptions included.
type Unmade struct {
	Slots, Bytes, Bits int64
	Mentions           []Placed // Each gives the offset of the pointer that belongs at its place.
	Fields             []Placed // Each gives the offset at which the value at its place belongs.
}

// A Placed ties a deopt operand to an offset in an object.
type Placed struct {
	Place  int
	Offset int64
}

// Describe adds an object to the state of a core call. The places of its fields index the values.
func Describe(f *ssa.Function, v ssa.Value, object *Unmade, values []ssa.Value) {
	number := func(x int64) ssa.Value { return f.Const(ssa.I64, x) }
	list := []ssa.Value{number(object.Slots), number(object.Bytes), number(object.Bits), number(int64(len(object.Mentions))), number(int64(len(object.Fields)))}
	null := f.Const(ssa.Ref, 0)
	for _, mention := range object.Mentions {
		list = append(list, number(int64(mention.Place)), number(mention.Offset))
		f.Operands(v).Deopt[mention.Place] = null
	}
	for _, field := range object.Fields {
		list = append(list, number(field.Offset), values[field.Place])
	}
	call := f.Call(v)
	f.SetArgs(v, slices.Insert(slices.Clone(f.Args(v)), len(f.Args(v))-int(call.Live), list...)...)
	call.Deopt, call.Unmade = call.Deopt+uint32(len(list)), call.Unmade+uint32(len(list))
}

// ReadUnmade decodes the descriptions that lie from one place up to another, given the number at each place.
func ReadUnmade(place, end int, numberAt func(place int) int64) (objects []Unmade) {
	next := func() int64 {
		place++
		return numberAt(place - 1)
	}
	for place < end {
		object := Unmade{Slots: next(), Bytes: next(), Bits: next()}
		mentions, fields := next(), next()
		for range mentions {
			object.Mentions = append(object.Mentions, Placed{int(next()), next()})
		}
		for range fields {
			offset := next()
			object.Fields = append(object.Fields, Placed{place, offset})
			place++
		}
		objects = append(objects, object)
	}
	return objects
}
