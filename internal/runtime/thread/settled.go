package thread

// A minor collection need not walk frames that held only old objects last time, and have not changed since. Generated code does nothing
// to say which those are. A segment keeps a copy of them instead, since comparing memory is many times faster than walking it.
//
// What a walk finds from some frame on depends only on the bytes from its return address up, on the registers that those frames
// get from below, and on the code. A mark records all three. It needs no more: the frames may even have returned and been made again.

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// markDistance is how many bytes of frames lie between two marks. A segment with fewer has none.
const markDistance = 16 << 10

type settledFrames struct {
	ageEpoch, codeEpoch uint64
	marks               []mark // Outermost first.
}

// A mark stands at a frame, from which on no root was young.
type mark struct {
	sp        uintptr
	frames    []byte // From its return address up to the next mark's.
	registers [16]struct {
		place *uint64 // Nil unless those frames use the register as they get it. It is good only during the walk that made the mark.
		value uint64
	}
}

func memoryAt(sp uintptr, count int) []byte { return unsafe.Slice(at[byte](sp-8), count) }

// MoveYoungRoots implements [roots.Aging].
func (s *Stack) MoveYoungRoots(move func(gc.Ref) gc.Ref, age roots.Age[gc.Ref], moved *roots.Moved) {
	bases := make([]uint64, 0, 16)
	for g := range s.segments() {
		if g.settled == nil && g.entrySP-g.exit < markDistance {
			bases = s.moveRootsIn(g, move, moved, bases)
			continue
		}
		if old := g.settled; old == nil || old.ageEpoch != age.Epoch || old.codeEpoch != s.code.epoch.Load() {
			g.settled = &settledFrames{ageEpoch: age.Epoch, codeEpoch: s.code.epoch.Load()}
		}
		g.settled.forgetChanged(g.exit)
		g.settled.walk(s.innermost(g), move, age.IsYoung, moved)
	}
}

func (s *settledFrames) forgetChanged(lowest uintptr) {
	for i := range s.marks {
		if m := &s.marks[i]; m.sp < lowest || !bytes.Equal(m.frames, memoryAt(m.sp, len(m.frames))) {
			s.marks = slices.Delete(s.marks, i, len(s.marks))
			return
		}
	}
}

// walk moves the roots of the frames before the first mark that holds, and marks those that are then all old.
func (s *settledFrames) walk(f Frame, move func(gc.Ref) gc.Ref, isYoung func(gc.Ref) bool, moved *roots.Moved) {
	var fresh freshMarks
	var bases []uint64
	next := f.sp + markDistance
	for ; f.Code != nil && !s.reaches(&f); f.up() {
		if f.sp >= next {
			fresh, next = append(fresh, mark{sp: f.sp}), f.sp+markDistance
		}
		bases = f.moveRoots(move, moved, bases[:0])
		if len(fresh) > 0 && !fresh.extend(&f, isYoung) {
			fresh = fresh[:0]
		}
	}
	end := f.segment.entrySP
	switch {
	case f.segment.lost != nil:
		s.marks = nil
		return
	case f.Code == nil:
		s.marks = nil
	default:
		end = f.sp
		for r, register := range s.marks[len(s.marks)-1].registers {
			if register.place != nil {
				fresh.use(&f, stackmap.Register(r))
			}
		}
	}
	for _, m := range slices.Backward(fresh) {
		m.frames, end = slices.Clone(memoryAt(m.sp, int(end-m.sp))), m.sp
		for r := range m.registers {
			if register := &m.registers[r]; register.place != nil {
				register.value = *register.place
			}
		}
		s.marks = append(s.marks, m)
	}
}

// reaches reports whether the last mark is at f, and holds. It first drops those that the walk has passed, or that do not.
func (s *settledFrames) reaches(f *Frame) bool {
	for last := len(s.marks) - 1; last >= 0 && s.marks[last].sp <= f.sp; last-- {
		if s.marks[last].holdsAt(f) {
			return true
		}
		s.marks = slices.Delete(s.marks, last, last+1)
	}
	return false
}

func (m *mark) holdsAt(f *Frame) bool {
	for r, register := range m.registers {
		if register.place != nil && register.value != *f.register(stackmap.Register(r)) {
			return false
		}
	}
	return m.sp == f.sp
}

// freshMarks are those that a walk has made so far, innermost first.
type freshMarks []mark

// extend reports whether the marks can cover one more frame, whose roots have been moved.
func (marks freshMarks) extend(f *Frame, isYoung func(gc.Ref) bool) bool {
	isCovered := func(l *stackmap.Location) bool {
		place := f.place(l)
		switch {
		case place == nil:
			return true
		case l.Kind == stackmap.InRegister && l.Register >= stackmap.XMM0, l.Kind == stackmap.Indirect && f.address(l) >= f.segment.entrySP-8:
			return false
		case l.Register != stackPointer:
			marks.use(f, l.Register)
		}
		return !isYoung(gc.Ref(*place))
	}
	maps := f.Code.Maps
	if maps.Frame.Dynamic {
		marks.use(f, framePointer)
	}
	for pairs, i := maps.PairsOf(f.Record), 0; i < len(pairs); i++ {
		if !isCovered(&pairs[i].Base) {
			return false
		}
	}
	for i := 0; i < len(maps.ObjectRoots) && !f.Record.Frameless; i++ {
		if !isCovered(&maps.ObjectRoots[i]) {
			return false
		}
	}
	return true
}

// use tells the marks that lie between a frame and the place of one of its registers.
func (marks freshMarks) use(f *Frame, r stackmap.Register) {
	place := f.register(r)
	for i := len(marks) - 1; i >= 0 && uintptr(unsafe.Pointer(place)) < marks[i].sp && marks[i].registers[r].place == nil; i-- {
		marks[i].registers[r].place = place
	}
}
