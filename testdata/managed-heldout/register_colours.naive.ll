; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.InstructionClass = type { ptr, ptr }
%struct.ConsumerClass = type { ptr }
%struct.IteratorClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.Procedure = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Iterator = type { [1 x ptr addrspace(1)], ptr }
%struct.Variable = type { ptr addrspace(1), i32, i32, i32 }
%struct.Random = type { i64 }
%struct.Block = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, i8 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Consumer = type { [1 x ptr addrspace(1)], ptr }
%struct.Weigh = type { [1 x ptr addrspace(1)], ptr, i32 }
%struct.Instruction = type { [3 x ptr addrspace(1)], ptr }
%struct.ListIterator = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }
%struct.BitSet = type { ptr addrspace(1) }
%struct.BitIterator = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i64, i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Object = type { [0 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [0 x ptr addrspace(1)], ptr, i64 }
%struct.LongArray = type { i32, i32, [0 x i64] }
%struct.Constant = type { ptr addrspace(1), [2 x ptr addrspace(1)], ptr }
%struct.Move = type { ptr addrspace(1), ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Store = type { ptr addrspace(1), ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Call = type { ptr addrspace(1), ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Binary = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.MarkLive = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Constant_class = internal constant %struct.InstructionClass { ptr @constant_result, ptr @constant_uses }, align 8
@Move_class = internal constant %struct.InstructionClass { ptr @move_result, ptr @move_uses }, align 8
@Store_class = internal constant %struct.InstructionClass { ptr @store_result, ptr @store_uses }, align 8
@Call_class = internal constant %struct.InstructionClass { ptr @call_result, ptr @call_uses }, align 8
@Binary_class = internal constant %struct.InstructionClass { ptr @binary_result, ptr @binary_uses }, align 8
@MarkLive_class = internal constant %struct.ConsumerClass { ptr @mark_live_accept }, align 8
@Weigh_class = internal constant %struct.ConsumerClass { ptr @weigh_accept }, align 8
@ListIterator_class = internal constant %struct.IteratorClass { ptr @items_has_next, ptr @items_next }, align 8
@BitIterator_class = internal constant %struct.IteratorClass { ptr @bits_has_next, ptr @bits_next }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %visits = alloca i64, align 8
  %spilled = alloca i64, align 8
  %digest = alloca i64, align 8
  %done = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %procedure = alloca ptr addrspace(1), align 8
  %i = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %variable = alloca ptr addrspace(1), align 8
  %receiver_9 = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  %taken = alloca ptr addrspace(1), align 8
  %j = alloca ptr addrspace(1), align 8
  %receiver_16 = alloca ptr addrspace(1), align 8
  %tmp17 = alloca i8, align 1
  %rival = alloca ptr addrspace(1), align 8
  %receiver_26 = alloca ptr addrspace(1), align 8
  %tmp27 = alloca ptr addrspace(1), align 8
  %colour36 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #7
  %call = call ptr addrspace(1) @new_random(i64 noundef 113) #8
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %visits) #7
  store i64 0, ptr %visits, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %spilled) #7
  store i64 0, ptr %spilled, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #7
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %done) #7
  store i64 0, ptr %done, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %done, align 8, !tbaa !6
  %1 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %done) #7
  br label %for.end51

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %procedure) #7
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @random_procedure(ptr addrspace(1) noundef %2) #8
  store ptr addrspace(1) %call1, ptr %procedure, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %call2 = call i64 @find_liveness(ptr addrspace(1) noundef %3) #8
  %4 = load i64, ptr %visits, align 8, !tbaa !6
  %add = add i64 %4, %call2
  store i64 %add, ptr %visits, align 8, !tbaa !6
  %5 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  call void @find_rivals(ptr addrspace(1) noundef %5) #8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %6 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %call3 = call ptr addrspace(1) @heaviest_first(ptr addrspace(1) noundef %7) #8
  %call4 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %call3) #8
  store ptr addrspace(1) %call4, ptr %i, align 8, !tbaa !12
  br label %for.cond5

for.cond5:                                        ; preds = %if.end46, %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %8 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %8, ptr %receiver_, align 8, !tbaa !12
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %10, i32 0, i32 0
  %11 = load ptr, ptr %has_next, align 8, !tbaa !17
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call6 = call zeroext i1 %11(ptr addrspace(1) noundef %12) #8
  %storedv = zext i1 %call6 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %13 = load i8, ptr %tmp, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %13 to i1
  br i1 %loadedv, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond5
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end49

for.body8:                                        ; preds = %for.cond5
  call void @llvm.lifetime.start.p0(ptr %variable) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_9) #7
  %14 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %14, ptr %receiver_9, align 8, !tbaa !12
  %15 = load ptr addrspace(1), ptr %receiver_9, align 8, !tbaa !12
  %class11 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class11, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %16, i32 0, i32 1
  %17 = load ptr, ptr %next, align 8, !tbaa !23
  %18 = load ptr addrspace(1), ptr %receiver_9, align 8, !tbaa !12
  %call12 = call ptr addrspace(1) %17(ptr addrspace(1) noundef %18) #8
  store ptr addrspace(1) %call12, ptr %tmp10, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_9) #7
  %19 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !24
  store ptr addrspace(1) %19, ptr %variable, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %taken) #7
  %call13 = call ptr addrspace(1) @new_set(i32 noundef 12) #8
  store ptr addrspace(1) %call13, ptr %taken, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %j) #7
  %20 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %rivals = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %rivals, align 8, !tbaa !26
  %call14 = call ptr addrspace(1) @bits(ptr addrspace(1) noundef %21) #8
  store ptr addrspace(1) %call14, ptr %j, align 8, !tbaa !12
  br label %for.cond15

for.cond15:                                       ; preds = %if.end, %for.body8
  call void @llvm.lifetime.start.p0(ptr %receiver_16) #7
  %22 = load ptr addrspace(1), ptr %j, align 8, !tbaa !12
  store ptr addrspace(1) %22, ptr %receiver_16, align 8, !tbaa !12
  %23 = load ptr addrspace(1), ptr %receiver_16, align 8, !tbaa !12
  %class18 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !14
  %has_next19 = getelementptr inbounds nuw %struct.IteratorClass, ptr %24, i32 0, i32 0
  %25 = load ptr, ptr %has_next19, align 8, !tbaa !17
  %26 = load ptr addrspace(1), ptr %receiver_16, align 8, !tbaa !12
  %call20 = call zeroext i1 %25(ptr addrspace(1) noundef %26) #8
  %storedv21 = zext i1 %call20 to i8
  store i8 %storedv21, ptr %tmp17, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_16) #7
  %27 = load i8, ptr %tmp17, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv22 = trunc i8 %27 to i1
  br i1 %loadedv22, label %for.body24, label %for.cond.cleanup23

for.cond.cleanup23:                               ; preds = %for.cond15
  store i32 7, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #7
  br label %for.end

for.body24:                                       ; preds = %for.cond15
  call void @llvm.lifetime.start.p0(ptr %rival) #7
  %28 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %variables25 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr addrspace(1), ptr addrspace(1) %variables25, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %receiver_26) #7
  %30 = load ptr addrspace(1), ptr %j, align 8, !tbaa !12
  store ptr addrspace(1) %30, ptr %receiver_26, align 8, !tbaa !12
  %31 = load ptr addrspace(1), ptr %receiver_26, align 8, !tbaa !12
  %class28 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load ptr, ptr addrspace(1) %class28, align 8, !tbaa !14
  %next29 = getelementptr inbounds nuw %struct.IteratorClass, ptr %32, i32 0, i32 1
  %33 = load ptr, ptr %next29, align 8, !tbaa !23
  %34 = load ptr addrspace(1), ptr %receiver_26, align 8, !tbaa !12
  %call30 = call ptr addrspace(1) %33(ptr addrspace(1) noundef %34) #8
  store ptr addrspace(1) %call30, ptr %tmp27, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_26) #7
  %35 = load ptr addrspace(1), ptr %tmp27, align 8, !tbaa !24
  %call31 = call i64 @unbox(ptr addrspace(1) noundef %35) #8
  %conv = trunc i64 %call31 to i32
  %call32 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %29, i32 noundef %conv) #8
  store ptr addrspace(1) %call32, ptr %rival, align 8, !tbaa !8
  %36 = load ptr addrspace(1), ptr %rival, align 8, !tbaa !8
  %colour = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %36, i32 0, i32 3
  %37 = load i32, ptr addrspace(1) %colour, align 8, !tbaa !28
  %cmp33 = icmp sge i32 %37, 0
  br i1 %cmp33, label %if.then, label %if.end

if.then:                                          ; preds = %for.body24
  %38 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %39 = load ptr addrspace(1), ptr %rival, align 8, !tbaa !8
  %colour35 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %39, i32 0, i32 3
  %40 = load i32, ptr addrspace(1) %colour35, align 8, !tbaa !28
  call void @set_add(ptr addrspace(1) noundef %38, i32 noundef %40) #8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body24
  call void @llvm.lifetime.end.p0(ptr %rival) #7
  br label %for.cond15, !llvm.loop !29

for.end:                                          ; preds = %for.cond.cleanup23
  call void @llvm.lifetime.start.p0(ptr %colour36) #7
  store i32 0, ptr %colour36, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %for.end
  %41 = load i32, ptr %colour36, align 4, !tbaa !2
  %cmp37 = icmp slt i32 %41, 12
  br i1 %cmp37, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %42 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %43 = load i32, ptr %colour36, align 4, !tbaa !2
  %call39 = call zeroext i1 @set_has(ptr addrspace(1) noundef %42, i32 noundef %43) #8
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %44 = phi i1 [ false, %while.cond ], [ %call39, %land.rhs ]
  br i1 %44, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %45 = load i32, ptr %colour36, align 4, !tbaa !2
  %inc = add i32 %45, 1
  store i32 %inc, ptr %colour36, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !31

while.end:                                        ; preds = %land.end
  %46 = load i32, ptr %colour36, align 4, !tbaa !2
  %cmp41 = icmp slt i32 %46, 12
  br i1 %cmp41, label %if.then43, label %if.else

if.then43:                                        ; preds = %while.end
  %47 = load i32, ptr %colour36, align 4, !tbaa !2
  %48 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %colour44 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %48, i32 0, i32 3
  store i32 %47, ptr addrspace(1) %colour44, align 8, !tbaa !28
  br label %if.end46

