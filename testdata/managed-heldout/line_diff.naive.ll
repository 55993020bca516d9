; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.EqualityClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.EditClass = type { ptr, ptr }
%struct.Equality = type { [0 x ptr addrspace(1)], ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Edit = type { [1 x ptr addrspace(1)], ptr }
%struct.Object = type { [1 x ptr addrspace(1)], ptr }
%struct.Random = type { i64 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Step = type { ptr addrspace(1), i32, i32, i8 }
%struct.Keep = type { [1 x ptr addrspace(1)], ptr, i32 }
%struct.LineEdit = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.String = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }

@Unindented = internal constant %struct.EqualityClass { ptr @unindented_same }, align 8
@Hashed = internal constant %struct.EqualityClass { ptr @hashed_same }, align 8
@Exact = internal constant %struct.EqualityClass { ptr @exact_same }, align 8
@String_class = internal constant %struct.ObjectClass { ptr @.str, ptr @string_hash, ptr @string_equals, ptr null }, align 8
@.str = private unnamed_addr constant [7 x i8] c"String\00", align 1
@Keep_class = internal constant %struct.EditClass { ptr @keep_apply, ptr @keep_cost }, align 8
@Delete = internal constant %struct.EditClass { ptr @delete_apply, ptr @delete_cost }, align 8
@Insert = internal constant %struct.EditClass { ptr @insert_apply, ptr @insert_cost }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %file = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %count = alloca i64, align 8
  %cost = alloca i64, align 8
  %digest = alloca i64, align 8
  %revision = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %equality = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %wanted = alloca ptr addrspace(1), align 8
  %edits = alloca ptr addrspace(1), align 8
  %patched = alloca ptr addrspace(1), align 8
  %at = alloca i32, align 4
  %edit = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp22 = alloca i32, align 4
  %receiver_25 = alloca ptr addrspace(1), align 8
  %tmp26 = alloca i32, align 4
  %i37 = alloca i32, align 4
  %receiver_44 = alloca ptr addrspace(1), align 8
  %tmp46 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 103) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %file) #6
  %call1 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call1, ptr %file, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 150
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr %file, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @random_line(ptr addrspace(1) noundef %2) #7
  call void @list_add(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %call2) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %3, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %count) #6
  store i64 0, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %cost) #6
  store i64 0, ptr %cost, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %revision) #6
  store i64 0, ptr %revision, align 8, !tbaa !6
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc54, %for.end
  %4 = load i64, ptr %revision, align 8, !tbaa !6
  %5 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp4 = icmp slt i64 %4, %5
  br i1 %cmp4, label %for.body6, label %for.cond.cleanup5

for.cond.cleanup5:                                ; preds = %for.cond3
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %revision) #6
  br label %for.end56

for.body6:                                        ; preds = %for.cond3
  call void @llvm.lifetime.start.p0(ptr %equality) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call7 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call7, ptr %made_, align 8, !tbaa !8
  %6 = load i64, ptr %revision, align 8, !tbaa !6
  %rem = srem i64 %6, 4
  %cmp8 = icmp eq i64 %rem, 1
  br i1 %cmp8, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body6
  br label %cond.end

cond.false:                                       ; preds = %for.body6
  %7 = load i64, ptr %revision, align 8, !tbaa !6
  %rem9 = srem i64 %7, 4
  %cmp10 = icmp eq i64 %rem9, 2
  %8 = zext i1 %cmp10 to i64
  %cond = select i1 %cmp10, ptr @Hashed, ptr @Exact
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond11 = phi ptr [ @Unindented, %cond.true ], [ %cond, %cond.false ]
  %9 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Equality, ptr addrspace(1) %9, i32 0, i32 1
  store ptr %cond11, ptr addrspace(1) %class, align 8, !tbaa !12
  %10 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %11 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %equality, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %wanted) #6
  %12 = load ptr addrspace(1), ptr %file, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @revise(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #7
  store ptr addrspace(1) %call12, ptr %wanted, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %edits) #6
  %14 = load ptr addrspace(1), ptr %file, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %wanted, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %equality, align 8, !tbaa !15
  %call13 = call ptr addrspace(1) @diff(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  store ptr addrspace(1) %call13, ptr %edits, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %patched) #6
  %call14 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call14, ptr %patched, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %conv = sext i32 %18 to i64
  %19 = load i64, ptr %count, align 8, !tbaa !6
  %add = add i64 %19, %conv
  store i64 %add, ptr %count, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %at) #6
  store i32 0, ptr %at, align 4, !tbaa !2
  br label %for.cond15

for.cond15:                                       ; preds = %for.body20, %cond.end
  %20 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  %size16 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load i32, ptr addrspace(1) %size16, align 8, !tbaa !17
  %cmp17 = icmp sgt i32 %21, 0
  br i1 %cmp17, label %for.body20, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %for.cond15
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %at) #6
  br label %for.end32

for.body20:                                       ; preds = %for.cond15
  call void @llvm.lifetime.start.p0(ptr %edit) #6
  %22 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  %call21 = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %22) #7
  store ptr addrspace(1) %call21, ptr %edit, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %23 = load ptr addrspace(1), ptr %edit, align 8, !tbaa !19
  store ptr addrspace(1) %23, ptr %receiver_, align 8, !tbaa !19
  %24 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class23 = getelementptr inbounds nuw %struct.Edit, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !21
  %apply = getelementptr inbounds nuw %struct.EditClass, ptr %25, i32 0, i32 0
  %26 = load ptr, ptr %apply, align 8, !tbaa !24
  %27 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %28 = load ptr addrspace(1), ptr %file, align 8, !tbaa !8
  %29 = load i32, ptr %at, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %patched, align 8, !tbaa !8
  %call24 = call i32 %26(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %28, i32 noundef %29, ptr addrspace(1) noundef %30) #7
  store i32 %call24, ptr %tmp22, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %31 = load i32, ptr %tmp22, align 4, !tbaa !2
  store i32 %31, ptr %at, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_25) #6
  %32 = load ptr addrspace(1), ptr %edit, align 8, !tbaa !19
  store ptr addrspace(1) %32, ptr %receiver_25, align 8, !tbaa !19
  %33 = load ptr addrspace(1), ptr %receiver_25, align 8, !tbaa !19
  %class27 = getelementptr inbounds nuw %struct.Edit, ptr addrspace(1) %33, i32 0, i32 1
  %34 = load ptr, ptr addrspace(1) %class27, align 8, !tbaa !21
  %cost28 = getelementptr inbounds nuw %struct.EditClass, ptr %34, i32 0, i32 1
  %35 = load ptr, ptr %cost28, align 8, !tbaa !26
  %36 = load ptr addrspace(1), ptr %receiver_25, align 8, !tbaa !19
  %call29 = call i32 %35(ptr addrspace(1) noundef %36) #7
  store i32 %call29, ptr %tmp26, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_25) #6
  %37 = load i32, ptr %tmp26, align 4, !tbaa !2
  %conv30 = sext i32 %37 to i64
  %38 = load i64, ptr %cost, align 8, !tbaa !6
  %add31 = add i64 %38, %conv30
  store i64 %add31, ptr %cost, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %edit) #6
  br label %for.cond15, !llvm.loop !27

