package jit

import (
	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

// An Object is a compiled module that is not linked. It never changes, so it is safe for concurrent use.
//
// Each function has its bytes, its relocations and its stack maps. A map's pairs say for each
// statepoint and reference whether it is relocated as NoRelocate, Spill or VReg.
type Object struct {
	Module *ir.Module
	// Functions are in the order of the module's symbols. An internal one that is inlined everywhere may be missing.
	Functions []*isel.Code
}

// Compile compiles a module as an engine of that configuration would, and refuses what that would.
// But it has no tiers, and it links nothing, so it accepts undefined symbols and works on any system.
func Compile(source *ir.Module, config Config) (*Object, error) {
	m := (*ssa.Module)(source)
	options, err := config.compiler()
	if err != nil {
		return nil, err
	}
	if config.Level == O0 {
		options = unoptimized(options)
	}
	a, err := admit(m, options)
	if err != nil {
		return nil, err
	}
	u, err := compile.NewUnit(m, a.inventory, options, nil)
	if err != nil {
		return nil, err
	}
	functions, err := u.All()
	if err == nil {
		err = checkCodeSize(m, functions)
	}
	if err != nil {
		return nil, err
	}
	return &Object{source, functions}, nil
}

// Function returns the code of the function of that name, or nil.
func (o *Object) Function(name string) *isel.Code {
	if o == nil {
		return nil
	}
	for _, code := range o.Functions {
		if o.Module.Symbols[code.Symbol].Name == name {
			return code
		}
	}
	return nil
}
