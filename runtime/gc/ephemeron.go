package gc

// Ephemerons and finalisers keep objects alive on a condition. The heap holds them on the side, and once a collector has found all
// that is strongly reachable, shows it what else must live. Their addresses change only in the sweep of the weak references.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
)

// A loose reference is one that the collector does not see. A word that points at no object is all rest.
type loose struct {
	object Address
	rest   Ref
}

func (h *Heap) loosen(r Ref) loose {
	if object := h.Layout.Object(r); h.Contains(object) {
		return loose{object, r - Ref(object)}
	}
	return loose{rest: r}
}

// tighten returns the reference, or null, through the weak barrier. The heap is locked and settled.
func (h *Heap) tighten(l loose) (_ Ref, isAlive bool) {
	if l.object != 0 && h.concurrent != nil && !h.concurrent.ReadWeak(l.object) {
		return 0, false
	}
	return l.rest + Ref(l.object), true
}

// follow reports whether l is still good.
func (l *loose) follow(f *fate) bool {
	wasObject := l.object != 0
	l.object = f.of(l.object)
	return l.object != 0 || !wasObject
}

type ephemeron struct {
	holder, key, value loose // All zero once it is broken or replaced.
	isOld              bool
}

type ephemerons struct {
	byHolder table[*ephemeron]
	all      generations[*ephemeron]
	replaced int // How many old ones have been, since they were last cleared out.
}

