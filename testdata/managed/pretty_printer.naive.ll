; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.FunctionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.OperatorClass = type { ptr }
%struct.Source = type { ptr addrspace(1), ptr addrspace(1) }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Buffer = type { ptr addrspace(1), i32 }
%struct.Random = type { i64 }
%struct.Cons = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Object = type { [2 x ptr addrspace(1)], ptr }
%struct.Task = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32, i8 }
%struct.Beside = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Text = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Nest = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Group = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Function = type { [2 x ptr addrspace(1)], ptr }
%struct.Generator = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Operator = type { [1 x ptr addrspace(1)], ptr }
%struct.Joiner = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [2 x ptr addrspace(1)], ptr, i64 }

@Element = internal constant %struct.FunctionClass { ptr @element_apply }, align 8
@Label = internal constant %struct.FunctionClass { ptr @label_apply }, align 8
@Text_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [5 x i8] c"Text\00", align 1
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str.1 = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Joiner_class = internal constant %struct.OperatorClass { ptr @joiner_apply }, align 8
@Break_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr null, ptr null, ptr null }, align 8
@.str.2 = private unnamed_addr constant [6 x i8] c"Break\00", align 1
@Group_class = internal constant %struct.ObjectClass { ptr @.str.3, ptr null, ptr null, ptr null }, align 8
@.str.3 = private unnamed_addr constant [6 x i8] c"Group\00", align 1
@Nest_class = internal constant %struct.ObjectClass { ptr @.str.4, ptr null, ptr null, ptr null }, align 8
@.str.4 = private unnamed_addr constant [5 x i8] c"Nest\00", align 1
@Beside_class = internal constant %struct.ObjectClass { ptr @.str.5, ptr null, ptr null, ptr null }, align 8
@.str.5 = private unnamed_addr constant [7 x i8] c"Beside\00", align 1
@Task_class = internal constant %struct.ObjectClass { ptr @.str.6, ptr null, ptr null, ptr null }, align 8
@.str.6 = private unnamed_addr constant [5 x i8] c"Task\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %source = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %word = alloca ptr addrspace(1), align 8
  %j = alloca i32, align 4
  %size = alloca i64, align 8
  %digest = alloca i64, align 8
  %i25 = alloca i64, align 8
  %doc = alloca ptr addrspace(1), align 8
  %width = alloca i32, align 4
  %out = alloca ptr addrspace(1), align 8
  %j41 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %source) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %source, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef 32) #7
  %0 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %words, align 8, !tbaa !10
  %call2 = call ptr addrspace(1) @new_random(i64 noundef 107) #7
  %1 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %random, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc22, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 32
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end24

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %word) #6
  %3 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %random3 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %random3, align 8, !tbaa !12
  %call4 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 9) #7
  %add = add i32 2, %call4
  %call5 = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  store ptr addrspace(1) %call5, ptr %word, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %j) #6
  store i32 0, ptr %j, align 4, !tbaa !2
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body
  %5 = load i32, ptr %j, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %word, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %5, %7
  br i1 %cmp7, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond6
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #6
  br label %for.end

for.body9:                                        ; preds = %for.cond6
  %8 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %random10 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %random10, align 8, !tbaa !12
  %call11 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef 26) #7
  %add12 = add i32 97, %call11
  %conv = trunc i32 %add12 to i8
  %10 = load ptr addrspace(1), ptr %word, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr %j, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %word, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length13, align 4, !tbaa !2
  %call14 = call i32 @checked(i32 noundef %11, i32 noundef %13) #7
  %idxprom = sext i32 %call14 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %for.body9
  %14 = load i32, ptr %j, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %j, align 4, !tbaa !2
  br label %for.cond6, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup8
  %15 = load ptr addrspace(1), ptr %word, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %words15 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %words15, align 8, !tbaa !10
  %elements16 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements16, align 8, !tbaa !16
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %words17 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %words17, align 8, !tbaa !10
  %length18 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !19
  %call19 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom20
  store ptr addrspace(1) %15, ptr addrspace(1) %arrayidx21, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %word) #6
  br label %for.inc22

for.inc22:                                        ; preds = %for.end
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %inc23 = add i32 %23, 1
  store i32 %inc23, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !20

for.end24:                                        ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %size) #6
  store i64 0, ptr %size, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i25) #6
  store i64 0, ptr %i25, align 8, !tbaa !6
  br label %for.cond26

for.cond26:                                       ; preds = %for.inc62, %for.end24
  %24 = load i64, ptr %i25, align 8, !tbaa !6
  %25 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp27 = icmp slt i64 %24, %25
  br i1 %cmp27, label %for.body30, label %for.cond.cleanup29

for.cond.cleanup29:                               ; preds = %for.cond26
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i25) #6
  br label %for.end64

for.body30:                                       ; preds = %for.cond26
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  %26 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %call31 = call ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %26, i32 noundef 5) #7
  store ptr addrspace(1) %call31, ptr %doc, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %width) #6
  store i32 40, ptr %width, align 4, !tbaa !2
  br label %for.cond32

for.cond32:                                       ; preds = %for.inc59, %for.body30
  %27 = load i32, ptr %width, align 4, !tbaa !2
  %cmp33 = icmp sle i32 %27, 120
  br i1 %cmp33, label %for.body36, label %for.cond.cleanup35

for.cond.cleanup35:                               ; preds = %for.cond32
  store i32 11, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %width) #6
  br label %for.end61

for.body36:                                       ; preds = %for.cond32
  call void @llvm.lifetime.start.p0(ptr %out) #6
  %28 = load i32, ptr %width, align 4, !tbaa !2
  %29 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  %call37 = call ptr addrspace(1) @layout(i32 noundef %28, ptr addrspace(1) noundef %29) #7
  store ptr addrspace(1) %call37, ptr %out, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %size38 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load i32, ptr addrspace(1) %size38, align 8, !tbaa !23
  %conv39 = sext i32 %31 to i64
  %32 = load i64, ptr %size, align 8, !tbaa !6
  %add40 = add i64 %32, %conv39
  store i64 %add40, ptr %size, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %j41) #6
  store i32 0, ptr %j41, align 4, !tbaa !2
  br label %for.cond42

for.cond42:                                       ; preds = %for.inc56, %for.body36
  %33 = load i32, ptr %j41, align 4, !tbaa !2
  %34 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %size43 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %34, i32 0, i32 1
  %35 = load i32, ptr addrspace(1) %size43, align 8, !tbaa !23
  %cmp44 = icmp slt i32 %33, %35
  br i1 %cmp44, label %for.body47, label %for.cond.cleanup46

for.cond.cleanup46:                               ; preds = %for.cond42
  store i32 14, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j41) #6
  br label %for.end58

for.body47:                                       ; preds = %for.cond42
  %36 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %36, 31
  %37 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %37, i32 0, i32 0
  %38 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !25
  %elements48 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %38, i32 0, i32 2
  %39 = load i32, ptr %j41, align 4, !tbaa !2
  %40 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %bytes49 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load ptr addrspace(1), ptr addrspace(1) %bytes49, align 8, !tbaa !25
  %length50 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %41, i32 0, i32 0
  %42 = load i32, ptr addrspace(1) %length50, align 4, !tbaa !2
  %call51 = call i32 @checked(i32 noundef %39, i32 noundef %42) #7
  %idxprom52 = sext i32 %call51 to i64
  %arrayidx53 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements48, i64 0, i64 %idxprom52
  %43 = load i8, ptr addrspace(1) %arrayidx53, align 1, !tbaa !13
  %conv54 = sext i8 %43 to i64
  %add55 = add i64 %mul, %conv54
  store i64 %add55, ptr %digest, align 8, !tbaa !6
  br label %for.inc56

for.inc56:                                        ; preds = %for.body47
  %44 = load i32, ptr %j41, align 4, !tbaa !2
  %inc57 = add i32 %44, 1
  store i32 %inc57, ptr %j41, align 4, !tbaa !2
  br label %for.cond42, !llvm.loop !26

for.end58:                                        ; preds = %for.cond.cleanup46
  call void @llvm.lifetime.end.p0(ptr %out) #6
  br label %for.inc59

for.inc59:                                        ; preds = %for.end58
  %45 = load i32, ptr %width, align 4, !tbaa !2
  %add60 = add i32 %45, 40
  store i32 %add60, ptr %width, align 4, !tbaa !2
  br label %for.cond32, !llvm.loop !27

for.end61:                                        ; preds = %for.cond.cleanup35
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  br label %for.inc62

for.inc62:                                        ; preds = %for.end61
  %46 = load i64, ptr %i25, align 8, !tbaa !6
  %inc63 = add i64 %46, 1
  store i64 %inc63, ptr %i25, align 8, !tbaa !6
  br label %for.cond26, !llvm.loop !28

