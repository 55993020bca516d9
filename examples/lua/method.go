package main

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// A method's cache holds the method itself, however far up the chain of __index it was found. An entry is for
// receivers of one shape and one metatable. The tables on the way are marked as prototypes. Giving one of those
// a metatable, or a value under any name that the script calls as a method, starts a new epoch and voids all entries.
//
// The first entry is checked inline. A miss goes through a patchable site, which starts as a
// call of monomorphicMiss. That replaces the entry, until it has done so too often and has Go patch the
// site to call polymorphicMiss, which keeps several more.
var (
	cachedMeta   = field(0, 1, ir.Ref, "cache")
	cachedEpoch  = field(0, 2, ir.I64, "cache")
	cachedMethod = field(0, 3, ir.Ref, "cache")
	cacheMisses  = field(0, methodEntries*entryWords, ir.I64, "cache")

	epoch       = global{"epoch", ir.I64}
	methodNames = global{"methodNames", ir.Ref} // A table with vm.methodNames as its keys.
)

const (
	methodEntries, entryWords = 5, 4
	maxMisses                 = 16
	callBytes                 = 5
)

func (e *emitter) ifPrototype(table ir.Value, then func()) {
	e.IfUnlikely(e.Trunc(e.LoadField(table, tableID), ir.I1), then)
}

func (e *emitter) markPrototype(table ir.Value) {
	e.StoreField(table, tableID, e.Or(e.LoadField(table, tableID), e.I64(prototypeBit)))
}

func (e *emitter) newEpoch() { e.increment(epoch) }

func (e *emitter) requireEntry(object, entry ir.Value, miss ir.Block) ir.Value {
	e.requireShape(object, entry, miss)
	e.require(e.eq(e.LoadField(object, tableMeta), e.LoadField(entry, cachedMeta)), miss)
	e.require(e.eq(e.read(epoch), e.LoadField(entry, cachedEpoch)), miss)
	return e.LoadField(entry, cachedMethod)
}

// getMethod finds the callee of object:name(). The site that is blamed is the one to patch.
func (e *emitter) getMethod(object ir.Value, name string) ir.Value {
	cache, id := e.newCache(methodEntries*entryWords+1), e.blamed
	e.onLoad = append(e.onLoad, func(m *jit.Module) error {
		e.vm.sites[id].module = m
		return nil
	})
	return e.either(func(miss ir.Block) ir.Value { return e.requireEntry(object, cache, miss) }, func() ir.Value {
		miss := e.module.Declare("monomorphicMiss", ir.Ref, missParams...)
		return e.Site().ID(uint64(id)).Patchable(callBytes).Call(miss, object, e.text(name), cache, e.I64(int64(id)))
	})
}

var missParams = []ir.Type{ir.Ref, ir.Ref, ir.Ptr, ir.I64}

func (e *emitter) defineMethodMisses() {
	countMiss := func(cache ir.Value) ir.Value {
		misses := e.plus(e.LoadField(cache, cacheMisses), 1)
		e.StoreField(cache, cacheMisses, misses)
		return misses
	}
	e.define("monomorphicMiss", ir.Ref, missParams, func() {
		object, key, cache, id := e.Param(0), e.Param(1), e.Param(2), e.Param(3)
		e.If(e.eq(countMiss(cache), e.I64(maxMisses)), func() { e.callByName("go.makePolymorphic", ir.Void, id) })
		e.Return(e.findMethod(object, key, cache))
	})
	e.define("polymorphicMiss", ir.Ref, missParams, func() {
		object, key, cache := e.Param(0), e.Param(1), e.Param(2)
		entry := func(i ir.Value) ir.Value { return e.GEP(ir.Ref, cache, e.Mul(i, e.I64(entryWords))) }
		e.If(e.is(object, stringTag), func() { e.Return(e.findStringMethod(object, key, cache)) })
		for i := 1; i < methodEntries; i++ {
			e.attempt(func(miss ir.Block) { e.Return(e.requireEntry(object, entry(e.int(i)), miss)) }, func() {})
		}
		e.Return(e.findMethod(object, key, entry(e.URem(countMiss(cache), e.I64(methodEntries)))))
	})
}

// makePolymorphic is the host function that patches a method's site.
func (vm *vm) makePolymorphic(_ *jit.Thread, id siteID) (jit.Void, error) {
	for _, site := range vm.sites[id].module.Sites(uint64(id)) { // The optimiser may have copied it.
		if err := site.Retarget(vm.engine.Function("polymorphicMiss")); err != nil {
			return jit.Void{}, err
		}
	}
	return jit.Void{}, nil
}

// findStringMethod keeps its answer in an entry whose shape is true, which no table matches.
func (e *emitter) findStringMethod(object, key, entry ir.Value) ir.Value {
	isCurrent := e.eq(e.read(epoch), e.LoadField(entry, cachedEpoch))
	e.returnIf(e.And(isCurrent, e.eq(e.LoadField(entry, cachedShape), e.constant(trueValue))), e.LoadField(entry, cachedMethod))
	return e.findMethod(object, key, entry)
}

// findMethod is object[key]. If the answer may be cached, it fills an entry.
func (e *emitter) findMethod(object, key, entry ir.Value) ir.Value {
	return e.routine("findMethod", ir.Ref, params{&object, &key, &entry}, func() {
		shape, link := e.Let(e.constant(trueValue)), e.Let(object)
		rememberIfFound := func(method ir.Value) {
			e.If(e.notNil(method), func() {
				e.StoreField(entry, cachedShape, e.Get(shape))
				e.StoreField(entry, cachedMeta, e.metatable(object))
				e.StoreField(entry, cachedEpoch, e.read(epoch))
				e.StoreField(entry, cachedMethod, method)
				e.Return(method)
			})
		}
		e.attempt(func(general ir.Block) {
			e.If(e.is(object, tableTag), func() {
				e.Set(shape, e.LoadField(object, tableShape))
				e.IfElse(e.isShared(e.Get(shape)), func() { // It must lack the key, for which each table has its own value.
					e.require(e.Not(e.isFound(e.findName(e.Get(shape), key))), general)
				}, func() { // A dictionary stands for its one table.
					e.markPrototype(object)
					rememberIfFound(e.lookUp(object, key, e.findName))
				})
			})
			e.For(e.I64(0), e.I64(maxChain), func(ir.Value) {
				class := e.metamethod(e.Get(link), "__index")
				e.require(e.is(class, tableTag), general)
				e.markPrototype(e.metatable(e.Get(link)))
				e.markPrototype(class)
				rememberIfFound(e.lookUp(class, key, e.findName))
				e.Set(link, class)
			})
		}, func() {})
		e.Return(e.index(object, key))
	})
}
