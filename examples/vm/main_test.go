package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/jit"
)

func TestTheManualShowsWhatItPrints(t *testing.T) {
	testenv.NeedsNative(t)
	manual := string(testenv.ReadFile(t, testenv.Path(t, "docs/deoptimisation.md")))
	want := regexp.MustCompile("(?s)```text\n(.*?)```").FindStringSubmatch(manual)[1]
	for _, options := range []jit.Options{{}, {Workers: 1}, {Lazy: true}, {Level: jit.O0}, {Level: jit.O2}} {
		var output strings.Builder
		options.Check = true
		if err := run(&output, jit.Config{Options: options}); err != nil || output.String() != want {
			t.Errorf("with %+v it fails with %v, or prints:\n%s", options, err, &output)
		}
	}
}

func TestTheManualQuotesIt(t *testing.T) {
	squeeze := func(text []byte) string { return strings.Join(strings.Fields(string(text)), " ") }
	source := squeeze(testenv.ReadFile(t, "interpreter.go")) + squeeze(testenv.ReadFile(t, "compiler.go"))
	snippets := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(testenv.ReadFile(t, testenv.Path(t, "docs/deoptimisation.md")), -1)
	if len(snippets) == 0 {
		t.Error("the manual quotes nothing")
	}
	for _, snippet := range snippets {
		if !strings.Contains(source, squeeze(snippet[1])) {
			t.Errorf("the example lacks this snippet:\n%s", snippet[1])
		}
	}
}

func TestARegisterKeepsWhatAGlobalOnceWas(t *testing.T) {
	testenv.NeedsNative(t)
	engine, err := jit.New(jit.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	v, err := newVM(engine, []instruction{
		{op: opConst, a: one, constant: 1},
		{op: opConst, a: limit, constant: 2000},
		{op: opGlobal, a: step},
		{op: opSet, a: unused, b: limit},
		{op: opAdd, a: sum, b: sum, c: step},
		{op: opAdd, a: counter, b: counter, c: one},
		{op: opLoop, b: counter, c: limit, constant: 4},
		{op: opReturn, a: sum},
	}, t.Logf)
	if err != nil {
		t.Fatal(err)
	}
	v.global = 3
	if got, err := v.interpret(engine.NewThread(t.Context()), 0, registers{}); got != 6000 {
		t.Errorf("got %d, %v", got, err)
	}
}
