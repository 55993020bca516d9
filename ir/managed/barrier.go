package managed

import "github.com/stillpoint/stillpoint/ir"

func (l *Lowerer) addBarriers(v ir.Value) {
	f, fr := l.f, l.fragments
	f.Inst(v).Flags |= ir.FlagNoBarrier
	slot := f.Arg(v, 0)
	switch f.Op(v) {
	case ir.OpStore:
		if stored := f.Arg(v, 1); f.Type(stored) == ir.Ref {
			l.inliner.Insert(f, v, fr.write, slot, stored)
		} else {
			l.addWordCopyBarriers(v, stored)
		}
	case ir.OpLoad:
		l.filterResult(v)
	case ir.OpCopyMemory:
		l.addCopy(v, slot, f.Arg(v, 1), f.Arg(v, 2))
	case ir.OpFillMemory:
		l.inliner.Insert(f, v, fr.copy, slot, f.Const(ir.Ref, 0), f.Arg(v, 2))
	default:
		l.addAtomicBarriers(v)
	}
}

func (l *Lowerer) addCopy(at, to, from, bytes ir.Value) {
	l.inliner.Insert(l.f, at, l.fragments.copy, l.asRef(at, to), l.asRef(at, from), bytes)
}

func (l *Lowerer) addAtomicBarriers(v ir.Value) {
	f, fr, args := l.f, l.fragments, l.f.Args(v)
	slot, stored := args[0], args[len(args)-1]
	if fr.read != nil {
		// The slot may hold an old name for its object, until the barrier mends it.
		load := ir.Inst{Op: ir.OpLoad, Type: ir.Ref, Align: 3, Flags: ir.FlagNoBarrier | ir.FlagVolatile}
		l.inliner.Insert(f, v, fr.read, slot, l.emit(v, load, slot))
	}
	if fr.write != nil {
		l.inliner.Insert(f, v, fr.write, slot, stored)
	}
	if fr.read != nil {
		l.filterResult(v)
	}
}

// filterResult makes the users of an access see what the read barrier makes of its result.
func (l *Lowerer) filterResult(v ir.Value) {
	f := l.f
	var args [3]ir.Value
	count := copy(args[:], f.Args(v))
	access := f.AddBefore(v, *f.Inst(v), args[:count]...)
	f.Forward(v, l.inliner.Insert(f, v, l.fragments.read, args[0], access))
}

// asRef gives a raw pointer the type that fragments expect. Collectors leave what is outside their heap alone.
func (l *Lowerer) asRef(at, pointer ir.Value) ir.Value {
	if l.f.Type(pointer) == ir.Ref {
		return pointer
	}
	address := l.emit(at, ir.Inst{Op: ir.OpPtrToInt, Type: ir.I64}, pointer)
	return l.emit(at, ir.Inst{Op: ir.OpIntToPtr, Type: ir.Ref}, address)
}
