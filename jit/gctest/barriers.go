package gctest

import (
	"math/rand/v2"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// barriers keeps young objects alive through the cells of one old table alone, and shuffles
// them while collections come and go. Each kind of access has a stretch to itself.
func barriers(plan *gc.Plan) {
	const table, holder, slots, steps, garbageBytes = 0, 1, 20_000, 6000, 6000
	w := newWorld(gc.Config{Plan: plan, Limit: 16 << 20}, 2)
	defer w.close()
	random, numbers, made := rand.New(rand.NewPCG(2, 3)), make([]gc.Ref, slots), gc.Ref(0)
	cell := func(i int) gc.Ref { return w.Load(w.word(w.roots[table], uint64(i))) }
	box := func(i int) gc.Ref {
		r := must(w.Allocate(0, gc.WordBytes, 0))
		made++
		numbers[i] = made
		w.word(r, 0).Store(made)
		return r
	}
	load := func(i int) gc.Ref {
		r := w.Load(w.word(cell(i), 0))
		if got := w.word(r, 0).Load(); got != numbers[i] {
			require(false, "slot %d of a table is stale: it leads to %#x, not %#x", i, got, numbers[i])
		}
		return r
	}
	store := func(i, _ int) {
		r := box(i)
		w.store(cell(i), 0, r)
	}
	copyIn := func(i, _ int) {
		w.roots[holder] = must(w.Allocate(1, 0, 0))
		r := box(i)
		w.store(w.roots[holder], 0, r)
		w.copyWords(cell(i), 0, w.roots[holder], 1)
	}
	swap := func(i, j int) {
		first, second := load(i), load(j)
		w.store(cell(i), 0, second)
		w.store(cell(j), 0, first)
		made++
		numbers[i], numbers[j] = numbers[j], made
		w.word(first, 0).Store(made) // This is lost if it goes to an old copy.
	}

	w.roots[table] = must(w.Allocate(slots, 0, 0))
	for i := range slots {
		made := must(w.Allocate(1, 0, 0))
		w.store(w.roots[table], uint64(i), made)
		store(i, 0)
	}
	for _, access := range []func(i, j int){store, copyIn, swap} {
		for range steps {
			must(w.Allocate(0, garbageBytes, 0))
			access(random.IntN(slots), random.IntN(slots))
		}
		for i := range slots {
			load(i)
		}
	}
}
