; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.KeyClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.Comparable = type { ptr }
%struct.ComparatorClass = type { ptr }
%struct.Random = type { i64 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Object = type { [1 x ptr addrspace(1)], ptr }
%struct.Name = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Sale = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32, i32, i32, i32 }
%struct.Group = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i64 }
%struct.Comparator = type { [2 x ptr addrspace(1)], ptr }
%struct.Key = type { [0 x ptr addrspace(1)], ptr }
%struct.ByKey = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Chained = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Reversed = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Amount = type { [1 x ptr addrspace(1)], ptr, i64 }
%struct.Interface = type { i32, ptr }

@Customer = internal constant %struct.KeyClass { ptr @customer_of }, align 8
@Day = internal constant %struct.KeyClass { ptr @day_of }, align 8
@Region = internal constant %struct.KeyClass { ptr @region_of }, align 8
@Worth = internal constant %struct.KeyClass { ptr @worth_of }, align 8
@Name_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr @name_interfaces }, align 8
@Sale_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [5 x i8] c"Name\00", align 1
@name_comparable = internal constant %struct.Comparable { ptr @name_compare_to }, align 8
@name_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @name_comparable }, { i32, [4 x i8], ptr } zeroinitializer], align 16
@.str.2 = private unnamed_addr constant [5 x i8] c"Sale\00", align 1
@Revenue = internal constant %struct.KeyClass { ptr @revenue_of }, align 8
@Group_class = internal constant %struct.ObjectClass { ptr @.str.5, ptr null, ptr null, ptr null }, align 8
@Amount_class = internal constant %struct.ObjectClass { ptr @.str.3, ptr null, ptr null, ptr @amount_interfaces }, align 8
@.str.3 = private unnamed_addr constant [7 x i8] c"Amount\00", align 1
@amount_comparable = internal constant %struct.Comparable { ptr @amount_compare_to }, align 8
@amount_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @amount_comparable }, { i32, [4 x i8], ptr } zeroinitializer], align 16
@.str.5 = private unnamed_addr constant [6 x i8] c"Group\00", align 1
@ByKey_class = internal constant %struct.ComparatorClass { ptr @by_key_compare }, align 8
@Chained_class = internal constant %struct.ComparatorClass { ptr @chained_compare }, align 8
@Reversed_class = internal constant %struct.ComparatorClass { ptr @reversed_compare }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %customers = alloca i64, align 8
  %regions = alloca i64, align 8
  %left = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %sales = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 67) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %customers) #6
  store i64 0, ptr %customers, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %regions) #6
  store i64 0, ptr %regions, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  store i64 %0, ptr %left, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc19, %entry
  %1 = load i64, ptr %left, align 8, !tbaa !6
  %cmp = icmp sgt i64 %1, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %left) #6
  br label %for.end20

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %sales) #6
  %call1 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call1, ptr %sales, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %2, 2000
  br i1 %cmp3, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond2
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %conv = sext i32 %3 to i64
  %4 = load i64, ptr %left, align 8, !tbaa !6
  %cmp4 = icmp slt i64 %conv, %4
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond2
  %5 = phi i1 [ false, %for.cond2 ], [ %cmp4, %land.rhs ]
  br i1 %5, label %for.body7, label %for.cond.cleanup6

for.cond.cleanup6:                                ; preds = %land.end
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body7:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %sales, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @random_sale(ptr addrspace(1) noundef %7) #7
  call void @list_add(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call8) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body7
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %8, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond2, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup6
  %9 = load ptr addrspace(1), ptr %sales, align 8, !tbaa !8
  %call9 = call ptr addrspace(1) @by(ptr noundef @Customer) #7
  %call10 = call ptr addrspace(1) @by(ptr noundef @Day) #7
  %call11 = call i64 @report(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call9, ptr addrspace(1) noundef %call10) #7
  %10 = load i64, ptr %customers, align 8, !tbaa !6
  %add = add i64 %10, %call11
  store i64 %add, ptr %customers, align 8, !tbaa !6
  %11 = load ptr addrspace(1), ptr %sales, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @by(ptr noundef @Region) #7
  %call13 = call ptr addrspace(1) @by(ptr noundef @Day) #7
  %call14 = call ptr addrspace(1) @chained(ptr addrspace(1) noundef %call12, ptr addrspace(1) noundef %call13) #7
  %call15 = call ptr addrspace(1) @by(ptr noundef @Worth) #7
  %call16 = call ptr addrspace(1) @reversed(ptr addrspace(1) noundef %call15) #7
  %call17 = call i64 @report(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call14, ptr addrspace(1) noundef %call16) #7
  %12 = load i64, ptr %regions, align 8, !tbaa !6
  %add18 = add i64 %12, %call17
  store i64 %add18, ptr %regions, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %sales) #6
  br label %for.inc19

for.inc19:                                        ; preds = %for.end
  %13 = load i64, ptr %left, align 8, !tbaa !6
  %sub = sub i64 %13, 2000
  store i64 %sub, ptr %left, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !12

