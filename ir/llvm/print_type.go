package llvm

import (
	"fmt"
	"strconv"

	"github.com/stillpoint/stillpoint/ir"
)

func appendType(out []byte, types *ir.Types, t ir.Type) []byte {
	switch t.Kind() {
	case ir.KindInt:
		return strconv.AppendInt(append(out, 'i'), int64(t.Bits()), 10)
	case ir.KindPointer:
		return appendAddressSpace(append(out, "ptr"...), t.AddressSpace())
	case ir.KindVector, ir.KindArray:
		opener, closer := brackets(types, t)
		out = fmt.Appendf(out, "%s%d x ", opener, types.Shape(t).Len)
		return append(appendType(out, types, types.Shape(t).Elem), closer...)
	case ir.KindStruct:
		if name := types.Shape(t).Name; name != "" {
			return appendGlobalName(append(out, '%'), name)
		}
		return appendStructBody(out, types, t)
	case ir.KindFunc:
		shape := types.Shape(t)
		out = appendTypes(append(appendType(out, types, shape.Elem), " ("...), types, shape.Fields)
		return append(out, parametersEnd(shape)...)
	}
	return append(out, scalarNames[t]...)
}

var scalarNames = map[ir.Type]string{
	ir.Void: "void", ir.F32: "float", ir.F64: "double", ir.Token: "token", ir.Label: "label", ir.Metadata: "metadata",
}

func appendAddressSpace(out []byte, space int) []byte {
	if space == 0 {
		return out
	}
	return append(strconv.AppendInt(append(out, " addrspace("...), int64(space), 10), ')')
}

func appendTypes(out []byte, types *ir.Types, list []ir.Type) []byte {
	for i, t := range list {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendType(out, types, t)
	}
	return out
}

func appendStructBody(out []byte, types *ir.Types, t ir.Type) []byte {
	shape := types.Shape(t)
	if shape.Opaque {
		return append(out, "opaque"...)
	}
	opener, closer := brackets(types, t)
	if out = append(out, opener...); len(shape.Fields) > 0 {
		out = append(appendTypes(append(out, ' '), types, shape.Fields), ' ')
	}
	return append(out, closer...)
}

func parametersEnd(signature *ir.Shape) string {
	switch {
	case !signature.Variadic:
		return ")"
	case len(signature.Fields) == 0:
		return "...)"
	}
	return ", ...)"
}

// appendGlobalName appends the name of a symbol or a type, where digits alone are a number.
func appendGlobalName(out []byte, name string) []byte {
	if _, numbered := smallDecimal(name); numbered {
		return append(out, name...)
	}
	return appendName(out, name)
}

func appendName(out []byte, name string) []byte {
	if name != "" && !isDigit(name[0]) && nameEnd(name, 0) == len(name) {
		return append(out, name...)
	}
	return appendQuoted(out, name)
}

func appendQuoted(out []byte, text string) []byte {
	const digits = "0123456789ABCDEF"
	out = append(out, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			out = append(out, '\\', digits[c>>4], digits[c&15])
		} else {
			out = append(out, c)
		}
	}
	return append(out, '"')
}
