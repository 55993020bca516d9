package gc

// What a collector needs to work while the program runs. Nothing here waits, so that
// a pause may wait for the collector's goroutines without their ever waiting for it.

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/scratch"
)

type background struct {
	world     roots.World[Ref] // Nil for a heap that has no runtime.
	requested atomic.Bool
	round     atomic.Uint64 // Of handshakes.

	freeSlots []Slot
	slotCount Slot

	starting sync.Mutex // Orders Go with Close.
	workers  sync.WaitGroup
}

// Go runs work on a goroutine of its own, unless the heap is closed or corrupt. A fault there is a [CorruptionError], as in a pause.
// Its time counts as the collector's, so it should return rather than wait. The heap's memory lasts until it has; see [Heap.Err].
func (h *Heap) Go(work func()) {
	h.starting.Lock()
	defer h.starting.Unlock()
	if h.Err() == nil {
		h.workers.Go(func() {
			defer h.totals.addConcurrent(time.Now())
			_ = h.guarded("between pauses", work) // The next allocation reports it.
		})
	}
}

// RequestCollection has [Collector.Collect] called soon, whether or not the program allocates.
// It returns at once, and may be called from anywhere. Any collection that begins afterwards meets the request.
func (h *Heap) RequestCollection() {
	if h.world != nil && h.requested.CompareAndSwap(false, true) {
		h.world.Soon(func(stop roots.StopTheWorld[Ref]) {
			// The next allocation reports an error.
			_ = h.pause(stop, h.requested.Load, func(p *pause) error { return p.collect(Collection{Cause: ByCollector}) })
		})
	}
}

// Handshake has [Thread.Handshake] called once for each present thread, without stopping the world, and then runs then, as by [Heap.Go].
// It returns at once, and may be called from anywhere. A running thread answers at its next safepoint, and a stopped one before it goes on:
// so after a call in [Collector.Collect], none runs unanswered. All have answered before the next collection begins.
func (h *Heap) Handshake(then func()) {
	h.round.Add(1)
	if h.world != nil {
		h.world.Handshake(func() { h.Go(then) })
	}
}

// Serve gives the heap the runtime's means to stop threads. It precedes the first thread.
func (x heapRuntime) Serve(world roots.World[Ref]) { x.heap.world = world }

// Owes reports whether the thread has a handshake to answer. Any goroutine may ask.
func (x mutatorRuntime) Owes() bool { return x.mutator.answered.Load() != x.mutator.heap.round.Load() }

// Answer answers any handshake that the thread owes. It is for the thread itself, or a pause.
func (x mutatorRuntime) Answer() { x.AnswerIf(always) }

// AnswerIf is for another goroutine. It asks whether the thread stands still once that cannot get past its own Answer.
func (x mutatorRuntime) AnswerIf(standsStill func() bool) {
	m, h := x.mutator, x.mutator.heap
	m.answering.Lock()
	defer m.answering.Unlock()
	round := h.round.Load()
	if m.answered.Load() == round || !standsStill() {
		return
	}
	if m.thread != nil {
		_ = h.aside("in a handshake", func() { m.thread.Handshake(m.visitOwnRoots) }) // The next allocation reports it.
	}
	m.answered.Store(round)
}

func (m *Mutator) answer() { private.Of(&m.mutatorSide).Answer() }

// takeSlot returns one for a thread to lend its roots in. They lie in the gap below the heap's own, a cache line apart. The heap is locked.
func (h *Heap) takeSlot() Slot {
	const lineBytes, mostSlots = 64, 1 << 14
	if len(h.freeSlots) > 0 {
		return scratch.Pop(&h.freeSlots)
	}
	h.slotCount++
	if h.slotCount > mostSlots {
		panic("gc: more threads than a process may have")
	}
	return h.scratch - lineBytes*h.slotCount
}

func (m *Mutator) visitOwnRoots(visit func(Slot)) {
	m.heap.ageEpoch.Add(1)
	move := lend(m.lent, visit)
	if own := private.Of(&m.mutatorSide).Roots; own != nil {
		for set := range own {
			set.MoveRoots(move, new(roots.Moved))
		}
	}
}

// answerAll needs the world stopped.
func (h *Heap) answerAll() {
	if round := h.round.Load(); h.answeredRound != round {
		for m := range h.mutators.All {
			m.answer()
		}
		h.answeredRound = round
	}
}
