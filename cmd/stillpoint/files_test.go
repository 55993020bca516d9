package main

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/internal/workload"
)

// modes are the ways in which each program is run, always under stress and with the checker on.
var modes = []string{
	"-O0 --relocate=vreg --gc=semispace",
	"-O0 --relocate=spill --gc=generational",
	"-O2 --relocate=vreg --gc=generational",
	"-O2 --relocate=spill --gc=semispace",
	"-O2 --max-registers-for-gc-values=1 --gc=compact --baseline",
	"-Otiered",
}

// TestFiles runs every .ll file under testdata, whose README gives the comments that say what to expect.
func TestFiles(t *testing.T) {
	root := testenv.Path(t, "testdata")
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".ll" {
			t.Run(filepath.ToSlash(path[len(root)+1:]), func(t *testing.T) {
				t.Parallel()
				readFileTest(t, path).check(t)
			})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// A fileTest is what one file expects.
type fileTest struct {
	path     string
	flags    []string
	calls    []expectedCall
	listings [][]string // Command lines whose output, joined, is the golden file.
	position string     // The start of an expected error, and then a part of its cause.
	cause    string
}

type expectedCall struct {
	entry          string
	args           []string
	output, result string
	trap           []string // Parts of the error.
}

var (
	directivePattern = regexp.MustCompile(`(?:^|\s); (RUN|OUT|RETURNS|TRAP|FLAGS|ERROR|GOLDEN): ?(.*)`)
	columnPattern    = regexp.MustCompile(`^(\d+: )?(.*)`)
)

func readFileTest(t *testing.T, path string) *fileTest {
	f := &fileTest{path: path}
	sizes, err := workload.Of(path).Sizes()
	if err != nil {
		t.Fatal(err)
	}
	if len(sizes) > 0 {
		f.calls = []expectedCall{{entry: "run", args: []string{strconv.FormatInt(sizes[0].N, 10)}, output: sizes[0].Output}}
	}
	for i, line := range strings.Split(string(testenv.ReadFile(t, path)), "\n") {
		if match := directivePattern.FindStringSubmatch(line); match != nil {
			f.addDirective(t, i+1, match[1], strings.TrimSpace(match[2]))
		}
	}
	if f.calls == nil && f.listings == nil && f.position == "" {
		t.Fatal("the file expects nothing: it needs a RUN, ERROR or GOLDEN comment, or an .out file")
	}
	return f
}

func (f *fileTest) addDirective(t *testing.T, line int, name, text string) {
	words := strings.Fields(text)
	lastCall := func() *expectedCall {
		if f.calls == nil {
			t.Fatalf("line %d: %s must follow a RUN", line, name)
		}
		return &f.calls[len(f.calls)-1]
	}
	if len(words) == 0 {
		t.Fatalf("line %d: %s needs a value", line, name)
	}
	switch name {
	case "FLAGS":
		f.flags = append(f.flags, words...)
	case "RUN":
		f.calls = append(f.calls, expectedCall{entry: strings.TrimPrefix(words[0], "@"), args: words[1:]})
	case "OUT":
		lastCall().output += strings.Join(words, "\n") + "\n"
	case "RETURNS":
		lastCall().result = text
	case "TRAP":
		lastCall().trap = append(lastCall().trap, text)
	case "GOLDEN":
		f.listings = append(f.listings, words)
	case "ERROR":
		parts := columnPattern.FindStringSubmatch(text)
		f.position, f.cause = fmt.Sprintf("%s:%d:%s", f.path, line, parts[1]), parts[2]
	}
}

func (f *fileTest) check(t *testing.T) {
	if f.listings != nil {
		f.checkListings(t)
	}
	if f.position != "" && f.flags == nil && !strings.Contains(f.path, "undefined_symbol") {
		f.checkError(t, "compile")
	}
	for _, mode := range modes {
		flags := slices.Concat(strings.Fields(mode), []string{"--check", "--gc-stress", "--timeout=1m"}, f.flags)
		if f.position != "" {
			f.checkError(t, append([]string{"run"}, flags...)...)
			continue
		}
		for _, call := range f.calls {
			f.checkCall(t, flags, call)
		}
	}
}

func (f *fileTest) checkListings(t *testing.T) {
	var all []string
	for _, args := range f.listings {
		got := stillpoint(t, "", append(args, f.path)...)
		got.expect(t, exitSuccess)
		all = append(all, "$ stillpoint "+strings.Join(args, " ")+"\n"+strings.ReplaceAll(got.out, f.path, filepath.Base(f.path)))
	}
	testenv.Golden(t, strings.TrimSuffix(f.path, ".ll")+".golden", strings.Join(all, "\n"))
}

func (f *fileTest) checkError(t *testing.T, command ...string) {
	testenv.NeedsNative(t)
	got := stillpoint(t, "", append(command, f.path)...)
	got.expect(t, exitFailure)
	// The lines after the first quote the source, and with it the comment.
	first, _, _ := strings.Cut(got.err, "\n")
	if rest, ok := strings.CutPrefix(first, f.position); !ok || !strings.Contains(rest, f.cause) || got.out != "" {
		t.Fatalf("%v\nwant no output, and the error %s ... %s", got, f.position, f.cause)
	}
}

func (f *fileTest) checkCall(t *testing.T, flags []string, call expectedCall) {
	testenv.NeedsNative(t)
	got := stillpoint(t, "", slices.Concat([]string{"run", "--entry", call.entry}, flags, []string{f.path}, call.args)...)
	if call.trap != nil {
		got.expect(t, exitFailure, call.trap...)
	} else {
		got.expect(t, exitSuccess)
	}
	if got.out != call.output {
		t.Fatalf("%s: wrong output %s", got.command, testenv.Difference(got.out, call.output))
	}
	if call.result != "" && !strings.HasSuffix(got.err, " returned "+call.result+"\n") {
		t.Fatalf("%v\nwant the result %s", got, call.result)
	}
}
