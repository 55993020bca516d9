package compact

// Compaction follows Kermany and Petrank's Compressor, and takes three steps:
//
//  1. Mark sets one bit for every word of every reachable object.
//  2. A pass over the bits alone gives each chunk of 64 words the place where its first live word will go.
//     Any object's new address is then its chunk's, plus the live words before it in the chunk.
//  3. All cores update the live objects' slots, and then one slides the objects down.
//
// No header is borrowed for forwarding, so addresses can be looked up before and after objects move.

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/runtime/team"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	chunkWords  = 64
	chunkBytes  = chunkWords * gc.WordBytes
	stripeWords = 32 << 10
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

	chunks  []chunk
	anchors []uint64 // By stripe: the address of some live object that starts in it, or zero. Work can be divided there.
	moving  gc.Range // The part of the space whose objects move.

	young gc.Range
}

// NewSpace returns a space that can grow to the heap's limit. It takes twice that from the heap.
func NewSpace(heap *gc.Heap) *Space {
	return &Space{Space: heap.NewSpace(heap.Limit), spare: heap.NewSpace(heap.Limit), heap: heap}
}

// A Result is what a generational collector needs to know of a compaction.
type Result struct {
	Unmoved    gc.Address // The end of the objects that stayed where they were.
	Remembered []gc.Slot  // The slots of the space that point at young objects.
	YoungBytes uint64     // The size of the live young objects.
}

// Compact is a full collection of a heap whose objects are in s, fixed, or in a young range, where they are
// traced but stay put. It sweeps the weak references, but leaves the caller to sweep the fixed objects and to resize s.
func (s *Space) Compact(collection *gc.Collection, young gc.Range) (result Result) {
	collection.Phase("mark")
	s.young = young
	count := int(s.Used().Size()/chunkBytes) + 1
	if cap(s.chunks) > 4*count {
		s.chunks = nil
	}
	s.chunks, s.anchors = scratch.Zeroed(s.chunks, count), scratch.Zeroed(s.anchors, count*chunkWords/stripeWords+1)
	liveYoung, remembered := s.markAll(collection)

	collection.Phase("update")
	to := s.Start
	s.moving = gc.Range{Start: s.find(s.Used(), dead), End: s.Top}
	unmoved := s.moving.Start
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
		s.updateAll(append(liveYoung, s.heap.Fixed.Objects()))
		collection.Phase("slide")
		s.slide()
		collection.Copied += uint64(to - unmoved)
	}
	for _, objects := range liveYoung {
		for _, object := range objects {
			object.SetHeader(object.Header() &^ gc.Forwarded)
			result.YoungBytes += s.heap.Layout.Size(object.Header())
		}
	}
	result.Remembered = slices.Concat(remembered...)
	for i, slot := range result.Remembered {
		result.Remembered[i] = gc.Slot(s.destination(gc.Address(slot)))
	}
	result.Unmoved = unmoved
	if s.heap.Stress {
		s.Clear()
		*s.Space, *s.spare = *s.spare, *s.Space
	}
	s.Truncate(to)
	return result
}

// What find looks for, as the bits to flip.
const (
	alive = 0
	dead  = ^uint64(0)
)

// find returns the first word of a range that is alive, or dead; or its end.
func (s *Space) find(r gc.Range, kind uint64) gc.Address {
	word := uint64(r.Start-s.Start) / gc.WordBytes
	mask := ^uint64(0) << (word % chunkWords)
	for i := word / chunkWords; s.Start.Plus(i*chunkBytes) < r.End; i, mask = i+1, ^uint64(0) {
		if found := (s.chunks[i].live ^ kind) & mask; found != 0 {
			return min(s.Start.Plus(i*chunkBytes+gc.WordBytes*uint64(bits.TrailingZeros64(found))), r.End)
		}
	}
	return r.End
}

// destination returns where a live object goes.
func (s *Space) destination(object gc.Address) gc.Address {
	word := uint64(object-s.Start) / gc.WordBytes
	c := &s.chunks[word/chunkWords]
	return c.to + gc.Address(gc.WordBytes*bits.OnesCount64(c.live&(1<<(word%chunkWords)-1)))
}

func (s *Space) isMarked(object gc.Address) bool {
	if !s.Used().Contains(object) {
		return object.Header()&gc.Forwarded != 0 // It is fixed or young.
	}
	word := uint64(object-s.Start) / gc.WordBytes
	return s.chunks[word/chunkWords].live>>(word%chunkWords)&1 != 0
}

func (s *Space) survivor(object gc.Address) gc.Address {
	switch {
	case !s.isMarked(object):
		return 0
	case s.Used().Contains(object):
		return s.destination(object)
	}
	return object
}

func (s *Space) update(slot gc.Slot) {
	ref := slot.Load()
	if object := s.heap.Layout.Object(ref); s.moving.Contains(object) {
		slot.Store(ref.Moved(object, s.destination(object)))
	}
}

// updateAll updates the slots of the space's live objects, and of the marked ones in some lists.
func (s *Space) updateAll(others [][]gc.Address) {
	bounds := []gc.Address{s.Start}
	for _, anchor := range s.anchors[1:] {
		if anchor != 0 {
			bounds = append(bounds, gc.Address(anchor))
		}
	}
	bounds = append(bounds, s.Top)
	team.Each(len(others)+len(bounds)-1, func(i int) {
		if part := i - len(others); part >= 0 {
			for run := range s.liveRuns(gc.Range{Start: bounds[part], End: bounds[part+1]}) {
				s.updateObjects(run)
			}
			return
		}
		for _, object := range others[i] {
			if object.Header()&gc.Forwarded != 0 {
				s.updateObjects(gc.Range{Start: object, End: object + gc.WordBytes})
			}
		}
	})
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

// liveRuns yields the runs of neighbouring live objects in a range that cuts none.
func (s *Space) liveRuns(r gc.Range) iter.Seq[gc.Range] {
	return func(yield func(gc.Range) bool) {
		for run := (gc.Range{End: r.Start}); ; {
			run.Start = s.find(gc.Range{Start: run.End, End: r.End}, alive)
			if run.End = s.find(gc.Range{Start: run.Start, End: r.End}, dead); run.Start == r.End || !yield(run) {
				return
			}
		}
	}
}

func (s *Space) slide() {
	for run := range s.liveRuns(s.moving) {
		copy(s.destination(run.Start).Bytes(run.Size()), run.Bytes())
	}
}