for.end64:                                        ; preds = %for.cond.cleanup29
  %47 = load i64, ptr %size, align 8, !tbaa !6
  call void @print_i64(i64 noundef %47) #7
  %48 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %48) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %size) #6
  call void @llvm.lifetime.end.p0(ptr %source) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #3 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !29
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !16
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !30
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #3 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 1
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !30
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !30
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !30
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #3 gc "statepoint-example" {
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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %source, i32 noundef %depth) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %depth.addr = alloca i32, align 4
  %parts = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store i32 %depth, ptr %depth.addr, align 4, !tbaa !2
  %0 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %cmp = icmp sle i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @random_word(ptr addrspace(1) noundef %1) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %parts) #6
  %2 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !12
  %call1 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 5) #7
  %add = add i32 1, %call1
  %4 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %5 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %sub = sub i32 %5, 1
  %call2 = call ptr addrspace(1) @generator(ptr noundef @Element, ptr addrspace(1) noundef %4, i32 noundef %sub) #7
  %call3 = call ptr addrspace(1) @tabulate(i32 noundef 0, i32 noundef %add, ptr addrspace(1) noundef %call2) #7
  store ptr addrspace(1) %call3, ptr %parts, align 8, !tbaa !32
  %6 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %random4 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %random4, align 8, !tbaa !12
  %call5 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 3) #7
  switch i32 %call5, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb7
  ]

sw.bb:                                            ; preds = %if.end
  %8 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !32
  %call6 = call ptr addrspace(1) @enclose(i8 noundef signext 91, i8 noundef signext 44, i8 noundef signext 93, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call6, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.bb7:                                           ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @generator(ptr noundef @Label, ptr addrspace(1) noundef %9, i32 noundef 0) #7
  %10 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !32
  %call9 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %10) #7
  %call10 = call ptr addrspace(1) @enclose(i8 noundef signext 123, i8 noundef signext 59, i8 noundef signext 125, ptr addrspace(1) noundef %call9) #7
  store ptr addrspace(1) %call10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.default:                                       ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %call11 = call ptr addrspace(1) @random_word(ptr addrspace(1) noundef %11) #7
  %12 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !32
  %call12 = call ptr addrspace(1) @enclose(i8 noundef signext 40, i8 noundef signext 44, i8 noundef signext 41, ptr addrspace(1) noundef %12) #7
  %call13 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call11, ptr addrspace(1) noundef %call12) #7
  store ptr addrspace(1) %call13, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %sw.default, %sw.bb7, %sw.bb
  call void @llvm.lifetime.end.p0(ptr %parts) #6
  br label %return

return:                                           ; preds = %cleanup, %if.then
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @layout(i32 noundef %width, ptr addrspace(1) noundef %whole) #0 gc "statepoint-example" {
entry:
  %width.addr = alloca i32, align 4
  %whole.addr = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  %column = alloca i32, align 4
  %tasks = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %task = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp5 = alloca i32, align 4
  %cast_11 = alloca ptr addrspace(1), align 8
  %tmp18 = alloca ptr addrspace(1), align 8
  %cast_23 = alloca ptr addrspace(1), align 8
  %tmp30 = alloca ptr addrspace(1), align 8
  %tested_32 = alloca ptr addrspace(1), align 8
  %tmp33 = alloca i32, align 4
  %letters = alloca ptr addrspace(1), align 8
  %cast_42 = alloca ptr addrspace(1), align 8
  %tmp49 = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %tested_59 = alloca ptr addrspace(1), align 8
  %tmp60 = alloca i32, align 4
  %tested_83 = alloca ptr addrspace(1), align 8
  %tmp84 = alloca i32, align 4
  %cast_94 = alloca ptr addrspace(1), align 8
  %tmp101 = alloca ptr addrspace(1), align 8
  %cast_106 = alloca ptr addrspace(1), align 8
  %tmp113 = alloca ptr addrspace(1), align 8
  %flat116 = alloca ptr addrspace(1), align 8
  %cast_118 = alloca ptr addrspace(1), align 8
  %tmp125 = alloca ptr addrspace(1), align 8
  %cast_132 = alloca ptr addrspace(1), align 8
  %tmp139 = alloca ptr addrspace(1), align 8
  store i32 %width, ptr %width.addr, align 4, !tbaa !2
  store ptr addrspace(1) %whole, ptr %whole.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %out) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %out, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_bytes(i32 noundef 64) #7
  %0 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %bytes, align 8, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %column) #6
  store i32 0, ptr %column, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %tasks) #6
  %1 = load ptr addrspace(1), ptr %whole.addr, align 8, !tbaa !21
  %call2 = call ptr addrspace(1) @push(i32 noundef 0, i1 noundef zeroext false, ptr addrspace(1) noundef %1, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call2, ptr %tasks, align 8, !tbaa !32
  br label %for.cond

for.cond:                                         ; preds = %if.end145, %entry
  %2 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %tasks) #6
  br label %for.end146

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %task) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %3 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  store ptr addrspace(1) %4, ptr %cast_, align 8, !tbaa !21
  %5 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %tobool3 = icmp ne ptr addrspace(1) %5, null
  br i1 %tobool3, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !36
  %cmp = icmp ne ptr %7, @Task_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %9 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %task, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  %10 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %doc4 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %doc4, align 8, !tbaa !39
  store ptr addrspace(1) %11, ptr %doc, align 8, !tbaa !21
  %12 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !42
  store ptr addrspace(1) %13, ptr %tasks, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %14 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %14, ptr %tested_, align 8, !tbaa !21
  %15 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %tobool6 = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool6, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.end
  %16 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %class7 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !36
  %cmp8 = icmp eq ptr %17, @Beside_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.end
  %18 = phi i1 [ false, %if.end ], [ %cmp8, %land.rhs ]
  %land.ext = zext i1 %18 to i32
  store i32 %land.ext, ptr %tmp5, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %19 = load i32, ptr %tmp5, align 4, !tbaa !2
  %tobool9 = icmp ne i32 %19, 0
  br i1 %tobool9, label %if.then10, label %if.else

if.then10:                                        ; preds = %land.end
  %20 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %20, i32 0, i32 3
  %21 = load i32, ptr addrspace(1) %indent, align 8, !tbaa !43
  %22 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %22, i32 0, i32 4
  %23 = load i8, ptr addrspace(1) %flat, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv = trunc i8 %23 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_11) #6
  %24 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %24, ptr %cast_11, align 8, !tbaa !21
  %25 = load ptr addrspace(1), ptr %cast_11, align 8, !tbaa !21
  %tobool12 = icmp ne ptr addrspace(1) %25, null
  br i1 %tobool12, label %land.lhs.true13, label %if.end17

land.lhs.true13:                                  ; preds = %if.then10
  %26 = load ptr addrspace(1), ptr %cast_11, align 8, !tbaa !21
  %class14 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !36
  %cmp15 = icmp ne ptr %27, @Beside_class
  br i1 %cmp15, label %if.then16, label %if.end17

if.then16:                                        ; preds = %land.lhs.true13
  call void @fail() #8
  unreachable

if.end17:                                         ; preds = %land.lhs.true13, %if.then10
  %28 = load ptr addrspace(1), ptr %cast_11, align 8, !tbaa !21
  store ptr addrspace(1) %28, ptr %tmp18, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_11) #6
  %29 = load ptr addrspace(1), ptr %tmp18, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  %31 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %call19 = call ptr addrspace(1) @push(i32 noundef %21, i1 noundef zeroext %loadedv, ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31) #7
  store ptr addrspace(1) %call19, ptr %tasks, align 8, !tbaa !32
  %32 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent20 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %32, i32 0, i32 3
  %33 = load i32, ptr addrspace(1) %indent20, align 8, !tbaa !43
  %34 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat21 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %34, i32 0, i32 4
  %35 = load i8, ptr addrspace(1) %flat21, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv22 = trunc i8 %35 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_23) #6
  %36 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %36, ptr %cast_23, align 8, !tbaa !21
  %37 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  %tobool24 = icmp ne ptr addrspace(1) %37, null
  br i1 %tobool24, label %land.lhs.true25, label %if.end29

land.lhs.true25:                                  ; preds = %if.end17
  %38 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  %class26 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %38, i32 0, i32 1
  %39 = load ptr, ptr addrspace(1) %class26, align 8, !tbaa !36
  %cmp27 = icmp ne ptr %39, @Beside_class
  br i1 %cmp27, label %if.then28, label %if.end29

if.then28:                                        ; preds = %land.lhs.true25
  call void @fail() #8
  unreachable

if.end29:                                         ; preds = %land.lhs.true25, %if.end17
  %40 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  store ptr addrspace(1) %40, ptr %tmp30, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_23) #6
  %41 = load ptr addrspace(1), ptr %tmp30, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %41, i32 0, i32 0
  %42 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  %43 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %call31 = call ptr addrspace(1) @push(i32 noundef %33, i1 noundef zeroext %loadedv22, ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %43) #7
  store ptr addrspace(1) %call31, ptr %tasks, align 8, !tbaa !32
  br label %if.end145

