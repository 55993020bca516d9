package gctest

import (
	"math/rand/v2"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// useWeakly sets or reads the ephemeron of one root, or guards it.
func (g *graph) useWeakly(a, b int) {
	n, c := g.shadows[a].node, g.random.IntN(len(g.roots))
	switch choice := g.random.IntN(10); {
	case choice < 5 && g.roots[b] != 0:
		succeed(g.SetEphemeron(g.roots[a], g.roots[b], g.roots[c]))
		n.key, n.value = g.shadows[b], g.shadows[c]
	case choice < 9:
		if key, value := g.Ephemeron(g.roots[a]); key != 0 {
			g.roots[b], g.shadows[b] = key, n.key
			g.roots[c], g.shadows[c] = value, n.value
		}
	case !n.isGuarded && n.refs == 1: // So that its number is easy to find.
		succeed(g.Finalize(g.roots[a]))
		n.isGuarded, g.guarded[n.number] = true, n
	}
}

// finalizeAll collects until nothing is left to finalise. What it is given must be whole.
func (g *graph) finalizeAll() {
	for again := true; again; {
		succeed(g.Collect())
		live := g.compare(false)
		again = false
		for r := g.TakeFinalizable(); r != 0; r = g.TakeFinalizable() {
			number := uint64(g.word(r, 1).Load())
			n := g.guarded[number]
			require(n != nil, "%#x is to be finalised, but is stale or was not guarded", r)
			if child := n.slots[0].node; child != nil {
				got := g.word(g.Load(g.word(r, 0)), child.refs).Load()
				require(uint64(got) == child.number, "object %d is to be finalised, but has lost object %d", number, child.number)
			}
			delete(g.guarded, number)
			again = true
		}
		for _, n := range g.guarded {
			_, isLive := live[n]
			require(isLive || again, "the dead object %d was never finalised", n.number)
		}
	}
}

// ephemeronChain makes each value the next key, in random order, so that a collector finds one link at a time.
func ephemeronChain(plan *gc.Plan) {
	const table, first, length = 0, 1, 30_000
	if !plan.TracesWeak {
		return
	}
	w := newWorld(gc.Config{Plan: plan}, 2)
	defer w.close()
	w.roots[table] = must(w.Allocate(2*length+1, 0, 0))
	at := func(i int) gc.Ref { return w.Load(w.word(w.roots[table], uint64(i))) }
	for i := range uint64(2*length + 1) {
		made := must(w.Allocate(0, gc.WordBytes, 0))
		w.word(made, 0).Store(gc.Ref(i))
		w.store(w.roots[table], i, made)
	}
	for _, i := range rand.New(rand.NewPCG(4, 5)).Perm(length) {
		succeed(w.SetEphemeron(at(i), at(length+i), at(length+i+1)))
	}
	w.roots[first] = at(length)
	for i := range uint64(length + 1) {
		w.store(w.roots[table], length+i, 0)
	}
	succeed(w.Collect())
	_, last := w.Ephemeron(at(length - 1))
	require(last != 0 && w.word(last, 0).Load() == 2*length, "a chain of ephemerons lost its last value")
	w.roots[first] = 0
	succeed(w.Collect())
	_, last = w.Ephemeron(at(length - 1))
	require(last == 0, "a chain of ephemerons outlived its first key")
}

// finalizesOnce also checks that a finalisable object keeps its weak references, and that a live one waits.
func finalizesOnce(plan *gc.Plan) {
	w := newWorld(gc.Config{Plan: plan}, 1)
	defer w.close()
	succeed(w.push(0, 0, 0))
	succeed(w.push(1, 0, 0))
	if err := w.Finalize(w.roots[0]); !plan.TracesWeak {
		requireError(err, gc.ErrNoWeakTracing)
		return
	}
	weak := w.NewWeak(w.roots[0])
	succeed(w.Collect())
	require(w.TakeFinalizable() == 0, "a live object is to be finalised")
	w.roots[0] = 0
	succeed(w.Collect())
	succeed(w.Collect())
	kept, _ := w.Strengthen(weak)
	w.roots[0] = w.TakeFinalizable()
	require(w.roots[0] == kept, "the object to be finalised is not the one that its weak reference gives")
	w.requireList(2)
	w.roots[0] = 0
	succeed(w.Collect())
	_, isAlive := w.Strengthen(weak)
	require(!isAlive && w.TakeFinalizable() == 0, "a finalised object did not die")

	for i := range uint64(2) { // An old object, and a young one that leads to it.
		succeed(w.Collect())
		succeed(w.push(i, 0, 0))
		succeed(w.Finalize(w.roots[0]))
	}
	w.roots[0] = 0
	succeed(w.Collect())
	first, second := w.TakeFinalizable(), w.TakeFinalizable()
	require(first != 0 && second != 0, "a full collection did not queue all that was dead")
}

// finalizedGarbage must not count as live data when the heap is sized.
func finalizedGarbage(plan *gc.Plan) {
	const objects, bytes, limit = 25_000, 16 << 10, 1 << 30
	if !plan.TracesWeak {
		return
	}
	w := newWorld(gc.Config{Plan: plan, Limit: limit}, 1)
	defer w.close()
	for range objects {
		for r := w.TakeFinalizable(); r != 0; {
			r = w.TakeFinalizable()
		}
		succeed(w.Finalize(must(w.Allocate(0, bytes, 0))))
	}
	peak := w.Stats().PeakHeap
	require(peak < limit/5, "the heap grew to %d MiB with nothing alive", peak>>20)
}
