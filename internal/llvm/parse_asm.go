package llvm

// This file reads inline assembly. Only that which assembles to nothing is accepted, so its constraints are all that it means.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An inlineAsm is a callee whose arguments have yet to be read.
type inlineAsm struct {
	ssa.Asm
	pos         ssa.Pos
	constraints string
}

// isEmptyAsm reports whether text holds only comments, and directives that change no result.
func isEmptyAsm(text string) bool {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for statement := range strings.SplitSeq(line, ";") {
			words := strings.Fields(statement)
			if len(words) == 0 || words[0] == ".p2align" || words[0] == ".balign" || words[0] == ".align" {
				continue
			}
			// <iostream> makes sure by this that the program is linked with a new enough library.
			if !slices.Equal(words, []string{".globl", "_ZSt21ios_base_library_initv"}) {
				return false
			}
		}
	}
	return true
}

func (p *parser) moduleAsm() {
	pos := p.pos()
	p.next()
	p.expectWord("asm")
	if !isEmptyAsm(p.expect(tokenString)) {
		p.failAt(pos, "module-level inline assembly is not supported, unless it is empty")
	}
}

func (p *parser) inlineAsm() *inlineAsm {
	asm, text := &inlineAsm{pos: p.pos()}, []byte("asm ")
	p.next()
	for _, word := range [...]string{"sideeffect", "alignstack", "inteldialect", "unwind"} {
		if p.acceptWord(word) {
			text = append(append(text, word...), ' ')
			asm.Volatile = asm.Volatile || word == "sideeffect"
		}
	}
	template := p.expect(tokenString)
	if !isEmptyAsm(template) {
		p.failAt(asm.pos, "inline assembly is not supported, unless it is empty")
	}
	p.expect(',')
	asm.constraints = p.expect(tokenString)
	asm.Text = string(spell.Quoted(append(spell.Quoted(text, template), ", "...), asm.constraints))
	return asm
}

// asmCallee returns the symbol that stands for asm at a function type.
func (p *parser) asmCallee(asm *inlineAsm, signature ssa.Type) ssa.Value {
	s := p.m.Intern("llvm.asm " + strconv.Itoa(int(signature)) + " " + asm.Text)
	if s.Asm == nil {
		p.readConstraints(asm, p.m.Types.Shape(signature))
		for len(p.symbols) < len(p.m.Symbols) {
			p.symbols = append(p.symbols, symbolState{})
		}
		p.defineSymbol(s, asm.pos, 0)
		s.Type, s.Intrinsic, s.Asm = signature, "asm", &asm.Asm
	}
	return p.f.AddressOf(s)
}

// readConstraints finds where each output comes from and goes to. Of several alternatives it takes the first.
func (p *parser) readConstraints(asm *inlineAsm, signature *ssa.Shape) {
	var places []string // By output.
	args := 0
	for constraint := range strings.SplitSeq(asm.constraints, ",") {
		constraint, _, _ = strings.Cut(constraint, "|")
		place := strings.TrimLeft(constraint, "=*&%")
		switch {
		case asm.constraints == "":
		case strings.HasPrefix(constraint, "~"):
			asm.ClobbersMemory = asm.ClobbersMemory || constraint == "~{memory}"
		case strings.HasPrefix(constraint, "="):
			output := ssa.AsmOutput{Input: ssa.NoArgument, Pointer: ssa.NoArgument}
			if strings.Contains(constraint, "*") {
				output.Pointer = args
				args++
			}
			asm.Outputs, places = append(asm.Outputs, output), append(places, place)
		default:
			tied, err := strconv.Atoi(place)
			if err != nil && strings.HasPrefix(place, "{") {
				tied = slices.Index(places, place)
			}
			if (err == nil || strings.HasPrefix(place, "{")) && tied >= 0 && tied < len(places) && !strings.Contains(constraint, "*") {
				asm.Outputs[tied].Input = args
			} else if err == nil || place == "" {
				p.failAt(asm.pos, "the constraint %q of inline assembly is malformed, or not supported", constraint)
			}
			args++
		}
	}
	if args != len(signature.Fields) || signature.Variadic {
		p.failAt(asm.pos, "the constraints of inline assembly describe %d arguments, not %d", args, len(signature.Fields))
	}
	for i, output := range asm.Outputs {
		if output.Input == ssa.NoArgument && strings.HasPrefix(places[i], "{") {
			p.failAt(asm.pos, "inline assembly that reads the register %s is not supported", places[i])
		}
	}
}
