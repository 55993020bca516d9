package gc

// What the runtime needs of a heap, and neither a collector nor an embedder does. It reaches these by private.Of.

import (
	"iter"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
)

type (
	heapSide    = private.Side[heapRuntime]
	mutatorSide = private.Side[mutatorRuntime]
	layoutSide  = private.Side[abi.Allocator] // It tells the compiler how objects are made.

	heapRuntime    struct{ heap *Heap } // It is safe for concurrent use.
	mutatorRuntime struct {
		mutator *Mutator
		// Interrupted, if set, says why the thread should give up. It is called with the world stopped and the heap locked.
		Interrupted func() error
		// Roots, if set, are the thread's own.
		Roots iter.Seq[roots.Set[Ref]]
		// Rest, if set, is called with the world stopped. If it reports true, the thread calls Wake before it next runs.
		Rest func() bool
	}
)

// NewMutator attaches a thread whose [ThreadWords] are at that address. The thread need not be running.
func (x heapRuntime) NewMutator(words Address, stop roots.StopTheWorld[Ref]) *Mutator {
	h := x.heap
	m := &Mutator{heap: h, words: (*ThreadWords)(words.pointer()), stop: stop}
	private.Of(&m.mutatorSide).mutator = m
	*m.words = ThreadWords{}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if last := len(h.spare) - 1; last >= 0 {
		m.words.Zeroed, m.words.Raw, h.spare = h.spare[last].zeroed, h.spare[last].raw, h.spare[:last]
		h.totals.allocated += m.words.Zeroed.unused() + m.words.Raw.unused()
	}
	m.barriers = h.collector
	if collector, ok := h.collector.(PerThread); ok {
		m.thread = collector.NewThread(m.words)
		m.barriers, m.lent = m.thread, h.takeSlot()
	}
	m.writer, _ = m.barriers.(ObjectWriter)
	m.copier, _ = m.barriers.(ObjectCopier)
	m.barriers.Attach(m.words)
	m.answered.Store(h.round.Load())
	m.seat.Member = m
	h.mutators.Add(&m.seat)
	return m
}

// Parts returns the leading slots of r's object, and the bytes after them. It reports false if r points at no object.
func (x heapRuntime) Parts(r Ref) (slots, rest Range, ok bool) {
	h := x.heap
	object := h.Layout.Object(r)
	if !h.Contains(object) {
		return Range{}, Range{}, false
	}
	header := object.Header()
	slots = Range{Address(object.Slot(0)), Address(object.Slot(h.Layout.Refs(header)))}
	rest = Range{slots.End, object.Plus(h.Layout.statedSize(header))}
	return slots, rest, rest.Start <= rest.End && rest.End <= h.bounds.End
}

// HoldsRefs reports whether some bytes of base's object include a reference slot. Of memory outside the heap it says that they may.
func (x heapRuntime) HoldsRefs(base Ref, bytes Range) bool {
	h := x.heap
	object := h.Layout.Object(base)
	if !h.Contains(object) {
		return bytes.Size() > 0
	}
	return h.Layout.hasSlotIn(object, bytes)
}

// AwaitCleanups waits for the cleanups of the objects collected so far. Neither a cleanup nor a running thread may call it.
func (x heapRuntime) AwaitCleanups() {
	h := x.heap
	h.mutex.Lock()
	done := h.cleaned
	h.mutex.Unlock()
	if done != nil {
		<-done
	}
}

// Interiors returns what generated code needs to give an interior pointer its entry.
func (x heapRuntime) Interiors() *abi.Interiors { return &x.heap.interior.Interiors }

// Moved counts the roots that have changed so far.
func (x heapRuntime) Moved() roots.Moved {
	x.heap.mutex.Lock()
	defer x.heap.mutex.Unlock()
	return x.heap.moved
}

// Close detaches the thread, which need not be running. Its words must last until then, or until the heap is closed.
func (x mutatorRuntime) Close() {
	m := x.mutator
	m.heap.mutex.Lock()
	defer m.heap.mutex.Unlock()
	if m.heap.mutators.Has(&m.seat) {
		m.answer()
		m.answering.Lock()
		defer m.answering.Unlock()
		if m.thread != nil {
			m.thread.Close()
			m.thread, m.heap.freeSlots = nil, append(m.heap.freeSlots, m.lent)
		}
		m.heap.spare = append(m.heap.spare, buffers{m.words.Zeroed.whole(), m.words.Raw.whole()})
		m.retireBuffers()
		m.heap.mutators.Remove(&m.seat)
	}
}

// Wake ends the thread's rest. No pause may be in progress.
func (x mutatorRuntime) Wake() {
	m := x.mutator
	m.heap.mutex.Lock()
	defer m.heap.mutex.Unlock()
	if m.heap.mutators.Has(&m.seat) {
		m.heap.mutators.Wake(&m.seat)
		m.barriers.Attach(m.words)
	}
}

// AllocateSlow answers a fragment's call of @stillpoint.allocate_slow.
func (x mutatorRuntime) AllocateSlow(args *RoutineArgs) (uint64, error) {
	m := x.mutator
	header, buffer := Header(args[0]), &m.words.Zeroed
	if header&Forwarded != 0 {
		header, buffer = header-Forwarded, &m.words.Raw
	}
	if buffer.Cursor > buffer.Limit {
		buffer.Cursor -= Address(m.heap.Layout.allocator.FastSize(uint64(header)))
	}
	object, err := m.allocate(header, buffer)
	return uint64(object) + WordBytes, err
}

// BarrierSlow answers a fragment's call of @stillpoint.barrier_slow.
func (x mutatorRuntime) BarrierSlow(args *RoutineArgs) (result uint64, err error) {
	m := x.mutator
	err = m.heap.aside("in a barrier", func() { result = m.barriers.BarrierSlow(args) })
	return result, err
}