for.end20:                                        ; preds = %for.cond.cleanup
  %14 = load i64, ptr %customers, align 8, !tbaa !6
  call void @print_i64(i64 noundef %14) #7
  %15 = load i64, ptr %regions, align 8, !tbaa !6
  call void @print_i64(i64 noundef %15) #7
  call void @llvm.lifetime.end.p0(ptr %regions) #6
  call void @llvm.lifetime.end.p0(ptr %customers) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !13
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !15
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !15
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !15
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !17
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !17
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !17
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !15
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !15
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !18
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !21
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !18
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !22

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !15
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !21
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !17
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !15
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !18
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !17
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !17
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_sale(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %name = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %sale = alloca ptr addrspace(1), align 8
  %made_10 = alloca ptr addrspace(1), align 8
  %tmp13 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %name) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Name_class, ptr addrspace(1) %class, align 8, !tbaa !23
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %name, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 3) #7
  %add = add i32 3, %call1
  %call2 = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  %4 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %letters, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %letters3 = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %letters3, align 8, !tbaa !26
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %5, %8
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call4 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef 3) #7
  %add5 = add i32 97, %call4
  %conv = trunc i32 %add5 to i8
  %10 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %letters6 = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %letters6, align 8, !tbaa !26
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %letters7 = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %letters7, align 8, !tbaa !26
  %length8 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length8, align 4, !tbaa !2
  %call9 = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call9 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !29
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !30

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %sale) #6
  call void @llvm.lifetime.start.p0(ptr %made_10) #6
  %call11 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #7
  store ptr addrspace(1) %call11, ptr %made_10, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %made_10, align 8, !tbaa !8
  %class12 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %17, i32 0, i32 1
  store ptr @Sale_class, ptr addrspace(1) %class12, align 8, !tbaa !23
  %18 = load ptr addrspace(1), ptr %made_10, align 8, !tbaa !8
  store ptr addrspace(1) %18, ptr %tmp13, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_10) #6
  %19 = load ptr addrspace(1), ptr %tmp13, align 8, !tbaa !8
  store ptr addrspace(1) %19, ptr %sale, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  %customer = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %21, i32 0, i32 0
  store ptr addrspace(1) %20, ptr addrspace(1) %customer, align 8, !tbaa !31
  %22 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call14 = call i32 @below(ptr addrspace(1) noundef %22, i32 noundef 8) #7
  %23 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  %region = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %23, i32 0, i32 3
  store i32 %call14, ptr addrspace(1) %region, align 8, !tbaa !33
  %24 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call15 = call i32 @below(ptr addrspace(1) noundef %24, i32 noundef 30) #7
  %25 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %25, i32 0, i32 4
  store i32 %call15, ptr addrspace(1) %day, align 4, !tbaa !34
  %26 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call16 = call i32 @below(ptr addrspace(1) noundef %26, i32 noundef 20) #7
  %add17 = add i32 1, %call16
  %27 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %27, i32 0, i32 5
  store i32 %add17, ptr addrspace(1) %quantity, align 8, !tbaa !35
  %28 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call18 = call i32 @below(ptr addrspace(1) noundef %28, i32 noundef 9900) #7
  %add19 = add i32 100, %call18
  %29 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %29, i32 0, i32 6
  store i32 %add19, ptr addrspace(1) %price, align 4, !tbaa !36
  %30 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %sale) #6
  call void @llvm.lifetime.end.p0(ptr %name) #6
  ret ptr addrspace(1) %30
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal i64 @report(ptr addrspace(1) noundef %sales, ptr addrspace(1) noundef %grouping, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %sales.addr = alloca ptr addrspace(1), align 8
  %grouping.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %groups = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %i = alloca i32, align 4
  %group = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  %cast_6 = alloca ptr addrspace(1), align 8
  %tmp14 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sales, ptr %sales.addr, align 8, !tbaa !8
  store ptr addrspace(1) %grouping, ptr %grouping.addr, align 8, !tbaa !37
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !37
  %0 = load ptr addrspace(1), ptr %sales.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %grouping.addr, align 8, !tbaa !37
  %2 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !37
  %call = call ptr addrspace(1) @chained(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  call void @sort(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  call void @llvm.lifetime.start.p0(ptr %groups) #6
  %3 = load ptr addrspace(1), ptr %sales.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %grouping.addr, align 8, !tbaa !37
  %call1 = call ptr addrspace(1) @group_runs(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4) #7
  store ptr addrspace(1) %call1, ptr %groups, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %groups, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @by(ptr noundef @Revenue) #7
  %call3 = call ptr addrspace(1) @reversed(ptr addrspace(1) noundef %call2) #7
  call void @sort(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %call3) #7
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %groups, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %cmp = icmp slt i32 %6, %8
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %group) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %9 = load ptr addrspace(1), ptr %groups, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %9, i32 noundef %10) #7
  store ptr addrspace(1) %call4, ptr %cast_, align 8, !tbaa !39
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %11, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %12 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp5 = icmp ne ptr %13, @Group_class
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body
  %14 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %14, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %15 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %group, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %first) #6
  call void @llvm.lifetime.start.p0(ptr %cast_6) #6
  %16 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %members = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %members, align 8, !tbaa !40
  %call7 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %17, i32 noundef 0) #7
  store ptr addrspace(1) %call7, ptr %cast_6, align 8, !tbaa !39
  %18 = load ptr addrspace(1), ptr %cast_6, align 8, !tbaa !39
  %tobool8 = icmp ne ptr addrspace(1) %18, null
  br i1 %tobool8, label %land.lhs.true9, label %if.end13

