package snapshot_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/examples/snapshot"
	"github.com/stillpoint/stillpoint/jit/gctest"
)

func TestConformance(t *testing.T) { gctest.Run(t, snapshot.Plan) }
