package disguise

// This file has the two quick tests that spare most code the analysis.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/gep"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// mayDisguise reports whether a core function, of a module that nothing crosses, may hold a reference in disguise.
func mayDisguise(f *ssa.Function, heap *abi.Allocator) bool {
	for v := range f.Each(disguisers) {
		switch in := f.Inst(v); {
		case in.Block == 0:
		case in.Op == ssa.OpPtrToInt:
			if f.Type(f.Arg(v, 0)) == ssa.Ref {
				return true
			}
		case in.Op.IsCall():
			if libraryCopy(f, v) != 0 && (f.Type(f.Arg(v, 1)) == ssa.Ref || f.Type(f.Arg(v, 2)) == ssa.Ref) {
				return true
			}
		case mayStoreDisguised(f, v, heap):
			return true
		}
	}
	return false
}

var disguisers = ssa.Only(ssa.OpPtrToInt, ssa.OpStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall)

func mayStoreDisguised(f *ssa.Function, store ssa.Value, heap *abi.Allocator) bool {
	slot, word := f.Arg(store, 0), f.Arg(store, len(f.Args(store))-1)
	switch t, op := f.Type(word), f.Op(word); {
	case t == ssa.Ref && op != ssa.OpConst:
		return isInRawBytes(f, slot, heap)
	case t == ssa.F64 || t == ssa.Ptr:
		return f.Op(store) == ssa.OpStore && mayCopyUnion(f, store)
	case t != ssa.I64:
		words, _ := partsOfWords(f, store)
		return words > 0
	case hasNumberType(f, store):
		return false
	case isSum(f.Inst(store)):
		return f.Type(slot) == ssa.Ref
	case op.IsPure() && op != ssa.OpSelect && op != ssa.OpFreeze && op != ssa.OpResult || op == ssa.OpConst:
		return f.Type(slot) == ssa.Ref && advancesWord(f, store)
	default:
		return f.Type(slot) == ssa.Ref || op == ssa.OpLoad && f.Type(f.Arg(word, 0)) == ssa.Ref
	}
}

func isInRawBytes(f *ssa.Function, pointer ssa.Value, heap *abi.Allocator) bool {
	var offset int64
	if f.Op(pointer) == ssa.OpAddress && len(f.Args(pointer)) == 1 {
		pointer, offset = f.Arg(pointer, 0), f.Inst(pointer).Aux
	}
	return lower.IsAllocation(f, pointer, heap) && shapeOfAllocation(f, pointer, heap).moved(step{offset: offset}).slot() == rawSlot
}

// Crosses reports whether a reference in disguise may pass between the functions of a module in
// the source form, or lie in memory outside the heap. If so, [Unmasker.Module] must see them all.
func Crosses(m *ssa.Module, hasRefs bool, heap *abi.Allocator, imports Imports) bool {
	scan := scanner{types: &m.Types, heap: heap}
	for _, s := range m.Symbols {
		scan.Function = s.Body
		if !imports.of(s).Summary.isEmpty() || copiesIntoObjects(m, s) || hasRefs && s.Body != nil && scan.crosses() {
			return true
		}
	}
	return false
}

type scanner struct {
	*ssa.Function
	types *ssa.Types
	heap  *abi.Allocator
	facts map[ssa.SymbolID]wordFacts
}

var (
	loads   = ssa.Only(ssa.OpLoad)
	passers = ssa.Only(ssa.OpCall, ssa.OpInvoke, ssa.OpPhi, ssa.OpSelect, ssa.OpInsertValue, ssa.OpInsertElement, ssa.OpBitcast, ssa.OpFreeze, ssa.OpReturn)
	makers  = ssa.Only(ssa.OpPtrToInt, ssa.OpAddrSpaceCast, ssa.OpIntToPtr, ssa.OpGEP, ssa.OpAlloca, ssa.OpResume)
)

func (s *scanner) crosses() bool {
	for v := range s.Each(loads) {
		if pointer := s.Arg(v, 0); !s.isVariable(pointer, s.Type(v)) && s.isUntypedAccess(pointer, s.Type(v)) {
			return true
		}
	}
	for v := range s.Each(ssa.OnlyWrites) {
		if word := s.Arg(v, 1); s.isUntypedAccess(s.Arg(v, 0), s.Type(word)) || s.pointsAtRefs(word) || s.hidesWord(v) || s.takesReturnedWord(v) {
			return true
		}
	}
	for v := range s.Each(passers) {
		if s.hasSuspectOperand(v) && (s.letsOutRefs(v) || s.Op(v).IsCall() && s.relaysWord(v) || slices.ContainsFunc(s.Args(v), s.isUnion)) {
			return true
		}
	}
	return s.makesStrangePointer()
}

