package metric

// Lower-bound overhead is the method of Cai, Blackburn, Bond and Maas, "Distilling the Real Cost of Production
// Garbage Collectors" (2022). What a program would cost with a free collector cannot be measured. But take from a
// run what is plainly the collector's, and the rest, its distilled cost, is at least that ideal. So the least distilled
// cost under any collector and heap is the best estimate, and a total divided by it understates the overhead.

import (
	"time"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Cost is time on the clock, and on the processors summed over all threads.
type Cost struct{ Wall, CPU time.Duration }

// Distil takes the collector's plain work from the cost of a run on some threads. In doubt it takes too little, which keeps the bound
// a lower one: the wait for threads to stop stays, since some still run, and a pause counts as one busy core however many it used.
func Distil(total Cost, threads int, events []gc.Event, concurrent time.Duration) Cost {
	var stopped time.Duration
	for _, event := range events {
		stopped += event.Pause - event.Wait
	}
	// Both are timed by the clock, so threads that got less than a core each used less than they say.
	cores := float64(total.CPU) / float64(total.Wall)
	used := min(cores, 1)*float64(stopped) + min(cores/float64(threads), 1)*float64(concurrent)
	return Cost{remainder(total.Wall, stopped), remainder(total.CPU, time.Duration(used))}
}

// remainder takes nothing if the part claims to be the whole, which only a collector that overstates its work can do.
func remainder(whole, part time.Duration) time.Duration {
	if part >= whole {
		return whole
	}
	return whole - part
}

// Ideal takes the distilled costs of each way of running a program, and returns the least of their medians.
func Ideal(trials [][]Cost) Cost {
	return Cost{
		Wall: leastMedian(trials, func(c Cost) time.Duration { return c.Wall }),
		CPU:  leastMedian(trials, func(c Cost) time.Duration { return c.CPU }),
	}
}

func leastMedian(trials [][]Cost, of func(Cost) time.Duration) (least time.Duration) {
	for _, costs := range trials {
		if len(costs) == 0 {
			continue
		}
		samples := make([]float64, len(costs))
		for i, cost := range costs {
			samples[i] = float64(of(cost))
		}
		if median := time.Duration(Summarise(samples).Median); least == 0 || median < least {
			least = median
		}
	}
	return least
}
