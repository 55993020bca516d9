package compact

// Marking is depth first, on all cores. An object gets its first bit when it is found, and the others when it is
// scanned, which is the first that its memory is read. So a marker takes several objects at a time, and prefetches them.
// A long array waits as one range of slots, and is scanned a part at a time.

import (
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/runtime/prefetch"
	"github.com/stillpoint/stillpoint/internal/runtime/team"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	batchObjects = 32
	partBytes    = 4 << 10 // Of an array's slots.
	// An object within nearBytes of the last is likely to be in the cache, so up to maxNear such go before the rest of a batch.
	nearBytes, maxNear = 4 << 10, 4 << 10
	// soloObjects is how many objects the leader marks before it calls for help.
	soloObjects = 8 << 10
	leastShared = 2 * batchObjects
)

// A task is work that one marker gives another.
type task struct {
	objects []gc.Address
	slots   gc.Range
}

// A marker is one core's part in marking.
type marker struct {
	layout gc.Layout
	used   gc.Range
	chunks []chunk
	space  *Space
	shared bool // Whether other markers may be at work.

	found   pile[gc.Address] // Marked objects whose slots are not yet.
	arrays  []gc.Range
	extra   []gc.Slot
	scanned int

	liveYoung  pile[gc.Address]
	remembered pile[gc.Slot]
	_          [64]byte // Keeps two markers off one cache line.
}

// markAll returns, in packets, the live young objects and the space's slots that point at them.
func (s *Space) markAll(collection *gc.Collection) (liveYoung [][]gc.Address, remembered [][]gc.Slot) {
	markers := make([]*marker, team.Size())
	for i := range markers {
		markers[i] = &marker{layout: s.heap.Layout, used: s.Used(), chunks: s.chunks, space: s}
	}
	visit := func(slot gc.Slot) { markers[0].scan(slot, slot+gc.WordBytes, nil) }
	drain := func() { team.Run(len(markers), func(t *team.Team[task], member int) { markers[member].work(t) }) }
	collection.VisitRoots(visit)
	drain()
	s.heap.TraceWeak(gc.Tracer{IsLive: s.isMarked, Visit: visit, Drain: drain})
	for _, m := range markers {
		liveYoung, remembered = append(liveYoung, m.liveYoung.packets()...), append(remembered, m.remembered.packets()...)
	}
	return liveYoung, remembered
}

func (m *marker) work(t *team.Team[task]) {
	for {
		if t.Wants() && (t.IsEnlisted() || m.scanned >= soloObjects) {
			m.share(t)
		}
		m.shared = !t.IsAlone()
		switch {
		case !m.found.isEmpty():
			m.scanBatch()
		case len(m.extra) > 0:
			slot := scratch.Pop(&m.extra)
			m.scan(slot, slot+gc.WordBytes, nil)
		case len(m.arrays) > 0:
			slots := scratch.Pop(&m.arrays)
			m.scan(gc.Slot(slots.Start), gc.Slot(slots.End), nil)
		default:
			given, ok := t.Take()
			if !ok {
				return
			}
			for _, object := range given.objects {
				m.found.push(object)
			}
			m.arrays = append(m.arrays, given.slots)
		}
	}
}

// share gives up about half of the work that has waited longest.
func (m *marker) share(t *team.Team[task]) {
	if len(m.arrays) > 0 && m.arrays[0].Size() > partBytes {
		kept := &m.arrays[0]
		middle := kept.Start.Plus(kept.Size() / 2 &^ (gc.WordBytes - 1))
		t.Give(task{slots: gc.Range{Start: middle, End: kept.End}})
		kept.End = middle
	} else if objects := m.found.takeOldest(leastShared); objects != nil {
		t.Give(task{objects: objects})
	}
}

func (m *marker) scanBatch() {
	var room [batchObjects]gc.Address
	batch := m.found.pop(room[:])
	prefetch.All(batch)
	m.scanned += len(batch)
	m.scan(0, 0, batch)
}