for.end32:                                        ; preds = %for.cond.cleanup19
  %39 = load ptr addrspace(1), ptr %patched, align 8, !tbaa !8
  %size33 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %size33, align 8, !tbaa !17
  %41 = load ptr addrspace(1), ptr %wanted, align 8, !tbaa !8
  %size34 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size34, align 8, !tbaa !17
  %cmp35 = icmp ne i32 %40, %42
  br i1 %cmp35, label %if.then, label %if.end

if.then:                                          ; preds = %for.end32
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %for.end32
  call void @llvm.lifetime.start.p0(ptr %i37) #6
  store i32 0, ptr %i37, align 4, !tbaa !2
  br label %for.cond38

for.cond38:                                       ; preds = %for.inc51, %if.end
  %43 = load i32, ptr %i37, align 4, !tbaa !2
  %44 = load ptr addrspace(1), ptr %patched, align 8, !tbaa !8
  %size39 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %44, i32 0, i32 1
  %45 = load i32, ptr addrspace(1) %size39, align 8, !tbaa !17
  %cmp40 = icmp slt i32 %43, %45
  br i1 %cmp40, label %for.body43, label %for.cond.cleanup42

for.cond.cleanup42:                               ; preds = %for.cond38
  store i32 10, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i37) #6
  br label %for.end53

for.body43:                                       ; preds = %for.cond38
  %46 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %46, 33
  call void @llvm.lifetime.start.p0(ptr %receiver_44) #6
  %47 = load ptr addrspace(1), ptr %patched, align 8, !tbaa !8
  %48 = load i32, ptr %i37, align 4, !tbaa !2
  %call45 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %47, i32 noundef %48) #7
  store ptr addrspace(1) %call45, ptr %receiver_44, align 8, !tbaa !28
  %49 = load ptr addrspace(1), ptr %receiver_44, align 8, !tbaa !28
  %class47 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr, ptr addrspace(1) %class47, align 8, !tbaa !30
  %hash = getelementptr inbounds nuw %struct.ObjectClass, ptr %50, i32 0, i32 1
  %51 = load ptr, ptr %hash, align 8, !tbaa !33
  %52 = load ptr addrspace(1), ptr %receiver_44, align 8, !tbaa !28
  %call48 = call i32 %51(ptr addrspace(1) noundef %52) #7
  store i32 %call48, ptr %tmp46, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_44) #6
  %53 = load i32, ptr %tmp46, align 4, !tbaa !2
  %conv49 = sext i32 %53 to i64
  %add50 = add i64 %mul, %conv49
  store i64 %add50, ptr %digest, align 8, !tbaa !6
  br label %for.inc51

for.inc51:                                        ; preds = %for.body43
  %54 = load i32, ptr %i37, align 4, !tbaa !2
  %inc52 = add i32 %54, 1
  store i32 %inc52, ptr %i37, align 4, !tbaa !2
  br label %for.cond38, !llvm.loop !36

for.end53:                                        ; preds = %for.cond.cleanup42
  %55 = load ptr addrspace(1), ptr %patched, align 8, !tbaa !8
  store ptr addrspace(1) %55, ptr %file, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %patched) #6
  call void @llvm.lifetime.end.p0(ptr %edits) #6
  call void @llvm.lifetime.end.p0(ptr %wanted) #6
  call void @llvm.lifetime.end.p0(ptr %equality) #6
  br label %for.inc54

for.inc54:                                        ; preds = %for.end53
  %56 = load i64, ptr %revision, align 8, !tbaa !6
  %inc55 = add i64 %56, 1
  store i64 %inc55, ptr %revision, align 8, !tbaa !6
  br label %for.cond3, !llvm.loop !37

for.end56:                                        ; preds = %for.cond.cleanup5
  %57 = load i64, ptr %count, align 8, !tbaa !6
  call void @print_i64(i64 noundef %57) #7
  %58 = load i64, ptr %cost, align 8, !tbaa !6
  call void @print_i64(i64 noundef %58) #7
  %59 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %59) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %cost) #6
  call void @llvm.lifetime.end.p0(ptr %count) #6
  call void @llvm.lifetime.end.p0(ptr %file) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !38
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !40
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !40
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !41
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !40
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
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !40
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !44
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !40
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !41
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !44
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !41
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !45

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !40
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !40
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !44
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !17
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !40
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !41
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
define internal ptr addrspace(1) @random_line(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %indent = alloca i32, align 4
  %length = alloca i32, align 4
  %bytes = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %indent) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 3) #7
  %mul = mul i32 2, %call
  store i32 %mul, ptr %indent, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %length) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 5) #7
  %cmp = icmp eq i32 %call1, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 24) #7
  %add = add i32 6, %call2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 1, %cond.true ], [ %add, %cond.false ]
  store i32 %cond, ptr %length, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %bytes) #6
  %3 = load i32, ptr %indent, align 4, !tbaa !2
  %4 = load i32, ptr %length, align 4, !tbaa !2
  %add3 = add i32 %3, %4
  %call4 = call ptr addrspace(1) @new_bytes(i32 noundef %add3) #7
  store ptr addrspace(1) %call4, ptr %bytes, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %cmp6 = icmp slt i32 %5, %7
  br i1 %cmp6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %9 = load i32, ptr %indent, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %8, %9
  br i1 %cmp7, label %cond.true8, label %cond.false9

cond.true8:                                       ; preds = %for.body
  br label %cond.end17

cond.false9:                                      ; preds = %for.body
  %10 = load i32, ptr %length, align 4, !tbaa !2
  %cmp10 = icmp eq i32 %10, 1
  br i1 %cmp10, label %cond.true11, label %cond.false12

cond.true11:                                      ; preds = %cond.false9
  br label %cond.end15

cond.false12:                                     ; preds = %cond.false9
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call13 = call i32 @below(ptr addrspace(1) noundef %11, i32 noundef 6) #7
  %add14 = add i32 97, %call13
  br label %cond.end15

cond.end15:                                       ; preds = %cond.false12, %cond.true11
  %cond16 = phi i32 [ 125, %cond.true11 ], [ %add14, %cond.false12 ]
  br label %cond.end17

cond.end17:                                       ; preds = %cond.end15, %cond.true8
  %cond18 = phi i32 [ 32, %cond.true8 ], [ %cond16, %cond.end15 ]
  %conv = trunc i32 %cond18 to i8
  %12 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length19 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length19, align 4, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom = sext i32 %call20 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !46
  br label %for.inc

