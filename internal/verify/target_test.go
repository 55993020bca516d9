package verify_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/internal/verify"
)

const clangLayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

func under(layout, body string) string {
	return fmt.Sprintf("target datalayout = %q\ndefine void @f(ptr %%p) {\n%s\nret void\n}\n", layout, body)
}

func defined(attrs, body string) string {
	return "define void »@f(ptr %p) " + attrs + " {\n" + body + "\nret void\n}\n"
}

// In each text, » marks where the refusal must point. With no cause, the module must be accepted.
var targets = []struct{ text, cause string }{
	{`target triple = "x86_64-apple-macosx10.11.0"`, ""},
	{`target triple = "amd64-unknown-freebsd"`, ""},
	{`target triple = "x86_64-pc-win64"`, ""}, // LLVM knows no such system.
	{`target triple = »"aarch64-linux-gnu"`, "only x86_64"},
	{`target triple = »"x86_64-pc-windows-msvc19.33.0"`, "as Windows does"},
	{`target triple = »"x86_64-unknown-uefi"`, "as Windows does"},
	{`target triple = »"x86_64-linux-gnux32"`, "32 bits"},

	{`target datalayout = »"E"`, "big-endian"},
	{`target datalayout = »"Fi256"`, "addresses of all functions"},
	{`target datalayout = "e-p:32:32"` + "\ndeclare void @unused(ptr)\ndefine i32 @f() { ret i32 0 }", ""},
	{`target datalayout = "e-p:32:32"` + defined("", ""), "address space 0 has pointers of 32 bits"},
	{under(clangLayout, "load ptr addrspace(272), ptr %p\nload ptr addrspace(3), ptr %p") + "%unused = type { ptr addrspace(270) }", ""},
	{under(clangLayout, "»load ptr addrspace(270), ptr %p"), "address space 270 has pointers of 32 bits"},
	{under("", "»getelementptr ptr addrspace(271), ptr %p, i64 1"), "address space 271"},
	{under("", "»alloca [2 x { i8, <2 x ptr addrspace(270)> }]"), "address space 270"},
	{under("", "»call void %p(ptr byval(ptr addrspace(270)) %p)"), "address space 270"},
	{under("p1:64:64:64:32", "»load ptr addrspace(1), ptr %p"), "indices of 32 bits"},
	{under("e-ni:1:6", "load ptr addrspace(1), ptr %p\nload i64, ptr %p\nalloca [2 x i64]\nalloca { ptr, i64 }"), ""},
	{under("e-ni:1:6", "»store i8 0, ptr addrspace(6) null"), "address space 6 is non-integral"},
	{under("pu2:64:64", "»addrspacecast ptr %p to ptr addrspace(2)"), "non-integral"},
	{under("ni:2", "") + "»@g = addrspace(0) global { ptr addrspace(2) } zeroinitializer", "non-integral"},
	{under("e-i64:64-f80:128-n8:16:32:64-S128", "alloca { i8, i128 }"), ""},
	{under("e-i64:64-A5-G4-P3", "call void @f(ptr %p)"), ""},
	{under("P3-p3:16:16", "»call void @f(ptr %p)"), "address space 3 has pointers of 16 bits"},
	{under("i64:32", "insertvalue { i32, i64 } poison, i32 0, 0\nalloca <{ i32, i64 }>"), ""},
	{under("i64:32", "»getelementptr { i32, i64 }, ptr %p, i32 0, i32 1"), "gives { i32, i64 } a size"},
	{under("i64:32", "»load { i32, i64 }, ptr %p"), "gives { i32, i64 }"},
	{under("i64:32", "»store { i32, i64 } zeroinitializer, ptr %p"), "gives { i32, i64 }"},
	{under("i64:32", "»load i8, ptr getelementptr ({ i64, i8 }, ptr null, i32 1)"), "gives { i64, i8 }"},
	{under("i64:32", "") + "»@g = global [1 x ptr] [ptr getelementptr ({ i64, i8 }, ptr null, i32 1)]", "gives { i64, i8 }"},

	{defined(`unheard_of "unheard of" "naked" alignstack(16) "patchable-function-entry"="0" "use-soft-float"="false"`, "fneg float 0.0"), ""},
	{"declare void @unused(ptr nest)\ndefine inreg i64 @f(i64 inreg %x, ptr byref(i8) %p) { ret i64 %x }", ""},
	{"define void »@f(ptr nest %p) { ret void }", "the attribute nest is not supported"},
	{"define void »@f(ptr byval(i8) alignstack(16) %p) { ret void }", "alignstack"},
	{under("", "»call void %p(ptr swiftself %p)"), "swiftself"},
	{under("", "»call void @g(ptr %p)") + "declare void @g(ptr nest)", "nest"},
	{under("", "call void @g()") + `declare void @g() naked "no_caller_saved_registers"`, ""},
	{under("", `»call void %p() "no_callee_saved_registers"`), "callee-saved"},
	{defined("#0", "") + "attributes #0 = { alignstack=64 }", "alignstack"},
	{defined("naked", ""), "prologue"},
	{defined(`"instrument-function-entry"="mcount"`, ""), "no hook"},
	{defined(`"target-features"="+cx8,-sse"`, ""), ""},
	{defined(`"target-features"="+cx8,-sse4a"`, "fneg float 0.0"), ""},
	{defined(`"target-features"="+cx8,-sse"`, "load { double }, ptr %p"), "SSE"},
	{defined(`"denormal-fp-math"="ieee,dynamic"`, "fneg float 0.0"), "dynamic"},
	{defined("!kcfi_type !{i32 1}", ""), "the metadata !kcfi_type"},
	{`»@g = global i8 0 "bss-section"="mine"`, "section clause"},
	{"»@g = appending global [0 x i8] zeroinitializer", "appending"},
	{`»@g = global ptr null, section "__DATA,__mod_init_func,mod_init_funcs"`, "would not run"},
	{`»@g = global ptr @g, section ".fini_array"`, "must name a function"},
	{`!llvm.module.flags = !{!0} !0 = !{i32 1, !"override-stack-alignment", i32 16}`, ""},
	{`»!llvm.module.flags = !{!0} !0 = !{i32 1, !"override-stack-alignment", i32 8}`, "the module flag override-stack-alignment"},
}

