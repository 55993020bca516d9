package isel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A recordChecker compares stack maps with the bundles of their calls. That a register or slot
// holds the operand that a map says it does is for checker.Check to prove.
type recordChecker struct {
	*checker.Program
	maps   *stackmap.Function
	f      *ssa.Function
	values *irValues
	facts  []facts // For their registers, which checkSharedRegisters has proved.
}

// checkRecords follows checker.Check, which has found a map at each safepoint that the code has.
func (s *selector) checkRecords(p *checker.Program, maps *stackmap.Function, values *irValues) error {
	f, safepoints := s.f, 0
	for _, b := range s.order.blocks {
		for v := range f.Body(b) {
			if f.IsSafepoint(v) {
				safepoints++
			}
		}
	}
	if mapped := len(maps.Records) - s.countCopiedPolls(p.Steps); safepoints != mapped {
		return fmt.Errorf("the IR has %d safepoints, and the code %d", safepoints, mapped)
	}
	c := recordChecker{p, maps, f, values, s.facts}
	for i := range p.Steps {
		step := &p.Steps[i]
		if step.Kind != checker.Execute {
			continue
		}
		if inst := &s.insts[step.Inst]; (inst.form == formCall || inst.form == formInvoke) && f.IsSafepoint(inst.source) {
			operands := s.out.OperandsIn(s.out.Insts[step.Inst].Operands)
			if err := c.checkCall(inst.source, maps.Lookup(step.Offset), operands); err != nil {
				return fmt.Errorf("the map at offset %d: %w", step.Offset, err)
			}
		}
	}
	return nil
}

// countCopiedPolls returns how many polls are in the code for a second time, or a later.
func (s *selector) countCopiedPolls(steps []checker.Step) (copies int) {
	seen := make([]bool, len(s.insts))
	for i := range steps {
		if step := &steps[i]; step.Kind == checker.Execute && s.insts[step.Inst].form == formPoll {
			if seen[step.Inst] {
				copies++
			}
			seen[step.Inst] = true
		}
	}
	return copies
}

func (c *recordChecker) checkCall(v ssa.Value, record *stackmap.Record, operands []operand) error {
	call, parts, deopt := c.f.Call(v), c.f.Operands(v), slices.Concat(c.maps.DeoptOf(record), c.maps.UnmadeOf(record))
	if call.Traits&ssa.HasID != 0 && record.ID != call.ID || record.PatchBytes != call.PatchBytes {
		return errors.New("its ID or patch bytes are not the call's")
	}
	if len(deopt) != len(parts.Deopt) || len(c.maps.UnmadeOf(record)) != int(call.Unmade) || len(operands) < len(parts.Deopt)+len(parts.Live) {
		return errors.New("it has not as many values as the call's bundles")
	}
	objects := c.maps.ObjectsOf(record)
	for i, value := range slices.Concat(parts.Deopt, parts.Live) {
		r := operands[i].VReg
		if operands[i].Role != regalloc.UseThrough || !c.stands(r, value) {
			return fmt.Errorf("operand %d of the bundles, v%d, does not last through the call", i, value)
		}
		if i < len(deopt) && !c.describes(deopt[i], r, c.f.Type(value)) {
			return fmt.Errorf("deopt value %d, v%d, is not %s", i, value, deopt[i].Format(c.maps.Constants))
		}
		if i >= len(deopt) && c.f.Op(value) == ssa.OpStackObject {
			if len(objects) == 0 || objects[0].Kind != stackmap.Direct || !c.describes(objects[0], r, c.f.Type(value)) {
				return fmt.Errorf("the live stack object v%d is not listed", value)
			}
			objects = objects[1:]
		}
	}
	return nil
}

// stands reports whether the low bits of a virtual register are the value v.
func (c *recordChecker) stands(r vreg, v ssa.Value) bool {
	copied, isCopy := c.values.copies[r]
	switch in := c.f.Inst(v); {
	case !isCopy:
		return c.facts[v].reg == r
	case in.Op == ssa.OpAddress && len(c.f.Args(v)) == 1:
		return copied == offsetCopy{vreg(c.f.Arg(v, 0)), in.Aux}
	}
	return copied == offsetCopy{c.facts[v].reg, 0}
}

func (c *recordChecker) describes(location stackmap.Location, r vreg, t ssa.Type) bool {
	kind := stackmap.Integer
	switch base := c.Values[r].Base; {
	case t == ssa.Ref && base != 0 && base != r:
		kind = stackmap.Derived
	case t == ssa.Ref:
		kind = stackmap.Reference
	case t.IsPointer():
		kind = stackmap.Pointer
	case t.IsFloat():
		kind = stackmap.Float
	}
	if location.Value != kind || int(location.Size) != t.Bytes() {
		return false
	}
	if location.Kind == stackmap.InRegister || location.Kind == stackmap.Indirect {
		return true
	}
	if !c.Values[r].Constant {
		return false
	}
	in, bits := c.f.Inst(ssa.Value(r)), int64(location.Offset)
	if location.Kind == stackmap.Direct {
		return in.Op == ssa.OpStackObject &&
			location.Register == dwarf(c.Objects[in.Aux].Start.Base) && location.Offset == c.Objects[in.Aux].Start.Offset
	}
	if location.Kind == stackmap.ConstantIndex {
		bits = int64(c.maps.Constants[location.Offset])
	}
	read := ssa.Int(8 * t.Bytes()).ZeroExtend(bits)
	if in.Op == ssa.OpUndef && t != ssa.Ref {
		return read == t.ZeroExtend(bits)
	}
	return (in.Op == ssa.OpConst || in.Op == ssa.OpUndef) && read == t.ZeroExtend(in.Aux)
}
