package generational

import (
	"slices"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// evacuate empties eden. It is Cheney's algorithm with two spaces to copy to, each its own work list.
func (c *collector) evacuate(collection *gc.Collection) {
	eden, aged := c.eden.Bounds(), c.survivors.Bounds()
	c.from = gc.Range{Start: min(eden.Start, aged.Start), End: max(eden.End, aged.End)}
	c.survivors, c.spare = c.spare, c.survivors
	if !collection.Full {
		c.survivors.Resize(uint64(c.eden.End-c.eden.Start) / survivorShare)
	}
	old := c.old.Used()

	collection.VisitRoots(c.forwardOne)
	c.scanOldCards(old)
	c.scanFixedCards()
	for young, promoted := c.survivors.Start, old.End; young < c.survivors.Top || promoted < c.old.Top || len(c.pending) > 0; {
		young = c.scan(0, 0, young, &c.survivors.Top)
		promoted = c.scan(0, 0, promoted, &c.old.Top)
		for _, slot := range c.pending {
			c.forwardOne(slot)
		}
		c.pending = c.pending[:0]
	}

	c.heap.SweepYoungWeak(c.young, func(object gc.Address) gc.Address { return object.Header().Copy() })
	c.eden.Clear()
	c.spare.Clear()
	collection.Promoted = uint64(c.old.Top - old.End)
	collection.Copied = collection.Promoted + c.survivors.Used().Size()
}

func (c *collector) scanOldCards(old gc.Range) {
	object, seen := old.Start, gc.Address(0)
	for run := range c.cards.sweep(old) {
		object = c.starts.before(run.Start, object)
		next := object.Plus(c.heap.Layout.Size(object.Header()))
		c.scanPart(object, run, &seen)
		c.scan(0, 0, next, &run.End)
	}
}

func (c *collector) scanFixedCards() {
	var seen gc.Address
	for run := range c.cards.sweep(c.heap.Fixed.Used()) {
		objects := c.heap.Fixed.Objects()
		i, _ := slices.BinarySearch(objects, run.Start)
		for i = max(i-1, 0); i < len(objects) && objects[i] < run.End; i++ {
			c.scanPart(objects[i], run, &seen)
		}
	}
}

// scanPart forwards the leading slots of an object that lie in a
// run, and queues its extra slots unless it is the object last seen.
func (c *collector) scanPart(object gc.Address, run gc.Range, seen *gc.Address) {
	header, layout := object.Header(), &c.heap.Layout
	if header&gc.Irregular != 0 && object != *seen {
		c.pending, *seen = layout.AppendExtraSlots(c.pending, object), object
	}
	var none gc.Address
	c.scan(max(object.Slot(0), gc.Slot(run.Start)), min(object.Slot(layout.Refs(header)), gc.Slot(run.End)), none, &none)
}

func (c *collector) forwardOne(slot gc.Slot) {
	var none gc.Address
	c.scan(slot, slot+gc.WordBytes, none, &none)
}

// scan forwards the slots from slot up to end, then those of the objects from next up to
// a limit that copying may raise, and returns where it stopped. It is one loop,
// with no call on its usual paths, so that its state stays in registers.
func (c *collector) scan(slot, end gc.Slot, next gc.Address, limit *gc.Address) gc.Address {
	layout := &c.heap.Layout
	for {
		for ; slot < end; slot += gc.WordBytes {
			ref := slot.Load()
			object := layout.Object(ref)
			if !c.from.Contains(object) {
				continue
			}
			header := object.Header()
			to := gc.Address(header - gc.Forwarded)
			if header&gc.Forwarded == 0 {
				size := layout.Size(header)
				if to = c.survivors.Top; to.Plus(size) <= c.survivors.End && c.eden.Used().Contains(object) {
					c.survivors.Top = to.Plus(size)
				} else {
					to = c.old.Top
					c.old.Top = to.Plus(size)
					c.starts.note(to)
				}
				object.CopyTo(to, size)
				object.SetHeader(gc.Header(to) + gc.Forwarded)
			}
			slot.Store(ref.Moved(object, to))
			if to < c.young.End { // The old space lies above the nursery.
				*c.cards.at(gc.Address(slot)) = dirty
			}
		}
		if next >= *limit {
			return next
		}
		header := next.Header()
		if header&gc.Irregular != 0 {
			c.pending = layout.AppendExtraSlots(c.pending, next)
		}
		slot, end = next.Slot(0), min(next.Slot(layout.Refs(header)), gc.Slot(*limit))
		next = next.Plus(layout.Size(header))
	}
}
