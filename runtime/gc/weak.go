package gc

// A watch is what Go's weak references and cleanups share of one object. It lasts as long as the object.
type watch struct {
	object   Address // Zero once it is dead.
	cleanups []func()
}

// weakState is what the heap knows of objects without keeping them alive.
type weakState struct {
	hashes  table[uint64]
	hashed  uint64
	watches table[*watch]
	ephemerons
	finalizers
}

// watch returns the watch of r's object, or nil if r points at none. The heap is locked.
func (h *Heap) watch(r Ref) *watch {
	object := h.Layout.Object(r)
	if !h.Contains(object) {
		return nil
	}
	h.settleForWeak()
	if found := h.weak.watches.find(object); found != nil {
		return found.data
	}
	w := &watch{object: object}
	h.weak.watches.put(object, w)
	return w
}

// Hash returns a number that r's object keeps wherever it moves, and that no
// other object of the heap ever has. A word that points at no object hashes by its bits.
func (m *Mutator) Hash(r Ref) uint64 {
	h := m.heap
	object := h.Layout.Object(r)
	if !h.Contains(object) {
		return scramble(uint64(r))
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	if found := h.weak.hashes.find(object); found != nil {
		return found.data
	}
	h.weak.hashed++
	h.weak.hashes.put(object, scramble(h.weak.hashed))
	return scramble(h.weak.hashed)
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
	if w.watch.object == 0 {
		return 0, false
	}
	return h.tighten(loose{w.watch.object, w.rest})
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
	h.interior.settled = 0
	h.sweepWeak(&fate{survivor: survivor})
}

// SweepYoungWeak is [Heap.SweepWeak] for a collection that touches only the young range and some fixed objects, given in
// order of address, and has updated every slot. Its cost does not grow with the other objects, about which it does not ask.
// An object that it was once not given is old for good.
func (h *Heap) SweepYoungWeak(young Range, survivor func(Address) Address, fixed ...Address) {
	h.sweepWeak(&fate{survivor: survivor, isMinor: true, young: young, fixed: fixed})
	h.interior.move()
}

func (h *Heap) sweepWeak(f *fate) {
	var cleanups []func()
	h.weak.hashes.follow(f, nil)
	h.weak.watches.follow(f, func(w *watch, to Address) {
		if w.object = to; to == 0 {
			cleanups, w.cleanups = append(cleanups, w.cleanups...), nil
		}
	})
	h.weak.ephemerons.follow(f)
	h.weak.finalizers.follow(f)
	h.interior.sweep(f)
	h.startCleanups(cleanups)
}

// rename follows an object that moves outside a collection.
func (w *weakState) rename(from, to Address) {
	w.hashes.rename(from, to)
	w.byHolder.rename(from, to)
	if found := w.watches.rename(from, to); found != nil {
		found.data.object = to
	}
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
