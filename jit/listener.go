package jit

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

// Code is one function in an engine's memory. It never changes, so it is safe for concurrent use.
type Code struct {
	Name    string
	Address uintptr
	Module  *ir.Module
	*isel.Code
}

// A Listener is told of an engine's code, for profilers and debuggers.
// Its methods are called one at a time, and must not use the engine.
type Listener interface {
	// Loaded is called before the code can run.
	Loaded(*Code)
	// Freed is called once it cannot, before its memory is reused.
	Freed(*Code)
}
