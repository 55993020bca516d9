// Package bench times Stillpoint on the workloads, in a form that benchstat reads.
package bench

import (
	"bytes"
	"io"
	"path/filepath"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/internal/workload"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
)

// A setting is a form of the IR and a way to compile it.
type setting struct {
	name    string
	form    func(workload.Workload) string
	options jit.Options
}

var settings = []setting{
	{"O0", workload.Workload.Optimized, jit.Options{Level: jit.O0, Workers: 1}},
	{"O2", workload.Workload.Optimized, jit.Options{Level: jit.O2, Workers: 1}},
	{"spill", workload.Workload.Optimized, jit.Options{Level: jit.O2, Relocate: jit.Spill, Workers: 1}},
	{"tiered", workload.Workload.Naive, jit.Options{}},
	{"naive", workload.Workload.Naive, jit.Options{Level: jit.O2, Workers: 1}},
}

func BenchmarkParse(b *testing.B) {
	eachWorkload(b, func(b *testing.B, w workload.Workload) {
		text := testenv.ReadFile(b, w.Optimized())
		b.SetBytes(int64(len(text)))
		b.ReportAllocs()
		for b.Loop() {
			_, err := llvm.Parse(w.Name(), text)
			check(b, err)
		}
	})
}

// BenchmarkCompile goes from a module to callable code, and frees the code again.
func BenchmarkCompile(b *testing.B) {
	eachSetting(b, func(b *testing.B, _ workload.Workload, m *ir.Module, options jit.Options) {
		engine := newEngine(b, options, io.Discard)
		b.ReportAllocs()
		for b.Loop() {
			module, err := engine.Load(m)
			check(b, err)
			check(b, module.Free())
		}
	})
}

// BenchmarkRun runs the largest size. The engine and its heap are new each time, as in a new process.
func BenchmarkRun(b *testing.B) {
	eachSetting(b, func(b *testing.B, w workload.Workload, m *ir.Module, options jit.Options) {
		sizes, err := w.Sizes()
		check(b, err)
		size := sizes[len(sizes)-1]
		for b.Loop() {
			var output bytes.Buffer
			engine := newEngine(b, options, &output)
			module, err := engine.Load(m)
			check(b, err)
			thread := engine.NewThread(b.Context())
			_, err = module.Function("run").Call(thread, uint64(size.N))
			check(b, err)
			check(b, thread.Close())
			check(b, engine.Close())
			if output.String() != size.Output {
				b.Fatal("wrong output ", testenv.Difference(output.String(), size.Output))
			}
		}
	})
}

func eachWorkload(b *testing.B, measure func(*testing.B, workload.Workload)) {
	for _, set := range []string{"workloads", "heldout"} {
		all, err := workload.In(testenv.Path(b, filepath.Join("testdata", set)))
		check(b, err)
		for _, w := range all {
			b.Run("set="+set+"/program="+w.Name(), func(b *testing.B) { measure(b, w) })
		}
	}
}

func eachSetting(b *testing.B, measure func(*testing.B, workload.Workload, *ir.Module, jit.Options)) {
	testenv.NeedsNative(b)
	eachWorkload(b, func(b *testing.B, w workload.Workload) {
		for _, s := range settings {
			b.Run("setting="+s.name, func(b *testing.B) {
				m, err := llvm.Parse(w.Name(), testenv.ReadFile(b, s.form(w)))
				check(b, err)
				measure(b, w, m, s.options)
			})
		}
	})
}

func newEngine(b *testing.B, options jit.Options, output io.Writer) *jit.Engine {
	engine, err := jit.New(jit.Config{Options: options})
	check(b, err)
	b.Cleanup(func() { check(b, engine.Close()) })
	check(b, program.Define(engine, output))
	return engine
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Helper()
		b.Fatal(err)
	}
}
