//go:build linux

// Trees compares Stillpoint's collectors with HotSpot's and Go's on the binary_trees workload,
// in time and peak memory. It needs a JDK. From the root of the repository:
//
//	go run ./bench/trees
//
// The peers time themselves, which leaves out their start-up. Stillpoint's time is its whole process's.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

type contestant struct {
	name        string
	command     []string
	timesItself bool

	seconds, mebibytes []float64
}

func main() {
	depth := flag.Uint("depth", 19, "the depth of the long-lived tree")
	rounds := flag.Uint("rounds", 7, "how many times to run each program")
	flag.Parse()
	if err := compare(fmt.Sprint(*depth), max(*rounds, 1)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func compare(depth string, rounds uint) error {
	work, err := os.MkdirTemp("", "trees")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	for _, build := range [][]string{
		{"go", "build", "-o", work, "./cmd/stillpoint", "./bench/trees/gotrees"},
		{"javac", "-d", work, "bench/trees/java/BinaryTrees.java"},
	} {
		if output, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", build[0], err, output)
		}
	}

	all := contestants(work, depth)
	var want []byte
	for range rounds { // In turns, so that a change in the machine's load touches all alike.
		for _, c := range all {
			output, err := c.run()
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			if want != nil && !bytes.Equal(output, want) {
				return fmt.Errorf("%s printed\n%sbut %s printed\n%s", c.name, output, all[0].name, want)
			}
			want = output
		}
	}
	fmt.Printf("| binary_trees %s, median of %d | seconds | times ours | peak MiB |\n|---|--:|--:|--:|\n", depth, rounds)
	for _, c := range all {
		fmt.Printf("| %s | %.3f | %.2f | %.0f |\n",
			c.name, median(c.seconds), median(c.seconds)/median(all[0].seconds), median(c.mebibytes))
	}
	return nil
}

func contestants(work, depth string) (all []*contestant) {
	for _, collector := range []string{"generational", "semispace", "compact"} {
		all = append(all, &contestant{name: "Stillpoint, " + collector, command: []string{
			filepath.Join(work, "stillpoint"), "run", "--gc", collector, "--entry", "run", "testdata/workloads/binary_trees.ll", depth,
		}})
	}
	for _, collector := range []string{"Serial", "Parallel", "G1"} {
		all = append(all, &contestant{name: "HotSpot, " + collector, timesItself: true, command: []string{
			"java", "-XX:+Use" + collector + "GC", "-XX:+UseTransparentHugePages", "-cp", work, "BinaryTrees", depth,
		}})
	}
	return append(all, &contestant{name: "Go", timesItself: true, command: []string{filepath.Join(work, "gotrees"), "-depth", depth}})
}

func (c *contestant) run() ([]byte, error) {
	var stderr strings.Builder
	process := exec.Command(c.command[0], c.command[1:]...)
	process.Stderr = &stderr
	start := time.Now()
	output, err := process.Output()
	seconds := time.Since(start).Seconds()
	if err == nil && c.timesItself {
		seconds, err = strconv.ParseFloat(strings.TrimSpace(stderr.String()), 64)
	}
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, &stderr)
	}
	kibibytes := process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	c.seconds, c.mebibytes = append(c.seconds, seconds), append(c.mebibytes, float64(kibibytes)/1024)
	return output, nil
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }
