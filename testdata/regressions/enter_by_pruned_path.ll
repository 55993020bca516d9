; The only compiled path leaves 3 in %step, and %at at a known offset. The interpreter came another way.
; RUN: @run
; RETURNS: 97
declare void @llvm.experimental.guard(i1, ...)
declare i64 @llvm.experimental.deoptimize.i64(...)
@a = global [2 x i64] [i64 1, i64 2]
@b = global i64 7

define i64 @f(i64 %n, ptr %table) {
entry:
  %step = alloca i64
  store i64 3, ptr %step
  %at = getelementptr i8, ptr %table, i64 8
  %rare = icmp ugt i64 %n, 100
  br i1 %rare, label %pruned, label %loop
pruned:
  %r = call i64 (...) @llvm.experimental.deoptimize.i64() [ "deopt"() ]
  ret i64 %r
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = load i64, ptr %step
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="5" [ "deopt"(i64 %i, i64 %sum, i64 %s, ptr %at, i64 poison, i64 4) ]
  %next = add i64 %sum, %s
  %j = add i64 %i, 1
  %more = icmp ult i64 %j, 10
  br i1 %more, label %loop, label %done
done:
  %last = load i64, ptr %at
  %total = add i64 %next, %last
  ret i64 %total
}

define i64 @run() {
  %r = call i64 @f(i64 200, ptr @a) "deopt-entry"="5" [ "deopt"(i64 0, i64 0, i64 9, ptr @b, i64 1, i64 4) ]
  ret i64 %r
}
