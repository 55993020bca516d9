package isel

import (
	"testing"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/ir/opt"
	"github.com/stillpoint/stillpoint/ir/safepoint"
)

const allFeatures = abi.POPCNT | abi.SSE41 | abi.AVX | abi.FMA | abi.BMI

// eachFunction runs the passes before selection on each function of a file.
func eachFunction(t *testing.T, path string, features abi.Features, visit func(f *ir.Function, bases []ir.Value)) {
	t.Helper()
	m, err := llvm.Parse(path, testenv.ReadFile(t, path))
	if err != nil {
		t.Fatal(err)
	}
	var (
		f         ir.Function
		legalizer legalize.Legalizer
		promoter  opt.Promoter
		poller    safepoint.Poller
		finder    safepoint.BaseFinder
	)
	for _, symbol := range m.Symbols {
		if symbol.Body == nil {
			continue
		}
		if err := legalizer.Function(&f, symbol.Body, features); err != nil {
			t.Fatal(err)
		}
		promoter.Run(&f)
		poller.Place(&f)
		visit(&f, finder.Infer(&f))
	}
}

func programs(t *testing.T) []string {
	t.Helper()
	return append(testenv.Glob(t, "testdata/workloads/*.ll"), testenv.Glob(t, "testdata/cases/*.ll")...)
}

func TestCheckerAcceptsEveryMode(t *testing.T) {
	modes := map[string]Options{
		"optimised":      {Features: allFeatures, Optimize: true, RefRegisters: -1},
		"baseline":       {RefRegisters: -1},
		"spill":          {Features: allFeatures, Optimize: true},
		"one register":   {Features: allFeatures, RefRegisters: 1},
		"few registers":  {Optimize: true, RefRegisters: -1, FewRegisters: true},
		"shuffled":       {Optimize: true, RefRegisters: -1, Shuffle: 1},
		"shuffled spill": {FewRegisters: true, Shuffle: 2},
	}
	var c Compiler
	for name, options := range modes {
		options.Check = true
		for _, path := range programs(t) {
			eachFunction(t, path, options.Features, func(f *ir.Function, bases []ir.Value) {
				if _, err := c.Compile(f, bases, options); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			})
		}
	}
}
