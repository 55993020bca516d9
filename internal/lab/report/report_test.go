package report

import (
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/internal/lab/metric"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const markup = `<script>"&`

// twoPrograms take 20 and 80 ms in the roomier heap, twice and eight times their ideal. The second does not fit the other.
func twoPrograms() *experiment.Results {
	const ms = time.Millisecond
	variant := experiment.Variant{Collector: markup + "gc", Relocation: "vreg"}
	results := &experiment.Results{
		Design:  &experiment.Design{Variants: []experiment.Variant{variant}, Heaps: []experiment.Multiple{2, 4}, Threads: []int{1}, Count: 6, FindMinHeap: true},
		Machine: []experiment.Detail{{Name: "Command", Value: markup + "command"}},
	}
	for _, wall := range []time.Duration{20 * ms, 80 * ms} {
		runs := slices.Repeat([]experiment.Run{{
			Cost: metric.Cost{Wall: wall, CPU: 2 * wall}, Resident: 8 << 20,
			Stats:  gc.Stats{PauseMax: 10 * ms, Counters: map[string]uint64{markup + "a counter": 77}},
			Events: []gc.Event{{Cause: gc.ByPin, Start: ms, Pause: 10 * ms, Wait: ms, Phases: []gc.Phase{{Name: markup + "phase", Time: 6 * ms}}}},
		}}, 6)
		results.Subjects = append(results.Subjects, []*experiment.Subject{{
			Program: &experiment.Program{File: markup + "file"}, Threads: 1, Live: 1 << 20, MinHeaps: []uint64{3 << 20},
			Ideal:  metric.Cost{Wall: 10 * ms, CPU: 10 * ms},
			Trials: [][]*experiment.Trial{{{Variant: variant, Heap: 2, Runs: runs}, {Variant: variant, Heap: 4, Runs: runs}}},
		}})
	}
	results.Subjects[1][0].Trials[0][0].Runs = nil
	return results
}

func TestPage(t *testing.T) {
	page, err := HTML(twoPrograms())
	if err != nil {
		t.Fatal(err)
	}
	if bad := regexp.MustCompile(`<script|NaN|Inf\b|ZgotmplZ`).Find(page); bad != nil {
		t.Errorf("the page has %q", bad)
	}
	text := html.UnescapeString(regexp.MustCompile(`(<[^>]*>|\s)+`).ReplaceAllString(string(page), " "))
	means, _, _ := strings.Cut(text, "Live data")
	for _, want := range []string{"2x heap too small", "4x 40.0 ±0% 80.0 ±0% 4.00 ±0% 8.00 ±0% 8.00 ±0%", "(vreg) 3.00 3.00"} {
		if !strings.Contains(means, want) {
			t.Errorf("the means lack %q", want)
		}
	}
	for _, want := range []string{
		markup + "gc", markup + "file", markup + "command", markup + "a counter", "4x 77", "Heap pin",
		"(stopping threads) (unnamed) " + markup + "phase", "4x 1.00 10% 3.00 30% 6.00 60%",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestBenchmarks(t *testing.T) {
	var out strings.Builder
	if err := Benchmarks(&out, io.Discard, twoPrograms()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"/heap=4x/relocate=vreg\t1\t80000000 ns/op\t",
		"\t160000000 cpu-ns/op\t8388608 resident-B\t8.0000 wall-lbo\t16.0000 cpu-lbo\t77 " + markup + "a_counter-count\n",
		"/relocate=vreg\t1\t3145728 min-heap-B\n",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("want %q in:\n%s", want, &out)
		}
	}
}
