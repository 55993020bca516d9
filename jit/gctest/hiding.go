package gctest

// A collector that works while the program runs loses an object if the program moves its only reference from
// where the collector has yet to look to where it never will. These checks do nothing else. They move a whole table
// at once, straight after the safepoint at which a cycle may have begun, so that they outrun a marker on another core.

import (
	"context"
	"errors"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const hiddenBoxes, hidingRounds, hidingLimit = 1000, 2500, 8 << 20

// A hiding has numbered boxes in a table, which it keeps moving to a fresh one.
type hiding struct {
	*world
	weak [hiddenBoxes]gc.Weak
}

// Its roots. The table lies in a holder, lest a collector scan it along with the roots.
const holderRoot, blankRoot = 0, 1

func hide(plan *gc.Plan, round func(*hiding)) {
	h := &hiding{world: newWorld(gc.Config{Plan: plan, Limit: hidingLimit}, 2)}
	defer h.close()
	h.roots[holderRoot] = must(h.Allocate(1, 0, 0))
	h.roots[blankRoot] = must(h.Allocate(hiddenBoxes, 0, 0))
	table := must(h.Allocate(hiddenBoxes, 0, 0))
	h.store(h.roots[holderRoot], 0, table)
	for i := range uint64(hiddenBoxes) {
		box := must(h.Allocate(0, gc.WordBytes, 0))
		h.word(box, 0).Store(gc.Ref(i + 1))
		h.store(h.table(), i, box)
		h.weak[i] = h.NewWeak(box)
	}
	for range hidingRounds {
		round(h)
	}
	for i, weak := range h.weak {
		box, alive := h.Strengthen(weak)
		require(alive, "box %d was collected while a table held it", i)
		require(box == h.Load(h.word(h.table(), uint64(i))) && h.word(box, 0).Load() == gc.Ref(i+1), "box %d is stale", i)
	}
}

func (h *hiding) table() gc.Ref { return h.Load(h.word(h.roots[holderRoot], 0)) }

// move fills a fresh table, and has the old one emptied before it is dropped.
func (h *hiding) move(empty func(old gc.Ref)) {
	fresh := must(h.Allocate(hiddenBoxes, 0, 0))
	old := h.table()
	for i := range uint64(hiddenBoxes) {
		h.store(fresh, i, h.Load(h.word(old, i)))
	}
	empty(old)
	h.store(h.roots[holderRoot], 0, fresh)
}

func hideByStores(plan *gc.Plan) {
	hide(plan, func(h *hiding) {
		h.move(func(old gc.Ref) {
			for i := range uint64(hiddenBoxes) {
				h.store(old, i, 0)
			}
		})
	})
}

func hideByCopies(plan *gc.Plan) {
	hide(plan, func(h *hiding) { h.move(func(old gc.Ref) { h.copyWords(old, 0, h.roots[blankRoot], hiddenBoxes) }) })
}

// hideBehindWeak lets a box be only weakly held while a cycle may begin, and then holds it strongly for the cycles to come.
func hideBehindWeak(plan *gc.Plan) {
	const list, garbageBytes, safepoints = 0, 8 << 10, 4
	w := newWorld(gc.Config{Plan: plan, Limit: hidingLimit}, 1)
	defer w.close()
	saved := map[int]gc.Weak{}
	for i := range hiddenBoxes {
		weak := w.NewWeak(must(w.Allocate(0, gc.WordBytes, 0)))
		for range safepoints {
			must(w.Allocate(0, garbageBytes, 0))
		}
		cell := must(w.Allocate(2, 0, 0))
		if box, alive := w.Strengthen(weak); alive {
			w.store(cell, 0, box)
			w.store(cell, 1, w.roots[list])
			w.roots[list], saved[i] = cell, weak
		}
	}
	for i, weak := range saved {
		_, alive := w.Strengthen(weak)
		require(alive, "box %d was collected after a weak reference had given it back", i)
	}
}

// hideCompiled runs @hide with one of its ways to empty a table.
func hideCompiled(plan *gc.Plan, level jit.Level, how int64) {
	engine, module := load(level, gc.Config{Plan: plan, Limit: hidingLimit})
	defer engine.Close()
	thread := engine.NewThread(context.Background())
	holder := must(thread.Allocate(1, 0))
	var weak [hiddenBoxes]gc.Weak
	succeed(thread.Scope(func() error {
		table := must(thread.Allocate(hiddenBoxes, 0))
		for i := range weak {
			box := must(thread.Allocate(0, gc.WordBytes))
			succeed(errors.Join(box.SetWord(0, uint64(i+1)), table.SetField(i, box), thread.Access(func(h jit.Heap) error {
				weak[i] = h.NewWeak(h.Raw(box))
				return nil
			})))
		}
		return holder.SetField(0, table)
	}))
	function := must(jit.Bind4[jit.Ref, int64, int64, int64, int64](module.Function("hide")))
	wrong := must(function.Call(thread, holder, hiddenBoxes, hidingRounds, how))
	succeed(thread.Access(func(h jit.Heap) error {
		for _, box := range weak {
			if _, alive := h.Strengthen(box); !alive {
				wrong++
			}
		}
		return nil
	}))
	require(wrong == 0, "%d boxes were stale or lost", wrong)
}
