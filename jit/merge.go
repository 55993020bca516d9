package jit

// Definitions of one name merge as a linker would merge them, as far as modules that are already running allow:
//
//	the new one      the one that has the name   result
//	weak             any                         the new module uses the old one
//	strong           a weak variable             it takes over the old one's memory, and initialises it again
//	strong           a weak function             the old one's stub leads to it, until its module is freed
//	strong           strong                      it hides the old one from later modules
//
// Weak here is also linkonce, common, available_externally, the ODR linkages and any member of a comdat. An ODR
// definition is as good as any other, so nothing overrides it, and its module's calls stay with the body that they were compiled against.
//
// A module holds what it merged with for the sake of its name, until it is freed. After that it holds only what its code and data need.

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

func isOverridable(s *ssa.Symbol) bool { return s.Linkage.IsReplaceable() || s.Linkage == ssa.Common }

func isODR(s *ssa.Symbol) bool {
	inComdat := s.Comdat != nil && s.Comdat.Selection != ssa.SelectNoDeduplicate
	return s.Linkage == ssa.WeakODR || s.Linkage == ssa.LinkOnceODR || s.Linkage == ssa.External && inComdat
}

func isWeak(s *ssa.Symbol) bool {
	return isOverridable(s) || isODR(s) || s.Linkage == ssa.AvailableExternally
}

func isStrong(s *ssa.Symbol) bool { return !isWeak(s) }

// isWeakly reports whether s is a weak definition of that very name, and not what an alias leads to.
func (s *symbol) isWeakly(name string) bool {
	return s.source != nil && s.source.Name == name && s.source.Kind != ssa.AliasSymbol && isWeak(s.source)
}

// merge links the module's definitions to those that they give way to, before any has an address.
func (m *Module) merge(variables []variable) error {
	var errs []error
	for _, s := range m.source.Symbols {
		if s.Body != nil && isWeak(s) && len(errs) < maxLinkErrors {
			errs = appendError(errs, m.mergeFunction(s))
		}
	}
	for i := 0; i < len(variables) && len(errs) < maxLinkErrors; i++ {
		errs = appendError(errs, m.mergeVariable(&variables[i]))
	}
	return errors.Join(errs...)
}

func appendError(errs []error, err error) []error {
	if err == nil {
		return errs
	}
	return append(errs, err)
}

func (m *Module) mergeFunction(s *ssa.Symbol) error {
	if m.engine.names[s.Name] == nil && s.Linkage != ssa.AvailableExternally {
		return nil
	}
	found, err := m.engine.find(m.source, s)
	if found != nil {
		m.mergeWith(s, found)
	}
	return err
}

func (m *Module) mergeWith(s *ssa.Symbol, old *symbol) {
	m.links[s.ID].symbol, m.links[s.ID].merged = old, true
	m.use(old, 1)
}

// releaseMerges follows the withdrawal of the module's names. One that is not ready keeps all, since it may yet await them.
func (m *Module) releaseMerges() {
	for i := range m.links {
		if l := &m.links[i]; l.merged && !l.needed && !m.isUnready() {
			m.use(l.symbol, -1)
			l.symbol, l.merged = nil, false
			if l.own.address != 0 {
				l.symbol = &l.own
			}
		}
	}
}

// foreseeNeeds does for functions that are not compiled yet what their relocations will.
func (m *Module) foreseeNeeds() {
	for _, s := range m.source.Symbols {
		if variable, _ := statepoint.InvalidatorOf(m.source, s); variable != nil {
			m.links[variable.ID].needed = true
		}
		f := s.Body
		for v := 0; f != nil && v < len(f.Insts); v++ {
			for i, arg := range f.Args(ssa.Value(v)) {
				if in := &f.Insts[arg]; in.Op == ssa.OpSymbol {
					l := &m.links[in.Aux]
					l.needed = l.needed || i > 0 || !f.Insts[v].Op.IsCall() || !l.callsOwnBody()
				}
			}
		}
	}
}

func (m *Module) hasMerged() bool {
	for i := range m.links {
		if m.links[i].merged {
			return true
		}
	}
	return false
}