if.else:                                          ; preds = %while.end
  %49 = load i64, ptr %spilled, align 8, !tbaa !6
  %inc45 = add i64 %49, 1
  store i64 %inc45, ptr %spilled, align 8, !tbaa !6
  br label %if.end46

if.end46:                                         ; preds = %if.else, %if.then43
  %50 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %50, 31
  %51 = load i32, ptr %colour36, align 4, !tbaa !2
  %conv47 = sext i32 %51 to i64
  %add48 = add i64 %mul, %conv47
  store i64 %add48, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %colour36) #7
  call void @llvm.lifetime.end.p0(ptr %taken) #7
  call void @llvm.lifetime.end.p0(ptr %variable) #7
  br label %for.cond5, !llvm.loop !32

for.end49:                                        ; preds = %for.cond.cleanup7
  call void @llvm.lifetime.end.p0(ptr %procedure) #7
  br label %for.inc

for.inc:                                          ; preds = %for.end49
  %52 = load i64, ptr %done, align 8, !tbaa !6
  %inc50 = add i64 %52, 1
  store i64 %inc50, ptr %done, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !33

for.end51:                                        ; preds = %for.cond.cleanup
  %53 = load i64, ptr %visits, align 8, !tbaa !6
  call void @print_i64(i64 noundef %53) #8
  %54 = load i64, ptr %spilled, align 8, !tbaa !6
  call void @print_i64(i64 noundef %54) #8
  %55 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %55) #8
  call void @llvm.lifetime.end.p0(ptr %digest) #7
  call void @llvm.lifetime.end.p0(ptr %spilled) #7
  call void @llvm.lifetime.end.p0(ptr %visits) #7
  call void @llvm.lifetime.end.p0(ptr %random) #7
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #2 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #7
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_procedure(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %procedure = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %count = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %block = alloca ptr addrspace(1), align 8
  %length = alloca i32, align 4
  %head = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %procedure) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #8
  store ptr addrspace(1) %call, ptr %procedure, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_list() #8
  %0 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %blocks = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %blocks, align 8, !tbaa !36
  %call2 = call ptr addrspace(1) @new_list() #8
  %1 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %variables, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %count) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 28) #8
  %add = add i32 4, %call3
  store i32 %add, ptr %count, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc33, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %4 = load i32, ptr %count, align 4, !tbaa !2
  %cmp = icmp slt i32 %3, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #7
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end34

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %block) #7
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call4, ptr %block, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @new_list() #8
  %5 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %code = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %call5, ptr addrspace(1) %code, align 8, !tbaa !37
  %call6 = call ptr addrspace(1) @new_list() #8
  %6 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %predecessors = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %call6, ptr addrspace(1) %predecessors, align 8, !tbaa !39
  %7 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %7, i32 0, i32 3
  store i32 1, ptr addrspace(1) %weight, align 8, !tbaa !40
  call void @llvm.lifetime.start.p0(ptr %length) #7
  %8 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call7 = call i32 @below(ptr addrspace(1) noundef %8, i32 noundef 9) #8
  %add8 = add i32 2, %call7
  store i32 %add8, ptr %length, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc, %for.body
  %9 = load i32, ptr %length, align 4, !tbaa !2
  %cmp10 = icmp sgt i32 %9, 0
  br i1 %cmp10, label %for.body12, label %for.cond.cleanup11

for.cond.cleanup11:                               ; preds = %for.cond9
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %length) #7
  br label %for.end

for.body12:                                       ; preds = %for.cond9
  %10 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %code13 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %code13, align 8, !tbaa !37
  %12 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call14 = call ptr addrspace(1) @random_instruction(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #8
  call void @list_add(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call14) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body12
  %14 = load i32, ptr %length, align 4, !tbaa !2
  %dec = add i32 %14, -1
  store i32 %dec, ptr %length, align 4, !tbaa !2
  br label %for.cond9, !llvm.loop !41

for.end:                                          ; preds = %for.cond.cleanup11
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %cmp15 = icmp sgt i32 %15, 0
  br i1 %cmp15, label %if.then, label %if.end

if.then:                                          ; preds = %for.end
  %16 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %predecessors16 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr addrspace(1), ptr addrspace(1) %predecessors16, align 8, !tbaa !39
  %18 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %blocks17 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %blocks17, align 8, !tbaa !36
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %sub = sub i32 %20, 1
  %call18 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %19, i32 noundef %sub) #8
  call void @list_add(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %call18) #8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.end
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %cmp19 = icmp sgt i32 %21, 3
  br i1 %cmp19, label %land.lhs.true, label %if.end31

land.lhs.true:                                    ; preds = %if.end
  %22 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call20 = call i32 @below(ptr addrspace(1) noundef %22, i32 noundef 3) #8
  %cmp21 = icmp eq i32 %call20, 0
  br i1 %cmp21, label %if.then22, label %if.end31

if.then22:                                        ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %head) #7
  %23 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %blocks23 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %blocks23, align 8, !tbaa !36
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %sub24 = sub i32 %25, 1
  %26 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call25 = call i32 @below(ptr addrspace(1) noundef %26, i32 noundef 4) #8
  %sub26 = sub i32 %sub24, %call25
  %call27 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %24, i32 noundef %sub26) #8
  store ptr addrspace(1) %call27, ptr %head, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %head, align 8, !tbaa !8
  %predecessors28 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr addrspace(1), ptr addrspace(1) %predecessors28, align 8, !tbaa !39
  %29 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %29) #8
  %30 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %weight29 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %30, i32 0, i32 3
  store i32 8, ptr addrspace(1) %weight29, align 8, !tbaa !40
  %31 = load ptr addrspace(1), ptr %head, align 8, !tbaa !8
  %weight30 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %31, i32 0, i32 3
  store i32 8, ptr addrspace(1) %weight30, align 8, !tbaa !40
  call void @llvm.lifetime.end.p0(ptr %head) #7
  br label %if.end31

if.end31:                                         ; preds = %if.then22, %land.lhs.true, %if.end
  %32 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  %blocks32 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %32, i32 0, i32 0
  %33 = load ptr addrspace(1), ptr addrspace(1) %blocks32, align 8, !tbaa !36
  %34 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %34) #8
  call void @llvm.lifetime.end.p0(ptr %block) #7
  br label %for.inc33

for.inc33:                                        ; preds = %if.end31
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %35, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !42

for.end34:                                        ; preds = %for.cond.cleanup
  %36 = load ptr addrspace(1), ptr %procedure, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %procedure) #7
  ret ptr addrspace(1) %36
}

; Function Attrs: nounwind uwtable
define internal i64 @find_liveness(ptr addrspace(1) noundef %procedure) #0 gc "statepoint-example" {
entry:
  %procedure.addr = alloca ptr addrspace(1), align 8
  %work = alloca ptr addrspace(1), align 8
  %i = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %block = alloca ptr addrspace(1), align 8
  %receiver_3 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  %visits = alloca i64, align 8
  %block11 = alloca ptr addrspace(1), align 8
  %live = alloca ptr addrspace(1), align 8
  %i15 = alloca ptr addrspace(1), align 8
  %receiver_18 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca i8, align 1
  %before = alloca ptr addrspace(1), align 8
  %receiver_27 = alloca ptr addrspace(1), align 8
  %tmp28 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %work) #7
  %call = call ptr addrspace(1) @new_list() #8
  store ptr addrspace(1) %call, ptr %work, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %blocks = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %blocks, align 8, !tbaa !36
  %call1 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %1) #8
  store ptr addrspace(1) %call1, ptr %i, align 8, !tbaa !12
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %2 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %has_next, align 8, !tbaa !17
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call2 = call zeroext i1 %5(ptr addrspace(1) noundef %6) #8
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %7 = load i8, ptr %tmp, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %block) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_3) #7
  %8 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %8, ptr %receiver_3, align 8, !tbaa !12
  %9 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !12
  %class5 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %10, i32 0, i32 1
  %11 = load ptr, ptr %next, align 8, !tbaa !23
  %12 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !12
  %call6 = call ptr addrspace(1) %11(ptr addrspace(1) noundef %12) #8
  store ptr addrspace(1) %call6, ptr %tmp4, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_3) #7
  %13 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !24
  store ptr addrspace(1) %13, ptr %block, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %call7 = call ptr addrspace(1) @new_set(i32 noundef %16) #8
  %17 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %live_out = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %17, i32 0, i32 2
  store ptr addrspace(1) %call7, ptr addrspace(1) %live_out, align 8, !tbaa !45
  %18 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %queued = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %18, i32 0, i32 4
  store i8 1, ptr addrspace(1) %queued, align 4, !tbaa !46
  %19 = load ptr addrspace(1), ptr %work, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20) #8
  call void @llvm.lifetime.end.p0(ptr %block) #7
  br label %for.cond, !llvm.loop !47

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %visits) #7
  store i64 0, ptr %visits, align 8, !tbaa !6
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc, %for.end
  %21 = load ptr addrspace(1), ptr %work, align 8, !tbaa !8
  %size9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %size9, align 8, !tbaa !43
  %cmp = icmp sgt i32 %22, 0
  br i1 %cmp, label %for.body10, label %for.end38

for.body10:                                       ; preds = %for.cond8
  call void @llvm.lifetime.start.p0(ptr %block11) #7
  %23 = load ptr addrspace(1), ptr %work, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %23) #8
  store ptr addrspace(1) %call12, ptr %block11, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %block11, align 8, !tbaa !8
  %queued13 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %24, i32 0, i32 4
  store i8 0, ptr addrspace(1) %queued13, align 4, !tbaa !46
  call void @llvm.lifetime.start.p0(ptr %live) #7
  %25 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %26 = load ptr addrspace(1), ptr %block11, align 8, !tbaa !8
  %call14 = call ptr addrspace(1) @walk_back(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26, i1 noundef zeroext false) #8
  store ptr addrspace(1) %call14, ptr %live, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i15) #7
  %27 = load ptr addrspace(1), ptr %block11, align 8, !tbaa !8
  %predecessors = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr addrspace(1), ptr addrspace(1) %predecessors, align 8, !tbaa !39
  %call16 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %28) #8
  store ptr addrspace(1) %call16, ptr %i15, align 8, !tbaa !12
  br label %for.cond17

