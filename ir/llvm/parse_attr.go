package llvm

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/ir"
)

// An attrReader shares attributes: equal text is decoded once into a run, and equal runs make one list.
// Attributes that it has never heard of are kept like any other.
type attrReader struct {
	runs    []ir.Attrs // Indexed by runID-1.
	runIDs  map[string]runID
	lists   map[string]ir.AttrListID
	groups  map[string]ir.Attrs
	pending []pendingList
	key     []byte // The runs of the list being read: result, parameters, function.
	scratch ir.Attrs
}

// A runID names the attributes of one position. Zero is none.
type runID uint32

// A pendingList still has to have its groups, such as #0, replaced by their attributes.
type pendingList struct {
	list ir.AttrListID
	run  runID
}

// groupKey is the key of an attribute that stands for the group named by its value.
const groupKey = "#"

func (r *attrReader) begin(result runID) {
	r.key = r.key[:0]
	r.param(result)
}

func (r *attrReader) param(run runID) { r.key = binary.LittleEndian.AppendUint32(r.key, uint32(run)) }

func (r *attrReader) run(id runID) ir.Attrs {
	if id == 0 {
		return nil
	}
	return r.runs[id-1]
}

func (r *attrReader) add(attrs ir.Attrs) runID {
	r.runs = append(r.runs, attrs)
	return runID(len(r.runs))
}

func (r *attrReader) withElementType(id runID, t ir.Type) runID {
	if r.run(id).Has("elementtype") {
		return id
	}
	return r.add(append(slices.Clone(r.run(id)), ir.Attr{Key: "elementtype", Type: t}))
}

// finishList completes the list that begin started.
func (p *parser) finishList(function runID) ir.AttrListID {
	r := &p.attrs
	for len(r.key) > 0 && binary.LittleEndian.Uint32(r.key[len(r.key)-4:]) == 0 {
		r.key = r.key[:len(r.key)-4]
	}
	if len(r.key) == 0 && function == 0 {
		return 0
	}
	r.param(function)
	if id, ok := r.lists[string(r.key)]; ok {
		return id
	}
	positions := make([]ir.Attrs, max(len(r.key)/4-1, 1))
	for i := range len(r.key)/4 - 1 {
		positions[i] = r.run(runID(binary.LittleEndian.Uint32(r.key[4*i:])))
	}
	id := p.m.Attrs.Add(ir.AttrList{Result: positions[0], Params: positions[1:]})
	r.pending = append(r.pending, pendingList{id, function})
	put(&r.lists, string(r.key), id)
	return id
}

func (p *parser) resultAttrs() runID { return p.attrRun((*parser).atResultAttr) }
func (p *parser) paramAttrs() runID  { return p.attrRun((*parser).atParamAttr) }

func (p *parser) functionAttrs() runID { return p.attrRun((*parser).atFunctionAttr) }

func (p *parser) atResultAttr() bool {
	if p.kind != tokenWord {
		return p.kind == tokenString
	}
	_, isType := p.scalarType()
	return !isType && p.text != "addrspace"
}

func (p *parser) atParamAttr() bool {
	return p.kind == tokenString || p.kind == tokenWord && !startsValue(p.text)
}

func (p *parser) atFunctionAttr() bool {
	if p.kind != tokenWord {
		return p.kind == tokenString || p.kind == tokenHash && isDigit(p.text[0])
	}
	if p.startsLine() { // It is most likely the next instruction, even if misspelt.
		return p.continuesAttrs()
	}
	switch p.text {
	case "to", "gc", "section", "partition", "comdat", "align", "prefix", "prologue", "personality",
		"tail", "musttail", "notail", "define", "declare", "attributes", "target", "source_filename":
		return false
	}
	return opNamed(p.text) == ir.OpInvalid && !isFunclet(p.text)
}

// continuesAttrs reports whether a word at the start of a line is one of LLVM's function attributes.
func (p *parser) continuesAttrs() bool {
	switch p.text {
	case "alignstack", "allockind", "allocsize", "alwaysinline", "argmemonly", "builtin", "cold", "convergent", "hot",
		"inaccessiblememonly", "inaccessiblemem_or_argmemonly", "inlinehint", "memory", "minsize", "mustprogress",
		"naked", "null_pointer_is_valid", "optnone", "optsize", "readnone", "readonly", "returns_twice",
		"speculatable", "ssp", "sspreq", "sspstrong", "strictfp", "uwtable", "willreturn", "writeonly":
		return true
	}
	return strings.HasPrefix(p.text, "no") && p.text != "notail"
}

func (p *parser) attrRun(atAttr func(*parser) bool) runID {
	if !atAttr(p) {
		return 0
	}
	r, start := &p.attrs, p.start
	for r.scratch = r.scratch[:0]; len(r.scratch) == 0 || atAttr(p); {
		r.scratch = append(r.scratch, p.attr())
	}
	id := r.runIDs[p.since(start)]
	if id == 0 {
		id = r.add(slices.Clone(r.scratch))
		put(&r.runIDs, p.since(start), id)
	}
	return id
}

func (p *parser) attr() ir.Attr {
	kind, pos, attr := p.kind, p.pos(), ir.Attr{Key: p.text}
	p.next()
	switch {
	case kind == tokenHash:
		return ir.Attr{Key: groupKey, Value: attr.Key}
	case kind == tokenString:
		if attr.Quoted = true; p.accept('=') {
			attr.Value = p.expect(tokenString)
		}
	case p.accept('='), attr.Key == "align" && p.kind != '(':
		attr.Value = p.text
		p.alignment()
	case p.kind != '(':
		p.refuseForeign(pos, attr.Key)
	case attr.Key == "byval", attr.Key == "sret", attr.Key == "elementtype", attr.Key == "byref":
		p.next()
		attr.Type = p.parseType()
		p.expect(')')
	default:
		p.refuseForeign(pos, attr.Key)
		open := p.end
		p.skipGroup()
		attr.Value = p.src[open : p.previous-1]
	}
	return attr
}

func (p *parser) refuseForeign(pos ir.Pos, key string) {
	switch key {
	case "inalloca", "preallocated", "swiftself", "swifterror", "swiftasync":
		p.failAt(pos, "%s belongs to another system's calling convention and is not supported", key)
	}
}

func (p *parser) attrGroup() {
	name := p.expect(tokenHash)
	p.expect('=')
	attrs := p.attrs.groups[name]
	for p.expect('{'); !p.accept('}'); {
		if p.kind != tokenWord && p.kind != tokenString {
			p.unexpected("an attribute")
		}
		attrs = append(attrs, p.attr())
	}
	put(&p.attrs.groups, name, attrs)
}

// finishAttrs expands the groups. One that is never defined is empty, as in LLVM.
func (p *parser) finishAttrs() {
	r := &p.attrs
	for i, run := range r.runs {
		if !slices.ContainsFunc(run, isGroup) {
			continue
		}
		var expanded ir.Attrs
		for j, attr := range run {
			switch {
			case !isGroup(attr):
				expanded = append(expanded, attr)
			case len(run) == 1:
				expanded = r.groups[attr.Value]
			case !slices.Contains(run[:j], attr):
				expanded = append(expanded, r.groups[attr.Value]...)
			}
		}
		r.runs[i] = expanded
	}
	for _, pending := range r.pending {
		p.m.Attrs.List(pending.list).Func = r.run(pending.run)
	}
}

func isGroup(attr ir.Attr) bool { return attr.Key == groupKey && !attr.Quoted }