// scan marks what the slots from slot up to end point at, and then does the same for some objects.
// It is one loop, with no call on its usual paths, so that its state stays in registers.
func (m *marker) scan(slot, end gc.Slot, objects []gc.Address) {
	for nearLeft := maxNear; ; {
		if end > slot+partBytes {
			m.arrays, end = append(m.arrays, gc.Range{Start: gc.Address(slot + partBytes), End: gc.Address(end)}), slot+partBytes
		}
		for ; slot < end; slot += gc.WordBytes {
			ref := slot.Load()
			if ref == 0 {
				continue
			}
			if object := m.layout.Object(ref); m.used.Contains(object) {
				word := uint64(object-m.used.Start) / gc.WordBytes
				if m.claim(&m.chunks[word/chunkWords].live, 1<<(word%chunkWords)) {
					m.found.push(object)
				}
			} else {
				m.markOther(slot, object)
			}
		}
		var object gc.Address
		switch top := m.found.top; {
		case len(top) > 0 && nearLeft > 0 && uint64(top[len(top)-1])-uint64(end)+nearBytes < 2*nearBytes:
			object, m.found.top, nearLeft = top[len(top)-1], top[:len(top)-1], nearLeft-1
		case len(objects) > 0:
			object, objects = objects[0], objects[1:]
		default:
			m.scanned += maxNear - nearLeft
			return
		}
		header := gc.Header(atomic.LoadUint64(object.Word()))
		words, first := m.layout.Size(header)/gc.WordBytes, uint64(object-m.used.Start)/gc.WordBytes
		switch {
		case !m.used.Contains(object):
		case object.Plus(words*gc.WordBytes) > m.used.End:
			panic(gc.BadHeader(header))
		case first%chunkWords+words < chunkWords:
			m.set(&m.chunks[first/chunkWords].live, (1<<(words%chunkWords)-1)<<(first%chunkWords))
		default:
			m.markAcrossChunks(first, first+words)
		}
		if header&gc.Irregular != 0 {
			m.extra = m.layout.AppendExtraSlots(m.extra, object)
		}
		slot, end = object.Slot(0), object.Slot(m.layout.Refs(header))
	}
}

// markOther marks a fixed or young object in its header.
func (m *marker) markOther(slot gc.Slot, object gc.Address) {
	isYoung := m.space.young.Contains(object)
	if isYoung && m.used.Contains(gc.Address(slot)) {
		m.remembered.push(slot)
	}
	if !isYoung && !m.space.heap.Fixed.Bounds.Contains(object) {
		return
	}
	m.layout.Size(object.Header())
	if m.claim(object.Word(), uint64(gc.Forwarded)) {
		m.found.push(object)
		if isYoung {
			m.liveYoung.push(object)
		}
	}
}

// claim sets a bit, and reports whether it was clear.
func (m *marker) claim(word *uint64, bit uint64) bool {
	switch {
	case atomic.LoadUint64(word)&bit != 0:
		return false
	case m.shared:
		return atomic.OrUint64(word, bit)&bit == 0
	}
	*word |= bit
	return true
}

// markAcrossChunks is given an object's words. Enough objects come here to serve as anchors.
func (m *marker) markAcrossChunks(first, end uint64) {
	if anchor := &m.space.anchors[first/stripeWords]; atomic.LoadUint64(anchor) == 0 {
		atomic.StoreUint64(anchor, uint64(m.used.Start.Plus(first*gc.WordBytes)))
	}
	i, mask := first/chunkWords, ^uint64(0)<<(first%chunkWords)
	for ; i < end/chunkWords; i, mask = i+1, ^uint64(0) {
		m.set(&m.chunks[i].live, mask)
	}
	m.set(&m.chunks[i].live, mask&(1<<(end%chunkWords)-1))
}

func (m *marker) set(word *uint64, bits uint64) {
	if m.shared {
		atomic.OrUint64(word, bits)
	} else {
		*word |= bits
	}
}
