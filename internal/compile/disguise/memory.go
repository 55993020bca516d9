package disguise

// This file is Andersen's analysis, for the memory outside the heap. Each raw pointer has a set of targets, which
// flow along the graph's edges. When a pointer gains one, the accesses through it are linked to that target's cell.
//
// An access at a varying offset goes to a cell that stands for the whole object. The type of an object
// that lists references is trusted there, since it knows better than this analysis where an array ends.
// So it is in a callback, which is given the context of every other callback that shares a caller with it.
//
// If the budget runs out, the analysis starts again coarsely: it takes for unknown all
// the memory that neither lists references nor belongs to a function that handles some.
//
// What these shortcuts leave open is settled in unplaced.go.

import (
	"iter"
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	wordBytes = 8
	// maxOffsets bounds a pointer's targets in one object. Any more, as in a walk along an array, are varying.
	maxOffsets = 64
	// maxCopiedWords is the longest copy that is followed word by word.
	maxCopiedWords = 64
	// The targets and links that may be made, in all and for each node.
	maxWork, maxWorkPerNode = 1 << 19, 8
)

type memory struct {
	objects  []object
	accesses []access
	symbols  map[ssa.SymbolID]objectID
	cells    map[target]nodeID
	known    map[nodeTarget]bool
	offsets  map[nodeTarget]int // How many targets a node has in an object.
	pending  []nodeID
	budget   int
	coarse   bool
	// The links are doubtful until all targets are known, and then either made or dropped.
	doubtful, dropped []doubtfulLink

	elsewhere    objectID // Memory of which nothing is known.
	overflow     objectID
	heapPointers nodeID // The raw pointers that are kept in any object.
	heapAccesses []heapAccess
	refStores    []edgeID // From each store of a reference to a cell that its type does not list.
	distantRefs  []nodeID // What other modules' functions store.

	calls     []*call
	callbacks []*call // Through pointers that another module has passed.
	declared  []declaredCall
	hubs      map[string]*call
	indirect  map[string][]*function
}

type objectID int32

type object struct {
	kind   objectKind
	fn     *function // Of a stack object or a parameter's.
	index  int       // Of that stack object or parameter.
	symbol *ssa.Symbol

	cells []nodeID
	// Stores and loads at varying offsets go through these, and through anyRef where the type says so.
	anyStored, anyLoaded, anyRef nodeID
}

type objectKind uint8

const (
	stackObject     objectKind = iota
	variableObject             // Perhaps a constant one.
	dynamicObject              // An alloca of no fixed size.
	allocatedObject            // From C's allocator.
	functionObject
	overflowObject  // The words of the thread's context that carry what finds no register.
	parameterObject // What another module may pass.
	unknownObject
)

// A target is a place in an object.
type target struct {
	object objectID
	step
}

type nodeTarget struct {
	node nodeID
	target
}

type accessID int32

// An access is a use of a pointer, which applies to each of its targets.
type access struct {
	kind     accessKind
	id, next accessID
	fits     bool // Whether it reaches some cell of its own kind.
	value    nodeID
	typ      ssa.Type // Void for a bulk copy.
	step     step
	call     *call
}

type accessKind uint8

const (
	loading accessKind = iota
	storing
	calling
)

// A heapAccess is an instruction, or one word of a copy, whose pointer may be into the heap. Its nodes may be zero.
type heapAccess struct {
	fn                       *function
	at                       ssa.Value
	pointer                  ssa.Value
	step                     step
	loaded, stored, expected nodeID
	isSource                 bool // Of a copy.
}

func (u *Unmasker) resetMemory() {
	if u.symbols == nil {
		u.symbols, u.cells, u.hubs = map[ssa.SymbolID]objectID{}, map[target]nodeID{}, map[string]*call{}
		u.known, u.offsets = map[nodeTarget]bool{}, map[nodeTarget]int{}
	}
	clear(u.symbols)
	clear(u.cells)
	clear(u.hubs)
	clear(u.known)
	clear(u.offsets)
	u.memory = memory{
		objects: u.objects[:0], accesses: append(u.accesses[:0], access{}), heapAccesses: u.heapAccesses[:0], pending: u.pending[:0],
		symbols: u.symbols, cells: u.cells, hubs: u.hubs, known: u.known, offsets: u.offsets,
		budget: maxWork + maxWorkPerNode*len(u.nodes),
	}
	u.elsewhere = u.newObject(object{kind: unknownObject})
	u.overflow = u.newObject(object{kind: overflowObject})
	if u.whole {
		u.heapPointers = u.newNode(hubNode, 0)
		u.aim(u.heapPointers, target{object: u.elsewhere})
	}
}

