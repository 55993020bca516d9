package gctest_test

import (
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/examples/readbarrier"
	"github.com/stillpoint/stillpoint/examples/snapshot"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/jit/gctest"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

// broken returns a plan whose collectors are wrapped in a fault.
func broken(plan *gc.Plan, wrap func(*gc.Heap, gc.Collector) gc.Collector) *gc.Plan {
	copied := *plan
	copied.New = func(heap *gc.Heap) (gc.Collector, error) {
		collector, err := plan.New(heap)
		return wrap(heap, collector), err
	}
	return &copied
}

// without returns a plan whose compiled code lacks a barrier. Other fragments may still call it.
func without(plan *gc.Plan, fragment string) *gc.Plan {
	copied := *plan
	fragments := *plan.Fragments
	fragments.Text = strings.ReplaceAll(fragments.Text, fragment+"(", fragment+".unused(")
	copied.Fragments = &fragments
	return &copied
}

type noWriteBarrier struct{ gc.Collector }

func (noWriteBarrier) Write(gc.Slot, gc.Ref) {}

type noCopyBarrier struct{ gc.Collector }

func (noCopyBarrier) Copy(_, _ gc.Address, _ uint64) {}

type noReadBarrier struct {
	gc.Collector
	gc.Incremental
}

func (noReadBarrier) Read(_ gc.Slot, loaded gc.Ref) gc.Ref { return loaded }

// missedRoot hides the first root from its collector.
type missedRoot struct{ gc.Collector }

func (c missedRoot) Collect(collection *gc.Collection) {
	visitRoots := collection.VisitRoots
	collection.VisitRoots = func(visit func(gc.Slot)) {
		first := true
		visitRoots(func(slot gc.Slot) {
			if !first {
				visit(slot)
			}
			first = false
		})
	}
	c.Collector.Collect(collection)
}

// stalePointer puts back what the roots' objects held in their first slot.
type stalePointer struct {
	gc.Collector
	heap *gc.Heap
}

func (c stalePointer) Collect(collection *gc.Collection) {
	firstSlots := func(visit func(gc.Slot)) {
		collection.VisitRoots(func(root gc.Slot) {
			const leastAddress = 1 << 32 // The suite's other words are null, or small.
			if object := c.heap.Layout.Object(root.Load()); root.Load() > leastAddress && c.heap.Layout.Refs(object.Header()) > 0 {
				visit(object.Slot(0))
			}
		})
	}
	var old []gc.Ref
	firstSlots(func(slot gc.Slot) { old = append(old, slot.Load()) })
	c.Collector.Collect(collection)
	firstSlots(func(slot gc.Slot) {
		slot.Store(old[0])
		old = old[1:]
	})
}

// A flawed collector is the snapshot collector with one duty left undone.
type flawed struct {
	snapshotCollector
	omitted string
}

type snapshotCollector interface {
	gc.Collector
	gc.Concurrent
	gc.PerThread
}

func snapshotWithout(omitted string) *gc.Plan {
	return broken(snapshot.Plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return flawed{c.(snapshotCollector), omitted} })
}

func (c flawed) ReadWeak(object gc.Address) bool {
	return c.omitted == "ReadWeak" || c.snapshotCollector.ReadWeak(object)
}

func (c flawed) NewThread(words *gc.ThreadWords) gc.Thread {
	return flawedThread{c.snapshotCollector.NewThread(words), c.omitted}
}

type flawedThread struct {
	gc.Thread
	omitted string
}

func (t flawedThread) Write(slot gc.Slot, stored gc.Ref) {
	if t.omitted != "Write" {
		t.Thread.Write(slot, stored)
	}
}

func (t flawedThread) CopyIn(target, source gc.Address, to gc.Range, from gc.Address) {
	if t.omitted != "CopyIn" {
		t.Thread.(gc.ObjectCopier).CopyIn(target, source, to, from)
	}
}

func (t flawedThread) Handshake(visitRoots func(func(gc.Slot))) {
	if t.omitted != "Handshake" {
		t.Thread.Handshake(visitRoots)
	}
}

func TestCatchesBrokenCollectors(t *testing.T) {
	testenv.NeedsNative(t)
	someStores := *snapshot.Plan
	someStores.Fragments = &managed.Fragments{Text: snapshot.Plan.Fragments.Text}
	for name, test := range map[string]struct {
		plan *gc.Plan
		want string
	}{
		"no write barrier in Go": {
			broken(generational.Plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return noWriteBarrier{c} }), "heap corrupt"},
		"no copy barrier in Go": {
			broken(generational.Plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return noCopyBarrier{c} }), "heap corrupt"},
		"no read barrier in Go": {
			broken(readbarrier.Plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return noReadBarrier{c, c.(gc.Incremental)} }), "barriers: "},
		"no compiled write barrier":           {without(generational.Plan, "@write"), "compiled/"},
		"no compiled copy barrier":            {without(generational.Plan, "@copy"), "compiled/"},
		"no compiled read barrier":            {without(readbarrier.Plan, "@read"), "compiled/"},
		"snapshot, no write barrier in Go":    {snapshotWithout("Write"), "hiding/stores"},
		"snapshot, no copy barrier in Go":     {snapshotWithout("CopyIn"), "hiding/copies"},
		"snapshot, no weak barrier":           {snapshotWithout("ReadWeak"), "hiding/weak"},
		"snapshot, no stacks":                 {snapshotWithout("Handshake"), ""},
		"snapshot, no compiled write barrier": {without(snapshot.Plan, "@write"), "compiled/hiding"},
		"snapshot, no compiled copy barrier":  {without(snapshot.Plan, "@copy"), "compiled/hiding"},
		"snapshot, not every store":           {&someStores, "compiled/hiding"},
		"missed root": {
			broken(semispace.Plan, func(_ *gc.Heap, c gc.Collector) gc.Collector { return missedRoot{c} }), "a root holds"},
		"stale pointer": {
			broken(semispace.Plan, func(h *gc.Heap, c gc.Collector) gc.Collector { return stalePointer{c, h} }), "slot 0 of object"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := gctest.Check(test.plan); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Fatalf("the suite said %v, want a failure with %q", err, test.want)
			}
		})
	}
}
