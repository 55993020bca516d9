package gc

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir/managed"
)

// A Plan is a kind of collector. It never changes, so it is safe for concurrent use.
type Plan struct {
	Name string
	// Fragments are what the compiler inlines: the allocation fast path and the barriers.
	Fragments *managed.Fragments
	// LargeObject, if not zero, is the size from which objects go to the [FixedSpace].
	LargeObject uint64
	// NeverMoves says that objects stay where they are, even under [Config.Stress].
	NeverMoves bool
	// TracesWeak says that the collector calls [Heap.TraceWeak], without which ephemerons and finalisers are refused.
	TracesWeak bool
	// New makes the collector of one heap, from whose memory it takes its spaces.
	New func(*Heap) (Collector, error)
}

// A Collector manages the objects of one [Heap]. The heap's lock is held during
// its own three methods, but not during its barriers. One that is an [io.Closer] is closed before the heap's memory goes.
type Collector interface {
	// Allocate returns a block of least to most bytes, or an empty one if it needs a collection
	// first. The heap puts an object at its start, and makes the rest a thread's buffer.
	Allocate(least, most uint64) Range
	// Admit reports whether an object may take that block of the [FixedSpace] before the next collection.
	Admit(block Range) bool
	// Collect runs with the world stopped and every thread's buffer taken away.
	Collect(*Collection)
	Barriers
}

// Barriers are the Go twins of a plan's fragments, for the accesses that Go code makes.
// Any running thread may call them at any time.
type Barriers interface {
	// Attach sets up the words that a thread's fragments read. The heap
	// calls it, locked, for a new thread, and for each before it runs again after a collection.
	Attach(*ThreadWords)
	// Read is given what was loaded from a slot, and returns what the program should see.
	Read(slot Slot, loaded Ref) Ref
	// Write precedes a store.
	Write(slot Slot, stored Ref)
	// Copy precedes a bulk copy.
	Copy(to, from Address, bytes uint64)
	// BarrierSlow answers a fragment's call of @stillpoint.barrier_slow. The
	// world is running, and the caller's references are not updated.
	BarrierSlow(args *RoutineArgs) uint64
}

// RoutineArgs are the arguments that a fragment gave to a slow path, and then unspecified words.
type RoutineArgs = [abi.NumRoutineArgs]uint64

// NoBarriers are the [Barriers] that do nothing. A collector embeds them and overrides those it needs.
type NoBarriers struct{}

// Attach does nothing.
func (NoBarriers) Attach(*ThreadWords) {}

// Read returns what was loaded.
func (NoBarriers) Read(_ Slot, loaded Ref) Ref { return loaded }

// Write does nothing.
func (NoBarriers) Write(Slot, Ref) {}

// Copy does nothing.
func (NoBarriers) Copy(_, _ Address, _ uint64) {}

// BarrierSlow returns zero.
func (NoBarriers) BarrierSlow(*RoutineArgs) uint64 { return 0 }

// An Incremental collector goes on moving objects after Collect returns.
type Incremental interface {
	// Finish completes the cycle in progress, if any. The heap calls it, locked but with
	// the world perhaps running, before it relies on addresses or on weak references.
	Finish()
}

// A Concurrent collector's cycle spans several collections, and the heap lets it run through them. It calls Finish only
// within a pause, to pin an object or to follow pointers into objects, and verifies only between cycles.
// The collector must sweep the weak references before the program can see an object at a new address.
type Concurrent interface {
	Incremental
	// InCycle is called with the world stopped.
	InCycle() bool
	// ReadWeak is the barrier on weak references, and is called with the heap locked. It keeps
	// an object alive and reports true, or reports that the object is already known to be dead.
	ReadWeak(object Address) bool
}

// A PerThread collector keeps state for each thread.
type PerThread interface {
	// NewThread is called with the heap locked. Its result then stands for the collector's own [Barriers] on that thread.
	NewThread(*ThreadWords) Thread
}

// A Thread is a collector's state for one thread. No two of its methods run at once.
type Thread interface {
	Barriers
	// Handshake answers [Heap.Handshake]. The thread stands still, though others may run.
	// visitRoots is like [Collection.VisitRoots], for this thread's stack and what Go holds on it.
	Handshake(visitRoots func(visit func(Slot)))
	// Close is the last call. The heap is locked.
	Close()
}

