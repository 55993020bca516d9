package llvm

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
)

// parseBothWays wants the same module, or the same error, from a text whole and in pieces.
func parseBothWays(t *testing.T, text string) *ssa.Module {
	t.Helper()
	whole, wantErr := parse("test.ll", text, split{1, 1})
	pieced, err := parse("test.ll", text, split{3, 1})
	requireEqual(t, fmt.Sprint(err), fmt.Sprint(wantErr))
	if err != nil {
		return nil
	}
	requireEqual(t, printed(t, pieced), printed(t, whole))
	if !slices.EqualFunc(pieced.Symbols, whole.Symbols, func(x, y *ssa.Symbol) bool {
		return (x.Name == y.Name || x.Asm != nil) && x.Pos == y.Pos && x.Attrs == y.Attrs && x.Meta == y.Meta
	}) {
		t.Fatal("the symbols differ")
	}
	return pieced
}

func TestPiecesReadAsTheWholeDoes(t *testing.T) {
	for _, path := range testenv.Glob(t, "testdata/*/*.ll") {
		t.Log(path)
		parseBothWays(t, string(testenv.ReadFile(t, path)))
	}
	const first, last = "define void @f() {\n  call void @g()\n  call void @g()\n  call void @g()\n  ret void\n}\n", "\ndefine void @g() {\n  ret void\n}\n"
	for _, between := range []string{
		"", "declare void @g()", "@g = global i8 0", "@p = global ptr addrspace(1) @g", "@p = global ptr blockaddress(@g, %x)",
		"@p = global [15 x i8] c\"\ndefine void @h\"", "/*\ndefine void @h() { ret void }\n*/", `target datalayout = "e-i64:32"`,
	} {
		parseBothWays(t, first+between+last)
	}
}

func TestPiecesAreAdopted(t *testing.T) {
	p := newParser("test.ll", string(testenv.ReadFile(t, testenv.Path(t, "testdata/workloads/closures.naive.ll"))))
	p.pieces.split = split{3, 1}
	adopted := 0
	for p.next(); p.kind != tokenEOF; {
		if p.skipPiece() {
			adopted++
		} else {
			p.topLevel()
		}
	}
	if adopted != 2 {
		t.Errorf("%d pieces were adopted", adopted)
	}
}
