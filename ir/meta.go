package ir

// A MetaID names the metadata attached to an instruction or symbol. Zero is none.
type MetaID uint32

// Meta is a set of metadata attachments, with what the compiler uses of them decoded.
type Meta struct {
	Attachments []Attachment
	File        string // From !dbg, with Line.
	Line        int32
	Access      AccessTag // From !tbaa.
}

// An Attachment is one "!kind !node" pair, as text.
type Attachment struct{ Kind, Node string }

// An AccessTag names the type through which memory is accessed. Zero may alias anything.
type AccessTag uint32

// A MetaTable holds a module's metadata.
type MetaTable struct{ sets []Meta }

var noMeta Meta

// Add registers a set of attachments.
func (t *MetaTable) Add(meta Meta) MetaID {
	t.sets = append(t.sets, meta)
	return MetaID(len(t.sets))
}

// At returns a registered set.
func (t *MetaTable) At(id MetaID) *Meta {
	if id == 0 {
		return &noMeta
	}
	return &t.sets[id-1]
}
