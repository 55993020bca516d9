package ssa

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// Types interns a module's composite and function types and lays them out for x86-64.
// The zero value is empty and ready.
type Types struct {
	shapes []Shape
	byKey  map[string]Type
}

// A Shape describes a composite or function type. Callers must not change it.
type Shape struct {
	Name     string  // Of a named struct.
	Elem     Type    // Of a vector or array; the result of a function.
	Len      int64   // Of a vector or array.
	Fields   []Type  // Of a struct; the parameters of a function.
	Offsets  []int64 // Of a struct's fields.
	Packed   bool
	Variadic bool
	Opaque   bool // A named struct that has no body.

	kind        Kind
	size, align int64
	holdsRef    bool
}

// MaxSize is the size reported for any type too large to exist.
const MaxSize = 1 << 47

// Shape returns the description of a composite or function type.
func (ts *Types) Shape(t Type) *Shape {
	if t.IsPacked() {
		return t.packedShape()
	}
	return &ts.shapes[t.payload()]
}

// Vector returns the type <lanes x elem>.
func (ts *Types) Vector(lanes int, elem Type) Type {
	if t := Packed(lanes, elem); t != Void {
		return t
	}
	return ts.intern(KindVector, Shape{Elem: elem, Len: int64(lanes)})
}

// Array returns the type [n x elem].
func (ts *Types) Array(n int64, elem Type) Type {
	return ts.intern(KindArray, Shape{Elem: elem, Len: n})
}

// Struct returns the type { fields... }.
func (ts *Types) Struct(fields ...Type) Type { return ts.intern(KindStruct, Shape{Fields: fields}) }

// PackedStruct returns the type <{ fields... }>.
func (ts *Types) PackedStruct(fields ...Type) Type {
	return ts.intern(KindStruct, Shape{Fields: fields, Packed: true})
}

// NamedStruct returns a struct type that differs from every type of another name.
// It reads body's Name, Fields, Packed and Opaque.
func (ts *Types) NamedStruct(body Shape) Type { return ts.intern(KindStruct, body) }

// NamedStructs returns every named struct type, in the order they were made.
func (ts *Types) NamedStructs() []Type {
	var named []Type
	for i := range ts.shapes {
		if ts.shapes[i].Name != "" {
			named = append(named, makeType(KindStruct, i))
		}
	}
	return named
}

// Composites yields every vector, array and struct type but the packed ones, each after its members.
func (ts *Types) Composites() iter.Seq[Type] {
	return func(yield func(Type) bool) {
		for i := range ts.shapes {
			if t := makeType(ts.shapes[i].kind, i); t.IsComposite() && !yield(t) {
				return
			}
		}
	}
}

// Func returns the type of a function.
func (ts *Types) Func(result Type, params ...Type) Type {
	return ts.intern(KindFunc, Shape{Elem: result, Fields: params})
}

// VariadicFunc returns the type of a function that takes further arguments after params.
func (ts *Types) VariadicFunc(result Type, params ...Type) Type {
	return ts.intern(KindFunc, Shape{Elem: result, Fields: params, Variadic: true})
}

// Scalar returns a vector's element type, and any other type unchanged.
func (ts *Types) Scalar(t Type) Type {
	if t.Kind() == KindVector {
		return ts.Shape(t).Elem
	}
	return t
}

// NumMembers returns how many fields, elements or lanes a composite has.
func (ts *Types) NumMembers(t Type) int64 { return ts.Shape(t).Len + int64(len(ts.Shape(t).Fields)) }

// Member returns the type and byte offset of a composite's i'th field or element.
func (ts *Types) Member(t Type, i int64) (Type, int64) {
	shape := ts.Shape(t)
	if t.Kind() == KindStruct {
		return shape.Fields[i], shape.Offsets[i]
	}
	return shape.Elem, i * ts.Size(shape.Elem)
}

// Size returns the distance between two elements of type t in an array.
func (ts *Types) Size(t Type) int64 {
	if t.IsComposite() {
		return ts.Shape(t).size
	}
	return roundUp(int64(t.Bytes()), ts.Align(t))
}

// Align returns the ABI alignment of t.
func (ts *Types) Align(t Type) int64 {
	if t.IsComposite() {
		return ts.Shape(t).align
	}
	return min(powerOfTwoAtLeast(int64(t.Bytes())), 16)
}

// HoldsRef reports whether t is a reference or has one inside it.
func (ts *Types) HoldsRef(t Type) bool {
	return t == Ref || t.IsComposite() && ts.Shape(t).holdsRef
}

func (ts *Types) intern(kind Kind, shape Shape) Type {
	key := shape.appendKey(append(make([]byte, 0, 64), byte(kind)))
	if t, ok := ts.byKey[string(key)]; ok {
		return t
	}
	if ts.byKey == nil {
		ts.byKey = map[string]Type{}
	}
	shape.Fields = slices.Clone(shape.Fields)
	ts.layOut(kind, &shape)
	t := makeType(kind, len(ts.shapes))
	ts.shapes = append(ts.shapes, shape)
	ts.byKey[string(key)] = t
	return t
}

func (s *Shape) appendKey(key []byte) []byte {
	if s.Packed || s.Variadic {
		key[0] |= 1 << kindBits
	}
	key = binary.AppendUvarint(key, uint64(s.Elem))
	key = binary.AppendVarint(key, s.Len)
	key = binary.AppendUvarint(key, uint64(len(s.Fields)))
	for _, field := range s.Fields {
		key = binary.AppendUvarint(key, uint64(field))
	}
	return append(key, s.Name...)
}

func (ts *Types) layOut(kind Kind, s *Shape) {
	s.kind, s.align = kind, 1
	switch kind {
	case KindVector:
		s.size = powerOfTwoAtLeast((s.Len*int64(s.Elem.Bits()) + 7) / 8)
		s.align, s.holdsRef = s.size, s.Elem == Ref
	case KindArray:
		s.size, s.align, s.holdsRef = MaxSize, ts.Align(s.Elem), s.Len > 0 && ts.HoldsRef(s.Elem)
		if high, size := bits.Mul64(uint64(s.Len), uint64(ts.Size(s.Elem))); high == 0 && size < MaxSize {
			s.size = int64(size)
		}
	case KindStruct:
		s.Offsets = make([]int64, len(s.Fields))
		for i, field := range s.Fields {
			if !s.Packed {
				s.size, s.align = roundUp(s.size, ts.Align(field)), max(s.align, ts.Align(field))
			}
			s.Offsets[i] = s.size
			s.size = min(s.size+ts.Size(field), MaxSize)
			s.holdsRef = s.holdsRef || ts.HoldsRef(field)
		}
		s.size = roundUp(s.size, s.align)
	}
}

func roundUp(n, align int64) int64    { return (n + align - 1) &^ (align - 1) }
func powerOfTwoAtLeast(n int64) int64 { return 1 << bits.Len64(uint64(max(n, 1)-1)) }
