package gc

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// Stats sum up a heap's life so far. Sizes are in bytes.
type Stats struct {
	Collector                    string
	Collections, FullCollections uint64
	Allocated, Copied, Promoted  uint64
	// Used is what objects take now, live or not. Resident is what the
	// heap holds of the system's memory, and PeakHeap the most it has held.
	Used, Resident, PeakHeap uint64
	// A pause is a whole stop, from the request to the restart. The percentiles are at most 2% too high.
	PauseTotal, PauseP50, PauseP90, PauseP99, PauseMax time.Duration
	// Concurrent is the collector's work outside pauses, summed over threads: in its
	// own goroutines, and if it is [Incremental], in slow paths of allocation and barriers.
	Concurrent time.Duration
	// Counters are the collector's own. See [Heap.Counter].
	Counters map[string]uint64
}

// String returns a few lines for people to read.
func (s Stats) String() string {
	const mebibyte = float64(1 << 20)
	short := func(d time.Duration) time.Duration { return d.Round(time.Microsecond) }
	var text strings.Builder
	fmt.Fprintf(&text, `collector    %s
collections  %d (%d full)
pauses       total %v, p50 %v, p90 %v, p99 %v, max %v
allocated    %.2f MiB
copied       %.2f MiB
promoted     %.2f MiB
peak heap    %.2f MiB`, s.Collector, s.Collections, s.FullCollections,
		short(s.PauseTotal), short(s.PauseP50), short(s.PauseP90), short(s.PauseP99), short(s.PauseMax),
		float64(s.Allocated)/mebibyte, float64(s.Copied)/mebibyte, float64(s.Promoted)/mebibyte, float64(s.PeakHeap)/mebibyte)
	if s.Concurrent > 0 {
		fmt.Fprintf(&text, "\nconcurrent   %v", short(s.Concurrent))
	}
	for _, name := range slices.Sorted(maps.Keys(s.Counters)) {
		fmt.Fprintf(&text, "\n%-12s %d", name, s.Counters[name])
	}
	return text.String()
}

type totals struct {
	collections, full           uint64
	allocated, copied, promoted uint64
	peak                        uint64
	paused, longest             time.Duration
	// pauses counts each length, rounded up to seven significant bits so that the table stays small.
	pauses     map[time.Duration]uint64
	stops      uint64
	concurrent atomic.Int64
	counters   map[string]*atomic.Uint64
}

// Counter returns a number for the collector to keep, which [Stats] then shows by that name. It is for [Plan.New].
func (h *Heap) Counter(name string) *atomic.Uint64 {
	t := &h.totals
	if t.counters == nil {
		t.counters = map[string]*atomic.Uint64{}
	}
	t.counters[name] = cmp.Or(t.counters[name], new(atomic.Uint64))
	return t.counters[name]
}

// aside is guarded, for what the collector does while the world runs. That counts as work, if it works between pauses at all.
func (h *Heap) aside(when string, work func()) error {
	if h.incremental && !h.paused.Load() {
		defer h.totals.addConcurrent(time.Now())
	}
	return h.guarded(when, work)
}

func (t *totals) addConcurrent(since time.Time) { t.concurrent.Add(int64(time.Since(since))) }

func (t *totals) add(event *Event) {
	t.collections++
	if event.Full {
		t.full++
	}
	t.copied, t.promoted, t.peak = t.copied+event.Copied, t.promoted+event.Promoted, max(t.peak, event.Resident)
	event.Concurrent = time.Duration(t.concurrent.Load())
}

func (t *totals) addPause(pause time.Duration) {
	t.stops, t.paused, t.longest = t.stops+1, t.paused+pause, max(t.longest, pause)
	if t.pauses == nil {
		t.pauses = map[time.Duration]uint64{}
	}
	t.pauses[pause|(1<<bits.Len64(uint64(pause)>>7)-1)]++
}

func (t *totals) percentile(percent uint64) time.Duration {
	var count uint64
	for _, pause := range slices.Sorted(maps.Keys(t.pauses)) {
		count += t.pauses[pause]
		if 100*count >= percent*t.stops {
			return min(pause, t.longest)
		}
	}
	return 0
}

// Stats returns the figures so far. Any goroutine may ask, even after Close.
func (h *Heap) Stats() Stats {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	t, unused := &h.totals, h.unusedBuffers()
	var counters map[string]uint64
	if len(t.counters) > 0 {
		counters = map[string]uint64{}
	}
	for name, counter := range t.counters {
		counters[name] = counter.Load()
	}
	return Stats{
		Collector: h.config.Plan.Name, Collections: t.collections, FullCollections: t.full,
		Allocated: t.allocated - unused, Copied: t.copied, Promoted: t.promoted,
		Used: h.used() - unused, Resident: h.resident(), PeakHeap: max(t.peak, h.resident()),
		PauseTotal: t.paused, PauseP50: t.percentile(50), PauseP90: t.percentile(90), PauseP99: t.percentile(99),
		PauseMax: t.longest, Concurrent: time.Duration(t.concurrent.Load()), Counters: counters,
	}
}
