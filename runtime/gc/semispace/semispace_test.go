package semispace_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit/gctest"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

func TestConformance(t *testing.T) { gctest.Run(t, semispace.Plan) }
