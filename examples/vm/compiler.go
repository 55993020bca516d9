package main

import (
	"fmt"

	"github.com/stillpoint/stillpoint/ir"
)

const functionName = "function"

func entryName(pc int) string { return fmt.Sprint("entry", pc) }

// compile makes the function, and an entry for each of its loops.
func (v *vm) compile() *ir.Module {
	m := ir.NewModule("vm")
	function := v.defineFunction(m)
	for pc, in := range v.code {
		if in.op == opLoop {
			defineEntry(m, function, pc)
		}
	}
	return m
}

func (v *vm) defineFunction(m *ir.Module) *ir.Symbol {
	set := m.Declare("set", ir.I64, ir.I64)
	b := m.Define(functionName, ir.I64)
	invalid := m.DefineGlobal("invalid", ir.I32)
	invalid.Linkage = ir.Internal
	b.DeoptWhen(invalid)

	var r [len(registers{})]ir.Var
	for i := range r {
		r[i] = b.Let(b.I64(0))
	}
	at := func(pc int) ir.Site {
		var state []ir.Value
		for _, register := range r {
			state = append(state, b.Get(register))
		}
		return b.Site().ID(uint64(pc)).Deopt(state...)
	}
	blocks := make([]ir.Block, len(v.code))
	for pc := range blocks {
		blocks[pc] = b.NewBlock("")
	}
	for pc, in := range v.code {
		if b.IsOpen() {
			b.Jump(blocks[pc])
		}
		b.Begin(blocks[pc])
		switch x, y := b.Get(r[in.b]), b.Get(r[in.c]); {
		case in.op == opConst:
			b.Set(r[in.a], b.I64(in.constant))
		case in.op == opAdd && v.overflows[pc]:
			b.Set(r[in.a], b.Apply("sadd.sat", x, y))
		case in.op == opAdd:
			sum, overflowed := b.Checked(ir.SignedAdd, x, y)
			at(pc).Guard(b.Not(overflowed))
			b.Set(r[in.a], sum)
		case in.op == opGlobal:
			b.Set(r[in.a], b.I64(v.global))
		case in.op == opSet:
			b.Set(r[in.a], at(pc).Call(set, x))
		case in.op == opLoop:
			at(pc).Guard(b.Bool(true))
			b.Branch(b.ICmp(ir.SLT, b.Get(r[in.b]), b.Get(r[in.c])), blocks[in.constant], blocks[pc+1])
		case in.op == opReturn:
			b.Return(b.Get(r[in.a]))
		}
	}
	return b.Function()
}

// defineEntry makes a function of the registers, which runs the rest of a call from the loop at pc.
func defineEntry(m *ir.Module, function *ir.Symbol, pc int) {
	b := m.Define(entryName(pc), ir.I64, m.Types.Array(int64(len(registers{})), ir.I64))
	var state []ir.Value
	for i := range len(registers{}) {
		state = append(state, b.Extract(b.Param(0), i))
	}
	b.Return(b.Site().EnterAt(uint64(pc)).Deopt(state...).Call(function))
}
