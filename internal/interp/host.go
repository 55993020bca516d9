package interp

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// callHost runs a function that the module only declares.
func (m *machine) callHost(name string, call *invocation) exit {
	args := make([]value, len(call.args))
	for i, arg := range call.args {
		args[i] = m.defined(arg.value)
	}
	if host := m.Hosts[name]; host != nil {
		return exit{result: word(host(&HostCall{Args: m.lowWords(args), Deopt: m.lowWords(call.deopt), m: m}))}
	}
	arg := func(i int) value {
		if i >= len(args) {
			m.stop(ErrUndefined, "@%s is called with too few arguments", name)
		}
		return args[i]
	}
	switch name {
	case "gc_alloc":
		refs, raw := min(arg(0).lo, maxRegionBytes), min(arg(1).lo, maxRegionBytes+1)
		o := m.allocateLasting(8*refs+raw, 0)
		o.refBytes, o.inHeap = 8*refs, true
		return exit{result: word(o.address)}
	case "gc_collect", abi.Poll.String(), abi.Escape.String(), abi.CheckStore.String(), abi.CheckCopy.String():
	case abi.BaseOf.String():
		return exit{result: word(m.start(arg(0)))}
	case abi.HoldsRefs.String():
		o := m.heapObject(arg(0).lo)
		return exit{result: boolean(o == nil || o.refsWithin(arg(1).lo-o.address, arg(2).lo) > 0)}
	case "gc_throw", abi.Throw.String():
		m.caught = arg(0)
		return exit{threw: true}
	case "gc_caught", abi.Caught.String():
		return exit{result: m.caught}
	case "print_i64":
		m.print(fmt.Sprintln(int64(arg(0).lo)))
	case "print_f64":
		m.print(formatDouble(arg(0).float(ssa.F64)) + "\n")
	case "memcpy", "memmove":
		m.copyMemory(arg(0), arg(1), arg(2).lo)
		return exit{result: arg(0)}
	case "memset":
		m.fillMemory(arg(0), arg(1), arg(2).lo)
		return exit{result: arg(0)}
	case "memcmp", "bcmp":
		return exit{result: m.compareMemory(arg(0), arg(1), arg(2).lo)}
	case "strlen":
		return exit{result: m.stringLength(arg(0))}
	default:
		return exit{result: m.mathsLibrary(name, call.args, args)}
	}
	return exit{}
}

func (m *machine) lowWords(values []value) []uint64 {
	words := make([]uint64, len(values))
	for i, v := range values {
		words[i] = m.defined(v).lo
	}
	return words
}

func (m *machine) print(text string) {
	if _, err := fmt.Fprint(m.Output, text); err != nil {
		panic(stopped{err})
	}
}

// formatDouble is C's "%.9f".
func formatDouble(x float64) string {
	sign := ""
	if math.Signbit(x) {
		sign = "-"
	}
	switch {
	case math.IsNaN(x):
		return sign + "nan"
	case math.IsInf(x, 0):
		return sign + "inf"
	}
	return fmt.Sprintf("%.9f", x)
}

func (m *machine) compareMemory(x, y value, size uint64) value {
	a, i := m.find(x, size)
	b, j := m.find(y, size)
	return word(uint64(bytes.Compare(a.bytes[i:][:size], b.bytes[j:][:size])))
}

func (m *machine) stringLength(text value) value {
	var n uint64
	for m.defined(m.load(ssa.I8, text.derived(text.lo+n))).lo != 0 {
		n++
	}
	return word(n)
}

func (m *machine) mathsLibrary(name string, typed []argument, args []value) value {
	if len(args) > 0 && typed[0].t.IsFloat() {
		t, intrinsic := typed[0].t, name
		if t == ssa.F32 {
			intrinsic = strings.TrimSuffix(name, "f")
		}
		if result, ok := floatIntrinsic(ssa.Intrinsic(intrinsic), t, t, args); ok {
			return result
		}
	}
	m.stop(ErrUnsupported, "@%s is not defined", name)
	return value{}
}
