package jit

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/thread"
)

// A Thread is a stack for generated code, an allocation buffer and the references that Go holds.
// It is not safe for concurrent use: each goroutine makes its own. One that is idle delays nobody.
type Thread struct {
	engine    *Engine
	runtime   *thread.Thread
	ctx       context.Context
	halted    atomic.Bool // Soon after ctx is done, and before a closed engine's memory goes. It is cheap to ask.
	unwatch   func() bool
	callable  *Engine // The engine, if a call may start.
	err       error   // Why it cannot be used.
	detached  sync.Once
	stackArgs []uint64

	// These change only in managed state, so that whoever stops the world can read them.
	locals    []local
	serial    uint32
	accessing bool
	misuse    error // Why Heap.Raw is panicking.
}

// NewThread returns a thread whose calls end, with the context's error, soon after that is done.
// It must be closed, unless the engine is. If it cannot be made, each use of it says why.
func (e *Engine) NewThread(ctx context.Context) *Thread {
	t := &Thread{engine: e, ctx: ctx, err: ErrClosed}
	e.lifecycle.Lock()
	defer e.lifecycle.Unlock()
	if e.closed.Load() {
		return t
	}
	if t.runtime, t.err = e.world.NewThread((*owner)(t)); t.err == nil {
		t.callable, t.runtime.Yields = e, ctx.Done() != nil
		t.halted.Store(ctx.Err() != nil)
		t.unwatch = context.AfterFunc(ctx, func() { t.halted.Store(true) })
	}
	return t
}

// Context returns the context that the thread was made with.
func (t *Thread) Context() context.Context { return t.ctx }

// Close ends the thread and its references. Closing again does nothing.
func (t *Thread) Close() error {
	if t.err != nil {
		return nil //nolint:nilerr // It is closed already, or never opened.
	}
	if t.isBusy() {
		return errors.New("a thread cannot be closed while it is in use")
	}
	t.err, t.callable = ErrClosed, nil
	if t.detach(); t.engine.closed.Load() { // A panic may have cut short the call that Close was waiting for.
		return t.engine.tearDownIfIdle()
	}
	return nil
}

func (t *Thread) isBusy() bool { return t.accessing || t.runtime.Calls() > 0 }

func (t *Thread) detach() {
	t.detached.Do(func() {
		t.unwatch()
		t.runtime.Close()
	})
}

// enter puts the thread in managed state. There nothing moves but at its own safepoints, and the engine's memory stays.
func (t *Thread) enter() error {
	if t.err != nil {
		return t.err
	}
	if t.runtime.Enter(); t.engine.closed.Load() {
		t.leave()
		return ErrClosed
	}
	return nil
}

func (t *Thread) leave() { t.runtime.Leave() }

// finishClosing follows a time of being busy, during which the engine may have been closed.
func (t *Thread) finishClosing() {
	if t.engine.closed.Load() && !t.isBusy() {
		_ = t.engine.tearDownIfIdle() // It is not this call's failure.
	}
}

// Scope runs work, and then ends the references that were made meanwhile. A loop that
// makes references needs one inside it, or they pile up and keep their objects alive.
func (t *Thread) Scope(work func() error) error {
	if t.err != nil || t.engine.closed.Load() {
		return cmp.Or(t.err, ErrClosed)
	}
	defer t.endScope(len(t.locals))
	return work()
}

func (t *Thread) endScope(outer int) {
	if len(t.locals) > outer && t.enter() == nil {
		t.locals = t.locals[:outer]
		t.leave()
	}
}

// A Heap is a thread's raw access to its engine's heap, during [Thread.Access] only. The mutator has the barriers,
// pins, identity hashes, weak references and cleanups. Like its thread, it is not safe for concurrent use.
type Heap struct {
	*gc.Mutator
	*gc.Layout
	thread *Thread
}

// Access runs work in managed state: other threads' collections wait for it, so it may use addresses
// and gc.Ref values until it allocates. It must be brief, and must not block or use the engine.
func (t *Thread) Access(work func(Heap) error) (err error) {
	if err := t.enter(); err != nil {
		return err
	}
	defer func(accessing bool, callable *Engine) {
		if t.misuse != nil {
			_ = recover()
			err, t.misuse = t.misuse, nil
		}
		t.accessing, t.callable = accessing, callable
		if t.leave(); t.halted.Load() {
			t.finishClosing()
		}
	}(t.accessing, t.callable)
	t.accessing, t.callable = true, nil
	return work(Heap{t.runtime.Mutator, &t.engine.heap.Layout, t})
}

// Raw returns r's present value. If r is stale, the [Thread.Access] ends at once with that error.
func (h Heap) Raw(r Ref) gc.Ref {
	raw, err := h.thread.raw(r)
	if err != nil {
		h.thread.misuse = err
		panic(err)
	}
	return raw
}

// Hold returns a Ref, in the thread's current scope, for a reference or a tagged value.
func (h Heap) Hold(raw gc.Ref) Ref { return h.thread.hold(raw) }

// Allocate returns a zeroed object with that many reference slots, and then that many raw bytes.
func (t *Thread) Allocate(refs, bytes int) (r Ref, err error) {
	err = t.Access(func(h Heap) error {
		raw, err := h.Allocate(uint64(refs), uint64(bytes), 0)
		r = h.Hold(raw)
		return err
	})
	return r, err
}

// Collect makes a full collection.
func (t *Thread) Collect() error { return t.Access(func(h Heap) error { return h.Collect() }) }

// Caught returns what was last thrown during the thread's present call: in a landing pad, what it caught.
func (t *Thread) Caught() (Ref, error) {
	if err := t.enter(); err != nil {
		return Ref{}, err
	}
	defer t.leave()
	return t.hold(t.runtime.Exception), nil
}

// An owner is a Thread as the runtime calls it.
type owner Thread

func (o *owner) thread() *Thread { return (*Thread)(o) }

func (o *owner) Host(id thread.HostID) error {
	h, outer := o.engine.hosts.at(id).Load(), len(o.locals)
	err := h.serve(o.thread(), h)
	o.locals = o.locals[:outer]
	return err
}

func (o *owner) Held() int     { return len(o.locals) }
func (o *owner) Drop(keep int) { o.locals = o.locals[:keep] }

func (o *owner) Interrupted() error {
	if o.engine.closed.Load() {
		return ErrClosed
	}
	err := o.ctx.Err()
	if err != nil {
		o.halted.Store(true)
	}
	return err
}

func (o *owner) MoveRoots(move func(gc.Ref) gc.Ref) (moved uint64) {
	for i := range o.locals {
		l := &o.locals[i]
		if to := move(l.ref); to != l.ref {
			l.ref = to
			moved++
		}
	}
	return moved
}
