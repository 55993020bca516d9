; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ShapeClass = type { ptr, ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.SideClass = type { ptr }
%struct.FunctionClass = type { ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Encoder = type { i64, i64, i32, i32 }
%struct.Random = type { i64 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Point = type { [0 x ptr addrspace(1)], ptr, double, double }
%struct.Shape = type { [1 x ptr addrspace(1)], ptr }
%struct.Function = type { [1 x ptr addrspace(1)], ptr }
%struct.Zoom = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Marker = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Compound = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Object = type { [0 x ptr addrspace(1)], ptr }
%struct.Side = type { [0 x ptr addrspace(1)], ptr }
%struct.Border = type { [0 x ptr addrspace(1)], ptr, double }

@Road = internal constant %struct.ShapeClass { ptr @road_clip, ptr @road_map, ptr @road_encode }, align 8
@Area = internal constant %struct.ShapeClass { ptr @area_clip, ptr @area_map, ptr @area_encode }, align 8
@Marker_class = internal constant %struct.ShapeClass { ptr @marker_clip, ptr @marker_map, ptr @marker_encode }, align 8
@Point_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [6 x i8] c"Point\00", align 1
@East = internal constant %struct.SideClass { ptr @east_depth }, align 8
@West = internal constant %struct.SideClass { ptr @west_depth }, align 8
@South = internal constant %struct.SideClass { ptr @south_depth }, align 8
@North = internal constant %struct.SideClass { ptr @north_depth }, align 8
@Zoom_class = internal constant %struct.FunctionClass { ptr @zoom_apply }, align 8
@Group = internal constant %struct.ShapeClass { ptr @group_clip, ptr @group_map, ptr @group_encode }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %encoder = alloca ptr addrspace(1), align 8
  %tiles = alloca i64, align 8
  %done = alloca i64, align 8
  %features = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 107) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %encoder) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr addrspace(1) %call1, ptr %encoder, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %tiles) #6
  store i64 0, ptr %tiles, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %done) #6
  store i64 0, ptr %done, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.end, %entry
  %0 = load i64, ptr %done, align 8, !tbaa !6
  %1 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %done) #6
  br label %for.end10

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %features) #6
  %call2 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call2, ptr %features, align 8, !tbaa !8
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %for.body
  %2 = load ptr addrspace(1), ptr %features, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp4 = icmp slt i32 %3, 24
  br i1 %cmp4, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond3
  %4 = load i64, ptr %done, align 8, !tbaa !6
  %5 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp5 = icmp slt i64 %4, %5
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond3
  %6 = phi i1 [ false, %for.cond3 ], [ %cmp5, %land.rhs ]
  br i1 %6, label %for.body6, label %for.end

for.body6:                                        ; preds = %land.end
  %7 = load ptr addrspace(1), ptr %features, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) @random_feature(ptr addrspace(1) noundef %8) #7
  call void @list_add(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call7) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %9 = load i64, ptr %done, align 8, !tbaa !6
  %inc = add i64 %9, 1
  store i64 %inc, ptr %done, align 8, !tbaa !6
  br label %for.cond3, !llvm.loop !12

for.end:                                          ; preds = %land.end
  %10 = load ptr addrspace(1), ptr %features, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @group_of(ptr addrspace(1) noundef %10) #7
  %11 = load ptr addrspace(1), ptr %encoder, align 8, !tbaa !8
  %call9 = call i64 @cut(ptr addrspace(1) noundef %call8, i32 noundef 0, ptr addrspace(1) noundef %11) #7
  %12 = load i64, ptr %tiles, align 8, !tbaa !6
  %add = add i64 %12, %call9
  store i64 %add, ptr %tiles, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %features) #6
  br label %for.cond, !llvm.loop !14

for.end10:                                        ; preds = %for.cond.cleanup
  %13 = load i64, ptr %tiles, align 8, !tbaa !6
  call void @print_i64(i64 noundef %13) #7
  %14 = load ptr addrspace(1), ptr %encoder, align 8, !tbaa !8
  %commands = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i64, ptr addrspace(1) %commands, align 8, !tbaa !15
  call void @print_i64(i64 noundef %15) #7
  %16 = load ptr addrspace(1), ptr %encoder, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !17
  call void @print_i64(i64 noundef %17) #7
  call void @llvm.lifetime.end.p0(ptr %tiles) #6
  call void @llvm.lifetime.end.p0(ptr %encoder) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !18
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !20
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !20
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !21
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !20
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !10
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !10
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !10
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !20
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !24
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !20
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !21
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !24
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !21
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !25

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !20
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !24
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !10
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !20
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !21
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !10
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !10
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_feature(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %at = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %points = alloca ptr addrspace(1), align 8
  %count = alloca i32, align 4
  %spoke = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 5) #7
  store i32 %call, ptr %kind, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @random_point(ptr addrspace(1) noundef %1, i32 noundef 400, i32 noundef 3296) #7
  store ptr addrspace(1) %call1, ptr %at, align 8, !tbaa !8
  %2 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp eq i32 %2, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %3 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_marker(ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call2, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup31

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %points) #6
  %call3 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call3, ptr %points, align 8, !tbaa !8
  %4 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp4 = icmp slt i32 %4, 3
  br i1 %cmp4, label %if.then5, label %if.end11

if.then5:                                         ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call6 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 24) #7
  %add = add i32 4, %call6
  store i32 %add, ptr %count, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.then5
  %6 = load i32, ptr %count, align 4, !tbaa !2
  %cmp7 = icmp sgt i32 %6, 0
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  %9 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @random_point(ptr addrspace(1) noundef %10, i32 noundef -150, i32 noundef 301) #7
  %call9 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call8) #7
  store ptr addrspace(1) %call9, ptr %at, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %count, align 4, !tbaa !2
  %dec = add i32 %11, -1
  store i32 %dec, ptr %count, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !26

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %call10 = call ptr addrspace(1) @compound(ptr noundef @Road, ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end11:                                         ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %spoke) #6
  %13 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @random_point(ptr addrspace(1) noundef %13, i32 noundef 20, i32 noundef 200) #7
  store ptr addrspace(1) %call12, ptr %spoke, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond13

