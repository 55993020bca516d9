package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/jit/disasm"
	"github.com/stillpoint/stillpoint/jit/objfile"
)

const maxObjectBytes = 1 << 30

func defineStackMap(*pflag.FlagSet, collectors) action {
	return func(_ context.Context, console console, operands []string) error {
		file, err := console.readOnly(operands, maxObjectBytes)
		if err != nil {
			return err
		}
		maps, err := objfile.ReadStackMaps([]byte(file.contents))
		if errors.Is(err, objfile.ErrNoStackMaps) { // As LLVM and we write a module that has no safepoint.
			fmt.Fprintf(console.err, "%s: %v\n", file.name, err)
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
		for _, section := range maps.Sections {
			for i := range section.Entries {
				entry := &section.Entries[i]
				if _, err := io.WriteString(console.out, disasm.Entry(maps.Names[entry], entry, section.Constants)); err != nil {
					return err
				}
			}
		}
		return nil
	}
}
