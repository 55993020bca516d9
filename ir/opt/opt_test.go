package opt_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/difftest"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/interp"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/ir/opt"
	"github.com/stillpoint/stillpoint/ir/verify"
)

var programs = flag.Int("programs", 100, "how many random programs to optimise")

func parse(t testing.TB, path string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse(filepath.Base(path), testenv.ReadFile(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// promoted returns a module's core functions, by symbol.
func promoted(t testing.TB, m *ir.Module) []*ir.Function {
	t.Helper()
	var legalizer legalize.Legalizer
	var promoter opt.Promoter
	bodies := make([]*ir.Function, len(m.Symbols))
	for id, symbol := range m.Symbols {
		if symbol.Body != nil {
			bodies[id] = new(ir.Function)
			if err := legalizer.Function(bodies[id], symbol.Body, abi.POPCNT|abi.SSE41); err != nil {
				t.Fatal(err)
			}
			promoter.Run(bodies[id])
		}
	}
	return bodies
}

// optimize runs every step on the bodies, and sets the unused ones to nil.
func optimize(o *opt.Optimizer, p *opt.Program, m *ir.Module, bodies []*ir.Function, reversed bool) {
	p.Reset(m, bodies, "gc_alloc")
	for _, wave := range p.Waves {
		if reversed {
			slices.Reverse(wave)
		}
		for _, group := range wave {
			o.Improve(p, group)
		}
	}
	p.Prune()
	for id, f := range bodies {
		if !p.IsUsed(ir.SymbolID(id)) {
			bodies[id] = nil
		} else if f != nil {
			o.Finish(p, f)
		}
	}
}

// optimized returns a module's optimised functions, and verifies them after each pass.
func optimized(t testing.TB, m *ir.Module, reversed bool) []*ir.Function {
	t.Helper()
	o := opt.Optimizer{After: func(pass string, f *ir.Function) {
		if err := verify.Core(f); err != nil {
			t.Fatalf("after %s: %v\n%s", pass, err, text(t, f))
		}
	}}
	bodies := promoted(t, m)
	optimize(&o, new(opt.Program), m, bodies, reversed)
	return bodies
}

func text(t testing.TB, bodies ...*ir.Function) string {
	t.Helper()
	var out strings.Builder
	for _, f := range bodies {
		if f != nil {
			if err := llvm.PrintFunction(&out, f); err != nil {
				t.Fatal(err)
			}
		}
	}
	return out.String()
}

func output(t testing.TB, m *ir.Module, core []*ir.Function, argument uint64) string {
	t.Helper()
	var out strings.Builder
	if _, err := interp.Run(m, interp.Config{Output: &out, Core: core, Steps: 1 << 26}, "run", argument); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Each file in testdata is compared with its golden. If it has a @run, that must also print what it did before.
func TestGolden(t *testing.T) {
	for _, path := range testenv.Glob(t, "ir/opt/testdata/*.ll") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			m := parse(t, path)
			bodies := optimized(t, m, false)
			testenv.Golden(t, strings.TrimSuffix(path, ".ll")+".golden", text(t, bodies...))
			for argument := uint64(0); argument < 12 && m.Lookup("run") != nil; argument++ {
				if got, want := output(t, m, bodies, argument), output(t, m, nil, argument); got != want {
					t.Errorf("run(%d): %s", argument, testenv.Difference(got, want))
				}
			}
		})
	}
}

func TestWorkloads(t *testing.T) {
	for _, path := range testenv.Glob(t, "testdata/workloads/*.ll") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			name, _, _ := strings.Cut(filepath.Base(path), ".")
			var sizes []int
			for _, out := range testenv.Glob(t, "testdata/workloads/"+name+".*.out") {
				size, _ := strconv.Atoi(strings.Split(filepath.Base(out), ".")[1])
				sizes = append(sizes, size)
			}
			m, size := parse(t, path), slices.Min(sizes)
			bodies := optimized(t, m, false)
			want := testenv.ReadFile(t, testenv.Path(t, fmt.Sprintf("testdata/workloads/%s.%d.out", name, size)))
			if got := output(t, m, bodies, uint64(size)); got != string(want) {
				t.Error(testenv.Difference(got, string(want)))
			}
			if got, want := text(t, optimized(t, m, true)...), text(t, bodies...); got != want {
				t.Errorf("the order of a wave changes the code: %s", testenv.Difference(got, want))
			}
		})
	}
}

func TestRandomPrograms(t *testing.T) {
	for seed := range uint64(*programs) {
		failure, err := difftest.Check(randprog.Generate(seed), difftest.Optimized)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		} else if failure != nil {
			t.Fatalf("seed %d:\n%v", seed, failure.Reduced())
		}
	}
}

func BenchmarkOptimize(b *testing.B) {
	for _, path := range testenv.Glob(b, "testdata/workloads/*.ll") {
		b.Run(filepath.Base(path), func(b *testing.B) { benchmarkOptimize(b, parse(b, path)) })
	}
}

func benchmarkOptimize(b *testing.B, m *ir.Module) {
	var o opt.Optimizer
	var p opt.Program
	originals, copies, bodies := promoted(b, m), make([]ir.Function, len(m.Symbols)), make([]*ir.Function, len(m.Symbols))
	for b.Loop() {
		for id, f := range originals {
			if f != nil {
				bodies[id] = &copies[id]
				bodies[id].CopyFrom(f)
			}
		}
		optimize(&o, &p, m, bodies, false)
	}
}
