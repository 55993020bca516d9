package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestThreadsPrintInOrder(t *testing.T) {
	testenv.NeedsNative(t)
	for _, program := range []string{"splay.600", "binary_trees.6"} { // The first keeps its tree in a variable.
		name, size, _ := strings.Cut(program, ".")
		got := stillpoint(t, "", "run", "--entry=run", "--threads=3", "--gc-stress", testenv.Path(t, "testdata/workloads/"+name+".ll"), size)
		got.expect(t, exitSuccess)
		if want := string(testenv.ReadFile(t, testenv.Path(t, "testdata/workloads/"+program+".out"))); got.out != strings.Repeat(want, 3) {
			t.Errorf("%v\nwant three times %q", got, want)
		}
	}
}

// meeting has each thread print a ticket and wait until that many are drawn. The one with the unlucky ticket traps.
const meeting = `
declare void @print_i64(i64)
@drawn = global i64 0
define i64 @main(i64 %all, i64 %unlucky) {
  %ticket = atomicrmw add ptr @drawn, i64 1 seq_cst
  call void @print_i64(i64 %ticket)
  %fails = icmp eq i64 %ticket, %unlucky
  br i1 %fails, label %trap, label %wait
wait:
  %now = load atomic i64, ptr @drawn seq_cst, align 8
  %met = icmp eq i64 %now, %all
  br i1 %met, label %done, label %wait
done:
  ret i64 %now
trap:
  unreachable
}`

func TestThreadsRunAtOnce(t *testing.T) {
	testenv.NeedsNative(t)
	got := stillpoint(t, meeting, "run", "--threads=4", "--share-globals", "--timeout=1m", "-", "4", "-1")
	got.expect(t, exitSuccess, "thread 1: @main returned 4\n", "thread 4: @main returned 4\n")
	if tickets := slices.Sorted(strings.FieldsSeq(got.out)); !slices.Equal(tickets, []string{"0", "1", "2", "3"}) {
		t.Error(got)
	}
}

func TestFailureStopsAllThreads(t *testing.T) {
	testenv.NeedsNative(t)
	got := stillpoint(t, meeting, "run", "--threads=3", "--share-globals", "-", "4", "2")
	got.expect(t, exitFailure, "unreachable")
	if strings.Count(got.err, "thread ") != 1 || strings.Contains(got.err, "canceled") {
		t.Errorf("%v\nwant only the trap", got)
	}
	got = stillpoint(t, meeting, "run", "--threads=2", "--timeout=300ms", "-", "2", "-1")
	got.expect(t, exitFailure, "timed out after 300ms")
	if got.out != "0\n0\n" {
		t.Errorf("%v\nwant what both copies printed", got)
	}
}
