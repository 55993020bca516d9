package gc

// What the heap knows of particular objects lies in lists, which a collection sweeps in order. An index by address is
// rebuilt only when something is looked up, so a pause pays for no hashing, and a table that is never read has none.

import (
	"math/bits"
	"slices"
)

// A fate tells what a collection does with the objects that it touches.
type fate struct {
	survivor func(Address) Address
	isMinor  bool
	// A minor collection touches only a range and some fixed objects, in order of address.
	young Range
	fixed []Address
}

func (f *fate) touches(object Address) bool {
	if !f.isMinor || f.young.Contains(object) {
		return object != 0
	}
	_, isFixed := slices.BinarySearch(f.fixed, object)
	return isFixed
}

// of returns where an object will be, or zero.
func (f *fate) of(object Address) Address {
	if f.touches(object) {
		return f.survivor(object)
	}
	return object
}

// generations keep the items that a minor collection can ignore apart from the rest.
type generations[T any] struct {
	items []T
	old   int // How many at the start.
}

func (g *generations[T]) add(item T) {
	if len(g.items) == cap(g.items) {
		g.items = slices.Grow(g.items, len(g.items)+1) // Append would copy a long list more often.
	}
	g.items = append(g.items, item)
}

// touched returns the items that a collection must look at.
func (g *generations[T]) touched(isMinor bool) []T {
	if isMinor {
		return g.items[g.old:]
	}
	return g.items
}

// sweep has update bring those items up to date, and say what becomes of each. Only a minor collection makes any old.
func (g *generations[T]) sweep(isMinor bool, update func(*T) (stays, isYoung bool)) {
	all, oldBefore := g.items, g.old
	kept := len(all) - len(g.touched(isMinor))
	for i := kept; i < len(all); i++ {
		stays, isYoung := update(&all[i])
		if !stays {
			if i < oldBefore {
				g.old--
			}
			continue
		}
		all[kept] = all[i]
		if isMinor && !isYoung {
			all[kept], all[g.old] = all[g.old], all[kept]
			g.old++
		}
		kept++
	}
	clear(all[kept:])
	if g.items = all[:kept]; kept < cap(all)/shrinkFactor && cap(all) > leastShrunk {
		g.items = slices.Clone(g.items)
	}
}

// Storage for more than leastShrunk items goes back once it is shrinkFactor times too large.
const shrinkFactor, leastShrunk = 8, 1 << 16

// A table holds something for each of some objects, for as long as they live.
type table[T any] struct {
	generations[entry[T]]
	recentIndex, oldIndex index[T]
}

type entry[T any] struct {
	object Address
	data   T
}

// find returns nil, or an entry that is good until the table changes.
func (t *table[T]) find(object Address) *entry[T] {
	if found := t.oldIndex.find(t.items[:t.old], object); found != nil {
		return found
	}
	return t.recentIndex.find(t.items[t.old:], object)
}

func (t *table[T]) put(object Address, data T) { t.add(entry[T]{object, data}) }

// rename follows an object that moves outside a collection.
func (t *table[T]) rename(from, to Address) *entry[T] {
	found := t.find(from)
	if found != nil {
		found.object, t.recentIndex.count, t.oldIndex.count = to, 0, 0
	}
	return found
}

// follow calls changed, if it is set, for each entry whose object moves or dies.
func (t *table[T]) follow(f *fate, changed func(data T, to Address)) {
	anyChanged, old := false, t.old
	t.sweep(f.isMinor, func(e *entry[T]) (stays, isYoung bool) {
		if to := f.of(e.object); to != e.object {
			if e.object, anyChanged = to, true; changed != nil {
				changed(e.data, to)
			}
		}
		return e.object != 0, f.touches(e.object)
	})
	if anyChanged || t.old != old {
		t.recentIndex.count = 0
	}
	if anyChanged && !f.isMinor {
		t.oldIndex.count = 0
	}
	if len(t.items) == 0 {
		t.recentIndex, t.oldIndex = index[T]{}, index[T]{}
	}
}

// An index is an open hash table of the first count entries of a list, each as its position plus one.
type index[T any] struct {
	cells []uint32
	count int
}

func (x *index[T]) find(list []entry[T], object Address) *entry[T] {
	if len(list) == 0 {
		return nil
	}
	if size := 2 << bits.Len(uint(len(list))); size > len(x.cells) || x.count == 0 && size < len(x.cells)/shrinkFactor {
		x.cells, x.count = make([]uint32, size), 0
	} else if x.count == 0 {
		clear(x.cells)
	}
	for ; x.count < len(list); x.count++ {
		at := firstCell(list[x.count].object)
		for *x.cell(at) != 0 {
			at += probeStep
		}
		*x.cell(at) = uint32(x.count) + 1
	}
	for at := firstCell(object); *x.cell(at) != 0; at += probeStep {
		if found := &list[*x.cell(at)-1]; found.object == object {
			return found
		}
	}
	return nil
}

func (x *index[T]) cell(at uint64) *uint32 { return &x.cells[at&uint64(len(x.cells)-1)] }

// Neighbouring objects start in one cache line of cells. The step leaves that line, and is odd so that it reaches every cell.
const lineCells, cellBytes, probeStep = 16, 16, lineCells + 1

func firstCell(object Address) uint64 {
	return scramble(uint64(object)/(lineCells*cellBytes))*lineCells + uint64(object)/cellBytes%lineCells
}

// scramble is a bijection that spreads neighbouring numbers over all bits.
func scramble(x uint64) uint64 {
	const goldenRatio = 0x9E3779B97F4A7C15
	x = (x ^ x>>32) * goldenRatio
	return x ^ x>>32
}
