; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.FormulaClass = type { ptr }
%struct.Iterator = type { ptr, ptr }
%struct.Sheet = type { ptr addrspace(1), i64, i64 }
%struct.Cell = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, i8 }
%struct.Random = type { i64 }
%struct.Object = type { [2 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [2 x ptr addrspace(1)], ptr, i64 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Formula = type { [3 x ptr addrspace(1)], ptr }
%struct.Choice = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.ListIterator = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Interface = type { i32, ptr }
%struct.OverCells = type { ptr addrspace(1), [2 x ptr addrspace(1)], ptr }
%struct.OverCell = type { ptr addrspace(1), [2 x ptr addrspace(1)], ptr, i64 }
%struct.Pair = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Mean = internal constant %struct.FormulaClass { ptr @mean_compute }, align 8
@Spread = internal constant %struct.FormulaClass { ptr @spread_compute }, align 8
@Extremes = internal constant %struct.FormulaClass { ptr @extremes_compute }, align 8
@Markup = internal constant %struct.FormulaClass { ptr @markup_compute }, align 8
@Cap = internal constant %struct.FormulaClass { ptr @cap_compute }, align 8
@Choice_class = internal constant %struct.FormulaClass { ptr @choice_compute }, align 8
@Pair_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr @pair_equals, ptr null }, align 8
@.str.1 = private unnamed_addr constant [5 x i8] c"Pair\00", align 1
@ListIterator_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr null, ptr null, ptr @list_interfaces }, align 8
@.str.2 = private unnamed_addr constant [13 x i8] c"ListIterator\00", align 1
@list_iterator = internal constant %struct.Iterator { ptr @list_has_next, ptr @list_next }, align 8
@list_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @list_iterator }, { i32, [4 x i8], ptr } zeroinitializer], align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %sheet = alloca ptr addrspace(1), align 8
  %inputs = alloca ptr addrspace(1), align 8
  %layer = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %input = alloca ptr addrspace(1), align 8
  %depth = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %next = alloca ptr addrspace(1), align 8
  %i13 = alloca i32, align 4
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %cell = alloca ptr addrspace(1), align 8
  %receiver_33 = alloca ptr addrspace(1), align 8
  %tmp34 = alloca ptr addrspace(1), align 8
  %i45 = alloca i64, align 8
  %input51 = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 103) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sheet) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call1, ptr %sheet, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_list() #7
  %0 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %pending = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %pending, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %inputs) #6
  %call3 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call3, ptr %inputs, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %layer) #6
  %1 = load ptr addrspace(1), ptr %inputs, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %layer, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 48
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %input) #6
  %3 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @new_cell(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call4, ptr %input, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %input, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call5 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 1000) #7
  %conv = sext i32 %call5 to i64
  %call6 = call ptr addrspace(1) @box(i64 noundef %conv) #7
  call void @set(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %call6) #7
  %6 = load ptr addrspace(1), ptr %inputs, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %input, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  call void @llvm.lifetime.end.p0(ptr %input) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %8, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %depth) #6
  store i32 0, ptr %depth, align 4, !tbaa !2
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc24, %for.end
  %9 = load i32, ptr %depth, align 4, !tbaa !2
  %cmp8 = icmp slt i32 %9, 6
  br i1 %cmp8, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:                               ; preds = %for.cond7
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %depth) #6
  br label %for.end26

for.body11:                                       ; preds = %for.cond7
  call void @llvm.lifetime.start.p0(ptr %next) #6
  %call12 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call12, ptr %next, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i13) #6
  store i32 0, ptr %i13, align 4, !tbaa !2
  br label %for.cond14

for.cond14:                                       ; preds = %for.inc21, %for.body11
  %10 = load i32, ptr %i13, align 4, !tbaa !2
  %cmp15 = icmp slt i32 %10, 48
  br i1 %cmp15, label %for.body18, label %for.cond.cleanup17

for.cond.cleanup17:                               ; preds = %for.cond14
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i13) #6
  br label %for.end23

for.body18:                                       ; preds = %for.cond14
  %11 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %layer, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call19 = call ptr addrspace(1) @random_formula(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #7
  %call20 = call ptr addrspace(1) @new_cell(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call19) #7
  call void @list_add(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call20) #7
  br label %for.inc21

for.inc21:                                        ; preds = %for.body18
  %16 = load i32, ptr %i13, align 4, !tbaa !2
  %inc22 = add i32 %16, 1
  store i32 %inc22, ptr %i13, align 4, !tbaa !2
  br label %for.cond14, !llvm.loop !14

for.end23:                                        ; preds = %for.cond.cleanup17
  %17 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  store ptr addrspace(1) %17, ptr %layer, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %next) #6
  br label %for.inc24

for.inc24:                                        ; preds = %for.end23
  %18 = load i32, ptr %depth, align 4, !tbaa !2
  %inc25 = add i32 %18, 1
  store i32 %inc25, ptr %depth, align 4, !tbaa !2
  br label %for.cond7, !llvm.loop !15

for.end26:                                        ; preds = %for.cond.cleanup10
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %19 = load ptr addrspace(1), ptr %layer, align 8, !tbaa !8
  %call27 = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %19) #7
  store ptr addrspace(1) %call27, ptr %each_, align 8, !tbaa !16
  br label %for.cond28

for.cond28:                                       ; preds = %for.end43, %for.end26
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %20 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %20, ptr %receiver_, align 8, !tbaa !16
  %21 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call29 = call ptr @find_interface(ptr addrspace(1) noundef %21, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call29, i32 0, i32 0
  %22 = load ptr, ptr %has_next, align 8, !tbaa !18
  %23 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call30 = call zeroext i1 %22(ptr addrspace(1) noundef %23) #7
  %storedv = zext i1 %call30 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %24 = load i8, ptr %tmp, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %24 to i1
  br i1 %loadedv, label %for.body32, label %for.cond.cleanup31

for.cond.cleanup31:                               ; preds = %for.cond28
  store i32 11, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end44

for.body32:                                       ; preds = %for.cond28
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_33) #6
  %25 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %25, ptr %receiver_33, align 8, !tbaa !16
  %26 = load ptr addrspace(1), ptr %receiver_33, align 8, !tbaa !16
  %call35 = call ptr @find_interface(ptr addrspace(1) noundef %26, i32 noundef 1) #7
  %next36 = getelementptr inbounds nuw %struct.Iterator, ptr %call35, i32 0, i32 1
  %27 = load ptr, ptr %next36, align 8, !tbaa !24
  %28 = load ptr addrspace(1), ptr %receiver_33, align 8, !tbaa !16
  %call37 = call ptr addrspace(1) %27(ptr addrspace(1) noundef %28) #7
  store ptr addrspace(1) %call37, ptr %tmp34, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_33) #6
  %29 = load ptr addrspace(1), ptr %tmp34, align 8, !tbaa !8
  store ptr addrspace(1) %29, ptr %cell, align 8, !tbaa !8
  br label %for.cond38

for.cond38:                                       ; preds = %for.inc42, %for.body32
  %30 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %30, null
  br i1 %tobool, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %for.cond38
  store i32 13, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end43

for.body40:                                       ; preds = %for.cond38
  %31 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %watched = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %31, i32 0, i32 6
  store i8 1, ptr addrspace(1) %watched, align 4, !tbaa !25
  %32 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %pending41 = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %32, i32 0, i32 0
  %33 = load ptr addrspace(1), ptr addrspace(1) %pending41, align 8, !tbaa !10
  %34 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %34) #7
  br label %for.inc42

for.inc42:                                        ; preds = %for.body40
  store ptr addrspace(1) null, ptr %cell, align 8, !tbaa !8
  br label %for.cond38, !llvm.loop !28

for.end43:                                        ; preds = %for.cond.cleanup39
  br label %for.cond28, !llvm.loop !29