func (u *Unmasker) newObject(o object) objectID {
	u.objects = append(u.objects, o)
	return objectID(len(u.objects) - 1)
}

func (u *Unmasker) symbolObject(s *ssa.Symbol) objectID {
	id, ok := u.symbols[s.ID]
	switch {
	case ok:
		return id
	case u.coarse && !u.module.Types.HoldsRef(s.Type):
		id = u.elsewhere
	case s.Kind == ssa.FunctionSymbol:
		id = u.newObject(object{kind: functionObject, symbol: s})
	case s.Kind == ssa.AliasSymbol || !s.IsDefined() && !u.module.Types.HoldsRef(s.Type) && u.imports.of(s).Summary == nil:
		id = u.elsewhere
	default:
		id = u.newObject(object{kind: variableObject, symbol: s})
	}
	u.symbols[s.ID] = id
	return id
}

// aim gives a node a target.
func (u *Unmasker) aim(n nodeID, t target) {
	if kind := u.objects[t.object].kind; kind == functionObject || kind == unknownObject {
		t.step = step{}
	}
	if n == 0 || u.known[nodeTarget{n, t}] {
		return
	}
	whole := nodeTarget{n, target{object: t.object}}
	if u.offsets[whole] >= maxOffsets {
		t.step = anyStep
		if u.known[nodeTarget{n, t}] {
			return
		}
	}
	u.offsets[whole]++
	u.budget--
	u.known[nodeTarget{n, t}] = true
	to := &u.nodes[n]
	if int(to.solved) == len(to.targets) {
		u.pending = append(u.pending, n)
	}
	to.targets = append(to.targets, t)
}

// pass sends a target along an edge.
func (u *Unmasker) pass(t target, id edgeID) {
	e, o := &u.edges[id], &u.objects[t.object]
	u.budget--
	isCode := o.kind == functionObject || o.kind == variableObject && o.symbol.Constant
	// Every virtual table would reach every call through the heap, to no purpose.
	if e.kind != scrambles && e.kind != reads && (e.to != u.heapPointers || !isCode) {
		u.aim(e.to, target{t.object, t.plus(e.step)})
	}
}

func (u *Unmasker) attach(pointer nodeID, a access) {
	if pointer == 0 || a.value == 0 && a.kind != calling {
		return
	}
	a.id, a.next = accessID(len(u.accesses)), u.nodes[pointer].firstAccess
	u.nodes[pointer].firstAccess = a.id
	u.accesses = append(u.accesses, a)
	for _, t := range u.nodes[pointer].targets[:u.nodes[pointer].solved] {
		u.apply(a, t)
	}
}

func (u *Unmasker) addAccess(fn *function, v ssa.Value) {
	f, a := fn.Function, heapAccess{fn: fn, at: v, pointer: fn.Arg(v, 0)}
	t := f.Type(v)
	switch f.Op(v) {
	case ssa.OpCopyMemory:
		u.addCopy(fn, v)
		return
	case ssa.OpLoad:
		a.loaded = fn.operand(v)
	case ssa.OpStore:
		a.stored, t = u.port(fn, v, 1), f.Type(f.Arg(v, 1))
	case ssa.OpAtomicRMW:
		a.loaded, a.stored = fn.operand(v), u.port(fn, v, 1)
	case ssa.OpCmpXchg:
		a.loaded, a.expected, a.stored = fn.operand(v), u.port(fn, v, 1), u.port(fn, v, 2)
	}
	u.addWordAccess(a, t)
}

func (u *Unmasker) addWordAccess(a heapAccess, t ssa.Type) {
	pointer := a.fn.operand(a.pointer)
	u.attach(pointer, access{kind: loading, value: a.loaded, typ: t, step: a.step})
	u.attach(pointer, access{kind: storing, value: a.stored, typ: t, step: a.step})
	if t == ssa.I64 || t == ssa.Ptr || t == ssa.Void {
		u.link(pointer, a.loaded, reads, a.step)
	}
	if a.fn.Type(a.pointer) == ssa.Ref && (t == ssa.Ptr || t == ssa.I64 && a.fn.isRetypedPointer(a.at)) {
		u.link(u.heapPointers, a.loaded, aims, step{})
		u.link(a.stored, u.heapPointers, aims, step{})
	}
	u.heapAccesses = append(u.heapAccesses, a)
}

