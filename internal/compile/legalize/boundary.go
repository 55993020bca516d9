package legalize

import (
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A boundary is the function's own side of its calls: how its parameters arrive and its results leave.
type boundary struct {
	e       *split.Emitter
	src     *ssa.Function
	frame   *frame
	values  *valueMap
	vectors *vectors

	symbol   *ssa.Symbol
	own      convention
	operands []ssa.Value // The words of the parameters, or of the return at hand.
	variadic variadicFrame
}

func (b *boundary) reset(e *split.Emitter, src *ssa.Function, frame *frame, values *valueMap, vectors *vectors) {
	b.e, b.src, b.frame, b.values, b.vectors = e, src, frame, values, vectors
	b.symbol, b.variadic = src.Module.Symbols[src.Symbol], variadicFrame{}
	b.own.types, b.own.layouts, b.own.features = e.Types, &e.Layouts, e.Features
}

// receiveParams starts the entry block.
func (b *boundary) receiveParams() {
	b.e.Pos = b.symbol.Pos
	b.own.assignFunction(b.src.Module, b.symbol)
	b.operands = b.operands[:0]
	for _, word := range b.own.Params {
		var v ssa.Value
		if word.Place == target.InContext {
			v = memory.LoadPart(b.e, word.Type, overflowAt(b.e, word))
		} else {
			v = b.e.F.AddParam(word.Type)
			if b.own.skipsRegisters(word) {
				b.e.F.Inst(v).Flags = ssa.FlagOnStack
			}
		}
		if word.Param != Padding {
			b.operands = append(b.operands, v)
		}
	}
	words := b.operands
	for i, param := range b.src.Params {
		t, p := b.src.Type(param), b.own.passings[i]
		if t.IsPlain() && p == (passing{}) {
			b.values.setCore(param, words[0])
			words = words[1:]
			continue
		}
		var x split.Value
		x, words = fromCallWords(b.vectors, b.frame, t, p, words)
		b.values.set(param, x)
	}
}

// ret translates a return of some source values: none or one.
func (b *boundary) ret(args []ssa.Value) {
	b.operands = b.operands[:0]
	if b.own.sret >= 0 {
		b.operands = append(b.operands, b.values.core(b.src.Params[b.own.sret]))
	} else if len(args) > 0 {
		b.operands = appendCallWords(b.values, b.operands, args[0], b.own.resultPassing, nil)
	}
	b.returnWords(b.operands)
}

// returnWords emits a return of the words of a result. It may overwrite the slice.
func (b *boundary) returnWords(words []ssa.Value) {
	b.frame.roots.unlink()
	b.e.Emit(ssa.OpReturn, ssa.Void, divertOverflow(b.e, words, 0, b.own.Results)...)
}
