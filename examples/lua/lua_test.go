//go:build linux && amd64

package main

import (
	"flag"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

var update = flag.Bool("update", false, "rewrite the expected outputs with what lua5.1 prints")

// sizes keeps the programs small enough to run with a collection at every allocation.
var sizes = map[string]string{
	"avl": "200", "closures": "50", "json": "3", "matrix": "12", "orbits": "100", "paths": "50", "queens": "6",
	"recursion": "5", "shapes": "40", "sieve": "100", "sorting": "60", "trees": "4", "vectors": "6", "words": "100",
}

func lua(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = command(args, &out, &errs)
	return out.String(), errs.String(), status
}

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func TestScriptsPrintWhatLuaDoes(t *testing.T) {
	scripts := must(filepath.Glob("testdata/*/*.lua"))
	if len(scripts) <= len(sizes) {
		t.Fatalf("found only %v", scripts)
	}
	for _, script := range scripts {
		name := strings.TrimSuffix(filepath.Base(script), ".lua")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args, golden := []string{script, sizes[name]}, strings.TrimSuffix(script, ".lua")+".out"
			if *update {
				if err := os.WriteFile(golden, must(exec.Command("lua5.1", args...).Output()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want := string(must(os.ReadFile(golden)))
			for _, mode := range []string{"-check", "-stress"} {
				if got, complaint, status := lua(slices.Insert(args, 0, mode)...); got != want || status != 0 {
					t.Errorf("with %s it printed\n%s%s\ninstead of\n%s", mode, got, complaint, want)
				}
			}
		})
	}
}

// A census records the code that is compiled.
type census map[string]*ir.Module

func (c census) Loaded(code *jit.Code) { c[code.Name] = code.Module }
func (census) Freed(*jit.Code)         {}

// Outputs cannot show that sites are patched or that guards fail. Only a patched site
// leads to polymorphicMiss, and only deoptimising loads a second module.
func TestCodeAdaptsOnlyWhenItMust(t *testing.T) {
	for name, want := range map[string][2]bool{"orbits": {false, false}, "shapes": {true, false}, "vectors": {false, true}} {
		code := census{}
		s := script{file: name, args: []string{sizes[name]}, output: io.Discard, config: jit.Config{Listener: code}}
		s.source = string(must(os.ReadFile("testdata/programs/" + name + ".lua")))
		if err := s.run(t.Context()); err != nil {
			t.Fatal(err)
		}
		isLater := func(m *ir.Module) bool { return m != nil && m != code["setUp"] && m.Lookup(resultCount.name) != nil }
		got := [2]bool{code["polymorphicMiss"] != nil, slices.ContainsFunc(slices.Collect(maps.Values(code)), isLater)}
		if got != want {
			t.Errorf("%s: patched and deoptimised are %v, not %v", name, got, want)
		}
	}
}

func TestFailures(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct{ flags, source, want string }{
		{"", "print('before')\nlocal t\nt.x = 1", "s.lua:3: attempt to index local 't' (a nil value)"},
		{"", "\nerror({})", "s.lua:2: error object is a table value"},
		{"", "#!/bin/lua\nx = = 1", "s.lua:2: syntax error near '='"},
		{"", "if x then\n", "s.lua:2: syntax error near '<eof>'"},
		{"", "break", "s.lua:1: no loop to break"},
		{"", "\n::top:: goto top", "s.lua:2: goto and labels are not in Lua 5.1"},
		{"", "x = " + strings.Repeat("- ", 20_000) + "1", "s.lua:1: chunk has too many syntax levels"},
		{"", "\ncoroutine.wrap(print)", "s.lua:2: coroutine.wrap is not supported"},
		{"", "return load('')", "s.lua:1: load is not supported"},
		{"", "io.stdout:write('') io.stdout:flush() io.read()", "s.lua:1: io.read is not supported"},
		{"", "local function f()\nreturn 1 + f() end\nf()", "s.lua:2: stack overflow"},
		{"-heap 8m", "local t\npcall(function() while true do t = {t} end end)", "s.lua:2: out of memory"},
		{"-heap 8m", "\nlocal s = ('x'):rep(1e9)", "s.lua:2: out of memory"},
		{"-timeout 200ms", "\npcall(function() while true do end end)", "s.lua:2: context deadline exceeded"},
		{"-timeout 200ms", "\nlocal function f() return f() end f()", "context deadline exceeded"},
		{"-timeout 200ms", "local n = '1' + 1\nwhile true do end", "s.lua:2: context deadline exceeded"},
		{"-timeout 200ms", "\nprint(('a'):rep(99):find(('a*'):rep(20) .. 'b'))", "s.lua:2: context deadline exceeded"},
	} {
		if err := os.WriteFile("s.lua", []byte(test.source), 0o644); err != nil {
			t.Fatal(err)
		}
		_, got, status := lua(append(strings.Fields(test.flags), "s.lua")...)
		if !strings.Contains(got, test.want) || status != 1 {
			t.Errorf("%.80q ended with status %d and %q, not %q", test.source, status, got, test.want)
		}
	}
}

func TestArgumentsAndExit(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("s.lua", []byte("print(arg[0], #arg, ...) pcall(os.exit, 3) print('never')"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got, complaint, status := lua("s.lua", "a", "-b"); got != "s.lua\t2\ta\t-b\n" || complaint != "" || status != 3 {
		t.Errorf("it printed %q and %q, and ended with status %d", got, complaint, status)
	}
}
