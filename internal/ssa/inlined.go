package ssa

// An InlinedCall is a call whose callee was copied in its place. The position of each copied instruction names it.
type InlinedCall struct {
	Callee SymbolID
	// Site and Meta are the call's own. Site may name another InlinedCall.
	Site Pos
	Meta MetaID
	// Depth counts the inlined calls that it is within, and itself.
	Depth uint32
	// Deopt is the length of the call's own deopt state. A call within has that before its own, and after those of the calls further out.
	Deopt uint32
	ID    uint64 // Its statepoint ID, if it has deopt state.
}

// inlinedBit is above any offset in a text.
const inlinedBit Pos = 1 << 31

// Inlined returns the index in [Function.Inlined] that p names, if it is no place in the text.
func (p Pos) Inlined() (int, bool) { return int(p &^ inlinedBit), p&inlinedBit != 0 }

// AddInlined returns the position of the instructions that take a call's place.
func (f *Function) AddInlined(call InlinedCall) Pos {
	call.Depth = f.InlinedAt(call.Site).Depth + 1
	f.Inlined = append(f.Inlined, call)
	return inlinedBit | Pos(len(f.Inlined)-1)
}

// InlinedAt returns the call that a position names, or else a blank one.
func (f *Function) InlinedAt(p Pos) InlinedCall {
	if i, ok := p.Inlined(); ok {
		return f.Inlined[i]
	}
	return InlinedCall{}
}

// InheritedState returns how many of the deopt values of a call at some position belong to the calls that it was inlined at.
func (f *Function) InheritedState(p Pos) (count uint32) {
	for call := f.InlinedAt(p); call.Depth > 0; call = f.InlinedAt(call.Site) {
		count += call.Deopt
	}
	return count
}

// textPos returns a position in f's own text: for what was inlined, that of the outermost call.
func (f *Function) textPos(p Pos) Pos {
	for call := f.InlinedAt(p); call.Depth > 0; call = f.InlinedAt(p) {
		p = call.Site
	}
	return p
}