for.end44:                                        ; preds = %for.cond.cleanup31
  %35 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  call void @flush(ptr addrspace(1) noundef %35) #7
  call void @llvm.lifetime.start.p0(ptr %i45) #6
  store i64 0, ptr %i45, align 8, !tbaa !6
  br label %for.cond46

for.cond46:                                       ; preds = %for.inc56, %for.end44
  %36 = load i64, ptr %i45, align 8, !tbaa !6
  %37 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp47 = icmp slt i64 %36, %37
  br i1 %cmp47, label %for.body50, label %for.cond.cleanup49

for.cond.cleanup49:                               ; preds = %for.cond46
  store i32 16, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i45) #6
  br label %for.end58

for.body50:                                       ; preds = %for.cond46
  call void @llvm.lifetime.start.p0(ptr %input51) #6
  %38 = load ptr addrspace(1), ptr %inputs, align 8, !tbaa !8
  %39 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call52 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %39) #7
  store ptr addrspace(1) %call52, ptr %input51, align 8, !tbaa !8
  %40 = load ptr addrspace(1), ptr %input51, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call53 = call i32 @below(ptr addrspace(1) noundef %41, i32 noundef 1000) #7
  %conv54 = sext i32 %call53 to i64
  %call55 = call ptr addrspace(1) @box(i64 noundef %conv54) #7
  call void @set(ptr addrspace(1) noundef %40, ptr addrspace(1) noundef %call55) #7
  %42 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  call void @flush(ptr addrspace(1) noundef %42) #7
  call void @llvm.lifetime.end.p0(ptr %input51) #6
  br label %for.inc56

for.inc56:                                        ; preds = %for.body50
  %43 = load i64, ptr %i45, align 8, !tbaa !6
  %inc57 = add i64 %43, 1
  store i64 %inc57, ptr %i45, align 8, !tbaa !6
  br label %for.cond46, !llvm.loop !30

for.end58:                                        ; preds = %for.cond.cleanup49
  %44 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %computed = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %44, i32 0, i32 1
  %45 = load i64, ptr addrspace(1) %computed, align 8, !tbaa !31
  call void @print_i64(i64 noundef %45) #7
  %46 = load ptr addrspace(1), ptr %sheet, align 8, !tbaa !8
  %shown = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %46, i32 0, i32 2
  %47 = load i64, ptr addrspace(1) %shown, align 8, !tbaa !32
  call void @print_i64(i64 noundef %47) #7
  call void @llvm.lifetime.end.p0(ptr %layer) #6
  call void @llvm.lifetime.end.p0(ptr %inputs) #6
  call void @llvm.lifetime.end.p0(ptr %sheet) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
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
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !33
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_cell(ptr addrspace(1) noundef %sheet, ptr addrspace(1) noundef %formula) #0 gc "statepoint-example" {
entry:
  %sheet.addr = alloca ptr addrspace(1), align 8
  %formula.addr = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sheet, ptr %sheet.addr, align 8, !tbaa !8
  store ptr addrspace(1) %formula, ptr %formula.addr, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %cell, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %sheet1 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %sheet1, align 8, !tbaa !36
  %2 = load ptr addrspace(1), ptr %formula.addr, align 8, !tbaa !35
  %3 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %formula2 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %formula2, align 8, !tbaa !37
  %call3 = call ptr addrspace(1) @new_list() #7
  %4 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %sources = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %4, i32 0, i32 3
  store ptr addrspace(1) %call3, ptr addrspace(1) %sources, align 8, !tbaa !38
  %call4 = call ptr addrspace(1) @new_list() #7
  %5 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %observers = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %5, i32 0, i32 4
  store ptr addrspace(1) %call4, ptr addrspace(1) %observers, align 8, !tbaa !39
  %6 = load ptr addrspace(1), ptr %formula.addr, align 8, !tbaa !35
  %tobool = icmp ne ptr addrspace(1) %6, null
  %7 = zext i1 %tobool to i64
  %cond = select i1 %tobool, i32 2, i32 0
  %8 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %8, i32 0, i32 5
  store i32 %cond, ptr addrspace(1) %state, align 8, !tbaa !40
  %9 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal void @set(ptr addrspace(1) noundef %cell, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %cell.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp5 = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %observer = alloca ptr addrspace(1), align 8
  %receiver_10 = alloca ptr addrspace(1), align 8
  %tmp11 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cell, ptr %cell.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !16
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !16
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %2, i32 0, i32 2
  %3 = load ptr, ptr %equals, align 8, !tbaa !44
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %5 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load ptr addrspace(1), ptr addrspace(1) %value1, align 8, !tbaa !47
  %call = call zeroext i1 %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i8, ptr %tmp, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  br label %for.end17

if.end:                                           ; preds = %entry
  %8 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !16
  %9 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %value2 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %9, i32 0, i32 2
  store ptr addrspace(1) %8, ptr addrspace(1) %value2, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %10 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %observers = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %10, i32 0, i32 4
  %11 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !39
  %call3 = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call3, ptr %each_, align 8, !tbaa !16
  br label %for.cond

for.cond:                                         ; preds = %for.end, %if.end
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #6
  %12 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %12, ptr %receiver_4, align 8, !tbaa !16
  %13 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !16
  %call6 = call ptr @find_interface(ptr addrspace(1) noundef %13, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call6, i32 0, i32 0
  %14 = load ptr, ptr %has_next, align 8, !tbaa !18
  %15 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !16
  %call7 = call zeroext i1 %14(ptr addrspace(1) noundef %15) #7
  %storedv8 = zext i1 %call7 to i8
  store i8 %storedv8, ptr %tmp5, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #6
  %16 = load i8, ptr %tmp5, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv9 = trunc i8 %16 to i1
  br i1 %loadedv9, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end17

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %observer) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_10) #6
  %17 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %17, ptr %receiver_10, align 8, !tbaa !16
  %18 = load ptr addrspace(1), ptr %receiver_10, align 8, !tbaa !16
  %call12 = call ptr @find_interface(ptr addrspace(1) noundef %18, i32 noundef 1) #7
  %next = getelementptr inbounds nuw %struct.Iterator, ptr %call12, i32 0, i32 1
  %19 = load ptr, ptr %next, align 8, !tbaa !24
  %20 = load ptr addrspace(1), ptr %receiver_10, align 8, !tbaa !16
  %call13 = call ptr addrspace(1) %19(ptr addrspace(1) noundef %20) #7
  store ptr addrspace(1) %call13, ptr %tmp11, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_10) #6
  %21 = load ptr addrspace(1), ptr %tmp11, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %observer, align 8, !tbaa !8
  br label %for.cond14

for.cond14:                                       ; preds = %for.inc, %for.body
  %22 = load ptr addrspace(1), ptr %observer, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %22, null
  br i1 %tobool, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond14
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %observer) #6
  br label %for.end

for.body16:                                       ; preds = %for.cond14
  %23 = load ptr addrspace(1), ptr %observer, align 8, !tbaa !8
  call void @mark(ptr addrspace(1) noundef %23, i32 noundef 2) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body16
  store ptr addrspace(1) null, ptr %observer, align 8, !tbaa !8
  br label %for.cond14, !llvm.loop !48

for.end:                                          ; preds = %for.cond.cleanup15
  br label %for.cond, !llvm.loop !49

for.end17:                                        ; preds = %if.then, %for.cond.cleanup
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @box(i64 noundef %value) #2 gc "statepoint-example" {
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
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !41
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !50
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !33
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !33
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !33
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !52
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !52
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !55
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !52
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !54
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !54
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !54
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !52
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !58
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !52
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !55
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !58
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !55
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !59

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !52
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !52
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !58
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !54
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !52
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !55
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !54
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !54
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_formula(ptr addrspace(1) noundef %sheet, ptr addrspace(1) noundef %layer, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %sheet.addr = alloca ptr addrspace(1), align 8
  %layer.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %amount = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %choice = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sheet, ptr %sheet.addr, align 8, !tbaa !8
  store ptr addrspace(1) %layer, ptr %layer.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %amount) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 40) #7
  store i32 %call, ptr %amount, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 5) #7
  switch i32 %call1, label %sw.epilog [
    i32 0, label %sw.bb
    i32 1, label %sw.bb3
    i32 2, label %sw.bb7
    i32 3, label %sw.bb11
  ]

