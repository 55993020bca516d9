//go:build linux && amd64

package jit_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/twitchyliquid64/golang-asm/obj/x86"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/asm"
	"github.com/stillpoint/stillpoint/jit/program"
	"github.com/stillpoint/stillpoint/stackmap"
)

// In these examples, must and check panic on an error.

func Example() {
	m := ir.NewModule("demo")
	b := m.Define("add", ir.I64, ir.I64, ir.I64)
	b.Return(b.Add(b.Param(0), b.Param(1)))

	engine := must(jit.New(jit.Config{}))
	defer engine.Close()
	module := must(engine.Load(m))
	add := must(jit.Bind2[int64, int64, int64](module.Function("add")))

	thread := engine.NewThread(context.Background())
	defer thread.Close()
	fmt.Println(add.Call(thread, 40, 2))
	// Output: 42 <nil>
}

func start(config jit.Config) (*jit.Engine, *jit.Thread) {
	engine := must(jit.New(config))
	return engine, engine.NewThread(context.Background())
}

func load(engine *jit.Engine, text string) *jit.Module {
	return must(engine.Load(must(llvm.Parse("demo.ll", []byte(text)))))
}

func ExampleRef() {
	engine, thread := start(jit.Config{})
	defer engine.Close()

	check(engine.Define("cons", jit.Host2(func(t *jit.Thread, head uint64, tail jit.Ref) (jit.Ref, error) {
		cell, err := t.Allocate(1, 8) // This may move tail's object, and tail follows.
		if err != nil {
			return cell, err
		}
		return cell, errors.Join(cell.SetField(0, tail), cell.SetWord(0, head))
	})))

	pair := must(jit.Bind0[jit.Ref](load(engine, `
		declare ptr addrspace(1) @cons(i64, ptr addrspace(1))
		define ptr addrspace(1) @pair() {
		  %last = call ptr addrspace(1) @cons(i64 2, ptr addrspace(1) null)
		  %first = call ptr addrspace(1) @cons(i64 1, ptr addrspace(1) %last)
		  ret ptr addrspace(1) %first
		}`).Function("pair")))

	var list *jit.Handle
	check(thread.Scope(func() (err error) {
		list, err = must(pair.Call(thread)).Keep()
		return err
	}))
	defer list.Release()
	check(thread.Collect())
	for cell := must(list.Get(thread)); !cell.IsNull(); cell = must(cell.Field(0)) {
		fmt.Println(must(cell.Word(0)))
	}
	// Output:
	// 1
	// 2
}

func ExampleEngine_NewThread() {
	engine := must(jit.New(jit.Config{}))
	defer engine.Close()
	module := load(engine, "define void @spin() { br label %loop \n loop: br label %loop }")

	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	thread := engine.NewThread(ctx)
	defer thread.Close()
	_, err := module.Function("spin").Call(thread)
	fmt.Println(errors.Is(err, context.DeadlineExceeded))
	// Output: true
}

func ExampleThrow() {
	engine, thread := start(jit.Config{})
	defer engine.Close()
	check(engine.Define("caught", program.Caught))

	check(engine.Define("fail", jit.Host1(func(t *jit.Thread, code uint64) (jit.Void, error) {
		exception := must(t.Allocate(0, 8))
		check(exception.SetWord(0, code))
		return jit.Void{}, jit.Throw(exception)
	})))

	m := ir.NewModule("demo")
	fail, caught := m.Declare("fail", ir.Void, ir.I64), m.Declare("caught", ir.Ref)
	b := m.Define("retry", ir.Void)
	b.Try(func() { b.Call(fail, b.I64(400)) }, func() {
		b.Call(fail, b.Add(b.Load(ir.I64, b.Call(caught)), b.I64(4)))
	})
	b.Return()

	_, err := must(engine.Load(m)).Function("retry").Call(thread)
	if failure, ok := errors.AsType[*jit.Error](err); ok && errors.Is(err, jit.ErrThrown) {
		fmt.Println(failure.Trace[0].Function, "threw", must(failure.Thrown.Word(0)))
	}
	// Output: retry threw 404
}

