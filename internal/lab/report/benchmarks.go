package report

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/stillpoint/stillpoint/internal/lab/experiment"
)

// Benchmarks writes the results to out in Go's benchmark format, and the heaps that were too small to notes.
func Benchmarks(out, notes io.Writer, results *experiment.Results) error {
	var text strings.Builder
	fmt.Fprintf(&text, "goos: %s\ngoarch: %s\n", runtime.GOOS, runtime.GOARCH)
	finished := false
	for _, s := range slices.Concat(results.Subjects...) {
		program, threads := programName(s.Program), ""
		if slices.Max(results.Threads) > 1 {
			threads = fmt.Sprintf("/threads=%d", s.Threads)
		}
		for _, t := range slices.Concat(s.Trials...) {
			if t.TooSmall != nil {
				fmt.Fprintf(notes, "%v, %v: %v\n", s, t, t.TooSmall)
			}
			for _, run := range t.Runs {
				fmt.Fprintf(&text, "BenchmarkRun/program=%s/gc=%s/heap=%v/relocate=%s%s\t1\t%s\n",
					program, word(t.Variant.Collector), t.Heap, t.Variant.Relocation, threads, runValues(s, &run))
				finished = true
			}
		}
		for i, least := range s.MinHeaps {
			v := results.Variants[i]
			fmt.Fprintf(&text, "BenchmarkMinHeap/program=%s/gc=%s/relocate=%s%s\t1\t%d min-heap-B\n", program, word(v.Collector), v.Relocation, threads, least)
		}
	}
	if !finished {
		return errors.New("no program finished in any of the heaps")
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func runValues(s *experiment.Subject, run *experiment.Run) string {
	stats := &run.Stats
	wall, cpu := s.Overhead(run)
	var text strings.Builder
	fmt.Fprintf(&text, "%d ns/op\t%d paused-ns/op\t%d p99-pause-ns\t%d peak-B\t%d cpu-ns/op\t%d resident-B\t%.4f wall-lbo\t%.4f cpu-lbo",
		run.Wall, stats.PauseTotal, stats.PauseP99, stats.PeakHeap, run.CPU, run.Resident, wall, cpu)
	for _, name := range slices.Sorted(maps.Keys(stats.Counters)) {
		fmt.Fprintf(&text, "\t%d %s-count", stats.Counters[name], word(name))
	}
	return text.String()
}

func programName(p *experiment.Program) string {
	return word(strings.Join(append([]string{strings.TrimSuffix(filepath.Base(p.File), ".ll")}, p.Words...), ":"))
}

// word replaces the characters that mean something to benchstat.
func word(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) || r == '/' || r == '=' {
			return '_'
		}
		return r
	}, text)
}
