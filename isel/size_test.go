package isel_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/disasm"
	"github.com/stillpoint/stillpoint/jit/program"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

const declarations = `
	declare ptr addrspace(1) @gc_alloc(i64, i64)
	declare void @gc_collect()
`

// repeat writes text once for each index, which takes the place of its #.
func repeat(indices []int, text string) string {
	var all strings.Builder
	for _, i := range indices {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)) + "\n")
	}
	return all.String()
}

func upTo(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// crowd makes n objects, keeps each and a pointer into it, and then adds them up and drops them in
// no order, with a collection on some paths between. @sum(1) is n*(n-1).
func crowd(n int, seed uint64) string {
	return declarations + `
		declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64)
		define i64 @sum(i64 %one) {
		  %mask = sub i64 0, %one
		  %total = alloca i64
		  store i64 0, ptr %total` +
		repeat(upTo(n), `
		  %o# = call ptr addrspace(1) @gc_alloc(i64 0, i64 16)
		  %field# = getelementptr i64, ptr addrspace(1) %o#, i64 %one
		  %d# = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %field#, i64 %mask)
		  store volatile i64 #, ptr addrspace(1) %o#
		  store volatile i64 #, ptr addrspace(1) %d#`) +
		repeat(rand.New(rand.NewPCG(seed, 0)).Perm(n), `
		  %a# = load volatile i64, ptr addrspace(1) %d#
		  %odd# = trunc i64 %a# to i1
		  br i1 %odd#, label %collect#, label %next#
		collect#:
		  call void @gc_collect()
		  br label %next#
		next#:
		  %b# = load volatile i64, ptr addrspace(1) %o#
		  %both# = add i64 %a#, %b#
		  %old# = load i64, ptr %total
		  %new# = add i64 %old#, %both#
		  store i64 %new#, ptr %total`) + `
		  %result = load i64, ptr %total
		  ret i64 %result
		}`
}

func run(t *testing.T, m *ir.Module, options jit.Options, name string, args ...uint64) (uint64, error) {
	t.Helper()
	testenv.NeedsNative(t)
	options.Check = true
	engine, err := jit.New(jit.Config{Options: options, Heap: gc.Config{Stress: true, Verify: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	defineErr := program.Define(engine, new(strings.Builder))
	module, err := engine.Load(m)
	if err := errors.Join(defineErr, err); err != nil {
		t.Fatal(err)
	}
	results, err := module.Function(name).Call(engine.NewThread(t.Context()), args...)
	if err != nil {
		return 0, err
	}
	return results[0], nil
}

func TestSharedRootsMove(t *testing.T) {
	const n = 120
	for seed, options := range []jit.Options{{Level: jit.O2}, disturbed(jit.Options{Level: jit.O0}, isel.Disturbance{InStages: true}), {Level: jit.O2, Relocate: jit.Spill}, disturbed(jit.Options{Level: jit.O2}, isel.Disturbance{FewRegisters: true, Shuffle: 1})} {
		m := parse(t, "crowd", crowd(n, uint64(seed)))
		if code := mustCompile(t, m, options).Function("sum"); !strings.Contains(disasm.Function(m, code), "and those of group") {
			t.Errorf("with %+v no roots are shared", options)
		}
		if sum, err := run(t, m, options, "sum", 1); err != nil || sum != n*(n-1) {
			t.Errorf("with %+v the sum is %d: %v", options, sum, err)
		}
	}
}

func TestMapsGrowSlowerThanReferencesTimesCalls(t *testing.T) {
	const n = 2000
	object, err := jit.Compile(parse(t, "crowd", crowd(n, 1)), jit.Config{Options: jit.Options{Level: jit.O0}})
	if err != nil {
		t.Fatal(err)
	}
	maps := &object.Function("sum").Maps
	if listed := len(maps.PairsOf(&maps.Records[n])); listed < 2*n-2 || len(maps.Pairs) > 40*n {
		t.Errorf("one record lists %d pairs, and the function has %d", listed, len(maps.Pairs))
	}
	if err := new(stackmap.Section).Add(0, maps); err == nil {
		t.Error("LLVM's format takes all of them")
	}
}

func TestProductsAreRefused(t *testing.T) {
	const vector = "<1024 x ptr addrspace(1)>"
	for cause, body := range map[string]string{
		"too many values are live": repeat(upTo(8), "%v# = load volatile "+vector+", ptr %p") +
			repeat(upTo(2000), "br i1 %c, label %exit#, label %next#\nexit#: call void @gc_collect()\nret void\nnext#:") +
			repeat(upTo(8), "store volatile "+vector+" %v#, ptr %p"),
		"too many operands": strings.Repeat(`call void @gc_collect() ["deopt"(<80 x i64> undef)]`+"\n", 60_000),
	} {
		m := parse(t, "large.ll", declarations+"define void @f(ptr %p, i1 %c) {\n"+body+"ret void\n}")
		_, err := jit.Compile(m, jit.Config{Options: disturbed(jit.Options{Level: jit.O0}, isel.Disturbance{InStages: true})})
		if message := fmt.Sprint(err); !strings.HasPrefix(message, "large.ll:4:") || !strings.Contains(message, cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestCheckingIsBounded(t *testing.T) {
	_, err := compiled(parse(t, "crowd", crowd(2000, 1)), jit.Options{Level: jit.O0})
	if !strings.Contains(fmt.Sprint(err), "too large to check") {
		t.Errorf("got %v", err)
	}
}

func TestFunctionsShareABudget(t *testing.T) {
	m := ir.NewModule("m")
	m.Define("f", ir.Void).Return()
	refs := make([]int32, 1<<20)
	for i := range refs {
		refs[i] = int32(8 * i)
	}
	var f ssa.Function
	var c isel.Compiler
	options, compiled := isel.Options{Budget: new(isel.Budget)}, 0
	for ; compiled < 20; compiled++ {
		f.CopyFrom(m.Lookup("f").Body)
		f.StackObjects = append(f.StackObjects, ssa.StackObject{Size: 8 << 20, Align: 8, Refs: refs})
		code, err := c.Compile(&f, make([]ir.Value, len(f.Insts)), options)
		if err != nil {
			break
		}
		if len(code.Text) > 100 {
			t.Fatalf("the prologue takes %d bytes", len(code.Text))
		}
	}
	if compiled != 10 {
		t.Errorf("%d functions with a million roots each compile", compiled)
	}
}

// The first call leaves the stack dirty, where the second has its references.
func TestLargeFrames(t *testing.T) {
	m := parse(t, "frames", declarations+`
		declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
		define void @soil() noinline {
		  %bytes = alloca [1000000 x i8]
		  call void @llvm.memset.p0.i64(ptr %bytes, i8 8, i64 1000000, i1 true)
		  ret void
		}
		define i64 @count_set(i64 %n) noinline {
		entry:
		  %refs = alloca [20001 x { ptr addrspace(1), i64, ptr addrspace(1) }]
		  call void @gc_collect()
		  br label %loop
		loop:
		  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
		  %count = phi i64 [ 0, %entry ], [ %more, %loop ]
		  %at = getelementptr { ptr addrspace(1), i64, ptr addrspace(1) }, ptr %refs, i64 %i
		  %element = load volatile { ptr addrspace(1), i64, ptr addrspace(1) }, ptr %at
		  %first = extractvalue { ptr addrspace(1), i64, ptr addrspace(1) } %element, 0
		  %last = extractvalue { ptr addrspace(1), i64, ptr addrspace(1) } %element, 2
		  %first.set = icmp ne ptr addrspace(1) %first, null
		  %last.set = icmp ne ptr addrspace(1) %last, null
		  %set = or i1 %first.set, %last.set
		  %one = zext i1 %set to i64
		  %more = add i64 %count, %one
		  %next = add i64 %i, 1
		  %done = icmp eq i64 %next, %n
		  br i1 %done, label %exit, label %loop
		exit:
		  ret i64 %more
		}
		define i64 @cleared(i64 %n) {
		  call void @soil()
		  %count = call i64 @count_set(i64 %n)
		  ret i64 %count
		}
		define i64 @overflows() {
		  %bytes = alloca [100000000 x i8]
		  store volatile i64 1, ptr %bytes
		  ret i64 0
		}`)
	if count, err := run(t, m, jit.Options{}, "cleared", 20001); err != nil || count != 0 {
		t.Errorf("%d elements are not null on entry: %v", count, err)
	}
	if _, err := run(t, m, jit.Options{}, "overflows"); !errors.Is(err, jit.ErrStackOverflow) {
		t.Errorf("a frame larger than the stack gives %v", err)
	}
}