func (s *scanner) makesStrangePointer() bool {
	converts := false
	for v := range s.Each(makers) {
		switch in := s.Inst(v); in.Op {
		case ssa.OpPtrToInt, ssa.OpAddrSpaceCast:
			from := s.Arg(v, 0)
			holdsRef := s.types.HoldsRef(s.Type(from))
			if s.pointsAtRefs(from) || s.types.HoldsRef(in.Type) || holdsRef && in.Type != ssa.I64 {
				return true
			}
			converts = converts || holdsRef
		case ssa.OpIntToPtr:
			if s.types.HoldsRef(in.Type) && s.comesFromAfar(s.Arg(v, 0)) {
				return true
			}
		case ssa.OpGEP:
			if in.Type == ssa.Ref && s.Op(s.Arg(v, 0)) == ssa.OpConst && len(s.Args(v)) == 2 && s.comesFromAfar(s.Arg(v, 1)) {
				return true
			}
		case ssa.OpAlloca:
			if in.Type == ssa.Ref {
				return true
			}
		case ssa.OpResume:
			if s.Op(s.Arg(v, 0)) != ssa.OpLandingPad && s.Type(s.Arg(v, 0)).IsComposite() {
				return true
			}
		}
	}
	return converts && s.letsOutAddress()
}

// hasSuspectOperand quickly clears an instruction that takes no raw pointer but its callee, and no word from an object.
func (s *scanner) hasSuspectOperand(v ssa.Value) bool {
	args := s.Args(v)
	if s.Op(v).IsCall() {
		if s.Intrinsic(v).MarksLife() {
			return false
		}
		args = s.CallArgs(v)
	}
	for _, arg := range args {
		if in := s.Inst(arg); in.Type != ssa.Ref && (!in.Type.IsInt() && !in.Type.IsFloat() || in.Op == ssa.OpLoad) || in.Op == ssa.OpAlloca || in.Op == ssa.OpSymbol {
			return true
		}
	}
	return false
}

// memoryAt returns the type of the alloca or variable that a pointer is into, if that is evident, and where.
func (s *scanner) memoryAt(pointer ssa.Value) (t ssa.Type, at step) {
	for depth := 0; s.Op(pointer) == ssa.OpGEP && depth < maxDepth && s.Type(pointer).IsPointer(); depth++ {
		offset, stride := gep.Displacement(s.Function, pointer)
		pointer, at = s.Arg(pointer, 0), at.plus(step{offset, stride})
	}
	switch in := s.Inst(pointer); {
	case in.Op == ssa.OpAlloca:
		return ssa.Type(in.Aux), at
	case in.Op == ssa.OpSymbol && s.Module.Symbols[in.Aux].Kind == ssa.VariableSymbol:
		return s.Module.Symbols[in.Aux].Type, at
	}
	return ssa.Void, at
}

func (s *scanner) pointsAtRefs(v ssa.Value) bool {
	if op := s.Op(v); op != ssa.OpAlloca && op != ssa.OpSymbol && (op != ssa.OpGEP || s.Type(v) == ssa.Ref) {
		return false
	}
	t, _ := s.memoryAt(v)
	return s.types.HoldsRef(t)
}

func (s *scanner) isVariable(pointer ssa.Value, t ssa.Type) bool {
	return s.Op(pointer) == ssa.OpAlloca && ssa.Type(s.Inst(pointer).Aux) == t
}

// isUntypedAccess reports whether an access outside the heap may disagree with the memory's type about references.
func (s *scanner) isUntypedAccess(pointer ssa.Value, t ssa.Type) bool {
	if in := s.Inst(pointer); s.isVariable(pointer, t) || in.Type == ssa.Ref && in.Block != 0 {
		return false
	}
	memory, at := s.memoryAt(pointer)
	switch {
	case memory == ssa.Void:
		return s.types.HoldsRef(t) && s.Type(pointer) != ssa.Ref
	case !s.types.HoldsRef(memory):
		return s.types.HoldsRef(t)
	case t.IsComposite():
		return t != memory
	case at.stride != 0:
		return t != ssa.Ref
	}
	return (t == ssa.Ref) != holdsRefAt(s.types, memory, at.offset%s.types.Size(memory)&^(wordBytes-1))
}

