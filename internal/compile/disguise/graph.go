package disguise

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A graph says where bits may flow.
type graph struct {
	nodes []node
	edges []edge
	// outside stands for all that declared functions are given and give back, and rawHeap for the raw bytes of all objects.
	outside, rawHeap nodeID
	unknownWords     nodeID // The numbers that are stored in memory of which nothing is known.
	lastEpoch        int32
	work             []nodeID
}

// A nodeID names a node, and an edgeID an edge. Zero is none.
type (
	nodeID int32
	edgeID int32
)

type node struct {
	kind  nodeKind
	isRef bool // Whether collectors see it.
	// isUnplaced marks a stored word that may go to memory of which it is not known whether collectors see it.
	isUnplaced bool
	// mayHitRoot marks a stored number that may go to a root, where it might be taken for an address that nothing has followed.
	mayHitRoot bool
	taint      taint
	need       need
	// The instruction that it stands for, and for a port the operand.
	function int32
	at       ssa.Value
	operand  int32

	firstIn, firstOut edgeID
	firstAccess       accessID
	targets           []target
	solved            int32 // How many targets have been passed on.
	shape             shape
	origin            nodeID // Where the address in it was first taken.
	transit           int32  // The epoch in which a copy takes it to the heap, or severalEpochs.
}

type nodeKind uint8

const (
	valueNode nodeKind = iota
	portNode           // An operand that leaves the function's values: it is passed, returned or stored.
	cellNode           // A word of a stack object or a variable.
	wordNode           // A word on its way through a bulk copy.
	hubNode            // Any other meeting of flows.
)

type edge struct {
	from, to        nodeID
	nextIn, nextOut edgeID
	kind            edgeKind
	step            step
}

type edgeKind uint8

const (
	copies    edgeKind = iota
	offsets            // The same address, moved or tagged.
	subtracts          // As offsets, unless the sum takes away as many addresses as it adds.
	scrambles          // Made from an address, in a way that no twin can follow.
	crosses            // Between functions, or through memory.
	mayHit             // As crosses, from a store at a varying offset to a cell that it probably misses.
	aims               // As crosses, for what raw pointers point at and nothing else.
	reads              // From a pointer to what is loaded through it.
)

// A step is a distance in bytes, plus any multiple of its stride.
type step struct{ offset, stride int64 }

var anyStep = step{stride: 1}

func (s step) plus(t step) step { return step{s.offset + t.offset, gcd(s.stride, t.stride)} }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

const numResults = abi.IntResults + abi.FloatResults

func resultIndex(t ssa.Type, index int64) int64 {
	if t.IsFloatOrPacked() {
		return abi.IntResults + index
	}
	return index
}

func (u *Unmasker) reset(functions []*ssa.Function) {
	values := 0
	for _, f := range functions {
		values += len(f.Insts)
	}
	u.graph = graph{nodes: scratch.Zeroed(u.nodes, 1), edges: scratch.Zeroed(u.edges, 1), work: u.work[:0]}
	u.nodes, u.edges = slices.Grow(u.nodes, values+values/4), slices.Grow(u.edges, values)
	u.functions, u.bySymbol = scratch.Extended(u.functions, len(functions))[:len(functions)], nil
	if u.whole {
		u.bySymbol = make([]*function, len(u.module.Symbols))
	}
	for i, f := range functions {
		fn := &u.functions[i]
		*fn = function{Function: f, first: nodeID(len(u.nodes)), count: len(f.Insts), epochs: fn.epochs, blocks: fn.blocks}
		for v := range f.Insts {
			u.nodes = append(u.nodes, node{isRef: f.Insts[v].Type == ssa.Ref, function: int32(i), at: ssa.Value(v)})
		}
		if u.whole {
			u.bySymbol[f.Symbol] = fn
		}
	}
	u.outside, u.rawHeap, u.unknownWords = u.newNode(hubNode, 0), u.newNode(hubNode, 0), u.newNode(hubNode, 0)
	u.link(u.unknownWords, u.outside, scrambles, step{})
	u.resetMemory()
	u.taints, u.demands = taints{}, demands{}
}

func (fn *function) node(v ssa.Value) nodeID { return fn.first + nodeID(v) }

