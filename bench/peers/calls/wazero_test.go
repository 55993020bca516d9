package calls

import (
	"context"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// The WebAssembly opcodes used here.
const (
	wasmLoop, wasmEnd, wasmBranchIf, wasmCall                    = 0x03, 0x0b, 0x0d, 0x10
	wasmGet, wasmSet, wasmTee, wasmConst, wasmNotEqual           = 0x20, 0x21, 0x22, 0x42, 0x52
	wasmAdd, wasmSub, wasmMul, wasmAnd, wasmOr, wasmXor, wasmShl = 0x7c, 0x7d, 0x7e, 0x83, 0x84, 0x85, 0x86
	wasmNoResult                                                 = 0x40
)

var (
	addWasm = wasmModule(false, wasmGet, 0, wasmGet, 1, wasmAdd)
	// f(total, n) calls the host for each number from n down to 1.
	sumWasm = wasmModule(true, wasmLoop, wasmNoResult, wasmGet, 0, wasmGet, 1, wasmCall, 0, wasmSet, 0,
		wasmGet, 1, wasmConst, 1, wasmSub, wasmTee, 1, wasmConst, 0, wasmNotEqual, wasmBranchIf, 0, wasmEnd, wasmGet, 0)
	mixWasm = wasmModule(false, wasmGet, 0, wasmGet, 1, wasmAdd, wasmConst, 3, wasmMul, wasmGet, 0, wasmXor,
		wasmConst, 2, wasmShl, wasmGet, 1, wasmSub, wasmConst, 1, wasmOr, wasmGet, 0, wasmMul,
		wasmGet, 1, wasmConst, 0xff, 0xff, 3, wasmAnd, wasmAdd)
)

// wasmModule returns a module that exports f(i64, i64) i64, and may import env.add of the same type.
func wasmModule(importsAdd bool, body ...byte) []byte {
	const types, imports, functions, exports, code = 1, 2, 3, 7, 10
	oneItem := func(section byte, item ...byte) []byte {
		return append([]byte{section, byte(len(item) + 1), 1}, item...)
	}
	imported, index := []byte(nil), byte(0)
	if importsAdd {
		imported, index = oneItem(imports, []byte("\x03env\x03add\x00\x00")...), 1
	}
	return slices.Concat([]byte("\x00asm\x01\x00\x00\x00"),
		oneItem(types, 0x60, 2, api.ValueTypeI64, api.ValueTypeI64, 1, api.ValueTypeI64), imported,
		oneItem(functions, 0), oneItem(exports, 1, 'f', 0, index),
		oneItem(code, slices.Concat([]byte{byte(len(body) + 2), 0}, body, []byte{wasmEnd})...))
}

var background = context.Background()

func newWazero() wazero.Runtime {
	return wazero.NewRuntimeWithConfig(background, wazero.NewRuntimeConfigCompiler())
}

func wazeroFromGo(b *testing.B) {
	runtime := newWazero()
	defer runtime.Close(background)
	add, stack := must(runtime.Instantiate(background, addWasm)).ExportedFunction("f"), make([]uint64, 2)
	b.ResetTimer()
	for i := range b.N {
		stack[1] = uint64(i + 1)
		check(add.CallWithStack(background, stack))
	}
	checkSum(b, int64(stack[0]))
}

func wazeroToGo(b *testing.B) {
	runtime := newWazero()
	defer runtime.Close(background)
	add, i64s := func(_ context.Context, stack []uint64) { stack[0] += stack[1] }, []api.ValueType{api.ValueTypeI64, api.ValueTypeI64}
	must(runtime.NewHostModuleBuilder("env").NewFunctionBuilder().
		WithGoFunction(api.GoFunc(add), i64s, i64s[:1]).Export("add").Instantiate(background))
	sum := must(runtime.Instantiate(background, sumWasm)).ExportedFunction("f")
	b.ResetTimer()
	checkSum(b, int64(must(sum.Call(background, 0, uint64(b.N)))[0]))
}

func wazeroMix(b *testing.B, runtime wazero.Runtime) {
	module := must(runtime.Instantiate(background, mixWasm))
	checkMix(b, int64(must(module.ExportedFunction("f").Call(background, 20, 22))[0]))
	check(module.Close(background)) // This drops the compiled code too, so that none is found in a cache.
}

func wazeroFirstFunction(b *testing.B) {
	for b.Loop() {
		runtime := newWazero()
		wazeroMix(b, runtime)
		check(runtime.Close(background))
	}
}

func wazeroFurtherFunction(b *testing.B) {
	runtime := newWazero()
	defer runtime.Close(background)
	for b.Loop() {
		wazeroMix(b, runtime)
	}
}
