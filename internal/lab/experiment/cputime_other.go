//go:build !linux

package experiment

import "time"

func cpuTime() time.Duration { return 0 }
