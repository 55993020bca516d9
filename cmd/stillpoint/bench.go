package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/disasm"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

type benchCommand struct {
	entry, report           string
	collectors, relocations []string
	heaps                   []float64
	count                   int
	level                   jit.Level
}

func defineBench(flags *pflag.FlagSet) action {
	b := new(benchCommand)
	flags.SetInterspersed(false) // An argument may be a negative number.
	flags.StringVar(&b.entry, "entry", "main", "the `NAME` of the function to call")
	flags.StringSliceVar(&b.collectors, "gc", []string{"generational", "semispace", "compact"}, "a `LIST` of collectors")
	flags.Float64SliceVar(&b.heaps, "heap", []float64{1.5, 2.5, 4, 8, 0}, "a `LIST` of heap limits, in multiples of live data; 0 is no limit")
	flags.Lookup("heap").DefValue = "[1.5,2.5,4,8,0]"
	flags.StringSliceVar(&b.relocations, "relocate", []string{"vreg"}, "a `LIST` of relocation modes, of vreg and spill")
	flags.VarP(choose(&b.level, levels), "level", "O", "how hard to optimise")
	flags.IntVar(&b.count, "count", 6, "run each combination `N` times")
	flags.StringVar(&b.report, "report", "", "write an HTML report to `FILE`")
	return b.run
}

func (b *benchCommand) run(ctx context.Context, console console, operands []string) error {
	variants, err := b.variants()
	if err != nil {
		return err
	}
	subjects, err := b.readSubjects(console, operands)
	if err != nil {
		return err
	}
	if b.report != "" { // A bad path is better found before the runs.
		if err := console.write(b.report, nil); err != nil {
			return err
		}
	}
	if err := b.measure(ctx, console, subjects, variants); err != nil {
		return err
	}
	if err := printBenchmarks(console, subjects); err != nil || b.report == "" {
		return err
	}
	page, err := renderReport(subjects)
	if err != nil {
		return err
	}
	return console.write(b.report, page)
}

// variants checks the flags, and returns a trial for each collector and relocation mode.
func (b *benchCommand) variants() (all []trial, err error) {
	switch {
	case b.count < 1 || len(b.heaps) == 0 || len(b.collectors) == 0 || len(b.relocations) == 0:
		return nil, usagef("--count must be positive, and no list empty")
	case slices.ContainsFunc(b.heaps, func(x float64) bool { return x != 0 && !(x >= 1) }):
		return nil, usagef("each --heap must be 0 or at least 1")
	case b.report == "-":
		return nil, usagef("the results and --report - cannot share standard output")
	}
	for i, multiple := range b.heaps {
		if multiple == 0 {
			b.heaps[i] = math.Inf(1)
		}
	}
	slices.Sort(b.heaps)
	b.heaps = slices.Compact(b.heaps)
	for _, collector := range b.collectors {
		for _, relocation := range b.relocations {
			t := trial{collector: collector, relocation: relocation}
			t.config.Level = b.level
			if err := choose(&t.config.Heap.Plan, collectors).Set(collector); err != nil {
				return nil, usagef("--gc %q: %w", collector, err)
			}
			if err := choose(&t.config.Relocate, relocations).Set(relocation); err != nil {
				return nil, usagef("--relocate %q: %w", relocation, err)
			}
			all = append(all, t)
		}
	}
	return all, nil
}

// readSubjects reads each program. Its arguments run up to the next name that ends in ".ll".
func (b *benchCommand) readSubjects(console console, operands []string) (subjects []*subject, err error) {
	if len(operands) == 0 {
		return nil, usagef("expected a file")
	}
	for len(operands) > 0 {
		end := 1
		for end < len(operands) && !strings.HasSuffix(operands[end], ".ll") {
			end++
		}
		file, err := console.read(operands[0], llvm.MaxFileSize)
		if err != nil {
			return nil, err
		}
		s := &subject{entry: b.entry, words: slices.Concat([]string{file.name}, operands[1:end])}
		if s.module, err = llvm.ParseString(file.name, file.contents); err != nil {
			return nil, err
		}
		entry, err := findEntry(s.module, b.entry)
		if err != nil {
			return nil, err
		}
		if s.args, err = parseArguments(s.module, entry, operands[1:end]); err != nil {
			return nil, err
		}
		subjects, operands = append(subjects, s), operands[end:]
	}
	return subjects, nil
}

func (b *benchCommand) measure(ctx context.Context, console console, subjects []*subject, variants []trial) error {
	progress := mpb.New(mpb.WithOutput(console.err))
	bar := progress.AddBar(int64(len(subjects)*(1+b.count*len(variants)*len(b.heaps))), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.CountersNoUnit("run %d of %d")), mpb.AppendDecorators(decor.AverageETA(decor.ET_STYLE_GO)))
	defer progress.Wait()
	defer bar.Abort(true)

	for _, s := range subjects {
		if err := s.measureLiveData(ctx, b.level); err != nil {
			return fmt.Errorf("%s: %w", s.title(), err)
		}
		bar.Increment()
		s.plan(variants, b.heaps)
		for range b.count { // In turns, so that a change in the machine's load touches all alike.
			for _, t := range slices.Concat(s.trials...) {
				if err := s.try(ctx, t); err != nil {
					return fmt.Errorf("%s, %s, heap %s: %w", s.title(), t.variant(), t.heapName(), err)
				}
				bar.Increment()
			}
		}
	}
	return nil
}

// printBenchmarks writes Go's benchmark format, and notes the heaps that were too small.
func printBenchmarks(console console, subjects []*subject) error {
	var text strings.Builder
	fmt.Fprintf(&text, "goos: %s\ngoarch: %s\n", runtime.GOOS, runtime.GOARCH)
	for _, s := range subjects {
		for _, t := range slices.Concat(s.trials...) {
			if t.tooSmall {
				fmt.Fprintf(console.err, "%s, %s, heap %s: %v\n", s.title(), t.variant(), t.heapName(), gc.ErrOutOfMemory)
			}
			for _, run := range t.runs {
				fmt.Fprintf(&text, "BenchmarkRun/program=%s/gc=%s/heap=%s/relocate=%s\t1\t%d ns/op\t%d paused-ns/op\t%d p99-pause-ns\t%d peak-B\n",
					s.benchmarkName(), t.collector, t.heapName(), t.relocation,
					run.elapsed, run.stats.PauseTotal, run.stats.PauseP99, run.stats.PeakHeap)
			}
		}
	}
	if !strings.Contains(text.String(), "Benchmark") {
		return errors.New("no program finished in any of the heaps")
	}
	_, err := io.WriteString(console.out, text.String())
	return err
}

// benchmarkName avoids the characters that mean something to benchstat.
func (s *subject) benchmarkName() string {
	words := append([]string{strings.TrimSuffix(filepath.Base(s.words[0]), ".ll")}, s.words[1:]...)
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) || r == '/' || r == '=' {
			return '_'
		}
		return r
	}, strings.Join(words, ":"))
}

func findEntry(m *ir.Module, name string) (*ir.Symbol, error) {
	entry := m.Lookup(name)
	if entry == nil || entry.Body == nil {
		return nil, fmt.Errorf("%s: there is no function %s to call; name another with --entry", m.Source.Name, disasm.Symbol(name))
	}
	return entry, nil
}
