package gc

type finalizers struct {
	guarded generations[loose]
	doomed  []loose // Oldest first. They are alive until they are taken.
	// oldDoomed is how many at the head of those a minor collection can ignore.
	oldDoomed int
	relook    secondLook
}

// A collector takes the objects that it keeps for their finalisers as live, and grows the heap to suit them. That room
// would fill with more of them. So if the heap has grown much, a full collection looks again once they have been taken.
type secondLook struct {
	hasDoomed, isDue bool
	baseline         uint64 // What was really alive, last time.
}

func (s *secondLook) collected(event *Event) {
	if s.isDue && event.Full {
		*s = secondLook{baseline: event.After}
	}
}

// wantsSecondLook needs the heap locked.
func (h *Heap) wantsSecondLook() bool {
	const leastGrowth = 4 << 20
	s := &h.weak.relook
	if s.hasDoomed {
		s.baseline = min(s.baseline, h.used())
		s.hasDoomed, s.isDue = false, h.used() > s.baseline+s.baseline/2+leastGrowth
	}
	return s.isDue && len(h.weak.doomed) == 0
}

// queued returns those of the queue that a collection must look at.
func (fs *finalizers) queued(isMinor bool) []loose {
	if isMinor {
		return fs.doomed[fs.oldDoomed:]
	}
	return fs.doomed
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
		h.weak.doomed, h.weak.oldDoomed = queue[1:], max(h.weak.oldDoomed-1, 0)
	}
	return r
}

// doom queues the objects that are not alive, and returns those to keep.
func (fs *finalizers) doom(t *weakTrace) []loose {
	if t.IsFirstOfTwo {
		return fs.guarded.touched(t.IsMinor)
	}
	before := len(fs.doomed)
	fs.guarded.sweep(t.IsMinor, func(l *loose) (stays, isYoung bool) {
		if stays = t.isLive(*l); !stays {
			fs.doomed = append(fs.doomed, *l)
		}
		return stays, true
	})
	fs.relook.hasDoomed = fs.relook.hasDoomed || !t.IsMinor && len(fs.doomed) > before
	return fs.doomed[before:]
}

// follow drops objects only as the heap closes.
func (fs *finalizers) follow(f *fate) {
	fs.guarded.sweep(f.isMinor, func(l *loose) (stays, isYoung bool) { return l.follow(f), f.touches(l.object) })
	queued := fs.queued(f.isMinor)
	kept := fs.doomed[:len(fs.doomed)-len(queued)]
	for _, l := range queued {
		if l.follow(f) {
			kept = append(kept, l)
		}
	}
	for fs.oldDoomed = min(fs.oldDoomed, len(kept)); f.isMinor && fs.oldDoomed < len(kept) && !f.touches(kept[fs.oldDoomed].object); {
		fs.oldDoomed++
	}
	fs.doomed = kept
}
