package gc

import (
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
)

// A thread's buffers grow with what it has allocated since the last collection, so that many threads waste little.
// The most is little enough to stay in the cache between being zeroed and being used.
const leastBufferBytes, bufferBytes = 256, 32 << 10

type buffers struct{ zeroed, raw Buffer }

// A Mutator is one thread's access to a heap. Only that thread may call its methods, and only while
// it is running: that is, while no collection can start without it. Allocate, Collect and Pin are
// safepoints, and leave every [Ref] stale that is not a root.
type Mutator struct {
	mutatorSide
	heap  *Heap
	words *ThreadWords
	stop  roots.StopTheWorld[Ref]
	held  Ref    // A root for the object being pinned.
	taken uint64 // Bytes, since the last collection.
	// A thread whose roots are all old rests until it next runs: it has no buffers, and minor collections pass it over.
	seat     roots.Seat[*Mutator]
	isAllOld bool

	barriers Barriers
	// These three are the barriers, if they are such.
	writer ObjectWriter
	copier ObjectCopier
	thread Thread

	answering sync.Mutex
	answered  atomic.Uint64 // The last round of handshakes.
	lent      Slot
}

// Allocate is the model's allocator, for Go.
func (m *Mutator) Allocate(refs, bytes uint64, bits Header) (Ref, error) {
	layout := &m.heap.Layout
	header := Header(layout.allocator.Header(refs, bytes, uint64(bits)))
	buffer := &m.words.Zeroed
	cursor := buffer.Cursor
	if next := cursor.Plus(layout.allocator.FastSize(uint64(header))); next <= buffer.Limit {
		buffer.Cursor = next
		(cursor - WordBytes).SetHeader(header)
		return layout.Ref(cursor - WordBytes), nil
	}
	object, err := m.allocate(header, buffer)
	if err != nil {
		return 0, err
	}
	return layout.Ref(object), nil
}

// Load reads a slot of an object, through the read barrier. If that finds the heap corrupt it gives null, and [Heap.Err] says so.
func (m *Mutator) Load(slot Slot) (r Ref) {
	h := m.heap
	if !h.incremental {
		return m.barriers.Read(slot, slot.Load())
	}
	_ = h.guarded("in a barrier", func() { r = m.barriers.Read(slot, slot.Load()) })
	return r
}

// Store writes a slot of an object, through the write barrier.
func (m *Mutator) Store(slot Slot, r Ref) {
	if m.writer != nil {
		m.heap.breakWith(ErrNeedsObject)
	}
	m.barriers.Write(slot, r)
	slot.Store(r)
}

// StoreIn is Store for a caller that knows the slot's object, as an [ObjectWriter] needs.
func (m *Mutator) StoreIn(object Address, slot Slot, r Ref) {
	if m.writer != nil {
		m.writer.WriteIn(object, slot, r)
	} else {
		m.barriers.Write(slot, r)
	}
	slot.Store(r)
}

// Copy copies between objects, through the barriers. The two ranges may overlap.
func (m *Mutator) Copy(to, from Address, bytes uint64) {
	if m.copier != nil {
		m.heap.breakWith(ErrNeedsObject)
	}
	_ = m.heap.aside("in a barrier", func() { m.barriers.Copy(to, from, bytes) }) // Heap.Err keeps it.
	copy(to.Bytes(bytes), from.Bytes(bytes))
}

// CopyIn is Copy for a caller that knows the two objects. A copy of plain bytes then takes no barrier.
func (m *Mutator) CopyIn(target, source Address, to Range, from Address) {
	switch h := m.heap; {
	case !h.Layout.hasSlotIn(target, to):
	case m.copier != nil:
		_ = h.aside("in a barrier", func() { m.copier.CopyIn(target, source, to, from) }) // Heap.Err keeps it.
	default:
		m.Copy(to.Start, from, to.Size())
		return
	}
	copy(to.Bytes(), from.Bytes(to.Size()))
}

// Collect makes a full collection.
func (m *Mutator) Collect() error {
	return m.pause(always, func(p *pause) error { return p.collect(Collection{Cause: ByProgram, Full: true}) })
}

// A request is an allocation that found no room in the thread's buffer.
type request struct {
	size   uint64
	fixed  bool
	buffer *Buffer // The one to refill.
}

