package randprog

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A buffer is the memory of one array in one trial, and of any others that overlap it.
type buffer struct {
	*array // The one at its start.
	start  value
	bytes  int
}

const largeBytes = 1 << 13 // More than this stays off the stack, and is filled by words.

func wholeWords(bytes int) int { return (bytes + 7) &^ 7 }

// setUp lays out the arrays that the caller provides, fills them and sets their lengths.
func (t *trial) setUp() []*buffer {
	k := t.callee
	var buffers []*buffer
	hosts, offsets, sharing := map[*array]*buffer{}, map[*array]int{}, k.clobbers || !k.unaliased && t.oneIn(2)
	for _, i := range t.random.Perm(len(k.arrays)) {
		a := k.arrays[i]
		if a.home == inFrame {
			continue
		}
		if host := slices.IndexFunc(buffers, func(b *buffer) bool { return k.mayOverlap(b.array, a) }); host >= 0 && sharing && !t.oneIn(4) {
			hosts[a], offsets[a] = buffers[host], t.distance(buffers[host].array, a)
		} else {
			hosts[a] = &buffer{array: a}
			buffers = append(buffers, hosts[a])
		}
		hosts[a].bytes = max(hosts[a].bytes, wholeWords(offsets[a]+t.extent(a)))
	}
	for _, b := range buffers {
		b.start = t.reserve(b)
		t.fillMemory(b.start, b.array, b.bytes)
		if b.kind == nullable && t.oneIn(2) { // It grows old, so stores into it need their barriers.
			t.emit("call void @gc_collect()")
		}
	}
	// The length that bounds a loop is the first array's, so that is stored last.
	for _, a := range slices.Backward(k.arrays) {
		if a.home == inFrame {
			continue
		}
		start := hosts[a].start
		if offsets[a] > 0 {
			start = t.offset(start.kind, start, offsets[a])
		}
		t.starts[a] = start
		if k.header > 0 {
			t.emit("store %s, %s, align 1", number(k.lengthKind, t.length(a)), start)
		}
	}
	return buffers
}

// mayOverlap keeps floats to themselves, since the bits of a NaN are not fixed.
func (k *kernel) mayOverlap(host, guest *array) bool {
	sameSpace := guest.home == inHeap && host.home == inHeap || guest.home == passedIn && host.home != inHeap
	sameKind := host.kind == guest.kind || !k.typed && host.kind.class == integer && guest.kind.class == integer
	return sameSpace && sameKind && !host.whole && !guest.whole
}

// distance returns how many bytes into its host an array starts: near a vector's width, or near the host's end.
func (t *trial) distance(host, guest *array) int {
	k, size := t.callee, guest.kind.size()
	if k.header > 0 && !k.clobbers {
		return 0
	}
	end := t.need(host) * host.kind.size() / size
	elements := pick(t.program, 0, 1, t.below(8), t.below(8), t.below(70), 1<<t.below(8)+t.below(3)-1, t.below(end+1), max(end-t.below(3), 0))
	if k.clobbers && t.oneIn(2) { // Its length is then among the elements that the host's accesses reach.
		elements = k.header/size + t.below(end+1)
	}
	if k.packed {
		return elements*size + t.below(size)
	}
	return elements * size
}

func (t *trial) reserve(b *buffer) value {
	switch {
	case b.kind == nullable:
		return t.let(interior, "call %s @gc_alloc(i64 %d, i64 0)", refType, b.bytes/8)
	case b.home == inHeap:
		return t.let(interior, "call %s @gc_alloc(i64 0, i64 %d)", refType, b.bytes)
	case b.home == inGlobal:
		b.array.bytes = max(b.array.bytes, b.bytes)
		return b.array.start
	case b.bytes < largeBytes && t.oneIn(2):
		return value{t.alloca(fmt.Sprintf("[%d x i8]", b.bytes), pick(t.program, 8, 16)), raw}
	}
	name := "@buffer." + t.newName()[1:]
	t.declareBytes(name, b.bytes)
	return value{name, raw}
}

func (p *program) declareBytes(name string, bytes int) {
	p.declare(name, fmt.Sprintf("%s = internal global [%d x i8] zeroinitializer, align %d", name, bytes, pick(p, 8, 16, 64)))
}

// declareGlobals is called after the trials, which decide the sizes.
func (k *kernel) declareGlobals() {
	for _, a := range k.arrays {
		if a.home == inGlobal {
			k.declareBytes(a.start.text, a.bytes)
		}
	}
}

// prepareLocals makes the kernel start by setting up the arrays in its frame.
func (k *kernel) prepareLocals(trials []*trial) {
	at := k.at
	k.at = &block{}
	for _, a := range k.arrays {
		if a.home != inFrame {
			continue
		}
		for _, t := range trials {
			a.bytes = max(a.bytes, wholeWords(t.extent(a)))
		}
		k.emit("%s = alloca [%d x i8], align %d", a.start.text, a.bytes, pick(k.program, 8, 16))
		k.fillMemory(a.start, a, a.bytes)
		if k.header > 0 {
			k.emit("store %s, %s", k.lengthParam(a), a.start)
		}
	}
	k.entry, k.at = append(k.entry, k.at.lines...), at
}

