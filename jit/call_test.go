package jit_test

import (
	"errors"
	"math"
	"runtime"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

type scalars struct {
	Flag  bool
	Byte  int8
	Half  uint16
	Word  int32
	Small float32
	Big   float64
	Place uintptr
}

func TestScalarsCrossBothWays(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		want := scalars{true, -3, 65535, -70000, 1.5, -2.25, 1 << 31}
		check(r.Define("echo", jit.Host1(func(_ *jit.Thread, got scalars) (scalars, error) {
			expect(t, got, want)
			return got, nil
		})))
		m := r.load(`
			%all = type {i1, i8, i16, i32, float, double, ptr}
			declare %all @echo(i1, i8 signext, i16 zeroext, i32, float, double, ptr)
			define %all @relay(i1 zeroext %a, i8 %b, i16 %c, i32 %d, float %e, double %f, ptr %g) {
			  %r = call %all @echo(i1 %a, i8 signext %b, i16 zeroext %c, i32 %d, float %e, double %f, ptr %g)
			  ret %all %r
			}`)
		relay := must(jit.Bind1[scalars, scalars](m.Function("relay")))
		expect(t, must(relay.Call(r.thread, want)), want)
	})
}

func TestEveryArity(t *testing.T) {
	r := newRig(t, checked)
	type T = *jit.Thread
	check(r.Define("h0", jit.Host0(func(T) (int, error) { return 1, nil })))
	check(r.Define("h1", jit.Host1(func(_ T, a int) (int, error) { return a, nil })))
	check(r.Define("h2", jit.Host2(func(_ T, a, b int) (int, error) { return 10*a + b, nil })))
	check(r.Define("h3", jit.Host3(func(_ T, a, b, c int) (int, error) { return 100*a + 10*b + c, nil })))
	check(r.Define("h4", jit.Host4(func(_ T, a, b, c, d int) (int, error) { return 1000*a + 100*b + 10*c + d, nil })))
	expect(t, must(must(jit.Bind0[int](r.Function("h0"))).Call(r.thread)), 1)
	expect(t, must(must(jit.Bind1[int, int](r.Function("h1"))).Call(r.thread, 2)), 2)
	expect(t, must(must(jit.Bind2[int, int, int](r.Function("h2"))).Call(r.thread, 1, 2)), 12)
	expect(t, must(must(jit.Bind3[int, int, int, int](r.Function("h3"))).Call(r.thread, 1, 2, 3)), 123)
	expect(t, must(must(jit.Bind4[int, int, int, int, int](r.Function("h4"))).Call(r.thread, 1, 2, 3, 4)), 1234)
}

func TestUntypedCall(t *testing.T) {
	r := newRig(t, checked)
	m := r.load(`
		define {double, i8} @f(i8 %a, double %b) {
		  %twice = fadd double %b, %b
		  %less = sub i8 %a, 2
		  %half = insertvalue {double, i8} undef, double %twice, 0
		  %both = insertvalue {double, i8} %half, i8 %less, 1
		  ret {double, i8} %both
		}
		define void @takes(ref %r) { ret void }`)
	results := must(m.Function("f").Call(r.thread, 1, math.Float64bits(1.5)))
	expect(t, [2]uint64(results), [2]uint64{math.Float64bits(3), 255})
	expectError(t, errorOf(r.call(m, "f", 1)), jit.ErrSignature)
	expectError(t, errorOf(r.call(m, "takes", 0x1234)), jit.ErrSignature)
}

// Eight references fill the registers and reach the stack, and each allocation moves all the earlier ones.
func TestEightFreshReferencesCrossBothWays(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		check(r.Define("increment", jit.Host1(func(t *jit.Thread, in [8]jit.Ref) (out [8]jit.Ref, _ error) {
			for i := range in {
				out[i] = box(t, unbox(in[i])+1)
			}
			return out, nil
		})))
		m := r.load(`
			declare [8 x ptr addrspace(1)] @increment([8 x ptr addrspace(1)])
			define [8 x ptr addrspace(1)] @twice([8 x ptr addrspace(1)] %a) {
			  call void @gc_collect()
			  %b = call [8 x ptr addrspace(1)] @increment([8 x ptr addrspace(1)] %a)
			  %c = call [8 x ptr addrspace(1)] @increment([8 x ptr addrspace(1)] %b)
			  call void @gc_collect()
			  ret [8 x ptr addrspace(1)] %c
			}`)
		var in [8]jit.Ref
		for i := range in {
			in[i] = box(r.thread, uint64(10*i))
		}
		out := must(must(jit.Bind1[[8]jit.Ref, [8]jit.Ref](m.Function("twice"))).Call(r.thread, in))
		check(r.thread.Collect())
		for i := range out {
			expect(t, [2]uint64{unbox(in[i]), unbox(out[i])}, [2]uint64{uint64(10 * i), uint64(10*i + 2)})
		}
	})
}

