// Package randprog generates random programs that have no undefined behaviour, and shrinks programs that fail.
//
// A program is LLVM text on the usual program interface, entered by @run(i64). All that it computes
// flows into a checksum, which it prints as it goes, so it has exactly one right output.
//
// The seed decides its [Shape]. Each program draws on a random subset of the features, since a bug often
// hides when too much else is going on. Every value has a [kind], which is a type with a promise (not null,
// say, or pointing at raw bytes), and each operation is used only on kinds for which it is defined.
package randprog

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Every object has the same layout: reference slots, then raw bytes, whose first word is set when it is made.
const (
	objectSlots = 3
	rawBytes    = 96
	// RawOffset is where an object's raw bytes start.
	RawOffset = 8 * objectSlots
)

// MaxSteps is more instructions than any program runs.
const MaxSteps = 8_000_000

// Inspect names the host function, of type i64 (), that digests the deopt state of the call to it. That state,
// and a failed guard's, is a series of triples: an i64, an object, and a pointer to a raw word of an object.
const Inspect = "inspect"

type feature uint32

const (
	oddIntegers feature = 1 << iota
	wideIntegers
	floats
	vectors
	aggregates
	derivedPointers
	intrinsics
	atomics
	exceptions
	deoptState
	guards
	tangles
	switches
	stackObjects
	dynamicFrames
	wideCalls
	tailCalls
	pressure
	memoryVariables
	variadics
	directives
	metadata
	transitions
	disguises
	oddities // What front ends leave behind: undefined inputs, dead blocks, missing attributes.
)

type program struct {
	random    *rand.Rand
	features  feature
	kinds     []*kind
	functions []*signature
	declared  map[string]bool
	header    strings.Builder
	bodies    strings.Builder
	ranLong   bool // Some trial has had the one long loop that a program can afford.
}

func newProgram(seed uint64) *program {
	p := &program{random: rand.New(rand.NewPCG(seed, 0)), declared: map[string]bool{}}
	p.features = feature(p.random.Uint32())
	if p.oneIn(3) {
		p.features &= feature(p.random.Uint32())
	}
	return p
}

// Disguises reports whether the program for a seed may pass references between its functions under other types.
func Disguises(seed uint64) bool { return ShapeOf(seed) != Objects && newProgram(seed).has(disguises) }

// Generate returns the program for a seed.
func Generate(seed uint64) string {
	p := newProgram(seed)
	p.chooseKinds()
	switch shape := ShapeOf(seed); shape {
	case General:
		p.defineGeneral()
	case Objects:
		p.defineObjects()
	default:
		p.defineKernels(shape)
	}
	return fmt.Sprintf("; Random program %d.\n%s%s%s", seed, prelude, p.header.String(), p.bodies.String())
}

const prelude = `target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
@sum = internal global i64 0
@invalid = internal global i32 0
@root0 = internal global ptr addrspace(1) null
@root1 = internal global ptr addrspace(1) null
@bytes = internal global [96 x i8] zeroinitializer, align 16
@table = internal constant { i8, [3 x i32], { i16, i64 }, double, [7 x i64] } { i8 -3, [3 x i32] [i32 1, i32 -2, i32 3],
  { i16, i64 } { i16 400, i64 -5000000000 }, double 1.5, [7 x i64] zeroinitializer }
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ptr addrspace(1))
declare ptr addrspace(1) @gc_caught()
declare void @print_i64(i64)
declare i32 @personality(...)
!0 = !{!"root"}
!1 = !{!"reference", !0, i64 0}
!2 = !{!"raw", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!"branch_weights", i32 2000, i32 1}
!6 = !{!"branch_weights", i32 1, i32 2000}
`

