package main

import (
	"errors"
	"fmt"
	"math"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// defineHosts gives generated code its Go functions.
func (vm *vm) defineHosts() error {
	return errors.Join(
		vm.engine.Define("go.library", jit.Host2(vm.callLibrary)),
		vm.engine.Define("go.fail", jit.Host4(vm.fail)),
		vm.engine.Define("go.caught", jit.Host0((*jit.Thread).Caught)),
		vm.engine.Define("go.makePolymorphic", jit.Host1(vm.makePolymorphic)),
		vm.engine.Define("go.numberText", jit.Host1(vm.numberText)),
		vm.engine.Define("go.parseNumber", jit.Host1(vm.parseNumber)),
	)
}

func (vm *vm) numberText(_ *jit.Thread, x float64) (text jit.Ref, err error) {
	err = vm.access(func(h heap) { text = h.hold(h.newBytes(appendNumber(nil, x))) })
	return text, err
}

func (vm *vm) parseNumber(_ *jit.Thread, text jit.Ref) (number jit.Ref, err error) {
	err = vm.access(func(h heap) {
		if n, ok := h.toNumber(h.value(text)); ok {
			number = h.hold(numberValue(n))
		}
	})
	return number, err
}

// A hostCall is one call of a library function that is written in Go. The function reads strings
// where they lie in the heap. That is safe because its own strings are not allocated until it returns.
type hostCall struct {
	heap
	name    string
	count   int
	results []result
	built   []byte // The bytes of the results that are strings.
}

type result struct {
	value      value
	isString   bool
	start, end int
}

func (vm *vm) callLibrary(_ *jit.Thread, index, count int) (int, error) {
	b, c := &vm.library[index], &vm.hostCall
	err := vm.access(func(h heap) {
		c.heap, c.name, c.count, c.results, c.built = h, b.name, count, c.results[:0], c.built[:0]
		b.inGo(c)
		c.listResults()
	})
	return len(c.results), err
}

func (c *hostCall) overflow() gc.Slot { return gc.Slot(c.vm.overflow.Address()) }
func (c *hostCall) list() value       { return value(c.overflow().Load()) }

// listResults relies on no result being an object that exists already, which allocating would move.
func (c *hostCall) listResults() {
	if len(c.results) > c.capacity(c.list()) {
		c.overflow().Store(c.allocate(len(c.results), 0).ref())
	}
	for i, r := range c.results {
		if r.isString {
			r.value = c.newBytes(c.built[r.start:r.end])
		}
		c.store(c.list().slot(i), r.value)
	}
}

func (c *hostCall) fail(format string, args ...any) {
	panic(scriptError{fmt.Sprintf(format, args...), 1})
}

func (c *hostCall) check(isRight bool, i int, why string) {
	if !isRight {
		c.fail("%s", badArgument(c.name, i, why))
	}
}

// checkLength refuses a string before Go builds it, so that the heap's limit bounds Go's memory too.
func (c *hostCall) checkLength(n int) {
	if n > maxStringLength {
		c.fail("%s", reasons[longString])
	}
	if uint64(n) > c.vm.heapLimit {
		c.stop(gc.ErrOutOfMemory)
	}
}

func (c *hostCall) arg(i int) value {
	if i >= c.count {
		return nilValue
	}
	return c.load(c.list().slot(i))
}

func (c *hostCall) number(i int) float64 {
	n, ok := c.toNumber(c.arg(i))
	if !ok {
		c.check(false, i, mismatch("number", c.arg(i), i < c.count))
	}
	return n
}

func (c *hostCall) integer(i int) int {
	return int(int32(min(max(c.number(i), math.MinInt32), math.MaxInt32)))
}

func (c *hostCall) optionalInteger(i, otherwise int) int {
	if c.arg(i) == nilValue {
		return otherwise
	}
	return c.integer(i)
}

func (c *hostCall) text(i int) []byte {
	v := c.arg(i)
	if v.isNumber() {
		return appendNumber(nil, v.number())
	}
	if !v.is(stringTag) {
		c.check(false, i, mismatch("string", v, i < c.count))
	}
	return v.bytes()
}

func (c *hostCall) push(v value)         { c.results = append(c.results, result{value: v}) }
func (c *hostCall) pushNumber(x float64) { c.push(numberValue(x)) }
func (c *hostCall) pushInteger(i int)    { c.pushNumber(float64(i)) }
func (c *hostCall) pushString(s string)  { c.pushBytes([]byte(s)) }

func (c *hostCall) pushIf(ok bool, v value) {
	if !ok {
		v = nilValue
	}
	c.push(v)
}

func (c *hostCall) pushBytes(s []byte) {
	c.pushBuilt(func(built []byte) []byte { return append(built, s...) })
}

// pushBuilt returns the string that build appends.
func (c *hostCall) pushBuilt(build func([]byte) []byte) {
	start := len(c.built)
	c.built = build(c.built)
	c.checkLength(len(c.built) - start)
	c.results = append(c.results, result{isString: true, start: start, end: len(c.built)})
}
