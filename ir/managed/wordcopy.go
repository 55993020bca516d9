package managed

// LLVM turns a memcpy of eight bytes into a load and a store of an i64. Such a pair may carry a
// reference, unless an access type says otherwise, so it is treated as the copy that it was.

import "github.com/stillpoint/stillpoint/ir"

func isWordCopy(f *ir.Function, store ir.Value) bool {
	loaded, meta := f.Inst(f.Arg(store, 1)), &f.Module.Meta
	return loaded.Op == ir.OpLoad && loaded.Type == ir.I64 && !meta.At(loaded.Meta).NoPointer && !meta.At(f.Inst(store).Meta).NoPointer
}

// AnchorWordCopies keeps the optimiser from moving or reusing an i64 that may be a reference on its way to or from the
// heap, since a collection would leave it stale. It follows promotion. It is safe for concurrent use on different functions.
func AnchorWordCopies(f *ir.Function) {
	for i := range f.Insts {
		store := ir.Value(i)
		if in := f.Inst(store); in.Op != ir.OpStore || in.Block == 0 || !isWordCopy(f, store) {
			continue
		}
		if load := f.Arg(store, 1); f.Type(f.Arg(store, 0)) == ir.Ref || f.Type(f.Arg(load, 0)) == ir.Ref {
			f.Inst(load).Flags |= ir.FlagVolatile
			f.Inst(store).Flags |= ir.FlagVolatile
		}
	}
}

// addWordCopyBarriers shows a read barrier the source before the load, as a copy onto itself, since the destination may not be known yet.
func (l *Lowerer) addWordCopyBarriers(store, load ir.Value) {
	from := l.f.Arg(load, 0)
	l.addCopy(store, l.f.Arg(store, 0), from, l.word(wordBytes))
	if l.fragments.read != nil && l.inHeap(from) {
		l.addCopy(load, from, from, l.word(wordBytes))
	}
}
