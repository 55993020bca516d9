package jit

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Thread is a stack for generated code, an allocation buffer and the references that Go holds.
// It is not safe for concurrent use: each goroutine makes its own. One that is idle delays nobody.
type Thread struct {
	engine    *Engine
	runtime   *thread.Thread
	ctx       context.Context
	alert     atomic.Bool // Whether there may be a reason to end a call.
	unwatch   func() bool
	callable  *Engine // The engine, if the thread is open.
	err       error   // Why it cannot be used.
	detached  sync.Once
	stackArgs []uint64
	localCopy *localCopy

	lending       sync.Once
	lent          context.Context
	observerPanic error

	// These change only in managed state, so that whoever stops the world can read them.
	locals []local
	serial uint32
	misuse error // Why Heap.Raw is panicking.
}

// NewThread returns a thread whose calls end, with the context's error, soon after that is done.
// It must be closed, unless the engine is. If it cannot be made, each use of it says why.
func (e *Engine) NewThread(ctx context.Context) *Thread { return e.newThread(ctx, nil) }

// newThread shares a copy of the thread_local variables, if it is given one.
func (e *Engine) newThread(ctx context.Context, shared *localCopy) *Thread {
	if e == nil {
		return &Thread{ctx: context.Background(), err: nilArgument("engine")}
	}
	if ctx == nil {
		return &Thread{engine: e, ctx: context.Background(), err: nilArgument("context")}
	}
	t := &Thread{engine: e, ctx: ctx, err: ErrClosed}
	t.alert.Store(ctx.Err() != nil)
	yields := ctx.Done() != nil
	e.lifecycle.Lock()
	defer e.lifecycle.Unlock()
	if e.closed.Load() {
		return t
	}
	t.runtime, t.err = e.world.NewThread((*owner)(t))
	if t.err == nil {
		if t.localCopy, t.err = e.threadLocals.attach(t.runtime, shared); t.err != nil {
			t.runtime.Close()
		}
	}
	if t.err == nil {
		t.callable, t.runtime.Yields = e, yields
		t.unwatch = context.AfterFunc(ctx, func() { t.alert.Store(true) })
		e.roster.add(t)
	}
	return t
}

// Close ends the thread and its references. Closing again does nothing.
func (t *Thread) Close() error {
	if t == nil || t.err != nil {
		return nil //nolint:nilerr // It is closed already, or never opened.
	}
	if t.runtime.Running() || t.runtime.Busy() {
		return errors.New("a thread cannot be closed while it is in use")
	}
	t.err, t.callable = ErrClosed, nil
	t.detach()
	if t.engine.closed.Load() { // A panic may have cut short the call that Close was waiting for.
		return t.engine.tearDownIfIdle()
	}
	return nil
}

func (t *Thread) detach() {
	t.detached.Do(func() {
		t.unwatch()
		t.engine.roster.remove(t)
		t.engine.report(t.engine.threadLocals.detach(t.runtime, t.localCopy))
		t.runtime.Close()
	})
}

// unavailable returns why the caller may not use the thread, which it leaves as it is.
func (t *Thread) unavailable() error {
	switch {
	case t == nil:
		return nilArgument("thread")
	case t.err != nil:
		return t.err
	case t.runtime == nil:
		return ErrClosed
	case t.runtime.Running():
		return ErrThreadInUse
	}
	return nil
}

// enter puts the thread in managed state. There nothing moves but at its own safepoints, and the engine's memory stays.
func (t *Thread) enter() error {
	if err := t.unavailable(); err != nil {
		return err
	}
	t.runtime.Enter()
	err := t.engine.failure()
	if err != nil {
		t.leave()
	}
	return err
}

func (t *Thread) leave() { t.runtime.Leave() }

// Scope runs work, and then ends the references that were made meanwhile. A loop that
// makes references needs one inside it, or they pile up and keep their objects alive.
// In a host function, if work returns a throw, what it threw lasts on in the enclosing scope.
func (t *Thread) Scope(work func() error) (err error) {
	if err := t.unavailable(); err != nil {
		return err
	}
	if err := t.engine.failure(); err != nil {
		return err
	}
	if work == nil {
		return nilArgument("function")
	}
	outer := len(t.locals)
	defer func() { t.endScope(outer, err) }()
	return work()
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
	if err != nil || o.alert.Load() {
		return o.thread().endHost(outer, err)
	}
	o.thread().drop(outer)
	return nil
}

// endHost ends the scope of a host function or a deoptimisation handler, and returns what becomes of its call.
func (t *Thread) endHost(outer int, err error) error {
	if err == thread.Strayed { //nolint:errorlint // A signal.
		return err
	}
	t.drop(outer)
	return t.interrupt(err, err == thread.Throw) //nolint:errorlint // Likewise.
}

func (o *owner) Held() int          { return len(o.locals) }
func (o *owner) Drop(keep int)      { o.thread().drop(keep) }
func (o *owner) Interrupted() error { return o.thread().interruption() }

func (o *owner) RootsAround(word gc.Address) gc.Range {
	return cmp.Or(o.engine.globals.rootsAround(word), o.engine.threadLocals.rootsAround(word))
}

func (e *Engine) collected(by thread.Owner) {
	if by != nil {
		e.collector = by.(*owner).thread()
	}
	_ = e.failure() // The others must know of a corrupt heap before they run again.
}

func (o *owner) MoveLocals(move func(gc.Ref) gc.Ref) (moved uint64) {
	for i := range o.locals {
		l := &o.locals[i]
		if to := move(l.ref); to != l.ref {
			l.ref = to
			moved++
		}
	}
	return moved
}
