package metric

import (
	"cmp"
	"slices"
	"time"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Stop is a time in which the program stood still.
type Stop struct{ Start, End time.Duration }

// Length returns how long it lasted.
func (s Stop) Length() time.Duration { return s.End - s.Start }

// Stops returns the pauses within a run of some length, in order. Those that touch or overlap are one stop.
func Stops(events []gc.Event, length time.Duration) (stops []Stop) {
	byStart := func(a, b gc.Event) int { return cmp.Compare(a.Start, b.Start) }
	for _, event := range slices.SortedFunc(slices.Values(events), byStart) {
		stop := Stop{max(event.Start, 0), min(event.Start+event.Pause, length)}
		last := len(stops) - 1
		switch {
		case stop.Length() <= 0:
		case last >= 0 && stop.Start <= stops[last].End:
			stops[last].End = max(stops[last].End, stop.End)
		default:
			stops = append(stops, stop)
		}
	}
	return stops
}

// MinimumUtilisation returns the least share of any window of that size in which the program ran.
// A window longer than the run is the run.
//
// A window loses none of its stopped time by sliding until it begins where a stop does, so only those are tried.
// One that then passes the run's end holds no more than the run's last window, so it needs no care.
func MinimumUtilisation(stops []Stop, length, window time.Duration) float64 {
	window = min(window, length)
	var worst, begun time.Duration // begun is the whole length of the stops that begin within the window.
	next := 0
	for _, first := range stops {
		end := first.Start + window
		for ; next < len(stops) && stops[next].Start < end; next++ {
			begun += stops[next].Length()
		}
		worst = max(worst, begun-max(stops[next-1].End-end, 0))
		begun -= first.Length()
	}
	return 1 - float64(worst)/float64(window)
}
