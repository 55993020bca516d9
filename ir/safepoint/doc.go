// Package safepoint decides where code may stop for a collector, and what the collector is told there.
//
// The compiler uses three parts on the core form: [Callees] proves which calls need no safepoint,
// [Poller] places polls, and [BaseFinder] pairs each derived pointer with its object. [ParsePasses] gives
// LLVM's passes for the source form, which stand on the same analyses.
//
// Each pass keeps its storage between functions and is not safe for concurrent use.
package safepoint
