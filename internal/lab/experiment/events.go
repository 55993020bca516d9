package experiment

import (
	"slices"
	"sync"
	"time"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// An eventLog keeps one heap's events.
type eventLog struct {
	born time.Time // The heap's, from which events are timed.

	mutex  sync.Mutex // A collector's own goroutine may still collect after the run.
	events []gc.Event
}

func (l *eventLog) attach(config *gc.Config) {
	plan, newCollector := *config.Plan, config.Plan.New
	plan.New = func(heap *gc.Heap) (gc.Collector, error) {
		l.born = time.Now()
		return newCollector(heap)
	}
	config.Plan = &plan
	config.Observe = func(event gc.Event) {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.events = append(l.events, event)
	}
}

// since returns the events so far, timed from start.
func (l *eventLog) since(start time.Time) []gc.Event {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	events := slices.Clone(l.events)
	for i := range events {
		events[i].Start -= start.Sub(l.born)
	}
	return events
}
