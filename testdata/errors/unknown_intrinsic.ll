declare ptr @llvm.returnaddress(i32)

define ptr @f() {
  %p = call ptr @llvm.returnaddress(i32 0) ; ERROR: @llvm.returnaddress is not supported
  ret ptr %p
}
