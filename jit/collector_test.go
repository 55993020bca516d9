package jit_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/gctest"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

// wrapped returns a plan whose collectors have something around them.
func wrapped(plan *gc.Plan, wrap func(*gc.Heap, gc.Collector) gc.Collector) *gc.Plan {
	copied := *plan
	copied.New = func(heap *gc.Heap) (gc.Collector, error) {
		collector, err := plan.New(heap)
		return wrap(heap, collector), err
	}
	return &copied
}

// A meddler changes each collection before its collector sees it.
type meddler struct {
	gc.Collector
	change func(*gc.Collection)
}

func (m meddler) Collect(collection *gc.Collection) {
	m.change(collection)
	m.Collector.Collect(collection)
}

func meddling(plan *gc.Plan, change func(*gc.Collection)) *gc.Plan {
	return wrapped(plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return meddler{c, change} })
}

func TestRootsInPackets(t *testing.T) {
	gctest.Run(t, meddling(semispace.Plan, func(collection *gc.Collection) {
		collection.VisitRoots = func(visit func(gc.Slot)) {
			for _, packet := range collection.RootPackets() {
				for slot := packet.End; slot > packet.Start; slot -= gc.WordBytes {
					visit(gc.Slot(slot - gc.WordBytes))
				}
			}
		}
	}))
}

func TestPacketsSurviveTheReleaseOfHandles(t *testing.T) {
	var handles []*jit.Handle
	r := newRig(t, jit.Config{Heap: gc.Config{Plan: meddling(semispace.Plan, func(collection *gc.Collection) {
		collection.VisitRoots = func(visit func(gc.Slot)) {
			packets := collection.RootPackets()
			handles[0].Release()
			for _, packet := range packets {
				for slot := packet.Start; slot < packet.End; slot += gc.WordBytes {
					visit(gc.Slot(slot))
				}
			}
		}
	})}})
	for i := range uint64(5) {
		handles = append(handles, must(box(r.thread, i).Keep()))
	}
	check(r.thread.Collect())
	for i := 1; i < len(handles); i++ {
		if got := unbox(must(handles[i].Get(r.thread))); got != uint64(i) {
			t.Errorf("handle %d leads to %d", i, got)
		}
	}
}

func churn(thread *jit.Thread, mebibytes int) {
	for range mebibytes << 4 {
		check(thread.Scope(func() error {
			_, err := thread.Allocate(0, 64<<10)
			return err
		}))
	}
}

func TestMinorCollectionsPassOverIdleThreads(t *testing.T) {
	const idlers = 50
	var visits int
	r := newRig(t, jit.Config{Options: checked.Options, Heap: gc.Config{Verify: true, Plan: meddling(generational.Plan, func(collection *gc.Collection) {
		visitYoung := collection.VisitYoungRoots
		collection.VisitYoungRoots = func(visit func(gc.Slot), isYoung func(gc.Ref) bool) {
			visits = 0
			visitYoung(func(slot gc.Slot) {
				visits++
				visit(slot)
			}, isYoung)
		}
	})}})
	var parked, done sync.WaitGroup
	release := make(chan struct{})
	check(r.Define("park", jit.Host0(func(*jit.Thread) (jit.Void, error) {
		parked.Done()
		<-release
		return jit.Void{}, nil
	})))
	wait := must(jit.Bind1[int, int](r.load(`
declare void @park()
define i64 @wait(i64 %n) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store volatile i64 %n, ptr addrspace(1) %box
  call void @park()
  call void @gc_collect()
  %kept = load volatile i64, ptr addrspace(1) %box
  ret i64 %kept
}`).Function("wait")))
	parked.Add(idlers)
	for i := range idlers {
		done.Go(func() {
			if got := must(wait.Call(r.NewThread(t.Context()), i)); got != i {
				t.Errorf("thread %d woke to find %d", i, got)
			}
		})
	}
	parked.Wait()
	churn(r.thread, 40)
	check(r.thread.Collect())
	churn(r.thread, 40)
	if visits >= idlers {
		t.Errorf("a minor collection visited %d roots", visits)
	}
	close(release)
	done.Wait()
}

