package generational

// A minor collection is Cheney's algorithm, shared among cores. Its grey objects are pieces of memory: runs of
// dirty cards, stretches of new copies, and parts of large objects. It goes in two rounds.
//
// In the first, copiers sweep the card table stripe by stripe. One that cleans a card must be the only one to visit the slots on it:
// had another forwarded one first, the card would stay clean over a young object. So large young objects and extra slots,
// which are not found by their cards, wait for the second.

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/runtime/team"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const stripeBytes = 1 << 20

// A minor is what the copiers of one collection share.
type minor struct {
	scene
	fixed []gc.Address
	large largeObjects
	// The card table is swept for these. Stripes are numbered through both.
	swept   [2]gc.Range
	stripes atomic.Uint64
	settled bool // Whether all cards are swept.

	mutex              sync.Mutex
	youngRoom, oldRoom gc.Range
}

// A scene is what a copier's inner loops read. Each has its own, one load away.
type scene struct {
	layout gc.Layout
	cards  cardTable
	starts startTable

	young, eden gc.Range
	from        gc.Range // Eden and the survivors that were: neighbours, so that one test covers both.
	wanted      gc.Range // Covers those, and the young large objects below them.
	copies      gc.Range // Covers all copies, unless the heap is corrupt.
	tenures     bool     // Whether what survives again is promoted.
}

// evacuate empties eden, and keeps up to survivorBytes of it young.
func (c *collector) evacuate(collection *gc.Collection, survivorBytes uint64, isFirstOfTwo bool) {
	old := c.old.Used()
	m, size := c.beginMinor(survivorBytes)
	for len(c.copiers) < size {
		c.copiers = append(c.copiers, new(copier))
	}
	copiers := c.copiers[:size]
	for _, w := range copiers {
		w.begin(m)
	}
	leader := copiers[0]
	collection.Phase("roots")
	if collection.Full { // A pin may have made an old object's root point at a young copy.
		collection.VisitRoots(leader.forward)
	} else {
		collection.VisitYoungRoots(leader.forward, m.isYoung)
	}
	collection.Phase("copy")
	// Promoted objects may dirty the old space's last card, so that is swept before any is scanned.
	m.swept[1].End = max(old.End&^(cardBytes-1), old.Start)
	leader.sweep(gc.Range{Start: m.swept[1].End, End: old.End})

	round := func(t *team.Team[piece], member int) { copiers[member].work(t) }
	team.Run(size, round)
	m.settled = true
	for _, w := range copiers {
		leader.adoptPostponed(w)
	}
	drain := func() { team.Run(size, round) }
	if leader.hasWork() {
		drain()
	}
	roomBefore := m.room(copiers)
	c.heap.TraceWeak(gc.Tracer{IsLive: m.isLive, Visit: leader.forward, Drain: drain, IsMinor: true, IsFirstOfTwo: isFirstOfTwo})
	reprieved := minus(roomBefore, m.room(copiers)) // Most are about to die, and more time would not help them.

	var veterans uint64
	for _, w := range copiers {
		w.survivors.close(&m.youngRoom)
		w.promoted.close(&m.oldRoom)
		veterans += w.veterans
	}
	c.survivors.Top, c.old.Top = m.youngRoom.Start, m.oldRoom.Start
	collection.Phase("sweep")
	c.heap.SweepYoungWeak(c.young, m.survivor, c.large.addresses()...)
	c.large.sweep(&c.heap.Fixed, 2*c.sizes.eden)
	promoted := uint64(c.old.Top - old.End)
	survived := promoted + c.survivors.Used().Size()
	collection.Promoted, collection.Copied = promoted, collection.Copied+survived
	c.sizes.afterMinor(c.eden.Used().Size(), c.spare.Used().Size(), minus(survived, reprieved), veterans)
	c.eden.Clear()
	c.spare.Clear()
}

