package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A Budget bounds the time and memory that the functions of one module take beyond what their sizes
// warrant. The zero value is unspent. It is safe for concurrent use.
type Budget struct{ generating, checking budget.Pool }

// NoLimit as Options.RefRegisters lets references take all the registers that survive a call.
const NoLimit = -1

// Options steer code generation.
type Options struct {
	Features abi.Features
	// Budget is shared with the module's other functions. With nil, the function has one to itself.
	Budget *Budget
	// Optimize spends time on shrink-wrapped frames and aligned loops.
	Optimize bool
	// RefRegisters is how many references a statepoint may keep in registers: 0 spills them all.
	RefRegisters int
	// WholeFrames builds each frame on entry, as LLVM's stack map format assumes.
	WholeFrames bool
	// Spared, if set, gives [Code.Spared] for a function whose code every direct call is sure to reach, and otherwise zero.
	// Unless WholeFrames is set, callers then keep values in those registers.
	Spared func(ssa.SymbolID) target.RegSet
	// Check proves the final code against the selected instructions, and fails the compile if it cannot.
	Check bool
	// Notes fills Code.Notes.
	Notes bool
	Disturbance
}

// A Disturbance drives small tests down the paths that only large functions take.
type Disturbance struct {
	FewRegisters bool         // Withholds most registers.
	InStages     bool         // Keeps every function from the one-pass generator.
	Without      abi.Features // Of those that the processor has.
	Shuffle      uint64       // If not zero, seeds a random order of blocks and of work.
}
