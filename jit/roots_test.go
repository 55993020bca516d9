package jit_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// moving returns how many words its object and a pointer far beyond it moved, and what it then reads through that pointer.
const moving = `
	define i64 @word(ref %p) {
	  %address = ptrtoint ref %p to i64
	  %word = udiv i64 %address, 8
	  ret i64 %word
	}
	define {i64, i64, i64} @moving(ref %object, i64 %far) {
	  %derived = getelementptr i8, ref %object, i64 %far
	  %object.before = call i64 @word(ref %object)
	  %derived.before = call i64 @word(ref %derived)
	  call void @gc_collect() "statepoint-id"="1" ["deopt"(ref %derived)]
	  %object.after = call i64 @word(ref %object)
	  %derived.after = call i64 @word(ref %derived)
	  %object.moved = sub i64 %object.after, %object.before
	  %derived.moved = sub i64 %derived.after, %derived.before
	  %back = sub i64 0, %far
	  %field = getelementptr i8, ref %derived, i64 %back
	  %value = load i64, ref %field
	  %a = insertvalue {i64, i64, i64} undef, i64 %object.moved, 0
	  %b = insertvalue {i64, i64, i64} %a, i64 %derived.moved, 1
	  %c = insertvalue {i64, i64, i64} %b, i64 %value, 2
	  ret {i64, i64, i64} %c
	}`

func TestRootsMoveWhereTheMapsSay(t *testing.T) {
	for name, test := range map[string]struct {
		options       jit.Options
		vregs, spills int
	}{
		"registers": {jit.Options{}, 2, 0},
		"mixed":     {jit.Options{MaxRefRegisters: 1}, 1, 1},
		"slots":     {jit.Options{Relocate: jit.Spill}, 0, 2},
	} {
		t.Run(name, func(t *testing.T) {
			config := stressed
			config.Options, config.Level, config.Check = test.options, jit.O2, true
			r := newRig(t, config)
			f := r.load(moving).Function("moving")

			maps, derived := &f.Code().Maps, 0
			relocations := map[stackmap.Relocation]int{}
			for i := range maps.Records {
				if record := &maps.Records[i]; record.ID == 1 {
					for _, pair := range maps.PairsOf(record) {
						relocations[pair.Relocation()]++
						if pair.Derived.Format(nil) != pair.Base.Format(nil) {
							derived++
						}
					}
				}
			}
			expect(t, [3]int{relocations[stackmap.VReg], relocations[stackmap.Spill], derived}, [3]int{test.vregs, test.spills, 1})

			got := must(must(jit.Bind2[jit.Ref, int, [3]int](f)).Call(r.thread, box(r.thread, 42), 1<<20))
			if got[0] == 0 || got[1] != got[0] || got[2] != 42 {
				t.Errorf("the object moved by %d and the derived pointer by %d, and it holds %d", got[0], got[1], got[2])
			}
		})
	}
}

func TestGlobalsAreRoots(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(`
			@pair = global {i64, ref, [1 x ptr addrspace(1)]} {i64 5, ref null, [1 x ptr addrspace(1)] zeroinitializer}
			define i64 @swap() {
			  %first = getelementptr i8, ptr @pair, i64 8
			  %second = getelementptr i8, ptr @pair, i64 16
			  %new = call ref @box(i64 2)
			  store ref %new, ptr %first
			  call void @gc_collect()
			  %old = load ref, ptr %second
			  %value = load i64, ref %old
			  ret i64 %value
			}`)
		pair := must(m.Variable("pair"))
		check(r.thread.Scope(func() error { return pair.SetField(r.thread, 1, box(r.thread, 1)) }))
		expect(t, must(r.call(m, "swap")), 1)
		expect(t, unbox(must(pair.Field(r.thread, 0))), 2)
		expectError(t, errorOf(pair.Field(r.thread, 2)), jit.ErrOutOfRange)
	})
}