for.cond17:                                       ; preds = %if.end, %for.body10
  call void @llvm.lifetime.start.p0(ptr %receiver_18) #7
  %29 = load ptr addrspace(1), ptr %i15, align 8, !tbaa !12
  store ptr addrspace(1) %29, ptr %receiver_18, align 8, !tbaa !12
  %30 = load ptr addrspace(1), ptr %receiver_18, align 8, !tbaa !12
  %class20 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load ptr, ptr addrspace(1) %class20, align 8, !tbaa !14
  %has_next21 = getelementptr inbounds nuw %struct.IteratorClass, ptr %31, i32 0, i32 0
  %32 = load ptr, ptr %has_next21, align 8, !tbaa !17
  %33 = load ptr addrspace(1), ptr %receiver_18, align 8, !tbaa !12
  %call22 = call zeroext i1 %32(ptr addrspace(1) noundef %33) #8
  %storedv23 = zext i1 %call22 to i8
  store i8 %storedv23, ptr %tmp19, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_18) #7
  %34 = load i8, ptr %tmp19, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv24 = trunc i8 %34 to i1
  br i1 %loadedv24, label %for.body26, label %for.cond.cleanup25

for.cond.cleanup25:                               ; preds = %for.cond17
  call void @llvm.lifetime.end.p0(ptr %i15) #7
  br label %for.end37

for.body26:                                       ; preds = %for.cond17
  call void @llvm.lifetime.start.p0(ptr %before) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_27) #7
  %35 = load ptr addrspace(1), ptr %i15, align 8, !tbaa !12
  store ptr addrspace(1) %35, ptr %receiver_27, align 8, !tbaa !12
  %36 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !12
  %class29 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load ptr, ptr addrspace(1) %class29, align 8, !tbaa !14
  %next30 = getelementptr inbounds nuw %struct.IteratorClass, ptr %37, i32 0, i32 1
  %38 = load ptr, ptr %next30, align 8, !tbaa !23
  %39 = load ptr addrspace(1), ptr %receiver_27, align 8, !tbaa !12
  %call31 = call ptr addrspace(1) %38(ptr addrspace(1) noundef %39) #8
  store ptr addrspace(1) %call31, ptr %tmp28, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_27) #7
  %40 = load ptr addrspace(1), ptr %tmp28, align 8, !tbaa !24
  store ptr addrspace(1) %40, ptr %before, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %before, align 8, !tbaa !8
  %live_out32 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %41, i32 0, i32 2
  %42 = load ptr addrspace(1), ptr addrspace(1) %live_out32, align 8, !tbaa !45
  %43 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  %call33 = call zeroext i1 @set_add_all(ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %43) #8
  br i1 %call33, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body26
  %44 = load ptr addrspace(1), ptr %before, align 8, !tbaa !8
  %queued34 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %44, i32 0, i32 4
  %45 = load i8, ptr addrspace(1) %queued34, align 4, !tbaa !46, !range !21, !noundef !22
  %loadedv35 = trunc i8 %45 to i1
  br i1 %loadedv35, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  %46 = load ptr addrspace(1), ptr %before, align 8, !tbaa !8
  %queued36 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %46, i32 0, i32 4
  store i8 1, ptr addrspace(1) %queued36, align 4, !tbaa !46
  %47 = load ptr addrspace(1), ptr %work, align 8, !tbaa !8
  %48 = load ptr addrspace(1), ptr %before, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %47, ptr addrspace(1) noundef %48) #8
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body26
  call void @llvm.lifetime.end.p0(ptr %before) #7
  br label %for.cond17, !llvm.loop !48

for.end37:                                        ; preds = %for.cond.cleanup25
  call void @llvm.lifetime.end.p0(ptr %live) #7
  call void @llvm.lifetime.end.p0(ptr %block11) #7
  br label %for.inc

for.inc:                                          ; preds = %for.end37
  %49 = load i64, ptr %visits, align 8, !tbaa !6
  %inc = add i64 %49, 1
  store i64 %inc, ptr %visits, align 8, !tbaa !6
  br label %for.cond8, !llvm.loop !49

for.end38:                                        ; preds = %for.cond8
  %50 = load i64, ptr %visits, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %visits) #7
  call void @llvm.lifetime.end.p0(ptr %work) #7
  ret i64 %50
}

; Function Attrs: nounwind uwtable
define internal void @find_rivals(ptr addrspace(1) noundef %procedure) #0 gc "statepoint-example" {
entry:
  %procedure.addr = alloca ptr addrspace(1), align 8
  %i = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %variable = alloca ptr addrspace(1), align 8
  %receiver_2 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  %i8 = alloca ptr addrspace(1), align 8
  %receiver_11 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %block = alloca ptr addrspace(1), align 8
  %receiver_20 = alloca ptr addrspace(1), align 8
  %tmp21 = alloca ptr addrspace(1), align 8
  %weigh = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp28 = alloca ptr addrspace(1), align 8
  %j = alloca ptr addrspace(1), align 8
  %receiver_32 = alloca ptr addrspace(1), align 8
  %tmp33 = alloca i8, align 1
  %receiver_41 = alloca ptr addrspace(1), align 8
  %receiver_42 = alloca ptr addrspace(1), align 8
  %tmp43 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %call = call ptr addrspace(1) @items(ptr addrspace(1) noundef %1) #8
  store ptr addrspace(1) %call, ptr %i, align 8, !tbaa !12
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %2 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %has_next, align 8, !tbaa !17
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call1 = call zeroext i1 %5(ptr addrspace(1) noundef %6) #8
  %storedv = zext i1 %call1 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %7 = load i8, ptr %tmp, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %variable) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #7
  %8 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %8, ptr %receiver_2, align 8, !tbaa !12
  %9 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !12
  %class4 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %10, i32 0, i32 1
  %11 = load ptr, ptr %next, align 8, !tbaa !23
  %12 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !12
  %call5 = call ptr addrspace(1) %11(ptr addrspace(1) noundef %12) #8
  store ptr addrspace(1) %call5, ptr %tmp3, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #7
  %13 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !24
  store ptr addrspace(1) %13, ptr %variable, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables6 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %variables6, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %call7 = call ptr addrspace(1) @new_set(i32 noundef %16) #8
  %17 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %rivals = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %17, i32 0, i32 0
  store ptr addrspace(1) %call7, ptr addrspace(1) %rivals, align 8, !tbaa !26
  call void @llvm.lifetime.end.p0(ptr %variable) #7
  br label %for.cond, !llvm.loop !50

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i8) #7
  %18 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %blocks = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %blocks, align 8, !tbaa !36
  %call9 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %19) #8
  store ptr addrspace(1) %call9, ptr %i8, align 8, !tbaa !12
  br label %for.cond10

for.cond10:                                       ; preds = %for.end48, %for.end
  call void @llvm.lifetime.start.p0(ptr %receiver_11) #7
  %20 = load ptr addrspace(1), ptr %i8, align 8, !tbaa !12
  store ptr addrspace(1) %20, ptr %receiver_11, align 8, !tbaa !12
  %21 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !12
  %class13 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !14
  %has_next14 = getelementptr inbounds nuw %struct.IteratorClass, ptr %22, i32 0, i32 0
  %23 = load ptr, ptr %has_next14, align 8, !tbaa !17
  %24 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !12
  %call15 = call zeroext i1 %23(ptr addrspace(1) noundef %24) #8
  %storedv16 = zext i1 %call15 to i8
  store i8 %storedv16, ptr %tmp12, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_11) #7
  %25 = load i8, ptr %tmp12, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv17 = trunc i8 %25 to i1
  br i1 %loadedv17, label %for.body19, label %for.cond.cleanup18

for.cond.cleanup18:                               ; preds = %for.cond10
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i8) #7
  br label %for.end49

for.body19:                                       ; preds = %for.cond10
  call void @llvm.lifetime.start.p0(ptr %block) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_20) #7
  %26 = load ptr addrspace(1), ptr %i8, align 8, !tbaa !12
  store ptr addrspace(1) %26, ptr %receiver_20, align 8, !tbaa !12
  %27 = load ptr addrspace(1), ptr %receiver_20, align 8, !tbaa !12
  %class22 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr, ptr addrspace(1) %class22, align 8, !tbaa !14
  %next23 = getelementptr inbounds nuw %struct.IteratorClass, ptr %28, i32 0, i32 1
  %29 = load ptr, ptr %next23, align 8, !tbaa !23
  %30 = load ptr addrspace(1), ptr %receiver_20, align 8, !tbaa !12
  %call24 = call ptr addrspace(1) %29(ptr addrspace(1) noundef %30) #8
  store ptr addrspace(1) %call24, ptr %tmp21, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_20) #7
  %31 = load ptr addrspace(1), ptr %tmp21, align 8, !tbaa !24
  store ptr addrspace(1) %31, ptr %block, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %call25 = call ptr addrspace(1) @walk_back(ptr addrspace(1) noundef %32, ptr addrspace(1) noundef %33, i1 noundef zeroext true) #8
  call void @llvm.lifetime.start.p0(ptr %weigh) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call26 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  store ptr addrspace(1) %call26, ptr %made_, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class27 = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %34, i32 0, i32 1
  store ptr @Weigh_class, ptr addrspace(1) %class27, align 8, !tbaa !51
  %35 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %35, ptr %tmp28, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %36 = load ptr addrspace(1), ptr %tmp28, align 8, !tbaa !8
  store ptr addrspace(1) %36, ptr %weigh, align 8, !tbaa !8
  %37 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %37, i32 0, i32 3
  %38 = load i32, ptr addrspace(1) %weight, align 8, !tbaa !40
  %39 = load ptr addrspace(1), ptr %weigh, align 8, !tbaa !8
  %weight29 = getelementptr inbounds nuw %struct.Weigh, ptr addrspace(1) %39, i32 0, i32 2
  store i32 %38, ptr addrspace(1) %weight29, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %j) #7
  %40 = load ptr addrspace(1), ptr %block, align 8, !tbaa !8
  %code = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load ptr addrspace(1), ptr addrspace(1) %code, align 8, !tbaa !37
  %call30 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %41) #8
  store ptr addrspace(1) %call30, ptr %j, align 8, !tbaa !12
  br label %for.cond31

