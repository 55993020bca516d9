// Package scaling_test measures how the cost of compiling grows with the size of one function.
package scaling_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// A subject is @run(i64 x, ref object), being built. What it computes goes into sum.
type subject struct {
	*ir.Builder
	x, object ir.Value
	sum       ir.Var
	opaque    *ir.Symbol
}

// Each shape builds a function of about n instructions.
var shapes = []struct {
	name  string
	build func(s subject, n int)
}{
	{"straight", func(s subject, n int) {
		x := s.x
		for i := range n / 7 {
			x = s.Add(s.Mul(x, s.I64(int64(2*i+3))), s.Load(ir.I64, s.Offset(s.object, int64(8*(i%1000)))))
			s.Store(s.Offset(s.object, int64(8*(i*7%1000))), s.Xor(x, s.x))
		}
		s.add(x)
	}},
	{"loop-nest", func(s subject, n int) { s.nest(n / 11) }},
	{"counted-nest", func(s subject, n int) { s.countedNest(n / 17) }},
	{"switch", func(s subject, n int) {
		done, cases := s.NewBlock("done"), make([]ir.Case, n/6)
		for i := range cases {
			cases[i] = ir.Case{Value: int64(i + i/100*1000), Target: s.NewBlock("")}
		}
		s.Switch(s.x, done, cases...)
		for i, c := range cases {
			s.Begin(c.Target)
			s.add(s.Load(ir.I64, s.Offset(s.object, int64(8*i))))
			s.Jump(done)
		}
		s.Begin(done)
	}},
	{"live-references", func(s subject, n int) {
		s.holding(200, func(refs []ir.Value) {
			for i := range n/5 - 300 {
				s.add(s.Call(s.opaque, s.Load(ir.I64, refs[i%len(refs)])))
			}
		})
	}},
	{"references-times-calls", func(s subject, n int) {
		s.holding(n/10, func([]ir.Value) {
			for range n / 10 {
				s.add(s.Call(s.opaque, s.Get(s.sum)))
			}
		})
	}},
	{"branches", func(s subject, n int) {
		s.holding(20, func(refs []ir.Value) {
			for i := range n / 10 {
				s.If(s.ICmp(ir.ULT, s.Get(s.sum), s.Load(ir.I64, refs[i%len(refs)])), func() { s.add(s.Call(s.opaque, s.x)) })
			}
		})
	}},
	{"invokes", func(s subject, n int) {
		s.holding(20, func([]ir.Value) {
			s.Try(func() {
				for range n / 4 {
					s.add(s.Call(s.opaque, s.x))
				}
			}, nil)
		})
	}},
	{"allocations", func(s subject, n int) {
		list, alloc := s.object, s.Module().Declare("gc_alloc", ir.Ref, ir.I64, ir.I64)
		for range n / 5 {
			node := s.Call(alloc, s.I64(1), s.I64(8))
			s.Store(node, list)
			s.Store(s.Offset(node, 8), s.x)
			s.Store(s.object, node)
			list = node
		}
	}},
}

func (s subject) add(x ir.Value) { s.Set(s.sum, s.Add(s.Get(s.sum), x)) }

func (s subject) nest(depth int) {
	if depth > 0 {
		s.While(func() ir.Value { return s.ICmp(ir.ULT, s.Get(s.sum), s.Add(s.x, s.I64(int64(depth)))) }, func() {
			s.add(s.Load(ir.I64, s.object))
			s.nest(depth - 1)
		})
	}
}

// countedNest gives each loop a counter, which is live throughout the loops inside it.
func (s subject) countedNest(depth int) {
	if depth > 0 {
		s.For(s.I64(0), s.x, func(i ir.Value) {
			s.add(s.Mul(i, s.Load(ir.I64, s.object)))
			s.countedNest(depth - 1)
		})
	}
}

// holding keeps so many references alive across what inside builds.
func (s subject) holding(count int, inside func(refs []ir.Value)) {
	refs := make([]ir.Value, count)
	for i := range refs {
		refs[i] = s.Load(ir.Ref, s.Offset(s.object, int64(8*i)))
	}
	inside(refs)
	for _, ref := range refs {
		s.add(s.Load(ir.I64, ref))
	}
}

// build returns a module of one shape, and how many instructions it has.
func build(shape func(subject, int), n int) (m *ir.Module, instructions int) {
	m = ir.NewModule("scaling")
	b := m.Define("run", ir.I64, ir.I64, ir.Ref)
	s := subject{b, b.Param(0), b.Param(1), b.NewVar(ir.I64), m.Declare("opaque", ir.I64, ir.I64)}
	shape(s, n)
	b.Return(b.Get(s.sum))
	for _, in := range b.Function().Body.Insts {
		if in.Block != 0 {
			instructions++
		}
	}
	return m, instructions
}

var levels = []struct {
	name  string
	level jit.Level
}{{"O0", jit.O0}, {"O2", jit.O2}}

// compile returns how many bytes it allocates to compile m, with nothing kept from an earlier compile.
func compile(tb testing.TB, m *ir.Module, level jit.Level) float64 {
	tb.Helper()
	var before, after runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties every sync.Pool.
	runtime.ReadMemStats(&before)
	if _, err := jit.Compile(m, jit.Config{Options: jit.Options{Level: level, Workers: 1}}); err != nil {
		tb.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func BenchmarkScaling(b *testing.B) {
	for _, shape := range shapes {
		for _, level := range levels {
			for _, n := range []int{10_000, 100_000} {
				b.Run(fmt.Sprintf("shape=%s/level=%s/size=%d", shape.name, level.name, n), func(b *testing.B) {
					m, instructions := build(shape.build, n)
					bytes := compile(b, m, level.level)
					for b.Loop() {
						if _, err := jit.Compile(m, jit.Config{Options: jit.Options{Level: level.level, Workers: 1}}); err != nil {
							b.Fatal(err)
						}
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N*instructions), "ns/inst")
					b.ReportMetric(bytes/float64(instructions), "B/inst")
				})
			}
		}
	}
}

func TestMemoryGrowsLinearly(t *testing.T) {
	for _, shape := range shapes {
		for _, level := range levels {
			perInstruction := func(n int) float64 {
				m, instructions := build(shape.build, n)
				return compile(t, m, level.level) / float64(instructions)
			}
			if small, large := perInstruction(3000), perInstruction(15_000); large > 2*small {
				t.Errorf("%s at %s: bytes per instruction grow from %.0f to %.0f", shape.name, level.name, small, large)
			}
		}
	}
}
