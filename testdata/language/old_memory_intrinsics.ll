; Before LLVM 7 these took an alignment too.
declare void @llvm.memset.p0i8.i64(i8* nocapture writeonly, i8, i64, i32, i1)
declare void @llvm.memcpy.p0i8.p0i8.i32(i8* nocapture writeonly, i8* nocapture readonly, i32, i32, i1 immarg)
declare void @llvm.memmove.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @print_i64(i64)

define void @run(i64 %n) {
  %a = alloca i64
  %b = alloca [2 x i64]
  %from = bitcast i64* %a to i8*
  %to = bitcast [2 x i64]* %b to i8*
  %word = bitcast [2 x i64]* %b to i64*
  %byte = trunc i64 %n to i8
  call void @llvm.memset.p0i8.i64(i8* %from, i8 %byte, i64 8, i32 8, i1 false)
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %to, i8* %from, i32 8, i32 0, i1 true)
  %copied = load i64, i64* %word
  call void @print_i64(i64 %copied)
  store i8 0, i8* %from
  call void @llvm.memmove.p0i8.p0i8.i64(i8* %to, i8* %from, i64 1, i32 1, i1 false)
  %moved = load i64, i64* %word
  call void @print_i64(i64 %moved)
  ret void
}
