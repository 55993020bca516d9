package gc

type finalizers struct {
	guarded generations[loose]
	doomed  []loose // Oldest first. They are alive until they are taken.
}

// Finalize keeps r's object, and all that it leads to, when it would otherwise be collected, and queues r for [Mutator.TakeFinalizable].
// That happens once for each call. Weak references, ephemerons, hashes and cleanups hold until the object dies for good.
func (m *Mutator) Finalize(r Ref) error {
	h := m.heap
	object := h.loosen(r)
	if err := h.canTrace(object); err != nil {
		return err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	h.weak.guarded.add(object)
	return nil
}

// TakeFinalizable returns the reference that has been queued longest, or null. So the program chooses where and when its finalisers run.
func (m *Mutator) TakeFinalizable() (r Ref) {
	h := m.heap
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settleForWeak()
	if queue := h.weak.doomed; len(queue) > 0 {
		r, _ = h.tighten(queue[0])
		h.weak.doomed = queue[1:]
	}
	return r
}

// doom queues the objects that are not alive, and returns them.
func (fs *finalizers) doom(t *weakTrace) []loose {
	before := len(fs.doomed)
	fs.guarded.sweep(t.IsMinor, func(l *loose) (stays, isYoung bool) {
		if stays = t.isLive(*l); !stays {
			fs.doomed = append(fs.doomed, *l)
		}
		return stays, true
	})
	return fs.doomed[before:]
}

// follow drops objects only as the heap closes.
func (fs *finalizers) follow(f *fate) {
	fs.guarded.sweep(f.isMinor, func(l *loose) (stays, isYoung bool) { return l.follow(f), f.touches(l.object) })
	kept := fs.doomed[:0]
	for _, l := range fs.doomed {
		if l.follow(f) {
			kept = append(kept, l)
		}
	}
	fs.doomed = kept
}
