package lower

// Only an object's header says which of its words are slots, so a store into an object whose allocation is out of sight
// may lose a reference. A guard asks before the store. It passes the usual case in line, and leaves the rest to a routine:
//
//	store of a reference    the object has a slot there                                  abi.CheckStore
//	store of pieces         no piece has an address's telling byte, or there is no slot  abi.CheckPieces
//	copy between objects    the source has no slot from there on                         abi.CheckCopy
//	copy into an object     the object has no slot from there on                         abi.CheckPieces
//
// The word before an interior pointer is no header, so while the heap has any, a test that reads a header never passes.
// Guards come after the optimiser, which they would hinder, and which brings more allocations into sight.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

type guard struct {
	kind guardKind
	// onBase says that the pointer whose header is read is a plain offset from its base.
	onBase bool
}

type guardKind uint8

const (
	unguarded guardKind = iota
	referenceGuard
	piecesGuard
	copyGuard
	copyInGuard
)

// storedBy returns the operand that an access writes.
func storedBy(f *ssa.Function, access ssa.Value) ssa.Value {
	if f.Op(access) == ssa.OpCmpXchg {
		return f.Arg(access, 2)
	}
	return f.Arg(access, 1)
}

// sourceOf returns the pointer that a bulk copy, or the copy of a word, reads through.
func sourceOf(f *ssa.Function, copying ssa.Value) ssa.Value {
	if f.Op(copying) == ssa.OpCopyMemory {
		return f.Arg(copying, 1)
	}
	return f.Arg(f.Arg(copying, 1), 0)
}

func (l *Lowerer) guardFor(v ssa.Value) guard {
	f, kind := l.f, l.kindOfGuard(v)
	if kind == unguarded {
		return guard{}
	}
	asked := f.Arg(v, 0)
	if kind == copyGuard {
		asked = sourceOf(f, v)
	}
	asked = origin(f, asked)
	return guard{kind, !flow.IsConstant(f, asked) && !l.derivation.mayBeDerived(asked)}
}

func (l *Lowerer) kindOfGuard(v ssa.Value) guardKind {
	f, in := l.f, l.f.Inst(v)
	switch in.Op {
	case ssa.OpStore, ssa.OpMaskedStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpCopyMemory:
	default:
		return unguarded
	}
	to, stored := f.Arg(v, 0), storedBy(f, v)
	if in.Flags&ssa.FlagNoBarrier != 0 || !l.inHeap(to) {
		return unguarded
	}
	switch isBulk, movesWords := in.Op == ssa.OpCopyMemory, in.Flags&ssa.FlagWordCopy != 0; {
	case isBulk && l.inHeap(stored):
		if !l.isEvidentlyRaw(stored) {
			return copyGuard
		}
	case isBulk:
		if !movesWords && !l.isEvidentlyRaw(to) && !isInConstant(f, stored) {
			return copyInGuard
		}
	case movesWords:
		if in.Align < 3 && l.inHeap(sourceOf(f, v)) { // It may straddle two slots.
			return copyGuard
		}
	case f.Type(stored) == ssa.Ref:
		if !l.isConstant(stored) && !l.isEvidentSlot(to) {
			return referenceGuard
		}
	case f.MayMovePointer(v) && !l.isEvidentlyRaw(to) && mayBePieces(f, stored):
		return piecesGuard
	}
	return unguarded
}

// slotsFrom returns how many bytes of slots an object in sight has from a pointer on.
func (l *Lowerer) slotsFrom(pointer ssa.Value) (bytes int64, known bool) {
	const plenty = 1 << 62
	f, object := l.f, origin(l.f, pointer)
	if !IsAllocation(f, object, &l.target.Allocator) {
		return 0, false
	}
	switch slots, _ := SlotsOf(f, object); slots {
	case OnlySlots:
		return plenty, true
	case 0, UnknownSlots:
		return 0, slots == 0
	default:
		offset := int64(l.target.Allocator.Tag)
		for ; f.Op(pointer) == ssa.OpAddress && len(f.Args(pointer)) == 1; pointer = f.Arg(pointer, 0) {
			offset += f.Inst(pointer).Aux
		}
		return wordBytes*int64(slots) - offset, pointer == object
	}
}

