package jit_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

func TestUndefinedSymbolsAreAllNamed(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		_, err := r.Load(parse(`declare void @missing()
@absent = external global i64
@table = global ptr @absent
declare void @unused()
define void @f() {
  call void @missing()
  ret void
}`))
		expectError(t, err, jit.ErrUndefined)
		expectMessage(t, err, "test.ll:1:", "@missing", "test.ll:2:", "@absent")
		_, positioned := errors.AsType[*ir.Error](err)
		expect(t, positioned, true)
		expect(t, strings.Contains(err.Error(), "unused"), false)
		expectError(t, r.Function("f").Err(), jit.ErrUndefined)
	})
}

func TestModulesLinkToEarlierOnes(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		r.load(`
			@numbers = global [2 x i64] [i64 1, i64 20], align 256
			@second = alias i64, getelementptr (i64, ptr @numbers, i64 1)
			@synonym = alias i64 (), ptr @function
			define i64 @function() { ret i64 300 }
			define weak i64 @common() { ret i64 4000 }`)
		m := r.load(`
			@numbers = external global i64
			@second = external global i64
			@table = constant [2 x ptr] [ptr @synonym, ptr @optional]
			declare i64 @synonym()
			declare extern_weak void @optional()
			declare i64 @common()
			define i64 @sum() {
			  %a = load i64, ptr @numbers
			  %b = load i64, ptr @second
			  %f = load volatile ptr, ptr @table
			  %c = call i64 %f()
			  %d = call i64 @common()
			  %e = ptrtoint ptr @optional to i64
			  %address = ptrtoint ptr @numbers to i64
			  %misaligned = urem i64 %address, 256
			  %s1 = add i64 %a, %b
			  %s2 = add i64 %s1, %c
			  %s3 = add i64 %s2, %d
			  %s4 = add i64 %s3, %e
			  %s5 = add i64 %s4, %misaligned
			  ret i64 %s5
			}`)
		expect(t, must(r.call(m, "sum")), 4321)
		expectError(t, errorOf(r.Load(parse(`declare void @numbers()`))), jit.ErrSignature)
	})
}

func TestTheNewestDefinitionHidesTheRest(t *testing.T) {
	r := newRig(t, checked)
	var modules []*jit.Module
	for i := range 4 {
		modules = append(modules, r.load(fmt.Sprintf("define i64 @f() { ret i64 %d }", i)))
	}
	expect(t, must(r.call(modules[0], "f")), 0)
	for _, step := range [][2]uint64{{2, 3}, {3, 1}, {0, 1}} {
		check(modules[step[0]].Free())
		expect(t, must(r.Function("f").Call(r.thread))[0], step[1])
	}
	check(modules[1].Free())
	expectError(t, r.Function("f").Err(), jit.ErrUndefined)
	expectError(t, modules[1].Function("box").Err(), jit.ErrUndefined)
}

func TestBlockAddresses(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(`
			@labels = internal constant [2 x ptr] [ptr blockaddress(@jump, %a), ptr blockaddress(@jump, %b)]
			define i64 @jump(i64 %i) {
			  %at = getelementptr ptr, ptr @labels, i64 %i
			  %label = load ptr, ptr %at
			  indirectbr ptr %label, [label %a, label %b]
			a:
			  ret i64 10
			b:
			  ret i64 20
			}`)
		expect(t, [2]uint64{must(r.call(m, "jump", 0)), must(r.call(m, "jump", 1))}, [2]uint64{10, 20})
	})
}

