package tier

// A continuation starts at the top of one loop. If that is nested, a plain copy of the function would enter the
// loops around it in their middles, and no pass could improve them. So the rest of each one's current trip is copied apart:
//
//	for a {            for b {…}     layer 0: the loop itself, and the rest of this trip of a
//	  before           after
//	  for b {…}   ->   for a {       layer 1: a as it was, and the rest of the function
//	  after              before; for b {…}; after
//	}                  }
//
// A block is copied once for each layer that reaches it. All that crosses between blocks goes through stack slots, and
// the promoter must then place the phis. Stack objects stay in the first tier's frame, which waits below, unless they are private.

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A loop has the rest of its trip copied only if it has at most maxLayerBlocks, and there are fewer layers than maxLayers.
// The others are entered in their middles.
const maxLayers, maxLayerBlocks = 6, 300

type continuer struct {
	from, to *ssa.Function
	forest   flow.Loops
	around   []ssa.Block // The headers of the loops round the first, from the inside out. Layer i ends at the i'th.

	objects    []ssa.Value // By stack object: its address.
	slots      []ssa.Value // By value: where other blocks find it, if they use it.
	arrival    []ssa.Value // By phi: where an edge leaves its argument.
	local      []ssa.Value // By value: its copy in the block at hand.
	copies     map[layered]ssa.Block
	work       []layered
	transition ssa.Value               // The copy of the one that is open, if any. Its call's operands must be made before it.
	invokes    map[ssa.Block]ssa.Value // The copied invoke that each new block is the normal successor of.
}

type layered struct {
	block ssa.Block
	layer int
}

// Continue makes a continuation of the planned function, which it spoils.
func (p *Planner) Continue(at Place, captures Captures) *ssa.Function {
	l := &p.loops[at-1]
	fates := p.chooseFates(l, captures)
	c, start := p.newContinuer()
	c.receiveObjects(start, fates)
	c.receiveValues(start, l)
	return c.copyFrom(l.header, &p.order)
}

// newContinuer also returns where the new function receives what it needs.
func (p *Planner) newContinuer() (*continuer, edit.Cursor) {
	f := p.f
	for _, b := range p.order.Blocks { // An invoke's result then has a block in which to be stored.
		if f.Op(f.Last(b)) == ssa.OpInvoke {
			f.IsolateReturn(b)
		}
	}
	p.order.Compute(f)
	p.listUses()

	c := &continuer{from: f, to: new(ssa.Function), copies: map[layered]ssa.Block{}, invokes: map[ssa.Block]ssa.Value{}}
	c.to.Reset(f.Module, f.Symbol)
	c.to.Continues, c.to.Inserts, c.to.Inlined = true, f.Inserts, slices.Clone(f.Inlined)
	c.slots, c.arrival, c.local = make([]ssa.Value, len(f.Insts)), make([]ssa.Value, len(f.Insts)), make([]ssa.Value, len(f.Insts))
	for _, u := range p.uses {
		c.slotFor(c.slots, u.value)
	}
	return c, edit.Before(c.to, c.to.Add(c.to.NewBlock(), ssa.Inst{Op: ssa.OpJump}))
}

// copyFrom gives the new function all that follows the top of a block.
func (c *continuer) copyFrom(first ssa.Block, order *flow.Order) *ssa.Function {
	c.forest.Compute(c.from, order)
	c.chooseLayers(first, order)
	c.to.AddEdge(ssa.Entry, c.copyOf(layered{first, 0}), 0)
	for len(c.work) > 0 {
		c.copyBlock(scratch.Pop(&c.work))
	}
	return c.to
}

func (c *continuer) chooseLayers(first ssa.Block, order *flow.Order) {
	outer := c.forest.Innermost(first)
	if outer == first {
		outer = c.forest.Parent(first)
	}
	for ; outer != 0 && len(c.around) < maxLayers-1; outer = c.forest.Parent(outer) {
		blocks := 0
		for _, b := range order.Blocks {
			if c.forest.Contains(outer, b) {
				blocks++
			}
		}
		if blocks > maxLayerBlocks {
			return
		}
		c.around = append(c.around, outer)
	}
}

func (c *continuer) slotFor(table []ssa.Value, v ssa.Value) ssa.Value {
	if table[v] == 0 {
		table[v] = promote.NewSlot(c.to, c.from.Type(v))
	}
	return table[v]
}

// receiveObjects moves in the private stack objects. What they held in the old frame must not keep anything alive.
func (c *continuer) receiveObjects(start edit.Cursor, fates []fate) {
	if len(c.from.StackObjects) == 0 {
		return
	}
	to, end := c.to, int64(0)
	frame := to.AddParam(ssa.Ptr)
	for i, layout := range c.from.StackObjects {
		offset := layout.StartAfter(end)
		address := start.Offset(frame, offset)
		if fates[i] != stays {
			old := address
			address = to.Leaf(ssa.OpStackObject, ssa.Ptr, int64(len(to.StackObjects)))
			to.StackObjects = append(to.StackObjects, layout)
			if fates[i] == movesFull {
				start.Emit(ssa.Inst{Op: ssa.OpCopyMemory}, address, old, to.Const(ssa.I64, layout.Size))
			}
			lower.ClearRefs(start, old, layout.Refs)
		}
		c.objects, end = append(c.objects, address), offset+layout.Size
	}
}

