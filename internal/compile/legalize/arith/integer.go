package arith

// This file is integer arithmetic at any width. Each operation uses the core's own where there is one,
// and otherwise extends its arguments to whole words, works on those, and cuts the result back.
//
// A split value's spare bits are zero, and those of a bare row of words may be anything.
// Words and fromWords are the ways from the one to the other.

import (
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
)

// Words returns an integer as i64 words, whose spare bits extension fills.
func Words(e *split.Emitter, x split.Value, extension ssa.Op) []ssa.Value {
	spare := int64(-x.Type.Bits() & 63)
	switch {
	case spare == 0:
		return x.Parts
	case x.Type.IsPlain():
		return e.Filled(1, e.Cast(extension, x.Only(), ssa.I64))
	case extension == ssa.OpZExt:
		return x.Parts
	}
	words := e.Of(x.Type, x.Parts...).Parts
	top := &words[len(words)-1]
	if constant, ok := e.F.IsConst(*top); ok {
		*top = e.Word(constant << spare >> spare)
	} else {
		*top = e.OpConst(ssa.OpAShr, e.OpConst(ssa.OpShl, *top, spare), spare)
	}
	return words
}

// fromWords returns the low bits of some words as an integer of type t.
func fromWords(e *split.Emitter, t ssa.Type, words []ssa.Value) split.Value {
	if t.IsPlain() {
		return e.Whole(e.Cast(ssa.OpTrunc, words[0], t))
	}
	return Cleared(e, split.Value{Type: t, Parts: words[:split.WordsIn(t.Bits())]})
}

// Cleared returns a scalar with any spare bits zero.
func Cleared(e *split.Emitter, x split.Value) split.Value {
	used := x.Type.Bits() % 64
	if x.Type.IsPlain() || used == 0 {
		return x
	}
	x = e.Of(x.Type, x.Parts...)
	top, mask := &x.Parts[len(x.Parts)-1], int64(1)<<used-1
	if constant, ok := e.F.IsConst(*top); ok {
		*top = e.Word(constant & mask)
	} else {
		*top = e.OpConst(ssa.OpAnd, *top, mask)
	}
	return x
}

// Number returns the constant x, sign-extended to the integer type t.
func Number(e *split.Emitter, t ssa.Type, x int64) split.Value {
	words := e.Filled(split.WordsIn(t.Bits()), e.Word(x>>63))
	words[0] = e.Word(x)
	return fromWords(e, t, words)
}

// signBit returns the least signed integer of type t.
func signBit(e *split.Emitter, t ssa.Type) split.Value {
	words := e.Filled(split.WordsIn(t.Bits()), e.Word(0))
	words[len(words)-1] = e.Word(1 << ((t.Bits() - 1) % 64))
	return fromWords(e, t, words)
}

// Resize truncates or extends an integer to type t.
func Resize(e *split.Emitter, x split.Value, t ssa.Type, extension ssa.Op) split.Value {
	grows := t.Bits() > x.Type.Bits()
	switch {
	case x.Type == t:
		return x
	case x.Type.IsPlain() && t.IsPlain() && grows:
		return e.Whole(e.Cast(extension, x.Only(), t))
	case x.Type.IsPlain() && t.IsPlain():
		return e.Whole(e.Cast(ssa.OpTrunc, x.Only(), t))
	case !grows:
		return fromWords(e, t, Words(e, x, ssa.OpZExt))
	}
	low := Words(e, x, extension)
	words := e.Filled(split.WordsIn(t.Bits()), 0)
	if copy(words, low) < len(words) {
		copy(words[len(low):], e.Filled(len(words), wordAbove(e, low, extension)))
	}
	if extension == ssa.OpZExt && !t.IsPlain() {
		return split.Value{Type: t, Parts: words}
	}
	return fromWords(e, t, words)
}

// wordAbove returns the word that extends a number.
func wordAbove(e *split.Emitter, words []ssa.Value, extension ssa.Op) ssa.Value {
	if extension == ssa.OpZExt {
		return e.Word(0)
	}
	return e.OpConst(ssa.OpAShr, words[len(words)-1], 63)
}

// binary applies a binary operator: any at all to core types, and those of integers to the rest.
func binary(e *split.Emitter, op ssa.Op, x, y split.Value) split.Value {
	if split.IsArithmetic(x.Type) {
		return e.Whole(e.Op(op, x.Only(), y.Only()))
	}
	if op == ssa.OpAnd || op == ssa.OpOr || op == ssa.OpXor {
		result := e.New(x.Type, len(x.Parts))
		for i := range result.Parts {
			result.Parts[i] = e.Op(op, x.Parts[i], y.Parts[i])
		}
		return result
	}
	extension := ssa.OpZExt
	if op == ssa.OpAShr || op == ssa.OpSDiv || op == ssa.OpSRem {
		extension = ssa.OpSExt
	}
	if op.IsDivision() && len(x.Parts) > 1 {
		return divideWide(e, op, x, y)
	}
	a, b := Words(e, x, extension), Words(e, y, extension)
	switch {
	case len(a) == 1:
		return fromWords(e, x.Type, e.Filled(1, e.Op(op, a[0], b[0])))
	case op == ssa.OpAdd || op == ssa.OpSub:
		return fromWords(e, x.Type, addWords(e, op, a, b))
	case op == ssa.OpMul:
		return fromWords(e, x.Type, multiplyWords(e, a, b))
	}
	return fromWords(e, x.Type, shiftWords(e, op, a, b[0], wordAbove(e, a, extension)))
}

