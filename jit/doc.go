// Package jit compiles modules of IR to x86-64 code and runs it under a moving collector.
package jit
