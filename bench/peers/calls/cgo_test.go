//go:build cgo

package calls

import "testing"

func init() {
	callers = append(callers, caller{"cgo", func(b *testing.B) {
		total := int64(0)
		for i := range b.N {
			total = cgoAdd(total, int64(i+1))
		}
		checkSum(b, total)
	}, func(b *testing.B) { checkSum(b, cgoSum(int64(b.N))) }})
}
