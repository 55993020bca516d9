package readbarrier_test

import (
	"bytes"
	"regexp"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestTutorialQuotesTheSource(t *testing.T) {
	source := append(testenv.ReadFile(t, "readbarrier.go"), testenv.ReadFile(t, "readbarrier_test.go")...)
	tutorial := testenv.ReadFile(t, testenv.Path(t, "docs/collectors.md"))
	snippets := regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllSubmatch(tutorial, -1)
	if len(snippets) == 0 {
		t.Fatal("the tutorial has no snippets")
	}
	for _, snippet := range snippets {
		if !bytes.Contains(source, snippet[1]) {
			t.Errorf("the source does not have\n%s", snippet[1])
		}
	}
}
