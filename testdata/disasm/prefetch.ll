; Each locality has its instruction. A prefetch never faults, and does not keep a load from being reused.
; GOLDEN: disasm --baseline
; RUN: @run 3
; RETURNS: 14
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
@word = global i64 7

define i64 @run(i64 %i) {
  %before = load i64, ptr @word
  %nowhere = inttoptr i64 %i to ptr
  %further = getelementptr i64, ptr %nowhere, i64 %i
  call void @llvm.prefetch.p0(ptr %nowhere, i32 0, i32 0, i32 1)
  call void @llvm.prefetch.p0(ptr %further, i32 0, i32 1, i32 1)
  call void @llvm.prefetch.p0(ptr @word, i32 1, i32 2, i32 1)
  call void @llvm.prefetch.p0(ptr null, i32 0, i32 3, i32 1)
  call void @llvm.prefetch.p0(ptr @run, i32 0, i32 3, i32 0)
  %after = load i64, ptr @word
  %sum = add i64 %before, %after
  ret i64 %sum
}
