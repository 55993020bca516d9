package main

import (
	"bytes"
	"slices"

	"github.com/stillpoint/stillpoint/ir"
)

// position makes an index that counts from the end of a string count from its start.
func (e *emitter) position(i, s ir.Value) ir.Value {
	return e.Select(e.less(i, e.I64(0)), e.plus(e.Add(i, e.lengthOf(s)), 1), i)
}

func position(i int, s []byte) int {
	if i < 0 {
		return i + len(s) + 1
	}
	return i
}

func (e *emitter) stringSub() {
	s := e.stringParam(0)
	start := e.Apply("smax", e.position(e.integerParam(1), s), e.I64(1))
	end := e.Apply("smin", e.position(e.optionalInteger(2, e.always(-1)), s), e.lengthOf(s))
	e.yield(e.substring(s, e.plus(start, -1), end))
}

// stringByte is the case of one byte.
func (e *emitter) stringByte() {
	s, i := e.stringParam(0), e.plus(e.optionalInteger(1, e.always(1)), -1)
	isOne := e.Or(e.isNil(e.param(2)), e.eq(e.param(2), e.param(1)))
	e.If(e.And(isOne, e.below(i, e.lengthOf(s))), func() { e.yield(e.boxInt(e.byteAt(s, i))) })
}

func stringByte(c *hostCall) {
	s, first := c.text(0), c.optionalInteger(1, 1)
	last := min(position(c.optionalInteger(2, first), s), len(s))
	for i := max(position(first, s), 1); i <= last; i++ {
		c.pushInteger(int(s[i-1]))
	}
}

// stringChar is the case of one byte.
func (e *emitter) stringChar() {
	code, exact := e.toInt(e.unbox(e.param(0)))
	e.If(e.And(e.eq(e.paramCount(), e.I64(1)), e.And(exact, e.below(code, e.I64(256)))), func() { e.yield(e.character(code)) })
}

func stringChar(c *hostCall) {
	c.pushBuilt(func(s []byte) []byte {
		for i := range c.count {
			code := c.integer(i)
			c.check(code == int(byte(code)), i, "invalid value")
			s = append(s, byte(code))
		}
		return s
	})
}

func stringRep(c *hostCall) {
	s, n := c.text(0), max(c.integer(1), 0)
	c.checkLength(len(s) * n)
	c.pushBytes(bytes.Repeat(s, n))
}

func stringReverse(c *hostCall) {
	s := slices.Clone(c.text(0))
	slices.Reverse(s)
	c.pushBytes(s)
}

// shiftCase turns the letters of one ASCII alphabet into another's.
func (c *hostCall) shiftCase(from, to byte) {
	c.pushBuilt(func(s []byte) []byte {
		for _, b := range c.text(0) {
			if b-from < 26 {
				b += to - from
			}
			s = append(s, b)
		}
		return s
	})
}

// matcher prepares to match the second argument against the first.
func (c *hostCall) matcher() *matcher {
	m := &c.vm.matcher
	m.reset(c.text(0), c.text(1))
	return m
}

// startOfSearch reads the third argument.
func (c *hostCall) startOfSearch(s []byte) int {
	return min(max(position(c.optionalInteger(2, 1), s)-1, 0), len(s))
}

func (c *hostCall) pushCapture(m *matcher, capture capture) {
	if capture.end == atPosition {
		c.pushInteger(capture.start + 1)
	} else {
		c.pushBytes(m.subject[capture.start:capture.end])
	}
}

func (c *hostCall) pushCaptures(m *matcher, captures []capture) {
	for _, capture := range captures {
		c.pushCapture(m, capture)
	}
}

func (c *hostCall) pushBounds(start, end int) {
	c.pushInteger(start + 1)
	c.pushInteger(end)
}

func stringFind(c *hostCall) {
	subject, plain := c.text(0), c.text(1)
	from := c.startOfSearch(subject)
	if c.arg(3).isTrue() || !bytes.ContainsAny(plain, "^$*+?.([%-") {
		if i := bytes.Index(subject[from:], plain); i >= 0 {
			c.pushBounds(from+i, from+i+len(plain))
			return
		}
	} else if m := c.matcher(); m.find(from) {
		c.pushBounds(m.whole.start, m.whole.end)
		c.pushCaptures(m, m.found[:m.captures])
		return
	}
	c.push(nilValue)
}

func stringMatch(c *hostCall) {
	if m := c.matcher(); m.find(c.startOfSearch(m.subject)) {
		c.pushCaptures(m, m.results())
	} else {
		c.push(nilValue)
	}
}

// search is string.find for the prelude's loops. It returns the whole match if there is no capture, and nothing past the end.
func search(c *hostCall) {
	if m := c.matcher(); m.find(c.integer(2) - 1) {
		c.pushBounds(m.whole.start, m.whole.end)
		c.pushCaptures(m, m.results())
	}
}

// substitute is string.gsub with a string as the replacement.
func substitute(c *hostCall) {
	m, template := c.matcher(), c.text(2)
	limit, count := c.optionalInteger(3, len(m.subject)+1), 0
	c.pushBuilt(func(s []byte) []byte {
		copied := 0
		for from := 0; count < limit && (count == 0 || !m.isAnchored) && m.find(from); count++ {
			s = m.expand(append(s, m.subject[copied:m.whole.start]...), template)
			c.checkLength(len(s))
			copied, from = m.whole.end, max(m.whole.end, m.whole.start+1)
		}
		return append(s, m.subject[copied:]...)
	})
	c.pushInteger(count)
}
