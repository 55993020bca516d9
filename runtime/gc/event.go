package gc

import (
	"encoding/json"
	"io"
	"time"
)

// An Event describes one collection. Sizes are in bytes.
type Event struct {
	Number uint64 `json:"number"` // From 1.
	Full   bool   `json:"full"`
	Cause  Cause  `json:"cause"`
	// The pause runs from the request to stop until the restart. Where one stop
	// holds several collections, each starts as the one before it ends.
	Start  time.Duration `json:"start_ns"` // Since the heap was made.
	Pause  time.Duration `json:"pause_ns"`
	Wait   time.Duration `json:"wait_ns"`          // The part of the pause until the last thread had stopped.
	Phases []Phase       `json:"phases,omitempty"` // Those that the collector named, in order.
	// Concurrent is what the collector has worked outside pauses since the heap was made, summed over threads.
	Concurrent time.Duration `json:"concurrent_ns"`

	Before    uint64 `json:"before"` // What objects took, live or not.
	After     uint64 `json:"after"`
	Resident  uint64 `json:"resident"`  // What the heap holds of the system's memory afterwards.
	Allocated uint64 `json:"allocated"` // Since the heap was made.
	Copied    uint64 `json:"copied"`
	Promoted  uint64 `json:"promoted"`
}

// A Cause says who wanted a collection.
type Cause string

// The causes.
const (
	ByAllocation Cause = "allocation"
	ByProgram    Cause = "program" // It called [Mutator.Collect].
	ByPin        Cause = "pin"
	ByCollector  Cause = "collector" // It called [Heap.RequestCollection].
)

// A Phase is a stretch of one collection.
type Phase struct {
	Name string        `json:"name"`
	Time time.Duration `json:"time_ns"`
}

// Phase names what the collector does from now on, for the collection's [Event].
func (c *Collection) Phase(name string) {
	if clock := &c.phases; clock.isTimed {
		clock.all = append(clock.end(), Phase{Name: name})
	}
}

type phaseClock struct {
	isTimed bool
	since   time.Time
	all     []Phase
}

// end closes the last phase, and returns them all.
func (c *phaseClock) end() []Phase {
	if !c.isTimed {
		return nil
	}
	now := time.Now()
	if len(c.all) > 0 {
		c.all[len(c.all)-1].Time = now.Sub(c.since)
	}
	c.since = now
	return c.all
}

// An EventLog writes events as JSON Lines. Its Observe method suits [Config.Observe].
type EventLog struct {
	Writer io.Writer
	Err    error // The first failure, after which nothing more is written.
}

// Observe writes one line.
func (log *EventLog) Observe(event Event) {
	if log.Err == nil {
		log.Err = json.NewEncoder(log.Writer).Encode(event)
	}
}
