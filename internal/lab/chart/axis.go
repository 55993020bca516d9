package chart

import (
	"math"
	"slices"
	"strconv"
)

// A Scale says how an axis spaces its values.
type Scale uint8

// The scales.
const (
	Adaptive Scale = iota // Linear, unless the smaller values would be lost beside the greatest.
	Linear                // From zero.
	Logarithmic
	Ratio // Like Adaptive, but from one.
)

// An Axis describes one direction of a chart. Its range follows from the data.
type Axis struct {
	Title  string
	Scale  Scale
	Ticks  []Tick               // In ascending order. If there are none, round numbers are chosen.
	Format func(float64) string // For those numbers; [Round] by default.
}

// A Tick is a labelled value.
type Tick struct {
	Value float64
	Label string
}

// Number spells x with three significant digits, or all of its whole part, and never with an exponent.
func Number(x float64) string {
	decimals := 0
	if x != 0 {
		decimals = max(0, 2-int(math.Floor(math.Log10(math.Abs(x)))))
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

// Round spells a round number in full. Single precision hides the error in one such as 3 × 0.1.
func Round(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }

// A ruler is an axis that has been fitted to its data.
type ruler struct {
	low, high     float64
	isLogarithmic bool
	ticks         []Tick
}

func (a Axis) fit(values []float64) ruler {
	const widestLinear = 25
	for _, tick := range a.Ticks {
		values = append(values, tick.Value)
	}
	low, high := slices.Min(values), slices.Max(values)
	r := ruler{isLogarithmic: low > 0 && (a.Scale == Logarithmic || a.Scale != Linear && high > widestLinear*low), ticks: a.Ticks}
	switch {
	case a.Ticks != nil && r.isLogarithmic: // With a margin, so that even one tick has a range.
		margin := math.Pow(max(high/low, 2), 0.04)
		r.low, r.high = low/margin, high*margin
	case a.Ticks != nil:
		r.high = high
	case r.isLogarithmic:
		r.setTicks(logarithmicTicks(low, high), a.Format)
	case a.Scale == Ratio:
		r.setTicks(linearTicks(min(low, 1), max(high, 1.05)), a.Format)
	default:
		r.setTicks(linearTicks(0, high), a.Format)
	}
	return r
}

func (r *ruler) setTicks(values []float64, format func(float64) string) {
	if format == nil {
		format = Round
	}
	r.low, r.high = values[0], values[len(values)-1]
	for _, value := range values {
		r.ticks = append(r.ticks, Tick{value, format(value)})
	}
}

// linearTicks encloses a range in the multiples of a round step.
func linearTicks(low, high float64) (ticks []float64) {
	const mostSteps = 7
	if high <= low {
		high = low + 1
	}
	least := (high - low) / mostSteps
	step := logarithmicTicks(least, least)[1]
	for i := math.Floor(low / step); i <= math.Ceil(high/step); i++ {
		ticks = append(ticks, i*step)
	}
	return ticks
}

// logarithmicTicks encloses a range in powers of ten, and if it is narrow, in twice and five times those.
func logarithmicTicks(low, high float64) (ticks []float64) {
	steps := []float64{1}
	if high/low < 300 {
		steps = []float64{1, 2, 5}
	}
	for exponent := int(math.Floor(math.Log10(low))) - 1; ; exponent++ {
		for _, step := range steps {
			tick := step * math.Pow10(exponent)
			if tick <= low {
				ticks = ticks[:0]
			}
			ticks = append(ticks, tick)
			if tick >= high && len(ticks) > 1 {
				return ticks
			}
		}
	}
}

// share returns how far along the ruler a value lies, from 0 to 1.
func (r *ruler) share(value float64) float64 {
	if r.isLogarithmic {
		return math.Log(value/r.low) / math.Log(r.high/r.low)
	}
	return (value - r.low) / (r.high - r.low)
}

// A mark is a tick at its place in the picture.
type mark struct {
	At    float64
	Label string
}

// marks places the ticks, and blanks each label that would touch its neighbour. The last always stays.
func (r *ruler) marks(place func(float64) float64, extent func(label string) float64) []mark {
	marks := make([]mark, len(r.ticks))
	shown := mark{At: math.Inf(1)}
	for i, tick := range slices.Backward(r.ticks) {
		marks[i].At = place(tick.Value)
		if math.Abs(marks[i].At-shown.At) >= (extent(tick.Label)+extent(shown.Label))/2 {
			marks[i].Label = tick.Label
			shown = marks[i]
		}
	}
	return marks
}