if.else:                                          ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %tested_32) #6
  %44 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %44, ptr %tested_32, align 8, !tbaa !21
  %45 = load ptr addrspace(1), ptr %tested_32, align 8, !tbaa !21
  %tobool34 = icmp ne ptr addrspace(1) %45, null
  br i1 %tobool34, label %land.rhs35, label %land.end38

land.rhs35:                                       ; preds = %if.else
  %46 = load ptr addrspace(1), ptr %tested_32, align 8, !tbaa !21
  %class36 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class36, align 8, !tbaa !36
  %cmp37 = icmp eq ptr %47, @Text_class
  br label %land.end38

land.end38:                                       ; preds = %land.rhs35, %if.else
  %48 = phi i1 [ false, %if.else ], [ %cmp37, %land.rhs35 ]
  %land.ext39 = zext i1 %48 to i32
  store i32 %land.ext39, ptr %tmp33, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_32) #6
  %49 = load i32, ptr %tmp33, align 4, !tbaa !2
  %tobool40 = icmp ne i32 %49, 0
  br i1 %tobool40, label %if.then41, label %if.else58

if.then41:                                        ; preds = %land.end38
  call void @llvm.lifetime.start.p0(ptr %letters) #6
  call void @llvm.lifetime.start.p0(ptr %cast_42) #6
  %50 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %50, ptr %cast_42, align 8, !tbaa !21
  %51 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  %tobool43 = icmp ne ptr addrspace(1) %51, null
  br i1 %tobool43, label %land.lhs.true44, label %if.end48

land.lhs.true44:                                  ; preds = %if.then41
  %52 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  %class45 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load ptr, ptr addrspace(1) %class45, align 8, !tbaa !36
  %cmp46 = icmp ne ptr %53, @Text_class
  br i1 %cmp46, label %if.then47, label %if.end48

if.then47:                                        ; preds = %land.lhs.true44
  call void @fail() #8
  unreachable

if.end48:                                         ; preds = %land.lhs.true44, %if.then41
  %54 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  store ptr addrspace(1) %54, ptr %tmp49, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_42) #6
  %55 = load ptr addrspace(1), ptr %tmp49, align 8, !tbaa !8
  %letters50 = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %55, i32 0, i32 0
  %56 = load ptr addrspace(1), ptr addrspace(1) %letters50, align 8, !tbaa !50
  store ptr addrspace(1) %56, ptr %letters, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond51

for.cond51:                                       ; preds = %for.inc, %if.end48
  %57 = load i32, ptr %i, align 4, !tbaa !2
  %58 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %58, i32 0, i32 0
  %59 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp52 = icmp slt i32 %57, %59
  br i1 %cmp52, label %for.body54, label %for.cond.cleanup53

for.cond.cleanup53:                               ; preds = %for.cond51
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body54:                                       ; preds = %for.cond51
  %60 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %61 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %61, i32 0, i32 2
  %62 = load i32, ptr %i, align 4, !tbaa !2
  %63 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %length55 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %63, i32 0, i32 0
  %64 = load i32, ptr addrspace(1) %length55, align 4, !tbaa !2
  %call56 = call i32 @checked(i32 noundef %62, i32 noundef %64) #7
  %idxprom = sext i32 %call56 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %65 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  call void @put(ptr addrspace(1) noundef %60, i8 noundef signext %65) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body54
  %66 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %66, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond51, !llvm.loop !52

for.end:                                          ; preds = %for.cond.cleanup53
  %67 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %length57 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %67, i32 0, i32 0
  %68 = load i32, ptr addrspace(1) %length57, align 4, !tbaa !2
  %69 = load i32, ptr %column, align 4, !tbaa !2
  %add = add i32 %69, %68
  store i32 %add, ptr %column, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %letters) #6
  br label %if.end144

if.else58:                                        ; preds = %land.end38
  call void @llvm.lifetime.start.p0(ptr %tested_59) #6
  %70 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %70, ptr %tested_59, align 8, !tbaa !21
  %71 = load ptr addrspace(1), ptr %tested_59, align 8, !tbaa !21
  %tobool61 = icmp ne ptr addrspace(1) %71, null
  br i1 %tobool61, label %land.rhs62, label %land.end65

land.rhs62:                                       ; preds = %if.else58
  %72 = load ptr addrspace(1), ptr %tested_59, align 8, !tbaa !21
  %class63 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %72, i32 0, i32 1
  %73 = load ptr, ptr addrspace(1) %class63, align 8, !tbaa !36
  %cmp64 = icmp eq ptr %73, @Break_class
  br label %land.end65

land.end65:                                       ; preds = %land.rhs62, %if.else58
  %74 = phi i1 [ false, %if.else58 ], [ %cmp64, %land.rhs62 ]
  %land.ext66 = zext i1 %74 to i32
  store i32 %land.ext66, ptr %tmp60, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_59) #6
  %75 = load i32, ptr %tmp60, align 4, !tbaa !2
  %tobool67 = icmp ne i32 %75, 0
  br i1 %tobool67, label %if.then68, label %if.else82

if.then68:                                        ; preds = %land.end65
  %76 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat69 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %76, i32 0, i32 4
  %77 = load i8, ptr addrspace(1) %flat69, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv70 = trunc i8 %77 to i1
  br i1 %loadedv70, label %if.then71, label %if.else73

if.then71:                                        ; preds = %if.then68
  %78 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %78, i8 noundef signext 32) #7
  %79 = load i32, ptr %column, align 4, !tbaa !2
  %inc72 = add i32 %79, 1
  store i32 %inc72, ptr %column, align 4, !tbaa !2
  br label %if.end81

if.else73:                                        ; preds = %if.then68
  %80 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %80, i8 noundef signext 10) #7
  store i32 0, ptr %column, align 4, !tbaa !2
  br label %for.cond74

for.cond74:                                       ; preds = %for.inc78, %if.else73
  %81 = load i32, ptr %column, align 4, !tbaa !2
  %82 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent75 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %82, i32 0, i32 3
  %83 = load i32, ptr addrspace(1) %indent75, align 8, !tbaa !43
  %cmp76 = icmp slt i32 %81, %83
  br i1 %cmp76, label %for.body77, label %for.end80

for.body77:                                       ; preds = %for.cond74
  %84 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %84, i8 noundef signext 32) #7
  br label %for.inc78

for.inc78:                                        ; preds = %for.body77
  %85 = load i32, ptr %column, align 4, !tbaa !2
  %inc79 = add i32 %85, 1
  store i32 %inc79, ptr %column, align 4, !tbaa !2
  br label %for.cond74, !llvm.loop !53

for.end80:                                        ; preds = %for.cond74
  br label %if.end81

if.end81:                                         ; preds = %for.end80, %if.then71
  br label %if.end143

if.else82:                                        ; preds = %land.end65
  call void @llvm.lifetime.start.p0(ptr %tested_83) #6
  %86 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %86, ptr %tested_83, align 8, !tbaa !21
  %87 = load ptr addrspace(1), ptr %tested_83, align 8, !tbaa !21
  %tobool85 = icmp ne ptr addrspace(1) %87, null
  br i1 %tobool85, label %land.rhs86, label %land.end89

land.rhs86:                                       ; preds = %if.else82
  %88 = load ptr addrspace(1), ptr %tested_83, align 8, !tbaa !21
  %class87 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %88, i32 0, i32 1
  %89 = load ptr, ptr addrspace(1) %class87, align 8, !tbaa !36
  %cmp88 = icmp eq ptr %89, @Nest_class
  br label %land.end89

land.end89:                                       ; preds = %land.rhs86, %if.else82
  %90 = phi i1 [ false, %if.else82 ], [ %cmp88, %land.rhs86 ]
  %land.ext90 = zext i1 %90 to i32
  store i32 %land.ext90, ptr %tmp84, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_83) #6
  %91 = load i32, ptr %tmp84, align 4, !tbaa !2
  %tobool91 = icmp ne i32 %91, 0
  br i1 %tobool91, label %if.then92, label %if.else115

if.then92:                                        ; preds = %land.end89
  %92 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent93 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %92, i32 0, i32 3
  %93 = load i32, ptr addrspace(1) %indent93, align 8, !tbaa !43
  call void @llvm.lifetime.start.p0(ptr %cast_94) #6
  %94 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %94, ptr %cast_94, align 8, !tbaa !21
  %95 = load ptr addrspace(1), ptr %cast_94, align 8, !tbaa !21
  %tobool95 = icmp ne ptr addrspace(1) %95, null
  br i1 %tobool95, label %land.lhs.true96, label %if.end100

land.lhs.true96:                                  ; preds = %if.then92
  %96 = load ptr addrspace(1), ptr %cast_94, align 8, !tbaa !21
  %class97 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %96, i32 0, i32 1
  %97 = load ptr, ptr addrspace(1) %class97, align 8, !tbaa !36
  %cmp98 = icmp ne ptr %97, @Nest_class
  br i1 %cmp98, label %if.then99, label %if.end100

