// Package bases pairs each derived pointer with its object, in either form.
package bases

import (
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Finder infers, for each reference, the object that it points into or was computed from.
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
type Finder struct {
	bases                    []ssa.Value // Origins, until the merges are settled.
	derived, merges, queries []ssa.Value
	chain                    []ssa.Value

	graph      ssa.Function // Each block is an origin.
	nodeOf     []ssa.Block
	nodes      []originNode
	work       []ssa.Block
	order      flow.Order
	dominators flow.Dominators
}

type originNode struct {
	origin, base ssa.Value
	inexact      bool // It is a merge that may take a derived pointer.
}

// unresolved marks a derived pointer whose origin is not known yet.
const unresolved = ^ssa.Value(0)

// Infer returns the base of each value of f whose type is [ssa.Ref]: the value itself, one that
// dominates it, or zero if it is computed from constants. It adds twins to f and removes OpBaseOf.
// Every block must be reachable. The result lasts until the next call.
func (bf *Finder) Infer(f *ssa.Function) []ssa.Value {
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

func (bf *Finder) classify(f *ssa.Function) {
	bf.bases = scratch.Zeroed(bf.bases, len(f.Insts))
	bf.derived, bf.merges, bf.queries = bf.derived[:0], bf.merges[:0], bf.queries[:0]
	for v := range f.EachOfType(ssa.Ref) {
		if flow.IsConstant(f, v) {
			continue
		}
		in := f.Inst(v)
		bf.bases[v] = v
		if flow.IsMerge(in.Op) {
			bf.merges = append(bf.merges, v)
		} else if flow.DerivedFrom(f, v) != 0 {
			bf.bases[v], bf.derived = unresolved, append(bf.derived, v)
			if in.Op == ssa.OpBaseOf {
				bf.queries = append(bf.queries, v)
			}
		}
	}
}

func (bf *Finder) findOrigin(f *ssa.Function, v ssa.Value) {
	for bf.chain = bf.chain[:0]; bf.bases[v] == unresolved; v = flow.DerivedFrom(f, v) {
		bf.chain = append(bf.chain, v)
	}
	for _, link := range bf.chain {
		bf.bases[link] = bf.bases[v]
	}
}

// isExact reports whether an input may stand in a root as it is. A constant may, because collectors
// ignore what is not in their heap; null plus a variable may not, because it could be any address.
func (bf *Finder) isExact(f *ssa.Function, input ssa.Value) bool {
	return bf.bases[input] == input || flow.IsConstant(f, input) || f.Op(input) == ssa.OpBaseOf
}

func (bf *Finder) anyMergeIsInexact(f *ssa.Function) bool {
	for _, merge := range bf.merges {
		for _, input := range flow.Inputs(f, merge) {
			if !bf.isExact(f, input) {
				return true
			}
		}
	}
	return false
}

// node returns the node of an origin. All constants share that of the zero Value.
func (bf *Finder) node(origin ssa.Value) ssa.Block {
	if bf.nodeOf[origin] == 0 {
		bf.nodeOf[origin], bf.nodes = bf.graph.NewBlock(), append(bf.nodes, originNode{origin: origin, base: origin})
	}
	return bf.nodeOf[origin]
}

func (bf *Finder) buildGraph(f *ssa.Function) {
	graph := &bf.graph
	graph.Reset(nil, 0)
	root := graph.NewBlock()
	bf.nodeOf, bf.nodes = scratch.Zeroed(bf.nodeOf, len(f.Insts)), scratch.Zeroed(bf.nodes, int(root)+1)
	for _, merge := range bf.merges {
		to := bf.node(merge)
		for _, input := range flow.Inputs(f, merge) {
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

func (bf *Finder) markInexact(node ssa.Block) {
	if !bf.nodes[node].inexact {
		bf.nodes[node].inexact, bf.work = true, append(bf.work, node)
	}
}

func (bf *Finder) settleMerges(f *ssa.Function) {
	bf.order.Compute(&bf.graph)
	bf.dominators.Compute(&bf.graph, &bf.order)
	firstTwin := len(f.Insts)
	for _, b := range bf.order.Blocks[1:] {
		if node, parent := &bf.nodes[b], bf.dominators.Parent(b); parent != ssa.Entry {
			node.base = bf.nodes[parent].base
		} else if node.inexact {
			node.base = addTwin(f, node.origin)
		}
	}
	for _, values := range [...][]ssa.Value{bf.derived, bf.merges} {
		for _, v := range values {
			if node := bf.nodeOf[bf.bases[v]]; node != 0 {
				bf.bases[v] = bf.nodes[node].base
			}
		}
	}
	null := f.Const(ssa.Ref, 0)
	bf.bases = scratch.Extended(bf.bases, len(f.Insts))
	for twin := ssa.Value(firstTwin); int(twin) < len(f.Insts); twin++ {
		if twin == null {
			continue
		}
		bf.bases[twin] = twin
		for i, input := range flow.Inputs(f, twin) {
			flow.Inputs(f, twin)[i] = bf.baseOrNull(f, input)
		}
	}
}

// addTwin copies a merge, inputs and all.
func addTwin(f *ssa.Function, merge ssa.Value) ssa.Value {
	twin := f.AddBefore(merge, ssa.Inst{Op: f.Op(merge), Type: ssa.Ref, Pos: f.Inst(merge).Pos}, f.Args(merge)...)
	f.NameAfter(twin, merge, ".base")
	return twin
}

func (bf *Finder) baseOrNull(f *ssa.Function, v ssa.Value) ssa.Value {
	if base := bf.bases[v]; base != 0 {
		return base
	}
	return f.Const(ssa.Ref, 0)
}
