package thread

import (
	"iter"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// An Owner is what a thread calls back. Each method is called in managed state.
type Owner interface {
	// Host serves a call of a host stub. It finds the arguments in Thread.Exit and leaves the results
	// there. It should Leave for as long as it runs the user's code. It may return
	// Throw or Strayed; any other error ends the innermost Call.
	Host(id HostID) error
	// Deoptimize serves abi.Deoptimize, as Host does, for the frame that has the state.
	Deoptimize(Frame) error
	// Heat serves abi.Heat for some code, on a stack that holds so many bytes. The thread must stay in managed state.
	Heat(code *Code, place int, stackBytes uintptr) (continuation uintptr, _ error)
	// Interrupted is asked about once a millisecond, and after the gate. An error ends the innermost Call.
	Interrupted() error
	// Held counts the references that Go code holds on this thread, and Drop ends all but the first so many.
	Held() int
	Drop(keep int)
	// MoveLocals updates the references that Go code holds on this thread, while it is stopped.
	MoveLocals(move func(gc.Ref) gc.Ref) (moved uint64)
	// RootsAround returns a run of roots in a variable that includes a word, or an empty range.
	RootsAround(word gc.Address) gc.Range
}

// A Thread is a context for generated code, and the stack that it runs on. One goroutine at a time may use it.
type Thread struct {
	// Mutator may be used in managed state.
	Mutator *gc.Mutator
	// Exception is what was last thrown, until the outermost Call ends. It is a root, so it may be used only in managed state.
	Exception gc.Ref
	// Yields makes running code give way to other goroutines every few milliseconds, so that a timer
	// that would cancel it fires on time even when Go has one processor.
	Yields bool
	Owner  Owner

	world    *World
	context  *context
	stack    *Stack
	alert    atomic.Uint32
	entered  int32 // Enters less Leaves, or paused.
	pinned   int32 // Calls to Go in progress that are not safepoints.
	accesses int32
	depth    Depth
	seat     roots.Seat[*Thread]
	resting  atomic.Bool
	slot     uintptr

	failure error       // Why the innermost Call is ending.
	refusal error       // What stopToCollect is panicking with.
	resume  uintptr     // Where Continue asked to go.
	mapped  [16]uintptr // Return addresses known to have maps.
	polls   uint
	fences  uint
	mxcsr   uint32 // What its code runs under, in a hosted world.
	strays  strays
}

// NewThread adds a thread, outside managed state. The caller must not be in managed state on another.
func (w *World) NewThread(owner Owner) (*Thread, error) {
	slot, err := takeSlot()
	if err != nil {
		return nil, err
	}
	t := &Thread{Owner: owner, world: w, slot: slot, context: at[context](slot + contextOffset), stack: stackIn(slot, &w.code)}
	interiors := private.Of(w.heap).Interiors()
	t.context.heapStart, t.context.heapSize, t.context.interiors = interiors.Start, interiors.Size, uintptr(unsafe.Pointer(interiors))
	t.context.movingStart = uint64(w.heap.Fixed.Bounds.End)
	t.context.movingSize = interiors.Start + interiors.Size - t.context.movingStart
	least, most := tellingByte(interiors.Start), tellingByte(interiors.Start+interiors.Size)
	t.context.heapByte, t.context.heapByteSpan = least, most-least
	t.context.vectorBytes, t.context.fillBytes, t.context.resultBytes = w.VectorBytes, 0, 0
	t.forgetRoots()
	t.mxcsr = defaultMXCSR
	t.trip()
	t.alert.Store(1)
	w.turn.Lock()
	defer w.turn.Unlock()
	t.Mutator = private.Of(w.heap).NewMutator(gc.Address(t.context.address()+abi.CollectorWords), t.stopToCollect)
	side := private.Of(t.Mutator)
	side.Interrupted, side.Roots, side.Rest, t.seat.Member = t.Owner.Interrupted, t.rootSets, t.rest, t
	w.threads.Add(&t.seat)
	return t, nil
}

// Close removes the thread, which must be outside managed state with no Call in progress.
func (t *Thread) Close() {
	w := t.world
	w.turn.Lock()
	w.threads.Remove(&t.seat)
	t.resting.Store(false) // Its owner may yet enter, to find that the engine has closed.
	private.Of(t.Mutator).Close()
	t.context = nil
	w.turn.Unlock()
	releaseSlot(t.slot)
}

// Managed reports whether the thread is in managed state.
func (t *Thread) Managed() bool { return atomic.LoadInt32(&t.entered) > 0 }

// Transfer holds the register arguments of the next Call, and then its results.
func (t *Thread) Transfer() *Registers { return &t.context.transfer }

// OverflowWords counts the overflow area and the saved vectors that follow it.
const OverflowWords = (abi.ContextBytes - abi.Overflow) / gc.WordBytes

// Overflow holds the results and tailcc arguments that find no register, and then the saved vectors.
func (t *Thread) Overflow() *[OverflowWords]uint64 {
	return at[[OverflowWords]uint64](t.context.address() + abi.Overflow)
}

// FillVectors makes the host call that is being served go on with the saved vectors in their registers, at that size.
func (t *Thread) FillVectors(bytes uint8) { t.context.fillBytes = bytes }

// WithVectors makes the Call in call start with the saved vectors in their registers, and save them when it returns.
func (t *Thread) WithVectors(bytes uint8, call func() error) error {
	c := t.context
	defer func(outer uint8) { c.fillBytes, c.resultBytes = 0, outer }(c.resultBytes)
	c.fillBytes, c.resultBytes = bytes, bytes
	return call()
}

// Exit holds the register arguments of the call to Go that is being served, and takes its results.
func (t *Thread) Exit() *Registers { return &t.exit().Registers }

// StackArg returns the i'th stack word of the call to Go that is being served.
func (t *Thread) StackArg(i int) uint64 { return *at[uint64](t.exit().callerSP() + 8*uintptr(i)) }

func (t *Thread) exit() *exitFrame { return t.stack.inner.exitFrame() }

// Frames is [Stack.Frames] for the thread's own host functions, in managed state. It yields nothing under a call that is no safepoint.
func (t *Thread) Frames() iter.Seq[*Frame] {
	return func(yield func(*Frame) bool) {
		if t.pinned == 0 {
			t.stack.Frames()(yield)
		}
	}
}

// Call runs the function at an address. The thread must be in managed state, once, from before the
// caller reads any reference that it passes until it has rooted any that comes back. If a host
// function panics, the thread is left outside managed state as the panic passes.
//
// An error is a *Failure, or [Strayed].
func (t *Thread) Call(function uintptr, stackArgs []uint64) (err error) {
	c, s := t.context, t.stack
	sp, nested := s.top, s.inUse()
	if nested || len(stackArgs) > 0 {
		if sp, err = s.pushArgs(stackArgs); err != nil {
			return &Failure{Cause: err, Trace: s.trace()}
		}
	}
	c.entrySP, c.target, c.attended = sp, function, false
	if nested || t.world.hosting != nil {
		return t.attend(true)
	}
	enter(t, c)
	if c.attended {
		return t.attend(false)
	}
	return nil
}

// CallWords is a quicker Call, for a function of at most four integers and one integer result, on an Idle thread of a world that is not hosted.
func (t *Thread) CallWords(function uintptr, w, x, y, z uint64) (_ uint64, err error) {
	c := t.context
	c.entrySP, c.attended = t.stack.top, false
	enterWords(c, function, w, x, y, z)
	if c.attended {
		err = t.attend(false)
	}
	return c.transfer.Ints[stackmap.RAX], err
}

// attend takes over a call that has faulted or first needs Go, and sees it to its end. A call that never does
// pays for neither a segment nor a defer. A nested one is attended from its start, so that the thread's Depth shows it.
func (t *Thread) attend(start bool) (err error) {
	c, entered, pinned, held, returned := t.context, t.entered, t.pinned, t.Owner.Held(), false
	t.stack.push(c.entrySP)
	t.depth++
	height, depth := t.stack.height(), t.depth
	defer func() {
		switch {
		case returned:
		case err != nil || t.depth != depth:
			t.stray(height)
		case t.refusal != nil:
			_ = recover()
			err, t.refusal = &Failure{Cause: t.refusal, Trace: t.stack.trace()}, nil
			t.abandon(entered, pinned, held)
		default:
			t.abandon(entered, pinned, held)
			t.Leave()
		}
	}()
	hosted := t.world.hosting != nil
	if hosted && !t.runHosted() {
		return Strayed
	}
	if !hosted && start {
		enter(t, c)
	}
	if !hosted && c.attended && c.fault.signal == 0 {
		exitSP := dispatch(t)
		if exitSP == 0 {
			return Strayed
		}
		c.exitSP = exitSP
		if resume(t, c) {
			return Strayed
		}
	}
	returned = true
	if c.fault.signal != 0 {
		t.failure = t.takeFault()
	}
	t.endSegment()
	if t.failure != nil {
		err, t.failure = t.failure, nil
	}
	return err
}

func (t *Thread) endSegment() {
	t.popSegment()
	if t.strays.count.Load() > 0 {
		t.dropStrays()
	}
}

func (t *Thread) popSegment() {
	t.depth--
	t.stack.pop()
	t.context.attended = true // As any segment is that this one was nested in.
	if !t.stack.inUse() {
		t.Exception = 0
	}
}

// abandon drops the frames of a Call that a panic or Goexit is leaving, and puts the thread back as it was when that began.
func (t *Thread) abandon(entered, pinned int32, held int) {
	t.Enter()
	atomic.StoreInt32(&t.entered, entered)
	t.Owner.Drop(held)
	t.pinned = pinned
	t.endSegment()
}
