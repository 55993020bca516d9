// Package calls times calls between Go and generated code, and the start of an engine, beside
// wazero and cgo in one run:
//
//	go test -C bench/peers ./calls -bench . -count 10 | benchstat -col /peer -
package calls
