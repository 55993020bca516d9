package legalize_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/internal/workload"
	"github.com/stillpoint/stillpoint/ir/interp"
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
