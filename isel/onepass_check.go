package isel

// The one-pass generator keeps no list of instructions. With Options.Check it makes one as it goes, in the
// selector's storage, with a block for each span. The checker then proves its code exactly as it does the other's.

import (
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

func (g *onePass) beginGraph() {
	out := &g.s.out
	out.Blocks, out.Edges = scratch.Zeroed(out.Blocks, len(g.census.Spans)), out.Edges[:0]
	for v := range g.s.facts {
		g.s.facts[v] = facts{reg: vreg(v)}
	}
}

func (g *onePass) noteRead(v ssa.Value, r x86.Reg) {
	g.reads = append(g.reads, operand{VReg: vreg(v), Role: regalloc.UseAny, Reg: r})
}

// tell describes the instruction just encoded, which has made the reads from some point on.
func (g *onePass) tell(reads int, results ...operand) {
	g.s.emit(machineInst{form: formNothing}, rmOperand{}, append(g.reads[reads:], results...)...)
	g.reads = g.reads[:reads]
	g.e.traceInst(int32(len(g.s.insts) - 1))
}

// tellFixed describes a call or a return.
func (g *onePass) tellFixed(inst *machineInst, args []ssa.Value, homes []x86.Reg, result x86.Reg) {
	var operands []operand
	for i, arg := range args {
		operands = append(operands, useFixed(vreg(arg), homes[i]))
	}
	if result != x86.NoReg {
		operands = append(operands, defFixed(vreg(inst.source), result))
	}
	g.s.at = inst.source
	g.s.emitConstrained(*inst, 0, 0, operands...)
	g.e.traceInst(int32(len(g.s.insts) - 1))
}

// tellRoots keeps the checker from forgetting a reference that only a stack map still needs, such as a base.
func (g *onePass) tellRoots(roots []regalloc.Root) {
	reads := len(g.reads)
	for _, root := range roots {
		g.reads = append(g.reads, operand{VReg: root.VReg, Role: regalloc.Keep})
	}
	g.tell(reads)
}

// listForPhis adds an operand for each phi of b that something uses.
func (g *onePass) listForPhis(b ssa.Block, operandOf func(phi ssa.Value) operand) regalloc.Range {
	out := &g.s.out
	start := int32(len(out.Operands))
	for phi := range g.f.Phis(b) {
		if g.values[phi].Flags&needed != 0 {
			out.Operands = append(out.Operands, operandOf(phi))
		}
	}
	return regalloc.Range{Start: start, End: int32(len(out.Operands))}
}

func (g *onePass) tellPhis(b ssa.Block) {
	g.s.out.Blocks[g.span].Phis = g.listForPhis(b, func(phi ssa.Value) operand {
		return operand{VReg: vreg(phi), Role: regalloc.Def, Reg: g.whereIs(phi)}
	})
}

func (g *onePass) tellEdge(to census.SpanID, edge ssa.Edge) {
	out := &g.s.out
	args := g.listForPhis(edge.Block, func(phi ssa.Value) operand { return use(vreg(g.f.Arg(phi, int(edge.Index)))) })
	out.Edges = append(out.Edges, regalloc.Edge{From: regalloc.BlockID(g.span), To: regalloc.BlockID(to), Args: args})
	out.Blocks[g.span].Succs = g.block.Succs
}

// finishGraph lists each block's predecessors.
func (g *onePass) finishGraph() {
	s, out := g.s, &g.s.out
	s.order.blocks, s.bases = append(s.order.blocks[:0], g.census.Blocks...), g.census.Bases
	for _, edge := range out.Edges {
		out.Blocks[edge.To].Preds.End++
	}
	var end int32
	for i := range out.Blocks {
		preds := &out.Blocks[i].Preds
		*preds, end = regalloc.Range{Start: end, End: end}, end+preds.End
	}
	out.Preds = scratch.Sized(out.Preds, len(out.Edges))
	for id, edge := range out.Edges {
		preds := &out.Blocks[edge.To].Preds
		out.Preds[preds.End] = regalloc.EdgeID(id)
		preds.End++
	}
}
