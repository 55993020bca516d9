package gctest

import (
	"math"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

func stressMovesEverything(plan *gc.Plan) {
	if plan.NeverMoves {
		return
	}
	w := newWorld(gc.Config{Plan: plan, Stress: true}, 3)
	defer w.close()
	sizes := []uint64{8, 1 << 20, 40}
	for i, size := range sizes {
		w.roots[i] = must(w.Allocate(0, size, 0))
		w.word(w.roots[i], 0).Store(42)
	}
	for range 5 {
		before := [3]gc.Ref(w.roots)
		must(w.Allocate(0, 0, 0))
		w.Hash(w.roots[0]) // This lets an incremental collector finish.
		for i, r := range w.roots {
			require(r != before[i], "an object of %d bytes did not move", sizes[i])
			require(w.word(r, 0).Load() == 42, "an object of %d bytes changed as it moved", sizes[i])
			require(w.word(before[i], 0).Load() != 42, "the old copy of an object of %d bytes is still usable", sizes[i])
		}
	}
}

// heapLimit fills one heap again and again, with objects of each kind.
func heapLimit(plan *gc.Plan) {
	const limit = 4 << 20
	w := newWorld(gc.Config{Plan: plan, Limit: limit}, 1)
	defer w.close()
	for _, kind := range []struct {
		bytes uint64
		bits  gc.Header
	}{{200, 0}, {300 << 10, 0}, {1000, gc.Pinned}, {20 << 10, 0}} {
		var length uint64
		err := w.push(0, kind.bytes, kind.bits)
		for ; err == nil; err = w.push(length, kind.bytes, kind.bits) {
			length++
			require(length*kind.bytes <= limit, "%d objects of %d bytes fit under a limit of %d", length, kind.bytes, limit)
		}
		requireError(err, gc.ErrOutOfMemory)
		require(length*kind.bytes >= limit/5, "only %d objects of %d bytes fit under a limit of %d", length, kind.bytes, limit)
		w.requireList(length)
		succeed(w.Collect())
		w.requireList(length)
		w.roots[0] = 0
	}
	_, err := w.Allocate(0, 2*limit, 0)
	requireError(err, gc.ErrOutOfMemory)
	succeed(w.push(0, 0, 0))
}

func sizeOverflow(plan *gc.Plan) {
	w := newWorld(gc.Config{Plan: plan}, 1)
	defer w.close()
	succeed(w.push(0, 0, 0))
	for _, size := range [][2]uint64{{math.MaxUint64, 0}, {0, math.MaxUint64}, {1 << 61, 0}, {0, 1 << 33}, {1 << 29, 1 << 32}} {
		_, err := w.Allocate(size[0], size[1], 0)
		requireError(err, gc.ErrSizeOverflow)
	}
	w.requireList(1)
}

// longList outgrows a heap's first size, with a graph too deep for recursion.
func longList(plan *gc.Plan) {
	const length, cellBytes = 100_000, 128
	w := newWorld(gc.Config{Plan: plan}, 1)
	defer w.close()
	for i := range uint64(length) {
		succeed(w.push(i, cellBytes-3*gc.WordBytes, 0))
	}
	w.requireList(length)
	w.roots[0] = 0
	succeed(w.Collect())
	w.Hash(must(w.Allocate(0, 0, 0))) // This lets an incremental collector finish.
	stats := w.Stats()
	require(stats.Allocated == length*cellBytes+gc.WordBytes, "the statistics say that %d bytes were allocated", stats.Allocated)
	require(stats.Used < cellBytes, "%d bytes are in use after everything died", stats.Used)
}