if.then99:                                        ; preds = %land.lhs.true96
  call void @fail() #8
  unreachable

if.end100:                                        ; preds = %land.lhs.true96, %if.then92
  %98 = load ptr addrspace(1), ptr %cast_94, align 8, !tbaa !21
  store ptr addrspace(1) %98, ptr %tmp101, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_94) #6
  %99 = load ptr addrspace(1), ptr %tmp101, align 8, !tbaa !8
  %indent102 = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %99, i32 0, i32 3
  %100 = load i32, ptr addrspace(1) %indent102, align 8, !tbaa !54
  %add103 = add i32 %93, %100
  %101 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat104 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %101, i32 0, i32 4
  %102 = load i8, ptr addrspace(1) %flat104, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv105 = trunc i8 %102 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_106) #6
  %103 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %103, ptr %cast_106, align 8, !tbaa !21
  %104 = load ptr addrspace(1), ptr %cast_106, align 8, !tbaa !21
  %tobool107 = icmp ne ptr addrspace(1) %104, null
  br i1 %tobool107, label %land.lhs.true108, label %if.end112

land.lhs.true108:                                 ; preds = %if.end100
  %105 = load ptr addrspace(1), ptr %cast_106, align 8, !tbaa !21
  %class109 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %105, i32 0, i32 1
  %106 = load ptr, ptr addrspace(1) %class109, align 8, !tbaa !36
  %cmp110 = icmp ne ptr %106, @Nest_class
  br i1 %cmp110, label %if.then111, label %if.end112

if.then111:                                       ; preds = %land.lhs.true108
  call void @fail() #8
  unreachable

if.end112:                                        ; preds = %land.lhs.true108, %if.end100
  %107 = load ptr addrspace(1), ptr %cast_106, align 8, !tbaa !21
  store ptr addrspace(1) %107, ptr %tmp113, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_106) #6
  %108 = load ptr addrspace(1), ptr %tmp113, align 8, !tbaa !8
  %body = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %108, i32 0, i32 0
  %109 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !56
  %110 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %call114 = call ptr addrspace(1) @push(i32 noundef %add103, i1 noundef zeroext %loadedv105, ptr addrspace(1) noundef %109, ptr addrspace(1) noundef %110) #7
  store ptr addrspace(1) %call114, ptr %tasks, align 8, !tbaa !32
  br label %if.end142

if.else115:                                       ; preds = %land.end89
  call void @llvm.lifetime.start.p0(ptr %flat116) #6
  %111 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent117 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %111, i32 0, i32 3
  %112 = load i32, ptr addrspace(1) %indent117, align 8, !tbaa !43
  call void @llvm.lifetime.start.p0(ptr %cast_118) #6
  %113 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %113, ptr %cast_118, align 8, !tbaa !21
  %114 = load ptr addrspace(1), ptr %cast_118, align 8, !tbaa !21
  %tobool119 = icmp ne ptr addrspace(1) %114, null
  br i1 %tobool119, label %land.lhs.true120, label %if.end124

land.lhs.true120:                                 ; preds = %if.else115
  %115 = load ptr addrspace(1), ptr %cast_118, align 8, !tbaa !21
  %class121 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %115, i32 0, i32 1
  %116 = load ptr, ptr addrspace(1) %class121, align 8, !tbaa !36
  %cmp122 = icmp ne ptr %116, @Group_class
  br i1 %cmp122, label %if.then123, label %if.end124

if.then123:                                       ; preds = %land.lhs.true120
  call void @fail() #8
  unreachable

if.end124:                                        ; preds = %land.lhs.true120, %if.else115
  %117 = load ptr addrspace(1), ptr %cast_118, align 8, !tbaa !21
  store ptr addrspace(1) %117, ptr %tmp125, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_118) #6
  %118 = load ptr addrspace(1), ptr %tmp125, align 8, !tbaa !8
  %body126 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %118, i32 0, i32 0
  %119 = load ptr addrspace(1), ptr addrspace(1) %body126, align 8, !tbaa !57
  %120 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %call127 = call ptr addrspace(1) @push(i32 noundef %112, i1 noundef zeroext true, ptr addrspace(1) noundef %119, ptr addrspace(1) noundef %120) #7
  store ptr addrspace(1) %call127, ptr %flat116, align 8, !tbaa !32
  %121 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat128 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %121, i32 0, i32 4
  %122 = load i8, ptr addrspace(1) %flat128, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv129 = trunc i8 %122 to i1
  br i1 %loadedv129, label %cond.true, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end124
  %123 = load i32, ptr %width.addr, align 4, !tbaa !2
  %124 = load i32, ptr %column, align 4, !tbaa !2
  %sub = sub i32 %123, %124
  %125 = load ptr addrspace(1), ptr %flat116, align 8, !tbaa !32
  %call130 = call zeroext i1 @fits(i32 noundef %sub, ptr addrspace(1) noundef %125) #7
  br i1 %call130, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false, %if.end124
  %126 = load ptr addrspace(1), ptr %flat116, align 8, !tbaa !32
  br label %cond.end

cond.false:                                       ; preds = %lor.lhs.false
  %127 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent131 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %127, i32 0, i32 3
  %128 = load i32, ptr addrspace(1) %indent131, align 8, !tbaa !43
  call void @llvm.lifetime.start.p0(ptr %cast_132) #6
  %129 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %129, ptr %cast_132, align 8, !tbaa !21
  %130 = load ptr addrspace(1), ptr %cast_132, align 8, !tbaa !21
  %tobool133 = icmp ne ptr addrspace(1) %130, null
  br i1 %tobool133, label %land.lhs.true134, label %if.end138

land.lhs.true134:                                 ; preds = %cond.false
  %131 = load ptr addrspace(1), ptr %cast_132, align 8, !tbaa !21
  %class135 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %131, i32 0, i32 1
  %132 = load ptr, ptr addrspace(1) %class135, align 8, !tbaa !36
  %cmp136 = icmp ne ptr %132, @Group_class
  br i1 %cmp136, label %if.then137, label %if.end138

if.then137:                                       ; preds = %land.lhs.true134
  call void @fail() #8
  unreachable

if.end138:                                        ; preds = %land.lhs.true134, %cond.false
  %133 = load ptr addrspace(1), ptr %cast_132, align 8, !tbaa !21
  store ptr addrspace(1) %133, ptr %tmp139, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_132) #6
  %134 = load ptr addrspace(1), ptr %tmp139, align 8, !tbaa !8
  %body140 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %134, i32 0, i32 0
  %135 = load ptr addrspace(1), ptr addrspace(1) %body140, align 8, !tbaa !57
  %136 = load ptr addrspace(1), ptr %tasks, align 8, !tbaa !32
  %call141 = call ptr addrspace(1) @push(i32 noundef %128, i1 noundef zeroext false, ptr addrspace(1) noundef %135, ptr addrspace(1) noundef %136) #7
  br label %cond.end

cond.end:                                         ; preds = %if.end138, %cond.true
  %cond = phi ptr addrspace(1) [ %126, %cond.true ], [ %call141, %if.end138 ]
  store ptr addrspace(1) %cond, ptr %tasks, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %flat116) #6
  br label %if.end142

if.end142:                                        ; preds = %cond.end, %if.end112
  br label %if.end143

if.end143:                                        ; preds = %if.end142, %if.end81
  br label %if.end144

if.end144:                                        ; preds = %if.end143, %for.end
  br label %if.end145

if.end145:                                        ; preds = %if.end144, %if.end29
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  call void @llvm.lifetime.end.p0(ptr %task) #6
  br label %for.cond, !llvm.loop !59

