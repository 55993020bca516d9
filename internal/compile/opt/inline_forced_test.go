package opt_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/llvm"
)

// Each function calls the one before it twice, so to force them all would make 2^40 instructions.
func TestForcedInliningIsBounded(t *testing.T) {
	var text strings.Builder
	text.WriteString("define void @f0(ptr %p) alwaysinline { store volatile i8 0, ptr %p  ret void }\n")
	for i := range 40 {
		fmt.Fprintf(&text, "define void @f%d(ptr %%p) alwaysinline { call void @f%d(ptr %%p)  call void @f%[2]d(ptr %%p)  ret void }\n", i+1, i)
	}
	m, err := llvm.Parse("doubling.ll", []byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	total, bodies := 0, optimized(t, m, false)
	for _, f := range bodies {
		total += len(f.Insts)
	}
	if forced := len(bodies[m.Lookup("f12").ID].Insts); forced < 1<<12 || total > 1<<21 {
		t.Errorf("@f12 has %d instructions, and the module %d", forced, total)
	}
}