func (m *Mutator) allocate(header Header, buffer *Buffer) (Address, error) {
	h := m.heap
	if h.Layout.allocator.Overflows(uint64(header)) {
		return 0, ErrSizeOverflow
	}
	size, large := h.Layout.statedSize(header), h.config.Plan.LargeObject
	r := request{size, header&Pinned != 0 || large != 0 && size >= large && !h.Stress, buffer}

	h.observe()
	var block Range
	if !h.Stress {
		block = m.lockAndTake(r)
	}
	if block.Size() == 0 {
		var err error
		if block, err = m.pauseAndTake(r); err != nil {
			return 0, err
		}
	}
	switch {
	case buffer != &m.words.Raw:
		block.zero()
	case h.Stress || h.config.Verify:
		block.Poison() // A word that the code forgets to store must not pass for null.
	}
	block.Start.SetHeader(header)
	return block.Start, nil
}

func (m *Mutator) lockAndTake(r request) (block Range) {
	h := m.heap
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.wantsSecondLook() {
		return Range{}
	}
	if !h.incremental {
		return m.take(r)
	}
	_ = h.aside("during a cycle", func() { block = m.take(r) }) // With no block, a pause reports it.
	return block
}

func (m *Mutator) pauseAndTake(r request) (block Range, err error) {
	needed := func() bool {
		if !m.heap.Stress {
			block = m.lockAndTake(r) // Another thread may have collected while this one waited.
		}
		return block.Size() == 0
	}
	err = m.pause(needed, func(p *pause) error {
		block, err = m.collectAndTake(p, ByAllocation, r)
		return err
	})
	return block, err
}

// collectAndTake collects ever harder until the request can be met.
func (m *Mutator) collectAndTake(p *pause, cause Cause, r request) (block Range, err error) {
	h := m.heap
	for block.Size() == 0 {
		if p.triedAll {
			return block, &LimitError{Size: r.size, Live: h.used(), Limit: h.Limit}
		}
		if interrupted := private.Of(&m.mutatorSide).Interrupted; len(p.events) > 0 && p.last().Full && interrupted != nil {
			if err := interrupted(); err != nil { // No poll comes between two long collections.
				return block, err
			}
		}
		full := h.Stress || len(p.events) > 0 || h.thrash.wantsFull() || h.wantsSecondLook()
		if err := p.collect(Collection{Cause: cause, Full: full, Need: r.size, NeedsFixed: r.fixed}); err != nil {
			return block, err
		}
		if h.thrash.givesUp() {
			p.triedAll = true
		} else {
			block = m.take(r)
		}
	}
	return block, nil
}

// take asks the collector for a block, and makes what the object leaves of it the thread's buffer.
func (m *Mutator) take(r request) (block Range) {
	h := m.heap
	switch {
	case h.Err() != nil:
	case r.fixed:
		block = h.Fixed.allocate(r.size, h.collector.Admit)
	case h.Stress || r.size > bufferBytes/4:
		block = h.collector.Allocate(r.size, r.size)
	default:
		block = h.collector.Allocate(r.size, max(r.size, min(bufferBytes, (leastBufferBytes+m.taken/2)&^(WordBytes-1))))
	}
	if block.Size() > r.size {
		h.retire(r.buffer)
		*r.buffer = Buffer{block.Start.Plus(r.size + WordBytes), block.End + WordBytes}
	}
	h.totals.allocated += block.Size()
	m.taken += block.Size()
	h.thrash.take(block.Size())
	if largest := &h.Layout.shared.largest; block.Size() > largest.Load() {
		largest.Store(block.Size())
	}
	if !h.hugePages && h.totals.allocated > smallPageBytes {
		preferHugePages(h.bounds)
		h.hugePages = true
	}
	return block
}

// unused may be called from any thread, and is then only an estimate.
func (b *Buffer) unused() uint64 {
	if unused := uint64(b.Limit - b.Cursor); unused <= bufferBytes {
		return unused
	}
	return 0
}

// whole returns b, or nothing if a failed allocation left its cursor past its limit.
func (b *Buffer) whole() Buffer {
	if b.unused() == 0 {
		return Buffer{}
	}
	return *b
}

func (h *Heap) retire(b *Buffer) {
	h.totals.allocated, *b = h.totals.allocated-b.unused(), Buffer{}
}

func (m *Mutator) retireBuffers() {
	m.heap.retire(&m.words.Zeroed)
	m.heap.retire(&m.words.Raw)
}

func (h *Heap) unusedBuffers() (total uint64) {
	for m := range h.mutators.Awake {
		total += m.words.Zeroed.unused() + m.words.Raw.unused()
	}
	return total
}
