// Package memory expands what touches memory: addresses, loads and stores of any type, masked accesses and
// atomics. Like package arith it has no state, reads no source function, and takes its operands as given.
//
// A value is moved leaf by leaf, and touches only its own bytes. A leaf whose elements have a core type is
// moved part by part, so a reference is always loaded and stored as one. Any other leaf lies in memory
// as a run of bits, which is moved in pieces of 8, 4, 2 and 1 bytes.
package memory

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An Access is a place in memory, and how to load or store there.
type Access struct {
	Pointer  ssa.Value
	Offset   int64
	Align    uint8 // Of Pointer, as a logarithm.
	Ordering ssa.Ordering
	Flags    ssa.Flags
}

// WordAt returns a plain access at an offset from a pointer that is aligned to 8 bytes.
func WordAt(pointer ssa.Value, offset int64) Access {
	const wordAlign = 3
	return Access{Pointer: pointer, Offset: offset, Align: wordAlign}
}

// AccessOf returns the access that the instruction in makes to a value of type t.
func AccessOf(in *ssa.Inst, pointer ssa.Value, t ssa.Type) Access {
	if in.Ordering != ssa.NotAtomic && !t.IsPlain() && !t.IsPointer() {
		refusal.Raise("an atomic access must be of a pointer, a float, or an integer of 8, 16, 32 or 64 bits")
	}
	return Access{pointer, 0, in.Align, in.Ordering, in.Flags}
}

func (a Access) plus(offset int64) Access {
	a.Offset += offset
	return a
}

func (a Access) inst(op ssa.Op, t ssa.Type) ssa.Inst {
	align := min(int(a.Align), bits.TrailingZeros64(uint64(a.Offset)))
	return ssa.Inst{Op: op, Type: t, Align: uint8(align), Ordering: a.Ordering, Flags: a.Flags}
}

// LoadPart loads a core value.
func LoadPart(e *split.Emitter, t ssa.Type, a Access) ssa.Value {
	return e.Add(a.inst(ssa.OpLoad, t), e.Offset(a.Pointer, a.Offset, 0))
}

// StorePart stores a core value.
func StorePart(e *split.Emitter, v ssa.Value, a Access) {
	e.Add(a.inst(ssa.OpStore, ssa.Void), e.Offset(a.Pointer, a.Offset, 0), v)
}

// pieceOf returns the widest core integer that fits in that many bytes.
func pieceOf(bytes int) ssa.Type { return ssa.Int(8 << (bits.Len(uint(min(bytes, 8))) - 1)) }

// LoadWords reads exactly that many bytes.
func LoadWords(e *split.Emitter, bytes int, a Access) []ssa.Value {
	words := e.Filled(split.WordsIn(8*bytes), e.Word(0))
	for done := 0; done < bytes; done += pieceOf(bytes - done).Bytes() {
		piece := e.Cast(ssa.OpZExt, LoadPart(e, pieceOf(bytes-done), a.plus(int64(done))), ssa.I64)
		words[done/8] = e.Op(ssa.OpOr, words[done/8], e.OpConst(ssa.OpShl, piece, int64(done%8*8)))
	}
	return words
}

// StoreWords writes exactly that many bytes.
func StoreWords(e *split.Emitter, words []ssa.Value, bytes int, a Access) {
	for done := 0; done < bytes; done += pieceOf(bytes - done).Bytes() {
		piece := e.OpConst(ssa.OpLShr, words[done/8], int64(done%8*8))
		StorePart(e, e.Cast(ssa.OpTrunc, piece, pieceOf(bytes-done)), a.plus(int64(done)))
	}
}

// isPacked reports whether a scalar or vector lies in memory as a run of bits, not as core values.
func isPacked(e *split.Emitter, t ssa.Type) bool {
	element := e.Types.Scalar(t)
	return t != ssa.I1 && element.IsInt() && !split.IsArithmetic(element)
}

// Load loads a value of any type.
func Load(e *split.Emitter, t ssa.Type, a Access) split.Value {
	layout := e.Layouts.Of(t)
	x, done := e.New(t, len(layout.Parts)), 0
	for _, leaf := range layout.Leaves {
		at, element := a.plus(leaf.Offset), e.Types.Scalar(leaf.Type)
		if isPacked(e, leaf.Type) {
			words, width := LoadWords(e, (e.BitsIn(leaf.Type)+7)/8, at), element.Bits()
			copy(x.Parts[done:], e.EachLane(leaf.Type, func(i int) split.Value { return arith.BitField(e, words, i*width, width) }).Parts)
		} else {
			for i := range leaf.NumParts {
				x.Parts[done+i] = LoadPart(e, layout.Parts[done], at.plus(int64(i*element.Bytes())))
			}
		}
		done += leaf.NumParts
	}
	return x
}

// Store stores a value of any type.
func Store(e *split.Emitter, x split.Value, a Access) {
	rest := x.Parts
	for _, leaf := range e.Layouts.Of(x.Type).Leaves {
		at, parts := a.plus(leaf.Offset), rest[:leaf.NumParts]
		if isPacked(e, leaf.Type) {
			StoreWords(e, arith.Pack(e, split.Value{Type: leaf.Type, Parts: parts}), (e.BitsIn(leaf.Type)+7)/8, at)
		} else {
			for i, part := range parts {
				StorePart(e, part, at.plus(int64(i*e.F.Type(part).Bytes())))
			}
		}
		rest = rest[leaf.NumParts:]
	}
}

// ElementAtomic returns a copy or fill that accesses each element whole. Its Align gives their size.
func ElementAtomic(op ssa.Op, elementBytes int64) ssa.Inst {
	if elementBytes != 1 && elementBytes != 2 && elementBytes != 4 && elementBytes != 8 {
		refusal.Raise("the elements of an atomic copy or fill must have 1, 2, 4 or 8 bytes")
	}
	return ssa.Inst{Op: op, Ordering: ssa.Unordered, Align: uint8(bits.TrailingZeros64(uint64(elementBytes)))}
}

// LoadRelative translates llvm.load.relative, which reads a table of 32-bit distances from its own start.
func LoadRelative(e *split.Emitter, table ssa.Value, offset split.Value) ssa.Value {
	t := e.F.Type(table)
	entry := e.Emit(ssa.OpAddress, t, table, arith.Resize(e, offset, ssa.I64, ssa.OpSExt).Only())
	return e.Emit(ssa.OpAddress, t, table, e.Cast(ssa.OpSExt, LoadPart(e, ssa.I32, Access{Pointer: entry}), ssa.I64))
}
