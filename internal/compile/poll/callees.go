package poll

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// Callees holds what callers may assume of a module's functions.
//
// The facts are drawn from the source form, so that functions can be compiled in any order. They
// bind the callee too: a [Placer] that is given them puts no poll in a leaf, and one on every path
// through a function that is said to poll, whatever the optimiser has made of it. They hold only if
// every function of the module is compiled with them, and reached by no stub that could collect.
//
// After Analyze it is only read, and safe for concurrent use. A nil *Callees assumes nothing.
type Callees struct {
	facts     []calleeFacts // Indexed by SymbolID.
	stack     []calleeFrame
	order     flow.Order
	inventory ssa.Inventory
	// pollsAnywhere says that no function holds an address that a poll in an unexpected place would leave stale.
	pollsAnywhere bool
	hasRefs       bool
	hasHook       bool
}

type calleeFacts struct {
	seen  bool
	leaf  bool  // It cannot collect or throw, and soon returns.
	polls bool  // It polls on every path to a return.
	keeps bool  // Of a leaf: a pointer that it is given may outlast the call.
	asks  bool  // Of a leaf that keeps none: it may read the header of an object that it is given a pointer into.
	work  int32 // Its instructions, and for a leaf those of the calls that it makes too.
}

type calleeFrame struct {
	f    *ssa.Function
	next ssa.Value
}

// maxLeafWork bounds a leaf, so that a tree of calls without loops still polls.
const maxLeafWork = 4096

// Analyze finds the facts of m, in one walk of its call graph.
func (c *Callees) Analyze(m *ssa.Module, inventory ssa.Inventory, hasRefs bool) {
	c.facts, c.hasRefs = scratch.Zeroed(c.facts, len(m.Symbols)), hasRefs
	c.inventory, c.hasHook = inventory, HasHook(m)
	for _, s := range m.Symbols {
		for c.enter(s); len(c.stack) > 0; {
			c.advance()
		}
	}
	c.pollsAnywhere = !hasRefs || !slices.ContainsFunc(m.Symbols, func(s *ssa.Symbol) bool {
		return inventory.Of(s.ID)&ssa.SomeConversion != 0 && takesAddresses(s)
	})
	if !c.pollsAnywhere {
		return // Keeping the promise to poll may put one before a return, where none is expected.
	}
	for _, s := range m.Symbols {
		c.facts[s.ID].polls = IsFinal(s) && !c.facts[s.ID].leaf && s.Name != HookName && c.callsAtOnce(s.Body)
	}
}

// takesAddresses reports whether a function turns a reference into something that a collection would leave stale.
func takesAddresses(s *ssa.Symbol) bool {
	if s.Body == nil {
		return false
	}
	for v := range s.Body.Each(conversions) {
		if s.Body.Module.Types.HoldsRef(s.Body.Type(s.Body.Arg(v, 0))) {
			return true
		}
	}
	return false
}

var conversions = ssa.Only(ssa.OpPtrToInt, ssa.OpAddrSpaceCast)

// IsFinal reports whether calls of s always reach the body that it has here.
func IsFinal(s *ssa.Symbol) bool {
	return s.Body != nil && !s.Linkage.IsReplaceable() && s.Linkage != ssa.AvailableExternally
}

// enter starts on a function and reports whether it is new.
func (c *Callees) enter(s *ssa.Symbol) bool {
	if c.facts[s.ID].seen || !IsFinal(s) {
		return false
	}
	c.facts[s.ID] = calleeFacts{seen: true, work: int32(len(s.Body.Insts))}
	if len(s.Body.Insts) > maxLeafWork || c.inventory.Of(s.ID)&ssa.SomeBackwardEdge != 0 && c.hasCycle(s.Body) {
		return false
	}
	c.stack = append(c.stack, calleeFrame{f: s.Body})
	return true
}

