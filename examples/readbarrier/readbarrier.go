// Package readbarrier is Baker's incremental copying collector, written on the public
// contract alone. docs/collectors.md walks through it.
//
// A collection only copies the objects that the roots point at. The rest are copied while the program
// runs: a few at each allocation, and any that it loads a reference to, by the read barrier.
//
// The invariant: the program never holds a reference into the half being emptied.
package readbarrier

import (
	"sync"

	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Plan is the collector, for [gc.Config].
var Plan = &gc.Plan{Name: "readbarrier", Fragments: &managed.Fragments{Text: gc.BumpAllocation + barriers}, TracesWeak: true, New: newCollector}

// barriers test a loaded word, less its high tag, against the half in the thread's own words.
const barriers = `
declare i64 @stillpoint.barrier_slow(i64, i64)

define ptr addrspace(1) @read(ptr addrspace(1) %slot, ptr addrspace(1) %loaded) {
  %thread = call ptr @stillpoint.thread()
  %start.at = getelementptr i8, ptr %thread, i64 40
  %size.at = getelementptr i8, ptr %thread, i64 48
  %start = load volatile i64, ptr %start.at
  %size = load volatile i64, ptr %size.at
  %word = ptrtoint ptr addrspace(1) %loaded to i64
  %address = and i64 %word, 281474976710655
  %offset = sub i64 %address, %start
  %stale = icmp ult i64 %offset, %size
  br i1 %stale, label %slow, label %fine, !prof !{!"branch_weights", i32 1, i32 2000}
fine:
  ret ptr addrspace(1) %loaded
slow:
  %place = ptrtoint ptr addrspace(1) %slot to i64
  %mended = call i64 @stillpoint.barrier_slow(i64 %place, i64 %word)
  %fresh = inttoptr i64 %mended to ptr addrspace(1)
  ret ptr addrspace(1) %fresh
}

define void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes) {
  call i64 @stillpoint.barrier_slow(i64 0, i64 0)
  ret void
}
`

const (
	minRoom = 4 << 20
	pace    = 4 // Bytes scanned for each byte allocated.
)

// A half keeps new objects apart from copies, since only copies need scanning.
type half struct{ copies, fresh *gc.Space }

func (h half) bounds() gc.Range {
	return gc.Range{Start: h.copies.Bounds().Start, End: h.fresh.Bounds().End}
}

type collector struct {
	gc.NoBarriers
	heap     *gc.Heap
	to, from half
	active   bool   // Whether from still holds objects.
	need     uint64 // The allocation that began the cycle.

	// mutex guards what the barriers change, since they run without the heap's lock.
	mutex     sync.Mutex
	scan, top gc.Address   // The copies between them may still point into from.
	pinned    []gc.Address // Marked, but not yet scanned.
}

func newCollector(heap *gc.Heap) (gc.Collector, error) {
	newHalf := func() half { return half{heap.NewSpace(heap.Limit / 2), heap.NewSpace(heap.Limit / 2)} }
	c := &collector{heap: heap, to: newHalf(), from: newHalf()}
	c.makeRoom(0)
	return c, nil
}

// makeRoom sizes the space for new objects, given how much the copies may come to.
func (c *collector) makeRoom(copies uint64) {
	limit := c.heap.Available() / 2
	c.to.fresh.Resize(min(max(2*copies, minRoom)+c.need, limit-min(limit, copies)))
}

// Collect begins a cycle.
func (c *collector) Collect(collection *gc.Collection) {
	c.to, c.from = c.from, c.to
	c.scan, c.top, c.active, c.need = c.to.copies.Start, c.to.copies.Start, true, collection.Need
	c.makeRoom(c.from.copies.Used().Size() + c.from.fresh.Used().Size())
	collection.VisitRoots(c.mend)
	// The barrier does not see pinned objects, so with any about the program must wait.
	if collection.Full || c.heap.Fixed.Size() > 0 {
		c.Finish()
	}
	collection.Copied = uint64(c.top - c.to.copies.Start)
}

// mend makes a slot point at its object's copy, which it makes if there is none.
func (c *collector) mend(slot gc.Slot) {
	ref := slot.Load()
	object := c.heap.Layout.Object(ref)
	switch {
	case c.from.bounds().Contains(object):
		if header := object.Header(); header&gc.Forwarded == 0 {
			object.CopyTo(c.top, c.heap.Layout.Size(header))
			object.SetHeader(gc.Header(c.top) + gc.Forwarded)
			c.top = c.top.Plus(c.heap.Layout.Size(header))
		}
		// If this fails the program has stored something newer, which needs no mending.
		slot.CompareAndSwap(ref, ref.Moved(object, object.Header().Copy()))
	case c.heap.Fixed.Bounds.Contains(object) && c.heap.Fixed.Mark(object):
		c.pinned = append(c.pinned, object)
	}
}

// work scans about that many bytes, and reports whether any are left.
func (c *collector) work(bytes uint64) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for start := c.scan; uint64(c.scan-start) < bytes; {
		object := c.scan
		if last := len(c.pinned) - 1; last >= 0 {
			object, c.pinned = c.pinned[last], c.pinned[:last]
		} else if c.scan < c.top {
			c.scan = c.scan.Plus(c.heap.Layout.Size(object.Header()))
		} else {
			return false
		}
		c.heap.Layout.VisitSlots(object, c.mend)
	}
	return true
}

// Finish ends the cycle.
func (c *collector) Finish() {
	if !c.active {
		return
	}
	drain := func() { c.work(gc.MaxLimit) }
	drain()
	c.heap.TraceWeak(gc.Tracer{IsLive: func(object gc.Address) bool { return c.survivor(object) != 0 }, Visit: c.mendLocked, Drain: drain})
	c.heap.SweepWeak(c.survivor)
	c.heap.Fixed.Sweep(minRoom)
	c.from.copies.Clear()
	c.from.fresh.Clear()
	c.to.copies.Top, c.active = c.top, false
	c.makeRoom(c.to.copies.Used().Size())
}

func (c *collector) survivor(object gc.Address) gc.Address {
	if c.heap.Fixed.Bounds.Contains(object) {
		return c.heap.Fixed.Survivor(object)
	}
	return object.Header().Copy()
}

// Allocate makes the program pay for its memory with some scanning.
func (c *collector) Allocate(least, most uint64) gc.Range {
	if c.active && (c.to.fresh.Room() < least || !c.work(pace*most)) {
		c.Finish()
	}
	return c.to.fresh.Take(least, most)
}

func (c *collector) Admit(block gc.Range) bool {
	c.Finish()
	return c.to.fresh.Charge(block.Size())
}

func (c *collector) Attach(words *gc.ThreadWords) {
	words.Own[0], words.Own[1] = uint64(c.from.bounds().Start), c.from.bounds().Size()
}

func (c *collector) Read(slot gc.Slot, loaded gc.Ref) gc.Ref {
	if !c.from.bounds().Contains(c.heap.Layout.Object(loaded)) {
		return loaded
	}
	// The cycle may have ended since the load, so only the slot can be trusted.
	c.mendLocked(slot)
	return slot.Load()
}

func (c *collector) mendLocked(slot gc.Slot) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.mend(slot)
}

// Copy cannot tell which of the words are references, so it mends every slot there is.
func (c *collector) Copy(_, _ gc.Address, _ uint64) { c.work(gc.MaxLimit) }

func (c *collector) BarrierSlow(args *gc.RoutineArgs) uint64 {
	if args[0] == 0 {
		c.Copy(0, 0, 0)
		return 0
	}
	return uint64(c.Read(gc.Slot(args[0]), gc.Ref(args[1])))
}
