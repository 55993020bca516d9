package jit

// Engine.Link and Compile both start with admit and end with checkCodeSize, so they refuse the same modules.
// Only what depends on other definitions is left to linking.

import (
	"errors"
	"fmt"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
)

// admitted is what checking a module has found, and linking needs.
type admitted struct {
	inventory                 ssa.Inventory
	variables                 []variable
	constructors, destructors []ssa.Structor
}

func admit(m *ssa.Module, options *compile.Options) (a admitted, err error) {
	if m == nil {
		return a, nilArgument("module")
	}
	if a.inventory, err = compile.Check(m, options); err != nil {
		return a, err
	}
	for _, s := range m.Symbols {
		if err := checkSymbol(m, s); err != nil {
			return a, err
		}
	}
	if a.variables, err = layOutVariables(m); err != nil {
		return a, err
	}
	if a.constructors, err = listStructors(m, m.Constructors); err != nil {
		return a, err
	}
	a.destructors, err = listStructors(m, m.Destructors)
	return a, err
}

func checkSymbol(m *ssa.Module, s *ssa.Symbol) error {
	if s.Body != nil && s.Align > codemem.MaxAlign {
		return errorAt(m, s, fmt.Errorf("a function may be aligned to at most %d bytes", codemem.MaxAlign))
	}
	if s.Kind != ssa.AliasSymbol {
		return nil
	}
	target, _, err := globals.Aliasee(m, s)
	if err == nil && (!target.IsDefined() || target.Linkage == ssa.AvailableExternally) {
		err = errorAt(m, s, errors.New("an alias must name a definition"))
	}
	return err
}

func listStructors(m *ssa.Module, list func() ([]ssa.Structor, error)) ([]ssa.Structor, error) {
	structors, err := list()
	for _, structor := range structors {
		s, offset, err := globals.Aliasee(m, structor.Function)
		if err != nil {
			return nil, err
		}
		if s.Kind != ssa.FunctionSymbol || offset != 0 || m.Types.Shape(s.Type).Elem != ssa.Void || len(m.Types.Shape(s.Type).Fields) > 0 {
			return nil, errorAt(m, structor.List, fmt.Errorf("%w: the constructor or destructor %s must be a function of type void ()",
				ErrSignature, spellSymbol(structor.Function.Name)))
		}
	}
	return structors, err
}

func checkCodeSize(m *ssa.Module, functions []*isel.Code) error {
	if size, _ := measureCode(m, functions); size > codemem.CodeBytes {
		return errorAt(m, m.Symbols[functions[len(functions)-1].Symbol], fmt.Errorf("a module may have at most %d bytes of code", codemem.CodeBytes))
	}
	return nil
}
