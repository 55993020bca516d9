package disguise

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A taint says what a node that is no reference by type may hold.
type taint uint16

const (
	address   taint = 1 << iota // The bits of a reference, perhaps offset or tagged.
	moving                      // With address: of an object that is not known to be pinned.
	evident                     // With moving: surely of an object, and not of a tagged number.
	heapWord                    // A word of an object, which may be a reference slot.
	nearWord                    // The same, plus an offset, or loaded as a number.
	lost                        // What is left of an evident address that no twin could follow.
	foreign                     // A word whose making is out of sight.
	arbitrary                   // With any of the carried: at other times a number that could pass for an address.
	piece                       // Made from a lane or from less than a word, which may have been part of a reference.
	observed                    // With address: the program also takes it for a number, which a twin in its place would change.

	carried = address | heapWord | nearWord
)

type taints struct {
	// untypedNumbers is set if alias information is not to be believed, since addresses are accessed as numbers.
	untypedNumbers bool
	// pointersInHeap is set if raw pointers to objects are stored in objects.
	pointersInHeap bool
	// allObjects is set if the module makes no reference that is a tagged number.
	allObjects   bool
	subtractions []*edge
}

func (u *Unmasker) has(n nodeID, t taint) bool { return u.nodes[n].taint&t != 0 }

// inHeap reports whether an access's pointer may be into an object.
func (u *Unmasker) inHeap(a *heapAccess) bool {
	f := a.fn.Function
	return !isInVariable(f, a.pointer) && (f.Type(a.pointer) == ssa.Ref || u.has(a.fn.node(a.pointer), address))
}

// saysNumber is hasNumberType, unless the module has shown that its types cannot be believed.
func (u *Unmasker) saysNumber(f *ssa.Function, access ssa.Value) bool {
	return !u.untypedNumbers && hasNumberType(f, access)
}

func (u *Unmasker) addTaint(n nodeID, t taint, origin nodeID) {
	to := &u.nodes[n]
	if to.isRef || to.taint&t == t {
		return
	}
	if to.origin == 0 || t&(evident|lost) != 0 && to.taint&(evident|lost) == 0 {
		to.origin = origin
	}
	to.taint, u.work = to.taint|t, append(u.work, n)
}

func (u *Unmasker) findTaints() {
	u.allObjects = u.whole && u.heap.TagMask == 0 && !u.makesTaggedNumbers()
	for i := range u.functions {
		u.seedTaints(&u.functions[i])
	}
	for _, p := range u.places {
		if u.nodes[p.cell].isRef {
			u.work = append(u.work, p.cell)
		}
	}
	for _, o := range u.objects {
		if o.anyRef != 0 {
			u.work = append(u.work, o.anyRef)
		}
	}
	u.seedImports()
	for u.spreadTaints(); u.reviseBeliefs(); {
		u.spreadTaints()
	}
}

func (u *Unmasker) makesTaggedNumbers() bool {
	for i := range u.functions {
		f := u.functions[i].Function
		for v, in := range f.Insts {
			if in.Type == ssa.Ref && (in.Op == ssa.OpConst && in.Aux != 0 || in.Op == ssa.OpIntToPtr && u.isNumber(f, f.Arg(ssa.Value(v), 0))) {
				return true
			}
		}
	}
	return false
}

func (u *Unmasker) seedTaints(fn *function) {
	for v := range ssa.Value(fn.count) {
		switch in, n := fn.Inst(v), fn.node(v); {
		case in.Type == ssa.Ref:
			if in.Block != 0 || in.Op == ssa.OpParam {
				u.work = append(u.work, n)
			}
		case in.Block != 0 && isPiece(fn.Function, v):
			u.addTaint(n, piece, 0)
		case in.Type != ssa.I64 && in.Type != ssa.F64:
		case in.Op == ssa.OpParam, in.Op == ssa.OpResult, in.Op.IsCall(), in.Op == ssa.OpLoad && fn.Type(fn.Arg(v, 0)) != ssa.Ref:
			u.addTaint(n, foreign, 0)
		}
	}
}

func isPiece(f *ssa.Function, v ssa.Value) bool {
	isNarrowLoad := f.Op(v) == ssa.OpLoad && f.Type(v).Bytes() < wordBytes && f.Type(f.Arg(v, 0)) == ssa.Ref
	return f.Op(v) == ssa.OpLane || isNarrowLoad && f.MayMovePointer(v)
}

// taintOf returns what flows out of a node.
func (u *Unmasker) taintOf(n nodeID) taint {
	from := &u.nodes[n]
	if !from.isRef {
		return from.taint
	}
	switch {
	case from.shape.state == allocated && from.shape.pinned:
		return address
	case u.isException(n) || from.shape.state != allocated && !u.allObjects:
		return address | moving
	}
	return address | moving | evident
}

