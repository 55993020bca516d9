package disguise

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A need says why a node that may be an address must follow its object.
type need uint8

const (
	nearby    need = 1 << iota // It is stored in the heap. Unless it is observed, that is as good as preferred.
	preferred                  // It is set against another address. A twin is wanted wherever one can be exact.
	required                   // It is used as a reference.
	kept                       // With any of those: a safepoint may come before that use.
	retyped                    // It comes from another function or from memory, and will do so as a reference.
	escorted                   // Likewise, but beside a reference.
	converted                  // It becomes a reference, whatever it may be.

	twinned = nearby | preferred | required
)

type demands struct {
	places   []place
	measures bool // Whether any function takes the distance between addresses.
}

// edits are what rewriting does to a function, besides giving it twins.
type edits struct {
	conversions []ssa.Value // To be replaced by their operands' twins.
	adoptions   []adoption
	pairs       []pair
	sums        map[ssa.Value][]term // Those whose twins are summed afresh.
	escorted    []*call              // Whose callees take escorts.
	ports       []nodeID             // To pass their twins.
	heap        []*heapAccess
	lent        []*call // To C, with a result that may point into an argument's object.
}

const severalEpochs = -1

func (u *Unmasker) needs(n nodeID, some need) bool { return u.nodes[n].need&some != 0 }

func (u *Unmasker) addNeed(n nodeID, wanted need) {
	to := &u.nodes[n]
	if !to.isRef && to.need&wanted != wanted && (wanted == converted || to.taint&carried != 0) {
		to.need, u.work = to.need|wanted, append(u.work, n)
	}
}

// want asks for the twin of a value, for the use of an instruction.
func (u *Unmasker) want(fn *function, v, user ssa.Value, wanted need) {
	if fn.epochs[v] != fn.epochs[user] || fn.Op(user) == ssa.OpReturn || fn.Op(user).IsCall() { // A poll may precede these.
		wanted |= kept
	}
	u.addNeed(fn.operand(v), wanted)
}

func (u *Unmasker) findDemands() {
	u.findArbitrary()
	u.findObserved()
	u.allowEscorts()
	for i := range u.edges[1:] {
		if e := &u.edges[i+1]; u.nodes[e.to].isRef && !u.nodes[e.from].isRef && e.kind != reads && e.kind != aims {
			u.demandReference(e)
		}
	}
	for _, id := range u.refStores {
		u.demandRoot(&u.edges[id])
	}
	for i := range u.heapAccesses {
		u.demandForAccess(&u.heapAccesses[i])
	}
	for _, d := range u.declared {
		u.demandForDeclaration(d)
	}
	for i := range u.functions {
		u.findPairs(&u.functions[i])
		u.findDistances(&u.functions[i])
	}
	u.drain(u.spreadNeeds)
	u.addRoots()
	u.findTransits()
	u.checkKept()
	u.checkExits()
	u.checkDropped()
	u.listEscorts()
}

const (
	adviceOnLoss = "keep it as a ptr addrspace(1)"
	indirectCopy = "@%s can copy into an object only when it is called by name, since a copy needs a barrier"
)

// demandReference is given an edge by which something becomes a reference.
func (u *Unmasker) demandReference(e *edge) {
	fn, v := u.instOf(e.from)
	_, user := u.instOf(e.to)
	isConversion := u.nodes[e.from].kind == valueNode
	if isConversion && !u.has(e.from, carried) && u.isNumber(fn.Function, v) && fn.Type(v) != ssa.Ptr && !stripsTag(fn.Function, v) {
		return
	}
	if u.has(e.from, lost) && (!isConversion || u.bornIn(fn, v, 0) != fn.epochs[user]) {
		u.refuse(u.nodes[e.from].origin, "this address of an object, which may move, is made a reference again in @%s, "+
			"after going where it cannot be followed: %s", fn.Name(), adviceOnLoss)
	}
	u.addNeed(e.from, converted)
	switch {
	case e.kind == scrambles:
	case !isConversion:
		if u.nodes[e.from].kind == cellNode && !u.has(e.from, arbitrary) {
			u.nodes[e.from].taint |= nearWord // Whoever wrote it, it is loaded as a reference.
		}
		u.addNeed(e.from, required)
	case !u.has(e.from, carried):
		if fn.Type(v) == ssa.I64 && fn.Op(user) == ssa.OpIntToPtr {
			u.demandAdoption(fn, user, v)
		}
	case !u.onlyRetags(fn, v, fn.epochs[user]):
		u.want(fn, v, user, required)
		fn.edits.conversions = append(fn.edits.conversions, user)
	}
}

