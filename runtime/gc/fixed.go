package gc

import (
	"math"
	"slices"
	"sync/atomic"
)

// A FixedSpace holds the objects that never move: pinned ones, and large ones if the [Plan] asks.
// In a full collection the collector marks those that it reaches, scans them, and sweeps.
//
// Within a pause, the header's [Forwarded] bit counts as a mark too.
type FixedSpace struct {
	// Bounds contains every fixed object and no other.
	Bounds Range

	layout   *Layout
	stress   bool
	marks    Address // A bit for each word. Unlike a header, the program never writes it.
	objects  []Address
	unsorted bool
	holes    holes   // Below top.
	warm     []Range // What Free has kept in memory, latest first. Objects may have taken parts of it.
	top      Address
	touched  Address
	size     uint64
}

// Size returns the bytes that the objects take.
func (s *FixedSpace) Size() uint64 { return s.size }

// Used returns a range that covers all the objects.
func (s *FixedSpace) Used() Range { return Range{s.Bounds.Start, s.top} }

// Objects returns the objects in order of address, until the next allocation or sweep.
func (s *FixedSpace) Objects() []Address {
	if s.unsorted {
		slices.Sort(s.objects)
		s.unsorted = false
	}
	return s.objects
}

const bytesPerMarkByte = 8 * WordBytes

// bitOf finds the bit for an offset in a map that has one for each word.
func bitOf(bitmap, offset Address) (word *uint64, bit uint64) {
	index := uint64(offset) / WordBytes
	return bitmap.Plus(index / 64 * WordBytes).Word(), 1 << (index % 64)
}

func (s *FixedSpace) markOf(object Address) (word *uint64, bit uint64) {
	return bitOf(s.marks, object-s.Bounds.Start)
}

// Mark marks a fixed object, and reports whether it was unmarked and so needs scanning.
// Any goroutine may call it at any time between sweeps, and so may [Collector.Admit] with a block that it admits.
func (s *FixedSpace) Mark(object Address) bool {
	word, bit := s.markOf(object)
	return atomic.LoadUint64(word)&bit == 0 && atomic.OrUint64(word, bit)&bit == 0
}

// Survivor returns a fixed object if it is marked, and otherwise zero.
func (s *FixedSpace) Survivor(object Address) Address {
	if word, bit := s.markOf(object); object.Header()&Forwarded == 0 && atomic.LoadUint64(word)&bit == 0 {
		return 0
	}
	return object
}

func (s *FixedSpace) unmark(object Address) {
	if header := object.Header(); header&Forwarded != 0 {
		object.SetHeader(header &^ Forwarded)
	}
	if word, bit := s.markOf(object); *word&bit != 0 {
		*word &^= bit
	}
}

// Sweep frees the unmarked objects and unmarks the rest. It keeps
// about spare bytes of free memory for reuse, and gives back the others.
func (s *FixedSpace) Sweep(spare uint64) {
	all := s.Objects()
	s.objects, s.holes, s.warm, s.top, s.size = all[:0], holes{}, nil, s.Bounds.Start, 0
	var gaps []Range
	for _, object := range all {
		size := s.layout.Size(object.Header())
		if s.Survivor(object) == 0 {
			if s.stress {
				Range{object, object.Plus(size)}.Poison()
			}
			continue
		}
		s.unmark(object)
		if s.top < object {
			gaps = append(gaps, Range{s.top, object})
		}
		s.objects, s.top, s.size = append(s.objects, object), object.Plus(size), s.size+size
	}
	for _, gap := range gaps {
		gap.releaseBeyond(&spare)
	}
	for _, gap := range slices.Backward(gaps) {
		s.holes.add(gap)
	}
	if end := s.top.Plus(spare); end < s.touched {
		Range{end, roundUp(s.touched, hugePageBytes)}.Release()
		s.touched = end
	}
}

// Free frees some objects, given in order of address, without a look at the others. It is for those that die young.
// Of all that it has freed, it keeps about spare bytes in memory for reuse.
func (s *FixedSpace) Free(dead []Address, spare uint64) {
	if len(dead) == 0 {
		return
	}
	var blocks []Range
	for _, object := range dead {
		s.unmark(object)
		blocks = append(blocks, s.blockOf(object))
		s.size -= s.blockOf(object).Size()
	}
	idle := slices.Clone(blocks)
	for _, block := range s.warm {
		idle = s.appendUnused(idle, block)
	}
	s.warm = s.warm[:0]
	for _, block := range idle {
		if s.stress {
			block.Poison()
		} else if kept := block.releaseBeyond(&spare); kept.Size() >= pageBytes {
			s.warm = append(s.warm, kept)
		}
	}
	first, _ := slices.BinarySearch(s.Objects(), dead[0])
	s.objects = s.objects[:first+len(slices.DeleteFunc(s.objects[first:], func(object Address) bool {
		_, isDead := slices.BinarySearch(dead, object)
		return isDead
	}))]
	s.top = s.holes.merge(blocks, s.top)
}

func (s *FixedSpace) blockOf(object Address) Range {
	return Range{object, object.Plus(s.layout.Size(object.Header()))}
}

// appendUnused appends the parts of a range that hold no object.
func (s *FixedSpace) appendUnused(parts []Range, r Range) []Range {
	objects := s.Objects()
	i, _ := slices.BinarySearch(objects, r.Start)
	for i = max(i-1, 0); i < len(objects) && objects[i] < r.End; i++ {
		if r.Start < objects[i] {
			parts = append(parts, Range{r.Start, objects[i]})
		}
		r.Start = max(r.Start, s.blockOf(objects[i]).End)
	}
	if r.Start < r.End {
		parts = append(parts, r)
	}
	return parts
}

// releaseBeyond keeps as much of r in memory as is spare, and counts and returns that.
func (r Range) releaseBeyond(spare *uint64) Range {
	kept := Range{r.Start, r.Start.Plus(min(*spare, r.Size()))}
	Range{kept.End, r.End}.Release()
	*spare -= kept.Size()
	return kept
}

// allocate returns a block that admit agrees to, or an empty one.
func (s *FixedSpace) allocate(size uint64, admit func(Range) bool) Range {
	tries := 16 // Enough while there is room at the top.
	if s.top.Plus(size) > s.Bounds.End {
		tries = math.MaxInt32
	}
	hole := s.holes.take(size, tries)
	block := Range{s.top, s.top.Plus(size)}
	if hole.Size() > 0 {
		block = Range{hole.Start, hole.Start.Plus(size)}
	}
	if block.End > s.Bounds.End || !admit(block) {
		s.holes.add(hole)
		return Range{}
	}
	if hole.Size() > 0 {
		s.holes.add(Range{block.End, hole.End})
	}
	s.objects, s.unsorted = append(s.objects, block.Start), s.unsorted || hole.Size() > 0
	s.size, s.top = s.size+size, max(s.top, block.End)
	s.touched = max(s.touched, s.top)
	return block
}