for.cond13:                                       ; preds = %for.inc28, %if.end11
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %cmp14 = icmp slt i32 %14, 10
  br i1 %cmp14, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond13
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end29

for.body16:                                       ; preds = %for.cond13
  %15 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %spoke, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call17 = call i32 @below(ptr addrspace(1) noundef %18, i32 noundef 50) #7
  %conv = sitofp i32 %call17 to double
  %div = fdiv double %conv, 1.000000e+02
  %add18 = fadd double 1.000000e+00, %div
  %call19 = call ptr addrspace(1) @times(ptr addrspace(1) noundef %17, double noundef %add18) #7
  %call20 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %call19) #7
  call void @list_add(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %call20) #7
  %19 = load ptr addrspace(1), ptr %spoke, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %19, i32 0, i32 2
  %20 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %mul = fmul double 8.000000e-01, %20
  %21 = load ptr addrspace(1), ptr %spoke, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %21, i32 0, i32 3
  %22 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %mul21 = fmul double 6.000000e-01, %22
  %sub = fsub double %mul, %mul21
  %23 = load ptr addrspace(1), ptr %spoke, align 8, !tbaa !8
  %x22 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load double, ptr addrspace(1) %x22, align 8, !tbaa !27
  %mul23 = fmul double 6.000000e-01, %24
  %25 = load ptr addrspace(1), ptr %spoke, align 8, !tbaa !8
  %y24 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %25, i32 0, i32 3
  %26 = load double, ptr addrspace(1) %y24, align 8, !tbaa !31
  %mul25 = fmul double 8.000000e-01, %26
  %add26 = fadd double %mul23, %mul25
  %call27 = call ptr addrspace(1) @new_point(double noundef %sub, double noundef %add26) #7
  store ptr addrspace(1) %call27, ptr %spoke, align 8, !tbaa !8
  br label %for.inc28

for.inc28:                                        ; preds = %for.body16
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond13, !llvm.loop !32

for.end29:                                        ; preds = %for.cond.cleanup15
  %28 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %call30 = call ptr addrspace(1) @compound(ptr noundef @Area, ptr addrspace(1) noundef %28) #7
  store ptr addrspace(1) %call30, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %spoke) #6
  br label %cleanup

cleanup:                                          ; preds = %for.end29, %for.end
  call void @llvm.lifetime.end.p0(ptr %points) #6
  br label %cleanup31

cleanup31:                                        ; preds = %cleanup, %if.then
  call void @llvm.lifetime.end.p0(ptr %at) #6
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  %29 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %29
}

; Function Attrs: nounwind uwtable
define internal i64 @cut(ptr addrspace(1) noundef %shape, i32 noundef %level, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %retval = alloca i64, align 8
  %shape.addr = alloca ptr addrspace(1), align 8
  %level.addr = alloca i32, align 4
  %encoder.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tiles = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %column = alloca i32, align 4
  %half = alloca ptr addrspace(1), align 8
  %receiver_2 = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %row = alloca i32, align 4
  %quarter = alloca ptr addrspace(1), align 8
  %receiver_10 = alloca ptr addrspace(1), align 8
  %tmp11 = alloca ptr addrspace(1), align 8
  %zoom = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp23 = alloca ptr addrspace(1), align 8
  %receiver_28 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %shape, ptr %shape.addr, align 8, !tbaa !33
  store i32 %level, ptr %level.addr, align 4, !tbaa !2
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %shape.addr, align 8, !tbaa !33
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !33
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %class = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !35
  %encode = getelementptr inbounds nuw %struct.ShapeClass, ptr %2, i32 0, i32 2
  %3 = load ptr, ptr %encode, align 8, !tbaa !38
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %5 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  call void @llvm.lifetime.start.p0(ptr %tiles) #6
  store i64 1, ptr %tiles, align 8, !tbaa !6
  %6 = load i32, ptr %level.addr, align 4, !tbaa !2
  %add = add i32 %6, 1
  %cmp = icmp eq i32 %add, 4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %7 = load i64, ptr %tiles, align 8, !tbaa !6
  store i64 %7, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup40

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %column) #6
  store i32 0, ptr %column, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc36, %if.end
  %8 = load i32, ptr %column, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %8, 2
  br i1 %cmp1, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %column) #6
  br label %for.end39

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %half) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_2) #6
  %9 = load ptr addrspace(1), ptr %shape.addr, align 8, !tbaa !33
  store ptr addrspace(1) %9, ptr %receiver_2, align 8, !tbaa !33
  %10 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !33
  %class3 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !35
  %clip = getelementptr inbounds nuw %struct.ShapeClass, ptr %11, i32 0, i32 0
  %12 = load ptr, ptr %clip, align 8, !tbaa !40
  %13 = load ptr addrspace(1), ptr %receiver_2, align 8, !tbaa !33
  %14 = load i32, ptr %column, align 4, !tbaa !2
  %tobool = icmp ne i32 %14, 0
  %15 = zext i1 %tobool to i64
  %cond = select i1 %tobool, ptr @East, ptr @West
  %call = call ptr addrspace(1) @new_side(ptr noundef %cond, double noundef 2.048000e+03) #7
  %call4 = call ptr addrspace(1) %12(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call4, ptr %tmp, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %receiver_2) #6
  %16 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !33
  store ptr addrspace(1) %16, ptr %half, align 8, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %row) #6
  store i32 0, ptr %row, align 4, !tbaa !2
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc, %for.body
  %17 = load ptr addrspace(1), ptr %half, align 8, !tbaa !33
  %tobool6 = icmp ne ptr addrspace(1) %17, null
  br i1 %tobool6, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond5
  %18 = load i32, ptr %row, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %18, 2
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond5
  %19 = phi i1 [ false, %for.cond5 ], [ %cmp7, %land.rhs ]
  br i1 %19, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %land.end
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %row) #6
  br label %for.end

