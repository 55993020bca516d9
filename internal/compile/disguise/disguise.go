// Package disguise finds the references that a program carries without their type, and gives it back to them.
//
// An object's address may travel as an integer or a raw pointer, and a reference may lie in memory whose type does
// not list it. Such an integer x keeps its value, which is all that a hash needs. Where the object is wanted again, x
// gets a twin: a derived pointer with the same bits, which follows the object as any other does.
//
//	x = ptrtoint a                      x = ptrtoint a
//	y = x + 8                           y = x + 8        y' = a + 8
//	call @collect                       call @collect
//	print y                             print y
//	load (inttoptr y)                   load y'
//
// A merge of an address and a number has a twin too, whose base is null when it is the number. So within a
// function everything is exact. A parameter, a result or a word of memory has no room for a base. It becomes a
// reference if it never holds an arbitrary number. Otherwise it gets an escort (escort.go), or the module is refused.
// Of a word in the heap only the object's header can say what it is, so that is asked at run time.
//
// The steps, on core functions whose variables have been promoted:
//
//  1. graph.go links each value to those that it is made from.
//  2. memory.go finds what each raw pointer may point at, and links loads and stores through cells.
//  3. shape.go finds the pointers whose object's layout is evident.
//  4. taint.go goes forward from the references, to all that may be an address.
//  5. demand.go goes backward from the uses that want an object, and refuses what cannot have one.
//  6. twin.go and heap.go rewrite the code. linear.go has the part of steps 4 to 6 for sums of addresses,
//     and unplaced.go that for stores whose memory is not known.
//
// Most modules need none of this, and most others need it only one function at a time: see [Crosses].
package disguise

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An Unmasker keeps its storage between functions.
type Unmasker struct {
	heap    *abi.Allocator
	imports Imports
	module  *ssa.Module
	whole   bool // Whether the functions are all of their module's.

	functions []function
	bySymbol  []*function
	order     flow.Order
	terms     []term

	graph
	memory
	taints
	demands
	err error
}

// A function is one of those being analysed.
type function struct {
	*ssa.Function
	first   nodeID // Its values' nodes start here.
	count   int    // How many values it had at the start.
	results [numResults]nodeID
	// Instructions have the same epoch if no safepoint can come between them.
	epochs  []int32
	blocks  []ssa.Block // In reverse postorder.
	edits   edits
	summary *Summary // If it is exported.
	escorts escorts

	isTaken bool // Whether it may be called through a pointer.
	isFixed bool // Whether some call of it could not take another argument.
}

// Function unmasks the references that stay within f. It is enough for a module of which [Crosses] reports false.
func (u *Unmasker) Function(f *ssa.Function, heap *abi.Allocator, imports Imports) error {
	if !mayDisguise(f, heap) {
		return nil
	}
	u.heap, u.imports, u.whole = heap, imports, false
	if err := u.analyse(f); err != nil {
		return err
	}
	u.rewriteAll()
	return nil
}

// Module unmasks the references of a whole module. It returns, by symbol, what other modules must know of its functions.
func (u *Unmasker) Module(functions []*ssa.Function, heap *abi.Allocator, imports Imports) (map[ssa.SymbolID]*Summary, error) {
	if len(functions) == 0 {
		return nil, nil
	}
	u.heap, u.imports, u.whole = heap, imports, true
	if err := u.analyse(functions...); err != nil {
		return nil, err
	}
	summaries := u.summarise()
	u.rewriteAll()
	return summaries, nil
}

func (u *Unmasker) analyse(functions ...*ssa.Function) error {
	u.module, u.err = functions[0].Module, nil
	for _, f := range functions {
		u.lowerLibraryCopies(f)
		rejoinCopies(f)
		retypeCopies(f)
		boundCopies(f)
	}
	if !u.build(functions, false) && !u.build(functions, true) {
		u.refuse(u.functions[0].first, "the module's raw pointers are too tangled to find the references that they lead to")
		return u.err
	}
	if u.err != nil {
		return u.err
	}
	u.findShapes()
	u.findTaints()
	u.findDemands()
	return u.err
}

// build makes the graph, and reports whether its budget sufficed.
func (u *Unmasker) build(functions []*ssa.Function, coarse bool) bool {
	u.reset(functions)
	u.coarse = coarse
	for i := range u.functions {
		u.addFunction(&u.functions[i])
	}
	return u.findTargets()
}

func (u *Unmasker) rewriteAll() {
	for i := range u.functions {
		u.rewrite(&u.functions[i])
	}
}

// refuse notes the first reason why the module cannot run, at the instruction that a node stands for.
func (u *Unmasker) refuse(at nodeID, format string, args ...any) {
	if u.err == nil {
		n := &u.nodes[at]
		u.err = u.functions[n.function].Errorf(n.at, format, args...)
	}
}
