package cli

import (
	"bytes"
	"context"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/ir/safepoint"
)

func defineOpt(flags *pflag.FlagSet, _ collectors) action {
	list := flags.String("passes", "verify", "a comma-separated `LIST` of: "+safepoint.PassNames)
	output := flags.StringP("output", "o", "-", "write the module to `FILE`")
	return func(_ context.Context, console console, operands []string) error {
		passes, err := safepoint.ParsePasses(*list)
		if err != nil {
			return usageError{err}
		}
		m, err := console.readModule(operands)
		if err != nil {
			return err
		}
		if err := passes(m); err != nil {
			return err
		}
		var text bytes.Buffer
		if err := llvm.Print(&text, m); err != nil {
			return err
		}
		return console.write(*output, text.Bytes())
	}
}