for.inc:                                          ; preds = %cond.end17
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !47

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %call21 = call ptr addrspace(1) @new_string(ptr addrspace(1) noundef %17) #7
  call void @llvm.lifetime.end.p0(ptr %bytes) #6
  call void @llvm.lifetime.end.p0(ptr %length) #6
  call void @llvm.lifetime.end.p0(ptr %indent) #6
  ret ptr addrspace(1) %call21
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @revise(ptr addrspace(1) noundef %old, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %old.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %new = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %roll = alloca i32, align 4
  %line = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %count = alloca i32, align 4
  store ptr addrspace(1) %old, ptr %old.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %new) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %new, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc31, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end32

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %roll) #6
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 60) #7
  store i32 %call1, ptr %roll, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %line) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %4 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %4, i32 noundef %5) #7
  store ptr addrspace(1) %call2, ptr %cast_, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %7 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %cmp3 = icmp ne ptr %8, @String_class
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %9, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %10 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %line, align 8, !tbaa !8
  %11 = load i32, ptr %roll, align 4, !tbaa !2
  %cmp4 = icmp eq i32 %11, 0
  br i1 %cmp4, label %if.then5, label %if.else

if.then5:                                         ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !17
  %cmp7 = icmp sgt i32 %14, 150
  %15 = zext i1 %cmp7 to i64
  %cond = select i1 %cmp7, i32 6, i32 2
  %call8 = call i32 @below(ptr addrspace(1) noundef %12, i32 noundef %cond) #7
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %16, %call8
  store i32 %add, ptr %i, align 4, !tbaa !2
  br label %if.end30

if.else:                                          ; preds = %if.end
  %17 = load i32, ptr %roll, align 4, !tbaa !2
  %cmp9 = icmp eq i32 %17, 1
  br i1 %cmp9, label %if.then10, label %if.else18

if.then10:                                        ; preds = %if.else
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %18 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call11 = call i32 @below(ptr addrspace(1) noundef %18, i32 noundef 4) #7
  %add12 = add i32 2, %call11
  store i32 %add12, ptr %count, align 4, !tbaa !2
  br label %for.cond13

for.cond13:                                       ; preds = %for.inc, %if.then10
  %19 = load i32, ptr %count, align 4, !tbaa !2
  %cmp14 = icmp sgt i32 %19, 0
  br i1 %cmp14, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond13
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #6
  br label %for.end

for.body16:                                       ; preds = %for.cond13
  %20 = load ptr addrspace(1), ptr %new, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call17 = call ptr addrspace(1) @random_line(ptr addrspace(1) noundef %21) #7
  call void @list_add(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call17) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body16
  %22 = load i32, ptr %count, align 4, !tbaa !2
  %dec = add i32 %22, -1
  store i32 %dec, ptr %count, align 4, !tbaa !2
  br label %for.cond13, !llvm.loop !48

for.end:                                          ; preds = %for.cond.cleanup15
  br label %if.end29

if.else18:                                        ; preds = %if.else
  %23 = load i32, ptr %roll, align 4, !tbaa !2
  %cmp19 = icmp eq i32 %23, 2
  br i1 %cmp19, label %if.then20, label %if.else22

if.then20:                                        ; preds = %if.else18
  %24 = load ptr addrspace(1), ptr %new, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call21 = call ptr addrspace(1) @random_line(ptr addrspace(1) noundef %25) #7
  call void @list_add(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call21) #7
  br label %if.end28

if.else22:                                        ; preds = %if.else18
  %26 = load i32, ptr %roll, align 4, !tbaa !2
  %cmp23 = icmp eq i32 %26, 3
  br i1 %cmp23, label %if.then24, label %if.else26

if.then24:                                        ; preds = %if.else22
  %27 = load ptr addrspace(1), ptr %new, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  %call25 = call ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %28) #7
  call void @list_add(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call25) #7
  br label %if.end27

if.else26:                                        ; preds = %if.else22
  %29 = load ptr addrspace(1), ptr %new, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %30) #7
  br label %if.end27

if.end27:                                         ; preds = %if.else26, %if.then24
  br label %if.end28

if.end28:                                         ; preds = %if.end27, %if.then20
  br label %if.end29

if.end29:                                         ; preds = %if.end28, %for.end
  br label %if.end30

if.end30:                                         ; preds = %if.end29, %if.then5
  call void @llvm.lifetime.end.p0(ptr %line) #6
  call void @llvm.lifetime.end.p0(ptr %roll) #6
  br label %for.inc31

for.inc31:                                        ; preds = %if.end30
  %31 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %31, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !49

for.end32:                                        ; preds = %for.cond.cleanup
  %32 = load ptr addrspace(1), ptr %new, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %new) #6
  ret ptr addrspace(1) %32
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @diff(ptr addrspace(1) noundef %old, ptr addrspace(1) noundef %new, ptr addrspace(1) noundef %equality) #0 gc "statepoint-example" {
entry:
  %old.addr = alloca ptr addrspace(1), align 8
  %new.addr = alloca ptr addrspace(1), align 8
  %equality.addr = alloca ptr addrspace(1), align 8
  %edits = alloca ptr addrspace(1), align 8
  %step = alloca ptr addrspace(1), align 8
  %from = alloca ptr addrspace(1), align 8
  %keep = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %edit = alloca ptr addrspace(1), align 8
  %made_5 = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %old, ptr %old.addr, align 8, !tbaa !8
  store ptr addrspace(1) %new, ptr %new.addr, align 8, !tbaa !8
  store ptr addrspace(1) %equality, ptr %equality.addr, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %edits) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %edits, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %step) #6
  %0 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %equality.addr, align 8, !tbaa !15
  %call1 = call ptr addrspace(1) @shortest_path(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  store ptr addrspace(1) %call1, ptr %step, align 8, !tbaa !50
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %previous = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %previous, align 8, !tbaa !52
  %tobool = icmp ne ptr addrspace(1) %4, null
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %step) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %from) #6
  %5 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %previous2 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %previous2, align 8, !tbaa !52
  store ptr addrspace(1) %6, ptr %from, align 8, !tbaa !50
  %7 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %shared = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %7, i32 0, i32 3
  %8 = load i8, ptr addrspace(1) %shared, align 8, !tbaa !55, !range !56, !noundef !57
  %loadedv = trunc i8 %8 to i1
  br i1 %loadedv, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %keep) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call3, ptr %made_, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Edit, ptr addrspace(1) %9, i32 0, i32 1
  store ptr @Keep_class, ptr addrspace(1) %class, align 8, !tbaa !21
  %10 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %11 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %keep, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %i, align 8, !tbaa !58
  %14 = load ptr addrspace(1), ptr %from, align 8, !tbaa !50
  %i4 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %i4, align 8, !tbaa !58
  %sub = sub i32 %13, %15
  %16 = load ptr addrspace(1), ptr %keep, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Keep, ptr addrspace(1) %16, i32 0, i32 2
  store i32 %sub, ptr addrspace(1) %count, align 8, !tbaa !59
  %17 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %keep, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  call void @llvm.lifetime.end.p0(ptr %keep) #6
  br label %if.end

