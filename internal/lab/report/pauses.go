package report

// The charts that are drawn from events, each for one heap limit.

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/chart"
	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/internal/lab/metric"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// curvePoints is about as many as the eye can tell apart.
const curvePoints = 100

func eventCharts(trials []*experiment.Trial) []*chart.Chart {
	return []*chart.Chart{
		utilisation(trials),
		pauseDistribution(trials),
		overTime(trials, "Heap held", func(e gc.Event) uint64 { return e.Resident }),
		overTime(trials, "Heap in use after each collection", func(e gc.Event) uint64 { return e.After }),
	}
}

// withLines gives c a line for each trial, which is empty if its heap was too small.
func withLines(c chart.Chart, trials []*experiment.Trial, points func(*experiment.Trial) []chart.Point) *chart.Chart {
	c.Absent = "No run both collected and finished."
	for _, t := range trials {
		line := chart.Line{Name: t.Variant.String()}
		if t.Runs != nil {
			line.Points = points(t)
		}
		c.Lines = append(c.Lines, line)
	}
	return &c
}

func durationAxis(title string) chart.Axis {
	return chart.Axis{Title: title, Scale: chart.Logarithmic, Format: func(ms float64) string {
		switch {
		case ms < 1:
			return chart.Round(ms*1000) + " µs"
		case ms < 1000:
			return chart.Round(ms) + " ms"
		}
		return chart.Round(ms/1000) + " s"
	}}
}

// utilisation shows each window's median over the runs, from below the least of the longest stops up to the whole run.
func utilisation(trials []*experiment.Trial) *chart.Chart {
	shortest := time.Duration(math.MaxInt64)
	for _, t := range trials {
		for _, run := range t.Runs {
			if run.Stats.PauseMax > 0 {
				shortest = min(shortest, max(run.Stats.PauseMax/2, 1))
			}
		}
	}
	c := chart.Chart{Caption: "Minimum mutator utilisation", X: durationAxis("window"), Y: chart.Axis{Title: "share of the worst window", Scale: chart.Linear}}
	for percent := 0.0; percent <= 100; percent += 20 {
		c.Y.Ticks = append(c.Y.Ticks, chart.Tick{Value: percent, Label: chart.Round(percent) + "%"})
	}
	return withLines(c, trials, func(t *experiment.Trial) (points []chart.Point) {
		if shortest == math.MaxInt64 {
			return nil
		}
		stops, samples := make([][]metric.Stop, len(t.Runs)), make([]float64, len(t.Runs))
		for i, run := range t.Runs {
			stops[i] = run.Stops()
		}
		whole := t.MedianRun().Wall
		for _, window := range geometricSteps(float64(min(shortest, whole)), float64(whole)) {
			for i, run := range t.Runs {
				samples[i] = metric.MinimumUtilisation(stops[i], run.Wall, time.Duration(window))
			}
			points = append(points, chart.Point{X: milliseconds(time.Duration(window)), Y: 100 * metric.Summarise(samples).Median})
		}
		return points
	})
}

func geometricSteps(from, to float64) []float64 {
	steps := make([]float64, curvePoints+1)
	for i := range steps {
		steps[i] = from * math.Pow(to/from, float64(i)/curvePoints)
	}
	return steps
}

// pauseDistribution pools the runs. Its axis stretches the tail: at x, one pause in x is at least that long.
func pauseDistribution(trials []*experiment.Trial) *chart.Chart {
	most := 0
	c := chart.Chart{Caption: "Pause distribution", X: chart.Axis{Title: "percentile", Scale: chart.Logarithmic}, Y: durationAxis("pause")}
	drawn := withLines(c, trials, func(t *experiment.Trial) (points []chart.Point) {
		var pauses []time.Duration
		for _, run := range t.Runs {
			for _, stop := range run.Stops() {
				pauses = append(pauses, stop.Length())
			}
		}
		if pauses == nil {
			return nil
		}
		slices.Sort(pauses)
		most = max(most, len(pauses))
		count := float64(len(pauses))
		for _, rarity := range geometricSteps(1, count) {
			tail := math.Round(count / rarity)
			points = append(points, chart.Point{X: count / tail, Y: milliseconds(pauses[len(pauses)-int(tail)])})
		}
		return slices.Compact(points)
	})
	for _, rarity := range []float64{1, 2, 4, 10, 20, 100, 1e3, 1e4, 1e5, 1e6} {
		drawn.X.Ticks = append(drawn.X.Ticks, chart.Tick{Value: rarity, Label: chart.Round(100 - 100/rarity)})
		if rarity >= float64(most) {
			break
		}
	}
	return drawn
}

// overTime shows a size at each collection of the median run. Where they crowd, it keeps the least and the greatest.
func overTime(trials []*experiment.Trial, caption string, size func(gc.Event) uint64) *chart.Chart {
	c := chart.Chart{Caption: caption, X: chart.Axis{Title: "ms since the start", Scale: chart.Linear}, Y: chart.Axis{Title: "MiB"}}
	bySize := func(a, b gc.Event) int { return cmp.Compare(size(a), size(b)) }
	return withLines(c, trials, func(t *experiment.Trial) (points []chart.Point) {
		events := t.MedianRun().Events
		for crowd := range slices.Chunk(events, 1+len(events)/curvePoints) {
			for _, e := range []gc.Event{slices.MinFunc(crowd, bySize), slices.MaxFunc(crowd, bySize)} {
				points = append(points, chart.Point{X: milliseconds(max(e.Start+e.Pause, 0)), Y: mebibytes(size(e))})
			}
		}
		slices.SortFunc(points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
		return slices.Compact(points)
	})
}
