package isel

import (
	"reflect"
	"testing"

	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/stackmap"
)

// These see every compile until the next of them is called or the test ends, so it must use one worker.

func setTamper(t *testing.T, hook func(at stage, c *Compiler, code *Code)) {
	tamper = hook
	t.Cleanup(func() { tamper = nil })
}

// Observe hands over what the checker is about to see of each function.
func Observe(t *testing.T, visit func(name string, p checker.Program, maps *stackmap.Function)) {
	setTamper(t, func(at stage, c *Compiler, code *Code) {
		if at == encoded {
			visit(c.selector.f.Name(), c.emitter.program(code, c.selector.readValues()), &code.Maps)
		}
	})
}

var ReadMaps = readMaps

// Plant plants a fault in each function that it suits, and reports those whose code or maps then
// differ from the clean ones. With twice, every statepoint is first made one that returns twice.
func Plant(t *testing.T, fault Fault, twice bool, clean func(name string) *Code, changed func(name string)) {
	planted := false
	setTamper(t, func(at stage, c *Compiler, code *Code) {
		f := c.selector.f
		if at == begun && twice {
			makeCallsReturnTwice(f)
		}
		if at == fault.at && fault.plant != nil {
			planted = fault.plant(site{&c.selector, &c.allocator.Result, &c.census, &c.emitter, code})
		}
		if at == encoded && planted && (fault.at == encoded || !reflect.DeepEqual(code, clean(f.Name()))) {
			changed(f.Name())
		}
	})
}

func makeCallsReturnTwice(f *ssa.Function) {
	for i := range f.Calls {
		if call := &f.Calls[i]; call.Traits&ssa.IsLeaf == 0 && call.Conv != ssa.ConvPreserveAll {
			call.Traits |= ssa.ReturnsTwice
		}
	}
}
