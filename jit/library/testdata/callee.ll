declare i64 @call_plain(ptr, i64)
declare i64 @call_many(ptr)
declare i64 @call_variadic(ptr)
declare i64 @call_aligned(ptr)
declare i64 @call_on_thread(ptr)
declare i64 @double(i64)
declare ptr addrspace(1) @gc_alloc(i64, i64)

@spins = global i64 0

; It polls, which needs the right R15.
define internal i64 @spin(i64 %n) {
entry:
  br label %loop
loop:
  %before = atomicrmw add ptr @spins, i64 1 monotonic
  %more = icmp slt i64 %before, %n
  br i1 %more, label %loop, label %done
done:
  ret i64 %n
}

define i64 @plain() {
  store i64 0, ptr @spins
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 1, ptr addrspace(1) %object
  %n = call i64 @call_plain(ptr @spin, i64 3000000)
  %kept = load i64, ptr addrspace(1) %object
  %sum = add i64 %n, %kept
  ret i64 %sum
}

define i64 @host() {
  %x = call i64 @call_plain(ptr @double, i64 21)
  ret i64 %x
}

define weak i64 @nine(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, double %x) {
  %i = fptosi double %x to i64
  %twice = call i64 @double(i64 %f)
  %s1 = add i64 %twice, %g
  %s2 = add i64 %s1, %h
  %s3 = add i64 %s2, %i
  ret i64 %s3
}

define i64 @many() {
  %x = call i64 @call_many(ptr @nine)
  ret i64 %x
}

define internal i64 @sum(i32 %count, ...) {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %total = phi i64 [ 0, %entry ], [ %greater, %loop ]
  %next = va_arg ptr %list, i64
  %greater = add i64 %total, %next
  %fewer = sub i32 %left, 1
  %more = icmp ne i32 %fewer, 0
  br i1 %more, label %loop, label %done
done:
  ret i64 %greater
}

define i64 @variadic() {
  %x = call i64 @call_variadic(ptr @sum)
  ret i64 %x
}

define internal i64 @last(ptr byval([8 x i64]) align 64 %words) {
  %address = getelementptr i64, ptr %words, i64 7
  %x = load i64, ptr %address
  ret i64 %x
}

define i64 @aligned() {
  %x = call i64 @call_aligned(ptr @last)
  ret i64 %x
}

define i64 @elsewhere() {
  %x = call i64 @call_on_thread(ptr @host)
  ret i64 %x
}
