package jit

import (
	"errors"
	"io"

	"golang.org/x/sys/cpu"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
)

// A Config describes an [Engine]. The zero Config compiles in tiers, and runs under the generational
// collector.
type Config struct {
	Options
	// Heap chooses the collector, its limit and the object model. A nil Plan means generational.Plan.
	Heap gc.Config
	// Strategies are the GC strategies that functions may name, besides LLVM's "statepoint-example"
	// and "coreclr". Those two, unless they are given here, leave managed code during a transition.
	Strategies map[string]*Strategy
	// Listener, if set, is told of code as it comes and goes.
	Listener Listener
}

// A Strategy holds the hooks, as IR or as machine code, that lower a function's GC transitions.
// It must not change once it is in use, and is then safe for concurrent use.
type Strategy = managed.Strategy

// Options steer the compiler.
type Options struct {
	Level    Level
	Relocate Relocation
	// MaxRefRegisters limits how many references a statepoint keeps in registers. Zero sets no limit.
	MaxRefRegisters int
	// Baseline keeps to SSE2, whatever else this CPU has.
	Baseline bool
	// Lazy compiles each function on its first call. At O2 it is then compiled by itself, and nothing is inlined into it.
	Lazy bool
	// Workers is how many goroutines may compile one module. Zero means GOMAXPROCS. The code is the same.
	// With one, a thread that finds a function hot optimises it there and then.
	Workers int

	// Check verifies the IR after each pass, and proves the final code against it.
	Check bool
	// Dump, if set, receives each function's IR after each pass.
	Dump io.Writer
	// Notes keeps the remarks that a disassembly shows.
	Notes bool
	// WholeFrames builds each frame on entry and keeps calls to their conventions, as linkers and readers of LLVM's stack map format assume.
	WholeFrames bool

	disturbance //nolint:unused // Tests set it, through private.Of.
}

type disturbance = private.Side[compile.Disturbance] //nolint:unused // Likewise.

// A Level says how hard the compiler works.
type Level uint8

// The levels.
const (
	Tiered Level = iota // Start quickly, and optimise what is hot by its profile. [Compile] takes it for O2.
	O2                  // Optimise everything, once.
	O0                  // Compile as quickly as possible, once.
)

// A Relocation says where references wait during a call that may move their objects.
type Relocation uint8

// The modes of relocation.
const (
	VReg  Relocation = iota // In the registers that the callee leaves alone, as far as those go.
	Spill                   // In the frame.
)

func (o *Options) validate() error {
	if o.Level > O0 || o.Relocate > Spill || o.MaxRefRegisters < 0 || o.Workers < 0 {
		return errors.New("jit: Level, Relocate, MaxRefRegisters or Workers is out of range")
	}
	return nil
}

func (o *Options) backEnd() isel.Options {
	options := isel.Options{
		Optimize: true, RefRegisters: o.MaxRefRegisters, WholeFrames: o.WholeFrames,
		Check: o.Check, Notes: o.Notes, Disturbance: private.Of(o).Disturbance,
	}
	if o.Relocate == Spill {
		options.RefRegisters = 0
	} else if o.MaxRefRegisters == 0 {
		options.RefRegisters = isel.NoLimit
	}
	if !o.Baseline {
		options.Features = hostFeatures() &^ options.Without
	}
	return options
}

func hostFeatures() abi.Features {
	when := func(has bool, feature abi.Features) abi.Features {
		if has {
			return feature
		}
		return 0
	}
	x := &cpu.X86
	// Package cpu does not report LZCNT, which came with BMI2 at Intel and before it at AMD.
	scalar := when(x.HasPOPCNT, abi.POPCNT) | when(x.HasSSE41, abi.SSE41) | when(x.HasAVX, abi.AVX) |
		when(x.HasAVX && x.HasFMA, abi.FMA) | when(x.HasBMI1 && x.HasBMI2, abi.BMI)
	avx2 := x.HasAVX2 && scalar == abi.AVX2-1
	avx512 := x.HasAVX512F && x.HasAVX512VL && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VBMI && x.HasAVX512VPOPCNTDQ
	return scalar | when(avx2, abi.AVX2) | when(avx2 && avx512, abi.AVX512)
}

// unoptimized returns the options of O0 and of the first tier.
func unoptimized(optimized *compile.Options) *compile.Options {
	options, heap := *optimized, *optimized.Heap
	options.Optimize, options.Heap, heap.OutOfLine = false, &heap, true
	return &options
}

// compiler fills in c's defaults, and returns what the compiler makes of it when it optimises.
func (c *Config) compiler() (*compile.Options, error) {
	if c.Heap.Plan == nil {
		c.Heap.Plan = generational.Plan
	}
	layout, err := c.Heap.Layout()
	if err := errors.Join(err, c.validate()); err != nil {
		return nil, err
	}
	heap, err := lower.NewTarget(*private.Of(&layout), c.Heap.Plan.Fragments, c.Strategies)
	if err != nil {
		return nil, err
	}
	heap.Separate = c.Heap.Stress
	options := &compile.Options{Options: c.backEnd(), Heap: heap, Workers: c.Workers, Dump: c.Dump, HeatPeriod: heatPeriod}
	if seed := private.Of(&c.Options).Tiering; seed != 0 {
		options.HeatPeriod = 1 << (seed % 3)
	}
	return options, nil
}
