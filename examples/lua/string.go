package main

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A string is its length, its hash, and its bytes padded with zeros to whole words. Strings are not
// interned, so making one is cheap and most are never hashed. But each string of one byte exists once.
var (
	stringLength = field(stringTag, 0, ir.I32, "length")
	stringHash   = ir.Field{Type: ir.I32, Offset: stringLength.Offset + 4, Class: "hash"} // Zero until it is needed.
	stringBytes  = field(stringTag, 1, ir.I8, "")
	stringWords  = field(stringTag, 1, ir.I64, "")

	characters = global{"characters", ir.Ref} // An array of the strings of one byte.
	stringMeta = global{"stringMeta", ir.Ref}
)

const maxStringLength = 1<<31 - 1

func (e *emitter) lengthOf(s ir.Value) ir.Value { return e.ZExt(e.LoadField(s, stringLength), ir.I64) }

func (e *emitter) byteAt(s, i ir.Value) ir.Value {
	return e.ZExt(e.LoadElement(s, stringBytes, i), ir.I64)
}

func (e *emitter) bytesAt(s, i ir.Value) ir.Value {
	return e.Offset(e.GEP(ir.I8, s, i), stringBytes.Offset)
}

func (e *emitter) character(code ir.Value) ir.Value {
	return e.LoadElement(e.read(characters), element, code)
}

func (e *emitter) newString(length ir.Value) ir.Value {
	s := e.tagged(e.allocate(e.I64(0), e.plus(length, gc.WordBytes)), stringTag)
	e.StoreField(s, stringLength, e.Trunc(length, ir.I32))
	return s
}

// returnString returns a new string, or the one that exists if it has one byte.
func (e *emitter) returnString(s ir.Value) {
	e.If(e.eq(e.lengthOf(s), e.I64(1)), func() { e.Return(e.character(e.byteAt(s, e.I64(0)))) })
	e.Return(s)
}

func (e *emitter) eachWord(length ir.Value, visit func(i ir.Value)) {
	e.For(e.I64(0), e.LShr(e.plus(length, gc.WordBytes-1), e.I64(3)), visit)
}

func (e *emitter) stringHash(s ir.Value) ir.Value {
	hash := e.either(func(slow ir.Block) ir.Value {
		hash := e.LoadField(s, stringHash)
		e.require(e.ne(hash, e.I32(0)), slow)
		return hash
	}, func() ir.Value { return e.computeHash(s) })
	return e.ZExt(hash, ir.I64)
}

func (e *emitter) computeHash(s ir.Value) ir.Value {
	return e.routine("computeHash", ir.I32, params{&s}, func() {
		sum := e.Let(e.lengthOf(s))
		e.eachWord(e.lengthOf(s), func(i ir.Value) {
			e.Set(sum, e.scramble(e.Xor(e.Get(sum), e.LoadElement(s, stringWords, i))))
		})
		hash := e.Or(e.Trunc(e.LShr(e.scramble(e.Get(sum)), e.I64(32)), ir.I32), e.I32(-1<<31))
		e.StoreField(s, stringHash, hash)
		e.Return(hash)
	})
}

func (e *emitter) sameText(a, b ir.Value) ir.Value {
	return e.routine("sameText", ir.I1, params{&a, &b}, func() {
		e.returnIf(e.ne(e.lengthOf(a), e.lengthOf(b)), e.Bool(false))
		e.eachWord(e.lengthOf(a), func(i ir.Value) {
			e.returnIf(e.ne(e.LoadElement(a, stringWords, i), e.LoadElement(b, stringWords, i)), e.Bool(false))
		})
		e.Return(e.Bool(true))
	})
}

// compareText orders two strings by their bytes, with a result below, at or above zero.
func (e *emitter) compareText(a, b ir.Value) ir.Value {
	return e.routine("compareText", ir.I64, params{&a, &b}, func() {
		e.eachWord(e.Apply("smin", e.lengthOf(a), e.lengthOf(b)), func(i ir.Value) {
			x, y := e.LoadElement(a, stringWords, i), e.LoadElement(b, stringWords, i)
			e.If(e.ne(x, y), func() {
				e.Return(e.Select(e.below(e.Apply("bswap", x), e.Apply("bswap", y)), e.I64(-1), e.I64(1)))
			})
		})
		e.Return(e.Sub(e.lengthOf(a), e.lengthOf(b)))
	})
}

// substring returns a string's bytes from start up to end, both counted from zero.
func (e *emitter) substring(s, start, end ir.Value) ir.Value {
	return e.routine("substring", ir.Ref, params{&s, &start, &end}, func() {
		length := e.Sub(end, start)
		e.If(e.eq(length, e.I64(1)), func() { e.Return(e.character(e.byteAt(s, start))) })
		e.returnIf(e.less(length, e.I64(1)), e.text(""))
		part := e.newString(length)
		e.CopyMemory(e.bytesAt(part, e.I64(0)), e.bytesAt(s, start), length)
		e.Return(part)
	})
}

// numberText spells a number. All but small natural numbers are left to Go.
func (e *emitter) numberText(v ir.Value) ir.Value {
	return e.routine("numberText", ir.Ref, params{&v}, func() {
		const firstWithExponent = 1e14
		n, exact := e.toInt(e.unbox(v))
		e.If(e.Not(e.And(exact, e.below(e.plus(n, -1), e.I64(firstWithExponent-1)))), func() {
			e.Return(e.callByName("go.numberText", ir.Ref, e.unbox(v)))
		})
		digits, power, rest := e.Let(e.I64(1)), e.Let(e.I64(10)), e.Let(n)
		e.While(func() ir.Value { return e.ICmp(ir.SLE, e.Get(power), n) }, func() {
			e.bump(digits, e.I64(1))
			e.Set(power, e.Mul(e.Get(power), e.I64(10)))
		})
		s := e.newString(e.Get(digits))
		e.For(e.I64(1), e.plus(e.Get(digits), 1), func(i ir.Value) {
			digit := e.plus(e.URem(e.Get(rest), e.I64(10)), '0')
			e.StoreElement(s, stringBytes, e.Sub(e.Get(digits), i), e.Trunc(digit, ir.I8))
			e.Set(rest, e.UDiv(e.Get(rest), e.I64(10)))
		})
		e.returnString(s)
	})
}

func (e *emitter) isText(v ir.Value) ir.Value { return e.Or(e.is(v, stringTag), e.isNumber(v)) }

// join concatenates the first strings and numbers of the overflow list.
func (e *emitter) join(count ir.Value) ir.Value {
	return e.routine("join", ir.Ref, params{&count}, func() {
		length, at := e.Let(e.I64(0)), e.Let(e.I64(0))
		e.For(e.I64(0), count, func(i ir.Value) {
			e.If(e.isNumber(e.listed(i)), func() { e.setListed(i, e.numberText(e.listed(i))) })
			e.bump(length, e.lengthOf(e.listed(i)))
		})
		e.failIf(e.less(e.I64(maxStringLength), e.Get(length)), longString, e.Null(), e.Null(), noOperand)
		s := e.newString(e.Get(length))
		e.For(e.I64(0), count, func(i ir.Value) {
			part := e.listed(i)
			e.CopyMemory(e.bytesAt(s, e.Get(at)), e.bytesAt(part, e.I64(0)), e.lengthOf(part))
			e.bump(at, e.lengthOf(part))
			e.setListed(i, e.Null())
		})
		e.returnString(s)
	})
}
