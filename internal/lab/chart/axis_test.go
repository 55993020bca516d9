package chart

import (
	"strings"
	"testing"
)

func TestAxesSuitTheirData(t *testing.T) {
	for _, c := range []struct {
		scale     Scale
		low, high float64
		want      string
	}{
		{Adaptive, 40, 95, "0 20 40 60 80 100"},
		{Adaptive, 0.1, 0.55, "0 0.1 0.2 0.3 0.4 0.5 0.6"},
		{Adaptive, 3, 150, "2 5 10 20 50 100 200"},
		{Adaptive, 0.003, 70, "0.001 0.01 0.1 1 10 100"},
		{Adaptive, 0, 0, "0 0.2 0.4 0.6 0.8 1"},
		{Linear, 1, 2900, "0 500 1000 1500 2000 2500 3000"},
		{Logarithmic, 10, 10, "10 20"},
		{Ratio, 1.1, 1.72, "1 1.2 1.4 1.6 1.8"},
	} {
		var labels []string
		for _, tick := range (Axis{Scale: c.scale}).fit([]float64{c.low, c.high}).ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("from %v to %v: got %s, want %s", c.low, c.high, got, c.want)
		}
	}
}

func TestCrowdedLabelsAreLeftOut(t *testing.T) {
	ticks := []Tick{{1, "1x"}, {1.01, "1.01x"}, {1.02, "1.02x"}, {2, "2x"}, {50, "50x"}, {100, "unlimited"}, {101, "last"}}
	c := Chart{X: Axis{Scale: Logarithmic, Ticks: ticks}, Lines: []Line{{Points: []Point{{X: 1, Y: 1}}}}}
	var shown []string
	for _, mark := range c.layOut().Columns {
		shown = append(shown, mark.Label)
	}
	if got, want := strings.Join(shown, ","), ",,1.02x,2x,50x,,last"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
