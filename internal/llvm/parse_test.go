package llvm

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
)

func inFunction(body string) string {
	return "define void @f(i32 %x, ptr %p) {\n" + body + "\nret void\n}"
}

// In each text, » marks where the error must point.
var badTexts = []struct{ text, cause string }{
	{inFunction("call void @f(i32 0, ptr %p)\n»stor i32 0, ptr %p"), `expected an instruction, found "stor"`},
	{inFunction("call void @llvm.dbg.value(metadata i32 %x, metadata »metadata !{})"), "cannot be metadata itself"},
	{inFunction("%y = add i32 %x, »%z"), "%z is not defined"},
	{inFunction("%y = add i64 »%x, 1"), "%x has the type i32, not i64"},
	{inFunction("%y = add i64 »%z, 1\n%z = add i32 1, 1"), "%z has the type i32, not i64"},
	{inFunction("»%x = add i32 1, 1"), "%x is defined twice"},
	{inFunction("%5 = add i32 1, 1\n»%3 = add i32 1, 1"), "out of order"},
	{inFunction("»%y = store i32 0, ptr %p"), "cannot have a name"},
	{inFunction("br label »%x"), "is a value, not a block"},
	{inFunction("br label %a\na:\n»%y = phi i32 [ 0, %a ]"), "matches no edge"},
	{inFunction("br i1 true, label %a, label %a\na:\n»%y = phi i32 [ 0, %0 ], [ 1, %0 ]"), "two different values"},
	{inFunction("store float »0.1, ptr %p"), "not exactly a float"},
	{inFunction("store i32 0, ptr %p, align »3"), "power of two"},
	{inFunction("store i32 0, ptr %p, !tbaa »!7"), "!7 is not defined"},
	{inFunction("store [1 x i32] [i32 »%x], ptr %p"), "cannot use the local value"},
	{inFunction("%y = extractvalue { i32 } poison, »1"), "has no member 1"},
	{inFunction("call void @llvm.dbg.label(metadata !{}), !dbg »!7"), "!7 is not defined"},
	{inFunction("call void »@g()"), "@g is not defined"},
	{inFunction(`call void @f(i32 0, ptr %p) [ "deopt"(), »"deopt"() ]`), `only one "deopt"`},
	{inFunction(`call void @f(i32 0, ptr %p) [ »"kcfi"(i32 1) ]`), `bundle "kcfi" is not supported`},
	{inFunction(`call void »asm "nop", ""()`), "inline assembly"},
	{inFunction("catchswitch within none [label %a», label %b] unwind to caller"), "Windows funclets"},
	{"define i32 @f() {\n»ret void\n}", "result type"},
	{"define void @f() {\nret void\n»", "found the end of the file"},
	{inFunction(`call void »asm "", "r"()`), "describe 1 arguments, not 0"},
	{inFunction(`call void »asm "", "3"(i32 0)`), `constraint "3"`},
	{`@g = global ptr »asm "", ""`, "can only be called"},
	{`»module asm "nop"`, "inline assembly"},
	{"declare »x86_fp80 @f()", "x87"},
	{"declare void @f(<2 x »half>)", "16-bit floats"},
	{"declare »win64cc void @f()", "calling convention win64cc"},
	{"declare »cc 11 void @f()", "calling convention cc11"},
	{`target datalayout = »"e-p:32"`, `"p:32" in the data layout is malformed`},
	{"%T = type { »%T }", "contains itself"},
	{"%T = type { %U*, [1 x %U] }\n%U = type { »%T }", "contains itself"},
	{"@g = global i8 »++1", "a digit after '+'"},
	{inFunction("store i32 0, ptr %p, !a !10, !b »!1") + "!10 = !{}", "!1 is not defined"},
	{"declare void @f()" + strings.Repeat(" cold", MaxAttributes) + " »cold", "limit of 256"},
	{"@g = global [2 x i8] »[i8 1]", "needs 2 members"},
	{`@g = global [2 x i8] »c"abc"`, "type [3 x i8]"},
	{"@g = global i8 0\n»@g = global i8 0", "defined twice"},
	{"@g = global ptr blockaddress(@f, »%none)\n" + inFunction(""), "no block %none"},
	{`@g = global i8 0, section »"open`, "never closed"},
	{"@g = global i8 0, »comdat", "$g is not defined"},
	{"$g = comdat any\n»$g = comdat any", "defined twice"},
	{"$g = comdat »some", "a selection kind"},
	{"@g = global <»1025 x i8> undef", "limit of 1024"},
	{"@g = global »i1025 0", "1024 bits"},
	{"@g = global " + strings.Repeat("[1 x ", MaxNesting) + "»[1 x [1 x", "limit of 256 levels"},
}

