package objfile_test

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/objfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compile(text []byte, level jit.Level) ([]byte, error) {
	config := jit.Config{Options: jit.Options{Level: level, WholeFrames: true, Check: true}}
	object, err := jit.Compile(must(llvm.Parse("test.ll", text)), config)
	if err != nil {
		return nil, err
	}
	return objfile.Relocatable(object)
}

func compileFile(t *testing.T, source string, level jit.Level) string {
	path := filepath.Join(t.TempDir(), "test.o")
	if err := os.WriteFile(path, must(compile(testenv.ReadFile(t, source), level)), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func functionNames(t *testing.T, path string) (names []string) {
	maps := must(objfile.ReadStackMaps(testenv.ReadFile(t, path)))
	for _, section := range maps.Sections {
		for i := range section.Entries {
			names = append(names, maps.Names[&section.Entries[i]])
		}
	}
	return names
}

func TestLinksAndUnwindsWithC(t *testing.T) {
	testenv.NeedsNative(t)
	for level, mode := range map[jit.Level]string{jit.O0: "-no-pie", jit.O2: "-pie"} {
		object, program := compileFile(t, "testdata/linked.ll", level), filepath.Join(t.TempDir(), "program")
		testenv.Run(t, "", "gcc", mode, "-rdynamic", "-Wl,--fatal-warnings", "testdata/host.c", object, "-lm", "-o", program)
		if got, want := testenv.Run(t, "", program), "report choose dynamic outer main 1115 40 0 5 hi 1\n"; got != want {
			t.Errorf("with %s the program prints %q, want %q", mode, got, want)
		}
		for _, path := range []string{object, program} {
			if got := functionNames(t, path); !slices.Equal(got, []string{"outer", "dynamic", "choose"}) {
				t.Errorf("with %s, the stack maps of %s are for %q", mode, filepath.Base(path), got)
			}
		}
	}
}

// Each record that llvm-readobj reads must be one that we read, at the end of a call that objdump finds.
func TestOtherToolsAgree(t *testing.T) {
	records := regexp.MustCompile(`Record ID: \d+, instruction offset: \d+\s+\d+ locations`)
	for _, name := range []string{"jit/objfile/testdata/linked.ll", "testdata/workloads/closures.ll", "testdata/cases/escaped_alloca.ll"} {
		object := compileFile(t, testenv.Path(t, name), jit.O2)
		listing := strings.Split(testenv.Run(t, "", "objdump", "--disassemble", "--no-show-raw-insn", object), "\n")
		returnAddresses := map[string]bool{}
		for i, line := range listing {
			if strings.Contains(line, "\tcall ") {
				address, _, _ := strings.Cut(listing[i+1], ":")
				returnAddresses[strings.TrimSpace(address)] = true
			}
		}
		var ours []string
		for _, entry := range must(objfile.ReadStackMaps(testenv.ReadFile(t, object))).Sections[0].Entries {
			for _, site := range entry.Sites {
				ours = append(ours, fmt.Sprintf("Record ID: %d, instruction offset: %d\n    %d locations", site.ID, site.Offset, len(site.Locations)))
				if address := fmt.Sprintf("%x", entry.Address+uint64(site.Offset)); !returnAddresses[address] {
					t.Errorf("%s: no call ends at %s", name, address)
				}
			}
		}
		if theirs := records.FindAllString(testenv.Run(t, "", "llvm-readobj-22", "--stackmap", object), -1); !slices.Equal(ours, theirs) {
			t.Errorf("%s: we read %q\nand llvm-readobj %q", name, ours, theirs)
		}
	}
}

func TestNamesFunctionsOfLLC(t *testing.T) {
	object := filepath.Join(t.TempDir(), "llc.o")
	testenv.Run(t, "", "llc-22", "-mtriple=x86_64-linux-gnu", "-filetype=obj", "-function-sections",
		testenv.Path(t, "stackmap/testdata/llc.ll"), "-o", object)
	if got := functionNames(t, object); !slices.Equal(got, []string{"statepoint", "patchpoint"}) {
		t.Errorf("got %q", got)
	}
}

func TestPatchpointsHaveLLVMsRecords(t *testing.T) {
	source := testenv.Path(t, "testdata/disasm/patchpoint.ll")
	section := must(objfile.ReadStackMaps(must(compile(testenv.ReadFile(t, source), jit.O2)))).Sections[0]
	var got []string
	for _, entry := range section.Entries {
		for i, site := range entry.Sites {
			if site.ID > 4 {
				continue
			}
			end := entry.Sites[i+1]
			roots, _ := end.Statepoint()
			got = append(got, fmt.Sprintf("%d: %d live, %d bytes, %d root", site.ID, len(site.Locations), end.Offset-site.Offset, len(roots.Pairs)))
		}
	}
	want := []string{"1: 0 live, 1 bytes, 1 root", "2: 3 live, 8 bytes, 1 root", "3: 1 live, 16 bytes, 1 root", "4: 1 live, 16 bytes, 1 root"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLocalsAndTheRootChainAreDefined(t *testing.T) {
	object := must(elf.NewFile(bytes.NewReader(must(compile([]byte(`@local = thread_local global i64 0
define void @f() gc "shadow-stack" {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  ret void
}`), jit.O0)))))
	sections := map[string]elf.SectionIndex{}
	for _, symbol := range must(object.Symbols()) {
		sections[symbol.Name] = symbol.Section
	}
	if sections["llvm_gc_root_chain"] != elf.SHN_COMMON || object.Sections[sections["local"]].Name != "stillpoint_locals" {
		t.Errorf("the symbols are in the sections %v", sections)
	}
}

func TestRefusesWhatELFCannotHold(t *testing.T) {
	_, err := compile([]byte(`@a = external global i8
@b = external global i8
@gap = global i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @b to i64))`), jit.O2)
	if failure, ok := errors.AsType[*ir.Error](err); !ok || failure.Line != 3 || !strings.Contains(failure.Cause, "difference") {
		t.Errorf("got %v", err)
	}
}

func TestDebugImageHasLines(t *testing.T) {
	m := ir.NewModule("test")
	at := func(offset uint32, file string, line int32) isel.Line {
		return isel.Line{Offset: offset, Meta: m.Meta.Add(ssa.Meta{File: file, Line: line})}
	}
	code := &isel.Code{Text: make([]byte, 400), DataOffset: 400, Lines: []isel.Line{at(4, "a.c", 500), at(9, "b.c", 2), at(300, "a.c", 66)}}
	image := objfile.DebugImage(&jit.Code{Name: "f", Address: 0x10000, Module: m, Code: code})
	data := must(must(elf.NewFile(bytes.NewReader(image))).DWARF())
	lines := must(data.LineReader(must(data.Reader().SeekPC(0x10008))))
	for offset, want := range map[uint64]string{0: "a.c:500", 8: "a.c:500", 9: "b.c:2", 399: "a.c:66"} {
		var entry dwarf.LineEntry
		if err := lines.SeekPC(0x10000+offset, &entry); err != nil || fmt.Sprintf("%s:%d", entry.File.Name, entry.Line) != want {
			t.Errorf("offset %d is at %+v (%v), want %s", offset, entry, err, want)
		}
	}
}

func FuzzReadStackMaps(f *testing.F) {
	for _, source := range []string{"testdata/linked.ll", "testdata/placed.ll"} {
		f.Add(must(compile(testenv.ReadFile(f, source), jit.O0)))
	}
	f.Fuzz(func(t *testing.T, contents []byte) {
		if maps, err := objfile.ReadStackMaps(contents); (err == nil) != (maps != nil && len(maps.Sections) > 0) {
			t.Errorf("got %v and %v", maps, err)
		}
	})
}

func TestRefusesCodeThatCountsOnItsCallees(t *testing.T) {
	object := must(jit.Compile(must(llvm.Parse("test.ll", []byte("define void @f() { ret void }"))), jit.Config{}))
	if _, err := objfile.Relocatable(object); err == nil || !strings.Contains(err.Error(), "WholeFrames") {
		t.Errorf("got %v", err)
	}
}