for.body9:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %quarter) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_10) #6
  %20 = load ptr addrspace(1), ptr %half, align 8, !tbaa !33
  store ptr addrspace(1) %20, ptr %receiver_10, align 8, !tbaa !33
  %21 = load ptr addrspace(1), ptr %receiver_10, align 8, !tbaa !33
  %class12 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr, ptr addrspace(1) %class12, align 8, !tbaa !35
  %clip13 = getelementptr inbounds nuw %struct.ShapeClass, ptr %22, i32 0, i32 0
  %23 = load ptr, ptr %clip13, align 8, !tbaa !40
  %24 = load ptr addrspace(1), ptr %receiver_10, align 8, !tbaa !33
  %25 = load i32, ptr %row, align 4, !tbaa !2
  %tobool14 = icmp ne i32 %25, 0
  %26 = zext i1 %tobool14 to i64
  %cond15 = select i1 %tobool14, ptr @South, ptr @North
  %call16 = call ptr addrspace(1) @new_side(ptr noundef %cond15, double noundef 2.048000e+03) #7
  %call17 = call ptr addrspace(1) %23(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call16) #7
  store ptr addrspace(1) %call17, ptr %tmp11, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %receiver_10) #6
  %27 = load ptr addrspace(1), ptr %tmp11, align 8, !tbaa !33
  store ptr addrspace(1) %27, ptr %quarter, align 8, !tbaa !33
  %28 = load ptr addrspace(1), ptr %quarter, align 8, !tbaa !33
  %tobool18 = icmp ne ptr addrspace(1) %28, null
  br i1 %tobool18, label %if.end20, label %if.then19

if.then19:                                        ; preds = %for.body9
  store i32 7, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end20:                                         ; preds = %for.body9
  call void @llvm.lifetime.start.p0(ptr %zoom) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call21 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call21, ptr %made_, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class22 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %29, i32 0, i32 1
  store ptr @Zoom_class, ptr addrspace(1) %class22, align 8, !tbaa !41
  %30 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %30, ptr %tmp23, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %31 = load ptr addrspace(1), ptr %tmp23, align 8, !tbaa !8
  store ptr addrspace(1) %31, ptr %zoom, align 8, !tbaa !8
  %32 = load i32, ptr %column, align 4, !tbaa !2
  %mul = mul i32 %32, 4096
  %div = sdiv i32 %mul, 2
  %conv = sitofp i32 %div to double
  %33 = load i32, ptr %row, align 4, !tbaa !2
  %mul24 = mul i32 %33, 4096
  %div25 = sdiv i32 %mul24, 2
  %conv26 = sitofp i32 %div25 to double
  %call27 = call ptr addrspace(1) @new_point(double noundef %conv, double noundef %conv26) #7
  %34 = load ptr addrspace(1), ptr %zoom, align 8, !tbaa !8
  %origin = getelementptr inbounds nuw %struct.Zoom, ptr addrspace(1) %34, i32 0, i32 0
  store ptr addrspace(1) %call27, ptr addrspace(1) %origin, align 8, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr %receiver_28) #6
  %35 = load ptr addrspace(1), ptr %quarter, align 8, !tbaa !33
  store ptr addrspace(1) %35, ptr %receiver_28, align 8, !tbaa !33
  %36 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !33
  %class30 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load ptr, ptr addrspace(1) %class30, align 8, !tbaa !35
  %map = getelementptr inbounds nuw %struct.ShapeClass, ptr %37, i32 0, i32 1
  %38 = load ptr, ptr %map, align 8, !tbaa !47
  %39 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !33
  %40 = load ptr addrspace(1), ptr %zoom, align 8, !tbaa !8
  %call31 = call ptr addrspace(1) %38(ptr addrspace(1) noundef %39, ptr addrspace(1) noundef %40) #7
  store ptr addrspace(1) %call31, ptr %tmp29, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %receiver_28) #6
  %41 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !33
  %42 = load i32, ptr %level.addr, align 4, !tbaa !2
  %add32 = add i32 %42, 1
  %43 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %call33 = call i64 @cut(ptr addrspace(1) noundef %41, i32 noundef %add32, ptr addrspace(1) noundef %43) #7
  %44 = load i64, ptr %tiles, align 8, !tbaa !6
  %add34 = add i64 %44, %call33
  store i64 %add34, ptr %tiles, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %zoom) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end20, %if.then19
  call void @llvm.lifetime.end.p0(ptr %quarter) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 7, label %for.inc
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont, %cleanup
  %45 = load i32, ptr %row, align 4, !tbaa !2
  %inc = add i32 %45, 1
  store i32 %inc, ptr %row, align 4, !tbaa !2
  br label %for.cond5, !llvm.loop !48

for.end:                                          ; preds = %for.cond.cleanup8
  call void @llvm.lifetime.end.p0(ptr %half) #6
  br label %for.inc36

for.inc36:                                        ; preds = %for.end
  %46 = load i32, ptr %column, align 4, !tbaa !2
  %inc37 = add i32 %46, 1
  store i32 %inc37, ptr %column, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !49

for.end39:                                        ; preds = %for.cond.cleanup
  %47 = load i64, ptr %tiles, align 8, !tbaa !6
  store i64 %47, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup40

cleanup40:                                        ; preds = %for.end39, %if.then
  call void @llvm.lifetime.end.p0(ptr %tiles) #6
  %48 = load i64, ptr %retval, align 8
  ret i64 %48

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group_of(ptr addrspace(1) noundef %parts) #0 gc "statepoint-example" {
entry:
  %parts.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %parts, ptr %parts.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %parts.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp eq i32 %1, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end6

cond.false:                                       ; preds = %entry
  %2 = load ptr addrspace(1), ptr %parts.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !10
  %cmp2 = icmp eq i32 %3, 1
  br i1 %cmp2, label %cond.true3, label %cond.false4

cond.true3:                                       ; preds = %cond.false
  %4 = load ptr addrspace(1), ptr %parts.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %4, i32 noundef 0) #7
  br label %cond.end

cond.false4:                                      ; preds = %cond.false
  %5 = load ptr addrspace(1), ptr %parts.addr, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @compound(ptr noundef @Group, ptr addrspace(1) noundef %5) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false4, %cond.true3
  %cond = phi ptr addrspace(1) [ %call, %cond.true3 ], [ %call5, %cond.false4 ]
  br label %cond.end6

