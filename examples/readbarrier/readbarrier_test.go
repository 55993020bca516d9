package readbarrier_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/examples/readbarrier"
	"github.com/stillpoint/stillpoint/jit/gctest"
)

func TestConformance(t *testing.T) { gctest.Run(t, readbarrier.Plan) }
