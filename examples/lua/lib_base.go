package main

import (
	"fmt"
	"strconv"
	"time"

	"github.com/stillpoint/stillpoint/ir"
)

// pcall is an invoke. It costs nothing until something throws: then the runtime unwinds to its landing pad.
func (e *emitter) pcall() {
	callee, count := e.anyParam(0), e.plus(e.paramCount(), -1)
	args := arguments{count, [...]ir.Value{e.param(1), e.param(2), e.param(3), e.param(4)}}
	e.IfUnlikely(e.isGiven(registerArgs+1), func() { e.shiftList(e.I64(registerArgs+1), e.paramCount(), e.I64(-1)) })
	e.Try(func() {
		first := e.callAt(e.Site(), callee, args)
		count := e.read(resultCount)
		e.IfUnlikely(e.less(e.I64(1), count), func() { e.shiftList(e.I64(1), count, e.I64(1)) })
		e.setListed(e.I64(1), first)
		e.write(resultCount, e.plus(count, 1))
		e.Return(e.constant(trueValue))
	}, func() {
		e.yield(e.constant(falseValue), e.callByName("go.caught", ir.Ref))
	})
}

func baseError(c *hostCall) {
	v, level := c.arg(0), c.optionalInteger(1, 1)
	if level > 0 && (v.is(stringTag) || v.isNumber()) {
		panic(scriptError{string(c.text(0)), level})
	}
	c.throw(v)
}

// assert is the case that passes.
func (e *emitter) assert() {
	e.If(e.isTrue(e.anyParam(0)), func() {
		e.listParams()
		e.yieldListed(e.paramCount())
	})
}

func baseAssert(c *hostCall) {
	if c.arg(1) == nilValue {
		c.fail("assertion failed!")
	}
	c.fail("%s", c.text(1))
}

func (e *emitter) typeName() {
	v := e.anyParam(0)
	for _, t := range []tag{tableTag, stringTag, functionTag} {
		e.If(e.is(v, t), func() { e.yield(e.text(value(t).typeName())) })
	}
	e.If(e.isNumber(v), func() { e.yield(e.text("number")) })
	e.yield(e.Select(e.isNil(v), e.text("nil"), e.text("boolean")))
}

func (e *emitter) next() {
	table := e.tableParam()
	key, v, _ := e.advance(table, e.cursorAfter(table, e.param(1)))
	e.If(e.isNil(key), func() { e.yield(key) })
	e.yield(key, v)
}

func (e *emitter) ipairsStep() {
	i := e.plus(e.integerParam(1), 1)
	v := e.rawGetInt(e.tableParam(), i)
	e.If(e.isNil(v), func() { e.yield() })
	e.yield(e.boxInt(i), v)
}

func (e *emitter) selectValues() {
	count := e.paramCount()
	e.If(e.eq(e.param(0), e.text("#")), func() { e.yield(e.boxInt(e.plus(count, -1))) })
	n := e.integerParam(0)
	n = e.Select(e.less(n, e.I64(0)), e.Add(count, n), e.Apply("smin", n, count))
	e.checkParam(0, e.less(e.I64(0), n), wantIndex)
	e.listParams()
	e.For(n, count, func(i ir.Value) { e.setListed(e.Sub(i, n), e.listed(i)) })
	e.yieldListed(e.Sub(count, n))
}

func (e *emitter) unpack() {
	table := e.tableParam()
	first := e.optionalInteger(1, e.always(1))
	last := e.optionalInteger(2, func() ir.Value { return e.tableLength(table) })
	count := e.Apply("smax", e.plus(e.Sub(last, first), 1), e.I64(0))
	e.reserve(count)
	e.For(e.I64(0), count, func(i ir.Value) { e.setListed(i, e.rawGetInt(table, e.Add(first, i))) })
	e.yieldListed(count)
}

func (e *emitter) getMetatable() {
	shown := e.metamethod(e.anyParam(0), "__metatable")
	e.yield(e.Select(e.isNil(shown), e.metatable(e.param(0)), shown))
}

func (e *emitter) setMetatable() {
	table, meta := e.tableParam(), e.param(1)
	e.checkParam(1, e.Or(e.is(meta, tableTag), e.And(e.isNil(meta), e.isGiven(1))), wantMetatable)
	e.failIf(e.notNil(e.metamethod(table, "__metatable")), protectedMetatable, table, meta, noOperand)
	e.ifPrototype(table, e.newEpoch)
	e.StoreField(table, tableMeta, meta)
	e.yield(table)
}

func (e *emitter) toString() {
	v := e.anyParam(0)
	e.If(e.is(v, stringTag), func() { e.yield(v) })
	e.If(e.isNumber(v), func() { e.yield(e.numberText(v)) })
	handler := e.metamethod(v, "__tostring")
	e.If(e.notNil(handler), func() { e.yield(e.callValue(handler, v)) })
}

func baseToString(c *hostCall) {
	switch v := c.arg(0); v {
	case nilValue:
		c.pushString("nil")
	case falseValue, trueValue:
		c.pushString(strconv.FormatBool(v.isTrue()))
	default: // The address would change, and the collector's identity hash does not.
		c.pushString(fmt.Sprintf("%s: 0x%012x", v.typeName(), c.Hash(v.ref())>>16))
	}
}

func (e *emitter) toNumber() {
	e.If(e.And(e.isNumber(e.param(0)), e.isNil(e.param(1))), func() { e.yield(e.param(0)) })
}

func baseToNumber(c *hostCall) {
	if base := c.optionalInteger(1, 10); base != 10 {
		c.check(base >= 2 && base <= 36, 1, "base out of range")
		n, err := strconv.ParseUint(trimSpace(string(c.text(0))), base, 64)
		c.pushIf(err == nil, numberValue(float64(n)))
		return
	}
	c.check(c.count > 0, 0, reasons[wantValue])
	n, ok := c.toNumber(c.arg(0))
	c.pushIf(ok, numberValue(n))
}

func ioWrite(c *hostCall) {
	for i := range c.count {
		if _, err := c.vm.output.Write(c.text(i)); err != nil {
			c.stop(err)
		}
	}
	c.push(trueValue)
}

func ioFlush(c *hostCall) {
	if err := c.vm.output.Flush(); err != nil {
		c.stop(err)
	}
	c.push(trueValue)
}

func osClock(c *hostCall) { c.pushNumber(time.Since(c.vm.started).Seconds()) }

func osTime(c *hostCall) {
	c.check(c.arg(0) == nilValue, 0, "dates are not supported")
	c.pushNumber(float64(time.Now().Unix()))
}

// An exitError ends the script with a status. Like any error that is not thrown, no pcall catches it.
type exitError int

func (e exitError) Error() string { return fmt.Sprint("exit status ", int(e)) }

func osExit(c *hostCall) { c.stop(exitError(c.optionalInteger(0, 0))) }

func collectGarbage(c *hostCall) {
	option := "collect"
	if c.arg(0) != nilValue {
		option = string(c.text(0))
	}
	switch option {
	case "collect", "step":
		if err := c.Collect(); err != nil {
			c.stop(err)
		}
	case "stop", "restart", "setpause", "setstepmul": // Advice, which this collector has no use for.
	default:
		c.fail("collectgarbage('%s') is not supported", option)
	}
	c.pushInteger(0)
}
