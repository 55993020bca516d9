package ir

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/stillpoint/stillpoint/internal/spell"
)

// aliasClass returns the !tbaa attachment of a class: a scalar type of its own, just under one root.
func (b *Builder) aliasClass(class string) Meta {
	meta, ok := b.classes[class]
	if ok {
		return meta
	}
	table := &b.f.Module.Meta
	root := table.node(`!{!"alias classes"}`)
	scalar := table.node(fmt.Sprintf("!{!%s, !%d, i64 0}", spell.Quoted(nil, class), root))
	tag := table.node(fmt.Sprintf("!{!%d, !%[1]d, i64 0}", scalar))
	meta.Attachments = []Attachment{{Kind: "tbaa", Node: fmt.Sprintf("!%d", tag)}}
	meta.Access = table.AddAccess(scalar, []AccessStep{{Type: scalar}, {Type: root}})
	if b.classes == nil {
		b.classes = map[string]Meta{}
	}
	b.classes[class] = meta
	return meta
}

// node returns the number of the metadata node with this text, which it adds if there is none.
func (t *MetaTable) node(text string) uint32 {
	const first = 1 << 24 // Clear of the numbers in a module that was read.
	i := slices.IndexFunc(t.Nodes, func(node MetaNode) bool { return node.Text == text })
	if i < 0 || t.Nodes[i].Name != strconv.Itoa(first+i) {
		i = len(t.Nodes)
		t.Nodes = append(t.Nodes, MetaNode{Name: strconv.Itoa(first + i), Text: text})
	}
	return uint32(first + i)
}