cond.end6:                                        ; preds = %cond.end, %cond.true
  %cond7 = phi ptr addrspace(1) [ null, %cond.true ], [ %cond, %cond.end ]
  ret ptr addrspace(1) %cond7
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !50
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !24
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !21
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
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !18
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !18
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !18
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_point(ptr addrspace(1) noundef %random, i32 noundef %low, i32 noundef %span) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %low.addr = alloca i32, align 4
  %span.addr = alloca i32, align 4
  %x = alloca i32, align 4
  %y = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %low, ptr %low.addr, align 4, !tbaa !2
  store i32 %span, ptr %span.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %x) #6
  %0 = load i32, ptr %low.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load i32, ptr %span.addr, align 4, !tbaa !2
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef %2) #7
  %add = add i32 %0, %call
  store i32 %add, ptr %x, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %y) #6
  %3 = load i32, ptr %low.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %5 = load i32, ptr %span.addr, align 4, !tbaa !2
  %call1 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef %5) #7
  %add2 = add i32 %3, %call1
  store i32 %add2, ptr %y, align 4, !tbaa !2
  %6 = load i32, ptr %x, align 4, !tbaa !2
  %conv = sitofp i32 %6 to double
  %7 = load i32, ptr %y, align 4, !tbaa !2
  %conv3 = sitofp i32 %7 to double
  %call4 = call ptr addrspace(1) @new_point(double noundef %conv, double noundef %conv3) #7
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  ret ptr addrspace(1) %call4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_marker(ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %at.addr = alloca ptr addrspace(1), align 8
  %marker = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %marker) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Marker_class, ptr addrspace(1) %class, align 8, !tbaa !35
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %marker, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %marker, align 8, !tbaa !8
  %at1 = getelementptr inbounds nuw %struct.Marker, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %at1, align 8, !tbaa !51
  %5 = load ptr addrspace(1), ptr %marker, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %marker) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @plus(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !27
  %add = fadd double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %6, i32 0, i32 3
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !31
  %add3 = fadd double %5, %7
  %call = call ptr addrspace(1) @new_point(double noundef %add, double noundef %add3) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @compound(ptr noundef %class, ptr addrspace(1) noundef %items) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %items.addr = alloca ptr addrspace(1), align 8
  %shape = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !53
  store ptr addrspace(1) %items, ptr %items.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %shape) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !53
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !35
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %shape, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %items.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %shape, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %items2, align 8, !tbaa !51
  %6 = load ptr addrspace(1), ptr %shape, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %shape) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @times(ptr addrspace(1) noundef %a, double noundef %factor) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %factor.addr = alloca double, align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store double %factor, ptr %factor.addr, align 8, !tbaa !54
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %2 = load double, ptr %factor.addr, align 8, !tbaa !54
  %mul = fmul double %1, %2
  %3 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %5 = load double, ptr %factor.addr, align 8, !tbaa !54
  %mul1 = fmul double %4, %5
  %call = call ptr addrspace(1) @new_point(double noundef %mul, double noundef %mul1) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_point(double noundef %x, double noundef %y) #0 gc "statepoint-example" {
entry:
  %x.addr = alloca double, align 8
  %y.addr = alloca double, align 8
  %point = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store double %x, ptr %x.addr, align 8, !tbaa !54
  store double %y, ptr %y.addr, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %point) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Point_class, ptr addrspace(1) %class, align 8, !tbaa !55
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %point, align 8, !tbaa !8
  %3 = load double, ptr %x.addr, align 8, !tbaa !54
  %4 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %4, i32 0, i32 2
  store double %3, ptr addrspace(1) %x1, align 8, !tbaa !27
  %5 = load double, ptr %y.addr, align 8, !tbaa !54
  %6 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %6, i32 0, i32 3
  store double %5, ptr addrspace(1) %y2, align 8, !tbaa !31
  %7 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %point) #6
  ret ptr addrspace(1) %7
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
define internal ptr addrspace(1) @marker_clip(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %side.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  %0 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Marker, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %at, align 8, !tbaa !51
  %call = call zeroext i1 @holds(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  br i1 %call, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %3 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %3, %cond.true ], [ null, %cond.false ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @marker_map(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %tmp2 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !60
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !60
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !60
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %apply, align 8, !tbaa !61
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Marker, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %at, align 8, !tbaa !51
  %call = call ptr addrspace(1) %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !63
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !63
  store ptr addrspace(1) %7, ptr %cast_, align 8, !tbaa !63
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %tobool = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %class1 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class1, align 8, !tbaa !55
  %cmp = icmp ne ptr %10, @Point_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  store ptr addrspace(1) %11, ptr %tmp2, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %12 = load ptr addrspace(1), ptr %tmp2, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @new_marker(ptr addrspace(1) noundef %12) #7
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal void @marker_encode(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %encoder.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Marker, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %at, align 8, !tbaa !51
  call void @emit(ptr addrspace(1) noundef %0, i32 noundef 1, ptr addrspace(1) noundef %2) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @holds(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %side.addr = alloca ptr addrspace(1), align 8
  %point.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca double, align 8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !58
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !58
  %class = getelementptr inbounds nuw %struct.Side, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !64
  %depth = getelementptr inbounds nuw %struct.SideClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %depth, align 8, !tbaa !67
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !58
  %5 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %call = call double %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  store double %call, ptr %tmp, align 8, !tbaa !54
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load double, ptr %tmp, align 8, !tbaa !54
  %cmp = fcmp oge double %6, 0.000000e+00
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal void @emit(ptr addrspace(1) noundef %encoder, i32 noundef %command, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %encoder.addr = alloca ptr addrspace(1), align 8
  %command.addr = alloca i32, align 4
  %point.addr = alloca ptr addrspace(1), align 8
  %x = alloca i32, align 4
  %y = alloca i32, align 4
  %dx = alloca i32, align 4
  %dy = alloca i32, align 4
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  store i32 %command, ptr %command.addr, align 4, !tbaa !2
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #6
  %0 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %x1, align 8, !tbaa !27
  %conv = fptosi double %1 to i32
  store i32 %conv, ptr %x, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %y) #6
  %2 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load double, ptr addrspace(1) %y2, align 8, !tbaa !31
  %conv3 = fptosi double %3 to i32
  store i32 %conv3, ptr %y, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %dx) #6
  %4 = load i32, ptr %x, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %x4 = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr addrspace(1) %x4, align 8, !tbaa !69
  %sub = sub i32 %4, %6
  store i32 %sub, ptr %dx, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %dy) #6
  %7 = load i32, ptr %y, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %y5 = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %8, i32 0, i32 3
  %9 = load i32, ptr addrspace(1) %y5, align 4, !tbaa !70
  %sub6 = sub i32 %7, %9
  store i32 %sub6, ptr %dy, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %digest = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !17
  %mul = mul i64 %11, 31
  %12 = load i32, ptr %dx, align 4, !tbaa !2
  %shl = shl i32 %12, 1
  %13 = load i32, ptr %dx, align 4, !tbaa !2
  %shr = ashr i32 %13, 31
  %xor = xor i32 %shl, %shr
  %conv7 = sext i32 %xor to i64
  %add = add i64 %mul, %conv7
  %mul8 = mul i64 %add, 31
  %14 = load i32, ptr %dy, align 4, !tbaa !2
  %shl9 = shl i32 %14, 1
  %15 = load i32, ptr %dy, align 4, !tbaa !2
  %shr10 = ashr i32 %15, 31
  %xor11 = xor i32 %shl9, %shr10
  %conv12 = sext i32 %xor11 to i64
  %add13 = add i64 %mul8, %conv12
  %16 = load i32, ptr %command.addr, align 4, !tbaa !2
  %conv14 = sext i32 %16 to i64
  %add15 = add i64 %add13, %conv14
  %17 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %digest16 = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %17, i32 0, i32 0
  store i64 %add15, ptr addrspace(1) %digest16, align 8, !tbaa !17
  %18 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %commands = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i64, ptr addrspace(1) %commands, align 8, !tbaa !15
  %inc = add i64 %19, 1
  store i64 %inc, ptr addrspace(1) %commands, align 8, !tbaa !15
  %20 = load i32, ptr %x, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %x17 = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %21, i32 0, i32 2
  store i32 %20, ptr addrspace(1) %x17, align 8, !tbaa !69
  %22 = load i32, ptr %y, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %y18 = getelementptr inbounds nuw %struct.Encoder, ptr addrspace(1) %23, i32 0, i32 3
  store i32 %22, ptr addrspace(1) %y18, align 4, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr %dy) #6
  call void @llvm.lifetime.end.p0(ptr %dx) #6
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @road_clip(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %side.addr = alloca ptr addrspace(1), align 8
  %points = alloca ptr addrspace(1), align 8
  %parts = alloca ptr addrspace(1), align 8
  %part = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %point = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr %points) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %points, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %parts) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %parts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %part) #6
  store ptr addrspace(1) null, ptr %part, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %point) #6
  %5 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call1, ptr %point, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %8 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %call2 = call zeroext i1 @holds(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  br i1 %call2, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %9 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool, label %if.end9, label %if.then3

if.then3:                                         ; preds = %if.then
  %call4 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call4, ptr %part, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %cmp5 = icmp sgt i32 %10, 0
  br i1 %cmp5, label %if.then6, label %if.end

if.then6:                                         ; preds = %if.then3
  %11 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %13 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %sub = sub i32 %14, 1
  %call7 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %13, i32 noundef %sub) #7
  %15 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @crossing(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call7, ptr addrspace(1) noundef %15) #7
  call void @list_add(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call8) #7
  br label %if.end

