package generational_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit/gctest"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
)

func TestConformance(t *testing.T) { gctest.Run(t, generational.Plan) }
