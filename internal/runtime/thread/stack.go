package thread

// Calls from Go nest, so a stack's frames lie in segments. Each begins at a call from Go, and
// once it has stopped it ends in the exit frame of a call to Go:
//
//	top      ┌ stack arguments
//	entrySP  │ return address into the assembly
//	         │ generated frames
//	exit     └ exit frame
//	         ┌ the segment of a call that the host function made
//	         ⋮
//	bottom
//	guard

import (
	"iter"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
)

// A Stack is memory for generated frames, and all that is needed to read them. It knows of no thread.
// One goroutine at a time may use it: its thread's, or any while it is stopped. Stacks share nothing that changes.
type Stack struct {
	inner segment
	outer []segment // What inner was before each push, so the first is no segment.

	guard, bottom, top uintptr
	code               *codeTable
}

// A segment is the frames between one call from Go and the call to Go, if any, that they are waiting for.
type segment struct {
	entrySP uintptr  // RSP before the call from Go.
	exit    uintptr  // Its exitFrame, or zero while it runs.
	lost    *deadEnd // Where a walk could not get through it.
	pinned  bool     // Its call to Go is no safepoint.
	settled *settledFrames
}

// An exitFrame is what generated code pushes on its way to Go. A call to a host function fills in
// only the argument and callee-saved registers.
type exitFrame struct {
	Registers
	returnAddress uintptr
}

// callerSP returns RSP as it was before the call.
func (f *exitFrame) callerSP() uintptr { return uintptr(unsafe.Pointer(f)) + unsafe.Sizeof(*f) }

func (g *segment) exitFrame() *exitFrame { return at[exitFrame](g.exit) }

// height counts the segments.
func (s *Stack) height() int { return len(s.outer) }

func (s *Stack) inUse() bool { return s.height() > 0 }

func (s *Stack) push(entrySP uintptr) {
	s.outer = append(s.outer, s.inner)
	s.inner = segment{entrySP: entrySP}
}

func (s *Stack) pop() {
	last := len(s.outer) - 1
	s.inner, s.outer = s.outer[last], s.outer[:last]
}

// segments yields them innermost first.
func (s *Stack) segments() iter.Seq[*segment] {
	return func(yield func(*segment) bool) {
		g := &s.inner
		for i := len(s.outer) - 1; i >= 0 && yield(g); i-- {
			g = &s.outer[i]
		}
	}
}

// pushArgs puts stack arguments below the frames in use, and returns RSP for a call.
func (s *Stack) pushArgs(args []uint64) (uintptr, error) {
	const headroom = 1024 // For the call itself and an exit frame.
	free := s.top
	if s.inUse() {
		free = s.inner.exit - 8
	}
	bytes, align := 8*uintptr(len(args)), uintptr(abi.Machine.StackAlign)
	if free < s.bottom+headroom+bytes+align {
		return 0, ErrStackOverflow
	}
	sp := (free - bytes) &^ (align - 1)
	for i, arg := range args {
		*at[uint64](sp + 8*uintptr(i)) = arg
	}
	return sp, nil
}
