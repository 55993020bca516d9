; The C functions that a program may declare.
; RUN: @memory
; OUT: 0 0 -1 1 1 0 1 0 12
; RUN: @null_string
; TRAP: null
; RUN: @by_address 6.25
; OUT: 2.500000000

declare void @print_i64(i64)
declare void @print_f64(double)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @bcmp(ptr, ptr, i64)
declare i64 @strlen(ptr)
declare double @sqrt(double)

@low = constant [13 x i8] c"0123456789az\00"
@high = constant [13 x i8] c"0123456789\FFa\00"
@early = constant [13 x i8] c"0103456999az\00"
@root = global ptr @sqrt

define void @order(ptr %x, ptr %y, i64 %n) {
  %difference = call i32 @memcmp(ptr %x, ptr %y, i64 %n)
  %sign = call i64 @llvm.scmp.i64.i32(i32 %difference, i32 0)
  call void @print_i64(i64 %sign)
  ret void
}

define void @differ(i64 %n) {
  %difference = call i32 @bcmp(ptr @low, ptr @high, i64 %n)
  %differs = icmp ne i32 %difference, 0
  %bit = zext i1 %differs to i64
  call void @print_i64(i64 %bit)
  ret void
}

define void @length(ptr %text) {
  %n = call i64 @strlen(ptr %text)
  call void @print_i64(i64 %n)
  ret void
}

define void @memory() {
  call void @order(ptr @low, ptr @high, i64 0)
  call void @order(ptr @low, ptr @high, i64 10)
  call void @order(ptr @low, ptr @high, i64 12)
  call void @order(ptr @high, ptr @low, i64 11)
  call void @order(ptr @low, ptr @early, i64 12)
  call void @differ(i64 8)
  call void @differ(i64 11)
  call void @length(ptr getelementptr (i8, ptr @low, i64 12))
  call void @length(ptr @high)
  ret void
}

define void @null_string() {
  call void @length(ptr null)
  ret void
}

define void @by_address(double %x) {
  %function = load volatile ptr, ptr @root
  %y = call double %function(double %x)
  call void @print_f64(double %y)
  ret void
}
