// Package maths times each maths function as compiled code calls it, beside glibc's as C calls it:
//
//	go test -C bench/peers ./maths -bench . -count 10 | benchstat -col /peer -
package maths