// SetEphemeron makes any object the holder of a key and a value, in place of those that it had. The key is held weakly, and the
// value for as long as both the holder and the key are alive without it. With a null value, that is a weak reference in the heap.
func (m *Mutator) SetEphemeron(holder, key, value Ref) error {
	h := m.heap
	e := &ephemeron{holder: h.loosen(holder), key: h.loosen(key), value: h.loosen(value)}
	if err := h.canTrace(e.holder); err != nil {
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	switch found := h.weak.byHolder.find(e.holder.object); {
	case found == nil:
		h.weak.byHolder.put(e.holder.object, e)
	case found.data.isOld || found.data.holder.object == 0:
		*found.data, found.data = ephemeron{}, e
		h.weak.noteReplaced()
	default:
		*found.data = *e
		return nil
	}
	h.weak.all.add(e)
	return nil
}

// noteReplaced does not wait for a full collection, which may never come.
func (es *ephemerons) noteReplaced() {
	es.replaced++
	if es.replaced > len(es.all.items)/2 {
		es.all.sweep(false, func(e **ephemeron) (stays, _ bool) { return (*e).holder.object != 0, false })
		es.replaced = 0
	}
}

func (h *Heap) canTrace(l loose) error {
	switch {
	case !h.config.Plan.TracesWeak:
		return ErrNoWeakTracing
	case l.object == 0:
		return ErrNotObject
	}
	return nil
}

// Ephemeron returns what an object holds. Both are null once the key has been collected, or if none was set.
func (m *Mutator) Ephemeron(holder Ref) (key, value Ref) {
	h := m.heap
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	found := h.weak.byHolder.find(h.Layout.Object(holder))
	if found == nil {
		return 0, 0
	}
	key, isAlive := h.tighten(found.data.key)
	if !isAlive {
		return 0, 0
	}
	value, _ = h.tighten(found.data.value)
	return key, value
}

func (es *ephemerons) follow(f *fate) {
	es.byHolder.follow(f, nil)
	es.all.sweep(f.isMinor, func(item **ephemeron) (stays, isYoung bool) {
		e := *item
		if e.holder.object == 0 || !e.holder.follow(f) || !e.key.follow(f) || !e.value.follow(f) {
			*e = ephemeron{}
			return false, false
		}
		isYoung = f.touches(e.holder.object) || f.touches(e.key.object) || f.touches(e.value.object)
		e.isOld = e.isOld || f.isMinor && !isYoung
		return true, isYoung
	})
}

// A Tracer is a collector's part in [Heap.TraceWeak].
type Tracer struct {
	// IsLive reports whether an object has been reached, or is too old to be collected now. It is given old addresses.
	IsLive func(Address) bool
	// Visit is given one more root, and Drain must then reach all that the roots lead to.
	Visit func(Slot)
	Drain func()
	// IsMinor says that [Heap.SweepYoungWeak] will follow.
	IsMinor bool
	// IsFirstOfTwo says that this collection will trace again, and should decide only then what is to be finalised.
	IsFirstOfTwo bool
}

// TraceWeak keeps alive the values of live ephemerons, and the objects that are to be finalised. A collector whose plan has
// TracesWeak calls it once it has reached all that is strongly reachable, with the heap locked, and then sweeps the weak references.
func (h *Heap) TraceWeak(tracer Tracer) {
	t := weakTrace{Tracer: tracer, heap: h, waiting: slices.Clone(h.weak.all.touched(tracer.IsMinor))}
	t.keepAll(h.weak.queued(t.IsMinor))
	t.keepValues()
	if t.keepAll(h.weak.doom(&t)) {
		t.keepValues()
	}
}

type weakTrace struct {
	Tracer
	heap    *Heap
	waiting []*ephemeron
}

func (t *weakTrace) isLive(l loose) bool { return l.object == 0 || t.IsLive(l.object) }

// keepAll reports whether any was not yet alive.
func (t *weakTrace) keepAll(all []loose) (kept bool) {
	for _, l := range all {
		if !t.isLive(l) {
			t.heap.scratch.Store(t.heap.Layout.Ref(l.object))
			t.Visit(t.heap.scratch)
			kept = true
		}
	}
	if kept {
		t.Drain()
	}
	return kept
}

// keepValues needs a round for each link of a chain of ephemerons, so it leaves long chains to a search of its own.
func (t *weakTrace) keepValues() {
	const looksEach, leastLooks = 16, 1 << 16
	for looks := looksEach*len(t.waiting) + leastLooks; looks > 0; looks -= len(t.waiting) + 1 {
		var values []loose
		t.waiting = slices.DeleteFunc(t.waiting, func(e *ephemeron) bool {
			isLive := t.isLive(e.holder) && t.isLive(e.key)
			if isLive {
				values = append(values, e.value)
			}
			return isLive
		})
		if !t.keepAll(values) {
			return
		}
	}
	t.keepAll(t.foreseeValues())
}

// foreseeValues returns all the values that will be kept, in linear time. It reads only objects that the collector has not touched.
func (t *weakTrace) foreseeValues() (values []loose) {
	blocked, reached := map[Address][]*ephemeron{}, map[Address]bool{}
	var pending []Address
	isDead := func(object Address) bool { return t.heap.Contains(object) && !reached[object] && !t.IsLive(object) }
	reach := func(object Address) {
		if isDead(object) {
			reached[object], pending = true, append(pending, object)
		}
	}
	consider := func(e *ephemeron) {
		for _, needed := range [...]Address{e.holder.object, e.key.object} {
			if isDead(needed) {
				blocked[needed] = append(blocked[needed], e)
				return
			}
		}
		values = append(values, e.value)
		reach(e.value.object)
	}
	for _, e := range t.waiting {
		consider(e)
	}
	for len(pending) > 0 {
		object := scratch.Pop(&pending)
		for _, e := range blocked[object] {
			consider(e)
		}
		t.heap.Layout.VisitSlots(object, func(slot Slot) { reach(t.heap.Layout.Object(slot.Load())) })
	}
	return values
}

// moveWeak is for work outside a collection, which must see all that ephemerons and finalisers may bring back.
func (h *Heap) moveWeak(move func(Ref) Ref) {
	update := func(l *loose) {
		if l.object != 0 {
			l.object = h.Layout.Object(move(h.Layout.Ref(l.object)))
		}
	}
	w := &h.weak
	for _, e := range w.all.items {
		update(&e.holder)
		update(&e.key)
		update(&e.value)
	}
	for _, list := range [][]loose{w.doomed, w.guarded.items} {
		for i := range list {
			update(&list[i])
		}
	}
}