land.lhs.true9:                                   ; preds = %if.end
  %19 = load ptr addrspace(1), ptr %cast_6, align 8, !tbaa !39
  %class10 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr, ptr addrspace(1) %class10, align 8, !tbaa !23
  %cmp11 = icmp ne ptr %20, @Sale_class
  br i1 %cmp11, label %if.then12, label %if.end13

if.then12:                                        ; preds = %land.lhs.true9
  call void @fail() #8
  unreachable

if.end13:                                         ; preds = %land.lhs.true9, %if.end
  %21 = load ptr addrspace(1), ptr %cast_6, align 8, !tbaa !39
  store ptr addrspace(1) %21, ptr %tmp14, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_6) #6
  %22 = load ptr addrspace(1), ptr %tmp14, align 8, !tbaa !8
  store ptr addrspace(1) %22, ptr %first, align 8, !tbaa !8
  %23 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %23, 31
  %24 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %revenue = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %24, i32 0, i32 3
  %25 = load i64, ptr addrspace(1) %revenue, align 8, !tbaa !42
  %add = add i64 %mul, %25
  %26 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %members15 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %members15, align 8, !tbaa !40
  %size16 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %size16, align 8, !tbaa !17
  %29 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %29, i32 0, i32 6
  %30 = load i32, ptr addrspace(1) %price, align 4, !tbaa !36
  %mul17 = mul i32 %28, %30
  %conv = sext i32 %mul17 to i64
  %add18 = add i64 %add, %conv
  store i64 %add18, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %first) #6
  call void @llvm.lifetime.end.p0(ptr %group) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end13
  %31 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %31, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !43

for.end:                                          ; preds = %for.cond.cleanup
  %32 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %groups) #6
  ret i64 %32
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @by(ptr noundef %key) #0 gc "statepoint-example" {
entry:
  %key.addr = alloca ptr, align 8
  %order = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %made_1 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  store ptr %key, ptr %key.addr, align 8, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr %order) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @ByKey_class, ptr addrspace(1) %class, align 8, !tbaa !46
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %order, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %made_1) #6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call2, ptr %made_1, align 8, !tbaa !8
  %3 = load ptr, ptr %key.addr, align 8, !tbaa !44
  %4 = load ptr addrspace(1), ptr %made_1, align 8, !tbaa !8
  %class3 = getelementptr inbounds nuw %struct.Key, ptr addrspace(1) %4, i32 0, i32 1
  store ptr %3, ptr addrspace(1) %class3, align 8, !tbaa !49
  %5 = load ptr addrspace(1), ptr %made_1, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %tmp4, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_1) #6
  %6 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  %key5 = getelementptr inbounds nuw %struct.ByKey, ptr addrspace(1) %7, i32 0, i32 0
  store ptr addrspace(1) %6, ptr addrspace(1) %key5, align 8, !tbaa !51
  %8 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %order) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @chained(ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %first.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  %order = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !37
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %order) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Chained_class, ptr addrspace(1) %class, align 8, !tbaa !46
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %order, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  %first1 = getelementptr inbounds nuw %struct.Chained, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %first1, align 8, !tbaa !54
  %5 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !37
  %6 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  %second2 = getelementptr inbounds nuw %struct.Chained, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %second2, align 8, !tbaa !56
  %7 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %order) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @reversed(ptr addrspace(1) noundef %forward) #0 gc "statepoint-example" {
