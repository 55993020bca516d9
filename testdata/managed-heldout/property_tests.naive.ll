; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.FunctionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.DomainClass = type { ptr, ptr }
%struct.ThunkClass = type { ptr }
%struct.Runner = type { ptr addrspace(1), i64, i64, i64 }
%struct.Random = type { i64 }
%struct.Domain = type { [2 x ptr addrspace(1)], ptr }
%struct.Stream = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) }
%struct.Lists = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Numbers = type { [2 x ptr addrspace(1)], ptr, i32 }
%struct.Function = type { [1 x ptr addrspace(1)], ptr }
%struct.Closure = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Pairs = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Thunk = type { [2 x ptr addrspace(1)], ptr }
%struct.Object = type { [2 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [2 x ptr addrspace(1)], ptr, i64 }
%struct.Cons = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.ShrinkPart = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.MapRest = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.AppendRest = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Approach = type { [2 x ptr addrspace(1)], ptr, i64, i64 }
%struct.Pair = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Total = internal constant %struct.FunctionClass { ptr @total_apply }, align 8
@Invoice = internal constant %struct.FunctionClass { ptr @invoice_apply }, align 8
@Nested = internal constant %struct.FunctionClass { ptr @nested_apply }, align 8
@Outliers = internal constant %struct.FunctionClass { ptr @outliers_apply }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Lists_class = internal constant %struct.DomainClass { ptr @lists_generate, ptr @lists_shrink }, align 8
@Cons_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr @cons_hash, ptr null, ptr null }, align 8
@.str.1 = private unnamed_addr constant [5 x i8] c"Cons\00", align 1
@ShrinkTail = internal constant %struct.ThunkClass { ptr @shrink_tail_force }, align 8
@WithHead = internal constant %struct.FunctionClass { ptr @with_head_apply }, align 8
@ShrinkHead = internal constant %struct.ThunkClass { ptr @shrink_head_force }, align 8
@MapRest_class = internal constant %struct.ThunkClass { ptr @map_rest_force }, align 8
@AppendRest_class = internal constant %struct.ThunkClass { ptr @append_rest_force }, align 8
@WithTail = internal constant %struct.FunctionClass { ptr @with_tail_apply }, align 8
@Numbers_class = internal constant %struct.DomainClass { ptr @numbers_generate, ptr @numbers_shrink }, align 8
@Approach_class = internal constant %struct.ThunkClass { ptr @approach_force }, align 8
@Identity = internal constant %struct.FunctionClass { ptr @identity_apply }, align 8
@Pairs_class = internal constant %struct.DomainClass { ptr @pairs_generate, ptr @pairs_shrink }, align 8
@Pair_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr @pair_hash, ptr null, ptr null }, align 8
@.str.2 = private unnamed_addr constant [5 x i8] c"Pair\00", align 1
@WithSecond = internal constant %struct.FunctionClass { ptr @with_second_apply }, align 8
@ShrinkSecond = internal constant %struct.ThunkClass { ptr @shrink_second_force }, align 8
@WithFirst = internal constant %struct.FunctionClass { ptr @with_first_apply }, align 8
@Product = internal constant %struct.FunctionClass { ptr @product_apply }, align 8
@Exceeds = internal constant %struct.FunctionClass { ptr @exceeds_apply }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %runner = alloca ptr addrspace(1), align 8
  %i = alloca i64, align 8
  %slack = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %runner) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %runner, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_random(i64 noundef 109) #7
  %0 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %random, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i64 0, ptr %i, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8, !tbaa !6
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %slack) #6
  %3 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %random2 = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %random2, align 8, !tbaa !10
  %call3 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 100) #7
  %conv = sext i32 %call3 to i64
  store i64 %conv, ptr %slack, align 8, !tbaa !6
  %5 = load i64, ptr %i, align 8, !tbaa !6
  %rem = srem i64 %5, 4
  switch i64 %rem, label %sw.default [
    i64 0, label %sw.bb
    i64 1, label %sw.bb7
    i64 2, label %sw.bb14
  ]

sw.bb:                                            ; preds = %for.body
  %6 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @numbers(i32 noundef 200) #7
  %call5 = call ptr addrspace(1) @lists(ptr addrspace(1) noundef %call4, i32 noundef 14) #7
  %call6 = call ptr addrspace(1) @closure(ptr noundef @Total, ptr addrspace(1) noundef null) #7
  %7 = load i64, ptr %slack, align 8, !tbaa !6
  %add = add i64 900, %7
  call void @check(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call5, ptr addrspace(1) noundef %call6, i64 noundef %add) #7
  br label %sw.epilog

sw.bb7:                                           ; preds = %for.body
  %8 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @numbers(i32 noundef 10) #7
  %call9 = call ptr addrspace(1) @numbers(i32 noundef 100) #7
  %call10 = call ptr addrspace(1) @pairs(ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %call9) #7
  %call11 = call ptr addrspace(1) @lists(ptr addrspace(1) noundef %call10, i32 noundef 10) #7
  %call12 = call ptr addrspace(1) @closure(ptr noundef @Invoice, ptr addrspace(1) noundef null) #7
  %9 = load i64, ptr %slack, align 8, !tbaa !6
  %add13 = add i64 2000, %9
  call void @check(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call11, ptr addrspace(1) noundef %call12, i64 noundef %add13) #7
  br label %sw.epilog

