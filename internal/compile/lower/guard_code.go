package lower

// This file writes the guards that guard.go chooses.

import (
	"slices"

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
		c := l.unless(at, l.headerSays(g.toBase, to, isSlot))
		CallRoutine(f, c.At, abi.CheckStore, ssa.Void, baseOf(c, to), to, storedBy(f, at))
	case piecesGuard:
		stored := storedBy(f, at)
		c := l.unless(at, l.isNoPiece(at, stored, g))
		pending := inContext(c, abi.Pending)
		c.Emit(ssa.Inst{Op: ssa.OpStore, Flags: ssa.FlagVolatile}, pending, stored)
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, l.word(uint64(f.Type(stored).Bytes())), pending)
	case copyInGuard:
		c := l.unless(at, l.headerSays(g.toBase, to, isRaw))
		CallRoutine(f, c.At, abi.CheckPieces, ssa.Void, baseOf(c, to), to, f.Arg(at, 2), f.Arg(at, 1))
	case copyGuard:
		l.guardCopy(at, g)
	case wordCopyGuard:
		l.guardWordCopy(at, g)
	}
}

func (l *Lowerer) guardCopy(at ssa.Value, g guard) {
	f, to, from, bytes := l.f, l.f.Arg(at, 0), l.f.Arg(at, 1), l.f.Arg(at, 2)
	var allSlots proof
	if isWholeWords(f, bytes) && !l.target.OutOfLine {
		lastWord := func(pointer ssa.Value) ssa.Value {
			return edit.Before(f, at).Emit(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref, Aux: -wordBytes}, pointer, bytes)
		}
		allSlots = slices.Concat(l.headerSays(g.toBase, lastWord(to), isSlot), l.headerSays(g.fromBase, lastWord(from), isSlot), areAligned(to, from))
	}
	c := l.unless(at, allSlots, slices.Concat(l.headerSays(g.toBase, to, isNoLeadingSlot), l.headerSays(g.fromBase, from, isNoLeadingSlot)))
	CallRoutine(f, c.At, abi.CheckCopy, ssa.Void, baseOf(c, to), to, baseOf(c, from), from, bytes)
}

// guardWordCopy lets a slot go to raw bytes, since LLVM takes an address so too. It stops the number on its way back.
func (l *Lowerer) guardWordCopy(at ssa.Value, g guard) {
	f, to, word, from := l.f, l.f.Arg(at, 0), l.f.Arg(at, 1), sourceOf(l.f, at)
	fromSlot, isNumber := l.headerSays(g.fromBase, from, isSlot), l.isNoAddress(word)
	if f.Inst(at).Align < 3 || f.Inst(word).Align < 3 { // It may straddle two slots.
		fromSlot, isNumber = slices.Concat(fromSlot, areAligned(to, from)), slices.Concat(areAligned(to, from), isNumber)
	}
	if l.target.OutOfLine {
		fromSlot = nil
	}
	c := l.unless(at, isNumber, fromSlot, l.headerSays(g.toBase, to, isRaw))
	CallRoutine(f, c.At, abi.CheckWord, ssa.Void, baseOf(c, to), to, baseOf(c, from), from, word)
}

// A proof is conditions that together show a store to be safe. Each is computed only if those before it hold.
type (
	proof     []condition
	condition func(edit.Cursor) (value ssa.Value, wanted bool)
)

// unless puts proofs before at, to be tried in turn, and returns a cursor at code that runs if all fail. An empty one proves nothing.
func (l *Lowerer) unless(at ssa.Value, proofs ...proof) edit.Cursor {
	f, pos, meta := l.f, l.f.Inst(at).Pos, l.f.Inst(at).Meta
	for _, conditions := range proofs {
		if len(conditions) == 0 {
			continue
		}
		failed := f.NewBlock()
		for _, compute := range conditions {
			value, wanted := compute(edit.Before(f, at))
			head := f.Inst(at).Block
			rest := f.SplitBefore(at)
			f.Add(head, ssa.Inst{Op: ssa.OpBranch, Pos: pos}, value)
			if !wanted {
				f.AddEdge(head, failed, ssa.Unlikely)
			}
			f.AddEdge(head, rest, ssa.Likely)
			if wanted {
				f.AddEdge(head, failed, ssa.Unlikely)
			}
		}
		f.AddEdge(failed, f.Inst(at).Block, 0)
		at = f.Add(failed, ssa.Inst{Op: ssa.OpJump, Pos: pos, Meta: meta})
	}
	return edit.Before(f, at)
}

func areAligned(p, q ssa.Value) proof {
	return proof{func(c edit.Cursor) (ssa.Value, bool) {
		lowBits := binary(c, ssa.OpAnd, c.Binary(ssa.OpOr, bitsOf(c, p), bitsOf(c, q)), wordBytes-1)
		return c.Compare(ssa.EQ, lowBits, c.F.Const(ssa.I64, 0)), true
	}}
}

func (l *Lowerer) isNoAddress(word ssa.Value) proof {
	return proof{func(c edit.Cursor) (ssa.Value, bool) {
		return IsIn(c.F, c.At, bitsOf(c, word), MovingPart, &l.target.Allocator), false
	}}
}

func (l *Lowerer) isNoPiece(store, stored ssa.Value, g guard) (conditions proof) {
	f, t := l.f, l.f.Type(stored)
	switch to := f.Arg(store, 0); {
	case t.IsPacked() && f.Type(to) != ssa.Ref:
		return nil
	case t.IsPacked():
		return l.headerSays(g.toBase, to, isRaw)
	case t.Bytes() == wordBytes:
		return l.isNoAddress(stored)
	}
	align := min(1<<f.Inst(store).Align, t.Bytes())
	for i := abi.TellingByte % align; i < t.Bytes(); i += align { // Each byte that may land on the telling one of a word.
		conditions = append(conditions, func(c edit.Cursor) (ssa.Value, bool) {
			piece := c.Resize(c.BinaryConst(ssa.OpLShr, bitsOf(c, stored), int64(8*i)), ssa.I8)
			distance := c.Binary(ssa.OpSub, piece, load(c, ssa.I8, inContext(c, abi.HeapByte)))
			return c.Compare(ssa.UGT, distance, load(c, ssa.I8, inContext(c, abi.HeapByte+1))), true
		})
	}
	return conditions
}

// A claim is what a header may show of a word of its object.
type claim uint8

const (
	isSlot claim = iota
	isRaw
	isNoLeadingSlot
)

// headerSays proves a claim of the word at a pointer, whose base may be given. To compile sooner, it may leave that to the routine.
func (l *Lowerer) headerSays(base, pointer ssa.Value, wanted claim) proof {
	if l.target.OutOfLine {
		return nil
	}
	return proof{
		func(c edit.Cursor) (ssa.Value, bool) {
			if base == 0 {
				base = baseOf(c, pointer)
			}
			return IsIn(c.F, c.At, bitsOf(c, base), plainHeap, &l.target.Allocator), true
		},
		func(c edit.Cursor) (ssa.Value, bool) {
			return l.isLeadingSlot(c, base, pointer, wanted == isRaw), wanted == isSlot
		},
	}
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

// baseOf returns null for a raw pointer.
func baseOf(c edit.Cursor, pointer ssa.Value) ssa.Value {
	if c.F.Type(pointer) != ssa.Ref {
		return c.F.Const(ssa.Ref, 0)
	}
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
