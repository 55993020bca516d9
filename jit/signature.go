package jit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A signature lists the words in which a function takes its arguments and gives its results.
type signature struct {
	params, results []word
	convention      *target.Convention // Nil for Go values that have no places yet.
	// vectorBytes is the size of its widest vector, or zero. With any, all that is in vector registers has its place among the saved vectors.
	vectorBytes uint8
}

// A word is one scalar that crosses a call, and the Go value that stands for it, if any.
type word struct {
	typ       ssa.Type
	place     target.Place
	extension extension
	isLane    bool   // Whether it shares its word with other lanes of a vector.
	shift     uint8  // Where in that it starts.
	index     uint32 // In a registerFile, among the stack words, or among the overflow words.
	offset    uint32 // Within the Go arguments or result.
}

// An extension is what the upper bits of a narrow integer must hold.
type extension uint8

const (
	anyBits extension = iota
	zeroBits
	signBits
)

func signatureOf(m *ssa.Module, s *ssa.Symbol, features abi.Features) (signature, error) {
	core, err := legalize.SignatureOf(m, s, features)
	if err != nil {
		return signature{}, err
	}
	own := signature{convention: core.Convention}
	for _, list := range [...][]legalize.Word{core.Params, core.Results} {
		for _, w := range list {
			if w.Type.IsPacked() {
				own.vectorBytes = max(own.vectorBytes, uint8(w.Type.Bytes()))
			}
		}
	}
	shape, attrs := m.Types.Shape(s.Type), m.Attrs.List(s.Attrs)
	words := make([]word, 0, len(core.Params)+len(core.Results))
	for _, w := range core.Params {
		if w.Param != legalize.Padding {
			words = own.appendWords(words, w, shape.Fields[w.Param], attrs.Param(w.Param))
		}
	}
	params := len(words)
	for _, w := range core.Results {
		words = own.appendWords(words, w, shape.Elem, attrs.Result)
	}
	own.params, own.results = words[:params], words[params:]
	return own, nil
}

// appendWords takes a vector apart, since Go sees its lanes.
func (s *signature) appendWords(words []word, core legalize.Word, source ssa.Type, attrs ssa.Attrs) []word {
	if s.vectorBytes > 0 && core.Place == target.InRegister && abi.ClassOf(core.Type) == target.Vector {
		number := stackmap.Register(abi.Machine.DWARF(core.Reg)) - stackmap.XMM0
		core.Location = target.Location{Place: target.InContext, Offset: abi.SavedVectors + abi.SavedVectorBytes*int32(number)}
	}
	if !core.Type.IsPacked() {
		return append(words, wordOf(core, source, attrs))
	}
	lane := core.Type.Lane()
	for offset := 0; offset < core.Type.Bytes(); offset += lane.Bytes() {
		words = append(words, word{typ: lane, place: core.Place, isLane: true, shift: uint8(8 * (offset % 8)), index: indexOf(core.Location) + uint32(offset/8)})
	}
	return words
}

func wordOf(core legalize.Word, source ssa.Type, attrs ssa.Attrs) word {
	w := word{typ: core.Type, place: core.Place, index: indexOf(core.Location)}
	if w.typ == ssa.I32 && (source == ssa.I1 || source == ssa.I8 || source == ssa.I16) {
		w.typ, w.extension = source, zeroBits
		if attrs.Has("signext") {
			w.extension = signBits
		}
	}
	return w
}

// fewWords are the arguments of the commonest signatures, for which crossings have a short cut.
type fewWords [4]uint64

// The short cuts' assembly names these registers, as do receive and reply.
var (
	fewArgs    = []stackmap.Register{stackmap.RDI, stackmap.RSI, stackmap.RDX, stackmap.RCX}
	fewResults = []stackmap.Register{stackmap.RAX}
)

// hasFewWords reports whether the Go arguments are laid out as fewWords, and the result as at most one
// such word, and whether the function's convention has them where the short cuts do.
func (s signature) hasFewWords() bool {
	fits := func(words []word, registers []stackmap.Register) bool {
		for i, w := range words {
			isInPlace := i < len(registers) && w.place == target.InRegister && w.index == uint32(registers[i])
			if w.typ != ssa.I64 && w.typ != ssa.Ptr || !isInPlace || w.offset != 8*uint32(i) {
				return false
			}
		}
		return true
	}
	return s.vectorBytes == 0 && fits(s.params, fewArgs) && fits(s.results, fewResults)
}

