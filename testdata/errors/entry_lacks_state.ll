; The sum is live at the guard, and nothing gives it a value.
declare void @llvm.experimental.guard(i1, ...)
define i64 @f(ptr %p) {
  %sum = load i64, ptr %p
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="1" [ "deopt"() ] ; ERROR: whose deopt state lacks the result of an earlier load
  ret i64 %sum
}
define i64 @g() {
  %r = call i64 @f(ptr null) "deopt-entry"="1" [ "deopt"() ]
  ret i64 %r
}