func (c *continuer) receiveValues(start edit.Cursor, l *loop) {
	for _, carried := range l.carried {
		v, table := c.to.AddParam(c.from.Type(carried.value)), c.slots
		if carried.isDerived {
			v = start.Emit(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref}, v, c.to.AddParam(ssa.I64))
		}
		if c.from.Inst(carried.value).Block == l.header {
			table = c.arrival
		}
		start.Emit(ssa.Inst{Op: ssa.OpStore}, c.slotFor(table, carried.value), v)
	}
}

func (c *continuer) copyOf(at layered) ssa.Block {
	if c.copies[at] == 0 {
		c.copies[at], c.work = c.to.NewBlock(), append(c.work, at)
	}
	return c.copies[at]
}

// follow returns the copy that an edge from a layer leads to.
func (c *continuer) follow(layer int, to ssa.Block) ssa.Block {
	for layer < len(c.around) && (to == c.around[layer] || !c.forest.Contains(c.around[layer], to)) {
		layer++
	}
	return c.copyOf(layered{to, layer})
}

func (c *continuer) copyBlock(at layered) {
	from, to, b := c.from, c.to, c.copies[at]
	cursor := edit.Before(to, to.Add(b, ssa.Inst{Op: ssa.OpUnreachable})) // It stands in for the terminator.
	if invoke := c.invokes[b]; invoke != 0 {
		c.define(cursor, from.Last(from.Preds(at.block)[0].Block), invoke)
	}
	last := from.Last(at.block)
	for v := from.First(at.block); v != last; v = from.Next(v) {
		switch args := from.Args(v); {
		case from.Op(v) == ssa.OpPhi:
			c.define(cursor, v, c.load(cursor, c.slotFor(c.arrival, v), v))
		case from.Op(v) == ssa.OpResult && c.invokes[b] != 0 && from.Op(args[0]) == ssa.OpInvoke:
			c.define(cursor, v, to.AddBefore(cursor.At, from.Insts[v], c.invokes[b]))
		case from.Op(v) == ssa.OpEndLife:
			c.endLife(cursor, from.Inst(args[0]).Aux)
		default:
			c.define(cursor, v, c.copyInst(cursor, v, at.block))
		}
	}
	for _, succ := range from.Succs(at.block) {
		for phi := range from.Phis(succ.Block) {
			cursor.Emit(ssa.Inst{Op: ssa.OpStore}, c.slotFor(c.arrival, phi), c.value(cursor, from.Arg(phi, int(succ.Index)), at.block))
		}
	}
	end := c.copyInst(cursor, last, at.block)
	to.Remove(cursor.At)
	for i, succ := range from.Succs(at.block) {
		if from.Op(last) == ssa.OpInvoke && i == 0 { // Each copy of an invoke needs its own copy of that block.
			normal := c.copyOf(layered{succ.Block, at.layer})
			c.invokes[normal] = end
			to.AddEdge(b, normal, succ.Weight)
		} else {
			to.AddEdge(b, c.follow(at.layer, succ.Block), succ.Weight)
		}
	}
}

func (c *continuer) endLife(cursor edit.Cursor, object int64) {
	if address := c.objects[object]; c.to.Op(address) == ssa.OpStackObject {
		cursor.Emit(ssa.Inst{Op: ssa.OpEndLife}, address)
	} else {
		lower.ClearRefs(cursor, address, c.from.StackObjects[object].Refs)
	}
}

func (c *continuer) copyInst(cursor edit.Cursor, v ssa.Value, b ssa.Block) ssa.Value {
	in, args := c.from.Insts[v], make([]ssa.Value, len(c.from.Args(v)))
	for i, arg := range c.from.Args(v) {
		args[i] = c.value(cursor, arg, b)
	}
	if in.Op.IsCall() {
		in.Aux = c.to.NewCall(*c.from.Call(v))
	}
	copied := c.to.AddBefore(cursor.At, in, args...)
	if in.Op == ssa.OpTransitionStart {
		c.transition = copied
	} else if in.Op.IsCall() {
		c.transition = 0
	}
	return copied
}

func (c *continuer) define(cursor edit.Cursor, v, copied ssa.Value) {
	c.local[v] = copied
	if c.slots[v] != 0 {
		cursor.Emit(ssa.Inst{Op: ssa.OpStore}, c.slots[v], copied)
	}
}

func (c *continuer) load(cursor edit.Cursor, slot, v ssa.Value) ssa.Value {
	return cursor.Emit(ssa.Inst{Op: ssa.OpLoad, Type: c.from.Type(v)}, slot)
}

// value returns what v is in the copy of b.
func (c *continuer) value(cursor edit.Cursor, v ssa.Value, b ssa.Block) ssa.Value {
	switch in, home := c.from.Inst(v), homeOf(c.from, v); {
	case in.Op == ssa.OpStackObject:
		return c.objects[in.Aux]
	case home == 0:
		return c.to.Leaf(in.Op, in.Type, in.Aux)
	case home == b:
		return c.local[v]
	}
	if anchor, offset := anchorOf(c.from, v); anchor != v {
		cursor.At = cmp.Or(c.transition, cursor.At)
		return cursor.Offset(c.value(cursor, anchor, b), offset)
	}
	return c.load(cursor, c.slots[v], v)
}