// isException reports whether a node is what a landing pad caught, whose address the program did not ask for.
func (u *Unmasker) isException(n nodeID) bool {
	fn, v := u.instOf(n)
	if u.nodes[n].kind != valueNode || fn.Op(v) != ssa.OpCall {
		return false
	}
	callee := fn.Inst(fn.Arg(v, 0))
	return callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux) == abi.Caught
}

// spreadTaints takes subtractions last, when it is known which of their terms are addresses.
func (u *Unmasker) spreadTaints() {
	u.drain(u.spreadFrom)
	for i := 0; i < len(u.subtractions); i++ { //nolint:intrange // It grows.
		e := u.subtractions[i]
		fn, sum := u.instOf(e.to)
		added, taken := countAddresses(u.termsOf(fn, sum, false))
		if t := offsetTaint(u.taintOf(e.from)); taken == 0 {
			u.addTaint(e.to, t, u.nodes[e.from].origin)
		} else if added > taken {
			u.addTaint(e.to, t&^lost, u.nodes[e.from].origin)
		}
		u.drain(u.spreadFrom)
	}
	u.subtractions = u.subtractions[:0]
}

func offsetTaint(t taint) taint {
	if t&heapWord != 0 {
		t |= nearWord
	}
	return t &^ (heapWord | foreign)
}

func (u *Unmasker) spreadFrom(n nodeID) {
	t := u.taintOf(n)
	for e := range u.edgesFrom(n) {
		origin := u.nodes[n].origin
		if u.nodes[n].isRef {
			origin = e.to
		}
		switch e.kind {
		case copies, crosses, mayHit:
			u.addTaint(e.to, t, origin)
		case offsets:
			u.addTaint(e.to, offsetTaint(t), origin)
		case subtracts:
			u.subtractions = append(u.subtractions, e)
		case scrambles:
			if t&(evident|lost) != 0 {
				u.addTaint(e.to, lost, origin)
			}
			u.addTaint(e.to, t&piece, 0)
		case reads:
			if t&address != 0 {
				u.taintLoaded(e)
			}
		}
	}
}

// taintLoaded follows an edge from a pointer into the heap to a word that is loaded through it.
func (u *Unmasker) taintLoaded(e *edge) {
	fn, v := u.instOf(e.to)
	switch slot := u.nodes[e.from].shape.moved(e.step).slot(); {
	case slot == rawSlot:
		u.addTaint(e.to, nearWord|u.nodes[u.rawHeap].taint, u.nodes[u.rawHeap].origin)
	case slot == refSlot && fn.Type(v) != ssa.Ptr, fn.Type(v) == ssa.Ptr && u.pointersInHeap:
		u.addTaint(e.to, address|moving|heapWord, e.to)
	case fn.Type(v) == ssa.Ptr && !fn.MayMovePointer(v), u.saysNumber(fn.Function, v):
		u.addTaint(e.to, nearWord, 0)
	default:
		u.addTaint(e.to, heapWord, 0)
	}
}

// reviseBeliefs looks at what is stored in the heap. If that changes what may be loaded from it, it reports so.
func (u *Unmasker) reviseBeliefs() bool {
	before, rawBefore := [...]bool{u.untypedNumbers, u.pointersInHeap}, u.nodes[u.rawHeap].taint
	for i := range u.heapAccesses {
		a := &u.heapAccesses[i]
		if u.nodes[a.stored].kind != portNode || !u.has(a.stored, address|lost) || !u.inHeap(a) {
			continue
		}
		t, slot := a.storedType(), u.slotOf(a)
		if t != ssa.Ref && slot == rawSlot && u.has(a.stored, evident|lost) {
			u.addTaint(u.rawHeap, lost, u.nodes[a.stored].origin)
		}
		if slot != rawSlot && u.has(a.stored, address) {
			u.pointersInHeap = u.pointersInHeap || t == ssa.Ptr
			u.untypedNumbers = u.untypedNumbers || t == ssa.I64 && u.saysNumber(a.fn.Function, a.at)
		}
	}
	for _, d := range u.declared {
		// C may return a pointer into an object that it was lent.
		isPointer := func(port nodeID) bool {
			return u.has(port, address) && d.fn.Type(d.fn.Arg(d.at, int(u.nodes[port].operand))) == ssa.Ptr
		}
		if d.fn.Type(d.at) == ssa.Ptr && slices.ContainsFunc(d.args, isPointer) {
			u.addTaint(d.results[0], address, d.results[0])
		}
	}
	u.untypedNumbers = u.untypedNumbers || slices.ContainsFunc(u.edges, u.convertsNumber)
	if before == [...]bool{u.untypedNumbers, u.pointersInHeap} && rawBefore == u.nodes[u.rawHeap].taint {
		return len(u.work) > 0
	}
	for i := range u.edges {
		if e := &u.edges[i]; e.kind == reads && u.taintOf(e.from)&address != 0 {
			u.taintLoaded(e)
		}
	}
	return true
}

