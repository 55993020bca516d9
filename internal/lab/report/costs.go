package report

// The charts of what runs cost, against the heap limit and against the number of threads.

import (
	"strconv"

	"github.com/stillpoint/stillpoint/internal/lab/chart"
	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/internal/lab/metric"
)

// heapAxis is logarithmic, with no limit a step beyond the greatest one.
func heapAxis(heaps []experiment.Multiple) chart.Axis {
	axis := chart.Axis{Title: "heap limit, in multiples of live data", Scale: chart.Logarithmic}
	at := 1.0
	for _, heap := range heaps {
		if heap.IsUnlimited() {
			at *= 2
		} else {
			at = float64(heap)
		}
		axis.Ticks = append(axis.Ticks, chart.Tick{Value: at, Label: heap.String()})
	}
	return axis
}

func againstHeap(d *experiment.Design, g group, measures ...*measure) (charts []*chart.Chart) {
	for _, m := range measures {
		charts = append(charts, costChart(d, m, m.name+" against heap size", heapAxis(d.Heaps),
			func(variant, heap int) (metric.Estimate, bool) { return g.estimate(m, variant, heap) }))
	}
	return charts
}

// againstThreads takes a group for each thread count, and shows them in the roomiest heap.
func againstThreads(d *experiment.Design, groups []group, measures ...*measure) (charts []*chart.Chart) {
	axis := chart.Axis{Title: "threads, each doing the whole work", Scale: chart.Logarithmic}
	for _, threads := range d.Threads {
		axis.Ticks = append(axis.Ticks, chart.Tick{Value: float64(threads), Label: strconv.Itoa(threads)})
	}
	heap := len(d.Heaps) - 1
	for _, m := range measures {
		charts = append(charts, costChart(d, m, m.name+" against threads, heap "+d.Heaps[heap].String(), axis,
			func(variant, tick int) (metric.Estimate, bool) { return groups[tick].estimate(m, variant, heap) }))
	}
	return charts
}

// costChart has a line for each variant, with a point at each tick that has an estimate.
func costChart(d *experiment.Design, m *measure, caption string, x chart.Axis, at func(variant, tick int) (metric.Estimate, bool)) *chart.Chart {
	c := &chart.Chart{Caption: caption, X: x, Y: chart.Axis{Title: m.unit, Scale: m.scale}, Markers: true, Absent: "Every heap was too small."}
	for variant, v := range d.Variants {
		line := chart.Line{Name: v.String()}
		for i, tick := range x.Ticks {
			if e, ok := at(variant, i); ok {
				line.Points = append(line.Points, point(tick.Value, e))
			}
		}
		c.Lines = append(c.Lines, line)
	}
	return c
}
