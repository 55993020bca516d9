package main

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestBench(t *testing.T) {
	testenv.NeedsNative(t)
	report, trees := filepath.Join(t.TempDir(), "report.html"), testenv.Path(t, "testdata/workloads/binary_trees.ll")
	o := stillpoint(t, "define void @run(i64 %n) { ret void }", "bench", "--entry", "run", "--count", "2", "--heap", "0,1.25,3",
		"--gc", "semispace,compact", "--relocate", "vreg,spill", "--report", report, "--min-heap=false", "-", "-1", trees, "13")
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
	if !strings.Contains(page, "&lt;stdin&gt; -1") || strings.Contains(page, "<stdin>") {
		t.Errorf("the report should have names as text:\n%.2000s", page)
	}
}

// value returns the number that has a unit, on the first line of bench's output that matches.
func (o outcome) value(t *testing.T, line, unit string) float64 {
	t.Helper()
	match := regexp.MustCompile(line + `.*\t([\d.]+) ` + unit + `\s`).FindStringSubmatch(o.out)
	if match == nil {
		t.Fatalf("%v\nwant %s for %s", o, unit, line)
	}
	value, err := strconv.ParseFloat(match[1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// keeper fills that many objects of 64 KiB, and keeps them all.
const keeper = `
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
@list = global ptr addrspace(1) null
define void @main(i64 %n) gc "statepoint-example" {
entry:
  br label %loop
loop:
  %i = phi i64 [1, %entry], [%next, %loop]
  %node = call ptr addrspace(1) @gc_alloc(i64 1, i64 65520)
  %bytes = getelementptr i8, ptr addrspace(1) %node, i64 8
  call void @llvm.memset.p1.i64(ptr addrspace(1) %bytes, i8 1, i64 65520, i1 false)
  %rest = load ptr addrspace(1), ptr @list
  store ptr addrspace(1) %rest, ptr addrspace(1) %node
  store ptr addrspace(1) %node, ptr @list
  %next = add i64 %i, 1
  %more = icmp ult i64 %i, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}`

const mebibyte = 1 << 20

func TestMinimumHeap(t *testing.T) {
	testenv.NeedsNative(t)
	o := stillpoint(t, keeper, "bench", "--count=1", "--heap=0", "--gc=semispace,compact", "--threads=1,2", "--min-heap", "-", "32")
	o.expect(t, exitSuccess)
	for line, least := range map[string]float64{
		"compact.*threads=1": 2 * mebibyte, "compact.*threads=2": 4 * mebibyte, "semispace.*threads=1": 4 * mebibyte, "semispace.*threads=2": 8 * mebibyte,
	} {
		if got := o.value(t, line, "min-heap-B"); got < least || got > 1.1*least {
			t.Errorf("%s: the minimum heap is %.0f, want just over %.0f", line, got, least)
		}
	}
}

func TestResidentMemoryIsOneRuns(t *testing.T) {
	testenv.NeedsNative(t)
	calls := testenv.Path(t, "testdata/workloads/calls.ll")
	o := stillpoint(t, strings.Replace(keeper, "@main", "@run", 1), "bench", "--entry=run", "--count=1", "--heap=0", "--gc=compact", "-", "512", calls, "5")
	o.expect(t, exitSuccess)
	if first, second := o.value(t, "<stdin>", "resident-B"), o.value(t, "calls", "resident-B"); first < 32*mebibyte || second > first-24*mebibyte {
		t.Errorf("%.0f bytes are resident for 32 MiB of objects, and then %.0f for none", first, second)
	}
}

func TestBenchReportsWhatGoesWrong(t *testing.T) {
	testenv.NeedsNative(t)
	stillpoint(t, "define void @main() { unreachable }", "bench", "-").expect(t, exitFailure, "<stdin>: ", "unreachable")
	const printsAnAddress = `
		declare void @print_i64(i64)
		@variable = global i64 0
		define void @main() { call void @print_i64(i64 ptrtoint (ptr @variable to i64))  ret void }`
	stillpoint(t, printsAnAddress, "bench", "--threads=2", "-").expect(t, exitFailure, "2 threads, generational (vreg), heap 1.5x: the program printed something other")
}

func TestBenchRefusals(t *testing.T) {
	for _, flags := range []string{"--gc fastest", "--relocate none", "--heap 0.5", "--heap NaN", "--count 0", "--report -", "--threads 1,0"} {
		stillpoint(t, "", strings.Fields("bench "+flags+" -")...).expect(t, exitUsage)
	}
	stillpoint(t, "", "bench").expect(t, exitUsage, "expected a file")
	stillpoint(t, "", "bench", "-").expect(t, exitFailure, "no function @main")
}
