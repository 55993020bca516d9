// Package gctest is the conformance suite for collectors. A collector's tests need one line:
//
//	func TestConformance(t *testing.T) { gctest.Run(t, mine.Plan) }
//
// The suite drives the collector from Go against a shadow of the object graph, under three object
// models, and from compiled code on several threads. Its functions are safe for concurrent use.
package gctest

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// Run runs each check of the suite as a subtest of t. It skips where generated code cannot run.
func Run(t *testing.T, plan *gc.Plan) {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("collectors run on linux/amd64")
	}
	for _, c := range checks() {
		t.Run(c.name, func(t *testing.T) {
			if err := c.apply(plan); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// Check runs the suite outside a test, and returns its first failure.
func Check(plan *gc.Plan) error {
	for _, c := range checks() {
		if err := c.apply(plan); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

// A check fails by panicking, as a collector that follows a wild pointer does.
type check struct {
	name string
	run  func(*gc.Plan)
}

func checks() []check {
	all := []check{{"fragments", func(plan *gc.Plan) { must(jit.Compile(ir.NewModule("empty"), jit.Config{Heap: gc.Config{Plan: plan}})) }}}
	all = append(all, check{"hiding/stores", hideByStores}, check{"hiding/copies", hideByCopies}, check{"hiding/weak", hideBehindWeak})
	for how, name := range []string{"nulls", "zeros", "fills", "copies", "exchanges"} {
		all = append(all, check{"compiled/hiding/" + name, func(plan *gc.Plan) { hideCompiled(plan, []jit.Level{jit.O2, jit.O0}[how%2], int64(how)) }})
	}
	for _, e := range encodings {
		all = append(all,
			check{"graph/" + e.name, func(plan *gc.Plan) { randomGraph(plan, e, tight) }},
			check{"stress/" + e.name, func(plan *gc.Plan) { randomGraph(plan, e, stressed) }})
	}
	return append(all, []check{
		{"ephemeron-chain", ephemeronChain},
		{"descriptors", func(plan *gc.Plan) { descriptors(plan, false) }},
		{"descriptors/stress", func(plan *gc.Plan) { descriptors(plan, true) }},
		{"finalized-garbage", finalizedGarbage},
		{"finalizes-once", finalizesOnce},
		{"stress-moves-everything", stressMovesEverything},
		{"wide-graph", func(plan *gc.Plan) { randomGraph(plan, encodings[1], wide) }},
		{"barriers", barriers},
		{"heap-limit", heapLimit},
		{"size-overflow", sizeOverflow},
		{"long-list", longList},
		{"compiled/O0", func(plan *gc.Plan) { shuffle(jit.O0, gc.Config{Plan: plan, Limit: 16 << 20}, 1) }},
		{"compiled/O2", func(plan *gc.Plan) { shuffle(jit.O2, gc.Config{Plan: plan, Limit: 16 << 20}, 1) }},
		{"compiled/threads", func(plan *gc.Plan) { shuffle(jit.O2, gc.Config{Plan: plan, Limit: 16 << 20}, 4) }},
		{"compiled/stress", func(plan *gc.Plan) { shuffle(jit.O2, gc.Config{Plan: plan, Stress: true}, 2) }},
		{"compiled/sizes", compiledSizes},
	}...)
}

func (c check) apply(plan *gc.Plan) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.error
		default:
			err = fmt.Errorf("%v\n%s", r, debug.Stack())
		}
	}()
	c.run(plan)
	return nil
}

type failure struct{ error }

func require(ok bool, format string, args ...any) {
	if !ok {
		panic(failure{fmt.Errorf(format, args...)})
	}
}

func succeed(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	succeed(err)
	return value
}

func requireError(err, want error) {
	require(errors.Is(err, want), "got the error %v, want %v", err, want)
}
