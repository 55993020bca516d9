package gc

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
)

// The bounds of [Config.Limit].
const (
	DefaultLimit = 8 << 30
	MaxLimit     = 96 << 30
)

// leastSlowBytes is the size from which an allocation fragment must take its slow path.
const leastSlowBytes = 512 << 10

// A Config describes a heap. Only Plan is required.
type Config struct {
	Plan  *Plan
	Model Model
	// Limit bounds the bytes of objects and of the room that the collector needs to copy them.
	// Zero means [DefaultLimit]. A heap reserves five times as much address space.
	Limit uint64
	// Stress moves every object but the pinned ones at every allocation, and poisons the old copies.
	Stress bool
	// Verify checks the whole heap before and after each collection. A fault is a [CorruptionError].
	Verify bool
	// Observe, if set, is told of each collection once the world runs again, one call at a time, and must not run or allocate. It is called on
	// a thread of the program, and the next collection waits for it. One that the collector asked for waits for the next slow allocation, or the close.
	Observe func(Event)
}

// Layout checks the whole of c, and prepares its model.
func (c *Config) Layout() (Layout, error) {
	switch {
	case c.Plan == nil || c.Plan.New == nil || c.Plan.Fragments == nil:
		return Layout{}, errors.New("gc: a heap needs a Plan that has Fragments and New")
	case c.Plan.LargeObject != 0 && c.Plan.LargeObject <= abi.MaxSharedBytes:
		return Layout{}, fmt.Errorf("gc: a plan's LargeObject must exceed %d bytes", abi.MaxSharedBytes)
	case c.Limit > MaxLimit:
		return Layout{}, fmt.Errorf("gc: a heap limit of %d bytes is above the greatest, %d GiB", c.Limit, MaxLimit>>30)
	}
	return c.Model.Layout()
}

// A Heap is the memory of one engine, with its collector. Its fields are for collectors to read.
type Heap struct {
	Layout Layout
	Fixed  FixedSpace
	Limit  uint64
	Stress bool

	heapSide
	config      Config
	collector   Collector
	incremental bool       // Whether it reads objects between pauses.
	concurrent  Concurrent // The collector, if it is one.
	background
	mappings  []Range
	regions   []*Region
	bounds    Range // The mapping that holds every object.
	unclaimed Range // What is left of it for spaces.
	scratch   Slot
	rootRoom  Range
	interior  *interiors
	spaces    []*Space
	born      time.Time

	// mutex is never held by a thread that waits for the world to stop.
	mutex     sync.Mutex
	mutators  roots.Roster[*Mutator]
	weak      weakState
	totals    totals
	moved     roots.Moved
	ageEpoch  atomic.Uint64
	cleaned   chan struct{} // Closed when the last batch of cleanups is done.
	hugePages bool
	paused    atomic.Bool
	// answeredRound is the last handshake that a pause saw to.
	answeredRound uint64
	thrash        thrashMeter
	spare         []buffers // What closed threads left, until the next collection.
	broken        atomic.Pointer[error]

	unobserved []Event
	hasNews    atomic.Bool
	observing  sync.Mutex // It is taken before mutex.
}

// NewHeap makes an empty heap.
func NewHeap(config Config) (*Heap, error) {
	const maxSpaces = 8
	layout, err := config.Layout()
	if err != nil {
		return nil, err
	}
	h := &Heap{
		Layout: layout, Limit: cmp.Or(config.Limit, DefaultLimit), Stress: config.Stress,
		config: config, born: time.Now(),
	}
	private.Of(&h.heapSide).heap = h
	// Twice the limit lets fixed objects fragment addresses rather than memory.
	fixedBytes := roundUp(Address(2*h.Limit), hugePageBytes)
	objectBytes := 3*h.Limit + maxSpaces*spaceSlack + uint64(fixedBytes) + 2*hugePageBytes
	all, err := h.Reserve(objectBytes + pageBytes + uint64(fixedBytes)/bytesPerMarkByte)
	if err != nil {
		return nil, err
	}
	marks := all.Start // Before the objects, so that those end at the guard.
	all.Start += roundUp(fixedBytes/bytesPerMarkByte, pageBytes)
	fixed := roundUp(all.Start, hugePageBytes)
	h.Fixed = FixedSpace{Bounds: Range{fixed, fixed + fixedBytes}, top: fixed, marks: marks, layout: &h.Layout, stress: h.Stress}
	h.bounds, h.unclaimed = all, Range{h.Fixed.Bounds.End, all.End}
	h.interior = &layout.shared.interiors
	h.interior.Start, h.interior.Size, h.interior.PlainSpan = uint64(all.Start), all.Size(), all.Size()
	layout.shared.largest.Store(leastSlowBytes)
	h.scratch = Slot(h.unclaimed.Start + hugePageBytes - smallPageBytes - WordBytes)
	collector, err := config.Plan.New(h)
	if err != nil {
		return nil, errors.Join(err, h.Close())
	}
	h.collector = collector
	_, h.incremental = h.collector.(Incremental)
	h.concurrent, _ = h.collector.(Concurrent)
	return h, nil
}

