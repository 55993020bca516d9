; A frame's address is just below its return address, whatever is passed on the stack, and falls as calls nest.
; RUN: @depths 5
; RETURNS: true
; RUN: @layout
; RETURNS: true
; RUN: @ofCaller
; RETURNS: true
define internal i1 @isBelow(ptr %outer, i64 %n) {
entry:
  %own = call ptr @llvm.frameaddress.p0(i32 0)
  %lower = icmp ult ptr %own, %outer
  %done = icmp eq i64 %n, 0
  br i1 %done, label %last, label %deeper
last:
  ret i1 %lower
deeper:
  %fewer = sub i64 %n, 1
  %rest = call i1 @isBelow(ptr %own, i64 %fewer)
  %all = and i1 %lower, %rest
  ret i1 %all
}

define i1 @depths(i64 %n) {
  %own = call ptr @llvm.frameaddress.p0(i32 0)
  %all = call i1 @isBelow(ptr %own, i64 %n)
  ret i1 %all
}

; Above the return address lies the first stack argument.
define internal i1 @seven(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g) {
  %frame = call ptr @llvm.frameaddress.p0(i32 0)
  %above = getelementptr i64, ptr %frame, i64 1
  %place = call ptr @llvm.addressofreturnaddress.p0()
  %isPlace = icmp eq ptr %above, %place
  %return = call ptr @llvm.returnaddress(i32 0)
  %address = ptrtoint ptr %return to i64
  %distance = sub i64 %address, ptrtoint (ptr @layout to i64)
  %isInCaller = icmp ult i64 %distance, 2048 ; With tiers, the caller's address is that of a jump before its code.
  %argument = getelementptr i64, ptr %frame, i64 2
  %seventh = load i64, ptr %argument
  %isSeventh = icmp eq i64 %seventh, 77
  %both = and i1 %isPlace, %isInCaller
  %all = and i1 %both, %isSeventh
  ret i1 %all
}

define i1 @layout() {
  %all = call i1 @seven(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 77)
  ret i1 %all
}

define i1 @ofCaller() {
  %frame = call ptr @llvm.frameaddress.p0(i32 1)
  %unknown = icmp eq ptr %frame, null
  ret i1 %unknown
}
