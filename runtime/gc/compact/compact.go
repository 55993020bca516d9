// Package compact is a sliding mark-compact collector. It needs no room to copy
// into, so it has the smallest footprint, and it keeps objects in the order of their allocation.
package compact

import (
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Plan is the mark-compact collector. It needs no barrier, and a heap limit just above the live data.
var Plan = &gc.Plan{Name: "compact", Fragments: &managed.Fragments{Text: gc.BumpAllocation}, TracesWeak: true, New: newCollector}

// minRoom is the least that is allocated between collections; above it, half the live data is.
const minRoom = 4 << 20

type collector struct {
	gc.NoBarriers
	heap  *gc.Heap
	space *Space
}

func newCollector(heap *gc.Heap) (gc.Collector, error) {
	c := &collector{heap: heap, space: NewSpace(heap)}
	c.space.Resize(min(minRoom, heap.Limit))
	return c, nil
}

func (c *collector) Allocate(least, most uint64) gc.Range { return c.space.Take(least, most) }

func (c *collector) Admit(block gc.Range) bool { return c.space.Charge(block.Size()) }

func (c *collector) Collect(collection *gc.Collection) {
	c.space.Compact(collection, gc.Range{})
	collection.Phase("sweep")
	c.heap.Fixed.Sweep(minRoom)

	live := c.space.Used().Size()
	room := max((live+c.heap.Fixed.Size())/2, minRoom) + collection.Need
	size := min(live+room, c.heap.Available())
	c.space.Resize(size)
	c.space.Trim(size)
	collection.Full = true
}