func (l *Lowerer) isEvidentSlot(pointer ssa.Value) bool {
	bytes, known := l.slotsFrom(pointer)
	return known && bytes > 0
}

func (l *Lowerer) isEvidentlyRaw(pointer ssa.Value) bool {
	bytes, known := l.slotsFrom(pointer)
	return known && bytes <= 0
}

func (l *Lowerer) addGuard(at ssa.Value, g guard) {
	if g.kind == unguarded {
		return
	}
	f, to := l.f, l.f.Arg(at, 0)
	switch g.kind {
	case referenceGuard:
		c := l.unlessHeaderSays(at, to, g)
		CallRoutine(f, c.At, abi.CheckStore, ssa.Void, baseOf(c, to), to, storedBy(f, at))
	case piecesGuard:
		stored := storedBy(f, at)
		c := l.unlessNoPieces(at, stored, g)
		pending := inContext(c, abi.Pending)
		c.Emit(ssa.Inst{Op: ssa.OpStore, Flags: ssa.FlagVolatile}, pending, stored)
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, l.word(uint64(f.Type(stored).Bytes())), pending)
	case copyInGuard:
		c := l.unlessHeaderSays(at, to, g)
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, f.Arg(at, 2), f.Arg(at, 1))
	case copyGuard:
		from, bytes := sourceOf(f, at), l.word(wordBytes)
		if f.Op(at) == ssa.OpCopyMemory {
			bytes = f.Arg(at, 2)
		}
		c := l.unlessHeaderSays(at, from, g)
		CallRoutine(f, c.At, abi.CheckCopy, ssa.Void, baseOf(c, to), to, baseOf(c, from), from, bytes)
	}
}

func (l *Lowerer) unlessNoPieces(at, stored ssa.Value, g guard) edit.Cursor {
	switch f, t := l.f, l.f.Type(stored); {
	case t.IsPacked():
		return l.unlessHeaderSays(at, f.Arg(at, 0), g)
	case t.Bytes() == wordBytes:
		return l.unless(at, func(c edit.Cursor) (_, _ ssa.Value) {
			return 0, IsIn(f, c.At, bitsOf(c, stored), MovingPart, &l.target.Allocator)
		})
	default:
		return l.unless(at, tellingTests(f.Inst(at), t, stored)...)
	}
}

// tellingTests has a test for each byte of a narrow value that may land on the telling byte of a word.
func tellingTests(store *ssa.Inst, t ssa.Type, stored ssa.Value) (tests []test) {
	align := min(1<<store.Align, t.Bytes())
	for i := abi.TellingByte % align; i < t.Bytes(); i += align {
		tests = append(tests, func(c edit.Cursor) (_, _ ssa.Value) {
			piece := c.Resize(c.BinaryConst(ssa.OpLShr, bitsOf(c, stored), int64(8*i)), ssa.I8)
			distance := c.Binary(ssa.OpSub, piece, load(c, ssa.I8, inContext(c, abi.HeapByte)))
			return c.Compare(ssa.UGT, distance, load(c, ssa.I8, inContext(c, abi.HeapByte+1))), 0
		})
	}
	return tests
}

// A test makes one of two conditions: that under which it passes, or that under which it fails.
type test func(edit.Cursor) (passes, fails ssa.Value)

// unless puts tests before at, and returns a cursor in a block that runs if any fails.
func (l *Lowerer) unless(at ssa.Value, tests ...test) edit.Cursor {
	f, pos := l.f, l.f.Inst(at).Pos
	rare := f.NewBlock()
	for _, test := range tests {
		passes, fails := test(edit.Before(f, at))
		head := f.Inst(at).Block
		rest := f.SplitBefore(at)
		f.Add(head, ssa.Inst{Op: ssa.OpBranch, Pos: pos}, passes|fails)
		if passes == 0 {
			f.AddEdge(head, rare, ssa.Unlikely)
		}
		f.AddEdge(head, rest, ssa.Likely)
		if passes != 0 {
			f.AddEdge(head, rare, ssa.Unlikely)
		}
	}
	f.AddEdge(rare, f.Inst(at).Block, 0)
	return edit.Before(f, f.Add(rare, ssa.Inst{Op: ssa.OpJump, Pos: pos, Meta: f.Inst(at).Meta}))
}

