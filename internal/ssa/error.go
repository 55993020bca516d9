package ssa

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Pos is one more than a byte offset into a module's source text. Zero is unknown. In the core form it may name an [InlinedCall] instead.
type Pos uint32

// A Source is the text that a module was read from. A built module has only a name.
type Source struct{ Name, Text string }

// An Error says what is wrong with a module, and where.
type Error struct {
	File         string
	Line, Column int    // From 1; zero for a module that has no text.
	SourceLine   string // The line at fault.
	Cause        string
}

// Errorf returns an error at a position in s.
func (s *Source) Errorf(pos Pos, format string, args ...any) *Error {
	err := &Error{File: s.Name, Cause: fmt.Sprintf(format, args...)}
	if pos == 0 {
		return err
	}
	offset := min(int(pos-1), len(s.Text))
	start := strings.LastIndexByte(s.Text[:offset], '\n') + 1
	line, _, _ := strings.Cut(s.Text[start:], "\n")
	err.Line, err.Column = strings.Count(s.Text[:start], "\n")+1, offset-start+1
	err.SourceLine = strings.TrimSuffix(line, "\r")
	return err
}

// Errorf returns an error at the instruction v, or at f's own position if v has none.
func (f *Function) Errorf(v Value, format string, args ...any) *Error {
	pos := f.textPos(f.Insts[v].Pos)
	if pos == 0 {
		pos = f.Module.Symbols[f.Symbol].Pos
	}
	return f.Module.Source.Errorf(pos, "in @%s: %s", f.Name(), fmt.Sprintf(format, args...))
}

// Error gives file:line:column and the cause, then the source line with a caret under the column.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + printable(e.Cause)
	}
	const context = 100 // Bytes shown on each side of the column.
	column := min(e.Column-1, len(e.SourceLine))
	start := max(column-context, 0)
	before, rest := e.SourceLine[start:column], e.SourceLine[column:min(column+context, len(e.SourceLine))]
	return fmt.Sprintf("%s:%d:%d: %s\n%s\n%*s", e.File, e.Line, e.Column, printable(e.Cause),
		printable(before+rest), utf8.RuneCountInString(before)+1, "^")
}

// printable blanks the control characters of a module's text, which a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
