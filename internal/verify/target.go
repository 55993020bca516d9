package verify

import (
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Target returns, as an [*ssa.Error], the first thing in a valid module that would lose its meaning if compiled here,
// or nil: another system's triple, a data layout that differs for what the module uses, or a feature that changes the
// code and is not implemented. docs/attributes.md lists them. It only reads m.
func Target(m *ssa.Module, inventory ssa.Inventory) error {
	if !isModule(m) {
		return errNoModule
	}
	layout := func(m *ssa.Module) error { return checkLayout(m, inventory) }
	for _, check := range [...]func(*ssa.Module) error{checkTriple, layout, checkModuleFlags, checkSymbols, checkAttributes} {
		if err := check(m); err != nil {
			return err
		}
	}
	return nil
}

func errorAt(m *ssa.Module, s *ssa.Symbol, format string, args ...any) error {
	return m.Source.Errorf(s.Pos, "in @%s: %s", s.Name, fmt.Sprintf(format, args...))
}

// checkTriple accepts x86-64 with the System V ABI, which is what LLVM gives to any system that it does not know.
func checkTriple(m *ssa.Module) error {
	refuse := func(cause string) error {
		return m.Source.Errorf(m.Triple.Pos, "the target %q is not supported: %s", m.Triple.Text, cause)
	}
	arch, rest, _ := strings.Cut(m.Triple.Text, "-")
	if arch != "" && arch != "unknown" && arch != "amd64" && arch != "x86_64" && arch != "x86_64h" {
		return refuse("only x86_64 is")
	}
	for part := range strings.SplitSeq(rest, "-") {
		for _, windows := range [...]string{"windows", "win32", "mingw", "cygwin", "msys", "uefi"} {
			if strings.HasPrefix(part, windows) {
				return refuse("it passes arguments as Windows does, and not as System V")
			}
		}
		if strings.HasSuffix(part, "x32") {
			return refuse("its pointers have 32 bits")
		}
	}
	return nil
}

func checkSymbols(m *ssa.Module) error {
	mayHaveStructors := false
	for _, s := range m.Symbols {
		if !s.IsDefined() {
			continue
		}
		if s.Linkage == ssa.Appending && !strings.HasPrefix(s.Name, "llvm.") {
			return errorAt(m, s, "appending linkage is supported only for LLVM's own lists")
		}
		if isForeignStartup(s.Section) {
			return errorAt(m, s, "the section %q holds another system's constructors or destructors, which would not run", s.Section)
		}
		for _, attachment := range m.Meta.At(s.Meta).Attachments {
			if r := refusalOf(metadataKind, &ssa.Attr{Key: attachment.Kind}, nil); r != nil {
				return errorAt(m, s, "%v", r)
			}
		}
		mayHaveStructors = mayHaveStructors || s.Section != "" || strings.HasPrefix(s.Name, "llvm.")
	}
	if !mayHaveStructors {
		return nil
	}
	if _, err := m.Constructors(); err != nil {
		return err
	}
	_, err := m.Destructors()
	return err
}

func isForeignStartup(section string) bool {
	return strings.HasPrefix(section, ".CRT$X") || strings.Contains(section, "__mod_init_func") || strings.Contains(section, "__mod_term_func")
}
