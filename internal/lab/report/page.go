// Package report presents an experiment's results: in Go's benchmark format, and as one HTML page with no scripts.
package report

import (
	"bytes"
	_ "embed" // For the template.
	"fmt"
	"html/template"
	"slices"

	"github.com/stillpoint/stillpoint/internal/lab/chart"
	"github.com/stillpoint/stillpoint/internal/lab/experiment"
)

//go:embed page.html
var pageTemplate string

type page struct {
	*experiment.Results
	Sections []section
}

type section struct {
	Title, Remark string
	Panels        []panel
}

// A panel is a part of a section that the reader can fold away.
type panel struct {
	Title  string
	IsOpen bool
	Charts []*chart.Chart
	Table  *table
}

// HTML returns the page.
func HTML(results *experiment.Results) ([]byte, error) {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, page{results, sections(results)})
	return text.Bytes(), err
}

func sections(results *experiment.Results) (all []section) {
	d := results.Design
	byThreads := make([]group, len(d.Threads))
	for _, subjects := range results.Subjects {
		for i, s := range subjects {
			byThreads[i] = append(byThreads[i], s)
		}
	}
	if len(results.Subjects) > 1 {
		for _, g := range byThreads {
			all = append(all, meanSection(d, g))
		}
	}
	if len(d.Threads) > 1 {
		scaling := section{Title: "Scaling", Panels: []panel{{Title: "Charts", IsOpen: true, Charts: againstThreads(d, byThreads, &wallTime, &cpuTime)}}}
		if len(results.Subjects) > 1 {
			scaling.Remark = meanRemark
		}
		all = append(all, scaling)
	}
	for _, s := range slices.Concat(results.Subjects...) {
		all = append(all, subjectSection(d, s))
	}
	return all
}

const meanRemark = "Geometric means over the programs, where every one of them finished."

func meanSection(d *experiment.Design, g group) section {
	s := section{Title: "All programs", Remark: meanRemark, Panels: costPanels(d, g)}
	if threads := g[0].Threads; threads > 1 {
		s.Title += fmt.Sprintf(", %d threads", threads)
	}
	return s
}

func costPanels(d *experiment.Design, g group) []panel {
	charts := panel{Title: "Charts", IsOpen: true, Charts: againstHeap(d, g, costs[:]...)}
	return append([]panel{charts}, tablePanels(true, minHeapTable(d, g), costTable(d, g))...)
}

func tablePanels(open bool, tables ...*table) (panels []panel) {
	for _, t := range tables {
		if t != nil {
			panels = append(panels, panel{Title: t.Caption, IsOpen: open, Table: t})
		}
	}
	return panels
}

func subjectSection(d *experiment.Design, s *experiment.Subject) section {
	live := chart.Number(mebibytes(s.Live)) + " MiB"
	if s.Live == experiment.LeastHeap*uint64(s.Threads) {
		live = "too little to measure, and taken as " + live
	}
	remark := fmt.Sprintf("Live data: %s. Ideal time: at most %s ms, and %s ms of CPU.",
		live, chart.Number(milliseconds(s.Ideal.Wall)), chart.Number(milliseconds(s.Ideal.CPU)))
	return section{s.String(), remark, slices.Concat(costPanels(d, group{s}), eventPanels(d, s), tablePanels(false,
		runTable(d, s, "Collections", collections),
		runTable(d, s, "Phases of the pauses, ms", phases),
		runTable(d, s, "Causes of collections", causes),
		runTable(d, s, "The collectors' own counters", counters),
	))}
}

// eventPanels has one for each heap limit. The tightest in which every collector finished is open, or else the roomiest.
func eventPanels(d *experiment.Design, s *experiment.Subject) (panels []panel) {
	opened := false
	for heap, multiple := range d.Heaps {
		var trials []*experiment.Trial
		for _, row := range s.Trials {
			trials = append(trials, row[heap])
		}
		allFinished := !slices.ContainsFunc(trials, func(t *experiment.Trial) bool { return t.Runs == nil })
		open := !opened && (allFinished || heap == len(d.Heaps)-1)
		opened = opened || open
		panels = append(panels, panel{Title: "Pauses and memory, heap " + multiple.String(), IsOpen: open, Charts: eventCharts(trials)})
	}
	return panels
}