sw.bb:                                            ; preds = %entry
  %2 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @over_cells(ptr noundef @Mean, ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call2, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.bb3:                                           ; preds = %entry
  %4 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @over_cells(ptr noundef @Extremes, ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6) #7
  %call5 = call ptr addrspace(1) @new_cell(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %call4) #7
  %7 = load i32, ptr %amount, align 4, !tbaa !2
  %conv = sext i32 %7 to i64
  %call6 = call ptr addrspace(1) @over_cell(ptr noundef @Spread, ptr addrspace(1) noundef %call5, i64 noundef %conv) #7
  store ptr addrspace(1) %call6, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.bb7:                                           ; preds = %entry
  %8 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  %10 = load i32, ptr %amount, align 4, !tbaa !2
  %conv9 = sext i32 %10 to i64
  %call10 = call ptr addrspace(1) @over_cell(ptr noundef @Markup, ptr addrspace(1) noundef %call8, i64 noundef %conv9) #7
  store ptr addrspace(1) %call10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.bb11:                                          ; preds = %entry
  %11 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  %13 = load i32, ptr %amount, align 4, !tbaa !2
  %mul = mul i32 10, %13
  %add = add i32 400, %mul
  %conv13 = sext i32 %add to i64
  %call14 = call ptr addrspace(1) @over_cell(ptr noundef @Cap, ptr addrspace(1) noundef %call12, i64 noundef %conv13) #7
  store ptr addrspace(1) %call14, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.epilog:                                        ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %choice) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call15 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call15, ptr %made_, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Formula, ptr addrspace(1) %14, i32 0, i32 1
  store ptr @Choice_class, ptr addrspace(1) %class, align 8, !tbaa !60
  %15 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %16 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %16, ptr %choice, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call16 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  %19 = load ptr addrspace(1), ptr %choice, align 8, !tbaa !8
  %test = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %19, i32 0, i32 0
  store ptr addrspace(1) %call16, ptr addrspace(1) %test, align 8, !tbaa !63
  %20 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call17 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21) #7
  %22 = load ptr addrspace(1), ptr %choice, align 8, !tbaa !8
  %even = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %22, i32 0, i32 1
  store ptr addrspace(1) %call17, ptr addrspace(1) %even, align 8, !tbaa !65
  %23 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call18 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %24) #7
  %25 = load ptr addrspace(1), ptr %choice, align 8, !tbaa !8
  %odd = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %25, i32 0, i32 2
  store ptr addrspace(1) %call18, ptr addrspace(1) %odd, align 8, !tbaa !66
  %26 = load ptr addrspace(1), ptr %choice, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %choice) #6
  br label %cleanup

cleanup:                                          ; preds = %sw.epilog, %sw.bb11, %sw.bb7, %sw.bb3, %sw.bb
  call void @llvm.lifetime.end.p0(ptr %amount) #6
  %27 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %27
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @iterate(ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %iterator = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %iterator) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @ListIterator_class, ptr addrspace(1) %class, align 8, !tbaa !41
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %iterator, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  %list1 = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %list1, align 8, !tbaa !67
  %5 = load ptr addrspace(1), ptr %iterator, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %iterator) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr @find_interface(ptr addrspace(1) noundef %object, i32 noundef %id) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %id.addr = alloca i32, align 4
  %entry1 = alloca ptr, align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !16
  store i32 %id, ptr %id.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %entry1) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %interfaces = getelementptr inbounds nuw %struct.ObjectClass, ptr %1, i32 0, i32 3
  %2 = load ptr, ptr %interfaces, align 8, !tbaa !69
  store ptr %2, ptr %entry1, align 8, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load ptr, ptr %entry1, align 8, !tbaa !8
  %id2 = getelementptr inbounds nuw %struct.Interface, ptr %3, i32 0, i32 0
  %4 = load i32, ptr %id2, align 8, !tbaa !70
  %5 = load i32, ptr %id.addr, align 4, !tbaa !2
  %cmp = icmp ne i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %6 = load ptr, ptr %entry1, align 8, !tbaa !8
  %id3 = getelementptr inbounds nuw %struct.Interface, ptr %6, i32 0, i32 0
  %7 = load i32, ptr %id3, align 8, !tbaa !70
  %cmp4 = icmp eq i32 %7, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %8 = load ptr, ptr %entry1, align 8, !tbaa !8
  %incdec.ptr = getelementptr inbounds nuw %struct.Interface, ptr %8, i32 1
  store ptr %incdec.ptr, ptr %entry1, align 8, !tbaa !8
  br label %for.cond, !llvm.loop !72

for.end:                                          ; preds = %for.cond
  %9 = load ptr, ptr %entry1, align 8, !tbaa !8
  %methods = getelementptr inbounds nuw %struct.Interface, ptr %9, i32 0, i32 1
  %10 = load ptr, ptr %methods, align 8, !tbaa !73
  call void @llvm.lifetime.end.p0(ptr %entry1) #6
  ret ptr %10
}

; Function Attrs: nounwind uwtable
define internal void @flush(ptr addrspace(1) noundef %sheet) #0 gc "statepoint-example" {
entry:
  %sheet.addr = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sheet, ptr %sheet.addr, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %pending = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !10
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %cmp = icmp sgt i32 %2, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  %3 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %pending1 = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %pending1, align 8, !tbaa !10
  %call = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %4) #7
  store ptr addrspace(1) %call, ptr %cell, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  call void @refresh(ptr addrspace(1) noundef %5) #7
  %6 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %shown = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i64, ptr addrspace(1) %shown, align 8, !tbaa !32
  %mul = mul i64 %7, 31
  %8 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !47
  %call2 = call i64 @unbox(ptr addrspace(1) noundef %9) #7
  %add = add i64 %mul, %call2
  %10 = load ptr addrspace(1), ptr %sheet.addr, align 8, !tbaa !8
  %shown3 = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %10, i32 0, i32 2
  store i64 %add, ptr addrspace(1) %shown3, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %while.cond, !llvm.loop !74

while.end:                                        ; preds = %while.cond
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pick(ptr addrspace(1) noundef %layer, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %layer.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %layer, ptr %layer.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef %3) #7
  %call1 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %call) #7
  ret ptr addrspace(1) %call1
}

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal void @mark(ptr addrspace(1) noundef %cell, i32 noundef %state) #0 gc "statepoint-example" {
entry:
  %cell.addr = alloca ptr addrspace(1), align 8
  %state.addr = alloca i32, align 4
  %was_clean = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %observer = alloca ptr addrspace(1), align 8
  %receiver_14 = alloca ptr addrspace(1), align 8
  %tmp15 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cell, ptr %cell.addr, align 8, !tbaa !8
  store i32 %state, ptr %state.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %0, i32 0, i32 5
  %1 = load i32, ptr addrspace(1) %state1, align 8, !tbaa !40
  %2 = load i32, ptr %state.addr, align 4, !tbaa !2
  %cmp = icmp sge i32 %1, %2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  br label %cleanup.cont

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %was_clean) #6
  %3 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %3, i32 0, i32 5
  %4 = load i32, ptr addrspace(1) %state2, align 8, !tbaa !40
  %cmp3 = icmp eq i32 %4, 0
  %storedv = zext i1 %cmp3 to i8
  store i8 %storedv, ptr %was_clean, align 1, !tbaa !20
  %5 = load i32, ptr %state.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state4 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %6, i32 0, i32 5
  store i32 %5, ptr addrspace(1) %state4, align 8, !tbaa !40
  %7 = load i8, ptr %was_clean, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %if.end6, label %if.then5

