package cli

import (
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

func TestOwnPlans(t *testing.T) {
	mine := *semispace.Plan
	mine.Name = "mine"
	for want, plans := range map[string][]*gc.Plan{
		"--gc mine|generational|semispace|compact": {&mine},
		"(default mine)":                        {&mine},
		"usage: tool run":                       nil,
		`tool: two plans are named "semispace"`: {semispace.Plan},
		"each plan needs a Name":                {nil},
		"Fragments and New":                     {{Name: "empty"}},
	} {
		var text strings.Builder
		Tool{Name: "tool", Plans: plans, Out: &text, Err: &text}.Execute(t.Context(), []string{"help", "run"})
		if !strings.Contains(text.String(), want) {
			t.Errorf("want %q in:\n%s", want, &text)
		}
	}
}
