package difftest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/test/internal/difftest"
)

func TestRandomPrograms(t *testing.T) {
	testenv.NeedsNative(t)
	var moved difftest.Moved
	for seed := range uint64(400) {
		failure, err := difftest.Try(seed, &moved)
		if err != nil {
			t.Fatal(err)
		}
		if failure != nil {
			t.Fatalf("program %d reduces to\n%s", seed, failure.Report())
		}
	}
	if err := moved.EveryKind(); err != nil {
		t.Error(err)
	}
}

func TestRandomProgramsAtEachStage(t *testing.T) {
	for seed := range uint64(200) {
		set := difftest.InstructionSet(seed % difftest.VectorSets)
		failure, err := difftest.Check(randprog.Generate(1000+seed), difftest.Stage{After: compile.Legalize, Set: set}, difftest.Stage{After: compile.Finish, Set: set})
		if err != nil {
			t.Fatal(err)
		}
		if failure != nil {
			t.Fatalf("program %d reduces to\n%s", 1000+seed, failure.Report())
		}
	}
}

// miscompiling shifts the wrong way.
type miscompiling struct{}

func (miscompiling) String() string { return "miscompiling" }

func (miscompiling) Run(m *ssa.Module) (string, error) {
	for _, s := range m.Symbols {
		for i := 0; s.Body != nil && i < len(s.Body.Insts); i++ {
			if in := &s.Body.Insts[i]; in.Op == ssa.OpAShr {
				in.Op = ssa.OpLShr
			}
		}
	}
	return difftest.Stage{After: compile.Legalize}.Run(m)
}

func TestAMiscompileIsFoundAndReduced(t *testing.T) {
	for seed := range uint64(500) {
		text := randprog.Generate(seed)
		if len(text) > 15_000 { // Slow to reduce.
			continue
		}
		failure, err := difftest.Check(text, miscompiling{})
		if err != nil {
			t.Fatal(err)
		}
		if failure != nil && errors.Is(failure.Err, difftest.ErrOutput) {
			if small := failure.Reduced().Text; !strings.Contains(small, "ashr") || 2*strings.Count(small, "\n  ") > strings.Count(text, "\n  ") {
				t.Errorf("program %d reduces only to\n%s", seed, small)
			}
			return
		}
	}
	t.Error("no program noticed")
}
