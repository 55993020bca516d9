; What the array held before the guard is read after it.
declare void @llvm.experimental.guard(i1, ...)
define i64 @f(i64 %i) {
  %array = alloca [4 x i64]
  store [4 x i64] zeroinitializer, ptr %array
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="1" [ "deopt"() ] ; ERROR: lacks the address of an alloca
  %at = getelementptr i64, ptr %array, i64 %i
  %x = load i64, ptr %at
  ret i64 %x
}
define i64 @g() {
  %r = call i64 @f(i64 0) "deopt-entry"="1" [ "deopt"() ]
  ret i64 %r
}
