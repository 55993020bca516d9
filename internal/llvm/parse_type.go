package llvm

import (
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// typeNames resolves %name. A type may be used before its definition, which is then read out of turn.
//
// A pointer in the old spelling, T*, may point to the very type being defined, and the star may come long after the name.
// So within a definition an unread name yields a stand-in and is noted as missing, and a star forgets those of its pointee.
// If any are left at the end, their definitions are read, and then this one again.
type typeNames struct {
	byName       map[string]*namedType
	scout        lexer // Has passed every definition in byName.
	depths       map[ssa.Type]int
	pointee      ssa.Type // What the last pointer in the old spelling pointed to.
	inDefinition bool
	missing      []typeUse
}

type namedType struct {
	name       string
	start, end int // Of the text after "type"; end is zero until it is read.
	typ        ssa.Type
	expansion  int // The length of the text that the name stands for, unless it is a struct's own.
	reading    bool
}

type typeUse struct {
	*namedType
	pos ssa.Pos
}

const maxAddressSpace = 1<<24 - 1

func (p *parser) parseType() ssa.Type {
	missing := len(p.types.missing)
	t := p.baseType()
	if p.kind == '(' || p.kind == '*' || p.isWord("addrspace") {
		return p.typeSuffixes(t, missing)
	}
	return t
}

// valueType reads the type of something that is stored, passed or computed.
func (p *parser) valueType() ssa.Type {
	pos := p.pos()
	t := p.parseType()
	if t == ssa.Void || t == ssa.Label || t.Kind() == ssa.KindFunc {
		p.failAt(pos, "no value can have the type %s", p.show(t))
	}
	return t
}

func (p *parser) baseType() ssa.Type {
	switch p.kind {
	case tokenWord:
		t, ok := p.scalarType()
		if !ok {
			p.unexpected("a type")
		}
		const managed = " addrspace(1)"
		if t == ssa.Ptr && strings.HasPrefix(p.src[p.end:], managed) {
			p.seek(p.end + len(managed))
			return ssa.Ref
		}
		p.next()
		if t == ssa.Ptr && p.kind == tokenWord {
			return ssa.Pointer(p.addressSpace())
		}
		return t
	case tokenLocal:
		return p.namedType()
	case '[', '<', '{':
		return p.compositeType("")
	}
	p.unexpected("a type")
	return ssa.Void
}

// scalarType returns the type that the current word names, if it names one.
func (p *parser) scalarType() (ssa.Type, bool) {
	switch p.text {
	case "ptr":
		return ssa.Ptr, true
	case "i64":
		return ssa.I64, true
	case "i32":
		return ssa.I32, true
	case "void":
		return ssa.Void, true
	case "float":
		return ssa.F32, true
	case "double":
		return ssa.F64, true
	case "token":
		return ssa.Token, true
	case "label":
		return ssa.Label, true
	case "metadata":
		return ssa.Metadata, true
	case "half", "bfloat":
		p.failf("16-bit floats (%s) are not supported", p.text)
	case "x86_fp80":
		p.failf("x87 floats (x86_fp80, C's long double) are not supported")
	case "fp128", "ppc_fp128", "x86_amx", "x86_mmx":
		p.failf("the type %s is not supported", p.text)
	}
	if p.text[0] != 'i' {
		return ssa.Void, false
	}
	bits, ok := smallDecimal(p.text[1:])
	if ok && (bits < 1 || bits > MaxIntBits) {
		p.failf("the width of %s is outside the limits of 1 to %d bits", p.text, MaxIntBits)
	}
	return ssa.Int(int(bits)), ok
}

// addressSpace reads an optional addrspace(N).
func (p *parser) addressSpace() int {
	if !p.acceptWord("addrspace") {
		return 0
	}
	p.expect('(')
	space := p.count("an address space", maxAddressSpace)
	p.expect(')')
	return int(space)
}

// codeSpace reads the optional addrspace(N) of a function or a callee.
func (p *parser) codeSpace() int {
	if !p.isWord("addrspace") {
		return p.layout.ProgramSpace
	}
	return p.addressSpace()
}

// typeSuffixes makes functions of t, and pointers to it. That many types were missing before t.
func (p *parser) typeSuffixes(t ssa.Type, missing int) ssa.Type {
	for {
		switch {
		case p.accept('('):
			mark, variadic := len(p.typeList), false
			p.enter()
			for first := true; p.more(first, ')'); first = false {
				variadic = p.acceptWord("...")
				if variadic {
					p.expect(')')
					break
				}
				param := p.valueType()
				p.typeList = append(p.typeList, param)
			}
			p.leave()
			t = p.signature(t, mark, variadic)
		case p.kind == '*' || p.isWord("addrspace"):
			p.types.pointee, t = t, ssa.Pointer(p.addressSpace())
			p.types.missing = p.types.missing[:missing]
			p.expect('*')
		default:
			return t
		}
	}
}

// signature pops the parameter types above mark and returns the type of a function that takes them.
func (p *parser) signature(result ssa.Type, mark int, variadic bool) ssa.Type {
	if result.Kind() == ssa.KindFunc || result == ssa.Label || result == ssa.Metadata {
		p.failf("a function cannot return %s", p.show(result))
	}
	params := p.typeList[mark:]
	p.typeList = p.typeList[:mark]
	if variadic {
		return p.m.Types.VariadicFunc(result, params...)
	}
	return p.m.Types.Func(result, params...)
}

// compositeType reads an array, a vector or a struct, which takes the name if one is given.
func (p *parser) compositeType(name string) ssa.Type {
	p.enter()
	mark := len(p.typeList)
	var t ssa.Type
	switch angled := p.accept('<'); {
	case p.accept('{'):
		for first := true; p.more(first, '}'); first = false {
			p.memberType()
		}
		if angled {
			p.expect('>')
		}
		if len(p.types.missing) > 0 {
			name = "" // This is not yet its true body.
		}
		t = p.m.Types.NamedStruct(ssa.Shape{Name: name, Fields: p.typeList[mark:], Packed: angled})
	case angled:
		t = p.vectorType()
	default:
		p.expect('[')
		n := p.count("an array length", ssa.MaxSize)
		p.expectWord("x")
		t = p.m.Types.Array(n, p.memberType())
		p.expect(']')
	}
	p.measureDepth(t, p.typeList[mark:])
	p.typeList = p.typeList[:mark]
	p.leave()
	return t
}

// measureDepth bounds nesting through named types, which the parser's own depth does not see.
func (p *parser) measureDepth(t ssa.Type, members []ssa.Type) {
	depth := 0
	for _, member := range members {
		if member.IsComposite() {
			depth = max(depth, p.types.depths[member]+1)
		}
	}
	if depth >= MaxNesting {
		p.failNesting()
	}
	if depth > 0 {
		put(&p.types.depths, t, depth)
	}
}

func (p *parser) memberType() ssa.Type {
	pos := p.pos()
	t := p.valueType()
	if t == ssa.Token || t == ssa.Metadata {
		p.failAt(pos, "%s cannot be a member of another type", p.show(t))
	}
	p.typeList = append(p.typeList, t)
	return t
}

func (p *parser) vectorType() ssa.Type {
	if p.isWord("vscale") {
		p.failf("scalable vectors are not supported")
	}
	pos := p.pos()
	lanes := p.count("a vector length", ssa.MaxVectorLanes)
	p.expectWord("x")
	elem := p.parseType()
	if lanes == 0 || !elem.IsInt() && !elem.IsFloat() && !elem.IsPointer() {
		p.failAt(pos, "a vector holds one or more integers, floats or pointers")
	}
	p.expect('>')
	return p.m.Types.Vector(int(lanes), elem)
}

func (p *parser) namedType() ssa.Type {
	pos, named := p.pos(), p.findType(p.text)
	if named == nil {
		p.failf("the type %%%s is not defined", p.text)
	}
	p.next()
	if named.end == 0 {
		if p.types.inDefinition {
			p.types.missing = append(p.types.missing, typeUse{named, pos})
			return ssa.I8
		}
		resume := p.lexer
		p.readNamedType(named)
		p.lexer = resume
	}
	p.expand(pos, named.expansion)
	return named.typ
}

// findType looks ahead, no further than it must, for the definition of a type.
func (p *parser) findType(name string) *namedType {
	scout := &p.types.scout
	if scout.source == nil {
		*scout = lexer{source: p.source, src: p.src}
		scout.next()
	}
	named := p.types.byName[name]
	for named == nil && scout.kind != tokenEOF {
		kind, defined, pos := scout.kind, scout.text, scout.pos()
		scout.next()
		if kind == tokenLocal && scout.accept('=') && scout.acceptWord("type") {
			if p.types.byName[defined] != nil {
				p.failAt(pos, "the type %%%s is defined twice", defined)
			}
			put(&p.types.byName, defined, &namedType{name: defined, start: scout.start})
			named = p.types.byName[name]
		}
	}
	return named
}

func (p *parser) readNamedType(named *namedType) {
	p.enter()
	named.reading = true
	for named.end == 0 {
		for _, use := range p.tryDefinition(named) {
			if use.reading {
				p.failAt(use.pos, "the type %%%s contains itself", use.name)
			}
			if use.end == 0 {
				p.readNamedType(use.namedType)
			}
		}
	}
	named.reading = false
	p.leave()
}

// tryDefinition reads a type's definition, or returns the types that must be read first.
func (p *parser) tryDefinition(named *namedType) (missing []typeUse) {
	p.seek(named.start)
	p.types.inDefinition = true
	expanded := p.expanded
	switch {
	case p.acceptWord("opaque"):
		named.typ = p.m.Types.NamedStruct(ssa.Shape{Name: named.name, Opaque: true})
	case p.kind == '{' || p.kind == '<':
		named.typ = p.compositeType(named.name)
	default:
		named.typ = p.parseType()
	}
	missing, p.types.missing, p.types.inDefinition = p.types.missing, nil, false
	if len(missing) > 0 {
		return missing
	}
	named.end = p.previous
	if named.typ.Kind() != ssa.KindStruct || p.m.Types.Shape(named.typ).Name != named.name {
		named.expansion = named.end - named.start + p.expanded - expanded
	}
	return nil
}

func (p *parser) typeDefinition() {
	name, pos := p.text, p.pos()
	p.next()
	p.expect('=')
	p.expectWord("type")
	named := p.findType(name)
	if named == nil || named.start != p.start {
		p.failAt(pos, "the type %%%s is defined twice", name)
	}
	if named.end == 0 {
		p.readNamedType(named)
	}
	p.seek(named.end)
}

// show spells a type for an error message.
func (p *parser) show(t ssa.Type) string { return p.m.Types.Name(t) }

// put sets a key of a map that most modules never need.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
