; Optimised code makes jumps of these calls. A guard on their callees would make calls of them again.
; FLAGS: -O tiered
; RUN: @even 20000000
; RETURNS: 7
@handlers = global [2 x ptr] [ptr @even, ptr @odd]

define i64 @even(i64 %n) {
entry:
  %isEnd = icmp eq i64 %n, 0
  br i1 %isEnd, label %done, label %on
on:
  %less = sub i64 %n, 1
  %index = and i64 %less, 1
  %at = getelementptr ptr, ptr @handlers, i64 %index
  %next = load ptr, ptr %at
  %result = call i64 %next(i64 %less)
  br label %done
done:
  %either = phi i64 [ 7, %entry ], [ %result, %on ]
  ret i64 %either
}

define i64 @odd(i64 %n) {
  %less = sub i64 %n, 1
  %next = load ptr, ptr @handlers
  %result = call i64 %next(i64 %less)
  ret i64 %result
}
