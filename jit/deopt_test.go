package jit_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

// describe spells a frame that reached the handler, with what each box holds.
func describe(frame jit.Frame) string {
	text := fmt.Sprint(frame.Function, "#", frame.ID, " cause ", frame.Cause)
	for _, values := range [...][]jit.Value{frame.Deopt, frame.Args} {
		text += ";"
		for _, v := range values {
			if !v.Ref.IsNull() {
				v.Bits = unbox(v.Ref)
			}
			text += fmt.Sprint(" ", v.Bits)
		}
	}
	return text
}

func TestInvalidFramesDeoptimiseAsControlReturns(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		var seen []string
		r.OnDeoptimize(func(thread *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
			check(thread.Collect())
			seen = append(seen, describe(frame))
			if frame.ID == 1 {
				return nil, jit.Throw(box(thread, 77))
			}
			return []jit.Value{{Bits: frame.ID}}, nil
		})
		var m *jit.Module
		check(r.Define("change", jit.Host1(func(thread *jit.Thread, now bool) (jit.Ref, error) {
			if now {
				check(m.Function("inner").Invalidate())
			}
			return box(thread, 5), nil
		})))
		m = r.load(`
			declare ref @change(i1)
			@stale = internal global i32 0
			define i64 @inner(i1 %now) "deopt-when"="stale" {
			  %kept = call ref @box(i64 10)
			  %box = call ref @change(i1 %now) "statepoint-id"="1" [ "deopt"(ref %kept) ]
			  ret i64 0
			}
			define i64 @middle(i1 %now) "deopt-when"="stale" personality ptr @personality {
			  %r = invoke i64 @inner(i1 %now) "statepoint-id"="2" [ "deopt"(i64 20) ] to label %done unwind label %caught
			done:
			  ret i64 %r
			caught:
			  landingpad token cleanup
			  ret i64 -1
			}
			define i64 @outer(i1 %now) "deopt-when"="stale" {
			  %r = call i64 @middle(i1 %now) "statepoint-id"="3" [ "deopt"(i64 30) ]
			  ret i64 %r
			}
			define i64 @unwatched(i1 %now) {
			  %r = call i64 @outer(i1 %now) [ "deopt"() ]
			  %s = add i64 %r, 100
			  ret i64 %s
			}`)
		for range 30 {
			expect(t, must(r.call(m, "unwatched", 0)), 100)
		}
		expect(t, must(r.call(m, "unwatched", 1)), 103)
		expect(t, fmt.Sprint(seen), "[inner#1 cause 1; 10; 5 middle#2 cause 2; 20; 77 outer#3 cause 1; 30; 2]")
		expectMessage(t, m.Function("unwatched").Invalidate(), "deopt-when")
		expectMessage(t, r.Function("change").Invalidate(), "deopt-when")
	})
}

func TestInvalidationReachesAnotherThreadsLoop(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		running := make(chan struct{})
		check(r.Define("running", jit.Host0(func(*jit.Thread) (jit.Void, error) {
			close(running)
			return jit.Void{}, nil
		})))
		r.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) { return frame.Deopt, nil })
		m := r.load(`
			declare void @llvm.experimental.guard(i1, ...)
			declare void @running()
			@stale = global i32 0
			define i64 @spin(i64 %x) "deopt-when"="stale" {
			  call void @running()
			  br label %loop
			loop:
			  call void (i1, ...) @llvm.experimental.guard(i1 true) [ "deopt"(i64 %x) ]
			  br label %loop
			}`)
		var spinning sync.WaitGroup
		spinning.Go(func() { expect(t, must(r.call(m, "spin", 42)), 42) })
		<-running
		check(m.Function("spin").Invalidate())
		spinning.Wait()
	})
}

func TestDeoptStateMakesNoObjectUntilItIsRead(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	check(r.Define("look", jit.Host1(func(thread *jit.Thread, i uint64) (uint64, error) {
		if i != 999_999 {
			return 0, nil
		}
		state := must(thread.Frames())[0].Deopt
		check(thread.Collect())
		outer, inner := state[0].Ref, must(state[0].Ref.Field(0))
		expect(t, must(inner.Bits()), must(state[1].Ref.Bits()))
		expect(t, must(outer.Bits()), must(state[2].Ref.Bits()))
		expect(t, state[2].Bits, 12)
		return unbox(inner) + unbox(outer), nil
	})))
	m := r.load("declare i64 @look(i64)\n" + looping("sum", `
		%inner = call ref @box(i64 %i)
		%outer = call ref @gc_alloc(i64 1, i64 8)
		store ref %inner, ref %outer
		%half = getelementptr i8, ref %outer, i64 12
		store i16 1, ref %half
		%x = call i64 @look(i64 %i) [ "deopt"(ref %outer, ref %inner, ref %half) ]
		%next = add i64 %sum, %x`))
	expect(t, must(r.call(m, "sum", 1_000_000)), 999_999+1<<32)
	if allocated := r.Stats().Allocated; allocated > 1_000_000 {
		t.Errorf("it allocated %d bytes for objects that only deopt state names", allocated)
	}
}

// The caller goes on in compiled code, so it must share the object with the handler.
func TestTheHandlerMayChangeAnObjectThatOutlivesItsFrame(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	r.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
		return nil, frame.Deopt[0].Ref.SetWord(0, 1000)
	})
	m := r.load(`
		declare void @llvm.experimental.guard(i1, ...)
		define void @touch(ref %box, i64 %i) {
		  %usual = icmp ne i64 %i, 99999
		  call void (i1, ...) @llvm.experimental.guard(i1 %usual) [ "deopt"(ref %box) ]
		  ret void
		}` + looping("sum", `
		%box = call ref @box(i64 1)
		call void @touch(ref %box, i64 %i)
		%x = load i64, ref %box
		%next = add i64 %sum, %x`))
	expect(t, must(r.call(m, "sum", 100_000)), 99_999+1000)
}

func TestInvalidateWritesOnlyAnI32Variable(t *testing.T) {
	for _, definition := range []string{"constant i32 0", "global i8 0"} {
		r := newRig(t, checked)
		r.load("@stale = " + definition)
		m := r.load(`@stale = external global i32  define void @f() "deopt-when"="stale" { ret void }`)
		expectMessage(t, m.Function("f").Invalidate(), "as an i32 variable")
	}
}
