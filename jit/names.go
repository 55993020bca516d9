package jit

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"weak"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/disguise"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// A definition gives a symbol a name. Those of one name form a list, in which the newest hides the rest.
type definition struct {
	name         string
	symbol       *symbol
	module       *Module // Nil unless it is in its list.
	older, newer *definition
}

func (e *Engine) publish(d *definition, m *Module) {
	d.module, d.older = m, e.names[d.name]
	if d.older != nil {
		d.older.newer = d
	}
	e.names[d.name] = d
}

func (e *Engine) withdraw(d *definition) {
	if d.module == nil {
		return
	}
	if d.older != nil {
		d.older.newer = d.newer
	}
	switch {
	case d.newer != nil:
		d.newer.older = d.older
	case d.older != nil:
		e.names[d.name] = d.older
	default:
		delete(e.names, d.name)
	}
	d.module, d.older, d.newer = nil, nil, nil
}

// Function returns the newest function of that name that was defined, or loaded and not freed.
func (e *Engine) Function(name string) (f *Function) {
	err := e.locked(func() error {
		switch d := e.names[name]; {
		case d == nil:
			f = e.function(name, nil, nil)
		case d.module.source != nil:
			f = e.function(name, d.symbol, d.module)
		default:
			f = e.function(name, d.symbol, nil)
			d.module.users++
			runtime.AddCleanup(f, releaseDefined, weak.Make(d.module))
		}
		return nil
	})
	if err != nil {
		return &Function{err: err}
	}
	return f
}

// releaseDefined follows the death of a Function that was defined from Go. The next change reclaims its stub, if its name has another by now.
func releaseDefined(holder weak.Pointer[Module]) {
	if m := holder.Value(); m != nil && !m.pinned.Load() {
		_ = m.engine.locked(m.release)
	}
}

// Define gives a Go function a name, for the modules that are loaded from now on. What an earlier
// Define or DefineAddress gave that name goes once no module, patch or [Function] has it, as a freed module does.
func (e *Engine) Define(name string, h Host) error {
	return e.define(name, func(m *Module) (*symbol, error) { return m.hostSymbol(name, h) })
}

// DefineAddress gives a name to memory or to code outside the engine, such as a C function. A call of it that may block,
// take long or call Go needs a "gc-transition" bundle.
func (e *Engine) DefineAddress(name string, address uintptr) error {
	return e.define(name, func(m *Module) (*symbol, error) { return m.foreignSymbol(name, address) })
}

func (e *Engine) define(name string, create func(*Module) (*symbol, error)) error {
	if e == nil {
		return nilArgument("engine")
	}
	if name == e.compiler.Heap.Allocator.Name {
		return fmt.Errorf("@%s is the allocator; gc.Model.Allocator can give that another name", name)
	}
	return e.change(func() error {
		s, err := e.holdSymbol(create)
		if err != nil {
			return err
		}
		if hidden := e.defined[name]; hidden != nil { // For good, since nothing withdraws the new one.
			hidden.retire()
		}
		m := s.module
		m.links, e.defined[name] = []link{{definition: definition{name: name, symbol: s}}}, m
		e.publish(&m.links[0].definition, m)
		return nil
	})
}

// holdSymbol makes a module with no source, so that a symbol from Go is counted and freed as any other is.
func (e *Engine) holdSymbol(create func(*Module) (*symbol, error)) (*symbol, error) {
	m := &Module{engine: e}
	m.register()
	s, err := create(m)
	if err != nil {
		m.discard()
		return nil, err
	}
	return s, nil
}

func (m *Module) foreignSymbol(name string, address uintptr) (*symbol, error) {
	stub, err := m.own(m.engine.world.Arena.Code(thread.StubBytes, 1))
	if err != nil {
		return nil, err
	}
	thread.WriteJump(stub.Bytes, address)
	return &symbol{name: name, address: address, entry: stub.Address, module: m}, nil
}

// isCompilers reports whether the compiler turns calls of a declaration into something else.
func (e *Engine) isCompilers(s *ssa.Symbol) bool {
	return s.Intrinsic != "" || s.Name == e.compiler.Heap.Allocator.Name ||
		strings.HasPrefix(s.Name, "stillpoint.") || strings.HasPrefix(s.Name, "__llvm_")
}

