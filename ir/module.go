// Package ir builds modules of LLVM's IR from Go. [NewModule] starts one, and [Module.Define] gives a [Builder] for a function.
// Package llvm reads the same modules from text, and package jit compiles them.
//
// Nothing here may be changed while another goroutine uses it. Compiling only reads a module.
package ir

import (
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/verify"
)

// A Module is a set of functions and variables that are compiled together. Of its fields, a front end may use:
//
//	Types       Types      makes and measures its composite types
//	Symbols     []*Symbol  lists what it declares and defines
//	Source.Name string     is what errors and traces call it
type Module ssa.Module

// NewModule returns an empty module. Errors and traces show its name.
func NewModule(name string) *Module { return (*Module)(ssa.NewModule(name)) }

func (m *Module) inner() *ssa.Module { return (*ssa.Module)(m) }

// Lookup returns the symbol of that name, or nil.
func (m *Module) Lookup(name string) *Symbol { return m.inner().Lookup(name) }

// Verify returns an [*Error] for the first mistake in the module, or nil. Compiling does the same.
func (m *Module) Verify() error { return verify.Module(m.inner()) }

// A Symbol is a function, a global variable or an alias. Its method IsDefined tells a definition from a declaration.
// A front end reads the first three of these fields, and may set the others:
//
//	Name     string
//	Kind     SymbolKind
//	Type     Type     a function's, or that of what a variable holds
//	Linkage  Linkage
//	Align    int64    zero for the type's own
//	Section  string
//	Conv     Conv     a function's calling convention
//	GC       string   the name of a function's GC strategy
//	Constant bool     whether a variable never changes
type Symbol = ssa.Symbol

// A SymbolKind says what a symbol names.
type SymbolKind = ssa.SymbolKind

// The kinds of symbol.
const (
	FunctionSymbol = ssa.FunctionSymbol
	VariableSymbol = ssa.VariableSymbol
	AliasSymbol    = ssa.AliasSymbol
)

// A Linkage says who else sees a symbol, and whether its definition is final.
type Linkage = ssa.Linkage

// The linkages, under LLVM's names.
const (
	External            = ssa.External
	Internal            = ssa.Internal
	Private             = ssa.Private
	Weak                = ssa.Weak
	WeakODR             = ssa.WeakODR
	LinkOnce            = ssa.LinkOnce
	LinkOnceODR         = ssa.LinkOnceODR
	Common              = ssa.Common
	ExternWeak          = ssa.ExternWeak
	AvailableExternally = ssa.AvailableExternally
)

// A Conv is a calling convention.
type Conv = ssa.Conv

// LLVM's ccc, fastcc, coldcc, tailcc, ghccc, preserve_mostcc and preserve_nonecc.
const (
	ConvC            = ssa.ConvC
	ConvFast         = ssa.ConvFast
	ConvCold         = ssa.ConvCold
	ConvTail         = ssa.ConvTail
	ConvGHC          = ssa.ConvGHC
	ConvPreserveMost = ssa.ConvPreserveMost
	ConvPreserveNone = ssa.ConvPreserveNone
)

// An Attr is one of LLVM's attributes: a Key such as "noinline", and any Value, or the Type of
// a byval or an sret. It is Quoted if it is a string attribute.
type Attr = ssa.Attr

// An Error says what is wrong with a module, and where:
//
//	File         string
//	Line, Column int     from 1; zero for a module that has no text
//	SourceLine   string  the line at fault
//	Cause        string
type Error = ssa.Error
