// Package experiment runs programs under each combination of collector, heap limit and thread count.
//
// Every run has a process of its own. Its CPU time and resident memory are then its own,
// it inherits nothing from the runs before it, and a collector that crashes is reported by name.
package experiment

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/metric"
	"github.com/stillpoint/stillpoint/internal/lab/process"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A collector that never gives up may collect at every allocation, for hours. The run that measures the live
// data already collects at each tenth of growth, so one that takes this many times as long is thrashing.
const (
	thrashFactor  = 30
	leastPatience = 2 * time.Second
)

var errThrashing = errors.New("stopped, since it did little but collect")

func isTooSmall(err error) bool {
	return errors.Is(err, gc.ErrOutOfMemory) || errors.Is(err, errThrashing)
}

// A Design says what to vary. Heaps and Threads are in ascending order.
type Design struct {
	Entry        string
	Level        jit.Level
	Variants     []Variant
	Heaps        []Multiple
	Threads      []int
	ShareGlobals bool
	Count        int
	FindMinHeap  bool
}

// Steps returns how often Conduct reports progress for each program.
func (d *Design) Steps() int {
	each := d.Count * len(d.Heaps)
	if d.FindMinHeap {
		each++
	}
	return 1 + each*len(d.Variants)*len(d.Threads)
}

// Conduct measures the programs, and calls stepped after each step.
func (d *Design) Conduct(ctx context.Context, programs []Program, stepped func()) (*Results, error) {
	results := &Results{Design: d, Machine: describeMachine()}
	for i := range programs {
		p := &programs[i]
		probe := d.order(p, 1)
		probe.ProbeLiveData = true
		first, err := probe.place(ctx)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", p, err)
		}
		stepped()
		var subjects []*Subject
		for _, threads := range d.Threads {
			s := &Subject{Program: p, Threads: threads, Live: first.Live * uint64(threads), output: first.Outputs[0]}
			s.patience = leastPatience + thrashFactor*first.Run.Wall*time.Duration(threads)
			if err := d.measure(ctx, s, stepped); err != nil {
				return nil, fmt.Errorf("%v, %w", s, err)
			}
			subjects = append(subjects, s)
		}
		results.Subjects = append(results.Subjects, subjects)
	}
	return results, nil
}

func (d *Design) order(p *Program, threads int) order {
	return order{Program: p, Entry: d.Entry, Level: d.Level, Team: process.Team{Threads: threads, ShareGlobals: d.ShareGlobals}}
}

func (d *Design) measure(ctx context.Context, s *Subject, stepped func()) error {
	for _, v := range d.Variants {
		var row []*Trial
		for _, heap := range d.Heaps {
			row = append(row, &Trial{Variant: v, Heap: heap})
		}
		s.Trials = append(s.Trials, row)
	}
	trials := slices.Concat(s.Trials...)
	for range d.Count { // In turns, so that a change in the machine's load touches all alike.
		for _, t := range trials {
			if t.TooSmall == nil {
				if err := d.addRun(ctx, s, t); err != nil {
					return fmt.Errorf("%v: %w", t, err)
				}
			}
			stepped()
		}
	}
	s.Ideal = ideal(trials, s.Threads)
	if !d.FindMinHeap {
		return nil
	}
	for _, v := range d.Variants {
		least, err := d.minHeap(ctx, s, v)
		if err != nil {
			return err
		}
		s.MinHeaps = append(s.MinHeaps, least)
		stepped()
	}
	return nil
}

func (d *Design) addRun(ctx context.Context, s *Subject, t *Trial) error {
	o := d.order(s.Program, s.Threads)
	o.Variant, o.KeepEvents = t.Variant, true
	if !t.Heap.IsUnlimited() {
		o.Limit = uint64(min(float64(t.Heap)*float64(s.Live), gc.MaxLimit))
	}
	run, err := s.try(ctx, o)
	switch {
	case isTooSmall(err): // To keep the runs that were lucky would flatter the collector.
		t.Runs, t.TooSmall = nil, err
	case err != nil:
		return err
	default:
		t.Runs = append(t.Runs, *run)
	}
	return nil
}

func (d *Design) minHeap(ctx context.Context, s *Subject, v Variant) (uint64, error) {
	o := d.order(s.Program, s.Threads)
	o.Variant = v
	least, err := searchHeap(s.Live, func(limit uint64) (bool, error) {
		o.Limit = limit
		_, err := s.try(ctx, o)
		if isTooSmall(err) {
			return false, nil
		}
		return true, err
	})
	if err != nil {
		return 0, fmt.Errorf("%v, heap of %d bytes: %w", v, o.Limit, err)
	}
	return least, nil
}

// try makes a run, and checks what it printed.
func (s *Subject) try(ctx context.Context, o order) (*Run, error) {
	if o.Limit != 0 {
		o.Patience = s.patience
	}
	got, err := o.place(ctx)
	if err != nil {
		return nil, err
	}
	mayRace := o.Team.ShareGlobals && o.Team.Threads > 1
	if !mayRace && slices.ContainsFunc(got.Outputs, func(sum uint64) bool { return sum != s.output }) {
		return nil, errors.New("the program printed something other than in its first run")
	}
	return &got.Run, nil
}

func ideal(trials []*Trial, threads int) metric.Cost {
	distilled := make([][]metric.Cost, len(trials))
	for i, t := range trials {
		for _, run := range t.Runs {
			distilled[i] = append(distilled[i], metric.Distil(run.Cost, threads, run.Events, run.Stats.Concurrent))
		}
	}
	return metric.Ideal(distilled)
}
