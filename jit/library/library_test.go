//go:build linux && amd64

package library_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/library"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	engine := must(library.New(jit.Config{}, "libm.so.6"))
	defer engine.Close()
	module := must(engine.Load(must(llvm.Parse("demo.ll", []byte(`
		declare double @cbrt(double)
		define double @side(double %volume) {
		  %side = call double @cbrt(double %volume)
		  ret double %side
		}`)))))
	side := must(jit.Bind1[float64, float64](module.Function("side")))
	fmt.Println(side.Call(engine.NewThread(context.Background()), 8))
	// Output: 2 <nil>
}

func load(t testing.TB, options jit.Options, name, text string) (*library.Engine, *jit.Module) {
	engine := must(library.New(jit.Config{Options: options}, name))
	t.Cleanup(func() { engine.Close() })
	if err := engine.Define("double", jit.Host1(func(_ *jit.Thread, x int64) (int64, error) { return 2 * x, nil })); err != nil {
		t.Fatal(err)
	}
	return engine, must(engine.Load(must(llvm.Parse("test.ll", []byte(text)))))
}

func loadCallee(t *testing.T, options jit.Options) (*library.Engine, *jit.Module) {
	caller := filepath.Join(t.TempDir(), "libcaller.so")
	testenv.Run(t, "", "gcc", "-shared", "-fPIC", "-Wno-psabi", "testdata/caller.c", "-o", caller)
	return load(t, options, caller, string(testenv.ReadFile(t, "testdata/callee.ll")))
}

func TestCallbacks(t *testing.T) {
	for _, options := range []jit.Options{{Check: true}, {Level: jit.O2, Check: true}, {Level: jit.O0}, {Lazy: true}} {
		engine, module := loadCallee(t, options)
		thread := engine.NewThread(t.Context())
		if _, err := module.Function("elsewhere").Call(thread); !errors.Is(err, library.ErrOffStack) {
			t.Errorf("a callback on C's own thread gave %v", err)
		}
		for name, want := range map[string]uint64{"plain": 3000001, "host": 42, "many": 9882, "variadic": 36, "aligned": 5} {
			if got, err := module.Function(name).Call(thread); err != nil || got[0] != want {
				t.Errorf("@%s gave %v, %v; want %d", name, got, err, want)
			}
		}
	}
}

func TestConcurrentCollectionsWaitForCallbacks(t *testing.T) {
	engine, module := loadCallee(t, jit.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	var collector sync.WaitGroup
	defer collector.Wait()
	defer cancel()
	collector.Go(func() {
		for thread := engine.NewThread(ctx); ctx.Err() == nil; time.Sleep(time.Millisecond) {
			_ = thread.Collect() // The count below shows that it worked.
		}
	})
	thread := engine.NewThread(t.Context())
	for round := 0; round < 3 || engine.Stats().Collections == 0; round++ {
		if got, err := module.Function("plain").Call(thread); err != nil || got[0] != 3000001 {
			t.Fatal(got, err)
		}
	}
}

func TestBlockedCallStallsNoGoroutine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	whileBlocked(t, "", func(*library.Engine) { runtime.GC() }) // It stops Go's world.
}

func TestBlockedTransitionStallsNoCollection(t *testing.T) {
	whileBlocked(t, `[ "gc-transition"() ]`, func(engine *library.Engine) {
		if err := engine.NewThread(t.Context()).Collect(); err != nil {
			t.Error(err)
		}
	})
}

// whileBlocked lets a read in C, with some bundle, end only once work has.
func whileBlocked(t *testing.T, bundle string, work func(*library.Engine)) {
	engine, module := load(t, jit.Options{}, "libc.so.6", `
		declare i64 @read(i32, ptr, i64)
		declare i64 @write(i32, ptr, i64)
		define i8 @ask(i32 %questions, i32 %answers) {
		  %byte = alloca i8
		  call i64 @write(i32 %questions, ptr %byte, i64 1)
		  call i64 @read(i32 %answers, ptr %byte, i64 1) `+bundle+`
		  %answer = load i8, ptr %byte
		  ret i8 %answer
		}`)
	var readers, writers [2]*os.File
	for i := range 2 {
		var err error
		if readers[i], writers[i], err = os.Pipe(); err != nil {
			t.Fatal(err)
		}
		defer readers[i].Close()
		defer writers[i].Close()
	}
	go func() {
		must(readers[0].Read(make([]byte, 1)))
		work(engine)
		must(writers[1].Write([]byte{7}))
	}()
	got, err := module.Function("ask").Call(engine.NewThread(t.Context()), uint64(writers[0].Fd()), uint64(readers[1].Fd()))
	if err != nil || got[0] != 7 {
		t.Error(got, err)
	}
}

