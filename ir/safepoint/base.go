package safepoint

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/flow"
)

// A BaseFinder infers, for each reference, the object that it points into or was computed from.
//
// Address arithmetic is followed back to an origin: a constant, a base (a parameter, a load, a
// call's result) or a merge (a phi or a select). A merge of bases and plain constants is a base
// too. The other merges are settled on a graph in which each origin flows into the merges that take
// it, below one root. If a single node dominates a merge there, all that reaches the merge comes
// from that node's object, and they share a base. Only a merge directly below the root needs a
// twin, a copy that merges the bases of its inputs. So no twin is redundant, in any loop.
//
//	p = phi(a+8, p+8)       has the base a
//	q = phi(a+8, b+8)       has the base q.base = phi(a, b)
//	r = phi(q, r+8)         has the base q.base
type BaseFinder struct {
	bases                    []ir.Value // Origins, until the merges are settled.
	derived, merges, queries []ir.Value
	chain                    []ir.Value

	graph      ir.Function // Each block is an origin.
	nodeOf     []ir.Block
	nodes      []originNode
	work       []ir.Block
	order      flow.Order
	dominators flow.Dominators
}

type originNode struct {
	origin, base ir.Value
	inexact      bool // It is a merge that may take a derived pointer.
}

// unresolved marks a derived pointer whose origin is not known yet.
const unresolved = ^ir.Value(0)

// Infer returns the base of each value of f whose type is [ir.Ref]: the value itself, one that
// dominates it, or zero if it is computed from constants. It adds twins to f and removes OpBaseOf.
// Every block must be reachable. The result lasts until the next call.
func (bf *BaseFinder) Infer(f *ir.Function) []ir.Value {
	f.ResolveAll()
	bf.classify(f)
	for _, v := range bf.derived {
		bf.findOrigin(f, v)
	}
	if bf.anyMergeIsInexact(f) {
		bf.buildGraph(f)
		bf.settleMerges(f)
	}
	for _, query := range bf.queries {
		f.Forward(query, bf.baseOrNull(f, query))
	}
	f.ResolveAll()
	bf.bases = scratch.Extended(bf.bases, len(f.Insts))
	return bf.bases
}

// derivedFrom returns the reference whose base v shares, or zero. It knows both forms.
func derivedFrom(f *ir.Function, v ir.Value) ir.Value {
	switch f.Op(v) {
	case ir.OpAddress, ir.OpPtrMask, ir.OpBaseOf, ir.OpStackArg, ir.OpGEP, ir.OpBitcast, ir.OpFreeze:
		return f.Arg(v, 0)
	case ir.OpDerive:
		return f.Arg(v, 1)
	case ir.OpCall:
		switch intrinsicOf(f, v) {
		case ir.PtrMask, "launder.invariant.group", "strip.invariant.group", "ssa.copy":
			return f.Arg(v, 1)
		}
	}
	return 0
}

func intrinsicOf(f *ir.Function, call ir.Value) ir.Intrinsic {
	if callee := f.Callee(call); callee != nil {
		return callee.Intrinsic
	}
	return ""
}

// inputs returns the values that a phi or a select chooses from.
func inputs(f *ir.Function, merge ir.Value) []ir.Value {
	if f.Op(merge) == ir.OpSelect {
		return f.Args(merge)[1:]
	}
	return f.Args(merge)
}

func isMerge(op ir.Op) bool { return op == ir.OpPhi || op == ir.OpSelect }

func isConstant(f *ir.Function, v ir.Value) bool {
	return f.Inst(v).Block == 0 && f.Op(v) != ir.OpParam
}

func (bf *BaseFinder) classify(f *ir.Function) {
	bf.bases = scratch.Zeroed(bf.bases, len(f.Insts))
	bf.derived, bf.merges, bf.queries = bf.derived[:0], bf.merges[:0], bf.queries[:0]
	for i := range f.Insts {
		v, in := ir.Value(i), &f.Insts[i]
		if in.Type != ir.Ref || isConstant(f, v) {
			continue
		}
		bf.bases[v] = v
		if isMerge(in.Op) {
			bf.merges = append(bf.merges, v)
		} else if derivedFrom(f, v) != 0 {
			bf.bases[v], bf.derived = unresolved, append(bf.derived, v)
			if in.Op == ir.OpBaseOf {
				bf.queries = append(bf.queries, v)
			}
		}
	}
}

func (bf *BaseFinder) findOrigin(f *ir.Function, v ir.Value) {
	for bf.chain = bf.chain[:0]; bf.bases[v] == unresolved; v = derivedFrom(f, v) {
		bf.chain = append(bf.chain, v)
	}
	for _, link := range bf.chain {
		bf.bases[link] = bf.bases[v]
	}
}

