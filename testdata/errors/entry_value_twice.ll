; One value cannot become two.
declare void @llvm.experimental.guard(i1, ...)
define void @f(i64 %n, <4 x i32> %v) {
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="1" [ "deopt"(i64 %n, i64 %n) ]
  ret void
}
define void @g() {
  call void @f(i64 0, <4 x i32> zeroinitializer) "deopt-entry"="1" [ "deopt"(i64 1, i64 2) ] ; ERROR: one value twice
  ret void
}