// isRetypedPointer reports whether an access of an integer may be what retypeCopies has made of one of a raw pointer.
func (fn *function) isRetypedPointer(access ssa.Value) bool {
	if fn.Op(access) == ssa.OpStore {
		return flow.IsMerge(fn.Op(fn.Arg(access, 1)))
	}
	next := fn.Next(access)
	return fn.Op(next) == ssa.OpIntToPtr && fn.Type(next) == ssa.Ptr && fn.Arg(next, 0) == access
}

// addCopy takes a bulk copy for a load and a store of each word, or if it is long of any word.
func (u *Unmasker) addCopy(fn *function, v ssa.Value) {
	words, stride := int64(1), int64(wordBytes)
	if bytes, ok := fn.IsConst(fn.Arg(v, 2)); ok && uint64(bytes) <= maxCopiedWords*wordBytes {
		words, stride = bytes/wordBytes, 0
	}
	for i := range max(words, 1) { // Even less than a word is accessed through its pointers.
		var word nodeID
		if words > 0 {
			word = u.newNode(wordNode, fn.node(v))
		}
		at := step{i * wordBytes, stride}
		u.addWordAccess(heapAccess{fn: fn, at: v, pointer: fn.Arg(v, 1), step: at, loaded: word, isSource: true}, ssa.Void)
		u.addWordAccess(heapAccess{fn: fn, at: v, pointer: fn.Arg(v, 0), step: at, stored: word}, ssa.Void)
	}
}

// findTargets reports whether the budget sufficed.
func (u *Unmasker) findTargets() bool {
	if u.whole {
		u.findTaken()
	}
	for i := range u.functions {
		u.seedTargets(&u.functions[i])
	}
	for u.spreadTargets() && len(u.doubtful) > 0 {
		links := u.doubtful
		u.doubtful = nil
		for _, l := range links {
			if a := u.accesses[l.access]; !a.fits {
				u.linkCell(a, l.cell, l.kind)
			} else {
				u.dropped = append(u.dropped, l)
			}
		}
	}
	return u.budget >= 0
}

func (u *Unmasker) spreadTargets() bool {
	for len(u.pending) > 0 {
		n := u.pending[len(u.pending)-1]
		u.pending = u.pending[:len(u.pending)-1]
		for int(u.nodes[n].solved) < len(u.nodes[n].targets) {
			t := u.nodes[n].targets[u.nodes[n].solved]
			u.nodes[n].solved++
			for e := u.nodes[n].firstOut; e != 0; e = u.edges[e].nextOut {
				u.pass(t, e)
			}
			for a := u.nodes[n].firstAccess; a != 0; a = u.accesses[a].next {
				u.apply(u.accesses[a], t)
			}
			if u.budget < 0 {
				return false
			}
		}
	}
	return true
}

func (u *Unmasker) seedTargets(fn *function) {
	objects := make([]objectID, len(fn.StackObjects))
	isPlain := u.coarse && !slices.ContainsFunc(fn.Insts, func(in ssa.Inst) bool { return in.Type == ssa.Ref })
	for i := range objects {
		objects[i] = u.elsewhere
		if !isPlain || len(fn.StackObjects[i].Refs) > 0 {
			objects[i] = u.newObject(object{kind: stackObject, fn: fn, index: i})
		}
	}
	for v := range ssa.Value(fn.count) {
		switch in, n := fn.Inst(v), fn.node(v); {
		case u.nodes[n].firstOut == 0 && u.nodes[n].firstAccess == 0:
		case in.Op == ssa.OpThread:
			u.aim(n, target{object: u.overflow})
		case in.Op == ssa.OpStackObject:
			u.aim(n, target{object: objects[in.Aux]})
		case in.Op == ssa.OpSymbol && (u.whole || u.module.Symbols[in.Aux].Kind != ssa.FunctionSymbol):
			u.aim(n, target{object: u.symbolObject(u.module.Symbols[in.Aux])})
		}
	}
	if u.isExported(fn) {
		fn.summary = new(Summary)
		for i, param := range fn.Params {
			switch {
			case fn.Type(param) != ssa.Ptr:
			case isPlain:
				u.aim(fn.node(param), target{object: u.elsewhere})
			default:
				u.aim(fn.node(param), target{object: u.newObject(object{kind: parameterObject, fn: fn, index: i})})
			}
		}
	}
}