func TestAPauseIncludesTheWaitForThreads(t *testing.T) {
	const delay = 20 * time.Millisecond
	var event gc.Event
	r := newRig(t, jit.Config{Heap: gc.Config{Observe: func(e gc.Event) { event = e }}})
	var slow sync.WaitGroup
	for attempt := 0; event.Wait < delay/2 && attempt < 50; attempt++ { // The stop may be asked for late.
		entered := make(chan struct{})
		slow.Go(func() {
			check(r.NewThread(t.Context()).Access(func(jit.Heap) error {
				close(entered)
				time.Sleep(delay)
				return nil
			}))
		})
		<-entered
		check(r.thread.Collect())
		slow.Wait()
	}
	if event.Wait < delay/2 || event.Pause < event.Wait || r.Stats().PauseMax < event.Pause || event.Cause != gc.ByProgram || len(event.Phases) == 0 {
		t.Errorf("after a thread held up a stop for %v, the event is %+v and the figures are\n%v", delay, event, r.Stats())
	}
}

// A closer has a goroutine that works on its tables until it is closed.
type closer struct {
	gc.Collector
	isClosed *atomic.Bool
}

func (c closer) Close() error {
	c.isClosed.Store(true)
	return nil
}

func TestACollectorAsksForAPauseAndHearsOfTheClose(t *testing.T) {
	testenv.NeedsNative(t)
	var isClosed, hasEnded atomic.Bool
	var heap *gc.Heap
	var table gc.Range
	causes := make(chan gc.Cause, 1)
	engine := must(jit.New(jit.Config{Heap: gc.Config{
		Observe: func(e gc.Event) { causes <- e.Cause },
		Plan: wrapped(semispace.Plan, func(h *gc.Heap, c gc.Collector) gc.Collector {
			heap, table = h, must(h.Reserve(gc.WordBytes))
			h.Counter("answer").Add(42)
			return closer{c, &isClosed}
		}),
	}}))
	heap.Go(func() {
		heap.RequestCollection()
		for !isClosed.Load() {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(5 * time.Millisecond)
		*table.Start.Word() = 1
		hasEnded.Store(true)
	})
	for engine.Stats().Collections == 0 {
		time.Sleep(time.Millisecond)
	}
	check(engine.Close())
	cause := <-causes
	if stats := engine.Stats(); cause != gc.ByCollector || !hasEnded.Load() || stats.Concurrent == 0 || stats.Counters["answer"] != 42 {
		t.Errorf("the cause was %q, the goroutine's end %v, and the figures are\n%v", cause, hasEnded.Load(), stats)
	}
}

// A watchful collector notices a handshake with a thread that is in managed state on another goroutine.
type watchful struct {
	gc.Collector
	isRunning, wasRunning *atomic.Bool
}

func (w watchful) NewThread(*gc.ThreadWords) gc.Thread { return w }
func (watchful) Close()                                {}

func (w watchful) Handshake(func(func(gc.Slot))) {
	for range 200 {
		if w.isRunning.Load() {
			w.wasRunning.Store(true)
		}
	}
}

func TestOverlappingHandshakesHoldTheirThread(t *testing.T) {
	var heap *gc.Heap
	var isRunning, wasRunning atomic.Bool
	r := newRig(t, jit.Config{Heap: gc.Config{Plan: wrapped(semispace.Plan, func(h *gc.Heap, c gc.Collector) gc.Collector {
		heap = h
		return watchful{c, &isRunning, &wasRunning}
	})}})
	var pending sync.WaitGroup
	for range 1000 {
		pending.Add(1)
		heap.Handshake(pending.Done)
		for range 5000 { // Enough for the thread to stop running its fences.
			check(r.thread.Access(func(jit.Heap) error {
				isRunning.Store(true)
				isRunning.Store(false)
				return nil
			}))
		}
	}
	pending.Wait()
	if wasRunning.Load() {
		t.Error("a thread ran during its handshake")
	}
}
