package legalize

// This file moves split values to and from the words that a convention assigns them, on either side of a call.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// overflowAt is volatile so that no pass moves it across a safepoint, where its word would be no root.
func overflowAt(e *split.Emitter, word Word) memory.Access {
	a := memory.WordAt(e.Thread(), int64(word.Offset))
	a.Flags = ssa.FlagVolatile | ssa.FlagNoBarrier
	return a
}

// skipsRegisters reports whether the back end must be told that a word is on the stack.
func (c *convention) skipsRegisters(word Word) bool {
	return word.Place == target.OnStack && (word.Param == Padding || c.passings[word.Param].byval != ssa.Void ||
		word.Type == ssa.I64 && c.splitsWide)
}

// fromCallWords makes a value of type t from the first of some words, and returns the rest. A vector stays packed if it may.
func fromCallWords(vectors *vectors, frame *frame, t ssa.Type, p passing, words []ssa.Value) (split.Value, []ssa.Value) {
	e := vectors.e
	if p.byval != ssa.Void {
		count := (e.Types.Size(p.byval) + 7) / 8
		return arith.PointerAs(e, copyOfByval(e, frame, p, words[:count]), t), words[count:]
	}
	if t.IsPlain() || extendedType(t, p) != t {
		return arith.Resize(e, e.Whole(words[0]), t, ssa.OpZExt), words[1:]
	}
	layout := e.Layouts.Of(t)
	if part := packedWordOf(e.Types, e.Features, t); part != ssa.Void && vectors.partOf(t) == part {
		count := len(layout.Parts) / part.Lanes()
		return e.Of(t, words[:count]...), words[count:]
	}
	x, done := e.New(t, len(layout.Parts)), 0
	for _, leaf := range layout.Leaves {
		part, count := wordsOfLeaf(e.Types, e.Features, leaf)
		member := split.Value{Type: leaf.Type, Parts: words[:count]}
		switch {
		case part.IsPacked():
			member = e.Unpack(member.Parts, leaf.Type)
		case travelsAsDouble(e.Types, leaf.Type):
			member = arith.Bitcast(e, e.Whole(words[0]), leaf.Type)
		default:
			member = e.EachLane(leaf.Type, func(i int) split.Value { return arith.Cleared(e, e.Lane(member, i)) })
		}
		done, words = done+copy(x.Parts[done:], member.Parts), words[count:]
	}
	return x, words
}

func copyOfByval(e *split.Emitter, frame *frame, p passing, words []ssa.Value) ssa.Value {
	object, size := frame.object(p.byval, 1, byvalAlign(e.Types, p)), e.Types.Size(p.byval)
	for i, word := range words {
		at := memory.WordAt(object, int64(8*i))
		if left := size - at.Offset; left < 8 {
			memory.StoreWords(e, words[i:], int(left), at)
		} else {
			memory.StorePart(e, word, at)
		}
	}
	return object
}

// appendCallWords is the reverse of fromCallWords, for the source value v. The words that it is to make lead wanted.
func appendCallWords(values *valueMap, words []ssa.Value, v ssa.Value, p passing, wanted []Word) []ssa.Value {
	e := values.e
	if parts := values.packed(v); parts != nil && packedWordOf(e.Types, e.Features, values.src.Type(v)) != ssa.Void {
		return append(words, parts...)
	}
	x := values.get(v)
	switch {
	case p.byval != ssa.Void:
		size := e.Types.Size(p.byval)
		for at := (memory.Access{Pointer: x.Only()}); at.Offset < size; at.Offset += 8 {
			if left := size - at.Offset; left < 8 {
				words = append(words, memory.LoadWords(e, int(left), at)...)
			} else {
				words = append(words, memory.LoadPart(e, wanted[at.Offset/8].Type, at))
			}
		}
		return words
	case extendedType(x.Type, p) != x.Type:
		return append(words, arith.Resize(e, x, ssa.I32, p.extension).Only())
	case x.Type.IsPlain():
		return append(words, x.Only())
	case x.Type.IsInt() && p.extension != 0:
		return append(words, arith.Words(e, x, p.extension)...)
	}
	rest := x.Parts
	for _, leaf := range e.Layouts.Of(x.Type).Leaves {
		member := split.Value{Type: leaf.Type, Parts: rest[:leaf.NumParts]}
		if part := packedWordOf(e.Types, e.Features, leaf.Type); part != ssa.Void {
			member.Parts = e.Pack(member, part)
		} else if travelsAsDouble(e.Types, leaf.Type) {
			member = arith.Bitcast(e, member, ssa.F64)
		}
		words, rest = append(words, member.Parts...), rest[leaf.NumParts:]
	}
	return words
}

// divertOverflow stores those of the operands, from first on, that find no other place, and returns the rest.
func divertOverflow(e *split.Emitter, operands []ssa.Value, first int, wanted []Word) []ssa.Value {
	kept := operands[:first]
	for i, v := range operands[first:] {
		if i < len(wanted) && wanted[i].Place == target.InContext {
			memory.StorePart(e, v, overflowAt(e, wanted[i]))
		} else {
			kept = append(kept, v)
		}
	}
	return kept
}

func anyOverflow(words []Word) bool {
	return slices.ContainsFunc(words, func(word Word) bool { return word.Place == target.InContext })
}

func firstType(words []Word) ssa.Type {
	if len(words) == 0 {
		return ssa.Void
	}
	return words[0].Type
}

// resultWords collects a call's results, just after it.
func resultWords(e *split.Emitter, call ssa.Value, c *convention) []ssa.Value {
	results := c.Results
	words := e.Filled(len(results), call)
	for i, word := range results {
		if i > 0 && word.Place != target.InContext {
			index := slices.Index(c.Convention.Results.Regs[abi.ClassOf(word.Type)], word.Reg)
			words[i] = e.Add(ssa.Inst{Op: ssa.OpResult, Type: word.Type, Aux: int64(index)}, call)
		}
	}
	for i, word := range results {
		if word.Place == target.InContext {
			words[i] = memory.LoadPart(e, word.Type, overflowAt(e, word))
		}
	}
	return words
}

// checkVariadicVectors refuses a type that would need more of a register than a variadic function saves.
func checkVariadicVectors(e *split.Emitter, t ssa.Type) {
	if !t.IsComposite() {
		return
	}
	for _, leaf := range e.Layouts.Of(t).Leaves {
		if leaf.Type.Kind() == ssa.KindVector && !travelsAsDouble(e.Types, leaf.Type) {
			refusal.Raise("only vectors of 64 bits can be variadic arguments")
		}
	}
}