// convertsNumber reports whether an edge makes a reference of what was loaded from the heap as a number.
func (u *Unmasker) convertsNumber(e edge) bool {
	fn, v := u.instOf(e.from)
	return e.kind == copies && u.nodes[e.to].isRef && u.has(e.from, nearWord) && fn.Op(v) == ssa.OpLoad && u.saysNumber(fn.Function, v)
}

func (a *heapAccess) storedValue() ssa.Value { return a.fn.Arg(a.at, len(a.fn.Args(a.at))-1) }

func (a *heapAccess) storedType() ssa.Type { return a.fn.Type(a.storedValue()) }

// findArbitrary marks what holds an address at some times, and at others a number that could pass for one.
func (u *Unmasker) findArbitrary() {
	for _, p := range u.places {
		if !u.canBeRoot(p) && p.object != u.overflow && u.has(p.cell, carried) {
			u.addTaint(p.cell, arbitrary, 0)
		}
	}
	for i := range u.edges[1:] {
		e := &u.edges[i+1]
		merges := e.kind == copies || e.kind == crosses || e.kind == scrambles && u.nodes[e.to].kind == cellNode
		if merges && u.has(e.to, carried) && (e.kind == scrambles || u.taintOf(e.from)&carried == 0) && !u.holdsOnlyNumbers(e.from) {
			u.addTaint(e.to, arbitrary, 0)
		}
	}
	u.drain(func(n nodeID) {
		for e := range u.edgesFrom(n) {
			if e.kind <= crosses && e.kind != scrambles && u.has(e.to, carried) {
				u.addTaint(e.to, arbitrary, 0)
			}
		}
	})
}

// findObserved marks the addresses that are hashed, compared or printed, and all that have the same bits.
func (u *Unmasker) findObserved() {
	observe := func(n nodeID) {
		if u.has(n, address) {
			u.addTaint(n, observed, 0)
		}
	}
	for i := range u.functions {
		fn := &u.functions[i]
		for v := range ssa.Value(fn.count) {
			switch fn.Op(v) {
			case ssa.OpICmp, ssa.OpSwitch, ssa.OpMul, ssa.OpURem, ssa.OpSRem, ssa.OpUDiv, ssa.OpSDiv, ssa.OpAnd:
				for _, arg := range fn.Args(v) {
					if !u.has(fn.node(v), address) {
						observe(fn.operand(arg))
					}
				}
			}
		}
	}
	for i := range u.edges {
		if e := &u.edges[i]; e.kind == scrambles {
			observe(e.from)
		}
	}
	u.drain(func(n nodeID) {
		for e := range u.edgesInto(n) {
			if e.kind <= crosses {
				observe(e.from)
			}
		}
		for e := range u.edgesFrom(n) {
			if e.kind <= crosses {
				observe(e.to)
			}
		}
	})
}

// holdsOnlyNumbers reports whether no collector would take anything in a node for an address.
func (u *Unmasker) holdsOnlyNumbers(n nodeID) bool {
	const maxSources = 64
	sources := append(make([]nodeID, 0, maxSources+1), n)
	for i := 0; i < len(sources); i++ {
		n := sources[i]
		if fn, v := u.instOf(n); u.nodes[n].kind == valueNode {
			if u.isNumber(fn.Function, v) {
				continue
			}
			op := fn.Op(v)
			isOwnCall := op.IsCall() && u.whole && fn.Callee(v) != nil && fn.Callee(v).Body != nil
			if op != ssa.OpPhi && op != ssa.OpSelect && op != ssa.OpPtrToInt && op != ssa.OpStackArg && !isOwnCall {
				return false
			}
		}
		inputs := 0
		for e := range u.edgesInto(n) {
			if e.kind == mayHit || e.kind == aims {
				continue
			}
			if !slices.Contains(sources, e.from) {
				sources = append(sources, e.from)
			}
			inputs++
			if max(inputs, len(sources)) > maxSources {
				return false
			}
		}
		if inputs == 0 && u.nodes[n].kind == wordNode {
			return false
		}
	}
	return true
}
