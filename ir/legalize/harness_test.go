package legalize_test

import (
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/interp"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/ir/verify"
)

// featureSets takes each expansion both with and without the instructions that it prefers.
var featureSets = []abi.Features{0, abi.POPCNT | abi.SSE41 | abi.AVX | abi.FMA | abi.BMI}

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse("test.ll", []byte(text))
	if err == nil {
		err = verify.Module(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// tryCore returns the core form of each of m's functions, by SymbolID, or the first refusal.
func tryCore(t testing.TB, m *ir.Module, features abi.Features) ([]*ir.Function, error) {
	t.Helper()
	var l legalize.Legalizer
	bodies := make([]*ir.Function, len(m.Symbols))
	for _, s := range m.Symbols {
		if s.Kind == ir.VariableSymbol && s.IsDefined() {
			if _, err := legalize.Data(m, s); err != nil {
				return nil, err
			}
		}
		if s.Body == nil {
			continue
		}
		bodies[s.ID] = new(ir.Function)
		if err := l.Function(bodies[s.ID], s.Body, features); err != nil {
			return nil, err
		}
		if err := verify.Core(bodies[s.ID]); err != nil {
			t.Fatalf("%v\n%s", err, printed(bodies[s.ID]))
		}
	}
	return bodies, nil
}

func core(t testing.TB, m *ir.Module, features abi.Features) []*ir.Function {
	t.Helper()
	bodies, err := tryCore(t, m, features)
	if err != nil {
		t.Fatal(err)
	}
	return bodies
}

func printed(f *ir.Function) string {
	var text strings.Builder
	if err := llvm.PrintFunction(&text, f); err != nil {
		return err.Error()
	}
	return text.String()
}

// output returns what @run prints.
func output(m *ir.Module, config interp.Config, args ...uint64) (string, error) {
	var text strings.Builder
	config.Output = &text
	_, err := interp.Run(m, config, "run", args...)
	return text.String(), err
}