func TestSignaturesAreCheckedWhenBound(t *testing.T) {
	r := newRig(t, checked)
	f := r.load(`define i64 @f(i64 %a, ref %b) { ret i64 %a }`).Function("f")
	for _, err := range []error{
		errorOf(jit.Bind1[int64, int64](f)),
		errorOf(jit.Bind2[int64, int64, int64](f)),
		errorOf(jit.Bind2[int32, jit.Ref, int64](f)),
		errorOf(jit.Bind2[int64, jit.Ref, float64](f)),
		errorOf(jit.Bind2[int64, jit.Ref, jit.Void](f)),
		errorOf(jit.Bind2[int64, *int, int64](f)),
		r.Define("text", jit.Host1(func(*jit.Thread, string) (int, error) { return 0, nil })),
		errorOf(r.Load(parse(`declare i64 @f(i64, i64)`))),
		errorOf(r.Load(parse(`declare void @print_i64(double)`))),
	} {
		expectError(t, err, jit.ErrSignature)
	}
	expectError(t, errorOf(jit.Bind0[int](r.Function("nothing"))), jit.ErrUndefined)
}

const crossings = `
	declare i64 @step(i64)
	declare ref @same(ref)
	define i64 @add(i64 %a, i64 %b) {
	  %sum = add i64 %a, %b
	  ret i64 %sum
	}
	define ref @relay(ref %r) {
	  %same = call ref @same(ref %r)
	  ret ref %same
	}
	define i64 @steps(i64 %n) {
	entry:
	  br label %loop
	loop:
	  %i = phi i64 [0, %entry], [%next, %loop]
	  %next = call i64 @step(i64 %i)
	  %more = icmp slt i64 %next, %n
	  br i1 %more, label %loop, label %done
	done:
	  ret i64 %next
	}`

func loadCrossings(t testing.TB) (*rig, *jit.Module) {
	r := newRig(t, checked)
	check(r.Define("step", jit.Host1(func(_ *jit.Thread, x int64) (int64, error) { return x + 1, nil })))
	check(r.Define("same", jit.Host1(func(_ *jit.Thread, x jit.Ref) (jit.Ref, error) { return x, nil })))
	return r, r.load(crossings)
}

func TestCallsDoNotAllocate(t *testing.T) {
	r, m := loadCrossings(t)
	steps := must(jit.Bind1[int64, int64](m.Function("steps")))
	relay := must(jit.Bind1[jit.Ref, jit.Ref](m.Function("relay")))
	expect(t, testing.AllocsPerRun(100, func() {
		expect(t, must(steps.Call(r.thread, 10)), 10)
		check(r.thread.Scope(func() error {
			expect(t, unbox(must(relay.Call(r.thread, box(r.thread, 7)))), 7)
			return nil
		}))
	}), 0)
}

func BenchmarkCallFromGo(b *testing.B) {
	r, m := loadCrossings(b)
	add := must(jit.Bind2[int64, int64, int64](m.Function("add")))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := add.Call(r.thread, 1, 2); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCallToGo(b *testing.B) {
	r, m := loadCrossings(b)
	steps := must(jit.Bind1[int64, int64](m.Function("steps")))
	b.ReportAllocs()
	b.ResetTimer()
	must(steps.Call(r.thread, int64(b.N)))
}

func growStack(depth int) int {
	var room [128]int
	if depth > 0 {
		room[depth%len(room)] = growStack(depth - 1)
	}
	return room[1] + 1
}

// nest makes calls alternate between Go and generated code, with a reference live in every generated frame.
func nest(r *rig, innermost *func(*jit.Thread)) jit.Func1[int, int] {
	var down jit.Func1[int, int]
	check(r.Define("up", jit.Host1(func(t *jit.Thread, depth int) (int, error) {
		if depth == 0 {
			(*innermost)(t)
			return 0, nil
		}
		return down.Call(t, depth-1)
	})))
	down = must(jit.Bind1[int, int](r.load(`
		declare i64 @up(i64)
		define i64 @down(i64 %depth) {
		  %box = call ref @box(i64 %depth)
		  %below = call i64 @up(i64 %depth)
		  %own = load volatile i64, ref %box
		  %sum = add i64 %below, %own
		  ret i64 %sum
		}`).Function("down")))
	return down
}

func TestNestedCallsSurvivePanicsAndGoexit(t *testing.T) {
	r := newRig(t, stressed)
	var innermost func(*jit.Thread)
	down := nest(r, &innermost)
	works := func() {
		innermost = func(t *jit.Thread) { growStack(500); runtime.GC(); check(t.Collect()) }
		expect(t, must(down.Call(r.thread, 50)), 50*51/2)
	}
	works()

	innermost = func(*jit.Thread) { growStack(2000); runtime.GC(); panic("deep") }
	func() {
		defer func() { expect(t, recover(), "deep") }()
		must(down.Call(r.thread, 50))
	}()
	works()

	innermost = func(*jit.Thread) { runtime.Goexit() }
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		must(down.Call(r.thread, 50))
		t.Error("the call returned")
	}()
	<-exited
	works()
}

func TestEndlessNestingIsAnError(t *testing.T) {
	r := newRig(t, checked)
	innermost := func(*jit.Thread) {}
	expectError(t, errorOf(nest(r, &innermost).Call(r.thread, -1)), jit.ErrStackOverflow)
}

func TestHostErrorEndsTheCall(t *testing.T) {
	r, failure := newRig(t, checked), errors.New("no such file")
	check(r.Define("open", jit.Host0(func(*jit.Thread) (int, error) { return 0, failure })))
	m := r.load(`
		declare i64 @open()
		define i64 @f() personality ptr @personality {
		  %file = invoke i64 @open() to label %ok unwind label %caught
		ok:
		  ret i64 %file
		caught:
		  landingpad token cleanup
		  ret i64 -1
		}`)
	_, err := r.call(m, "f")
	expectError(t, err, failure)
	expectMessage(t, err, "no such file", "@f")
}
