package gc

import (
	"cmp"
	"slices"
)

// A FixedSpace holds the objects that never move: pinned ones, and large ones if the [Plan] asks.
// In a full collection the collector marks those that it reaches, scans them, and sweeps.
//
// The mark is the header's [Forwarded] bit, for which such an object has no other use.
type FixedSpace struct {
	// Bounds contains every fixed object and no other.
	Bounds Range

	layout   *Layout
	stress   bool
	objects  []Address
	unsorted bool
	holes    []Range // Below top, and in order of address.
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

// Mark marks a fixed object, and reports whether it was unmarked and so needs scanning.
func (s *FixedSpace) Mark(object Address) bool {
	header := object.Header()
	s.layout.Size(header)
	object.SetHeader(header | Forwarded)
	return header&Forwarded == 0
}

// Survivor returns a fixed object if it is marked, and otherwise zero.
func (s *FixedSpace) Survivor(object Address) Address {
	if object.Header()&Forwarded == 0 {
		return 0
	}
	return object
}

// Sweep frees the unmarked objects and unmarks the rest. It keeps
// about spare bytes of free memory for reuse, and gives back the others.
func (s *FixedSpace) Sweep(spare uint64) {
	all := s.Objects()
	s.objects, s.holes, s.top, s.size = all[:0], s.holes[:0], s.Bounds.Start, 0
	for _, object := range all {
		header := object.Header()
		size := s.layout.Size(header)
		if header&Forwarded == 0 {
			if s.stress {
				Range{object, object.Plus(size)}.poison()
			}
			continue
		}
		object.SetHeader(header &^ Forwarded)
		if s.top < object {
			s.holes = append(s.holes, Range{s.top, object})
		}
		s.objects, s.top, s.size = append(s.objects, object), object.Plus(size), s.size+size
	}
	for _, hole := range s.holes {
		hole.releaseBeyond(&spare)
	}
	if end := s.top.Plus(spare); end < s.touched {
		Range{end, roundUp(s.touched, hugePageBytes)}.Release()
		s.touched = end
	}
}

// Free frees some objects, given in order of address, without a look at the others. It is for
// those that die young. It keeps about spare bytes of them for reuse, and gives back the rest.
func (s *FixedSpace) Free(dead []Address, spare uint64) {
	if len(dead) == 0 {
		return
	}
	for _, object := range dead {
		block := Range{object, object.Plus(s.layout.Size(object.Header()))}
		s.holes, s.size = append(s.holes, block), s.size-block.Size()
		if s.stress {
			block.poison()
		} else {
			block.releaseBeyond(&spare)
		}
	}
	first, _ := slices.BinarySearch(s.Objects(), dead[0])
	s.objects = s.objects[:first+len(slices.DeleteFunc(s.objects[first:], func(object Address) bool {
		_, isDead := slices.BinarySearch(dead, object)
		return isDead
	}))]
	s.mergeHoles()
}

func (s *FixedSpace) mergeHoles() {
	slices.SortFunc(s.holes, func(a, b Range) int { return cmp.Compare(a.Start, b.Start) })
	merged := s.holes[:0]
	for _, hole := range s.holes {
		if last := len(merged) - 1; last >= 0 && merged[last].End == hole.Start {
			merged[last].End = hole.End
		} else if hole.Size() > 0 {
			merged = append(merged, hole)
		}
	}
	if last := len(merged) - 1; merged[last].End == s.top {
		merged, s.top = merged[:last], merged[last].Start
	}
	s.holes = merged
}

// releaseBeyond keeps as much of r in memory as is spare, and counts that.
func (r Range) releaseBeyond(spare *uint64) {
	kept := min(*spare, r.Size())
	Range{r.Start.Plus(kept), r.End}.Release()
	*spare -= kept
}

// allocate returns a block that admit agrees to, or an empty one.
func (s *FixedSpace) allocate(size uint64, admit func(Range) bool) Range {
	const tries = 16 // Holes that keep failing wait for the next sweep, which bounds the search.
	hole := slices.IndexFunc(s.holes[:min(tries, len(s.holes))], func(r Range) bool { return r.Size() >= size })
	next := &s.top
	if hole >= 0 {
		next = &s.holes[hole].Start
	} else if len(s.holes) > tries {
		s.holes = s.holes[tries/2:]
	}
	block := Range{*next, next.Plus(size)}
	if block.End > s.Bounds.End || !admit(block) {
		return Range{}
	}
	*next = block.End
	s.objects, s.unsorted = append(s.objects, block.Start), s.unsorted || hole >= 0
	s.size, s.touched = s.size+size, max(s.touched, s.top)
	return block
}