if.else:                                          ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %edit) #6
  call void @llvm.lifetime.start.p0(ptr %made_5) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call6, ptr %made_5, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i7 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load i32, ptr addrspace(1) %i7, align 8, !tbaa !58
  %21 = load ptr addrspace(1), ptr %from, align 8, !tbaa !50
  %i8 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %i8, align 8, !tbaa !58
  %cmp = icmp sgt i32 %20, %22
  %23 = zext i1 %cmp to i64
  %cond = select i1 %cmp, ptr @Delete, ptr @Insert
  %24 = load ptr addrspace(1), ptr %made_5, align 8, !tbaa !8
  %class9 = getelementptr inbounds nuw %struct.Edit, ptr addrspace(1) %24, i32 0, i32 1
  store ptr %cond, ptr addrspace(1) %class9, align 8, !tbaa !21
  %25 = load ptr addrspace(1), ptr %made_5, align 8, !tbaa !8
  store ptr addrspace(1) %25, ptr %tmp10, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_5) #6
  %26 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %edit, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i11 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %i11, align 8, !tbaa !58
  %29 = load ptr addrspace(1), ptr %from, align 8, !tbaa !50
  %i12 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load i32, ptr addrspace(1) %i12, align 8, !tbaa !58
  %cmp13 = icmp sgt i32 %28, %30
  br i1 %cmp13, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.else
  %31 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %from, align 8, !tbaa !50
  %i14 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load i32, ptr addrspace(1) %i14, align 8, !tbaa !58
  %call15 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %31, i32 noundef %33) #7
  br label %cond.end

cond.false:                                       ; preds = %if.else
  %34 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %35 = load ptr addrspace(1), ptr %from, align 8, !tbaa !50
  %j = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %35, i32 0, i32 2
  %36 = load i32, ptr addrspace(1) %j, align 4, !tbaa !61
  %call16 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %34, i32 noundef %36) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond17 = phi ptr addrspace(1) [ %call15, %cond.true ], [ %call16, %cond.false ]
  %37 = load ptr addrspace(1), ptr %edit, align 8, !tbaa !8
  %line = getelementptr inbounds nuw %struct.LineEdit, ptr addrspace(1) %37, i32 0, i32 0
  store ptr addrspace(1) %cond17, ptr addrspace(1) %line, align 8, !tbaa !62
  %38 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  %39 = load ptr addrspace(1), ptr %edit, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %39) #7
  call void @llvm.lifetime.end.p0(ptr %edit) #6
  br label %if.end

if.end:                                           ; preds = %cond.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %from) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %40 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %previous18 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load ptr addrspace(1), ptr addrspace(1) %previous18, align 8, !tbaa !52
  store ptr addrspace(1) %41, ptr %step, align 8, !tbaa !50
  br label %for.cond, !llvm.loop !64

for.end:                                          ; preds = %for.cond.cleanup
  %42 = load ptr addrspace(1), ptr %edits, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %edits) #6
  ret ptr addrspace(1) %42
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
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !17
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !17
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !17
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !40
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !44
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !40
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !41
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

declare dso_local void @print_i64(i64 noundef) #3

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !65
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !65
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !44
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !41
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

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !38
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !38
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !38
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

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

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_string(ptr addrspace(1) noundef %bytes) #0 gc "statepoint-example" {
entry:
  %bytes.addr = alloca ptr addrspace(1), align 8
  %string = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %bytes, ptr %bytes.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %string) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @String_class, ptr addrspace(1) %class, align 8, !tbaa !30
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %string, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %string, align 8, !tbaa !8
  %bytes1 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %bytes1, align 8, !tbaa !66
  %5 = load ptr addrspace(1), ptr %string, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %string) #6
  ret ptr addrspace(1) %5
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
define internal i32 @string_hash(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %hash = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %hash) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hash1 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %hash1, align 8, !tbaa !68
  store i32 %2, ptr %hash, align 4, !tbaa !2
  %3 = load i32, ptr %hash, align 4, !tbaa !2
  %cmp = icmp ne i32 %3, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %4 = load i32, ptr %hash, align 4, !tbaa !2
  store i32 %4, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !66
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %5, %8
  br i1 %cmp2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %9 = load i32, ptr %hash, align 4, !tbaa !2
  %mul = mul i32 %9, 31
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes3 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %bytes3, align 8, !tbaa !66
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %bytes4 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %bytes4, align 8, !tbaa !66
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %12, i32 noundef %15) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !46
  %conv = sext i8 %16 to i32
  %add = add i32 %mul, %conv
  store i32 %add, ptr %hash, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !69

for.end:                                          ; preds = %for.cond.cleanup
  %18 = load i32, ptr %hash, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %hash6 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %19, i32 0, i32 3
  store i32 %18, ptr addrspace(1) %hash6, align 8, !tbaa !68
  store i32 %18, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %hash) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %20 = load i32, ptr %retval, align 4
  ret i32 %20
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @string_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %a = alloca ptr addrspace(1), align 8
  %b = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !28
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !28
  %cmp = icmp eq ptr addrspace(1) %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 true, ptr %retval, align 1
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %2 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !28
  store ptr addrspace(1) %2, ptr %tested_, align 8, !tbaa !28
  %3 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.end
  %4 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %cmp1 = icmp eq ptr %5, @String_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.end
  %6 = phi i1 [ false, %if.end ], [ %cmp1, %land.rhs ]
  %land.ext = zext i1 %6 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %7 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool2 = icmp ne i32 %7, 0
  br i1 %tobool2, label %if.end4, label %if.then3

if.then3:                                         ; preds = %land.end
  store i1 false, ptr %retval, align 1
  br label %return

if.end4:                                          ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %a) #6
  %8 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !66
  store ptr addrspace(1) %9, ptr %a, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %b) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %10 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !28
  store ptr addrspace(1) %10, ptr %cast_, align 8, !tbaa !28
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool5 = icmp ne ptr addrspace(1) %11, null
  br i1 %tobool5, label %land.lhs.true, label %if.end9

land.lhs.true:                                    ; preds = %if.end4
  %12 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class6 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !30
  %cmp7 = icmp ne ptr %13, @String_class
  br i1 %cmp7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end9:                                          ; preds = %land.lhs.true, %if.end4
  %14 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %14, ptr %tmp10, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %15 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !8
  %bytes11 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %bytes11, align 8, !tbaa !66
  store ptr addrspace(1) %16, ptr %b, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length12 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length12, align 4, !tbaa !2
  %cmp13 = icmp ne i32 %18, %20
  br i1 %cmp13, label %if.then14, label %if.end15

if.then14:                                        ; preds = %if.end9
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup29

if.end15:                                         ; preds = %if.end9
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end15
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length16 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %cmp17 = icmp slt i32 %21, %23
  br i1 %cmp17, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  %24 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length18, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %25, i32 noundef %27) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %28 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !46
  %conv = sext i8 %28 to i32
  %29 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %elements19 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load i32, ptr %i, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %length20 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %31, i32 0, i32 0
  %32 = load i32, ptr addrspace(1) %length20, align 4, !tbaa !2
  %call21 = call i32 @checked(i32 noundef %30, i32 noundef %32) #7
  %idxprom22 = sext i32 %call21 to i64
  %arrayidx23 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements19, i64 0, i64 %idxprom22
  %33 = load i8, ptr addrspace(1) %arrayidx23, align 1, !tbaa !46
  %conv24 = sext i8 %33 to i32
  %cmp25 = icmp ne i32 %conv, %conv24
  br i1 %cmp25, label %if.then27, label %if.end28

