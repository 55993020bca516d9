package gc

import "github.com/stillpoint/stillpoint/internal/scratch"

// Pin makes r's object stay where it is for the rest of its life, and returns its reference from now on.
// Unless it is fixed already it moves one last time, which takes a walk over the heap and a full
// collection: an object that is known to need a pin is far cheaper allocated [Pinned].
func (m *Mutator) Pin(r Ref) (Ref, error) {
	h := m.heap
	if object := h.Layout.Object(r); !h.Contains(object) || h.Fixed.Bounds.Contains(object) {
		return r, nil
	}
	m.held = r
	defer func() { m.held = 0 }()
	err := m.pause(always, func(p *pause) (err error) {
		if h.Fixed.Bounds.Contains(h.Layout.Object(m.held)) {
			return nil // Another thread pinned it while this one waited.
		}
		room := request{size: h.Layout.Size(h.Layout.Object(m.held).Header()), fixed: true}
		var block Range
		if !h.Stress {
			block = m.take(room)
		}
		if block.Size() == 0 {
			block, err = m.collectAndTake(p, ByPin, room)
		}
		if err == nil {
			block.Start.SetHeader(Header(block.Size())) // The end of a cycle sweeps the fixed space.
			h.settle()
			err = m.relocate(p.moveRoots, h.Layout.Object(m.held), block)
		}
		if err == nil {
			// Dead objects may still point at the old copy, and a weak reference could bring one back.
			err = p.collect(Collection{Cause: ByPin, Full: true})
		}
		return err
	})
	return m.held, err
}

// relocate copies one object to a block and redirects every reference to it.
func (m *Mutator) relocate(moveRoots func(move func(Ref) Ref), from Address, to Range) error {
	h := m.heap
	seen, err := reserve(h.bounds.Size() / bytesPerMarkByte)
	if err != nil {
		return err
	}
	copy(to.Bytes(), from.Bytes(to.Size()))
	to.Start.SetHeader(from.Header() | Pinned)

	h.interior.duplicate(from, to.Start)
	var pending []Address
	redirect := func(r Ref) Ref {
		object := h.Layout.Object(r)
		if object == from {
			r, object = r.Moved(from, to.Start), to.Start
		}
		if h.Contains(object) {
			if word, bit := bitOf(seen.Start, object-h.bounds.Start); *word&bit == 0 {
				*word, pending = *word|bit, append(pending, object)
			}
		}
		return r
	}
	moveRoots(redirect)
	h.moveWeak(redirect)
	for len(pending) > 0 {
		object := scratch.Pop(&pending)
		h.Layout.VisitSlots(object, func(slot Slot) {
			if r := redirect(slot.Load()); r != slot.Load() || object == to.Start {
				m.StoreIn(object, slot, r)
			}
		})
	}
	h.weak.rename(from, to.Start)
	return unreserve(seen)
}
