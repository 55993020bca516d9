package legalize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A blockMap relates the source's blocks and edges to the core's.
//
// Blocks keep their numbers. An expansion that branches adds blocks after them, and each source edge
// becomes at most one core edge, which leaves from wherever its block's expansion ended.
type blockMap struct {
	e   *split.Emitter
	src *ssa.Function

	order    flow.Order
	facts    []blockFacts // By source block.
	arrivals []ssa.Edge   // The source edges into blocks with phis, in the order of their core edges.

	current ssa.Block // The source block at hand.
	closed  bool      // Whether the rest of it is dead.

	anyCold      bool
	repeatsKnown bool
}

type blockFacts struct {
	end     ssa.Block // The core block where its expansion ends.
	cold    bool
	repeats bool
}

func (m *blockMap) reset(e *split.Emitter, src *ssa.Function) {
	m.e, m.src, m.anyCold, m.repeatsKnown = e, src, false, false
	m.facts, m.arrivals = scratch.Zeroed(m.facts, src.NumBlocks()), m.arrivals[:0]
	for e.F.NumBlocks() < src.NumBlocks() {
		e.F.NewBlock()
	}
}

// enter begins the translation of the source block b.
func (m *blockMap) enter(b ssa.Block) { m.current, m.e.Block, m.closed = b, b, false }

// leave ends the translation of the source block at hand.
func (m *blockMap) leave() { m.facts[m.current].end = m.e.Block }

// close drops the rest of the source block, whose core block has just been ended.
func (m *blockMap) close() { m.closed = true }

// succs returns the edges that leave the source block.
func (m *blockMap) succs() []ssa.Edge { return m.src.Succs(m.current) }

// follow gives the current core block the source block's i'th successor, with the source's weight if it has one.
func (m *blockMap) follow(i int, weight uint32) {
	edge := m.succs()[i]
	if edge.Weight != 0 {
		weight = edge.Weight
	}
	m.e.F.AddEdge(m.e.Block, edge.Block, weight)
	if m.src.Op(m.src.First(edge.Block)) == ssa.OpPhi {
		m.arrivals = append(m.arrivals, edge)
	}
}

func (m *blockMap) followAll() {
	for i := range m.succs() {
		m.follow(i, 0)
	}
}

// jumpOn ends the current core block with a jump to the source block's i'th successor.
func (m *blockMap) jumpOn(i int) {
	m.e.Emit(ssa.OpJump, ssa.Void)
	m.follow(i, 0)
}

// followInvoke gives the current core block an invoke's two successors.
func (m *blockMap) followInvoke() {
	m.follow(0, ssa.Likely)
	m.follow(1, ssa.Unlikely)
}

// neverUnwinds finishes a call or invoke that became something else. A landing pad stays reachable, in name.
func (m *blockMap) neverUnwinds(op ssa.Op) {
	if op == ssa.OpInvoke {
		m.e.Emit(ssa.OpBranch, ssa.Void, m.e.F.Const(ssa.I1, 1))
		m.followInvoke()
	}
}

// trap ends the block, which has no successor.
func (m *blockMap) trap(reason abi.Trap) {
	m.e.Add(ssa.Inst{Op: ssa.OpUnreachable, Sub: uint8(reason)})
	m.close()
	m.markCold()
}

// trapHere translates llvm.trap. If its block has successors they stay reachable, in name.
func (m *blockMap) trapHere() {
	if len(m.succs()) == 0 {
		m.trap(abi.TrapCalled)
		return
	}
	stop, rest := m.e.Fork(m.e.F.Const(ssa.I1, 1), 0, 0)
	m.e.Block = stop
	m.trap(abi.TrapCalled)
	m.e.Block, m.closed = rest, false
}

// address translates a blockaddress.
func (m *blockMap) address(target globals.Address) ssa.Value {
	if target.Symbol != m.src.Symbol {
		refusal.Raise("the blockaddress of another function may appear only in an initialiser")
	}
	jumpsIndirectly := func(pred ssa.Edge) bool {
		return m.order.Reachable(pred.Block) && m.src.Op(m.src.Last(pred.Block)) == ssa.OpIndirectBr
	}
	if slices.ContainsFunc(m.src.Preds(target.Block), jumpsIndirectly) {
		return m.e.F.Leaf(ssa.OpBlockAddress, ssa.Ptr, int64(target.Block))
	}
	// Nothing can jump there, so passes are free to delete the block.
	return m.e.Offset(m.e.F.AddressOf(m.src.Module.Symbols[target.Symbol]), int64(target.Block), 0)
}

// mayRepeat reports whether the source block b lies on a cycle.
func (m *blockMap) mayRepeat(b ssa.Block) bool {
	if b == ssa.Entry {
		return false
	}
	if !m.repeatsKnown {
		m.repeatsKnown = true
		m.findCycles()
	}
	return m.facts[b].repeats
}

// findCycles is Kosaraju's search: in reverse postorder, the unvisited blocks that lead to one are those on its cycles.
func (m *blockMap) findCycles() {
	var order flow.Order // The walk's own may be the front end's.
	order.Compute(m.src)
	var pending []ssa.Block
	for rank, head := range order.Blocks {
		if !m.facts[head].repeats {
			pending = append(pending, head)
		}
		for len(pending) > 0 {
			for _, pred := range m.src.Preds(scratch.Pop(&pending)) {
				if fact := &m.facts[pred.Block]; order.Rank(pred.Block) >= rank && !fact.repeats {
					fact.repeats, pending = true, append(pending, pred.Block)
				}
			}
		}
	}
}