if.then27:                                        ; preds = %for.body
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end28:                                         ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end28
  %34 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %34, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !70

cleanup:                                          ; preds = %if.then27, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup29 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup
  store i1 true, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup29

cleanup29:                                        ; preds = %for.end, %cleanup, %if.then14
  call void @llvm.lifetime.end.p0(ptr %b) #6
  call void @llvm.lifetime.end.p0(ptr %a) #6
  br label %return

return:                                           ; preds = %cleanup29, %if.then3, %if.then
  %35 = load i1, ptr %retval, align 1
  ret i1 %35
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @unindented_same(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %tmp1 = alloca i8, align 1
  %cast_3 = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %cmp = icmp ne ptr %3, @String_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %call = call ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %5) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %class2 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !30
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %7, i32 0, i32 2
  %8 = load ptr, ptr %equals, align 8, !tbaa !71
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %cast_3) #6
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !28
  store ptr addrspace(1) %10, ptr %cast_3, align 8, !tbaa !28
  %11 = load ptr addrspace(1), ptr %cast_3, align 8, !tbaa !28
  %tobool4 = icmp ne ptr addrspace(1) %11, null
  br i1 %tobool4, label %land.lhs.true5, label %if.end9

land.lhs.true5:                                   ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %cast_3, align 8, !tbaa !28
  %class6 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class6, align 8, !tbaa !30
  %cmp7 = icmp ne ptr %13, @String_class
  br i1 %cmp7, label %if.then8, label %if.end9

if.then8:                                         ; preds = %land.lhs.true5
  call void @fail() #8
  unreachable

if.end9:                                          ; preds = %land.lhs.true5, %if.end
  %14 = load ptr addrspace(1), ptr %cast_3, align 8, !tbaa !28
  store ptr addrspace(1) %14, ptr %tmp10, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_3) #6
  %15 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !8
  %call11 = call ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %15) #7
  %call12 = call zeroext i1 %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call11) #7
  %storedv = zext i1 %call12 to i8
  store i8 %storedv, ptr %tmp1, align 1, !tbaa !72
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %16 = load i8, ptr %tmp1, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %16 to i1
  ret i1 %loadedv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @strip_leading(ptr addrspace(1) noundef %string) #0 gc "statepoint-example" {
entry:
  %string.addr = alloca ptr addrspace(1), align 8
  %from = alloca i32, align 4
  store ptr addrspace(1) %string, ptr %string.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %from) #6
  store i32 0, ptr %from, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %from, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !66
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %3
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %4 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes1 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %bytes1, align 8, !tbaa !66
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %from, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes2 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %bytes2, align 8, !tbaa !66
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %6, i32 noundef %9) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %10 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !46
  %conv = sext i8 %10 to i32
  %cmp4 = icmp eq i32 %conv, 32
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %11 = phi i1 [ false, %while.cond ], [ %cmp4, %land.rhs ]
  br i1 %11, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %12 = load i32, ptr %from, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %from, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !73

while.end:                                        ; preds = %land.end
  %13 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %14 = load i32, ptr %from, align 4, !tbaa !2
  %call6 = call ptr addrspace(1) @substring(ptr addrspace(1) noundef %13, i32 noundef %14) #7
  call void @llvm.lifetime.end.p0(ptr %from) #6
  ret ptr addrspace(1) %call6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @substring(ptr addrspace(1) noundef %string, i32 noundef %from) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %string.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca i32, align 4
  %bytes = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %string, ptr %string.addr, align 8, !tbaa !8
  store i32 %from, ptr %from.addr, align 4, !tbaa !2
  %0 = load i32, ptr %from.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %bytes) #6
  %2 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes1 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %bytes1, align 8, !tbaa !66
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %5 = load i32, ptr %from.addr, align 4, !tbaa !2
  %sub = sub i32 %4, %5
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %bytes, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %6, %8
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %9 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes4 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %bytes4, align 8, !tbaa !66
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr %from.addr, align 4, !tbaa !2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %11, %12
  %13 = load ptr addrspace(1), ptr %string.addr, align 8, !tbaa !8
  %bytes5 = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %bytes5, align 8, !tbaa !66
  %length6 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %add, i32 noundef %15) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !46
  %17 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %length9 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length9, align 4, !tbaa !2
  %call10 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements8, i64 0, i64 %idxprom11
  store i8 %16, ptr addrspace(1) %arrayidx12, align 1, !tbaa !46
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !74

for.end:                                          ; preds = %for.cond.cleanup
  %22 = load ptr addrspace(1), ptr %bytes, align 8, !tbaa !8
  %call13 = call ptr addrspace(1) @new_string(ptr addrspace(1) noundef %22) #7
  store ptr addrspace(1) %call13, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %bytes) #6
  br label %return

return:                                           ; preds = %for.end, %if.then
  %23 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %23
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @hashed_same(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  %receiver_6 = alloca ptr addrspace(1), align 8
  %tmp7 = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %hash = getelementptr inbounds nuw %struct.ObjectClass, ptr %2, i32 0, i32 1
  %3 = load ptr, ptr %hash, align 8, !tbaa !33
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %call = call i32 %3(ptr addrspace(1) noundef %4) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !28
  store ptr addrspace(1) %6, ptr %receiver_1, align 8, !tbaa !28
  %7 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !28
  %class3 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !30
  %hash4 = getelementptr inbounds nuw %struct.ObjectClass, ptr %8, i32 0, i32 1
  %9 = load ptr, ptr %hash4, align 8, !tbaa !33
  %10 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !28
  %call5 = call i32 %9(ptr addrspace(1) noundef %10) #7
  store i32 %call5, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %11 = load i32, ptr %tmp2, align 4, !tbaa !2
  %cmp = icmp eq i32 %5, %11
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_6) #6
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %12, ptr %receiver_6, align 8, !tbaa !28
  %13 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !28
  %class8 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !30
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %14, i32 0, i32 2
  %15 = load ptr, ptr %equals, align 8, !tbaa !71
  %16 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !28
  %17 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !28
  %call9 = call zeroext i1 %15(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  %storedv = zext i1 %call9 to i8
  store i8 %storedv, ptr %tmp7, align 1, !tbaa !72
  call void @llvm.lifetime.end.p0(ptr %receiver_6) #6
  %18 = load i8, ptr %tmp7, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %18 to i1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %19 = phi i1 [ false, %entry ], [ %loadedv, %land.rhs ]
  ret i1 %19
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @exact_same(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !28
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %2, i32 0, i32 2
  %3 = load ptr, ptr %equals, align 8, !tbaa !71
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %5 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !28
  %call = call zeroext i1 %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !72
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load i8, ptr %tmp, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %6 to i1
  ret i1 %loadedv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @shortest_path(ptr addrspace(1) noundef %old, ptr addrspace(1) noundef %new, ptr addrspace(1) noundef %equality) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %old.addr = alloca ptr addrspace(1), align 8
  %new.addr = alloca ptr addrspace(1), align 8
  %equality.addr = alloca ptr addrspace(1), align 8
  %middle = alloca i32, align 4
  %furthest = alloca ptr addrspace(1), align 8
  %edits = alloca i32, align 4
  %k = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %left = alloca ptr addrspace(1), align 8
  %right = alloca ptr addrspace(1), align 8
  %step = alloca ptr addrspace(1), align 8
  %i32 = alloca i32, align 4
  %j34 = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %old, ptr %old.addr, align 8, !tbaa !8
  store ptr addrspace(1) %new, ptr %new.addr, align 8, !tbaa !8
  store ptr addrspace(1) %equality, ptr %equality.addr, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %middle) #6
  %0 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %2 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !17
  %add = add i32 %1, %3
  %add2 = add i32 %add, 1
  store i32 %add2, ptr %middle, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %furthest) #6
  %4 = load i32, ptr %middle, align 4, !tbaa !2
  %mul = mul i32 2, %4
  %add3 = add i32 %mul, 1
  %call = call ptr addrspace(1) @new_refs(i32 noundef %add3) #7
  store ptr addrspace(1) %call, ptr %furthest, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %edits) #6
  store i32 0, ptr %edits, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc70, %entry
  call void @llvm.lifetime.start.p0(ptr %k) #6
  %5 = load i32, ptr %edits, align 4, !tbaa !2
  %sub = sub i32 0, %5
  store i32 %sub, ptr %k, align 4, !tbaa !2
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.cond
  %6 = load i32, ptr %k, align 4, !tbaa !2
  %7 = load i32, ptr %edits, align 4, !tbaa !2
  %cmp = icmp sle i32 %6, %7
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond4
  store i32 5, ptr %cleanup.dest.slot, align 4
  br label %cleanup68

