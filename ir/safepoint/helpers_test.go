package safepoint

import (
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
)

// parse reads a module in which REF is short for the type of references.
func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse("test.ll", []byte(strings.ReplaceAll(text, "REF", "ptr addrspace(1)")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func show(t *testing.T, m *ir.Module) string {
	t.Helper()
	var out strings.Builder
	if err := llvm.Print(&out, m); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func run(t *testing.T, passes string, m *ir.Module) error {
	t.Helper()
	pass, err := ParsePasses(passes)
	if err != nil {
		t.Fatal(err)
	}
	return pass(m)
}
