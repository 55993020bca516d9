package jit_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestGuideQuotesTheExamples(t *testing.T) {
	squeeze := func(text []byte) string { return strings.Join(strings.Fields(string(text)), " ") }
	examples := squeeze(testenv.ReadFile(t, "example_test.go"))
	guide := testenv.ReadFile(t, testenv.Path(t, "docs/embedding.md"))
	snippets := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(guide, -1)
	expect(t, len(snippets) > 0, true)
	for _, snippet := range snippets {
		if !strings.Contains(examples, squeeze(snippet[1])) {
			t.Errorf("no example has this snippet:\n%s", snippet[1])
		}
	}
}