// advance goes through the function on top of the stack until it is judged, or a callee has to be first.
// A callee that is still on the stack is no leaf yet, which rules out recursion.
func (c *Callees) advance() {
	top := &c.stack[len(c.stack)-1]
	f, facts, leaf := top.f, &c.facts[top.f.Symbol], true
	for v := top.next; leaf && int(v) < len(f.Insts); v++ {
		switch f.Op(v) {
		case ssa.OpInvoke, ssa.OpResume:
			leaf = false
		case ssa.OpAlloca:
			facts.work += workOfClearing(f, v)
			leaf = facts.work <= maxLeafWork
		case ssa.OpCall:
			callee := f.Callee(v)
			top.next = v
			if callee != nil && c.enter(callee) {
				return
			}
			leaf = callee != nil && c.isHarmless(f, v, callee)
			if leaf {
				facts.work += c.facts[callee.ID].work
				leaf = facts.work <= maxLeafWork
			}
		}
	}
	facts.leaf, c.stack = leaf, c.stack[:len(c.stack)-1]
	for v := ssa.Value(0); c.hasRefs && facts.leaf && !facts.keeps && int(v) < len(f.Insts); v++ {
		facts.keeps, facts.asks = c.mayKeep(f, v), facts.asks || c.mayAsk(f, v)
	}
}

// workOfClearing counts the words of an alloca that holds references, since they start as null.
func workOfClearing(f *ssa.Function, alloca ssa.Value) int32 {
	types, t := &f.Module.Types, ssa.Type(f.Inst(alloca).Aux)
	if t == ssa.Ref && f.Inst(f.Arg(alloca, 0)).Aux == 1 || !types.HoldsRef(t) {
		return 0
	}
	count, _ := f.IsConst(f.Arg(alloca, 0))
	return int32(min(min(types.Size(t)/8, maxLeafWork+1)*min(max(count, 1), maxLeafWork+1), maxLeafWork+1))
}

func (c *Callees) isHarmless(f *ssa.Function, v ssa.Value, callee *ssa.Symbol) bool {
	attrs := f.Module.Attrs.List(f.Call(v).Attrs).Func
	switch {
	case callee.Intrinsic.MarksLife():
		return true
	case f.Call(v).Traits != 0 || attrs.Has(statepoint.AttrID) || attrs.Has(statepoint.AttrPatchBytes):
		return false
	case callee.Intrinsic != "":
		return !statepoint.MayCollect(callee.Intrinsic) && !mayCopyMuch(f, v, callee)
	case attrs.Has("returns_twice") || f.Module.Attrs.List(callee.Attrs).Func.Has("returns_twice"):
		return false
	case callee.Body == nil:
		return callee.Kind == ssa.FunctionSymbol && statepoint.SaysLeaf(f, v) && !mayCopyMuch(f, v, callee)
	}
	return c.facts[callee.ID].leaf
}

// mayCopyMuch reports whether a call is a copy or a fill of more than a leaf may take the time for.
func mayCopyMuch(f *ssa.Function, v ssa.Value, callee *ssa.Symbol) bool {
	name, _, _ := strings.Cut(cmp.Or(string(callee.Intrinsic), callee.Name), ".")
	if name != "memcpy" && name != "memmove" && name != "memset" || len(f.Args(v)) < 4 {
		return false
	}
	bytes, known := f.IsConst(f.Arg(v, 3))
	return !known || uint64(bytes) > maxLeafWork
}

// mayKeep reports whether an instruction of a leaf may store or return a reference that it was given. An alloca
// that is only loaded and stored whole is just a variable.
func (c *Callees) mayKeep(f *ssa.Function, v ssa.Value) bool {
	types, args := &f.Module.Types, f.Args(v)
	holdsRef := func(v ssa.Value) bool { return types.HoldsRef(f.Type(v)) }
	isVariable := func(v ssa.Value) bool { return f.Op(v) == ssa.OpAlloca && types.HoldsRef(ssa.Type(f.Inst(v).Aux)) }
	switch f.Op(v) {
	case ssa.OpStore:
		return holdsRef(args[1]) && (!isVariable(args[0]) || ssa.Type(f.Inst(args[0]).Aux) != f.Type(args[1])) || isVariable(args[1])
	case ssa.OpLoad:
		return isVariable(args[0]) && ssa.Type(f.Inst(args[0]).Aux) != f.Type(v)
	case ssa.OpReturn, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpPtrToInt, ssa.OpAddrSpaceCast:
		if slices.ContainsFunc(args, holdsRef) {
			return true
		}
	case ssa.OpCall:
		callee := f.Callee(v)
		if callee.Intrinsic.MarksLife() {
			return false
		}
		if (callee.Body == nil || c.facts[callee.ID].keeps) && slices.ContainsFunc(args[1:], holdsRef) {
			return true
		}
	}
	return !f.Op(v).IsBinary() && slices.ContainsFunc(args, isVariable)
}