for.cond31:                                       ; preds = %for.body40, %for.body19
  call void @llvm.lifetime.start.p0(ptr %receiver_32) #7
  %42 = load ptr addrspace(1), ptr %j, align 8, !tbaa !12
  store ptr addrspace(1) %42, ptr %receiver_32, align 8, !tbaa !12
  %43 = load ptr addrspace(1), ptr %receiver_32, align 8, !tbaa !12
  %class34 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %43, i32 0, i32 1
  %44 = load ptr, ptr addrspace(1) %class34, align 8, !tbaa !14
  %has_next35 = getelementptr inbounds nuw %struct.IteratorClass, ptr %44, i32 0, i32 0
  %45 = load ptr, ptr %has_next35, align 8, !tbaa !17
  %46 = load ptr addrspace(1), ptr %receiver_32, align 8, !tbaa !12
  %call36 = call zeroext i1 %45(ptr addrspace(1) noundef %46) #8
  %storedv37 = zext i1 %call36 to i8
  store i8 %storedv37, ptr %tmp33, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_32) #7
  %47 = load i8, ptr %tmp33, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv38 = trunc i8 %47 to i1
  br i1 %loadedv38, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %for.cond31
  store i32 6, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #7
  br label %for.end48

for.body40:                                       ; preds = %for.cond31
  call void @llvm.lifetime.start.p0(ptr %receiver_41) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_42) #7
  %48 = load ptr addrspace(1), ptr %j, align 8, !tbaa !12
  store ptr addrspace(1) %48, ptr %receiver_42, align 8, !tbaa !12
  %49 = load ptr addrspace(1), ptr %receiver_42, align 8, !tbaa !12
  %class44 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr, ptr addrspace(1) %class44, align 8, !tbaa !14
  %next45 = getelementptr inbounds nuw %struct.IteratorClass, ptr %50, i32 0, i32 1
  %51 = load ptr, ptr %next45, align 8, !tbaa !23
  %52 = load ptr addrspace(1), ptr %receiver_42, align 8, !tbaa !12
  %call46 = call ptr addrspace(1) %51(ptr addrspace(1) noundef %52) #8
  store ptr addrspace(1) %call46, ptr %tmp43, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_42) #7
  %53 = load ptr addrspace(1), ptr %tmp43, align 8, !tbaa !24
  store ptr addrspace(1) %53, ptr %receiver_41, align 8, !tbaa !57
  %54 = load ptr addrspace(1), ptr %receiver_41, align 8, !tbaa !57
  %class47 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %54, i32 0, i32 1
  %55 = load ptr, ptr addrspace(1) %class47, align 8, !tbaa !59
  %each_use = getelementptr inbounds nuw %struct.InstructionClass, ptr %55, i32 0, i32 1
  %56 = load ptr, ptr %each_use, align 8, !tbaa !62
  %57 = load ptr addrspace(1), ptr %receiver_41, align 8, !tbaa !57
  %58 = load ptr addrspace(1), ptr %weigh, align 8, !tbaa !8
  call void %56(ptr addrspace(1) noundef %57, ptr addrspace(1) noundef %58) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_41) #7
  br label %for.cond31, !llvm.loop !64

for.end48:                                        ; preds = %for.cond.cleanup39
  call void @llvm.lifetime.end.p0(ptr %weigh) #7
  call void @llvm.lifetime.end.p0(ptr %block) #7
  br label %for.cond10, !llvm.loop !65

for.end49:                                        ; preds = %for.cond.cleanup18
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @items(ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %iterator = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %iterator) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @ListIterator_class, ptr addrspace(1) %class, align 8, !tbaa !14
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %iterator, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  %list1 = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %list1, align 8, !tbaa !66
  %5 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %iterator) #7
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @heaviest_first(ptr addrspace(1) noundef %variables) #0 gc "statepoint-example" {
entry:
  %variables.addr = alloca ptr addrspace(1), align 8
  %sorted = alloca ptr addrspace(1), align 8
  %i = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %variable = alloca ptr addrspace(1), align 8
  %receiver_3 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  %at = alloca i32, align 4
  store ptr addrspace(1) %variables, ptr %variables.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sorted) #7
  %call = call ptr addrspace(1) @new_list() #8
  store ptr addrspace(1) %call, ptr %sorted, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %0 = load ptr addrspace(1), ptr %variables.addr, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @items(ptr addrspace(1) noundef %0) #8
  store ptr addrspace(1) %call1, ptr %i, align 8, !tbaa !12
  br label %for.cond

for.cond:                                         ; preds = %for.end, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %1 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !12
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %has_next, align 8, !tbaa !17
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call2 = call zeroext i1 %4(ptr addrspace(1) noundef %5) #8
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %6 = load i8, ptr %tmp, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %6 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end14

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %variable) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_3) #7
  %7 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %7, ptr %receiver_3, align 8, !tbaa !12
  %8 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !12
  %class5 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %9, i32 0, i32 1
  %10 = load ptr, ptr %next, align 8, !tbaa !23
  %11 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !12
  %call6 = call ptr addrspace(1) %10(ptr addrspace(1) noundef %11) #8
  store ptr addrspace(1) %call6, ptr %tmp4, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_3) #7
  %12 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !24
  store ptr addrspace(1) %12, ptr %variable, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %at) #7
  %13 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  store i32 %14, ptr %at, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #8
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc, %for.body
  %17 = load i32, ptr %at, align 4, !tbaa !2
  %cmp = icmp sgt i32 %17, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond7
  %18 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %19 = load i32, ptr %at, align 4, !tbaa !2
  %sub = sub i32 %19, 1
  %call8 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %18, i32 noundef %sub) #8
  %weight = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %call8, i32 0, i32 2
  %20 = load i32, ptr addrspace(1) %weight, align 4, !tbaa !68
  %21 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %weight9 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr addrspace(1) %weight9, align 4, !tbaa !68
  %cmp10 = icmp slt i32 %20, %22
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond7
  %23 = phi i1 [ false, %for.cond7 ], [ %cmp10, %land.rhs ]
  br i1 %23, label %for.body11, label %for.end

for.body11:                                       ; preds = %land.end
  %24 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %25 = load i32, ptr %at, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %27 = load i32, ptr %at, align 4, !tbaa !2
  %sub12 = sub i32 %27, 1
  %call13 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %26, i32 noundef %sub12) #8
  call void @list_set(ptr addrspace(1) noundef %24, i32 noundef %25, ptr addrspace(1) noundef %call13) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body11
  %28 = load i32, ptr %at, align 4, !tbaa !2
  %dec = add i32 %28, -1
  store i32 %dec, ptr %at, align 4, !tbaa !2
  br label %for.cond7, !llvm.loop !69

for.end:                                          ; preds = %land.end
  %29 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %30 = load i32, ptr %at, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  call void @list_set(ptr addrspace(1) noundef %29, i32 noundef %30, ptr addrspace(1) noundef %31) #8
  call void @llvm.lifetime.end.p0(ptr %at) #7
  call void @llvm.lifetime.end.p0(ptr %variable) #7
  br label %for.cond, !llvm.loop !70

for.end14:                                        ; preds = %for.cond.cleanup
  %32 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %sorted) #7
  ret ptr addrspace(1) %32
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_set(i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %size.addr = alloca i32, align 4
  %set = alloca ptr addrspace(1), align 8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %set) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #8
  store ptr addrspace(1) %call, ptr %set, align 8, !tbaa !8
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %add = add i32 %0, 63
  %shr = ashr i32 %add, 6
  %call1 = call ptr addrspace(1) @new_longs(i32 noundef %shr) #8
  %1 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %words, align 8, !tbaa !71
  %2 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %set) #7
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @bits(ptr addrspace(1) noundef %set) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %iterator = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %iterator) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #8
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BitIterator_class, ptr addrspace(1) %class, align 8, !tbaa !14
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %iterator, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  %set1 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %set1, align 8, !tbaa !73
  %5 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %iterator) #7
  ret ptr addrspace(1) %5
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !75
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !76
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #8
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !75
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !79
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #8
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %cast_) #7
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !24
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !24
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !24
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !24
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !80
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !24
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #7
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !83
  ret i64 %6
}

; Function Attrs: nounwind uwtable
define internal void @set_add(ptr addrspace(1) noundef %set, i32 noundef %bit) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %bit.addr = alloca i32, align 4
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !8
  store i32 %bit, ptr %bit.addr, align 4, !tbaa !2
  %0 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %and = and i32 %0, 63
  %sh_prom = zext i32 %and to i64
  %shl = shl i64 1, %sh_prom
  %1 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !71
  %elements = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %shr = ashr i32 %3, 6
  %4 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words1 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %words1, align 8, !tbaa !71
  %length = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %shr, i32 noundef %6) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %or = or i64 %7, %shl
  store i64 %or, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @set_has(ptr addrspace(1) noundef %set, i32 noundef %bit) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %bit.addr = alloca i32, align 4
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !8
  store i32 %bit, ptr %bit.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !71
  %elements = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %shr = ashr i32 %2, 6
  %3 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words1 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %words1, align 8, !tbaa !71
  %length = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %shr, i32 noundef %5) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %6 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %7 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %and = and i32 %7, 63
  %sh_prom = zext i32 %and to i64
  %shr2 = ashr i64 %6, %sh_prom
  %and3 = and i64 %shr2, 1
  %tobool = icmp ne i64 %and3, 0
  ret i1 %tobool
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !34
  %call = call i64 @next_random(i64 noundef %1) #8
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !34
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !34
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !75
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !75
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !79
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !75
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !43
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !43
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #8
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !43
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !75
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !76
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !75
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !79
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #8
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !76
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !79
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #8
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !85

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !75
  call void @llvm.lifetime.end.p0(ptr %larger) #7
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !75
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !76
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !43
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !75
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !79
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #8
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !43
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !43
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_instruction(ptr addrspace(1) noundef %procedure, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %procedure.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %constant = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %move = alloca ptr addrspace(1), align 8
  %made_6 = alloca ptr addrspace(1), align 8
  %tmp9 = alloca ptr addrspace(1), align 8
  %store = alloca ptr addrspace(1), align 8
  %made_16 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca ptr addrspace(1), align 8
  %call25 = alloca ptr addrspace(1), align 8
  %made_26 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  %count = alloca i32, align 4
  %binary = alloca ptr addrspace(1), align 8
  %made_40 = alloca ptr addrspace(1), align 8
  %tmp43 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #7
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %cmp = icmp eq i32 %2, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 8) #8
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 0, %cond.true ], [ %call, %cond.false ]
  store i32 %cond, ptr %kind, align 4, !tbaa !2
  %4 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %4, 0
  br i1 %cmp1, label %if.then, label %if.else