func (l *link) callsOwnBody() bool { return l.own.entry != 0 && isODR(l.own.source) }

func (m *Module) mergeVariable(v *variable) error {
	s, d := v.source, m.engine.names[v.source.Name]
	if d == nil || s.Linkage.IsLocal() {
		return nil
	}
	old := d.symbol
	if isStrong(s) && (!old.isWeakly(s.Name) || old.storage == nil || old.storage.takenOver) {
		return nil
	}
	if err := checkThreadLocal(s, old); err != nil {
		return errorAt(m.source, s, err)
	}
	if err := old.canHold(v); err != nil {
		return errorAt(m.source, s, fmt.Errorf("%w: @%s merges with an earlier definition, which %w", ErrSignature, s.Name, err))
	}
	m.mergeWith(s, old)
	return nil
}

func (s *symbol) canHold(v *variable) error {
	switch {
	case s.isFunction():
		return errors.New("is a function")
	case s.isThreadLocal() && isStrong(v.source) && isOverridable(s.source):
		return errors.New("is thread_local, and so cannot be initialised again")
	case s.address%uintptr(v.Align) != 0:
		return fmt.Errorf("is not aligned to %d bytes", v.Align)
	case s.storage == nil && len(v.Refs) > 0:
		return errors.New("is only an address, and holds no references")
	case s.storage == nil:
		return nil
	case int64(len(s.storage.Bytes)) < v.Size:
		return fmt.Errorf("has only %d of its %d bytes", len(s.storage.Bytes), v.Size)
	case !sameRefs(s.storage.refs, v.Refs, v.Size):
		return errors.New("has its references elsewhere")
	}
	return nil
}

// sameRefs reports whether two layouts agree about their first so many bytes.
func sameRefs(a, b globals.RefRuns, size int64) bool {
	if reflect.DeepEqual(a, b) {
		return true
	}
	offset := func(runs globals.RefRuns, i int64) int64 {
		if i >= runs.Count() {
			return size
		}
		return min(runs.At(i), size)
	}
	for i := int64(0); offset(a, i) == offset(b, i); i++ {
		if offset(a, i) == size {
			return true
		}
	}
	return false
}

// checkDeclaredRefs refuses a declaration through which code could store references where no collector looks.
func checkDeclaredRefs(m *ssa.Module, s *ssa.Symbol, found *symbol) error {
	if found.storage == nil || found.source.Constant || !m.Types.HoldsRef(s.Type) {
		return nil
	}
	layout := globals.Layout{Module: m}
	declared, err := layout.Refs(s)
	size := min(m.Types.Size(s.Type), int64(len(found.storage.Bytes)))
	if err == nil && !sameRefs(found.storage.refs, declared, size) {
		err = fmt.Errorf("%w: the definition of @%s has its references elsewhere", ErrSignature, s.Name)
	}
	return err
}

// mergeAlias lets a weak alias give way. Code has its aliasee compiled in, so the module itself cannot follow.
func (m *Module) mergeAlias(s *ssa.Symbol, isUsed func(*ssa.Symbol) bool) error {
	d := m.engine.names[s.Name]
	if d == nil || !isWeak(s) {
		return nil
	}
	if isOverridable(s) && isUsed(s) {
		return errorAt(m.source, s, fmt.Errorf("the weak alias @%s has an earlier definition, so its own module may not use it", s.Name))
	}
	m.mergeWith(s, d.symbol)
	return nil
}

// overrideFunction sends the callers of a weak function to the strong one that is about to take its name. One of another type is only hidden.
func (l *link) overrideFunction(e *Engine) {
	d := e.names[l.name]
	if d == nil || !d.symbol.isWeakly(l.name) || d.symbol.body == 0 || !l.symbol.isFunction() {
		return
	}
	old := d.symbol
	if call, _, err := old.signature(); err == nil && l.symbol.accepts(call) == nil {
		l.overridden, old.override = old, l.symbol
		old.route()
	}
}

func (l *link) restoreFunction() {
	old := l.overridden
	l.overridden = nil
	if old != nil && old.override == l.symbol && old.module.isLoaded() {
		old.override = nil
		old.route()
	}
}