// builtin returns what the engine itself has for a declaration, or nil.
func (e *Engine) builtin(m *ssa.Module, s *ssa.Symbol) (*symbol, error) {
	if s.Kind == ssa.FunctionSymbol {
		for r := abi.Memmove; r < abi.NumRoutines; r++ {
			if s.Name == r.String() || r == abi.Memmove && s.Name == "memcpy" || r == abi.Memcmp && s.Name == "bcmp" {
				address, err := e.routine(r)
				if err != nil {
					return nil, err
				}
				return &symbol{name: s.Name, address: address, entry: address}, nil
			}
		}
	}
	var err error
	switch {
	case s.Kind == ssa.FunctionSymbol && s.Name == e.compiler.Heap.Allocator.Name:
		return e.allocator(len(m.Types.Shape(s.Type).Fields) > 2)
	case s.Kind == ssa.VariableSymbol && s.Name == statepoint.RootChain:
		if e.rootChain == nil {
			e.rootChain, err = e.holdSymbol(func(m *Module) (*symbol, error) {
				word, err := m.own(e.world.Arena.Data(8, 8))
				return &symbol{name: s.Name, address: word.Address, module: m}, err
			})
		}
		return e.rootChain, err
	case s.Linkage == ssa.ExternWeak:
		if e.null == nil {
			e.null, err = e.holdSymbol(func(m *Module) (*symbol, error) { return m.foreignSymbol("", 0) })
		}
		return e.null, err
	}
	return nil, nil
}

// suitsForeignCode rules out the conventions under which another compiler's code destroys R15. The runtime's own functions are all C's.
func suitsForeignCode(conv ssa.Conv, found *symbol) bool {
	return !abi.HasOwnRegisters(conv) || conv == ssa.ConvPreserveMost && found.module != nil && !found.standsIn
}

func savesNoRegisters(attr ssa.Attr) bool { return attr.Key == "no_callee_saved_registers" }

// find returns what a declaration stands for, having checked its type, or nil if nothing.
func (e *Engine) find(m *ssa.Module, s *ssa.Symbol) (found *symbol, err error) {
	if d := e.names[s.Name]; d != nil && s.Name != e.compiler.Heap.Allocator.Name {
		found = d.symbol
	} else if found, err = e.fromLibrary(m, s); found == nil && err == nil {
		found, err = e.builtin(m, s)
	} else if err == nil && s.Kind == ssa.FunctionSymbol {
		if declared, _ := legalize.SignatureOf(m, s, e.compiler.Features); declared.SplitsVector {
			return nil, errorAt(m, s, fmt.Errorf("%w: @%s is a library's, so each of its vectors %s", ErrSignature, s.Name, legalize.ForeignVectors))
		}
	}
	if found == nil {
		return nil, err
	}
	switch err = checkThreadLocal(s, found); {
	case err != nil:
	case found.isLibraryLocal && m.Types.HoldsRef(s.Type):
		err = fmt.Errorf("%w: @%s is a library's, and so cannot hold references", ErrSignature, s.Name)
	case !found.hasKnownType():
		if found.module != nil && slices.ContainsFunc(m.Attrs.List(s.Attrs).Func, savesNoRegisters) {
			err = fmt.Errorf("%w: @%s must keep the callee-saved registers", ErrSignature, s.Name)
		} else if found.address != 0 && !suitsForeignCode(s.Conv, found) {
			err = fmt.Errorf("%w: @%s cannot be %s, since it is not generated code", ErrSignature, s.Name, abi.ConventionOf(s.Conv).Name)
		}
	case s.Kind == ssa.FunctionSymbol:
		var declared signature
		if declared, err = signatureOf(m, s, e.compiler.Features); err != nil {
			return nil, err
		}
		found, err = found.calledWith(declared)
	case found.isFunction():
		err = fmt.Errorf("%w: @%s is a function", ErrSignature, s.Name)
	default:
		err = checkDeclaredRefs(m, s, found)
	}
	if err != nil {
		return nil, errorAt(m, s, err)
	}
	return found, nil
}

// importsOf says how what a module declares treats references in disguise. The engine's mutex must be held.
func (e *Engine) importsOf(m *ssa.Module) (imports disguise.Imports) {
	for _, s := range m.Symbols {
		if s.IsDefined() || s.Intrinsic != "" {
			continue
		}
		d := e.names[s.Name]
		if d == nil {
			continue
		}
		if imports == nil {
			imports = make(disguise.Imports, len(m.Symbols))
		}
		imports[s.ID].IsLinked = true
		if found := d.symbol; found.source != nil {
			imports[s.ID].Body, imports[s.ID].Summary = found.source.Body, found.module.summaries[found.source.ID]
		}
	}
	return imports
}
