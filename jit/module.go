package jit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/disguise"
	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

// A Module is code and data that an engine has loaded, and frees together. It is safe for concurrent use.
type Module struct {
	engine *Engine
	source *ssa.Module // Nil for one that only holds a Define or DefineAddress.
	links  []link      // By symbol.
	serial uint64
	freed  atomic.Bool
	barred atomic.Bool // Whether Go may not call it: it is freed, or its constructors have yet to begin.
	pinned atomic.Bool // Whether Go has its host function's address.

	lazy      compiler // Nil unless its functions are compiled on their first calls.
	tiering   *tiering // Nil unless it has tiers.
	summaries map[ssa.SymbolID]*disguise.Summary

	needsWholeWords *bool // Of its copies and fills. Nil until linking asks.

	blocks  []codemem.Block
	code    []*loadedCode
	roots   variableSet
	hostIDs []thread.HostID
	sites   map[uint64][]*Site
	uses    map[*Module]int    // How many imports, replacements and patches lead into each other module.
	loans   map[*loan]struct{} // Of its symbols, to other modules' code.
	users   int                // How many lead into this one, and how many times Go holds it.

	startup     startup
	takeovers   []takeover
	started     bool // Whether Start was called.
	destructors structors
	lifetime    context.Context // From Start, until the destructors run. Nil if there are none.
}

// A link is one of a module's symbols, as its code sees it.
type link struct {
	definition         // Its symbol is own, an import, one that it merged with, or nil if undefined. It has a name if it is exported.
	own        symbol  // If the module defines it.
	slot       uintptr // A word that holds its address, once some code needs one.
	overridden *symbol // The weak function that leads here.
	merged     bool    // Whether it is a definition, and stands for one from outside the module.
	needed     bool    // Whether code or data leads to its symbol.
}

// Load compiles a module, links it and runs its constructors. The module must not change afterwards.
//
// Each declaration gets the newest definition of its name: a host function, an address, or a symbol of an earlier
// module that is not freed. So does a weak, linkonce or common definition, if there is one. Failing that, a declaration may be the allocator or
// one of C's memory and transcendental functions. The error names every symbol that is used and undefined, or has the wrong type.
func (e *Engine) Load(source *ir.Module) (*Module, error) { return e.loader().Load(source) }

// Link is [Engine.Load] up to the constructors, which [Module.Start] runs under a context. It runs none of the module's code.
func (e *Engine) Link(source *ir.Module) (*Module, error) { return e.loader().Link(source) }

// A Loader loads modules into an engine at a level of its own. It is safe for concurrent use.
type Loader struct {
	engine *Engine
	level  Level
}

// At returns a loader that compiles at a level, whatever the engine's is.
func (e *Engine) At(level Level) Loader { return Loader{e, level} }

func (e *Engine) loader() Loader {
	if e == nil {
		return Loader{}
	}
	return e.At(e.level)
}

// Load is [Engine.Load] at the loader's level.
func (l Loader) Load(source *ir.Module) (*Module, error) {
	for {
		m, err := l.Link(source)
		if err != nil {
			return nil, err
		}
		if m.startup.done != nil || len(m.destructors) > 0 {
			err = m.Start(context.Background())
		}
		if err == nil {
			return m, nil
		}
		if !m.failedForAnother() { // Otherwise that one's names are gone by now, and linking again does without it.
			return nil, err
		}
	}
}

// Link is [Engine.Link] at the loader's level.
func (l Loader) Link(module *ir.Module) (*Module, error) {
	e := l.engine
	if e == nil {
		return nil, nilArgument("engine")
	}
	if err := (&Options{Level: l.level}).validate(); err != nil {
		return nil, err
	}
	source := (*ssa.Module)(module)
	a, err := admit(source, e.compiler)
	if err != nil {
		return nil, err
	}
	for {
		if m, err := e.compileAndLink(source, &a, l.level); !errors.Is(err, errImportsChanged) {
			return m, err
		}
	}
}

// errImportsChanged says that another goroutine has redefined something that the module was compiled against.
var errImportsChanged = errors.New("the imports have changed")

// A compiler makes the first code of a module's functions.
type compiler interface {
	All() ([]*isel.Code, error)
	Alone(*ssa.Function) ([]*isel.Code, error)
}

