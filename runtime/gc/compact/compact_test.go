package compact_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit/gctest"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
)

func TestConformance(t *testing.T) { gctest.Run(t, compact.Plan) }
