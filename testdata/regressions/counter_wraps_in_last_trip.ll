; The test that ends the loop looks like a bounds check, but the trip in which it fails has used the wrapped counter.
; RUN: @sum 63
; RETURNS: 4294969248

define i64 @sum(i32 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %s = phi i64 [ 0, %entry ], [ %t, %loop ]
  %next = add i32 %i, -1
  %w = zext i32 %next to i64
  %t = add i64 %s, %w
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %out
out:
  ret i64 %t
}
