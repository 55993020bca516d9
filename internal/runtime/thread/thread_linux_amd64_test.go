package thread

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
	"github.com/stillpoint/stillpoint/stackmap"
)

type hosts struct {
	host        func() error
	interrupted func() error
}

func (h *hosts) Host(HostID) error                       { return h.host() }
func (*hosts) Deoptimize(Frame) error                    { return nil }
func (*hosts) Heat(*Code, int, uintptr) (uintptr, error) { return 0, nil }
func (*hosts) RootsAround(gc.Address) gc.Range           { return gc.Range{} }
func (*hosts) Held() int                                 { return 0 }
func (*hosts) Drop(int)                                  {}
func (*hosts) MoveLocals(func(gc.Ref) gc.Ref) uint64     { return 0 }

func (h *hosts) Interrupted() error {
	if h.interrupted == nil {
		return nil
	}
	return h.interrupted()
}

func newThread(tb testing.TB, owner Owner) *Thread {
	tb.Helper()
	heap, err := gc.NewHeap(gc.Config{Plan: semispace.Plan})
	if err != nil {
		tb.Fatal(err)
	}
	w, err := NewWorld(heap, func(func(RootSet) bool) {})
	if err != nil {
		tb.Fatal(err)
	}
	t, err := w.NewThread(owner)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		t.Close()
		if err := errors.Join(w.Close(), heap.Close()); err != nil {
			tb.Error(err)
		}
	})
	return t
}

func call(t *Thread, function uintptr, args ...uint64) (uint64, error) {
	t.Enter()
	for i, arg := range args {
		t.Transfer().Ints[numberOf(abi.C.Args.Regs[target.General][i])] = arg
	}
	err := t.Call(function, nil)
	t.Leave()
	return t.Transfer().Ints[stackmap.RAX], err
}

func TestContextAgreesWithTheABI(t *testing.T) {
	var c context
	got := [...]uintptr{
		unsafe.Offsetof(c.poll), unsafe.Offsetof(c.collector), unsafe.Offsetof(c.gateTarget),
		unsafe.Offsetof(c.gateStackBytes), unsafe.Offsetof(c.routineArgs), unsafe.Offsetof(c.heapStart), unsafe.Offsetof(c.movingStart),
		unsafe.Offsetof(c.interiors), unsafe.Offsetof(c.heapByte), unsafe.Offsetof(c.pending), unsafe.Offsetof(c.goSP),
	}
	want := [...]uintptr{
		abi.PollWord, abi.CollectorWords, abi.GateTarget, abi.GateStackBytes, abi.RoutineArgs, abi.HeapStart, abi.MovingStart,
		abi.HeapInteriors, abi.HeapByte, abi.Pending, abi.RuntimeWords,
	}
	if got != want || unsafe.Sizeof(c) > abi.Overflow {
		t.Errorf("offsets are %v, not %v; the size is %d", got, want, unsafe.Sizeof(c))
	}
}

func TestNestedCallsSurviveGoCollectionAndPanic(t *testing.T) {
	owner := &hosts{}
	th := newThread(t, owner)
	stub, err := th.world.Arena.Code(StubBytes, 1)
	if err != nil {
		t.Fatal(err)
	}
	WriteHostStub(stub.Bytes, 0)
	panics := false
	owner.host = func() error {
		depth, sum := th.Exit().Ints[stackmap.RDI], uint64(0)
		th.Leave()
		var err error
		if depth > 0 {
			sum, err = call(th, stub.Address, depth-1)
		} else {
			runtime.GC()
			if panics {
				panic("innermost")
			}
		}
		th.Enter()
		th.Exit().Ints[stackmap.RAX] = sum + depth
		return err
	}
	func() {
		defer func() { panics = recover() == nil }()
		panics = true
		_, _ = call(th, stub.Address, 50)
	}()
	if sum, err := call(th, stub.Address, 50); sum != 1275 || err != nil || !th.Idle() || th.Managed() {
		t.Errorf("after a panic the sum is %d, %v", sum, err)
	}
	if _, err := call(th, stub.Address, 1<<30); !errors.Is(err, ErrStackOverflow) {
		t.Errorf("endless nesting gives %v", err)
	}
	if _, err := call(th, 0); !errors.Is(err, ErrNullCall) {
		t.Errorf("a null call gives %v", err)
	}
}

func TestClosedThreadsLeaveNoTrace(t *testing.T) {
	first := newThread(t, &hosts{})
	w, threads := first.world, make([]*Thread, 3*keptSlots)
	for i := range threads {
		var err error
		if threads[i], err = w.NewThread(&hosts{}); err != nil {
			t.Fatal(err)
		}
	}
	for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(len(threads)) {
		threads[i].Close()
		for index, open := range w.Threads() {
			if !w.threads.Has(&open.seat) || !slices.Contains(contexts[:contextCount], open.context.address()) {
				t.Fatalf("thread %d is lost, or would get no ticks", index)
			}
		}
	}
	if !slices.Equal(w.Threads(), []*Thread{first}) || contextCount != 1 || len(slots.kept) != keptSlots {
		t.Errorf("%d threads and %d contexts remain, and %d slots keep memory", len(w.Threads()), contextCount, len(slots.kept))
	}
}

func BenchmarkBareCall(b *testing.B) {
	th := newThread(b, &hosts{})
	code, err := th.world.Arena.Code(1, 1)
	if err != nil {
		b.Fatal(err)
	}
	code.Bytes[0] = 0xC3
	for b.Loop() {
		_, _ = call(th, code.Address)
	}
}
