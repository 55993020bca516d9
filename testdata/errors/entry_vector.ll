; Only its lanes would be replaced.
declare void @llvm.experimental.guard(i1, ...)
define void @f(i64 %n, <4 x i32> %v) {
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="1" [ "deopt"(<4 x i32> %v) ] ; ERROR: cannot hold a vector
  ret void
}
define void @g() {
  call void @f(i64 0, <4 x i32> zeroinitializer) "deopt-entry"="1" [ "deopt"(<4 x i32> zeroinitializer) ]
  ret void
}
