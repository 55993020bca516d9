package main

import "github.com/stillpoint/stillpoint/ir"

// This file has each operation in full, metamethods and errors included. Compiled code calls these when its fast path fails.

const maxChain = 100 // Of __index or __newindex tables.

func (e *emitter) metatable(v ir.Value) ir.Value {
	meta := e.Let(e.Null())
	e.IfElse(e.is(v, tableTag), func() { e.Set(meta, e.LoadField(v, tableMeta)) }, func() {
		e.If(e.is(v, stringTag), func() { e.Set(meta, e.read(stringMeta)) })
	})
	return e.Get(meta)
}

// metamethod returns a value's handler for an event, or nil.
func (e *emitter) metamethod(v ir.Value, event string) ir.Value {
	handler, meta := e.Let(e.Null()), e.metatable(v)
	e.If(e.notNil(meta), func() { e.Set(handler, e.lookUp(meta, e.text(event), e.findName)) })
	return e.Get(handler)
}

// followChain visits an object and then its handlers for an event, until own leaves or a handler is a function.
func (e *emitter) followChain(object ir.Value, event string, own, last func(table ir.Value), call func(handler, object ir.Value)) {
	link := e.Let(object)
	e.For(e.I64(0), e.I64(maxChain), func(depth ir.Value) {
		object := e.Get(link)
		e.If(e.is(object, tableTag), func() { own(object) })
		handler := e.metamethod(object, event)
		e.If(e.isNil(handler), func() {
			e.failIf(e.Not(e.is(object, tableTag)), badIndex, object, object, depth)
			last(object)
		})
		e.If(e.is(handler, functionTag), func() { call(handler, object) })
		e.Set(link, handler)
	})
	e.fail(endlessChain, object, object, noOperand)
}

// index is object[key].
func (e *emitter) index(object, key ir.Value) ir.Value {
	return e.routine("index", ir.Ref, params{&object, &key}, func() {
		e.followChain(object, "__index", func(table ir.Value) {
			v := e.rawGet(table, key)
			e.returnIf(e.notNil(v), v)
		}, func(ir.Value) {
			e.Return(e.Null())
		}, func(handler, object ir.Value) {
			e.Return(e.callValue(handler, object, key))
		})
	})
}

// setIndex is object[key] = v.
func (e *emitter) setIndex(object, key, v ir.Value) {
	e.routine("setIndex", ir.Void, params{&object, &key, &v}, func() {
		store := func(table ir.Value) {
			e.rawSet(table, key, v)
			e.Return()
		}
		e.followChain(object, "__newindex", func(table ir.Value) {
			e.If(e.notNil(e.LoadField(table, tableMeta)), func() {
				e.If(e.notNil(e.rawGet(table, key)), func() { store(table) })
			})
		}, store, func(handler, object ir.Value) {
			e.callValue(handler, object, key, v)
			e.Return()
		})
	})
}

// callable returns a closure that calls an object's __call with the object before the arguments.
func (e *emitter) callable(object ir.Value) ir.Value {
	return e.routine("callable", ir.Ref, params{&object}, func() {
		handler := e.metamethod(object, "__call")
		e.failIf(e.Not(e.is(handler, functionTag)), badCall, object, object, e.I64(0))
		code := e.define("callHandler", ir.Ref, luaParams, func() {
			e.listParams()
			e.shiftList(e.I64(0), e.paramCount(), e.I64(1))
			e.setListed(e.I64(0), e.LoadElement(e.Param(0), upvalues, e.I64(1)))
			e.callAt(e.Site().Tail(), e.LoadField(e.Param(0), upvalues), e.passListed(e.plus(e.paramCount(), 1)))
		})
		e.Return(e.newFunction(code, handler, object))
	})
}

// tryHandlers returns the result of either operand's metamethod, if there is one.
func (e *emitter) tryHandlers(event string, a, b ir.Value, then func(result ir.Value)) {
	handler := e.Let(e.metamethod(a, event))
	e.If(e.isNil(e.Get(handler)), func() { e.Set(handler, e.metamethod(b, event)) })
	e.If(e.notNil(e.Get(handler)), func() { then(e.callValue(e.Get(handler), a, b)) })
}

// coerce returns a number, a string as a number, or else nil.
func (e *emitter) coerce(v ir.Value) ir.Value {
	number := e.Let(e.Select(e.isNumber(v), v, e.Null()))
	e.IfUnlikely(e.is(v, stringTag), func() { e.Set(number, e.callByName("go.parseNumber", ir.Ref, v)) })
	return e.Get(number)
}

// numberOr returns a value as a double, or fails.
func (e *emitter) numberOr(v ir.Value, fail func()) ir.Value {
	return e.unbox(e.either(func(slow ir.Block) ir.Value {
		e.require(e.isNumber(v), slow)
		return v
	}, func() ir.Value {
		coerced := e.coerce(v)
		e.If(e.isNil(coerced), fail)
		return coerced
	}))
}

// operators gives each arithmetic event by its spelling. Negation ignores its second operand.
var operators = map[string]string{"+": "__add", "-": "__sub", "*": "__mul", "/": "__div", "%": "__mod", "^": "__pow"}

