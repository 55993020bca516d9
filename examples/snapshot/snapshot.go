// Package snapshot is a mark-sweep collector that marks while the program runs, written
// on the public contract alone. docs/concurrency.md walks through it.
//
// A cycle keeps all that was reachable when it began, and all that is allocated during it. A first pause takes the shared
// roots, each thread hands over its own, a goroutine marks, and a last pause frees the rest.
//
// The invariant: while marking, a reference is logged before it is overwritten.
package snapshot

import (
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Plan is the collector, for [gc.Config].
var Plan = &gc.Plan{
	Name:        "snapshot",
	Fragments:   &managed.Fragments{Text: gc.BumpAllocation + barriers, EveryStore: true},
	LargeObject: 16 << 10,
	NeverMoves:  true,
	TracesWeak:  true,
	New:         newCollector,
}

const (
	minRoom      = 4 << 20
	batchObjects = 256 // A thread that hands over its log waits for at most so many to be scanned.
)

type collector struct {
	gc.NoBarriers
	heap    *gc.Heap
	memory  *memory
	threads map[*thread]struct{}
	// A cycle should begin once the objects take trigger bytes, and must end before they pass room.
	trigger, room uint64
	need          uint64 // The allocation that waits, if any.
	logged        *atomic.Uint64

	// mutex guards these. The first two change only in pauses, so threads may read them without it.
	mutex   sync.Mutex
	marking bool
	cycle   uint64
	grey    []gc.Address
}

func newCollector(heap *gc.Heap) (gc.Collector, error) {
	memory, err := newMemory(heap)
	if err != nil {
		return nil, err
	}
	c := &collector{heap: heap, memory: memory, threads: map[*thread]struct{}{}, logged: heap.Counter("logged")}
	c.makeRoom()
	return c, nil
}

func (c *collector) used() uint64 { return c.memory.Used + c.heap.Fixed.Size() }

func (c *collector) makeRoom() {
	c.room = min(c.used()+max(c.used(), minRoom)+c.need, c.heap.Limit)
	c.trigger = (c.used() + c.room) / 2
}

// fits also starts a cycle in good time.
func (c *collector) fits(bytes uint64) bool {
	if !c.marking && c.used()+bytes > c.trigger {
		c.heap.RequestCollection()
	}
	return c.used()+bytes <= c.room
}

func (c *collector) Allocate(least, most uint64) gc.Range {
	if !c.fits(least) {
		return gc.Range{}
	}
	block := c.memory.take(least, min(most, c.room-c.used()))
	if c.marking {
		c.memory.marks.set(block)
	}
	return block
}

func (c *collector) Admit(block gc.Range) bool {
	fits := c.fits(block.Size())
	if fits && c.marking {
		c.heap.Fixed.Mark(block.Start)
	}
	return fits
}

// Collect ends a cycle, begins one, or does a whole one if the program cannot wait.
func (c *collector) Collect(collection *gc.Collection) {
	wasMarking := c.marking
	c.need = collection.Need
	collection.Phase("finish")
	c.Finish()
	if collection.Full || !wasMarking && collection.Need > 0 {
		collection.Phase("mark")
		c.begin(collection.VisitRoots)
		c.Finish()
		collection.Full = true
	}
	if !wasMarking && (!collection.Full || c.heap.Stress && collection.Need > 0) {
		collection.Phase("roots")
		c.begin(collection.VisitSharedRoots)
		// The second handshake fetches what the threads have logged meanwhile, which leaves little for the last pause.
		c.heap.Handshake(c.markThen(c.cycle, func(cycle uint64) {
			c.heap.Handshake(c.markThen(cycle, func(uint64) { c.heap.RequestCollection() }))
		}))
	}
}

func (c *collector) begin(visitRoots func(func(gc.Slot))) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.marking, c.cycle = true, c.cycle+1
	visitRoots(c.follow)
}

// markThen returns work that marks all it can and then goes on, unless a pause has ended the cycle first.
func (c *collector) markThen(cycle uint64, next func(cycle uint64)) func() {
	step := func() (isCurrent, hasMore bool) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		isCurrent = c.marking && c.cycle == cycle && c.heap.Err() == nil
		return isCurrent, isCurrent && c.scan()
	}
	return func() {
		isCurrent, hasMore := step()
		for hasMore {
			isCurrent, hasMore = step()
		}
		if isCurrent {
			next(cycle)
		}
	}
}

func (c *collector) follow(slot gc.Slot) { c.shade(c.heap.Layout.Object(slot.Load())) }

func (c *collector) shade(object gc.Address) {
	if c.memory.Contains(object) && c.memory.marks.claim(object) || c.heap.Fixed.Bounds.Contains(object) && c.heap.Fixed.Mark(object) {
		c.grey = append(c.grey, object)
	}
}

// scan takes a batch of grey objects, and reports whether any are left.
func (c *collector) scan() bool {
	for range min(batchObjects, len(c.grey)) {
		object := c.grey[len(c.grey)-1]
		c.grey = c.grey[:len(c.grey)-1]
		if c.memory.Contains(object) {
			c.memory.marks.set(gc.Range{Start: object, End: object.Plus(c.heap.Layout.Size(object.Header()))})
		}
		c.heap.Layout.VisitSlots(object, c.follow)
	}
	return len(c.grey) > 0
}

func (c *collector) drain() {
	for len(c.grey) > 0 {
		c.scan()
	}
}

func (c *collector) isMarked(object gc.Address) bool {
	if c.memory.Contains(object) {
		return c.memory.marks.has(object)
	}
	return c.heap.Fixed.Survivor(object) != 0
}

func (c *collector) InCycle() bool { return c.marking }

// Finish ends the cycle. The world is stopped.
func (c *collector) Finish() {
	if !c.marking {
		return
	}
	for t := range c.threads {
		t.flush()
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.drain()
	c.heap.TraceWeak(gc.Tracer{IsLive: c.isMarked, Visit: c.follow, Drain: c.drain})
	c.heap.SweepWeak(func(object gc.Address) gc.Address {
		if c.isMarked(object) {
			return object
		}
		return 0
	})
	c.heap.Fixed.Sweep(minRoom)
	c.memory.sweep(c.heap.Stress)
	c.marking = false
	c.makeRoom()
}

// ReadWeak saves an object that the snapshot may not have held.
func (c *collector) ReadWeak(object gc.Address) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.marking {
		c.shade(object)
	}
	return true
}
