// Package llvm reads and prints LLVM's text form of IR.
//
// The reader takes LLVM 22's language, and the older spellings of pointers and statepoints. It makes
// one pass over the text: names used before their definition are filled in where they are defined,
// and attribute groups and metadata are decoded at the end. Metadata is kept as text.
// pieces.go shares a long text among the cores.
//
// Its functions are safe for concurrent use, as long as nobody changes a module that is being printed.
package llvm

import (
	"runtime"
	"strings"

	"github.com/stillpoint/stillpoint/internal/datalayout"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/verify"
)

// The reader's limits. Input past one of them is refused with an error that names it.
const (
	MaxFileSize   = 64 << 20 // Bytes of text.
	MaxNesting    = 256      // Levels of types within types, or of constants within constants.
	MaxIntBits    = 1024     // The widest integer type that can be named. Arithmetic stops at 128 bits.
	MaxAttributes = 256      // On one function, call, result or parameter.
	// MaxExpansion, plus four times the file's size, is how many bytes its abbreviations may
	// stand for in all: attribute groups, splats, and the names of types other than structs.
	MaxExpansion = 32 << 20
)

// Parse reads a module and verifies it. Any error is an [*ssa.Error] that calls the text by the given name.
func Parse(name string, text []byte) (*ssa.Module, error) {
	return ParseString(name, string(text[:min(len(text), MaxFileSize+1)]))
}

// ParseString is [Parse] with no copy of the text, which the module keeps.
func ParseString(name, text string) (*ssa.Module, error) {
	return parse(name, text, split{pieces: min(runtime.GOMAXPROCS(0), maxPieces), bytes: minPieceBytes})
}

const maxPieces, minPieceBytes = 8, 64 << 10

func parse(name, text string, split split) (*ssa.Module, error) {
	m, err := read(name, text, split)
	if err != nil && split.pieces > 1 && len(text) >= 2*split.bytes { // Pieces each read the named types again, which counts toward the limits.
		whole := split
		whole.pieces = 1
		m, err = read(name, text, whole)
	}
	if err == nil {
		err = verify.AndMark(m, min(split.pieces, len(text)/split.bytes))
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// A parser turns text into a module. It reports the first error by panicking with it.
type parser struct {
	lexer
	m *ssa.Module
	f *ssa.Function // Where values go: the body being read, or the module's constants.

	layout  datalayout.Measurer
	types   typeNames
	symbols []symbolState // Indexed by SymbolID.
	comdats map[string]*comdatState
	attrs   attrReader
	meta    metaReader
	body    body
	pieces  pieces

	blockAddresses map[ssa.SymbolID][]blockAddress // By the function that they wait for.
	labels         map[ssa.SymbolID]map[string]ssa.Block

	// Stacks of the operands and types of the constructs being read.
	values   []ssa.Value
	typeList []ssa.Type
	depth    int
	expanded int // The bytes that abbreviations have stood for so far.
}

func newParser(name, text string) *parser {
	m := ssa.NewModule(name)
	m.Source.Text = text
	p := &parser{lexer: lexer{source: &m.Source, src: text}, m: m, f: &m.Constants}
	p.layout.Layout = datalayout.Native
	return p
}

func read(name, text string, split split) (m *ssa.Module, err error) {
	if err := checkFormat(&ssa.Source{Name: name}, text); err != nil {
		return nil, err
	}
	p := newParser(name, strings.TrimPrefix(text, "\uFEFF"))
	m, p.pieces.split = p.m, split
	defer p.pieces.drop()
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *ssa.Error:
			m, err = nil, failure
		default:
			panic(failure)
		}
	}()
	for p.next(); p.kind != tokenEOF; {
		if !p.skipPiece() {
			p.topLevel()
		}
	}
	p.finishSymbols()
	p.finishComdats()
	p.finishAttrs()
	p.finishMeta()
	upgradeMemoryIntrinsics(m)
	declareRootChain(m)
	return m, nil
}

func checkFormat(source *ssa.Source, text string) *ssa.Error {
	switch start := text[:min(len(text), 4)]; {
	case start == "BC\xC0\xDE" || start == "\xDE\xC0\x17\x0B":
		return source.Errorf(0, "this is LLVM bitcode; convert it to text with llvm-dis")
	case strings.HasPrefix(start, "\xFF\xFE") || strings.HasPrefix(start, "\xFE\xFF"):
		return source.Errorf(0, "this is UTF-16 text; convert it to UTF-8")
	case len(text) > MaxFileSize:
		return source.Errorf(0, "the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	return nil
}

func (p *parser) topLevel() {
	switch {
	case p.kind == tokenGlobal:
		p.variable()
	case p.kind == tokenLocal:
		p.typeDefinition()
	case p.kind == tokenMeta:
		p.metaDefinition()
	case p.atFunction():
		p.function()
	case p.acceptWord("attributes"):
		p.attrGroup()
	case p.kind == tokenComdat:
		p.comdatDefinition()
	case p.acceptWord("source_filename"):
		p.m.SourceFile = p.directive()
	case p.acceptWord("target"):
		p.target()
	case p.isWord("module"):
		p.moduleAsm()
	case p.isWord("uselistorder"), p.isWord("uselistorder_bb"):
		p.skipUseListOrder()
	default:
		p.unexpected("a definition or a declaration")
	}
}

func (p *parser) atFunction() bool { return p.isWord("define") || p.isWord("declare") }

func (p *parser) directive() ssa.Directive {
	p.expect('=')
	pos := p.pos()
	return ssa.Directive{Text: p.expect(tokenString), Pos: pos}
}

// target reads a triple or a data layout. Whether the module can be compiled under them is for verify.Target to say.
func (p *parser) target() {
	if p.acceptWord("triple") {
		p.m.Triple = p.directive()
		return
	}
	p.expectWord("datalayout")
	p.m.DataLayout = p.directive()
	layout, err := datalayout.Parse(p.m.DataLayout.Text)
	if err != nil {
		p.failAt(p.m.DataLayout.Pos, "%v", err)
	}
	p.layout = datalayout.Measurer{Layout: layout, Types: &p.m.Types}
}

// impliedAlign returns the alignment that the data layout gives to an access or an alloca that states none.
func (p *parser) impliedAlign(t ssa.Type) int64 {
	if p.layout.Layout == datalayout.Native {
		return p.m.Types.Align(t)
	}
	return p.layout.Measure(t).Align
}

// skipUseListOrder passes over a directive about use lists, which this IR does not have.
func (p *parser) skipUseListOrder() {
	for p.kind != '{' && p.kind != tokenEOF {
		p.next()
	}
	p.skipGroup()
}

// enter counts one level of nesting, and leave takes it back.
func (p *parser) enter() {
	p.depth++
	if p.depth > MaxNesting {
		p.failNesting()
	}
}

func (p *parser) leave() { p.depth-- }

func (p *parser) failNesting() { p.failf("nesting is deeper than the limit of %d levels", MaxNesting) }

// expand counts the bytes that an abbreviation stands for. Their limit keeps all later work in proportion to the file.
func (p *parser) expand(pos ssa.Pos, bytes int) {
	p.expanded += bytes
	if limit := p.expansionLimit(); p.expanded > limit {
		p.failAt(pos, "attribute groups, splats and type names expand past this file's limit of %d MiB", limit>>20)
	}
}

func (p *parser) expansionLimit() int { return MaxExpansion + 4*len(p.src) }
