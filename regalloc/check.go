package regalloc

// The checker runs the final code on facts of the form "this place holds that value", to a fixed
// point. It trusts nothing that the allocator worked out, and reads the stack maps as the runtime
// does, by return address. The idea is that of regalloc2's checker, extended to moving collectors.
//
//	copy         the destination holds what the source holds
//	definition   the value is in its register and nowhere else, and that register holds nothing else
//	use          the operand's place must hold the value
//	edge         each phi is wherever its argument is
//	merge        only the facts true on every way in
//	safepoint    there must be exactly one map. Each place in it must hold a reference, paired
//	             with a place that holds its base. Any other copy of a reference is forgotten, so a
//	             later use of it, on the normal or the unwind edge, fails.
//
// Facts only shrink at a merge, so the iteration ends, and a use that fails early fails at the end too.

import (
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/stackmap"
)

type fact struct {
	value VReg
	place Place
}

// A knowledge is what holds at one point.
type knowledge struct {
	facts  []fact
	block  BlockID
	framed bool
}

type checker struct {
	Program
	labels  map[x86.Label]int  // Indices into Steps.
	known   map[int]*knowledge // At each label that has been reached.
	pending []bool             // Indexed by step: a label whose knowledge has changed.
	liveIn  []map[VReg]bool    // Indexed by BlockID.
	saved   x86.RegSet
	mapped  map[uint32]bool
	record  *stackmap.Record // Of the last call.
}

// Check proves that each use reads the value that it should, that each safepoint has exactly one
// map at its return address, and that no copy of a reference missing from that map is read afterwards.
func Check(p Program) error {
	c := checker{
		Program: p, labels: map[x86.Label]int{}, known: map[int]*knowledge{0: {}},
		pending: make([]bool, len(p.Steps)), liveIn: liveInSets(p.Function), mapped: map[uint32]bool{},
	}
	for i, step := range p.Steps {
		if step.Kind == Label {
			c.labels[step.Label] = i
		}
	}
	for r := range p.CalleeSaved.All() {
		if p.Maps.Frame.Saved&(1<<slices.Index(stackmap.CalleeSaved[:], DWARF(r))) != 0 {
			c.saved |= r.Set()
		}
	}
	c.pending[0] = true
	for changed := true; changed; {
		changed = false
		for i := range c.pending {
			if c.pending[i] {
				c.pending[i], changed = false, true
				if err := c.run(i); err != nil {
					return err
				}
			}
		}
	}
	for i, record := range p.Maps.Records {
		if !c.mapped[record.Offset] || i > 0 && record.Offset <= p.Maps.Records[i-1].Offset {
			return fmt.Errorf("the map at offset %d is out of order, repeated, or at no safepoint", record.Offset)
		}
	}
	return nil
}

// run follows the code from a label to the next.
func (c *checker) run(start int) error {
	k := c.known[start].clone()
	for i := start + 1; i < len(c.Steps); i++ {
		var err error
		switch step := &c.Steps[i]; step.Kind {
		case Label:
			return c.arrive(step.Label, k)
		case Stop:
			return nil
		case BuildFrame:
			k.framed = true
		case Copy:
			err = c.copy(k, step)
		case Execute:
			err = c.execute(k, step)
		case Jump, Unwind:
			err = c.jump(k.clone(), step)
		}
		if err != nil {
			return fmt.Errorf("block %d, step %d: %w", k.block, i, err)
		}
	}
	return fmt.Errorf("block %d runs off the end of the code", k.block)
}

func (k *knowledge) clone() *knowledge { return &knowledge{slices.Clone(k.facts), k.block, k.framed} }

func (k *knowledge) holds(place Place, v VReg) bool { return slices.Contains(k.facts, fact{v, place}) }

func (k *knowledge) forget(doomed func(fact) bool) { k.facts = slices.DeleteFunc(k.facts, doomed) }

// overwrite forgets what a place held, and fails if the place is not this function's to write.
func (c *checker) overwrite(k *knowledge, place Place) error {
	if (place.Reg == Slot || c.CalleeSaved.Has(place.Reg)) && !k.framed || (c.CalleeSaved &^ c.saved).Has(place.Reg) {
		return fmt.Errorf("%v is written, but the frame has not set it aside", place)
	}
	k.forget(func(f fact) bool { return f.place == place })
	return nil
}

func (c *checker) copy(k *knowledge, step *Step) error {
	var copies []fact
	if step.From.Reg == Remade {
		copies = append(copies, fact{step.Value, step.To})
	}
	for _, f := range k.facts {
		if f.place == step.From {
			copies = append(copies, fact{f.value, step.To})
		}
	}
	err := c.overwrite(k, step.To)
	k.facts = append(k.facts, copies...)
	return err
}

func (c *checker) placeOf(op Operand) Place {
	if op.Reg == Slot {
		return c.SlotOf(op.VReg)
	}
	return Place{Reg: op.Reg}
}

func (c *checker) read(k *knowledge, operands []Operand, wanted func(Role) bool) error {
	for _, op := range operands {
		if wanted(op.Role) && op.Reg != Remade && !k.holds(c.placeOf(op), op.VReg) {
			return fmt.Errorf("v%d is read from %v, which does not hold it", op.VReg, c.placeOf(op))
		}
	}
	return nil
}

