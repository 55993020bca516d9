package thread

import (
	"errors"
	"runtime"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Throw is what an [Owner] returns to throw the thread's Exception.
var Throw = errors.New("thrown") //nolint:errname,staticcheck // A signal, as io.EOF is.

// dispatch serves every call from generated code, and returns the RSP at which that code goes on
// with a RET, or zero if its Call has strayed. Its stack check is where Go preempts the goroutine.
func dispatch(t *Thread) uintptr {
	c, g := t.context, &t.stack.inner
	exitSP, request := c.exitSP, c.request
	g.exit = exitSP + 8
	frame := g.exitFrame()

	var err error
	switch pc := frame.returnAddress; {
	case request < firstHost:
		err = t.serve(abi.Routine(request), frame)
	case pc == t.mapped[pc%uintptr(len(t.mapped))] || t.isSafepoint(pc):
		err = t.Owner.Host(HostID(request - firstHost))
	default:
		err = t.servePinned(HostID(request - firstHost))
	}
	if err != nil && err == Strayed { //nolint:errorlint // It is never wrapped.
		return 0
	}
	if err != nil || t.resume != 0 || g.lost != nil {
		exitSP = t.divert(g, err)
	}
	g.exit = 0
	return exitSP
}

// servePinned serves a host call that has no map. The thread cannot be walked, so it must not count as stopped.
func (t *Thread) servePinned(id HostID) error {
	t.Enter()
	t.pinned++
	t.stack.inner.pinned = true
	err := t.Owner.Host(id)
	if err != Strayed { //nolint:errorlint // It is never wrapped.
		t.stack.inner.pinned = false
		t.pinned--
		t.refusal = nil // The host function has recovered from any.
		t.Leave()
	}
	return err
}

// Continue makes the host call that is being served go on at an address, with the same arguments.
func (t *Thread) Continue(address uintptr) { t.resume = address }

// isSafepoint reports whether a stack can be walked from a return address.
func (t *Thread) isSafepoint(pc uintptr) bool {
	known := &t.mapped[pc%uintptr(len(t.mapped))]
	if *known == pc {
		return true
	}
	if _, record := t.stack.code.safepoint(pc); record != nil || t.exit().callerSP() == t.stack.inner.entrySP {
		*known = pc
	}
	return *known == pc
}

// divert returns the RSP for going on elsewhere than at the return address.
func (t *Thread) divert(g *segment, err error) uintptr {
	frame, target := g.exitFrame(), t.resume
	t.resume = 0
	if err == Throw && g.lost == nil { //nolint:errorlint // It is never wrapped.
		frame, target, err = t.catch()
	}
	if g.lost != nil {
		err = g.lost.cause()
	}
	if err != nil {
		t.failure, t.context.fillBytes = err, 0
		if !isFailure(err) {
			t.failure = &Failure{Cause: err, Trace: t.stack.trace(), Thrown: t.Exception}
		}
		return g.entrySP - 8
	}
	sp := uintptr(unsafe.Pointer(frame)) - 8
	_, _, *at[uintptr](sp) = stubAddresses()
	t.context.target = target
	return sp
}

// catch finds where a throw goes on. Nothing catches one from a call that is no safepoint.
func (t *Thread) catch() (frame *exitFrame, pad uintptr, err error) {
	if t.isSafepoint(t.exit().returnAddress) {
		frame, pad = t.stack.unwind()
	}
	if frame == nil {
		err = ErrUncaught
	}
	return frame, pad, err
}

func (t *Thread) serve(routine abi.Routine, frame *exitFrame) (err error) {
	args := &t.context.routineArgs
	switch routine {
	case abi.Poll:
		return t.poll(true)
	case abi.Routine(visitRequest):
		return t.poll(false)
	case abi.AllocateSlow:
		args[0], err = private.Of(t.Mutator).AllocateSlow(args)
	case abi.BarrierSlow:
		args[0], err = private.Of(t.Mutator).BarrierSlow(args)
	case abi.Escape:
		_, err = t.Mutator.Derive(gc.Ref(args[1]), int64(args[0]-args[1]))
		args[0] = 0
		if err == nil && t.world.heap.Contains(t.world.heap.Layout.Object(gc.Ref(args[1]))) {
			args[0] = 1
		}
		if args[2] != 0 && errors.Is(err, gc.ErrStrayPointer) {
			return nil
		}
	case abi.BaseOf:
		args[0] = uint64(t.world.heap.Layout.Base(gc.Ref(args[0])))
	case abi.HoldsRefs:
		bytes := gc.Range{Start: gc.Address(args[1]), End: gc.Address(args[1] + args[2])}
		holds := private.Of(t.world.heap).HoldsRefs(gc.Ref(args[0]), bytes)
		args[0] = 0
		if holds {
			args[0] = 1
		}
	case abi.CheckStore, abi.CheckPieces, abi.CheckCopy, abi.CheckWord:
		return t.check(routine, args)
	case abi.Heat:
		var continuation uintptr
		continuation, err = t.Owner.Heat(t.stack.code.at(frame.returnAddress-1), int(args[0]), t.stack.top-frame.callerSP())
		args[0] = uint64(continuation)
	case abi.Gate:
		return t.gate(frame)
	case abi.Caught:
		frame.Ints[firstResult] = uint64(t.Exception)
	case abi.Throw:
		t.Exception = gc.Ref(frame.Ints[firstArg])
		return Throw
	case abi.Deoptimize:
		return t.deoptimize()
	}
	return err
}

func (t *Thread) deoptimize() error {
	if t.pinned > 0 {
		return t.stack.whyPinned()
	}
	f := t.stack.innermost(&t.stack.inner)
	if f.Code == nil {
		return ErrCorruptStack // Each call of the routine has a map.
	}
	return t.Owner.Deoptimize(f)
}

// poll serves Go's scheduler, the sampler and cancellation, and at a safepoint whoever is stopping the world.
func (t *Thread) poll(isSafepoint bool) error {
	t.polls++
	t.clearPoll()
	t.forgetRoots()
	if sample := t.world.Sample.Load(); sample != nil && !t.isTripped() && !t.world.stopping.Load() {
		if err := (*sample)(t.stack.trace()); err != nil {
			return err
		}
	}
	paused := isSafepoint && t.mayPause() && t.pause()
	if t.Yields && t.world.hosting == nil && t.polls%2 == 0 && (paused || !t.world.stopping.Load()) {
		runtime.Gosched()
	}
	if paused {
		t.unpause()
	}
	err := t.Owner.Interrupted()
	if err != nil || !paused && t.isWanted() {
		t.trip() // The reason still stands, for whatever runs next.
	}
	return err
}
