package regalloc

// keepRefs notes the references that are live across the call at hand, which returns twice.
func (a *Allocator) keepRefs() {
	start := int32(len(a.Kept))
	if a.meter.Spend(keptCost * len(a.refs)) {
		for _, v := range a.refs {
			a.Kept = append(a.Kept, Keepsake{VReg: v})
		}
	}
	a.Twice = append(a.Twice, TwiceCall{Inst: a.at, Refs: Range{start, int32(len(a.Kept))}})
}

// keepOthers adds the other values. The call has sent them to their slots, and one that is dead
// there although its hull holds the call has its slot to itself, so keeping it does no harm.
func (a *Allocator) keepOthers() {
	for i := 0; i < len(a.Twice) && !a.meter.Exhausted(); i++ {
		call := &a.Twice[i]
		call.Others.Start = int32(len(a.Kept))
		for _, v := range a.spilled {
			if value := &a.values[v]; value.Base == 0 && value.start < call.Inst && call.Inst < value.end {
				a.Kept = append(a.Kept, Keepsake{VReg: v})
			}
		}
		call.Others.End = int32(len(a.Kept))
		a.meter.Spend(len(a.spilled) + keptCost*call.Others.Len())
	}
}

// placeKeepsakes puts them above the slots.
func (a *Allocator) placeKeepsakes() {
	for i := range a.Kept {
		a.Kept[i].Slot = a.reserve(int32(a.values[a.Kept[i].VReg].Size))
	}
}
