// Package roots is how the runtime hands a heap its roots: as a sequence of sets that are independent of each other.
//
// Ref is always gc.Ref. It is a parameter because package gc imports this one.
package roots

import (
	"iter"
	"time"
)

// A Set is the roots of one stack, of one module's variables, or the like. No root is in two sets, and no two share
// anything else that changes. So while the world is stopped they may be moved in any order, or at once, each by one goroutine.
type Set[Ref any] interface {
	// MoveRoots replaces each base, once, with what move returns, and moves derived pointers
	// by their base's distance. It adds to moved what has changed. It may be called several times in one stop.
	MoveRoots(move func(Ref) Ref, moved *Moved)
}

// An Aging set can pass over roots that were old when it last looked.
type Aging[Ref any] interface {
	// MoveYoungRoots is MoveRoots for a move that leaves all but young objects alone.
	MoveYoungRoots(move func(Ref) Ref, age Age[Ref], moved *Moved)
}

// An Age says which objects are young.
type Age[Ref any] struct {
	// IsYoung is given a root that has been moved. An object that is not young never is again.
	IsYoung func(Ref) bool
	// Epoch changes when old objects may have moved or died, so that an address says nothing of age any more.
	Epoch uint64
}

// StopTheWorld is how the runtime lets one running thread collect. It waits until every other
// thread is at a safepoint or outside managed code, and calls collect on the same goroutine.
// Another thread may collect while it waits its turn, so it then asks whether the stop is still needed.
// None collects between that question and the caller's next safepoint.
type StopTheWorld[Ref any] func(needed func() bool, collect func(Stop[Ref]))

// A Stop is a world that stands still.
type Stop[Ref any] struct {
	Sets      iter.Seq[Set[Ref]]
	Shared    iter.Seq[Set[Ref]] // Those of the sets that are no one thread's.
	Requested time.Time          // When the first thread was asked to stop.
}

// A World serves what a collector asks for of its own accord. Its methods return at once, and may be called under any lock.
type World[Ref any] interface {
	// Soon calls work on behalf of no thread.
	Soon(work func(StopTheWorld[Ref]))
	// Handshake sees to it that each thread that owes an answer gives it, and then calls done.
	Handshake(done func())
}

// Moved counts the roots that have changed, by where they were. By it a test knows what it has exercised.
type Moved struct {
	Registers, Slots, Derived, StackObjects uint64
	Handlers                                uint64 // Those in a frame that was stopped at an invoke.
	Globals                                 uint64
	Handles                                 uint64 // Those that Go holds.
}

// A List is the simplest set, for whoever drives a heap with no runtime.
type List[Ref any] []Ref

// MoveRoots moves each element, and counts none.
func (l *List[Ref]) MoveRoots(move func(Ref) Ref, _ *Moved) {
	for i, r := range *l {
		(*l)[i] = move(r)
	}
}

// Stop is the [StopTheWorld] of a world with one goroutine, and no roots but the list.
func (l *List[Ref]) Stop(needed func() bool, collect func(Stop[Ref])) {
	if needed() {
		collect(Stop[Ref]{l.All, l.All, time.Now()})
	}
}

// All yields the list.
func (l *List[Ref]) All(yield func(Set[Ref]) bool) { yield(l) }
