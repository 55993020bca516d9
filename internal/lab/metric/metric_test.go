package metric

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestStopsMergeAndStayWithinTheRun(t *testing.T) {
	events := []gc.Event{{Start: -2, Pause: 3}, {Start: 14, Pause: 6}, {Start: 10, Pause: 4}, {Start: 30, Pause: 5}, {Start: 33, Pause: 1}, {Start: 98, Pause: 5}, {Start: 110, Pause: 1}}
	if got, want := Stops(events, 100), []Stop{{0, 1}, {10, 20}, {30, 35}, {98, 100}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMinimumUtilisation(t *testing.T) {
	stops := []Stop{{10, 20}, {25, 30}, {92, 100}}
	for window, want := range map[time.Duration]float64{
		5: 0, 10: 0, 15: 5.0 / 15, 18: 5.0 / 18, 20: 5.0 / 20, 50: 35.0 / 50, 85: 67.0 / 85, 100: 0.77, 1000: 0.77,
	} {
		if got := MinimumUtilisation(stops, 100, window); !near(got, want) {
			t.Errorf("window %d: got %v, want %v", window, got, want)
		}
	}
	if got := MinimumUtilisation(nil, 100, 1); got != 1 {
		t.Errorf("with no stops: got %v", got)
	}
}

func TestMinimumUtilisationAgreesWithEveryWindow(t *testing.T) {
	const length = 60
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var events []gc.Event
		var stoppedBy [length + 1]int
		for now := range length {
			stoppedBy[now+1] = stoppedBy[now]
			if random.IntN(3) == 0 {
				events = append(events, gc.Event{Start: time.Duration(now), Pause: 1})
				stoppedBy[now+1]++
			}
		}
		window, worst := 1+random.IntN(length), 0
		for start := range length - window + 1 {
			worst = max(worst, stoppedBy[start+window]-stoppedBy[start])
		}
		stops := Stops(events, length)
		if got, want := MinimumUtilisation(stops, length, time.Duration(window)), 1-float64(worst)/float64(window); !near(got, want) {
			t.Fatalf("window %d of %v: got %v, want %v", window, stops, got, want)
		}
	}
}

func TestDistil(t *testing.T) {
	events := []gc.Event{{Pause: 14, Wait: 4}, {Pause: 10}} // The world is stopped for 20.
	for name, c := range map[string]struct {
		total      Cost
		threads    int
		concurrent time.Duration
		want       Cost
	}{
		"one core":              {Cost{100, 100}, 1, 0, Cost{80, 80}},
		"concurrent":            {Cost{100, 150}, 1, 40, Cost{80, 90}},
		"half a core":           {Cost{100, 50}, 1, 0, Cost{80, 40}},
		"four threads on two":   {Cost{100, 200}, 4, 40, Cost{80, 160}},
		"overstated concurrent": {Cost{100, 100}, 1, 500, Cost{80, 100}},
	} {
		if got := Distil(c.total, c.threads, events, c.concurrent); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestIdealIsTheLeastMedianOfEachCost(t *testing.T) {
	trials := [][]Cost{{{80, 120}, {10, 10}, {90, 130}}, nil, {{100, 105}, {100, 95}, {100, 100}}}
	if got, want := Ideal(trials), (Cost{80, 100}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSummarise(t *testing.T) {
	// Six samples all miss the median on one side in 2 of 64 cases, and five in 2 of 32.
	if got, want := Summarise([]float64{6, 1, 5, 2, 4, 3}), (Estimate{3.5, 1, 6}); !near(got.Median, want.Median) || got.Low != want.Low || got.High != want.High {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Summarise([]float64{1, 2, 3, 4, 5}); got.HasInterval() {
		t.Errorf("five samples gave %v", got)
	}
}

func TestGeometricMeans(t *testing.T) {
	if got := GeometricMeans([][]float64{{1, 4}, {9, 16}}); !slices.EqualFunc(got, []float64{3, 8}, near) {
		t.Errorf("got %v", got)
	}
	if got := GeometricMeans([][]float64{{1, 4}, nil}); got != nil {
		t.Errorf("got %v, though a program has no samples", got)
	}
}
