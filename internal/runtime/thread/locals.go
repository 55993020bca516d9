package thread

import (
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
)

var _ [abi.LocalsDistance - unsafe.Sizeof(context{})]struct{}

// SetLocalsDistance tells the thread's code where its thread-local variables are. Any goroutine may call it, before that code uses one.
func (t *Thread) SetLocalsDistance(distance uintptr) {
	*at[uintptr](t.slot + contextOffset + abi.LocalsDistance) = distance
}