// bornIn returns the epoch in which all the addresses in an integer were taken, or else severalEpochs or zero if it has none.
func (u *Unmasker) bornIn(fn *function, v ssa.Value, depth int) int32 {
	switch in := fn.Inst(v); {
	case in.Op == ssa.OpPtrToInt && fn.Type(fn.Arg(v, 0)) == ssa.Ref, in.Op == ssa.OpLoad && u.has(fn.node(v), heapWord):
		return fn.epochs[v]
	case !u.has(fn.operand(v), carried|lost):
		return 0
	case depth == maxDepth || !in.Op.IsPure() || in.Op == ssa.OpResult:
		return severalEpochs
	}
	var born int32
	for _, arg := range fn.Args(v) {
		epoch := u.bornIn(fn, arg, depth+1)
		if born == 0 {
			born = epoch
		} else if epoch != 0 && epoch != born {
			return severalEpochs
		}
	}
	return born
}

// demandRoot is given an edge by which a reference is stored where no type lists one.
func (u *Unmasker) demandRoot(e *edge) {
	u.addNeed(e.to, required)
	for out := range u.edgesFrom(e.to) {
		if u.nodes[e.to].kind == hubNode && out.kind == crosses { // At a varying offset.
			u.addNeed(out.to, required)
		}
	}
}

func (u *Unmasker) demandForAccess(a *heapAccess) {
	fn := a.fn
	if u.has(fn.operand(a.pointer), address) {
		u.want(fn, a.pointer, a.at, required)
	}
	fn.edits.heap = append(fn.edits.heap, a)
	if a.stored == 0 && a.expected == 0 {
		return
	}
	if fn.Op(a.at) == ssa.OpCopyMemory {
		if u.inHeap(a) && u.slotOf(a) != rawSlot && u.has(a.stored, address) && !u.isBrief(a.stored, fn.epochs[a.at], 0) {
			u.addNeed(a.stored, required)
		}
		return
	}
	t, inHeap, slot := a.storedType(), u.inHeap(a), u.slotOf(a)
	switch {
	case t == ssa.Ref:
		if inHeap && slot == rawSlot && u.has(a.stored, evident) {
			u.refuse(a.stored, "a reference is stored in the raw bytes of an object: allocate that with a slot for it")
		}
	case t == ssa.Ptr && u.has(a.stored, evident) && inHeap && slot == rawSlot:
		u.refuse(u.nodes[a.stored].origin, "this raw pointer to an object, which may move, is stored in raw bytes in @%s: %s", fn.Name(), adviceOnLoss)
	case !inHeap:
		if t == ssa.Ptr && u.has(a.stored, address) {
			u.demandRootOfPointer(a.stored)
		}
	case slot == refSlot && u.has(a.stored, lost) && !u.holdsOnlyNumbers(a.stored):
		u.refuse(u.nodes[a.stored].origin, "this address of an object, which may move, is stored in a reference slot in @%s, "+
			"after going where it cannot be followed: %s", fn.Name(), adviceOnLoss)
	case slot != rawSlot && !u.isWordCopy(a):
		for _, port := range [...]nodeID{a.stored, a.expected} {
			if u.has(port, address) || (u.has(port, heapWord) || port == a.stored && advancesWord(fn.Function, a.at)) && !u.saysNumber(fn.Function, a.at) {
				u.addNeed(port, [...]need{unknownSlot: nearby, refSlot: required}[slot])
			}
		}
	}
	if fn.Op(a.at) == ssa.OpCmpXchg && (u.needs(a.expected, twinned) || !inHeap && u.has(a.loaded, address)) {
		wanted := nearby
		if !inHeap {
			wanted = required
		}
		u.addNeed(a.expected, wanted)
		u.addNeed(a.loaded, wanted)
	}
}

// demandRootOfPointer is given a raw pointer to an object that is stored outside the heap, whence C may fetch it.
func (u *Unmasker) demandRootOfPointer(port nodeID) {
	if !u.has(port, evident) {
		return
	}
	for e := range u.edgesFrom(port) {
		if e.to == u.unknownWords {
			u.refuse(u.nodes[port].origin, "this raw pointer to an object, which may move, is stored where no collector looks: %s", adviceOnLoss)
		}
		u.demandRoot(e)
	}
}

