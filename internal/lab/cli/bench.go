package cli

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/internal/lab/report"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

type benchCommand struct {
	flags  *pflag.FlagSet
	plans  collectors
	design experiment.Design

	report                  string
	collectors, relocations []string
	heaps                   []float64
}

func defineBench(flags *pflag.FlagSet, plans collectors) action {
	b := &benchCommand{flags: flags, plans: plans}
	d := &b.design
	flags.SetInterspersed(false) // An argument may be a negative number.
	flags.StringVar(&d.Entry, "entry", "main", "the `NAME` of the function to call")
	flags.StringSliceVar(&b.collectors, "gc", plans.names(), "a `LIST` of collectors")
	flags.Float64SliceVar(&b.heaps, "heap", []float64{1.5, 2.5, 4, 8, 0}, "a `LIST` of heap limits, in multiples of live data; 0 is no limit")
	flags.Lookup("heap").DefValue = "[1.5,2.5,4,8,0]"
	flags.IntSliceVar(&d.Threads, "threads", []int{1}, "a `LIST` of how many threads call the entry at once")
	defineShareGlobals(flags, &d.ShareGlobals)
	flags.StringSliceVar(&b.relocations, "relocate", []string{"vreg"}, "a `LIST` of relocation modes, of vreg and spill")
	flags.VarP(choose(&d.Level, levels), "level", "O", "how hard to optimise")
	flags.IntVar(&d.Count, "count", 6, "run each combination `N` times")
	flags.BoolVar(&d.FindMinHeap, "min-heap", false, "search for each collector's minimum heap (default true with --report)")
	flags.StringVar(&b.report, "report", "", "write an HTML report to `FILE`")
	return b.run
}

func (b *benchCommand) run(ctx context.Context, console console, operands []string) error {
	if err := b.completeDesign(); err != nil {
		return err
	}
	programs, err := b.readPrograms(console, operands)
	if err != nil {
		return err
	}
	if b.report != "" { // A bad path is better found before the runs.
		if err := console.write(b.report, nil); err != nil {
			return err
		}
	}
	results, err := b.measure(ctx, console, programs)
	if err != nil {
		return err
	}
	if err := report.Benchmarks(console.out, console.err, results); err != nil || b.report == "" {
		return err
	}
	page, err := report.HTML(results)
	if err != nil {
		return err
	}
	return console.write(b.report, page)
}

// completeDesign checks the flags, and adds those that the design does not take as they are written.
func (b *benchCommand) completeDesign() error {
	d := &b.design
	switch {
	case d.Count < 1 || len(b.heaps) == 0 || len(b.collectors) == 0 || len(b.relocations) == 0 || len(d.Threads) == 0:
		return usagef("--count must be positive, and no list empty")
	case slices.ContainsFunc(b.heaps, func(x float64) bool { return x != 0 && !(x >= 1) }):
		return usagef("each --heap must be 0 or at least 1")
	case b.report == "-":
		return usagef("the results and --report - cannot share standard output")
	}
	for _, multiple := range b.heaps {
		if multiple == 0 {
			multiple = math.Inf(1)
		}
		d.Heaps = append(d.Heaps, experiment.Multiple(multiple))
	}
	slices.Sort(d.Heaps)
	slices.Sort(d.Threads)
	d.Heaps, d.Threads = slices.Compact(d.Heaps), slices.Compact(d.Threads)
	if !b.flags.Changed("min-heap") {
		d.FindMinHeap = b.report != ""
	}
	for _, collector := range b.collectors {
		if err := choose(new(*gc.Plan), b.plans).Set(collector); err != nil {
			return usagef("--gc %q: %w", collector, err)
		}
		for _, name := range b.relocations {
			var mode jit.Relocation
			if err := choose(&mode, relocations).Set(name); err != nil {
				return usagef("--relocate %q: %w", name, err)
			}
			if v := (experiment.Variant{Collector: collector, Relocation: name, Mode: mode}); !slices.Contains(d.Variants, v) {
				d.Variants = append(d.Variants, v)
			}
		}
	}
	return checkThreads(d.Threads...)
}

// readPrograms reads and checks each program. Its arguments run up to the next name that ends in ".ll".
func (b *benchCommand) readPrograms(console console, operands []string) (programs []experiment.Program, err error) {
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
		m, err := llvm.ParseString(file.name, file.contents)
		if err != nil {
			return nil, err
		}
		entry, err := findEntry(m, b.design.Entry)
		if err != nil {
			return nil, err
		}
		p := experiment.Program{File: file.name, Text: []byte(file.contents), Words: operands[1:end]}
		if p.Args, err = parseArguments(m, entry, p.Words); err != nil {
			return nil, err
		}
		programs, operands = append(programs, p), operands[end:]
	}
	return programs, nil
}

func (b *benchCommand) measure(ctx context.Context, console console, programs []experiment.Program) (*experiment.Results, error) {
	progress := mpb.New(mpb.WithOutput(console.err))
	bar := progress.AddBar(int64(len(programs)*b.design.Steps()), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.CountersNoUnit("step %d of %d")), mpb.AppendDecorators(decor.AverageETA(decor.ET_STYLE_GO)))
	defer progress.Wait()
	defer bar.Abort(true)
	return b.design.Conduct(ctx, programs, bar.Increment)
}
