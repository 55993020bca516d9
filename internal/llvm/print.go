package llvm

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/stillpoint/stillpoint/internal/datalayout"
	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

var errNothingToPrint = errors.New("llvm: the writer, or what to print, is nil")

// Print writes a module as text that LLVM 22 and [Parse] read.
func Print(w io.Writer, m *ssa.Module) error {
	if w == nil || m == nil {
		return errNothingToPrint
	}
	layout, err := datalayout.Parse(m.DataLayout.Text)
	if err != nil {
		return m.Source.Errorf(m.DataLayout.Pos, "%v", err)
	}
	p := &printer{m: m, programSpace: layout.ProgramSpace, f: &m.Constants, groups: map[string]int{}, groupOfList: map[ssa.AttrListID]int{}}
	p.nameTargets()
	symbols := m.SymbolsInTextOrder() // Numbered ones must keep it.
	p.directive("source_filename", m.SourceFile)
	p.directive("target datalayout", m.DataLayout)
	p.directive("target triple", m.Triple)
	p.comdats(symbols)
	p.paragraph()
	p.typeDefinitions()
	p.paragraph()
	for _, s := range symbols {
		if s.Kind != ssa.FunctionSymbol {
			p.variable(s)
		} else if s.Asm == nil {
			p.paragraph()
			p.function(s, s.Body)
		}
	}
	p.paragraph()
	for i, group := range p.groupList {
		p.writef("attributes #%d = {%s }\n", i, group)
	}
	p.paragraph()
	for _, node := range m.Meta.Nodes {
		p.write("!", node.Name, " = ", node.Text, "\n")
	}
	_, err = w.Write(p.out)
	return err
}

// PrintFunction writes one function, for people to read. It may be in the core form,
// whose own instructions are spelled in LLVM's manner but cannot be read back.
func PrintFunction(w io.Writer, f *ssa.Function) error {
	if w == nil || f == nil {
		return errNothingToPrint
	}
	p := &printer{m: f.Module}
	p.function(f.Module.Symbols[f.Symbol], f)
	_, err := w.Write(p.out)
	return err
}

type printer struct {
	m   *ssa.Module
	f   *ssa.Function // Whose values are being printed.
	out []byte
	names
	programSpace int

	// The attribute groups, by their text. Without the map, attributes are printed in place.
	groups      map[string]int
	groupList   []string
	groupOfList map[ssa.AttrListID]int
}

func (p *printer) write(pieces ...string) {
	for _, piece := range pieces {
		p.out = append(p.out, piece...)
	}
}

func (p *printer) writef(format string, args ...any) { p.out = fmt.Appendf(p.out, format, args...) }

func (p *printer) typ(t ssa.Type) { p.out = p.m.Types.AppendName(p.out, t) }

func (p *printer) symbol(s *ssa.Symbol) {
	if s.Asm != nil {
		p.write(s.Asm.Text)
	} else {
		p.out = spell.Global(append(p.out, '@'), s.Name)
	}
}

func (p *printer) addressSpace(separator string, space int) {
	if space != 0 {
		p.writef("%saddrspace(%d)", separator, space)
	}
}

// codeSpace prints the address space of a function or a callee, where none would mean the data layout's.
func (p *printer) codeSpace(space int) {
	if space != 0 || p.programSpace != 0 {
		p.writef(" addrspace(%d)", space)
	}
}

// comma separates the i'th item of a list from the one before.
func (p *printer) comma(i int) {
	if i > 0 {
		p.write(", ")
	}
}

// paragraph leaves one blank line.
func (p *printer) paragraph() {
	if n := len(p.out); n > 1 && p.out[n-2] != '\n' {
		p.write("\n")
	}
}

func (p *printer) directive(name string, directive ssa.Directive) {
	if directive.Text != "" {
		p.write(name, " = ")
		p.out = append(spell.Quoted(p.out, directive.Text), '\n')
	}
}

