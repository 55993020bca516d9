package lower

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Zeroing a buffer ahead of use stalls on every cache miss, which an object's own first stores hide behind
// other work. So an object whose words are nearly all stored before anything can see them is cut from
// a raw buffer, and the rest are zeroed one by one. An object is private until it is used for
// anything but finding a field or storing to one, or is stored anywhere but in a private object.

// spareZeroes is how many words of an object are worth zeroing one by one.
const spareZeroes = 2

// field returns the private object that pointer is a constant offset into, if any.
func (l *Lowerer) field(pointer ssa.Value) (*site, uint64) {
	offset := l.target.Allocator.Tag
	if in := l.f.Inst(pointer); in.Op == ssa.OpAddress && len(l.f.Args(pointer)) == 1 {
		pointer, offset = l.f.Arg(pointer, 0), offset+uint64(in.Aux)
	}
	if op := l.f.Op(pointer); op == ssa.OpCall {
		for _, i := range l.fresh[l.private:] {
			if l.sites[i].at == pointer {
				return &l.sites[i], offset
			}
		}
	}
	return nil, 0
}

// watchPrivate notes what an instruction does to the private objects.
func (l *Lowerer) watchPrivate(v ssa.Value) {
	f, args := l.f, l.f.Args(v)
	switch f.Op(v) {
	case ssa.OpAddress:
		if s, _ := l.field(v); s != nil {
			return
		}
	case ssa.OpStore:
		if s, offset := l.field(args[0]); s != nil {
			if words := f.Type(args[1]).Bytes() / wordBytes; offset%wordBytes == 0 {
				s.unwritten &^= (1<<words - 1) << (offset / wordBytes)
			}
			return
		}
	}
	for _, arg := range args {
		if f.Type(arg) != ssa.Ref {
			continue
		}
		if s, _ := l.field(arg); s != nil {
			l.private = len(l.fresh)
		}
	}
}

// endFresh follows an instruction that may be a safepoint, and decides which buffer the fresh objects come from.
func (l *Lowerer) endFresh() {
	if len(l.fresh) == 0 {
		return
	}
	zeroes := 0
	for _, i := range l.fresh {
		zeroes += bits.OnesCount64(l.sites[i].unwritten)
	}
	// A barrier that is never dropped may read what a store overwrites.
	raw := l.sites[l.fresh[0]].size <= abi.MaxSharedBytes && zeroes <= spareZeroes*len(l.fresh) &&
		l.fragments.allocateRaw != nil && !l.fragments.EveryStore
	for _, i := range l.fresh {
		l.sites[i].raw = raw
	}
	l.fresh, l.private = l.fresh[:0], 0
}

func (l *Lowerer) isFresh(pointer ssa.Value) bool {
	object := origin(l.f, pointer)
	for _, i := range l.fresh {
		if l.sites[i].at == object {
			return true
		}
	}
	return false
}
