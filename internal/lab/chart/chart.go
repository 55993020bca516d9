// Package chart draws line charts as HTML figures with inline SVG.
//
// Names never go into the picture, where text cannot wrap: the caption and the legend are HTML around it.
package chart

import (
	_ "embed" // For the template.
	"fmt"
	"html/template"
	"math"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Chart is lines on two axes. A line's position among them decides its look, so empty ones keep charts alike.
type Chart struct {
	Caption string
	X, Y    Axis
	Lines   []Line
	Markers bool   // Whether each point is drawn.
	Absent  string // What to say if there is no point.
}

// A Line joins its points in order.
type Line struct {
	Name   string
	Points []Point
}

// A Point may have an interval, from Low to High.
type Point struct {
	X, Y      float64
	Low, High float64
}

func (p Point) hasInterval() bool { return p.Low < p.High }

// The picture's measures, in its own units.
const (
	width, height           = 560, 320
	top, right, bottom      = 12, 526, 272
	letterWidth, lineHeight = 9, 20 // Upper bounds for the labels' font.
)

//go:embed chart.html
var templateText string

// Parsing waits until a chart is drawn, so that other commands start no later.
var figureTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("figure").Parse(templateText))
})

// A figure is a chart that has been laid out.
type figure struct {
	*Chart
	Width, Height            int
	Left, Top, Right, Bottom float64
	Columns, Rows            []mark
	Traces                   []trace
}

type trace struct {
	look
	Name            string
	Path, Intervals string
	Dots            []dot
}

type dot struct {
	X, Y  float64
	Value string
}

// A look tells lines apart by more than their colour.
type look struct{ Colour, Dashes, Marker string }

func lookOf(line int) look {
	colours := [...]string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222"} // Okabe and Ito's, less yellow.
	dashes := [...]string{"none", "7 4", "2 3", "9 3 2 3"}
	markers := [...]string{"M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-3.5-3.5h7v7h-7z", "M0-5l4.5 8h-9z", "M0-5l5 5-5 5-5-5z", "M0 5l4.5-8h-9z"}
	return look{colours[line%len(colours)], dashes[line/len(colours)%len(dashes)], markers[line%len(markers)]}
}

// HTML returns the chart as a figure element.
func (c *Chart) HTML() (template.HTML, error) {
	var text strings.Builder
	err := figureTemplate().Execute(&text, c.layOut())
	return template.HTML(text.String()), err
}

func (c *Chart) layOut() *figure {
	f := &figure{Chart: c, Width: width, Height: height, Top: top, Right: right, Bottom: bottom}
	var xs, ys []float64
	for _, line := range c.Lines {
		for _, p := range line.Points {
			xs, ys = append(xs, p.X), append(ys, p.Y)
			if p.hasInterval() {
				ys = append(ys, p.Low, p.High)
			}
		}
	}
	if xs == nil {
		return f
	}
	across, up := c.X.fit(xs), c.Y.fit(ys)
	for _, tick := range up.ticks {
		f.Left = max(f.Left, lineHeight+labelWidth(tick.Label)+letterWidth)
	}
	x := func(value float64) float64 { return tenths(f.Left + across.share(value)*(right-f.Left)) }
	y := func(value float64) float64 { return tenths(bottom - up.share(value)*(bottom-top)) }
	f.Columns, f.Rows = across.marks(x, labelWidth), up.marks(y, func(string) float64 { return lineHeight })
	for i, line := range c.Lines {
		if len(line.Points) > 0 {
			f.Traces = append(f.Traces, c.trace(line, lookOf(i), x, y))
		}
	}
	return f
}

func (c *Chart) trace(line Line, look look, x, y func(float64) float64) trace {
	t := trace{look: look, Name: line.Name}
	var path, intervals strings.Builder
	for _, p := range line.Points {
		fmt.Fprintf(&path, "%g,%g ", x(p.X), y(p.Y))
		if p.hasInterval() {
			fmt.Fprintf(&intervals, "M%g %gh6m-3 0V%gm-3 0h6", tenths(x(p.X)-3), y(p.Low), y(p.High))
		}
		if c.Markers || len(line.Points) == 1 {
			t.Dots = append(t.Dots, dot{x(p.X), y(p.Y), Number(p.Y)})
		}
	}
	t.Path, t.Intervals = path.String(), intervals.String()
	return t
}

// labelWidth includes a gap.
func labelWidth(label string) float64 { return float64(utf8.RuneCountInString(label)+1) * letterWidth }

func tenths(x float64) float64 { return math.Round(x*10) / 10 }