// isExact reports whether an input may stand in a root as it is. A constant may, because collectors
// ignore what is not in their heap; null plus a variable may not, because it could be any address.
func (bf *BaseFinder) isExact(f *ir.Function, input ir.Value) bool {
	return bf.bases[input] == input || isConstant(f, input) || f.Op(input) == ir.OpBaseOf
}

func (bf *BaseFinder) anyMergeIsInexact(f *ir.Function) bool {
	for _, merge := range bf.merges {
		for _, input := range inputs(f, merge) {
			if !bf.isExact(f, input) {
				return true
			}
		}
	}
	return false
}

// node returns the node of an origin. All constants share that of the zero Value.
func (bf *BaseFinder) node(origin ir.Value) ir.Block {
	if bf.nodeOf[origin] == 0 {
		bf.nodeOf[origin], bf.nodes = bf.graph.NewBlock(), append(bf.nodes, originNode{origin: origin, base: origin})
	}
	return bf.nodeOf[origin]
}

func (bf *BaseFinder) buildGraph(f *ir.Function) {
	graph := &bf.graph
	graph.Reset(nil, 0)
	root := graph.NewBlock()
	bf.nodeOf, bf.nodes = scratch.Zeroed(bf.nodeOf, len(f.Insts)), scratch.Zeroed(bf.nodes, int(root)+1)
	for _, merge := range bf.merges {
		to := bf.node(merge)
		for _, input := range inputs(f, merge) {
			graph.AddEdge(bf.node(bf.bases[input]), to, 0)
			if !bf.isExact(f, input) {
				bf.markInexact(to)
			}
		}
	}
	for len(bf.work) > 0 {
		from := bf.work[len(bf.work)-1]
		bf.work = bf.work[:len(bf.work)-1]
		for _, succ := range graph.Succs(from) {
			bf.markInexact(succ.Block)
		}
	}
	for node := root + 1; int(node) < len(bf.nodes); node++ {
		if !bf.nodes[node].inexact {
			graph.AddEdge(root, node, 0)
		}
	}
}

func (bf *BaseFinder) markInexact(node ir.Block) {
	if !bf.nodes[node].inexact {
		bf.nodes[node].inexact, bf.work = true, append(bf.work, node)
	}
}

func (bf *BaseFinder) settleMerges(f *ir.Function) {
	bf.order.Compute(&bf.graph)
	bf.dominators.Compute(&bf.graph, &bf.order)
	firstTwin := len(f.Insts)
	for _, b := range bf.order.Blocks[1:] {
		if node, parent := &bf.nodes[b], bf.dominators.Parent(b); parent != ir.Entry {
			node.base = bf.nodes[parent].base
		} else if node.inexact {
			node.base = addTwin(f, node.origin)
		}
	}
	for _, values := range [...][]ir.Value{bf.derived, bf.merges} {
		for _, v := range values {
			if node := bf.nodeOf[bf.bases[v]]; node != 0 {
				bf.bases[v] = bf.nodes[node].base
			}
		}
	}
	null := f.Const(ir.Ref, 0)
	bf.bases = scratch.Extended(bf.bases, len(f.Insts))
	for twin := ir.Value(firstTwin); int(twin) < len(f.Insts); twin++ {
		if twin == null {
			continue
		}
		bf.bases[twin] = twin
		for i, input := range inputs(f, twin) {
			inputs(f, twin)[i] = bf.baseOrNull(f, input)
		}
	}
}

// addTwin copies a merge, inputs and all.
func addTwin(f *ir.Function, merge ir.Value) ir.Value {
	twin := f.AddBefore(merge, ir.Inst{Op: f.Op(merge), Type: ir.Ref, Pos: f.Inst(merge).Pos}, f.Args(merge)...)
	nameAfter(f, twin, merge, ".base")
	return twin
}

func (bf *BaseFinder) baseOrNull(f *ir.Function, v ir.Value) ir.Value {
	if base := bf.bases[v]; base != 0 {
		return base
	}
	return f.Const(ir.Ref, 0)
}

// nameAfter gives v the name of model with a suffix, if model has a name.
func nameAfter(f *ir.Function, v, model ir.Value, suffix string) {
	if int(model) < len(f.ValueNames) && f.ValueNames[model] != "" {
		nameValue(f, v, f.ValueNames[model]+suffix)
	}
}

func nameValue(f *ir.Function, v ir.Value, name string) {
	f.ValueNames = scratch.Extended(f.ValueNames, int(v)+1)
	f.ValueNames[v] = name
}