// sweep is a helper that visits each element. Its holes are the name, the pointer's type, the element's type,
// more parameters, what comes first, and how a visit makes %next from %state and %at.
const sweep = `define internal i64 %[1]s(%[2]s %%start, i64 %%count, i64 %%seed%[4]s) noinline gc "statepoint-example" {
entry:%[5]s
  br label %%loop
loop:
  %%i = phi i64 [ 0, %%entry ], [ %%after, %%loop ]
  %%state = phi i64 [ %%seed, %%entry ], [ %%next, %%loop ]
  %%at = getelementptr %[3]s, %[2]s %%start, i64 %%i
  %[6]s
  %%after = add i64 %%i, 1
  %%more = icmp ult i64 %%after, %%count
  br i1 %%more, label %%loop, label %%done
done:
  ret i64 %%next
}`

// callSweep declares and calls a sweep. In its lines, T stands for the element's type and P for the pointer's.
func (b *body) callSweep(job string, start value, of *kind, bytes int, lines []string, params string, args ...value) value {
	name, first := "@"+job+".references", ""
	if of == nullable {
		first = fmt.Sprintf("\n  %%new = call T @gc_alloc(i64 %d, i64 8)\n  %%stamp = getelementptr i8, T %%new, i64 %d\n  store i64 %%seed, T %%stamp", objectSlots, RawOffset)
	} else {
		name = "@" + job + "." + of.suffix() + "." + start.kind.space()
	}
	text := fmt.Sprintf(sweep, name, "P", "T", params, first, strings.Join(lines, "\n  "))
	b.declare(name, strings.NewReplacer("T", of.name, "P", start.kind.name).Replace(text))
	args = append([]value{start, number(i64, bytes/of.size()), number(i64, b.below(1<<30))}, args...)
	return b.let(i64, "call i64 %s(%s)", name, list(args))
}

// space spells a pointer's kind in the name of an intrinsic.
func (k *kind) space() string {
	if k.name == raw.name {
		return "p0"
	}
	return "p1"
}

// fillMemory writes random elements: of any size, or of every magnitude, or small enough to be often equal.
func (b *body) fillMemory(start value, a *array, bytes int) {
	of := a.kind
	if of.class == integer && bytes > largeBytes {
		of = i64
	}
	lines := []string{"%product = mul i64 %state, 6364136223846793005", "%next = add i64 %product, 1442695040888963407", "%dice = lshr i64 %next, 24"}
	if of == nullable {
		lines = append(lines, "%low = and i64 %dice, 3", "%hit = icmp eq i64 %low, 0", "%old = load T, P %at", "%x = select i1 %hit, T %new, T %old", "store T %x, P %at")
		for range 3 {
			b.callSweep("fill", start, of, bytes, lines, "")
		}
		return
	}
	lines = append(lines, "%some = and i64 %dice, %vary", "%shift = or i64 %some, %least", "%word = ashr i64 %next, %shift")
	least, vary := pick(b.program, 64-of.bits, 64-of.bits, 64-of.bits, 56, 61), pick(b.program, 0, of.bits-1)
	if of.class == integer { // Flipping the top bit brings small numbers to the ends of the signed range.
		lines = append(lines, "%flipped = xor i64 %word, %flip", map[bool]string{true: "%x = add i64 %flipped, 0", false: "%x = trunc i64 %flipped to T"}[of == i64], "store T %x, P %at")
		b.callSweep("fill", start, of, bytes, lines, ", i64 %least, i64 %vary, i64 %flip",
			number(i64, least), number(i64, vary), number(i64, pick(b.program, 0, 0, 0, 1)<<(of.bits-1)))
		return
	}
	lines = append(lines, "%whole = sitofp i64 %word to T", "%scaled = fmul T %whole, %scale", "%low = and i64 %dice, 3840", "%hit = icmp eq i64 %low, 0",
		"%x = select i1 %hit, T %rare, T %scaled", "store T %x, P %at")
	scale, rare := pick(b.program, 0.37, 0.25, 1e-3), pick(b.program, 0, 1, 0.5, -2.5, math.Copysign(0, -1), math.Inf(1), math.Float64frombits(0x7FF8<<48))
	least = pick(b.program, least, 48, 56)
	if a.whole {
		least, scale, rare = 57, 1, 0
	}
	b.callSweep("fill", start, of, bytes, lines, ", i64 %least, i64 %vary, T %scale, T %rare",
		number(i64, least), number(i64, vary), value{floatText(of, scale), of}, value{floatText(of, rare), of})
}

// digestMemory returns an i64 that depends on each element, but not on a NaN's bits or on where objects are.
func (b *body) digestMemory(start value, of *kind, bytes int) value {
	var lines []string
	switch of {
	case nullable:
		lines = []string{"%x = load T, P %at", "%none = icmp eq T %x, null", "%object = select i1 %none, T %new, T %x",
			fmt.Sprintf("%%field = getelementptr i8, T %%object, i64 %d", RawOffset), "%word = load i64, T %field"}
	case f32:
		lines = []string{"%x = load T, P %at", "%bits = bitcast T %x to i32", "%wide = zext i32 %bits to i64", "%nan = fcmp uno T %x, %x", "%word = select i1 %nan, i64 7, i64 %wide"}
	case f64:
		lines = []string{"%x = load T, P %at", "%bits = bitcast T %x to i64", "%nan = fcmp uno T %x, %x", "%word = select i1 %nan, i64 7, i64 %bits"}
	default:
		of, lines = i64, []string{"%word = load i64, P %at, align 1"}
	}
	lines = append(lines, "%sum = add i64 %state, %word", "%high = lshr i64 %sum, 29", "%mixed = xor i64 %sum, %high", "%next = mul i64 %mixed, 1000003")
	return b.callSweep("digest", start, of, bytes, lines, "")
}
