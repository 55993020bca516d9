package ssa

import (
	"maps"
	"slices"
)

// An Origin is a symbol with its module.
type Origin struct {
	Module *Module
	Symbol *Symbol
}

// OriginOf returns where a symbol's type, attributes and initialiser can be read.
func (m *Module) OriginOf(id SymbolID) Origin {
	if s := m.Symbols[id]; s.Origin != nil {
		return *s.Origin
	}
	return Origin{m, m.Symbols[id]}
}

// An Extension is a copy of a module, to which core functions of others can move. The module's own IDs mean
// the same in it, and the module never changes. A symbol that is added has no type: core functions need none.
type Extension struct {
	Module

	metas map[foreignID]MetaID
	attrs map[foreignID]AttrListID
	tags  map[foreignID]AccessTag
	types map[foreignID]uint32 // Of accesses.
}

type foreignID struct {
	module *Module
	id     uint32
}

// firstForeignType is above the number of any access type of a text, and below those of alias classes.
const firstForeignType = 1 << 30

// Extend takes time only to copy the list of symbols.
func Extend(m *Module) *Extension {
	x := &Extension{Module: *m, metas: map[foreignID]MetaID{}, attrs: map[foreignID]AttrListID{}, tags: map[foreignID]AccessTag{}, types: map[foreignID]uint32{}}
	x.Symbols, x.Attrs.lists = slices.Clone(m.Symbols), slices.Clip(m.Attrs.lists)
	x.Meta.sets, x.Meta.accesses = slices.Clip(m.Meta.sets), slices.Clip(m.Meta.accesses)
	return x
}

// Snapshot returns the extension as it is now. Others may read that while more is added.
func (x *Extension) Snapshot() *Module {
	m := x.Module
	return &m
}

// Declare adds a function that can be looked up by name. It must precede any snapshot.
func (x *Extension) Declare(name string) *Symbol {
	x.byName = maps.Clone(x.byName)
	return x.Intern(name)
}

// Add declares a symbol like one of another module.
func (x *Extension) Add(like Origin) *Symbol {
	s := like.Symbol
	added := &Symbol{
		ID: SymbolID(len(x.Symbols)), Name: s.Name, Kind: s.Kind, AddressSpace: s.AddressSpace, Conv: s.Conv, Attrs: x.attrsOf(like.Module, s.Attrs),
		Constant: s.Constant && !s.ExternallyInitialized && !s.Linkage.IsReplaceable(),
	}
	x.Symbols = append(x.Symbols, added)
	return added
}

// Adopt makes a core function of another module the body of a symbol here. It is given what each symbol that the function
// names stands for, or nil. Then it reports false, and has spoiled the function.
func (x *Extension) Adopt(f *Function, id SymbolID, symbolFor func(SymbolID) *Symbol) bool {
	if len(f.Inlined) > 0 { // Only an entry at a guard has any so early, and that runs once.
		return false
	}
	from, isUsed := f.Module, make([]bool, len(f.Insts))
	for v := range f.Insts {
		if f.Insts[v].Block != 0 {
			for _, arg := range f.Args(Value(v)) {
				isUsed[arg] = true
			}
		}
	}
	for v := range f.Insts {
		in := &f.Insts[v]
		in.Pos, in.Meta = 0, x.metaOf(from, in.Meta)
		switch {
		case in.Op == OpBlockAddress && isUsed[v]:
			return false
		case in.Op != OpSymbol:
		case !isUsed[v]:
			in.Op, in.Aux = OpUndef, 0
		default:
			s := symbolFor(SymbolID(in.Aux))
			if s == nil {
				return false
			}
			in.Aux = int64(s.ID)
		}
	}
	for i := range f.Calls {
		f.Calls[i].Attrs = x.attrsOf(from, f.Calls[i].Attrs)
	}
	f.Module, f.Symbol = &x.Module, id
	f.constants.resize(f, len(f.constants.slots))
	return true
}

func (x *Extension) attrsOf(from *Module, id AttrListID) AttrListID {
	key := foreignID{from, uint32(id)}
	if id != 0 && x.attrs[key] == 0 {
		x.attrs[key] = x.Attrs.Add(AttrList{Func: from.Attrs.List(id).Func})
	}
	return x.attrs[key]
}

func (x *Extension) metaOf(from *Module, id MetaID) MetaID {
	key := foreignID{from, uint32(id)}
	if id != 0 && x.metas[key] == 0 {
		old := from.Meta.At(id)
		meta := Meta{File: old.File, Line: old.Line, NoPointer: old.NoPointer}
		if old.NoPointer || from.Source.Text == "" || x.Source.Text != "" { // Otherwise MayMovePointer would take it for a builder's.
			meta.Access = x.tagOf(from, old.Access)
		}
		x.metas[key] = x.Meta.Add(meta)
	}
	return x.metas[key]
}

// tagOf gives each module's types a root of their own, so that they may alias any other's.
func (x *Extension) tagOf(from *Module, tag AccessTag) AccessTag {
	typeOf := func(t uint32) uint32 {
		key := foreignID{from, t}
		if x.types[key] == 0 {
			x.types[key] = firstForeignType + uint32(len(x.types))
		}
		return x.types[key]
	}
	key := foreignID{from, uint32(tag)}
	if tag != 0 && x.tags[key] == 0 {
		old := from.Meta.accesses[tag-1]
		path := slices.Clone(old.path)
		for i := range path {
			path[i].Type = typeOf(path[i].Type)
		}
		x.tags[key] = x.Meta.AddAccess(typeOf(old.scalar), path)
	}
	return x.tags[key]
}
