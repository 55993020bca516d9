package jit_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// A mathsFunction has a range of arguments that is typical of its use.
type mathsFunction struct {
	name        string
	arity       int
	least, most float64
}

var mathsFunctions = []mathsFunction{
	{"fmod", 2, 0.1, 100}, {"fma", 3, -10, 10}, {"pow", 2, 0.1, 20}, {"atan2", 2, -10, 10},
	{"exp", 1, -20, 20}, {"exp2", 1, -20, 20}, {"exp10", 1, -20, 20},
	{"log", 1, 0, 100}, {"log2", 1, 0, 100}, {"log10", 1, 0, 100},
	{"sin", 1, -7, 7}, {"cos", 1, -7, 7}, {"tan", 1, -7, 7}, {"asin", 1, -1, 1}, {"acos", 1, -1, 1}, {"atan", 1, -4, 4},
	{"sinh", 1, -3, 3}, {"cosh", 1, -3, 3}, {"tanh", 1, -3, 3},
}

func (f mathsFunction) params(t ir.Type) []ir.Type { return slices.Repeat([]ir.Type{t}, f.arity) }

// callers returns a module with a function for each way to reach f.
func (f mathsFunction) callers() *ir.Module {
	m := ir.NewModule(f.name)
	for name, t := range map[string]ir.Type{"double": ir.F64, "float": ir.F32} {
		b := m.Define(name, t, f.params(t)...)
		args := b.Function().Body.Params
		if f.name == "fmod" {
			b.Return(b.FRem(args[0], args[1]))
		} else {
			b.Return(b.Apply(f.name, args[0], args[1:]...))
		}
	}
	declared := m.Declare(f.name, ir.F64, f.params(ir.F64)...)
	b := m.Define("direct", ir.F64, f.params(ir.F64)...)
	b.Return(b.Call(declared, b.Function().Body.Params...))
	b = m.Define("pointer", ir.F64, f.params(ir.F64)...)
	address := b.Flag(b.Load(ir.Ptr, b.AddressOf(m.DefineTable("table", declared))), ir.FlagVolatile)
	b.Return(b.CallIndirect(declared.Type, address, b.Function().Body.Params...))
	return m
}

func TestMathsAgreesWithTheInterpreter(t *testing.T) {
	edges := []float64{0, math.Copysign(0, -1), 1, -1, -3, 89, -740, 710, 1e22, 1e-310, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN()}
	var rigs []*rig
	for _, options := range []jit.Options{{Level: jit.O2}, {Level: jit.O0, Baseline: true}, {Lazy: true}} {
		options.Check = true
		rigs = append(rigs, newRig(t, jit.Config{Options: options}))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range mathsFunctions {
		source := f.callers()
		var modules []*jit.Module
		for _, r := range rigs {
			modules = append(modules, must(r.Load(source)))
		}
		for trial := range 800 {
			way, args := []string{"double", "float", "direct", "pointer"}[trial%4], make([]uint64, f.arity)
			for i := range args {
				x := f.least + (f.most-f.least)*random.Float64()
				if random.IntN(3) == 0 {
					x = edges[random.IntN(len(edges))]
				}
				args[i] = math.Float64bits(x)
				if way == "float" {
					args[i] = uint64(math.Float32bits(float32(x)))
				}
			}
			want := must(interp.Run((*ssa.Module)(source), interp.Config{}, way, args...))
			for i, r := range rigs {
				got := must(r.call(modules[i], way, args...))
				// Which NaN the processor's own fma gives is not fixed.
				if got != want && (f.name != "fma" || way != "float" || !math.IsNaN(float64(math.Float32frombits(uint32(want))))) {
					t.Fatalf("%s%#x as %s in engine %d gives %#x, want %#x", f.name, args, way, i, got, want)
				}
			}
		}
	}
}

type loadedNames []string

func (l *loadedNames) Loaded(code *jit.Code) { *l = append(*l, code.Name) }
func (l *loadedNames) Freed(*jit.Code)       {}

func TestMathsIsCompiledOnceAndOutlivesItsUsers(t *testing.T) {
	var loaded loadedNames
	r := newRig(t, jit.Config{Options: jit.Options{Level: jit.O2}, Listener: &loaded})
	for range 3 {
		m := r.load("define double @f(double %x) {\n%y = call double @llvm.exp2(double %x)\nret double %y\n}")
		expect(t, must(r.call(m, "f", math.Float64bits(5))), math.Float64bits(32))
		check(m.Free())
	}
	expect(t, strings.Join(loaded, " "), "exp2 f f f")
	expectError(t, r.Function("exp2").Err(), jit.ErrUndefined)
}

func TestLoopOfMathsCanBeCancelled(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		m := r.load(`
declare double @cos(double)
define i64 @spin() {
entry:
  br label %loop
loop:
  %x = phi double [ 0.0, %entry ], [ %y, %loop ]
  %y = call double @cos(double %x)
  %done = fcmp ogt double %y, 2.0
  br i1 %done, label %exit, label %loop
exit:
  ret i64 0
}`)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		defer cancel()
		expectError(t, errorOf(m.Function("spin").Call(r.NewThread(ctx))), context.DeadlineExceeded)
	})
}

// BenchmarkMaths times independent calls from compiled code, on arguments that are spread over a typical range.
func BenchmarkMaths(b *testing.B) {
	for _, f := range mathsFunctions {
		b.Run(f.name, func(b *testing.B) {
			r := newRig(b, jit.Config{})
			m := must(r.Load(f.loop()))
			b.ResetTimer()
			must(r.call(m, "loop", uint64(b.N)))
		})
	}
}

func (f mathsFunction) loop() *ir.Module {
	m := ir.NewModule(f.name)
	b := m.Define("loop", ir.F64, ir.I64)
	sum := b.NewVar(ir.F64)
	b.For(b.I64(0), b.Param(0), func(i ir.Value) {
		var args []ir.Value
		for _, stride := range []int64{40503, 25033, 15471}[:f.arity] {
			step := b.SIToFP(b.And(b.Mul(i, b.I64(stride)), b.I64(1<<16-1)), ir.F64)
			args = append(args, b.FAdd(b.FMul(step, b.F64((f.most-f.least)/(1<<16))), b.F64(f.least)))
		}
		b.Set(sum, b.FAdd(b.Get(sum), b.Call(m.Declare(f.name, ir.F64, f.params(ir.F64)...), args...)))
	})
	b.Return(b.Get(sum))
	return m
}

// BenchmarkMathsFirstUse times loading a module that makes an engine build and compile a routine.
func BenchmarkMathsFirstUse(b *testing.B) {
	for _, f := range mathsFunctions {
		b.Run(f.name, func(b *testing.B) {
			source := parse(fmt.Sprintf("declare double @%s(double%s)", f.name, strings.Repeat(", double", f.arity-1)))
			for b.Loop() {
				b.StopTimer()
				engine := must(jit.New(jit.Config{}))
				b.StartTimer()
				must(engine.Load(source))
				b.StopTimer()
				check(engine.Close())
				b.StartTimer()
			}
		})
	}
}