if.end:                                           ; preds = %if.then6, %if.then3
  br label %if.end9

if.end9:                                          ; preds = %if.end, %if.then
  %16 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  br label %if.end17

if.else:                                          ; preds = %for.body
  %18 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %tobool10 = icmp ne ptr addrspace(1) %18, null
  br i1 %tobool10, label %if.then11, label %if.end16

if.then11:                                        ; preds = %if.else
  %19 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %21 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %sub12 = sub i32 %22, 1
  %call13 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %21, i32 noundef %sub12) #7
  %23 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %call14 = call ptr addrspace(1) @crossing(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call13, ptr addrspace(1) noundef %23) #7
  call void @list_add(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %call14) #7
  %24 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %call15 = call ptr addrspace(1) @compound(ptr noundef @Road, ptr addrspace(1) noundef %25) #7
  call void @list_add(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call15) #7
  store ptr addrspace(1) null, ptr %part, align 8, !tbaa !8
  br label %if.end16

if.end16:                                         ; preds = %if.then11, %if.else
  br label %if.end17

if.end17:                                         ; preds = %if.end16, %if.end9
  call void @llvm.lifetime.end.p0(ptr %point) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end17
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !71

for.end:                                          ; preds = %for.cond.cleanup
  %27 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %tobool18 = icmp ne ptr addrspace(1) %27, null
  br i1 %tobool18, label %if.then19, label %if.end21

if.then19:                                        ; preds = %for.end
  %28 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %part, align 8, !tbaa !8
  %call20 = call ptr addrspace(1) @compound(ptr noundef @Road, ptr addrspace(1) noundef %29) #7
  call void @list_add(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %call20) #7
  br label %if.end21

