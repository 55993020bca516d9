package jit_test

import (
	"fmt"
	"runtime"
	"testing"
	"weak"

	"github.com/stillpoint/stillpoint/jit"
)

func TestFreedDataServesOtherSizes(t *testing.T) {
	r := newRig(t, checked)
	for mib := 100; mib <= 1000; mib += 100 {
		check(r.load(fmt.Sprintf("@g = global [%d x i8] zeroinitializer, align %d", mib<<20, 4<<(mib/100))).Free())
	}
}

// defineHolding defines @h, and returns a way to see whether its closure is still there.
func defineHolding(r *rig, result int) weak.Pointer[[64]int] {
	held := &[64]int{result}
	check(r.Define("h", jit.Host0(func(*jit.Thread) (int, error) { return held[0], nil })))
	return weak.Make(held)
}

func TestRedefinedHostsGoWhenNothingHasThem(t *testing.T) {
	r := newRig(t, checked)
	settle := func() {
		runtime.GC()
		runtime.Gosched()
		check(r.DefineAddress("other", 1))
	}
	unused, imported := defineHolding(r, 0), defineHolding(r, 1)
	m := r.load("declare i64 @h()\n define i64 @f(ptr %g) { %a = call i64 @h()  %b = call i64 %g()  %r = add i64 %a, %b  ret i64 %r }")
	bound := defineHolding(r, 20)
	call := must(jit.Bind0[int](r.Function("h")))
	defineHolding(r, 300)
	address := r.Function("h").Address()
	defineHolding(r, 0)
	for range 3 {
		settle()
	}
	expect(t, unused.Value(), nil)
	expect(t, must(r.call(m, "f", uint64(address))), 301)
	expect(t, must(call.Call(r.thread)), 20)

	check(m.Free())
	for i := 0; i < 1000 && (imported.Value() != nil || bound.Value() != nil); i++ {
		settle()
	}
	expect(t, imported.Value() == nil && bound.Value() == nil, true)
}

func TestRedefiningReusesStubs(t *testing.T) {
	r := newRig(t, checked)
	next := func() uintptr { return r.load("define void @f() { ret void }").Function("f").Address() }
	before := next()
	for range 1000 {
		defineHolding(r, 0)
		check(r.DefineAddress("a", 1))
	}
	if grown := next() - before; grown > 1024 {
		t.Errorf("the stubs took %d bytes", grown)
	}
}

// loadChain loads modules that each call the one before.
func loadChain(r *rig, n int) []*jit.Module {
	modules := []*jit.Module{r.load("define weak void @f0() { ret void }\n define void @link() { ret void }")}
	for i := 1; i < n; i++ {
		modules = append(modules, r.load(fmt.Sprintf("declare void @f%d()\n define void @f%d() { ret void }\n define void @link() { ret void }", i-1, i)))
	}
	return modules
}

func TestChainsAndCyclesAreReclaimed(t *testing.T) {
	const length = 200
	r, code := newCountedRig(t, jit.Options{})
	for _, isCycle := range []bool{false, true} {
		chain := loadChain(r, length)
		if isCycle {
			check(chain[0].Function("f0").Replace(chain[length-1].Function("link")))
		}
		for _, m := range chain {
			expect(t, code.count("link"), length)
			check(m.Free())
		}
		for i := 0; isCycle && i < length/5; i++ { // A long cycle may wait for a few more changes.
			check(r.DefineAddress("other", 1))
		}
		expect(t, code.count("link"), 0)
	}
}

func BenchmarkFreeChain(b *testing.B) {
	for _, length := range []int{1000, 16000} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			r := newRig(b, jit.Config{})
			for b.Loop() {
				b.StopTimer()
				chain := loadChain(r, length)
				b.StartTimer()
				for _, m := range chain {
					check(m.Free())
				}
			}
		})
	}
}

func BenchmarkCloseThreads(b *testing.B) {
	for _, count := range []int{1000, 16000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				e := must(jit.New(jit.Config{}))
				for range count {
					must(e.NewThread(b.Context()).Caught())
				}
				check(e.Close())
			}
		})
	}
}