if.then5:                                         ; preds = %if.end
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end6:                                          ; preds = %if.end
  %8 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %watched = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %8, i32 0, i32 6
  %9 = load i8, ptr addrspace(1) %watched, align 4, !tbaa !25, !range !22, !noundef !23
  %loadedv7 = trunc i8 %9 to i1
  br i1 %loadedv7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %if.end6
  %10 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sheet = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %sheet, align 8, !tbaa !36
  %pending = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %pending, align 8, !tbaa !10
  %13 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #7
  br label %if.end9

if.end9:                                          ; preds = %if.then8, %if.end6
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %14 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %observers = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !39
  %call = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %15) #7
  store ptr addrspace(1) %call, ptr %each_, align 8, !tbaa !16
  br label %for.cond

for.cond:                                         ; preds = %for.end, %if.end9
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %16 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %16, ptr %receiver_, align 8, !tbaa !16
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call10 = call ptr @find_interface(ptr addrspace(1) noundef %17, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call10, i32 0, i32 0
  %18 = load ptr, ptr %has_next, align 8, !tbaa !18
  %19 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call11 = call zeroext i1 %18(ptr addrspace(1) noundef %19) #7
  %storedv12 = zext i1 %call11 to i8
  store i8 %storedv12, ptr %tmp, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %20 = load i8, ptr %tmp, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv13 = trunc i8 %20 to i1
  br i1 %loadedv13, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end21

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %observer) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_14) #6
  %21 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %21, ptr %receiver_14, align 8, !tbaa !16
  %22 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !16
  %call16 = call ptr @find_interface(ptr addrspace(1) noundef %22, i32 noundef 1) #7
  %next = getelementptr inbounds nuw %struct.Iterator, ptr %call16, i32 0, i32 1
  %23 = load ptr, ptr %next, align 8, !tbaa !24
  %24 = load ptr addrspace(1), ptr %receiver_14, align 8, !tbaa !16
  %call17 = call ptr addrspace(1) %23(ptr addrspace(1) noundef %24) #7
  store ptr addrspace(1) %call17, ptr %tmp15, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_14) #6
  %25 = load ptr addrspace(1), ptr %tmp15, align 8, !tbaa !8
  store ptr addrspace(1) %25, ptr %observer, align 8, !tbaa !8
  br label %for.cond18

for.cond18:                                       ; preds = %for.inc, %for.body
  %26 = load ptr addrspace(1), ptr %observer, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %26, null
  br i1 %tobool, label %for.body20, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %for.cond18
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %observer) #6
  br label %for.end

for.body20:                                       ; preds = %for.cond18
  %27 = load ptr addrspace(1), ptr %observer, align 8, !tbaa !8
  call void @mark(ptr addrspace(1) noundef %27, i32 noundef 1) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body20
  store ptr addrspace(1) null, ptr %observer, align 8, !tbaa !8
  br label %for.cond18, !llvm.loop !75

for.end:                                          ; preds = %for.cond.cleanup19
  br label %for.cond, !llvm.loop !76

for.end21:                                        ; preds = %for.cond.cleanup
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end21, %if.then5
  call void @llvm.lifetime.end.p0(ptr %was_clean) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %if.then, %cleanup, %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef %self) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !50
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
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !16
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !16
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !16
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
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
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !16
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !50
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !16
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !16
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !50
  ret i64 %6
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !77
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !77
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !58
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !55
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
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
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @over_cells(ptr noundef %class, ptr addrspace(1) noundef %layer, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %layer.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %formula = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %left = alloca i32, align 4
  store ptr %class, ptr %class.addr, align 8, !tbaa !78
  store ptr addrspace(1) %layer, ptr %layer.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %formula) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Formula, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !60
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %formula, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_list() #7
  %4 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  %cells = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %cells, align 8, !tbaa !79
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 4) #7
  %add = add i32 2, %call3
  store i32 %add, ptr %left, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %left, align 4, !tbaa !2
  %cmp = icmp sgt i32 %6, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %left) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  %cells4 = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %cells4, align 8, !tbaa !79
  %9 = load ptr addrspace(1), ptr %layer.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @pick(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10) #7
  call void @list_add(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call5) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %left, align 4, !tbaa !2
  %dec = add i32 %11, -1
  store i32 %dec, ptr %left, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !81

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %formula) #6
  ret ptr addrspace(1) %12
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @over_cell(ptr noundef %class, ptr addrspace(1) noundef %cell, i64 noundef %amount) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %cell.addr = alloca ptr addrspace(1), align 8
  %amount.addr = alloca i64, align 8
  %formula = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !78
  store ptr addrspace(1) %cell, ptr %cell.addr, align 8, !tbaa !8
  store i64 %amount, ptr %amount.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %formula) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Formula, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !60
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %formula, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  %cell2 = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %cell2, align 8, !tbaa !82
  %6 = load i64, ptr %amount.addr, align 8, !tbaa !6
  %7 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  %amount3 = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %7, i32 0, i32 3
  store i64 %6, ptr addrspace(1) %amount3, align 8, !tbaa !84
  %8 = load ptr addrspace(1), ptr %formula, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %formula) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @mean_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %sum = alloca i64, align 8
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %cell = alloca ptr addrspace(1), align 8
  %receiver_3 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #6
  store i64 0, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cells = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %cells, align 8, !tbaa !79
  %call = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %2) #7
  store ptr addrspace(1) %call, ptr %each_, align 8, !tbaa !16
  br label %for.cond

for.cond:                                         ; preds = %for.end, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !16
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call1 = call ptr @find_interface(ptr addrspace(1) noundef %4, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call1, i32 0, i32 0
  %5 = load ptr, ptr %has_next, align 8, !tbaa !18
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call2 = call zeroext i1 %5(ptr addrspace(1) noundef %6) #7
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i8, ptr %tmp, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %7 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end12

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_3) #6
  %8 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %8, ptr %receiver_3, align 8, !tbaa !16
  %9 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !16
  %call5 = call ptr @find_interface(ptr addrspace(1) noundef %9, i32 noundef 1) #7
  %next = getelementptr inbounds nuw %struct.Iterator, ptr %call5, i32 0, i32 1
  %10 = load ptr, ptr %next, align 8, !tbaa !24
  %11 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !16
  %call6 = call ptr addrspace(1) %10(ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call6, ptr %tmp4, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_3) #6
  %12 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !8
  store ptr addrspace(1) %12, ptr %cell, align 8, !tbaa !8
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc, %for.body
  %13 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %13, null
  br i1 %tobool, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond7
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end

