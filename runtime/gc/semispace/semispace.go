// Package semispace is Cheney's copying collector: the simplest that moves, and the one to read first.
//
// Threads allocate in one space. When it is full, what is reachable is copied to the other, and the
// two change places. The copies themselves are the work list: those between scan and the top still
// point into the old space. A copied object's header is replaced by the address of its copy.
package semispace

import (
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Plan is the semispace collector. It needs no barrier, and a heap limit of twice the live data.
var Plan = &gc.Plan{Name: "semispace", Fragments: &managed.Fragments{Text: gc.BumpAllocation}, TracesWeak: true, New: newCollector}

// A space is the larger of minBytes and growth times the live data.
const (
	minBytes = 8 << 20
	growth   = 3
)

type collector struct {
	gc.NoBarriers
	heap         *gc.Heap
	space, spare *gc.Space
	// pending are the slots that the scan would miss: those of pinned objects, and irregular ones.
	pending []gc.Slot
}

func newCollector(heap *gc.Heap) (gc.Collector, error) {
	c := &collector{heap: heap, space: heap.NewSpace(heap.Limit / 2), spare: heap.NewSpace(heap.Limit / 2)}
	c.space.Resize(min(minBytes, heap.Limit/2))
	return c, nil
}

func (c *collector) Allocate(least, most uint64) gc.Range { return c.space.Take(least, most) }

func (c *collector) Admit(block gc.Range) bool { return c.space.Charge(block.Size()) }

func (c *collector) Collect(collection *gc.Collection) {
	c.space, c.spare = c.spare, c.space
	collection.Phase("copy")
	collection.VisitRoots(c.trace)
	c.drain()
	c.heap.TraceWeak(gc.Tracer{IsLive: func(object gc.Address) bool { return c.survivor(object) != 0 }, Visit: c.trace, Drain: c.drain})
	collection.Phase("sweep")
	c.heap.SweepWeak(c.survivor)
	c.heap.Fixed.Sweep(minBytes)
	c.spare.Clear()

	live := c.space.Used().Size()
	size := min(max(growth*(live+c.heap.Fixed.Size())+collection.Need, minBytes), c.heap.Available()/2)
	c.space.Resize(size)
	c.spare.Trim(4 * size)
	collection.Full, collection.Copied = true, live
}

func (c *collector) drain() {
	for len(c.pending) > 0 {
		slot := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		c.trace(slot)
	}
}

// trace updates one slot, and copies all that it leads to. It is one
// loop, with no call on its usual paths, so that its state stays in registers.
func (c *collector) trace(slot gc.Slot) {
	layout, from, fixed := &c.heap.Layout, c.spare.Used(), c.heap.Fixed.Used()
	scan, top := c.space.Top, c.space.Top
	for end := slot + gc.WordBytes; ; {
		for ; slot < end; slot += gc.WordBytes {
			ref := slot.Load()
			if ref == 0 {
				continue
			}
			object := layout.Object(ref)
			if !from.Contains(object) {
				if fixed.Contains(object) {
					c.reachFixed(object)
				}
				continue
			}
			header := object.Header()
			if header&gc.Forwarded != 0 {
				to := gc.Address(header - gc.Forwarded)
				if to < c.space.Start || to >= top {
					panic(gc.BadHeader(header))
				}
				slot.Store(ref.Moved(object, to))
				continue
			}
			size := layout.Size(header)
			if uint64(top-c.space.Start)+size > from.Size() { // Only false objects, which overlap others, add up to more.
				panic(gc.BadHeader(header))
			}
			object.CopyTo(top, size)
			object.SetHeader(gc.Header(top) + gc.Forwarded)
			slot.Store(ref.Moved(object, top))
			top = top.Plus(size)
		}
		if scan == top {
			c.space.Top = top
			return
		}
		header := scan.Header()
		if header&gc.Irregular != 0 {
			c.pending = layout.AppendExtraSlots(c.pending, scan)
		}
		slot, end, scan = scan.Slot(0), scan.Slot(layout.Refs(header)), scan.Plus(layout.Size(header))
	}
}

func (c *collector) reachFixed(object gc.Address) {
	if c.heap.Fixed.Mark(object) {
		c.heap.Layout.VisitSlots(object, func(slot gc.Slot) { c.pending = append(c.pending, slot) })
	}
}

func (c *collector) survivor(object gc.Address) gc.Address {
	if c.heap.Fixed.Bounds.Contains(object) {
		return c.heap.Fixed.Survivor(object)
	}
	return object.Header().Copy()
}