if.then:                                          ; preds = %cond.end
  call void @llvm.lifetime.start.p0(ptr %constant) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call2, ptr %made_, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %5, i32 0, i32 1
  store ptr @Constant_class, ptr addrspace(1) %class, align 8, !tbaa !59
  %6 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %6, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %7, ptr %constant, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @fresh(ptr addrspace(1) noundef %8) #8
  %9 = load ptr addrspace(1), ptr %constant, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %9, i32 0, i32 0
  store ptr addrspace(1) %call3, ptr addrspace(1) %to, align 8, !tbaa !86
  %10 = load ptr addrspace(1), ptr %constant, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %constant) #7
  br label %cleanup

if.else:                                          ; preds = %cond.end
  %11 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp4 = icmp eq i32 %11, 1
  br i1 %cmp4, label %if.then5, label %if.else13

if.then5:                                         ; preds = %if.else
  call void @llvm.lifetime.start.p0(ptr %move) #7
  call void @llvm.lifetime.start.p0(ptr %made_6) #7
  %call7 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call7, ptr %made_6, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %made_6, align 8, !tbaa !8
  %class8 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %12, i32 0, i32 1
  store ptr @Move_class, ptr addrspace(1) %class8, align 8, !tbaa !59
  %13 = load ptr addrspace(1), ptr %made_6, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %tmp9, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_6) #7
  %14 = load ptr addrspace(1), ptr %tmp9, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %move, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call10 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #8
  %17 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %to11 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %17, i32 0, i32 0
  store ptr addrspace(1) %call10, ptr addrspace(1) %to11, align 8, !tbaa !88
  %18 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #8
  %20 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %20, i32 0, i32 1
  store ptr addrspace(1) %call12, ptr addrspace(1) %from, align 8, !tbaa !90
  %21 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %move) #7
  br label %cleanup

if.else13:                                        ; preds = %if.else
  %22 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp14 = icmp eq i32 %22, 2
  br i1 %cmp14, label %if.then15, label %if.else22

if.then15:                                        ; preds = %if.else13
  call void @llvm.lifetime.start.p0(ptr %store) #7
  call void @llvm.lifetime.start.p0(ptr %made_16) #7
  %call17 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call17, ptr %made_16, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  %class18 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %23, i32 0, i32 1
  store ptr @Store_class, ptr addrspace(1) %class18, align 8, !tbaa !59
  %24 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  store ptr addrspace(1) %24, ptr %tmp19, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_16) #7
  %25 = load ptr addrspace(1), ptr %tmp19, align 8, !tbaa !8
  store ptr addrspace(1) %25, ptr %store, align 8, !tbaa !8
  %26 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call20 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %27) #8
  %28 = load ptr addrspace(1), ptr %store, align 8, !tbaa !8
  %address = getelementptr inbounds nuw %struct.Store, ptr addrspace(1) %28, i32 0, i32 0
  store ptr addrspace(1) %call20, ptr addrspace(1) %address, align 8, !tbaa !88
  %29 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call21 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %30) #8
  %31 = load ptr addrspace(1), ptr %store, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Store, ptr addrspace(1) %31, i32 0, i32 1
  store ptr addrspace(1) %call21, ptr addrspace(1) %value, align 8, !tbaa !90
  %32 = load ptr addrspace(1), ptr %store, align 8, !tbaa !8
  store ptr addrspace(1) %32, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %store) #7
  br label %cleanup

if.else22:                                        ; preds = %if.else13
  %33 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp23 = icmp eq i32 %33, 3
  br i1 %cmp23, label %if.then24, label %if.end

if.then24:                                        ; preds = %if.else22
  call void @llvm.lifetime.start.p0(ptr %call25) #7
  call void @llvm.lifetime.start.p0(ptr %made_26) #7
  %call27 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call27, ptr %made_26, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %made_26, align 8, !tbaa !8
  %class28 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %34, i32 0, i32 1
  store ptr @Call_class, ptr addrspace(1) %class28, align 8, !tbaa !59
  %35 = load ptr addrspace(1), ptr %made_26, align 8, !tbaa !8
  store ptr addrspace(1) %35, ptr %tmp29, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_26) #7
  %36 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !8
  store ptr addrspace(1) %36, ptr %call25, align 8, !tbaa !8
  %call30 = call ptr addrspace(1) @new_list() #8
  %37 = load ptr addrspace(1), ptr %call25, align 8, !tbaa !8
  %arguments = getelementptr inbounds nuw %struct.Call, ptr addrspace(1) %37, i32 0, i32 1
  store ptr addrspace(1) %call30, ptr addrspace(1) %arguments, align 8, !tbaa !90
  call void @llvm.lifetime.start.p0(ptr %count) #7
  %38 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call31 = call i32 @below(ptr addrspace(1) noundef %38, i32 noundef 5) #8
  store i32 %call31, ptr %count, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.then24
  %39 = load i32, ptr %count, align 4, !tbaa !2
  %cmp32 = icmp sgt i32 %39, 0
  br i1 %cmp32, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  %40 = load ptr addrspace(1), ptr %call25, align 8, !tbaa !8
  %arguments33 = getelementptr inbounds nuw %struct.Call, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load ptr addrspace(1), ptr addrspace(1) %arguments33, align 8, !tbaa !90
  %42 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %43 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call34 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %43) #8
  call void @list_add(ptr addrspace(1) noundef %41, ptr addrspace(1) noundef %call34) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %44 = load i32, ptr %count, align 4, !tbaa !2
  %dec = add i32 %44, -1
  store i32 %dec, ptr %count, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !91

for.end:                                          ; preds = %for.cond.cleanup
  %45 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %call35 = call ptr addrspace(1) @fresh(ptr addrspace(1) noundef %45) #8
  %46 = load ptr addrspace(1), ptr %call25, align 8, !tbaa !8
  %to36 = getelementptr inbounds nuw %struct.Call, ptr addrspace(1) %46, i32 0, i32 0
  store ptr addrspace(1) %call35, ptr addrspace(1) %to36, align 8, !tbaa !88
  %47 = load ptr addrspace(1), ptr %call25, align 8, !tbaa !8
  store ptr addrspace(1) %47, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %call25) #7
  br label %cleanup

if.end:                                           ; preds = %if.else22
  br label %if.end37

if.end37:                                         ; preds = %if.end
  br label %if.end38

if.end38:                                         ; preds = %if.end37
  br label %if.end39

if.end39:                                         ; preds = %if.end38
  call void @llvm.lifetime.start.p0(ptr %binary) #7
  call void @llvm.lifetime.start.p0(ptr %made_40) #7
  %call41 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #8
  store ptr addrspace(1) %call41, ptr %made_40, align 8, !tbaa !8
  %48 = load ptr addrspace(1), ptr %made_40, align 8, !tbaa !8
  %class42 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %48, i32 0, i32 1
  store ptr @Binary_class, ptr addrspace(1) %class42, align 8, !tbaa !59
  %49 = load ptr addrspace(1), ptr %made_40, align 8, !tbaa !8
  store ptr addrspace(1) %49, ptr %tmp43, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_40) #7
  %50 = load ptr addrspace(1), ptr %tmp43, align 8, !tbaa !8
  store ptr addrspace(1) %50, ptr %binary, align 8, !tbaa !8
  %51 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %52 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call44 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %51, ptr addrspace(1) noundef %52) #8
  %53 = load ptr addrspace(1), ptr %binary, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %53, i32 0, i32 1
  store ptr addrspace(1) %call44, ptr addrspace(1) %left, align 8, !tbaa !92
  %54 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %55 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call45 = call ptr addrspace(1) @recent(ptr addrspace(1) noundef %54, ptr addrspace(1) noundef %55) #8
  %56 = load ptr addrspace(1), ptr %binary, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %56, i32 0, i32 2
  store ptr addrspace(1) %call45, ptr addrspace(1) %right, align 8, !tbaa !94
  %57 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %call46 = call ptr addrspace(1) @fresh(ptr addrspace(1) noundef %57) #8
  %58 = load ptr addrspace(1), ptr %binary, align 8, !tbaa !8
  %to47 = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %58, i32 0, i32 0
  store ptr addrspace(1) %call46, ptr addrspace(1) %to47, align 8, !tbaa !95
  %59 = load ptr addrspace(1), ptr %binary, align 8, !tbaa !8
  store ptr addrspace(1) %59, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %binary) #7
  br label %cleanup

