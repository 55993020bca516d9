; Linked with host.c. It has data of every kind, and frames of every shape between two C functions.
@counter = global i64 40
@zeros = global [1000 x i64] zeroinitializer, align 64
@text = private constant [3 x i8] c"hi\00"
@pointer = constant ptr @text
@second = alias i64, getelementptr (i64, ptr @zeros, i64 1)
@distance = constant i32 trunc (i64 sub (i64 ptrtoint (ptr @counter to i64), i64 ptrtoint (ptr @distance to i64)) to i32)
@from_host = external global i64
@absent = extern_weak global i64

declare i64 @report(i64)

define i64 @outer(i64 %n, ptr addrspace(1) %ref) noinline gc "statepoint-example" {
  %inner = call i64 @dynamic(i64 %n) "statepoint-id"="7" [ "deopt"(i64 81985529216486895, ptr addrspace(1) %ref) ]
  %field = load i64, ptr addrspace(1) %ref
  %host = load i64, ptr @from_host
  %missing = ptrtoint ptr @absent to i64
  store i64 %missing, ptr @counter
  store i64 5, ptr @second
  %a = add i64 %inner, %field
  %b = add i64 %a, %host
  %sum = add i64 %b, %n
  ret i64 %sum
}

define i64 @dynamic(i64 %n) noinline {
  %buffer = alloca i64, i64 %n
  store volatile i64 %n, ptr %buffer
  %result = call i64 @choose(i64 %n)
  %kept = load volatile i64, ptr %buffer
  %sum = add i64 %result, %kept
  ret i64 %sum
}

define weak i64 @choose(i64 %n) {
  %x = sitofp i64 %n to double
  %scaled = fmul double %x, 2.5
  %rest = frem double %scaled, 7.0
  %k = fptosi double %rest to i64
  %result = call i64 @report(i64 %k)
  %sum = add i64 %result, %n
  ret i64 %sum
}
