package difftest

import (
	"fmt"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/compiletest"
	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Stage is the [Way] that stops the pipeline after one of its first passes, and interprets the result.
// The first stage that fails is the pass at fault; if none does, the fault is further down.
// It may be for an instruction set that the processor lacks.
type Stage struct {
	After compile.Stage
	Set   InstructionSet
}

// String names the stage.
func (s Stage) String() string { return fmt.Sprintf("interpreted after %v for %v", s.After, s.Set) }

// Run takes m as far as the stage, and interprets that.
func (s Stage) Run(m *ssa.Module) (string, error) {
	options := compiletest.Options()
	options.Features = s.Set.features()
	bodies, err := compile.Until(s.After, m, options)
	if err != nil {
		return "", err
	}
	return interpret(m, interp.Config{Core: bodies})
}
