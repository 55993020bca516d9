package jit_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

// atEveryWidth runs a test at each level and lazily, with registers of each size that the processor has.
func atEveryWidth(t *testing.T, test func(t *testing.T, r *rig)) {
	for width, without := range map[string]abi.Features{"widest": 0, "AVX2": abi.AVX512, "SSE": abi.AVX512 | abi.AVX2} {
		for mode, options := range map[string]jit.Options{"O0": {Level: jit.O0}, "O2": {Level: jit.O2}, "tiered": {}, "lazy": {Level: jit.O2, Lazy: true}} {
			config := stressed
			options.Check, private.Of(&options).Without = true, without
			config.Options = options
			t.Run(width+"/"+mode, func(t *testing.T) { test(t, newRig(t, config)) })
		}
	}
}

type mixedVectors struct {
	Bytes   [16]uint8
	Scale   float64
	Ints    [8]int32
	Doubles [8]float64
	Count   int64
}

const mixedType = "{<16 x i8>, double, <8 x i32>, <8 x double>, i64}"

func TestVectorsCrossToAndFromGo(t *testing.T) {
	atEveryWidth(t, func(t *testing.T, r *rig) {
		step := func(x mixedVectors) mixedVectors {
			for i := range x.Bytes {
				x.Bytes[i]++
			}
			for i := range x.Ints {
				x.Ints[i], x.Doubles[i] = -x.Ints[i], x.Doubles[i]*x.Scale
			}
			x.Count++
			return x
		}
		var twice jit.Func1[[4]float32, [4]float32]
		check(r.Define("step", jit.Host1(func(thread *jit.Thread, x mixedVectors) (mixedVectors, error) {
			if got := must(twice.Call(thread, [4]float32{1, 2, 3, 4})); got != [4]float32{2, 4, 6, 8} {
				t.Errorf("a nested call gives %v", got)
			}
			return step(x), nil
		})))
		m := must(r.Load(parse(strings.ReplaceAll(`
			declare T @step(T)
			define <4 x float> @twice(<4 x float> %x) {
			  %sum = fadd <4 x float> %x, %x
			  ret <4 x float> %sum
			}
			define T @relay(T %x) noinline {
			  call void @gc_collect()
			  %y = call T @step(T %x)
			  ret T %y
			}`, "T", mixedType))))
		twice = must(jit.Bind1[[4]float32, [4]float32](m.Function("twice")))
		x := mixedVectors{Scale: 1.5, Count: 7}
		for i := range x.Bytes {
			x.Bytes[i], x.Ints[i/2], x.Doubles[i/2] = uint8(17*i), int32(1000-300*i), float64(i)
		}
		if got := must(must(jit.Bind1[mixedVectors, mixedVectors](m.Function("relay"))).Call(r.thread, x)); got != step(x) {
			t.Errorf("got %v, want %v", got, step(x))
		}
	})
}

func TestVectorsBeyondTheRegisters(t *testing.T) {
	const count, lanes = 11, 16
	var params, body []string
	var args []uint64
	var want [lanes]uint64
	for i := range count {
		params = append(params, fmt.Sprintf("<16 x i32> %%v%d", i), fmt.Sprintf("i64 %%n%d", i))
		body = append(body, fmt.Sprintf("%%t%d = shl <16 x i32> %%s%d, splat (i32 1)\n%%s%d = add <16 x i32> %%t%d, %%v%d", i, i, i+1, i, i))
		for lane := range lanes {
			args, want[lane] = append(args, uint64(100*i+lane)), 2*want[lane]+uint64(100*i+lane)
		}
		args = append(args, uint64(i))
	}
	list := strings.Join(params, ", ")
	for _, conv := range []string{"ccc", "tailcc"} {
		atEveryWidth(t, func(t *testing.T, r *rig) {
			m := must(r.Load(parse(fmt.Sprintf(`
				define %[3]s <16 x i32> @fold(%[1]s) noinline {
				  %%s0 = add <16 x i32> zeroinitializer, zeroinitializer
				  %[2]s
				  ret <16 x i32> %%s%[4]d
				}
				define %[3]s <16 x i32> @run(%[1]s) {
				  %%sum = call %[3]s <16 x i32> @fold(%[1]s)
				  ret <16 x i32> %%sum
				}`, list, strings.Join(body, "\n"), conv, count))))
			if got := must(m.Function("run").Call(r.thread, args...)); [lanes]uint64(got) != want {
				t.Errorf("%s: got %v, want %v", conv, got, want)
			}
		})
	}
}

func TestVectorsCrossATransition(t *testing.T) {
	atEveryWidth(t, func(t *testing.T, r *rig) {
		check(r.Define("reverse", jit.Host1(func(_ *jit.Thread, x [4]int32) ([4]int32, error) { return [4]int32{x[3], x[2], x[1], x[0]}, nil })))
		m := must(r.Load(parse(`
			declare <4 x i32> @reverse(<4 x i32>)
			define <4 x i32> @run(<4 x i32> %x) {
			  %y = call <4 x i32> @reverse(<4 x i32> %x) ["gc-transition"()]
			  %difference = sub <4 x i32> %y, %x
			  ret <4 x i32> %difference
			}`)))
		if got := must(must(jit.Bind1[[4]int32, [4]int32](m.Function("run"))).Call(r.thread, [4]int32{1, 20, 300, 4000})); got != [4]int32{3999, 280, -280, -3999} {
			t.Errorf("got %v", got)
		}
	})
}

func TestHostReplacesAFunctionOfVectors(t *testing.T) {
	atEveryWidth(t, func(t *testing.T, r *rig) {
		check(r.Define("last", jit.Host1(func(_ *jit.Thread, x [4]float32) (float64, error) { return float64(x[3]), nil })))
		r.OnDeoptimize(func(*jit.Thread, jit.Frame) ([]jit.Value, error) {
			return []jit.Value{{Kind: stackmap.Float, Bits: math.Float64bits(42)}}, nil
		})
		m := must(r.Load(parse(`
			declare double @llvm.experimental.deoptimize.f64(...)
			define weak double @pick(<4 x float> %x) {
			  %y = call double (...) @llvm.experimental.deoptimize.f64() ["deopt"()]
			  ret double %y
			}
			define double @run() {
			  %y = call double @pick(<4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>)
			  ret double %y
			}`)))
		run := must(jit.Bind0[float64](m.Function("run")))
		before := must(run.Call(r.thread))
		check(m.Function("pick").Replace(r.Function("last")))
		if after := must(run.Call(r.thread)); before != 42 || after != 4 {
			t.Errorf("got %v from the handler, and %v from the host", before, after)
		}
	})
}

func TestBuilderMakesVectors(t *testing.T) {
	atEveryWidth(t, func(t *testing.T, r *rig) {
		m := ir.NewModule("vectors")
		b := m.Define("score", ir.F32, m.Types.Vector(8, ir.F32), ir.F32)
		x, limit := b.Param(0), b.Splat(b.Param(1), 8)
		kept := b.Select(b.Not(b.FCmp(ir.FOGT, x, limit)), x, limit)
		b.Return(b.Reduce("fadd", b.FMul(b.Apply("fabs", kept), b.Shuffle(x, x, 7, 6, 5, 4, 3, 2, 1, 0))))

		score := must(jit.Bind2[[8]float32, float32, float32](must(r.Load(m)).Function("score")))
		lanes := [8]float32{-1, 2, 3, 4, 5, 6, 7, 8}
		var want float32
		for i, lane := range lanes {
			want += float32(math.Abs(float64(min(lane, 4)))) * lanes[7-i]
		}
		if got := must(score.Call(r.thread, lanes, 4)); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
