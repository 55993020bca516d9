@x = external thread_local global i64

define i64 @f() {
  %p = call ptr @llvm.threadlocal.address.p0(ptr @x) ; ERROR: thread_local
  %x = load i64, ptr %p
  ret i64 %x
}