// unlessHeaderSays is unless for the test of whether a pointer is at a leading slot. To compile sooner, it may leave that to the routine.
func (l *Lowerer) unlessHeaderSays(at, pointer ssa.Value, g guard) edit.Cursor {
	f, a := l.f, &l.target.Allocator
	if l.target.OutOfLine {
		return edit.Before(f, at)
	}
	base := origin(f, pointer)
	if !g.onBase {
		base = baseOf(edit.Before(f, at), pointer)
	}
	return l.unless(at,
		func(c edit.Cursor) (_, _ ssa.Value) { return IsIn(f, c.At, bitsOf(c, base), plainHeap, a), 0 },
		func(c edit.Cursor) (_, _ ssa.Value) {
			if g.kind == referenceGuard {
				return l.isLeadingSlot(c, base, pointer, false), 0
			}
			return 0, l.isLeadingSlot(c, base, pointer, g.kind != copyGuard)
		})
}

// isLeadingSlot is given a base that points just past a header. If orIrregular is set, all of an irregular object counts.
func (l *Lowerer) isLeadingSlot(c edit.Cursor, base, pointer ssa.Value, orIrregular bool) ssa.Value {
	f, a, start := l.f, &l.target.Allocator, base
	if a.TagBits&^a.TagMask|a.Tag != 0 {
		start = c.Cast(ssa.OpIntToPtr, binary(c, ssa.OpAnd, bitsOf(c, base), ^a.TagBits), ssa.Ptr)
	}
	var index ssa.Value
	switch in := f.Inst(pointer); {
	case pointer == start:
		index = l.word(0)
	case in.Op == ssa.OpAddress && f.Arg(pointer, 0) == start && len(f.Args(pointer)) == 1:
		index = l.word(uint64(in.Aux >> 3))
	case in.Op == ssa.OpAddress && f.Arg(pointer, 0) == start && in.Sub == 3:
		index = c.BinaryConst(ssa.OpAdd, f.Arg(pointer, 1), in.Aux>>3)
	default:
		index = binary(c, ssa.OpLShr, c.Binary(ssa.OpSub, bitsOf(c, pointer), bitsOf(c, start)), 3)
	}
	if i, ok := f.IsConst(index); ok && a.RefBits <= 32 && uint64(i) < a.MaxRefs() && !orIrregular {
		upper := load(c, ssa.I32, c.Offset(start, -4))
		return c.Compare(ssa.UGE, upper, f.Const(ssa.I32, ssa.I32.SignExtend((i+1)<<(32-a.RefBits))))
	}
	header := load(c, ssa.I64, c.Offset(start, -wordBytes))
	slots := binary(c, ssa.OpLShr, header, uint64(64-a.RefBits))
	if orIrregular {
		slots = c.Binary(ssa.OpOr, slots, binary(c, ssa.OpShl, binary(c, ssa.OpAnd, header, abi.IrregularBit), 60))
	}
	return c.Compare(ssa.ULT, index, slots)
}

func baseOf(c edit.Cursor, pointer ssa.Value) ssa.Value {
	return c.Cast(ssa.OpBaseOf, pointer, ssa.Ref)
}

// bitsOf returns a scalar as an integer.
func bitsOf(c edit.Cursor, v ssa.Value) ssa.Value {
	switch t := c.F.Type(v); {
	case t.IsPointer():
		return c.Cast(ssa.OpPtrToInt, v, ssa.I64)
	case t.IsFloat():
		return c.Cast(ssa.OpBitcast, v, ssa.Int(t.Bits()))
	}
	return v
}