if.end21:                                         ; preds = %if.then19, %for.end
  %30 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %call22 = call ptr addrspace(1) @group_of(ptr addrspace(1) noundef %30) #7
  call void @llvm.lifetime.end.p0(ptr %part) #6
  call void @llvm.lifetime.end.p0(ptr %parts) #6
  call void @llvm.lifetime.end.p0(ptr %points) #6
  ret ptr addrspace(1) %call22
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @road_map(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !60
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !60
  %call = call ptr addrspace(1) @list_map(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  %call1 = call ptr addrspace(1) @compound(ptr noundef @Road, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal void @road_encode(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %encoder.addr = alloca ptr addrspace(1), align 8
  %points = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %points) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %points, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %6, 0
  %7 = zext i1 %cmp1 to i64
  %cond = select i1 %cmp1, i32 1, i32 2
  %8 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %8, i32 noundef %9) #7
  call void @emit(ptr addrspace(1) noundef %5, i32 noundef %cond, ptr addrspace(1) noundef %call) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !72

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %points) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @point_at(ptr addrspace(1) noundef %points, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %points.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %points, ptr %points.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %1 = load i32, ptr %index.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %1) #7
  store ptr addrspace(1) %call, ptr %cast_, align 8, !tbaa !63
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !55
  %cmp = icmp ne ptr %4, @Point_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %5 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  store ptr addrspace(1) %5, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %6 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @crossing(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %side.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %from = alloca double, align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca double, align 8
  %to = alloca double, align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca double, align 8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %from) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !58
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !58
  %class = getelementptr inbounds nuw %struct.Side, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !64
  %depth = getelementptr inbounds nuw %struct.SideClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %depth, align 8, !tbaa !67
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !58
  %5 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call = call double %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  store double %call, ptr %tmp, align 8, !tbaa !54
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %6 = load double, ptr %tmp, align 8, !tbaa !54
  store double %6, ptr %from, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %to) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %7 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  store ptr addrspace(1) %7, ptr %receiver_1, align 8, !tbaa !58
  %8 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !58
  %class3 = getelementptr inbounds nuw %struct.Side, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !64
  %depth4 = getelementptr inbounds nuw %struct.SideClass, ptr %9, i32 0, i32 0
  %10 = load ptr, ptr %depth4, align 8, !tbaa !67
  %11 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !58
  %12 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call5 = call double %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  store double %call5, ptr %tmp2, align 8, !tbaa !54
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %13 = load double, ptr %tmp2, align 8, !tbaa !54
  store double %13, ptr %to, align 8, !tbaa !54
  %14 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @minus(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  %17 = load double, ptr %from, align 8, !tbaa !54
  %18 = load double, ptr %from, align 8, !tbaa !54
  %19 = load double, ptr %to, align 8, !tbaa !54
  %sub = fsub double %18, %19
  %div = fdiv double %17, %sub
  %call7 = call ptr addrspace(1) @times(ptr addrspace(1) noundef %call6, double noundef %div) #7
  %call8 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %call7) #7
  call void @llvm.lifetime.end.p0(ptr %to) #6
  call void @llvm.lifetime.end.p0(ptr %from) #6
  ret ptr addrspace(1) %call8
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !20
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !24
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !20
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !21
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @minus(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !27
  %sub = fsub double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %6, i32 0, i32 3
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !31
  %sub3 = fsub double %5, %7
  %call = call ptr addrspace(1) @new_point(double noundef %sub, double noundef %sub3) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @list_map(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  %result = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !60
  call void @llvm.lifetime.start.p0(ptr %result) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %result, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %4 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !60
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !60
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !41
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %apply, align 8, !tbaa !61
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !60
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %9, i32 noundef %10) #7
  %call2 = call ptr addrspace(1) %7(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call1) #7
  store ptr addrspace(1) %call2, ptr %tmp, align 8, !tbaa !63
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %11 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !63
  call void @list_add(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %11) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !73

for.end:                                          ; preds = %for.cond.cleanup
  %13 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %result) #6
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @area_clip(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %side.addr = alloca ptr addrspace(1), align 8
  %points = alloca ptr addrspace(1), align 8
  %kept = alloca ptr addrspace(1), align 8
  %previous = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %point = alloca ptr addrspace(1), align 8
  %inside = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr %points) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %points, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kept) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %kept, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %previous) #6
  %2 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %sub = sub i32 %4, 1
  %call1 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %2, i32 noundef %sub) #7
  store ptr addrspace(1) %call1, ptr %previous, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size2, align 8, !tbaa !10
  %cmp = icmp slt i32 %5, %7
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %point) #6
  %8 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %8, i32 noundef %9) #7
  store ptr addrspace(1) %call3, ptr %point, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %inside) #6
  %10 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %11 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %call4 = call zeroext i1 @holds(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  %storedv = zext i1 %call4 to i8
  store i8 %storedv, ptr %inside, align 1, !tbaa !74
  %12 = load i8, ptr %inside, align 1, !tbaa !74, !range !76, !noundef !77
  %loadedv = trunc i8 %12 to i1
  %conv = zext i1 %loadedv to i32
  %13 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %14 = load ptr addrspace(1), ptr %previous, align 8, !tbaa !8
  %call5 = call zeroext i1 @holds(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  %conv6 = zext i1 %call5 to i32
  %cmp7 = icmp ne i32 %conv, %conv6
  br i1 %cmp7, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %15 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %17 = load ptr addrspace(1), ptr %previous, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  %call9 = call ptr addrspace(1) @crossing(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  call void @list_add(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %call9) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %19 = load i8, ptr %inside, align 1, !tbaa !74, !range !76, !noundef !77
  %loadedv10 = trunc i8 %19 to i1
  br i1 %loadedv10, label %if.then11, label %if.end12

if.then11:                                        ; preds = %if.end
  %20 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21) #7
  br label %if.end12

if.end12:                                         ; preds = %if.then11, %if.end
  %22 = load ptr addrspace(1), ptr %point, align 8, !tbaa !8
  store ptr addrspace(1) %22, ptr %previous, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %inside) #6
  call void @llvm.lifetime.end.p0(ptr %point) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end12
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %23, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !78

for.end:                                          ; preds = %for.cond.cleanup
  %24 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %size13 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !10
  %cmp14 = icmp slt i32 %25, 3
  br i1 %cmp14, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.end
  br label %cond.end

cond.false:                                       ; preds = %for.end
  %26 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %call16 = call ptr addrspace(1) @compound(ptr noundef @Area, ptr addrspace(1) noundef %26) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ null, %cond.true ], [ %call16, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %previous) #6
  call void @llvm.lifetime.end.p0(ptr %kept) #6
  call void @llvm.lifetime.end.p0(ptr %points) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @area_map(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !60
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !60
  %call = call ptr addrspace(1) @list_map(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  %call1 = call ptr addrspace(1) @compound(ptr noundef @Area, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal void @area_encode(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %encoder.addr = alloca ptr addrspace(1), align 8
  %points = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  %twice = alloca double, align 8
  %i = alloca i32, align 4
  %a = alloca ptr addrspace(1), align 8
  %b = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %i11 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %points) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %points, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %first) #6
  %2 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %call = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %2, i32 noundef 0) #7
  store ptr addrspace(1) %call, ptr %first, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %twice) #6
  store double 0.000000e+00, ptr %twice, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 2, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %3, %5
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %a) #6
  %6 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %sub = sub i32 %7, 1
  %call1 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %6, i32 noundef %sub) #7
  %8 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @minus(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call2, ptr %a, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %b) #6
  %9 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %9, i32 noundef %10) #7
  %11 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @minus(ptr addrspace(1) noundef %call3, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call4, ptr %b, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %14 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %14, i32 0, i32 3
  %15 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %mul = fmul double %13, %15
  %16 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %y5 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %16, i32 0, i32 3
  %17 = load double, ptr addrspace(1) %y5, align 8, !tbaa !31
  %18 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %x6 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %18, i32 0, i32 2
  %19 = load double, ptr addrspace(1) %x6, align 8, !tbaa !27
  %mul7 = fmul double %17, %19
  %sub8 = fsub double %mul, %mul7
  %20 = load double, ptr %twice, align 8, !tbaa !54
  %add = fadd double %20, %sub8
  store double %add, ptr %twice, align 8, !tbaa !54
  call void @llvm.lifetime.end.p0(ptr %b) #6
  call void @llvm.lifetime.end.p0(ptr %a) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !79

for.end:                                          ; preds = %for.cond.cleanup
  %22 = load double, ptr %twice, align 8, !tbaa !54
  %cmp9 = fcmp ogt double %22, -2.000000e+04
  br i1 %cmp9, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.end
  %23 = load double, ptr %twice, align 8, !tbaa !54
  %cmp10 = fcmp olt double %23, 2.000000e+04
  br i1 %cmp10, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %land.lhs.true, %for.end
  call void @llvm.lifetime.start.p0(ptr %i11) #6
  store i32 0, ptr %i11, align 4, !tbaa !2
  br label %for.cond12

for.cond12:                                       ; preds = %for.inc19, %if.end
  %24 = load i32, ptr %i11, align 4, !tbaa !2
  %25 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %size13 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !10
  %cmp14 = icmp slt i32 %24, %26
  br i1 %cmp14, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond12
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i11) #6
  br label %for.end21

