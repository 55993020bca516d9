// Package metric is the arithmetic by which collectors are judged.
package metric

import (
	"math"
	"slices"

	"github.com/aclements/go-moremath/stats"
	"golang.org/x/perf/benchmath"
)

// An Estimate is a median with its 95% confidence interval. With fewer than six samples the bounds are infinite.
type Estimate struct{ Median, Low, High float64 }

// HasInterval reports whether there were samples enough.
func (e Estimate) HasInterval() bool { return !math.IsInf(e.Low, 0) && !math.IsInf(e.High, 0) }

// Summarise assumes nothing of the samples' distribution, as benchstat does. There must be some.
func Summarise(samples []float64) Estimate {
	summary := benchmath.AssumeNothing.Summary(benchmath.NewSample(slices.Clone(samples), &benchmath.DefaultThresholds), 0.95)
	return Estimate{summary.Center, summary.Lo, summary.Hi}
}

// GeometricMeans takes each program's samples, and returns the mean over the programs of each round, so
// that means have an interval too. It returns nothing if a program has none: a mean of the rest would mislead.
func GeometricMeans(programs [][]float64) (means []float64) {
	for round := range programs[0] {
		var samples []float64
		for _, program := range programs {
			if round >= len(program) {
				return nil
			}
			samples = append(samples, program[round])
		}
		means = append(means, stats.GeoMean(samples))
	}
	return means
}
