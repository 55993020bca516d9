package compile

// The second tier inlines functions of other modules that have tiers. It works in an extension of its own module, where a declaration
// shows the body that it was linked to. Whatever such a body names is added, once for each definition, whichever module names it.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/opt"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Linkage is what the second tier must know of a linked module. It never changes.
type Linkage struct {
	// Definitions are by symbol, and nil for what is not bound.
	Definitions []Definition
	// Functions are those that it names, by the low halves of their addresses, as programs see those.
	Functions map[uint32]ssa.SymbolID
	// FunctionAt likewise finds any other function that may be inlined, or returns nil.
	FunctionAt func(address uint32) Definition
}

// A Definition is what a symbol is linked to. Those of one function or variable are equal. It is safe for concurrent use.
type Definition interface {
	// Source returns the symbol that defines it, if a module does, and that module's tiers, if it has them.
	Source() (*ssa.Symbol, *Tiers)
	// Linkage returns that of a module with tiers.
	Linkage() *Linkage
	// Diverted returns what [opt.Supplier.Diverted] does.
	Diverted() uintptr
}

type borrower struct {
	own       *Tiers
	linkage   *Linkage
	module    *ssa.Extension
	callees   *poll.Callees
	allocator *ssa.Symbol // Nil if the module has a function of that name.

	definitions []Definition                // By symbol of the extension.
	symbols     map[Definition]ssa.SymbolID // The reverse. Nil until it is needed.
	hasAdopted  bool
}

func newBorrower(t *Tiers, linkage *Linkage) borrower {
	m, name := t.unit.module, t.second.Heap.Allocator.Name
	b := borrower{own: t, linkage: linkage, module: ssa.Extend(m), callees: t.callees.Clone(), allocator: m.Lookup(name)}
	if b.allocator == nil {
		b.allocator = b.module.Declare(name)
	} else if b.allocator.IsDefined() {
		b.allocator = nil
	}
	b.definitions = make([]Definition, len(b.module.Symbols))
	copy(b.definitions, linkage.Definitions)
	for id, d := range linkage.Definitions {
		if declared := m.Symbols[id]; d != nil && !declared.IsDefined() && declared != b.allocator {
			shown := *declared
			b.module.Symbols[id] = b.showDefinition(&shown, d)
		}
	}
	return b
}

// showDefinition lets the optimiser see a constant's contents, or a function's body.
func (b *borrower) showDefinition(s *ssa.Symbol, d Definition) *ssa.Symbol {
	source, home := d.Source()
	if home == nil || home == b.own || source.Kind != s.Kind || source.ThreadLocal {
		return s
	}
	m := home.unit.module
	s.Origin = &ssa.Origin{Module: m, Symbol: source}
	b.callees.Adopt(s.ID, home.callees, source.ID)
	if source.Body != nil && !m.Attrs.List(source.Attrs).Func.Has("noinline") {
		s.Body, s.Linkage = source.Body, ssa.AvailableExternally
		if source.Linkage.IsReplaceable() {
			s.Linkage = ssa.Weak
		}
	}
	return s
}

// symbolFor returns nil for an alias, since the optimiser would take that for an object of its own.
func (b *borrower) symbolFor(d Definition, like ssa.Origin) *ssa.Symbol {
	if b.symbols == nil {
		b.symbols = map[Definition]ssa.SymbolID{}
		for id, known := range slices.Backward(b.definitions) {
			if known != nil && b.module.Symbols[id].Kind != ssa.AliasSymbol {
				b.symbols[known] = ssa.SymbolID(id)
			}
		}
	}
	source, home := d.Source()
	id, isKnown := b.symbols[d]
	switch {
	case source != nil && source.Kind == ssa.AliasSymbol:
		return nil
	case isKnown:
		return b.module.Symbols[id]
	case home == b.own || len(b.module.Symbols) == len(b.own.unit.module.Symbols)+opt.MaxBorrowed:
		return nil
	}
	added := b.module.Add(like)
	b.definitions, b.symbols[d] = append(b.definitions, d), added.ID
	return b.showDefinition(added, d)
}

// Beside implements [opt.Supplier].
func (b *borrower) Beside(id, there ssa.SymbolID) *ssa.Symbol {
	m := b.module.Symbols[id].Origin.Module
	named, d := m.Symbols[there], b.definitions[id].Linkage().Definitions[there]
	switch {
	case named.Name == b.own.second.Heap.Allocator.Name && !named.IsDefined():
		return b.allocator
	case d == nil:
		return nil
	}
	return b.symbolFor(d, ssa.Origin{Module: m, Symbol: named})
}

// Diverted implements [opt.Supplier]. It leaves out a function of the module's own that merged with another.
func (b *borrower) Diverted(id ssa.SymbolID) uintptr {
	d := b.definitions[id]
	if d == nil {
		return 0
	}
	if source, home := d.Source(); b.module.Symbols[id].Origin == nil && (home != b.own || source.ID != id) {
		return 0
	}
	return d.Diverted()
}

func (b *borrower) functionAt(address uint32) *ssa.Symbol {
	if id, isNamed := b.linkage.Functions[address]; isNamed {
		return b.module.Symbols[id]
	}
	if b.linkage.FunctionAt == nil {
		return nil
	}
	d := b.linkage.FunctionAt(address)
	if d == nil {
		return nil
	}
	source, home := d.Source()
	return b.symbolFor(d, ssa.Origin{Module: home.unit.module, Symbol: source})
}

// homeOf returns where a function that has a body is defined.
func (b *borrower) homeOf(id ssa.SymbolID) (*Tiers, *ssa.Symbol) {
	if s := b.module.Symbols[id]; s.Origin == nil {
		return b.own, s
	}
	source, home := b.definitions[id].Source()
	return home, source
}

// adopt brings the core form of a function into the extension, if it can.
func (b *borrower) adopt(f *ssa.Function, id ssa.SymbolID) bool {
	if b.module.Symbols[id].Origin == nil {
		f.Module = &b.module.Module
		return true
	}
	b.hasAdopted = true
	return b.module.Adopt(f, id, func(there ssa.SymbolID) *ssa.Symbol { return b.Beside(id, there) }) && !b.linksAllocator(f)
}

// linksAllocator reports whether a function uses the allocator other than in calls that become inline code. Each module has its own form of it.
func (b *borrower) linksAllocator(f *ssa.Function) bool {
	for v := range ssa.Value(len(f.Insts)) {
		for i, arg := range f.Args(v) {
			isAllocator := f.Inst(v).Block != 0 && f.Op(arg) == ssa.OpSymbol && f.Module.Symbols[f.Inst(arg).Aux] == b.allocator
			if isAllocator && (i > 0 || f.Op(v) != ssa.OpCall && f.Op(v) != ssa.OpInvoke || f.Call(v).Traits&^ssa.IsLeaf != 0) {
				return true
			}
		}
	}
	return false
}

// result returns the module that code now refers to, and the definitions of the symbols that were added. No code names an allocator, whose is nil.
func (b *borrower) result() (*ssa.Module, []Definition) {
	own := b.own.unit.module
	if b.symbols == nil && !b.hasAdopted {
		return own, nil
	}
	return b.module.Snapshot(), slices.Clip(b.definitions[len(own.Symbols):])
}
