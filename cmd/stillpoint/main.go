// Stillpoint compiles LLVM IR to x86-64 and runs it under a moving collector.
// "stillpoint help" lists its commands, and docs/cli.md describes them.
package main

import "github.com/stillpoint/stillpoint/lab"

func main() { lab.Main() }
