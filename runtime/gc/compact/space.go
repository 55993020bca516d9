package compact

// Compaction follows Kermany and Petrank's Compressor, and takes three steps:
//
//  1. Mark sets one bit for every word of every reachable object.
//  2. A pass over the bits alone gives each chunk of 64 words the place where its first live word will go.
//     Any object's new address is then its chunk's, plus the live words before it in the chunk.
//  3. One pass over the live objects updates their slots and slides them down.
//
// No header is borrowed for forwarding, so addresses can be looked up before and after objects move.

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	chunkWords = 64
	chunkBytes = chunkWords * gc.WordBytes
)

type chunk struct {
	live uint64 // A bit for each word.
	to   gc.Address
}

// A Space is a [gc.Space] that can be compacted. Other collectors may use it for their old objects.
type Space struct {
	*gc.Space
	heap *gc.Heap
	// spare is where objects slide to under stress, when even the first must move.
	spare *gc.Space

	chunks []chunk
	stack  []gc.Address // Marked objects whose slots are not yet.
	extra  []gc.Slot
	moving gc.Range // The part of the space whose objects move.
}

// NewSpace returns a space that can grow to the heap's limit. It takes twice that from the heap.
func NewSpace(heap *gc.Heap) *Space {
	return &Space{Space: heap.NewSpace(heap.Limit), spare: heap.NewSpace(heap.Limit), heap: heap}
}

// Compact is a full collection of a heap whose objects are all in s or fixed. It sweeps the weak
// references, but leaves the caller to sweep the fixed objects and to resize s. It returns
// the end of the objects that stayed where they were.
func (s *Space) Compact(collection *gc.Collection) (unmoved gc.Address) {
	count := int(s.Used().Size()/chunkBytes) + 1
	if cap(s.chunks) > 4*count {
		s.chunks, s.stack = nil, nil
	}
	s.chunks = scratch.Zeroed(s.chunks, count)
	collection.VisitRoots(s.mark)

	to := s.Start
	s.moving = gc.Range{Start: s.find(s.Start, dead), End: s.Top}
	unmoved = s.moving.Start
	if s.heap.Stress {
		to, unmoved, s.moving = s.spare.Start, s.spare.Start, s.Used()
	}
	for i := range s.chunks {
		s.chunks[i].to = to
		to += gc.Address(gc.WordBytes * bits.OnesCount64(s.chunks[i].live))
	}

	s.heap.SweepWeak(s.survivor)
	if to != unmoved {
		collection.VisitRoots(s.update)
		s.updateFixed()
		s.slide()
		collection.Copied += uint64(to - unmoved)
	}
	if s.heap.Stress {
		s.Clear()
		*s.Space, *s.spare = *s.spare, *s.Space
	}
	s.Truncate(to)
	return unmoved
}

// mark marks all that a slot leads to. An object gets its first bit when it is
// found, and the others when it is scanned, which is the first that its memory is read.
func (s *Space) mark(slot gc.Slot) {
	layout, used, fixed := &s.heap.Layout, s.Used(), s.heap.Fixed.Used()
	chunks, stack := s.chunks, s.stack[:0]
	for end := slot + gc.WordBytes; ; {
		for ; slot < end; slot += gc.WordBytes {
			if object := layout.Object(slot.Load()); used.Contains(object) {
				word := uint64(object-used.Start) / gc.WordBytes
				if live, bit := &chunks[word/chunkWords].live, uint64(1)<<(word%chunkWords); *live&bit == 0 {
					*live, stack = *live|bit, append(stack, object)
				}
			} else if fixed.Contains(object) && s.heap.Fixed.Mark(object) {
				stack = append(stack, object)
			}
		}
		if len(stack) == 0 {
			if len(s.extra) == 0 {
				s.stack = stack
				return
			}
			slot, s.extra = s.extra[len(s.extra)-1], s.extra[:len(s.extra)-1]
			end = slot + gc.WordBytes
			continue
		}
		object := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		header := object.Header()
		if used.Contains(object) {
			setBits(chunks, uint64(object-used.Start)/gc.WordBytes, layout.Size(header)/gc.WordBytes)
		}
		if header&gc.Irregular != 0 {
			s.extra = layout.AppendExtraSlots(s.extra, object)
		}
		slot, end = object.Slot(0), object.Slot(layout.Refs(header))
	}
}

func setBits(chunks []chunk, first, count uint64) {
	i, mask := first/chunkWords, ^uint64(0)<<(first%chunkWords)
	for last := (first + count) / chunkWords; i < last; i++ {
		chunks[i].live |= mask
		mask = ^uint64(0)
	}
	chunks[i].live |= mask & (1<<((first+count)%chunkWords) - 1)
}

// What find looks for, as the bits to flip.
const (
	alive = 0
	dead  = ^uint64(0)
)

// find returns the first word from a on that is alive, or dead; or the top.
func (s *Space) find(a gc.Address, kind uint64) gc.Address {
	word := uint64(a-s.Start) / gc.WordBytes
	mask := ^uint64(0) << (word % chunkWords)
	for i := word / chunkWords; i < uint64(len(s.chunks)); i, mask = i+1, ^uint64(0) {
		if found := (s.chunks[i].live ^ kind) & mask; found != 0 {
			return s.Start.Plus(i*chunkBytes + gc.WordBytes*uint64(bits.TrailingZeros64(found)))
		}
	}
	return s.Top
}

// destination returns where a live object goes.
func (s *Space) destination(object gc.Address) gc.Address {
	word := uint64(object-s.Start) / gc.WordBytes
	c := &s.chunks[word/chunkWords]
	return c.to + gc.Address(gc.WordBytes*bits.OnesCount64(c.live&(1<<(word%chunkWords)-1)))
}

func (s *Space) survivor(object gc.Address) gc.Address {
	if s.heap.Fixed.Bounds.Contains(object) {
		return s.heap.Fixed.Survivor(object)
	}
	word := uint64(object-s.Start) / gc.WordBytes
	if s.chunks[word/chunkWords].live>>(word%chunkWords)&1 == 0 {
		return 0
	}
	return s.destination(object)
}

func (s *Space) update(slot gc.Slot) {
	ref := slot.Load()
	if object := s.heap.Layout.Object(ref); s.moving.Contains(object) {
		slot.Store(ref.Moved(object, s.destination(object)))
	}
}

func (s *Space) updateFixed() {
	for _, object := range s.heap.Fixed.Objects() {
		if s.heap.Fixed.Survivor(object) != 0 {
			s.updateObjects(gc.Range{Start: object, End: object + gc.WordBytes})
		}
	}
}

// updateObjects updates the slots of the objects that start in a run.
func (s *Space) updateObjects(run gc.Range) {
	layout, moving := &s.heap.Layout, s.moving
	for object := run.Start; object < run.End; {
		header := object.Header()
		if header&gc.Irregular != 0 {
			layout.VisitSlots(object, s.update)
		} else {
			for slot, end := object.Slot(0), object.Slot(layout.Refs(header)); slot < end; slot += gc.WordBytes {
				ref := slot.Load()
				if target := layout.Object(ref); moving.Contains(target) {
					slot.Store(ref.Moved(target, s.destination(target)))
				}
			}
		}
		object = object.Plus(layout.Size(header))
	}
}

// slide updates and moves each run of neighbouring live objects.
func (s *Space) slide() {
	for start := s.find(s.Start, alive); start < s.Top; {
		run := gc.Range{Start: start, End: s.find(start, dead)}
		s.updateObjects(run)
		if to := s.destination(start); to != start {
			copy(to.Bytes(run.Size()), run.Bytes())
		}
		start = s.find(run.End, alive)
	}
}