for.end146:                                       ; preds = %for.cond.cleanup
  %137 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %column) #6
  call void @llvm.lifetime.end.p0(ptr %out) #6
  ret ptr addrspace(1) %137
}

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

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
define internal ptr addrspace(1) @random_word(ptr addrspace(1) noundef %source) #0 gc "statepoint-example" {
entry:
  %source.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %words = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %words, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !16
  %3 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !12
  %call = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 32) #7
  %5 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %words1 = getelementptr inbounds nuw %struct.Source, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %words1, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !19
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %7) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @text(ptr addrspace(1) noundef %8) #7
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @tabulate(i32 noundef %from, i32 noundef %to, ptr addrspace(1) noundef %f) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %from.addr = alloca i32, align 4
  %to.addr = alloca i32, align 4
  %f.addr = alloca ptr addrspace(1), align 8
  %head = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %from, ptr %from.addr, align 4, !tbaa !2
  store i32 %to, ptr %to.addr, align 4, !tbaa !2
  store ptr addrspace(1) %f, ptr %f.addr, align 8, !tbaa !60
  %0 = load i32, ptr %from.addr, align 4, !tbaa !2
  %1 = load i32, ptr %to.addr, align 4, !tbaa !2
  %cmp = icmp sge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %head) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %2 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !60
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !60
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %apply, align 8, !tbaa !65
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %7 = load i32, ptr %from.addr, align 4, !tbaa !2
  %conv = sext i32 %7 to i64
  %call = call ptr addrspace(1) @box(i64 noundef %conv) #7
  %call1 = call ptr addrspace(1) %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call1, ptr %tmp, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %head, align 8, !tbaa !21
  %9 = load ptr addrspace(1), ptr %head, align 8, !tbaa !21
  %10 = load i32, ptr %from.addr, align 4, !tbaa !2
  %add = add i32 %10, 1
  %11 = load i32, ptr %to.addr, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !60
  %call2 = call ptr addrspace(1) @tabulate(i32 noundef %add, i32 noundef %11, ptr addrspace(1) noundef %12) #7
  %call3 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call2) #7
  store ptr addrspace(1) %call3, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %head) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @generator(ptr noundef %class, ptr addrspace(1) noundef %source, i32 noundef %depth) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %depth.addr = alloca i32, align 4
  %f = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !67
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store i32 %depth, ptr %depth.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %f) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !67
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !62
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %f, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %f, align 8, !tbaa !8
  %source2 = getelementptr inbounds nuw %struct.Generator, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %source2, align 8, !tbaa !68
  %6 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %f, align 8, !tbaa !8
  %depth3 = getelementptr inbounds nuw %struct.Generator, ptr addrspace(1) %7, i32 0, i32 3
  store i32 %6, ptr addrspace(1) %depth3, align 8, !tbaa !70
  %8 = load ptr addrspace(1), ptr %f, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %f) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @enclose(i8 noundef signext %open, i8 noundef signext %separator, i8 noundef signext %close, ptr addrspace(1) noundef %docs) #0 gc "statepoint-example" {
entry:
  %open.addr = alloca i8, align 1
  %separator.addr = alloca i8, align 1
  %close.addr = alloca i8, align 1
  %docs.addr = alloca ptr addrspace(1), align 8
  %join = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i8 %open, ptr %open.addr, align 1, !tbaa !13
  store i8 %separator, ptr %separator.addr, align 1, !tbaa !13
  store i8 %close, ptr %close.addr, align 1, !tbaa !13
  store ptr addrspace(1) %docs, ptr %docs.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %join) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Operator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Joiner_class, ptr addrspace(1) %class, align 8, !tbaa !71
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %join, align 8, !tbaa !8
  %3 = load i8, ptr %separator.addr, align 1, !tbaa !13
  %call1 = call ptr addrspace(1) @symbol(i8 noundef signext %3) #7
  %call2 = call ptr addrspace(1) @space() #7
  %call3 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %call2) #7
  %4 = load ptr addrspace(1), ptr %join, align 8, !tbaa !8
  %separator4 = getelementptr inbounds nuw %struct.Joiner, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call3, ptr addrspace(1) %separator4, align 8, !tbaa !74
  %5 = load i8, ptr %open.addr, align 1, !tbaa !13
  %call5 = call ptr addrspace(1) @symbol(i8 noundef signext %5) #7
  %6 = load ptr addrspace(1), ptr %join, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %docs.addr, align 8, !tbaa !32
  %call6 = call ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  %call7 = call ptr addrspace(1) @nest(i32 noundef 2, ptr addrspace(1) noundef %call6) #7
  %8 = load i8, ptr %close.addr, align 1, !tbaa !13
  %call8 = call ptr addrspace(1) @symbol(i8 noundef signext %8) #7
  %call9 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call7, ptr addrspace(1) noundef %call8) #7
  %call10 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call5, ptr addrspace(1) noundef %call9) #7
  %call11 = call ptr addrspace(1) @group(ptr addrspace(1) noundef %call10) #7
  call void @llvm.lifetime.end.p0(ptr %join) #6
  ret ptr addrspace(1) %call11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @map(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %f.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  %head = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %f, ptr %f.addr, align 8, !tbaa !60
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %head) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !60
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !60
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !62
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %apply, align 8, !tbaa !65
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %head1 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %head1, align 8, !tbaa !34
  %call = call ptr addrspace(1) %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %head, align 8, !tbaa !21
  %9 = load ptr addrspace(1), ptr %head, align 8, !tbaa !21
  %10 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !60
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !42
  %call2 = call ptr addrspace(1) @map(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12) #7
  %call3 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call2) #7
  store ptr addrspace(1) %call3, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %head) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @beside(ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %left.addr = alloca ptr addrspace(1), align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !21
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Beside_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %doc, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %left1 = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %left1, align 8, !tbaa !49
  %5 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !21
  %6 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %right2 = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %right2, align 8, !tbaa !47
  %7 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @text(ptr addrspace(1) noundef %letters) #0 gc "statepoint-example" {
entry:
  %letters.addr = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %letters, ptr %letters.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Text_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %doc, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %letters.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %letters1 = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %letters1, align 8, !tbaa !50
  %5 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  ret ptr addrspace(1) %5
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
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !77
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cons(ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %head.addr = alloca ptr addrspace(1), align 8
  %tail.addr = alloca ptr addrspace(1), align 8
  %list = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !21
  store ptr addrspace(1) %tail, ptr %tail.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %list) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %list, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr %list, align 8, !tbaa !32
  %head1 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %head1, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %tail.addr, align 8, !tbaa !32
  %3 = load ptr addrspace(1), ptr %list, align 8, !tbaa !32
  %tail2 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %tail2, align 8, !tbaa !42
  %4 = load ptr addrspace(1), ptr %list, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %list) #6
  ret ptr addrspace(1) %4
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
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !77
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
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !21
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !36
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
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !21
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !77
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #3 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !21
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !36
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !77
  ret i64 %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @element_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %index) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %index, ptr %index.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Generator, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !68
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %depth = getelementptr inbounds nuw %struct.Generator, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load i32, ptr addrspace(1) %depth, align 8, !tbaa !70
  %5 = load ptr addrspace(1), ptr %index.addr, align 8, !tbaa !21
  %call = call i64 @unbox(ptr addrspace(1) noundef %5) #7
  %rem = srem i64 %call, 2
  %conv = trunc i64 %rem to i32
  %sub = sub i32 %4, %conv
  %call1 = call ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %2, i32 noundef %sub) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @symbol(i8 noundef signext %letter) #0 gc "statepoint-example" {
entry:
  %letter.addr = alloca i8, align 1
  %letters = alloca ptr addrspace(1), align 8
  store i8 %letter, ptr %letter.addr, align 1, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %letters) #6
  %call = call ptr addrspace(1) @new_bytes(i32 noundef 1) #7
  store ptr addrspace(1) %call, ptr %letters, align 8, !tbaa !8
  %0 = load i8, ptr %letter.addr, align 1, !tbaa !13
  %1 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call1 = call i32 @checked(i32 noundef 0, i32 noundef %3) #7
  %idxprom = sext i32 %call1 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %0, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %4 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @text(ptr addrspace(1) noundef %4) #7
  call void @llvm.lifetime.end.p0(ptr %letters) #6
  ret ptr addrspace(1) %call2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @space() #0 gc "statepoint-example" {
entry:
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Break_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group(ptr addrspace(1) noundef %body) #0 gc "statepoint-example" {
entry:
  %body.addr = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Group_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %doc, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %body1 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %body1, align 8, !tbaa !57
  %5 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @nest(i32 noundef %indent, ptr addrspace(1) noundef %body) #0 gc "statepoint-example" {
