package interp_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/testenv"
)

func parse(t *testing.T, text string) *ssa.Module {
	t.Helper()
	m, err := llvm.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The expected outputs come from gcc.
func TestWorkloads(t *testing.T) {
	for _, path := range append(testenv.Glob(t, "testdata/workloads/*.ll"), testenv.Glob(t, "testdata/cases/*.ll")...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			stem := strings.TrimSuffix(strings.TrimSuffix(path, ".ll"), ".naive")
			outputs, _ := filepath.Glob(stem + ".*.out")
			var sizes []int
			for _, output := range outputs {
				size, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(output, stem+"."), ".out"))
				sizes = append(sizes, size)
			}
			size := slices.Min(sizes)
			var got strings.Builder
			if _, err := interp.Run(parse(t, string(testenv.ReadFile(t, path))), interp.Config{Output: &got}, "run", uint64(size)); err != nil {
				t.Fatal(err)
			}
			if want := testenv.ReadFile(t, stem+"."+strconv.Itoa(size)+".out"); got.String() != string(want) {
				t.Error(testenv.Difference(got.String(), string(want)))
			}
		})
	}
}

func TestStops(t *testing.T) {
	const prelude = `
		declare ptr addrspace(1) @gc_alloc(i64, i64)
		declare void @gc_throw(ptr addrspace(1))
		declare void @missing()
		define i64 @f(i64 %zero) {
		  %object = call ptr addrspace(1) @gc_alloc(i64 1, i64 8)
		  %raw = getelementptr i8, ptr addrspace(1) %object, i64 8
		`
	for body, want := range map[string]error{
		"%x = load i64, ptr addrspace(1) %raw":                                     nil,
		"%x = load i64, ptr null":                                                  interp.ErrTrap,
		"%x = udiv i64 1, %zero":                                                   interp.ErrTrap,
		"%x = call i64 @f(i64 0)":                                                  interp.ErrTrap,
		"call void @gc_throw(ptr addrspace(1) %object)  %x = add i64 0, 0":         interp.ErrTrap,
		"%x = sdiv i64 -9223372036854775808, -1":                                   interp.ErrUndefined,
		"%x = add nsw i64 9223372036854775807, 1":                                  interp.ErrUndefined,
		"%x = shl i64 1, 64":                                                       interp.ErrUndefined,
		"%x = fptosi double 1.0e30 to i64":                                         interp.ErrUndefined,
		"%p = alloca i64  %x = load i64, ptr %p":                                   interp.ErrUndefined,
		"%y = load i128, ptr addrspace(1) %raw  %x = trunc i128 %y to i64":         interp.ErrUndefined,
		"%y = load i16, ptr addrspace(1) %object  %x = add i64 0, 0":               interp.ErrUndefined,
		"store ptr addrspace(1) %raw, ptr addrspace(1) %object  %x = add i64 0, 0": nil,
		"%p = getelementptr i8, ptr addrspace(1) %raw, i64 16  store ptr addrspace(1) %p, ptr addrspace(1) %object  %x = add i64 0, 0": interp.ErrUndefined,
		"call void @missing()  %x = add i64 0, 0":                                           interp.ErrUnsupported,
		"br label %loop  loop: br i1 true, label %loop, label %end  end: %x = add i64 0, 0": interp.ErrLimit,
	} {
		m := parse(t, prelude+body+"\nret i64 %x }")
		if _, err := interp.Run(m, interp.Config{Strict: true, Steps: 1 << 20}, "f", 0); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", body, err, want)
		}
	}
}

func TestTailCallsTakeNoStack(t *testing.T) {
	m := parse(t, `
		define i64 @count(i64 %n, i64 %sum) {
		  %done = icmp eq i64 %n, 0
		  br i1 %done, label %out, label %more
		more:
		  %next = sub i64 %n, 1
		  %total = add i64 %sum, %n
		  %result = musttail call i64 @count(i64 %next, i64 %total)
		  ret i64 %result
		out:
		  ret i64 %sum
		}`)
	if got, err := interp.Run(m, interp.Config{}, "count", 100_000, 0); got != 5_000_050_000 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