for.body9:                                        ; preds = %for.cond7
  %14 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call10 = call ptr addrspace(1) @get(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #7
  %call11 = call i64 @unbox(ptr addrspace(1) noundef %call10) #7
  %16 = load i64, ptr %sum, align 8, !tbaa !6
  %add = add i64 %16, %call11
  store i64 %add, ptr %sum, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body9
  store ptr addrspace(1) null, ptr %cell, align 8, !tbaa !8
  br label %for.cond7, !llvm.loop !85

for.end:                                          ; preds = %for.cond.cleanup8
  br label %for.cond, !llvm.loop !86

for.end12:                                        ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cells13 = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %cells13, align 8, !tbaa !79
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %cmp = icmp eq i32 %19, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %for.end12
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %for.end12
  %20 = load i64, ptr %sum, align 8, !tbaa !6
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cells14 = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %cells14, align 8, !tbaa !79
  %size15 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !54
  %conv = sext i32 %23 to i64
  %div = sdiv i64 %20, %conv
  %call16 = call ptr addrspace(1) @box(i64 noundef %div) #7
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %sum) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call16
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @get(ptr addrspace(1) noundef %cell, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %cell.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cell, ptr %cell.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  call void @refresh(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  %3 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !47
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal void @refresh(ptr addrspace(1) noundef %cell) #0 gc "statepoint-example" {
entry:
  %cell.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %reads = alloca ptr addrspace(1), align 8
  %value = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_13 = alloca ptr addrspace(1), align 8
  %tmp14 = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %source = alloca ptr addrspace(1), align 8
  %receiver_19 = alloca ptr addrspace(1), align 8
  %tmp20 = alloca ptr addrspace(1), align 8
  %each_29 = alloca ptr addrspace(1), align 8
  %receiver_32 = alloca ptr addrspace(1), align 8
  %tmp33 = alloca i8, align 1
  %source41 = alloca ptr addrspace(1), align 8
  %receiver_42 = alloca ptr addrspace(1), align 8
  %tmp43 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cell, ptr %cell.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %0, i32 0, i32 5
  %1 = load i32, ptr addrspace(1) %state, align 8, !tbaa !40
  %cmp = icmp eq i32 %1, 1
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sources = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load ptr addrspace(1), ptr addrspace(1) %sources, align 8, !tbaa !38
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %cmp1 = icmp slt i32 %2, %5
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %6 = phi i1 [ false, %for.cond ], [ %cmp1, %land.rhs ]
  br i1 %6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %land.end
  %7 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sources2 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %7, i32 0, i32 3
  %8 = load ptr addrspace(1), ptr addrspace(1) %sources2, align 8, !tbaa !38
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %8, i32 noundef %9) #7
  call void @refresh(ptr addrspace(1) noundef %call) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !87

for.end:                                          ; preds = %for.cond.cleanup
  %11 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state3 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %11, i32 0, i32 5
  %12 = load i32, ptr addrspace(1) %state3, align 8, !tbaa !40
  %cmp4 = icmp eq i32 %12, 2
  br i1 %cmp4, label %if.then, label %if.end56

if.then:                                          ; preds = %for.end
  call void @llvm.lifetime.start.p0(ptr %reads) #6
  %call5 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call5, ptr %reads, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %formula = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %formula, align 8, !tbaa !37
  store ptr addrspace(1) %14, ptr %receiver_, align 8, !tbaa !35
  %15 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.Formula, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !60
  %compute = getelementptr inbounds nuw %struct.FormulaClass, ptr %16, i32 0, i32 0
  %17 = load ptr, ptr %compute, align 8, !tbaa !88
  %18 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %19 = load ptr addrspace(1), ptr %reads, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) %17(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  store ptr addrspace(1) %call6, ptr %tmp, align 8, !tbaa !16
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %20 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !16
  store ptr addrspace(1) %20, ptr %value, align 8, !tbaa !16
  %21 = load ptr addrspace(1), ptr %reads, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sources7 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %22, i32 0, i32 3
  %23 = load ptr addrspace(1), ptr addrspace(1) %sources7, align 8, !tbaa !38
  %call8 = call zeroext i1 @same_items(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %23) #7
  br i1 %call8, label %if.end, label %if.then9

if.then9:                                         ; preds = %if.then
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %24 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sources10 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %24, i32 0, i32 3
  %25 = load ptr addrspace(1), ptr addrspace(1) %sources10, align 8, !tbaa !38
  %call11 = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %25) #7
  store ptr addrspace(1) %call11, ptr %each_, align 8, !tbaa !16
  br label %for.cond12

for.cond12:                                       ; preds = %for.end27, %if.then9
  call void @llvm.lifetime.start.p0(ptr %receiver_13) #6
  %26 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %26, ptr %receiver_13, align 8, !tbaa !16
  %27 = load ptr addrspace(1), ptr %receiver_13, align 8, !tbaa !16
  %call15 = call ptr @find_interface(ptr addrspace(1) noundef %27, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call15, i32 0, i32 0
  %28 = load ptr, ptr %has_next, align 8, !tbaa !18
  %29 = load ptr addrspace(1), ptr %receiver_13, align 8, !tbaa !16
  %call16 = call zeroext i1 %28(ptr addrspace(1) noundef %29) #7
  %storedv = zext i1 %call16 to i8
  store i8 %storedv, ptr %tmp14, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_13) #6
  %30 = load i8, ptr %tmp14, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %30 to i1
  br i1 %loadedv, label %for.body18, label %for.cond.cleanup17

for.cond.cleanup17:                               ; preds = %for.cond12
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end28

for.body18:                                       ; preds = %for.cond12
  call void @llvm.lifetime.start.p0(ptr %source) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_19) #6
  %31 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %31, ptr %receiver_19, align 8, !tbaa !16
  %32 = load ptr addrspace(1), ptr %receiver_19, align 8, !tbaa !16
  %call21 = call ptr @find_interface(ptr addrspace(1) noundef %32, i32 noundef 1) #7
  %next = getelementptr inbounds nuw %struct.Iterator, ptr %call21, i32 0, i32 1
  %33 = load ptr, ptr %next, align 8, !tbaa !24
  %34 = load ptr addrspace(1), ptr %receiver_19, align 8, !tbaa !16
  %call22 = call ptr addrspace(1) %33(ptr addrspace(1) noundef %34) #7
  store ptr addrspace(1) %call22, ptr %tmp20, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_19) #6
  %35 = load ptr addrspace(1), ptr %tmp20, align 8, !tbaa !8
  store ptr addrspace(1) %35, ptr %source, align 8, !tbaa !8
  br label %for.cond23

for.cond23:                                       ; preds = %for.inc26, %for.body18
  %36 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %36, null
  br i1 %tobool, label %for.body25, label %for.cond.cleanup24

for.cond.cleanup24:                               ; preds = %for.cond23
  store i32 7, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %source) #6
  br label %for.end27

for.body25:                                       ; preds = %for.cond23
  %37 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %38 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  call void @unsubscribe(ptr addrspace(1) noundef %37, ptr addrspace(1) noundef %38) #7
  br label %for.inc26

for.inc26:                                        ; preds = %for.body25
  store ptr addrspace(1) null, ptr %source, align 8, !tbaa !8
  br label %for.cond23, !llvm.loop !90

for.end27:                                        ; preds = %for.cond.cleanup24
  br label %for.cond12, !llvm.loop !91

for.end28:                                        ; preds = %for.cond.cleanup17
  call void @llvm.lifetime.start.p0(ptr %each_29) #6
  %39 = load ptr addrspace(1), ptr %reads, align 8, !tbaa !8
  %call30 = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %39) #7
  store ptr addrspace(1) %call30, ptr %each_29, align 8, !tbaa !16
  br label %for.cond31

for.cond31:                                       ; preds = %for.end52, %for.end28
  call void @llvm.lifetime.start.p0(ptr %receiver_32) #6
  %40 = load ptr addrspace(1), ptr %each_29, align 8, !tbaa !16
  store ptr addrspace(1) %40, ptr %receiver_32, align 8, !tbaa !16
  %41 = load ptr addrspace(1), ptr %receiver_32, align 8, !tbaa !16
  %call34 = call ptr @find_interface(ptr addrspace(1) noundef %41, i32 noundef 1) #7
  %has_next35 = getelementptr inbounds nuw %struct.Iterator, ptr %call34, i32 0, i32 0
  %42 = load ptr, ptr %has_next35, align 8, !tbaa !18
  %43 = load ptr addrspace(1), ptr %receiver_32, align 8, !tbaa !16
  %call36 = call zeroext i1 %42(ptr addrspace(1) noundef %43) #7
  %storedv37 = zext i1 %call36 to i8
  store i8 %storedv37, ptr %tmp33, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_32) #6
  %44 = load i8, ptr %tmp33, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv38 = trunc i8 %44 to i1
  br i1 %loadedv38, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %for.cond31
  store i32 10, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_29) #6
  br label %for.end53