func (p *printer) comdats(symbols []*ssa.Symbol) {
	printed := map[string]bool{}
	for _, s := range symbols {
		if s.Comdat != nil && !printed[s.Comdat.Name] {
			printed[s.Comdat.Name] = true
			p.comdat(s.Comdat)
			p.write(" = comdat ", selections[s.Comdat.Selection], "\n")
		}
	}
}

func (p *printer) comdat(comdat *ssa.Comdat) { p.out = spell.Name(append(p.out, '$'), comdat.Name) }

func (p *printer) typeDefinitions() {
	types := &p.m.Types
	for _, t := range types.NamedStructs() {
		p.typ(t)
		p.out = append(types.AppendStructBody(append(p.out, " = type "...), t), '\n')
	}
}

// leadingModifiers prints what follows a linkage, up to the words that are late.
func (p *printer) leadingModifiers(s *ssa.Symbol) {
	isPreemption := func(word string) bool { return strings.HasPrefix(word, "dso_") }
	p.modifiers(s, isPreemption)
	if s.Visibility != ssa.DefaultVisibility {
		p.write(" ", visibilities[s.Visibility])
	}
	p.modifiers(s, func(word string) bool { return !isPreemption(word) && !isLate(word) })
}

// isLate reports whether a modifier follows a function's parameters.
func isLate(word string) bool { return strings.HasSuffix(word, "unnamed_addr") }

// modifiers prints some of the words of a symbol's decoration, which LLVM wants in several places.
func (p *printer) modifiers(s *ssa.Symbol, wanted func(word string) bool) {
	for _, word := range s.Decoration.Modifiers {
		if wanted(word) {
			p.write(" ", word)
		}
	}
}

func (p *printer) variable(s *ssa.Symbol) {
	p.f = &p.m.Constants
	p.symbol(s)
	p.write(" =")
	if s.Linkage != ssa.External || s.Init == 0 {
		p.write(" ", linkages[s.Linkage])
	}
	p.leadingModifiers(s)
	if s.ThreadLocal && len(s.Decoration.Modifiers) == 0 {
		p.write(" thread_local")
	}
	p.modifiers(s, isLate)
	if s.Kind == ssa.AliasSymbol {
		p.aliasTarget(s)
	} else {
		p.addressSpace(" ", s.AddressSpace)
		p.write(choose(s.ExternallyInitialized, " externally_initialized", ""))
		p.write(choose(s.Constant, " constant ", " global "))
		p.typ(s.Type)
		if s.Init != 0 {
			p.write(" ")
			p.value(s.Init)
		}
	}
	p.placement(s, ", ")
	p.attachments(s.Meta, ", ")
	p.functionAttrs(s.Attrs)
	p.write("\n")
}

func (p *printer) aliasTarget(s *ssa.Symbol) {
	p.write(" alias ")
	p.typ(s.Type)
	p.write(", ")
	if p.f.Op(s.Init).IsPure() { // An expression goes without its type.
		p.value(s.Init)
	} else {
		p.operand(s.Init)
	}
}

func (p *printer) placement(s *ssa.Symbol, separator string) {
	if s.Section != "" {
		p.write(separator, "section ")
		p.out = spell.Quoted(p.out, s.Section)
	}
	for _, clause := range s.Decoration.Placement {
		p.write(separator, clause)
	}
	if s.Comdat != nil {
		p.write(separator, "comdat(")
		p.comdat(s.Comdat)
		p.write(")")
	}
	if s.Align != 0 {
		p.writef("%salign %d", separator, s.Align)
	}
}

func (p *printer) function(s *ssa.Symbol, body *ssa.Function) {
	attrs := p.m.Attrs.List(s.Attrs)
	p.write(choose(body == nil, "declare", "define"))
	if body == nil {
		p.attachments(s.Meta, " ")
	}
	if s.Linkage != ssa.External {
		p.write(" ", linkages[s.Linkage])
	}
	p.leadingModifiers(s)
	p.convention(s.Conv)
	p.attrs(attrs.Result)
	p.write(" ")
	signature := &ssa.Shape{}
	if s.Type.Kind() == ssa.KindFunc {
		signature = p.m.Types.Shape(s.Type)
	}
	p.typ(signature.Elem)
	p.write(" ")
	p.symbol(s)
	p.parameters(signature, attrs, body)
	p.modifiers(s, isLate)
	p.codeSpace(s.AddressSpace)
	p.functionAttrs(s.Attrs)
	p.placement(s, " ")
	if s.GC != "" {
		p.out = spell.Quoted(append(p.out, " gc "...), s.GC)
	}
	if s.Personality != 0 {
		p.f = &p.m.Constants
		p.write(" personality ")
		p.operand(s.Personality)
	}
	if body != nil {
		p.attachments(s.Meta, " ")
		p.body(body)
	}
	p.write("\n")
}

