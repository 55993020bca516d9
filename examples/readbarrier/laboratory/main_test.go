package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

// asCommand, in the environment, makes the test binary act as the command.
const asCommand = "LABORATORY_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

func laboratory(t *testing.T, args ...string) string {
	testenv.NeedsNative(t)
	t.Setenv(asCommand, "1")
	return testenv.Run(t, "", os.Args[0], args...)
}

func TestRun(t *testing.T) {
	got := laboratory(t, "run", "--entry=run", "--gc=readbarrier", "--threads=2", "--gc-stress", testenv.Path(t, "testdata/workloads/binary_trees.ll"), "6")
	if want := string(testenv.ReadFile(t, testenv.Path(t, "testdata/workloads/binary_trees.6.out"))); got != want+want {
		t.Errorf("wrong output %s", testenv.Difference(got, want+want))
	}
}

func TestBench(t *testing.T) {
	report := filepath.Join(t.TempDir(), "report.html")
	got := laboratory(t, "bench", "--entry=run", "--count=1", "--heap=4", "--report", report, testenv.Path(t, "testdata/workloads/binary_trees.ll"), "10")
	page := string(testenv.ReadFile(t, report))
	for _, collector := range []string{"readbarrier", "generational"} {
		if !strings.Contains(got, "/gc="+collector+"/heap=4x/") || !strings.Contains(page, "<td>"+collector) {
			t.Errorf("the results or the report lack %s:\n%s", collector, got)
		}
	}
}