for.body16:                                       ; preds = %for.cond12
  %27 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %28 = load i32, ptr %i11, align 4, !tbaa !2
  %cmp17 = icmp eq i32 %28, 0
  %29 = zext i1 %cmp17 to i64
  %cond = select i1 %cmp17, i32 1, i32 2
  %30 = load ptr addrspace(1), ptr %points, align 8, !tbaa !8
  %31 = load i32, ptr %i11, align 4, !tbaa !2
  %call18 = call ptr addrspace(1) @point_at(ptr addrspace(1) noundef %30, i32 noundef %31) #7
  call void @emit(ptr addrspace(1) noundef %27, i32 noundef %cond, ptr addrspace(1) noundef %call18) #7
  br label %for.inc19

for.inc19:                                        ; preds = %for.body16
  %32 = load i32, ptr %i11, align 4, !tbaa !2
  %inc20 = add i32 %32, 1
  store i32 %inc20, ptr %i11, align 4, !tbaa !2
  br label %for.cond12, !llvm.loop !80

for.end21:                                        ; preds = %for.cond.cleanup15
  %33 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  call void @emit(ptr addrspace(1) noundef %33, i32 noundef 7, ptr addrspace(1) noundef %34) #7
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end21, %if.then
  call void @llvm.lifetime.end.p0(ptr %twice) #6
  call void @llvm.lifetime.end.p0(ptr %first) #6
  call void @llvm.lifetime.end.p0(ptr %points) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup, %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_side(ptr noundef %class, double noundef %limit) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %limit.addr = alloca double, align 8
  %border = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !81
  store double %limit, ptr %limit.addr, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %border) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !81
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Side, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !64
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %border, align 8, !tbaa !8
  %4 = load double, ptr %limit.addr, align 8, !tbaa !54
  %5 = load ptr addrspace(1), ptr %border, align 8, !tbaa !8
  %limit2 = getelementptr inbounds nuw %struct.Border, ptr addrspace(1) %5, i32 0, i32 2
  store double %4, ptr addrspace(1) %limit2, align 8, !tbaa !82
  %6 = load ptr addrspace(1), ptr %border, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %border) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal double @east_depth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %point.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %limit = getelementptr inbounds nuw %struct.Border, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load double, ptr addrspace(1) %limit, align 8, !tbaa !82
  %sub = fsub double %1, %3
  ret double %sub
}

; Function Attrs: nounwind uwtable
define internal double @west_depth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %point.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %limit = getelementptr inbounds nuw %struct.Border, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %limit, align 8, !tbaa !82
  %2 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load double, ptr addrspace(1) %x, align 8, !tbaa !27
  %sub = fsub double %1, %3
  ret double %sub
}

; Function Attrs: nounwind uwtable
define internal double @south_depth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %point.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %limit = getelementptr inbounds nuw %struct.Border, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load double, ptr addrspace(1) %limit, align 8, !tbaa !82
  %sub = fsub double %1, %3
  ret double %sub
}

