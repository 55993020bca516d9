// Package asm assembles transition hooks and patch stubs with golang-asm, Go's own x86-64 assembler.
//
// Opcodes come from github.com/twitchyliquid64/golang-asm/obj/x86, and operands are in Go's order,
// source first. Where golang-asm would drop an instruction, cut an operand short, leave a jump
// unresolved or end the process, [Builder.Assemble] returns an error. The code works at any address.
//
// Operands are plain values, and they and the functions that make them are safe for concurrent use.
package asm

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/twitchyliquid64/golang-asm/obj"
	"github.com/twitchyliquid64/golang-asm/obj/x86"
	"github.com/twitchyliquid64/golang-asm/objabi"
)

// A Builder collects instructions. The zero value is empty and ready.
// One Builder is not safe for concurrent use; separate ones are.
type Builder struct{ steps []step }

// A step is an instruction, or the place of a label.
type step struct {
	op       obj.As
	operands []Operand
	label    *Label
}

// Emit adds an instruction. Unlike in Go's assembler, moving zero to a register keeps the flags.
func (b *Builder) Emit(op obj.As, operands ...Operand) {
	b.steps = append(b.steps, step{op: op, operands: slices.Clone(operands)})
}

// Place makes a label stand for the next instruction, or for the end of the code if none follows.
func (b *Builder) Place(label *Label) { b.steps = append(b.steps, step{op: obj.ANOP, label: label}) }

// Call adds a call to an absolute address. It changes R11, which carries no argument.
func (b *Builder) Call(address uintptr) { b.throughR11(obj.ACALL, address) }

// Jump adds a jump to an absolute address. It changes R11.
func (b *Builder) Jump(address uintptr) { b.throughR11(obj.AJMP, address) }

func (b *Builder) throughR11(op obj.As, address uintptr) {
	b.Emit(x86.AMOVQ, Imm(address), R11)
	b.Emit(op, R11)
}

// A refusal is a complaint of golang-asm's. It travels as a panic, since after some of them
// golang-asm would call log.Fatal.
type refusal struct{ error }

func refuse(format string, args ...any) {
	for i, arg := range args {
		if p, ok := arg.(*obj.Prog); ok {
			args[i] = p.InstructionString()
		}
	}
	panic(refusal{fmt.Errorf(format, args...)})
}

func newContext() *obj.Link {
	return &obj.Link{
		Arch: &x86.Linkamd64, Headtype: objabi.Hlinux,
		IsAsm:    true, // No padding before jumps.
		DiagFunc: refuse,
	}
}

// golang-asm fills global tables on first use, without a lock.
var fillTables = sync.OnceFunc(func() { x86.Linkamd64.Init(newContext()) })

// Assemble returns the machine code of the instructions so far, or the first fault in them.
func (b *Builder) Assemble() ([]byte, error) {
	fillTables()
	code, err := b.assemble(newContext())
	if err != nil {
		return nil, fmt.Errorf("asm: %w", err)
	}
	return code, nil
}

func (b *Builder) assemble(context *obj.Link) ([]byte, error) {
	// One more than the steps, so that every instruction has a successor to mark its end.
	progs := make([]obj.Prog, len(b.steps)+1)
	progs[len(b.steps)] = obj.Prog{Ctxt: context, As: obj.ANOP}
	places := map[*Label]*obj.Prog{}
	for i, s := range b.steps {
		if s.label != nil && places[s.label] != nil {
			return nil, fmt.Errorf("label %q is placed twice", s.label.name)
		}
		places[s.label] = &progs[i]
	}
	delete(places, nil)
	for i, s := range b.steps {
		progs[i] = obj.Prog{Ctxt: context, As: s.op, Link: &progs[i+1]}
		if err := s.describe(&progs[i], places); err != nil {
			return nil, err
		}
	}
	code, err := encode(context, &progs[0])
	if err != nil {
		return nil, err
	}
	for i, s := range b.steps {
		if err := s.checkEncoding(code[progs[i].Pc:progs[i+1].Pc]); err != nil {
			return nil, fmt.Errorf("%w: %s", err, progs[i].InstructionString())
		}
	}
	return code, nil
}

// describe fills in p's operands.
func (s step) describe(p *obj.Prog, places map[*Label]*obj.Prog) error {
	if !isInstruction(s.op) && s.label == nil {
		return fmt.Errorf("opcode %d is no x86-64 instruction", s.op)
	}
	addrs := make([]obj.Addr, len(s.operands))
	for i, operand := range s.operands {
		if operand == nil {
			return fmt.Errorf("%v has a nil operand", s.op)
		}
		var err error
		if addrs[i], err = operand.addr(places); err != nil {
			return fmt.Errorf("%v: %w", s.op, err)
		}
	}
	switch last := len(addrs) - 1; {
	case last > 0:
		p.From, p.To = addrs[0], addrs[last]
		if last > 1 {
			p.RestArgs = addrs[1:last]
		}
	case last < 0:
	case x86.Linkamd64.UnaryDst[s.op] || s.op == obj.ACALL || s.op == obj.AJMP || addrs[0].Type == obj.TYPE_BRANCH:
		p.To = addrs[0]
	default:
		p.From = addrs[0]
	}
	keepFlags(p)
	return nil
}

func isInstruction(op obj.As) bool {
	return op == obj.ACALL || op == obj.AJMP || op == obj.ARET || op == obj.AUNDEF ||
		op >= obj.ABaseAMD64+obj.A_ARCHSPECIFIC && op < x86.ALAST
}

// keepFlags stops golang-asm from turning a move of zero into an XOR, by loading the address zero instead.
func keepFlags(p *obj.Prog) {
	if p.From.Type != obj.TYPE_CONST || p.From.Offset != 0 || p.To.Type != obj.TYPE_REG || !Reg(p.To.Reg).isGeneral() {
		return
	}
	switch p.As {
	case x86.AMOVQ, x86.AMOVL:
		p.As, p.From.Type = x86.ALEAL, obj.TYPE_MEM
	case x86.AMOVW:
		p.As, p.From.Type = x86.ALEAW, obj.TYPE_MEM
	}
}

func encode(context *obj.Link, first *obj.Prog) (code []byte, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = cause.error
		default:
			err = fmt.Errorf("golang-asm failed: %v", cause)
		}
	}()
	symbol := &obj.LSym{Func: &obj.FuncInfo{Text: first}}
	x86.Linkamd64.Assemble(context, symbol, context.NewProg)
	if slices.ContainsFunc(symbol.R, func(r obj.Reloc) bool { return r.Siz > 0 }) {
		return nil, errors.New("an instruction needs a linker; reach an absolute address with Builder.Call or Builder.Jump")
	}
	return symbol.P, nil
}