// newNode makes a node that errors report at the same place as another.
func (u *Unmasker) newNode(kind nodeKind, like nodeID) nodeID {
	u.nodes = append(u.nodes, node{kind: kind, function: u.nodes[like].function, at: u.nodes[like].at})
	return nodeID(len(u.nodes) - 1)
}

// instOf returns the function and the instruction that a node belongs to.
func (u *Unmasker) instOf(n nodeID) (*function, ssa.Value) {
	return &u.functions[u.nodes[n].function], u.nodes[n].at
}

func (u *Unmasker) link(from, to nodeID, kind edgeKind, by step) {
	if from == 0 || to == 0 {
		return
	}
	id := edgeID(len(u.edges))
	u.edges = append(u.edges, edge{from, to, u.nodes[to].firstIn, u.nodes[from].firstOut, kind, by})
	u.nodes[to].firstIn, u.nodes[from].firstOut = id, id
	for _, t := range u.nodes[from].targets[:u.nodes[from].solved] {
		u.pass(t, id)
	}
}

// operand returns the node of v, or zero if it is a number known in advance.
func (fn *function) operand(v ssa.Value) nodeID {
	if op := fn.Op(v); v == 0 || op == ssa.OpConst || op == ssa.OpUndef || fn.Type(v) == ssa.I1 {
		return 0
	}
	return fn.node(v)
}

// isWord reports whether a value of type t can be a whole address, and be exchanged for a reference.
func isWord(t ssa.Type) bool { return t == ssa.I64 || t.IsPointer() }

// port returns a node for one operand of an instruction, or zero if that is a number known in advance.
func (u *Unmasker) port(fn *function, at ssa.Value, operand int) nodeID {
	v := fn.Arg(at, operand)
	if fn.operand(v) == 0 {
		return 0
	}
	port, kind := u.newNode(portNode, fn.node(at)), scrambles
	u.nodes[port].operand = int32(operand)
	if isWord(fn.Type(v)) {
		kind = copies
	}
	u.link(fn.node(v), port, kind, step{})
	return port
}

// valueOf returns the value that a port passes.
func (u *Unmasker) valueOf(port nodeID) (*function, ssa.Value) {
	fn, at := u.instOf(port)
	return fn, fn.Arg(at, int(u.nodes[port].operand))
}

func (u *Unmasker) result(fn *function, index int64) nodeID {
	if fn.results[index] == 0 {
		fn.results[index] = u.newNode(hubNode, fn.first)
	}
	return fn.results[index]
}

func (u *Unmasker) addFunction(fn *function) {
	u.order.Compute(fn.Function)
	fn.blocks, fn.epochs = append(fn.blocks[:0], u.order.Blocks...), scratch.Zeroed(fn.epochs, fn.count)
	u.lastEpoch++
	for _, param := range fn.Params {
		fn.epochs[param] = u.lastEpoch
	}
	for _, b := range fn.blocks {
		epoch := u.epochOnEntry(fn, b)
		for v := range fn.Body(b) {
			if fn.IsSafepoint(v) || lower.IsLongCopy(fn.Function, v) {
				u.lastEpoch++
				epoch = u.lastEpoch
			}
			fn.epochs[v] = epoch
			u.addInstruction(fn, v)
		}
	}
}

// epochOnEntry counts each edge that goes back as a safepoint, since it may get a poll.
func (u *Unmasker) epochOnEntry(fn *function, b ssa.Block) int32 {
	preds := fn.Preds(b)
	if len(preds) == 0 {
		return u.lastEpoch
	}
	epoch := fn.epochs[fn.Last(preds[0].Block)]
	for _, pred := range preds {
		if epoch == 0 || fn.epochs[fn.Last(pred.Block)] != epoch {
			u.lastEpoch++
			return u.lastEpoch
		}
	}
	return epoch
}

