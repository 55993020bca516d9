package llvm

import (
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A metaReader gathers metadata as text, checking only that brackets match and that names are defined.
type metaReader struct {
	nodes    map[string]string // The text of each numbered node.
	uses     []int             // The offsets of references to nodes that were not yet defined.
	flags    []ssa.Directive   // The definitions of !llvm.module.flags.
	sets     map[string]ssa.MetaID
	last     ssa.MetaID
	attached []ssa.Attachment
	records  []ssa.DebugRecord // Waiting for the next instruction.
}

// skipGroup passes a bracket, its partner and all between.
func (p *parser) skipGroup() {
	open := p.pos()
	if p.kind != '(' && p.kind != '{' {
		p.unexpected("'(' or '{'")
	}
	for depth := 0; ; {
		switch p.kind {
		case '(', '{':
			depth++
			if depth > MaxNesting {
				p.failNesting()
			}
		case ')', '}':
			depth--
			if depth == 0 {
				p.next()
				return
			}
		case tokenMeta:
			p.noteNodeUse()
		case tokenEOF:
			p.failAt(open, "the bracket is never closed")
		}
		p.next()
	}
}

func (p *parser) noteNodeUse() {
	if isDigit(p.text[0]) {
		p.meta.uses = append(p.meta.uses, p.start)
	}
}

// metadata passes !0, !"text", !{...} or !DIThing(...), and returns its text.
func (p *parser) metadata() string {
	start := p.start
	switch {
	case p.kind == tokenMeta && isDigit(p.text[0]):
		p.next()
	case p.accept(tokenMeta):
		p.skipGroup()
	case !p.accept('!'):
		p.unexpected("metadata")
	case !p.accept(tokenString):
		p.skipGroup()
	}
	return p.since(start)
}

func (p *parser) metaDefinition() {
	name, pos := p.text, p.pos()
	p.next()
	p.expect('=')
	start := p.start
	p.acceptWord("distinct")
	if p.kind == tokenMeta && isDigit(p.text[0]) {
		p.unexpected("a metadata node")
	}
	p.metadata()
	if isDigit(name[0]) {
		if _, ok := p.meta.nodes[name]; ok {
			p.failAt(pos, "!%s is defined twice", name)
		}
		put(&p.meta.nodes, name, p.since(start))
	}
	if name == "llvm.module.flags" {
		p.meta.flags = append(p.meta.flags, ssa.Directive{Text: p.since(start), Pos: pos})
	}
	p.m.Meta.Nodes = append(p.m.Meta.Nodes, ssa.MetaNode{Name: name, Text: p.since(start)})
}

func (p *parser) metadataOperand() ssa.Value {
	start := p.start
	switch p.kind {
	case tokenMeta:
		p.noteNodeUse()
		p.metadata()
	case '!':
		p.metadata()
	default:
		p.enter()
		p.valueInMetadata()
		p.leave()
	}
	return p.stringConstant(ssa.OpMetadata, ssa.Metadata, p.since(start))
}

func (p *parser) valueInMetadata() ssa.Value {
	pos, t := p.pos(), p.valueType()
	if t == ssa.Metadata {
		p.failAt(pos, "a value in metadata cannot be metadata itself")
	}
	return p.value(t)
}

// instructionMeta reads attachments that each follow a comma.
func (p *parser) instructionMeta() ssa.MetaID {
	start, uses := p.start, len(p.meta.uses)
	for p.meta.attached = p.meta.attached[:0]; p.accept(','); {
		p.attachment()
	}
	return p.internMeta(start, uses)
}

// functionMeta reads the attachments of a function, which have no commas.
func (p *parser) functionMeta() ssa.MetaID {
	if p.kind != tokenMeta {
		return 0
	}
	start, uses := p.start, len(p.meta.uses)
	for p.meta.attached = p.meta.attached[:0]; p.kind == tokenMeta; {
		p.attachment()
	}
	return p.internMeta(start, uses)
}

func (p *parser) attachment() {
	kind := p.expect(tokenMeta)
	if p.kind == tokenMeta {
		p.noteNodeUse()
	}
	p.meta.attached = append(p.meta.attached, ssa.Attachment{Kind: kind, Node: p.metadata()})
}

// internMeta registers the attachments that were read since start, with the waiting debug records.
// That many uses of nodes were noted before them.
func (p *parser) internMeta(start, uses int) ssa.MetaID {
	r, text := &p.meta, p.since(start)
	if id := r.sets[text]; id != 0 && r.records == nil {
		r.uses = r.uses[:uses] // The same were noted the first time.
		return id
	}
	meta := ssa.Meta{Attachments: slices.Clone(r.attached), Records: r.records}
	r.records = nil
	return p.addMeta(text, meta)
}

func (p *parser) addMeta(text string, meta ssa.Meta) ssa.MetaID {
	p.meta.last = p.m.Meta.Add(meta)
	if meta.Records == nil {
		put(&p.meta.sets, text, p.meta.last)
	}
	return p.meta.last
}

func (p *parser) debugRecord() {
	if !strings.HasPrefix(p.text, "dbg_") {
		p.unexpected("an instruction")
	}
	kind := "#" + p.expect(tokenHash)
	p.recordArguments(kind)
}

// debugIntrinsic reads a call to llvm.dbg.value or its like as the record that has replaced it.
func (p *parser) debugIntrinsic() {
	record := p.recordArguments("#dbg_" + strings.TrimPrefix(p.expect(tokenGlobal), "llvm.dbg."))
	p.functionAttrs()
	location := ""
	for p.meta.attached = p.meta.attached[:0]; p.accept(','); {
		p.attachment()
	}
	for _, attached := range p.meta.attached {
		if attached.Kind == "dbg" {
			location = ", " + attached.Node
		}
	}
	end := &record.Text[len(record.Text)-1]
	*end = strings.TrimSuffix(*end, ")") + location + ")"
}

// recordArguments cuts the text of a debug record around the values that it names, and queues it.
func (p *parser) recordArguments(kind string) *ssa.DebugRecord {
	record, text := ssa.DebugRecord{Function: p.f.Symbol}, []byte(kind+"(")
	argument := func(first bool) {
		if !first {
			text = append(text, ", "...)
		}
		p.acceptWord("metadata")
		if p.kind == tokenMeta || p.kind == '!' {
			if p.kind == tokenMeta {
				p.noteNodeUse()
			}
			text = append(text, p.metadata()...)
			return
		}
		record.Text, text = append(record.Text, string(text)), text[:0]
		record.Values = append(record.Values, p.valueInMetadata())
	}
	p.expect('(')
	p.acceptWord("metadata")
	if p.kind == tokenMeta && p.text == "DIArgList" {
		p.next()
		p.expect('(')
		text = append(text, "!DIArgList("...)
		for first := true; p.more(first, ')'); first = false {
			argument(first)
		}
		text = append(text, ')')
	} else {
		argument(true)
	}
	for p.more(false, ')') {
		argument(false)
	}
	record.Text = append(record.Text, string(text)+")")
	p.meta.records = append(p.meta.records, record)
	return &p.meta.records[len(p.meta.records)-1]
}

func (p *parser) finishMeta() {
	for _, offset := range p.meta.uses {
		name := p.src[offset+1 : nameEnd(p.src, offset+1)]
		if _, ok := p.meta.nodes[name]; !ok {
			p.failAt(ssa.Pos(offset+1), "!%s is not defined", name)
		}
	}
	decodeMeta(p.m, &p.meta)
}
