package jit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

// inlinedIn names the functions that the newest code of another has inlined.
func inlinedIn(f *jit.Function) string {
	code, names := f.Code(), ""
	for _, call := range code.Inlined {
		if name := code.Module.Symbols[call.Callee].Name + " "; !strings.Contains(names, name) {
			names += name
		}
	}
	return names
}

func TestAnotherModulesIteratorLeavesNoObject(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	library := r.load(`
		@class = internal constant [1 x ptr] [ptr @value]
		@made = global i64 0
		define internal i64 @value(ref %self) {
		  %at = getelementptr i8, ref %self, i64 8
		  %x = load i64, ref %at
		  ret i64 %x
		}
		define ref @make(i64 %x) {
		  %object = call ref @gc_alloc(i64 0, i64 16)
		  store ptr @class, ref %object
		  %at = getelementptr i8, ref %object, i64 8
		  store i64 %x, ref %at
		  %count = load i64, ptr @made
		  %more = add i64 %count, 1
		  store i64 %more, ptr @made
		  ret ref %object
		}`)
	m := r.load("declare ref @make(i64)\n@made = external global i64\n" + looping("sum", `
		%object = call ref @make(i64 %i)
		%class = load ptr, ref %object
		%method = load ptr, ptr %class
		%x = call i64 %method(ref %object)
		%count = load i64, ptr @made
		%both = add i64 %x, %count
		%next = add i64 %sum, %both`))
	check(library.Free())
	const n = 1_000_000
	expect(t, must(r.call(m, "sum", n)), n*n)
	if allocated := r.Stats().Allocated; allocated > n {
		t.Errorf("it allocated %d bytes", allocated)
	}
}

const dispatcher = `
	define i64 @dispatch(ptr %callee, i64 %x) {
	  %y = call i64 %callee(i64 %x)
	  %z = add i64 %y, 1
	  ret i64 %z
	}`

func TestAFreedModuleGoesThoughItWasInlined(t *testing.T) {
	r, code := newTieredRig(t, inOrder)
	dispatch := r.load(dispatcher).Function("dispatch")
	var inlined []string
	for version := range uint64(6) {
		name := fmt.Sprint("script", version)
		script := r.load(fmt.Sprintf(`
			@factor = internal global i64 %d
			define i64 @%s(i64 %%x) {
			  %%factor = load volatile i64, ptr @factor
			  %%y = mul i64 %%x, %%factor
			  ret i64 %%y
			}`, version, name))
		address := uint64(script.Function(name).Address())
		for i := range uint64(5000) {
			expect(t, must(dispatch.Call(r.thread, address, i))[0], i*version+1)
		}
		inlined = append(inlined, inlinedIn(dispatch))
		check(script.Free())
		expect(t, code.count(name), 0)
	}
	expect(t, strings.Join(inlined, "|"), "script0 |script1 ||||")
	expect(t, code.count("dispatch"), 4)
}

func TestAFrameKeepsWhatItsFunctionInlined(t *testing.T) {
	r, code := newTieredRig(t, inOrder)
	var script *jit.Module
	check(r.Define("free", jit.Host0(func(thread *jit.Thread) (jit.Void, error) {
		check(script.Free())
		frames := must(thread.Frames())
		expect(t, fmt.Sprint(frames), "[@script @dispatch]")
		expect(t, frames[0].PC, frames[1].PC)
		expect(t, code.count("script") > 0, true)
		return jit.Void{}, thread.Collect()
	})))
	dispatch := r.load(dispatcher).Function("dispatch")
	script = r.load(`
		declare void @free()
		@kept = internal global ref null
		define i64 @script(i64 %x) {
		  %is.last = icmp eq i64 %x, 5000
		  br i1 %is.last, label %last, label %usual
		usual:
		  ret i64 %x
		last:
		  %box = call ref @box(i64 7)
		  store volatile ref %box, ptr @kept
		  call void @free()
		  %again = load volatile ref, ptr @kept
		  %seven = load i64, ref %again
		  ret i64 %seven
		}`)
	address := uint64(script.Function("script").Address())
	for i := range uint64(5000) {
		must(dispatch.Call(r.thread, address, i))
	}
	expect(t, must(dispatch.Call(r.thread, address, 5000))[0], 8)
	r.load("")
	expect(t, code.count("script"), 0)
	expect(t, inlinedIn(dispatch), "")
}

func TestAnotherModulesWeakFunctionIsInlinedUntilReplaced(t *testing.T) {
	var dump strings.Builder
	r, _ := newTieredRig(t, jit.Options{Check: true, Dump: &dump})
	r.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
		expect(t, frame.Function, "step")
		return []jit.Value{{Bits: 100}, {Bits: 0}}, nil
	})
	library := r.load(`
		declare void @llvm.experimental.guard(i1, ...)
		define weak { i64, i8 } @step(i64 %x) {
		  %usual = icmp ne i64 %x, 9999
		  call void (i1, ...) @llvm.experimental.guard(i1 %usual) [ "deopt"() ]
		  ret { i64, i8 } { i64 1, i8 0 }
		}
		define { i64, i8 } @other(i64 %x) { ret { i64, i8 } { i64 2, i8 0 } }`)
	m := r.load("declare { i64, i8 } @step(i64)\n" + looping("sum", `
		%both = call { i64, i8 } @step(i64 %i)
		%x = extractvalue { i64, i8 } %both, 0
		%next = add i64 %sum, %x`))
	for range 2000 {
		must(r.call(m, "sum", 10))
	}
	expect(t, inlinedIn(m.Function("sum")), "step ")
	expect(t, must(r.call(m, "sum", 10_000)), 9999+100)
	check(library.Function("step").Replace(library.Function("other")))
	expect(t, must(r.call(m, "sum", 10)), 20)
}
