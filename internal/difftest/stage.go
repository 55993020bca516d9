package difftest

import (
	"fmt"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/interp"
	"github.com/stillpoint/stillpoint/ir/legalize"
	"github.com/stillpoint/stillpoint/ir/opt"
	"github.com/stillpoint/stillpoint/ir/verify"
)

// A Stage is the [Way] that stops the pipeline after one of its first passes, and interprets the result.
// The first stage that fails is the pass at fault; if none does, the fault is further down.
type Stage uint8

// The stages, in order.
const (
	Legalized Stage = iota
	Promoted
	Optimized
)

// String names the stage.
func (s Stage) String() string {
	return "interpreted after " + [...]string{"legalize", "promote", "optimize"}[s]
}

// Run takes m as far as the stage, and interprets that.
func (s Stage) Run(m *ir.Module) (string, error) {
	var (
		legalizer legalize.Legalizer
		promoter  opt.Promoter
	)
	bodies := make([]*ir.Function, len(m.Symbols))
	for id, symbol := range m.Symbols {
		if symbol.Body == nil {
			continue
		}
		bodies[id] = new(ir.Function)
		if err := legalizer.Function(bodies[id], symbol.Body, abi.POPCNT|abi.SSE41); err != nil {
			return "", err
		}
		if s >= Promoted {
			promoter.Run(bodies[id])
		}
		if err := verify.Core(bodies[id]); err != nil {
			return "", err
		}
	}
	if s >= Optimized {
		if err := optimize(m, bodies); err != nil {
			return "", err
		}
	}
	return interpret(m, interp.Config{Core: bodies})
}

func optimize(m *ir.Module, bodies []*ir.Function) (err error) {
	var (
		program   opt.Program
		optimizer opt.Optimizer
	)
	optimizer.After = func(pass string, f *ir.Function) {
		if broken := verify.Core(f); broken != nil && err == nil {
			err = fmt.Errorf("after %s: %w", pass, broken)
		}
	}
	program.Reset(m, bodies, "gc_alloc")
	for _, wave := range program.Waves {
		for _, group := range wave {
			optimizer.Improve(&program, group)
		}
	}
	program.Prune()
	for id, f := range bodies {
		if f != nil && program.IsUsed(ir.SymbolID(id)) {
			optimizer.Finish(&program, f)
		}
	}
	return err
}