entry:
  %forward.addr = alloca ptr addrspace(1), align 8
  %order = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %forward, ptr %forward.addr, align 8, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %order) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Reversed_class, ptr addrspace(1) %class, align 8, !tbaa !46
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %order, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %forward.addr, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  %forward1 = getelementptr inbounds nuw %struct.Reversed, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %forward1, align 8, !tbaa !57
  %5 = load ptr addrspace(1), ptr %order, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %order) #6
  ret ptr addrspace(1) %5
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !59
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !59
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !21
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !18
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

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #2 gc "statepoint-example" {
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
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !13
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !13
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal i32 @name_compare_to(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %a = alloca ptr addrspace(1), align 8
  %b = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %a) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %letters, align 8, !tbaa !26
  store ptr addrspace(1) %1, ptr %a, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %b) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %2 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !39
  store ptr addrspace(1) %2, ptr %cast_, align 8, !tbaa !39
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %5, @Name_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %6, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %letters1 = getelementptr inbounds nuw %struct.Name, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %letters1, align 8, !tbaa !26
  store ptr addrspace(1) %8, ptr %b, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %9, %11
  br i1 %cmp2, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %cmp4 = icmp slt i32 %12, %14
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %15 = phi i1 [ false, %for.cond ], [ %cmp4, %land.rhs ]
  br i1 %15, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %land.end
  %16 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %17, i32 noundef %19) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %20 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !29
  %conv = sext i8 %20 to i32
  %21 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %elements6 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length7 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length7, align 4, !tbaa !2
  %call8 = call i32 @checked(i32 noundef %22, i32 noundef %24) #7
  %idxprom9 = sext i32 %call8 to i64
  %arrayidx10 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements6, i64 0, i64 %idxprom9
  %25 = load i8, ptr addrspace(1) %arrayidx10, align 1, !tbaa !29
  %conv11 = sext i8 %25 to i32
  %cmp12 = icmp ne i32 %conv, %conv11
  br i1 %cmp12, label %if.then14, label %if.end27

if.then14:                                        ; preds = %for.body
  %26 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %elements15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %28 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length16 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %call17 = call i32 @checked(i32 noundef %27, i32 noundef %29) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements15, i64 0, i64 %idxprom18
  %30 = load i8, ptr addrspace(1) %arrayidx19, align 1, !tbaa !29
  %conv20 = sext i8 %30 to i32
  %31 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %elements21 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %31, i32 0, i32 2
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %33 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length22 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load i32, ptr addrspace(1) %length22, align 4, !tbaa !2
  %call23 = call i32 @checked(i32 noundef %32, i32 noundef %34) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements21, i64 0, i64 %idxprom24
  %35 = load i8, ptr addrspace(1) %arrayidx25, align 1, !tbaa !29
  %conv26 = sext i8 %35 to i32
  %sub = sub i32 %conv20, %conv26
  store i32 %sub, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end27:                                         ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end27
  %36 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %36, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !60

cleanup:                                          ; preds = %if.then14, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup31 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup
  %37 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length28 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %37, i32 0, i32 0
  %38 = load i32, ptr addrspace(1) %length28, align 4, !tbaa !2
  %39 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length29 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %39, i32 0, i32 0
  %40 = load i32, ptr addrspace(1) %length29, align 4, !tbaa !2
  %sub30 = sub i32 %38, %40
  store i32 %sub30, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup31

cleanup31:                                        ; preds = %for.end, %cleanup
  call void @llvm.lifetime.end.p0(ptr %b) #6
  call void @llvm.lifetime.end.p0(ptr %a) #6
  %41 = load i32, ptr %retval, align 4
  ret i32 %41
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

; Function Attrs: nounwind uwtable
define internal void @sort(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %order) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %order.addr = alloca ptr addrspace(1), align 8
  %sorted = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %sorted) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @to_array(ptr addrspace(1) noundef %0) #7
  store ptr addrspace(1) %call, ptr %sorted, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @to_array(ptr addrspace(1) noundef %1) #7
  %2 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %5 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !37
  call void @merge_sort(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %2, i32 noundef 0, i32 noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !17
  %cmp = icmp slt i32 %6, %8
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %sorted, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call3 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @list_set(ptr addrspace(1) noundef %9, i32 noundef %10, ptr addrspace(1) noundef %16) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !61

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %sorted) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group_runs(ptr addrspace(1) noundef %sales, ptr addrspace(1) noundef %same) #0 gc "statepoint-example" {
entry:
  %sales.addr = alloca ptr addrspace(1), align 8
  %same.addr = alloca ptr addrspace(1), align 8
  %groups = alloca ptr addrspace(1), align 8
  %group = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %sale = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %made_ = alloca ptr addrspace(1), align 8
  %tmp7 = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp16 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sales, ptr %sales.addr, align 8, !tbaa !8
  store ptr addrspace(1) %same, ptr %same.addr, align 8, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %groups) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %groups, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %group) #6
  store ptr addrspace(1) null, ptr %group, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %sales.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %sale) #6
  %3 = load ptr addrspace(1), ptr %sales.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %3, i32 noundef %4) #7
  store ptr addrspace(1) %call1, ptr %sale, align 8, !tbaa !39
  %5 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %5, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %same.addr, align 8, !tbaa !37
  store ptr addrspace(1) %6, ptr %receiver_, align 8, !tbaa !37
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !46
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %compare, align 8, !tbaa !62
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %members = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %members, align 8, !tbaa !40
  %call2 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %12, i32 noundef 0) #7
  %13 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !39
  %call3 = call i32 %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call2, ptr addrspace(1) noundef %13) #7
  store i32 %call3, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i32, ptr %tmp, align 4, !tbaa !2
  %cmp4 = icmp ne i32 %14, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call5 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call5, ptr %made_, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class6 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %15, i32 0, i32 1
  store ptr @Group_class, ptr addrspace(1) %class6, align 8, !tbaa !23
  %16 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %16, ptr %tmp7, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %17 = load ptr addrspace(1), ptr %tmp7, align 8, !tbaa !8
  store ptr addrspace(1) %17, ptr %group, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @new_list() #7
  %18 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %members9 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %18, i32 0, i32 0
  store ptr addrspace(1) %call8, ptr addrspace(1) %members9, align 8, !tbaa !40
  %19 = load ptr addrspace(1), ptr %groups, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %lor.lhs.false
  %21 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %members10 = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %members10, align 8, !tbaa !40
  %23 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !39
  call void @list_add(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %23) #7
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %24 = load ptr addrspace(1), ptr %sale, align 8, !tbaa !39
  store ptr addrspace(1) %24, ptr %cast_, align 8, !tbaa !39
  %25 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool11 = icmp ne ptr addrspace(1) %25, null
  br i1 %tobool11, label %land.lhs.true, label %if.end15

