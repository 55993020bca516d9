package report

import (
	"fmt"
	"time"

	"github.com/stillpoint/stillpoint/internal/lab/chart"
	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/internal/lab/metric"
)

// A measure is a number that every run has.
type measure struct {
	name, unit string
	scale      chart.Scale
	of         func(*experiment.Subject, *experiment.Run) float64
}

var (
	wallTime = measure{"Time", "ms", chart.Adaptive, func(_ *experiment.Subject, r *experiment.Run) float64 { return milliseconds(r.Wall) }}
	cpuTime  = measure{"CPU time", "ms", chart.Adaptive, func(_ *experiment.Subject, r *experiment.Run) float64 { return milliseconds(r.CPU) }}
	resident = measure{"Resident memory", "MiB", chart.Adaptive, func(_ *experiment.Subject, r *experiment.Run) float64 { return mebibytes(r.Resident) }}

	wallOverhead = measure{"Time overhead", "× ideal", chart.Ratio, func(s *experiment.Subject, r *experiment.Run) float64 {
		wall, _ := s.Overhead(r)
		return wall
	}}
	cpuOverhead = measure{"CPU overhead", "× ideal", chart.Ratio, func(s *experiment.Subject, r *experiment.Run) float64 {
		_, cpu := s.Overhead(r)
		return cpu
	}}

	costs = [...]*measure{&wallTime, &cpuTime, &wallOverhead, &cpuOverhead, &resident}
)

func mebibytes(bytes uint64) float64       { return float64(bytes) / (1 << 20) }
func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// A group is subjects that are shown as one, by their geometric mean. That of one subject is the subject's own figure.
type group []*experiment.Subject

// estimate reports false if the heap was too small for any subject.
func (g group) estimate(m *measure, variant, heap int) (metric.Estimate, bool) {
	samples := make([][]float64, len(g))
	for i, s := range g {
		for _, run := range s.Trials[variant][heap].Runs {
			samples[i] = append(samples[i], m.of(s, &run))
		}
	}
	means := metric.GeometricMeans(samples)
	if means == nil {
		return metric.Estimate{}, false
	}
	return metric.Summarise(means), true
}

func point(x float64, e metric.Estimate) chart.Point {
	if !e.HasInterval() {
		return chart.Point{X: x, Y: e.Median}
	}
	return chart.Point{X: x, Y: e.Median, Low: e.Low, High: e.High}
}

// spread gives the farther bound of an interval, as benchstat does.
func spread(e metric.Estimate) string {
	if !e.HasInterval() || e.Median == 0 {
		return ""
	}
	return fmt.Sprintf("±%.0f%%", 100*max(e.High-e.Median, e.Median-e.Low)/e.Median)
}