cleanup:                                          ; preds = %if.end39, %for.end, %if.then15, %if.then5, %if.then
  call void @llvm.lifetime.end.p0(ptr %kind) #7
  %60 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %60
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #2 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #7
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #8
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !96
  call void @llvm.lifetime.start.p0(ptr %array) #7
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !96
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !76
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !79
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #7
  call void @llvm.lifetime.end.p0(ptr %elements) #7
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %index.addr, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp uge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @fresh(ptr addrspace(1) noundef %procedure) #0 gc "statepoint-example" {
entry:
  %procedure.addr = alloca ptr addrspace(1), align 8
  %variable = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %variable) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #8
  store ptr addrspace(1) %call, ptr %variable, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %3 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %id = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %3, i32 0, i32 1
  store i32 %2, ptr addrspace(1) %id, align 8, !tbaa !97
  %4 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  %colour = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %4, i32 0, i32 3
  store i32 -1, ptr addrspace(1) %colour, align 8, !tbaa !28
  %5 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables1 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %variables1, align 8, !tbaa !10
  %7 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #8
  %8 = load ptr addrspace(1), ptr %variable, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %variable) #7
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @recent(ptr addrspace(1) noundef %procedure, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %procedure.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %count = alloca i32, align 4
  %reach = alloca i32, align 4
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %count) #7
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  store i32 %2, ptr %count, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %reach) #7
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 6) #8
  %cmp = icmp eq i32 %call, 0
  br i1 %cmp, label %cond.true, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %4 = load i32, ptr %count, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %4, 5
  br i1 %cmp1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false, %entry
  %5 = load i32, ptr %count, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %lor.lhs.false
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %5, %cond.true ], [ 5, %cond.false ]
  store i32 %cond, ptr %reach, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables2 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %variables2, align 8, !tbaa !10
  %8 = load i32, ptr %count, align 4, !tbaa !2
  %sub = sub i32 %8, 1
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %10 = load i32, ptr %reach, align 4, !tbaa !2
  %call3 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef %10) #8
  %sub4 = sub i32 %sub, %call3
  %call5 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %7, i32 noundef %sub4) #8
  call void @llvm.lifetime.end.p0(ptr %reach) #7
  call void @llvm.lifetime.end.p0(ptr %count) #7
  ret ptr addrspace(1) %call5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @constant_result(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.Constant, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !86
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal void @constant_uses(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %consumer.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %consumer, ptr %consumer.addr, align 8, !tbaa !98
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @move_result(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !88
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal void @move_uses(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %consumer.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %consumer, ptr %consumer.addr, align 8, !tbaa !98
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %0 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !98
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %class = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %accept = getelementptr inbounds nuw %struct.ConsumerClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %accept, align 8, !tbaa !99
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !90
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @store_result(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  ret ptr addrspace(1) null
}

; Function Attrs: nounwind uwtable
define internal void @store_uses(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %consumer.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %consumer, ptr %consumer.addr, align 8, !tbaa !98
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %0 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !98
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %class = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %accept = getelementptr inbounds nuw %struct.ConsumerClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %accept, align 8, !tbaa !99
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %address = getelementptr inbounds nuw %struct.Store, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %address, align 8, !tbaa !88
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #7
  %7 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %7, ptr %receiver_1, align 8, !tbaa !98
  %8 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !98
  %class2 = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !51
  %accept3 = getelementptr inbounds nuw %struct.ConsumerClass, ptr %9, i32 0, i32 0
  %10 = load ptr, ptr %accept3, align 8, !tbaa !99
  %11 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !98
  %12 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Store, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !90
  call void %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @call_result(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.Call, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !88
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal void @call_uses(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %consumer.addr = alloca ptr addrspace(1), align 8
  %i = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %receiver_2 = alloca ptr addrspace(1), align 8
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp5 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %consumer, ptr %consumer.addr, align 8, !tbaa !98
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %arguments = getelementptr inbounds nuw %struct.Call, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %arguments, align 8, !tbaa !90
  %call = call ptr addrspace(1) @items(ptr addrspace(1) noundef %1) #8
  store ptr addrspace(1) %call, ptr %i, align 8, !tbaa !12
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %2 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !12
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %has_next, align 8, !tbaa !17
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !12
  %call1 = call zeroext i1 %5(ptr addrspace(1) noundef %6) #8
  %storedv = zext i1 %call1 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %7 = load i8, ptr %tmp, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #7
  %8 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %8, ptr %receiver_2, align 8, !tbaa !98
  %9 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !98
  %class3 = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !51
  %accept = getelementptr inbounds nuw %struct.ConsumerClass, ptr %10, i32 0, i32 0
  %11 = load ptr, ptr %accept, align 8, !tbaa !99
  %12 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !98
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #7
  %13 = load ptr addrspace(1), ptr %i, align 8, !tbaa !12
  store ptr addrspace(1) %13, ptr %receiver_4, align 8, !tbaa !12
  %14 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !12
  %class6 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %15, i32 0, i32 1
  %16 = load ptr, ptr %next, align 8, !tbaa !23
  %17 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !12
  %call7 = call ptr addrspace(1) %16(ptr addrspace(1) noundef %17) #8
  store ptr addrspace(1) %call7, ptr %tmp5, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #7
  %18 = load ptr addrspace(1), ptr %tmp5, align 8, !tbaa !24
  call void %11(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %18) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #7
  br label %for.cond, !llvm.loop !101

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @binary_result(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !95
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal void @binary_uses(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %consumer) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %consumer.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %consumer, ptr %consumer.addr, align 8, !tbaa !98
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %0 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !98
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %class = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %accept = getelementptr inbounds nuw %struct.ConsumerClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %accept, align 8, !tbaa !99
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !98
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !92
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #7
  %7 = load ptr addrspace(1), ptr %consumer.addr, align 8, !tbaa !98
  store ptr addrspace(1) %7, ptr %receiver_1, align 8, !tbaa !98
  %8 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !98
  %class2 = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !51
  %accept3 = getelementptr inbounds nuw %struct.ConsumerClass, ptr %9, i32 0, i32 0
  %10 = load ptr, ptr %accept3, align 8, !tbaa !99
  %11 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !98
  %12 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Binary, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !94
  call void %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #7
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %list) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #7
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #8
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !43
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #8
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !43
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !43
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #7
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @walk_back(ptr addrspace(1) noundef %procedure, ptr addrspace(1) noundef %block, i1 noundef zeroext %record) #0 gc "statepoint-example" {
entry:
  %procedure.addr = alloca ptr addrspace(1), align 8
  %block.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca i8, align 1
  %live = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %instruction = alloca ptr addrspace(1), align 8
  %result = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %each = alloca ptr addrspace(1), align 8
  %receiver_11 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca i8, align 1
  %other = alloca ptr addrspace(1), align 8
  %receiver_20 = alloca ptr addrspace(1), align 8
  %tmp21 = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp26 = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp40 = alloca ptr addrspace(1), align 8
  %mark = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp52 = alloca ptr addrspace(1), align 8
  %receiver_54 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %procedure, ptr %procedure.addr, align 8, !tbaa !8
  store ptr addrspace(1) %block, ptr %block.addr, align 8, !tbaa !8
  %storedv = zext i1 %record to i8
  store i8 %storedv, ptr %record.addr, align 1, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %live) #7
  %0 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %variables, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %call = call ptr addrspace(1) @new_set(i32 noundef %2) #8
  store ptr addrspace(1) %call, ptr %live, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %block.addr, align 8, !tbaa !8
  %live_out = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load ptr addrspace(1), ptr addrspace(1) %live_out, align 8, !tbaa !45
  %call1 = call zeroext i1 @set_add_all(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %5) #8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %6 = load ptr addrspace(1), ptr %block.addr, align 8, !tbaa !8
  %code = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %code, align 8, !tbaa !37
  %size2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !43
  %sub = sub i32 %8, 1
  store i32 %sub, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp sge i32 %9, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end57

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %instruction) #7
  %10 = load ptr addrspace(1), ptr %block.addr, align 8, !tbaa !8
  %code3 = getelementptr inbounds nuw %struct.Block, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %code3, align 8, !tbaa !37
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %11, i32 noundef %12) #8
  store ptr addrspace(1) %call4, ptr %instruction, align 8, !tbaa !57
  call void @llvm.lifetime.start.p0(ptr %result) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_) #7
  %13 = load ptr addrspace(1), ptr %instruction, align 8, !tbaa !57
  store ptr addrspace(1) %13, ptr %receiver_, align 8, !tbaa !57
  %14 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !57
  %class = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !59
  %result5 = getelementptr inbounds nuw %struct.InstructionClass, ptr %15, i32 0, i32 0
  %16 = load ptr, ptr %result5, align 8, !tbaa !102
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !57
  %call6 = call ptr addrspace(1) %16(ptr addrspace(1) noundef %17) #8
  store ptr addrspace(1) %call6, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #7
  %18 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %18, ptr %result, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %19, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %20 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %id = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %id, align 8, !tbaa !97
  call void @set_remove(ptr addrspace(1) noundef %20, i32 noundef %22) #8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %23 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %tobool7 = icmp ne ptr addrspace(1) %23, null
  br i1 %tobool7, label %land.lhs.true, label %if.end49

land.lhs.true:                                    ; preds = %if.end
  %24 = load i8, ptr %record.addr, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %24 to i1
  br i1 %loadedv, label %if.then8, label %if.end49

if.then8:                                         ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %each) #7
  %25 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  %call9 = call ptr addrspace(1) @bits(ptr addrspace(1) noundef %25) #8
  store ptr addrspace(1) %call9, ptr %each, align 8, !tbaa !12
  br label %for.cond10

for.cond10:                                       ; preds = %cleanup.cont, %cleanup, %if.then8
  call void @llvm.lifetime.start.p0(ptr %receiver_11) #7
  %26 = load ptr addrspace(1), ptr %each, align 8, !tbaa !12
  store ptr addrspace(1) %26, ptr %receiver_11, align 8, !tbaa !12
  %27 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !12
  %class13 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !14
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %28, i32 0, i32 0
  %29 = load ptr, ptr %has_next, align 8, !tbaa !17
  %30 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !12
  %call14 = call zeroext i1 %29(ptr addrspace(1) noundef %30) #8
  %storedv15 = zext i1 %call14 to i8
  store i8 %storedv15, ptr %tmp12, align 1, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %receiver_11) #7
  %31 = load i8, ptr %tmp12, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv16 = trunc i8 %31 to i1
  br i1 %loadedv16, label %for.body18, label %for.cond.cleanup17

for.cond.cleanup17:                               ; preds = %for.cond10
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each) #7
  br label %for.end

for.body18:                                       ; preds = %for.cond10
  call void @llvm.lifetime.start.p0(ptr %other) #7
  %32 = load ptr addrspace(1), ptr %procedure.addr, align 8, !tbaa !8
  %variables19 = getelementptr inbounds nuw %struct.Procedure, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %variables19, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %receiver_20) #7
  %34 = load ptr addrspace(1), ptr %each, align 8, !tbaa !12
  store ptr addrspace(1) %34, ptr %receiver_20, align 8, !tbaa !12
  %35 = load ptr addrspace(1), ptr %receiver_20, align 8, !tbaa !12
  %class22 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %35, i32 0, i32 1
  %36 = load ptr, ptr addrspace(1) %class22, align 8, !tbaa !14
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %36, i32 0, i32 1
  %37 = load ptr, ptr %next, align 8, !tbaa !23
  %38 = load ptr addrspace(1), ptr %receiver_20, align 8, !tbaa !12
  %call23 = call ptr addrspace(1) %37(ptr addrspace(1) noundef %38) #8
  store ptr addrspace(1) %call23, ptr %tmp21, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr %receiver_20) #7
  %39 = load ptr addrspace(1), ptr %tmp21, align 8, !tbaa !24
  %call24 = call i64 @unbox(ptr addrspace(1) noundef %39) #8
  %conv = trunc i64 %call24 to i32
  %call25 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %33, i32 noundef %conv) #8
  store ptr addrspace(1) %call25, ptr %other, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %tested_) #7
  %40 = load ptr addrspace(1), ptr %instruction, align 8, !tbaa !57
  store ptr addrspace(1) %40, ptr %tested_, align 8, !tbaa !57
  %41 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !57
  %tobool27 = icmp ne ptr addrspace(1) %41, null
  br i1 %tobool27, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.body18
  %42 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !57
  %class28 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %42, i32 0, i32 1
  %43 = load ptr, ptr addrspace(1) %class28, align 8, !tbaa !59
  %cmp29 = icmp eq ptr %43, @Move_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body18
  %44 = phi i1 [ false, %for.body18 ], [ %cmp29, %land.rhs ]
  %land.ext = zext i1 %44 to i32
  store i32 %land.ext, ptr %tmp26, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #7
  %45 = load i32, ptr %tmp26, align 4, !tbaa !2
  %tobool31 = icmp ne i32 %45, 0
  br i1 %tobool31, label %land.lhs.true32, label %if.end44