// isBrief reports whether a word has only been copied since it was in the heap, and in one epoch.
func (u *Unmasker) isBrief(n nodeID, epoch int32, depth int) bool {
	fn, at := u.instOf(n)
	if kind := u.nodes[n].kind; depth > maxDepth || u.nodes[n].isRef || kind == portNode || kind == valueNode || kind == wordNode && fn.epochs[at] != epoch {
		return false
	}
	for e := range u.edgesInto(n) {
		if e.kind != reads && u.taintOf(e.from)&address != 0 && !u.isBrief(e.from, epoch, depth+1) {
			return false
		}
	}
	return true
}

func isInVariable(f *ssa.Function, pointer ssa.Value) bool {
	return f.Op(rootOf(f, pointer)) == ssa.OpSymbol
}

// isWordCopy reports whether a store takes a word that was just loaded from the heap or from memory that
// may have references. That is how LLVM writes a memcpy of eight bytes, and it needs only a copy's barrier.
func (u *Unmasker) isWordCopy(a *heapAccess) bool {
	f := a.fn.Function
	if f.Op(a.at) != ssa.OpStore {
		return false
	}
	load := f.Arg(a.at, 1)
	return f.Op(load) == ssa.OpLoad && f.Type(load) == ssa.I64 && f.Inst(load).Block == f.Inst(a.at).Block && a.fn.epochs[load] == a.fn.epochs[a.at] &&
		(f.Type(f.Arg(load, 0)) == ssa.Ref || !u.has(a.stored, carried) && !isInVariable(f, f.Arg(load, 0))) && (u.has(a.stored, address) || !u.saysNumber(f, load) && !u.saysNumber(f, a.at))
}

func (u *Unmasker) demandForDeclaration(d declaredCall) {
	imported, lends := u.imports.of(d.callee), false
	if d.call.callee == nil && isLibraryCopy(d.callee) && !imported.IsLinked && len(d.args) > 0 && u.has(d.args[0], address) {
		u.refuse(d.args[0], indirectCopy, d.callee.Name)
	}
	for i, port := range d.args {
		if !u.has(port, address|lost) {
			continue
		}
		fn, v := u.valueOf(port)
		isPointer := fn.Type(v) == ssa.Ptr
		if imported.Body != nil && fn.Type(v) != ssa.Ref && u.has(port, evident|lost) && (isPointer || imported.mayConvert(i, u.heap)) {
			u.refuseExit(port, "passed to @"+d.callee.Name)
		}
		if isPointer {
			u.addNeed(port, required)
			lends = true
		}
	}
	if lends {
		d.fn.edits.lent = append(d.fn.edits.lent, d.call)
		if result := &u.nodes[d.results[0]]; result.kind == valueNode && result.taint&address != 0 {
			result.need |= retyped
		}
	}
}

// baseOperand returns the operand of an offsetting instruction that holds the address.
func (u *Unmasker) baseOperand(n nodeID) nodeID {
	var best nodeID
	rank := func(n nodeID) taint { return u.nodes[n].taint & (address | evident) }
	for e := range u.edgesInto(n) { // The last operand comes first.
		if u.has(e.from, carried) && rank(e.from) >= rank(best) {
			best = e.from
		}
	}
	return best
}

func (u *Unmasker) spreadNeeds(n nodeID) {
	to := u.nodes[n]
	if to.kind == valueNode && to.need&twinned != 0 {
		u.demandTerms(n)
	}
	for e := range u.edgesInto(n) {
		wanted := to.need & (twinned | kept)
		switch e.kind {
		case scrambles, aims, reads:
			continue
		case crosses, mayHit:
			if to.need&escorted != 0 {
				break
			}
			if wanted&nearby != 0 && (to.taint&(address|observed) == address || u.loadsOnlyReferences(n)) {
				wanted |= preferred
			}
			wanted &= preferred | required
			if to.taint&arbitrary != 0 {
				wanted &= required
			}
			if wanted != 0 && u.taintOf(e.from)&carried != 0 {
				u.nodes[n].need |= retyped
			}
		case offsets, subtracts:
			if e.from != u.baseOperand(n) {
				wanted = 0
			}
		}
		u.addNeed(e.from, to.need&converted)
		fn, v := u.instOf(e.from)
		switch {
		case wanted&twinned == 0:
		case u.nodes[e.from].kind == valueNode:
			u.want(fn, v, to.at, wanted)
		default:
			u.addNeed(e.from, wanted)
		}
	}
}

