package gc

import "slices"

// A watch is what the heap knows of one object without keeping it alive. It lasts as long as the object.
type watch struct {
	object   Address // Zero once it is dead.
	hash     uint64
	cleanups []func()
}

// A watchList holds the watches, those that a minor collection can ignore apart from the rest.
type watchList struct {
	byObject    map[Address]*watch
	recent, old []*watch
	made        uint64
}

// watch returns the watch of r's object, or nil if r points at none. The heap is locked.
func (h *Heap) watch(r Ref) *watch {
	object, list := h.Layout.Object(r), &h.watched
	if !h.Contains(object) {
		return nil
	}
	h.settleForWeak()
	w := list.byObject[object]
	if w == nil {
		if list.byObject == nil {
			list.byObject = map[Address]*watch{}
		}
		list.made++
		w = &watch{object: object, hash: scramble(list.made)}
		list.byObject[object], list.recent = w, append(list.recent, w)
	}
	return w
}

// scramble is a bijection that spreads neighbouring numbers over all bits.
func scramble(x uint64) uint64 {
	const goldenRatio = 0x9E3779B97F4A7C15
	x = (x ^ x>>32) * goldenRatio
	return x ^ x>>32
}

// Hash returns a number that r's object keeps wherever it moves, and that no
// other object of the heap ever has. A word that points at no object hashes by its bits.
func (m *Mutator) Hash(r Ref) uint64 {
	m.heap.mutex.Lock()
	defer m.heap.mutex.Unlock()
	if w := m.heap.watch(r); w != nil {
		return w.hash
	}
	return scramble(uint64(r))
}

// A Weak is a reference that does not keep its object alive. It needs no release,
// and is safe for concurrent use by the threads of its heap. The zero Weak is null.
type Weak struct {
	heap  *Heap
	watch *watch
	rest  Ref // The reference, less its object's address.
}

// NewWeak returns a weak reference to r's object. A word that points at none never dies.
func (m *Mutator) NewWeak(r Ref) Weak {
	m.heap.mutex.Lock()
	defer m.heap.mutex.Unlock()
	if w := m.heap.watch(r); w != nil {
		return Weak{m.heap, w, r - Ref(w.object)}
	}
	return Weak{rest: r}
}

// Strengthen returns the reference that w stands for, or false if its object was collected or is another heap's.
func (m *Mutator) Strengthen(w Weak) (Ref, bool) {
	if w.watch == nil {
		return w.rest, true
	}
	if w.heap != m.heap {
		return 0, false
	}
	h := m.heap
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	if w.watch.object == 0 || h.concurrent != nil && !h.concurrent.ReadWeak(w.watch.object) {
		return 0, false
	}
	return w.rest + Ref(w.watch.object), true
}

// AddCleanup has cleanup called once, on another goroutine, after r's object is collected or the heap is
// closed. The object is gone by then, so nothing is resurrected. It reports whether r points at an object.
func (m *Mutator) AddCleanup(r Ref, cleanup func()) bool {
	m.heap.mutex.Lock()
	defer m.heap.mutex.Unlock()
	w := m.heap.watch(r)
	if w != nil {
		w.cleanups = append(w.cleanups, cleanup)
	}
	return w != nil
}

// SweepWeak updates weak references, hashes and what is known of interior pointers, and starts cleanups. A collector calls it once
// it knows each object's fate: survivor returns the address that it will have, or zero if it is dead.
func (h *Heap) SweepWeak(survivor func(Address) Address) {
	list := &h.watched
	list.recent, list.old = append(list.old, list.recent...), nil
	everything := youngSet{Range: Range{End: ^Address(0)}}
	h.sweepWatches(everything, survivor)
	h.interior.settled = 0
	h.interior.sweep(everything, survivor)
}

// SweepYoungWeak is [Heap.SweepWeak] for a collection that touches only the young range and some fixed objects, given in
// order of address, and has updated every slot. Its cost does not grow with the other objects, about which it does not ask.
// An object that it was once not given is old for good.
func (h *Heap) SweepYoungWeak(young Range, survivor func(Address) Address, fixed ...Address) {
	h.sweepWatches(youngSet{young, fixed}, survivor)
	h.interior.sweep(youngSet{young, fixed}, survivor)
	h.interior.move()
}

type youngSet struct {
	Range
	fixed []Address
}

func (y *youngSet) has(object Address) bool {
	_, isFixed := slices.BinarySearch(y.fixed, object)
	return isFixed || y.Contains(object)
}

func (h *Heap) sweepWatches(young youngSet, survivor func(Address) Address) {
	list := &h.watched
	// One object may take another's address, so all leave the table before any returns.
	for _, w := range list.recent {
		if young.has(w.object) {
			delete(list.byObject, w.object)
			w.object = survivor(w.object)
		}
	}
	var cleanups []func()
	all := list.recent
	list.recent = all[:0]
	for _, w := range all {
		if w.object == 0 {
			cleanups, w.cleanups = append(cleanups, w.cleanups...), nil
			continue
		}
		list.byObject[w.object] = w
		if young.has(w.object) {
			list.recent = append(list.recent, w)
		} else {
			list.old = append(list.old, w)
		}
	}
	clear(all[len(list.recent):])
	h.startCleanups(cleanups)
}

// startCleanups runs a batch once the batches before it are done.
func (h *Heap) startCleanups(cleanups []func()) {
	if len(cleanups) == 0 {
		return
	}
	before, done := h.cleaned, make(chan struct{})
	h.cleaned = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		for _, cleanup := range cleanups {
			cleanup()
		}
	}()
}