// mayAsk reports whether an access may move a reference under another type, or in pieces.
func (c *Callees) mayAsk(f *ssa.Function, v ssa.Value) bool {
	switch f.Op(v) {
	case ssa.OpStore:
		return f.Type(f.Arg(v, 0)) == ssa.Ref && f.Op(f.Arg(v, 1)) != ssa.OpConst && f.MayMovePointer(v)
	case ssa.OpLoad:
		return f.Type(f.Arg(v, 0)) == ssa.Ref && f.Type(v) != ssa.Ref && f.Module.Types.Size(f.Type(v)) >= int64(ssa.Ref.Bytes()) && f.MayMovePointer(v)
	case ssa.OpCall:
		return c.facts[f.Callee(v).ID].asks
	}
	return false
}

// UseOfPointers says of the callee of a core call whether it may do anything with
// a reference but access its object, and if not, whether it may need to find that object's start.
func (c *Callees) UseOfPointers(f *ssa.Function, call ssa.Value) (keeps, asks bool) {
	facts := c.called(f, call)
	return !facts.leaf || facts.keeps, facts.asks
}

func (c *Callees) hasCycle(f *ssa.Function) bool {
	c.order.Compute(f)
	return c.order.HasCycle(f)
}

// callsAtOnce reports whether f's entry block makes a call that will have a poll before it anyway.
func (c *Callees) callsAtOnce(f *ssa.Function) bool {
	for v := range f.Body(ssa.Entry) {
		if f.Op(v) == ssa.OpCall {
			if callee := f.Callee(v); callee != nil && callee.Body != nil && !c.facts[callee.ID].leaf {
				return true
			}
		}
	}
	return false
}

// Clone returns facts that [Callees.Adopt] may add to.
func (c *Callees) Clone() *Callees {
	if c == nil {
		return nil
	}
	return &Callees{facts: slices.Clone(c.facts), pollsAnywhere: c.pollsAnywhere, hasRefs: c.hasRefs, hasHook: c.hasHook}
}

// Adopt gives a symbol the facts of the function that it stands for in another module.
func (c *Callees) Adopt(id ssa.SymbolID, from *Callees, there ssa.SymbolID) {
	if c != nil {
		c.facts = scratch.Extended(c.facts, int(id)+1)
		c.facts[id] = from.of(there)
	}
}

func (c *Callees) of(symbol ssa.SymbolID) calleeFacts {
	if c == nil || int(symbol) >= len(c.facts) {
		return calleeFacts{}
	}
	return c.facts[symbol]
}

// called returns the facts of the function that a call of the core form is sure to reach.
func (c *Callees) called(f *ssa.Function, v ssa.Value) calleeFacts {
	target := f.Inst(f.Arg(v, 0))
	if target.Op != ssa.OpSymbol || f.Call(v).Traits&(ssa.HasID|ssa.HasTransition|ssa.HasDeopt|ssa.HasLive) != 0 {
		return calleeFacts{}
	}
	return c.of(ssa.SymbolID(target.Aux))
}

// MarkLeaves sets [ssa.IsLeaf] on the calls to leaves in f, a function of the core form.
func (c *Callees) MarkLeaves(f *ssa.Function) {
	if len(f.Calls) == 0 {
		return
	}
	for v := range f.Each(ssa.OnlyCalls) {
		if in := f.Inst(v); in.Op != ssa.OpInvoke && in.Block != 0 && c.called(f, v).leaf {
			f.Calls[in.Aux].Traits |= ssa.IsLeaf
		}
	}
}