for.body40:                                       ; preds = %for.cond31
  call void @llvm.lifetime.start.p0(ptr %source41) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_42) #6
  %45 = load ptr addrspace(1), ptr %each_29, align 8, !tbaa !16
  store ptr addrspace(1) %45, ptr %receiver_42, align 8, !tbaa !16
  %46 = load ptr addrspace(1), ptr %receiver_42, align 8, !tbaa !16
  %call44 = call ptr @find_interface(ptr addrspace(1) noundef %46, i32 noundef 1) #7
  %next45 = getelementptr inbounds nuw %struct.Iterator, ptr %call44, i32 0, i32 1
  %47 = load ptr, ptr %next45, align 8, !tbaa !24
  %48 = load ptr addrspace(1), ptr %receiver_42, align 8, !tbaa !16
  %call46 = call ptr addrspace(1) %47(ptr addrspace(1) noundef %48) #7
  store ptr addrspace(1) %call46, ptr %tmp43, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_42) #6
  %49 = load ptr addrspace(1), ptr %tmp43, align 8, !tbaa !8
  store ptr addrspace(1) %49, ptr %source41, align 8, !tbaa !8
  br label %for.cond47

for.cond47:                                       ; preds = %for.inc51, %for.body40
  %50 = load ptr addrspace(1), ptr %source41, align 8, !tbaa !8
  %tobool48 = icmp ne ptr addrspace(1) %50, null
  br i1 %tobool48, label %for.body50, label %for.cond.cleanup49

for.cond.cleanup49:                               ; preds = %for.cond47
  store i32 12, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %source41) #6
  br label %for.end52

for.body50:                                       ; preds = %for.cond47
  %51 = load ptr addrspace(1), ptr %source41, align 8, !tbaa !8
  %observers = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %51, i32 0, i32 4
  %52 = load ptr addrspace(1), ptr addrspace(1) %observers, align 8, !tbaa !39
  %53 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %52, ptr addrspace(1) noundef %53) #7
  br label %for.inc51

for.inc51:                                        ; preds = %for.body50
  store ptr addrspace(1) null, ptr %source41, align 8, !tbaa !8
  br label %for.cond47, !llvm.loop !92

for.end52:                                        ; preds = %for.cond.cleanup49
  br label %for.cond31, !llvm.loop !93

for.end53:                                        ; preds = %for.cond.cleanup39
  %54 = load ptr addrspace(1), ptr %reads, align 8, !tbaa !8
  %55 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sources54 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %55, i32 0, i32 3
  store ptr addrspace(1) %54, ptr addrspace(1) %sources54, align 8, !tbaa !38
  br label %if.end

if.end:                                           ; preds = %for.end53, %if.then
  %56 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %sheet = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %56, i32 0, i32 0
  %57 = load ptr addrspace(1), ptr addrspace(1) %sheet, align 8, !tbaa !36
  %computed = getelementptr inbounds nuw %struct.Sheet, ptr addrspace(1) %57, i32 0, i32 1
  %58 = load i64, ptr addrspace(1) %computed, align 8, !tbaa !31
  %inc55 = add i64 %58, 1
  store i64 %inc55, ptr addrspace(1) %computed, align 8, !tbaa !31
  %59 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %60 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  call void @set(ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %60) #7
  call void @llvm.lifetime.end.p0(ptr %value) #6
  call void @llvm.lifetime.end.p0(ptr %reads) #6
  br label %if.end56

if.end56:                                         ; preds = %if.end, %for.end
  %61 = load ptr addrspace(1), ptr %cell.addr, align 8, !tbaa !8
  %state57 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %61, i32 0, i32 5
  store i32 0, ptr addrspace(1) %state57, align 8, !tbaa !40
  ret void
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !52
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !58
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !52
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !55
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @same_items(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !54
  %cmp = icmp ne i32 %1, %3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 false, ptr %retval, align 1
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !54
  %cmp3 = icmp slt i32 %4, %6
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %7, i32 noundef %8) #7
  %9 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %9, i32 noundef %10) #7
  %cmp5 = icmp ne ptr addrspace(1) %call, %call4
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %for.body
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end7:                                          ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end7
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %11, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !94

cleanup:                                          ; preds = %if.then6, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 2, label %for.end
    i32 1, label %return
  ]

for.end:                                          ; preds = %cleanup
  store i1 true, ptr %retval, align 1
  br label %return

return:                                           ; preds = %for.end, %cleanup, %if.then
  %12 = load i1, ptr %retval, align 1
  ret i1 %12

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal void @unsubscribe(ptr addrspace(1) noundef %source, ptr addrspace(1) noundef %observer) #0 gc "statepoint-example" {
entry:
  %source.addr = alloca ptr addrspace(1), align 8
  %observer.addr = alloca ptr addrspace(1), align 8
  %observers = alloca ptr addrspace(1), align 8
  %at = alloca i32, align 4
  %last = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store ptr addrspace(1) %observer, ptr %observer.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %observers) #6
  %0 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %observers1 = getelementptr inbounds nuw %struct.Cell, ptr addrspace(1) %0, i32 0, i32 4
  %1 = load ptr addrspace(1), ptr addrspace(1) %observers1, align 8, !tbaa !39
  store ptr addrspace(1) %1, ptr %observers, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %at) #6
  store i32 0, ptr %at, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %2 = load ptr addrspace(1), ptr %observers, align 8, !tbaa !8
  %3 = load i32, ptr %at, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %2, i32 noundef %3) #7
  %4 = load ptr addrspace(1), ptr %observer.addr, align 8, !tbaa !8
  %cmp = icmp ne ptr addrspace(1) %call, %4
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %5 = load i32, ptr %at, align 4, !tbaa !2
  %inc = add i32 %5, 1
  store i32 %inc, ptr %at, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !95

while.end:                                        ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %last) #6
  %6 = load ptr addrspace(1), ptr %observers, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call2, ptr %last, align 8, !tbaa !8
  %7 = load i32, ptr %at, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %observers, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %cmp3 = icmp slt i32 %7, %9
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %while.end
  %10 = load ptr addrspace(1), ptr %observers, align 8, !tbaa !8
  %11 = load i32, ptr %at, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %last, align 8, !tbaa !8
  call void @list_set(ptr addrspace(1) noundef %10, i32 noundef %11, ptr addrspace(1) noundef %12) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %while.end
  call void @llvm.lifetime.end.p0(ptr %last) #6
  call void @llvm.lifetime.end.p0(ptr %at) #6
  call void @llvm.lifetime.end.p0(ptr %observers) #6
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %list) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !54
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !54
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !54
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #6
  ret ptr addrspace(1) %8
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !52
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !58
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !52
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !55
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @spread_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %pair = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %pair) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cell = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %cell, align 8, !tbaa !82
  %3 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @get(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call, ptr %cast_, align 8, !tbaa !16
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %tobool = icmp ne ptr addrspace(1) %4, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %5 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %cmp = icmp ne ptr %6, @Pair_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %7 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  store ptr addrspace(1) %7, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %pair, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %pair, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !96
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %10) #7
  %11 = load ptr addrspace(1), ptr %pair, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !98
  %call2 = call i64 @unbox(ptr addrspace(1) noundef %12) #7
  %sub = sub i64 %call1, %call2
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %13, i32 0, i32 3
  %14 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !84
  %add = add i64 %sub, %14
  %call3 = call ptr addrspace(1) @box(i64 noundef %add) #7
  call void @llvm.lifetime.end.p0(ptr %pair) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @pair_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i8, align 1
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  %receiver_11 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca i8, align 1
  %cast_15 = alloca ptr addrspace(1), align 8
  %tmp22 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %1 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !16
  store ptr addrspace(1) %1, ptr %tested_, align 8, !tbaa !16
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !16
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %3 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %cmp = icmp eq ptr %4, @Pair_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %5 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %5 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %6 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %6, 0
  br i1 %tobool1, label %land.lhs.true, label %land.end27

land.lhs.true:                                    ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !98
  store ptr addrspace(1) %8, ptr %receiver_, align 8, !tbaa !16
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class3 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !41
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %10, i32 0, i32 2
  %11 = load ptr, ptr %equals, align 8, !tbaa !44
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %13 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !16
  store ptr addrspace(1) %13, ptr %cast_, align 8, !tbaa !16
  %14 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %tobool4 = icmp ne ptr addrspace(1) %14, null
  br i1 %tobool4, label %land.lhs.true5, label %if.end

land.lhs.true5:                                   ; preds = %land.lhs.true
  %15 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %class6 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !41
  %cmp7 = icmp ne ptr %16, @Pair_class
  br i1 %cmp7, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true5
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true5, %land.lhs.true
  %17 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  store ptr addrspace(1) %17, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %18 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %first9 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %first9, align 8, !tbaa !98
  %call = call zeroext i1 %11(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %19) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp2, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %20 = load i8, ptr %tmp2, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %20 to i1
  br i1 %loadedv, label %land.rhs10, label %land.end27

land.rhs10:                                       ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %receiver_11) #6
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !96
  store ptr addrspace(1) %22, ptr %receiver_11, align 8, !tbaa !16
  %23 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !16
  %class13 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr, ptr addrspace(1) %class13, align 8, !tbaa !41
  %equals14 = getelementptr inbounds nuw %struct.ObjectClass, ptr %24, i32 0, i32 2
  %25 = load ptr, ptr %equals14, align 8, !tbaa !44
  %26 = load ptr addrspace(1), ptr %receiver_11, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %cast_15) #6
  %27 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !16
  store ptr addrspace(1) %27, ptr %cast_15, align 8, !tbaa !16
  %28 = load ptr addrspace(1), ptr %cast_15, align 8, !tbaa !16
  %tobool16 = icmp ne ptr addrspace(1) %28, null
  br i1 %tobool16, label %land.lhs.true17, label %if.end21

land.lhs.true17:                                  ; preds = %land.rhs10
  %29 = load ptr addrspace(1), ptr %cast_15, align 8, !tbaa !16
  %class18 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !41
  %cmp19 = icmp ne ptr %30, @Pair_class
  br i1 %cmp19, label %if.then20, label %if.end21

if.then20:                                        ; preds = %land.lhs.true17
  call void @fail() #8
  unreachable

if.end21:                                         ; preds = %land.lhs.true17, %land.rhs10
  %31 = load ptr addrspace(1), ptr %cast_15, align 8, !tbaa !16
  store ptr addrspace(1) %31, ptr %tmp22, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_15) #6
  %32 = load ptr addrspace(1), ptr %tmp22, align 8, !tbaa !8
  %second23 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %second23, align 8, !tbaa !96
  %call24 = call zeroext i1 %25(ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %33) #7
  %storedv25 = zext i1 %call24 to i8
  store i8 %storedv25, ptr %tmp12, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_11) #6
  %34 = load i8, ptr %tmp12, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv26 = trunc i8 %34 to i1
  br label %land.end27

land.end27:                                       ; preds = %if.end21, %if.end, %land.end
  %35 = phi i1 [ false, %if.end ], [ false, %land.end ], [ %loadedv26, %if.end21 ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %35
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @extremes_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %least = alloca ptr addrspace(1), align 8
  %most = alloca ptr addrspace(1), align 8
  %each_ = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %cleanup.dest.slot = alloca i32, align 4
  %cell = alloca ptr addrspace(1), align 8
  %receiver_3 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  %value = alloca ptr addrspace(1), align 8
  %pair = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp23 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %least) #6
  store ptr addrspace(1) null, ptr %least, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %most) #6
  store ptr addrspace(1) null, ptr %most, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %each_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %cells = getelementptr inbounds nuw %struct.OverCells, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %cells, align 8, !tbaa !79
  %call = call ptr addrspace(1) @iterate(ptr addrspace(1) noundef %1) #7
  store ptr addrspace(1) %call, ptr %each_, align 8, !tbaa !16
  br label %for.cond

for.cond:                                         ; preds = %for.end, %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %2 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !16
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call1 = call ptr @find_interface(ptr addrspace(1) noundef %3, i32 noundef 1) #7
  %has_next = getelementptr inbounds nuw %struct.Iterator, ptr %call1, i32 0, i32 0
  %4 = load ptr, ptr %has_next, align 8, !tbaa !18
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %call2 = call zeroext i1 %4(ptr addrspace(1) noundef %5) #7
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load i8, ptr %tmp, align 1, !tbaa !20, !range !22, !noundef !23
  %loadedv = trunc i8 %6 to i1
  br i1 %loadedv, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %each_) #6
  br label %for.end21

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_3) #6
  %7 = load ptr addrspace(1), ptr %each_, align 8, !tbaa !16
  store ptr addrspace(1) %7, ptr %receiver_3, align 8, !tbaa !16
  %8 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !16
  %call5 = call ptr @find_interface(ptr addrspace(1) noundef %8, i32 noundef 1) #7
  %next = getelementptr inbounds nuw %struct.Iterator, ptr %call5, i32 0, i32 1
  %9 = load ptr, ptr %next, align 8, !tbaa !24
  %10 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !16
  %call6 = call ptr addrspace(1) %9(ptr addrspace(1) noundef %10) #7
  store ptr addrspace(1) %call6, ptr %tmp4, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_3) #6
  %11 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %cell, align 8, !tbaa !8
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc, %for.body
  %12 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond7
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end

for.body9:                                        ; preds = %for.cond7
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %13 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call10 = call ptr addrspace(1) @get(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  store ptr addrspace(1) %call10, ptr %value, align 8, !tbaa !16
  %15 = load ptr addrspace(1), ptr %least, align 8, !tbaa !16
  %tobool11 = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool11, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %for.body9
  %16 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  %call12 = call i64 @unbox(ptr addrspace(1) noundef %16) #7
  %17 = load ptr addrspace(1), ptr %least, align 8, !tbaa !16
  %call13 = call i64 @unbox(ptr addrspace(1) noundef %17) #7
  %cmp = icmp slt i64 %call12, %call13
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body9
  %18 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  store ptr addrspace(1) %18, ptr %least, align 8, !tbaa !16
  br label %if.end

if.end:                                           ; preds = %if.then, %lor.lhs.false
  %19 = load ptr addrspace(1), ptr %most, align 8, !tbaa !16
  %tobool14 = icmp ne ptr addrspace(1) %19, null
  br i1 %tobool14, label %lor.lhs.false15, label %if.then19

lor.lhs.false15:                                  ; preds = %if.end
  %20 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  %call16 = call i64 @unbox(ptr addrspace(1) noundef %20) #7
  %21 = load ptr addrspace(1), ptr %most, align 8, !tbaa !16
  %call17 = call i64 @unbox(ptr addrspace(1) noundef %21) #7
  %cmp18 = icmp sgt i64 %call16, %call17
  br i1 %cmp18, label %if.then19, label %if.end20

if.then19:                                        ; preds = %lor.lhs.false15, %if.end
  %22 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  store ptr addrspace(1) %22, ptr %most, align 8, !tbaa !16
  br label %if.end20

if.end20:                                         ; preds = %if.then19, %lor.lhs.false15
  call void @llvm.lifetime.end.p0(ptr %value) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end20
  store ptr addrspace(1) null, ptr %cell, align 8, !tbaa !8
  br label %for.cond7, !llvm.loop !99

for.end:                                          ; preds = %for.cond.cleanup8
  br label %for.cond, !llvm.loop !100

for.end21:                                        ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %pair) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call22 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call22, ptr %made_, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %23, i32 0, i32 1
  store ptr @Pair_class, ptr addrspace(1) %class, align 8, !tbaa !41
  %24 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %24, ptr %tmp23, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %25 = load ptr addrspace(1), ptr %tmp23, align 8, !tbaa !8
  store ptr addrspace(1) %25, ptr %pair, align 8, !tbaa !8
  %26 = load ptr addrspace(1), ptr %least, align 8, !tbaa !16
  %27 = load ptr addrspace(1), ptr %pair, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %27, i32 0, i32 0
  store ptr addrspace(1) %26, ptr addrspace(1) %first, align 8, !tbaa !98
  %28 = load ptr addrspace(1), ptr %most, align 8, !tbaa !16
  %29 = load ptr addrspace(1), ptr %pair, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %29, i32 0, i32 1
  store ptr addrspace(1) %28, ptr addrspace(1) %second, align 8, !tbaa !96
  %30 = load ptr addrspace(1), ptr %pair, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %pair) #6
  call void @llvm.lifetime.end.p0(ptr %most) #6
  call void @llvm.lifetime.end.p0(ptr %least) #6
  ret ptr addrspace(1) %30
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @markup_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cell = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %cell, align 8, !tbaa !82
  %3 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @get(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %call) #7
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !84
  %add = add i64 100, %5
  %mul = mul i64 %call1, %add
  %div = sdiv i64 %mul, 100
  %call2 = call ptr addrspace(1) @box(i64 noundef %div) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cap_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %value = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %cell = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %cell, align 8, !tbaa !82
  %3 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @get(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call, ptr %value, align 8, !tbaa !16
  %4 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %4) #7
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load i64, ptr addrspace(1) %amount, align 8, !tbaa !84
  %cmp = icmp sle i64 %call1, %6
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %7 = load ptr addrspace(1), ptr %value, align 8, !tbaa !16
  br label %cond.end