// An ObjectWriter is [Barriers] whose write barrier needs the object, as a @write with three parameters does.
// Go code must then use [Mutator.StoreIn], or break the heap with [ErrNeedsObject].
type ObjectWriter interface {
	WriteIn(object Address, slot Slot, stored Ref)
}

// An ObjectCopier is the same for copies, [Mutator.CopyIn] and a @copy with five parameters.
type ObjectCopier interface {
	// CopyIn precedes a copy that overwrites at least one slot of the target. The source is zero if it is no object.
	CopyIn(target, source Address, to Range, from Address)
}

// An Auditor is a collector with an invariant of its own for verification to check.
type Auditor interface {
	// Audit is given each slot that points at an object, and that object.
	Audit(slot Slot, target Address) error
}

// ThreadWords are a thread's words for the fragments, at offset 8 from @stillpoint.thread().
type ThreadWords struct {
	// Zeroed and Raw are the thread's buffers for @allocate and @allocate_raw.
	Zeroed, Raw Buffer
	// Own, at offset 40, are the collector's.
	Own [abi.NumCollectorWords - 4]uint64
}

// A Buffer is memory for one thread to allocate in. Both bounds are one word past
// the addresses that they stand for, so that Cursor is the next object's untagged reference.
type Buffer struct{ Cursor, Limit Address }

// BumpAllocation is the allocation fragments of any collector that is content with the threads' buffers.
// They advance the cursor before they know that the object fits, which saves a block; the slow path puts
// it back. The low bit of the header that it is given tells it which buffer ran out.
const BumpAllocation = `
declare ptr @stillpoint.thread()
declare i64 @stillpoint.allocate_slow(i64)

define i64 @bump(i64 %size, i64 %header, i64 %buffer) {
start:
  %thread = call ptr @stillpoint.thread()
  %cursor.at = getelementptr i8, ptr %thread, i64 %buffer
  %limit.offset = add i64 %buffer, 8
  %limit.at = getelementptr i8, ptr %thread, i64 %limit.offset
  %cursor = load volatile i64, ptr %cursor.at
  %next = add i64 %cursor, %size
  store volatile i64 %next, ptr %cursor.at
  %limit = load volatile i64, ptr %limit.at
  %fits = icmp ule i64 %next, %limit
  br i1 %fits, label %done, label %slow, !prof !{!"branch_weights", i32 2000, i32 1}
slow:
  %refilled = call i64 @stillpoint.allocate_slow(i64 %header)
  br label %done
done:
  %object = phi i64 [%cursor, %start], [%refilled, %slow]
  ret i64 %object
}

define i64 @allocate(i64 %size, i64 %header) {
  %object = call i64 @bump(i64 %size, i64 %header, i64 8)
  ret i64 %object
}

define i64 @allocate_raw(i64 %size, i64 %header) {
  %flagged = or i64 %header, 1
  %object = call i64 @bump(i64 %size, i64 %flagged, i64 24)
  ret i64 %object
}
`

// A Collection is one call of [Collector.Collect].
type Collection struct {
	// VisitRoots calls visit with a slot for each root, which visit leaves with its
	// final value; derived pointers follow. It may be called more than once.
	VisitRoots func(visit func(Slot))
	// VisitYoungRoots is for a collection that leaves old objects alone. It may pass over a root of which isYoung
	// said no, after an earlier visit. So an object must never become young again.
	VisitYoungRoots func(visit func(Slot), isYoung func(Ref) bool)
	// VisitSharedRoots leaves out the threads' own. A collector that takes those in a handshake asks for it before Collect returns.
	VisitSharedRoots func(visit func(Slot))
	// RootPackets returns all roots as slots of their own, which any goroutine may
	// update until Collect returns or visits the roots again. It costs a second walk of the stacks.
	RootPackets func() []Range

	Cause Cause
	// Allocators is how many threads have allocated more than a little since the last collection.
	Allocators int
	// Full demands that all garbage go. A collector that does as much unasked sets it.
	Full bool
	// Need is the size of the allocation that waits, for which the collector makes room if the limit allows.
	Need uint64
	// NeedsFixed says that the allocation will ask [Collector.Admit] rather than [Collector.Allocate].
	NeedsFixed bool
	// Copied and Promoted are for the collector to fill in: bytes moved, and bytes that became old.
	Copied, Promoted uint64

	phases phaseClock
}
