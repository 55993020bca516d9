package jit_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

func TestCaughtExceptionDiesWithItsCall(t *testing.T) {
	r := newRig(t, stressed)
	m := r.load(`
		define i64 @f() personality ptr @personality {
		  %box = call ref @box(i64 1)
		  invoke void @gc_throw(ref %box) to label %never unwind label %pad
		never: unreachable
		pad: landingpad token cleanup
		  ret i64 1
		}`)
	expect(t, must(r.call(m, "f")), 1)
	check(r.thread.Collect())
	expect(t, r.Stats().Used, 0)
}

const falseLeaves = `
	declare void @block()
	define void @collects() { call void @gc_collect()  ret void }
	define void @allocates() { %box = call ref @box(i64 1)  store volatile i64 2, ref %box  ret void }
	define void @throws() { call void @gc_throw(ref null)  unreachable }
	define void @blocks() { call void @block()  ret void }
	define i64 @f(ptr %leaf) {
	  %box = call ref @box(i64 5)
	  call void %leaf() "gc-leaf-function"
	  %stale = load volatile i64, ref %box
	  ret i64 %stale
	}`

func TestFalseLeafFailsItsOwnCall(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		check(r.Define("block", jit.Host0(func(*jit.Thread) (jit.Void, error) {
			other := r.NewThread(t.Context())
			expectError(t, errors.Join(other.Collect(), other.Close()), nil)
			return jit.Void{}, nil
		})))
		m, kept := r.load(falseLeaves), box(r.thread, 9)
		for _, name := range []string{"collects", "allocates", "throws", "blocks"} {
			_, err := r.call(m, "f", uint64(m.Function(name).Address()))
			expectError(t, err, jit.ErrLeafCollects)
			expectMessage(t, err, "@"+name, "@f")
			check(r.thread.Collect())
			expect(t, unbox(kept), 9)
		}
	})
}

// The last call to end frees a closed engine's memory, so that must not wait for the cleanup that made the call.
func TestCloseUnderACleanupsCall(t *testing.T) {
	r := newRig(t, checked)
	running, ended := make(chan struct{}), make(chan error, 1)
	check(r.Define("started", jit.Host0(func(*jit.Thread) (jit.Void, error) {
		close(running)
		return jit.Void{}, nil
	})))
	spin := r.load(`
		declare void @started()
		define void @spin() { call void @started()  br label %loop
		loop: br label %loop }`).Function("spin")
	check(r.thread.Access(func(h jit.Heap) error {
		object, err := h.Allocate(0, 8, 0)
		h.AddCleanup(object, func() { ended <- errorOf(spin.Call(r.NewThread(context.Background()))) })
		return errors.Join(err, h.Collect())
	}))
	<-running
	check(r.Close())
	expectError(t, <-ended, jit.ErrClosed)
}