// apply links an access to one of its pointer's targets.
func (u *Unmasker) apply(a access, t target) {
	u.budget--
	t.step = t.plus(a.step)
	switch o := &u.objects[t.object]; {
	case a.kind == calling && o.kind == functionObject:
		u.connectCall(a.call, o.symbol)
	case a.kind == calling && o.kind == unknownObject:
		u.connectUnknown(a.call)
	case a.kind == calling && o.kind == parameterObject:
		u.connectUnknown(a.call)
		u.callbacks = append(u.callbacks, a.call)
	case a.kind == calling || o.kind == functionObject || o.kind == overflowObject && (a.typ == ssa.Ref || t.stride != 0):
	case o.kind == unknownObject || o.kind == parameterObject:
		u.applyOutside(a, o, t)
	case a.kind == loading || o.kind != variableObject || !o.symbol.Constant:
		u.eachCell(a, t, func(cell nodeID, kind edgeKind) {
			fn, _ := u.instOf(a.value)
			fits := a.typ == ssa.Void || (a.typ == ssa.Ref) == u.nodes[cell].isRef
			u.accesses[a.id].fits = u.accesses[a.id].fits || fits
			if fn.isTaken && !fits {
				u.doubtful = append(u.doubtful, doubtfulLink{a.id, cell, kind})
			} else {
				u.linkCell(a, cell, kind)
			}
		})
	}
}

// A doubtfulLink joins an access in a callback to a cell of another kind. It is made only if the access reaches none of its own.
type doubtfulLink struct {
	access accessID
	cell   nodeID
	kind   edgeKind
}

func (u *Unmasker) linkCell(a access, cell nodeID, kind edgeKind) {
	if a.kind == loading {
		u.link(cell, a.value, kind, step{})
		return
	}
	u.link(a.value, cell, kind, step{})
	if kind == scrambles && u.nodes[cell].isRef {
		u.nodes[a.value].mayHitRoot = true
	}
	if a.typ == ssa.Ref && !u.nodes[cell].isRef {
		u.refStores = append(u.refStores, u.nodes[cell].firstIn)
	}
}

func (u *Unmasker) applyOutside(a access, o *object, t target) {
	switch isUnknown := o.kind == unknownObject; {
	case isUnknown && a.kind == storing && (a.typ == ssa.Ref || a.typ == ssa.Void):
		u.nodes[a.value].isUnplaced = true
	case isUnknown && a.typ == ssa.Ref:
		u.link(u.unknownWords, a.value, scrambles, step{})
	case a.typ == ssa.Ref:
		if at := (paramStep{o.index, t.step}); a.kind == storing && !slices.Contains(o.fn.summary.refsAt, at) {
			o.fn.summary.refsAt = append(o.fn.summary.refsAt, at)
		}
	case a.kind == loading && a.typ == ssa.Ptr:
		u.aim(a.value, target{object: u.elsewhere})
	case o.kind == parameterObject || a.typ == ssa.Void:
	case a.kind == loading:
		u.link(u.outside, a.value, scrambles, step{})
	default:
		u.link(a.value, u.unknownWords, scrambles, step{})
	}
}

// eachCell yields the cells that an access touches, and how bits get from or to each.
func (u *Unmasker) eachCell(a access, t target, yield func(nodeID, edgeKind)) {
	kind := crosses
	if a.typ != ssa.Void && !isWord(a.typ) {
		kind = scrambles
		t.offset &^= wordBytes - 1
	}
	o := &u.objects[t.object]
	if t.stride == 0 {
		if size := u.sizeOf(o); t.offset >= 0 && (size < 0 || t.offset < size) { // An access outside the object can never run.
			yield(u.cell(t, a.value), kind)
		}
		return
	}
	u.makeAnyCells(t.object, a.value)
	whole := o.anyLoaded
	if a.kind == storing {
		whole = o.anyStored
	}
	switch {
	case o.anyRef != 0 && a.typ == ssa.Void:
		yield(o.anyRef, kind)
		yield(whole, aims)
	case o.anyRef != 0 && (a.typ == ssa.Ref || u.hitsOnlyRefs(o, t.step)):
		yield(o.anyRef, kind)
	default:
		yield(whole, kind)
	}
}

func (u *Unmasker) cell(t target, user nodeID) nodeID {
	if cell := u.cells[t]; cell != 0 {
		return cell
	}
	u.makeAnyCells(t.object, user)
	if cell := u.cells[t]; cell != 0 { // The initialiser has made it.
		return cell
	}
	o, cell := &u.objects[t.object], u.newNode(cellNode, user)
	u.cells[t], o.cells = cell, append(o.cells, cell)
	u.places = append(u.places, place{cell, t})
	u.nodes[cell].isRef = u.isRefAt(o, t.offset)
	if u.nodes[cell].isRef {
		u.link(o.anyRef, cell, mayHit, step{})
		u.link(cell, o.anyRef, crosses, step{})
	} else {
		u.link(o.anyStored, cell, mayHit, step{})
		u.link(cell, o.anyLoaded, crosses, step{})
	}
	return cell
}

