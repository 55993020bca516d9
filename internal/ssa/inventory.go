package ssa

// An Inventory says, by SymbolID, which uncommon things each function of the source form has. With it a pass
// can leave most functions unread, and a large module does not go through the cache once for each question.
type Inventory []Contents

// Contents are the uncommon things that one function has.
type Contents uint8

// The things.
const (
	// SomeRef is a reference, an alloca of one, or a resume. Composite types are not looked into.
	SomeRef Contents = 1 << iota
	// SomeOddValue is one whose type is not plain, or arithmetic on an i1.
	SomeOddValue
	// SomeRarePointer is one beyond address space 1, as a value, an alloca or an element.
	SomeRarePointer
	// SomeConversion is a ptrtoint or an addrspacecast.
	SomeConversion
	// SomeIndirectBranch is an indirectbr.
	SomeIndirectBranch
	// SomeBackwardEdge leads to a block that was made no later than its source. Every cycle has one.
	SomeBackwardEdge

	// Anything is what a function may have if nobody has looked.
	Anything = SomeRef | SomeOddValue | SomeRarePointer | SomeConversion | SomeIndirectBranch | SomeBackwardEdge

	someFlag = Anything + 1
)

// Of returns what a function has.
func (all Inventory) Of(id SymbolID) Contents {
	if int(id) >= len(all) {
		return Anything
	}
	return all[id]
}

// TakeInventory reads those of a valid module's bodies that are not known already.
func (m *Module) TakeInventory(known Verified) Inventory {
	all := make(Inventory, len(m.Symbols))
	for i, s := range m.Symbols {
		if known.Has(s) {
			all[i] = known.inventory[i]
		} else if s.Body != nil {
			all[i] = s.Body.contents()
		}
	}
	return all
}

func (f *Function) contents() (found Contents) {
	for i := range f.Insts {
		in := &f.Insts[i]
		op, own := &contentsOfOps[in.Op], contentsOf(in.Type)
		found |= op.always | own&^someFlag | contentsOf(Type(in.Aux)&op.namesType)&op.ofNamed | own/someFlag*op.ofFlag
	}
	if f.HasBackwardEdge() {
		found |= SomeBackwardEdge
	}
	return found
}

// contentsOfOps spares that loop a branch on each op.
var contentsOfOps = func() (table [256]struct {
	namesType               Type // All ones if its Aux is a type.
	always, ofNamed, ofFlag Contents
}) {
	for op := range NumOps {
		if op.IsBinary() && !op.IsBitwise() {
			table[op].ofFlag = SomeOddValue
		}
	}
	table[OpResume].always, table[OpPtrToInt].always, table[OpAddrSpaceCast].always = SomeRef, SomeConversion, SomeConversion
	table[OpIndirectBr].always = SomeIndirectBranch
	table[OpAlloca].namesType, table[OpAlloca].ofNamed = ^Type(0), SomeRef|SomeRarePointer
	table[OpGEP].namesType, table[OpGEP].ofNamed = ^Type(0), SomeRarePointer
	return table
}()

func contentsOf(t Type) Contents {
	if int(t) < len(contentsOfTypes) {
		return contentsOfTypes[t]
	}
	return contentsOfAny(t)
}

var contentsOfTypes = func() (table [len(plainTypes)]Contents) {
	for t := range table {
		table[t] = contentsOfAny(Type(t))
	}
	return table
}()

func contentsOfAny(t Type) Contents {
	switch {
	case t == Ref:
		return SomeRef
	case t == I1:
		return someFlag
	case t == Void || t.IsPlain():
		return 0
	case t.IsPointer():
		return SomeOddValue | SomeRarePointer
	}
	return SomeOddValue
}

// HasRefs is false only for a module that has no reference, no room for one, and no resume.
func (m *Module) HasRefs(inventory Inventory) bool {
	for t := range m.Types.Composites() {
		if m.Types.HoldsRef(t) {
			return true
		}
	}
	for _, s := range m.Symbols {
		if s.Type == Ref || inventory.Of(s.ID)&SomeRef != 0 {
			return true
		}
	}
	return false
}