for.body:                                         ; preds = %for.cond4
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %8 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !44
  %10 = load i32, ptr %middle, align 4, !tbaa !2
  %11 = load i32, ptr %k, align 4, !tbaa !2
  %add5 = add i32 %10, %11
  %sub6 = sub i32 %add5, 1
  %12 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length, align 8, !tbaa !41
  %call7 = call i32 @checked(i32 noundef %sub6, i32 noundef %13) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %left, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %right) #6
  %15 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %elements8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %elements8, align 8, !tbaa !44
  %17 = load i32, ptr %middle, align 4, !tbaa !2
  %18 = load i32, ptr %k, align 4, !tbaa !2
  %add9 = add i32 %17, %18
  %add10 = add i32 %add9, 1
  %19 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %length11 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load i32, ptr addrspace(1) %length11, align 8, !tbaa !41
  %call12 = call i32 @checked(i32 noundef %add10, i32 noundef %20) #7
  %idxprom13 = sext i32 %call12 to i64
  %arrayidx14 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom13
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx14, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %right, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %step) #6
  %22 = load i32, ptr %edits, align 4, !tbaa !2
  %cmp15 = icmp eq i32 %22, 0
  br i1 %cmp15, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %call16 = call ptr addrspace(1) @new_step(ptr addrspace(1) noundef null, i32 noundef 0, i32 noundef 0, i1 noundef zeroext true) #7
  store ptr addrspace(1) %call16, ptr %step, align 8, !tbaa !50
  br label %if.end31

if.else:                                          ; preds = %for.body
  %23 = load i32, ptr %k, align 4, !tbaa !2
  %24 = load i32, ptr %edits, align 4, !tbaa !2
  %sub17 = sub i32 0, %24
  %cmp18 = icmp eq i32 %23, %sub17
  br i1 %cmp18, label %if.then22, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.else
  %25 = load i32, ptr %k, align 4, !tbaa !2
  %26 = load i32, ptr %edits, align 4, !tbaa !2
  %cmp19 = icmp ne i32 %25, %26
  br i1 %cmp19, label %land.lhs.true, label %if.else26

land.lhs.true:                                    ; preds = %lor.lhs.false
  %27 = load ptr addrspace(1), ptr %left, align 8, !tbaa !50
  %i = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %i, align 8, !tbaa !58
  %29 = load ptr addrspace(1), ptr %right, align 8, !tbaa !50
  %i20 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load i32, ptr addrspace(1) %i20, align 8, !tbaa !58
  %cmp21 = icmp slt i32 %28, %30
  br i1 %cmp21, label %if.then22, label %if.else26

if.then22:                                        ; preds = %land.lhs.true, %if.else
  %31 = load ptr addrspace(1), ptr %right, align 8, !tbaa !50
  %32 = load ptr addrspace(1), ptr %right, align 8, !tbaa !50
  %i23 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load i32, ptr addrspace(1) %i23, align 8, !tbaa !58
  %34 = load ptr addrspace(1), ptr %right, align 8, !tbaa !50
  %j = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i32, ptr addrspace(1) %j, align 4, !tbaa !61
  %add24 = add i32 %35, 1
  %call25 = call ptr addrspace(1) @new_step(ptr addrspace(1) noundef %31, i32 noundef %33, i32 noundef %add24, i1 noundef zeroext false) #7
  store ptr addrspace(1) %call25, ptr %step, align 8, !tbaa !50
  br label %if.end

if.else26:                                        ; preds = %land.lhs.true, %lor.lhs.false
  %36 = load ptr addrspace(1), ptr %left, align 8, !tbaa !50
  %37 = load ptr addrspace(1), ptr %left, align 8, !tbaa !50
  %i27 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load i32, ptr addrspace(1) %i27, align 8, !tbaa !58
  %add28 = add i32 %38, 1
  %39 = load ptr addrspace(1), ptr %left, align 8, !tbaa !50
  %j29 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %39, i32 0, i32 2
  %40 = load i32, ptr addrspace(1) %j29, align 4, !tbaa !61
  %call30 = call ptr addrspace(1) @new_step(ptr addrspace(1) noundef %36, i32 noundef %add28, i32 noundef %40, i1 noundef zeroext false) #7
  store ptr addrspace(1) %call30, ptr %step, align 8, !tbaa !50
  br label %if.end

if.end:                                           ; preds = %if.else26, %if.then22
  br label %if.end31

if.end31:                                         ; preds = %if.end, %if.then
  call void @llvm.lifetime.start.p0(ptr %i32) #6
  %41 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i33 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %i33, align 8, !tbaa !58
  store i32 %42, ptr %i32, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %j34) #6
  %43 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %j35 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %43, i32 0, i32 2
  %44 = load i32, ptr addrspace(1) %j35, align 4, !tbaa !61
  store i32 %44, ptr %j34, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %if.end31
  %45 = load i32, ptr %i32, align 4, !tbaa !2
  %46 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %size36 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load i32, ptr addrspace(1) %size36, align 8, !tbaa !17
  %cmp37 = icmp slt i32 %45, %47
  br i1 %cmp37, label %land.lhs.true38, label %land.end

