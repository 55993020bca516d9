package gctest

import "github.com/stillpoint/stillpoint/runtime/gc"

// descriptors builds a list whose cells each have their link in the word that a descriptor names. The descriptors are
// objects too, of all ages. Each cell's other words hold an address as a plain number, which must not change.
func descriptors(plan *gc.Plan, stress bool) {
	const list, descriptor, ballast, words, cellsPerDescriptor = 0, 1, 2, 6, 7
	length, garbageBytes := uint64(8000), uint64(4000)
	if stress {
		length, garbageBytes = 60, 0
	}
	linkOf := func(cell gc.Address) gc.Slot {
		return cell.Slot(*gc.Address(cell.Slot(0).Load()).Word())
	}
	w := newWorld(gc.Config{Plan: plan, Stress: stress, Limit: 8 << 20, Model: gc.Model{
		ExtraSlots: func(slots []gc.Slot, cell gc.Address) []gc.Slot {
			if cell.Slot(0).Load() == 0 {
				return slots
			}
			return append(slots, linkOf(cell))
		},
	}}, 3)
	defer w.close()
	numbers := make([]gc.Ref, length)
	for i := range length {
		if i%cellsPerDescriptor == 0 {
			w.roots[descriptor] = must(w.Allocate(0, gc.WordBytes, 0))
			w.word(w.roots[descriptor], 0).Store(gc.Ref(1 + i%(words-1)))
		}
		if i%(length/4) == 0 { // The last ballast dies, so that what follows it has to slide.
			w.roots[ballast] = must(w.Allocate(0, 100, 0))
			succeed(w.Collect())
		}
		must(w.Allocate(0, garbageBytes, 0))
		cell := must(w.Allocate(1, gc.WordBytes*(words-1), gc.Irregular))
		w.store(cell, 0, w.roots[descriptor])
		numbers[i] = cell
		for j := uint64(1); j < words; j++ {
			if w.word(cell, j) == linkOf(w.Layout.Object(cell)) {
				w.store(cell, j, w.roots[list])
			} else {
				w.word(cell, j).Store(numbers[i])
			}
		}
		w.roots[list] = cell
	}
	succeed(w.Collect())
	for cell := w.roots[list]; cell != 0; cell = w.Load(linkOf(w.Layout.Object(cell))) {
		length--
		for j := uint64(1); j < words; j++ {
			if slot := w.word(cell, j); slot != linkOf(w.Layout.Object(cell)) {
				require(slot.Load() == numbers[length], "word %d of cell %d was a number, and has changed", j, length)
			}
		}
	}
	require(length == 0, "a list lost %d cells", length)
}
