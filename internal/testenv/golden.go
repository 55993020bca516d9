package testenv

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite golden files with what the tests got")

// Golden compares got with the file at path. With -update it writes the file instead.
func Golden(t testing.TB, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	if want := string(ReadFile(t, path)); got != want {
		t.Errorf("%s differs; if that is intended, run the test with -update\n%s", path, Difference(got, want))
	}
}

// Difference shows two texts from the first line in which they differ.
func Difference(got, want string) string {
	const shown = 8
	gotLines, wantLines := slices.Collect(strings.Lines(got)), slices.Collect(strings.Lines(want))
	same := 0
	for same < min(len(gotLines), len(wantLines)) && gotLines[same] == wantLines[same] {
		same++
	}
	rest := func(lines []string) string { return strings.Join(lines[same:min(same+shown, len(lines))], "") }
	return fmt.Sprintf("from line %d, got:\n%s\nwant:\n%s", same+1, rest(gotLines), rest(wantLines))
}
