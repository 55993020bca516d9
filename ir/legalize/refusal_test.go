package legalize_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
)

// Each file marks the line at fault with "; refused: " and part of the cause.
func TestRefusals(t *testing.T) {
	for _, path := range testenv.Glob(t, "ir/legalize/testdata/refused/*.ll") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			_, err := tryCore(t, parse(t, string(testenv.ReadFile(t, path))), 0)
			var refusal *ir.Error
			if !errors.As(err, &refusal) {
				t.Fatalf("got %v, want a refusal", err)
			}
			if _, cause, marked := strings.Cut(refusal.SourceLine, "; refused: "); !marked || !strings.Contains(refusal.Cause, cause) {
				t.Errorf("refused for the wrong line or cause: %v", err)
			}
		})
	}
}