land.lhs.true38:                                  ; preds = %while.cond
  %48 = load i32, ptr %j34, align 4, !tbaa !2
  %49 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %size39 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load i32, ptr addrspace(1) %size39, align 8, !tbaa !17
  %cmp40 = icmp slt i32 %48, %50
  br i1 %cmp40, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %land.lhs.true38
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %51 = load ptr addrspace(1), ptr %equality.addr, align 8, !tbaa !15
  store ptr addrspace(1) %51, ptr %receiver_, align 8, !tbaa !15
  %52 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !15
  %class = getelementptr inbounds nuw %struct.Equality, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %same = getelementptr inbounds nuw %struct.EqualityClass, ptr %53, i32 0, i32 0
  %54 = load ptr, ptr %same, align 8, !tbaa !75
  %55 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !15
  %56 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %57 = load i32, ptr %i32, align 4, !tbaa !2
  %call41 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %56, i32 noundef %57) #7
  %58 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %59 = load i32, ptr %j34, align 4, !tbaa !2
  %call42 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %58, i32 noundef %59) #7
  %call43 = call zeroext i1 %54(ptr addrspace(1) noundef %55, ptr addrspace(1) noundef %call41, ptr addrspace(1) noundef %call42) #7
  %storedv = zext i1 %call43 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !72
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %60 = load i8, ptr %tmp, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %60 to i1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %land.lhs.true38, %while.cond
  %61 = phi i1 [ false, %land.lhs.true38 ], [ false, %while.cond ], [ %loadedv, %land.rhs ]
  br i1 %61, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %62 = load i32, ptr %i32, align 4, !tbaa !2
  %inc = add i32 %62, 1
  store i32 %inc, ptr %i32, align 4, !tbaa !2
  %63 = load i32, ptr %j34, align 4, !tbaa !2
  %inc44 = add i32 %63, 1
  store i32 %inc44, ptr %j34, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !77

while.end:                                        ; preds = %land.end
  %64 = load i32, ptr %i32, align 4, !tbaa !2
  %65 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i45 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %65, i32 0, i32 1
  %66 = load i32, ptr addrspace(1) %i45, align 8, !tbaa !58
  %cmp46 = icmp sgt i32 %64, %66
  br i1 %cmp46, label %if.then47, label %if.end49

if.then47:                                        ; preds = %while.end
  %67 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %68 = load i32, ptr %i32, align 4, !tbaa !2
  %69 = load i32, ptr %j34, align 4, !tbaa !2
  %call48 = call ptr addrspace(1) @new_step(ptr addrspace(1) noundef %67, i32 noundef %68, i32 noundef %69, i1 noundef zeroext true) #7
  store ptr addrspace(1) %call48, ptr %step, align 8, !tbaa !50
  br label %if.end49

if.end49:                                         ; preds = %if.then47, %while.end
  %70 = load i32, ptr %i32, align 4, !tbaa !2
  %71 = load ptr addrspace(1), ptr %old.addr, align 8, !tbaa !8
  %size50 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %71, i32 0, i32 1
  %72 = load i32, ptr addrspace(1) %size50, align 8, !tbaa !17
  %cmp51 = icmp sge i32 %70, %72
  br i1 %cmp51, label %land.lhs.true52, label %if.end56

land.lhs.true52:                                  ; preds = %if.end49
  %73 = load i32, ptr %j34, align 4, !tbaa !2
  %74 = load ptr addrspace(1), ptr %new.addr, align 8, !tbaa !8
  %size53 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %74, i32 0, i32 1
  %75 = load i32, ptr addrspace(1) %size53, align 8, !tbaa !17
  %cmp54 = icmp sge i32 %73, %75
  br i1 %cmp54, label %if.then55, label %if.end56

if.then55:                                        ; preds = %land.lhs.true52
  %76 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  store ptr addrspace(1) %76, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end56:                                         ; preds = %land.lhs.true52, %if.end49
  %77 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %78 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %elements57 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %78, i32 0, i32 0
  %79 = load ptr addrspace(1), ptr addrspace(1) %elements57, align 8, !tbaa !44
  %80 = load i32, ptr %middle, align 4, !tbaa !2
  %81 = load i32, ptr %k, align 4, !tbaa !2
  %add58 = add i32 %80, %81
  %82 = load ptr addrspace(1), ptr %furthest, align 8, !tbaa !8
  %length59 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %82, i32 0, i32 1
  %83 = load i32, ptr addrspace(1) %length59, align 8, !tbaa !41
  %call60 = call i32 @checked(i32 noundef %add58, i32 noundef %83) #7
  %idxprom61 = sext i32 %call60 to i64
  %arrayidx62 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %79, i64 %idxprom61
  store ptr addrspace(1) %77, ptr addrspace(1) %arrayidx62, align 8, !tbaa !8
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end56, %if.then55
  call void @llvm.lifetime.end.p0(ptr %j34) #6
  call void @llvm.lifetime.end.p0(ptr %i32) #6
  call void @llvm.lifetime.end.p0(ptr %step) #6
  call void @llvm.lifetime.end.p0(ptr %right) #6
  call void @llvm.lifetime.end.p0(ptr %left) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup68 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %84 = load i32, ptr %k, align 4, !tbaa !2
  %add67 = add i32 %84, 2
  store i32 %add67, ptr %k, align 4, !tbaa !2
  br label %for.cond4, !llvm.loop !78

cleanup68:                                        ; preds = %cleanup, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %k) #6
  %cleanup.dest69 = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest69, label %cleanup72 [
    i32 5, label %for.end
  ]

for.end:                                          ; preds = %cleanup68
  br label %for.inc70

for.inc70:                                        ; preds = %for.end
  %85 = load i32, ptr %edits, align 4, !tbaa !2
  %inc71 = add i32 %85, 1
  store i32 %inc71, ptr %edits, align 4, !tbaa !2
  br label %for.cond

