package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/lab/cli"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

const emptyMain = "define void @main() {\n  ret void\n}\n"

func TestBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":                                      "usage: stillpoint COMMAND",
		"walk":                                  `unknown command "walk"`,
		"help walk":                             `unknown command "walk"`,
		"run":                                   "expected one file, got 0",
		"disasm a.ll b.ll":                      "expected one file, got 2",
		"run --fast -":                          "unknown flag: --fast",
		"run -O 3 -":                            "expected tiered|2|0",
		"run --gc mark-sweep -":                 "expected generational|semispace|compact",
		"run --heap-limit 0 -":                  "expected a size",
		"run --heap-limit 1e30 -":               "expected a size",
		"run --timeout -1s -":                   "cannot be negative",
		"run --threads 0 -":                     "from 1 to",
		"run --threads 2 --library libc.so.6 -": "cannot go with",
		"opt --passes instcombine":              "instcombine",
		"compile --time -o - -":                 "cannot share",
	} {
		got := stillpoint(t, emptyMain, strings.Fields(line)...)
		got.expect(t, exitUsage, want)
		if got.out != "" {
			t.Errorf("%v\nwant nothing on stdout", got)
		}
	}
}

func TestBadInput(t *testing.T) {
	for _, command := range []string{"run", "opt", "compile", "disasm", "stackmap"} {
		stillpoint(t, "", command, "absent").expect(t, exitFailure, "absent")
		stillpoint(t, "\nnonsense", command, "-").expect(t, exitFailure, "<stdin>:")
	}
	stillpoint(t, emptyMain, "disasm", "--function=f", "-").expect(t, exitFailure, "no code for @f")
	stillpoint(t, "@v = thread_local addrspace(2) global i8 0", "compile", "-").expect(t, exitFailure, "thread_local")
	stillpoint(t, emptyMain, "compile", "-o", t.TempDir(), "-").expect(t, exitFailure, "directory")
}

// Every flag is in the manual.
func TestHelp(t *testing.T) {
	manual := string(testenv.ReadFile(t, testenv.Path(t, "docs/cli.md"))) + string(testenv.ReadFile(t, testenv.Path(t, "docs/laboratory.md")))
	flagPattern := regexp.MustCompile(`(?m)^ {2,6}(-\w|--[\w-]+)`)
	overview := stillpoint(t, "", "--help").out
	for _, name := range []string{"run", "opt", "compile", "disasm", "stackmap", "bench"} {
		help := stillpoint(t, "", "help", name)
		help.expect(t, exitSuccess)
		for _, flag := range flagPattern.FindAllStringSubmatch(help.out, -1)[1:] {
			if !strings.Contains(manual, flag[1]) {
				t.Errorf("the manual lacks %s %s", name, flag[1])
			}
		}
		if summary := strings.Split(help.out, "\n")[2]; !strings.Contains(overview, summary) {
			t.Errorf("the overview lacks %s", name)
		}
	}
}

func TestArguments(t *testing.T) {
	testenv.NeedsNative(t)
	for _, c := range []struct {
		typ, text string
		status    int
		want      string
	}{
		{"i64", "-9223372036854775808", exitSuccess, "returned -9223372036854775808\n"},
		{"i64", "0xffffffffffffffff", exitSuccess, "returned -1\n"},
		{"i32", "010", exitSuccess, "returned 10\n"},
		{"i8", "255", exitSuccess, "returned -1\n"},
		{"i1", "true", exitSuccess, "returned true\n"},
		{"float", "-0.1", exitSuccess, "returned -0.1\n"},
		{"double", "1e300", exitSuccess, "returned 1e+300\n"},
		{"i8", "256", exitUsage, "out of range"},
		{"i8", "-129", exitUsage, "out of range"},
		{"i64", "1.5", exitUsage, `"1.5" is no i64 for argument 1 of @main`},
		{"ptr addrspace(1)", "8", exitUsage, "can be passed"},
		{"i128", "1", exitUsage, "can be passed"},
		{"i64", "1 2", exitUsage, "@main takes (i64)"},
	} {
		identity := strings.ReplaceAll("define T @main(T %x) {\n  ret T %x\n}", "T", c.typ)
		stillpoint(t, identity, append([]string{"run", "-"}, strings.Fields(c.text)...)...).expect(t, c.status, c.want)
	}
	stillpoint(t, emptyMain, "run", "--entry=start", "-").expect(t, exitFailure, "no function @start")
}