func TestErrorsSayWhereAndWhy(t *testing.T) {
	for _, test := range badTexts {
		before, after, _ := strings.Cut(test.text, "»")
		line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
		_, err := Parse("test.ll", []byte(before+after))
		var got *ssa.Error
		if !errors.As(err, &got) || got.Line != line || got.Column != column || !strings.Contains(got.Cause, test.cause) {
			t.Errorf("%.200s\nwant %d:%d: %s\ngot %v", test.text, line, column, test.cause, err)
		}
	}
}

func TestWholeFilesAreRefused(t *testing.T) {
	chain := "%T0 = type { i8 }\n"
	for i := range 2 * MaxNesting {
		chain += fmt.Sprintf("%%T%d = type { %%T%d }\n", i+1, i)
	}
	for cause, text := range map[string][]byte{
		"llvm-dis":   []byte("BC\xC0\xDE\x35\x14"),
		"UTF-16":     []byte("\xFF\xFE;\x00"),
		"64 MiB":     make([]byte, MaxFileSize+1),
		"256 levels": []byte(chain),
	} {
		if _, err := Parse("test.ll", text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error that says %q, got %v", cause, err)
		}
	}
}

const oldSpelling = `
%Node = type { %Node addrspace(1)*, void (%Node*)* }
declare token @llvm.experimental.gc.statepoint.p0f_isVoidf(i64, i32, void ()*, i32, i32, ...)
declare void @llvm.dbg.value(metadata, metadata, metadata)
define i8 addrspace(1)* @f(i8 addrspace(1)* %a, %Node addrspace(1)* %b) argmemonly gc "statepoint-example" personality i32 ()* null {
  call void @llvm.dbg.value(metadata i8 addrspace(1)* %a, metadata !0, metadata !DIExpression()), !dbg !0
  %t = invoke token (i64, i32, void ()*, i32, i32, ...) @llvm.experimental.gc.statepoint.p0f_isVoidf(i64 0, i32 0,
      void ()* undef, i32 0, i32 0, i32 0, i32 0, i8 addrspace(1)* %a, %Node addrspace(1)* %b) ["deopt" (i32 u0x1F)]
      to label %normal unwind label %pad
normal:
  %r = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(token %t, i32 7, i32 8)
  ret i8 addrspace(1)* %r
pad:
  %l = landingpad token cleanup
  %s = call i8 addrspace(1)* @llvm.experimental.gc.relocate.p1i8(token %l, i32 8, i32 7)
  ret i8 addrspace(1)* %s
}
!0 = !{}`

