package generational

// A copier first gathers a batch of slots that point at young objects, with no branch on what they hold. It then
// prefetches all those objects, and only then copies them. So their cache misses overlap.
//
// Two copiers may copy one object. The one whose address goes into the header wins, and the other takes its copy back.

import (
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/runtime/prefetch"
	"github.com/stillpoint/stillpoint/internal/runtime/team"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const (
	batchSlots = 64
	// soloEffort is about how many objects the leader copies before it calls for help.
	soloEffort = 16 << 10
	// leastShared is the smallest stretch of copies that is worth another core's cache misses.
	leastShared = 1 << 10
)

// A piece is the slots within a range that belong to the objects from first on. An empty one only calls for help.
type piece struct {
	first gc.Address
	gc.Range
}

// A copier is one core's part in a minor collection.
type copier struct {
	scene
	minor  *minor
	shared bool // Whether other copiers may be at work.

	gathered uint
	slots    [batchSlots]gc.Slot
	refs     [batchSlots]gc.Ref // An extra slot may be gathered twice, so it is not read again.
	objects  [batchSlots]gc.Address

	survivors, promoted buffer
	grey                []piece
	extra               []gc.Slot
	postponed           []piece
	postponedExtra      []gc.Slot
	lastSeen            gc.Address // The object whose extra slots were last found by a card.

	effort   int
	veterans uint64   // The bytes that survived again.
	_        [64]byte // Keeps two copiers off one cache line.
}

func (w *copier) begin(m *minor) {
	*w = copier{scene: m.scene, minor: m, grey: w.grey[:0]}
}

func (w *copier) adoptPostponed(from *copier) {
	w.grey, w.extra = append(w.grey, from.postponed...), append(w.extra, from.postponedExtra...)
}

func (w *copier) hasWork() bool { return len(w.grey)+len(w.extra) > 0 }

// work goes on until the whole team is out of it.
func (w *copier) work(t *team.Team[piece]) {
	for {
		if t.Wants() && (t.IsEnlisted() || w.effort >= soloEffort) {
			w.share(t)
		}
		w.shared = !t.IsAlone()
		switch {
		case w.survivors.scanned < w.survivors.top:
			w.scan(w.survivors.takeGrey(), false)
		case w.promoted.scanned < w.promoted.top:
			w.scan(w.promoted.takeGrey(), false)
		case len(w.grey) > 0:
			w.scan(scratch.Pop(&w.grey), false)
		case len(w.extra) > 0:
			for range min(len(w.extra), batchSlots) {
				slot := scratch.Pop(&w.extra)
				w.gather(slot, slot+gc.WordBytes)
			}
		case w.gathered > 0:
			w.followChain()
		default:
			if stripe, ok := w.minor.nextStripe(); ok {
				w.sweep(stripe)
			} else if p, ok := t.Take(); ok {
				w.shared = true
				w.scan(p, false)
			} else {
				return
			}
		}
	}
}

// share gives up the work that has waited longest, if this copier has more.
func (w *copier) share(t *team.Team[piece]) {
	young, old := w.survivors.top-w.survivors.scanned, w.promoted.top-w.promoted.scanned
	switch {
	case len(w.grey) > 1 || len(w.grey) == 1 && w.grey[0].Size() >= leastShared:
		t.Give(w.grey[0])
		w.grey = w.grey[1:]
	case young >= leastShared && (old > 0 || w.gathered > 0):
		t.Give(w.survivors.takeGrey())
	case old >= leastShared && (young > 0 || w.gathered > 0):
		t.Give(w.promoted.takeGrey())
	case !t.IsEnlisted() && w.minor.hasStripes():
		t.Give(piece{})
	}
}

// followChain copies and scans for as long as that leads to less than a batch, as a list does. There is then nothing to share.
func (w *copier) followChain() {
	for w.gathered > 0 && w.gathered < batchSlots/4 {
		w.copyBatch()
		if w.survivors.scanned < w.survivors.top {
			w.scan(w.survivors.takeGrey(), false)
		}
		if w.promoted.scanned < w.promoted.top {
			w.scan(w.promoted.takeGrey(), false)
		}
		if len(w.grey) > 0 {
			break
		}
	}
	w.copyBatch()
}

// scan is told whether the piece was found by its cards.
func (w *copier) scan(p piece, byCard bool) {
	for object := p.first; object < p.End; {
		header := object.Header()
		next := object.Plus(w.layout.Size(header))
		if header&gc.Irregular != 0 {
			w.queueExtraSlots(object, byCard, object >= p.Start)
		}
		w.gather(max(object.Slot(0), gc.Slot(p.Start)), min(object.Slot(w.layout.Refs(header)), gc.Slot(p.End)))
		object = next
	}
}

func (w *copier) queueExtraSlots(object gc.Address, byCard, hasHeader bool) {
	switch {
	case byCard && object != w.lastSeen:
		w.postponedExtra, w.lastSeen = w.layout.AppendExtraSlots(w.postponedExtra, object), object
	case !byCard && hasHeader:
		w.extra = w.layout.AppendExtraSlots(w.extra, object)
	}
}

func (w *copier) gather(slot, end gc.Slot) {
	n := w.gathered
	for ; slot < end; slot += gc.WordBytes {
		ref := slot.Load()
		object := w.layout.Object(ref)
		w.slots[n%batchSlots], w.refs[n%batchSlots], w.objects[n%batchSlots] = slot, ref, object
		if w.wanted.Contains(object) {
			n++
		}
		if n == batchSlots {
			w.gathered = n
			w.copyBatch()
			n = 0
		}
	}
	w.gathered = n
}

// forward leaves a slot with its final value.
func (w *copier) forward(slot gc.Slot) {
	w.gather(slot, slot+gc.WordBytes)
	w.copyBatch()
}

func (w *copier) copyBatch() {
	objects := w.objects[:w.gathered]
	w.gathered, w.effort = 0, w.effort+len(objects)
	prefetch.All(objects)
	for i, object := range objects {
		if !w.from.Contains(object) {
			w.reachLarge(w.slots[i], object)
			continue
		}
		header := gc.Header(atomic.LoadUint64(object.Word()))
		to := gc.Address(header - gc.Forwarded)
		if header&gc.Forwarded == 0 {
			size, isVeteran := w.layout.Size(header), !w.eden.Contains(object)
			b := &w.survivors
			if isVeteran && w.tenures || !b.fits(size) && (b.exhausted || !w.refill(b, &w.minor.youngRoom, size)) {
				if b = &w.promoted; !b.fits(size) && !w.refill(b, &w.minor.oldRoom, size) {
					panic(gc.BadHeader(header))
				}
			}
			to = b.top
			object.CopyTo(to, size)
			if !w.shared {
				object.SetHeader(gc.Header(to) + gc.Forwarded)
			} else if !atomic.CompareAndSwapUint64(object.Word(), uint64(header), uint64(gc.Header(to)+gc.Forwarded)) {
				to, size = object.Header().Copy(), 0
			}
			b.top = b.top.Plus(size)
			if isVeteran {
				w.veterans += size
			}
			if b == &w.promoted && size > 0 {
				w.starts.note(to)
			}
		} else if !w.copies.Contains(to) {
			panic(gc.BadHeader(header))
		}
		slot := w.slots[i]
		slot.Store(w.refs[i].Moved(object, to))
		if to < w.young.End && !w.young.Contains(gc.Address(slot)) { // The old space lies above the nursery.
			*w.cards.at(gc.Address(slot)) = dirty
		}
	}
}

func (w *copier) reachLarge(slot gc.Slot, object gc.Address) {
	large := w.minor.large.find(object)
	if large == nil {
		return
	}
	if !large.aged {
		*w.cards.at(gc.Address(slot)) = dirty
	}
	if large.reached.Swap(true) {
		return
	}
	list, end := &w.postponed, gc.Address(object.Slot(w.layout.Refs(object.Header())))
	if w.minor.settled {
		list = &w.grey
	}
	for start := object; start < min(end, large.End); start += chunkBytes {
		*list = append(*list, piece{object, gc.Range{Start: start, End: min(start+chunkBytes, end)}})
	}
}