sw.bb14:                                          ; preds = %for.body
  %10 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %call15 = call ptr addrspace(1) @numbers(i32 noundef 50) #7
  %call16 = call ptr addrspace(1) @lists(ptr addrspace(1) noundef %call15, i32 noundef 6) #7
  %call17 = call ptr addrspace(1) @lists(ptr addrspace(1) noundef %call16, i32 noundef 6) #7
  %call18 = call ptr addrspace(1) @closure(ptr noundef @Nested, ptr addrspace(1) noundef null) #7
  %11 = load i64, ptr %slack, align 8, !tbaa !6
  %add19 = add i64 250, %11
  call void @check(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef %call18, i64 noundef %add19) #7
  br label %sw.epilog

sw.default:                                       ; preds = %for.body
  %12 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %call20 = call ptr addrspace(1) @numbers(i32 noundef 500) #7
  %call21 = call ptr addrspace(1) @numbers(i32 noundef 300) #7
  %call22 = call ptr addrspace(1) @lists(ptr addrspace(1) noundef %call21, i32 noundef 12) #7
  %call23 = call ptr addrspace(1) @pairs(ptr addrspace(1) noundef %call20, ptr addrspace(1) noundef %call22) #7
  %call24 = call ptr addrspace(1) @closure(ptr noundef @Outliers, ptr addrspace(1) noundef null) #7
  %13 = load i64, ptr %slack, align 8, !tbaa !6
  %rem25 = srem i64 %13, 4
  %add26 = add i64 4, %rem25
  call void @check(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call23, ptr addrspace(1) noundef %call24, i64 noundef %add26) #7
  br label %sw.epilog

sw.epilog:                                        ; preds = %sw.default, %sw.bb14, %sw.bb7, %sw.bb
  call void @llvm.lifetime.end.p0(ptr %slack) #6
  br label %for.inc

for.inc:                                          ; preds = %sw.epilog
  %14 = load i64, ptr %i, align 8, !tbaa !6
  %inc = add i64 %14, 1
  store i64 %inc, ptr %i, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup
  %15 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %trials = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i64, ptr addrspace(1) %trials, align 8, !tbaa !14
  call void @print_i64(i64 noundef %16) #7
  %17 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %shrinks = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i64, ptr addrspace(1) %shrinks, align 8, !tbaa !15
  call void @print_i64(i64 noundef %18) #7
  %19 = load ptr addrspace(1), ptr %runner, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %19, i32 0, i32 3
  %20 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !16
  call void @print_i64(i64 noundef %20) #7
  call void @llvm.lifetime.end.p0(ptr %runner) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #3 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !17
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #3 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !17
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !17
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !17
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal void @check(ptr addrspace(1) noundef %runner, ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %measure, i64 noundef %limit) #0 gc "statepoint-example" {
entry:
  %runner.addr = alloca ptr addrspace(1), align 8
  %domain.addr = alloca ptr addrspace(1), align 8
  %measure.addr = alloca ptr addrspace(1), align 8
  %limit.addr = alloca i64, align 8
  %value = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %simpler = alloca ptr addrspace(1), align 8
  %receiver_2 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  %receiver_8 = alloca ptr addrspace(1), align 8
  %tmp9 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %runner, ptr %runner.addr, align 8, !tbaa !8
  store ptr addrspace(1) %domain, ptr %domain.addr, align 8, !tbaa !19
  store ptr addrspace(1) %measure, ptr %measure.addr, align 8, !tbaa !21
  store i64 %limit, ptr %limit.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %value) #6
  br label %do.body

do.body:                                          ; preds = %do.cond, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %domain.addr, align 8, !tbaa !19
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %generate = getelementptr inbounds nuw %struct.DomainClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %generate, align 8, !tbaa !26
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %5 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !10
  %call = call ptr addrspace(1) %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !28
  store ptr addrspace(1) %7, ptr %value, align 8, !tbaa !28
  br label %do.cond

do.cond:                                          ; preds = %do.body
  %8 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %measure.addr, align 8, !tbaa !21
  %10 = load i64, ptr %limit.addr, align 8, !tbaa !6
  %11 = load ptr addrspace(1), ptr %value, align 8, !tbaa !28
  %call1 = call zeroext i1 @refutes(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9, i64 noundef %10, ptr addrspace(1) noundef %11) #7
  %lnot = xor i1 %call1, true
  br i1 %lnot, label %do.body, label %do.end, !llvm.loop !30

