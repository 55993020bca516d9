package compile

import (
	"io"

	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/isel"
)

// Options say how to compile, and for which heap. They must not change once they are in use.
type Options struct {
	// The back end's options. Optimize, Features and Check apply to every pass. Budget is ignored: each unit has its own.
	isel.Options
	Heap *lower.Target
	// Workers is how many goroutines may compile one module. Zero means GOMAXPROCS.
	Workers int
	// Dump, if set, receives each function's IR after each pass.
	Dump io.Writer
	// HeatPeriod, a power of two, is after how many calls or trips the first tier calls abi.Heat again.
	HeatPeriod uint32
}

// A Disturbance drives small tests down the paths that only large programs take.
type Disturbance struct {
	isel.Disturbance
	Tiering       uint64 // If not zero, seeds the moments at which functions change tiers.
	WrongProfiles bool
}