// compute does an event's arithmetic on doubles.
func (e *emitter) compute(event string, x, y ir.Value) ir.Value {
	switch event {
	case "__add":
		return e.FAdd(x, y)
	case "__sub":
		return e.FSub(x, y)
	case "__mul":
		return e.FMul(x, y)
	case "__div":
		return e.FDiv(x, y)
	case "__mod":
		return e.FSub(x, e.FMul(e.Apply("floor", e.FDiv(x, y)), y))
	case "__pow":
		return e.Apply("pow", x, y)
	}
	return e.FNeg(x)
}

func (e *emitter) arithmetic(event string, a, b ir.Value) ir.Value {
	return e.routine("arithmetic"+event, ir.Ref, params{&a, &b}, func() {
		x, y := e.coerce(a), e.coerce(b)
		e.If(e.And(e.notNil(x), e.notNil(y)), func() { e.Return(e.box(e.compute(event, e.unbox(x), e.unbox(y)))) })
		e.tryHandlers(event, a, b, func(result ir.Value) { e.Return(result) })
		e.fail(badArithmetic, e.Select(e.isNil(x), a, b), b, e.ZExt(e.notNil(x), ir.I64))
	})
}

// tryCommonHandler is tryHandlers for comparisons, whose operands must be tables that agree on the handler.
func (e *emitter) tryCommonHandler(event string, a, b ir.Value, then func(holds ir.Value)) {
	e.If(e.And(e.is(a, tableTag), e.is(b, tableTag)), func() {
		handler := e.metamethod(a, event)
		e.If(e.notNil(handler), func() {
			e.If(e.eq(handler, e.metamethod(b, event)), func() { then(e.isTrue(e.callValue(handler, a, b))) })
		})
	})
}

// ordered is a < b for the event "__lt" and a <= b for "__le", for operands that are not both numbers.
func (e *emitter) ordered(event string, a, b ir.Value) ir.Value {
	return e.routine("ordered"+event, ir.I1, params{&a, &b}, func() {
		e.If(e.And(e.is(a, stringTag), e.is(b, stringTag)), func() {
			e.Return(e.less(e.compareText(a, b), e.ZExt(e.Bool(event == "__le"), ir.I64)))
		})
		e.tryCommonHandler(event, a, b, func(holds ir.Value) { e.Return(holds) })
		if event == "__le" {
			e.tryCommonHandler("__lt", b, a, func(holds ir.Value) { e.Return(e.Not(holds)) })
		}
		e.fail(badComparison, a, b, noOperand)
	})
}

func (e *emitter) rawEqual(a, b ir.Value) ir.Value {
	return e.routine("rawEqual", ir.I1, params{&a, &b}, func() {
		e.If(e.isNumber(a), func() { e.Return(e.FCmp(ir.FOEQ, e.unbox(a), e.unbox(b))) })
		e.returnIf(e.eq(a, b), e.Bool(true))
		e.If(e.And(e.is(a, stringTag), e.is(b, stringTag)), func() { e.Return(e.sameText(a, b)) })
		e.Return(e.Bool(false))
	})
}

// equalByHandler is a == b for a table and another value.
func (e *emitter) equalByHandler(a, b ir.Value) ir.Value {
	return e.routine("equalByHandler", ir.I1, params{&a, &b}, func() {
		e.tryCommonHandler("__eq", a, b, func(holds ir.Value) { e.Return(holds) })
		e.Return(e.Bool(false))
	})
}

// length is #v. In Lua 5.1 tables have no __len.
func (e *emitter) length(v ir.Value) ir.Value {
	length := e.NewVar(ir.I64)
	e.IfElse(e.is(v, tableTag), func() { e.Set(length, e.tableLength(v)) }, func() {
		e.failIf(e.Not(e.is(v, stringTag)), badLength, v, v, e.I64(0))
		e.Set(length, e.lengthOf(v))
	})
	return e.Get(length)
}

// concatenate joins the first values of the overflow list.
func (e *emitter) concatenate(count ir.Value) ir.Value {
	return e.routine("concatenate", ir.Ref, params{&count}, func() {
		e.For(e.I64(0), count, func(i ir.Value) {
			e.IfUnlikely(e.Not(e.isText(e.listed(i))), func() { e.Return(e.concatenatePairs(count)) })
		})
		e.Return(e.join(count))
	})
}

// concatenatePairs works from the right on a copy of the list, which metamethods overwrite.
func (e *emitter) concatenatePairs(count ir.Value) ir.Value {
	return e.routine("concatenatePairs", ir.Ref, params{&count}, func() {
		parts, last := e.allocate(count, e.I64(0)), e.plus(count, -1)
		e.copySlots(parts, e.I64(0), e.read(overflow), e.I64(0), count)
		right := e.Let(e.listed(last))
		e.For(e.I64(1), count, func(done ir.Value) {
			i, next := e.Sub(last, done), e.NewBlock("")
			a, b := e.LoadElement(parts, element, i), e.Get(right)
			proceed := func(result ir.Value) {
				e.Set(right, result)
				e.Jump(next)
			}
			e.If(e.And(e.isText(a), e.isText(b)), func() {
				e.setListed(e.I64(0), a)
				e.setListed(e.I64(1), b)
				proceed(e.join(e.I64(2)))
			})
			e.tryHandlers("__concat", a, b, proceed)
			e.fail(badConcatenation, e.Select(e.isText(a), b, a), b, e.Add(i, e.ZExt(e.isText(a), ir.I64)))
			e.Begin(next)
		})
		e.Return(e.Get(right))
	})
}