// beginMinor also returns how many copiers may work. Several leave gaps between their copies, for which a tight heap has no room.
func (c *collector) beginMinor(survivorBytes uint64) (m *minor, copiers int) {
	eden, aged, old := c.eden.Bounds(), c.survivors.Bounds(), c.old.Used()
	mostCopied := c.eden.Used().Size() + c.survivors.Used().Size()
	c.survivors, c.spare = c.spare, c.survivors
	c.survivors.Resize(survivorBytes)

	copiers = team.Size()
	if withGaps := 2*mostCopied + uint64(copiers)*largeBytes; !c.heap.Stress && old.Size()+withGaps+survivorBytes+mostCopied <= c.heap.Available() {
		mostCopied = withGaps
	} else {
		copiers = 1
	}
	m = &minor{
		fixed: c.heap.Fixed.Objects(), large: c.large.sorted(), swept: [...]gc.Range{c.heap.Fixed.Used(), old},
		youngRoom: gc.Range{Start: c.survivors.Start, End: c.survivors.End},
		oldRoom:   gc.Range{Start: old.End, End: old.End.Plus(mostCopied + gc.WordBytes)},
	}
	m.scene = scene{
		layout: c.heap.Layout, cards: c.cards, starts: c.starts, young: c.young, eden: eden, tenures: c.sizes.tenures,
		from:   gc.Range{Start: min(eden.Start, aged.Start), End: max(eden.End, aged.End)},
		copies: gc.Range{Start: m.youngRoom.Start, End: m.oldRoom.End},
	}
	if m.wanted = m.from; len(m.large) > 0 {
		m.wanted.Start = m.large[0].Start
	}
	return m, copiers
}

// room returns how many more bytes could be copied.
func (m *minor) room(copiers []*copier) uint64 {
	room := m.youngRoom.Size() + m.oldRoom.Size()
	for _, w := range copiers {
		room += uint64(w.survivors.end-w.survivors.top) + uint64(w.promoted.end-w.promoted.top)
	}
	return room
}

func (m *minor) isYoung(r gc.Ref) bool { return m.holdsYoung(m.layout.Object(r)) }

func (m *minor) isLive(object gc.Address) bool {
	return !m.holdsYoung(object) || m.survivor(object) != 0
}

func (m *minor) holdsYoung(object gc.Address) bool {
	return m.young.Contains(object) || m.wanted.Contains(object) && m.large.find(object) != nil
}

func (m *minor) survivor(object gc.Address) gc.Address {
	switch {
	case m.young.Contains(object):
		return object.Header().Copy()
	case m.large.find(object).reached.Load():
		return object
	}
	return 0
}

// nextStripe claims some memory whose cards are to be swept.
func (m *minor) nextStripe() (gc.Range, bool) {
	offset := (m.stripes.Add(1) - 1) * stripeBytes
	for _, r := range m.swept {
		base := r.Start &^ (stripeBytes - 1)
		if start := base.Plus(offset); start < r.End {
			return gc.Range{Start: max(start, r.Start), End: min(start+stripeBytes, r.End)}, true
		}
		offset -= (uint64(r.End-base) + stripeBytes - 1) &^ (stripeBytes - 1)
	}
	return gc.Range{}, false
}

// sweep scans the slots on the dirty cards of a range.
func (w *copier) sweep(r gc.Range) {
	m := w.minor
	object := m.swept[1].Start
	for run := range w.cards.sweep(r) {
		w.effort++
		if run.Start >= object {
			object = w.starts.before(run.Start, object)
			w.scan(piece{object, run}, true)
			continue
		}
		i, _ := slices.BinarySearch(m.fixed, run.Start)
		for i = max(i-1, 0); i < len(m.fixed) && m.fixed[i] < run.End; i++ {
			if object := m.fixed[i]; m.large.find(object) == nil {
				w.scan(piece{object, gc.Range{Start: run.Start, End: min(run.End, object.Plus(w.layout.Size(object.Header())))}}, true)
			}
		}
	}
}

func (m *minor) hasStripes() bool {
	return m.stripes.Load()*stripeBytes < m.swept[0].Size()+m.swept[1].Size()
}