land.lhs.true:                                    ; preds = %if.end
  %26 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class12 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class12, align 8, !tbaa !23
  %cmp13 = icmp ne ptr %27, @Sale_class
  br i1 %cmp13, label %if.then14, label %if.end15

if.then14:                                        ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end15:                                         ; preds = %land.lhs.true, %if.end
  %28 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %28, ptr %tmp16, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %29 = load ptr addrspace(1), ptr %tmp16, align 8, !tbaa !8
  %call17 = call i64 @value_of(ptr addrspace(1) noundef %29) #7
  %30 = load ptr addrspace(1), ptr %group, align 8, !tbaa !8
  %revenue = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %30, i32 0, i32 3
  %31 = load i64, ptr addrspace(1) %revenue, align 8, !tbaa !42
  %add = add i64 %31, %call17
  store i64 %add, ptr addrspace(1) %revenue, align 8, !tbaa !42
  call void @llvm.lifetime.end.p0(ptr %sale) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end15
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %32, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !64

for.end:                                          ; preds = %for.cond.cleanup
  %33 = load ptr addrspace(1), ptr %groups, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %group) #6
  call void @llvm.lifetime.end.p0(ptr %groups) #6
  ret ptr addrspace(1) %33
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !15
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !15
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @to_array(ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %call = call ptr addrspace(1) @new_refs(i32 noundef %1) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !17
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call3 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !65

for.end:                                          ; preds = %for.cond.cleanup
  %13 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal void @merge_sort(ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %to, i32 noundef %start, i32 noundef %end, ptr addrspace(1) noundef %order) #0 gc "statepoint-example" {
entry:
  %from.addr = alloca ptr addrspace(1), align 8
  %to.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %order.addr = alloca ptr addrspace(1), align 8
  %middle = alloca i32, align 4
  %i = alloca i32, align 4
  %left = alloca i32, align 4
  %right = alloca i32, align 4
  %take_left = alloca i8, align 1
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !37
  %0 = load i32, ptr %end.addr, align 4, !tbaa !2
  %1 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub = sub i32 %0, %1
  %cmp = icmp slt i32 %sub, 2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %middle) #6
  %2 = load i32, ptr %start.addr, align 4, !tbaa !2
  %3 = load i32, ptr %end.addr, align 4, !tbaa !2
  %add = add i32 %2, %3
  %div = sdiv i32 %add, 2
  store i32 %div, ptr %middle, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %6 = load i32, ptr %start.addr, align 4, !tbaa !2
  %7 = load i32, ptr %middle, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !37
  call void @merge_sort(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5, i32 noundef %6, i32 noundef %7, ptr addrspace(1) noundef %8) #7
  %9 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %11 = load i32, ptr %middle, align 4, !tbaa !2
  %12 = load i32, ptr %end.addr, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !37
  call void @merge_sort(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10, i32 noundef %11, i32 noundef %12, ptr addrspace(1) noundef %13) #7
  call void @llvm.lifetime.start.p0(ptr %i) #6
  %14 = load i32, ptr %start.addr, align 4, !tbaa !2
  store i32 %14, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %15 = load i32, ptr %start.addr, align 4, !tbaa !2
  store i32 %15, ptr %left, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %right) #6
  %16 = load i32, ptr %middle, align 4, !tbaa !2
  store i32 %16, ptr %right, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %18 = load i32, ptr %end.addr, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %17, %18
  br i1 %cmp1, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %right) #6
  call void @llvm.lifetime.end.p0(ptr %left) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %take_left) #6
  %19 = load i32, ptr %right, align 4, !tbaa !2
  %20 = load i32, ptr %end.addr, align 4, !tbaa !2
  %cmp2 = icmp eq i32 %19, %20
  br i1 %cmp2, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %for.body
  %21 = load i32, ptr %left, align 4, !tbaa !2
  %22 = load i32, ptr %middle, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %21, %22
  br i1 %cmp3, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %lor.rhs
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %23 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !37
  store ptr addrspace(1) %23, ptr %receiver_, align 8, !tbaa !37
  %24 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !46
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %25, i32 0, i32 0
  %26 = load ptr, ptr %compare, align 8, !tbaa !62
  %27 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %28 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %30 = load i32, ptr %left, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call = call i32 @checked(i32 noundef %30, i32 noundef %32) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %elements4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements4, align 8, !tbaa !21
  %36 = load i32, ptr %right, align 4, !tbaa !2
  %37 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !18
  %call6 = call i32 @checked(i32 noundef %36, i32 noundef %38) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom7
  %39 = load ptr addrspace(1), ptr addrspace(1) %arrayidx8, align 8, !tbaa !8
  %call9 = call i32 %26(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %39) #7
  store i32 %call9, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %40 = load i32, ptr %tmp, align 4, !tbaa !2
  %cmp10 = icmp sle i32 %40, 0
  br label %land.end