func TestObjectsFromGo(t *testing.T) {
	r := newRig(t, stressed)
	object := must(r.thread.Allocate(2, 12))
	before := must(object.Bits())
	check(object.SetField(1, box(r.thread, 9)))
	must(object.WriteAt([]byte("hello, world"), 0))
	check(r.thread.Collect())

	text := make([]byte, 5)
	must(object.ReadAt(text, 7))
	expect(t, string(text), "world")
	expect(t, unbox(must(object.Field(1))), 9)
	expect(t, must(object.Field(0)).IsNull(), true)
	expect(t, must(object.Bits()) != before, true)

	for _, err := range []error{
		errorOf(object.Field(2)), errorOf(object.Field(-1)), object.SetField(2, object), errorOf(object.Word(2)),
		object.SetWord(-1, 0), errorOf(object.Word(1 << 61)), errorOf(object.ReadAt(text, 12)), errorOf(object.WriteAt(text, -1)),
	} {
		expectError(t, err, jit.ErrOutOfRange)
	}
	expectError(t, errorOf(jit.Ref{}.Field(0)), jit.ErrNotObject)
	expectError(t, errorOf(r.thread.Allocate(-1, 0)), gc.ErrSizeOverflow)
}

func TestScopesAndHandles(t *testing.T) {
	r := newRig(t, stressed)
	var stale jit.Ref
	var handle *jit.Handle
	var weak gc.Weak
	check(r.thread.Scope(func() error {
		stale = box(r.thread, 3)
		handle = must(stale.Keep())
		return r.thread.Access(func(h jit.Heap) error { weak = h.NewWeak(h.Raw(stale)); return nil })
	}))
	alive := func() (ok bool) {
		check(r.thread.Collect())
		check(r.thread.Access(func(h jit.Heap) error { _, ok = h.Strengthen(weak); return nil }))
		return ok
	}

	fresh := box(r.thread, 4) // Takes the slot that stale had.
	expectError(t, errorOf(stale.Word(0)), jit.ErrStale)
	expectError(t, r.thread.Access(func(h jit.Heap) error { h.Raw(stale); return nil }), jit.ErrStale)
	expect(t, alive(), true)

	other := r.NewThread(t.Context())
	expect(t, unbox(must(handle.Get(other))), 3)
	expectError(t, must(other.Allocate(1, 0)).SetField(0, fresh), jit.ErrStale)
	check(other.Close())

	expectError(t, errorOf(handle.Get(newRig(t, checked).thread)), jit.ErrStale)
	handle.Release()
	handle.Release()
	expectError(t, errorOf(handle.Get(r.thread)), jit.ErrStale)
	expect(t, alive(), false)
}

func TestHostArgumentsEndWithTheCall(t *testing.T) {
	r := newRig(t, stressed)
	var leaked jit.Ref
	check(r.Define("leak", jit.Host1(func(_ *jit.Thread, x jit.Ref) (jit.Ref, error) {
		x, leaked = leaked, x
		return x, nil
	})))
	leak := must(jit.Bind1[jit.Ref, jit.Ref](r.Function("leak")))
	expect(t, must(leak.Call(r.thread, box(r.thread, 1))).IsNull(), true)
	expectError(t, errorOf(leak.Call(r.thread, leaked)), jit.ErrStale)
	expectError(t, errorOf(leak.Call(r.thread, box(r.thread, 2))), jit.ErrStale)
}

func TestFailedCallsKeepNothingAlive(t *testing.T) {
	r := newRig(t, checked)
	var weak gc.Weak
	check(r.Define("fail", jit.Host1(func(t *jit.Thread, panics bool) (int, error) {
		object := box(t, 1)
		check(t.Access(func(h jit.Heap) error { weak = h.NewWeak(h.Raw(object)); return nil }))
		if panics {
			panic("failed")
		}
		return 0, jit.Throw(object)
	})))
	for _, fail := range []func(){
		func() { defer func() { _ = recover() }(); must(r.Function("fail").Call(r.thread, 1)) },
		func() {
			expectError(t, r.thread.Scope(func() error { return errorOf(r.Function("fail").Call(r.thread, 0)) }), jit.ErrThrown)
		},
	} {
		fail()
		check(r.thread.Collect())
		check(r.thread.Access(func(h jit.Heap) error {
			_, alive := h.Strengthen(weak)
			expect(t, alive, false)
			return nil
		}))
	}
}
