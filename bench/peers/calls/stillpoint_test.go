package calls

import (
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
)

const addText = `define i64 @f(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}`

const sumText = `declare i64 @add(i64, i64)
define i64 @f(i64 %first, i64 %count) {
entry:
  br label %loop
loop:
  %total = phi i64 [ %first, %entry ], [ %sum, %loop ]
  %n = phi i64 [ %count, %entry ], [ %next, %loop ]
  %sum = call i64 @add(i64 %total, i64 %n)
  %next = sub i64 %n, 1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %done
done:
  ret i64 %sum
}`

// buildMix makes the module as a VM would. Building it counts, as decoding does for wazero.
func buildMix() *ir.Module {
	m := ir.NewModule("mix")
	f := m.Define("f", ir.I64, ir.I64, ir.I64)
	a, b := f.Param(0), f.Param(1)
	x := f.Shl(f.Xor(f.Mul(f.Add(a, b), f.I64(3)), a), f.I64(2))
	f.Return(f.Add(f.Mul(f.Or(f.Sub(x, b), f.I64(1)), a), f.And(b, f.I64(0xffff))))
	return m
}

// start returns an engine and a thread of it, and the function that closes them.
func start() (*jit.Engine, *jit.Thread, func()) {
	engine := must(jit.New(jit.Config{}))
	thread := engine.NewThread(background)
	return engine, thread, func() {
		check(thread.Close())
		check(engine.Close())
	}
}

func stillpointFromGo(b *testing.B) {
	engine, thread, stop := start()
	defer stop()
	module := must(engine.Load(must(llvm.Parse("add", []byte(addText)))))
	add, total := must(jit.Bind2[int64, int64, int64](module.Function("f"))), int64(0)
	b.ResetTimer()
	for i := range b.N {
		total = must(add.Call(thread, total, int64(i+1)))
	}
	checkSum(b, total)
}

func stillpointToGo(b *testing.B) {
	engine, thread, stop := start()
	defer stop()
	check(engine.Define("add", jit.Host2(func(_ *jit.Thread, a, b int64) (int64, error) { return a + b, nil })))
	module := must(engine.Load(must(llvm.Parse("sum", []byte(sumText)))))
	sum := must(jit.Bind2[int64, int64, int64](module.Function("f")))
	b.ResetTimer()
	checkSum(b, must(sum.Call(thread, 0, int64(b.N))))
}

func stillpointMix(b *testing.B, engine *jit.Engine, thread *jit.Thread) {
	module := must(engine.Load(buildMix()))
	checkMix(b, must(must(jit.Bind2[int64, int64, int64](module.Function("f"))).Call(thread, 20, 22)))
	check(module.Free())
}

func stillpointFirstFunction(b *testing.B) {
	for b.Loop() {
		engine, thread, stop := start()
		stillpointMix(b, engine, thread)
		stop()
	}
}

func stillpointFurtherFunction(b *testing.B) {
	engine, thread, stop := start()
	defer stop()
	for b.Loop() {
		stillpointMix(b, engine, thread)
	}
}
