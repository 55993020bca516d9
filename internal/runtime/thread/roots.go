package thread

import (
	"iter"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A RootSet is a stack, what Go holds on a thread, or one of those that a world's owner adds.
type RootSet = roots.Set[gc.Ref]

// Stacks yields the stacks that have a call in progress. It is for a Stop.
func (w *World) Stacks() iter.Seq[*Stack] {
	return func(yield func(*Stack) bool) {
		for t := range w.threads.All {
			if t.stack.inUse() && !yield(t.stack) {
				return
			}
		}
	}
}

func (w *World) rootSets(yield func(RootSet) bool) {
	for t := range w.threads.All {
		for set := range t.rootSets {
			if !yield(set) {
				return
			}
		}
	}
	w.otherRoots(yield)
}

func (t *Thread) rootSets(yield func(RootSet) bool) {
	if !t.stack.inUse() || yield(t.stack) {
		yield((*locals)(t))
	}
}

// locals are a thread's own roots, which are on no stack.
type locals Thread

func (l *locals) MoveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	if l.Exception != 0 {
		l.Exception = move(l.Exception)
	}
	moved.Handles += l.Owner.MoveLocals(move)
}

// MoveRoots updates the references in the frames of a stopped stack, and in the registers that they saved.
func (s *Stack) MoveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved) {
	bases := make([]uint64, 0, 16)
	for g := range s.segments() {
		bases = s.moveRootsIn(g, move, moved, bases)
	}
}

func (s *Stack) moveRootsIn(g *segment, move func(gc.Ref) gc.Ref, moved *roots.Moved, bases []uint64) []uint64 {
	for f := s.innermost(g); f.Code != nil; f.up() {
		bases = f.moveRoots(move, moved, bases[:0])
	}
	return bases
}

// moveRoots reads every base before it moves any, since a derived pointer moves by the distance that its base does.
// It keeps them in bases, which it returns for the next frame.
func (f *Frame) moveRoots(move func(gc.Ref) gc.Ref, moved *roots.Moved, bases []uint64) []uint64 {
	pairs, before := f.Code.Maps.PairsOf(f.Record), moved.Registers+moved.Slots
	for i := range pairs {
		if pair := &pairs[i]; pair.Derived.Value == stackmap.Derived {
			bases = append(bases, *f.place(&pair.Base))
		}
	}
	for i := range pairs {
		switch root := &pairs[i].Derived; {
		case root.Value == stackmap.Derived || !update(f.place(root), move):
		case root.Kind == stackmap.InRegister:
			moved.Registers++
		default:
			moved.Slots++
		}
	}
	for i, old := 0, bases; len(old) > 0; i++ {
		if pair := &pairs[i]; pair.Derived.Value == stackmap.Derived {
			if distance := *f.place(&pair.Base) - old[0]; distance != 0 {
				*f.place(&pair.Derived) += distance
				moved.Derived++
			}
			old = old[1:]
		}
	}
	if f.Record.LandingPad != 0 {
		moved.Handlers += moved.Registers + moved.Slots - before
	}
	for i := range f.Code.Maps.ObjectRoots {
		if !f.Record.Frameless && update(f.place(&f.Code.Maps.ObjectRoots[i]), move) {
			moved.StackObjects++
		}
	}
	return bases
}

func update(place *uint64, move func(gc.Ref) gc.Ref) (changed bool) {
	if place == nil || *place == 0 {
		return false
	}
	root := (*gc.Ref)(unsafe.Pointer(place))
	old := *root
	*root = move(old)
	return *root != old
}