cleanup72:                                        ; preds = %cleanup68
  call void @llvm.lifetime.end.p0(ptr %edits) #6
  call void @llvm.lifetime.end.p0(ptr %furthest) #6
  call void @llvm.lifetime.end.p0(ptr %middle) #6
  %86 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %86
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_step(ptr addrspace(1) noundef %previous, i32 noundef %i, i32 noundef %j, i1 noundef zeroext %shared) #0 gc "statepoint-example" {
entry:
  %previous.addr = alloca ptr addrspace(1), align 8
  %i.addr = alloca i32, align 4
  %j.addr = alloca i32, align 4
  %shared.addr = alloca i8, align 1
  %step = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %previous, ptr %previous.addr, align 8, !tbaa !50
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  store i32 %j, ptr %j.addr, align 4, !tbaa !2
  %storedv = zext i1 %shared to i8
  store i8 %storedv, ptr %shared.addr, align 1, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %step) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %step, align 8, !tbaa !50
  %0 = load ptr addrspace(1), ptr %previous.addr, align 8, !tbaa !50
  %1 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %previous1 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %previous1, align 8, !tbaa !52
  %2 = load i32, ptr %i.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %i2 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %3, i32 0, i32 1
  store i32 %2, ptr addrspace(1) %i2, align 8, !tbaa !58
  %4 = load i32, ptr %j.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %j3 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %5, i32 0, i32 2
  store i32 %4, ptr addrspace(1) %j3, align 4, !tbaa !61
  %6 = load i8, ptr %shared.addr, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %6 to i1
  %7 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  %shared4 = getelementptr inbounds nuw %struct.Step, ptr addrspace(1) %7, i32 0, i32 3
  %storedv5 = zext i1 %loadedv to i8
  store i8 %storedv5, ptr addrspace(1) %shared4, align 8, !tbaa !55
  %8 = load ptr addrspace(1), ptr %step, align 8, !tbaa !50
  call void @llvm.lifetime.end.p0(ptr %step) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal i32 @keep_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %source, i32 noundef %at, ptr addrspace(1) noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %target.addr = alloca ptr addrspace(1), align 8
  %end = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %target, ptr %target.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %end) #6
  %0 = load i32, ptr %at.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Keep, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %count, align 8, !tbaa !59
  %add = add i32 %0, %2
  store i32 %add, ptr %end, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %target.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %5 = load i32, ptr %at.addr, align 4, !tbaa !2
  %6 = load i32, ptr %end, align 4, !tbaa !2
  call void @add_range(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4, i32 noundef %5, i32 noundef %6) #7
  %7 = load i32, ptr %end, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %end) #6
  ret i32 %7
}

; Function Attrs: nounwind uwtable
define internal i32 @keep_cost(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  ret i32 2
}

; Function Attrs: nounwind uwtable
define internal void @add_range(ptr addrspace(1) noundef %to, ptr addrspace(1) noundef %from, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %to.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  %0 = load i32, ptr %start.addr, align 4, !tbaa !2
  store i32 %0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %end.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %4, i32 noundef %5) #7
  call void @list_add(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %call) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %6, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !79

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @delete_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %source, i32 noundef %at, ptr addrspace(1) noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %target.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %target, ptr %target.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %line = getelementptr inbounds nuw %struct.LineEdit, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %line, align 8, !tbaa !62
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !28
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %3, i32 0, i32 2
  %4 = load ptr, ptr %equals, align 8, !tbaa !71
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !8
  %7 = load i32, ptr %at.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  %call1 = call zeroext i1 %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %call) #7
  %storedv = zext i1 %call1 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !72
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i8, ptr %tmp, align 1, !tbaa !72, !range !56, !noundef !57
  %loadedv = trunc i8 %8 to i1
  br i1 %loadedv, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %9 = load i32, ptr %at.addr, align 4, !tbaa !2
  %add = add i32 %9, 1
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal i32 @delete_cost(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  ret i32 1
}

; Function Attrs: nounwind uwtable
define internal i32 @insert_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %source, i32 noundef %at, ptr addrspace(1) noundef %target) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %source.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %target.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %target, ptr %target.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %target.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %line = getelementptr inbounds nuw %struct.LineEdit, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %line, align 8, !tbaa !62
  call void @list_add(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  %3 = load i32, ptr %at.addr, align 4, !tbaa !2
  ret i32 %3
}

; Function Attrs: nounwind uwtable
define internal i32 @insert_cost(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %line = getelementptr inbounds nuw %struct.LineEdit, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %line, align 8, !tbaa !62
  store ptr addrspace(1) %1, ptr %cast_, align 8, !tbaa !28
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !30
  %cmp = icmp ne ptr %4, @String_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %5 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !28
  store ptr addrspace(1) %5, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %6 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.String, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !66
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %add = add i32 2, %8
  ret i32 %add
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !40
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !44
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !40
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !41
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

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
!12 = !{!13, !14, i64 0}
!13 = !{!"Equality", !4, i64 0, !14, i64 0}
!14 = !{!"p1 _ZTS13EqualityClass", !9, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 _ZTS8Equality", !9, i64 0}
!17 = !{!18, !3, i64 8}
!18 = !{!"", !9, i64 0, !3, i64 8}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS4Edit", !9, i64 0}
!21 = !{!22, !23, i64 8}
!22 = !{!"Edit", !4, i64 0, !23, i64 8}
!23 = !{!"p1 _ZTS9EditClass", !9, i64 0}
!24 = !{!25, !9, i64 0}
!25 = !{!"EditClass", !9, i64 0, !9, i64 8}
!26 = !{!25, !9, i64 8}
!27 = distinct !{!27, !11}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 _ZTS6Object", !9, i64 0}
!30 = !{!31, !32, i64 8}
!31 = !{!"Object", !4, i64 0, !32, i64 8}
!32 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!33 = !{!34, !9, i64 8}
!34 = !{!"ObjectClass", !35, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!35 = !{!"p1 omnipotent char", !9, i64 0}
!36 = distinct !{!36, !11}
!37 = distinct !{!37, !11}
!38 = !{!39, !7, i64 0}
!39 = !{!"", !7, i64 0}
!40 = !{!18, !9, i64 0}
!41 = !{!42, !3, i64 8}
!42 = !{!"", !43, i64 0, !3, i64 8, !3, i64 12}
!43 = !{!"any p2 pointer", !9, i64 0}
!44 = !{!42, !43, i64 0}
!45 = distinct !{!45, !11}
!46 = !{!4, !4, i64 0}
!47 = distinct !{!47, !11}
!48 = distinct !{!48, !11}
!49 = distinct !{!49, !11}
!50 = !{!51, !51, i64 0}
!51 = !{!"p1 _ZTS4Step", !9, i64 0}
!52 = !{!53, !51, i64 0}
!53 = !{!"Step", !51, i64 0, !3, i64 8, !3, i64 12, !54, i64 16}
!54 = !{!"_Bool", !4, i64 0}
!55 = !{!53, !54, i64 16}
!56 = !{i8 0, i8 2}
!57 = !{}
!58 = !{!53, !3, i64 8}
!59 = !{!60, !3, i64 16}
!60 = !{!"", !4, i64 0, !20, i64 8, !3, i64 16}
!61 = !{!53, !3, i64 12}
!62 = !{!63, !29, i64 0}
!63 = !{!"", !29, i64 0, !4, i64 8, !20, i64 8}
!64 = distinct !{!64, !11}
!65 = !{!43, !43, i64 0}
!66 = !{!67, !9, i64 0}
!67 = !{!"", !9, i64 0, !4, i64 8, !29, i64 8, !3, i64 16}
!68 = !{!67, !3, i64 16}
!69 = distinct !{!69, !11}
!70 = distinct !{!70, !11}
!71 = !{!34, !9, i64 16}
!72 = !{!54, !54, i64 0}
!73 = distinct !{!73, !11}
!74 = distinct !{!74, !11}
!75 = !{!76, !9, i64 0}
!76 = !{!"EqualityClass", !9, i64 0}
!77 = distinct !{!77, !11}
!78 = distinct !{!78, !11}
!79 = distinct !{!79, !11}