land.lhs.true32:                                  ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %cast_) #7
  %46 = load ptr addrspace(1), ptr %instruction, align 8, !tbaa !57
  store ptr addrspace(1) %46, ptr %cast_, align 8, !tbaa !57
  %47 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !57
  %tobool33 = icmp ne ptr addrspace(1) %47, null
  br i1 %tobool33, label %land.lhs.true34, label %if.end39

land.lhs.true34:                                  ; preds = %land.lhs.true32
  %48 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !57
  %class35 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %48, i32 0, i32 1
  %49 = load ptr, ptr addrspace(1) %class35, align 8, !tbaa !59
  %cmp36 = icmp ne ptr %49, @Move_class
  br i1 %cmp36, label %if.then38, label %if.end39

if.then38:                                        ; preds = %land.lhs.true34
  call void @fail() #9
  unreachable

if.end39:                                         ; preds = %land.lhs.true34, %land.lhs.true32
  %50 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !57
  store ptr addrspace(1) %50, ptr %tmp40, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #7
  %51 = load ptr addrspace(1), ptr %tmp40, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %51, i32 0, i32 1
  %52 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !90
  %53 = load ptr addrspace(1), ptr %other, align 8, !tbaa !8
  %cmp41 = icmp eq ptr addrspace(1) %52, %53
  br i1 %cmp41, label %if.then43, label %if.end44

if.then43:                                        ; preds = %if.end39
  store i32 6, ptr %cleanup.dest.slot, align 4
  br label %cleanup, !llvm.loop !103

if.end44:                                         ; preds = %if.end39, %land.end
  %54 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %rivals = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %54, i32 0, i32 0
  %55 = load ptr addrspace(1), ptr addrspace(1) %rivals, align 8, !tbaa !26
  %56 = load ptr addrspace(1), ptr %other, align 8, !tbaa !8
  %id45 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %56, i32 0, i32 1
  %57 = load i32, ptr addrspace(1) %id45, align 8, !tbaa !97
  call void @set_add(ptr addrspace(1) noundef %55, i32 noundef %57) #8
  %58 = load ptr addrspace(1), ptr %other, align 8, !tbaa !8
  %rivals46 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %58, i32 0, i32 0
  %59 = load ptr addrspace(1), ptr addrspace(1) %rivals46, align 8, !tbaa !26
  %60 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %id47 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %60, i32 0, i32 1
  %61 = load i32, ptr addrspace(1) %id47, align 8, !tbaa !97
  call void @set_add(ptr addrspace(1) noundef %59, i32 noundef %61) #8
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end44, %if.then43
  call void @llvm.lifetime.end.p0(ptr %other) #7
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 6, label %for.cond10
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.cond10, !llvm.loop !103

for.end:                                          ; preds = %for.cond.cleanup17
  br label %if.end49

if.end49:                                         ; preds = %for.end, %land.lhs.true, %if.end
  call void @llvm.lifetime.start.p0(ptr %mark) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call50 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call50, ptr %made_, align 8, !tbaa !8
  %62 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class51 = getelementptr inbounds nuw %struct.Consumer, ptr addrspace(1) %62, i32 0, i32 1
  store ptr @MarkLive_class, ptr addrspace(1) %class51, align 8, !tbaa !51
  %63 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %63, ptr %tmp52, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %64 = load ptr addrspace(1), ptr %tmp52, align 8, !tbaa !8
  store ptr addrspace(1) %64, ptr %mark, align 8, !tbaa !8
  %65 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  %66 = load ptr addrspace(1), ptr %mark, align 8, !tbaa !8
  %live53 = getelementptr inbounds nuw %struct.MarkLive, ptr addrspace(1) %66, i32 0, i32 0
  store ptr addrspace(1) %65, ptr addrspace(1) %live53, align 8, !tbaa !104
  call void @llvm.lifetime.start.p0(ptr %receiver_54) #7
  %67 = load ptr addrspace(1), ptr %instruction, align 8, !tbaa !57
  store ptr addrspace(1) %67, ptr %receiver_54, align 8, !tbaa !57
  %68 = load ptr addrspace(1), ptr %receiver_54, align 8, !tbaa !57
  %class55 = getelementptr inbounds nuw %struct.Instruction, ptr addrspace(1) %68, i32 0, i32 1
  %69 = load ptr, ptr addrspace(1) %class55, align 8, !tbaa !59
  %each_use = getelementptr inbounds nuw %struct.InstructionClass, ptr %69, i32 0, i32 1
  %70 = load ptr, ptr %each_use, align 8, !tbaa !62
  %71 = load ptr addrspace(1), ptr %receiver_54, align 8, !tbaa !57
  %72 = load ptr addrspace(1), ptr %mark, align 8, !tbaa !8
  call void %70(ptr addrspace(1) noundef %71, ptr addrspace(1) noundef %72) #8
  call void @llvm.lifetime.end.p0(ptr %receiver_54) #7
  call void @llvm.lifetime.end.p0(ptr %mark) #7
  call void @llvm.lifetime.end.p0(ptr %result) #7
  call void @llvm.lifetime.end.p0(ptr %instruction) #7
  br label %for.inc

for.inc:                                          ; preds = %if.end49
  %73 = load i32, ptr %i, align 4, !tbaa !2
  %dec = add i32 %73, -1
  store i32 %dec, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !106

for.end57:                                        ; preds = %for.cond.cleanup
  %74 = load ptr addrspace(1), ptr %live, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %live) #7
  ret ptr addrspace(1) %74

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @set_add_all(ptr addrspace(1) noundef %set, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %grew = alloca i8, align 1
  %i = alloca i32, align 4
  %both = alloca i64, align 8
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %grew) #7
  store i8 0, ptr %grew, align 1, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !71
  %length = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %cmp = icmp slt i32 %0, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %both) #7
  %4 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words1 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %words1, align 8, !tbaa !71
  %elements = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words2 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %words2, align 8, !tbaa !71
  %length3 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %6, i32 noundef %9) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %10 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %11 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !8
  %words4 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %words4, align 8, !tbaa !71
  %elements5 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !8
  %words6 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %words6, align 8, !tbaa !71
  %length7 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length7, align 8, !tbaa !2
  %call8 = call i32 @checked(i32 noundef %13, i32 noundef %16) #8
  %idxprom9 = sext i32 %call8 to i64
  %arrayidx10 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements5, i64 0, i64 %idxprom9
  %17 = load i64, ptr addrspace(1) %arrayidx10, align 8, !tbaa !6
  %or = or i64 %10, %17
  store i64 %or, ptr %both, align 8, !tbaa !6
  %18 = load i64, ptr %both, align 8, !tbaa !6
  %19 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words11 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %words11, align 8, !tbaa !71
  %elements12 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words13 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %words13, align 8, !tbaa !71
  %length14 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length14, align 8, !tbaa !2
  %call15 = call i32 @checked(i32 noundef %21, i32 noundef %24) #8
  %idxprom16 = sext i32 %call15 to i64
  %arrayidx17 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements12, i64 0, i64 %idxprom16
  %25 = load i64, ptr addrspace(1) %arrayidx17, align 8, !tbaa !6
  %cmp18 = icmp ne i64 %18, %25
  %conv = zext i1 %cmp18 to i32
  %26 = load i8, ptr %grew, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv = trunc i8 %26 to i1
  %conv19 = zext i1 %loadedv to i32
  %or20 = or i32 %conv19, %conv
  %tobool = icmp ne i32 %or20, 0
  %storedv = zext i1 %tobool to i8
  store i8 %storedv, ptr %grew, align 1, !tbaa !19
  %27 = load i64, ptr %both, align 8, !tbaa !6
  %28 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words21 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %words21, align 8, !tbaa !71
  %elements22 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load i32, ptr %i, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words23 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %31, i32 0, i32 0
  %32 = load ptr addrspace(1), ptr addrspace(1) %words23, align 8, !tbaa !71
  %length24 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %32, i32 0, i32 0
  %33 = load i32, ptr addrspace(1) %length24, align 8, !tbaa !2
  %call25 = call i32 @checked(i32 noundef %30, i32 noundef %33) #8
  %idxprom26 = sext i32 %call25 to i64
  %arrayidx27 = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements22, i64 0, i64 %idxprom26
  store i64 %27, ptr addrspace(1) %arrayidx27, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %both) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %34 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %34, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !107

