package opt_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/compiletest"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir/managed"
)

var programs = flag.Int("programs", 100, "how many random cases the property tests take, in proportion")

func parse(t testing.TB, path string) *ssa.Module {
	t.Helper()
	m, err := llvm.Parse(filepath.Base(path), testenv.ReadFile(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func optimized(t testing.TB, m *ssa.Module, reversed bool) []*ssa.Function {
	t.Helper()
	options := compiletest.Options()
	if reversed {
		options.Shuffle = 1
	}
	return compiletest.Until(t, compile.Finish, m, options)
}

func output(t testing.TB, m *ssa.Module, core []*ssa.Function, argument uint64) string {
	t.Helper()
	var out strings.Builder
	if _, err := interp.Run(m, interp.Config{Output: &out, Core: core, Steps: 1 << 26}, "run", argument); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Each file in testdata is compared with its golden. If it has a @run, that must also print what it did before.
func TestGolden(t *testing.T) {
	for _, path := range testenv.Glob(t, "internal/compile/opt/testdata/*.ll") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			m := parse(t, path)
			bodies := optimized(t, m, false)
			testenv.Golden(t, strings.TrimSuffix(path, ".ll")+".golden", compiletest.Text(t, bodies...))
			for argument := uint64(0); argument < 12 && m.Lookup("run") != nil; argument++ {
				if got, want := output(t, m, bodies, argument), output(t, m, nil, argument); got != want {
					t.Errorf("run(%d): %s", argument, testenv.Difference(got, want))
				}
			}
		})
	}
}

func TestReferencesAreCopiedSinglyWithNoBulkBarrier(t *testing.T) {
	const allocate, write = "define i64 @allocate(i64 %size, i64 %header) {\nret i64 0\n}\n", "(ptr addrspace(1) %a, ptr addrspace(1) %b"
	single := allocate + "define void @write" + write + ") {\nret void\n}\n"
	for text, wantsBulk := range map[string]bool{single: false, single + "define void @copy" + write + ", i64 %n) {\nret void\n}\n": true} {
		options := compiletest.Options()
		heap, err := lower.NewTarget(options.Heap.Allocator, &managed.Fragments{Text: text}, nil)
		if err != nil {
			t.Fatal(err)
		}
		options.Heap = heap
		bodies := compiletest.Until(t, compile.Finish, parse(t, testenv.Path(t, "testdata/regressions/idioms.ll")), options)
		if isBulk := strings.Contains(compiletest.Text(t, bodies...), "copymemory"); isBulk != wantsBulk {
			t.Errorf("a bulk copy is made: %v, with the fragments\n%s", isBulk, text)
		}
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
			if got, want := compiletest.Text(t, optimized(t, m, true)...), compiletest.Text(t, bodies...); got != want {
				t.Errorf("the order of a wave changes the code: %s", testenv.Difference(got, want))
			}
		})
	}
}

func BenchmarkOptimize(b *testing.B) {
	options := compiletest.Options()
	options.Check = false
	for _, path := range testenv.Glob(b, "testdata/workloads/*.ll") {
		m := parse(b, path)
		b.Run(filepath.Base(path), func(b *testing.B) {
			for b.Loop() {
				compiletest.Until(b, compile.Finish, m, options)
			}
		})
	}
}
