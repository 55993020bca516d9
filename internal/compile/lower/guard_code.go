package lower

// This file writes the guards that guard.go chooses.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

func (l *Lowerer) addGuard(at ssa.Value, g guard) {
	if g.kind == unguarded {
		return
	}
	f, to := l.f, l.f.Arg(at, 0)
	switch g.kind {
	case referenceGuard:
		c := l.unlessHeaderSays(at, g.toBase, to, isSlot)
		CallRoutine(f, c.At, abi.CheckStore, ssa.Void, baseOf(c, to), to, storedBy(f, at))
	case piecesGuard:
		stored := storedBy(f, at)
		c := l.unlessNoPieces(at, stored, g)
		pending := inContext(c, abi.Pending)
		c.Emit(ssa.Inst{Op: ssa.OpStore, Flags: ssa.FlagVolatile}, pending, stored)
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, l.word(uint64(f.Type(stored).Bytes())), pending)
	case copyInGuard:
		c := l.unlessHeaderSays(at, g.toBase, to, isRaw)
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, f.Arg(at, 2), f.Arg(at, 1))
	case copyGuard:
		from, bytes := sourceOf(f, at), l.word(wordBytes)
		if f.Op(at) == ssa.OpCopyMemory {
			bytes = f.Arg(at, 2)
		}
		c := edit.Before(f, at)
		if f.Op(at) == ssa.OpCopyMemory && isWholeWords(f, bytes) && !l.target.OutOfLine {
			last := c.Emit(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref, Aux: -wordBytes}, to, bytes)
			isAligned := func(c edit.Cursor) (_, _ ssa.Value) {
				return c.Compare(ssa.EQ, binary(c, ssa.OpAnd, c.Binary(ssa.OpOr, bitsOf(c, to), bitsOf(c, from)), wordBytes-1), l.word(0)), 0
			}
			c = l.unlessHeaderSays(at, g.toBase, last, isSlot, isAligned)
		}
		c = l.unlessHeaderSays(c.At, g.fromBase, from, isNoLeadingSlot)
		CallRoutine(f, c.At, abi.CheckCopy, ssa.Void, baseOf(c, to), to, baseOf(c, from), from, bytes)
	}
}

func (l *Lowerer) unlessNoPieces(at, stored ssa.Value, g guard) edit.Cursor {
	switch f, t := l.f, l.f.Type(stored); {
	case t.IsPacked():
		return l.unlessHeaderSays(at, g.toBase, f.Arg(at, 0), isRaw)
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

// A claim is what a header may show of a word of its object.
type claim uint8

const (
	isSlot claim = iota
	isRaw
	isNoLeadingSlot
)

// unlessHeaderSays is unless for a claim, and any more tests. The base may be zero. To compile sooner, it may leave all to the routine.
func (l *Lowerer) unlessHeaderSays(at, base, pointer ssa.Value, wanted claim, more ...test) edit.Cursor {
	f := l.f
	if l.target.OutOfLine {
		return edit.Before(f, at)
	}
	if base == 0 {
		base = baseOf(edit.Before(f, at), pointer)
	}
	hasHeader := func(c edit.Cursor) (_, _ ssa.Value) {
		return IsIn(f, c.At, bitsOf(c, base), plainHeap, &l.target.Allocator), 0
	}
	holds := func(c edit.Cursor) (_, _ ssa.Value) {
		leads := l.isLeadingSlot(c, base, pointer, wanted == isRaw)
		if wanted == isSlot {
			return leads, 0
		}
		return 0, leads
	}
	return l.unless(at, append([]test{hasHeader, holds}, more...)...)
}

func isWholeWords(f *ssa.Function, bytes ssa.Value) bool {
	if n, isConstant := f.IsConst(bytes); isConstant {
		return n%wordBytes == 0
	}
	_, shift, isShifted := match.WithConst(f, bytes, ssa.OpShl)
	_, factor, isScaled := match.WithConst(f, bytes, ssa.OpMul)
	return isShifted && shift >= 3 || isScaled && factor%wordBytes == 0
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
