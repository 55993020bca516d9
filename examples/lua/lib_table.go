package main

import "github.com/stillpoint/stillpoint/ir"

func (e *emitter) tableInsert() {
	table := e.tableParam()
	end := e.plus(e.tableLength(table), 1)
	e.If(e.eq(e.paramCount(), e.I64(2)), func() {
		e.rawSetInt(table, end, e.param(1))
		e.yield()
	})
	e.failIf(e.ne(e.paramCount(), e.I64(3)), insertCount, table, table, noOperand)
	position := e.integerParam(1)
	e.For(e.I64(0), e.Sub(end, position), func(moved ir.Value) {
		i := e.Sub(end, moved)
		e.rawSetInt(table, i, e.rawGetInt(table, e.plus(i, -1)))
	})
	e.rawSetInt(table, position, e.param(2))
	e.yield()
}

func (e *emitter) tableRemove() {
	table := e.tableParam()
	last := e.tableLength(table)
	position := e.optionalInteger(1, func() ir.Value { return last })
	e.If(e.Not(e.below(e.plus(position, -1), last)), func() { e.yield() })
	removed := e.rawGetInt(table, position)
	e.For(position, last, func(i ir.Value) { e.rawSetInt(table, i, e.rawGetInt(table, e.plus(i, 1))) })
	e.rawSetInt(table, last, e.Null())
	e.yield(removed)
}

func (e *emitter) tableConcat() {
	table, separator := e.tableParam(), e.Let(e.text(""))
	e.If(e.notNil(e.param(1)), func() { e.Set(separator, e.stringParam(1)) })
	first := e.optionalInteger(2, e.always(1))
	end := e.plus(e.optionalInteger(3, func() ir.Value { return e.tableLength(table) }), 1)
	count := e.Let(e.I64(0))
	add := func(part ir.Value) {
		e.setListed(e.Get(count), part)
		e.bump(count, e.I64(1))
	}
	e.reserve(e.twice(e.Apply("smax", e.Sub(end, first), e.I64(0))))
	e.For(first, end, func(i ir.Value) {
		item := e.rawGetInt(table, i)
		e.failIf(e.Not(e.isText(item)), badItem, item, item, i)
		e.If(e.And(e.ne(i, first), e.ne(e.lengthOf(e.Get(separator)), e.I64(0))), func() { add(e.Get(separator)) })
		add(item)
	})
	e.yield(e.join(e.Get(count)))
}
