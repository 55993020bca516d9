package jit_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

// inOrder optimises on the thread that finds code hot, so that a test knows when.
var inOrder = jit.Options{Check: true, Workers: 1}

func newTieredRig(t *testing.T, options jit.Options) (*rig, *census) {
	code := new(census)
	return newRig(t, jit.Config{Options: options, Listener: code}), code
}

// looping defines @name(n), which runs a body for each %i below n. The body makes %next from %sum, which is the result.
func looping(name, body string) string {
	return fmt.Sprintf(`
		define i64 @%s(i64 %%n) {
		entry:
		  br label %%loop
		loop:
		  %%i = phi i64 [0, %%entry], [%%i.next, %%loop]
		  %%sum = phi i64 [0, %%entry], [%%next, %%loop]
		  %s
		  %%i.next = add i64 %%i, 1
		  %%more = icmp ult i64 %%i.next, %%n
		  br i1 %%more, label %%loop, label %%done
		done:
		  ret i64 %%next
		}
		`, name, body)
}

const twice = "define i64 @twice(i64 %x) {\n %y = add i64 %x, %x\n ret i64 %y }\n"

func TestHotFunctionIsOptimisedOnce(t *testing.T) {
	r, code := newTieredRig(t, inOrder)
	m := r.load(twice)
	f := m.Function("twice")
	address, first := f.Address(), f.Code()
	for i := range uint64(100_000) {
		expect(t, must(r.call(m, "twice", i)), 2*i)
	}
	expect(t, f.Address(), address)
	expect(t, len(f.Code().Text) < len(first.Text), true)
	expect(t, code.count("twice"), 2)
	check(m.Free())
	expect(t, code.count("twice"), 0)
}

func TestCodeComesFromAnotherGoroutine(t *testing.T) {
	r, code := newTieredRig(t, jit.Options{Check: true, Workers: 2})
	m := r.load(twice)
	for deadline := time.Now().Add(time.Minute); code.count("twice") < 2 && time.Now().Before(deadline); {
		expect(t, must(r.call(m, "twice", 4)), 8)
	}
	expect(t, code.count("twice"), 2)
}

func TestContinuationAndItsCallerAreOneFrame(t *testing.T) {
	r, code := newTieredRig(t, inOrder)
	check(r.Define("depth", jit.Host0(func(t *jit.Thread) (int, error) {
		frames, err := t.Frames()
		return len(frames), err
	})))
	m := r.load("declare i64 @depth()" + looping("count", `
		%depth = call i64 @depth()
		%left = sub i64 50000, %i
		%quotient = udiv i64 %depth, %left
		store volatile i64 %quotient, ptr @sink
		%next = add i64 %sum, %depth`) + "@sink = global i64 0")
	expect(t, must(r.call(m, "count", 50_000)), 50_000)
	expect(t, code.count("count"), 2)

	_, err := r.call(m, "count", 60_000)
	expectError(t, err, jit.ErrDivision)
	expect(t, fmt.Sprint(err.(*jit.Error).Trace), "[@count]") //nolint:errorlint // It is not wrapped.
}

func TestVirtualCallsAndTheirBoxesGo(t *testing.T) {
	const trips = 1_000_000
	r, _ := newTieredRig(t, inOrder)
	m := r.load(`
		define ref @more(ref %o) {
		  %x = load i64, ref %o
		  %y = add i64 %x, 3
		  %box = call ref @box(i64 %y)
		  ret ref %box
		}
		define ref @less(ref %o) {
		  %x = load i64, ref %o
		  %y = sub i64 %x, 1
		  %box = call ref @box(i64 %y)
		  ret ref %box
		}
		@table = constant [1 x ptr] [ptr @more]` + looping("run", `
		%o = call ref @gc_alloc(i64 0, i64 16)
		store i64 %sum, ref %o
		%class.at = getelementptr i8, ref %o, i64 8
		store ptr @table, ref %class.at
		%first = call ref @dispatch(ref %o)
		%second = call ref @less(ref %first)
		%next = load i64, ref %second`) + `
		define ref @dispatch(ref %o) {
		entry:
		  %class.at = getelementptr i8, ref %o, i64 8
		  br label %again
		again: ; The call might change the class, for all that a loop knows.
		  %round = phi i64 [0, %entry], [%round.next, %again]
		  %class = load ptr, ref %class.at
		  %method = load ptr, ptr %class
		  %result = call ref %method(ref %o)
		  %round.next = add i64 %round, 1
		  %more = icmp ult i64 %round.next, 2
		  br i1 %more, label %again, label %done
		done:
		  ret ref %result
		}`)
	expect(t, must(r.call(m, "run", trips)), 2*trips)
	if allocated := r.Stats().Allocated; allocated > trips {
		t.Errorf("it allocated %d bytes", allocated)
	}
}