// NewSpace returns an empty space, with no room yet, that can grow to that many bytes. It is for
// [Plan.New], which may make eight, of three times the limit in all; it panics if asked for more.
func (h *Heap) NewSpace(bytes uint64) *Space {
	start := h.unclaimed.Start + hugePageBytes - smallPageBytes
	s := &Space{Start: start, Top: start, End: start, bounds: h.claim(start, bytes+stressDrift), stress: h.Stress}
	h.spaces = append(h.spaces, s)
	return s
}

// NewRegion is [Heap.NewSpace] for a collector that places objects as it likes. The region starts at a multiple of 2 MiB, and is zero.
func (h *Heap) NewRegion(bytes uint64) *Region {
	r := &Region{Range: h.claim(h.unclaimed.Start+hugePageBytes, bytes)}
	h.regions = append(h.regions, r)
	return r
}

func (h *Heap) claim(start Address, bytes uint64) Range {
	end := roundUp(start.Plus(bytes), WordBytes)
	h.unclaimed.Start = roundUp(end+CopySlack, hugePageBytes)
	if h.unclaimed.Start > h.unclaimed.End {
		panic("gc: " + h.config.Plan.Name + " asks for spaces of more than three times the heap limit")
	}
	return Range{start, end}
}

// Reserve returns zeroed memory for a collector's tables, which costs
// nothing until it is touched and lasts as long as the heap. It is for [Plan.New].
func (h *Heap) Reserve(bytes uint64) (Range, error) {
	r, err := reserve(bytes)
	if err == nil {
		h.mappings = append(h.mappings, r)
	}
	return r, err
}

// Contains reports whether an object of the heap could be at a.
func (h *Heap) Contains(a Address) bool { return h.bounds.Contains(a) }

// Available returns what the fixed objects leave of the limit.
func (h *Heap) Available() uint64 { return h.Limit - min(h.Limit, h.Fixed.size) }

// Close frees the heap's memory, and starts the cleanups that remain. No thread may be running.
// It does not wait for them, since the last user of a heap may be a cleanup.
func (h *Heap) Close() error {
	if h == nil {
		return nil
	}
	err := h.stopCollector()
	h.observe()
	h.mutex.Lock()
	h.SweepWeak(func(Address) Address { return 0 })
	h.totals.allocated -= h.unusedBuffers()
	mappings := h.mappings
	if h.interior != nil && h.interior.tables.Size() > 0 {
		mappings, h.interior.tables = append(mappings, h.interior.tables), Range{}
	}
	h.mappings, h.mutators = nil, roots.Roster[*Mutator]{}
	h.mutex.Unlock()

	for _, r := range mappings {
		err = errors.Join(err, unreserve(r))
	}
	return err
}

// stopCollector waits for any pause, and lets no more of the collector's work begin.
func (h *Heap) stopCollector() (err error) {
	closed := ErrClosed
	h.mutex.Lock()
	h.starting.Lock()
	before := h.broken.Swap(&closed)
	h.starting.Unlock()
	h.mutex.Unlock()
	if closer, ok := h.collector.(io.Closer); ok && (before == nil || !errors.Is(*before, ErrClosed)) {
		err = closer.Close()
	}
	h.workers.Wait()
	return err
}

// settle ends any cycle, so that addresses are reliable.
func (h *Heap) settle() {
	if incremental, ok := h.collector.(Incremental); ok {
		if h.paused.Load() {
			h.answerAll()
		}
		_ = h.aside("at the end of a cycle", incremental.Finish) // The next allocation reports it.
	}
}

// settleForWeak makes weak references reliable. A concurrent collector keeps them so.
func (h *Heap) settleForWeak() {
	if h.incremental && h.concurrent == nil {
		h.settle()
	}
}

// used returns the bytes that objects take, dead ones and threads' buffers included.
func (h *Heap) used() uint64 {
	total := h.Fixed.size
	for _, s := range h.spaces {
		total += s.Used().Size()
	}
	for _, r := range h.regions {
		total += r.Used
	}
	return total
}

// resident returns the bytes that were touched and not given back.
func (h *Heap) resident() uint64 {
	total := h.Fixed.size
	for _, s := range h.spaces {
		total += s.resident()
	}
	for _, r := range h.regions {
		total += r.Resident
	}
	return total
}
