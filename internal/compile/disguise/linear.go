package disguise

// This file is about sums in which several addresses take part. One that adds as many as it takes away is a
// distance, and is right only if they are all read at one moment. One that adds one more is a pointer, and
// since LLVM reorders sums, only the run can tell into which object:
//
//	p - a                a distance
//	new + (p - old)      a pointer into new, which LLVM may write as (new - old) + p
//	p + d                the same, if d is such a distance from out of sight. Only p's own object can then be found.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A term is a value that a sum adds, or takes away.
type term struct {
	value              ssa.Value
	negated, isAddress bool
}

// A pair is a comparison or a distance, with the addresses in each operand.
type pair struct {
	at    ssa.Value
	sides [2][]term
}

// An adoption makes a reference of an integer that is computed from addresses in a way that no twin follows.
type adoption struct {
	conversion ssa.Value
	owners     []ssa.Value // The references whose objects it may point into.
}

// partsOf returns the terms that t is the sum of, modulo its width. They are zero if it is no sum.
func partsOf(f *ssa.Function, t term) (parts [2]term) {
	op := f.Op(t.value)
	part := func(i int, negates bool) term { return term{value: f.Arg(t.value, i), negated: t.negated != negates} }
	switch op {
	case ssa.OpAdd, ssa.OpSub:
		return [2]term{part(0, false), part(1, op == ssa.OpSub)}
	case ssa.OpTrunc:
		parts[0] = part(0, false)
	case ssa.OpXor:
		if c, ok := f.IsConst(f.Arg(t.value, 1)); ok && c == -1 {
			return [2]term{part(0, true), part(1, false)}
		}
	}
	return parts
}

// subtractsAny reports whether a sum takes away anything but a constant.
func subtractsAny(f *ssa.Function, t term, depth int) bool {
	parts := partsOf(f, t)
	if parts[0].value == 0 || depth == maxDepth {
		return t.negated && f.Op(t.value) != ssa.OpConst
	}
	return subtractsAny(f, parts[0], depth+1) || parts[1].value != 0 && subtractsAny(f, parts[1], depth+1)
}

// appendTerms takes a sum apart. A distance within it stays whole, unless opens is set and it can be measured again.
func (u *Unmasker) appendTerms(terms []term, fn *function, t term, depth int, opens bool) []term {
	parts, start := partsOf(fn.Function, t), len(terms)
	if parts[0].value == 0 || depth == maxDepth {
		t.isAddress = u.has(fn.operand(t.value), address)
		return append(terms, t)
	}
	for _, part := range parts {
		if part.value != 0 {
			terms = u.appendTerms(terms, fn, part, depth+1, opens)
		}
	}
	isIndirect := func(t term) bool { return t.isAddress && !takesAddress(fn.Function, t.value) }
	if added, taken := countAddresses(terms[start:]); depth > 0 && added == taken && (!opens || slices.ContainsFunc(terms[start:], isIndirect)) {
		return append(terms[:start], t)
	}
	return terms
}

func takesAddress(f *ssa.Function, v ssa.Value) bool {
	return f.Op(v) == ssa.OpPtrToInt && f.Type(f.Arg(v, 0)) == ssa.Ref
}

func countAddresses(terms []term) (added, taken int) {
	for _, t := range terms {
		switch {
		case !t.isAddress:
		case t.negated:
			taken++
		default:
			added++
		}
	}
	return added, taken
}

// termsOf returns the terms of a sum, until the next call.
func (u *Unmasker) termsOf(fn *function, sum ssa.Value, opens bool) []term {
	u.terms = u.appendTerms(u.terms[:0], fn, term{value: sum}, 0, opens)
	return u.terms
}

// addressesIn returns the addresses that an operand of a pair adds and takes away, and how many more it adds.
func (u *Unmasker) addressesIn(fn *function, operand ssa.Value) (addresses []term, excess int) {
	u.terms = u.appendTerms(u.terms[:0], fn, term{value: operand}, 1, false)
	for _, t := range u.terms {
		if t.isAddress {
			addresses = append(addresses, t)
		}
	}
	added, taken := countAddresses(addresses)
	return addresses, added - taken
}

// findPairs finds where addresses are set against each other.
func (u *Unmasker) findPairs(fn *function) {
	for v := range ssa.Value(fn.count) {
		in := fn.Inst(v)
		if in.Block == 0 || in.Op != ssa.OpICmp && in.Op != ssa.OpSub && in.Op != ssa.OpAdd && in.Op != ssa.OpXor {
			continue
		}
		p, wanted := u.pairAt(fn, v)
		if wanted == 0 {
			continue
		}
		for _, t := range slices.Concat(p.sides[:]...) {
			u.want(fn, t.value, v, wanted)
		}
		fn.edits.pairs = append(fn.edits.pairs, p)
	}
}