func TestAGuardThatFailsStillCalls(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	m := r.load(twice + `
		@callee = global ptr @twice
		define i64 @once(i64 %x) { ret i64 %x }
		define i64 @change() {
		  store ptr @once, ptr @callee
		  ret i64 0
		}` + looping("run", `
		%f = load ptr, ptr @callee
		%x = call i64 %f(i64 1)
		%next = add i64 %sum, %x`))
	for range 3 {
		expect(t, must(r.call(m, "run", 100_000)), 200_000)
	}
	must(r.call(m, "change"))
	expect(t, must(r.call(m, "run", 100_000)), 100_000)
}

func TestInlinedFramesKeepTheirNamesAndState(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	var seen string
	var pcs map[uintptr]bool
	r.OnDeoptimize(func(t *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
		frames, err := t.Frames()
		seen, pcs = "", map[uintptr]bool{}
		for _, f := range append([]jit.Frame{frame}, frames...) {
			seen, pcs[f.PC] = seen+fmt.Sprint(f.Function, "#", f.ID), true
			for _, v := range f.Deopt {
				if !v.Ref.IsNull() {
					v.Bits = unbox(v.Ref)
				}
				seen += fmt.Sprint(":", v.Bits)
			}
			seen += " "
		}
		return []jit.Value{{Kind: stackmap.Float, Bits: math.Float64bits(100)}}, err
	})
	m := r.load(`
		declare void @llvm.experimental.guard(i1, ...)
		@middle.at = global ptr @middle
		define double @inner(i64 %x) {
		  %box = call ref @box(i64 %x)
		  %usual = icmp ne i64 %x, 999999
		  call void (i1, ...) @llvm.experimental.guard(i1 %usual) "statepoint-id"="1" [ "deopt"(ref %box, i64 11) ]
		  ret double 1.0
		}
		define i64 @middle(i64 %x) {
		  %real = call double @inner(i64 %x) "statepoint-id"="2" [ "deopt"(i64 22) ]
		  %whole = fptoui double %real to i64
		  ret i64 %whole
		}` + looping("outer", `
		%middle = load ptr, ptr @middle.at
		%y = call i64 %middle(i64 %i) "statepoint-id"="3" [ "deopt"(i64 %sum, i64 33) ]
		%next = add i64 %sum, %y`))
	expect(t, must(r.call(m, "outer", 1_000_000)), 999_999+100)
	expect(t, seen, "inner#1:999999:11 inner#1:999999:11 middle#2:22 outer#3:999999:33 ")
	expect(t, len(pcs), 1)
	if allocated := r.Stats().Allocated; allocated > 1_000_000 {
		t.Errorf("it allocated %d bytes for a box that only the guard wants", allocated)
	}
}

func TestADivisorThatChangesAfterAll(t *testing.T) {
	r, _ := newTieredRig(t, inOrder)
	m := r.load("define i64 @divide(i64 %x, i64 %y) {\n %z = sdiv i64 %x, %y\n ret i64 %z }")
	for i := range uint64(2000) {
		expect(t, must(r.call(m, "divide", i, 7)), i/7)
	}
	const multiplier = "\x25\x49\x92\x24\x49\x92\x24\x49"
	expect(t, strings.Contains(string(m.Function("divide").Code().Text), multiplier), true)
	expect(t, must(r.call(m, "divide", 100, 1<<32+7)), 0)
	expectError(t, errorOf(r.call(m, "divide", 1, 0)), jit.ErrDivision)
}

func TestRecursionThatTheOptimiserMakesALoopOfDoesNotOverflow(t *testing.T) {
	r, _ := newTieredRig(t, jit.Options{Workers: 2})
	m := r.load(`
		define i64 @down(i64 %n) {
		  %end = icmp eq i64 %n, 0
		  br i1 %end, label %done, label %on
		on:
		  %less = sub i64 %n, 1
		  %result = call i64 @down(i64 %less)
		  ret i64 %result
		done:
		  ret i64 7
		}`)
	expect(t, must(r.call(m, "down", 10_000_000)), 7)
}