func (e *Engine) compileAndLink(source *ssa.Module, a *admitted, level Level) (*Module, error) {
	e.mutex.Lock()
	imports := e.importsOf(source)
	e.mutex.Unlock()
	// A hook would see the first tier's polls, even in what it calls itself.
	if level == Tiered && (poll.HasHook(source) || e.isTooLargeForTiers(source)) {
		level = O2
	}
	options := e.quick
	if level == O2 {
		options = e.compiler
	}
	u, err := compile.NewUnit(source, a.inventory, options, imports)
	if err != nil {
		return nil, err
	}
	m, first := e.newModule(source), compiler(u)
	if level == Tiered {
		m.tiering = newTiering(m, compile.NewTiers(u, e.compiler, e.lazy))
		first = m.tiering
	}
	functions, err := e.compileNow(first, source, a.variables)
	if err == nil {
		err = checkCodeSize(source, functions)
	}
	if err != nil {
		return nil, err
	}
	m.summaries = u.Summaries
	if e.lazy {
		m.lazy = first
	}
	err = e.change(func() error {
		if !slices.Equal(imports, e.importsOf(source)) {
			return errImportsChanged
		}
		e.freed.suspectRunning()
		return m.link(functions, a)
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (e *Engine) newModule(source *ssa.Module) *Module {
	return &Module{engine: e, source: source, links: make([]link, len(source.Symbols))}
}

// compileNow compiles all the functions, or if the engine is lazy those whose blocks' addresses are in variables.
func (e *Engine) compileNow(u compiler, source *ssa.Module, variables []variable) (functions []*isel.Code, _ error) {
	if !e.lazy {
		return u.All()
	}
	done := map[ssa.SymbolID]bool{}
	for _, v := range variables {
		for _, r := range v.Relocations {
			for _, a := range [...]globals.Address{r.Target, r.Minus} {
				if a.Block == 0 || done[a.Symbol] {
					continue
				}
				code, err := u.Alone(source.Symbols[a.Symbol].Body)
				if err != nil {
					return nil, err
				}
				functions, done[a.Symbol] = append(functions, code...), true
			}
		}
	}
	return functions, nil
}

// link leaves nothing behind if it fails. The engine's own modules have nothing to admit.
func (m *Module) link(functions []*isel.Code, a *admitted) error {
	if a == nil {
		a = new(admitted)
	}
	m.register()
	if err := m.build(functions, a); err != nil {
		m.discard()
		return err
	}
	for i, s := range m.source.Symbols {
		if l := &m.links[i]; l.symbol != nil && s.IsDefined() && !s.Linkage.IsLocal() && s.Linkage != ssa.AvailableExternally {
			l.name = s.Name
		}
	}
	// Weak definitions cannot wait for the constructors, or a module that is loaded meanwhile would have its own.
	m.publish(isWeak)
	m.offerFunctions()
	m.prepareStart()
	return nil
}

func (m *Module) register() {
	e := m.engine
	e.linked++
	m.serial, e.modules[m] = e.linked, struct{}{}
}

func (m *Module) build(functions []*isel.Code, a *admitted) error {
	if err := m.merge(a.variables); err != nil {
		return err
	}
	if err := errors.Join(m.placeVariables(a.variables), m.placeStubs()); err != nil {
		return err
	}
	if err := m.defineBounds(a.variables); err != nil {
		return err
	}
	code, err := m.placeCode(functions)
	if err != nil {
		return err
	}
	if err := m.resolve(a.variables); err != nil {
		return err
	}
	if err := errors.Join(m.relocate(code), m.initialise(a.variables)); err != nil {
		return err
	}
	if m.startup.constructors, err = m.bindStructors(a.constructors); err != nil {
		return err
	}
	if m.destructors, err = m.bindStructors(a.destructors); err != nil {
		return err
	}
	if m.lazy != nil || m.tiering != nil && m.hasMerged() {
		m.foreseeNeeds()
	}
	if err := m.prepareTakeovers(a.variables); err != nil {
		return err
	}
	return m.activate(code.functions)
}

// publish gives some of the module's exports their names in the engine, unless they have them.
func (m *Module) publish(which func(*ssa.Symbol) bool) {
	for i, s := range m.source.Symbols {
		l := &m.links[i]
		if l.name == "" || l.module != nil || !which(s) {
			continue
		}
		if isStrong(s) {
			l.overrideFunction(m.engine)
		}
		m.engine.publish(&l.definition, m)
	}
}

// resolve finds what the module's aliases and declarations stand for.
func (m *Module) resolve(variables []variable) error {
	var errs []error
	var used []bool
	isUsed := func(s *ssa.Symbol) bool {
		if used == nil {
			used = usedSymbols(m.source, variables)
		}
		return used[s.ID]
	}
	for _, s := range m.source.Symbols {
		var err error
		switch l := &m.links[s.ID]; {
		case len(errs) == maxLinkErrors:
		case s.Kind == ssa.AliasSymbol:
			err = errors.Join(m.resolveAlias(s), m.mergeAlias(s, isUsed))
		case l.symbol == nil && (!s.IsDefined() || s.Linkage == ssa.AvailableExternally) && !m.engine.isCompilers(s):
			err = m.bind(s)
			if err == nil && l.symbol == nil && isUsed(s) {
				err = m.undefined(s)
			} else if err != nil && isRefusal(err) && !isUsed(s) {
				err = nil
			}
		}
		errs = appendError(errs, err)
	}
	return errors.Join(errs...)
}

// maxLinkErrors bounds a message, and the search for each error's line.
const maxLinkErrors = 1000

func (m *Module) undefined(s *ssa.Symbol) error {
	return errorAt(m.source, s, fmt.Errorf("%w %s", ErrUndefined, spellSymbol(s.Name)))
}

func (m *Module) bind(s *ssa.Symbol) error {
	found, err := m.engine.find(m.source, s)
	m.links[s.ID].symbol = found
	m.use(found, 1)
	return err
}

func (m *Module) resolveAlias(s *ssa.Symbol) error {
	target, offset, err := globals.Aliasee(m.source, s)
	if err != nil {
		return err
	}
	l, base := &m.links[s.ID], m.links[target.ID].symbol
	if base == nil {
		return m.undefined(target)
	}
	l.symbol, m.links[target.ID].needed = base, true
	if offset != 0 {
		l.own = symbol{name: s.Name, address: base.address + uintptr(offset), module: m, source: s}
		l.symbol = &l.own
	}
	return nil
}

// usedSymbols tells the declarations that need a definition from those that are idle, or only personalities.
func usedSymbols(m *ssa.Module, variables []variable) []bool {
	used := make([]bool, len(m.Symbols))
	for _, s := range m.Symbols {
		if s.Body == nil {
			continue
		}
		if variable, _ := statepoint.InvalidatorOf(m, s); variable != nil {
			used[variable.ID] = true
		}
		for i := range s.Body.Insts {
			if in := &s.Body.Insts[i]; in.Op == ssa.OpSymbol {
				used[in.Aux] = true
			}
		}
	}
	for _, v := range variables {
		for _, r := range v.Relocations {
			used[r.Target.Symbol] = true
		}
	}
	for i := range m.Constants.Insts { // Relocations name only what aliases stand for.
		if in := &m.Constants.Insts[i]; in.Op == ssa.OpSymbol && m.Symbols[in.Aux].Kind == ssa.AliasSymbol {
			used[in.Aux] = true
		}
	}
	return used
}

// target returns what code or data means by a symbol. The allocator is bound only if it is needed so.
func (m *Module) target(id ssa.SymbolID) (*symbol, error) {
	if m.links[id].symbol == nil {
		s := m.source.Symbols[id]
		if err := m.bind(s); err != nil {
			return nil, err
		} else if m.links[id].symbol == nil {
			return nil, m.undefined(s)
		}
	}
	m.links[id].needed = true
	return m.links[id].symbol, nil
}

// lookup returns one of the module's exports. For a weak function that is its own body, whichever one programs call.
func (m *Module) lookup(name string) (found *symbol, err error) {
	if m == nil {
		return nil, nilArgument("module")
	}
	s := m.source.Lookup(name)
	if s == nil || int(s.ID) >= len(m.links) || m.links[s.ID].name == "" {
		return nil, nil
	}
	err = m.engine.locked(func() error {
		if m.freed.Load() {
			return fmt.Errorf("@%s: %w", name, ErrFreed)
		}
		l := &m.links[s.ID]
		found = l.symbol
		if l.own.body != 0 {
			found = &l.own
		}
		return nil
	})
	return found, err
}

// Function returns a function that the module defines, unless it is internal or private.
// A weak one is this module's body even if programs call another module's, so that it can be a replacement.
func (m *Module) Function(name string) *Function {
	s, err := m.lookup(name)
	if err != nil {
		return &Function{err: err}
	}
	return m.engine.function(name, s, m)
}
