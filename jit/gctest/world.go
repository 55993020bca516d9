package gctest

import (
	"sync"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A world stands in for the runtime: one goroutine that plays several threads, and an
// array of roots. The first half of those are shared, and the rest are the last thread's.
type world struct {
	*gc.Heap
	*gc.Mutator // The thread whose turn it is.
	threads     [3]*gc.Mutator
	roots       roots.List[gc.Ref]

	mutex    sync.Mutex
	requests []func() // The collector's, until the next safepoint.
}

func newWorld(config gc.Config, rootCount int) *world {
	const wordsBytes = 64
	config.Verify = true
	w := &world{Heap: must(gc.NewHeap(config)), roots: make([]gc.Ref, rootCount)}
	private.Of(w.Heap).Serve(w)
	words := must(w.Reserve(wordsBytes * uint64(len(w.threads))))
	for i := range w.threads {
		w.threads[i] = private.Of(w.Heap).NewMutator(words.Start.Plus(wordsBytes*uint64(i)), w.stop)
	}
	own := w.roots[rootCount/2:]
	w.Mutator, private.Of(w.threads[len(w.threads)-1]).Roots = w.threads[0], own.All
	return w
}

func (w *world) stop(needed func() bool, collect func(roots.Stop[gc.Ref])) {
	w.roots.Stop(needed, func(stop roots.Stop[gc.Ref]) {
		shared := w.roots[:len(w.roots)/2]
		stop.Shared = shared.All
		collect(stop)
	})
	w.answer()
}

func (w *world) answer() {
	for _, thread := range w.threads {
		private.Of(thread).Answer()
	}
}

func (w *world) Soon(work func(roots.StopTheWorld[gc.Ref])) { w.request(func() { work(w.stop) }) }

func (w *world) Handshake(done func()) {
	w.request(func() {
		w.answer()
		done()
	})
}

func (w *world) request(serve func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.requests = append(w.requests, serve)
}

// Allocate is the safepoint at which the collector's requests are served. Those that they lead to wait for the next.
func (w *world) Allocate(refs, bytes uint64, bits gc.Header) (gc.Ref, error) {
	w.mutex.Lock()
	requests := w.requests
	w.requests = nil
	w.mutex.Unlock()
	for _, serve := range requests {
		serve()
	}
	return w.Mutator.Allocate(refs, bytes, bits)
}

// store writes the i'th word of r's object.
func (w *world) store(r gc.Ref, i uint64, value gc.Ref) {
	w.StoreIn(w.Layout.Object(r), w.word(r, i), value)
}

// copyWords copies so many words of one object, from its first, to another's from the i'th on.
func (w *world) copyWords(to gc.Ref, i uint64, from gc.Ref, count uint64) {
	start := gc.Address(w.word(to, i))
	w.CopyIn(w.Layout.Object(to), w.Layout.Object(from), gc.Range{Start: start, End: start.Plus(gc.WordBytes * count)}, gc.Address(w.word(from, 0)))
}

func (w *world) close() { succeed(w.Close()) }

// word returns the i'th word of r's object.
func (w *world) word(r gc.Ref, i uint64) gc.Slot { return w.Layout.Object(r).Slot(i) }

// push puts a cell that holds its number, and then that many bytes, on the list in the first root.
func (w *world) push(number, bytes uint64, bits gc.Header) error {
	cell, err := w.Allocate(1, gc.WordBytes+bytes, bits)
	if err == nil {
		w.store(cell, 0, w.roots[0])
		w.word(cell, 1).Store(gc.Ref(number))
		w.roots[0] = cell
	}
	return err
}

// requireList checks that the list in the first root counts down from length-1.
func (w *world) requireList(length uint64) {
	for cell := w.roots[0]; cell != 0; cell = w.Load(w.word(cell, 0)) {
		length--
		if got := uint64(w.word(cell, 1).Load()); got != length {
			require(false, "cell %d of a list holds %d", length, got)
		}
	}
	require(length == 0, "a list lost %d cells", length)
}
