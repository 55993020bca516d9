package checker

import (
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/regalloc"
)

type edgeChecker struct {
	liveIn [][]vreg // Indexed by BlockID.
	isLive []bool   // Indexed by VReg, while an edge is followed.
	phis   facts
}

func (c *checker) jump(step *Step) error {
	if step.Kind == Unwind && c.lastMap != nil && c.lastMap.LandingPad != c.OffsetOf(step.Label) {
		return fmt.Errorf("the map's landing pad is at %d, not %d", c.lastMap.LandingPad, c.OffsetOf(step.Label))
	}
	c.arriving.copyFrom(&c.now)
	if err := c.complete(step, &c.arriving); err != nil {
		return err
	}
	return c.arrive(step.Label, &c.arriving)
}

// complete takes k along a step's edge, if it has one, as far as its label.
func (c *checker) complete(step *Step, k *knowledge) error {
	f := c.Function
	c.justStored = c.justStored[:0]
	for id, hops := step.Edge, 0; id != NoEdge; hops++ {
		edge := &f.Edges[id]
		if edge.From != k.block || hops > len(f.Blocks) {
			return fmt.Errorf("a jump takes the edge from block %d", edge.From)
		}
		if !c.meter.Spend(1 + len(k.facts) + len(c.liveIn[edge.To]) + 16*edge.Args.Len()) {
			return ErrTooLarge
		}
		c.enter(k, edge)
		if LabelID(edge.To) == step.Label {
			break
		}
		if f.Blocks[edge.To].Succs.Len() != 1 { // A block that only jumps may be passed over.
			return fmt.Errorf("a jump passes over block %d", edge.To)
		}
		id = regalloc.EdgeID(f.Blocks[edge.To].Succs.Start)
	}
	return nil
}

// enter defines an edge's phis, and drops the facts of values that are not live. No value is live
// into its own block, so what was known of it on an earlier trip is gone before it is defined again.
func (c *checker) enter(k *knowledge, edge *regalloc.Edge) {
	args, phis := c.Function.OperandsIn(edge.Args), c.phis[:0]
	for i, phi := range c.Function.OperandsIn(c.Function.Blocks[edge.To].Phis) {
		at, err := c.siteOf(c.placeOf(phi), c.sizeOf(phi.VReg))
		if err == nil && k.holds(at, args[i].VReg) && c.sizeOf(args[i].VReg) >= c.sizeOf(phi.VReg) {
			phis = append(phis, newFact(at, phi.VReg))
		}
	}
	for _, v := range c.liveIn[edge.To] {
		c.isLive[v] = true
	}
	k.facts = slices.DeleteFunc(k.facts, func(f fact) bool { return f.value()&distance != 0 || !c.isLive[f.value()] })
	for _, v := range c.liveIn[edge.To] {
		c.isLive[v] = false
	}
	k.facts, k.block, c.phis = append(k.facts, phis...), edge.To, phis
	if len(phis) > 0 {
		slices.Sort(k.facts)
	}
}

func (c *checker) arrive(at LabelID, k *knowledge) error {
	const factBytes = 8
	label := c.labels[at]
	switch {
	case label == nil:
		return fmt.Errorf("label %d is not in the code", at)
	case label.known == nil:
		c.meter.Spend(factBytes * len(k.facts))
		label.known, label.pending = &knowledge{}, true
		label.known.copyFrom(k)
	case label.known.block != k.block || label.known.frame != k.frame:
		return fmt.Errorf("label %d is reached from unlike blocks or frames", at)
	default:
		c.meter.Spend(len(k.facts))
		shrank := label.known.intersect(k.facts)
		label.pending = label.pending || shrank
	}
	return nil
}

// findLiveIn finds what each block may read before defining it. A value that it missed would only be
// forgotten too soon, which could reject good code but not accept bad code.
func (c *checker) findLiveIn() {
	const entryCost = 8
	f := c.Function
	c.liveIn, c.isLive = make([][]vreg, len(f.Blocks)), make([]bool, len(c.Values))
	definedIn, usedIn := make([]regalloc.BlockID, len(c.Values)), make([][]regalloc.BlockID, len(c.Values))
	forEachOperand(f, func(b regalloc.BlockID, op regalloc.Operand) {
		if op.Role.IsDef() {
			definedIn[op.VReg] = b
		}
	})
	forEachOperand(f, func(b regalloc.BlockID, op regalloc.Operand) {
		if b != definedIn[op.VReg] && !c.Values[op.VReg].Constant {
			usedIn[op.VReg] = append(usedIn[op.VReg], b)
		}
	})
	latest := make([]vreg, len(f.Blocks)) // The last value that was found live into each block.
	for i, work := range usedIn {
		for v := vreg(i); len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if b == definedIn[v] || latest[b] == v {
				continue
			}
			if !c.meter.Spend(entryCost + f.Blocks[b].Preds.Len()) {
				return
			}
			latest[b], c.liveIn[b] = v, append(c.liveIn[b], v)
			for _, id := range f.PredsOf(b) {
				work = append(work, f.Edges[id].From)
			}
		}
	}
}

func forEachOperand(f *regalloc.Function, visit func(regalloc.BlockID, regalloc.Operand)) {
	for b, block := range f.Blocks {
		visitAll := func(r regalloc.Range) {
			for _, op := range f.OperandsIn(r) {
				visit(regalloc.BlockID(b), op)
			}
		}
		visitAll(block.Phis)
		for _, inst := range f.Insts[block.Insts.Start:block.Insts.End] {
			visitAll(inst.Operands)
		}
		for _, edge := range f.SuccsOf(regalloc.BlockID(b)) {
			visitAll(edge.Args)
		}
	}
}