land.end:                                         ; preds = %land.rhs, %lor.rhs
  %41 = phi i1 [ false, %lor.rhs ], [ %cmp10, %land.rhs ]
  br label %lor.end

lor.end:                                          ; preds = %land.end, %for.body
  %42 = phi i1 [ true, %for.body ], [ %41, %land.end ]
  %storedv = zext i1 %42 to i8
  store i8 %storedv, ptr %take_left, align 1, !tbaa !66
  %43 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %elements11 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %43, i32 0, i32 0
  %44 = load ptr addrspace(1), ptr addrspace(1) %elements11, align 8, !tbaa !21
  %45 = load i8, ptr %take_left, align 1, !tbaa !66, !range !68, !noundef !69
  %loadedv = trunc i8 %45 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.end
  %46 = load i32, ptr %left, align 4, !tbaa !2
  %inc = add i32 %46, 1
  store i32 %inc, ptr %left, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %lor.end
  %47 = load i32, ptr %right, align 4, !tbaa !2
  %inc12 = add i32 %47, 1
  store i32 %inc12, ptr %right, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %46, %cond.true ], [ %47, %cond.false ]
  %48 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %48, i32 0, i32 1
  %49 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !18
  %call14 = call i32 @checked(i32 noundef %cond, i32 noundef %49) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %44, i64 %idxprom15
  %50 = load ptr addrspace(1), ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  %51 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %51, i32 0, i32 0
  %52 = load ptr addrspace(1), ptr addrspace(1) %elements17, align 8, !tbaa !21
  %53 = load i32, ptr %i, align 4, !tbaa !2
  %54 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %54, i32 0, i32 1
  %55 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !18
  %call19 = call i32 @checked(i32 noundef %53, i32 noundef %55) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %52, i64 %idxprom20
  store ptr addrspace(1) %50, ptr addrspace(1) %arrayidx21, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %take_left) #6
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %56 = load i32, ptr %i, align 4, !tbaa !2
  %inc22 = add i32 %56, 1
  store i32 %inc22, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !70

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %middle) #6
  br label %return

