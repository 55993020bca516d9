package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestBench(t *testing.T) {
	testenv.NeedsNative(t)
	report, trees := filepath.Join(t.TempDir(), "report.html"), testenv.Path(t, "testdata/workloads/binary_trees.ll")
	o := stillpoint(t, "define void @run(i64 %n) { ret void }", "bench", "--entry", "run", "--count", "2", "--heap", "0,1.25,3",
		"--gc", "semispace,compact", "--relocate", "vreg,spill", "--report", report, "-", "-1", trees, "13")
	o.expect(t, exitSuccess, "13, semispace (spill), heap 1.25x: out of memory")
	for line, want := range map[string]int{
		"\nBenchmarkRun/program=<stdin>:-1/":                                      24,
		"\nBenchmarkRun/program=binary_trees:13/":                                 20,
		"\nBenchmarkRun/program=binary_trees:13/gc=compact/heap=1.25x/relocate=s": 2,
	} {
		if got := strings.Count(o.out, line); got != want {
			t.Errorf("%v\ngot %d lines of %q, want %d", o, got, line, want)
		}
	}
	page := string(testenv.ReadFile(t, report))
	if strings.Count(page, "<svg") != 5 || !strings.Contains(page, "&lt;stdin&gt; -1") || strings.Contains(page, "<stdin>") {
		t.Errorf("the report should have five charts, and names as text:\n%.2000s", page)
	}
}

func TestBenchRefusals(t *testing.T) {
	for _, flags := range []string{"--gc fastest", "--relocate none", "--heap 0.5", "--heap NaN", "--count 0", "--report -"} {
		stillpoint(t, "", strings.Fields("bench "+flags+" -")...).expect(t, exitUsage)
	}
	stillpoint(t, "", "bench").expect(t, exitUsage, "expected a file")
	stillpoint(t, "", "bench", "-").expect(t, exitFailure, "no function @main")
}
