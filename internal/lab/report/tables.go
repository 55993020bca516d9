package report

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/aclements/go-moremath/stats"

	"github.com/stillpoint/stillpoint/internal/lab/chart"
	"github.com/stillpoint/stillpoint/internal/lab/experiment"
)

type table struct {
	Caption string
	Head    []string
	Rows    [][]cell
}

// A cell has a value, and a remark in smaller type. It may span several columns.
type cell struct {
	Value, Remark string
	Span          int
}

func number(x float64) cell { return cell{Value: chart.Number(x)} }
func count(n uint64) cell   { return cell{Value: strconv.FormatUint(n, 10)} }

// trialTable has a row for each variant and heap. No cells mean that the heap was too small.
func trialTable(d *experiment.Design, caption string, head []string, cells func(variant, heap int) []cell) *table {
	t := &table{Caption: caption, Head: append([]string{"Collector", "Heap"}, head...)}
	for variant, v := range d.Variants {
		for heap, multiple := range d.Heaps {
			row := cells(variant, heap)
			if row == nil {
				row = []cell{{Remark: "heap too small", Span: len(head)}}
			}
			t.Rows = append(t.Rows, append([]cell{{Value: v.String()}, {Value: multiple.String()}}, row...))
		}
	}
	return t
}

func costTable(d *experiment.Design, g group) *table {
	var head []string
	for _, m := range costs {
		head = append(head, m.name+", "+m.unit)
	}
	return trialTable(d, "Costs", head, func(variant, heap int) (row []cell) {
		for _, m := range costs {
			if e, ok := g.estimate(m, variant, heap); ok {
				row = append(row, cell{Value: chart.Number(e.Median), Remark: spread(e)})
			}
		}
		return row
	})
}

// An entry is a cell with its column's name.
type entry struct {
	column string
	cell   cell
}

// runTable shows each trial's median run. Its columns are all that any run has, and with none there is no table.
func runTable(d *experiment.Design, s *experiment.Subject, caption string, entries func(*experiment.Run) []entry) *table {
	var head []string
	rows := map[*experiment.Trial][]entry{}
	for _, t := range slices.Concat(s.Trials...) {
		if t.Runs == nil {
			continue
		}
		rows[t] = entries(new(t.MedianRun()))
		for _, e := range rows[t] {
			if !slices.Contains(head, e.column) {
				head = append(head, e.column)
			}
		}
	}
	if head == nil {
		return nil
	}
	return trialTable(d, caption, head, func(variant, heap int) []cell {
		entries, finished := rows[s.Trials[variant][heap]]
		if !finished {
			return nil
		}
		row := make([]cell, len(head))
		for _, e := range entries {
			row[slices.Index(head, e.column)] = e.cell
		}
		return row
	})
}

func collections(run *experiment.Run) []entry {
	s := &run.Stats
	return []entry{
		{"Collections", count(s.Collections)},
		{"Full", count(s.FullCollections)},
		{"Paused, ms", number(milliseconds(s.PauseTotal))},
		{"p99 pause, ms", number(milliseconds(s.PauseP99))},
		{"Longest, ms", number(milliseconds(s.PauseMax))},
		{"Concurrent, ms", number(milliseconds(s.Concurrent))},
		{"Copied, MiB", number(mebibytes(s.Copied))},
		{"Peak heap, MiB", number(mebibytes(s.PeakHeap))},
	}
}

// phases divides all the paused time. Our own two parts are in brackets, apart from the collector's names.
func phases(run *experiment.Run) (entries []entry) {
	const stopping, unnamed = "(stopping threads)", "(unnamed)"
	if len(run.Events) == 0 {
		return nil
	}
	names, times := []string{stopping, unnamed}, map[string]time.Duration{stopping: 0, unnamed: 0}
	var total time.Duration
	for _, event := range run.Events {
		total += event.Pause
		times[stopping] += event.Wait
		times[unnamed] += event.Pause - event.Wait
		for _, phase := range event.Phases {
			if _, seen := times[phase.Name]; !seen {
				names = append(names, phase.Name)
			}
			times[phase.Name] += phase.Time
			times[unnamed] -= phase.Time
		}
	}
	for _, name := range names {
		share := strconv.Itoa(int((100*times[name]+total/2)/max(total, 1))) + "%"
		entries = append(entries, entry{name, cell{Value: chart.Number(milliseconds(times[name])), Remark: share}})
	}
	return entries
}

func causes(run *experiment.Run) []entry {
	counts := map[string]uint64{}
	for _, event := range run.Events {
		counts[string(event.Cause)]++
	}
	return countEntries(counts)
}

func counters(run *experiment.Run) []entry { return countEntries(run.Stats.Counters) }

func countEntries(counts map[string]uint64) (entries []entry) {
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		entries = append(entries, entry{name, count(counts[name])})
	}
	return entries
}

// minHeapTable marks a size as a bound if a search ended at the least heap that it tries.
func minHeapTable(d *experiment.Design, g group) *table {
	if !d.FindMinHeap {
		return nil
	}
	t := &table{Caption: "Minimum heap", Head: []string{"Collector", "MiB", "× live data"}}
	for variant, v := range d.Variants {
		var sizes, multiples []float64
		bound := ""
		for _, s := range g {
			least := s.MinHeaps[variant]
			sizes, multiples = append(sizes, mebibytes(least)), append(multiples, float64(least)/float64(s.Live))
			if least == experiment.LeastHeap {
				bound = "≤ "
			}
		}
		t.Rows = append(t.Rows, []cell{{Value: v.String()}, {Value: bound + chart.Number(stats.GeoMean(sizes))}, {Value: bound + chart.Number(stats.GeoMean(multiples))}})
	}
	return t
}
