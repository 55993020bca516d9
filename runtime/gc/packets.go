package gc

// A root may be a saved register or lie in Go's memory, and derived pointers must follow
// it. So packets hold copies of the roots, and a second walk puts back what has changed.

import (
	"slices"
	"unsafe"
)

const packetBytes = 8 << 10

type rootCopies struct{ before, now []Ref }

func (p *pause) rootPackets() (packets []Range) {
	p.returnPackets()
	p.heap.ageEpoch.Add(1)
	c := &p.copies
	p.moveRoots(func(r Ref) Ref {
		c.before = append(c.before, r)
		return r
	})
	room := p.heap.roomForRoots(WordBytes * uint64(len(c.before)))
	c.before = c.before[:room.Size()/WordBytes] // There are none if the heap has just broken.
	c.now = unsafe.Slice((*Ref)(room.Start.pointer()), len(c.before))
	copy(c.now, c.before)
	for start, end := room.Start, room.End; start < end; start += packetBytes {
		packets = append(packets, Range{start, min(start+packetBytes, end)})
	}
	return packets
}

// roomForRoots keeps its memory for the next collection. What it outgrows comes to less, and goes with the heap.
func (h *Heap) roomForRoots(bytes uint64) Range {
	if h.rootRoom.Size() < bytes {
		h.rootRoom.Release()
		var err error
		if h.rootRoom, err = h.Reserve(2 * bytes); err != nil {
			h.breakWith(err)
			return Range{}
		}
	}
	return Range{h.rootRoom.Start, h.rootRoom.Start.Plus(bytes)}
}

// returnPackets expects the roots in the same order. They may not be, since handles are released even during a pause.
func (p *pause) returnPackets() {
	c := p.copies
	if p.copies = (rootCopies{}); slices.Equal(c.before, c.now) {
		return
	}
	var places map[Ref]int
	next := 0
	p.moveRoots(func(r Ref) Ref {
		if next >= len(c.before) || c.before[next] != r {
			if places == nil {
				places = make(map[Ref]int, len(c.before))
				for i, old := range c.before {
					places[old] = i
				}
			}
			place, isKnown := places[r]
			if !isKnown {
				return r
			}
			next = place
		}
		next++
		return c.now[next-1]
	})
}