func TestOldSpellingsAreUpgraded(t *testing.T) {
	got := printed(t, mustParse(t, oldSpelling))
	for _, want := range []string{
		"%Node = type { ptr addrspace(1), ptr }",
		"#dbg_value(ptr addrspace(1) %a, !0, !DIExpression(), !0)",
		`ptr elementtype(void ()) undef, i32 0, i32 0, i32 0, i32 0) [ "deopt"(i32 31), "gc-live"(ptr addrspace(1) %a, ptr addrspace(1) %b) ]`,
		"(token %t, i32 0, i32 1)",
		"(token %l, i32 1, i32 0)",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
}

const pointerCycles = `
%node = type { %list*, [2 x %list]*, { %list } addrspace(1)*, %list (%list)*, %count }
%list = type { %node, i8 }
%count = type i32
`

func TestPointersBreakCyclesOfTypes(t *testing.T) {
	requireEqual(t, printed(t, mustParse(t, pointerCycles)), "%node = type { ptr, ptr, ptr addrspace(1), ptr, i32 }\n%list = type { %node, i8 }\n\n")
}

const foreignTarget = `
target datalayout = "E-P3-A5-pu2(heap):32:32:32:16-i64:32-v64:32-a:0:32-Fi8-ni:7"
target triple = "avr-unknown-unknown"
define void @f(ptr swiftself %p, ptr inalloca(i8) %q) {
  store i64 0, ptr %p
  call void @f(ptr swiftself %p, ptr inalloca(i8) %q)
  call addrspace(0) void %p()
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"override-stack-alignment", i32 8}`

func TestOtherTargetsAreReadAsLLVMReadsThem(t *testing.T) {
	requireEqual(t, asLLVMSeesIt(t, printed(t, mustParse(t, foreignTarget))), asLLVMSeesIt(t, foreignTarget))
}

func TestNothingIsNoPanic(t *testing.T) {
	m, err := Parse("", nil)
	if err != nil || len(m.Symbols) > 0 {
		t.Errorf("no text gives %v, %v", m, err)
	}
	if Print(nil, m) == nil || Print(io.Discard, nil) == nil || PrintFunction(io.Discard, nil) == nil {
		t.Error("printing nil, or to nil, gives no error")
	}
}

func TestFunctionsKeepTheirAlignment(t *testing.T) {
	for _, spelling := range []string{"align 256", "align(256)", "cold\nalign 256 nounwind", `section "s" align 256`, "#0", "#1 #0"} {
		m := mustParse(t, "define void @f() "+spelling+" { ret void }\nattributes #0 = { align=256 }")
		if got := m.Lookup("f").Align; got != 256 {
			t.Errorf("%s gives an alignment of %d", spelling, got)
		}
	}
}

func TestFuncletsBecomeLandingPads(t *testing.T) {
	got := printed(t, mustParse(t, `
		define void @f() personality ptr null {
			invoke void @f() to label %next unwind label %dispatch
		dispatch:
			%switch = catchswitch within none [label %handler] unwind to caller
		handler:
			%pad = catchpad within %switch [ptr null, i32 64, ptr null]
			call void @f() [ "funclet"(token %pad) ]
			catchret from %pad to label %next
		next:
			invoke void @f() to label %next unwind label %finally
		finally:
			%cleanup = cleanuppad within none []
			cleanupret from %cleanup unwind to caller
		}`))
	for _, want := range []string{
		"%switch = landingpad token cleanup\n  br label %handler\n",
		"handler:\n  call void @f()\n  br label %next\n",
		"%cleanup = landingpad token cleanup\n  resume token none\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
}

const annotated = `
define void @f(ptr %p) !dbg !20 {
  %int = load i32, ptr %p, !tbaa !10, !dbg !DILocation(line: 12, scope: !22)
  %long = load i64, ptr %p, !tbaa !11
  %char = load i8, ptr %p, !tbaa !12
  %pair.0 = load i32, ptr %p, !tbaa !13
  %pair.1 = load i32, ptr %p, !tbaa !14
  %outer.pair.1 = load i32, ptr %p, !tbaa !15
  %foreign = load i32, ptr %p, !tbaa !16
  br i1 true, label %a, label %a, !prof !{!"branch_weights", !"expected", i32 2000, i32 1}
a:
  ret void
}
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"long", !1, i64 0}
!4 = !{!"Pair", !2, i64 0, !2, i64 4}
!5 = !{!"Outer", !3, i64 0, !4, i64 8}
!6 = !{!"int", !{!"another root"}, i64 0}
!10 = !{!2, !2, i64 0}
!11 = !{!3, !3, i64 0}
!12 = !{!1, !1, i64 0}
!13 = !{!4, !2, i64 0}
!14 = !{!4, !2, i64 4}
!15 = !{!5, !2, i64 12}
!16 = !{!6, !6, i64 0}
!20 = distinct !DISubprogram(name: "f", file: !21, line: 10)
!21 = !DIFile(filename: "f.c", directory: "/src")
!22 = distinct !DILexicalBlock(scope: !20, file: !21, line: 11)`

func TestMetadataIsDecoded(t *testing.T) {
	m := mustParse(t, annotated)
	f := m.Lookup("f").Body
	metas := map[string]*ssa.Meta{}
	for v, name := range f.ValueNames {
		metas[name] = m.Meta.At(f.Insts[v].Meta)
	}
	for pair, want := range map[[2]string]bool{
		{"int", "long"}: false, {"pair.0", "pair.1"}: false, {"pair.0", "outer.pair.1"}: false, {"long", "outer.pair.1"}: false,
		{"char", "pair.1"}: true, {"int", "pair.1"}: true, {"pair.1", "outer.pair.1"}: true, {"foreign", "long"}: true,
	} {
		a, b := metas[pair[0]].Access, metas[pair[1]].Access
		if m.Meta.MayAlias(a, b) != want || m.Meta.MayAlias(b, a) != want {
			t.Errorf("MayAlias%v is not %v", pair, want)
		}
	}
	if meta := metas["int"]; meta.File != "/src/f.c" || meta.Line != 12 || !m.Meta.HasLines() {
		t.Errorf("the load is at %s:%d", meta.File, meta.Line)
	}
	if succs := f.Succs(ssa.Entry); succs[0].Weight != 2000 || succs[1].Weight != 1 {
		t.Errorf("the edges are %v", succs)
	}
}

// FuzzParse checks that any text is either refused with an error, or printed as text that reads back to the same.
func FuzzParse(f *testing.F) {
	for _, text := range []string{language(f), oldSpelling, annotated, pointerCycles, foreignTarget, storesWith("f", malformedTags...) + clangTypes} {
		f.Add(text)
	}
	for _, input := range growingInputs {
		f.Add(input.text(3))
	}
	for _, test := range badTexts {
		f.Add(strings.Replace(test.text, "»", "", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m := parseBothWays(t, text); m != nil {
			once := printed(t, m)
			requireEqual(t, printed(t, mustParse(t, once)), once)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := testenv.ReadFile(b, testenv.Path(b, "testdata/workloads/splay.ll"))
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Parse("splay.ll", text); err != nil {
			b.Fatal(err)
		}
	}
}