func TestRoutinesAndTheAllocatorHaveAddresses(t *testing.T) {
	r := newRig(t, stressed)
	m := r.load(`
		@functions = global [3 x ptr] [ptr @gc_alloc, ptr @memcpy, ptr @pow]
		declare ptr @memcpy(ptr, ptr, i64)
		declare double @pow(double, double)
		define i64 @f() {
		  %from = alloca double
		  %to = alloca double
		  %all = load volatile [3 x ptr], ptr @functions
		  %allocate = extractvalue [3 x ptr] %all, 0
		  %copy = extractvalue [3 x ptr] %all, 1
		  %pow = extractvalue [3 x ptr] %all, 2
		  %object = call ref %allocate(i64 0, i64 8)
		  %power = call double %pow(double 2.0, double 10.0)
		  store double %power, ptr %from
		  call ptr %copy(ptr %to, ptr %from, i64 8)
		  %copied = load double, ptr %to
		  %zero = load double, ref %object
		  %sum = fadd double %copied, %zero
		  %result = fptosi double %sum to i64
		  ret i64 %result
		}`)
	expect(t, must(r.call(m, "f")), 1024)
}

func manyFunctions(n int) *ir.Module {
	var text strings.Builder
	text.WriteString("define i64 @f0(i64 %x) { ret i64 %x }\n")
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, `define i64 @f%d(i64 %%x) {
			%%box = call ref @box(i64 %%x)
			%%a = call i64 @f%d(i64 %%x)
			%%b = load i64, ref %%box
			%%c = mul i64 %%a, %%b
			ret i64 %%c
		}`, i, i/2)
	}
	return parse(text.String())
}

func TestCodeIsTheSameOnAnyGoroutines(t *testing.T) {
	m := manyFunctions(400)
	for _, level := range []jit.Level{jit.O0, jit.O2} {
		compile := func(workers int) string {
			var all strings.Builder
			for _, code := range must(jit.Compile(m, jit.Config{Options: jit.Options{Level: level, Workers: workers}})).Functions {
				fmt.Fprintf(&all, "%x %v %v", code.Text, code.Relocations, code.Maps)
			}
			return all.String()
		}
		want := compile(1)
		var group sync.WaitGroup
		for workers := range 8 {
			group.Go(func() { expect(t, compile(workers) == want, true) })
		}
		group.Wait()
	}
}

func TestCompileRefusesBadInput(t *testing.T) {
	expectMessage(t, errorOf(jit.Compile(parse(`define void @f() gc "no-such-strategy" { ret void }`), checked)),
		"test.ll:1:", `unknown GC strategy "no-such-strategy"`)
	expectMessage(t, errorOf(jit.Compile(parse(""), jit.Config{Options: jit.Options{Level: 9}})), "out of range")

	m := ir.NewModule("built")
	b := m.Define("f", ir.I64)
	b.Return(b.F64(1))
	expectMessage(t, errorOf(jit.Compile(m, jit.Config{})), "built", "@f")
}

func TestPanicInAPassIsAnError(t *testing.T) {
	m := parse("define i64 @broken(i64 %x) { %y = mul i64 %x, %x  ret i64 %y }")
	f := m.Lookup("broken").Body
	f.SetArgs(f.First(ir.Entry), 1000, 1000)
	seals := make([]ssa.Seal, len(m.Symbols))
	for i, s := range m.Symbols {
		if s.Body != nil {
			seals[i] = s.Body.Seal()
		}
	}
	(*ssa.Module)(m).MarkVerified(seals)
	expectMessage(t, errorOf(jit.Compile(m, jit.Config{})), "@broken", "internal error in the pass legalize")
	must(jit.Compile(parse(""), jit.Config{}))
}

func TestDumpShowsEachPass(t *testing.T) {
	var dump strings.Builder
	object := must(jit.Compile(parse("define void @f() { ret void }"), jit.Config{Options: jit.Options{Dump: &dump}}))
	expectMessage(t, errors.New(dump.String()), "; after legalize", "; after place-polls", "@f")
	expect(t, object.Function("f") != nil && object.Function("g") == nil, true)
}

func TestBoundsOfCodeAreRefused(t *testing.T) {
	err := errorOf(newRig(t, checked).Load(parse(`@__stop_hot = extern_weak global i8
		define ptr @f() section "hot" { ret ptr @__stop_hot }`)))
	expectMessage(t, err, "test.ll:1:", "holds the function @f")
}