// accepts reports whether a call with another signature may reach a function with this one.
func (s signature) accepts(call signature) bool {
	suits := func(given, needed word) bool {
		return given.typ == needed.typ && given.place == needed.place && given.index == needed.index && given.shift == needed.shift &&
			(needed.extension == anyBits || needed.extension == given.extension)
	}
	keepsEnough := call.convention.Preserved&^s.convention.Preserved == 0
	return keepsEnough && slices.EqualFunc(call.params, s.params, suits) && slices.EqualFunc(s.results, call.results, suits)
}

func (s signature) String() string {
	list := func(words []word) string {
		names := make([]string, len(words))
		for i, w := range words {
			names[i] = new(ssa.Types).Name(w.typ) + [...]string{"", " zeroext", " signext"}[w.extension]
			if w.isLane {
				names[i] += " lane"
			}
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	text := list(s.params) + " -> " + list(s.results)
	if s.convention != nil && s.convention != &abi.C {
		return s.convention.Name + " " + text
	}
	return text
}

// goSignature returns the types and offsets of the scalars in Go arguments and results. It gives them no places.
func goSignature(args, result reflect.Type) (s signature, err error) {
	if s.params, err = appendScalars(make([]word, 0, 4), args, 0); err == nil {
		s.results, err = appendScalars(s.params[len(s.params):], result, 0)
	}
	return s, err
}

func appendScalars(words []word, t reflect.Type, offset uintptr) (_ []word, err error) {
	w := word{offset: uint32(offset)}
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[Ref]():
		w.typ = ssa.Ref
	case kind == reflect.Struct:
		for i := 0; i < t.NumField() && err == nil; i++ {
			field := t.Field(i)
			words, err = appendScalars(words, field.Type, offset+field.Offset)
		}
		return words, err
	case kind == reflect.Array:
		for i := 0; i < t.Len() && err == nil; i++ {
			words, err = appendScalars(words, t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
		return words, err
	case kind == reflect.Bool:
		w.typ, w.extension = ssa.I1, zeroBits
	case kind == reflect.Int8 || kind == reflect.Int16:
		w.typ, w.extension = ssa.Int(t.Bits()), signBits
	case kind == reflect.Uint8 || kind == reflect.Uint16:
		w.typ, w.extension = ssa.Int(t.Bits()), zeroBits
	case kind >= reflect.Int && kind <= reflect.Uint64:
		w.typ = ssa.Int(t.Bits())
	case kind == reflect.Uintptr:
		w.typ = ssa.Ptr
	case kind == reflect.Float32:
		w.typ = ssa.F32
	case kind == reflect.Float64:
		w.typ = ssa.F64
	default:
		return nil, fmt.Errorf("%w: Go's %v cannot cross into generated code", ErrSignature, t)
	}
	return append(words, w), nil
}

// adopt gives s, which describes Go values, the places of a signature, and reports whether their types agree.
func (s *signature) adopt(placed signature) bool {
	sameType := func(a, b word) bool { return a.typ == b.typ }
	if !slices.EqualFunc(s.params, placed.params, sameType) || !slices.EqualFunc(s.results, placed.results, sameType) {
		return false
	}
	for _, pair := range [...][2][]word{{s.params, placed.params}, {s.results, placed.results}} {
		for i, w := range pair[1] {
			w.offset = pair[0][i].offset
			pair[0][i] = w
		}
	}
	s.vectorBytes = placed.vectorBytes
	return true
}

// place gives s, which describes Go values, the places that C's convention has for their types.
func (s *signature) place() error {
	types := func(words []word) (list []ssa.Type) {
		for _, w := range words {
			list = append(list, w.typ)
		}
		return list
	}
	var m ssa.Module
	placed, err := signatureOf(&m, &ssa.Symbol{Type: m.Types.Func(m.Types.Struct(types(s.results)...), types(s.params)...)}, 0)
	if err != nil {
		return err
	}
	*s, _ = s.serving(placed)
	return nil
}

// serving returns s, which describes a host function's Go values, with the places of a call. It reports whether their types agree.
func (s signature) serving(call signature) (signature, bool) {
	served := signature{params: slices.Clone(s.params), results: slices.Clone(s.results), convention: call.convention}
	if !served.adopt(call) {
		return signature{}, false
	}
	// Go needs no extension of what it is given, and extends what it gives by its own type.
	for i := range served.params {
		served.params[i].extension = anyBits
	}
	for i := range served.results {
		served.results[i].extension = s.results[i].extension
	}
	return served, true
}