; Function Attrs: nounwind uwtable
define internal double @north_depth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %point) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %point.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %point, ptr %point.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %limit = getelementptr inbounds nuw %struct.Border, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %limit, align 8, !tbaa !82
  %2 = load ptr addrspace(1), ptr %point.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load double, ptr addrspace(1) %y, align 8, !tbaa !31
  %sub = fsub double %1, %3
  ret double %sub
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @zoom_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %argument) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %argument.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %argument, ptr %argument.addr, align 8, !tbaa !63
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %argument.addr, align 8, !tbaa !63
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !63
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !55
  %cmp = icmp ne ptr %3, @Point_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !63
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %origin = getelementptr inbounds nuw %struct.Zoom, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %origin, align 8, !tbaa !44
  %call = call ptr addrspace(1) @minus(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %7) #7
  %call1 = call ptr addrspace(1) @times(ptr addrspace(1) noundef %call, double noundef 2.000000e+00) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group_clip(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %side.addr = alloca ptr addrspace(1), align 8
  %parts = alloca ptr addrspace(1), align 8
  %kept = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %part = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %side, ptr %side.addr, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr %parts) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %parts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kept) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %kept, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %part) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call1, ptr %receiver_, align 8, !tbaa !33
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %class = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !35
  %clip = getelementptr inbounds nuw %struct.ShapeClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %clip, align 8, !tbaa !40
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %11 = load ptr addrspace(1), ptr %side.addr, align 8, !tbaa !58
  %call2 = call ptr addrspace(1) %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call2, ptr %tmp, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !33
  store ptr addrspace(1) %12, ptr %part, align 8, !tbaa !33
  %13 = load ptr addrspace(1), ptr %part, align 8, !tbaa !33
  %tobool = icmp ne ptr addrspace(1) %13, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %14 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %part, align 8, !tbaa !33
  call void @list_add(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  call void @llvm.lifetime.end.p0(ptr %part) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !84

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %kept, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @group_of(ptr addrspace(1) noundef %17) #7
  call void @llvm.lifetime.end.p0(ptr %kept) #6
  call void @llvm.lifetime.end.p0(ptr %parts) #6
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group_map(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  %parts = alloca ptr addrspace(1), align 8
  %mapped = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !60
  call void @llvm.lifetime.start.p0(ptr %parts) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %parts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %mapped) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %mapped, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %mapped, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %6 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  store ptr addrspace(1) %call1, ptr %receiver_, align 8, !tbaa !33
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %class = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !35
  %map = getelementptr inbounds nuw %struct.ShapeClass, ptr %9, i32 0, i32 1
  %10 = load ptr, ptr %map, align 8, !tbaa !47
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %12 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !60
  %call2 = call ptr addrspace(1) %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call2, ptr %tmp, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !33
  call void @list_add(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %13) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !85

for.end:                                          ; preds = %for.cond.cleanup
  %15 = load ptr addrspace(1), ptr %mapped, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @compound(ptr noundef @Group, ptr addrspace(1) noundef %15) #7
  call void @llvm.lifetime.end.p0(ptr %mapped) #6
  call void @llvm.lifetime.end.p0(ptr %parts) #6
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal void @group_encode(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %encoder.addr = alloca ptr addrspace(1), align 8
  %parts = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %encoder, ptr %encoder.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %parts) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Compound, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  store ptr addrspace(1) %1, ptr %parts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !10
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %parts, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !33
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %class = getelementptr inbounds nuw %struct.Shape, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !35
  %encode = getelementptr inbounds nuw %struct.ShapeClass, ptr %8, i32 0, i32 2
  %9 = load ptr, ptr %encode, align 8, !tbaa !38
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !33
  %11 = load ptr addrspace(1), ptr %encoder.addr, align 8, !tbaa !8
  call void %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !86

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %parts) #6
  ret void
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
!10 = !{!11, !3, i64 8}
!11 = !{!"", !9, i64 0, !3, i64 8}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = !{!16, !7, i64 8}
!16 = !{!"", !7, i64 0, !7, i64 8, !3, i64 16, !3, i64 20}
!17 = !{!16, !7, i64 0}
!18 = !{!19, !7, i64 0}
!19 = !{!"", !7, i64 0}
!20 = !{!11, !9, i64 0}
!21 = !{!22, !3, i64 8}
!22 = !{!"", !23, i64 0, !3, i64 8, !3, i64 12}
!23 = !{!"any p2 pointer", !9, i64 0}
!24 = !{!22, !23, i64 0}
!25 = distinct !{!25, !13}
!26 = distinct !{!26, !13}
!27 = !{!28, !30, i64 8}
!28 = !{!"", !4, i64 0, !29, i64 0, !30, i64 8, !30, i64 16}
!29 = !{!"p1 _ZTS6Object", !9, i64 0}
!30 = !{!"double", !4, i64 0}
!31 = !{!28, !30, i64 16}
!32 = distinct !{!32, !13}
!33 = !{!34, !34, i64 0}
!34 = !{!"p1 _ZTS5Shape", !9, i64 0}
!35 = !{!36, !37, i64 8}
!36 = !{!"Shape", !4, i64 0, !37, i64 8}
!37 = !{!"p1 _ZTS10ShapeClass", !9, i64 0}
!38 = !{!39, !9, i64 16}
!39 = !{!"ShapeClass", !9, i64 0, !9, i64 8, !9, i64 16}
!40 = !{!39, !9, i64 0}
!41 = !{!42, !43, i64 8}
!42 = !{!"Function", !4, i64 0, !43, i64 8}
!43 = !{!"p1 _ZTS13FunctionClass", !9, i64 0}
!44 = !{!45, !9, i64 0}
!45 = !{!"", !9, i64 0, !4, i64 8, !46, i64 8}
!46 = !{!"p1 _ZTS8Function", !9, i64 0}
!47 = !{!39, !9, i64 8}
!48 = distinct !{!48, !13}
!49 = distinct !{!49, !13}
!50 = !{!23, !23, i64 0}
!51 = !{!52, !9, i64 0}
!52 = !{!"", !9, i64 0, !4, i64 8, !34, i64 8}
!53 = !{!37, !37, i64 0}
!54 = !{!30, !30, i64 0}
!55 = !{!56, !57, i64 0}
!56 = !{!"Object", !4, i64 0, !57, i64 0}
!57 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!58 = !{!59, !59, i64 0}
!59 = !{!"p1 _ZTS4Side", !9, i64 0}
!60 = !{!46, !46, i64 0}
!61 = !{!62, !9, i64 0}
!62 = !{!"FunctionClass", !9, i64 0}
!63 = !{!29, !29, i64 0}
!64 = !{!65, !66, i64 0}
!65 = !{!"Side", !4, i64 0, !66, i64 0}
!66 = !{!"p1 _ZTS9SideClass", !9, i64 0}
!67 = !{!68, !9, i64 0}
!68 = !{!"SideClass", !9, i64 0}
!69 = !{!16, !3, i64 16}
!70 = !{!16, !3, i64 20}
!71 = distinct !{!71, !13}
!72 = distinct !{!72, !13}
!73 = distinct !{!73, !13}
!74 = !{!75, !75, i64 0}
!75 = !{!"_Bool", !4, i64 0}
!76 = !{i8 0, i8 2}
!77 = !{}
!78 = distinct !{!78, !13}
!79 = distinct !{!79, !13}
!80 = distinct !{!80, !13}
!81 = !{!66, !66, i64 0}
!82 = !{!83, !30, i64 8}
!83 = !{!"", !4, i64 0, !59, i64 0, !30, i64 8}
!84 = distinct !{!84, !13}
!85 = distinct !{!85, !13}
!86 = distinct !{!86, !13}