entry:
  %indent.addr = alloca i32, align 4
  %body.addr = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %indent, ptr %indent.addr, align 4, !tbaa !2
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Nest_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %doc, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %body1 = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %body1, align 8, !tbaa !56
  %5 = load i32, ptr %indent.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  %indent2 = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %indent2, align 8, !tbaa !54
  %7 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %f.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %f, ptr %f.addr, align 8, !tbaa !79
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !42
  %tobool1 = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !79
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !79
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !79
  %class = getelementptr inbounds nuw %struct.Operator, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !71
  %apply = getelementptr inbounds nuw %struct.OperatorClass, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %apply, align 8, !tbaa !80
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !79
  %8 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  %10 = load ptr addrspace(1), ptr %f.addr, align 8, !tbaa !79
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %tail2 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %tail2, align 8, !tbaa !42
  %call = call ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12) #7
  %call3 = call ptr addrspace(1) %6(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call3, ptr %tmp, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !21
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !32
  %head4 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %head4, align 8, !tbaa !34
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %13, %cond.true ], [ %15, %cond.false ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @joiner_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !21
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %separator = getelementptr inbounds nuw %struct.Joiner, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %separator, align 8, !tbaa !74
  %3 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !21
  %call = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  %call1 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @label_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %doc) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %doc.addr = alloca ptr addrspace(1), align 8
  %name = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %doc, ptr %doc.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %name) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Generator, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !68
  %call = call ptr addrspace(1) @random_word(ptr addrspace(1) noundef %1) #7
  store ptr addrspace(1) %call, ptr %name, align 8, !tbaa !21
  %2 = load ptr addrspace(1), ptr %name, align 8, !tbaa !21
  %call1 = call ptr addrspace(1) @symbol(i8 noundef signext 61) #7
  %call2 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %call1) #7
  %call3 = call ptr addrspace(1) @space() #7
  %3 = load ptr addrspace(1), ptr %doc.addr, align 8, !tbaa !21
  %call4 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call3, ptr addrspace(1) noundef %3) #7
  %call5 = call ptr addrspace(1) @nest(i32 noundef 2, ptr addrspace(1) noundef %call4) #7
  %call6 = call ptr addrspace(1) @beside(ptr addrspace(1) noundef %call2, ptr addrspace(1) noundef %call5) #7
  %call7 = call ptr addrspace(1) @group(ptr addrspace(1) noundef %call6) #7
  call void @llvm.lifetime.end.p0(ptr %name) #6
  ret ptr addrspace(1) %call7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @push(i32 noundef %indent, i1 noundef zeroext %flat, ptr addrspace(1) noundef %doc, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %indent.addr = alloca i32, align 4
  %flat.addr = alloca i8, align 1
  %doc.addr = alloca ptr addrspace(1), align 8
  %rest.addr = alloca ptr addrspace(1), align 8
  %task = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %indent, ptr %indent.addr, align 4, !tbaa !2
  %storedv = zext i1 %flat to i8
  store i8 %storedv, ptr %flat.addr, align 1, !tbaa !82
  store ptr addrspace(1) %doc, ptr %doc.addr, align 8, !tbaa !21
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %task) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Task_class, ptr addrspace(1) %class, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %task, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %doc.addr, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %doc1 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %doc1, align 8, !tbaa !39
  %5 = load i32, ptr %indent.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent2 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %indent2, align 8, !tbaa !43
  %7 = load i8, ptr %flat.addr, align 1, !tbaa !82, !range !45, !noundef !46
  %loadedv = trunc i8 %7 to i1
  %8 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat3 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %8, i32 0, i32 4
  %storedv4 = zext i1 %loadedv to i8
  store i8 %storedv4, ptr addrspace(1) %flat3, align 4, !tbaa !44
  %9 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !32
  %call5 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10) #7
  call void @llvm.lifetime.end.p0(ptr %task) #6
  ret ptr addrspace(1) %call5
}

; Function Attrs: nounwind uwtable
define internal void @put(ptr addrspace(1) noundef %buffer, i8 noundef signext %letter) #0 gc "statepoint-example" {
entry:
  %buffer.addr = alloca ptr addrspace(1), align 8
  %letter.addr = alloca i8, align 1
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %buffer, ptr %buffer.addr, align 8, !tbaa !8
  store i8 %letter, ptr %letter.addr, align 1, !tbaa !13
  %0 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !25
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, %4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %5 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !23
  %mul = mul i32 2, %6
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %mul) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.then
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !23
  %cmp3 = icmp slt i32 %7, %9
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %10 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes4 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %bytes4, align 8, !tbaa !25
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes5 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %bytes5, align 8, !tbaa !25
  %length6 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %17 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length9 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length9, align 4, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements8, i64 0, i64 %idxprom11
  store i8 %16, ptr addrspace(1) %arrayidx12, align 1, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !83

for.end:                                          ; preds = %for.cond.cleanup
  %22 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes13 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %23, i32 0, i32 0
  store ptr addrspace(1) %22, ptr addrspace(1) %bytes13, align 8, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %entry
  %24 = load i8, ptr %letter.addr, align 1, !tbaa !13
  %25 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes14 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %bytes14, align 8, !tbaa !25
  %elements15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %size16 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %size16, align 8, !tbaa !23
  %inc17 = add i32 %28, 1
  store i32 %inc17, ptr addrspace(1) %size16, align 8, !tbaa !23
  %29 = load ptr addrspace(1), ptr %buffer.addr, align 8, !tbaa !8
  %bytes18 = getelementptr inbounds nuw %struct.Buffer, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %bytes18, align 8, !tbaa !25
  %length19 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %length19, align 4, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %28, i32 noundef %31) #7
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements15, i64 0, i64 %idxprom21
  store i8 %24, ptr addrspace(1) %arrayidx22, align 1, !tbaa !13
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @fits(i32 noundef %room, ptr addrspace(1) noundef %tasks) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %room.addr = alloca i32, align 4
  %tasks.addr = alloca ptr addrspace(1), align 8
  %task = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %doc = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp4 = alloca i32, align 4
  %cast_12 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca ptr addrspace(1), align 8
  %cast_23 = alloca ptr addrspace(1), align 8
  %tmp30 = alloca ptr addrspace(1), align 8
  %tested_32 = alloca ptr addrspace(1), align 8
  %tmp33 = alloca i32, align 4
  %cast_42 = alloca ptr addrspace(1), align 8
  %tmp49 = alloca ptr addrspace(1), align 8
  %tested_51 = alloca ptr addrspace(1), align 8
  %tmp52 = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %tested_66 = alloca ptr addrspace(1), align 8
  %tmp67 = alloca i32, align 4
  %cast_77 = alloca ptr addrspace(1), align 8
  %tmp84 = alloca ptr addrspace(1), align 8
  %cast_88 = alloca ptr addrspace(1), align 8
  %tmp95 = alloca ptr addrspace(1), align 8
  %cast_101 = alloca ptr addrspace(1), align 8
  %tmp108 = alloca ptr addrspace(1), align 8
  store i32 %room, ptr %room.addr, align 4, !tbaa !2
  store ptr addrspace(1) %tasks, ptr %tasks.addr, align 8, !tbaa !32
  br label %while.cond

while.cond:                                       ; preds = %cleanup.cont, %entry
  %0 = load i32, ptr %room.addr, align 4, !tbaa !2
  %cmp = icmp sge i32 %0, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %1 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %1, null
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %2 = phi i1 [ false, %while.cond ], [ %tobool, %land.rhs ]
  br i1 %2, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %task) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %3 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !34
  store ptr addrspace(1) %4, ptr %cast_, align 8, !tbaa !21
  %5 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %tobool1 = icmp ne ptr addrspace(1) %5, null
  br i1 %tobool1, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %while.body
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !36
  %cmp2 = icmp ne ptr %7, @Task_class
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %while.body
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !21
  store ptr addrspace(1) %8, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %9 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %task, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %doc) #6
  %10 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %doc3 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %doc3, align 8, !tbaa !39
  store ptr addrspace(1) %11, ptr %doc, align 8, !tbaa !21
  %12 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !42
  store ptr addrspace(1) %13, ptr %tasks.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %14 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %14, ptr %tested_, align 8, !tbaa !21
  %15 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %tobool5 = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool5, label %land.rhs6, label %land.end9

land.rhs6:                                        ; preds = %if.end
  %16 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !21
  %class7 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !36
  %cmp8 = icmp eq ptr %17, @Beside_class
  br label %land.end9

land.end9:                                        ; preds = %land.rhs6, %if.end
  %18 = phi i1 [ false, %if.end ], [ %cmp8, %land.rhs6 ]
  %land.ext = zext i1 %18 to i32
  store i32 %land.ext, ptr %tmp4, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %19 = load i32, ptr %tmp4, align 4, !tbaa !2
  %tobool10 = icmp ne i32 %19, 0
  br i1 %tobool10, label %if.then11, label %if.else

if.then11:                                        ; preds = %land.end9
  %20 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %20, i32 0, i32 3
  %21 = load i32, ptr addrspace(1) %indent, align 8, !tbaa !43
  %22 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %22, i32 0, i32 4
  %23 = load i8, ptr addrspace(1) %flat, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv = trunc i8 %23 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_12) #6
  %24 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %24, ptr %cast_12, align 8, !tbaa !21
  %25 = load ptr addrspace(1), ptr %cast_12, align 8, !tbaa !21
  %tobool13 = icmp ne ptr addrspace(1) %25, null
  br i1 %tobool13, label %land.lhs.true14, label %if.end18

land.lhs.true14:                                  ; preds = %if.then11
  %26 = load ptr addrspace(1), ptr %cast_12, align 8, !tbaa !21
  %class15 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class15, align 8, !tbaa !36
  %cmp16 = icmp ne ptr %27, @Beside_class
  br i1 %cmp16, label %if.then17, label %if.end18

if.then17:                                        ; preds = %land.lhs.true14
  call void @fail() #8
  unreachable

if.end18:                                         ; preds = %land.lhs.true14, %if.then11
  %28 = load ptr addrspace(1), ptr %cast_12, align 8, !tbaa !21
  store ptr addrspace(1) %28, ptr %tmp19, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_12) #6
  %29 = load ptr addrspace(1), ptr %tmp19, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !47
  %31 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %call = call ptr addrspace(1) @push(i32 noundef %21, i1 noundef zeroext %loadedv, ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31) #7
  store ptr addrspace(1) %call, ptr %tasks.addr, align 8, !tbaa !32
  %32 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent20 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %32, i32 0, i32 3
  %33 = load i32, ptr addrspace(1) %indent20, align 8, !tbaa !43
  %34 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat21 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %34, i32 0, i32 4
  %35 = load i8, ptr addrspace(1) %flat21, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv22 = trunc i8 %35 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_23) #6
  %36 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %36, ptr %cast_23, align 8, !tbaa !21
  %37 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  %tobool24 = icmp ne ptr addrspace(1) %37, null
  br i1 %tobool24, label %land.lhs.true25, label %if.end29

