package objfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/jit"
)

// LLVM compiles a caller that passes 1, 2, 3... and keeps a dozen values across the call. Our callee
// has the same values of its own, and returns a bit for each argument that arrived.
func TestConventionsAgreeWithLLVM(t *testing.T) {
	testenv.NeedsNative(t)
	const kept, floats = 12, 6
	for _, c := range []struct {
		conv     string
		ints     int
		displace uint // The arguments that LLVM has in R15 and R11.
	}{{"preserve_nonecc", 14, 1<<3 | 1<<10}, {"ghccc", 10, 1 << 9}, {"preserve_mostcc", 8, 0}} {
		var params, args []string
		var tests, loads, sums strings.Builder
		for i := range c.ints + floats {
			typ, compare, value := "i64", "icmp eq", fmt.Sprint(i+1)
			if i >= c.ints {
				typ, compare, value = "double", "fcmp oeq", value+".0"
			}
			params, args = append(params, fmt.Sprintf("%s %%p%d", typ, i)), append(args, typ+" "+value)
			fmt.Fprintf(&tests, "%%c%d = %s %s %%p%[1]d, %[4]s  %%b%[1]d = select i1 %%c%[1]d, i64 %[5]d, i64 0  %%m%[6]d = or i64 %%m%[1]d, %%b%[1]d\n",
				i, compare, typ, value, 1<<i, i+1)
		}
		for i := range kept {
			fmt.Fprintf(&loads, "%%k%d = load volatile i64, ptr @one\n", i)
			fmt.Fprintf(&sums, "store volatile i64 %%k%d, ptr @one  %%s%d = add i64 %%s%[1]d, %%k%[1]d\n", i, i+1)
		}
		callee := fmt.Sprintf("@one = internal global i64 0\ndefine %s i64 @callee(%s) {\n%s %%m0 = add i64 0, 0\n%s %%s0 = or i64 %%m%d, %d\n%s ret i64 %%s%d }",
			c.conv, strings.Join(params, ", "), &loads, &tests, len(params), c.displace, &sums, kept)
		caller := fmt.Sprintf("@one = internal global i64 1\ndeclare %[1]s i64 @callee(%[2]s)\ndefine i32 @main() {\n%[3]s %%s0 = call %[1]s i64 @callee(%[4]s)\n"+
			"%[5]s %%wrong = icmp ne i64 %%s%[6]d, %[7]d  %%status = zext i1 %%wrong to i32  ret i32 %%status }",
			c.conv, strings.Join(params, ", "), &loads, strings.Join(args, ", "), &sums, kept, 1<<len(params)-1+kept)

		object, program := filepath.Join(t.TempDir(), "callee.o"), filepath.Join(t.TempDir(), "program")
		if err := os.WriteFile(object, must(compile([]byte(callee), jit.O2)), 0o600); err != nil {
			t.Fatal(err)
		}
		testenv.Run(t, caller, "clang-22", "-w", "-O2", object, "-x", "ir", "-", "-o", program)
		t.Run(c.conv, func(t *testing.T) { testenv.Run(t, "", program) })
	}
}
