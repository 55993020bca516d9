; The attribute must not be dropped in silence.
declare i64 @llvm.smax.i64(i64, i64)
define i64 @f() {
  %x = call i64 @llvm.smax.i64(i64 1, i64 2) "deopt-entry"="1" ; ERROR: an intrinsic has no guard
  ret i64 %x
}
