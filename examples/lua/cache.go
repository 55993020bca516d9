package main

import (
	"fmt"

	"github.com/stillpoint/stillpoint/ir"
)

// Each access with a constant key has an inline cache: a global variable, and so a root, that remembers a shape.

// newCache returns the address of a cache with that many words. Those that hold small integers do no harm as roots.
func (e *emitter) newCache(words int64) ir.Value {
	cache := e.module.DefineGlobal(fmt.Sprint("cache.", len(e.module.Symbols)), e.module.Types.Array(words, ir.Ref))
	cache.Linkage = ir.Internal
	return e.AddressOf(cache)
}

// A field's cache says where one shape has the key. A store's also says what adding the key made of another shape.
var (
	cachedShape = field(0, 0, ir.Ref, "cache")
	cachedSlot  = field(0, 1, ir.I64, "cache")
	cachedFrom  = field(0, 2, ir.Ref, "cache")
	cachedTo    = field(0, 3, ir.Ref, "cache")
)

// requireShape checks that an object is a table of the cached shape.
func (e *emitter) requireShape(object, cache ir.Value, miss ir.Block) {
	e.require(e.is(object, tableTag), miss)
	e.require(e.eq(e.LoadField(object, tableShape), e.LoadField(cache, cachedShape)), miss)
}

// requireOwn checks that no metamethod applies, given what a table has for some key.
func (e *emitter) requireOwn(table, v ir.Value, miss ir.Block) {
	e.IfUnlikely(e.isNil(v), func() { e.require(e.isNil(e.LoadField(table, tableMeta)), miss) })
}

// rememberSlot fills a cache and runs then, if a table's shape has a key.
func (e *emitter) rememberSlot(table, key, cache ir.Value, then func(slot ir.Value)) {
	shape := e.LoadField(table, tableShape)
	slot := e.findName(shape, key)
	e.If(e.isFound(slot), func() {
		e.StoreField(cache, cachedShape, shape)
		e.StoreField(cache, cachedSlot, slot)
		then(slot)
	})
}

// getField is object.name.
func (e *emitter) getField(object ir.Value, name string) ir.Value {
	cache := e.newCache(2)
	return e.either(func(miss ir.Block) ir.Value {
		e.requireShape(object, cache, miss)
		v := e.loadSlot(object, e.LoadField(cache, cachedSlot))
		e.requireOwn(object, v, miss)
		return v
	}, func() ir.Value { return e.getFieldMiss(object, e.text(name), cache) })
}

func (e *emitter) getFieldMiss(object, key, cache ir.Value) ir.Value {
	return e.routine("getFieldMiss", ir.Ref, params{&object, &key, &cache}, func() {
		e.If(e.is(object, tableTag), func() {
			e.rememberSlot(object, key, cache, func(slot ir.Value) {
				v := e.loadSlot(object, slot)
				e.returnIf(e.notNil(v), v)
			})
			e.returnIf(e.isNil(e.LoadField(object, tableMeta)), e.Null())
		})
		e.Return(e.index(object, key))
	})
}

// setField is object.name = v.
func (e *emitter) setField(object ir.Value, name string, v ir.Value) {
	if e.vm.methodNames[name] {
		e.If(e.is(object, tableTag), func() { e.ifPrototype(object, e.newEpoch) })
	}
	cache := e.newCache(4)
	e.attempt(func(miss ir.Block) {
		e.requireShape(object, cache, miss)
		slot := e.LoadField(cache, cachedSlot)
		e.requireOwn(object, e.loadSlot(object, slot), miss)
		e.storeSlot(object, slot, v)
	}, func() { e.setFieldMiss(object, e.text(name), v, cache) })
}

func (e *emitter) setFieldMiss(object, key, v, cache ir.Value) {
	e.routine("setFieldMiss", ir.Void, params{&object, &key, &v, &cache}, func() {
		e.attempt(func(general ir.Block) {
			e.require(e.is(object, tableTag), general)
			requireNoHandler := func() { e.require(e.isNil(e.metamethod(object, "__newindex")), general) }
			shape := e.LoadField(object, tableShape)
			slot := e.LoadField(shape, shapeCount)
			e.If(e.ne(shape, e.LoadField(cache, cachedFrom)), func() {
				e.rememberSlot(object, key, cache, func(slot ir.Value) {
					e.If(e.isNil(e.loadSlot(object, slot)), requireNoHandler)
					e.storeSlot(object, slot, v)
					e.Return()
				})
				isSmall := e.And(e.less(slot, e.I64(maxSharedKeys)), e.less(e.read(sharedShapes), e.I64(maxSharedShapes)))
				e.require(e.And(e.isShared(shape), isSmall), general)
				e.StoreField(cache, cachedTo, e.extend(shape, key))
				e.StoreField(cache, cachedFrom, shape)
			})
			requireNoHandler()
			e.If(e.eq(e.capacity(e.LoadField(object, tableStore)), e.plus(slot, tableWords)), func() { e.growStore(object) })
			e.StoreField(object, tableShape, e.LoadField(cache, cachedTo))
			e.storeSlot(object, slot, v)
		}, func() { e.setIndex(object, key, v) })
	})
}
