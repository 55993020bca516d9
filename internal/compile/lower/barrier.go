package lower

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

func (l *Lowerer) addBarriers(v ssa.Value) {
	f, fr := l.f, l.fragments
	f.Inst(v).Flags |= ssa.FlagNoBarrier
	slot := f.Arg(v, 0)
	switch op := f.Op(v); {
	case op == ssa.OpLoad:
		l.filterResult(v)
	case op == ssa.OpCopyMemory:
		l.addCopy(v, slot, f.Arg(v, 1), f.Arg(v, 2))
	case op == ssa.OpFillMemory:
		l.addCopy(v, slot, f.Const(ssa.Ref, 0), f.Arg(v, 2))
	case f.Inst(v).Flags&ssa.FlagWordCopy != 0:
		l.addWordCopyBarriers(v, f.Arg(v, 1))
	case f.Type(f.Arg(v, 1)) != ssa.Ref:
		l.addCopy(v, slot, f.Const(ssa.Ref, 0), l.word(uint64(f.Type(f.Arg(v, 1)).Bytes())))
	case op == ssa.OpStore:
		l.insert(v, fr.write, slot, f.Arg(v, 1))
	default:
		l.addAtomicBarriers(v)
	}
}

// addWordCopyBarriers shows a read barrier the source before the load, as a copy onto itself, since the destination may not be known yet.
func (l *Lowerer) addWordCopyBarriers(store, load ssa.Value) {
	from := l.f.Arg(load, 0)
	l.addCopy(store, l.f.Arg(store, 0), from, l.word(wordBytes))
	if l.fragments.read != nil && l.inHeap(from) {
		l.addCopy(load, from, from, l.word(wordBytes))
	}
}

// insert inlines @read or @write.
func (l *Lowerer) insert(at ssa.Value, barrier *barrierFragment, slot, value ssa.Value) ssa.Value {
	if barrier.takesObjects {
		return l.splicer.Insert(l.f, at, barrier.body, slot, value, l.objectOf(at, slot))
	}
	return l.splicer.Insert(l.f, at, barrier.body, slot, value)
}

func (l *Lowerer) addCopy(at, to, from, bytes ssa.Value) {
	f, barrier := l.f, l.fragments.copy
	if !barrier.takesObjects {
		l.splicer.Insert(f, at, barrier.body, l.asRef(at, to), l.asRef(at, from), bytes)
		return
	}
	c := edit.Before(f, at)
	holdsRefs := CallRoutine(f, at, abi.HoldsRefs, ssa.I64, baseOf(c, to), l.asRef(at, to), bytes)
	at = edit.OnlyIf(f, at, c.Compare(ssa.NE, holdsRefs, l.word(0)), 0, 0)
	target, source := l.objectOf(at, to), l.objectOf(at, from)
	l.splicer.Insert(f, at, barrier.body, l.asRef(at, to), l.asRef(at, from), bytes, target, source)
}

// objectOf returns the address of the header of a pointer's object, or zero.
func (l *Lowerer) objectOf(at, pointer ssa.Value) ssa.Value {
	f, a := l.f, &l.target.Allocator
	if !l.inHeap(pointer) || l.isConstant(pointer) {
		return l.word(0)
	}
	c := edit.Before(f, at)
	base := baseOf(c, pointer)
	word := bitsOf(c, base)
	inHeap := IsIn(f, at, word, WholeHeap, a)
	// Only if the heap has pointers into objects may a base be one.
	slow := edit.OnlyIf(f, at, c.Binary(ssa.OpXor, inHeap, IsIn(f, at, word, plainHeap, a)), ssa.Unlikely, ssa.Likely)
	f.Inst(slow).Meta = f.Inst(at).Meta
	found := bitsOf(edit.Before(f, slow), CallRoutine(f, slow, abi.BaseOf, ssa.Ref, base))
	start := f.AddBefore(at, ssa.Inst{Op: ssa.OpPhi, Type: ssa.I64}, word, found)
	return c.Select(inHeap, c.BinaryConst(ssa.OpAdd, binary(c, ssa.OpAnd, start, ^a.TagBits), -wordBytes), l.word(0))
}

func (l *Lowerer) addAtomicBarriers(v ssa.Value) {
	fr, args := l.fragments, l.f.Args(v)
	slot, stored := args[0], args[len(args)-1]
	if fr.read != nil {
		// The slot may hold an old name for its object, until the barrier mends it.
		load := ssa.Inst{Op: ssa.OpLoad, Type: ssa.Ref, Align: 3, Flags: ssa.FlagNoBarrier | ssa.FlagVolatile}
		l.insert(v, fr.read, slot, l.emit(v, load, slot))
	}
	if fr.write != nil {
		l.insert(v, fr.write, slot, stored)
	}
	if fr.read != nil {
		l.filterResult(v)
	}
}

// filterResult makes the users of an access see what the read barrier makes of its result.
func (l *Lowerer) filterResult(v ssa.Value) {
	f := l.f
	var args [3]ssa.Value
	count := copy(args[:], f.Args(v))
	access := f.AddBefore(v, *f.Inst(v), args[:count]...)
	f.Forward(v, l.insert(v, l.fragments.read, args[0], access))
}

// asRef gives a raw pointer the type that fragments expect. Collectors leave what is outside their heap alone.
func (l *Lowerer) asRef(at, pointer ssa.Value) ssa.Value {
	if l.f.Type(pointer) == ssa.Ref {
		return pointer
	}
	address := l.emit(at, ssa.Inst{Op: ssa.OpPtrToInt, Type: ssa.I64}, pointer)
	return l.emit(at, ssa.Inst{Op: ssa.OpIntToPtr, Type: ssa.Ref}, address)
}
