define void @main() {
  call void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 1, i32 16, ptr null, i32 2, i64 0) ; ERROR: counts more arguments
  ret void
}