land.lhs.true25:                                  ; preds = %if.end18
  %38 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  %class26 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %38, i32 0, i32 1
  %39 = load ptr, ptr addrspace(1) %class26, align 8, !tbaa !36
  %cmp27 = icmp ne ptr %39, @Beside_class
  br i1 %cmp27, label %if.then28, label %if.end29

if.then28:                                        ; preds = %land.lhs.true25
  call void @fail() #8
  unreachable

if.end29:                                         ; preds = %land.lhs.true25, %if.end18
  %40 = load ptr addrspace(1), ptr %cast_23, align 8, !tbaa !21
  store ptr addrspace(1) %40, ptr %tmp30, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_23) #6
  %41 = load ptr addrspace(1), ptr %tmp30, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Beside, ptr addrspace(1) %41, i32 0, i32 0
  %42 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !49
  %43 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %call31 = call ptr addrspace(1) @push(i32 noundef %33, i1 noundef zeroext %loadedv22, ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %43) #7
  store ptr addrspace(1) %call31, ptr %tasks.addr, align 8, !tbaa !32
  br label %if.end114

if.else:                                          ; preds = %land.end9
  call void @llvm.lifetime.start.p0(ptr %tested_32) #6
  %44 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %44, ptr %tested_32, align 8, !tbaa !21
  %45 = load ptr addrspace(1), ptr %tested_32, align 8, !tbaa !21
  %tobool34 = icmp ne ptr addrspace(1) %45, null
  br i1 %tobool34, label %land.rhs35, label %land.end38

land.rhs35:                                       ; preds = %if.else
  %46 = load ptr addrspace(1), ptr %tested_32, align 8, !tbaa !21
  %class36 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class36, align 8, !tbaa !36
  %cmp37 = icmp eq ptr %47, @Text_class
  br label %land.end38

land.end38:                                       ; preds = %land.rhs35, %if.else
  %48 = phi i1 [ false, %if.else ], [ %cmp37, %land.rhs35 ]
  %land.ext39 = zext i1 %48 to i32
  store i32 %land.ext39, ptr %tmp33, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_32) #6
  %49 = load i32, ptr %tmp33, align 4, !tbaa !2
  %tobool40 = icmp ne i32 %49, 0
  br i1 %tobool40, label %if.then41, label %if.else50

if.then41:                                        ; preds = %land.end38
  call void @llvm.lifetime.start.p0(ptr %cast_42) #6
  %50 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %50, ptr %cast_42, align 8, !tbaa !21
  %51 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  %tobool43 = icmp ne ptr addrspace(1) %51, null
  br i1 %tobool43, label %land.lhs.true44, label %if.end48

land.lhs.true44:                                  ; preds = %if.then41
  %52 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  %class45 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load ptr, ptr addrspace(1) %class45, align 8, !tbaa !36
  %cmp46 = icmp ne ptr %53, @Text_class
  br i1 %cmp46, label %if.then47, label %if.end48

if.then47:                                        ; preds = %land.lhs.true44
  call void @fail() #8
  unreachable

if.end48:                                         ; preds = %land.lhs.true44, %if.then41
  %54 = load ptr addrspace(1), ptr %cast_42, align 8, !tbaa !21
  store ptr addrspace(1) %54, ptr %tmp49, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_42) #6
  %55 = load ptr addrspace(1), ptr %tmp49, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %55, i32 0, i32 0
  %56 = load ptr addrspace(1), ptr addrspace(1) %letters, align 8, !tbaa !50
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %56, i32 0, i32 0
  %57 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %58 = load i32, ptr %room.addr, align 4, !tbaa !2
  %sub = sub i32 %58, %57
  store i32 %sub, ptr %room.addr, align 4, !tbaa !2
  br label %if.end113

if.else50:                                        ; preds = %land.end38
  call void @llvm.lifetime.start.p0(ptr %tested_51) #6
  %59 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %59, ptr %tested_51, align 8, !tbaa !21
  %60 = load ptr addrspace(1), ptr %tested_51, align 8, !tbaa !21
  %tobool53 = icmp ne ptr addrspace(1) %60, null
  br i1 %tobool53, label %land.rhs54, label %land.end57

land.rhs54:                                       ; preds = %if.else50
  %61 = load ptr addrspace(1), ptr %tested_51, align 8, !tbaa !21
  %class55 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %61, i32 0, i32 1
  %62 = load ptr, ptr addrspace(1) %class55, align 8, !tbaa !36
  %cmp56 = icmp eq ptr %62, @Break_class
  br label %land.end57

land.end57:                                       ; preds = %land.rhs54, %if.else50
  %63 = phi i1 [ false, %if.else50 ], [ %cmp56, %land.rhs54 ]
  %land.ext58 = zext i1 %63 to i32
  store i32 %land.ext58, ptr %tmp52, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_51) #6
  %64 = load i32, ptr %tmp52, align 4, !tbaa !2
  %tobool59 = icmp ne i32 %64, 0
  br i1 %tobool59, label %if.then60, label %if.else65

if.then60:                                        ; preds = %land.end57
  %65 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat61 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %65, i32 0, i32 4
  %66 = load i8, ptr addrspace(1) %flat61, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv62 = trunc i8 %66 to i1
  br i1 %loadedv62, label %if.end64, label %if.then63

if.then63:                                        ; preds = %if.then60
  store i1 true, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end64:                                         ; preds = %if.then60
  %67 = load i32, ptr %room.addr, align 4, !tbaa !2
  %dec = add i32 %67, -1
  store i32 %dec, ptr %room.addr, align 4, !tbaa !2
  br label %if.end112

if.else65:                                        ; preds = %land.end57
  call void @llvm.lifetime.start.p0(ptr %tested_66) #6
  %68 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %68, ptr %tested_66, align 8, !tbaa !21
  %69 = load ptr addrspace(1), ptr %tested_66, align 8, !tbaa !21
  %tobool68 = icmp ne ptr addrspace(1) %69, null
  br i1 %tobool68, label %land.rhs69, label %land.end72

land.rhs69:                                       ; preds = %if.else65
  %70 = load ptr addrspace(1), ptr %tested_66, align 8, !tbaa !21
  %class70 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %70, i32 0, i32 1
  %71 = load ptr, ptr addrspace(1) %class70, align 8, !tbaa !36
  %cmp71 = icmp eq ptr %71, @Nest_class
  br label %land.end72

land.end72:                                       ; preds = %land.rhs69, %if.else65
  %72 = phi i1 [ false, %if.else65 ], [ %cmp71, %land.rhs69 ]
  %land.ext73 = zext i1 %72 to i32
  store i32 %land.ext73, ptr %tmp67, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_66) #6
  %73 = load i32, ptr %tmp67, align 4, !tbaa !2
  %tobool74 = icmp ne i32 %73, 0
  br i1 %tobool74, label %if.then75, label %if.else97

if.then75:                                        ; preds = %land.end72
  %74 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent76 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %74, i32 0, i32 3
  %75 = load i32, ptr addrspace(1) %indent76, align 8, !tbaa !43
  call void @llvm.lifetime.start.p0(ptr %cast_77) #6
  %76 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %76, ptr %cast_77, align 8, !tbaa !21
  %77 = load ptr addrspace(1), ptr %cast_77, align 8, !tbaa !21
  %tobool78 = icmp ne ptr addrspace(1) %77, null
  br i1 %tobool78, label %land.lhs.true79, label %if.end83

land.lhs.true79:                                  ; preds = %if.then75
  %78 = load ptr addrspace(1), ptr %cast_77, align 8, !tbaa !21
  %class80 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %78, i32 0, i32 1
  %79 = load ptr, ptr addrspace(1) %class80, align 8, !tbaa !36
  %cmp81 = icmp ne ptr %79, @Nest_class
  br i1 %cmp81, label %if.then82, label %if.end83

if.then82:                                        ; preds = %land.lhs.true79
  call void @fail() #8
  unreachable

if.end83:                                         ; preds = %land.lhs.true79, %if.then75
  %80 = load ptr addrspace(1), ptr %cast_77, align 8, !tbaa !21
  store ptr addrspace(1) %80, ptr %tmp84, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_77) #6
  %81 = load ptr addrspace(1), ptr %tmp84, align 8, !tbaa !8
  %indent85 = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %81, i32 0, i32 3
  %82 = load i32, ptr addrspace(1) %indent85, align 8, !tbaa !54
  %add = add i32 %75, %82
  %83 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat86 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %83, i32 0, i32 4
  %84 = load i8, ptr addrspace(1) %flat86, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv87 = trunc i8 %84 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_88) #6
  %85 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %85, ptr %cast_88, align 8, !tbaa !21
  %86 = load ptr addrspace(1), ptr %cast_88, align 8, !tbaa !21
  %tobool89 = icmp ne ptr addrspace(1) %86, null
  br i1 %tobool89, label %land.lhs.true90, label %if.end94