func (p *printer) parameters(signature *ssa.Shape, attrs *ssa.AttrList, body *ssa.Function) {
	p.write("(")
	if body == nil {
		for i, t := range signature.Fields {
			p.comma(i)
			p.typ(t)
			p.attrs(attrs.Param(i))
		}
	} else {
		p.f = body
		p.nameLocals(body)
		for i, param := range body.Params {
			p.comma(i)
			p.argument(param, attrs.Param(i))
		}
	}
	if signature.Variadic {
		p.comma(len(signature.Fields))
		p.write("...")
	}
	p.write(")")
}

func (p *printer) body(f *ssa.Function) {
	p.f = f
	p.write(" {\n")
	for i, object := range f.StackObjects {
		p.writef("  ; stackobject %d: %d bytes, align %d, references at %v\n", i, object.Size, object.Align, object.Refs)
	}
	for b := range f.Blocks() {
		if b != ssa.Entry {
			p.write("\n")
		}
		p.write(p.blockNames[b], ":\n")
		for v := range f.Body(b) {
			p.instruction(v)
		}
	}
	p.write("}")
}

func (p *printer) convention(conv ssa.Conv) {
	switch {
	case conv == ssa.ConvC:
	case int(conv) < len(conventions) && conventions[conv] != "":
		p.write(" ", conventions[conv])
	default:
		p.writef(" cc %d", conv)
	}
}

func (p *printer) attrs(attrs ssa.Attrs) {
	for _, attr := range attrs {
		p.attr(attr, false)
	}
}

func (p *printer) attr(attr ssa.Attr, inGroup bool) {
	p.write(" ")
	switch {
	case attr.Quoted:
		p.out = spell.Quoted(p.out, attr.Key)
		if attr.Value != "" {
			p.out = spell.Quoted(append(p.out, '='), attr.Value)
		}
	case attr.Type != ssa.Void:
		p.write(attr.Key, "(")
		p.typ(attr.Type)
		p.write(")")
	case attr.Value == "":
		p.write(attr.Key)
	case inGroup && (attr.Key == "align" || attr.Key == "alignstack"):
		p.write(attr.Key, "=", attr.Value)
	case attr.Key == "align":
		p.write(attr.Key, " ", attr.Value)
	default:
		p.write(attr.Key, "(", attr.Value, ")")
	}
}

func (p *printer) functionAttrs(list ssa.AttrListID) {
	attrs := p.m.Attrs.List(list).Func
	if p.groups == nil || len(attrs) == 0 {
		p.attrs(attrs)
		return
	}
	group, ok := p.groupOfList[list]
	if !ok {
		group = p.groupOf(attrs)
		p.groupOfList[list] = group
	}
	p.writef(" #%d", group)
}

// groupOf returns the number of the group that has these attributes, which it adds if there is none.
func (p *printer) groupOf(attrs ssa.Attrs) int {
	start := len(p.out)
	for _, attr := range attrs {
		p.attr(attr, true)
	}
	text := string(p.out[start:])
	p.out = p.out[:start]
	group, ok := p.groups[text]
	if !ok {
		group, p.groupList = len(p.groupList), append(p.groupList, text)
		p.groups[text] = group
	}
	return group
}

func (p *printer) attachments(id ssa.MetaID, separator string) {
	for _, attachment := range p.m.Meta.At(id).Attachments {
		p.write(separator, "!", attachment.Kind, " ", attachment.Node)
	}
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
