// Package generational is the default collector: a copying nursery over a compacted old space.
//
//	| survivors | eden | survivors |      | old |      | fixed: large and pinned |
//
// Threads allocate in eden. A minor collection copies what is reachable there to the empty survivor
// space. What does not fit goes to the old space, as do earlier survivors if most of them live on.
// It visits no old object but those on cards that the write barrier made dirty. A full collection also compacts the old space.
// Large objects are young too at first, though they never move.
//
// The invariant: a slot of an old object that points at a young one lies on a dirty card.
package generational

import (
	"errors"
	"slices"

	"github.com/stillpoint/stillpoint/internal/runtime/team"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
)

const largeBytes = 256 << 10

// Plan is the generational collector.
var Plan = &gc.Plan{
	Name:        "generational",
	Fragments:   &managed.Fragments{Text: gc.BumpAllocation + barrierFragments},
	LargeObject: largeBytes,
	TracesWeak:  true,
	New:         newCollector,
}

type collector struct {
	gc.NoBarriers
	heap *gc.Heap

	eden             *gc.Space
	survivors, spare *gc.Space
	young            gc.Range // Covers those three.
	old              *compact.Space
	large            largeObjects
	copiers          []*copier

	cards  cardTable
	starts startTable
	sizes  policy
	// fixedRoom is what may go to the fixed space before the next collection. The other two bound each kind of object there.
	fixedRoom, pinnedRoom, largeRoom uint64
	// survivorLimit is the most that the heap limit lets the next minor collection keep young.
	survivorLimit uint64
}

func newCollector(heap *gc.Heap) (gc.Collector, error) {
	tables, err := heap.Reserve(cardTableBytes + startTableBytes(heap.Limit))
	if err != nil {
		return nil, err
	}
	c := &collector{heap: heap, sizes: newPolicy(heap.Limit), cards: cardTable(tables.Start)}
	c.survivors, c.eden, c.spare = heap.NewSpace(heap.Limit/8), heap.NewSpace(heap.Limit/2), heap.NewSpace(heap.Limit/8)
	c.young = gc.Range{Start: c.survivors.Bounds().Start, End: c.spare.Bounds().End}
	c.old = compact.NewSpace(heap)
	c.starts = startTable{entries: tables.Start + cardTableBytes, base: c.old.Bounds().Start}
	c.resize(&gc.Collection{})
	return c, nil
}

func (c *collector) Allocate(least, most uint64) gc.Range { return c.eden.Take(least, most) }

func (c *collector) Admit(block gc.Range) bool {
	size, room := block.Size(), &c.pinnedRoom
	if size >= largeBytes {
		room = &c.largeRoom
	}
	if size > min(*room, c.fixedRoom) {
		return false
	}
	*room, c.fixedRoom = *room-size, c.fixedRoom-size
	c.sizes.allocated += size
	if size >= largeBytes {
		c.large = append(c.large, &largeObject{Range: block})
	} else {
		c.cards.fill(block, dirty) // The compiler drops the barriers of stores into a fresh object.
	}
	return true
}

func (c *collector) Collect(collection *gc.Collection) {
	c.sizes.setThreads(uint64(min(max(collection.Allocators, 1), team.Size())), c.heap.Limit)
	var waiting uint64
	if collection.NeedsFixed {
		waiting = collection.Need
	}
	switch {
	case collection.Full: // This order packs the heap most tightly.
		c.evacuate(collection, 0, true)
		c.compactOld(collection, waiting)
	case c.sizes.wantsFull(c.census(waiting)):
		// In this order dead old objects keep no young ones alive. Otherwise
		// a queue whose tail was once promoted would be promoted for ever after.
		collection.Full = true
		c.compactOld(collection, waiting)
		fallthrough
	default:
		c.evacuate(collection, min(c.sizes.survivorBytes(), c.survivorLimit), false)
	}
	c.resize(collection)
}

func (c *collector) compactOld(collection *gc.Collection, waiting uint64) {
	for _, object := range c.large { // They become old.
		c.cards.fill(object.Range, dirty)
	}
	before, old := c.census(waiting), c.old.Used()
	c.large = nil
	result := c.old.Compact(collection, c.young)
	collection.Phase("sweep")
	c.starts.rebuild(&c.heap.Layout, c.old.Space, result.Unmoved, old.End)
	c.cards.fill(old, clean)
	for _, slot := range result.Remembered {
		c.Write(slot, slot.Load())
	}
	var spare uint64
	if c.sizes.ranOut(before) {
		spare = min(minOldRoom+growth*waiting, c.heap.Limit/8)
	}
	c.heap.Fixed.Sweep(spare)
	c.sizes.afterFull(before, c.census(waiting), result.YoungBytes, c.heap.Limit)
	c.old.Trim(c.sizes.held - c.heap.Fixed.Size())
}

func (c *collector) census(waiting uint64) census {
	return census{old: c.old.Used().Size(), fixed: c.heap.Fixed.Size() - c.large.size() + waiting}
}

// resize shares out what the limit leaves, so that the next minor collection cannot run out of room.
func (c *collector) resize(collection *gc.Collection) {
	free := minus(c.heap.Limit, c.census(0).total()+c.large.size()+2*c.survivors.Used().Size())
	c.fixedRoom = 0
	if collection.NeedsFixed && collection.Need <= free {
		c.fixedRoom, free = collection.Need, free-collection.Need
	}
	// Eden takes a third at most: as much again may be promoted, and the survivors need half that.
	eden := min(c.sizes.eden, free/3)
	if !collection.NeedsFixed && collection.Need <= free/2 {
		eden = max(eden, collection.Need)
	}
	c.eden.Resize(eden)
	pinned := c.sizes.fixedRoom(c.census(c.fixedRoom))
	c.pinnedRoom, c.largeRoom = c.fixedRoom+pinned, c.fixedRoom+c.sizes.eden
	c.fixedRoom += min(pinned+c.sizes.eden, minus(free, 5*eden/2))

	c.survivorLimit = free / 12

	nursery := eden
	if !collection.Full { // Eden may well grow again soon.
		nursery = max(eden, min(c.sizes.maxEden, free/3))
	}
	c.eden.Trim(nursery)
	keep := min(nursery/2, c.survivorLimit)
	c.survivors.Trim(keep)
	c.spare.Trim(keep)
	c.old.Trim(minus(c.heap.Available(), c.fixedRoom+nursery+2*keep))
}

// minus subtracts, but stops at zero.
func minus(x, y uint64) uint64 { return x - min(x, y) }

func (c *collector) Audit(slot gc.Slot, target gc.Address) error {
	isYoung := func(a gc.Address) bool {
		return c.young.Contains(a) || slices.ContainsFunc(c.large, func(o *largeObject) bool { return o.Contains(a) })
	}
	if *c.cards.at(gc.Address(slot)) == clean && isYoung(target) && !isYoung(gc.Address(slot)) {
		return errors.New("a young object that was stored without the write barrier")
	}
	return nil
}
