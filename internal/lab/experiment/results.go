package experiment

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/metric"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Program is a module's text, with the arguments of its entry.
type Program struct {
	File  string
	Text  []byte
	Words []string // The arguments as they were written.
	Args  []uint64
}

func (p *Program) String() string { return strings.Join(append([]string{p.File}, p.Words...), " ") }

// A Variant is a collector with a relocation mode.
type Variant struct {
	Collector, Relocation string
	Mode                  jit.Relocation
}

func (v Variant) String() string { return v.Collector + " (" + v.Relocation + ")" }

// A Multiple is a heap limit, in multiples of the live data.
type Multiple float64

// IsUnlimited reports whether the limit is left to the default.
func (m Multiple) IsUnlimited() bool { return math.IsInf(float64(m), 1) }

func (m Multiple) String() string {
	if m.IsUnlimited() {
		return "unlimited"
	}
	return fmt.Sprintf("%gx", float64(m))
}

// Results are all that an experiment found.
type Results struct {
	*Design
	Machine  []Detail
	Subjects [][]*Subject // By program, then by thread count.
}

// A Subject is a program on some number of threads.
type Subject struct {
	*Program
	Threads  int
	Live     uint64     // One thread's peak, times the threads.
	MinHeaps []uint64   // By variant, if they were searched for. None is below [LeastHeap].
	Trials   [][]*Trial // By variant, then by heap limit.
	Ideal    metric.Cost

	output   uint64        // The checksum of what each thread should print.
	patience time.Duration // How long a run in a limited heap may take.
}

func (s *Subject) String() string {
	if s.Threads == 1 {
		return s.Program.String()
	}
	return fmt.Sprintf("%v, %d threads", s.Program, s.Threads)
}

// A Trial is one way of running a subject.
type Trial struct {
	Variant  Variant
	Heap     Multiple
	Runs     []Run
	TooSmall error // How a run showed that the heap is. There are no runs then.
}

func (t *Trial) String() string { return fmt.Sprintf("%v, heap %v", t.Variant, t.Heap) }

// MedianRun returns the run of the median time. There must be one.
func (t *Trial) MedianRun() Run {
	return slices.SortedFunc(slices.Values(t.Runs), func(a, b Run) int { return cmp.Compare(a.Wall, b.Wall) })[len(t.Runs)/2]
}

// A Run is what one process measured, from the constructors until the last thread returned.
type Run struct {
	metric.Cost
	Resident uint64 // The peak, in bytes.
	Stats    gc.Stats
	Events   []gc.Event // Timed from the run's start.
}

// Stops returns when the program stood still.
func (r *Run) Stops() []metric.Stop { return metric.Stops(r.Events, r.Wall) }

// Overhead returns a run's lower-bound overheads in wall and CPU time. 1 is none.
func (s *Subject) Overhead(r *Run) (wall, cpu float64) {
	ratio := func(total, ideal time.Duration) float64 { return float64(total) / float64(ideal) }
	return ratio(r.Wall, s.Ideal.Wall), ratio(r.CPU, s.Ideal.CPU)
}
