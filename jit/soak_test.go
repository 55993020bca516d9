package jit_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/pprof"
	"runtime/trace"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/examples/snapshot"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

var soakTime = flag.Duration("soak", 500*time.Millisecond, "how long the soak test runs on each collector")

// In soaking, every version of @make boxes its argument, so @work(n) sums the numbers below n.
const soaking = `
	declare ref @host.make(i64)
	@shared = global ref null
	define weak ref @make(i64 %x) {
	  %box = call ref @box(i64 %x)
	  ret ref %box
	}
	define internal ref @patched(i64 %x) {
	  %item = call ref @make(i64 %x) "statepoint-id"="1" "statepoint-num-patch-bytes"="16"
	  ret ref %item
	}
	define i64 @work(i64 %n) personality ptr @personality {
	entry:
	  br label %build
	build:
	  %i = phi i64 [0, %entry], [%i.next, %build]
	  %rest = phi ref [null, %entry], [%cell, %build]
	  %item = call ref @patched(i64 %i)
	  %cell = call ref @gc_alloc(i64 2, i64 200)
	  store ref %rest, ref %cell
	  %item.at = getelementptr i8, ref %cell, i64 8
	  store ref %item, ref %item.at
	  %i.next = add i64 %i, 1
	  %more = icmp ult i64 %i.next, %n
	  br i1 %more, label %build, label %throw
	throw:
	  store atomic ref %cell, ptr @shared release, align 8
	  invoke void @gc_throw(ref %cell) to label %never unwind label %caught
	never:
	  unreachable
	caught:
	  landingpad token cleanup
	  %list = call ref @gc_caught()
	  br label %add
	add:
	  %sum = phi i64 [0, %caught], [%sum.next, %add]
	  %at = phi ref [%list, %caught], [%next, %add]
	  %box.at = getelementptr i8, ref %at, i64 8
	  %box = load ref, ref %box.at
	  %unboxed = load i64, ref %box
	  %again = call ref @make(i64 %unboxed)
	  %x = load i64, ref %again
	  %sum.next = add i64 %sum, %x
	  %next = load ref, ref %at
	  %end = icmp eq ref %next, null
	  br i1 %end, label %done, label %add
	done:
	  ret i64 %sum.next
	}
	define i64 @forever() {
	entry:
	  br label %loop
	loop:
	  call i64 @work(i64 50)
	  br label %loop
	}`

var hostMake = jit.Host1(func(t *jit.Thread, x uint64) (jit.Ref, error) {
	object, err := t.Allocate(0, 8)
	if err == nil {
		err = object.SetWord(0, x)
	}
	return object, err
})

type soak struct {
	*rig
	t        *testing.T
	main     *jit.Module
	work     jit.Func1[int, int]
	versions atomic.Int64
}

func (s *soak) run(thread *jit.Thread, n int) {
	expect(s.t, must(s.work.Call(thread, n)), n*(n-1)/2)
}

// withVersion loads another @make, and frees it while it may be in use.
func (s *soak) withVersion(use func(*jit.Function) error) {
	name := fmt.Sprint("make", s.versions.Add(1))
	m := s.load(`
		declare ref @host.make(i64)
		define ref @` + name + `(i64 %x) {
		  %first = call ref @host.make(i64 %x)
		  %same = load i64, ref %first
		  %box = call ref @box(i64 %same)
		  ret ref %box
		}`)
	check(use(m.Function(name)))
	check(m.Free())
}

// lendAndInvalidate has one module's loop inline another's function, which is invalidated and freed meanwhile.
func (s *soak) lendAndInvalidate(thread *jit.Thread, delay time.Duration) {
	name := fmt.Sprint("lent", s.versions.Add(1))
	lender := s.load(`
		declare ref @make(i64)
		@stale = internal global i32 0
		define i64 @` + name + `(i64 %x) "deopt-when"="stale" {
		  %state = call ref @box(i64 %x)
		  %box = call ref @make(i64 %x) [ "deopt"(ref %state) ]
		  %same = load i64, ref %box
		  ret i64 %same
		}`)
	borrower := s.load("declare i64 @" + name + "(i64)" + looping(name+".sum", "%x = call i64 @"+name+"(i64 %i)  %next = add i64 %sum, %x"))
	var ending sync.WaitGroup
	ending.Go(func() {
		time.Sleep(delay)
		check(lender.Function(name).Invalidate())
		check(lender.Free())
	})
	expect(s.t, must(must(jit.Bind1[int, int](borrower.Function(name+".sum"))).Call(thread, 3000)), 3000*2999/2)
	ending.Wait()
	check(borrower.Free())
}