// letsOutRefs reports whether an instruction hands on the address of memory with references, or copies some out of the heap.
func (s *scanner) letsOutRefs(v ssa.Value) bool {
	args := s.Args(v)
	if s.Op(v).IsCall() {
		if callee := s.Callee(v); callee != nil {
			if callee.Intrinsic == "memset" || callee.Intrinsic == "memset.inline" {
				return false
			}
			if len(args) > 3 && s.Type(args[2]) == ssa.Ref && s.Type(args[1]) == ssa.Ptr && isCopy(callee) {
				return true
			}
		}
		args = s.CallArgs(v) // Nothing writes through a bundle's operands.
	}
	return slices.ContainsFunc(args, s.pointsAtRefs)
}

func isCopy(callee *ssa.Symbol) bool {
	name := cmp.Or(string(callee.Intrinsic), callee.Name)
	return strings.HasPrefix(name, "memcpy") || strings.HasPrefix(name, "memmove")
}

// keepsAddress reports whether an instruction's result may be its operand's address, or could be made that again.
func (s *scanner) keepsAddress(v ssa.Value) bool {
	switch op := s.Op(v); op {
	case ssa.OpAdd, ssa.OpSub, ssa.OpFreeze, ssa.OpBitcast:
		return true
	case ssa.OpAnd, ssa.OpOr, ssa.OpXor, ssa.OpShl, ssa.OpLShr, ssa.OpAShr:
		return !makesNumber(s.Function, v, s.heap) && (s.heap.TagMask == 0 || keptBy(s.Function, v)[0] != 0 || op == ssa.OpShl)
	case ssa.OpTrunc, ssa.OpZExt, ssa.OpSExt:
		return s.heap.TagMask == 0
	}
	return false
}

// reaches reports whether an integer is made from a value that passes a test, or is too deep an expression to tell.
func (s *scanner) reaches(v ssa.Value, depth int, test func(ssa.Value) bool) bool {
	if !s.keepsAddress(v) {
		return test(v)
	}
	return depth == maxDepth || slices.ContainsFunc(s.Args(v), func(arg ssa.Value) bool { return s.reaches(arg, depth+1, test) })
}

func (s *scanner) comesFromAfar(v ssa.Value) bool {
	return s.reaches(v, 0, func(v ssa.Value) bool {
		switch s.Op(v) {
		case ssa.OpParam, ssa.OpLoad, ssa.OpCall, ssa.OpInvoke, ssa.OpPhi, ssa.OpSelect, ssa.OpExtractValue, ssa.OpExtractElement, ssa.OpAtomicRMW, ssa.OpVAArg:
			return true
		}
		return s.Op(v) == ssa.OpPtrToInt && s.Type(s.Arg(v, 0)) != ssa.Ref
	})
}

// letsOutAddress reports whether the bits of a reference go further than arithmetic and comparisons.
func (s *scanner) letsOutAddress() bool {
	isAddress := func(v ssa.Value) bool { return s.Op(v) == ssa.OpPtrToInt && s.Type(s.Arg(v, 0)) == ssa.Ref }
	for i := range s.Insts {
		v, in := ssa.Value(i), &s.Insts[i]
		switch in.Op {
		case ssa.OpCall:
			if callee := s.Callee(v); callee != nil && callee.Intrinsic != "" && !passesOn(callee) && in.Type != ssa.I64 ||
				callee != nil && (callee.Intrinsic == "fshl" || callee.Intrinsic == "fshr") {
				continue
			}
		case ssa.OpIntToPtr:
			if in.Type == ssa.Ref {
				continue
			}
		case ssa.OpStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpInvoke, ssa.OpPhi, ssa.OpSelect, ssa.OpInsertValue, ssa.OpInsertElement, ssa.OpReturn:
		default:
			continue
		}
		if slices.ContainsFunc(s.Args(v), func(arg ssa.Value) bool { return s.reaches(arg, 0, isAddress) }) {
			return true
		}
	}
	return false
}

// passesOn reports whether an intrinsic may hand its arguments on as they are, whatever its result type.
func passesOn(s *ssa.Symbol) bool {
	return s.Intrinsic == ssa.GCStatepoint || s.Intrinsic == ssa.Patchpoint || s.Asm != nil
}

// isHeapWord reports whether v is loaded from an object as something other than a reference, which it may yet hold.
func (s *scanner) isHeapWord(v ssa.Value) bool {
	if s.Op(v) != ssa.OpLoad || s.Type(s.Arg(v, 0)) != ssa.Ref {
		return false
	}
	t := s.Type(v)
	return !t.IsPointer() && s.types.Size(t) >= wordBytes && !s.types.HoldsRef(t) && !hasNumberType(s.Function, v)
}