func TestLibraryLocalsFollowTheSystemThread(t *testing.T) {
	engine, module := load(t, jit.Options{Check: true}, "libc.so.6", `
		@errno = external thread_local global i32
		declare ptr @__errno_location()
		define { ptr, ptr } @both() {
		  %theirs = call ptr @__errno_location()
		  %both = insertvalue { ptr, ptr } { ptr poison, ptr poison }, ptr %theirs, 0
		  %result = insertvalue { ptr, ptr } %both, ptr @errno, 1
		  ret { ptr, ptr } %result
		}`)
	thread, seen := engine.NewThread(t.Context()), map[uint64]bool{}
	for range 3 {
		results := make(chan []uint64)
		go func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			results <- must(module.Function("both").Call(thread))
			<-t.Context().Done()
		}()
		got := <-results
		if got[0] != got[1] || seen[got[1]] {
			t.Errorf("errno is at %#x for C and at %#x for us, after %v", got[0], got[1], seen)
		}
		seen[got[1]] = true
	}
}

func TestEngineOutlivesEndings(t *testing.T) {
	engine, module := load(t, jit.Options{}, "libm.so.6", `
		declare void @exit(i32)
		declare void @abort()
		declare i32 @fork()
		declare i32 @fesetround(i32)
		define void @exits() { call void @exit(i32 5) unreachable }
		define void @aborts() { call void @abort() unreachable }
		define void @forks() { call i32 @fork() ret void }
		define void @roundsUp() { call i32 @fesetround(i32 2048) ret void }
		define void @spins() { br label %loop  loop: br label %loop }`)
	thread := engine.NewThread(t.Context())
	call := func(name string) error {
		_, err := module.Function(name).Call(thread)
		return err
	}
	for range 2 {
		if exit, ok := errors.AsType[*library.ExitError](call("exits")); !ok || exit.Status != 5 {
			t.Errorf("exit gave %v", exit)
		}
		if aborted, refused := call("aborts"), call("forks"); !errors.Is(aborted, library.ErrAborted) || !errors.Is(refused, library.ErrRefused) {
			t.Error(aborted, refused)
		}
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := call("roundsUp"); err != nil || divide(1, 3) != 1.0/3 {
		t.Errorf("C's rounding mode has reached Go (%v)", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	thread = engine.NewThread(ctx)
	if err := call("spins"); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

//go:noinline
func divide(x, y float64) float64 { return x / y }

func TestOnlyThisPackageNeedsC(t *testing.T) {
	const root = "github.com/stillpoint/stillpoint/"
	if got := testenv.Run(t, "", "go", "list", "-deps", root+"jit", root+"jit/program"); strings.Contains(got, "purego") || strings.Contains(got, "runtime/cgo") {
		t.Errorf("package jit depends on:\n%s", got)
	}
}

// BenchmarkCall measures a call of C from generated code.
func BenchmarkCall(b *testing.B) {
	engine, module := load(b, jit.Options{}, "libc.so.6", `
		declare i32 @abs(i32)
		define void @repeat(i64 %n) {
		entry:
		  br label %loop
		loop:
		  %left = phi i64 [ %n, %entry ], [ %fewer, %loop ]
		  call i32 @abs(i32 1)
		  %fewer = sub i64 %left, 1
		  %more = icmp ne i64 %fewer, 0
		  br i1 %more, label %loop, label %done
		done:
		  ret void
		}`)
	b.ResetTimer()
	must(module.Function("repeat").Call(engine.NewThread(b.Context()), uint64(b.N)))
}