func parse(t testing.TB, text string) *ssa.Module {
	t.Helper()
	m, err := llvm.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTargetSaysWhereAndWhy(t *testing.T) {
	for _, test := range targets {
		before, after, _ := strings.Cut(test.text, "»")
		line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n')
		err := target(parse(t, before+after))
		got, refused := errors.AsType[*ssa.Error](err)
		if refused != (test.cause != "") || refused && (got.Line != line || got.Column != column || !strings.Contains(got.Cause, test.cause)) {
			t.Errorf("%s\nwant %q, got %v", test.text, test.cause, err)
		}
	}
}

// A type must be refused exactly if LLVM gives it other figures than it does for x86-64, but for less alignment.
func TestLayoutsAgreeWithLLVM(t *testing.T) {
	types := []string{
		"i16", "i24", "i64", "i65", "i256", "double", "ptr", "<3 x i8>", "<3 x float>", "<8 x i32>", "{ i8 }", "{ i32, i64 }",
		"{ i64, i64 }", "{ i8, double }", "{ ptr, i8 }", "<{ i8, i64 }>", "[3 x { i8, i16 }]", "{ i64, i128 }", "{ i8, <2 x i32> }",
	}
	figures := func(layout string) (numbers []int) {
		text := fmt.Sprintf("target datalayout = %q\n", layout)
		for i, name := range types {
			text += fmt.Sprintf("@size%d = global i64 ptrtoint (ptr getelementptr (%s, ptr null, i64 1) to i64)\n", i, name)
			text += fmt.Sprintf("@align%d = global i64 ptrtoint (ptr getelementptr ({ i8, %s }, ptr null, i64 0, i32 1) to i64)\n", i, name)
		}
		for _, match := range regexp.MustCompile(`global i64 (\d+)`).FindAllStringSubmatch(testenv.Run(t, text, "opt-22", "-S", "-passes=globalopt"), -1) {
			n, _ := strconv.Atoi(match[1])
			numbers = append(numbers, n)
		}
		return numbers
	}
	native := figures(clangLayout)
	for _, change := range []string{"i64:32", "i16:8", "i16:32", "i128:64", "i256:256", "f64:32", "p:64:32", "v64:32", "v256:128", "v96:32", "a:64"} {
		layout := clangLayout + "-" + change
		theirs := figures(layout)
		for i, name := range types {
			differs := theirs[2*i] != native[2*i] || theirs[2*i+1] > native[2*i+1]
			if err := target(parse(t, under(layout, "alloca "+name))); differs != (err != nil) {
				t.Errorf("under %s, %s has the size and alignment %v and not %v, but we say %v", change, name, theirs[2*i:][:2], native[2*i:][:2], err)
			}
		}
	}
}

// FuzzTarget checks that whatever is read gets a verdict, and that a refusal has a position.
func FuzzTarget(f *testing.F) {
	for _, test := range targets {
		f.Add(strings.Replace(test.text, "»", "", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := llvm.Parse("test.ll", []byte(text))
		if err != nil {
			return
		}
		if err := target(m); err != nil {
			if refusal, ok := errors.AsType[*ssa.Error](err); !ok || refusal.Line == 0 {
				t.Errorf("got %v", err)
			}
		}
	})
}

func BenchmarkTarget(b *testing.B) { benchmarkOnSplay(b, target) }

func benchmarkOnSplay(b *testing.B, check func(*ssa.Module) error) {
	for _, path := range testenv.Glob(b, "testdata/workloads/splay*.ll") {
		b.Run(filepath.Base(path), func(b *testing.B) {
			m := parse(b, string(testenv.ReadFile(b, path)))
			for b.Loop() {
				if err := check(m); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func target(m *ssa.Module) error { return verify.Target(m, m.TakeInventory(ssa.Verified{})) }
