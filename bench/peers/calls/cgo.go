package calls

/*
long goAdd(long, long);

static long add(long a, long b) { return a + b; }

static long sum(long n) {
	long total = 0;
	for (; n > 0; n--) total = goAdd(total, n);
	return total;
}
*/
import "C"

func cgoAdd(a, b int64) int64 { return int64(C.add(C.long(a), C.long(b))) }
func cgoSum(n int64) int64    { return int64(C.sum(C.long(n))) }

//export goAdd
func goAdd(a, b C.long) C.long { return a + b }
