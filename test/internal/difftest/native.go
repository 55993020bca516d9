package difftest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/stillpoint/stillpoint/examples/readbarrier"
	"github.com/stillpoint/stillpoint/examples/snapshot"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

var collectors = [...]*gc.Plan{semispace.Plan, generational.Plan, compact.Plan, readbarrier.Plan, snapshot.Plan, witnessPlan}

// taggings are those under which the programs mean the same.
var taggings = [...]gc.Tagging{{}, {}, {Bits: 7}, {Bits: 0xFFFF << 48, Mask: 0xFFFF << 48}}

const (
	heapLimit = 64 << 20
	patience  = 5 * time.Second // After which a program counts as hung.
)

// Native is the [Way] that compiles a module, with the checker on, and runs it in a new engine that verifies its heap.
type Native struct {
	jit.Options
	Set    InstructionSet
	Plan   *gc.Plan
	Tags   gc.Tagging
	Stress bool
	// Interrupted has another thread collect all the while, which is what stops code at its polls.
	Interrupted bool
	Split       uint64 // If not zero, seeds a division of the program into two modules.
	Moved       *Moved // Receives the counts of each run.
}

// String gives the settings that are not the defaults.
func (n Native) String() string {
	words := []string{[...]string{"-O tiered", "-O 2", "-O 0"}[n.Level], "--relocate", [...]string{"vreg", "spill"}[n.Relocate], "--gc", n.Plan.Name}
	disturbance := private.Of(&n.Options)
	for _, setting := range []struct {
		isSet bool
		text  string
	}{
		{n.Stress, "--gc-stress"}, {n.Set == SSE2, "--baseline"}, {n.Set != SSE2, n.Set.String()}, {n.MaxRefRegisters != 0, fmt.Sprint("--max-registers-for-gc-values ", n.MaxRefRegisters)},
		{n.Tags != gc.Tagging{}, fmt.Sprintf("Tags=%x", n.Tags)}, {n.Interrupted, "Interrupted"}, {n.Split != 0, fmt.Sprint("Split=", n.Split)}, {n.Lazy, "Lazy"}, {n.WholeFrames, "WholeFrames"},
		{disturbance.FewRegisters, "FewRegisters"}, {disturbance.InStages, "InStages"}, {disturbance.Shuffle != 0, fmt.Sprint("Shuffle=", disturbance.Shuffle)},
		{disturbance.Tiering != 0, fmt.Sprint("Tiering=", disturbance.Tiering)}, {disturbance.WrongProfiles, "WrongProfiles"},
	} {
		if setting.isSet {
			words = append(words, setting.text)
		}
	}
	return strings.Join(words, " ")
}

// Run calls @run.
func (n Native) Run(m *ssa.Module) (_ string, err error) {
	n.Check = true
	if n.Level != jit.Tiered {
		n.Workers = 1
	}
	n.Set.limit(&n.Options)
	engine, err := jit.New(jit.Config{Options: n.Options, Heap: gc.Config{Plan: n.Plan, Model: gc.Model{Tags: n.Tags}, Stress: n.Stress, Verify: true, Limit: heapLimit}})
	if err != nil {
		return "", err
	}
	defer func() {
		n.Moved.Add(Moved(private.Of(engine).MovedRoots()))
		err = errors.Join(err, engine.Close())
	}()
	var output strings.Builder
	if err := errors.Join(program.Define(engine, &output), engine.Define(randprog.Inspect, jit.Host0(inspect))); err != nil {
		return "", err
	}
	engine.OnDeoptimize(func(_ *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
		sum, err := digestFrame(frame)
		return []jit.Value{{Bits: sum}}, err
	})
	module, err := n.load(engine, m)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	stop := func() error { return nil }
	if n.Interrupted {
		stop = keepCollecting(engine.NewThread(ctx))
	}
	_, err = module.Function("run").Call(engine.NewThread(ctx), Argument)
	return output.String(), errors.Join(err, stop())
}

func (n Native) load(engine *jit.Engine, m *ssa.Module) (*jit.Module, error) {
	if n.Split == 0 {
		return engine.Load((*ir.Module)(m))
	}
	library, program, err := split(m, n.Split)
	if err == nil {
		_, err = engine.Load((*ir.Module)(library))
	}
	if err != nil {
		return nil, err
	}
	return engine.Load((*ir.Module)(program))
}

// keepCollecting returns once collections have begun. They go on until stop is called.
func keepCollecting(t *jit.Thread) (stop func() error) {
	const most = 2000 // So that the program cannot starve.
	var stopped atomic.Bool
	begun, done := make(chan struct{}), make(chan error, 1)
	go func() {
		err := t.Collect()
		close(begun)
		for i := 0; err == nil && i < most && !stopped.Load(); i++ {
			err = t.Collect()
		}
		done <- err
	}()
	<-begun
	return func() error {
		stopped.Store(true)
		return <-done
	}
}

func inspect(t *jit.Thread) (uint64, error) {
	frames, err := t.Frames()
	if err != nil {
		return 0, err
	}
	return digestFrame(frames[0])
}

func digestFrame(frame jit.Frame) (sum uint64, err error) {
	sum = digest(len(frame.Deopt), func(i int) uint64 {
		v := frame.Deopt[i]
		switch i % 3 {
		case 0:
			return v.Bits
		case 2:
			v.Bits -= randprog.RawOffset - (gc.WordBytes - 1) // The offset is from a base that may have a tag in its low bits.
		}
		word, failed := v.Ref.Word(int(v.Bits) / gc.WordBytes)
		err = errors.Join(err, failed)
		return word
	})
	return sum, err
}

// Moved counts the roots of each kind whose objects have moved.
type Moved roots.Moved

// Add adds other's counts to m's.
func (m *Moved) Add(other Moved) {
	m.Registers += other.Registers
	m.Slots += other.Slots
	m.Derived += other.Derived
	m.Handlers += other.Handlers
	m.Globals += other.Globals
	m.StackObjects += other.StackObjects
	m.Handles += other.Handles
}

// EveryKind returns an error unless roots of every kind that a program holds have moved. Short of that, agreement proves little.
func (m *Moved) EveryKind() error {
	if min(m.Registers, m.Slots, m.Derived, m.Handlers, m.Globals, m.StackObjects) == 0 {
		return fmt.Errorf("some kind of root never moved: %+v", *m)
	}
	return nil
}