func binaryConst(e *split.Emitter, op ssa.Op, x split.Value, y int64) split.Value {
	return binary(e, op, x, Number(e, x.Type, y))
}

// shift is binary for a shift whose count is an i64.
func shift(e *split.Emitter, op ssa.Op, x split.Value, count ssa.Value) split.Value {
	return binary(e, op, x, Resize(e, e.Whole(count), x.Type, ssa.OpZExt))
}

// Negate returns 0 - x.
func Negate(e *split.Emitter, x split.Value) split.Value {
	return binary(e, ssa.OpSub, Number(e, x.Type, 0), x)
}

func isNegative(e *split.Emitter, x split.Value) ssa.Value {
	return Compare(e, ssa.SLT, x, Number(e, x.Type, 0))
}

func negateIf(e *split.Emitter, condition ssa.Value, x split.Value) split.Value {
	return e.Choose(condition, Negate(e, x), x)
}

// addWords adds or subtracts.
func addWords(e *split.Emitter, op ssa.Op, a, b []ssa.Value) []ssa.Value {
	step := func(x, y ssa.Value, last bool) (result, carry ssa.Value) {
		result = e.Op(op, x, y)
		switch {
		case last || e.IsZero(y) || op == ssa.OpAdd && e.IsZero(x):
			return result, e.Word(0)
		case op == ssa.OpAdd:
			return result, e.Cast(ssa.OpZExt, e.ICmp(ssa.ULT, result, x), ssa.I64)
		}
		return result, e.Cast(ssa.OpZExt, e.ICmp(ssa.ULT, x, y), ssa.I64)
	}
	sum, carry := e.Filled(len(a), 0), e.Word(0)
	for i := range sum {
		partial, first := step(a[i], b[i], i == len(a)-1)
		sum[i], carry = step(partial, carry, i == len(a)-1)
		carry = e.Op(ssa.OpOr, first, carry)
	}
	return sum
}

func multiplyWords(e *split.Emitter, a, b []ssa.Value) []ssa.Value {
	n := len(a)
	product := e.Filled(n, e.Word(0))
	for i := range a {
		low, high := e.Filled(n, e.Word(0)), e.Filled(n, e.Word(0))
		for j := range n - i {
			low[i+j] = e.Op(ssa.OpMul, a[i], b[j])
			if i+j+1 < n {
				high[i+j+1] = e.Op(ssa.OpUMulHigh, a[i], b[j])
			}
		}
		product = addWords(e, ssa.OpAdd, addWords(e, ssa.OpAdd, product, low), high)
	}
	return product
}

// shiftWords moves whole words first, then bits. A right shift brings in copies of above.
func shiftWords(e *split.Emitter, op ssa.Op, a []ssa.Value, count, above ssa.Value) []ssa.Value {
	along, across, direction := ssa.OpLShr, ssa.OpShl, 1
	if op == ssa.OpShl {
		along, across, direction = ssa.OpShl, ssa.OpLShr, -1
	}
	moved := func(words []ssa.Value, by int) []ssa.Value {
		result := e.Filled(len(words), above)
		for i := range result {
			if from := i + direction*by; from >= 0 && from < len(words) {
				result[i] = words[from]
			}
		}
		return result
	}
	result := e.Filled(len(a), 0)
	if known, ok := e.F.IsConst(count); ok {
		whole, bits := int(uint64(known)/64), known&63
		next := moved(a, whole+1)
		for i, word := range moved(a, whole) {
			result[i] = e.OpConst(along, word, bits)
			if bits != 0 {
				result[i] = e.Op(ssa.OpOr, result[i], e.OpConst(across, next[i], 64-bits))
			}
		}
		return result
	}
	for by := 1; by < len(a); by *= 2 {
		far := e.ICmpConst(ssa.NE, e.OpConst(ssa.OpAnd, count, int64(64*by)), 0)
		a = e.Choose(far, split.Value{Parts: moved(a, by)}, split.Value{Parts: a}).Parts
	}
	// Core shifts take their count modulo 64, so one more than its complement is 64 less the count.
	complement := e.OpConst(ssa.OpXor, count, -1)
	for i, next := range moved(a, 1) {
		result[i] = e.Op(ssa.OpOr, e.Op(along, a[i], count), e.Op(across, e.OpConst(across, next, 1), complement))
	}
	return result
}

