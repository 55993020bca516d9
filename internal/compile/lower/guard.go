package lower

// Only an object's header says which of its words are slots, so a store into an object whose allocation is out of sight
// may lose a reference. A guard asks before the store. It passes the usual case in line, and leaves the rest to a routine:
//
//	store of a reference    the object has a slot there                                  abi.CheckStore
//	store of pieces         no piece has an address's telling byte, or there is no slot  abi.CheckPieces
//	copy between objects    both sides are all slots, or both raw                        abi.CheckCopy
//	copy of one word        it is no address, comes from a slot or goes to none          abi.CheckWord
//	copy into an object     the object has no slot from there on                         abi.CheckPieces
//
// The word before an interior pointer is no header, so while the heap has any, a test that reads a header never passes.
// Guards come after the optimiser, which they would hinder, and which brings more allocations into sight.

import (
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

type guard struct {
	kind guardKind
	// The bases of the destination and of a copy's source, where they are evident.
	toBase, fromBase ssa.Value
}

type guardKind uint8

const (
	unguarded guardKind = iota
	referenceGuard
	piecesGuard
	copyGuard
	copyInGuard
	wordCopyGuard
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
	g := guard{kind: kind, toBase: l.evidentBase(f.Arg(v, 0))}
	if kind == copyGuard || kind == wordCopyGuard {
		g.fromBase = l.evidentBase(sourceOf(f, v))
	}
	return g
}

func (l *Lowerer) evidentBase(pointer ssa.Value) ssa.Value {
	if base := origin(l.f, pointer); !flow.IsConstant(l.f, base) && !l.derivation.MayBeDerived(base) {
		return base
	}
	return 0
}

func (l *Lowerer) kindOfGuard(v ssa.Value) guardKind {
	f, in := l.f, l.f.Inst(v)
	switch in.Op {
	case ssa.OpStore, ssa.OpMaskedStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpCopyMemory:
	default:
		return unguarded
	}
	to, stored := f.Arg(v, 0), storedBy(f, v)
	switch isBulk, isFollowed := in.Op == ssa.OpCopyMemory, in.Flags&ssa.FlagFollowed != 0; {
	case in.Flags&ssa.FlagOverRoot != 0 && (f.Type(stored) == ssa.I64 && !l.isConstant(stored) || mayBePieces(f, stored)):
		return piecesGuard
	case in.Flags&ssa.FlagNoBarrier != 0 || !l.inHeap(to):
	case isBulk && l.inHeap(stored):
		if !l.isEvidentlyRaw(stored) || !l.isEvidentlyRaw(to) {
			return copyGuard
		}
	case isBulk:
		if !isFollowed && !l.isEvidentlyRaw(to) && !isInConstant(f, stored) {
			return copyInGuard
		}
	case in.Flags&ssa.FlagWordCopy != 0:
		if l.inHeap(sourceOf(f, v)) {
			return wordCopyGuard
		}
	case f.Type(stored) == ssa.Ref:
		if !l.isConstant(stored) && !l.isEvidentSlot(to) {
			return referenceGuard
		}
	case !isFollowed && f.MayMovePointer(v) && !l.isEvidentlyRaw(to) && mayBePieces(f, stored):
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
