package regalloc

import "github.com/stillpoint/stillpoint/internal/target"

// scan goes backward through a block. It links each operand to its value's next use, gathers
// hints, and notes the block as a user of each value that it takes from another.
func (a *Allocator) scan(b BlockID) {
	f, block, state := a.f, &a.f.Blocks[b], &a.blocks[b]
	state.firstCall, state.lastCall = never, -1
	a.scanEdges(b)
	insts, all, values, hot := f.Insts[:block.Insts.End], f.Operands, a.values, !block.Cold
	for at := block.Insts.End - 1; at >= block.Insts.Start; at-- {
		inst := &insts[at]
		operands := all[inst.Operands.Start:inst.Operands.End]
		if inst.Traits != 0 {
			a.scanConstraints(b, at, operands)
		}
		for i := range operands {
			op := &operands[i]
			switch value := &values[op.VReg]; {
			case op.Role.IsDef():
				a.scanDef(b, at+1, op, value)
				if i+1 < len(operands) && operands[i+1].Role == Use {
					values[operands[i+1].VReg].inherit(b, value)
				}
			case op.Role != UseThrough && !value.Constant:
				a.scanUse(b, at, op, value)
				if hot && op.Role != Keep {
					value.next = at
				}
			}
		}
		if inst.Traits&Call != 0 && hot {
			state.firstCall, state.lastCall = at, max(state.lastCall, at)
			destroyed := inst.Clobbers | fixedIn(operands)
			a.blocks[block.Loop].destroyed |= destroyed
			a.blocks[NoLoop].destroyed |= destroyed
		}
	}
	if block.Phis.Len() == 0 {
		return
	}
	// Each edge may write a phi's slot, so its hull takes them all in.
	first, last := block.Insts.Start, block.Insts.Start
	for _, id := range f.PredsOf(b) {
		leaves := f.Blocks[f.Edges[id].From].Insts.End - 1
		first, last = min(first, leaves), max(last, leaves)
	}
	for i := block.Phis.Start; i < block.Phis.End; i++ {
		value := &values[all[i].VReg]
		a.scanDef(b, block.Insts.Start, &all[i], value)
		value.start, value.end = first, max(value.end, last)
	}
}

func (a *Allocator) scanEdges(b BlockID) {
	f, block := a.f, &a.f.Blocks[b]
	for _, edge := range f.SuccsOf(b) {
		if edge.Args.Len() == 0 {
			continue
		}
		args, phis := f.OperandsIn(edge.Args), f.Blocks[edge.To].Phis
		for i := range args {
			value := &a.values[args[i].VReg]
			if value.Constant {
				continue
			}
			a.scanUse(b, block.Insts.End-1, &args[i], value)
			if !block.Cold {
				value.next = block.Insts.End - 1
			}
			if value.partner == 0 || edge.To <= b {
				value.partner = f.Operands[int(phis.Start)+i].VReg
			}
		}
	}
}

// scanConstraints comes before the instruction's other uses, so that those that outlast them are the ones marked last.
func (a *Allocator) scanConstraints(b BlockID, at position, operands []Operand) {
	for i := range operands {
		op := &operands[i]
		value := &a.values[op.VReg]
		if op.Role == UseFixed {
			value.hint = op.Reg
		} else if op.Role == UseThrough && !value.Constant {
			a.scanUse(b, at, op, value)
		}
	}
}

func (a *Allocator) scanUse(b BlockID, at position, op *Operand, value *valueState) {
	op.next, op.last = value.next, value.usedIn != b+1
	if op.last {
		a.uses = append(a.uses, blockUse{b, at, value.uses})
		value.usedIn, value.end, value.uses = b+1, max(value.end, at), int32(len(a.uses))
	}
}

func (a *Allocator) scanDef(b BlockID, visible position, op *Operand, value *valueState) {
	op.next, op.last = value.next, value.usedIn != b+1
	value.defBlock, value.defined = b, visible
	value.start, value.end = visible-1, max(value.end, visible)
	if !op.last { // Uses in the defining block need no exploring.
		use := &a.uses[value.uses-1]
		value.crossUpTo(&a.blocks[b], use.last)
		value.uses = use.next
	}
	if value.uses != 0 {
		a.addGlobal(op.VReg, value)
	}
}

// crossUpTo notes that v is live in a block until a use.
func (v *valueState) crossUpTo(block *blockState, use position) {
	if block.firstCall < use {
		v.crossed = max(v.crossed, min(block.lastCall, use-1))
	}
}

// inherit takes the wishes of a result that overwrites v, if that is v's last use.
func (v *valueState) inherit(b BlockID, result *valueState) {
	if v.usedIn != b+1 && v.partner == 0 {
		v.partner = result.partner
		if v.hint == target.NoReg && result.crossed < 0 {
			v.hint = result.hint
		}
	}
}