func TestSitesAndReplacementsOutlastHeat(t *testing.T) {
	r, code := newTieredRig(t, inOrder)
	m := r.load(twice + `
		define weak i64 @one(i64 %x) { ret i64 1 }
		define i64 @patched() {
		  %x = call i64 @one(i64 5) "statepoint-id"="9" "statepoint-num-patch-bytes"="8"
		  ret i64 %x
		}` + looping("run", `
		%x = call i64 @patched()
		%y = call i64 @one(i64 50)
		%both = add i64 %x, %y
		%next = add i64 %sum, %both`))
	expect(t, must(r.call(m, "run", 100_000)), 200_000)
	expect(t, code.count("patched"), 1)
	expect(t, len(m.Sites(9)), 1)
	must(r.call(m, "run", 1000))
	inlined := m.Function("run").Code().Inlined
	expect(t, len(inlined) == 1 && m.Function("run").Code().Module.Symbols[inlined[0].Callee].Name == "one", true)
	check(m.Function("one").Replace(m.Function("twice")))
	expect(t, must(r.call(m, "run", 100_000)), 110*100_000)
}

// The first frame waits below the continuation for as long as the stream is read.
func TestTheOldFrameKeepsNothingAlive(t *testing.T) {
	config := jit.Config{Options: inOrder}
	config.Heap.Limit = 8 << 20
	r := newRig(t, config)
	m := r.load(`
		define void @extend(ptr %at) noinline {
		  %last = load ref, ptr %at
		  %cell = call ref @gc_alloc(i64 1, i64 64)
		  store ref %cell, ref %last
		  store ref %cell, ptr %at
		  ret void
		}
		define i64 @run(i64 %n) {
		entry:
		  %at = alloca ref, align 8
		  %head = call ref @gc_alloc(i64 1, i64 64)
		  store ref %head, ptr %at
		  br label %loop
		loop:
		  %i = phi i64 [0, %entry], [%i.next, %loop]
		  call void @extend(ptr %at)
		  %i.next = add i64 %i, 1
		  %more = icmp ult i64 %i.next, %n
		  br i1 %more, label %loop, label %done
		done:
		  ret i64 %i.next
		}`)
	expect(t, must(r.call(m, "run", 1_000_000)), 1_000_000)
}

func TestALazyCalleeThatIsRefusedDoesNotStopItsCaller(t *testing.T) {
	options := inOrder
	options.Lazy = true
	r, code := newTieredRig(t, options)
	m := r.load(`
		define void @use(i64 %x) { ret void }
		define i64 @refused(i64 %x) {
		  call void @use(i64 %x) "statepoint-id"="1" "statepoint-num-patch-bytes"="100000000"
		  ret i64 %x
		}
		define i64 @pick(i64 %x) {
		  %never = icmp eq i64 %x, 0
		  br i1 %never, label %bad, label %good
		bad:
		  %y = call i64 @refused(i64 %x)
		  ret i64 %y
		good:
		  ret i64 %x
		}`)
	for range 2000 {
		expect(t, must(r.call(m, "pick", 3)), 3)
	}
	expect(t, code.count("pick"), 2)
	expectMessage(t, errorOf(r.call(m, "pick", 0)), "patch bytes")
}

func TestALevelForEachModule(t *testing.T) {
	for level, versions := range map[jit.Level]int{jit.O0: 1, jit.O2: 1, jit.Tiered: 2} {
		r, code := newTieredRig(t, jit.Options{Level: jit.O0, Workers: 1})
		m := must(r.At(level).Load(parse(twice)))
		for range 2000 {
			expect(t, must(r.call(m, "twice", 3)), 6)
		}
		expect(t, code.count("twice"), versions)
		expectMessage(t, errorOf(r.At(jit.O0+1).Load(parse(twice))), "Level")
	}
}

func TestCloseWhileCompiling(t *testing.T) {
	for range 50 {
		r, _ := newTieredRig(t, jit.Options{Workers: 2})
		m := r.load(twice + looping("run", "%x = call i64 @twice(i64 %i)\n%next = add i64 %sum, %x"))
		expect(t, must(r.call(m, "run", 1025)), 1025*1024)
		check(r.Close())
	}
}

func TestOneCoreOptimisesALargeModuleAtOnce(t *testing.T) {
	codeBytes := func(cores, instructions int) int {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		m := ir.NewModule("sums")
		b := m.Define("f", ir.I64, ir.I64)
		x, one := b.Param(0), b.I64(1)
		for range instructions {
			x = b.Add(x, one)
		}
		b.Return(x)
		return len(must(newRig(t, jit.Config{}).Load(m)).Function("f").Code().Text)
	}
	const folded = 100
	if alone, small, shared := codeBytes(1, 120_000), codeBytes(1, 1000), codeBytes(2, 120_000); alone > folded || small <= folded || shared <= folded {
		t.Errorf("the code has %d bytes on one core, %d for a small module there, and %d on two", alone, small, shared)
	}
}