// isCopiedWord is isHeapWord for what may be half of a copy, which a raw pointer may be too.
func (s *scanner) isCopiedWord(v ssa.Value) bool {
	return s.isHeapWord(v) || s.Op(v) == ssa.OpLoad && s.Type(v) == ssa.Ptr && s.Type(s.Arg(v, 0)) == ssa.Ref && s.MayMovePointer(v)
}

// isUnion reports whether v is such a word, of a type that may be a pointer's. LLVM's passes make these of small structs too.
func (s *scanner) isUnion(v ssa.Value) bool { return s.isHeapWord(v) && mayBePointer(s.Function, v) }

// hidesWord reports whether an access copies a word of an object to where it may outlast the call.
func (s *scanner) hidesWord(access ssa.Value) bool {
	to := s.Arg(access, 0)
	return s.isHeapWord(s.Arg(access, 1)) && s.Type(to) != ssa.Ref && s.Op(to) != ssa.OpAlloca && !hasNumberType(s.Function, access)
}

// relaysWord reports whether a call of a local function may be the middle of a copy from one object to another.
func (s *scanner) relaysWord(call ssa.Value) bool {
	callee := s.Callee(call)
	if callee == nil || callee.Body == nil || !callee.Linkage.IsLocal() {
		return false
	}
	return slices.ContainsFunc(s.CallArgs(call), s.isCopiedWord) && s.factsOf(callee).storesParameter
}

// takesReturnedWord reports whether an access stores in an object what a local function has loaded from one.
func (s *scanner) takesReturnedWord(access ssa.Value) bool {
	word := s.Arg(access, 1)
	if s.Op(word) == ssa.OpExtractValue {
		word = s.Arg(word, 0)
	}
	if !s.Op(word).IsCall() || !s.mayStoreWord(access) {
		return false
	}
	callee := s.Callee(word)
	return callee != nil && callee.Body != nil && callee.Linkage.IsLocal() && s.factsOf(callee).returnsHeapWord
}

func (s *scanner) mayStoreWord(access ssa.Value) bool {
	t := s.Type(s.Arg(access, 1))
	return s.Type(s.Arg(access, 0)) == ssa.Ref && t != ssa.Ref && !t.IsFloat() && s.types.Size(t) >= wordBytes && !hasNumberType(s.Function, access)
}

// wordFacts say whether a function may be one half of a copy between objects.
type wordFacts struct{ storesParameter, returnsHeapWord bool }

func (s *scanner) factsOf(callee *ssa.Symbol) wordFacts {
	facts, known := s.facts[callee.ID]
	if known {
		return facts
	}
	g := scanner{Function: callee.Body, types: s.types, heap: s.heap}
	for i := range g.Insts {
		switch v := ssa.Value(i); g.Op(v) {
		case ssa.OpStore:
			facts.storesParameter = facts.storesParameter || g.Op(g.Arg(v, 1)) == ssa.OpParam && (g.mayStoreWord(v) || g.isCoerced(v))
		case ssa.OpReturn, ssa.OpInsertValue:
			facts.returnsHeapWord = facts.returnsHeapWord || slices.ContainsFunc(g.Args(v), g.isCopiedWord)
		}
	}
	if s.facts == nil {
		s.facts = map[ssa.SymbolID]wordFacts{}
	}
	s.facts[callee.ID] = facts
	return facts
}

// isCoerced reports whether a store puts an integer in an alloca of another type, as clang receives a union.
func (s *scanner) isCoerced(store ssa.Value) bool {
	memory, _ := s.memoryAt(s.Arg(store, 0))
	return s.Type(s.Arg(store, 1)) == ssa.I64 && memory.IsComposite()
}

// storesParameter reports whether a function may store an integer parameter in an object, whatever its alias information says.
func (s *scanner) storesParameter() bool {
	isGiven := func(v ssa.Value) bool {
		return s.Op(v) == ssa.OpParam || s.Op(v) == ssa.OpLoad && s.Op(s.Arg(v, 0)) == ssa.OpAlloca
	}
	for i, in := range s.Insts {
		if in.Op != ssa.OpStore && in.Op != ssa.OpAtomicRMW && in.Op != ssa.OpCmpXchg {
			continue
		}
		args := s.Args(ssa.Value(i))
		if word := args[len(args)-1]; s.Type(args[0]) == ssa.Ref && s.Type(word) == ssa.I64 && isGiven(word) {
			return true
		}
	}
	return false
}