do.end:                                           ; preds = %do.cond
  call void @llvm.lifetime.start.p0(ptr %simpler) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #6
  %12 = load ptr addrspace(1), ptr %domain.addr, align 8, !tbaa !19
  store ptr addrspace(1) %12, ptr %receiver_2, align 8, !tbaa !19
  %13 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !19
  %class4 = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !23
  %shrink = getelementptr inbounds nuw %struct.DomainClass, ptr %14, i32 0, i32 1
  %15 = load ptr, ptr %shrink, align 8, !tbaa !31
  %16 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !19
  %17 = load ptr addrspace(1), ptr %value, align 8, !tbaa !28
  %call5 = call ptr addrspace(1) %15(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  store ptr addrspace(1) %call5, ptr %tmp3, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #6
  %18 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !32
  store ptr addrspace(1) %18, ptr %simpler, align 8, !tbaa !32
  br label %for.cond

for.cond:                                         ; preds = %if.end, %do.end
  %19 = load ptr addrspace(1), ptr %simpler, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %19, null
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %simpler) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %20 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %measure.addr, align 8, !tbaa !21
  %22 = load i64, ptr %limit.addr, align 8, !tbaa !6
  %23 = load ptr addrspace(1), ptr %simpler, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  %call6 = call zeroext i1 @refutes(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21, i64 noundef %22, ptr addrspace(1) noundef %24) #7
  br i1 %call6, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %25 = load ptr addrspace(1), ptr %simpler, align 8, !tbaa !32
  %head7 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %head7, align 8, !tbaa !34
  store ptr addrspace(1) %26, ptr %value, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %receiver_8) #6
  %27 = load ptr addrspace(1), ptr %domain.addr, align 8, !tbaa !19
  store ptr addrspace(1) %27, ptr %receiver_8, align 8, !tbaa !19
  %28 = load ptr addrspace(1), ptr %receiver_8, align 8, !tbaa !19
  %class10 = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr, ptr addrspace(1) %class10, align 8, !tbaa !23
  %shrink11 = getelementptr inbounds nuw %struct.DomainClass, ptr %29, i32 0, i32 1
  %30 = load ptr, ptr %shrink11, align 8, !tbaa !31
  %31 = load ptr addrspace(1), ptr %receiver_8, align 8, !tbaa !19
  %32 = load ptr addrspace(1), ptr %value, align 8, !tbaa !28
  %call12 = call ptr addrspace(1) %30(ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32) #7
  store ptr addrspace(1) %call12, ptr %tmp9, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_8) #6
  %33 = load ptr addrspace(1), ptr %tmp9, align 8, !tbaa !32
  store ptr addrspace(1) %33, ptr %simpler, align 8, !tbaa !32
  %34 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %shrinks = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i64, ptr addrspace(1) %shrinks, align 8, !tbaa !15
  %inc = add i64 %35, 1
  store i64 %inc, ptr addrspace(1) %shrinks, align 8, !tbaa !15
  br label %if.end

if.else:                                          ; preds = %for.body
  %36 = load ptr addrspace(1), ptr %simpler, align 8, !tbaa !32
  %call13 = call ptr addrspace(1) @rest(ptr addrspace(1) noundef %36) #7
  store ptr addrspace(1) %call13, ptr %simpler, align 8, !tbaa !32
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  br label %for.cond, !llvm.loop !37

for.end:                                          ; preds = %for.cond.cleanup
  %37 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %37, i32 0, i32 3
  %38 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !16
  %mul = mul i64 %38, 31
  %39 = load ptr addrspace(1), ptr %value, align 8, !tbaa !28
  %call14 = call i32 @hash_of(ptr addrspace(1) noundef %39) #7
  %conv = sext i32 %call14 to i64
  %add = add i64 %mul, %conv
  %40 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %digest15 = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %40, i32 0, i32 3
  store i64 %add, ptr addrspace(1) %digest15, align 8, !tbaa !16
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @lists(ptr addrspace(1) noundef %element, i32 noundef %bound) #0 gc "statepoint-example" {
entry:
  %element.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  %domain = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %element, ptr %element.addr, align 8, !tbaa !19
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Lists_class, ptr addrspace(1) %class, align 8, !tbaa !23
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %domain, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %element.addr, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %element1 = getelementptr inbounds nuw %struct.Lists, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %element1, align 8, !tbaa !38
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %bound2 = getelementptr inbounds nuw %struct.Lists, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %bound2, align 8, !tbaa !40
  %7 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @numbers(i32 noundef %bound) #0 gc "statepoint-example" {