// Compare compares two integers or pointers.
func Compare(e *split.Emitter, p ssa.IntPredicate, x, y split.Value) ssa.Value {
	if split.IsArithmetic(x.Type) || x.Type.IsPointer() || x.Type == ssa.I1 && p.IsEquality() {
		return e.ICmp(p, x.Only(), y.Only())
	}
	extension, unsigned := ssa.OpZExt, p
	if p.IsSigned() {
		extension, unsigned = ssa.OpSExt, p-ir.SLT+ssa.ULT
	}
	a, b := Words(e, x, extension), Words(e, y, extension)
	top := len(a) - 1
	if top == 0 || p == ssa.SLT && areZero(e, b) {
		return e.ICmp(p, a[top], b[top])
	}
	if p.IsEquality() {
		difference := e.Word(0)
		for i := range a {
			difference = e.Op(ssa.OpOr, difference, e.Op(ssa.OpXor, a[i], b[i]))
		}
		return e.ICmpConst(p, difference, 0)
	}
	result := e.ICmp(unsigned, a[0], b[0])
	for i := 1; i < top; i++ {
		result = e.Pick(e.ICmp(ssa.EQ, a[i], b[i]), result, e.ICmp(unsigned, a[i], b[i]))
	}
	return e.Pick(e.ICmp(ssa.EQ, a[top], b[top]), result, e.ICmp(p, a[top], b[top]))
}

func areZero(e *split.Emitter, words []ssa.Value) bool {
	for _, word := range words {
		if !e.IsZero(word) {
			return false
		}
	}
	return true
}

// extreme returns x if it stands in the relation p to y, and otherwise y: a minimum or a maximum.
func extreme(e *split.Emitter, p ssa.IntPredicate, x, y split.Value) split.Value {
	return e.Choose(Compare(e, p, x, y), x, y)
}

// excessBits returns, as an i64, how far x must be shifted right to fit in the given number of bits.
func excessBits(e *split.Emitter, x split.Value, bits int) ssa.Value {
	excess := e.Op(ssa.OpSub, e.Word(int64(x.Type.Bits()-bits)), leadingZeros(e, x))
	return extreme(e, ssa.SGT, e.Whole(excess), Number(e, ssa.I64, 0)).Only()
}

func divideWide(e *split.Emitter, op ssa.Op, x, y split.Value) split.Value {
	var xNegative, yNegative ssa.Value
	if op == ssa.OpSDiv || op == ssa.OpSRem {
		xNegative, yNegative = isNegative(e, x), isNegative(e, y)
		x, y = negateIf(e, xNegative, x), negateIf(e, yNegative, y)
	}
	quotient, remainder := divideUnsigned(e, x, y)
	switch op {
	case ssa.OpUDiv:
		return quotient
	case ssa.OpURem:
		return remainder
	case ssa.OpSDiv:
		return negateIf(e, e.Op(ssa.OpXor, xNegative, yNegative), quotient)
	}
	return negateIf(e, xNegative, remainder)
}

// divideUnsigned emits a loop that divides the remainder's top 64 bits by the divisor's top 32, rounded
// up. That never overestimates, and settles some 30 bits of the quotient a trip. A zero divisor traps.
func divideUnsigned(e *split.Emitter, x, y split.Value) (quotient, remainder split.Value) {
	yShift := excessBits(e, y, 32)
	roundUp := e.Cast(ssa.OpZExt, e.ICmpConst(ssa.NE, yShift, 0), ssa.I64)
	yTop := e.Op(ssa.OpAdd, shift(e, ssa.OpLShr, y, yShift).Parts[0], roundUp)
	zero := Number(e, x.Type, 0)

	header := e.BeginBlock()
	quotient, remainder = e.BeginPhis(zero), e.BeginPhis(x)
	body, done := e.Fork(Compare(e, ssa.UGE, remainder, y), 0, 0)

	e.Block = body
	xShift := extreme(e, ssa.UGT, e.Whole(excessBits(e, remainder, 64)), e.Whole(yShift)).Only()
	digits := e.Whole(e.Op(ssa.OpUDiv, shift(e, ssa.OpLShr, remainder, xShift).Parts[0], yTop))
	digits = Resize(e, extreme(e, ssa.UGT, digits, Number(e, ssa.I64, 1)), x.Type, ssa.OpZExt)
	estimate := shift(e, ssa.OpShl, digits, e.Op(ssa.OpSub, xShift, yShift))
	e.AddIncoming(quotient, binary(e, ssa.OpAdd, quotient, estimate))
	e.AddIncoming(remainder, binary(e, ssa.OpSub, remainder, binary(e, ssa.OpMul, estimate, y)))
	e.JumpTo(header)

	e.Block = done
	return quotient, remainder
}
