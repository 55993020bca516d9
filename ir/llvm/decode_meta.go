package llvm

import (
	"math"
	"path"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/ir"
)

// A metaDecoder draws from metadata what the compiler uses: branch weights, source lines and access
// types. Metadata is only ever a hint, so a node of a shape that it does not expect says nothing.
type metaDecoder struct {
	m       *ir.Module
	nodes   map[string]string
	tuples  map[string][]item
	files   map[string]string
	tags    map[string]accessTag
	types   map[string]*accessType // By name, and by text.
	members []item
}

// An item is one member of a node: a reference or inline node, a string, or a number.
type item struct {
	field  string // Its label, in a debug node.
	node   string
	text   string
	number int64
}

// An accessType is a node of the form !{name, member, offset, member, offset...}.
// A scalar's one member is its parent, and the root has none.
type accessType struct {
	id    uint32
	items []item
}

type accessTag struct {
	id        ir.AccessTag
	noPointer bool
}

// maxAccessPath ends the walk through access types that are cyclic, or too deep to be worth it.
const maxAccessPath = 32

func decodeMeta(m *ir.Module, nodes map[string]string, last ir.MetaID) {
	d := metaDecoder{m: m, nodes: nodes}
	var weights map[ir.MetaID][]uint32
	for id := ir.MetaID(1); id <= last; id++ {
		meta := m.Meta.At(id)
		for _, attachment := range meta.Attachments {
			switch attachment.Kind {
			case "dbg":
				location := d.items(attachment.Node)
				line := int32(field(location, "line").number)
				m.Meta.SetLine(id, d.file(location), line)
			case "tbaa":
				tag := d.accessTag(attachment.Node)
				meta.Access, meta.NoPointer = tag.id, tag.noPointer
			case "prof":
				put(&weights, id, d.weights(attachment.Node))
			}
		}
	}
	for _, s := range m.Symbols {
		if s.Body != nil && weights != nil {
			weighEdges(s.Body, weights)
		}
	}
}

func weighEdges(f *ir.Function, weights map[ir.MetaID][]uint32) {
	for b := range f.Blocks() {
		if succs, weights := f.Succs(b), weights[f.Inst(f.Last(b)).Meta]; len(succs) == len(weights) {
			for i, weight := range weights {
				succs[i].Weight = weight
			}
		}
	}
}

// items splits a node, named or inline, into its members, which last until the next call.
func (d *metaDecoder) items(node string) []item {
	if len(node) > 1 && isDigit(node[1]) {
		node = d.nodes[node[1:]]
	}
	l := lexer{source: &d.m.Source, src: node}
	items, depth, nested := append(d.members[:0], item{}), 0, 0
	for l.next(); l.kind != tokenEOF; l.next() {
		current := &items[len(items)-1]
		switch l.kind {
		case '(', '{':
			depth++
		case ')', '}':
			if depth--; depth == 1 {
				current.node = node[nested:l.end]
			}
		}
		if depth != 1 {
			continue
		}
		switch l.kind {
		case ',':
			items = append(items, item{})
		case '!':
			nested = l.start
		case tokenMeta:
			current.node, nested = node[l.start:l.end], l.start
		case tokenLabel:
			current.field = l.text
		case tokenString:
			current.text = l.text
		case tokenNumber:
			digits, negative := strings.CutPrefix(l.text, "-")
			if current.number, _ = smallDecimal(digits); negative {
				current.number = -current.number
			}
		}
	}
	d.members = items
	return items
}

// tuple is items, for the nodes that are asked for again and again.
func (d *metaDecoder) tuple(node string) []item {
	if d.tuples[node] == nil {
		put(&d.tuples, node, slices.Clone(d.items(node)))
	}
	return d.tuples[node]
}

func field(items []item, name string) item {
	for _, item := range items {
		if item.field == name {
			return item
		}
	}
	return item{}
}

// file returns the source file of a location or a subprogram.
func (d *metaDecoder) file(location []item) string {
	file := field(location, "file").node
	if file == "" {
		file = field(d.tuple(field(location, "scope").node), "file").node
	}
	name, ok := d.files[file]
	if !ok {
		items := d.items(file)
		if name = field(items, "filename").text; name != "" && !path.IsAbs(name) {
			name = path.Join(field(items, "directory").text, name)
		}
		put(&d.files, file, name)
	}
	return name
}

func (d *metaDecoder) weights(node string) []uint32 {
	items := d.tuple(node)
	if items[0].text != "branch_weights" {
		return nil
	}
	var weights []uint32
	for _, item := range items[1:] {
		if item.text == "" { // Not "expected".
			weights = append(weights, uint32(item.number&math.MaxUint32))
		}
	}
	return weights
}

// accessTag decodes !{outer type, scalar type, offset}.
func (d *metaDecoder) accessTag(node string) accessTag {
	tag, ok := d.tags[node]
	if ok {
		return tag
	}
	var steps []ir.AccessStep
	scalar, items := node, d.items(node)
	if items[0].node == "" { // The old form names the scalar type alone.
		steps = d.accessPath(node, 0)
	} else if len(items) >= 3 {
		scalar = items[1].node
		steps = d.accessPath(items[0].node, items[2].number)
	}
	if len(steps) > 0 {
		tag = accessTag{d.m.Meta.AddAccess(d.accessType(scalar).id, steps), d.holdsNoPointer(scalar)}
	}
	put(&d.tags, node, tag)
	return tag
}

// holdsNoPointer reports whether a scalar type is neither the root nor, by clang's names, char or a pointer.
func (d *metaDecoder) holdsNoPointer(scalar string) bool {
	items := d.accessType(scalar).items
	if items[0].text == "" || items[0].text == "omnipotent char" {
		return false
	}
	for depth := 0; depth < maxAccessPath && items[0].text != "any pointer"; depth++ {
		if len(items) == 1 || items[1].node == "" {
			return depth > 0
		}
		items = d.accessType(items[1].node).items
	}
	return false
}

// accessPath follows an offset from a type down to the root.
func (d *metaDecoder) accessPath(node string, offset int64) []ir.AccessStep {
	steps := make([]ir.AccessStep, 0, 5)
	for len(steps) < maxAccessPath {
		t := d.accessType(node)
		steps = append(steps, ir.AccessStep{Type: t.id, Offset: offset})
		items := t.items
		if len(items) == 1 {
			return steps
		}
		if items[0].node != "" || items[1].node == "" {
			return nil
		}
		member := 1
		for member+3 < len(items) && items[member+3].number <= offset {
			member += 2
		}
		if node = items[member].node; len(items) > 3 {
			offset -= items[member+1].number
		}
	}
	return nil
}

// accessType identifies a type by its text, since LLVM takes two equal nodes for one.
func (d *metaDecoder) accessType(node string) *accessType {
	t := d.types[node]
	if t != nil {
		return t
	}
	text, ok := d.nodes[strings.TrimPrefix(node, "!")]
	if !ok {
		text = node
	}
	if t = d.types[text]; t == nil {
		t = &accessType{uint32(len(d.types)), slices.Clone(d.items(text))}
		put(&d.types, text, t)
	}
	d.types[node] = t
	return t
}
