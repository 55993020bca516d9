// Package indirect brings a function's indirect branches into the core form.
//
// A block's address will be that of the code for one edge, so that the edge can have moves of its own and passes
// can redirect it. Two rules make that possible. Each indirectbr lists, after its operand, the address that
// selects each of its edges. And no address is listed twice in a function.
//
// So branches that share a target are funnelled into one, as clang does with computed gotos. That also makes
// the edges of n handlers 2n and not n². The back end gives each handler its own jump again.
package indirect

import (
	"encoding/binary"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxPhiArguments bounds the funnels of a function: the branches that are joined, times the values that cross them.
const maxPhiArguments = 1 << 22

// A Funnel keeps its storage between functions, and is not safe for concurrent use.
type Funnel struct {
	f       *ssa.Function
	sources []ssa.Block // Those that end in an indirectbr.
	blocks  []blockState

	order    flow.Order
	tree     flow.Dominators
	promoter promote.Promoter
	slots    []ssa.Value // By value.
}

type blockState struct {
	jumper  ssa.Block // The latest source that was seen to lead here.
	grouped bool      // As a source.
	listed  bool      // As a target.
}

// Run takes a function as the legaliser leaves it, whose blocks still have the numbers that their addresses name.
func (p *Funnel) Run(f *ssa.Function) error {
	p.f, p.sources = f, p.sources[:0]
	for b := range f.Blocks() {
		if f.Op(f.Last(b)) == ssa.OpIndirectBr {
			p.sources = append(p.sources, b)
		}
	}
	if len(p.sources) == 0 {
		return nil
	}
	p.blocks = scratch.Zeroed(p.blocks, f.NumBlocks())
	for _, b := range p.sources {
		p.dropRepeatedEdges(b)
	}
	firstSlot, joined := len(f.StackObjects), 0
	for _, b := range p.sources {
		if p.blocks[b].grouped {
			continue
		}
		sources, targets := p.groupOf(b)
		if len(sources) > 1 {
			b, joined = p.join(sources, targets), joined+len(sources)
		}
		for _, target := range targets {
			f.AppendArg(f.Last(b), f.Leaf(ssa.OpBlockAddress, ssa.Ptr, int64(target)))
		}
	}
	if joined == 0 {
		return nil
	}
	p.carryUndominated()
	if joined*(len(f.StackObjects)-firstSlot) > maxPhiArguments {
		return f.Errorf(f.Last(p.sources[0]), "too many values are live across too many indirect branches")
	}
	p.findDominators()
	p.promoter.RunTyped(f, &p.tree, firstSlot)
	f.ResolveAll()
	return nil
}

func (p *Funnel) dropRepeatedEdges(b ssa.Block) {
	for i := len(p.f.Succs(b)) - 1; i >= 0; i-- {
		target := &p.blocks[p.f.Succs(b)[i].Block]
		if target.jumper == b {
			p.f.RemoveEdge(b, i)
		}
		target.jumper = b
	}
}

// groupOf returns the sources that a chain of shared targets ties to b, and all their targets, b's own first and in order.
func (p *Funnel) groupOf(b ssa.Block) (sources, targets []ssa.Block) {
	f := p.f
	sources, p.blocks[b].grouped = []ssa.Block{b}, true
	for i := 0; i < len(sources); i++ {
		for _, succ := range f.Succs(sources[i]) {
			if p.blocks[succ.Block].listed {
				continue
			}
			targets, p.blocks[succ.Block].listed = append(targets, succ.Block), true
			for _, pred := range f.Preds(succ.Block) {
				if f.Op(f.Last(pred.Block)) == ssa.OpIndirectBr && !p.blocks[pred.Block].grouped {
					sources, p.blocks[pred.Block].grouped = append(sources, pred.Block), true
				}
			}
		}
	}
	return sources, targets
}

// join makes the sources jump to a new block, which it returns, and which alone branches to the targets.
func (p *Funnel) join(sources, targets []ssa.Block) ssa.Block {
	f, hub := p.f, p.f.NewBlock()
	like := f.Inst(f.Last(sources[0]))
	branch, address := ssa.Inst{Op: ssa.OpIndirectBr, Pos: like.Pos, Meta: like.Meta}, f.Add(hub, ssa.Inst{Op: ssa.OpPhi, Type: ssa.Ptr})
	slots := map[string]ssa.Value{}
	for _, target := range targets {
		f.AddEdge(hub, p.carryPhis(target, slots), 0)
	}
	f.Add(hub, branch, address)
	for _, b := range sources {
		for i := len(f.Succs(b)) - 1; i >= 0; i-- {
			f.RemoveEdge(b, i)
		}
		jump := f.Last(b)
		f.AddEdge(b, hub, 0)
		f.AppendArg(address, rawOperand(f, jump))
		f.Inst(jump).Op = ssa.OpJump
		f.SetArgs(jump)
	}
	return hub
}

func rawOperand(f *ssa.Function, branch ssa.Value) ssa.Value {
	address := f.Arg(branch, 0)
	if f.Type(address) == ssa.Ptr {
		return address
	}
	c := edit.Before(f, branch)
	return c.Emit(ssa.Inst{Op: ssa.OpIntToPtr, Type: ssa.Ptr}, c.Emit(ssa.Inst{Op: ssa.OpPtrToInt, Type: ssa.I64}, address))
}

// carryPhis passes through slots what indirect branches give to a target's phis, and returns the way into it from the hub.
// Phis that take the same values from the same branches share a slot, so each variable of an interpreter has one.
func (p *Funnel) carryPhis(target ssa.Block, slots map[string]ssa.Value) ssa.Block {
	f := p.f
	if f.Op(f.First(target)) != ssa.OpPhi {
		return target
	}
	var arrivals []ssa.Edge // Index is the phis' argument.
	for i, pred := range f.Preds(target) {
		if f.Op(f.Last(pred.Block)) == ssa.OpIndirectBr {
			arrivals = append(arrivals, ssa.Edge{Block: pred.Block, Index: uint32(i)})
		}
	}
	slices.SortFunc(arrivals, func(a, b ssa.Edge) int { return int(a.Block) - int(b.Block) })
	landing := f.NewBlock()
	f.AddEdge(landing, target, 0)
	var key []byte
	for phi := range f.Phis(target) {
		key = key[:0]
		for _, from := range arrivals {
			key = binary.LittleEndian.AppendUint64(key, uint64(from.Block)<<32|uint64(f.Arg(phi, int(from.Index))))
		}
		slot := slots[string(key)]
		if slot == 0 {
			slot = promote.NewSlot(f, f.Type(phi))
			slots[string(key)] = slot
			for _, from := range arrivals {
				f.AddBefore(f.Last(from.Block), ssa.Inst{Op: ssa.OpStore}, slot, f.Arg(phi, int(from.Index)))
			}
		}
		f.AppendArg(phi, f.Add(landing, ssa.Inst{Op: ssa.OpLoad, Type: f.Type(phi)}, slot))
	}
	f.Add(landing, ssa.Inst{Op: ssa.OpJump})
	return landing
}

func (p *Funnel) findDominators() {
	p.order.Compute(p.f)
	p.order.RemoveUnreachable(p.f)
	p.tree.Compute(p.f, &p.order)
}

// carryUndominated passes through a slot each value that a hub's new paths can now get past.
func (p *Funnel) carryUndominated() {
	f, count := p.f, len(p.f.Insts)
	p.findDominators()
	p.slots = scratch.Zeroed(p.slots, count)
	for v := ssa.Value(1); int(v) < count; v++ {
		b := f.Inst(v).Block
		for i := 0; b != 0 && i < len(f.Args(v)); i++ {
			arg, at := f.Arg(v, i), v
			if f.Op(v) == ssa.OpPhi {
				at = f.Last(f.Preds(b)[i].Block)
			}
			if home := f.Inst(arg).Block; home == 0 || p.tree.Dominates(home, f.Inst(at).Block) {
				continue
			}
			if p.slots[arg] == 0 {
				p.slots[arg] = promote.NewSlot(f, f.Type(arg))
			}
			loaded := f.AddBefore(at, ssa.Inst{Op: ssa.OpLoad, Type: f.Type(arg)}, p.slots[arg])
			f.Args(v)[i] = loaded
		}
	}
	for v, slot := range p.slots {
		if slot != 0 {
			promote.StoreWhereDefined(f, slot, ssa.Value(v))
		}
	}
}
