// Package verify checks that IR is well formed, so that no later pass has to.
//
// Its rules are LLVM's. Valid IR may still use a feature that the compiler refuses, and may have
// undefined behaviour when it runs.
package verify

import (
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

var errNoModule = &ssa.Error{File: "verify", Cause: "the module is nil, or was not made by ir.NewModule"}

func isModule(m *ssa.Module) bool { return m != nil && m.Constants.Module == m }

// Module returns the first fault of a module in the source form, as an [*ssa.Error], or nil.
// It only reads m.
func Module(m *ssa.Module) error { return new(Verifier).Module(m) }

// AndMark is [Module] on up to so many goroutines, and then [ssa.Module.MarkVerified].
func AndMark(m *ssa.Module, workers int) error {
	v := Verifier{c: checker{workers: workers, seals: make([]ssa.Seal, len(m.Symbols))}}
	err := v.Module(m)
	if err == nil {
		m.MarkVerified(v.c.seals)
	}
	return err
}

// Core returns the first broken invariant of a function in the core form, as an [*ssa.Error], or nil.
// It only reads f.
func Core(f *ssa.Function) (err error) {
	defer catch(&err)
	c := checker{m: f.Module, types: &f.Module.Types, core: true}
	c.function(f)
	return nil
}

// A Verifier keeps its storage between modules. The zero value is ready.
type Verifier struct{ c checker }

// Module is the package's [Module], in v's storage.
func (v *Verifier) Module(m *ssa.Module) error { return v.Changes(m, ssa.Verified{}) }

// Changes is [Verifier.Module], but passes over some bodies and constants. It too only reads m.
func (v *Verifier) Changes(m *ssa.Module, known ssa.Verified) (err error) {
	if !isModule(m) {
		return errNoModule
	}
	defer catch(&err)
	c := &v.c
	defer func() { c.m, c.types, c.f, c.symbol, c.deoptimize = nil, nil, nil, nil, nil }()
	c.m, c.types = m, &m.Types
	clear(c.sized)
	clear(c.unlimited)
	c.module(known)
	return nil
}

type checker struct {
	m       *ssa.Module
	types   *ssa.Types
	core    bool
	workers int
	seals   []ssa.Seal // By SymbolID, if they are wanted.

	// What is being checked, for errors.
	symbol *ssa.Symbol
	f      *ssa.Function
	at     ssa.Value

	order       flow.Order
	dominators  flow.Dominators
	seen        []bool            // By Value: an instruction already passed, or a constant already checked.
	incoming    []ssa.Value       // By Block: what the current phi takes from it.
	constants   []ssa.Value       // Constants waiting to be checked.
	waysIn      []int32           // By Block, once counted: its edges from reachable blocks that it does not dominate.
	statepoints []statepointFacts // By index in Function.Calls.
	fitsTailCC  bool              // Whether the function's own parameters are known to allow a musttail call under tailcc.
	cases       []caseKey
	sized       map[ssa.Type]bool // The composite types found valid, and whether each has a size.
	unlimited   []bool            // By AttrListID: known to put no limit on memory.
	aliasEnds   []bool            // By SymbolID: an alias known to lead to no cycle.
	immediates  []uint8           // By SymbolID: a bit for each parameter of an intrinsic that must be a constant.
	deoptimize  *ssa.Symbol       // The first declaration of llvm.experimental.deoptimize.
}

// A fault travels up from the check that found it.
type fault struct{ err *ssa.Error }

func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case fault:
		*err = r.err
	default:
		panic(r)
	}
}

// fail reports a fault of the current instruction, or else of the current symbol.
func (c *checker) fail(format string, args ...any) {
	if c.f != nil && c.f != &c.m.Constants {
		panic(fault{c.f.Errorf(c.at, format+"%s", append(args, c.whereabouts())...)})
	}
	panic(fault{c.m.Source.Errorf(c.symbol.Pos, "@%s: %s", c.symbol.Name, fmt.Sprintf(format, args...))})
}

// whereabouts locates an instruction that has no line of text to show.
func (c *checker) whereabouts() string {
	in := c.f.Inst(c.at)
	if in.Block == 0 || in.Pos != 0 && !c.core {
		return ""
	}
	where := fmt.Sprintf(" (value %d in %s", c.at, c.blockName(in.Block))
	if meta := c.m.Meta.At(in.Meta); meta.Line != 0 {
		where += fmt.Sprintf(", from %s:%d", meta.File, meta.Line)
	}
	return where + ")"
}

func (c *checker) blockName(b ssa.Block) string {
	if int(b) < len(c.f.BlockNames) && c.f.BlockNames[b] != "" {
		return "block %" + c.f.BlockNames[b]
	}
	return fmt.Sprintf("block %d", b)
}

func (c *checker) require(ok bool, rule string) {
	if !ok {
		c.fail("%s", rule)
	}
}

// typed is require for a rule about an instruction's types, which the error shows.
func (c *checker) typed(ok bool, rule string) {
	if !ok {
		c.failTyped(rule)
	}
}

func (c *checker) failTyped(rule string) {
	const shown = 8
	args := c.f.Args(c.at)
	var names []string
	for _, arg := range args[:min(len(args), shown)] {
		names = append(names, c.typeName(c.f.Type(arg)))
	}
	c.fail("%s %s, but has (%s) to %s", c.f.Op(c.at), rule, strings.Join(names, ", "), c.typeName(c.f.Type(c.at)))
}
