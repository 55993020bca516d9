package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc64"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

// A subject is a program with its arguments.
type subject struct {
	words  []string // The file's name, and the arguments as they were written.
	module *ir.Module
	entry  string
	args   []uint64

	live   uint64     // The most bytes that were alive at once.
	output uint64     // A checksum of what it printed.
	trials [][]*trial // By collector and relocation mode, then by heap limit.
}

// A trial is one way of running a subject.
type trial struct {
	collector, relocation string
	multiple              float64 // Of the live data.
	config                jit.Config

	runs     []benchRun
	tooSmall bool // Whether the heap was.
}

type benchRun struct {
	elapsed time.Duration
	output  uint64
	stats   gc.Stats
	events  []gc.Event // Timed from the start of the call.
}

func (s *subject) title() string { return strings.Join(s.words, " ") }
func (t *trial) variant() string { return t.collector + " (" + t.relocation + ")" }

func (t *trial) heapName() string {
	if math.IsInf(t.multiple, 1) {
		return "unlimited"
	}
	return fmt.Sprintf("%gx", t.multiple)
}

func (t *trial) median() (benchRun, bool) {
	if len(t.runs) == 0 {
		return benchRun{}, false
	}
	return slices.SortedFunc(slices.Values(t.runs), func(a, b benchRun) int { return cmp.Compare(a.elapsed, b.elapsed) })[len(t.runs)/2], true
}

func (s *subject) plan(variants []trial, multiples []float64) {
	s.trials = make([][]*trial, len(variants))
	for i, t := range variants {
		for _, multiple := range multiples {
			sized := t
			sized.multiple = multiple
			if !math.IsInf(multiple, 1) {
				sized.config.Heap.Limit = uint64(min(multiple*float64(s.live), gc.MaxLimit))
			}
			s.trials[i] = append(s.trials[i], &sized)
		}
	}
}

func (s *subject) try(ctx context.Context, t *trial) error {
	if t.tooSmall {
		return nil
	}
	run, err := s.run(ctx, t.config)
	switch {
	case errors.Is(err, gc.ErrOutOfMemory):
		t.tooSmall = true
	case err != nil:
		return err
	case run.output != s.output:
		return errors.New("the program printed something other than in its first run")
	default:
		t.runs = append(t.runs, run)
	}
	return nil
}

func (s *subject) run(ctx context.Context, config jit.Config) (run benchRun, err error) {
	var start time.Time
	config.Heap.Observe = func(event gc.Event) {
		event.Start = time.Since(start) - event.Pause
		run.events = append(run.events, event)
	}
	output := crc64.New(crc64.MakeTable(crc64.ISO))
	engine, err := newProcess(config, output)
	if err != nil {
		return run, err
	}
	defer engine.Close()
	module, err := engine.link(s.module)
	if err != nil {
		return run, err
	}
	thread := engine.NewThread(ctx)
	start = time.Now()
	err = module.StartFor(thread)
	if err == nil {
		_, err = module.Function(s.entry).Call(thread, s.args...)
	}
	run.elapsed = time.Since(start)
	err = errors.Join(err, engine.flush())
	run.output, run.stats = output.Sum64(), engine.Stats()
	return run, err
}

// leastLiveData stands for that of a program with next to none, so that its heaps are of some use.
const leastLiveData = 256 << 10

func (s *subject) measureLiveData(ctx context.Context, level jit.Level) error {
	probe := &liveProbe{peak: leastLiveData}
	plan := *semispace.Plan
	plan.New = func(heap *gc.Heap) (_ gc.Collector, err error) {
		probe.Collector, err = semispace.Plan.New(heap)
		return probe, err
	}
	run, err := s.run(ctx, jit.Config{Options: jit.Options{Level: level}, Heap: gc.Config{Plan: &plan}})
	s.live, s.output = probe.peak, run.output
	return err
}

// A liveProbe finds the peak of the live data to within a tenth: it is a
// semispace collector that collects whenever the heap could be further above the peak than that.
type liveProbe struct {
	gc.Collector
	used, peak uint64
	collected  bool // Whether nothing was allocated since the last collection.
}

func (p *liveProbe) Allocate(least, most uint64) gc.Range {
	if p.used+least > p.peak+p.peak/10 && !p.collected {
		return gc.Range{}
	}
	block := p.Collector.Allocate(least, most)
	p.used, p.collected = p.used+block.Size(), false
	return block
}

func (p *liveProbe) Collect(collection *gc.Collection) {
	p.Collector.Collect(collection)
	p.used, p.peak, p.collected = collection.Copied, max(p.peak, collection.Copied+collection.Need), true
}
