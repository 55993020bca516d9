package jit

// As with an ELF linker, __start_NAME and __stop_NAME are the bounds of a section whose name is a C identifier.
// Each module has its own sections, as a shared library does.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

const startPrefix, stopPrefix = "__start_", "__stop_"

var cIdentifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// boundedSection returns the name of s's section, if the module mentions one of its bounds.
func boundedSection(m *ssa.Module, s *ssa.Symbol) string {
	if s.Section == "" || s.ThreadLocal || m.Lookup(startPrefix+s.Section) == nil && m.Lookup(stopPrefix+s.Section) == nil || !cIdentifier.MatchString(s.Section) {
		return ""
	}
	return s.Section
}

// gatherSections puts each bounded section's variables together, in the order of the text, in which built ones come last.
func gatherSections(variables []variable) {
	if !slices.ContainsFunc(variables, func(v variable) bool { return v.section != "" }) {
		return
	}
	slices.SortStableFunc(variables, func(a, b variable) int {
		return cmp.Or(cmp.Compare(a.section, b.section), cmp.Compare(a.source.Pos-1, b.source.Pos-1))
	})
}

// unresolvedBound returns the declaration of that name, unless the engine has a definition for it.
func (m *Module) unresolvedBound(name string) *ssa.Symbol {
	if s := m.source.Lookup(name); s != nil && !s.IsDefined() && m.engine.names[name] == nil {
		return s
	}
	return nil
}

// defineBounds follows the placing of variables. Those that gave way to another module's are in no section.
func (m *Module) defineBounds(variables []variable) error {
	for _, s := range m.source.Symbols {
		if s.Body == nil || boundedSection(m.source, s) == "" {
			continue
		}
		if bound := cmp.Or(m.unresolvedBound(startPrefix+s.Section), m.unresolvedBound(stopPrefix+s.Section)); bound != nil {
			return errorAt(m.source, bound, fmt.Errorf("@%s has no value, since its section holds the function %s", bound.Name, spellSymbol(s.Name)))
		}
	}
	for i := range variables {
		v := &variables[i]
		own := m.links[v.source.ID].own.storage
		if v.section == "" || own == nil {
			continue
		}
		if start := m.unresolvedBound(startPrefix + v.section); start != nil {
			m.defineAt(start, own.Address)
		}
		if stop := m.unresolvedBound(stopPrefix + v.section); stop != nil {
			m.defineAt(stop, own.Address).address = own.Address + uintptr(v.Size)
		}
	}
	return nil
}
