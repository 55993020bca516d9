// Package checker proves a function's final code and stack maps against its instructions before allocation.
// It knows the machine only from its description.
//
// It runs the final code on facts of the form "this place holds that value", to a fixed
// point. It trusts nothing that the allocator was told or worked out, and reads the stack maps as the
// runtime does, by return address. The idea is that of regalloc2's checker, extended to moving collectors.
//
//	copy         the destination holds what the source holds, if the copy is as wide as that value,
//	             and every slot that it overlaps holds nothing
//	definition   the value is in its register, and that register holds nothing else
//	use          the operand's place must hold the value
//	edge         each phi is in its place if its argument is there, and what is not live is forgotten
//	merge        only the facts true on every way in
//	safepoint    there must be exactly one map. Each place in it must hold a reference, paired
//	             with a place that holds its base. Any other copy of a reference is forgotten, so a
//	             later use of it, on the normal or the unwind edge, fails.
//	2nd return   only the facts that nothing after the first return can have undone
//
// Facts only shrink at a merge, so the iteration ends, and a use that fails early fails at the end too.
// Beside the facts goes the state of the frame (frame.go), which must be the same on every way in.
package checker

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/regalloc"
)

// ErrTooLarge is the error of a check that exhausted its meter, and so proved nothing.
var ErrTooLarge = errors.New("too large to check")

type vreg = regalloc.VReg

// A knowledge is what holds at one point.
type knowledge struct {
	facts
	block regalloc.BlockID
	frame frameState
}

type labelState struct {
	step    int
	known   *knowledge // Nil until it is reached.
	pending bool       // Whether known has changed since the code after it was run.
}

type checker struct {
	Program
	meter  *budget.Meter
	labels map[LabelID]*labelState
	edgeChecker
	frameChecker
	safepointChecker

	now, arriving knowledge
	lastMap       *Map   // Of the instruction before, if that was a safepoint.
	justStored    []site // The words written since the last label, jump or instruction.
}

// Check proves that each use reads the value that it should, that each safepoint has exactly one map
// at its return address, that no copy of a reference missing from that map is read afterwards, and
// that the frame holds all that it must, as the maps describe it.
func Check(p Program, meter *budget.Meter) error {
	c := checker{Program: p, meter: meter, labels: map[LabelID]*labelState{}}
	if meter.Exhausted() {
		return ErrTooLarge
	}
	var inOrder []*labelState
	for i := range p.Steps {
		if step := &p.Steps[i]; step.Kind == Label {
			c.labels[step.Label] = &labelState{step: i}
			inOrder = append(inOrder, c.labels[step.Label])
		}
	}
	c.findLiveIn()
	inOrder[0].known, inOrder[0].pending = &knowledge{}, true
	for changed := true; changed; {
		changed = false
		meter.Spend(len(inOrder) / 4)
		for _, label := range inOrder {
			if !label.pending {
				continue
			}
			label.pending, changed = false, true
			if err := c.run(label); err != nil {
				return err
			}
		}
	}
	return c.checkOffsets()
}

// checkOffsets counts the safepoints of dead code too: a block that every predecessor has a copy of is never run.
func (c *checker) checkOffsets() error {
	isSafepoint := map[uint32]bool{}
	for i := range c.Steps {
		if step := &c.Steps[i]; step.Kind == Execute && c.DemandOf(step.Inst).Traits&regalloc.Safepoint != 0 {
			isSafepoint[step.Offset] = true
		}
	}
	for i, offset := range c.Maps.Offsets {
		if !isSafepoint[offset] || i > 0 && offset <= c.Maps.Offsets[i-1] {
			return fmt.Errorf("the map at offset %d is out of order, repeated, or at no safepoint", offset)
		}
	}
	return nil
}

func (k *knowledge) copyFrom(other *knowledge) {
	k.facts, k.block, k.frame = append(k.facts[:0], other.facts...), other.block, other.frame
}

// run follows the code from a label to the next.
func (c *checker) run(from *labelState) error {
	const stepCost = 8
	c.now.copyFrom(from.known)
	c.justStored = c.justStored[:0]
	for i := from.step + 1; i < len(c.Steps); i++ {
		if !c.meter.Spend(stepCost + len(c.now.facts)/32) {
			return ErrTooLarge
		}
		step := &c.Steps[i]
		if err := c.follow(step); err != nil {
			return fmt.Errorf("block %d, offset %d: %w", c.now.block, step.Offset, err)
		}
		if step.Kind == Fall && (i+1 == len(c.Steps) || c.Steps[i+1].Offset != c.OffsetOf(step.Label)) {
			return fmt.Errorf("block %d, offset %d: it falls into other code than that of label %d", c.now.block, step.Offset, step.Label)
		}
		if step.Kind == Label || step.Kind == Fall || step.Kind == Leave || step.Kind == Stop {
			return nil
		}
	}
	return fmt.Errorf("block %d runs off the end of the code", c.now.block)
}

func (c *checker) follow(step *Step) error {
	if step.Kind != Unwind {
		c.returnAgain()
	}
	var err error
	switch step.Kind {
	case Label:
		return c.arrive(step.Label, &c.now)
	case Jump, Unwind:
		return c.jump(step)
	case Enter:
		return c.complete(step, &c.now)
	case Stop, Fall:
		return nil
	case Copy:
		err = c.copy(step)
	case Swap:
		err = c.swap(step.From, step.To)
	case Subtract, Add:
		err = c.rebase(step)
	case Execute:
		err = c.execute(step)
	default:
		err = c.changeFrame(step)
	}
	if err != nil {
		return err
	}
	return c.checkDepth(step.Offset)
}

