package jit

// The engine calls its user's listener, observer, sampler and cleanups while it holds locks or has work half
// done. So a panic in one becomes an error: of whatever called it, or failing that of Engine.Close.

import (
	"fmt"
	"reflect"
	"runtime"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

func guarded(who string, callback func()) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case error:
			err = fmt.Errorf("%w in %s: %w", ErrPanic, who, value)
		default:
			err = fmt.Errorf("%w in %s: %v", ErrPanic, who, value)
		}
	}()
	callback()
	return nil
}

// report keeps the first error that had no caller to go to.
func (e *Engine) report(err error) {
	if err != nil {
		e.unreported.CompareAndSwap(nil, &err)
	}
}

func (e *Engine) takeUnreported() error {
	if err := e.unreported.Swap(nil); err != nil {
		return *err
	}
	return nil
}

// tell calls one of the listener's methods, if there is a listener.
func (e *Engine) tell(method func(Listener, *Code), code *loadedCode) error {
	if e.listener == nil {
		return nil
	}
	return guarded("the listener", func() { method(e.listener, &code.Code) })
}

// guardObserver leaves a panic for the thread that collected, which is the one that calls the observer. If none did, it is for Close.
func (e *Engine) guardObserver(observe func(gc.Event)) func(gc.Event) {
	if observe == nil {
		return nil
	}
	return func(event gc.Event) {
		if err := guarded("the heap's observer", func() { observe(event) }); event.Cause == gc.ByCollector {
			e.report(err)
		} else if err != nil {
			e.collector.observerPanic = err
			e.collector.alert.Store(true)
		}
	}
}

func (t *Thread) takeObserverPanic() (err error) {
	err, t.observerPanic = t.observerPanic, nil
	return err
}

// Sample has each thread that runs generated code report its stack about once a millisecond, innermost frame first.
// Threads may report at once, and hold up collections meanwhile, so report must not use the engine. Nil ends it.
func (e *Engine) Sample(report func(trace []Frame)) {
	if e == nil {
		return
	}
	if report == nil {
		e.world.Sample.Store(nil)
		return
	}
	sample := func(pcs []uintptr) error { return guarded("the sampler", func() { report(e.trace(pcs)) }) }
	e.world.Sample.Store(&sample)
}

// AddCleanup has cleanup called once, on another goroutine, after r's object is collected or the engine is closed. It may use
// the engine, on a thread of its own, and close it. AddCleanup reports false if r points at no object or cleanup is nil.
func (h Heap) AddCleanup(r gc.Ref, cleanup func()) bool {
	e := h.thread.engine
	return cleanup != nil && h.Mutator.AddCleanup(r, func() { e.runCleanup(cleanup) })
}

//go:noinline
func (e *Engine) runCleanup(cleanup func()) {
	e.cleaning.Store(true)
	defer e.cleaning.Store(false)
	e.report(guarded("a cleanup", cleanup))
}

// AwaitCleanups waits for the cleanups of the objects collected so far. In a cleanup it returns at once, since they run in turn.
func (e *Engine) AwaitCleanups() {
	if e == nil {
		return
	}
	if !e.cleaning.Load() || !isCalledFrom((*Engine).runCleanup) {
		private.Of(e.heap).AwaitCleanups()
	}
}

// isCalledFrom reports whether a function that is never inlined is on this goroutine's stack. Go has no other way to tell goroutines apart.
func isCalledFrom(function any) bool {
	entry, pcs := reflect.ValueOf(function).Pointer(), make([]uintptr, 64)
	count := runtime.Callers(0, pcs)
	for count == len(pcs) {
		pcs = make([]uintptr, 2*count)
		count = runtime.Callers(0, pcs)
	}
	for _, pc := range pcs[:count] {
		if caller := runtime.FuncForPC(pc - 1); caller != nil && caller.Entry() == entry {
			return true
		}
	}
	return false
}