func (s *soak) step(thread *jit.Thread, random *rand.Rand) {
	site := s.main.Sites(1)[0]
	switch random.IntN(14) {
	case 0:
		s.withVersion(s.main.Function("make").Replace)
	case 1:
		s.withVersion(site.Retarget)
	case 2:
		s.withVersion(func(f *jit.Function) error { return site.Install(callStub(f), f) })
	case 3:
		check(site.Retarget(s.main.Function("make")))
	case 4:
		ctx, cancel := context.WithTimeout(s.t.Context(), time.Duration(random.IntN(1000))*time.Microsecond)
		defer cancel()
		doomed := s.NewThread(ctx)
		expectError(s.t, errorOf(s.main.Function("forever").Call(doomed)), context.DeadlineExceeded)
		check(doomed.Close())
	case 5:
		check(thread.Scope(func() error {
			handle := must(box(thread, 6).Keep())
			defer handle.Release()
			_, err := must(jit.Bind1[jit.Ref, jit.Void](s.Function("gc_throw"))).Call(thread, must(handle.Get(thread)))
			failure, _ := errors.AsType[*jit.Error](err)
			check(thread.Collect())
			expect(s.t, unbox(failure.Thrown)+unbox(must(handle.Get(thread))), 12)
			return nil
		}))
	case 6:
		check(s.Define("host.make", hostMake))
		check(thread.Scope(func() error {
			expect(s.t, unbox(must(must(jit.Bind1[int, jit.Ref](s.Function("host.make"))).Call(thread, 3))), 3)
			return nil
		}))
	case 7: // It overrides the weak @make, or merges with it.
		m := s.load(`define ` + []string{"", "weak"}[random.IntN(2)] + ` ref @make(i64 %x) { %box = call ref @box(i64 %x)  ret ref %box }`)
		s.run(thread, 100)
		check(m.Free())
	case 8: // Its loops change tiers while it is being freed.
		m := s.load(strings.NewReplacer("@shared =", "@shared = internal", "define weak", "define internal", "@forever", "@forever.again", "@work", "@work.again").Replace(soaking))
		work := must(jit.Bind1[int, int](m.Function("work.again")))
		var freeing sync.WaitGroup
		defer freeing.Wait()
		delay := time.Duration(random.IntN(2000)) * time.Microsecond
		freeing.Go(func() {
			time.Sleep(delay)
			check(m.Free())
		})
		if sum, err := work.Call(thread, 3000); !errors.Is(err, jit.ErrFreed) {
			expect(s.t, must(sum, err), 3000*2999/2)
		}
	case 9:
		s.lendAndInvalidate(thread, time.Duration(random.IntN(2000))*time.Microsecond)
	default:
		s.run(thread, 1+random.IntN(2000))
	}
}

func TestSoak(t *testing.T) {
	if pprof.StartCPUProfile(io.Discard) == nil {
		defer pprof.StopCPUProfile()
	}
	if trace.Start(io.Discard) == nil {
		defer trace.Stop()
	}
	for _, plan := range []*gc.Plan{generational.Plan, semispace.Plan, compact.Plan, snapshot.Plan} {
		t.Run(plan.Name, func(t *testing.T) {
			config, code := checked, new(census)
			config.Heap.Plan, config.Listener = plan, code
			config.Level, private.Of(&config.Options).Tiering = jit.Tiered, 2 // So that new code comes while versions are patched in, cancelled and freed.
			s := &soak{rig: newRig(t, config), t: t}
			check(s.Define("host.make", hostMake))
			s.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
				return []jit.Value{{Bits: unbox(frame.Deopt[0].Ref)}}, nil
			})
			s.main = s.load(soaking)
			s.work = must(jit.Bind1[int, int](s.main.Function("work")))

			ctx, cancel := context.WithTimeout(t.Context(), *soakTime)
			defer cancel()
			var group sync.WaitGroup
			for seed := range uint64(8) {
				group.Go(func() {
					thread, random := s.NewThread(t.Context()), rand.New(rand.NewPCG(seed, 0))
					for i := 0; i < 30 || ctx.Err() == nil; i++ {
						s.step(thread, random)
					}
				})
			}
			for ctx.Err() == nil {
				runtime.GC()
				time.Sleep(10 * time.Millisecond)
			}
			group.Wait()

			check(s.main.Free())
			for _, name := range code.loaded.Range {
				if name != "stillpoint.allocate" { // That is the engine's.
					t.Errorf("@%s is still loaded", name)
				}
			}
			t.Logf("%d collections, %d versions", s.Stats().Collections, s.versions.Load())
		})
	}
}
