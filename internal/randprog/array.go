package randprog

import (
	"fmt"
	"slices"
)

// An array is some elements, after a header that starts with their number.
//
// That length is only what checks compare with. The memory is always large enough for every access that the
// kernel could make, so a program stays defined whatever is stored over the length.
type array struct {
	kind  *kind // Of each element.
	home  home
	start value
	// reaches give, for each access, how many elements it needs in a trial.
	reaches []func(*trial) int
	// length, if not nil, overrides the length that the accesses need.
	length func(*trial) int
	known  value // The length, if the kernel does not load it each time.
	whole  bool  // It holds small whole numbers, and is never written.
	bytes  int   // Of a global or a local: the most that any trial needs.
}

type home uint8

const (
	inHeap   home = iota
	passedIn      // A global or the caller's stack, as each trial likes.
	inGlobal
	inFrame
)

// A layout is what all the arrays of a kernel have in common.
type layout struct {
	header     int // In bytes. With none, lengths are parameters.
	lengthKind *kind
	typed      bool // Accesses have C's alias tags, so only arrays of one kind overlap.
	unaliased  bool // The parameters are noalias.
	clobbers   bool // Arrays may overlap each other's headers.
	packed     bool // Elements need not be aligned.
}

// chooseArrays gives the kernel arrays of a few kinds, and a layout that suits them.
func (k *kernel) chooseArrays(count int, kinds ...*kind) {
	k.layout = layout{header: pick(k.program, 0, 0, 8, 8, 16), lengthKind: pick(k.program, i32, i32, i64), typed: k.oneIn(2), unaliased: k.oneIn(8)}
	allIntegers := !slices.ContainsFunc(kinds, func(of *kind) bool { return of.class != integer })
	if slices.Contains(kinds, nullable) { // References lead an object.
		k.header = 0
	}
	k.clobbers = k.header > 0 && allIntegers && !k.unaliased && k.oneIn(2)
	k.packed = allIntegers && !k.typed && k.oneIn(5)
	k.lanes = slices.DeleteFunc(slices.Clone(kinds), func(of *kind) bool { return !of.isNumber() })
	if len(k.lanes) == 0 {
		k.lanes = []*kind{i32}
	}
	usual := pick(k.program, inHeap, inHeap, inHeap, passedIn, passedIn, inGlobal)
	for i := range count {
		k.addArray(kinds[i%len(kinds)], pick(k.program, usual, usual, usual, usual, home(k.below(4))))
	}
}

func (k *kernel) addArray(of *kind, where home) *array {
	a := &array{kind: of, home: where}
	if of == nullable {
		a.home = inHeap
	}
	switch a.home {
	case inGlobal:
		a.start = value{fmt.Sprintf("%s.array%d", k.self.name, len(k.arrays)), raw}
	case inFrame:
		a.start = value{k.newName(), raw}
	default:
		a.start = k.param([...]*kind{inHeap: interior, passedIn: raw}[a.home], func(t *trial) value { return t.starts[a] })
	}
	k.arrays = append(k.arrays, a)
	return a
}

// source returns an array to read, which most often has elements of a kind.
func (k *kernel) source(of *kind) *array {
	for range 8 {
		if a := pick(k.program, k.arrays...); a.kind == of && (a != k.arrays[0] || k.oneIn(4)) {
			return a
		}
	}
	return pick(k.program, k.arrays...)
}

// target returns an array to write, which is most often the first.
func (k *kernel) target() *array {
	if a := pick(k.program, k.arrays...); !a.whole && k.oneIn(3) {
		return a
	}
	return k.arrays[0]
}

func (k *kind) size() int {
	if k.class == pointer {
		return 8
	}
	return k.bits / 8
}

// element returns the address of an element, in one of the ways that front ends spell it.
func (k *kernel) element(a *array, index value) value {
	flags, start := pick(k.program, "inbounds ", "inbounds ", ""), a.start
	if k.header > 0 && k.oneIn(2) {
		return k.let(start.kind, "getelementptr %s{ [%d x i8], [0 x %s] }, %s, i64 0, i32 1, %s", flags, k.header, a.kind.name, start, index)
	}
	if k.header > 0 {
		start = k.offset(start.kind, start, k.header)
	}
	return k.let(start.kind, "getelementptr %s%s, %s, %s", flags, a.kind.name, start, index)
}

// access returns what follows the address in an access of an array.
func (k *kernel) access(a *array) string {
	if k.packed {
		return ", align 1"
	}
	return fmt.Sprintf(", align %d%s", a.kind.size(), k.tag(cNames[a.kind]))
}

var cNames = map[*kind]string{i8: "omnipotent char", i16: "short", i32: "int", i64: "long", f32: "float", f64: "double", nullable: "any pointer"}

// tag returns the attachment for an access of a type, in the tree that clang makes.
func (k *kernel) tag(name string) string {
	if !k.typed {
		return ""
	}
	names := []string{"omnipotent char", "short", "int", "long", "float", "double", "any pointer", "length"}
	k.declare("!10", `!10 = !{!"Simple C/C++ TBAA"}`)
	for i, name := range names {
		k.declare(name, fmt.Sprintf("!%d = !{!%q, !%d, i64 0}\n!%d = !{!%[1]d, !%[1]d, i64 0}", 11+i, name, 10+min(i, 1), 21+i))
	}
	return fmt.Sprintf(", !tbaa !%d", 21+slices.Index(names, name))
}

// lengthOf returns the length of an array, as the kernel sees it now.
func (k *kernel) lengthOf(a *array) value {
	if a.known.kind == nil && k.header == 0 {
		a.known = k.lengthParam(a)
	}
	if a.known.kind != nil {
		return a.known
	}
	name := pick(k.program, cNames[k.lengthKind], "length")
	if k.clobbers {
		name = cNames[i8]
		if len(k.lanes) == 1 {
			name = cNames[k.lanes[0]]
		}
	}
	return k.let(k.lengthKind, "load %s, %s, align 1%s", k.lengthKind.name, a.start, k.tag(name))
}

func (k *kernel) lengthParam(a *array) value {
	return k.param(k.lengthKind, func(t *trial) value { return number(k.lengthKind, t.length(a)) })
}

func (t *trial) need(a *array) (elements int) {
	for _, reach := range a.reaches {
		elements = max(elements, reach(t))
	}
	return elements
}

func (t *trial) length(a *array) int {
	return t.once(a.start.text, func() int {
		need := t.need(a)
		switch {
		case a.length != nil:
			return a.length(t)
		case a == t.short:
			return max(need-pick(t.program, 1, 1, 2, t.below(need+1), t.below(need+1)), 0)
		}
		return need + pick(t.program, 0, 0, 0, 1, 5)
	})
}

// extent returns how many bytes an array takes. With no slack, the interpreter sees a pass read past the end.
// With some, the digest sees machine code write there.
func (t *trial) extent(a *array) int {
	return t.callee.header + a.kind.size()*(max(t.need(a), t.length(a), 1)+pick(t.program, 0, 0, 1, 16))
}
