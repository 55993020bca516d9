package asm

import (
	"fmt"
	"math"
	"slices"

	"github.com/twitchyliquid64/golang-asm/obj/x86"
	"golang.org/x/arch/x86/x86asm"
)

// checkEncoding looks in an instruction's bytes for what golang-asm gets wrong without a word.
func (s step) checkEncoding(code []byte) error {
	for _, operand := range s.operands {
		if imm, ok := operand.(Imm); ok && !s.holds(code, imm) {
			return fmt.Errorf("the immediate %#x does not fit", int64(imm))
		}
	}
	return nil
}

// holds reports whether the encoded instruction works on the value imm.
func (s step) holds(code []byte, imm Imm) bool {
	switch s.op {
	case x86.ABYTE, x86.AWORD, x86.ALONG, x86.AQUAD:
		return imm.fits(8 * len(code))
	case x86.AMOVQ:
		if r, ok := s.operands[len(s.operands)-1].(Reg); ok && r.isGeneral() {
			return true
		}
	}
	if imm >= math.MinInt8 && imm <= math.MaxInt8 {
		return true
	}
	inst, err := x86asm.Decode(code, 64)
	if err != nil { // x86asm lacks some vector instructions, and those take one byte.
		return imm.fits(8)
	}
	bits := s.operandBits()
	return imm.fits(bits) && slices.ContainsFunc(inst.Args[:], func(arg x86asm.Arg) bool {
		decoded, ok := arg.(x86asm.Imm)
		return ok && (int64(decoded)^int64(imm))<<(64-bits) == 0
	})
}

// operandBits returns the width that the suffix of the opcode's name stands for.
func (s step) operandBits() int {
	name := s.op.String()
	switch name[len(name)-1] {
	case 'B':
		return 8
	case 'W':
		return 16
	case 'L':
		return 32
	}
	return 64
}

// fits reports whether i is a signed or an unsigned number of that many bits.
func (i Imm) fits(bits int) bool { return i>>(bits-1) == -1 || i>>bits == 0 }
