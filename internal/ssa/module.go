package ssa

import (
	"cmp"
	"slices"
)

// A Module is a set of functions and variables that are compiled together.
type Module struct {
	Source  Source
	Types   Types
	Symbols []*Symbol // Indexed by SymbolID.
	// Constants has no blocks. Its values are the initialisers of variables and the targets of aliases.
	Constants Function
	Strings   []string
	Attrs     AttrTable
	Meta      MetaTable
	// What the text says of itself. The file's name is only printed.
	SourceFile, DataLayout, Triple Directive

	byName   map[string]*Symbol
	verified *verification // Nil unless it was marked so.
}

// A Directive is a string that the text states for the whole module. It is empty if the text does not.
type Directive struct {
	Text string
	Pos  Pos
}

// A SymbolID names a symbol of one module.
type SymbolID uint32

// A SymbolKind says what a symbol names.
type SymbolKind uint8

// The kinds of symbol.
const (
	FunctionSymbol SymbolKind = iota
	VariableSymbol
	AliasSymbol
)

// A Linkage says who else sees a symbol, and whether its definition is final.
type Linkage uint8

// The linkages, under LLVM's names.
const (
	External Linkage = iota
	Internal
	Private
	Weak
	WeakODR
	LinkOnce
	LinkOnceODR
	Common
	ExternWeak
	AvailableExternally
	Appending
)

// IsLocal reports whether only the symbol's own module can name it.
func (l Linkage) IsLocal() bool { return l == Internal || l == Private }

// IsReplaceable reports whether another definition may take over, so that callers may assume nothing of this one.
func (l Linkage) IsReplaceable() bool { return l == Weak || l == LinkOnce }

// A Visibility says how a symbol of an object file appears outside the program or library that it is linked into.
type Visibility uint8

// The visibilities, under LLVM's names.
const (
	DefaultVisibility Visibility = iota
	Hidden                       // Not at all.
	Protected                    // It can be named, but not overridden.
)

// A Comdat is a group of definitions that a linker keeps or discards as one.
type Comdat struct {
	Name      string
	Selection Selection
}

// A Selection says which of several comdats of one name a linker keeps.
type Selection uint8

// The selections, under LLVM's names.
const (
	SelectAny Selection = iota
	SelectExactMatch
	SelectLargest
	SelectNoDeduplicate // All of them.
	SelectSameSize
)

// A Symbol is a function, a global variable or an alias.
type Symbol struct {
	ID           SymbolID
	Name         string
	Kind         SymbolKind
	Linkage      Linkage
	Visibility   Visibility
	Type         Type // A function's type, or that of what a variable holds.
	AddressSpace int
	Align        int64   // Zero for the type's own.
	Section      string  // Empty for the usual one.
	Comdat       *Comdat // Shared by the group's members; nil for none.
	Pos          Pos
	Meta         MetaID
	Decoration   Decoration

	// Of a function.
	Body        *Function // Nil for a declaration.
	Conv        Conv
	Attrs       AttrListID
	GC          string // The name of its GC strategy.
	Personality Value  // In Module.Constants.
	Intrinsic   Intrinsic
	Asm         *Asm // Of what stands for inline assembly.

	// Of a variable or alias.
	Init        Value // In Module.Constants; zero for a declaration.
	Constant    bool
	ThreadLocal bool
	// ExternallyInitialized says that something else may write the variable before the program starts, even if it is Constant.
	ExternallyInitialized bool

	// Origin is its definition in another module. Only the symbols of an [Extension] have one.
	Origin *Origin
}

// A Decoration is what LLVM's text says of a symbol that changes no code here. It is only printed.
type Decoration struct {
	Modifiers []string // What follows the linkage: dso_local, unnamed_addr and their like.
	Placement []string // The partition, code model and sanitiser clauses.
}

// IsNear reports whether s is sure to lie with its module's code, at one distance from it.
func (s *Symbol) IsNear() bool {
	return s.IsDefined() && !s.Linkage.IsReplaceable() && s.Linkage != AvailableExternally
}

// IsDefined reports whether the module holds the symbol's body or initialiser.
func (s *Symbol) IsDefined() bool { return s.Body != nil || s.Init != 0 }

// NewModule returns an empty module. Errors and traces show its name.
func NewModule(name string) *Module {
	m := &Module{Source: Source{Name: name}, byName: map[string]*Symbol{}}
	m.Constants.Reset(m, 0)
	return m
}

// Lookup returns the symbol of that name, or nil.
func (m *Module) Lookup(name string) *Symbol { return m.byName[name] }

// Intern returns the symbol of that name, which it adds, blank, if there is none.
func (m *Module) Intern(name string) *Symbol {
	s := m.byName[name]
	if s == nil {
		s = &Symbol{ID: SymbolID(len(m.Symbols)), Name: name, Intrinsic: intrinsicNamed(name)}
		m.Symbols, m.byName[name] = append(m.Symbols, s), s
	}
	return s
}

// SymbolsInTextOrder returns the symbols in the order in which the text defines them. Those that were built come last.
func (m *Module) SymbolsInTextOrder() []*Symbol {
	symbols := slices.Clone(m.Symbols)
	slices.SortStableFunc(symbols, inTextOrder)
	return symbols
}

func inTextOrder(a, b *Symbol) int { return cmp.Compare(a.Pos-1, b.Pos-1) }

// AddressOf returns s's address as a value of f.
func (f *Function) AddressOf(s *Symbol) Value {
	return f.Leaf(OpSymbol, Pointer(s.AddressSpace), int64(s.ID))
}
