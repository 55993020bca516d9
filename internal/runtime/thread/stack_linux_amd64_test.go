package thread

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// The function keep(reference, callee) holds the reference in RBX and in a slot, and a pointer
// eight bytes further in another slot. After the call it returns the sum of the three.
const (
	keepHead = "\x53\x48\x83\xEC\x10" + // PUSH RBX; SUB RSP, 16
		"\x48\x89\xFB\x48\x89\x3C\x24" + // MOV RBX, RDI; MOV [RSP], RDI
		"\x48\x8D\x47\x08\x48\x89\x44\x24\x08" + // LEA RAX, [RDI+8]; MOV [RSP+8], RAX
		"\xFF\xD6" // CALL RSI
	keepTail = "\x48\x8B\x44\x24\x08\x48\x03\x04\x24\x48\x01\xD8" + // MOV RAX, [RSP+8]; ADD RAX, [RSP]; ADD RAX, RBX
		"\x48\x83\xC4\x10\x5B\xC3" // ADD RSP, 16; POP RBX; RET

	keepReturn = uintptr(len(keepHead))
)

func keepAt(address uintptr) *Code {
	register := stackmap.Location{Kind: stackmap.InRegister, Value: stackmap.Reference, Register: stackmap.RBX}
	base := stackmap.Location{Kind: stackmap.Indirect, Value: stackmap.Reference, Register: stackmap.RSP}
	derived := stackmap.Location{Kind: stackmap.Indirect, Value: stackmap.Derived, Register: stackmap.RSP, Offset: 8}
	return &Code{Address: address, Size: uint32(len(keepHead + keepTail)), Maps: &stackmap.Function{
		Frame:   stackmap.Frame{Size: 24, Saved: 1 << slices.Index(stackmap.CalleeSaved, stackmap.RBX)},
		Depths:  []stackmap.Depth{{Offset: 5, Bytes: 24}},
		Records: []stackmap.Record{{Offset: uint32(keepReturn), Pairs: stackmap.Range{End: 3}}},
		Pairs:   []stackmap.Pair{{Base: register, Derived: register}, {Base: base, Derived: base}, {Base: base, Derived: derived}},
	}}
}

func doubleAll(set RootSet) (moved roots.Moved) {
	set.MoveRoots(func(r gc.Ref) gc.Ref { return 2 * r }, &moved)
	return moved
}

// A loneStack is small, lies in Go's memory, and has never had a thread or a world.
type loneStack struct {
	Stack
	keep   *Code
	memory []uint64
}

// newLoneStack has two frames of keep, for the references 100 and then 200.
func newLoneStack(t *testing.T) *loneStack {
	s := &loneStack{keep: keepAt(1 << 30), memory: make([]uint64, 256)}
	t.Cleanup(func() { clear(s.memory) }) // It must be on Go's heap, where it does not move, until then.
	s.code = &codeTable{base: s.keep.Address}
	s.code.set(s.keep, s.keep)
	s.bottom = uintptr(unsafe.Pointer(&s.memory[0]))
	s.guard, s.top = s.bottom-4096, s.bottom+8*uintptr(len(s.memory))

	pc := uint64(s.keep.Address + keepReturn)
	words := []uint64{pc, 200, 208, 100, pc, 100, 108, 0, 0}
	copy(s.memory[len(s.memory)-len(words):], words)
	s.push(s.top)
	s.inner.exit = s.top - 8*uintptr(len(words)) - unsafe.Sizeof(Registers{})
	s.inner.exitFrame().Ints[stackmap.RBX] = 200
	return s
}