entry:
  %bound.addr = alloca i32, align 4
  %domain = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Numbers_class, ptr addrspace(1) %class, align 8, !tbaa !23
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %domain, align 8, !tbaa !8
  %3 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %bound1 = getelementptr inbounds nuw %struct.Numbers, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %bound1, align 8, !tbaa !41
  %5 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @closure(ptr noundef %class, ptr addrspace(1) noundef %held) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %held.addr = alloca ptr addrspace(1), align 8
  %made = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !43
  store ptr addrspace(1) %held, ptr %held.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %made) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !43
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !45
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %made, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %held.addr, align 8, !tbaa !28
  %5 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %held2 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %held2, align 8, !tbaa !47
  %6 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pairs(ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %first.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  %domain = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !19
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Pairs_class, ptr addrspace(1) %class, align 8, !tbaa !23
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %domain, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %first1 = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %first1, align 8, !tbaa !49
  %5 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %second2 = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %second2, align 8, !tbaa !51
  %7 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @refutes(ptr addrspace(1) noundef %runner, ptr addrspace(1) noundef %measure, i64 noundef %limit, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %runner.addr = alloca ptr addrspace(1), align 8
  %measure.addr = alloca ptr addrspace(1), align 8
  %limit.addr = alloca i64, align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %runner, ptr %runner.addr, align 8, !tbaa !8
  store ptr addrspace(1) %measure, ptr %measure.addr, align 8, !tbaa !21
  store i64 %limit, ptr %limit.addr, align 8, !tbaa !6
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %runner.addr, align 8, !tbaa !8
  %trials = getelementptr inbounds nuw %struct.Runner, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i64, ptr addrspace(1) %trials, align 8, !tbaa !14
  %inc = add i64 %1, 1
  store i64 %inc, ptr addrspace(1) %trials, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %2 = load ptr addrspace(1), ptr %measure.addr, align 8, !tbaa !21
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !21
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !45
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %apply, align 8, !tbaa !52
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %7 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  %call = call ptr addrspace(1) %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !28
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %8) #7
  %9 = load i64, ptr %limit.addr, align 8, !tbaa !6
  %cmp = icmp sge i64 %call1, %9
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @rest(ptr addrspace(1) noundef %items) #0 gc "statepoint-example" {
entry:
  %items.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %items, ptr %items.addr, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !32
  %pending = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !54
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %2 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !32
  %pending1 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %pending1, align 8, !tbaa !54
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !55
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !55
  %class = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !56
  %force = getelementptr inbounds nuw %struct.ThunkClass, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %force, align 8, !tbaa !59
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !55
  %call = call ptr addrspace(1) %6(ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !32
  %9 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !32
  %tail = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %9, i32 0, i32 2
  store ptr addrspace(1) %8, ptr addrspace(1) %tail, align 8, !tbaa !61
  %10 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !32
  %pending2 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %10, i32 0, i32 1
  store ptr addrspace(1) null, ptr addrspace(1) %pending2, align 8, !tbaa !54
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %11 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !32
  %tail3 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %tail3, align 8, !tbaa !61
  ret ptr addrspace(1) %12
}

; Function Attrs: nounwind uwtable
define internal i32 @hash_of(ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %value.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !28
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %hash = getelementptr inbounds nuw %struct.ObjectClass, ptr %3, i32 0, i32 1
  %4 = load ptr, ptr %hash, align 8, !tbaa !65
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %call = call i32 %4(ptr addrspace(1) noundef %5) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load i32, ptr %tmp, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %6, %cond.true ], [ 0, %cond.false ]
  ret i32 %cond
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #3 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !68
  ret i64 %6
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef %self) #3 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !68
  store i64 %1, ptr %value, align 8, !tbaa !6
  %2 = load i64, ptr %value, align 8, !tbaa !6
  %3 = load i64, ptr %value, align 8, !tbaa !6
  %shr = lshr i64 %3, 32
  %xor = xor i64 %2, %shr
  %conv = trunc i64 %xor to i32
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret i32 %conv
}

; Function Attrs: inlinehint nounwind uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #3 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp eq ptr %3, @BoxedLong_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end4

land.rhs2:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !28
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !68
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @lists_generate(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  %count = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %list) #6
  store ptr addrspace(1) null, ptr %list, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bound = getelementptr inbounds nuw %struct.Lists, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %bound, align 8, !tbaa !40
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef %3) #7
  store i32 %call, ptr %count, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %count, align 4, !tbaa !2
  %cmp = icmp sgt i32 %4, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %count) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %element = getelementptr inbounds nuw %struct.Lists, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %element, align 8, !tbaa !38
  store ptr addrspace(1) %6, ptr %receiver_, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %generate = getelementptr inbounds nuw %struct.DomainClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %generate, align 8, !tbaa !26
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call1, ptr %tmp, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !28
  %13 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %call2 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #7
  store ptr addrspace(1) %call2, ptr %list, align 8, !tbaa !70
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %count, align 4, !tbaa !2
  %dec = add i32 %14, -1
  store i32 %dec, ptr %count, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !72

for.end:                                          ; preds = %for.cond.cleanup
  %15 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %list) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %15
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @lists_shrink(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %list) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @Cons_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !70
  store ptr addrspace(1) %5, ptr %list, align 8, !tbaa !70
  %6 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %tobool1 = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %7 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !73
  %9 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %call = call ptr addrspace(1) @shrink_part(ptr noundef @ShrinkTail, ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10) #7
  %call2 = call ptr addrspace(1) @stream(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call) #7
  br label %cond.end

cond.false:                                       ; preds = %if.end
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call2, %cond.true ], [ null, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %list) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cons(ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %head.addr = alloca ptr addrspace(1), align 8
  %tail.addr = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !28
  store ptr addrspace(1) %tail, ptr %tail.addr, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !70
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !70
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Cons_class, ptr addrspace(1) %class, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !70
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !70
  store ptr addrspace(1) %2, ptr %cell, align 8, !tbaa !70
  %3 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !28
  %4 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %head1 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %head1, align 8, !tbaa !75
  %5 = load ptr addrspace(1), ptr %tail.addr, align 8, !tbaa !70
  %6 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %tail2 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %tail2, align 8, !tbaa !73
  %7 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal i32 @cons_hash(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %hash = alloca i32, align 4
  %cell = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %hash) #6
  store i32 1, ptr %hash, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %cell, align 8, !tbaa !70
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %hash, align 4, !tbaa !2
  %mul = mul i32 %2, 31
  %3 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !75
  %call = call i32 @hash_of(ptr addrspace(1) noundef %4) #7
  %add = add i32 %mul, %call
  store i32 %add, ptr %hash, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !73
  store ptr addrspace(1) %6, ptr %cell, align 8, !tbaa !70
  br label %for.cond, !llvm.loop !76

for.end:                                          ; preds = %for.cond.cleanup
  %7 = load i32, ptr %hash, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %hash) #6
  ret i32 %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @stream(ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %pending) #0 gc "statepoint-example" {