land.lhs.true90:                                  ; preds = %if.end83
  %87 = load ptr addrspace(1), ptr %cast_88, align 8, !tbaa !21
  %class91 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %87, i32 0, i32 1
  %88 = load ptr, ptr addrspace(1) %class91, align 8, !tbaa !36
  %cmp92 = icmp ne ptr %88, @Nest_class
  br i1 %cmp92, label %if.then93, label %if.end94

if.then93:                                        ; preds = %land.lhs.true90
  call void @fail() #8
  unreachable

if.end94:                                         ; preds = %land.lhs.true90, %if.end83
  %89 = load ptr addrspace(1), ptr %cast_88, align 8, !tbaa !21
  store ptr addrspace(1) %89, ptr %tmp95, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_88) #6
  %90 = load ptr addrspace(1), ptr %tmp95, align 8, !tbaa !8
  %body = getelementptr inbounds nuw %struct.Nest, ptr addrspace(1) %90, i32 0, i32 0
  %91 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !56
  %92 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %call96 = call ptr addrspace(1) @push(i32 noundef %add, i1 noundef zeroext %loadedv87, ptr addrspace(1) noundef %91, ptr addrspace(1) noundef %92) #7
  store ptr addrspace(1) %call96, ptr %tasks.addr, align 8, !tbaa !32
  br label %if.end111

if.else97:                                        ; preds = %land.end72
  %93 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %indent98 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %93, i32 0, i32 3
  %94 = load i32, ptr addrspace(1) %indent98, align 8, !tbaa !43
  %95 = load ptr addrspace(1), ptr %task, align 8, !tbaa !8
  %flat99 = getelementptr inbounds nuw %struct.Task, ptr addrspace(1) %95, i32 0, i32 4
  %96 = load i8, ptr addrspace(1) %flat99, align 4, !tbaa !44, !range !45, !noundef !46
  %loadedv100 = trunc i8 %96 to i1
  call void @llvm.lifetime.start.p0(ptr %cast_101) #6
  %97 = load ptr addrspace(1), ptr %doc, align 8, !tbaa !21
  store ptr addrspace(1) %97, ptr %cast_101, align 8, !tbaa !21
  %98 = load ptr addrspace(1), ptr %cast_101, align 8, !tbaa !21
  %tobool102 = icmp ne ptr addrspace(1) %98, null
  br i1 %tobool102, label %land.lhs.true103, label %if.end107

land.lhs.true103:                                 ; preds = %if.else97
  %99 = load ptr addrspace(1), ptr %cast_101, align 8, !tbaa !21
  %class104 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %99, i32 0, i32 1
  %100 = load ptr, ptr addrspace(1) %class104, align 8, !tbaa !36
  %cmp105 = icmp ne ptr %100, @Group_class
  br i1 %cmp105, label %if.then106, label %if.end107

if.then106:                                       ; preds = %land.lhs.true103
  call void @fail() #8
  unreachable

if.end107:                                        ; preds = %land.lhs.true103, %if.else97
  %101 = load ptr addrspace(1), ptr %cast_101, align 8, !tbaa !21
  store ptr addrspace(1) %101, ptr %tmp108, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_101) #6
  %102 = load ptr addrspace(1), ptr %tmp108, align 8, !tbaa !8
  %body109 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %102, i32 0, i32 0
  %103 = load ptr addrspace(1), ptr addrspace(1) %body109, align 8, !tbaa !57
  %104 = load ptr addrspace(1), ptr %tasks.addr, align 8, !tbaa !32
  %call110 = call ptr addrspace(1) @push(i32 noundef %94, i1 noundef zeroext %loadedv100, ptr addrspace(1) noundef %103, ptr addrspace(1) noundef %104) #7
  store ptr addrspace(1) %call110, ptr %tasks.addr, align 8, !tbaa !32
  br label %if.end111

if.end111:                                        ; preds = %if.end107, %if.end94
  br label %if.end112

if.end112:                                        ; preds = %if.end111, %if.end64
  br label %if.end113

if.end113:                                        ; preds = %if.end112, %if.end48
  br label %if.end114

if.end114:                                        ; preds = %if.end113, %if.end29
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end114, %if.then63
  call void @llvm.lifetime.end.p0(ptr %doc) #6
  call void @llvm.lifetime.end.p0(ptr %task) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %return
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %while.cond, !llvm.loop !84

while.end:                                        ; preds = %land.end
  %105 = load i32, ptr %room.addr, align 4, !tbaa !2
  %cmp116 = icmp sge i32 %105, 0
  store i1 %cmp116, ptr %retval, align 1
  br label %return

return:                                           ; preds = %while.end, %cleanup
  %106 = load i1, ptr %retval, align 1
  ret i1 %106

unreachable:                                      ; preds = %cleanup
  unreachable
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
!11 = !{!"", !9, i64 0, !9, i64 8}
!12 = !{!11, !9, i64 8}
!13 = !{!4, !4, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!17, !18, i64 0}
!17 = !{!"", !18, i64 0, !3, i64 8, !3, i64 12}
!18 = !{!"any p2 pointer", !9, i64 0}
!19 = !{!17, !3, i64 8}
!20 = distinct !{!20, !15}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 _ZTS6Object", !9, i64 0}
!23 = !{!24, !3, i64 8}
!24 = !{!"", !9, i64 0, !3, i64 8}
!25 = !{!24, !9, i64 0}
!26 = distinct !{!26, !15}
!27 = distinct !{!27, !15}
!28 = distinct !{!28, !15}
!29 = !{!18, !18, i64 0}
!30 = !{!31, !7, i64 0}
!31 = !{!"", !7, i64 0}
!32 = !{!33, !33, i64 0}
!33 = !{!"p1 _ZTS4Cons", !9, i64 0}
!34 = !{!35, !22, i64 0}
!35 = !{!"Cons", !22, i64 0, !33, i64 8}
!36 = !{!37, !38, i64 16}
!37 = !{!"Object", !4, i64 0, !38, i64 16}
!38 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!39 = !{!40, !22, i64 0}
!40 = !{!"", !22, i64 0, !4, i64 8, !22, i64 16, !3, i64 24, !41, i64 28}
!41 = !{!"_Bool", !4, i64 0}
!42 = !{!35, !33, i64 8}
!43 = !{!40, !3, i64 24}
!44 = !{!40, !41, i64 28}
!45 = !{i8 0, i8 2}
!46 = !{}
!47 = !{!48, !22, i64 8}
!48 = !{!"", !22, i64 0, !22, i64 8, !4, i64 16, !22, i64 16}
!49 = !{!48, !22, i64 0}
!50 = !{!51, !9, i64 0}
!51 = !{!"", !9, i64 0, !4, i64 8, !22, i64 16}
!52 = distinct !{!52, !15}
!53 = distinct !{!53, !15}
!54 = !{!55, !3, i64 24}
!55 = !{!"", !22, i64 0, !4, i64 8, !22, i64 16, !3, i64 24}
!56 = !{!55, !22, i64 0}
!57 = !{!58, !22, i64 0}
!58 = !{!"", !22, i64 0, !4, i64 8, !22, i64 16}
!59 = distinct !{!59, !15}
!60 = !{!61, !61, i64 0}
!61 = !{!"p1 _ZTS8Function", !9, i64 0}
!62 = !{!63, !64, i64 16}
!63 = !{!"Function", !4, i64 0, !64, i64 16}
!64 = !{!"p1 _ZTS13FunctionClass", !9, i64 0}
!65 = !{!66, !9, i64 0}
!66 = !{!"FunctionClass", !9, i64 0}
!67 = !{!64, !64, i64 0}
!68 = !{!69, !9, i64 0}
!69 = !{!"", !9, i64 0, !4, i64 8, !61, i64 16, !3, i64 24}
!70 = !{!69, !3, i64 24}
!71 = !{!72, !73, i64 8}
!72 = !{!"Operator", !4, i64 0, !73, i64 8}
!73 = !{!"p1 _ZTS13OperatorClass", !9, i64 0}
!74 = !{!75, !22, i64 0}
!75 = !{!"", !22, i64 0, !4, i64 8, !76, i64 8}
!76 = !{!"p1 _ZTS8Operator", !9, i64 0}
!77 = !{!78, !7, i64 24}
!78 = !{!"", !4, i64 0, !22, i64 16, !7, i64 24}
!79 = !{!76, !76, i64 0}
!80 = !{!81, !9, i64 0}
!81 = !{!"OperatorClass", !9, i64 0}
!82 = !{!41, !41, i64 0}
!83 = distinct !{!83, !15}
!84 = distinct !{!84, !15}
