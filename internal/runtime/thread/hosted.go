package thread

// A hosted world is one whose code calls C libraries as it calls itself, with no crossing. Any such call may block, so
// the crossing is made once, on the way in: all generated code runs as a system call, as far as Go knows, and
// each visit to Go ends that call. A Call keeps its system thread throughout, since errno and C's locks belong to that.
//
// C may use R15 for itself, so it must enter generated code through a callback stub. That finds the context from RSP.
// On any other stack there is none: the stub then runs nothing, returns zero, and has a Call fail.

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"runtime"
	"sync/atomic"
)

// The causes of a [Failure] that only a hosted world has.
var (
	ErrAborted  = errors.New("the program aborted")
	ErrOffStack = errors.New("compiled code was called from a signal handler, a GC transition or a thread that C made, where it cannot run")
)

type hosting struct {
	fromC    uintptr        // A stub that jumps to calledFromC, with the address of offStack in X15.
	offStack *atomic.Uint32 // The assembly sets it.
}

// defaultMXCSR rounds to nearest and masks every exception, as Go needs.
const defaultMXCSR = 0x1F80

// Host makes the world a hosted one, before it has any thread. It allocates from the arena.
func (w *World) Host() error {
	slot, err := takeSlot() // Stubs need to know where the region is.
	if err != nil {
		return err
	}
	releaseSlot(slot)
	data, err := w.Arena.Data(16, 8)
	if err != nil {
		return err
	}
	stub, err := w.Arena.Code(StubBytes, 1)
	if err != nil {
		return err
	}
	binary.LittleEndian.PutUint64(data.Bytes[8:], uint64(data.Address))
	code := appendDistance(append(stub.Bytes[:0], 0xF3, 0x44, 0x0F, 0x7E, 0x3D), stub.Address, data.Address+8) // MOVQ XMM15, [RIP+distance]
	WriteJump(stub.Bytes[len(code):], calledFromCAddress())
	w.hosting = &hosting{stub.Address, at[atomic.Uint32](data.Address)}
	return claimAborts()
}

// IsOffStack reports whether a hosted world has refused a callback, and no Call has failed for that yet.
func (w *World) IsOffStack() bool { return w.hosting.offStack.Load() != 0 }

// CallbackStubBytes is the room that a callback stub needs.
const CallbackStubBytes = 64

// WriteCallbackStub writes, for an address in the arena, a function that both C and generated code may call in place
// of target, which takes so many bytes of stack arguments. While R15 is right it only jumps there.
func (w *World) WriteCallbackStub(stub []byte, address, target uintptr, stackBytes uint32) {
	le := binary.LittleEndian
	stub = append(stub[:0], 0x49, 0x89, 0xE3)                                          // MOV R11, RSP
	stub = le.AppendUint32(append(stub, 0x49, 0x81, 0xCB), StackBytes-1)               // OR R11, the last byte of a slot
	stub = le.AppendUint32(append(stub, 0x49, 0x81, 0xEB), StackBytes-1-contextOffset) // SUB R11, its distance from the context
	stub = append(stub, 0x4D, 0x39, 0xFB)                                              // CMP R11, R15
	stub = appendDistance(append(stub, 0x0F, 0x84), address, target)                   // JE target
	if stackBytes > 0 {
		stub = le.AppendUint32(append(stub, 0x41, 0xBA), stackBytes)           // MOV R10D, stackBytes
		stub = appendDistance(append(stub, 0x4C, 0x8D, 0x1D), address, target) // LEA R11, target
		appendDistance(append(stub, 0xE9), address, w.hosting.fromC)           // JMP fromC
		return
	}
	// The usual case needs no copy, and leaves calledFromC only its refusal.
	stub = le.AppendUint64(append(stub, 0x49, 0xBA), uint64(-region))                        // MOV R10, -region
	stub = append(stub, 0x49, 0x01, 0xE2)                                                    // ADD R10, RSP
	stub = append(stub, 0x49, 0xC1, 0xEA, byte(bits.TrailingZeros64(MaxThreads*StackBytes))) // SHR R10, the region's size
	stub = appendDistance(append(stub, 0x0F, 0x85), address, w.hosting.fromC)                // JNE fromC
	stub = append(stub, 0x41, 0x57, 0x4D, 0x89, 0xDF)                                        // PUSH R15; MOV R15, R11
	stub = appendDistance(append(stub, 0xE8), address, target)                               // CALL target
	copy(stub[len(stub):cap(stub)], []byte{0x41, 0x5F, 0xC3})                                // POP R15; RET
}

// appendDistance ends an instruction, in code that starts at an address, with the 32-bit distance to target.
func appendDistance(code []byte, address, target uintptr) []byte {
	return binary.LittleEndian.AppendUint32(code, uint32(target-address-uintptr(len(code))-4))
}

// runHosted is the heart of attend for a hosted world. It reports false if the Call has strayed.
func (t *Thread) runHosted() bool {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	c, offStack := t.context, t.world.hosting.offStack
	for started := false; ; started = true {
		c.attended = false
		runAsSyscall(t, c, started)
		if c.fault.signal != 0 {
			return true
		}
		if offStack.Load() != 0 && offStack.Swap(0) != 0 {
			if c.attended {
				t.stack.inner.exit = c.exitSP + 8
			}
			t.failure = &Failure{Cause: ErrOffStack, Trace: t.stack.trace()}
			return true
		}
		if !c.attended {
			return true
		}
		exitSP := dispatch(t)
		if exitSP == 0 {
			return false
		}
		c.exitSP = exitSP
	}
}

// mayPause reports whether a poll should let the world stop. One under C's frames makes it wait instead, as C itself does.
func (t *Thread) mayPause() bool {
	return t.world.hosting == nil || t.isWanted() && t.stack.isWalkable()
}

// isWalkable reports whether a walk would get through every segment. It loses none.
func (s *Stack) isWalkable() bool {
	for g := range s.segments() {
		lostBefore := g.lost
		for f := s.innermost(g); f.Code != nil; {
			f.up()
		}
		if g.lost != lostBefore {
			g.lost = lostBefore
			return false
		}
	}
	return true
}