entry:
  %head.addr = alloca ptr addrspace(1), align 8
  %pending.addr = alloca ptr addrspace(1), align 8
  %made = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !28
  store ptr addrspace(1) %pending, ptr %pending.addr, align 8, !tbaa !55
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !32
  %head1 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %head1, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %pending.addr, align 8, !tbaa !55
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !32
  %pending2 = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %pending2, align 8, !tbaa !54
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @shrink_part(ptr noundef %class, ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %domain.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %thunk = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !77
  store ptr addrspace(1) %domain, ptr %domain.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %thunk) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !77
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !56
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %thunk, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %domain.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %domain2 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %domain2, align 8, !tbaa !78
  %6 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %value3 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %value3, align 8, !tbaa !80
  %8 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %thunk) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @shrink_tail_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %domain = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  %tails = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %domain1 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %domain1, align 8, !tbaa !78
  store ptr addrspace(1) %1, ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %list) #6
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !80
  store ptr addrspace(1) %3, ptr %list, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %tails) #6
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !73
  %call = call ptr addrspace(1) @lists_shrink(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !75
  %call2 = call ptr addrspace(1) @closure(ptr noundef @WithHead, ptr addrspace(1) noundef %8) #7
  %call3 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call2) #7
  store ptr addrspace(1) %call3, ptr %tails, align 8, !tbaa !32
  %9 = load ptr addrspace(1), ptr %tails, align 8, !tbaa !32
  %10 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %call4 = call ptr addrspace(1) @shrink_part(ptr noundef @ShrinkHead, ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  %call5 = call ptr addrspace(1) @append(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call4) #7
  call void @llvm.lifetime.end.p0(ptr %tails) #6
  call void @llvm.lifetime.end.p0(ptr %list) #6
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %call5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @map(ptr addrspace(1) noundef %source, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  %thunk = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !32
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %thunk) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %1, i32 0, i32 1
  store ptr @MapRest_class, ptr addrspace(1) %class, align 8, !tbaa !56
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %thunk, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %5 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %source1 = getelementptr inbounds nuw %struct.MapRest, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %source1, align 8, !tbaa !81
  %6 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !21
  %7 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %function2 = getelementptr inbounds nuw %struct.MapRest, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %function2, align 8, !tbaa !83
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %receiver_, align 8, !tbaa !21
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %class4 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !45
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %10, i32 0, i32 0
  %11 = load ptr, ptr %apply, align 8, !tbaa !52
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %13 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  %call5 = call ptr addrspace(1) %11(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %14) #7
  store ptr addrspace(1) %call5, ptr %tmp3, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !28
  %16 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @stream(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  store ptr addrspace(1) %call6, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %thunk) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %17 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %17
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @append(ptr addrspace(1) noundef %source, ptr addrspace(1) noundef %after) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %after.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %thunk = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !32
  store ptr addrspace(1) %after, ptr %after.addr, align 8, !tbaa !55
  %0 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %after.addr, align 8, !tbaa !55
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !55
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !55
  %class = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !56
  %force = getelementptr inbounds nuw %struct.ThunkClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %force, align 8, !tbaa !59
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !55
  %call = call ptr addrspace(1) %4(ptr addrspace(1) noundef %5) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !32
  store ptr addrspace(1) %6, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %thunk) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %made_, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class2 = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %7, i32 0, i32 1
  store ptr @AppendRest_class, ptr addrspace(1) %class2, align 8, !tbaa !56
  %8 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %tmp3, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %9 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %thunk, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %11 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %source4 = getelementptr inbounds nuw %struct.AppendRest, ptr addrspace(1) %11, i32 0, i32 0
  store ptr addrspace(1) %10, ptr addrspace(1) %source4, align 8, !tbaa !84
  %12 = load ptr addrspace(1), ptr %after.addr, align 8, !tbaa !55
  %13 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %after5 = getelementptr inbounds nuw %struct.AppendRest, ptr addrspace(1) %13, i32 0, i32 1
  store ptr addrspace(1) %12, ptr addrspace(1) %after5, align 8, !tbaa !86
  %14 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Stream, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  %16 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @stream(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  store ptr addrspace(1) %call6, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %thunk) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %17 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %17
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @map_rest_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.MapRest, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !81
  %call = call ptr addrspace(1) @rest(ptr addrspace(1) noundef %1) #7
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %function = getelementptr inbounds nuw %struct.MapRest, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %function, align 8, !tbaa !83
  %call1 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %3) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @with_head_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %tail.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %tail, ptr %tail.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %held = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %held, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %2 = load ptr addrspace(1), ptr %tail.addr, align 8, !tbaa !28
  store ptr addrspace(1) %2, ptr %cast_, align 8, !tbaa !28
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %5, @Cons_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %6, ptr %tmp, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !70
  %call = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %7) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @append_rest_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.AppendRest, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !84
  %call = call ptr addrspace(1) @rest(ptr addrspace(1) noundef %1) #7
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %after = getelementptr inbounds nuw %struct.AppendRest, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %after, align 8, !tbaa !86
  %call1 = call ptr addrspace(1) @append(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %3) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @shrink_head_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %domain = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %domain1 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %domain1, align 8, !tbaa !78
  store ptr addrspace(1) %1, ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %list) #6
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !80
  store ptr addrspace(1) %3, ptr %list, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %element = getelementptr inbounds nuw %struct.Lists, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %element, align 8, !tbaa !38
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %shrink = getelementptr inbounds nuw %struct.DomainClass, ptr %7, i32 0, i32 1
  %8 = load ptr, ptr %shrink, align 8, !tbaa !31
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %10 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !75
  %call = call ptr addrspace(1) %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !32
  %13 = load ptr addrspace(1), ptr %list, align 8, !tbaa !70
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !73
  %call2 = call ptr addrspace(1) @closure(ptr noundef @WithTail, ptr addrspace(1) noundef %14) #7
  %call3 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call2) #7
  call void @llvm.lifetime.end.p0(ptr %list) #6
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @with_tail_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %head) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %head.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %held = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %held, align 8, !tbaa !47
  %call = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @numbers_generate(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %bound = getelementptr inbounds nuw %struct.Numbers, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %bound, align 8, !tbaa !41
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef %2) #7
  %conv = sext i32 %call to i64
  %call1 = call ptr addrspace(1) @box(i64 noundef %conv) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @numbers_shrink(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  %call = call i64 @unbox(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %1) #7
  %call2 = call ptr addrspace(1) @approach(i64 noundef %call, i64 noundef %call1) #7
  ret ptr addrspace(1) %call2
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @box(i64 noundef %value) #3 gc "statepoint-example" {
entry:
  %value.addr = alloca i64, align 8
  %boxed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %boxed) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !68
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @approach(i64 noundef %value, i64 noundef %gap) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %value.addr = alloca i64, align 8
  %gap.addr = alloca i64, align 8
  %thunk = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  store i64 %gap, ptr %gap.addr, align 8, !tbaa !6
  %0 = load i64, ptr %gap.addr, align 8, !tbaa !6
  %cmp = icmp eq i64 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %thunk) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Thunk, ptr addrspace(1) %1, i32 0, i32 1
  store ptr @Approach_class, ptr addrspace(1) %class, align 8, !tbaa !56
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %thunk, align 8, !tbaa !8
  %4 = load i64, ptr %value.addr, align 8, !tbaa !6
  %5 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Approach, ptr addrspace(1) %5, i32 0, i32 2
  store i64 %4, ptr addrspace(1) %value1, align 8, !tbaa !87
  %6 = load i64, ptr %gap.addr, align 8, !tbaa !6
  %7 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %gap2 = getelementptr inbounds nuw %struct.Approach, ptr addrspace(1) %7, i32 0, i32 3
  store i64 %6, ptr addrspace(1) %gap2, align 8, !tbaa !89
  %8 = load i64, ptr %value.addr, align 8, !tbaa !6
  %9 = load i64, ptr %gap.addr, align 8, !tbaa !6
  %sub = sub i64 %8, %9
  %call3 = call ptr addrspace(1) @box(i64 noundef %sub) #7
  %10 = load ptr addrspace(1), ptr %thunk, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @stream(ptr addrspace(1) noundef %call3, ptr addrspace(1) noundef %10) #7
  store ptr addrspace(1) %call4, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %thunk) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %11 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @approach_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Approach, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value, align 8, !tbaa !87
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %gap = getelementptr inbounds nuw %struct.Approach, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i64, ptr addrspace(1) %gap, align 8, !tbaa !89
  %div = sdiv i64 %3, 2
  %call = call ptr addrspace(1) @approach(i64 noundef %1, i64 noundef %div) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @total_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !28
  %call = call ptr addrspace(1) @closure(ptr noundef @Identity, ptr addrspace(1) noundef null) #7
  %call1 = call ptr addrspace(1) @sum_by(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @sum_by(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %measure) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %measure.addr = alloca ptr addrspace(1), align 8
  %total = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !28
  store ptr addrspace(1) %measure, ptr %measure.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %total) #6
  %call = call ptr addrspace(1) @box(i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %total, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @Cons_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !70
  store ptr addrspace(1) %5, ptr %cell, align 8, !tbaa !70
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %6 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %tobool1 = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool1, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %total, align 8, !tbaa !28
  %call2 = call i64 @unbox(ptr addrspace(1) noundef %7) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %measure.addr, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %receiver_, align 8, !tbaa !21
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %class4 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !45
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %10, i32 0, i32 0
  %11 = load ptr, ptr %apply, align 8, !tbaa !52
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !21
  %13 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !75
  %call5 = call ptr addrspace(1) %11(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %14) #7
  store ptr addrspace(1) %call5, ptr %tmp3, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !28
  %call6 = call i64 @unbox(ptr addrspace(1) noundef %15) #7
  %add = add i64 %call2, %call6
  %call7 = call ptr addrspace(1) @box(i64 noundef %add) #7
  store ptr addrspace(1) %call7, ptr %total, align 8, !tbaa !28
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !70
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !73
  store ptr addrspace(1) %17, ptr %cell, align 8, !tbaa !70
  br label %for.cond, !llvm.loop !90

for.end:                                          ; preds = %for.cond.cleanup
  %18 = load ptr addrspace(1), ptr %total, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %total) #6
  ret ptr addrspace(1) %18
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @identity_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pairs_generate(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %receiver_2 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %first) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first1 = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %first1, align 8, !tbaa !49
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %generate = getelementptr inbounds nuw %struct.DomainClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %generate, align 8, !tbaa !26
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !28
  store ptr addrspace(1) %8, ptr %first, align 8, !tbaa !28
  %9 = load ptr addrspace(1), ptr %first, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #6
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !51
  store ptr addrspace(1) %11, ptr %receiver_2, align 8, !tbaa !19
  %12 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !19
  %class4 = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !23
  %generate5 = getelementptr inbounds nuw %struct.DomainClass, ptr %13, i32 0, i32 0
  %14 = load ptr, ptr %generate5, align 8, !tbaa !26
  %15 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !19
  %16 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) %14(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  store ptr addrspace(1) %call6, ptr %tmp3, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #6
  %17 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !28
  %call7 = call ptr addrspace(1) @pair(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %17) #7
  call void @llvm.lifetime.end.p0(ptr %first) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pairs_shrink(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %both = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %firsts = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %both) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @Pair_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %both, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %firsts) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !49
  store ptr addrspace(1) %7, ptr %receiver_, align 8, !tbaa !19
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class2 = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !23
  %shrink = getelementptr inbounds nuw %struct.DomainClass, ptr %9, i32 0, i32 1
  %10 = load ptr, ptr %shrink, align 8, !tbaa !31
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %12 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  %first3 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %first3, align 8, !tbaa !91
  %call = call ptr addrspace(1) %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #7
  store ptr addrspace(1) %call, ptr %tmp1, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load ptr addrspace(1), ptr %tmp1, align 8, !tbaa !32
  %15 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !93
  %call4 = call ptr addrspace(1) @closure(ptr noundef @WithSecond, ptr addrspace(1) noundef %16) #7
  %call5 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %call4) #7
  store ptr addrspace(1) %call5, ptr %firsts, align 8, !tbaa !32
  %17 = load ptr addrspace(1), ptr %firsts, align 8, !tbaa !32
  %18 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %both, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @shrink_part(ptr noundef @ShrinkSecond, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  %call7 = call ptr addrspace(1) @append(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %call6) #7
  call void @llvm.lifetime.end.p0(ptr %firsts) #6
  call void @llvm.lifetime.end.p0(ptr %both) #6
  ret ptr addrspace(1) %call7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pair(ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %first.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  %made = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !28
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %made) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Pair_class, ptr addrspace(1) %class, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %made, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !28
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %first1 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %first1, align 8, !tbaa !91
  %5 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %second2 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %second2, align 8, !tbaa !93
  %7 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal i32 @pair_hash(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !91
  %call = call i32 @hash_of(ptr addrspace(1) noundef %1) #7
  %mul = mul i32 %call, 41
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !93
  %call1 = call i32 @hash_of(ptr addrspace(1) noundef %3) #7
  %add = add i32 %mul, %call1
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @with_second_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %first) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %first.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %held = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %held, align 8, !tbaa !47
  %call = call ptr addrspace(1) @pair(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @shrink_second_force(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %domain = alloca ptr addrspace(1), align 8
  %value = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %domain) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %domain1 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %domain1, align 8, !tbaa !78
  store ptr addrspace(1) %1, ptr %domain, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value2 = getelementptr inbounds nuw %struct.ShrinkPart, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %value2, align 8, !tbaa !80
  store ptr addrspace(1) %3, ptr %value, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %4 = load ptr addrspace(1), ptr %domain, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pairs, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !51
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Domain, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %shrink = getelementptr inbounds nuw %struct.DomainClass, ptr %7, i32 0, i32 1
  %8 = load ptr, ptr %shrink, align 8, !tbaa !31
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %10 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %second3 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %second3, align 8, !tbaa !93
  %call = call ptr addrspace(1) %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !32
  %13 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !91
  %call4 = call ptr addrspace(1) @closure(ptr noundef @WithFirst, ptr addrspace(1) noundef %14) #7
  %call5 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call4) #7
  call void @llvm.lifetime.end.p0(ptr %value) #6
  call void @llvm.lifetime.end.p0(ptr %domain) #6
  ret ptr addrspace(1) %call5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @with_first_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %held = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %held, align 8, !tbaa !47
  %2 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !28
  %call = call ptr addrspace(1) @pair(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @invoice_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !28
  %call = call ptr addrspace(1) @closure(ptr noundef @Product, ptr addrspace(1) noundef null) #7
  %call1 = call ptr addrspace(1) @sum_by(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @product_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @Pair_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !91
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %7 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %7, ptr %cast_1, align 8, !tbaa !28
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  %tobool2 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !62
  %cmp5 = icmp ne ptr %10, @Pair_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %11 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  store ptr addrspace(1) %11, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %12 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !93
  %call9 = call i64 @unbox(ptr addrspace(1) noundef %13) #7
  %mul = mul i64 %call, %call9
  %call10 = call ptr addrspace(1) @box(i64 noundef %mul) #7
  ret ptr addrspace(1) %call10
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @nested_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !28
  %call = call ptr addrspace(1) @closure(ptr noundef @Total, ptr addrspace(1) noundef null) #7
  %call1 = call ptr addrspace(1) @sum_by(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @outliers_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %cmp = icmp ne ptr %3, @Pair_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !93
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %7 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  store ptr addrspace(1) %7, ptr %cast_1, align 8, !tbaa !28
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  %tobool2 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !62
  %cmp5 = icmp ne ptr %10, @Pair_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %11 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !28
  store ptr addrspace(1) %11, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %12 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !91
  %call = call ptr addrspace(1) @closure(ptr noundef @Exceeds, ptr addrspace(1) noundef %13) #7
  %call9 = call ptr addrspace(1) @sum_by(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @exceeds_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !28
  %call = call i64 @unbox(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %held = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %held, align 8, !tbaa !47
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %2) #7
  %cmp = icmp sgt i64 %call, %call1
  %conv = zext i1 %cmp to i32
  %conv2 = sext i32 %conv to i64
  %call3 = call ptr addrspace(1) @box(i64 noundef %conv2) #7
  ret ptr addrspace(1) %call3
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { cold nobuiltin noreturn "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!11, !9, i64 0}
!11 = !{!"", !9, i64 0, !7, i64 8, !7, i64 16, !7, i64 24}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!11, !7, i64 8}
!15 = !{!11, !7, i64 16}
!16 = !{!11, !7, i64 24}
!17 = !{!18, !7, i64 0}
!18 = !{!"", !7, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS6Domain", !9, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 _ZTS8Function", !9, i64 0}
!23 = !{!24, !25, i64 16}
!24 = !{!"Domain", !4, i64 0, !25, i64 16}
!25 = !{!"p1 _ZTS11DomainClass", !9, i64 0}
!26 = !{!27, !9, i64 0}
!27 = !{!"DomainClass", !9, i64 0, !9, i64 8}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 _ZTS6Object", !9, i64 0}
!30 = distinct !{!30, !13}
!31 = !{!27, !9, i64 8}
!32 = !{!33, !33, i64 0}
!33 = !{!"p1 _ZTS6Stream", !9, i64 0}
!34 = !{!35, !29, i64 0}
!35 = !{!"Stream", !29, i64 0, !36, i64 8, !33, i64 16}
!36 = !{!"p1 _ZTS5Thunk", !9, i64 0}
!37 = distinct !{!37, !13}
!38 = !{!39, !20, i64 0}
!39 = !{!"", !20, i64 0, !4, i64 8, !20, i64 16, !3, i64 24}
!40 = !{!39, !3, i64 24}
!41 = !{!42, !3, i64 24}
!42 = !{!"", !4, i64 0, !20, i64 16, !3, i64 24}
!43 = !{!44, !44, i64 0}
!44 = !{!"p1 _ZTS13FunctionClass", !9, i64 0}
!45 = !{!46, !44, i64 8}
!46 = !{!"Function", !4, i64 0, !44, i64 8}
!47 = !{!48, !29, i64 0}
!48 = !{!"", !29, i64 0, !4, i64 8, !22, i64 8}
!49 = !{!50, !20, i64 0}
!50 = !{!"", !20, i64 0, !20, i64 8, !4, i64 16, !20, i64 16}
!51 = !{!50, !20, i64 8}
!52 = !{!53, !9, i64 0}
!53 = !{!"FunctionClass", !9, i64 0}
!54 = !{!35, !36, i64 8}
!55 = !{!36, !36, i64 0}
!56 = !{!57, !58, i64 16}
!57 = !{!"Thunk", !4, i64 0, !58, i64 16}
!58 = !{!"p1 _ZTS10ThunkClass", !9, i64 0}
!59 = !{!60, !9, i64 0}
!60 = !{!"ThunkClass", !9, i64 0}
!61 = !{!35, !33, i64 16}
!62 = !{!63, !64, i64 16}
!63 = !{!"Object", !4, i64 0, !64, i64 16}
!64 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!65 = !{!66, !9, i64 8}
!66 = !{!"ObjectClass", !67, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!67 = !{!"p1 omnipotent char", !9, i64 0}
!68 = !{!69, !7, i64 24}
!69 = !{!"", !4, i64 0, !29, i64 16, !7, i64 24}
!70 = !{!71, !71, i64 0}
!71 = !{!"p1 _ZTS4Cons", !9, i64 0}
!72 = distinct !{!72, !13}
!73 = !{!74, !71, i64 8}
!74 = !{!"Cons", !29, i64 0, !71, i64 8, !4, i64 16, !29, i64 16}
!75 = !{!74, !29, i64 0}
!76 = distinct !{!76, !13}
!77 = !{!58, !58, i64 0}
!78 = !{!79, !9, i64 0}
!79 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !36, i64 16}
!80 = !{!79, !9, i64 8}
!81 = !{!82, !33, i64 0}
!82 = !{!"", !33, i64 0, !22, i64 8, !4, i64 16, !36, i64 16}
!83 = !{!82, !22, i64 8}
!84 = !{!85, !33, i64 0}
!85 = !{!"", !33, i64 0, !36, i64 8, !4, i64 16, !36, i64 16}
!86 = !{!85, !36, i64 8}
!87 = !{!88, !7, i64 24}
!88 = !{!"", !4, i64 0, !36, i64 16, !7, i64 24, !7, i64 32}
!89 = !{!88, !7, i64 32}
!90 = distinct !{!90, !13}
!91 = !{!92, !29, i64 0}
!92 = !{!"", !29, i64 0, !29, i64 8, !4, i64 16, !29, i64 16}
!93 = !{!92, !29, i64 8}
