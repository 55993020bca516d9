package asm

import (
	"errors"
	"fmt"

	"github.com/twitchyliquid64/golang-asm/obj"
	"github.com/twitchyliquid64/golang-asm/obj/x86"
)

// An Operand is a [Reg], an [Imm], a [Mem] or a [*Label]. Operands never change, so goroutines may share them.
type Operand interface {
	addr(places map[*Label]*obj.Prog) (obj.Addr, error)
}

// A Reg is a register. The opcode decides how much of it is used. Any of golang-asm's converts
// to one, as in Reg(x86.REG_Y3).
type Reg int16

// The general registers. R15 points at the thread's context, and must keep its value.
const (
	AX Reg = x86.REG_AX + iota
	CX
	DX
	BX
	SP
	BP
	SI
	DI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
)

// X0 is the first SSE register; Xn is X0 + n.
const X0 Reg = x86.REG_X0

func (r Reg) isGeneral() bool { return r >= AX && r <= R15 }

func (r Reg) addr(map[*Label]*obj.Prog) (obj.Addr, error) {
	if r < x86.REG_AL || r >= x86.REG_TLS {
		return obj.Addr{}, fmt.Errorf("%d is no register", r)
	}
	return obj.Addr{Type: obj.TYPE_REG, Reg: int16(r)}, nil
}

// An Imm is an immediate. It must fit its instruction, as a signed or an unsigned number.
type Imm int64

func (i Imm) addr(map[*Label]*obj.Prog) (obj.Addr, error) {
	return obj.Addr{Type: obj.TYPE_CONST, Offset: int64(i)}, nil
}

// A Mem is the memory at Base + Index*Scale + Offset. Any part may be left out; Scale is then 1.
type Mem struct {
	Base, Index Reg
	Scale       int16
	Offset      int64
}

// At returns the memory at base + offset.
func At(base Reg, offset int64) Mem { return Mem{Base: base, Offset: offset} }

func (m Mem) addr(map[*Label]*obj.Prog) (obj.Addr, error) {
	isVector := m.Index >= X0 && m.Index <= x86.REG_Z31
	switch {
	case m.Offset != int64(int32(m.Offset)):
		return obj.Addr{}, fmt.Errorf("the displacement %#x does not fit in 32 bits", m.Offset)
	case m.Base != 0 && !m.Base.isGeneral():
		return obj.Addr{}, errors.New("a base must be a general register")
	case m.Index == SP || m.Index != 0 && !m.Index.isGeneral() && !isVector:
		return obj.Addr{}, errors.New("an index must be a vector register, or a general one other than SP")
	case m.Index == 0 && m.Scale != 0:
		return obj.Addr{}, errors.New("a scale needs an index")
	case m.Index != 0 && m.Scale == 0:
		m.Scale = 1
	}
	return obj.Addr{Type: obj.TYPE_MEM, Reg: int16(m.Base), Index: int16(m.Index), Scale: m.Scale, Offset: m.Offset}, nil
}

// A Label is the target of a jump. [Builder.Place] says where it is.
type Label struct{ name string }

// NewLabel returns a label that differs from all others. Errors show its name.
func NewLabel(name string) *Label { return &Label{name} }

func (l *Label) addr(places map[*Label]*obj.Prog) (obj.Addr, error) {
	if l == nil {
		return obj.Addr{}, errors.New("the label is nil")
	}
	if places[l] == nil {
		return obj.Addr{}, fmt.Errorf("label %q is never placed", l.name)
	}
	branch := obj.Addr{Type: obj.TYPE_BRANCH}
	branch.SetTarget(places[l])
	return branch, nil
}
