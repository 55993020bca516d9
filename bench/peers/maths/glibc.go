package maths

/*
#cgo CFLAGS: -O2
#cgo LDFLAGS: -lm
#define _GNU_SOURCE
#include <math.h>
#include <string.h>

#define EACH(T, f, ...) \
	if (strcmp(name, #f) == 0) { \
		const T *x = arguments; \
		T sum = 0; \
		for (long i = 0; i < calls; i++) sum += f(__VA_ARGS__); \
		return sum; \
	}
#define AT(n) x[(i & mask) + n]
#define BOTH(base, ...) EACH(double, base, __VA_ARGS__) EACH(float, base##f, __VA_ARGS__)

static double sum(const char *name, const void *arguments, long mask, long calls) {
	BOTH(fmod, AT(0), AT(1)) BOTH(pow, AT(0), AT(1)) BOTH(atan2, AT(0), AT(1))
	BOTH(exp, AT(0)) BOTH(exp2, AT(0)) BOTH(exp10, AT(0)) BOTH(log, AT(0)) BOTH(log2, AT(0)) BOTH(log10, AT(0))
	BOTH(sin, AT(0)) BOTH(cos, AT(0)) BOTH(tan, AT(0)) BOTH(asin, AT(0)) BOTH(acos, AT(0)) BOTH(atan, AT(0))
	BOTH(sinh, AT(0)) BOTH(cosh, AT(0)) BOTH(tanh, AT(0))
	return NAN;
}
*/
import "C"

import "unsafe"

// glibcSum adds up so many calls of a function. Call i takes its arguments from index i&mask on.
func glibcSum[T float32 | float64](name string, arguments []T, mask, calls int) float64 {
	terminated := []byte(name + "\x00")
	return float64(C.sum((*C.char)(unsafe.Pointer(&terminated[0])), unsafe.Pointer(&arguments[0]), C.long(mask), C.long(calls)))
}