return:                                           ; preds = %for.end, %if.then
  ret void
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !15
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !21
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !15
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @value_of(ptr addrspace(1) noundef %sale) #0 gc "statepoint-example" {
entry:
  %sale.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %sale, ptr %sale.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %sale.addr, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %0, i32 0, i32 5
  %1 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !35
  %conv = sext i32 %1 to i64
  %2 = load ptr addrspace(1), ptr %sale.addr, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %2, i32 0, i32 6
  %3 = load i32, ptr addrspace(1) %price, align 4, !tbaa !36
  %conv1 = sext i32 %3 to i64
  %mul = mul i64 %conv, %conv1
  ret i64 %mul
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @revenue_of(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !39
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %3, @Group_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %revenue = getelementptr inbounds nuw %struct.Group, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load i64, ptr addrspace(1) %revenue, align 8, !tbaa !42
  %call = call ptr addrspace(1) @amount(i64 noundef %6) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @amount(i64 noundef %value) #0 gc "statepoint-example" {
entry:
  %value.addr = alloca i64, align 8
  %boxed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %boxed) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Amount_class, ptr addrspace(1) %class, align 8, !tbaa !23
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Amount, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !71
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal i32 @amount_compare_to(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %a = alloca i64, align 8
  %b = alloca i64, align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %a) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Amount, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value, align 8, !tbaa !71
  store i64 %1, ptr %a, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %b) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %2 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !39
  store ptr addrspace(1) %2, ptr %cast_, align 8, !tbaa !39
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %5, @Amount_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %6, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Amount, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !71
  store i64 %8, ptr %b, align 8, !tbaa !6
  %9 = load i64, ptr %a, align 8, !tbaa !6
  %10 = load i64, ptr %b, align 8, !tbaa !6
  %cmp2 = icmp slt i64 %9, %10
  br i1 %cmp2, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %11 = load i64, ptr %a, align 8, !tbaa !6
  %12 = load i64, ptr %b, align 8, !tbaa !6
  %cmp3 = icmp sgt i64 %11, %12
  %conv = zext i1 %cmp3 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ -1, %cond.true ], [ %conv, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %b) #6
  call void @llvm.lifetime.end.p0(ptr %a) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @by_key_compare(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %x = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %y = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  %receiver_7 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !39
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %key = getelementptr inbounds nuw %struct.ByKey, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %key, align 8, !tbaa !51
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !73
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !73
  %class = getelementptr inbounds nuw %struct.Key, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !49
  %of = getelementptr inbounds nuw %struct.KeyClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %of, align 8, !tbaa !74
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !73
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !39
  %call = call ptr addrspace(1) %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !39
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !39
  store ptr addrspace(1) %8, ptr %x, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %y) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %key2 = getelementptr inbounds nuw %struct.ByKey, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %key2, align 8, !tbaa !51
  store ptr addrspace(1) %10, ptr %receiver_1, align 8, !tbaa !73
  %11 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !73
  %class4 = getelementptr inbounds nuw %struct.Key, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !49
  %of5 = getelementptr inbounds nuw %struct.KeyClass, ptr %12, i32 0, i32 0
  %13 = load ptr, ptr %of5, align 8, !tbaa !74
  %14 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !73
  %15 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !39
  %call6 = call ptr addrspace(1) %13(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #7
  store ptr addrspace(1) %call6, ptr %tmp3, align 8, !tbaa !39
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %16 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !39
  store ptr addrspace(1) %16, ptr %y, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %receiver_7) #6
  %17 = load ptr addrspace(1), ptr %x, align 8, !tbaa !39
  store ptr addrspace(1) %17, ptr %receiver_7, align 8, !tbaa !39
  %18 = load ptr addrspace(1), ptr %receiver_7, align 8, !tbaa !39
  %call9 = call ptr @find_interface(ptr addrspace(1) noundef %18, i32 noundef 1) #7
  %compare_to = getelementptr inbounds nuw %struct.Comparable, ptr %call9, i32 0, i32 0
  %19 = load ptr, ptr %compare_to, align 8, !tbaa !76
  %20 = load ptr addrspace(1), ptr %receiver_7, align 8, !tbaa !39
  %21 = load ptr addrspace(1), ptr %y, align 8, !tbaa !39
  %call10 = call i32 %19(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21) #7
  store i32 %call10, ptr %tmp8, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_7) #6
  %22 = load i32, ptr %tmp8, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %22
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr @find_interface(ptr addrspace(1) noundef %object, i32 noundef %id) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %id.addr = alloca i32, align 4
  %entry1 = alloca ptr, align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !39
  store i32 %id, ptr %id.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %entry1) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %interfaces = getelementptr inbounds nuw %struct.ObjectClass, ptr %1, i32 0, i32 3
  %2 = load ptr, ptr %interfaces, align 8, !tbaa !78
  store ptr %2, ptr %entry1, align 8, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load ptr, ptr %entry1, align 8, !tbaa !8
  %id2 = getelementptr inbounds nuw %struct.Interface, ptr %3, i32 0, i32 0
  %4 = load i32, ptr %id2, align 8, !tbaa !81
  %5 = load i32, ptr %id.addr, align 4, !tbaa !2
  %cmp = icmp ne i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %6 = load ptr, ptr %entry1, align 8, !tbaa !8
  %id3 = getelementptr inbounds nuw %struct.Interface, ptr %6, i32 0, i32 0
  %7 = load i32, ptr %id3, align 8, !tbaa !81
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
  br label %for.cond, !llvm.loop !83

