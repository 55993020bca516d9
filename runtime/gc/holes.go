package gc

import (
	"cmp"
	"math/bits"
	"slices"
)

// holes are the free blocks between fixed objects, by the power of two below their size. So no number of small ones hides a large one.
type holes [64][]Range

func classOf(size uint64) int { return bits.Len64(size) - 1 }

func (h *holes) add(hole Range) {
	if hole.Size() > 0 {
		h[classOf(hole.Size())] = append(h[classOf(hole.Size())], hole)
	}
}

// take removes a hole of at least that size, or returns an empty one. It looks at only so many that may be too small.
func (h *holes) take(size uint64, tries int) Range {
	for class := classOf(size); class < len(h); class++ {
		list := h[class]
		for i := len(list) - 1; i >= max(len(list)-tries, 0); i-- {
			if hole := list[i]; hole.Size() >= size {
				list[i], h[class] = list[len(list)-1], list[:len(list)-1]
				return hole
			}
		}
	}
	return Range{}
}

// merge adds some blocks, and joins them to each other and to holes of a page or more.
// A hole that ends at top is left out, and the new top is returned.
func (h *holes) merge(blocks []Range, top Address) Address {
	all := slices.Clone(blocks)
	for class := classOf(pageBytes); class < len(h); class++ {
		all, h[class] = append(all, h[class]...), h[class][:0]
	}
	slices.SortFunc(all, func(a, b Range) int { return cmp.Compare(b.Start, a.Start) })
	for i, hole := range all { // From the top down, so that the lowest is the first to be used again.
		switch {
		case hole.End == top:
			top = hole.Start
		case i+1 < len(all) && all[i+1].End == hole.Start:
			all[i+1].End = hole.End
		default:
			h.add(hole)
		}
	}
	return top
}
