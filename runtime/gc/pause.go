package gc

import (
	"fmt"
	"iter"
	"time"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
)

// A pause is one stop of the world, which holds the heap's lock and may collect more than once.
type pause struct {
	heap     *Heap
	roots    roots.Stop[Ref]
	copies   rootCopies
	since    time.Time     // When the stop was requested, or the last collection ended.
	wait     time.Duration // What the next event spent on stopping the world.
	triedAll bool          // Whether a full collection was demanded.
	events   []Event
}

const busyBytes = 16 * bufferBytes

func always() bool { return true }

// pause runs work with the world stopped, if that is still needed when the caller's turn comes.
func (h *Heap) pause(stop roots.StopTheWorld[Ref], needed func() bool, work func(*pause) error) (err error) {
	p := &pause{heap: h}
	stop(needed, func(stopped roots.Stop[Ref]) {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		p.since, p.wait, p.roots = stopped.Requested, time.Since(stopped.Requested), stopped
		h.paused.Store(true)
		defer h.paused.Store(false)
		if broken := h.guarded("during a collection", func() { err = work(p) }); broken != nil {
			err = broken
		}
		now := time.Now()
		if len(p.events) > 0 {
			p.last().Pause += now.Sub(p.since)
			h.totals.addPause(now.Sub(stopped.Requested))
		}
		if h.config.Observe != nil && len(p.events) > 0 {
			h.unobserved = append(h.unobserved, p.events...)
			h.hasNews.Store(true)
		}
	})
	return err
}

func (m *Mutator) pause(needed func() bool, work func(*pause) error) error {
	defer m.heap.observe()
	return m.heap.pause(m.stop, needed, work)
}

// observe is for the program's own threads, and for Close. So the observer never runs beside a program that has one thread.
func (h *Heap) observe() {
	if !h.hasNews.Load() {
		return
	}
	h.observing.Lock()
	defer h.observing.Unlock()
	h.mutex.Lock()
	events := h.unobserved
	h.unobserved = nil
	h.mutex.Unlock()
	for _, event := range events {
		h.config.Observe(event)
	}
	h.mutex.Lock()
	h.hasNews.Store(len(h.unobserved) > 0) // Not before, so that the thread whose event it was waits.
	h.mutex.Unlock()
}

func (p *pause) last() *Event { return &p.events[len(p.events)-1] }

func (p *pause) collect(c Collection) error {
	h := p.heap
	h.requested.Store(false)
	h.answerAll()
	h.settleForWeak()
	for m := range h.mutators.Awake {
		m.retireBuffers()
		if m.taken >= busyBytes {
			c.Allocators++
		}
		m.taken, m.isAllOld = 0, false
	}
	h.spare = h.spare[:0]
	event := Event{Number: h.totals.collections + 1, Cause: c.Cause, Start: p.since.Sub(h.born), Wait: p.wait, Before: h.used()}
	h.totals.peak = max(h.totals.peak, h.resident())
	if err := p.verify("before", event.Number); err != nil {
		return err
	}

	c.VisitRoots, c.VisitYoungRoots, c.VisitSharedRoots = p.visitRoots, p.visitYoungRoots, p.visitSharedRoots
	c.RootPackets, p.triedAll = p.rootPackets, c.Full
	h.interior.follows = h.interior.Count > 0
	c.phases.isTimed = h.config.Observe != nil
	h.collector.Collect(&c)
	p.returnPackets()
	event.Phases = c.phases.end()
	if h.interior.follows { // A barrier that moved an object would leave its entries behind.
		h.settle()
		h.interior.endCollection(c.Full)
	}
	for m := range h.mutators.Awake {
		if rest := private.Of(&m.mutatorSide).Rest; m.isAllOld && rest() {
			h.mutators.Rest(&m.seat)
		} else {
			m.barriers.Attach(m.words)
		}
	}

	now := time.Now()
	event.Full, event.Pause, p.since, p.wait = c.Full, now.Sub(p.since), now, 0
	event.After, event.Resident = h.used(), h.resident()
	event.Allocated, event.Copied, event.Promoted = h.totals.allocated, c.Copied, c.Promoted
	h.totals.add(&event)
	h.weak.relook.collected(&event)
	if c.Need > 0 && !h.Stress {
		h.thrash.collected(&event, c.Need, h.Limit, h.incremental)
	}
	p.events = append(p.events, event)
	if h.incremental && h.concurrent == nil && !c.Full {
		return nil // The cycle has only begun, and is checked before the next.
	}
	return p.verify("after", event.Number)
}

func (p *pause) moveRoots(move func(Ref) Ref) { p.moveSets(p.roots.Sets, move) }

// moveSets replaces each root with what move returns, one set after another.
func (p *pause) moveSets(sets iter.Seq[roots.Set[Ref]], move func(Ref) Ref) {
	h := p.heap
	for set := range sets {
		set.MoveRoots(move, &h.moved)
	}
	h.moveHeld(move)
}

func (h *Heap) moveHeld(move func(Ref) Ref) {
	for m := range h.mutators.Awake {
		if m.held != 0 {
			m.held = move(m.held)
		}
	}
}

// lend gives each root a slot, since it may be a saved register or lie in Go's memory.
func lend(slot Slot, visit func(Slot)) func(Ref) Ref {
	return func(r Ref) Ref {
		slot.Store(r)
		visit(slot)
		return slot.Load()
	}
}

func (p *pause) visitRoots(visit func(Slot))       { p.visitSets(p.roots.Sets, visit) }
func (p *pause) visitSharedRoots(visit func(Slot)) { p.visitSets(p.roots.Shared, visit) }

func (p *pause) visitSets(sets iter.Seq[roots.Set[Ref]], visit func(Slot)) {
	p.returnPackets()
	p.heap.ageEpoch.Add(1)
	p.moveSets(sets, lend(p.heap.scratch, visit))
}

// visitYoungRoots passes over the threads that rest, and finds those that may.
func (p *pause) visitYoungRoots(visit func(Slot), isYoung func(Ref) bool) {
	p.returnPackets()
	h, move := p.heap, lend(p.heap.scratch, visit)
	moveYoung := func(sets iter.Seq[roots.Set[Ref]], move func(Ref) Ref) {
		for set := range sets {
			if aging, ok := set.(roots.Aging[Ref]); ok {
				aging.MoveYoungRoots(move, roots.Age[Ref]{IsYoung: isYoung, Epoch: h.ageEpoch.Load()}, &h.moved)
			} else {
				set.MoveRoots(move, &h.moved)
			}
		}
	}
	var isAllOld bool
	moveAndLook := func(r Ref) Ref {
		r = move(r)
		isAllOld = isAllOld && !isYoung(r)
		return r
	}
	for m := range h.mutators.Awake {
		if own := private.Of(&m.mutatorSide); own.Roots != nil {
			isAllOld = own.Rest != nil && m.held == 0
			moveYoung(own.Roots, moveAndLook)
			m.isAllOld = isAllOld
		}
	}
	moveYoung(p.roots.Shared, move)
	h.moveHeld(move)
}

func (p *pause) verify(when string, number uint64) error {
	h := p.heap
	if !h.config.Verify || h.Err() != nil || h.concurrent != nil && h.concurrent.InCycle() {
		return h.Err()
	}
	if fault := h.verify(p.moveRoots); fault != nil {
		fault.When = fmt.Sprintf("%s collection %d", when, number)
		h.breakWith(fault)
	}
	return h.Err()
}
