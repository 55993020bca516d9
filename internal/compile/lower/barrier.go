package lower

import "github.com/stillpoint/stillpoint/internal/ssa"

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
		l.splicer.Insert(f, v, fr.write, slot, f.Arg(v, 1))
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

func (l *Lowerer) addCopy(at, to, from, bytes ssa.Value) {
	l.splicer.Insert(l.f, at, l.fragments.copy, l.asRef(at, to), l.asRef(at, from), bytes)
}

func (l *Lowerer) addAtomicBarriers(v ssa.Value) {
	f, fr, args := l.f, l.fragments, l.f.Args(v)
	slot, stored := args[0], args[len(args)-1]
	if fr.read != nil {
		// The slot may hold an old name for its object, until the barrier mends it.
		load := ssa.Inst{Op: ssa.OpLoad, Type: ssa.Ref, Align: 3, Flags: ssa.FlagNoBarrier | ssa.FlagVolatile}
		l.splicer.Insert(f, v, fr.read, slot, l.emit(v, load, slot))
	}
	if fr.write != nil {
		l.splicer.Insert(f, v, fr.write, slot, stored)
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
	f.Forward(v, l.splicer.Insert(f, v, l.fragments.read, args[0], access))
}

// asRef gives a raw pointer the type that fragments expect. Collectors leave what is outside their heap alone.
func (l *Lowerer) asRef(at, pointer ssa.Value) ssa.Value {
	if l.f.Type(pointer) == ssa.Ref {
		return pointer
	}
	address := l.emit(at, ssa.Inst{Op: ssa.OpPtrToInt, Type: ssa.I64}, pointer)
	return l.emit(at, ssa.Inst{Op: ssa.OpIntToPtr, Type: ssa.Ref}, address)
}