func TestStackNeedsNoThread(t *testing.T) {
	s := newLoneStack(t)
	if moved := doubleAll(s); moved != (roots.Moved{Registers: 2, Slots: 2, Derived: 2}) {
		t.Errorf("these roots moved: %+v", moved)
	}
	var values []uint64
	for f := range s.Frames() {
		for _, pair := range f.Code.Maps.PairsOf(f.Record) {
			values = append(values, f.Read(pair.Derived))
		}
	}
	if !slices.Equal(values, []uint64{400, 400, 408, 200, 200, 208}) {
		t.Errorf("the frames hold %d", values)
	}
	if trace, pc := s.trace(), s.keep.Address+keepReturn-1; !slices.Equal(trace, []uintptr{pc, pc}) {
		t.Errorf("the trace is %#x", trace)
	}
	for address, want := range map[uintptr]error{s.bottom - 1: ErrStackOverflow, s.guard - 1: ErrBadAccess} {
		if err := s.causeOf(fault{pc: s.keep.Address, address: address}); !errors.Is(err, want) {
			t.Errorf("a fault %d bytes below the stack gives %v", s.bottom-address, err)
		}
	}
	s.keep.Maps.Records[0].LandingPad = 7
	if exit, pad := s.unwind(); pad != s.keep.Address+7 || exit.Ints[stackmap.RBX] != 400 {
		t.Errorf("a throw lands at %#x", pad)
	}
}

func TestWalkStaysWithinItsSegment(t *testing.T) {
	for name, spoil := range map[string]func(*stackmap.Frame){
		"above": func(frame *stackmap.Frame) { frame.Size = 64 },
		"below": func(frame *stackmap.Frame) { frame.Dynamic = true }, // RBP is null.
	} {
		s := newLoneStack(t)
		spoil(&s.keep.Maps.Frame)
		if moved := doubleAll(s); moved != (roots.Moved{}) || s.inner.lost == nil {
			t.Errorf("a frame that ends %s the segment was walked: %+v", name, moved)
		}
	}
}

// park calls keep, nested through Go to a depth, and waits in the innermost call.
func park(t *testing.T, w *World, keep, stub uintptr, reference uint64, depth int, wait func()) {
	owner := &hosts{}
	th, err := w.NewThread(owner)
	if err != nil {
		t.Error(err)
		wait()
		return
	}
	defer th.Close()
	descend := func() {
		depth--
		own := reference + uint64(depth)
		if sum, err := call(th, keep, own, uint64(stub)); sum != 3*2*own+8 || err != nil {
			t.Errorf("the frame that held %d gives %d, %v", own, sum, err)
		}
	}
	owner.host = func() error {
		th.Leave()
		defer th.Enter()
		if depth > 0 {
			descend()
		} else {
			wait()
		}
		return nil
	}
	descend()
}

// Nothing orders the walks, so the race detector finds whatever they share.
func TestStoppedStacksAreWalkedAtOnce(t *testing.T) {
	const threads, depth = 2, 100
	collector := newThread(t, &hosts{})
	w := collector.world
	block, err := w.Arena.Code(64+StubBytes, 1)
	if err != nil {
		t.Fatal(err)
	}
	copy(block.Bytes, keepHead+keepTail)
	WriteHostStub(block.Bytes[64:], 0)
	w.Register(keepAt(block.Address))

	var parked, running sync.WaitGroup
	released := make(chan struct{})
	parked.Add(threads)
	for i := range uint64(threads) {
		running.Go(func() {
			park(t, w, block.Address, block.Address+64, 1000*(i+1), depth, func() { parked.Done(); <-released })
		})
	}
	parked.Wait()

	var moved []roots.Moved
	collector.Enter()
	collector.stopToCollect(func() bool { return true }, func(stop roots.Stop[gc.Ref]) {
		sets := stop.Sets
		all := slices.Collect(sets)
		moved = make([]roots.Moved, len(all))
		var walks sync.WaitGroup
		for i, set := range all {
			walks.Go(func() { moved[i] = doubleAll(set) })
		}
		walks.Wait()
	})
	collector.Leave()
	close(released)
	running.Wait()

	stack := roots.Moved{Registers: depth, Slots: depth, Derived: depth}
	if want := []roots.Moved{{}, stack, {}, stack, {}}; !slices.Equal(moved, want) { // The others are the threads' locals.
		t.Errorf("the sets moved %+v", moved)
	}
}