// A place is a cell, and where it lies.
type place struct {
	cell nodeID
	target
}

func (u *Unmasker) makeAnyCells(id objectID, user nodeID) {
	o := &u.objects[id]
	if o.anyStored != 0 {
		return
	}
	o.anyStored, o.anyLoaded = u.newNode(hubNode, user), u.newNode(hubNode, user)
	between := u.newNode(cellNode, user) // All the words that no access names.
	u.places = append(u.places, place{between, target{id, anyStep}})
	u.link(o.anyStored, between, crosses, step{})
	u.link(between, o.anyLoaded, crosses, step{})
	if o.kind == stackObject && len(o.fn.StackObjects[o.index].Refs) > 0 || o.kind == variableObject && u.module.Types.HoldsRef(o.symbol.Type) {
		o.anyRef = u.newNode(hubNode, user)
		u.nodes[o.anyRef].isRef = true
	}
	if o.kind == variableObject && u.whole && o.symbol.Init != 0 {
		u.seedInitialiser(target{object: id}, o.symbol.Init, user)
	}
}

// seedInitialiser gives a variable's cells the addresses that they start with.
func (u *Unmasker) seedInitialiser(at target, v ssa.Value, user nodeID) {
	constants := &u.module.Constants
	if constants.Op(v) == ssa.OpAggregate {
		for i, member := range constants.Args(v) {
			_, offset := u.module.Types.Member(constants.Type(v), int64(i))
			u.seedInitialiser(target{at.object, step{offset: at.offset + offset}}, member, user)
		}
		return
	}
	var by step
	for ; len(constants.Args(v)) > 0; v = constants.Arg(v, 0) {
		if !constants.Op(v).IsCast() {
			by = anyStep
		}
	}
	if in := constants.Inst(v); in.Op == ssa.OpSymbol {
		u.aim(u.cell(at, user), target{u.symbolObject(u.module.Symbols[in.Aux]), by})
	}
}

// sizeOf returns an object's size, or -1 if that is not known.
func (u *Unmasker) sizeOf(o *object) int64 {
	switch {
	case o.kind == stackObject:
		return o.fn.StackObjects[o.index].Size
	case o.kind == variableObject && o.symbol.IsDefined():
		return u.module.Types.Size(o.symbol.Type)
	}
	return -1
}

// isRefAt reports whether an object's type has a reference at an offset.
func (u *Unmasker) isRefAt(o *object, offset int64) bool {
	if o.kind == stackObject {
		_, found := slices.BinarySearch(o.fn.StackObjects[o.index].Refs, int32(offset))
		return found
	}
	if o.kind != variableObject {
		return false
	}
	return holdsRefAt(&u.module.Types, o.symbol.Type, offset)
}

func holdsRefAt(types *ssa.Types, t ssa.Type, offset int64) bool {
	for offset >= 0 && t.IsComposite() && types.HoldsRef(t) {
		shape := types.Shape(t)
		if t.Kind() != ssa.KindStruct {
			t, offset = shape.Elem, offset%types.Size(shape.Elem)
			continue
		}
		past, _ := slices.BinarySearch(shape.Offsets, offset+1)
		t, offset = shape.Fields[past-1], offset-shape.Offsets[past-1]
	}
	return t == ssa.Ref && offset == 0
}

// hitsOnlyRefs samples the words that an access at a varying offset may touch. Arrays repeat, so a few tell.
func (u *Unmasker) hitsOnlyRefs(o *object, at step) bool {
	const samples = 8
	stride, size := max(at.stride, wordBytes), u.sizeOf(o)
	if at.offset < 0 {
		at.offset = (at.offset%stride + stride) % stride
	}
	for i := int64(0); i < samples && (i == 0 || at.offset+i*stride < size); i++ {
		if !u.isRefAt(o, (at.offset+i*stride)&^(wordBytes-1)) {
			return false
		}
	}
	return true
}

func (u *Unmasker) edgesInto(n nodeID) iter.Seq[*edge] {
	return func(yield func(*edge) bool) {
		for id := u.nodes[n].firstIn; id != 0 && yield(&u.edges[id]); {
			id = u.edges[id].nextIn
		}
	}
}

func (u *Unmasker) edgesFrom(n nodeID) iter.Seq[*edge] {
	return func(yield func(*edge) bool) {
		for id := u.nodes[n].firstOut; id != 0 && yield(&u.edges[id]); {
			id = u.edges[id].nextOut
		}
	}
}
