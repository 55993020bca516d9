package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit/disasm"
)

func findEntry(m *ir.Module, name string) (*ir.Symbol, error) {
	entry := m.Lookup(name)
	if entry == nil || entry.Body == nil {
		return nil, fmt.Errorf("%s: there is no function %s to call; name another with --entry", m.Source.Name, disasm.Symbol(name))
	}
	return entry, nil
}

// parseArguments returns the bits of the arguments for the function entry.
func parseArguments(m *ir.Module, entry *ir.Symbol, texts []string) ([]uint64, error) {
	name, params := disasm.Symbol(entry.Name), m.Types.Shape(entry.Type).Fields
	if len(texts) != len(params) {
		types := make([]string, len(params))
		for i, t := range params {
			types[i] = m.Types.Name(t)
		}
		return nil, usagef("%s takes (%s), and the arguments are %q", name, strings.Join(types, ", "), texts)
	}
	bits := make([]uint64, len(params))
	for i, t := range params {
		var err error
		if bits[i], err = parseValue(t, texts[i]); err != nil {
			return nil, usagef("%q is no %s for argument %d of %s: %w", texts[i], m.Types.Name(t), i+1, name, reason(err))
		}
	}
	return bits, nil
}

// reason drops strconv's repetition of the input.
func reason(err error) error {
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return number.Err
	}
	return err
}

func parseValue(t ir.Type, text string) (uint64, error) {
	switch {
	case t == ir.F64:
		x, err := strconv.ParseFloat(text, 64)
		return math.Float64bits(x), err
	case t == ir.F32:
		x, err := strconv.ParseFloat(text, 32)
		return uint64(math.Float32bits(float32(x))), err
	case t == ir.I1 && (text == "true" || text == "false"):
		return map[string]uint64{"true": 1}[text], nil
	case t.IsInt() && t.Bits() <= 64:
		return parseInteger(t, text)
	case t.IsPointer() && text == "null":
		return 0, nil
	}
	return 0, errors.New("only integers of up to 64 bits, floating-point numbers and null can be passed")
}

// parseInteger accepts what fits as a signed or as an unsigned number, as the IR does.
func parseInteger(t ir.Type, text string) (uint64, error) {
	base := 10 // So that 010 is ten.
	if strings.ContainsAny(text, "xX") {
		base = 0
	}
	if strings.HasPrefix(text, "-") {
		x, err := strconv.ParseInt(text, base, 64)
		if err == nil && t.SignExtend(x) != x {
			err = strconv.ErrRange
		}
		return uint64(x), err
	}
	x, err := strconv.ParseUint(strings.TrimPrefix(text, "+"), base, t.Bits())
	return uint64(t.SignExtend(int64(x))), err
}

// formatResult spells a number that a function returned. It returns "" for a result of any other type.
func formatResult(t ir.Type, bits []uint64) string {
	switch {
	case t == ir.F64:
		return strconv.FormatFloat(math.Float64frombits(bits[0]), 'g', -1, 64)
	case t == ir.F32:
		return strconv.FormatFloat(float64(math.Float32frombits(uint32(bits[0]))), 'g', -1, 32)
	case t == ir.I1:
		return strconv.FormatBool(bits[0]&1 != 0)
	case t.IsInt() && t.Bits() <= 64:
		return strconv.FormatInt(t.SignExtend(int64(bits[0])), 10)
	}
	return ""
}
