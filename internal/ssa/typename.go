package ssa

import (
	"fmt"
	"strconv"

	"github.com/stillpoint/stillpoint/internal/spell"
)

// Has reports whether t is a type that has no [Shape], or one whose shape is here.
func (ts *Types) Has(t Type) bool {
	if t.IsPacked() {
		return t.Lane() != Void && t == Packed(t.Lanes(), t.Lane())
	}
	if t.IsComposite() || t.Kind() == KindFunc {
		return t.payload() < len(ts.shapes) && ts.Shape(t).kind == t.Kind()
	}
	return t.Kind() <= KindMetadata
}

// Name returns t as LLVM spells it.
func (ts *Types) Name(t Type) string { return string(ts.AppendName(nil, t)) }

// AppendName appends [Types.Name] to out.
func (ts *Types) AppendName(out []byte, t Type) []byte {
	if !ts.Has(t) {
		return append(out, "<a type of another module>"...)
	}
	switch t.Kind() {
	case KindInt:
		return strconv.AppendInt(append(out, 'i'), int64(t.Bits()), 10)
	case KindFloat:
		if t == F32 {
			return append(out, "float"...)
		}
		return append(out, "double"...)
	case KindPointer:
		if t == Ptr {
			return append(out, "ptr"...)
		}
		return append(strconv.AppendInt(append(out, "ptr addrspace("...), int64(t.AddressSpace()), 10), ')')
	case KindVector:
		return append(ts.AppendName(fmt.Appendf(out, "<%d x ", ts.Shape(t).Len), ts.Shape(t).Elem), '>')
	case KindArray:
		return append(ts.AppendName(fmt.Appendf(out, "[%d x ", ts.Shape(t).Len), ts.Shape(t).Elem), ']')
	case KindStruct:
		if name := ts.Shape(t).Name; name != "" {
			return spell.Global(append(out, '%'), name)
		}
		return ts.AppendStructBody(out, t)
	case KindFunc:
		shape := ts.Shape(t)
		return append(ts.appendFields(append(ts.AppendName(out, shape.Elem), " ("...), shape), ')')
	}
	return append(out, [...]string{KindVoid: "void", KindToken: "token", KindLabel: "label", KindMetadata: "metadata"}[t.Kind()]...)
}

// AppendStructBody appends the definition of a struct type, whether it has a name or not.
func (ts *Types) AppendStructBody(out []byte, t Type) []byte {
	shape := ts.Shape(t)
	switch {
	case shape.Opaque:
		return append(out, "opaque"...)
	case shape.Packed:
		return append(ts.appendFields(append(out, "<{ "...), shape), " }>"...)
	case len(shape.Fields) == 0:
		return append(out, "{}"...)
	}
	return append(ts.appendFields(append(out, "{ "...), shape), " }"...)
}

func (ts *Types) appendFields(out []byte, shape *Shape) []byte {
	separator := ""
	for _, field := range shape.Fields {
		out, separator = ts.AppendName(append(out, separator...), field), ", "
	}
	if shape.Variadic {
		out = append(append(out, separator...), "..."...)
	}
	return out
}

// IntrinsicName returns the symbol name of an overloaded intrinsic at the given types.
func (ts *Types) IntrinsicName(intrinsic Intrinsic, overloads ...Type) string {
	text := append(append(make([]byte, 0, 64), "llvm."...), intrinsic...)
	for _, t := range overloads {
		text = ts.appendOverload(append(text, '.'), t)
	}
	return string(text)
}

func (ts *Types) appendOverload(text []byte, t Type) []byte {
	if !t.IsComposite() || !ts.Has(t) {
		if t == Void || t.Kind() > KindPointer {
			return append(text, "isVoid"...)
		}
		return strconv.AppendInt(append(text, " ifp"[t.Kind()]), int64(t.payload()), 10)
	}
	shape := ts.Shape(t)
	if t.Kind() != KindStruct {
		return ts.appendOverload(strconv.AppendInt(append(text, "va"[t.Kind()-KindVector]), shape.Len, 10), shape.Elem)
	}
	if shape.Name != "" {
		return append(append(text, "s_"...), shape.Name+"s"...)
	}
	text = append(text, "sl_"...)
	for _, field := range shape.Fields {
		text = ts.appendOverload(text, field)
	}
	return append(text, 's')
}
