package jit_test

import (
	"bytes"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/twitchyliquid64/golang-asm/obj/x86"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/asm"
)

// sites adds what a site returns to 1000, which it keeps in an object.
const sites = `
	define i64 @one(i64 %x) { ret i64 1 }
	define i64 @two(i64 %x) {
	  %box = call ref @box(i64 2)
	  call void @gc_collect()
	  %two = load volatile i64, ref %box
	  ret i64 %two
	}
	define double @other(i64 %x) { ret double 0.0 }
	define i64 @named(i64 %x) {
	  %box = call ref @box(i64 1000)
	  %result = call i64 @one(i64 %x) "statepoint-id"="1" "statepoint-num-patch-bytes"="40"
	  %kept = load volatile i64, ref %box
	  %sum = add i64 %result, %kept
	  ret i64 %sum
	}
	define i64 @null(i64 %x) {
	  %result = call i64 null(i64 %x) "statepoint-id"="2" "statepoint-num-patch-bytes"="5"
	  ret i64 %result
	}
	define i64 @short(i64 %x) {
	  %result = call i64 @one(i64 %x) "statepoint-id"="3" "statepoint-num-patch-bytes"="4"
	  ret i64 %result
	}`

func TestRetarget(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(sites)
		expect(t, must(r.call(m, "named", 0)), 1001)
		check(m.Sites(1)[0].Retarget(m.Function("two")))
		expect(t, must(r.call(m, "named", 0)), 1002)
		expectError(t, m.Sites(1)[0].Retarget(m.Function("other")), jit.ErrSignature)

		expectMessage(t, errorOf(r.call(m, "null", 0)), "patch", "@null")
		check(m.Sites(2)[0].Retarget(m.Function("two")))
		expect(t, must(r.call(m, "null", 0)), 2)

		expectMessage(t, errorOf(r.call(m, "short", 0)), "patch", "@short")
		expectError(t, m.Sites(3)[0].Retarget(m.Function("two")), jit.ErrStubTooLong)
		expect(t, len(m.Sites(4)), 0)
	})
}

// inlineCache returns a stub that answers 7 with 49, and leaves other arguments to a function.
func inlineCache(miss *jit.Function) []byte {
	var b asm.Builder
	done := asm.NewLabel("done")
	b.Emit(x86.AMOVQ, asm.Imm(49), asm.AX)
	b.Emit(x86.ACMPQ, asm.DI, asm.Imm(7))
	b.Emit(x86.AJEQ, done)
	b.Call(miss.Address())
	b.Place(done)
	return must(b.Assemble())
}

func TestInstall(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(sites)
		must(r.call(m, "named", 0))
		site := m.Sites(1)[0]
		check(site.Install(inlineCache(m.Function("two"))))
		expectError(t, site.Install(bytes.Repeat([]byte{0xCC}, site.Size()+1)), jit.ErrStubTooLong)
		expect(t, must(r.call(m, "named", 7)), 1049)
		expect(t, must(r.call(m, "named", 8)), 1002)

		check(site.Retarget(m.Function("one")))
		expect(t, must(r.call(m, "named", 7)), 1001)
		check(m.Free())
		expectError(t, site.Install(nil), jit.ErrFreed)
	})
}

func TestSitePatchesItselfWhileItIsCalled(t *testing.T) {
	r := newRig(t, stressed)
	m := r.load(sites)
	check(r.Define("miss", jit.Host1(func(t *jit.Thread, _ int) (int, error) {
		check(m.Sites(1)[0].Install(inlineCache(m.Function("two"))))
		return 5, t.Collect()
	})))
	check(m.Sites(1)[0].Retarget(r.Function("miss")))
	expect(t, must(r.call(m, "named", 7)), 1005)
	expect(t, must(r.call(m, "named", 7)), 1049)
}

func TestRetargetUnderARunningThread(t *testing.T) {
	r := newRig(t, checked)
	m := r.load(sites)
	site, named := m.Sites(1)[0], must(jit.Bind1[int, int](m.Function("named")))
	targets := []*jit.Function{m.Function("one"), m.Function("two")}

	var done atomic.Bool
	var seen [2]atomic.Int64
	var caller sync.WaitGroup
	caller.Go(func() {
		for !done.Load() {
			seen[must(named.Call(r.thread, 0))-1001].Add(1)
		}
	})
	for i := 0; i < 10_000 || seen[0].Load() < 10 || seen[1].Load() < 10; i++ {
		check(site.Retarget(targets[i%2]))
	}
	done.Store(true)
	caller.Wait()
}

func TestSiteKeepsItsTargetLoaded(t *testing.T) {
	var code census
	config := checked
	config.Listener = &code
	r := newRig(t, config)
	m := r.load(sites)
	for _, patch := range []func(*jit.Function) error{
		m.Sites(1)[0].Retarget,
		func(f *jit.Function) error { return m.Sites(1)[0].Install(inlineCache(f), f) },
	} {
		target := r.load(`define i64 @three(i64 %x) { ret i64 3 }`)
		check(patch(target.Function("three")))
		check(target.Free())
		expect(t, must(r.call(m, "named", 0)), 1003)
		expect(t, code.count("three"), 1)
		check(m.Sites(1)[0].Retarget(m.Function("one")))
		expect(t, code.count("three"), 0)
	}
}

func callStub(f *jit.Function) []byte {
	var b asm.Builder
	b.Call(f.Address())
	return must(b.Assemble())
}

func TestTotalPatchBytesAreLimited(t *testing.T) {
	half := strings.Repeat(`call void @gc_collect() "statepoint-num-patch-bytes"="65536"`+"\n", 300) + "ret void }\n"
	_, err := newRig(t, jit.Config{}).Load(parse("define void @f() {\n" + half + "define void @g() {\n" + half))
	expectMessage(t, err, "at most 33554432 patch bytes in all")
}
