package jit_test

import (
	"sync"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

const counters = `
@count = thread_local global i64 100
@kept = thread_local global ref null

define i64 @add(i64 %x) {
  %old = load i64, ptr @count
  %new = add i64 %old, %x
  store i64 %new, ptr @count
  ret i64 %new
}

define i64 @exchange(i64 %x) {
  %new = call ref @box(i64 %x)
  %old = load ref, ptr @kept
  store ref %new, ptr @kept
  %isFirst = icmp eq ref %old, null
  %some = select i1 %isFirst, ref %new, ref %old
  %value = load i64, ref %some
  ret i64 %value
}`

func TestEachThreadHasItsOwnLocals(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(counters) // The rig's thread is older than the module, and the others are newer.
		expect(t, must(r.call(m, "add", 1)), 101)
		must(r.call(m, "exchange", 7))
		var others sync.WaitGroup
		for i := range uint64(3) {
			others.Go(func() {
				thread := r.NewThread(t.Context())
				defer thread.Close()
				for round := range uint64(20) {
					expect(t, must(m.Function("add").Call(thread, i))[0], 100+i*(round+1))
					expect(t, must(m.Function("exchange").Call(thread, 1000*i+round))[0], 1000*i+max(round, 1)-1)
				}
			})
		}
		others.Wait()
		expect(t, must(r.call(m, "add", 1)), 102)
		kept := must(m.Variable("kept"))
		expect(t, unbox(must(kept.Field(r.thread, 0))), 7)
		expect(t, kept.Address(), 0)
	})
}

func TestThreadLocalsLink(t *testing.T) {
	r := newRig(t, stressed)
	const reader = `define i64 @read() { %x = load i64, ptr @count  ret i64 %x }`
	first := r.load(counters)
	must(r.call(first, "add", 5))
	users := []*jit.Module{r.load("@count = external thread_local global i64\n" + reader), r.load("@count = weak thread_local global i64 0\n" + reader)}
	for _, m := range users {
		expect(t, must(r.call(m, "read")), 105)
	}
	r.load("@plain = global i64 0\n@weak = weak thread_local global i64 0")
	for text, cause := range map[string]string{
		"@count = external global i64":                               "the definition of @count is thread_local",
		"@plain = external thread_local global i64":                  "its definition is not",
		"@none = extern_weak thread_local global i64":                "its definition is not",
		"@weak = thread_local global i64 1":                          "cannot be initialised again",
		"@big = thread_local global [16777217 x i8] zeroinitializer": "at most 16777216 bytes",
	} {
		expectMessage(t, errorOf(r.Load(parse(text))), "test.ll:1:", cause)
	}
}

func TestFreedThreadLocalsLeaveNothing(t *testing.T) {
	r := newRig(t, stressed)
	for range 3 { // Two would not fit.
		m := r.load(`@big = internal thread_local global [1500000 x i64] zeroinitializer
			define i64 @mark() { %old = atomicrmw xchg ptr @big, i64 1 monotonic  ret i64 %old }`)
		expect(t, must(r.call(m, "mark")), 0)
		check(m.Free())
	}
}