for.end:                                          ; preds = %for.cond.cleanup
  %35 = load i8, ptr %grew, align 1, !tbaa !19, !range !21, !noundef !22
  %loadedv28 = trunc i8 %35 to i1
  call void @llvm.lifetime.end.p0(ptr %grew) #7
  ret i1 %loadedv28
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_set(ptr addrspace(1) noundef %list, i32 noundef %index, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %item.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !75
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !76
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #8
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !75
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !79
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #8
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @set_remove(ptr addrspace(1) noundef %set, i32 noundef %bit) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %bit.addr = alloca i32, align 4
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !8
  store i32 %bit, ptr %bit.addr, align 4, !tbaa !2
  %0 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %and = and i32 %0, 63
  %sh_prom = zext i32 %and to i64
  %shl = shl i64 1, %sh_prom
  %not = xor i64 %shl, -1
  %1 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !71
  %elements = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr %bit.addr, align 4, !tbaa !2
  %shr = ashr i32 %3, 6
  %4 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !8
  %words1 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %words1, align 8, !tbaa !71
  %length = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %shr, i32 noundef %6) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %and2 = and i64 %7, %not
  store i64 %and2, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @mark_live_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %variable) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %variable.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %variable, ptr %variable.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %live = getelementptr inbounds nuw %struct.MarkLive, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %live, align 8, !tbaa !104
  %2 = load ptr addrspace(1), ptr %variable.addr, align 8, !tbaa !8
  %id = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %id, align 8, !tbaa !97
  call void @set_add(ptr addrspace(1) noundef %1, i32 noundef %3) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @weigh_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %variable) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %variable.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %variable, ptr %variable.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %weight = getelementptr inbounds nuw %struct.Weigh, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %weight, align 8, !tbaa !54
  %2 = load ptr addrspace(1), ptr %variable.addr, align 8, !tbaa !8
  %weight1 = getelementptr inbounds nuw %struct.Variable, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %weight1, align 4, !tbaa !68
  %add = add i32 %3, %1
  store i32 %add, ptr addrspace(1) %weight1, align 4, !tbaa !68
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @items_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %index = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i32, ptr addrspace(1) %index, align 8, !tbaa !108
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %list = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !66
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %cmp = icmp slt i32 %1, %4
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @items_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %list = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !66
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %index = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %index, align 8, !tbaa !108
  %inc = add i32 %3, 1
  store i32 %inc, ptr addrspace(1) %index, align 8, !tbaa !108
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %1, i32 noundef %3) #8
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_longs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #7
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 8
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #8
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 8, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #7
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @bits_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #7
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i64, ptr addrspace(1) %word, align 8, !tbaa !109
  %cmp = icmp eq i64 %2, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %3, i32 0, i32 4
  %4 = load i32, ptr addrspace(1) %index, align 8, !tbaa !110
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %set = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %set, align 8, !tbaa !73
  %words = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !71
  %length = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !2
  %cmp1 = icmp slt i32 %4, %8
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %9 = phi i1 [ false, %while.cond ], [ %cmp1, %land.rhs ]
  br i1 %9, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %set2 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %set2, align 8, !tbaa !73
  %words3 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %words3, align 8, !tbaa !71
  %elements = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index4 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %13, i32 0, i32 4
  %14 = load i32, ptr addrspace(1) %index4, align 8, !tbaa !110
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %set5 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %set5, align 8, !tbaa !73
  %words6 = getelementptr inbounds nuw %struct.BitSet, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %words6, align 8, !tbaa !71
  %length7 = getelementptr inbounds nuw %struct.LongArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i32, ptr addrspace(1) %length7, align 8, !tbaa !2
  %call = call i32 @checked(i32 noundef %14, i32 noundef %18) #8
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i64], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %19 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %20 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word8 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %20, i32 0, i32 3
  store i64 %19, ptr addrspace(1) %word8, align 8, !tbaa !109
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index9 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %21, i32 0, i32 4
  %22 = load i32, ptr addrspace(1) %index9, align 8, !tbaa !110
  %inc = add i32 %22, 1
  store i32 %inc, ptr addrspace(1) %index9, align 8, !tbaa !110
  br label %while.cond, !llvm.loop !111

while.end:                                        ; preds = %land.end
  %23 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word10 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %23, i32 0, i32 3
  %24 = load i64, ptr addrspace(1) %word10, align 8, !tbaa !109
  %cmp11 = icmp ne i64 %24, 0
  call void @llvm.lifetime.end.p0(ptr %this) #7
  ret i1 %cmp11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @bits_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %bit = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #7
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %call = call zeroext i1 @bits_has_next(ptr addrspace(1) noundef %1) #8
  br i1 %call, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  call void @fail() #9
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %bit) #7
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %index = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %2, i32 0, i32 4
  %3 = load i32, ptr addrspace(1) %index, align 8, !tbaa !110
  %sub = sub i32 %3, 1
  %mul = mul i32 %sub, 64
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i64, ptr addrspace(1) %word, align 8, !tbaa !109
  %6 = call i64 @llvm.cttz.i64(i64 %5, i1 true)
  %cast = trunc i64 %6 to i32
  %add = add i32 %mul, %cast
  %conv = sext i32 %add to i64
  store i64 %conv, ptr %bit, align 8, !tbaa !6
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word1 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %7, i32 0, i32 3
  %8 = load i64, ptr addrspace(1) %word1, align 8, !tbaa !109
  %sub2 = sub i64 %8, 1
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %word3 = getelementptr inbounds nuw %struct.BitIterator, ptr addrspace(1) %9, i32 0, i32 3
  %10 = load i64, ptr addrspace(1) %word3, align 8, !tbaa !109
  %and = and i64 %10, %sub2
  store i64 %and, ptr addrspace(1) %word3, align 8, !tbaa !109
  %11 = load i64, ptr %bit, align 8, !tbaa !6
  %call4 = call ptr addrspace(1) @box(i64 noundef %11) #8
  call void @llvm.lifetime.end.p0(ptr %bit) #7
  call void @llvm.lifetime.end.p0(ptr %this) #7
  ret ptr addrspace(1) %call4
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #6

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @box(i64 noundef %value) #2 gc "statepoint-example" {
entry:
  %value.addr = alloca i64, align 8
  %boxed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %boxed) #7
  call void @llvm.lifetime.start.p0(ptr %made_) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #8
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !80
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #7
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !83
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #7
  ret ptr addrspace(1) %5
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef %self) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #7
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !83
  store i64 %1, ptr %value, align 8, !tbaa !6
  %2 = load i64, ptr %value, align 8, !tbaa !6
  %3 = load i64, ptr %value, align 8, !tbaa !6
  %shr = lshr i64 %3, 32
  %xor = xor i64 %2, %shr
  %conv = trunc i64 %xor to i32
  call void @llvm.lifetime.end.p0(ptr %value) #7
  ret i32 %conv
}

; Function Attrs: inlinehint nounwind uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %tested_) #7
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !24
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !24
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !24
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !24
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !80
  %cmp = icmp eq ptr %3, @BoxedLong_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #7
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end4

land.rhs2:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !24
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #8
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !83
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { cold nobuiltin noreturn "no-builtins" }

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
!10 = !{!11, !9, i64 8}
!11 = !{!"", !9, i64 0, !9, i64 8}
!12 = !{!13, !13, i64 0}
!13 = !{!"p1 _ZTS8Iterator", !9, i64 0}
!14 = !{!15, !16, i64 8}
!15 = !{!"Iterator", !4, i64 0, !16, i64 8}
!16 = !{!"p1 _ZTS13IteratorClass", !9, i64 0}
!17 = !{!18, !9, i64 0}
!18 = !{!"IteratorClass", !9, i64 0, !9, i64 8}
!19 = !{!20, !20, i64 0}
!20 = !{!"_Bool", !4, i64 0}
!21 = !{i8 0, i8 2}
!22 = !{}
!23 = !{!18, !9, i64 8}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 _ZTS6Object", !9, i64 0}
!26 = !{!27, !9, i64 0}
!27 = !{!"", !9, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!28 = !{!27, !3, i64 16}
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.mustprogress"}
!31 = distinct !{!31, !30}
!32 = distinct !{!32, !30}
!33 = distinct !{!33, !30}
!34 = !{!35, !7, i64 0}
!35 = !{!"", !7, i64 0}
!36 = !{!11, !9, i64 0}
!37 = !{!38, !9, i64 0}
!38 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !3, i64 24, !20, i64 28}
!39 = !{!38, !9, i64 8}
!40 = !{!38, !3, i64 24}
!41 = distinct !{!41, !30}
!42 = distinct !{!42, !30}
!43 = !{!44, !3, i64 8}
!44 = !{!"", !9, i64 0, !3, i64 8}
!45 = !{!38, !9, i64 16}
!46 = !{!38, !20, i64 28}
!47 = distinct !{!47, !30}
!48 = distinct !{!48, !30}
!49 = distinct !{!49, !30}
!50 = distinct !{!50, !30}
!51 = !{!52, !53, i64 8}
!52 = !{!"Consumer", !4, i64 0, !53, i64 8}
!53 = !{!"p1 _ZTS13ConsumerClass", !9, i64 0}
!54 = !{!55, !3, i64 16}
!55 = !{!"", !4, i64 0, !56, i64 8, !3, i64 16}
!56 = !{!"p1 _ZTS8Consumer", !9, i64 0}
!57 = !{!58, !58, i64 0}
!58 = !{!"p1 _ZTS11Instruction", !9, i64 0}
!59 = !{!60, !61, i64 24}
!60 = !{!"Instruction", !4, i64 0, !61, i64 24}
!61 = !{!"p1 _ZTS16InstructionClass", !9, i64 0}
!62 = !{!63, !9, i64 8}
!63 = !{!"InstructionClass", !9, i64 0, !9, i64 8}
!64 = distinct !{!64, !30}
!65 = distinct !{!65, !30}
!66 = !{!67, !9, i64 0}
!67 = !{!"", !9, i64 0, !4, i64 8, !13, i64 8, !3, i64 16}
!68 = !{!27, !3, i64 12}
!69 = distinct !{!69, !30}
!70 = distinct !{!70, !30}
!71 = !{!72, !9, i64 0}
!72 = !{!"", !9, i64 0}
!73 = !{!74, !9, i64 0}
!74 = !{!"", !9, i64 0, !4, i64 8, !13, i64 8, !7, i64 16, !3, i64 24}
!75 = !{!44, !9, i64 0}
!76 = !{!77, !78, i64 0}
!77 = !{!"", !78, i64 0, !3, i64 8, !3, i64 12}
!78 = !{!"any p2 pointer", !9, i64 0}
!79 = !{!77, !3, i64 8}
!80 = !{!81, !82, i64 0}
!81 = !{!"Object", !4, i64 0, !82, i64 0}
!82 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!83 = !{!84, !7, i64 8}
!84 = !{!"", !4, i64 0, !25, i64 0, !7, i64 8}
!85 = distinct !{!85, !30}
!86 = !{!87, !9, i64 0}
!87 = !{!"", !9, i64 0, !4, i64 8, !58, i64 24}
!88 = !{!89, !9, i64 0}
!89 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !58, i64 24}
!90 = !{!89, !9, i64 8}
!91 = distinct !{!91, !30}
!92 = !{!93, !9, i64 8}
!93 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !4, i64 24, !58, i64 24}
!94 = !{!93, !9, i64 16}
!95 = !{!93, !9, i64 0}
!96 = !{!78, !78, i64 0}
!97 = !{!27, !3, i64 8}
!98 = !{!56, !56, i64 0}
!99 = !{!100, !9, i64 0}
!100 = !{!"ConsumerClass", !9, i64 0}
!101 = distinct !{!101, !30}
!102 = !{!63, !9, i64 0}
!103 = distinct !{!103, !30}
!104 = !{!105, !9, i64 0}
!105 = !{!"", !9, i64 0, !4, i64 8, !56, i64 8}
!106 = distinct !{!106, !30}
!107 = distinct !{!107, !30}
!108 = !{!67, !3, i64 16}
!109 = !{!74, !7, i64 16}
!110 = !{!74, !3, i64 24}
!111 = distinct !{!111, !30}
