package legalize_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/internal/workload"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/interp"
	"github.com/stillpoint/stillpoint/ir/legalize"
)

func TestProgramsKeepTheirMeaning(t *testing.T) {
	for _, path := range append(testenv.Glob(t, "testdata/workloads/*.ll"), testenv.Glob(t, "testdata/cases/*.ll")...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			sizes, err := workload.Of(path).Sizes()
			if err != nil {
				t.Fatal(err)
			}
			m := parse(t, string(testenv.ReadFile(t, path)))
			got, err := output(m, interp.Config{Core: core(t, m, 0)}, uint64(sizes[0].N))
			if got != sizes[0].Output || err != nil {
				t.Errorf("got %q (%v), want %q", got, err, sizes[0].Output)
			}
		})
	}
}

func BenchmarkFunction(b *testing.B) {
	for name, pattern := range map[string]string{"naive": "*.naive.ll", "optimized": "*[^e].ll"} {
		var bodies []*ir.Function
		instructions := 0
		for _, path := range testenv.Glob(b, "testdata/workloads/"+pattern) {
			for _, s := range parse(b, string(testenv.ReadFile(b, path))).Symbols {
				if s.Body != nil {
					bodies = append(bodies, s.Body)
					instructions += countInstructions(s.Body)
				}
			}
		}
		b.Run(name, func(b *testing.B) {
			var l legalize.Legalizer
			var dst ir.Function
			for b.Loop() {
				for _, body := range bodies {
					if err := l.Function(&dst, body, 0); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*instructions), "ns/instruction")
		})
	}
}

func countInstructions(f *ir.Function) (count int) {
	for i := range f.Insts {
		if f.Insts[i].Block != 0 {
			count++
		}
	}
	return count
}

// The interpreter cannot see a record's ID, a base or a weight, so these are checked in print.
func TestStatepointsAndWeights(t *testing.T) {
	var text strings.Builder
	for _, body := range core(t, parse(t, string(testenv.ReadFile(t, "testdata/statepoints.ll"))), 0) {
		if body == nil {
			continue
		}
		text.WriteString(printed(body))
		for b := range body.Blocks() {
			if succs := body.Succs(b); len(succs) == 2 {
				fmt.Fprintf(&text, "; %s weighs %d to %d\n", body.Op(body.Last(b)), succs[0].Weight, succs[1].Weight)
			}
		}
	}
	testenv.Golden(t, "testdata/statepoints.core", text.String())
}
