// Package spell writes names and strings as LLVM's text form does.
package spell

import "strings"

// NameBytes are the bytes that a name may hold without quotes.
const NameBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._"

// Global appends the name of a symbol or a type, where digits alone are a number.
func Global(out []byte, name string) []byte {
	if name != "" && strings.Trim(name, "0123456789") == "" {
		return append(out, name...)
	}
	return Name(out, name)
}

// Name appends a name, in quotes if it needs them.
func Name(out []byte, name string) []byte {
	if name != "" && (name[0] < '0' || name[0] > '9') && strings.Trim(name, NameBytes) == "" {
		return append(out, name...)
	}
	return Quoted(out, name)
}

// Quoted appends a string, with all but printable ASCII escaped.
func Quoted(out []byte, text string) []byte {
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
