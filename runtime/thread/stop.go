package thread

// Stopping the world is Dekker's handshake. A thread writes its state and then reads
// World.stopping; the stopper writes stopping and then reads each state. So at least one sees the
// other. The stopper holds World.turn throughout, and that is what stopped threads wait on.

import (
	"github.com/stillpoint/stillpoint/runtime/codemem"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Enter puts the thread in managed state, after any stop that is in progress. Enters nest.
func (t *Thread) Enter() {
	if t.entered++; t.entered == 1 {
		if t.managed.Store(true); t.world.stopping.Load() {
			t.awaitTurn()
			t.world.turn.Unlock()
		}
	}
}

// Leave undoes one Enter.
func (t *Thread) Leave() {
	if t.entered--; t.entered == 0 {
		if t.managed.Store(false); t.world.stopping.Load() {
			t.world.signalArrival()
		}
	}
}

// awaitTurn takes the world's lock, and counts as stopped meanwhile.
func (t *Thread) awaitTurn() {
	t.managed.Store(false)
	t.world.signalArrival()
	t.world.turn.Lock()
	t.managed.Store(true)
}

func (w *World) signalArrival() {
	select {
	case w.arrivals <- struct{}{}:
	default:
	}
}

// Stop runs work while every thread is at a safepoint or outside managed state. The caller must not
// itself be in managed state. Code that work changes is seen whole by all threads afterwards.
func (w *World) Stop(work func(threads []*Thread)) {
	w.turn.Lock()
	defer w.turn.Unlock()
	w.halt(nil)
	defer w.stopping.Store(false)
	work(w.threads)
	for _, t := range w.threads {
		t.mapped = [len(t.mapped)]uintptr{}
	}
	if len(w.threads) > 1 {
		codemem.Serialise()
	}
}

// stopToCollect is the heap's way to stop the world for this thread, which is in managed state.
func (t *Thread) stopToCollect(collect func(gc.Roots)) {
	if t.pinned > 0 {
		t.refused = true
		panic(ErrLeafCollects)
	}
	w := t.world
	if !w.turn.TryLock() {
		t.awaitTurn()
	}
	defer w.turn.Unlock()
	w.halt(t)
	defer w.stopping.Store(false)
	collect(w.moveRoots)
}

func (w *World) halt(self *Thread) {
	w.stopping.Store(true)
	for _, t := range w.threads {
		if t != self && t.managed.Load() {
			t.trip()
		}
	}
	for _, t := range w.threads {
		for t != self && t.managed.Load() {
			<-w.arrivals
		}
	}
}