func ExampleSite() {
	engine, thread := start(jit.Config{})
	defer engine.Close()
	module := load(engine, `
		define i64 @negate(i64 %x) { %y = sub i64 0, %x  ret i64 %y }
		define i64 @square(i64 %x) { %y = mul i64 %x, %x  ret i64 %y }
		define i64 @apply(i64 %x) {
		  %y = call i64 @negate(i64 %x) "statepoint-id"="7" "statepoint-num-patch-bytes"="32"
		  ret i64 %y
		}`)
	apply := must(jit.Bind1[int, int](module.Function("apply")))
	fmt.Println(must(apply.Call(thread, 5)))

	site, square := module.Sites(7)[0], module.Function("square")
	check(site.Retarget(square))
	fmt.Println(must(apply.Call(thread, 5)))

	var stub asm.Builder // An inline cache that answers 5 by itself.
	hit := asm.NewLabel("hit")
	stub.Emit(x86.AMOVL, asm.Imm(1000), asm.AX)
	stub.Emit(x86.ACMPQ, asm.DI, asm.Imm(5))
	stub.Emit(x86.AJEQ, hit)
	stub.Call(square.Address())
	stub.Place(hit)
	check(site.Install(must(stub.Assemble()), square))
	fmt.Println(must(apply.Call(thread, 5)), must(apply.Call(thread, 6)))
	// Output:
	// -5
	// 25
	// 1000 36
}

func ExampleStrategy() {
	var leave asm.Builder
	leave.Emit(x86.AADDQ, asm.Imm(10), asm.At(asm.DI, 0))
	counting := &jit.Strategy{
		StartCode: must(leave.Assemble()),
		Text:      `define void @end(ptr %count) { atomicrmw add ptr %count, i64 1 monotonic  ret void }`,
	}
	engine, thread := start(jit.Config{Strategies: map[string]*jit.Strategy{"counting": counting}})
	defer engine.Close()

	module := load(engine, `
		@count = global i64 0
		declare double @log2(double)
		define i64 @f() gc "counting" {
		  call double @log2(double 8.0) ["gc-transition"(ptr @count)]
		  %count = load i64, ptr @count
		  ret i64 %count
		}`)
	fmt.Println(module.Function("f").Call(thread))
	// Output: [11] <nil>
}

func ExampleEngine_OnDeoptimize() {
	engine, thread := start(jit.Config{})
	defer engine.Close()

	m := ir.NewModule("demo")
	b := m.Define("double", ir.I64, ir.I64)
	sum, overflowed := b.Checked(ir.SignedAdd, b.Param(0), b.Param(0))
	b.Guard(b.Not(overflowed), b.Param(0))
	b.Return(sum)

	engine.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
		fmt.Printf("%s gave up on %#x\n", frame.Function, frame.Deopt[0].Bits)
		return []jit.Value{{Kind: stackmap.Integer, Bits: 0}}, nil
	})

	double := must(jit.Bind1[int64, int64](must(engine.Load(m)).Function("double")))
	fmt.Println(must(double.Call(thread, 21)), must(double.Call(thread, 1<<62)))
	// Output:
	// double gave up on 0x4000000000000000
	// 42 0
}

func ExampleEngine_At() {
	engine, thread := start(jit.Config{})
	defer engine.Close()
	source := must(llvm.Parse("once.ll", []byte(`define i64 @setup() { ret i64 7 }`)))

	module := must(engine.At(jit.O0).Load(source)) // It runs once, so it needs no counters.

	fmt.Println(module.Function("setup").Call(thread))
	// Output: [7] <nil>
}

func ExampleFunction_Replace() {
	engine, thread := start(jit.Config{})
	defer engine.Close()

	baseline := load(engine, `define weak i64 @tier() { ret i64 1 }`)
	optimised := load(engine, `define i64 @fast() { ret i64 2 }`)
	check(baseline.Function("tier").Replace(optimised.Function("fast")))
	check(optimised.Free()) // Its code stays for as long as it is in use.

	fmt.Println(baseline.Function("tier").Call(thread))
	// Output: [2] <nil>
}

func ExampleModule_Start() {
	engine, _ := start(jit.Config{})
	defer engine.Close()
	source := must(llvm.Parse("endless.ll", []byte(`
		@hook = constant ptr @spin, section ".init_array"
		define void @spin() { br label %loop
		loop: br label %loop }`)))

	module := must(engine.Link(source))
	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	err := module.Start(ctx)

	fmt.Println(errors.Is(err, context.DeadlineExceeded))
	// Output: true
}
