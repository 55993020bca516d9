package ssa

// A MetaID names the metadata attached to an instruction or symbol. Zero is none.
type MetaID uint32

// Meta is a set of metadata attachments, with what the compiler uses of them decoded.
type Meta struct {
	Attachments []Attachment
	Records     []DebugRecord // Those that stand before the instruction.
	File        string        // From !dbg, with Line.
	Line        int32
	Access      AccessTag // From !tbaa.
	NoPointer   bool      // Whether its type is one of C's numbers, so that an integer access cannot be copying a pointer.
}

// An Attachment is one "!kind !node" pair, as text.
type Attachment struct{ Kind, Node string }

// A DebugRecord is a #dbg_value or its like. It is only ever printed, and keeps no value alive.
type DebugRecord struct {
	Function SymbolID // Whose values it names.
	Text     []string // The pieces before, between and after Values.
	Values   []Value
}

// A MetaNode is one "!name = text" definition.
type MetaNode struct{ Name, Text string }

// A ModuleFlag is one entry of !llvm.module.flags.
type ModuleFlag struct {
	Name, Value string // The value is empty unless it is a string or an integer.
	Pos         Pos
}

// An AccessTag names the type through which memory is accessed. Zero may alias anything.
type AccessTag uint32

// An AccessStep places an access at an offset within a type. The front end numbers its types, below 1<<31.
type AccessStep struct {
	Type   uint32
	Offset int64
}

// A MetaTable holds a module's metadata.
type MetaTable struct {
	Nodes []MetaNode
	Flags []ModuleFlag // Decoded from Nodes.

	sets     []Meta
	accesses []access
	hasLines bool
	classes  *aliasClasses // Nil until a builder names one.
}

type access struct {
	path   []AccessStep
	scalar uint32
}

var noMeta Meta

// Add registers a set of attachments.
func (t *MetaTable) Add(meta Meta) MetaID {
	t.sets, t.hasLines = append(t.sets, meta), t.hasLines || meta.Line != 0
	return MetaID(len(t.sets))
}

// At returns a registered set.
func (t *MetaTable) At(id MetaID) *Meta {
	if id == 0 {
		return &noMeta
	}
	return &t.sets[id-1]
}

// SetLine gives a registered set its source location.
func (t *MetaTable) SetLine(id MetaID, file string, line int32) {
	t.sets[id-1].File, t.sets[id-1].Line, t.hasLines = file, line, t.hasLines || line != 0
}

// HasLines reports whether any set has a source line.
func (t *MetaTable) HasLines() bool { return t.hasLines }

// AddAccess registers an access to a scalar type. Its path leads from the outermost
// struct through the fields to the scalar, and on through its parents to their root.
func (t *MetaTable) AddAccess(scalar uint32, path []AccessStep) AccessTag {
	t.accesses = append(t.accesses, access{path, scalar})
	return AccessTag(len(t.accesses))
}

// MayAlias reports whether the types of two accesses allow them to touch the same memory.
func (t *MetaTable) MayAlias(a, b AccessTag) bool {
	if a == 0 || b == 0 || a == b {
		return true
	}
	x, y := &t.accesses[a-1], &t.accesses[b-1]
	unrelated := x.path[len(x.path)-1].Type != y.path[len(y.path)-1].Type
	return unrelated || x.passesThrough(y) || y.passesThrough(x)
}

// passesThrough reports whether a may be an access to the place that inner names in its outermost type.
func (a *access) passesThrough(inner *access) bool {
	start := inner.path[0]
	for _, step := range a.path {
		if step.Type == start.Type {
			return step.Offset == start.Offset || step.Type == a.scalar || step.Type == inner.scalar
		}
	}
	return false
}

// MayMovePointer reports whether an access's alias information lets it touch a pointer. A builder that gives it a class is believed.
func (f *Function) MayMovePointer(access Value) bool {
	meta := f.Module.Meta.At(f.Inst(access).Meta)
	return meta.Access == 0 || !meta.NoPointer && f.Module.Source.Text != ""
}
