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
