package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

func TestTheRootMovesInARegister(t *testing.T) {
	testenv.NeedsNative(t)
	var output strings.Builder
	if err := run(&output); err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(`^.* as VReg \w+\n.* at (0x\w+)\n.* at (0x\w+)\nit still holds 42\n$`)
	if match := want.FindStringSubmatch(output.String()); match == nil || match[1] == match[2] {
		t.Errorf("unexpected output:\n%s", &output)
	}
}
