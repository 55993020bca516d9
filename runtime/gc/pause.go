package gc

import (
	"fmt"
	"iter"
	"time"

	"github.com/stillpoint/stillpoint/internal/runtime/roots"
)

// A pause is one stop of the world, which holds the heap's lock and may collect more than once.
type pause struct {
	heap        *Heap
	roots       iter.Seq[roots.Set[Ref]]
	since       time.Time // When the world stopped, or the last collection ended.
	collections int
	triedAll    bool // Whether a full collection was demanded.
	wasFull     bool // Whether the last one was full, demanded or not.
	events      []Event
}

func (m *Mutator) pause(work func(*pause) error) (err error) {
	h := m.heap
	p := &pause{heap: h}
	m.stop(func(sets iter.Seq[roots.Set[Ref]]) {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		p.since, p.roots = time.Now(), sets
		if broken := h.guarded("during a collection", func() { err = work(p) }); broken != nil {
			err = broken
		}
	})
	if len(p.events) > 0 {
		h.observing.Lock()
		defer h.observing.Unlock()
		for _, event := range p.events {
			h.config.Observe(event)
		}
	}
	return err
}

func (p *pause) collect(c Collection) error {
	h := p.heap
	h.settle()
	for m := range h.mutators {
		m.retireBuffers()
		m.taken = 0
	}
	h.spare = h.spare[:0]
	event := Event{Number: h.totals.collections + 1, Start: p.since.Sub(h.born), Before: h.used()}
	h.totals.peak = max(h.totals.peak, h.resident())
	if err := p.verify("before", event.Number); err != nil {
		return err
	}

	c.VisitRoots, c.VisitYoungRoots, p.triedAll = p.visitRoots, p.visitYoungRoots, c.Full
	h.interior.follows = h.interior.Count > 0
	h.collector.Collect(&c)
	if h.interior.follows { // A barrier that moved an object would leave its entries behind.
		h.settle()
		h.interior.endCollection(c.Full)
	}
	for m := range h.mutators {
		h.collector.Attach(m.words)
	}
	p.collections, p.wasFull = p.collections+1, c.Full

	now := time.Now()
	event.Full, event.Pause, p.since = c.Full, now.Sub(p.since), now
	event.After, event.Resident = h.used(), h.resident()
	event.Allocated, event.Copied, event.Promoted = h.totals.allocated, c.Copied, c.Promoted
	h.totals.add(&event)
	if c.Need > 0 && !h.Stress {
		h.thrash.collected(&event, c.Need, h.Limit)
	}
	if h.config.Observe != nil {
		p.events = append(p.events, event)
	}
	if h.incremental && !c.Full {
		return nil // The cycle has only begun, and is checked before the next.
	}
	return p.verify("after", event.Number)
}

// moveRoots replaces each root with what move returns, one set after another.
func (p *pause) moveRoots(move func(Ref) Ref) {
	h := p.heap
	for set := range p.roots {
		set.MoveRoots(move, &h.moved)
	}
	h.moveHeld(move)
}

func (h *Heap) moveHeld(move func(Ref) Ref) {
	for m := range h.mutators {
		if m.held != 0 {
			m.held = move(m.held)
		}
	}
}

// lend gives each root a slot, since it may be a saved register or lie in Go's memory.
func (p *pause) lend(visit func(Slot)) func(Ref) Ref {
	slot := p.heap.scratch
	return func(r Ref) Ref {
		slot.Store(r)
		visit(slot)
		return slot.Load()
	}
}

func (p *pause) visitRoots(visit func(Slot)) {
	p.heap.ageEpoch++
	p.moveRoots(p.lend(visit))
}

func (p *pause) visitYoungRoots(visit func(Slot), isYoung func(Ref) bool) {
	h, move := p.heap, p.lend(visit)
	for set := range p.roots {
		if aging, ok := set.(roots.Aging[Ref]); ok {
			aging.MoveYoungRoots(move, roots.Age[Ref]{IsYoung: isYoung, Epoch: h.ageEpoch}, &h.moved)
		} else {
			set.MoveRoots(move, &h.moved)
		}
	}
	h.moveHeld(move)
}

func (p *pause) verify(when string, number uint64) error {
	h := p.heap
	if !h.config.Verify || h.Err() != nil {
		return h.Err()
	}
	if fault := h.verify(p.moveRoots); fault != nil {
		fault.When = fmt.Sprintf("%s collection %d", when, number)
		h.breakWith(fault)
	}
	return h.Err()
}