func (u *Unmasker) addInstruction(fn *function, v ssa.Value) {
	in, args, to := fn.Inst(v), fn.Args(v), fn.node(v)
	from := func(kind edgeKind, by step, args ...ssa.Value) {
		for _, arg := range args {
			u.link(fn.operand(arg), to, kind, by)
		}
	}
	switch in.Op {
	case ssa.OpPhi, ssa.OpFreeze, ssa.OpBitcast, ssa.OpPtrToInt, ssa.OpIntToPtr, ssa.OpStackArg:
		from(copies, step{}, args...)
	case ssa.OpSelect:
		from(copies, step{}, args[1:]...)
	case ssa.OpDerive:
		from(copies, step{}, args[0])
	case ssa.OpAddress:
		by := step{offset: in.Aux}
		if len(args) > 1 {
			by = by.plus(indexStep(fn.Function, args[1], 1<<in.Sub))
		}
		from(offsets, by, args[0])
		if isConversion(fn.Function, v) {
			from(offsets, anyStep, args[1])
		}
	case ssa.OpPtrMask:
		from(offsets, anyStep, args[0])
	case ssa.OpAdd, ssa.OpSub, ssa.OpAnd, ssa.OpOr, ssa.OpXor, ssa.OpShl, ssa.OpLShr, ssa.OpAShr:
		u.addArithmetic(fn, v)
	case ssa.OpTrunc, ssa.OpZExt, ssa.OpSExt, ssa.OpRotateLeft, ssa.OpByteSwap:
		from(scrambles, step{}, args[0])
	case ssa.OpVector, ssa.OpLane, ssa.OpShuffle: // Calls take vectors whole.
		from(scrambles, step{}, args...)
	case ssa.OpLoad, ssa.OpStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpCopyMemory, ssa.OpFillMemory:
		u.addAccess(fn, v)
	case ssa.OpAlloca:
		u.aim(to, target{object: u.newObject(object{kind: dynamicObject})})
	case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
		u.addCall(fn, v)
	case ssa.OpReturn:
		var used [2]int64
		for i, arg := range args {
			class := resultIndex(fn.Type(arg), 0) / abi.IntResults
			u.link(u.port(fn, v, i), u.result(fn, resultIndex(fn.Type(arg), used[class])), crosses, step{})
			used[class]++
		}
	}
}

// isConversion reports whether an OpAddress is null plus an integer, which is another way to write inttoptr.
func isConversion(f *ssa.Function, address ssa.Value) bool {
	return len(f.Args(address)) > 1 && f.Op(f.Arg(address, 0)) == ssa.OpConst && f.Inst(address).Sub == 0
}

// indexStep returns what is known of an index times a scale.
func indexStep(f *ssa.Function, index ssa.Value, scale int64) step {
	if x, ok := f.IsConst(index); ok {
		return step{offset: x * scale}
	}
	if op := f.Op(index); op == ssa.OpShl || op == ssa.OpMul {
		switch factor, ok := f.IsConst(f.Arg(index, 1)); {
		case ok && op == ssa.OpShl && uint64(factor) < 32:
			scale <<= factor
		case ok && op == ssa.OpMul && factor > 0 && factor < 1<<32:
			scale *= factor
		}
	}
	return step{stride: scale}
}

func (u *Unmasker) addArithmetic(fn *function, v ssa.Value) {
	f, to := fn.Function, fn.node(v)
	x, y := f.Arg(v, 0), f.Arg(v, 1)
	switch op := f.Op(v); {
	case f.Type(v) == ssa.I64 && op == ssa.OpAdd:
		kind := offsets
		if subtractsAny(f, term{value: v}, 0) {
			kind = subtracts
		}
		u.link(fn.operand(x), to, kind, indexStep(f, y, 1))
		u.link(fn.operand(y), to, kind, indexStep(f, x, 1))
	case f.Type(v) == ssa.I64 && op == ssa.OpSub:
		by := indexStep(f, y, 1)
		u.link(fn.operand(x), to, subtracts, step{-by.offset, by.stride})
	case makesNumber(f, v, u.heap), op == ssa.OpSub && f.Op(y) != ssa.OpConst, op == ssa.OpAdd && subtractsAny(f, term{value: v}, 0):
	default:
		kept := keptBy(f, v)
		for _, arg := range kept {
			u.link(fn.operand(arg), to, offsets, anyStep)
		}
		if kept[0] == 0 {
			u.link(fn.operand(x), to, scrambles, step{})
			u.link(fn.operand(y), to, scrambles, step{})
		}
	}
}
