package split

import (
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// docs/ir.md lists these limits.
const (
	maxIntBits = 1024
	maxParts   = 1024 // Scalars in one struct, array or vector value.
)

// IsArithmetic reports whether the core form computes with integers of type t.
func IsArithmetic(t ssa.Type) bool { return t.IsPlain() && t != ssa.I1 }

// WordsIn returns how many i64 words hold that many bits.
func WordsIn(bits int) int { return (bits + 63) / 64 }

// A Layout says how the values of one source type are split.
type Layout struct {
	Parts  []ssa.Type // The core values that stand for one value.
	Leaves []Leaf     // Its scalars and vectors, in order.
}

// A Leaf is a scalar or a vector within a value.
type Leaf struct {
	Type     ssa.Type
	Offset   int64 // In bytes, when the value is in memory.
	NumParts int
}

// Layouts remembers the layouts of one module's types.
type Layouts struct {
	types *ssa.Types
	known map[ssa.Type]*Layout
}

// Use says whose types are meant from now on.
func (ls *Layouts) Use(types *ssa.Types) {
	if ls.types != types {
		ls.types = types
		clear(ls.known)
	}
}

// Of returns t's layout, which the caller must not change. It refuses a type that cannot be split.
func (ls *Layouts) Of(t ssa.Type) *Layout {
	found := ls.known[t]
	if found == nil {
		found = &Layout{}
		ls.flatten(found, t, 0, 0)
		if ls.known == nil {
			ls.known = map[ssa.Type]*Layout{}
		}
		ls.known[t] = found
	}
	return found
}

func (ls *Layouts) flatten(into *Layout, t ssa.Type, offset int64, depth int) {
	refusal.CheckNesting(depth)
	switch t.Kind() {
	case ssa.KindArray, ssa.KindStruct:
		for i := int64(0); i < memberCount(ls.types, t) && ls.types.Size(t) > 0; i++ {
			member, at := ls.types.Member(t, i)
			ls.flatten(into, member, offset+at, depth+1)
		}
	case ssa.KindInt, ssa.KindFloat, ssa.KindPointer, ssa.KindVector:
		part, count := PartsOfScalar(ls.types.Scalar(t))
		if t.Kind() == ssa.KindVector {
			count *= int(ls.types.Shape(t).Len)
		}
		if len(into.Parts)+count > maxParts {
			refusal.Raise("a struct, array or vector value may hold at most %d scalars", maxParts)
		}
		into.Leaves = append(into.Leaves, Leaf{t, offset, count})
		for range count {
			into.Parts = append(into.Parts, part)
		}
	}
}

// PartsOfScalar returns the type and number of the core values that stand for a scalar.
func PartsOfScalar(t ssa.Type) (ssa.Type, int) {
	const firstSegment, lastSegment = 256, 258 // LLVM's address spaces for GS, FS and SS.
	switch {
	case t.IsPlain():
		return t, 1
	case t.IsFloat():
		refusal.Raise("%d-bit floating point is not supported", t.Bits())
	case t.IsPointer() && t.AddressSpace() >= firstSegment && t.AddressSpace() <= lastSegment:
		refusal.Raise("segment-relative pointers (addrspace(%d)) are not supported", t.AddressSpace())
	case t.IsPointer():
		return ssa.Ptr, 1
	case t.Bits() > maxIntBits:
		refusal.Raise("i%d is not supported: integers may have at most %d bits", t.Bits(), maxIntBits)
	}
	return ssa.I64, WordsIn(t.Bits())
}

func memberCount(types *ssa.Types, t ssa.Type) int64 {
	if t.Kind() == ssa.KindStruct {
		return int64(len(types.Shape(t).Fields))
	}
	return types.Shape(t).Len
}

// partsBefore returns how many parts of a composite come before those of its i'th member.
func (ls *Layouts) partsBefore(t ssa.Type, i int64) int {
	shape := ls.types.Shape(t)
	if t.Kind() != ssa.KindStruct {
		return int(i) * len(ls.Of(shape.Elem).Parts)
	}
	count := 0
	for _, field := range shape.Fields[:i] {
		count += len(ls.Of(field).Parts)
	}
	return count
}