// pairAt returns how much the addresses in an instruction's operands need twins, which may be not at all.
func (u *Unmasker) pairAt(fn *function, v ssa.Value) (p pair, wanted need) {
	f := fn.Function
	x, y, isComparison := f.Arg(v, 0), f.Arg(v, 1), f.Op(v) == ssa.OpICmp
	xNode, yNode := fn.operand(x), fn.operand(y)
	// Two readings of one reference are told apart only to see whether it has moved.
	tellsApart := f.Op(v) == ssa.OpXor || isComparison && ssa.IntPredicate(f.Inst(v).Sub).IsEquality()
	if tellsApart && takesAddress(f, x) && takesAddress(f, y) && f.Arg(x, 0) == f.Arg(y, 0) {
		return p, 0
	}
	if isComparison && u.has(xNode, address|heapWord) && u.has(yNode, address|heapWord) {
		p = pair{v, [2][]term{{{value: x}}, {{value: y}}}}
		if f.Op(x) == ssa.OpCmpXchg && f.Arg(x, 1) == y && u.needs(xNode, twinned) {
			return p, nearby // It must agree with the comparison that the exchange made.
		}
		if u.has(xNode, address) != u.has(yNode, address) && u.mayDisagree(fn, p) {
			return p, nearby
		}
	}
	left, leftExcess := u.addressesIn(fn, x)
	if leftExcess == 0 {
		return p, 0
	}
	right, rightExcess := u.addressesIn(fn, y)
	if f.Op(v) == ssa.OpAdd {
		rightExcess = -rightExcess
	}
	p = pair{v, [2][]term{left, right}}
	if leftExcess != rightExcess || !u.mayDisagree(fn, p) {
		return p, 0
	}
	return p, preferred
}

// mayDisagree reports whether the addresses of a pair may have been read at different times, and can be read again.
func (u *Unmasker) mayDisagree(fn *function, p pair) bool {
	born, differs := u.bornIn(fn, p.sides[0][0].value, 0), false
	for _, t := range slices.Concat(p.sides[:]...) {
		if u.has(fn.node(t.value), arbitrary) {
			return false
		}
		differs = differs || u.bornIn(fn, t.value, 0) != born
	}
	return differs || born <= 0
}

func (r *rewriter) refreshPair(p pair) {
	f, c := r.f, before(r.f, p.at)
	x, y := f.Arg(p.at, 0), f.Arg(p.at, 1)
	freshX, freshY := r.refreshed(c, x, p.sides[0]), r.refreshed(c, y, p.sides[1])
	for _, word := range [...]ssa.Value{x, y} {
		// A word from an object's raw bytes is a number, to be compared with the address as it was.
		if n := r.fn.node(word); r.has(n, heapWord) && !r.has(n, address) {
			isRaw := c.hasNoBase(r.twin(c, word))
			freshX, freshY = c.emit(ssa.OpSelect, f.Type(x), isRaw, x, freshX), c.emit(ssa.OpSelect, f.Type(y), isRaw, y, freshY)
		}
	}
	f.SetArgs(p.at, freshX, freshY)
}

// refreshed corrects an operand by how far the objects of its addresses have moved.
func (r *rewriter) refreshed(c cursor, operand ssa.Value, addresses []term) ssa.Value {
	t := r.f.Type(operand)
	if addresses[0].value == operand {
		return c.as(t, r.twin(c, operand))
	}
	for _, a := range addresses {
		moved := c.emit(ssa.OpSub, ssa.I64, c.bits(r.twin(c, a.value)), a.value)
		if t != ssa.I64 {
			moved = c.emit(ssa.OpTrunc, t, moved)
		}
		operand = c.plus(operand, moved, a.negated)
	}
	return operand
}

func (c cursor) plus(sum, x ssa.Value, negated bool) ssa.Value {
	if negated {
		return c.emit(ssa.OpSub, c.f.Type(sum), sum, x)
	}
	return c.emit(ssa.OpAdd, c.f.Type(sum), sum, x)
}

// demandTerms is given a value that needs a twin. If that is a sum that may lead from one object to another, all its addresses need theirs.
func (u *Unmasker) demandTerms(n nodeID) {
	fn, v := u.instOf(n)
	if op := fn.Op(v); op != ssa.OpAdd && op != ssa.OpSub {
		return
	}
	terms := u.termsOf(fn, v, true)
	added, taken := countAddresses(terms)
	isDistance := func(t term) bool { return !t.isAddress && u.mayBeDistance(fn, t.value) }
	mayChangeObject := taken > 0 || u.needs(n, required) && slices.ContainsFunc(terms, isDistance)
	if added <= taken || !mayChangeObject {
		return
	}
	if fn.edits.sums == nil {
		fn.edits.sums = map[ssa.Value][]term{}
	}
	fn.edits.sums[v] = slices.Clone(terms)
	for _, t := range fn.edits.sums[v] {
		if t.isAddress {
			u.want(fn, t.value, v, u.nodes[n].need&(twinned|kept))
		}
	}
}

