package jit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

// weigher defines a weak function that returns a bias plus each argument times its place, and @caller, which passes it 1, 2, 3...
func weigher(conv string, count, bias int) string {
	var params, args []string
	var body strings.Builder
	for i := range count {
		params, args = append(params, fmt.Sprintf("i64 %%p%d", i)), append(args, fmt.Sprintf("i64 %d", i+1))
		fmt.Fprintf(&body, "%%w%d = mul i64 %%p%[1]d, %[2]d  %%s%[2]d = add i64 %%s%[1]d, %%w%[1]d\n", i, i+1)
	}
	return fmt.Sprintf(`define weak %[1]s i64 @weigh(%[2]s) {
		  call void @gc_collect()
		  %%s0 = add i64 0, %[3]d
		  %[4]s ret i64 %%s%[5]d
		}
		define i64 @caller() {
		  %%box = call ref @box(i64 1000)
		  %%sum = call %[1]s i64 @weigh(%[6]s)
		  %%kept = load i64, ref %%box
		  %%both = add i64 %%sum, %%kept
		  ret i64 %%both
		}`, conv, strings.Join(params, ", "), bias, body.String(), count, strings.Join(args, ", "))
}

func TestConventionsCrossStubsAndGo(t *testing.T) {
	for conv, count := range map[string]int{"ghccc": 10, "preserve_nonecc": 14, "preserve_mostcc": 8} {
		args, squares := make([]uint64, count), uint64(count*(count+1)*(2*count+1)/6)
		for i := range args {
			args[i] = uint64(i + 1)
		}
		t.Run(conv, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, r *rig) {
				m := r.load(weigher(conv, count, 0))
				expect(t, must(r.call(m, "caller")), 1000+squares)
				expect(t, must(r.call(m, "weigh", args...)), squares)

				other := r.load(strings.ReplaceAll(weigher(conv, count, 7), "@weigh", "@other"))
				check(m.Function("weigh").Replace(other.Function("other")))
				expect(t, must(r.call(m, "weigh", args...)), squares+7)
				expect(t, must(r.call(m, "caller")), 1000+squares+7)

				plain := r.load(strings.ReplaceAll(weigher("ccc", count, 0), "@weigh", "@plain"))
				err := m.Function("weigh").Replace(plain.Function("plain"))
				expectError(t, err, jit.ErrSignature)
				expectMessage(t, err, conv)
			})
		})
	}
}

func TestOtherCodeKeepsItsConvention(t *testing.T) {
	r := newRig(t, checked)
	check(r.Define("host", jit.Host1(func(_ *jit.Thread, x int64) (int64, error) { return x, nil })))
	check(r.DefineAddress("foreign", 1<<20))
	for _, declaration := range []string{
		"preserve_mostcc i64 @host", "preserve_nonecc i64 @host", "preserve_mostcc i64 @strlen", "preserve_nonecc i64 @foreign", "ghccc i64 @foreign",
	} {
		_, err := r.Load(parse(fmt.Sprintf("declare %[1]s(i64)\ndefine void @f() { call %[1]s(i64 0) ret void }", declaration)))
		expectError(t, err, jit.ErrSignature)
		expectMessage(t, err, "test.ll:1:", strings.Fields(declaration)[0])
	}
}
