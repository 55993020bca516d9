//go:build cgo

package maths

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// A function has a range of arguments that is typical of its use.
type function struct {
	name        string
	arity       int
	least, most float64
}

var functions = []function{
	{"fmod", 2, 0.1, 100}, {"pow", 2, 0.1, 10}, {"atan2", 2, -10, 10},
	{"exp", 1, -20, 20}, {"exp2", 1, -20, 20}, {"exp10", 1, -20, 20},
	{"log", 1, 0, 100}, {"log2", 1, 0, 100}, {"log10", 1, 0, 100},
	{"sin", 1, -7, 7}, {"cos", 1, -7, 7}, {"tan", 1, -7, 7}, {"asin", 1, -1, 1}, {"acos", 1, -1, 1}, {"atan", 1, -4, 4},
	{"sinh", 1, -3, 3}, {"cosh", 1, -3, 3}, {"tanh", 1, -3, 3},
}

// mask picks one of so few arguments that they stay in the nearest cache.
const mask = 1<<10 - 1

func BenchmarkMaths(b *testing.B) {
	for _, f := range functions {
		compare[float64](b, f, f.name, ir.F64)
		compare[float32](b, f, f.name+"f", ir.F32)
	}
}

func compare[T float32 | float64](b *testing.B, f function, name string, t ir.Type) {
	random, arguments := rand.New(rand.NewPCG(1, 2)), make([]T, mask+f.arity)
	for i := range arguments {
		arguments[i] = T(f.least + (f.most-f.least)*random.Float64())
	}
	b.Run("f="+name+"/peer=stillpoint", func(b *testing.B) {
		engine := must(jit.New(jit.Config{}))
		defer engine.Close()
		module := must(engine.Load(f.caller(t, must(binary.Append(nil, binary.LittleEndian, arguments)))))
		sum, thread := must(jit.Bind1[int64, float64](module.Function("sum"))), engine.NewThread(b.Context())
		if got, want := must(sum.Call(thread, mask)), glibcSum(name, arguments, mask, mask); !(math.Abs(got/want-1) < 1e-4) {
			b.Fatalf("the sum is %v, but glibc's is %v", got, want)
		}
		b.ResetTimer()
		must(sum.Call(thread, int64(b.N)))
	})
	b.Run("f="+name+"/peer=glibc", func(b *testing.B) { glibcSum(name, arguments, mask, b.N) })
}

// caller returns a module whose function does what glibcSum does.
func (f function) caller(t ir.Type, arguments []byte) *ir.Module {
	m := ir.NewModule(f.name)
	table := m.DefineBytes("arguments", string(arguments))
	table.Align = 8
	b := m.Define("sum", ir.F64, ir.I64)
	sum := b.NewVar(t)
	b.For(b.I64(0), b.Param(0), func(i ir.Value) {
		args := make([]ir.Value, f.arity)
		for n := range args {
			args[n] = b.Load(t, b.GEP(t, b.AddressOf(table), b.Add(b.And(i, b.I64(mask)), b.I64(int64(n)))))
		}
		if f.name == "fmod" {
			b.Set(sum, b.FAdd(b.Get(sum), b.FRem(args[0], args[1])))
		} else {
			b.Set(sum, b.FAdd(b.Get(sum), b.Apply(f.name, args[0], args[1:]...)))
		}
	})
	if t == ir.F32 {
		b.Return(b.Cast(ir.OpFPExt, b.Get(sum), ir.F64))
	} else {
		b.Return(b.Get(sum))
	}
	return m
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