for.end:                                          ; preds = %for.cond
  %9 = load ptr, ptr %entry1, align 8, !tbaa !8
  %methods = getelementptr inbounds nuw %struct.Interface, ptr %9, i32 0, i32 1
  %10 = load ptr, ptr %methods, align 8, !tbaa !84
  call void @llvm.lifetime.end.p0(ptr %entry1) #6
  ret ptr %10
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @customer_of(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !39
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %3, @Sale_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %customer = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %customer, align 8, !tbaa !31
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @day_of(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !39
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %3, @Sale_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %5, i32 0, i32 4
  %6 = load i32, ptr addrspace(1) %day, align 4, !tbaa !34
  %conv = sext i32 %6 to i64
  %call = call ptr addrspace(1) @amount(i64 noundef %conv) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal i32 @chained_compare(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %order = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !39
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %order) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Chained, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !54
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !37
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !46
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %compare, align 8, !tbaa !62
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !39
  %8 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !39
  %call = call i32 %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %9, ptr %order, align 4, !tbaa !2
  %10 = load i32, ptr %order, align 4, !tbaa !2
  %cmp = icmp ne i32 %10, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %11 = load i32, ptr %order, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %12 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Chained, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !56
  store ptr addrspace(1) %13, ptr %receiver_1, align 8, !tbaa !37
  %14 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !37
  %class3 = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !46
  %compare4 = getelementptr inbounds nuw %struct.ComparatorClass, ptr %15, i32 0, i32 0
  %16 = load ptr, ptr %compare4, align 8, !tbaa !62
  %17 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !37
  %18 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !39
  %19 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !39
  %call5 = call i32 %16(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  store i32 %call5, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %20 = load i32, ptr %tmp2, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %11, %cond.true ], [ %20, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %order) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @region_of(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !39
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %3, @Sale_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %region = getelementptr inbounds nuw %struct.Sale, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load i32, ptr addrspace(1) %region, align 8, !tbaa !33
  %conv = sext i32 %6 to i64
  %call = call ptr addrspace(1) @amount(i64 noundef %conv) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal i32 @reversed_compare(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !39
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %forward = getelementptr inbounds nuw %struct.Reversed, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %forward, align 8, !tbaa !57
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !37
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !46
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %compare, align 8, !tbaa !62
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !37
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !39
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !39
  %call = call i32 %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i32, ptr %tmp, align 4, !tbaa !2
  ret i32 %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @worth_of(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !39
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %cmp = icmp ne ptr %3, @Sale_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !39
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %call = call i64 @value_of(ptr addrspace(1) noundef %5) #7
  %call1 = call ptr addrspace(1) @amount(i64 noundef %call) #7
  ret ptr addrspace(1) %call1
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
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = !{!14, !7, i64 0}
!14 = !{!"", !7, i64 0}
!15 = !{!16, !9, i64 0}
!16 = !{!"", !9, i64 0, !3, i64 8}
!17 = !{!16, !3, i64 8}
!18 = !{!19, !3, i64 8}
!19 = !{!"", !20, i64 0, !3, i64 8, !3, i64 12}
!20 = !{!"any p2 pointer", !9, i64 0}
!21 = !{!19, !20, i64 0}
!22 = distinct !{!22, !11}
!23 = !{!24, !25, i64 8}
!24 = !{!"Object", !4, i64 0, !25, i64 8}
!25 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!26 = !{!27, !9, i64 0}
!27 = !{!"", !9, i64 0, !4, i64 8, !28, i64 8}
!28 = !{!"p1 _ZTS6Object", !9, i64 0}
!29 = !{!4, !4, i64 0}
!30 = distinct !{!30, !11}
!31 = !{!32, !9, i64 0}
!32 = !{!"", !9, i64 0, !4, i64 8, !28, i64 8, !3, i64 16, !3, i64 20, !3, i64 24, !3, i64 28}
!33 = !{!32, !3, i64 16}
!34 = !{!32, !3, i64 20}
!35 = !{!32, !3, i64 24}
!36 = !{!32, !3, i64 28}
!37 = !{!38, !38, i64 0}
!38 = !{!"p1 _ZTS10Comparator", !9, i64 0}
!39 = !{!28, !28, i64 0}
!40 = !{!41, !9, i64 0}
!41 = !{!"", !9, i64 0, !4, i64 8, !28, i64 8, !7, i64 16}
!42 = !{!41, !7, i64 16}
!43 = distinct !{!43, !11}
!44 = !{!45, !45, i64 0}
!45 = !{!"p1 _ZTS8KeyClass", !9, i64 0}
!46 = !{!47, !48, i64 16}
!47 = !{!"Comparator", !4, i64 0, !48, i64 16}
!48 = !{!"p1 _ZTS15ComparatorClass", !9, i64 0}
!49 = !{!50, !45, i64 0}
!50 = !{!"Key", !4, i64 0, !45, i64 0}
!51 = !{!52, !53, i64 0}
!52 = !{!"", !53, i64 0, !4, i64 8, !38, i64 16}
!53 = !{!"p1 _ZTS3Key", !9, i64 0}
!54 = !{!55, !38, i64 0}
!55 = !{!"", !38, i64 0, !38, i64 8, !4, i64 16, !38, i64 16}
!56 = !{!55, !38, i64 8}
!57 = !{!58, !38, i64 0}
!58 = !{!"", !38, i64 0, !4, i64 8, !38, i64 16}
!59 = !{!20, !20, i64 0}
!60 = distinct !{!60, !11}
!61 = distinct !{!61, !11}
!62 = !{!63, !9, i64 0}
!63 = !{!"ComparatorClass", !9, i64 0}
!64 = distinct !{!64, !11}
!65 = distinct !{!65, !11}
!66 = !{!67, !67, i64 0}
!67 = !{!"_Bool", !4, i64 0}
!68 = !{i8 0, i8 2}
!69 = !{}
!70 = distinct !{!70, !11}
!71 = !{!72, !7, i64 16}
!72 = !{!"", !4, i64 0, !28, i64 8, !7, i64 16}
!73 = !{!53, !53, i64 0}
!74 = !{!75, !9, i64 0}
!75 = !{!"KeyClass", !9, i64 0}
!76 = !{!77, !9, i64 0}
!77 = !{!"", !9, i64 0}
!78 = !{!79, !9, i64 24}
!79 = !{!"ObjectClass", !80, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!80 = !{!"p1 omnipotent char", !9, i64 0}
!81 = !{!82, !3, i64 0}
!82 = !{!"", !3, i64 0, !9, i64 8}
!83 = distinct !{!83, !11}
!84 = !{!82, !9, i64 8}