// mayBeDistance reports whether a term of a sum may have been measured, out of sight, from one object to another.
func (u *Unmasker) mayBeDistance(fn *function, v ssa.Value) bool {
	switch op := fn.Op(v); {
	case op == ssa.OpParam && u.isExported(fn):
		return true
	case op == ssa.OpParam, op == ssa.OpLoad, op == ssa.OpResult, op.IsCall(), flow.IsMerge(op), op == ssa.OpSub, op == ssa.OpFreeze:
		return u.measures && !isCounter(fn.Function, v)
	}
	return false
}

// isCounter reports whether v is a phi that starts at a constant and goes in constant steps.
func isCounter(f *ssa.Function, v ssa.Value) bool {
	return f.Op(v) == ssa.OpPhi && !slices.ContainsFunc(f.Args(v), func(input ssa.Value) bool {
		if f.Op(input) != ssa.OpAdd {
			return f.Op(input) != ssa.OpConst
		}
		from, _, isStep := withConstant(f, input)
		return !isStep || from != v
	})
}

// findDistances notes whether any address is taken away in a sum that is no pointer.
func (u *Unmasker) findDistances(fn *function) {
	for v := ssa.Value(0); int(v) < fn.count && !u.measures; v++ {
		if in := fn.Inst(v); in.Block != 0 && in.Type == ssa.I64 && (in.Op == ssa.OpSub || in.Op == ssa.OpAdd) {
			added, taken := countAddresses(u.termsOf(fn, v, true))
			u.measures = taken > 0 && added <= taken
		}
	}
}

// sumAgain returns the twin of such a sum.
func (r *rewriter) sumAgain(c cursor, terms []term) ssa.Value {
	sum, owners := r.f.Const(ssa.I64, 0), []ssa.Value(nil)
	for _, t := range terms {
		x := t.value
		if t.isAddress {
			twin := r.twin(c, x)
			x = c.bits(twin)
			if !t.negated {
				owners = append(owners, twin)
			}
		}
		sum = c.plus(sum, x, t.negated)
	}
	twin := c.emit(ssa.OpIntToPtr, ssa.Ref, sum)
	r.fn.edits.adoptions = append(r.fn.edits.adoptions, adoption{twin, owners})
	return twin
}

// demandAdoption is given a conversion of an integer that has no twin. It lists the references
// that the integer is computed from, of those that cannot have moved since. One that is made of pieces may have none.
func (u *Unmasker) demandAdoption(fn *function, conversion, x ssa.Value) {
	var owners []ssa.Value
	found := u.has(fn.operand(x), piece)
	var search func(v ssa.Value, depth int)
	search = func(v ssa.Value, depth int) {
		op := fn.Op(v)
		switch {
		case takesAddress(fn.Function, v), fn.Type(v) == ssa.I64 && !op.IsPure() && u.has(fn.operand(v), address):
			found = true
			if fn.epochs[v] == fn.epochs[conversion] && takesAddress(fn.Function, v) && !slices.Contains(owners, fn.Arg(v, 0)) {
				owners = append(owners, fn.Arg(v, 0))
			}
		case depth < maxDepth && op.IsPure() && !op.IsAnchored() && fn.Type(v).IsInt() && fn.Type(v) != ssa.I1:
			for _, arg := range fn.Args(v) {
				search(arg, depth+1)
			}
		}
	}
	search(x, 0)
	if found {
		fn.edits.adoptions = append(fn.edits.adoptions, adoption{conversion, owners})
	}
}

// adopt tells the heap which object a converted integer points into, if any. If that is none of its owners', the program stops.
func (r *rewriter) adopt(a adoption) {
	f := r.f
	x := f.Arg(a.conversion, len(f.Args(a.conversion))-1)
	c := r.detour(a.conversion, r.isIn(before(f, a.conversion), x, lower.WholeHeap))
	owned := f.Const(ssa.I64, 0)
	for _, owner := range a.owners {
		isInside := lower.CallRoutine(f, c.at, abi.Escape, ssa.I64, x, c.emit(ssa.OpBaseOf, ssa.Ref, owner), f.Const(ssa.I64, 1))
		owned = c.emit(ssa.OpOr, ssa.I64, owned, isInside)
	}
	isLost := c.emit(ssa.OpAnd, ssa.I1, c.compare(ssa.EQ, owned, f.Const(ssa.I64, 0)), r.isIn(c, x, lower.MovingPart))
	r.trapIf(c.at, isLost, a.conversion)
}
