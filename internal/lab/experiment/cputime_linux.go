package experiment

import (
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime returns what all of the process's threads have used, in the kernel too.
func cpuTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now) // Every kernel that Go runs on has this clock.
	return time.Duration(now.Nano())
}
