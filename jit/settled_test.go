package jit_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

// In deepRounds, each round builds the same deep stack again. Its far end has new objects: one in a register, and one in an alloca that the bottom writes.
const deepRounds = `
	@rounds = internal global i64 0
	@cell = internal global ptr null
	define internal void @churn() noinline {
	entry:
	  br label %loop
	loop:
	  %i = phi i64 [0, %entry], [%i.next, %loop]
	  %garbage = call ref @gc_alloc(i64 0, i64 4000)
	  store volatile i64 %i, ref %garbage
	  %i.next = add i64 %i, 1
	  %more = icmp ult i64 %i.next, 2000
	  br i1 %more, label %loop, label %done
	done:
	  ret void
	}
	define internal void @descend(i64 %depth) noinline {
	  %bottom = icmp eq i64 %depth, 0
	  br i1 %bottom, label %work, label %deeper
	deeper:
	  %less = sub i64 %depth, 1
	  notail call void @descend(i64 %less)
	  ret void
	work:
	  call void @churn()
	  %given = load volatile ptr, ptr @cell
	  %is.given = icmp ne ptr %given, null
	  br i1 %is.given, label %write, label %done
	write:
	  %box = call ref @gc_alloc(i64 0, i64 8)
	  store i64 100, ref %box
	  %cell = load volatile ptr, ptr @cell
	  store ref %box, ptr %cell
	  call void @churn()
	  ret void
	done:
	  ret void
	}
	define i64 @inRegister() {
	entry:
	  br label %loop
	loop:
	  %count = load volatile i64, ptr @rounds
	  %box = call ref @gc_alloc(i64 0, i64 64) ; From the buffer that @churn left, since a slow path would write on the stack.
	  store volatile i64 %count, ref %box
	  call void @descend(i64 5000)
	  %kept = load volatile i64, ref %box
	  %next = add i64 %kept, 1
	  store volatile i64 %next, ptr @rounds
	  %more = icmp ult i64 %next, 4
	  br i1 %more, label %loop, label %done
	done:
	  ret i64 %next
	}
	define i64 @inAlloca() {
	  %cell = alloca ptr addrspace(1)
	  store ref null, ptr %cell
	  store ptr %cell, ptr @cell
	  call void @descend(i64 5000)
	  %box = load ref, ptr %cell
	  %x = load i64, ref %box
	  ret i64 %x
	}`

func TestMinorCollectionsFindNewObjectsFarUpAStack(t *testing.T) {
	for _, level := range []jit.Level{jit.O0, jit.O2} {
		config := jit.Config{Options: jit.Options{Level: level}}
		config.Heap.Verify, config.Heap.Limit = true, 3<<20
		r := newRig(t, config)
		m := r.load(deepRounds)
		expect(t, must(r.call(m, "inRegister")), 4)
		expect(t, must(r.call(m, "inAlloca")), 100)
	}
}

func TestHandlesThatComeAndGoAmongOldOnesFollowTheirObjects(t *testing.T) {
	var config jit.Config
	config.Heap.Verify, config.Heap.Limit = true, 3<<20
	r := newRig(t, config)
	handles := make([]*jit.Handle, 64)
	for i := range uint64(4000) {
		check(r.thread.Scope(func() error {
			at := i * i * 7 / 5 % uint64(len(handles))
			if handles[at] != nil {
				expect(t, unbox(must(handles[at].Get(r.thread))), at)
			}
			handles[at].Release()
			handles[at] = must(box(r.thread, at).Keep())
			return errorOf(r.thread.Allocate(0, 100_000))
		}))
	}
}
