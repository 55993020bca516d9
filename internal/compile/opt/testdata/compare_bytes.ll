; Two loaded bytes are compared as bytes, and a select on two conditions keeps its meaning.
@left = constant [4 x i8] c"a\FFc\00"
@right = global [4 x i8] c"a\FFd\00"

declare void @print_i64(i64)

define i64 @pick(ptr %a, ptr %b, i64 %i) noinline {
  %p = getelementptr i8, ptr %a, i64 %i
  %q = getelementptr i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %x.wide = zext i8 %x to i32
  %y.wide = zext i8 %y to i32
  %same = icmp eq i32 %x.wide, %y.wide
  %later = icmp sgt i64 %i, 0
  %both = and i1 %same, %later
  %result = select i1 %both, i64 %i, i64 -1
  ret i64 %result
}

define void @run(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %picked = call i64 @pick(ptr @left, ptr @right, i64 %i)
  call void @print_i64(i64 %picked)
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  ret void
}
