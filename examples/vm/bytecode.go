package main

// An opcode says what an instruction does with the registers a, b and c, or with its constant.
type opcode uint8

const (
	opConst  opcode = iota // a = constant
	opAdd                  // a = b + c, or the nearest number to that
	opGlobal               // a = the global
	opSet                  // the global = b, and a = what it was
	opLoop                 // go back to the instruction at constant, if b < c
	opReturn               // return a
)

type instruction struct {
	op       opcode
	a, b, c  int
	constant int64
}

// registers are the whole state of a call, but for its place in the code.
type registers [6]int64
