package isel

import "github.com/stillpoint/stillpoint/internal/abi"

// Options steer code generation.
type Options struct {
	Features abi.Features
	// Optimize spends time on shrink-wrapped frames and aligned loops.
	Optimize bool
	// RefRegisters is how many references a statepoint may keep in registers: 0 spills them all, and a
	// negative number sets no limit.
	RefRegisters int
	// WholeFrames builds each frame on entry, as LLVM's stack map format assumes.
	WholeFrames bool
	// Check proves the final code against the selected instructions, and fails the compile if it cannot.
	Check bool
	// Notes fills Code.Notes.
	Notes bool
	// FewRegisters withholds most registers, and a Shuffle other than zero seeds a random block layout.
	// Both drive small tests down the paths that only large functions take.
	FewRegisters bool
	Shuffle      uint64
}