// loadsOnlyReferences reports whether a word comes from nowhere but memory that a collector updates anyway.
func (u *Unmasker) loadsOnlyReferences(n nodeID) bool {
	for e := range u.edgesInto(n) {
		if from := &u.nodes[e.from]; e.kind != reads && e.kind != aims && (!from.isRef || from.kind != cellNode) {
			return false
		}
	}
	return true
}

func (u *Unmasker) canBeRoot(p place) bool {
	return p.stride == 0 && u.objects[p.object].kind == stackObject
}

// addRoots lists in the stack objects the words that turn out to be references.
func (u *Unmasker) addRoots() {
	for _, p := range u.places {
		cell, o := &u.nodes[p.cell], &u.objects[p.object]
		switch {
		case cell.need&(preferred|required) == 0, o.kind == overflowObject:
		case u.canBeRoot(p) && cell.taint&(address|arbitrary) != address|arbitrary:
			u.addRoot(p, &o.fn.StackObjects[o.index])
		case cell.taint&moving == 0 && !u.isStoredAsReference(p.cell):
		case u.canBeRoot(p):
			u.refuse(cell.origin, "a reference cannot be tracked in a word of an alloca of @%s that also holds numbers: give it a word of its own", o.fn.Name())
		case o.kind == stackObject:
			u.refuse(cell.origin, "a reference at a varying offset in an alloca of @%s cannot be tracked: give the alloca a type that holds references", o.fn.Name())
		case o.kind == dynamicObject:
			u.refuse(cell.origin, "a reference in a dynamic alloca cannot be tracked")
		case o.kind == allocatedObject:
			u.refuse(cell.origin, "a reference in memory from @%s cannot be tracked: keep it in an object, a variable or an alloca", o.symbol.Name)
		default:
			u.refuse(cell.origin, "a reference in @%s cannot be tracked: give the variable a type that holds references", o.symbol.Name)
		}
	}
}

func (u *Unmasker) isStoredAsReference(cell nodeID) bool {
	origin := u.nodes[cell].origin
	return u.has(cell, address) && u.nodes[origin].kind == portNode
}

func (u *Unmasker) addRoot(p place, layout *ssa.StackObject) {
	offset := int32(p.offset)
	if p.offset+wordBytes > layout.Size {
		return
	}
	i, _ := slices.BinarySearch(layout.Refs, offset)
	for _, other := range layout.Refs[max(i-1, 0):min(i+1, len(layout.Refs))] {
		if other-offset < wordBytes && offset-other < wordBytes {
			u.refuse(p.cell, "references overlap in an alloca, at offsets %d and %d", min(offset, other), max(offset, other))
		}
	}
	layout.Refs, layout.Align = slices.Insert(slices.Clip(layout.Refs), i, offset), max(layout.Align, wordBytes)
}

// findTransits follows back the words that are copied to the heap from memory in which no collector looks.
func (u *Unmasker) findTransits() {
	note := func(n nodeID, epoch int32) {
		to := &u.nodes[n]
		if to.taint&heapWord == 0 || to.need&twinned != 0 || to.transit == epoch || to.transit == severalEpochs {
			return
		}
		if to.transit != 0 {
			epoch = severalEpochs
		}
		to.transit, u.work = epoch, append(u.work, n)
	}
	for i := range u.heapAccesses {
		if a := &u.heapAccesses[i]; u.nodes[a.stored].kind == wordNode && u.inHeap(a) && u.slotOf(a) != rawSlot {
			note(a.stored, a.fn.epochs[a.at])
		}
	}
	u.drain(func(n nodeID) {
		for e := range u.edgesInto(n) {
			if e.kind == crosses || e.kind == mayHit {
				note(e.from, u.nodes[n].transit)
			}
		}
	})
}

// checkKept refuses a union that would have to be a root, and lists the ports that pass twins.
func (u *Unmasker) checkKept() {
	for i := range u.nodes {
		n := &u.nodes[i]
		fn := &u.functions[n.function]
		const union = address | moving | arbitrary
		switch {
		case n.kind == portNode && n.need&twinned != 0 && !u.needs(u.edges[n.firstOut].to, escorted):
			fn.edits.ports = append(fn.edits.ports, nodeID(i))
		case n.kind == valueNode && n.need&(retyped|kept) == retyped|kept && n.taint&union == union:
			u.refuse(n.origin, "this address of an object reaches @%s in a word that is at other times a number, "+
				"and must last there while objects move: %s", fn.Name(), adviceOnLoss)
		}
	}
}