cond.false:                                       ; preds = %entry
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount2 = getelementptr inbounds nuw %struct.OverCell, ptr addrspace(1) %8, i32 0, i32 3
  %9 = load i64, ptr addrspace(1) %amount2, align 8, !tbaa !84
  %call3 = call ptr addrspace(1) @box(i64 noundef %9) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %7, %cond.true ], [ %call3, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %value) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @choice_compute(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %reads) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %reads.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reads, ptr %reads.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %test = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %test, align 8, !tbaa !63
  %3 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @get(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3) #7
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %call) #7
  %div = sdiv i64 %call1, 200
  %rem = srem i64 %div, 2
  %cmp = icmp eq i64 %rem, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %even = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %even, align 8, !tbaa !65
  br label %cond.end

cond.false:                                       ; preds = %entry
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %odd = getelementptr inbounds nuw %struct.Choice, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr addrspace(1) %odd, align 8, !tbaa !66
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %5, %cond.true ], [ %7, %cond.false ]
  %8 = load ptr addrspace(1), ptr %reads.addr, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @get(ptr addrspace(1) noundef %cond, ptr addrspace(1) noundef %8) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call2
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @list_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %at, align 8, !tbaa !101
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %list = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !67
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !54
  %cmp = icmp slt i32 %2, %5
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @list_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %list = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !67
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.ListIterator, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load i32, ptr addrspace(1) %at, align 8, !tbaa !101
  %inc = add i32 %4, 1
  store i32 %inc, ptr addrspace(1) %at, align 8, !tbaa !101
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %2, i32 noundef %4) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!11 = !{!"", !9, i64 0, !7, i64 8, !7, i64 16}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = distinct !{!15, !13}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 _ZTS6Object", !9, i64 0}
!18 = !{!19, !9, i64 0}
!19 = !{!"", !9, i64 0, !9, i64 8}
!20 = !{!21, !21, i64 0}
!21 = !{!"_Bool", !4, i64 0}
!22 = !{i8 0, i8 2}
!23 = !{}
!24 = !{!19, !9, i64 8}
!25 = !{!26, !21, i64 44}
!26 = !{!"", !9, i64 0, !27, i64 8, !17, i64 16, !9, i64 24, !9, i64 32, !3, i64 40, !21, i64 44}
!27 = !{!"p1 _ZTS7Formula", !9, i64 0}
!28 = distinct !{!28, !13}
!29 = distinct !{!29, !13}
!30 = distinct !{!30, !13}
!31 = !{!11, !7, i64 8}
!32 = !{!11, !7, i64 16}
!33 = !{!34, !7, i64 0}
!34 = !{!"", !7, i64 0}
!35 = !{!27, !27, i64 0}
!36 = !{!26, !9, i64 0}
!37 = !{!26, !27, i64 8}
!38 = !{!26, !9, i64 24}
!39 = !{!26, !9, i64 32}
!40 = !{!26, !3, i64 40}
!41 = !{!42, !43, i64 16}
!42 = !{!"Object", !4, i64 0, !43, i64 16}
!43 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!44 = !{!45, !9, i64 16}
!45 = !{!"ObjectClass", !46, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!46 = !{!"p1 omnipotent char", !9, i64 0}
!47 = !{!26, !17, i64 16}
!48 = distinct !{!48, !13}
!49 = distinct !{!49, !13}
!50 = !{!51, !7, i64 24}
!51 = !{!"", !4, i64 0, !17, i64 16, !7, i64 24}
!52 = !{!53, !9, i64 0}
!53 = !{!"", !9, i64 0, !3, i64 8}
!54 = !{!53, !3, i64 8}
!55 = !{!56, !3, i64 8}
!56 = !{!"", !57, i64 0, !3, i64 8, !3, i64 12}
!57 = !{!"any p2 pointer", !9, i64 0}
!58 = !{!56, !57, i64 0}
!59 = distinct !{!59, !13}
!60 = !{!61, !62, i64 24}
!61 = !{!"Formula", !4, i64 0, !62, i64 24}
!62 = !{!"p1 _ZTS12FormulaClass", !9, i64 0}
!63 = !{!64, !9, i64 0}
!64 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !4, i64 24, !27, i64 24}
!65 = !{!64, !9, i64 8}
!66 = !{!64, !9, i64 16}
!67 = !{!68, !9, i64 0}
!68 = !{!"", !9, i64 0, !4, i64 8, !17, i64 16, !3, i64 24}
!69 = !{!45, !9, i64 24}
!70 = !{!71, !3, i64 0}
!71 = !{!"", !3, i64 0, !9, i64 8}
!72 = distinct !{!72, !13}
!73 = !{!71, !9, i64 8}
!74 = distinct !{!74, !13}
!75 = distinct !{!75, !13}
!76 = distinct !{!76, !13}
!77 = !{!57, !57, i64 0}
!78 = !{!62, !62, i64 0}
!79 = !{!80, !9, i64 0}
!80 = !{!"", !9, i64 0, !4, i64 8, !27, i64 24}
!81 = distinct !{!81, !13}
!82 = !{!83, !9, i64 0}
!83 = !{!"", !9, i64 0, !4, i64 8, !27, i64 24, !7, i64 32}
!84 = !{!83, !7, i64 32}
!85 = distinct !{!85, !13}
!86 = distinct !{!86, !13}
!87 = distinct !{!87, !13}
!88 = !{!89, !9, i64 0}
!89 = !{!"FormulaClass", !9, i64 0}
!90 = distinct !{!90, !13}
!91 = distinct !{!91, !13}
!92 = distinct !{!92, !13}
!93 = distinct !{!93, !13}
!94 = distinct !{!94, !13}
!95 = distinct !{!95, !13}
!96 = !{!97, !17, i64 8}
!97 = !{!"", !17, i64 0, !17, i64 8, !4, i64 16, !17, i64 16}
!98 = !{!97, !17, i64 0}
!99 = distinct !{!99, !13}
!100 = distinct !{!100, !13}
!101 = !{!68, !3, i64 24}
