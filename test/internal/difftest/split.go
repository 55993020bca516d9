package difftest

import (
	"math/rand/v2"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// split makes two modules of one. The first exports everything. The second has @run and some other
// functions again, and imports the rest. Twins stay, since a call can enter only a function of its own module.
func split(m *ssa.Module, seed uint64) (library, program *ssa.Module, err error) {
	if library, err = reread(m); err != nil {
		return nil, nil, err
	}
	if program, err = reread(m); err != nil {
		return nil, nil, err
	}
	random := rand.New(rand.NewPCG(seed, 2))
	stays := map[string]bool{"run": true}
	for _, s := range program.Symbols {
		stays[s.Name] = stays[s.Name] || s.Body != nil && (random.IntN(3) == 0 || strings.HasSuffix(s.Name, ".twin"))
	}
	for i, s := range program.Symbols {
		if s.Linkage.IsLocal() {
			library.Symbols[i].Linkage = ssa.External
		}
		owner, _, _ := strings.Cut(s.Name, ".") // Of a table of its blocks' addresses.
		switch {
		case !s.IsDefined() || s.Name == "run":
		case stays[s.Name] || s.Body == nil && stays[owner]:
			s.Linkage = ssa.Internal
		default:
			s.Body, s.Init, s.Personality, s.Linkage = nil, 0, 0, ssa.External
		}
	}
	return library, program, nil
}
