package thread

// Stopping the world is Dekker's handshake. A thread writes its count of Enters and then reads its
// alert; the stopper writes each alert and then reads each count. So at least one sees the other.
// The stopper holds World.turn throughout, and that is what stopped threads wait on.
//
// The handshake needs a fence on both sides. A thread whose alert is on runs its own. One that has
// crossed many times since the last stop turns its alert off, and then the stopper has the kernel run it.
//
// A stop may leave a thread resting. Later stops ignore it, since its alert stays on and it takes the turn before it runs again.

import (
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Enter puts the thread in managed state, after any stop that is in progress. Enters nest.
func (t *Thread) Enter() {
	if raceDetector {
		atomic.AddInt32(&t.entered, 1)
	} else {
		t.entered++
	}
	if t.alert.Load() != 0 {
		t.enterAlerted()
	}
}

// Leave undoes one Enter.
func (t *Thread) Leave() {
	if raceDetector {
		atomic.AddInt32(&t.entered, -1)
	} else {
		t.entered--
	}
	if t.alert.Load() != 0 {
		t.leaveAlerted()
	}
}

func (t *Thread) enterAlerted() {
	if atomic.AddInt32(&t.entered, 0) == 1 {
		t.heedOthers()
	}
	t.fences++
	if t.fences == fencesPerBarrier && !raceDetector && codemem.CanSerialise() {
		t.alert.Store(0)
		if t.isWanted() {
			t.alert.Store(1)
		}
	}
	t.fences %= fencesPerBarrier
}

// fencesPerBarrier is about how many fences cost as much as the kernel's barrier does.
const fencesPerBarrier = 4096

func (t *Thread) leaveAlerted() {
	if atomic.AddInt32(&t.entered, 0) == 0 && t.world.stopping.Load() {
		t.world.signalArrival()
	}
}

// paused is the count of a thread that is stopped inside the runtime: outside managed state, yet not free for use.
const paused = -1

// pause lets the world stop until unpause, and reports whether it could: not under a call that is no safepoint.
func (t *Thread) pause() bool {
	if !atomic.CompareAndSwapInt32(&t.entered, 1, paused) {
		return false
	}
	if t.world.stopping.Load() {
		t.world.signalArrival()
	}
	return true
}

func (t *Thread) unpause() {
	atomic.StoreInt32(&t.entered, 1)
	t.heedOthers()
}

// heedOthers follows a return to managed state.
func (t *Thread) heedOthers() {
	if t.world.stopping.Load() || t.resting.Load() {
		t.awaitTurn()
		t.world.turn.Unlock()
	}
	t.answer()
}

// awaitTurn takes the world's lock, and counts as stopped meanwhile.
func (t *Thread) awaitTurn() {
	entered := atomic.SwapInt32(&t.entered, paused)
	t.world.signalArrival()
	t.world.turn.Lock()
	if t.resting.Swap(false) {
		t.world.threads.Wake(&t.seat)
		private.Of(t.Mutator).Wake()
	}
	atomic.StoreInt32(&t.entered, entered)
}

func (t *Thread) rest() bool {
	if t == t.world.stopper {
		return false
	}
	t.resting.Store(true)
	t.world.threads.Rest(&t.seat)
	return true
}

func (w *World) signalArrival() {
	select {
	case w.arrivals <- struct{}{}:
	default:
	}
}

// Stop runs work while every thread is at a safepoint or outside managed state. The caller must not
// itself be in managed state.
func (w *World) Stop(work func()) {
	w.turn.Lock()
	defer w.turn.Unlock()
	w.halt(nil, nil)
	defer w.stopping.Store(false)
	work()
	for t := range w.threads.All {
		t.mapped = [len(t.mapped)]uintptr{}
	}
}

// Threads returns the open threads, and is for a Stop.
func (w *World) Threads() []*Thread { return slices.Collect(w.threads.All) }

// stopToCollect is the heap's way to stop the world for this thread, which is in managed state.
func (t *Thread) stopToCollect(needed func() bool, collect func(roots.Stop[gc.Ref])) {
	if t.pinned > 0 {
		t.refusal = t.stack.whyPinned()
		panic(t.refusal)
	}
	w := t.world
	if !w.turn.TryLock() {
		t.awaitTurn()
	}
	defer t.answer()
	defer w.turn.Unlock()
	w.collect(t, nil, needed, collect)
}

// collect is given the thread that holds the turn, or nil. It reports false if the world did not stop by the deadline.
func (w *World) collect(self *Thread, deadline <-chan time.Time, needed func() bool, collect func(roots.Stop[gc.Ref])) bool {
	if !needed() {
		return true
	}
	requested := time.Now()
	defer w.stopping.Store(false)
	if !w.halt(self, deadline) {
		return false
	}
	w.stopper = self
	collect(roots.Stop[gc.Ref]{Sets: w.rootSets, Shared: w.otherRoots, Requested: requested})
	var owner Owner
	if self != nil {
		owner = self.Owner
	}
	if w.Collected != nil {
		w.Collected(owner)
	}
	return true
}

func (w *World) halt(self *Thread, deadline <-chan time.Time) bool {
	w.stopping.Store(true)
	w.alertAll(self)
	for t := range w.threads.Awake {
		for t != self && t.Managed() {
			select {
			case <-w.arrivals:
			case <-deadline:
				return false
			}
		}
	}
	return true
}

// alertAll makes each other thread look at the flags, as it enters managed state or at its next poll.
func (w *World) alertAll(self *Thread) {
	unfenced := false
	for t := range w.threads.Awake {
		unfenced = t != self && t.alert.Swap(1) == 0 || unfenced
	}
	if unfenced && !codemem.Serialise() {
		stopGo()
	}
	for t := range w.threads.Awake {
		if t != self && t.Managed() {
			t.trip()
		}
	}
}

// stopGo stands in for a barrier that the kernel refused, after which no thread turns its alert off again.
// Go stops its own world to read these figures, and so synchronises with every goroutine.
func stopGo() { runtime.ReadMemStats(new(runtime.MemStats)) }
