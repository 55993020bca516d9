declare i64 @llvm.readcyclecounter()

define i64 @f() {
  %t = call i64 @llvm.readcyclecounter() ; ERROR: @llvm.readcyclecounter is not supported
  ret i64 %t
}