// helpers are fixed functions, each added to a program when it is first called.
var helpers = map[string]string{
	// Exchanges the references in a stack object, and collects in between.
	"@swap": `define internal void @swap(ptr %p) noinline gc "statepoint-example" {
  %q = getelementptr i8, ptr %p, i64 16
  %a = load ptr addrspace(1), ptr %p
  call void @gc_collect()
  %b = load ptr addrspace(1), ptr %q
  store ptr addrspace(1) %a, ptr %q
  store ptr addrspace(1) %b, ptr %p
  ret void
}`,
	// The same, on words.
	"@swap_words": `define internal void @swap_words(ptr %p) noinline gc "statepoint-example" {
  %q = getelementptr i8, ptr %p, i64 16
  %a = load i64, ptr %p
  call void @gc_collect()
  %b = load i64, ptr %q
  store i64 %a, ptr %q
  store i64 %b, ptr %p
  ret void
}`,
	// Returns a copy of a stack object through memory, after a collection.
	"@copy": `define internal void @copy(ptr sret(` + cellType + `) %to, ptr byval(` + cellType + `) %from) gc "statepoint-example" {
  call void @gc_collect()
  %cell = load ` + cellType + `, ptr %from
  store ` + cellType + ` %cell, ptr %to
  store ptr addrspace(1) null, ptr %from
  ret void
}`,
	// Returns a word after a collection.
	"@relay": `define internal i64 @relay(i64 %word) noinline gc "statepoint-example" {
  call void @gc_collect()
  ret i64 %word
}`,
	// Stores a raw pointer after a collection.
	"@deposit": `define internal void @deposit(ptr addrspace(1) %to, ptr %word) noinline gc "statepoint-example" {
  call void @gc_collect()
  store ptr %word, ptr addrspace(1) %to
  ret void
}`,
	// Returns a raw pointer, of whose memory nothing is then known.
	"@mislay": `define internal ptr @mislay(ptr %pointer) noinline gc "statepoint-example" {
  %holder = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %address = ptrtoint ptr %pointer to i64
  store volatile i64 %address, ptr addrspace(1) %holder
  %unknown = load volatile ptr, ptr addrspace(1) %holder
  ret ptr %unknown
}`,
	// Returns a reference, of whose object nothing is then evident.
	"@obscure": `define weak ptr addrspace(1) @obscure(ptr addrspace(1) %object) gc "statepoint-example" {
  ret ptr addrspace(1) %object
}`,
	// Digests that many pairs of an i64 and a double.
	"@digest": `declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
define internal i64 @digest(i32 %count, ...) gc "statepoint-example" {
entry:
  %list = alloca { i32, i32, ptr, ptr }
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %word = va_arg ptr %list, i64
  %double = va_arg ptr %list, double
  %bits = bitcast double %double to i64
  %both = xor i64 %word, %bits
  %scaled = mul i64 %sum, 31
  %total = add i64 %scaled, %both
  %next = sub i32 %left, 1
  %more = icmp sgt i32 %next, 0
  br i1 %more, label %loop, label %done
done:
  call void @llvm.va_end.p0(ptr %list)
  ret i64 %total
}`,
}

// declare adds text to the head of the program, once for each name, and returns the name.
func (p *program) declare(name, text string) string {
	if !p.declared[name] {
		p.declared[name] = true
		p.header.WriteString(text + "\n")
	}
	return name
}

func (p *program) helper(name string) string { return p.declare(name, helpers[name]) }

// The attachments that the prelude defines.
const referenceAccess, rawAccess, likely, unlikely = ", !tbaa !3", ", !tbaa !4", ", !prof !5", ", !prof !6"

// attached returns an attachment, or often nothing.
func (p *program) attached(attachment string) string {
	if p.has(metadata) && !p.oneIn(4) {
		return attachment
	}
	return ""
}

func (p *program) has(f feature) bool { return p.features&f == f }
func (p *program) oneIn(n int) bool   { return p.random.IntN(n) == 0 }
func (p *program) below(n int) int    { return p.random.IntN(n) }

func pick[T any](p *program, choices ...T) T { return choices[p.random.IntN(len(choices))] }

// A choice is something to generate, with how often and under which features.
type choice[T any] struct {
	weight int
	needs  feature
	make   T
}

func choose[T any](p *program, choices []choice[T]) T {
	total := 0
	for _, c := range choices {
		if p.has(c.needs) {
			total += c.weight
		}
	}
	left := p.below(total)
	for _, c := range choices {
		if p.has(c.needs) {
			left -= c.weight
			if left < 0 {
				return c.make
			}
		}
	}
	panic("randprog: the weights changed while choosing")
}
