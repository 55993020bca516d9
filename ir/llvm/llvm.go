// Package llvm reads and prints LLVM's text form of IR. It takes LLVM 22's language, and the older spellings of pointers and statepoints.
package llvm

import (
	"io"

	text "github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
)

// MaxFileSize is the most bytes that [Parse] reads. docs/ir.md has the other limits.
const MaxFileSize = text.MaxFileSize

// Parse reads a module and verifies it. Any error is an [*ir.Error] that calls the source by the given name.
func Parse(name string, source []byte) (*ir.Module, error) {
	m, err := text.Parse(name, source)
	return (*ir.Module)(m), err
}

// ParseString is [Parse] with no copy of the source, which the module keeps.
func ParseString(name, source string) (*ir.Module, error) {
	m, err := text.ParseString(name, source)
	return (*ir.Module)(m), err
}

// Print writes a module as text that LLVM 22 and [Parse] read.
func Print(w io.Writer, m *ir.Module) error { return text.Print(w, (*ssa.Module)(m)) }
