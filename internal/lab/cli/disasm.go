package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/disasm"
)

func defineDisasm(flags *pflag.FlagSet, plans collectors) action {
	only := flags.String("function", "", "show only the function of this `NAME`")
	compiler := defineCompilerFlags(flags, levels, plans)
	return func(_ context.Context, console console, operands []string) error {
		m, err := console.readModule(operands)
		if err != nil {
			return err
		}
		config := compiler.config(console)
		config.Notes = true
		object, err := jit.Compile(m, config)
		if err != nil {
			return err
		}
		functions := object.Functions
		if *only != "" {
			functions = []*isel.Code{object.Function(*only)}
			if functions[0] == nil {
				return fmt.Errorf("%s: no code for %s: it is not defined, or is inlined everywhere", m.Source.Name, disasm.Symbol(*only))
			}
		}
		listings := make([]string, len(functions))
		for i, code := range functions {
			listings[i] = disasm.Function(m, code)
		}
		return console.write("-", []byte(strings.Join(listings, "\n")))
	}
}
