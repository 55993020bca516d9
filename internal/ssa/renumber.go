package ssa

// A Renumbering takes the IDs of one module to those of another, so that functions can move there.
type Renumbering struct {
	To      *Module
	Symbols []SymbolID
	Attrs   []AttrListID
	Metas   []MetaID

	types   []Type // By the index of a shape.
	strings int64
}

// NewRenumbering gives to the types and strings of from. The caller fills in the other tables, zero IDs included.
func NewRenumbering(from, to *Module) *Renumbering {
	r := &Renumbering{To: to, strings: int64(len(to.Strings))}
	to.Strings = append(to.Strings, from.Strings...)
	for _, old := range from.Types.shapes { // Members come first.
		shape := Shape{Name: old.Name, Elem: r.Type(old.Elem), Len: old.Len, Packed: old.Packed, Variadic: old.Variadic, Opaque: old.Opaque}
		for _, field := range old.Fields {
			shape.Fields = append(shape.Fields, r.Type(field))
		}
		r.types = append(r.types, to.Types.intern(old.kind, shape))
	}
	return r
}

// Type returns the new name of a type.
func (r *Renumbering) Type(t Type) Type {
	if kind := t.Kind(); kind < KindVector || kind > KindFunc || t.IsPacked() {
		return t
	}
	return r.types[t.payload()]
}

// Inst renumbers an instruction of the source form.
func (r *Renumbering) Inst(in *Inst) {
	in.Type, in.Meta = r.Type(in.Type), r.Metas[in.Meta]
	switch in.Op {
	case OpSymbol:
		in.Aux = int64(r.Symbols[in.Aux])
	case OpBlockAddress:
		in.Aux = int64(r.Symbols[in.Aux>>32])<<32 | int64(uint32(in.Aux))
	case OpGEP, OpAlloca:
		in.Aux = int64(r.Type(Type(in.Aux)))
	case OpBytes, OpMetadata:
		in.Aux += r.strings
	}
}

// Move makes a function of the source form the new module's.
func (r *Renumbering) Move(f *Function) {
	f.Module, f.Symbol = r.To, r.Symbols[f.Symbol]
	for i := range f.Insts {
		r.Inst(&f.Insts[i])
	}
	for i := range f.Calls {
		call := &f.Calls[i]
		call.Signature, call.Attrs = r.Type(call.Signature), r.Attrs[call.Attrs]
	}
	f.constants.resize(f, len(f.constants.slots))
}