func (c *checker) sizeOf(v vreg) int32 { return int32(c.Values[v&^distance].Size) }

// write stores that many bytes in a place, which then holds those of the values that are no wider.
// It fails if the place is not this function's to write.
func (c *checker) write(place Place, bytes int32, values ...vreg) error {
	at, err := c.writable(place, bytes)
	if err != nil {
		return err
	}
	c.now.set(at, slices.DeleteFunc(values, func(v vreg) bool { return c.sizeOf(v) > bytes }))
	if place.Reg != regalloc.Slot {
		return nil
	}
	c.now.forgetOverlaps(at, bytes, c.sizeOf)
	c.justStored = slices.AppendSeq(c.justStored, c.words(at, bytes))
	return c.checkStandingRoots(at, bytes)
}

func (c *checker) copy(step *Step) error {
	if step.From.Reg == regalloc.Remade {
		if !c.Values[step.Value].Constant {
			return fmt.Errorf("v%d is made afresh, but is no constant", step.Value)
		}
		return c.write(step.To, step.Bytes, step.Value)
	}
	from, err := c.siteOf(step.From, step.Bytes)
	if err != nil {
		return err
	}
	return c.write(step.To, step.Bytes, c.now.valuesAt(from)...)
}

func (c *checker) swap(x, y Place) error {
	if x.Reg >= regalloc.Slot || y.Reg >= regalloc.Slot {
		return errors.New("only registers can be exchanged")
	}
	inX, inY, bytes := c.now.valuesAt(registerSite(x.Reg)), c.now.valuesAt(registerSite(y.Reg)), c.Machine.Width(x.Reg)
	return errors.Join(c.write(x, bytes, inY...), c.write(y, bytes, inX...))
}

// rebase turns a derived pointer into its distance from its base, or the reverse.
func (c *checker) rebase(step *Step) error {
	word := c.Machine.WordBytes
	base, baseErr := c.siteOf(step.From, word)
	to, toErr := c.siteOf(step.To, word)
	if err := errors.Join(baseErr, toErr); err != nil {
		return err
	}
	var results []vreg
	for _, v := range c.now.valuesAt(to) {
		if (v&distance != 0) == (step.Kind == Add) && c.now.holds(base, c.Values[v&^distance].Base) {
			results = append(results, v^distance)
		}
	}
	return c.write(step.To, word, results...)
}

func (c *checker) placeOf(op regalloc.Operand) Place {
	if op.Reg == regalloc.Slot {
		return c.SlotOf(op.VReg)
	}
	return Place{Reg: op.Reg}
}

func (c *checker) read(operands []regalloc.Operand, wanted func(regalloc.Role) bool) error {
	for _, op := range operands {
		if !wanted(op.Role) || op.Reg == regalloc.Remade && c.Values[op.VReg].Constant {
			continue
		}
		if err := c.expect(c.placeOf(op), op.VReg); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) expect(place Place, v vreg) error {
	at, err := c.siteOf(place, c.sizeOf(v))
	if err == nil && !c.now.holds(at, v) {
		return fmt.Errorf("v%d is read from %v, which does not hold it", v, c.describe(place))
	}
	return err
}

func (c *checker) execute(step *Step) error {
	if block := c.Function.Blocks[c.now.block].Insts; step.Inst < block.Start || step.Inst >= block.End {
		return fmt.Errorf("instruction %d of another block runs", step.Inst)
	}
	demand, operands := c.DemandOf(step.Inst), c.Function.OperandsIn(c.Function.Insts[step.Inst].Operands)
	c.meter.Spend(4 * len(operands))
	if err := c.checkDemand(demand); err != nil {
		return err
	}
	if err := c.read(operands, func(r regalloc.Role) bool { return r != regalloc.Keep && !r.IsDef() }); err != nil {
		return err
	}
	c.now.clobber(demand.Clobbers)
	c.lastMap = nil
	if demand.Traits&regalloc.Safepoint != 0 {
		if err := c.safepoint(step, demand, operands); err != nil {
			return err
		}
	}
	if err := c.read(operands, func(r regalloc.Role) bool { return r == regalloc.UseThrough }); err != nil {
		return err
	}
	if demand.Traits&regalloc.ReturnsTwice != 0 {
		c.expectSecondReturn()
	}
	c.justStored = c.justStored[:0]
	return c.define(operands)
}

func (c *checker) define(operands []regalloc.Operand) error {
	for i, op := range operands {
		if !op.Role.IsDef() {
			continue
		}
		for j, other := range operands {
			mayShare := op.Role == regalloc.Def || op.Role == regalloc.DefFixed || op.Role == regalloc.DefReuse && j == i+1
			if j != i && other.Reg == op.Reg && other.Role != regalloc.Keep && (other.Role.IsDef() || !mayShare) {
				return fmt.Errorf("v%d is written to %v while v%d needs it", op.VReg, c.describe(Place{Reg: op.Reg}), other.VReg)
			}
		}
		if err := c.write(Place{Reg: op.Reg}, c.sizeOf(op.VReg), op.VReg); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) describe(place Place) string {
	switch {
	case place.Reg == regalloc.Slot && place.Base < regalloc.Slot:
		return fmt.Sprintf("[%s%+d]", c.Machine.Name(place.Base), place.Offset)
	case place.Reg < regalloc.Slot:
		return c.Machine.Name(place.Reg)
	}
	return "nowhere"
}

func (c *checker) describeSite(at site) string {
	if at >= firstRegister {
		return c.Machine.Name(at.register())
	}
	return fmt.Sprintf("the slot at %+d", int32(at-slotSite(0)))
}