func (c *checker) execute(k *knowledge, step *Step) error {
	inst := c.Function.Insts[step.Inst]
	operands := c.Function.OperandsIn(inst.Operands)
	if block := c.Function.Blocks[k.block].Insts; step.Inst < block.Start || step.Inst >= block.End {
		return fmt.Errorf("instruction %d of another block runs", step.Inst)
	}
	if inst.Traits&Call != 0 && !k.framed {
		return fmt.Errorf("instruction %d calls without a frame", step.Inst)
	}
	if err := c.read(k, operands, func(r Role) bool { return r < Keep }); err != nil {
		return err
	}
	k.forget(func(f fact) bool { return inst.Clobbers.Has(f.place.Reg) })
	if c.record = nil; inst.Traits&Safepoint != 0 {
		if err := c.safepoint(k, step, operands); err != nil {
			return err
		}
	}
	if err := c.read(k, operands, func(r Role) bool { return r == UseThrough }); err != nil {
		return err
	}
	for i, op := range operands {
		if !op.Role.IsDef() {
			continue
		}
		for j, other := range operands {
			mayShare := op.Role == Def || op.Role == DefFixed || op.Role == DefReuse && j == i+1
			if j != i && other.Reg == op.Reg && other.Role != Keep && (other.Role.IsDef() || !mayShare) {
				return fmt.Errorf("v%d is written to %v while v%d needs it", op.VReg, op.Reg, other.VReg)
			}
		}
		if err := c.overwrite(k, Place{Reg: op.Reg}); err != nil {
			return err
		}
		k.forget(func(f fact) bool { return f.value == op.VReg })
		k.facts = append(k.facts, fact{op.VReg, Place{Reg: op.Reg}})
	}
	return nil
}

func (c *checker) jump(k *knowledge, step *Step) error {
	if step.Kind == Unwind && c.record != nil && c.record.LandingPad != c.OffsetOf(step.Label) {
		return fmt.Errorf("the map's landing pad is at %d, not %d", c.record.LandingPad, c.OffsetOf(step.Label))
	}
	f := c.Function
	for id, hops := step.Edge, 0; id != NoEdge; hops++ {
		edge := &f.Edges[id]
		if edge.From != k.block || hops > len(f.Blocks) {
			return fmt.Errorf("a jump takes the edge from block %d", edge.From)
		}
		c.enter(k, edge)
		if id = NoEdge; x86.Label(edge.To) != step.Label { // A block that only jumps may be passed over.
			if f.Blocks[edge.To].Succs.Len() != 1 {
				return fmt.Errorf("a jump passes over block %d", edge.To)
			}
			id = EdgeID(f.Blocks[edge.To].Succs.Start)
		}
	}
	return c.arrive(step.Label, k)
}

// enter defines an edge's phis, and drops facts that no longer matter so that their number stays small.
func (c *checker) enter(k *knowledge, edge *Edge) {
	args := c.Function.OperandsIn(edge.Args)
	var facts []fact
	for i, phi := range c.Function.OperandsIn(c.Function.Blocks[edge.To].Phis) {
		for _, f := range k.facts {
			if f.value == args[i].VReg {
				facts = append(facts, fact{phi.VReg, f.place})
			}
		}
	}
	k.forget(func(f fact) bool { return !c.liveIn[edge.To][f.value] })
	k.facts, k.block = append(k.facts, facts...), edge.To
}

func (c *checker) arrive(label x86.Label, k *knowledge) error {
	at, bound := c.labels[label]
	known := c.known[at]
	switch {
	case !bound:
		return fmt.Errorf("label %d is not in the code", label)
	case known == nil:
		c.known[at], c.pending[at] = k, true
	case known.block != k.block || known.framed != k.framed:
		return fmt.Errorf("label %d is reached from unlike blocks or frames", label)
	default:
		before := len(known.facts)
		known.forget(func(f fact) bool { return !k.holds(f.place, f.value) })
		c.pending[at] = c.pending[at] || len(known.facts) < before
	}
	return nil
}

// liveInSets finds what each block may read before defining it. A mistake here could only forget
// a fact, and so reject good code; it could not accept bad code.
func liveInSets(f *Function) []map[VReg]bool {
	definedIn, liveIn := make([]BlockID, len(f.Values)), make([]map[VReg]bool, len(f.Blocks))
	forEachOperand(f, func(b BlockID, op Operand) {
		if op.Role.IsDef() {
			definedIn[op.VReg] = b
		}
	})
	forEachOperand(f, func(b BlockID, op Operand) {
		for work := []BlockID{b}; len(work) > 0 && !f.Values[op.VReg].Constant; {
			b, work = work[len(work)-1], work[:len(work)-1]
			if b == definedIn[op.VReg] || liveIn[b][op.VReg] {
				continue
			}
			if liveIn[b] == nil {
				liveIn[b] = map[VReg]bool{}
			}
			liveIn[b][op.VReg] = true
			for _, id := range f.PredsOf(b) {
				work = append(work, f.Edges[id].From)
			}
		}
	})
	return liveIn
}

func forEachOperand(f *Function, visit func(BlockID, Operand)) {
	for b, block := range f.Blocks {
		ranges := []Range{block.Phis}
		for _, inst := range f.Insts[block.Insts.Start:block.Insts.End] {
			ranges = append(ranges, inst.Operands)
		}
		for _, edge := range f.Edges[block.Succs.Start:block.Succs.End] {
			ranges = append(ranges, edge.Args)
		}
		for _, r := range ranges {
			for _, op := range f.OperandsIn(r) {
				visit(BlockID(b), op)
			}
		}
	}
}