func TestStatsAndLogAgree(t *testing.T) {
	testenv.NeedsNative(t)
	log := filepath.Join(t.TempDir(), "gc.jsonl")
	got := stillpoint(t, "", "run", "--entry=run", "--stats", "--gc-stress", "--gc-verify", "--gc-log", log,
		testenv.Path(t, "testdata/workloads/matrix.ll"), "2")
	lines := strings.Split(strings.TrimSpace(string(testenv.ReadFile(t, log))), "\n")
	var last gc.Event
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil || int(last.Number) != len(lines) {
		t.Errorf("the last of %d events is %+v (%v)", len(lines), last, err)
	}
	got.expect(t, exitSuccess, fmt.Sprintf("collections  %d ", len(lines)))
}

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	testenv.NeedsNative(t)
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	var stderr strings.Builder
	args := []string{"run", "--entry=run", testenv.Path(t, "testdata/workloads/calls.ll"), "10"}
	status := cli.Tool{Out: full, Err: &stderr}.Execute(t.Context(), args)
	if status != exitFailure || !strings.Contains(stderr.String(), "no space") {
		t.Errorf("exit status %d: %s", status, &stderr)
	}
}

func TestCompileTime(t *testing.T) {
	testenv.NeedsNative(t)
	got := stillpoint(t, emptyMain, "compile", "-", "--time", "-O", "0")
	if !regexp.MustCompile(`^instructions 1 parse_ms [\d.]+ compile_ms [\d.]+\n$`).MatchString(got.out) {
		t.Error(got)
	}
}

const endlessStructor = `
@list = global ptr @spin, section "%s"
declare void @print_i64(i64)
define internal void @spin() { call void @print_i64(i64 1)  br label %%loop
loop: br label %%loop }
`

func TestCompileTimeLinksNothingMissingAndRunsNothing(t *testing.T) {
	testenv.NeedsNative(t)
	stillpoint(t, fmt.Sprintf(endlessStructor, ".init_array")+`
		@absent = external global i64
		declare i64 @missing(ptr)
		define i64 @f() { %r = call i64 @missing(ptr @absent)  ret i64 %r }`, "compile", "--time", "-").expect(t, exitSuccess)
}

func TestTimeoutStopsConstructorsAndDestructors(t *testing.T) {
	testenv.NeedsNative(t)
	for _, section := range []string{".init_array", ".fini_array"} {
		stillpoint(t, fmt.Sprintf(endlessStructor, section)+emptyMain, "run", "--timeout=200ms", "-").expect(t, exitFailure, "timed out")
	}
	trap := fmt.Sprintf(endlessStructor, ".fini_array") + "define void @main() { unreachable }"
	got := stillpoint(t, trap, "run", "-")
	got.expect(t, exitFailure, "unreachable")
	if got.out != "" {
		t.Errorf("a destructor ran after a trap: %v", got)
	}
}

func TestStackMapReadsWhatCompileWrites(t *testing.T) {
	object := stillpoint(t, "", "compile", "-o", "-", "--relocate=spill", testenv.Path(t, "testdata/disasm/statepoints.ll"))
	object.expect(t, exitSuccess)
	got := stillpoint(t, object.out, "stackmap", "-")
	for _, want := range []string{"@derived:", "] derived from [rsp+", "deopt 7:4, [rsp+", "NoRelocate rsp+", "statepoint, id 42"} {
		if !strings.Contains(got.out, want) {
			t.Fatalf("%v\nwant %q", got, want)
		}
	}
	stillpoint(t, stillpoint(t, emptyMain, "compile", "-o", "-", "-").out, "stackmap", "-").expect(t, exitSuccess, "no .llvm_stackmaps")
}

func TestOptPrintsWhatLLVMCompiles(t *testing.T) {
	got := stillpoint(t, "", "opt", "--passes", "rewrite-statepoints-for-gc,verify<safepoint-ir>", testenv.Path(t, "testdata/workloads/splay.ll"))
	got.expect(t, exitSuccess)
	if assembly := testenv.Run(t, got.out, "llc-22"); !strings.Contains(assembly, ".llvm_stackmaps") {
		t.Error("llc found no statepoint")
	}
}

func TestDumpGoesToStandardError(t *testing.T) {
	stillpoint(t, emptyMain, "compile", "--dump-ir", "-").expect(t, exitSuccess, "legalize", "@main")
}

func TestNamesStayText(t *testing.T) {
	got := stillpoint(t, `define void @"two\0Alines\1B"() { ret void }`, "disasm", "-")
	if !strings.HasPrefix(got.out, `@"two\nlines\x1b":`) {
		t.Error(got)
	}
}
