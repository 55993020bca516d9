package disguise

// LLVM cuts the copy of a union where its members end, and may then put the parts in a vector. This
// file makes words again of the parts that are copied side by side, so that the analysis can follow them.

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxRejoinedBytes is the size of the widest vector that is taken for a small struct.
const maxRejoinedBytes = 32

// copiesPart reports whether a store takes to an object what a load has taken from one, in units of less than a word.
func copiesPart(f *ssa.Function, store ssa.Value) bool {
	if f.Op(store) != ssa.OpStore || f.Op(f.Arg(store, 1)) != ssa.OpLoad {
		return false
	}
	load := f.Arg(store, 1)
	isUntyped := func(access ssa.Value) bool {
		in := f.Inst(access)
		return f.Type(f.Arg(access, 0)) == ssa.Ref && match.IsPlain(in) && in.Ordering == ssa.NotAtomic && f.MayMovePointer(access)
	}
	return f.Module.Types.Scalar(f.Type(load)).Bytes() < wordBytes && isUntyped(store) && isUntyped(load)
}

// partsOfWords returns how many whole words are copied by a store, or else by it and the one that is returned too.
func partsOfWords(f *ssa.Function, store ssa.Value) (words int, second ssa.Value) {
	const wordAlign = 3
	if f.Inst(store).Align < wordAlign || !copiesPart(f, store) || f.Inst(f.Arg(store, 1)).Align < wordAlign {
		return 0, 0
	}
	load := f.Arg(store, 1)
	switch bytes := f.Type(load).Bytes(); {
	case bytes%wordBytes == 0 && bytes <= maxRejoinedBytes:
		return bytes / wordBytes, 0
	case bytes != wordBytes/2:
		return 0, 0
	}
	second = upperHalf(f, store)
	if second == 0 || !copiesPart(f, second) || f.Arg(second, 1) != upperHalf(f, load) || f.Type(f.Arg(second, 1)).Bytes() != wordBytes/2 {
		return 0, 0
	}
	return 1, second
}

// upperHalf returns the access that comes next, if it is of the same kind and half a word further on.
func upperHalf(f *ssa.Function, access ssa.Value) ssa.Value {
	next := f.Next(access)
	for depth := 0; f.Op(next).IsPure() && depth < maxDepth; depth++ {
		next = f.Next(next)
	}
	if f.Op(next) != f.Op(access) {
		return 0
	}
	lower, lowerOffset := displaced(f, f.Arg(access, 0))
	upper, upperOffset := displaced(f, f.Arg(next, 0))
	if lower != upper || upperOffset-lowerOffset != wordBytes/2 {
		return 0
	}
	return next
}

func displaced(f *ssa.Function, pointer ssa.Value) (from ssa.Value, offset int64) {
	for depth := 0; f.Op(pointer) == ssa.OpAddress && len(f.Args(pointer)) == 1 && depth < maxDepth; depth++ {
		pointer, offset = f.Arg(pointer, 0), offset+f.Inst(pointer).Aux
	}
	return pointer, offset
}

func rejoinCopies(f *ssa.Function) {
	for i := range f.Insts {
		store := ssa.Value(i)
		if f.Op(store) != ssa.OpStore || f.Inst(store).Block == 0 {
			continue
		}
		words, second := partsOfWords(f, store)
		if words == 0 {
			continue
		}
		for word := range int64(words) {
			like := func(access ssa.Value, t ssa.Type, args ...ssa.Value) ssa.Value {
				c, in := edit.Before(f, access), *f.Inst(access)
				in.Type, in.Align = t, min(in.Align, 3)
				return c.Emit(in, append([]ssa.Value{c.Offset(f.Arg(access, 0), word*wordBytes)}, args...)...)
			}
			like(store, ssa.Void, like(f.Arg(store, 1), ssa.I64))
		}
		f.Remove(store)
		if second != 0 {
			f.Remove(second)
		}
	}
}
