; Forms that clang seldom or never emits.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

@cells = global [4 x i64] [i64 10, i64 20, i64 30, i64 40]
@third = alias i64, getelementptr (i64, ptr @cells, i64 2)
@distances = constant [1 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @third to i64), i64 ptrtoint (ptr @distances to i64)) to i32)]

; The i128 follows a padding word on the stack, in the middle of its struct.
define i64 @padded([6 x i64] %registers, { i64, i128 } %pair, i64 %last) noinline {
  %wide = extractvalue { i64, i128 } %pair, 1
  %top = lshr i128 %wide, 64
  %high = trunc i128 %top to i64
  %sum = add i64 %high, %last
  ret i64 %sum
}

define void @variadic(i64 %count, ...) noinline {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i64 [ %count, %entry ], [ %less, %loop ]
  %small = va_arg ptr %list, i32
  %wide = va_arg ptr %list, i128
  %real = va_arg ptr %list, double
  %a = sext i32 %small to i64
  %b = trunc i128 %wide to i64
  %c = fptosi double %real to i64
  %ab = add i64 %a, %b
  %abc = add i64 %ab, %c
  call void @print_i64(i64 %abc)
  %less = sub i64 %left, 1
  %more = icmp ne i64 %less, 0
  br i1 %more, label %loop, label %done
done:
  ret void
}

define signext i24 @odd_widths(i1 %flag, i24 signext %x) noinline {
entry:
  switch i1 %flag, label %stop [ i1 true, label %wide ]
stop:
  call void @llvm.trap()
  br label %wide
wide:
  %both = phi <2 x i24> [ <i24 1, i24 -1>, %entry ], [ poison, %stop ]
  %step = extractelement <2 x i24> %both, i1 true
  switch i24 %x, label %other [ i24 -5, label %match ]
match:
  %sum = add i24 %x, %step
  ret i24 %sum
other:
  ret i24 0
}

define void @run(i64 %n) gc "statepoint-example" {
  %padded = call i64 @padded([6 x i64] zeroinitializer, { i64, i128 } { i64 1, i128 36893488147419103232 }, i64 %n)
  call void @print_i64(i64 %padded)
  call void (i64, ...) @variadic(i64 3, i32 -1, i128 20, double 300.0, i32 4, i128 50, double 600.0, i32 7, i128 80, double 900.0)

  %odd = call signext i24 @odd_widths(i1 true, i24 signext -5)
  %extended = sext i24 %odd to i64
  call void @print_i64(i64 %extended)

  call void @print_i64(i64 sub (i64 ptrtoint (ptr @third to i64), i64 ptrtoint (ptr @cells to i64)))
  %found = call ptr @llvm.load.relative.i32(ptr @distances, i32 0)
  call void @llvm.masked.store.v4i64.p0(<4 x i64> splat (i64 7), ptr %found, <4 x i1> <i1 0, i1 1, i1 0, i1 0>)
  %row = call <4 x i64> @llvm.masked.load.v4i64.p0(ptr %found, <4 x i1> <i1 1, i1 1, i1 0, i1 0>, <4 x i64> splat (i64 100))
  %total = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %row)
  call void @print_i64(i64 %total)

  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 64)
  store i64 55, ptr addrspace(1) %object
  %field = getelementptr i64, ptr addrspace(1) %object, i64 %n
  call void @gc_collect()
  %offset = call i64 @llvm.experimental.gc.get.pointer.offset.p1(ptr addrspace(1) %field)
  call void @print_i64(i64 %offset)
  %base = call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1) %field)
  %first = load i64, ptr addrspace(1) %base
  call void @print_i64(i64 %first)
  ret void
}
