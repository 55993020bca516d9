package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A table prints each row as it is measured, and ends with the mean and the range of each column.
type table struct {
	columns []column
	values  [][]float64 // By column. A row may leave out its last columns.
}

type column struct{ title, format string }

func newTable(columns ...column) *table {
	t := &table{columns, make([][]float64, len(columns))}
	t.print("workload", func(i int) string { return columns[i].title })
	t.print("---", func(int) string { return "--:" })
	return t
}

func (t *table) print(name string, cell func(column int) string) {
	cells := []string{fmt.Sprintf("%-14s", name)}
	for i, c := range t.columns {
		cells = append(cells, fmt.Sprintf("%*s", len(c.title), cell(i)))
	}
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
}

func (t *table) add(name string, row ...float64) {
	t.print(name, func(i int) string {
		if i >= len(row) {
			return ""
		}
		t.values[i] = append(t.values[i], row[i])
		return fmt.Sprintf(t.columns[i].format, row[i])
	})
}

func (t *table) finish() {
	t.summarize("geometric mean", geometricMean)
	t.summarize("least", slices.Min)
	t.summarize("greatest", slices.Max)
}

func (t *table) summarize(name string, summary func([]float64) float64) {
	t.print(name, func(i int) string {
		if len(t.values[i]) == 0 {
			return ""
		}
		return fmt.Sprintf(t.columns[i].format, summary(t.values[i]))
	})
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += math.Log(value)
	}
	return math.Exp(sum / float64(len(values)))
}
