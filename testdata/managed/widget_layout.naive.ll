; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.WidgetClass = type { ptr, ptr }
%struct.BuilderClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.Model = type { ptr addrspace(1), ptr addrspace(1) }
%struct.FloatArray = type { i32, i32, [0 x float] }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Widget = type { [2 x ptr addrspace(1)], ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Stroke = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.Offset = type { double, double }
%struct.Size = type { double, double }
%struct.Random = type { i64 }
%struct.Post = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.IntArray = type { i32, i32, [0 x i32] }
%struct.Container = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Builder = type { [2 x ptr addrspace(1)], ptr }
%struct.Closure = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Limits = type { double, double }
%struct.Frame = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32 }
%struct.Wrapper = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Object = type { [0 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [0 x ptr addrspace(1)], ptr, i64 }
%struct.Icon = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr, i32 }
%struct.Label = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Column = internal constant %struct.WidgetClass { ptr @column_layout, ptr @no_flex }, align 8
@Card = internal constant %struct.BuilderClass { ptr @card_build }, align 8
@Padding = internal constant %struct.WidgetClass { ptr @padding_layout, ptr @no_flex }, align 8
@Row = internal constant %struct.WidgetClass { ptr @row_layout, ptr @no_flex }, align 8
@Part = internal constant %struct.BuilderClass { ptr @part_build }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Expanded = internal constant %struct.WidgetClass { ptr @expanded_layout, ptr @expanded_flex }, align 8
@Body = internal constant %struct.BuilderClass { ptr @body_build }, align 8
@Icon_class = internal constant %struct.WidgetClass { ptr @icon_layout, ptr @no_flex }, align 8
@Flow = internal constant %struct.WidgetClass { ptr @flow_layout, ptr @no_flex }, align 8
@Tag = internal constant %struct.BuilderClass { ptr @tag_build }, align 8
@Label_class = internal constant %struct.WidgetClass { ptr @label_layout, ptr @no_flex }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %model = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %i8 = alloca i32, align 4
  %painted = alloca i64, align 8
  %digest = alloca i64, align 8
  %i25 = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %changed = alloca i32, align 4
  %width = alloca i32, align 4
  %scroll = alloca i32, align 4
  %root = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %strokes = alloca ptr addrspace(1), align 8
  %j = alloca i32, align 4
  %stroke = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 127) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %model) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call1, ptr %model, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_refs(i32 noundef 12) #7
  %0 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %posts, align 8, !tbaa !10
  %call3 = call ptr addrspace(1) @new_floats(i32 noundef 64) #7
  %1 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %font = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call3, ptr addrspace(1) %font, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 64
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call4 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 24) #7
  %conv = sitofp i32 %call4 to float
  %div = fdiv float %conv, 4.000000e+00
  %add = fadd float 4.000000e+00, %div
  %4 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %font5 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %font5, align 8, !tbaa !12
  %elements = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %font6 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %font6, align 8, !tbaa !12
  %length = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %6, i32 noundef %9) #7
  %idxprom = sext i32 %call7 to i64
  %arrayidx = getelementptr inbounds [0 x float], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store float %add, ptr addrspace(1) %arrayidx, align 4, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !15

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i8) #6
  store i32 0, ptr %i8, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc22, %for.end
  %11 = load i32, ptr %i8, align 4, !tbaa !2
  %cmp10 = icmp slt i32 %11, 12
  br i1 %cmp10, label %for.body13, label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond9
  call void @llvm.lifetime.end.p0(ptr %i8) #6
  br label %for.end24

for.body13:                                       ; preds = %for.cond9
  %12 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call14 = call ptr addrspace(1) @random_post(ptr addrspace(1) noundef %12) #7
  %13 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts15 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %posts15, align 8, !tbaa !10
  %elements16 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %elements16, align 8, !tbaa !17
  %16 = load i32, ptr %i8, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts17 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %posts17, align 8, !tbaa !10
  %length18 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !20
  %call19 = call i32 @checked(i32 noundef %16, i32 noundef %19) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %15, i64 %idxprom20
  store ptr addrspace(1) %call14, ptr addrspace(1) %arrayidx21, align 8, !tbaa !8
  br label %for.inc22

for.inc22:                                        ; preds = %for.body13
  %20 = load i32, ptr %i8, align 4, !tbaa !2
  %inc23 = add i32 %20, 1
  store i32 %inc23, ptr %i8, align 4, !tbaa !2
  br label %for.cond9, !llvm.loop !21

for.end24:                                        ; preds = %for.cond.cleanup12
  call void @llvm.lifetime.start.p0(ptr %painted) #6
  store i64 0, ptr %painted, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i25) #6
  store i64 0, ptr %i25, align 8, !tbaa !6
  br label %for.cond26

for.cond26:                                       ; preds = %for.inc75, %for.end24
  %21 = load i64, ptr %i25, align 8, !tbaa !6
  %22 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp27 = icmp slt i64 %21, %22
  br i1 %cmp27, label %for.body30, label %for.cond.cleanup29

for.cond.cleanup29:                               ; preds = %for.cond26
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i25) #6
  br label %for.end77

for.body30:                                       ; preds = %for.cond26
  call void @llvm.lifetime.start.p0(ptr %changed) #6
  %23 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call31 = call i32 @below(ptr addrspace(1) noundef %23, i32 noundef 12) #7
  store i32 %call31, ptr %changed, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %width) #6
  %24 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call32 = call i32 @below(ptr addrspace(1) noundef %24, i32 noundef 400) #7
  %add33 = add i32 240, %call32
  store i32 %add33, ptr %width, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %scroll) #6
  %25 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call34 = call i32 @below(ptr addrspace(1) noundef %25, i32 noundef 300) #7
  store i32 %call34, ptr %scroll, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call35 = call ptr addrspace(1) @random_post(ptr addrspace(1) noundef %26) #7
  %27 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts36 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load ptr addrspace(1), ptr addrspace(1) %posts36, align 8, !tbaa !10
  %elements37 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %elements37, align 8, !tbaa !17
  %30 = load i32, ptr %changed, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts38 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %31, i32 0, i32 0
  %32 = load ptr addrspace(1), ptr addrspace(1) %posts38, align 8, !tbaa !10
  %length39 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load i32, ptr addrspace(1) %length39, align 8, !tbaa !20
  %call40 = call i32 @checked(i32 noundef %30, i32 noundef %33) #7
  %idxprom41 = sext i32 %call40 to i64
  %arrayidx42 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom41
  store ptr addrspace(1) %call35, ptr addrspace(1) %arrayidx42, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %root) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %34 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %call43 = call ptr addrspace(1) @closure(ptr noundef @Card, ptr addrspace(1) noundef %34, ptr addrspace(1) noundef null) #7
  %call44 = call ptr addrspace(1) @generate(ptr noundef @Column, i32 noundef 12, ptr addrspace(1) noundef %call43) #7
  store ptr addrspace(1) %call44, ptr %receiver_, align 8, !tbaa !22
  %35 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %35, i32 0, i32 1
  %36 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %36, i32 0, i32 0
  %37 = load ptr, ptr %layout, align 8, !tbaa !27
  %38 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %39 = load i32, ptr %width, align 4, !tbaa !2
  %conv45 = sitofp i32 %39 to double
  %40 = load i32, ptr %width, align 4, !tbaa !2
  %conv46 = sitofp i32 %40 to double
  %call47 = call ptr addrspace(1) @limits(double noundef %conv45, double noundef %conv46) #7
  %call48 = call ptr addrspace(1) %37(ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %call47) #7
  store ptr addrspace(1) %call48, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %41 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %41, ptr %root, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %strokes) #6
  %call49 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call49, ptr %strokes, align 8, !tbaa !8
  %42 = load ptr addrspace(1), ptr %root, align 8, !tbaa !8
  %43 = load i32, ptr %scroll, align 4, !tbaa !2
  %sub = sub i32 0, %43
  %conv50 = sitofp i32 %sub to double
  %call51 = call ptr addrspace(1) @offset(double noundef 0.000000e+00, double noundef %conv50) #7
  %44 = load ptr addrspace(1), ptr %strokes, align 8, !tbaa !8
  call void @paint(ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %call51, double noundef 6.000000e+02, ptr addrspace(1) noundef %44) #7
  %45 = load ptr addrspace(1), ptr %strokes, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %45, i32 0, i32 1
  %46 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %conv52 = sext i32 %46 to i64
  %47 = load i64, ptr %painted, align 8, !tbaa !6
  %add53 = add i64 %47, %conv52
  store i64 %add53, ptr %painted, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %j) #6
  store i32 0, ptr %j, align 4, !tbaa !2
  br label %for.cond54

for.cond54:                                       ; preds = %for.inc72, %for.body30
  %48 = load i32, ptr %j, align 4, !tbaa !2
  %49 = load ptr addrspace(1), ptr %strokes, align 8, !tbaa !8
  %size55 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load i32, ptr addrspace(1) %size55, align 8, !tbaa !29
  %cmp56 = icmp slt i32 %48, %50
  br i1 %cmp56, label %for.body59, label %for.cond.cleanup58

for.cond.cleanup58:                               ; preds = %for.cond54
  store i32 11, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #6
  br label %for.end74

for.body59:                                       ; preds = %for.cond54
  call void @llvm.lifetime.start.p0(ptr %stroke) #6
  %51 = load ptr addrspace(1), ptr %strokes, align 8, !tbaa !8
  %52 = load i32, ptr %j, align 4, !tbaa !2
  %call60 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %51, i32 noundef %52) #7
  store ptr addrspace(1) %call60, ptr %stroke, align 8, !tbaa !8
  %53 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %53, 31
  %54 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %ink = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %54, i32 0, i32 2
  %55 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !31
  %conv61 = sext i32 %55 to i64
  %add62 = add i64 %mul, %conv61
  %56 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %56, i32 0, i32 0
  %57 = load ptr addrspace(1), ptr addrspace(1) %at, align 8, !tbaa !33
  %x = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %57, i32 0, i32 0
  %58 = load double, ptr addrspace(1) %x, align 8, !tbaa !34
  %59 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %at63 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %59, i32 0, i32 0
  %60 = load ptr addrspace(1), ptr addrspace(1) %at63, align 8, !tbaa !33
  %y = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %60, i32 0, i32 1
  %61 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %add64 = fadd double %58, %61
  %62 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %size65 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %62, i32 0, i32 1
  %63 = load ptr addrspace(1), ptr addrspace(1) %size65, align 8, !tbaa !38
  %width66 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %63, i32 0, i32 0
  %64 = load double, ptr addrspace(1) %width66, align 8, !tbaa !34
  %65 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %size67 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %65, i32 0, i32 1
  %66 = load ptr addrspace(1), ptr addrspace(1) %size67, align 8, !tbaa !38
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %66, i32 0, i32 1
  %67 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %mul68 = fmul double %64, %67
  %add69 = fadd double %add64, %mul68
  %conv70 = fptosi double %add69 to i64
  %add71 = add i64 %add62, %conv70
  store i64 %add71, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %stroke) #6
  br label %for.inc72

for.inc72:                                        ; preds = %for.body59
  %68 = load i32, ptr %j, align 4, !tbaa !2
  %inc73 = add i32 %68, 1
  store i32 %inc73, ptr %j, align 4, !tbaa !2
  br label %for.cond54, !llvm.loop !39

for.end74:                                        ; preds = %for.cond.cleanup58
  call void @llvm.lifetime.end.p0(ptr %strokes) #6
  call void @llvm.lifetime.end.p0(ptr %root) #6
  call void @llvm.lifetime.end.p0(ptr %scroll) #6
  call void @llvm.lifetime.end.p0(ptr %width) #6
  call void @llvm.lifetime.end.p0(ptr %changed) #6
  br label %for.inc75

for.inc75:                                        ; preds = %for.end74
  %69 = load i64, ptr %i25, align 8, !tbaa !6
  %inc76 = add i64 %69, 1
  store i64 %inc76, ptr %i25, align 8, !tbaa !6
  br label %for.cond26, !llvm.loop !40

for.end77:                                        ; preds = %for.cond.cleanup29
  %70 = load i64, ptr %painted, align 8, !tbaa !6
  call void @print_i64(i64 noundef %70) #7
  %71 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %71) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %painted) #6
  call void @llvm.lifetime.end.p0(ptr %model) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !41
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !43
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !43
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !17
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !20
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_floats(i32 noundef %length) #2 gc "statepoint-example" {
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
  %mul = mul i64 %conv, 4
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %3, i32 0, i32 0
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !41
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !41
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !41
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_post(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %post = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %i12 = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %post) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %post, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 50) #7
  %add = add i32 10, %call1
  %call2 = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  %1 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %title = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %title, align 8, !tbaa !33
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 8) #7
  %call4 = call ptr addrspace(1) @new_ints(i32 noundef %call3) #7
  %3 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %tags = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %call4, ptr addrspace(1) %tags, align 8, !tbaa !38
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call5 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 5000) #7
  %5 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %likes = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %5, i32 0, i32 2
  store i32 %call5, ptr addrspace(1) %likes, align 8, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %title6 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %title6, align 8, !tbaa !33
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %6, %9
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %10 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call7 = call i32 @below(ptr addrspace(1) noundef %10, i32 noundef 64) #7
  %conv = trunc i32 %call7 to i8
  %11 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %title8 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %title8, align 8, !tbaa !33
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %title9 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %title9, align 8, !tbaa !33
  %length10 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %call11 = call i32 @checked(i32 noundef %13, i32 noundef %16) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !44
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !45

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i12) #6
  store i32 0, ptr %i12, align 4, !tbaa !2
  br label %for.cond13

for.cond13:                                       ; preds = %for.inc28, %for.end
  %18 = load i32, ptr %i12, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %tags14 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %tags14, align 8, !tbaa !38
  %length15 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load i32, ptr addrspace(1) %length15, align 4, !tbaa !2
  %cmp16 = icmp slt i32 %18, %21
  br i1 %cmp16, label %for.body19, label %for.cond.cleanup18

for.cond.cleanup18:                               ; preds = %for.cond13
  call void @llvm.lifetime.end.p0(ptr %i12) #6
  br label %for.end30

for.body19:                                       ; preds = %for.cond13
  %22 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call20 = call i32 @below(ptr addrspace(1) noundef %22, i32 noundef 100000) #7
  %23 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %tags21 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %tags21, align 8, !tbaa !38
  %elements22 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load i32, ptr %i12, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %tags23 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr addrspace(1), ptr addrspace(1) %tags23, align 8, !tbaa !38
  %length24 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load i32, ptr addrspace(1) %length24, align 4, !tbaa !2
  %call25 = call i32 @checked(i32 noundef %25, i32 noundef %28) #7
  %idxprom26 = sext i32 %call25 to i64
  %arrayidx27 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements22, i64 0, i64 %idxprom26
  store i32 %call20, ptr addrspace(1) %arrayidx27, align 4, !tbaa !2
  br label %for.inc28

for.inc28:                                        ; preds = %for.body19
  %29 = load i32, ptr %i12, align 4, !tbaa !2
  %inc29 = add i32 %29, 1
  store i32 %inc29, ptr %i12, align 4, !tbaa !2
  br label %for.cond13, !llvm.loop !46

for.end30:                                        ; preds = %for.cond.cleanup18
  %30 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %post) #6
  ret ptr addrspace(1) %30
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @generate(ptr noundef %class, i32 noundef %count, ptr addrspace(1) noundef %builder) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  %builder.addr = alloca ptr addrspace(1), align 8
  %widget = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp4 = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !47
  store i32 %count, ptr %count.addr, align 4, !tbaa !2
  store ptr addrspace(1) %builder, ptr %builder.addr, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr %widget) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !47
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !24
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %widget, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_list() #7
  %4 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %children, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load i32, ptr %count.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %5, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %children3 = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %children3, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %builder.addr, align 8, !tbaa !48
  store ptr addrspace(1) %9, ptr %receiver_, align 8, !tbaa !48
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !48
  %class5 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !52
  %build = getelementptr inbounds nuw %struct.BuilderClass, ptr %11, i32 0, i32 0
  %12 = load ptr, ptr %build, align 8, !tbaa !55
  %13 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !48
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %call6 = call ptr addrspace(1) %12(ptr addrspace(1) noundef %13, i32 noundef %14) #7
  store ptr addrspace(1) %call6, ptr %tmp4, align 8, !tbaa !22
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %tmp4, align 8, !tbaa !22
  call void @list_add(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %15) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !57

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %widget) #6
  ret ptr addrspace(1) %17
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @closure(ptr noundef %class, ptr addrspace(1) noundef %model, ptr addrspace(1) noundef %post) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %model.addr = alloca ptr addrspace(1), align 8
  %post.addr = alloca ptr addrspace(1), align 8
  %builder = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !58
  store ptr addrspace(1) %model, ptr %model.addr, align 8, !tbaa !8
  store ptr addrspace(1) %post, ptr %post.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %builder) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !58
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !52
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %builder, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %model.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %builder, align 8, !tbaa !8
  %model2 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %model2, align 8, !tbaa !59
  %6 = load ptr addrspace(1), ptr %post.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %builder, align 8, !tbaa !8
  %post3 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %post3, align 8, !tbaa !61
  %8 = load ptr addrspace(1), ptr %builder, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %builder) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @limits(double noundef %least_width, double noundef %most_width) #0 gc "statepoint-example" {
entry:
  %least_width.addr = alloca double, align 8
  %most_width.addr = alloca double, align 8
  %made = alloca ptr addrspace(1), align 8
  store double %least_width, ptr %least_width.addr, align 8, !tbaa !62
  store double %most_width, ptr %most_width.addr, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !8
  %0 = load double, ptr %least_width.addr, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %least_width1 = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %1, i32 0, i32 0
  store double %0, ptr addrspace(1) %least_width1, align 8, !tbaa !34
  %2 = load double, ptr %most_width.addr, align 8, !tbaa !62
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %most_width2 = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %3, i32 0, i32 1
  store double %2, ptr addrspace(1) %most_width2, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal void @paint(ptr addrspace(1) noundef %frame, ptr addrspace(1) noundef %origin, double noundef %bottom, ptr addrspace(1) noundef %strokes) #0 gc "statepoint-example" {
entry:
  %frame.addr = alloca ptr addrspace(1), align 8
  %origin.addr = alloca ptr addrspace(1), align 8
  %bottom.addr = alloca double, align 8
  %strokes.addr = alloca ptr addrspace(1), align 8
  %at = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %stroke = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %frame, ptr %frame.addr, align 8, !tbaa !8
  store ptr addrspace(1) %origin, ptr %origin.addr, align 8, !tbaa !8
  store double %bottom, ptr %bottom.addr, align 8, !tbaa !62
  store ptr addrspace(1) %strokes, ptr %strokes.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %0 = load ptr addrspace(1), ptr %origin.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %offset, align 8, !tbaa !63
  %call = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  store ptr addrspace(1) %call, ptr %at, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %5 = load double, ptr %bottom.addr, align 8, !tbaa !62
  %cmp = fcmp ogt double %4, %5
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %6 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %y1 = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %y1, align 8, !tbaa !37
  %8 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %size, align 8, !tbaa !65
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add = fadd double %7, %10
  %cmp2 = fcmp olt double %add, 0.000000e+00
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %lor.lhs.false
  %11 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %ink = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %11, i32 0, i32 3
  %12 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !66
  %cmp3 = icmp ne i32 %12, 0
  br i1 %cmp3, label %if.then4, label %if.end11

if.then4:                                         ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %stroke) #6
  %call5 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call5, ptr %stroke, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %at6 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %14, i32 0, i32 0
  store ptr addrspace(1) %13, ptr addrspace(1) %at6, align 8, !tbaa !33
  %15 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %size7 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %size7, align 8, !tbaa !65
  %17 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %size8 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %17, i32 0, i32 1
  store ptr addrspace(1) %16, ptr addrspace(1) %size8, align 8, !tbaa !38
  %18 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %ink9 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %18, i32 0, i32 3
  %19 = load i32, ptr addrspace(1) %ink9, align 8, !tbaa !66
  %20 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  %ink10 = getelementptr inbounds nuw %struct.Stroke, ptr addrspace(1) %20, i32 0, i32 2
  store i32 %19, ptr addrspace(1) %ink10, align 8, !tbaa !31
  %21 = load ptr addrspace(1), ptr %strokes.addr, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %stroke, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  call void @llvm.lifetime.end.p0(ptr %stroke) #6
  br label %if.end11

if.end11:                                         ; preds = %if.then4, %if.end
  %23 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !67
  %tobool = icmp ne ptr addrspace(1) %24, null
  br i1 %tobool, label %if.end13, label %if.then12

if.then12:                                        ; preds = %if.end11
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end13:                                         ; preds = %if.end11
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end13
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %children14 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load ptr addrspace(1), ptr addrspace(1) %children14, align 8, !tbaa !67
  %size15 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !29
  %cmp16 = icmp slt i32 %25, %28
  br i1 %cmp16, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %29 = load ptr addrspace(1), ptr %frame.addr, align 8, !tbaa !8
  %children17 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load ptr addrspace(1), ptr addrspace(1) %children17, align 8, !tbaa !67
  %31 = load i32, ptr %i, align 4, !tbaa !2
  %call18 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %30, i32 noundef %31) #7
  %32 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %33 = load double, ptr %bottom.addr, align 8, !tbaa !62
  %34 = load ptr addrspace(1), ptr %strokes.addr, align 8, !tbaa !8
  call void @paint(ptr addrspace(1) noundef %call18, ptr addrspace(1) noundef %32, double noundef %33, ptr addrspace(1) noundef %34) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %35, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !68

for.end:                                          ; preds = %for.cond.cleanup
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then12, %if.then
  call void @llvm.lifetime.end.p0(ptr %at) #6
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
define internal ptr addrspace(1) @offset(double noundef %x, double noundef %y) #0 gc "statepoint-example" {
entry:
  %x.addr = alloca double, align 8
  %y.addr = alloca double, align 8
  %made = alloca ptr addrspace(1), align 8
  store double %x, ptr %x.addr, align 8, !tbaa !62
  store double %y, ptr %y.addr, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !8
  %0 = load double, ptr %x.addr, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %1, i32 0, i32 0
  store double %0, ptr addrspace(1) %x1, align 8, !tbaa !34
  %2 = load double, ptr %y.addr, align 8, !tbaa !62
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %3, i32 0, i32 1
  store double %2, ptr addrspace(1) %y2, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !69
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !17
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !69
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !20
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

declare dso_local void @print_i64(i64 noundef) #3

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
define internal ptr addrspace(1) @new_ints(i32 noundef %length) #2 gc "statepoint-example" {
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
  %mul = mul i64 %conv, 4
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !69
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !69
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !20
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !69
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !29
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !29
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !29
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !69
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !17
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !69
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !20
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !17
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !20
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !70

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !69
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !69
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !17
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !29
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !69
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !20
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !29
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !29
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @column_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %frames = alloca ptr addrspace(1), align 8
  %width = alloca double, align 8
  %y = alloca double, align 8
  %i = alloca i32, align 4
  %frame = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %frames) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %frames, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %width) #6
  store double 0.000000e+00, ptr %width, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %y) #6
  store double 0.000000e+00, ptr %y, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !50
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %frame) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call1, ptr %receiver_, align 8, !tbaa !22
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %layout, align 8, !tbaa !27
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %11 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %call2 = call ptr addrspace(1) @limits(double noundef 0.000000e+00, double noundef %12) #7
  %call3 = call ptr addrspace(1) %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call2) #7
  store ptr addrspace(1) %call3, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %frame, align 8, !tbaa !8
  %14 = load double, ptr %y, align 8, !tbaa !62
  %call4 = call ptr addrspace(1) @offset(double noundef 0.000000e+00, double noundef %14) #7
  %15 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %15, i32 0, i32 1
  store ptr addrspace(1) %call4, ptr addrspace(1) %offset, align 8, !tbaa !63
  %16 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  %18 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %size5, align 8, !tbaa !65
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %21 = load double, ptr %y, align 8, !tbaa !62
  %add = fadd double %21, %20
  store double %add, ptr %y, align 8, !tbaa !62
  %22 = load double, ptr %width, align 8, !tbaa !62
  %23 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %size6, align 8, !tbaa !65
  %width7 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load double, ptr addrspace(1) %width7, align 8, !tbaa !34
  %call8 = call double @larger(double noundef %22, double noundef %25) #7
  store double %call8, ptr %width, align 8, !tbaa !62
  call void @llvm.lifetime.end.p0(ptr %frame) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !71

for.end:                                          ; preds = %for.cond.cleanup
  %27 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %28 = load double, ptr %width, align 8, !tbaa !62
  %29 = load double, ptr %y, align 8, !tbaa !62
  %call9 = call ptr addrspace(1) @size(double noundef %28, double noundef %29) #7
  %call10 = call ptr addrspace(1) @constrain(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call9) #7
  %30 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %call11 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call10, ptr addrspace(1) noundef %30, i32 noundef 0) #7
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %width) #6
  call void @llvm.lifetime.end.p0(ptr %frames) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @no_flex(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  ret ptr addrspace(1) null
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @child(ptr addrspace(1) noundef %this, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %this.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %this, ptr %this.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %this.addr, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !50
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %1, i32 noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal double @larger(double noundef %a, double noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca double, align 8
  %b.addr = alloca double, align 8
  store double %a, ptr %a.addr, align 8, !tbaa !62
  store double %b, ptr %b.addr, align 8, !tbaa !62
  %0 = load double, ptr %a.addr, align 8, !tbaa !62
  %1 = load double, ptr %b.addr, align 8, !tbaa !62
  %cmp = fcmp ogt double %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load double, ptr %a.addr, align 8, !tbaa !62
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load double, ptr %b.addr, align 8, !tbaa !62
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %2, %cond.true ], [ %3, %cond.false ]
  ret double %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %size, ptr addrspace(1) noundef %children, i32 noundef %ink) #0 gc "statepoint-example" {
entry:
  %size.addr = alloca ptr addrspace(1), align 8
  %children.addr = alloca ptr addrspace(1), align 8
  %ink.addr = alloca i32, align 4
  %frame = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %size, ptr %size.addr, align 8, !tbaa !8
  store ptr addrspace(1) %children, ptr %children.addr, align 8, !tbaa !8
  store i32 %ink, ptr %ink.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %frame) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %frame, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %size.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %size1, align 8, !tbaa !65
  %call2 = call ptr addrspace(1) @offset(double noundef 0.000000e+00, double noundef 0.000000e+00) #7
  %2 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %2, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %offset, align 8, !tbaa !63
  %3 = load ptr addrspace(1), ptr %children.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %children3 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %4, i32 0, i32 2
  store ptr addrspace(1) %3, ptr addrspace(1) %children3, align 8, !tbaa !67
  %5 = load i32, ptr %ink.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %ink4 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %ink4, align 8, !tbaa !66
  %7 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %frame) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @constrain(ptr addrspace(1) noundef %within, ptr addrspace(1) noundef %wish) #0 gc "statepoint-example" {
entry:
  %within.addr = alloca ptr addrspace(1), align 8
  %wish.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  store ptr addrspace(1) %wish, ptr %wish.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %wish.addr, align 8, !tbaa !8
  %width = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %width, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %least_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load double, ptr addrspace(1) %least_width, align 8, !tbaa !34
  %call = call double @larger(double noundef %1, double noundef %3) #7
  %4 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %call1 = call double @smaller(double noundef %call, double noundef %5) #7
  %6 = load ptr addrspace(1), ptr %wish.addr, align 8, !tbaa !8
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %call2 = call ptr addrspace(1) @size(double noundef %call1, double noundef %7) #7
  ret ptr addrspace(1) %call2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @size(double noundef %width, double noundef %height) #0 gc "statepoint-example" {
entry:
  %width.addr = alloca double, align 8
  %height.addr = alloca double, align 8
  %made = alloca ptr addrspace(1), align 8
  store double %width, ptr %width.addr, align 8, !tbaa !62
  store double %height, ptr %height.addr, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !8
  %0 = load double, ptr %width.addr, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %width1 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %1, i32 0, i32 0
  store double %0, ptr addrspace(1) %width1, align 8, !tbaa !34
  %2 = load double, ptr %height.addr, align 8, !tbaa !62
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %height2 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %3, i32 0, i32 1
  store double %2, ptr addrspace(1) %height2, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal double @smaller(double noundef %a, double noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca double, align 8
  %b.addr = alloca double, align 8
  store double %a, ptr %a.addr, align 8, !tbaa !62
  store double %b, ptr %b.addr, align 8, !tbaa !62
  %0 = load double, ptr %a.addr, align 8, !tbaa !62
  %1 = load double, ptr %b.addr, align 8, !tbaa !62
  %cmp = fcmp olt double %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load double, ptr %a.addr, align 8, !tbaa !62
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load double, ptr %b.addr, align 8, !tbaa !62
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %2, %cond.true ], [ %3, %cond.false ]
  ret double %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @card_build(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %model = alloca ptr addrspace(1), align 8
  %post = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %model) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %model1 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %model1, align 8, !tbaa !59
  store ptr addrspace(1) %1, ptr %model, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %post) #6
  %2 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %posts, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !17
  %5 = load i32, ptr %index.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %posts2 = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %posts2, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !20
  %call = call i32 @checked(i32 noundef %5, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %post, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %likes = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr addrspace(1) %likes, align 8, !tbaa !31
  %rem = srem i32 %11, 4
  %cmp = icmp eq i32 %rem, 0
  %12 = zext i1 %cmp to i64
  %cond = select i1 %cmp, i32 2, i32 3
  %13 = load ptr addrspace(1), ptr %model, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %post, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @closure(ptr noundef @Part, ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  %call4 = call ptr addrspace(1) @generate(ptr noundef @Row, i32 noundef %cond, ptr addrspace(1) noundef %call3) #7
  %call5 = call ptr addrspace(1) @wrap(ptr noundef @Padding, i32 noundef 8, ptr addrspace(1) noundef %call4) #7
  call void @llvm.lifetime.end.p0(ptr %post) #6
  call void @llvm.lifetime.end.p0(ptr %model) #6
  ret ptr addrspace(1) %call5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @wrap(ptr noundef %class, i32 noundef %amount, ptr addrspace(1) noundef %child) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %amount.addr = alloca i32, align 4
  %child.addr = alloca ptr addrspace(1), align 8
  %widget = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !47
  store i32 %amount, ptr %amount.addr, align 4, !tbaa !2
  store ptr addrspace(1) %child, ptr %child.addr, align 8, !tbaa !22
  call void @llvm.lifetime.start.p0(ptr %widget) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !47
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !24
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %widget, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %child.addr, align 8, !tbaa !22
  %5 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %child2 = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %child2, align 8, !tbaa !72
  %6 = load i32, ptr %amount.addr, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %amount3 = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %7, i32 0, i32 3
  store i32 %6, ptr addrspace(1) %amount3, align 8, !tbaa !74
  %8 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %widget) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @padding_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %both = alloca double, align 8
  %inner = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %frames = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %both) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %amount, align 8, !tbaa !74
  %mul = mul i32 2, %2
  %conv = sitofp i32 %mul to double
  store double %conv, ptr %both, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %inner) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %child = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %child, align 8, !tbaa !72
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !22
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %layout, align 8, !tbaa !27
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %9 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %least_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load double, ptr addrspace(1) %least_width, align 8, !tbaa !34
  %11 = load double, ptr %both, align 8, !tbaa !62
  %sub = fsub double %10, %11
  %call = call double @larger(double noundef 0.000000e+00, double noundef %sub) #7
  %12 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %14 = load double, ptr %both, align 8, !tbaa !62
  %sub1 = fsub double %13, %14
  %call2 = call double @larger(double noundef 0.000000e+00, double noundef %sub1) #7
  %call3 = call ptr addrspace(1) @limits(double noundef %call, double noundef %call2) #7
  %call4 = call ptr addrspace(1) %7(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call3) #7
  store ptr addrspace(1) %call4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %inner, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount5 = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %16, i32 0, i32 3
  %17 = load i32, ptr addrspace(1) %amount5, align 8, !tbaa !74
  %conv6 = sitofp i32 %17 to double
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %amount7 = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %18, i32 0, i32 3
  %19 = load i32, ptr addrspace(1) %amount7, align 8, !tbaa !74
  %conv8 = sitofp i32 %19 to double
  %call9 = call ptr addrspace(1) @offset(double noundef %conv6, double noundef %conv8) #7
  %20 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %20, i32 0, i32 1
  store ptr addrspace(1) %call9, ptr addrspace(1) %offset, align 8, !tbaa !63
  call void @llvm.lifetime.start.p0(ptr %frames) #6
  %call10 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call10, ptr %frames, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  %23 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %size, align 8, !tbaa !65
  %width = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load double, ptr addrspace(1) %width, align 8, !tbaa !34
  %27 = load double, ptr %both, align 8, !tbaa !62
  %add = fadd double %26, %27
  %28 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  %size11 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %size11, align 8, !tbaa !65
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %31 = load double, ptr %both, align 8, !tbaa !62
  %add12 = fadd double %30, %31
  %call13 = call ptr addrspace(1) @size(double noundef %add, double noundef %add12) #7
  %call14 = call ptr addrspace(1) @constrain(ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %call13) #7
  %32 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %call15 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call14, ptr addrspace(1) noundef %32, i32 noundef 2) #7
  call void @llvm.lifetime.end.p0(ptr %frames) #6
  call void @llvm.lifetime.end.p0(ptr %inner) #6
  call void @llvm.lifetime.end.p0(ptr %both) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call15
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @row_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %frames = alloca ptr addrspace(1), align 8
  %spare = alloca double, align 8
  %x = alloca double, align 8
  %height = alloca double, align 8
  %shares = alloca i64, align 8
  %i = alloca i32, align 4
  %flex = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %frame = alloca ptr addrspace(1), align 8
  %receiver_4 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  %i13 = alloca i32, align 4
  %width22 = alloca double, align 8
  %receiver_23 = alloca ptr addrspace(1), align 8
  %tmp25 = alloca ptr addrspace(1), align 8
  %receiver_31 = alloca ptr addrspace(1), align 8
  %tmp33 = alloca ptr addrspace(1), align 8
  %i46 = alloca i32, align 4
  %frame53 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %frames) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %frames, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %spare) #6
  %1 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  store double %2, ptr %spare, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %x) #6
  store double 0.000000e+00, ptr %x, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %height) #6
  store double 0.000000e+00, ptr %height, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %shares) #6
  store i64 0, ptr %shares, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !50
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %cmp = icmp slt i32 %3, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %flex) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %7, i32 noundef %8) #7
  store ptr addrspace(1) %call1, ptr %receiver_, align 8, !tbaa !22
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %flex2 = getelementptr inbounds nuw %struct.WidgetClass, ptr %10, i32 0, i32 1
  %11 = load ptr, ptr %flex2, align 8, !tbaa !75
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %call3 = call ptr addrspace(1) %11(ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call3, ptr %tmp, align 8, !tbaa !76
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !76
  store ptr addrspace(1) %13, ptr %flex, align 8, !tbaa !76
  call void @llvm.lifetime.start.p0(ptr %frame) #6
  %14 = load ptr addrspace(1), ptr %flex, align 8, !tbaa !76
  %tobool = icmp ne ptr addrspace(1) %14, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  br label %cond.end

cond.false:                                       ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_4) #6
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %15, i32 noundef %16) #7
  store ptr addrspace(1) %call5, ptr %receiver_4, align 8, !tbaa !22
  %17 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !22
  %class7 = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %18, i32 0, i32 0
  %19 = load ptr, ptr %layout, align 8, !tbaa !27
  %20 = load ptr addrspace(1), ptr %receiver_4, align 8, !tbaa !22
  %21 = load double, ptr %spare, align 8, !tbaa !62
  %call8 = call ptr addrspace(1) @limits(double noundef 0.000000e+00, double noundef %21) #7
  %call9 = call ptr addrspace(1) %19(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call8) #7
  store ptr addrspace(1) %call9, ptr %tmp6, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_4) #6
  %22 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !8
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ null, %cond.true ], [ %22, %cond.false ]
  store ptr addrspace(1) %cond, ptr %frame, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %flex, align 8, !tbaa !76
  %tobool10 = icmp ne ptr addrspace(1) %23, null
  br i1 %tobool10, label %if.then, label %if.else

if.then:                                          ; preds = %cond.end
  %24 = load ptr addrspace(1), ptr %flex, align 8, !tbaa !76
  %call11 = call i64 @unbox(ptr addrspace(1) noundef %24) #7
  %25 = load i64, ptr %shares, align 8, !tbaa !6
  %add = add i64 %25, %call11
  store i64 %add, ptr %shares, align 8, !tbaa !6
  br label %if.end

if.else:                                          ; preds = %cond.end
  %26 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size12 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %size12, align 8, !tbaa !65
  %width = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load double, ptr addrspace(1) %width, align 8, !tbaa !34
  %29 = load double, ptr %spare, align 8, !tbaa !62
  %sub = fsub double %29, %28
  store double %sub, ptr %spare, align 8, !tbaa !62
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %30 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31) #7
  call void @llvm.lifetime.end.p0(ptr %frame) #6
  call void @llvm.lifetime.end.p0(ptr %flex) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %32, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !78

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i13) #6
  store i32 0, ptr %i13, align 4, !tbaa !2
  br label %for.cond14

for.cond14:                                       ; preds = %for.inc43, %for.end
  %33 = load i32, ptr %i13, align 4, !tbaa !2
  %34 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %size15 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %34, i32 0, i32 1
  %35 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !29
  %cmp16 = icmp slt i32 %33, %35
  br i1 %cmp16, label %for.body18, label %for.cond.cleanup17

for.cond.cleanup17:                               ; preds = %for.cond14
  call void @llvm.lifetime.end.p0(ptr %i13) #6
  br label %for.end45

for.body18:                                       ; preds = %for.cond14
  %36 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %37 = load i32, ptr %i13, align 4, !tbaa !2
  %call19 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %36, i32 noundef %37) #7
  %tobool20 = icmp ne ptr addrspace(1) %call19, null
  br i1 %tobool20, label %if.end38, label %if.then21

if.then21:                                        ; preds = %for.body18
  call void @llvm.lifetime.start.p0(ptr %width22) #6
  %38 = load double, ptr %spare, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %receiver_23) #6
  %39 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %40 = load i32, ptr %i13, align 4, !tbaa !2
  %call24 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %39, i32 noundef %40) #7
  store ptr addrspace(1) %call24, ptr %receiver_23, align 8, !tbaa !22
  %41 = load ptr addrspace(1), ptr %receiver_23, align 8, !tbaa !22
  %class26 = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load ptr, ptr addrspace(1) %class26, align 8, !tbaa !24
  %flex27 = getelementptr inbounds nuw %struct.WidgetClass, ptr %42, i32 0, i32 1
  %43 = load ptr, ptr %flex27, align 8, !tbaa !75
  %44 = load ptr addrspace(1), ptr %receiver_23, align 8, !tbaa !22
  %call28 = call ptr addrspace(1) %43(ptr addrspace(1) noundef %44) #7
  store ptr addrspace(1) %call28, ptr %tmp25, align 8, !tbaa !76
  call void @llvm.lifetime.end.p0(ptr %receiver_23) #6
  %45 = load ptr addrspace(1), ptr %tmp25, align 8, !tbaa !76
  %call29 = call i64 @unbox(ptr addrspace(1) noundef %45) #7
  %conv = sitofp i64 %call29 to double
  %mul = fmul double %38, %conv
  %46 = load i64, ptr %shares, align 8, !tbaa !6
  %conv30 = sitofp i64 %46 to double
  %div = fdiv double %mul, %conv30
  store double %div, ptr %width22, align 8, !tbaa !62
  %47 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %48 = load i32, ptr %i13, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_31) #6
  %49 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %50 = load i32, ptr %i13, align 4, !tbaa !2
  %call32 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %49, i32 noundef %50) #7
  store ptr addrspace(1) %call32, ptr %receiver_31, align 8, !tbaa !22
  %51 = load ptr addrspace(1), ptr %receiver_31, align 8, !tbaa !22
  %class34 = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %51, i32 0, i32 1
  %52 = load ptr, ptr addrspace(1) %class34, align 8, !tbaa !24
  %layout35 = getelementptr inbounds nuw %struct.WidgetClass, ptr %52, i32 0, i32 0
  %53 = load ptr, ptr %layout35, align 8, !tbaa !27
  %54 = load ptr addrspace(1), ptr %receiver_31, align 8, !tbaa !22
  %55 = load double, ptr %width22, align 8, !tbaa !62
  %56 = load double, ptr %width22, align 8, !tbaa !62
  %call36 = call ptr addrspace(1) @limits(double noundef %55, double noundef %56) #7
  %call37 = call ptr addrspace(1) %53(ptr addrspace(1) noundef %54, ptr addrspace(1) noundef %call36) #7
  store ptr addrspace(1) %call37, ptr %tmp33, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_31) #6
  %57 = load ptr addrspace(1), ptr %tmp33, align 8, !tbaa !8
  call void @list_set(ptr addrspace(1) noundef %47, i32 noundef %48, ptr addrspace(1) noundef %57) #7
  call void @llvm.lifetime.end.p0(ptr %width22) #6
  br label %if.end38

if.end38:                                         ; preds = %if.then21, %for.body18
  %58 = load double, ptr %height, align 8, !tbaa !62
  %59 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %60 = load i32, ptr %i13, align 4, !tbaa !2
  %call39 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %59, i32 noundef %60) #7
  %size40 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %call39, i32 0, i32 0
  %61 = load ptr addrspace(1), ptr addrspace(1) %size40, align 8, !tbaa !65
  %height41 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %61, i32 0, i32 1
  %62 = load double, ptr addrspace(1) %height41, align 8, !tbaa !37
  %call42 = call double @larger(double noundef %58, double noundef %62) #7
  store double %call42, ptr %height, align 8, !tbaa !62
  br label %for.inc43

for.inc43:                                        ; preds = %if.end38
  %63 = load i32, ptr %i13, align 4, !tbaa !2
  %inc44 = add i32 %63, 1
  store i32 %inc44, ptr %i13, align 4, !tbaa !2
  br label %for.cond14, !llvm.loop !79

for.end45:                                        ; preds = %for.cond.cleanup17
  call void @llvm.lifetime.start.p0(ptr %i46) #6
  store i32 0, ptr %i46, align 4, !tbaa !2
  br label %for.cond47

for.cond47:                                       ; preds = %for.inc63, %for.end45
  %64 = load i32, ptr %i46, align 4, !tbaa !2
  %65 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %size48 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %65, i32 0, i32 1
  %66 = load i32, ptr addrspace(1) %size48, align 8, !tbaa !29
  %cmp49 = icmp slt i32 %64, %66
  br i1 %cmp49, label %for.body52, label %for.cond.cleanup51

for.cond.cleanup51:                               ; preds = %for.cond47
  call void @llvm.lifetime.end.p0(ptr %i46) #6
  br label %for.end65

for.body52:                                       ; preds = %for.cond47
  call void @llvm.lifetime.start.p0(ptr %frame53) #6
  %67 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %68 = load i32, ptr %i46, align 4, !tbaa !2
  %call54 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %67, i32 noundef %68) #7
  store ptr addrspace(1) %call54, ptr %frame53, align 8, !tbaa !8
  %69 = load double, ptr %x, align 8, !tbaa !62
  %70 = load double, ptr %height, align 8, !tbaa !62
  %71 = load ptr addrspace(1), ptr %frame53, align 8, !tbaa !8
  %size55 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %71, i32 0, i32 0
  %72 = load ptr addrspace(1), ptr addrspace(1) %size55, align 8, !tbaa !65
  %height56 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %72, i32 0, i32 1
  %73 = load double, ptr addrspace(1) %height56, align 8, !tbaa !37
  %sub57 = fsub double %70, %73
  %div58 = fdiv double %sub57, 2.000000e+00
  %call59 = call ptr addrspace(1) @offset(double noundef %69, double noundef %div58) #7
  %74 = load ptr addrspace(1), ptr %frame53, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %74, i32 0, i32 1
  store ptr addrspace(1) %call59, ptr addrspace(1) %offset, align 8, !tbaa !63
  %75 = load ptr addrspace(1), ptr %frame53, align 8, !tbaa !8
  %size60 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %75, i32 0, i32 0
  %76 = load ptr addrspace(1), ptr addrspace(1) %size60, align 8, !tbaa !65
  %width61 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %76, i32 0, i32 0
  %77 = load double, ptr addrspace(1) %width61, align 8, !tbaa !34
  %78 = load double, ptr %x, align 8, !tbaa !62
  %add62 = fadd double %78, %77
  store double %add62, ptr %x, align 8, !tbaa !62
  call void @llvm.lifetime.end.p0(ptr %frame53) #6
  br label %for.inc63

for.inc63:                                        ; preds = %for.body52
  %79 = load i32, ptr %i46, align 4, !tbaa !2
  %inc64 = add i32 %79, 1
  store i32 %inc64, ptr %i46, align 4, !tbaa !2
  br label %for.cond47, !llvm.loop !80

for.end65:                                        ; preds = %for.cond.cleanup51
  %80 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %81 = load double, ptr %x, align 8, !tbaa !62
  %82 = load double, ptr %height, align 8, !tbaa !62
  %call66 = call ptr addrspace(1) @size(double noundef %81, double noundef %82) #7
  %call67 = call ptr addrspace(1) @constrain(ptr addrspace(1) noundef %80, ptr addrspace(1) noundef %call66) #7
  %83 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %call68 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call67, ptr addrspace(1) noundef %83, i32 noundef 0) #7
  call void @llvm.lifetime.end.p0(ptr %shares) #6
  call void @llvm.lifetime.end.p0(ptr %height) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  call void @llvm.lifetime.end.p0(ptr %spare) #6
  call void @llvm.lifetime.end.p0(ptr %frames) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call68
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !76
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !76
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !76
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !76
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !76
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !81
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !76
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !84
  ret i64 %6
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
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !69
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !17
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !69
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !20
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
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
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !84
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
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !76
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !76
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !76
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !76
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !76
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !81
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
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !76
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !84
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @part_build(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load i32, ptr %index.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call = call ptr addrspace(1) @icon(double noundef 4.800000e+01, double noundef 4.800000e+01, i32 noundef 4) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %2, 1
  br i1 %cmp1, label %if.then2, label %if.end6

if.then2:                                         ; preds = %if.end
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %model = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %model, align 8, !tbaa !59
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !61
  %call3 = call ptr addrspace(1) @closure(ptr noundef @Body, ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  %call4 = call ptr addrspace(1) @generate(ptr noundef @Column, i32 noundef 2, ptr addrspace(1) noundef %call3) #7
  %call5 = call ptr addrspace(1) @wrap(ptr noundef @Expanded, i32 noundef 4, ptr addrspace(1) noundef %call4) #7
  store ptr addrspace(1) %call5, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end6:                                          ; preds = %if.end
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post7 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %post7, align 8, !tbaa !61
  %likes = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr addrspace(1) %likes, align 8, !tbaa !31
  %call8 = call ptr addrspace(1) @digits(i32 noundef %9) #7
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %model9 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %model9, align 8, !tbaa !59
  %font = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !12
  %call10 = call ptr addrspace(1) @label(ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %12) #7
  %call11 = call ptr addrspace(1) @wrap(ptr noundef @Expanded, i32 noundef 1, ptr addrspace(1) noundef %call10) #7
  store ptr addrspace(1) %call11, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end6, %if.then2, %if.then
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @icon(double noundef %width, double noundef %height, i32 noundef %ink) #0 gc "statepoint-example" {
entry:
  %width.addr = alloca double, align 8
  %height.addr = alloca double, align 8
  %ink.addr = alloca i32, align 4
  %widget = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store double %width, ptr %width.addr, align 8, !tbaa !62
  store double %height, ptr %height.addr, align 8, !tbaa !62
  store i32 %ink, ptr %ink.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %widget) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Icon_class, ptr addrspace(1) %class, align 8, !tbaa !24
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %widget, align 8, !tbaa !8
  %3 = load double, ptr %width.addr, align 8, !tbaa !62
  %4 = load double, ptr %height.addr, align 8, !tbaa !62
  %call1 = call ptr addrspace(1) @size(double noundef %3, double noundef %4) #7
  %5 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Icon, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %size, align 8, !tbaa !86
  %6 = load i32, ptr %ink.addr, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %ink2 = getelementptr inbounds nuw %struct.Icon, ptr addrspace(1) %7, i32 0, i32 3
  store i32 %6, ptr addrspace(1) %ink2, align 8, !tbaa !88
  %8 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %widget) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @label(ptr addrspace(1) noundef %letters, ptr addrspace(1) noundef %font) #0 gc "statepoint-example" {
entry:
  %letters.addr = alloca ptr addrspace(1), align 8
  %font.addr = alloca ptr addrspace(1), align 8
  %widget = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %letters, ptr %letters.addr, align 8, !tbaa !8
  store ptr addrspace(1) %font, ptr %font.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %widget) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Label_class, ptr addrspace(1) %class, align 8, !tbaa !24
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %widget, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %letters.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %letters1 = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %letters1, align 8, !tbaa !89
  %5 = load ptr addrspace(1), ptr %font.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  %font2 = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %font2, align 8, !tbaa !91
  %7 = load ptr addrspace(1), ptr %widget, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %widget) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @digits(i32 noundef %number) #0 gc "statepoint-example" {
entry:
  %number.addr = alloca i32, align 4
  %length = alloca i32, align 4
  %rest = alloca i32, align 4
  %letters = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store i32 %number, ptr %number.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %length) #6
  store i32 1, ptr %length, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %rest) #6
  %0 = load i32, ptr %number.addr, align 4, !tbaa !2
  store i32 %0, ptr %rest, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %rest, align 4, !tbaa !2
  %cmp = icmp sge i32 %1, 10
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %rest) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %length, align 4, !tbaa !2
  %inc = add i32 %2, 1
  store i32 %inc, ptr %length, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %rest, align 4, !tbaa !2
  %div = sdiv i32 %3, 10
  store i32 %div, ptr %rest, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !92

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %letters) #6
  %4 = load i32, ptr %length, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %4) #7
  store ptr addrspace(1) %call, ptr %letters, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  %5 = load i32, ptr %length, align 4, !tbaa !2
  %sub = sub i32 %5, 1
  store i32 %sub, ptr %i, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc7, %for.end
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %cmp2 = icmp sge i32 %6, 0
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end9

for.body4:                                        ; preds = %for.cond1
  %7 = load i32, ptr %number.addr, align 4, !tbaa !2
  %rem = srem i32 %7, 10
  %conv = trunc i32 %rem to i8
  %8 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call6 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !44
  br label %for.inc7

for.inc7:                                         ; preds = %for.body4
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %dec = add i32 %12, -1
  store i32 %dec, ptr %i, align 4, !tbaa !2
  %13 = load i32, ptr %number.addr, align 4, !tbaa !2
  %div8 = sdiv i32 %13, 10
  store i32 %div8, ptr %number.addr, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !93

for.end9:                                         ; preds = %for.cond.cleanup3
  %14 = load ptr addrspace(1), ptr %letters, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %letters) #6
  call void @llvm.lifetime.end.p0(ptr %length) #6
  ret ptr addrspace(1) %14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @icon_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Icon, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %size, align 8, !tbaa !86
  %call = call ptr addrspace(1) @constrain(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3) #7
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ink = getelementptr inbounds nuw %struct.Icon, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !88
  %call1 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef null, i32 noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @expanded_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %child = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %child, align 8, !tbaa !72
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !22
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %layout, align 8, !tbaa !27
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %6 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @expanded_flex(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %amount = getelementptr inbounds nuw %struct.Wrapper, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i32, ptr addrspace(1) %amount, align 8, !tbaa !74
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @box(i64 noundef %conv) #7
  ret ptr addrspace(1) %call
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
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !81
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !84
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @body_build(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load i32, ptr %index.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !61
  %title = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %title, align 8, !tbaa !33
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %model = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %model, align 8, !tbaa !59
  %font = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !12
  %call = call ptr addrspace(1) @label(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post1 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %post1, align 8, !tbaa !61
  %tags = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %tags, align 8, !tbaa !38
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %model2 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %model2, align 8, !tbaa !59
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post3 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %post3, align 8, !tbaa !61
  %call4 = call ptr addrspace(1) @closure(ptr noundef @Tag, ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %15) #7
  %call5 = call ptr addrspace(1) @generate(ptr noundef @Flow, i32 noundef %11, ptr addrspace(1) noundef %call4) #7
  store ptr addrspace(1) %call5, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %16 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %16
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @flow_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %frames = alloca ptr addrspace(1), align 8
  %pen = alloca ptr addrspace(1), align 8
  %bottom = alloca double, align 8
  %i = alloca i32, align 4
  %frame = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %frames) #6
  %call = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call, ptr %frames, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %pen) #6
  %call1 = call ptr addrspace(1) @offset(double noundef 0.000000e+00, double noundef 0.000000e+00) #7
  store ptr addrspace(1) %call1, ptr %pen, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %bottom) #6
  store double 0.000000e+00, ptr %bottom, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %children = getelementptr inbounds nuw %struct.Container, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !50
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %frame) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @child(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store ptr addrspace(1) %call2, ptr %receiver_, align 8, !tbaa !22
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %class = getelementptr inbounds nuw %struct.Widget, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !24
  %layout = getelementptr inbounds nuw %struct.WidgetClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %layout, align 8, !tbaa !27
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !22
  %11 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %call3 = call ptr addrspace(1) @limits(double noundef 0.000000e+00, double noundef %12) #7
  %call4 = call ptr addrspace(1) %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call3) #7
  store ptr addrspace(1) %call4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %frame, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %pen, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load double, ptr addrspace(1) %x, align 8, !tbaa !34
  %16 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %size5, align 8, !tbaa !65
  %width = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load double, ptr addrspace(1) %width, align 8, !tbaa !34
  %add = fadd double %15, %18
  %19 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width6 = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load double, ptr addrspace(1) %most_width6, align 8, !tbaa !37
  %cmp7 = fcmp ogt double %add, %20
  br i1 %cmp7, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %21 = load double, ptr %bottom, align 8, !tbaa !62
  %call8 = call ptr addrspace(1) @offset(double noundef 0.000000e+00, double noundef %21) #7
  store ptr addrspace(1) %call8, ptr %pen, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %22 = load ptr addrspace(1), ptr %pen, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %offset = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %23, i32 0, i32 1
  store ptr addrspace(1) %22, ptr addrspace(1) %offset, align 8, !tbaa !63
  %24 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %25) #7
  %26 = load double, ptr %bottom, align 8, !tbaa !62
  %27 = load ptr addrspace(1), ptr %pen, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %29 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size9 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %size9, align 8, !tbaa !65
  %height = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add10 = fadd double %28, %31
  %call11 = call double @larger(double noundef %26, double noundef %add10) #7
  store double %call11, ptr %bottom, align 8, !tbaa !62
  %32 = load ptr addrspace(1), ptr %pen, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %frame, align 8, !tbaa !8
  %size12 = getelementptr inbounds nuw %struct.Frame, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %size12, align 8, !tbaa !65
  %width13 = getelementptr inbounds nuw %struct.Size, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load double, ptr addrspace(1) %width13, align 8, !tbaa !34
  %call14 = call ptr addrspace(1) @offset(double noundef %35, double noundef 0.000000e+00) #7
  %call15 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %32, ptr addrspace(1) noundef %call14) #7
  store ptr addrspace(1) %call15, ptr %pen, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %frame) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %36 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %36, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !94

for.end:                                          ; preds = %for.cond.cleanup
  %37 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width16 = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load double, ptr addrspace(1) %most_width16, align 8, !tbaa !37
  %39 = load double, ptr %bottom, align 8, !tbaa !62
  %call17 = call ptr addrspace(1) @size(double noundef %38, double noundef %39) #7
  %40 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %call18 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef %40, i32 noundef 0) #7
  call void @llvm.lifetime.end.p0(ptr %bottom) #6
  call void @llvm.lifetime.end.p0(ptr %pen) #6
  call void @llvm.lifetime.end.p0(ptr %frames) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call18
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @plus(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !34
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !34
  %add = fadd double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %y = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Offset, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !37
  %add3 = fadd double %5, %7
  %call = call ptr addrspace(1) @offset(double noundef %add, double noundef %add3) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @tag_build(ptr addrspace(1) noundef %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %tag = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %tag) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !61
  %tags = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %tags, align 8, !tbaa !38
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %post1 = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %post1, align 8, !tbaa !61
  %tags2 = getelementptr inbounds nuw %struct.Post, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %tags2, align 8, !tbaa !38
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  store i32 %9, ptr %tag, align 4, !tbaa !2
  %10 = load i32, ptr %tag, align 4, !tbaa !2
  %rem = srem i32 %10, 3
  %cmp = icmp eq i32 %rem, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %11 = load i32, ptr %tag, align 4, !tbaa !2
  %rem3 = srem i32 %11, 40
  %add = add i32 16, %rem3
  %conv = sitofp i32 %add to double
  %call4 = call ptr addrspace(1) @icon(double noundef %conv, double noundef 1.600000e+01, i32 noundef 3) #7
  br label %cond.end

cond.false:                                       ; preds = %entry
  %12 = load i32, ptr %tag, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @digits(i32 noundef %12) #7
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %model = getelementptr inbounds nuw %struct.Closure, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %model, align 8, !tbaa !59
  %font = getelementptr inbounds nuw %struct.Model, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !12
  %call6 = call ptr addrspace(1) @label(ptr addrspace(1) noundef %call5, ptr addrspace(1) noundef %15) #7
  %call7 = call ptr addrspace(1) @wrap(ptr noundef @Padding, i32 noundef 3, ptr addrspace(1) noundef %call6) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call4, %cond.true ], [ %call7, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %tag) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @label_layout(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %within.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %line = alloca double, align 8
  %widest = alloca double, align 8
  %height = alloca double, align 8
  %i = alloca i32, align 4
  %advance = alloca double, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %within, ptr %within.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %line) #6
  store double 0.000000e+00, ptr %line, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %widest) #6
  store double 0.000000e+00, ptr %widest, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %height) #6
  store double 1.400000e+01, ptr %height, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %letters, align 8, !tbaa !89
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %advance) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %font = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !91
  %elements = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %letters1 = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %letters1, align 8, !tbaa !89
  %elements2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %letters3 = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %letters3, align 8, !tbaa !89
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %9, i32 noundef %12) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements2, i64 0, i64 %idxprom
  %13 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !44
  %conv = sext i8 %13 to i32
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %font5 = getelementptr inbounds nuw %struct.Label, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %font5, align 8, !tbaa !91
  %length6 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call7 = call i32 @checked(i32 noundef %conv, i32 noundef %16) #7
  %idxprom8 = sext i32 %call7 to i64
  %arrayidx9 = getelementptr inbounds [0 x float], ptr addrspace(1) %elements, i64 0, i64 %idxprom8
  %17 = load float, ptr addrspace(1) %arrayidx9, align 4, !tbaa !13
  %conv10 = fpext float %17 to double
  store double %conv10, ptr %advance, align 8, !tbaa !62
  %18 = load double, ptr %line, align 8, !tbaa !62
  %19 = load double, ptr %advance, align 8, !tbaa !62
  %add = fadd double %18, %19
  %20 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %most_width = getelementptr inbounds nuw %struct.Limits, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %cmp11 = fcmp ogt double %add, %21
  br i1 %cmp11, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store double 0.000000e+00, ptr %line, align 8, !tbaa !62
  %22 = load double, ptr %height, align 8, !tbaa !62
  %add13 = fadd double %22, 1.400000e+01
  store double %add13, ptr %height, align 8, !tbaa !62
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %23 = load double, ptr %advance, align 8, !tbaa !62
  %24 = load double, ptr %line, align 8, !tbaa !62
  %add14 = fadd double %24, %23
  store double %add14, ptr %line, align 8, !tbaa !62
  %25 = load double, ptr %widest, align 8, !tbaa !62
  %26 = load double, ptr %line, align 8, !tbaa !62
  %call15 = call double @larger(double noundef %25, double noundef %26) #7
  store double %call15, ptr %widest, align 8, !tbaa !62
  call void @llvm.lifetime.end.p0(ptr %advance) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !95

for.end:                                          ; preds = %for.cond.cleanup
  %28 = load ptr addrspace(1), ptr %within.addr, align 8, !tbaa !8
  %29 = load double, ptr %widest, align 8, !tbaa !62
  %30 = load double, ptr %height, align 8, !tbaa !62
  %call16 = call ptr addrspace(1) @size(double noundef %29, double noundef %30) #7
  %call17 = call ptr addrspace(1) @constrain(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %call16) #7
  %call18 = call ptr addrspace(1) @new_frame(ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef null, i32 noundef 1) #7
  call void @llvm.lifetime.end.p0(ptr %height) #6
  call void @llvm.lifetime.end.p0(ptr %widest) #6
  call void @llvm.lifetime.end.p0(ptr %line) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call18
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
!11 = !{!"", !9, i64 0, !9, i64 8}
!12 = !{!11, !9, i64 8}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !4, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!18, !19, i64 0}
!18 = !{!"", !19, i64 0, !3, i64 8, !3, i64 12}
!19 = !{!"any p2 pointer", !9, i64 0}
!20 = !{!18, !3, i64 8}
!21 = distinct !{!21, !16}
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 _ZTS6Widget", !9, i64 0}
!24 = !{!25, !26, i64 16}
!25 = !{!"Widget", !4, i64 0, !26, i64 16}
!26 = !{!"p1 _ZTS11WidgetClass", !9, i64 0}
!27 = !{!28, !9, i64 0}
!28 = !{!"WidgetClass", !9, i64 0, !9, i64 8}
!29 = !{!30, !3, i64 8}
!30 = !{!"", !9, i64 0, !3, i64 8}
!31 = !{!32, !3, i64 16}
!32 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16}
!33 = !{!32, !9, i64 0}
!34 = !{!35, !36, i64 0}
!35 = !{!"", !36, i64 0, !36, i64 8}
!36 = !{!"double", !4, i64 0}
!37 = !{!35, !36, i64 8}
!38 = !{!32, !9, i64 8}
!39 = distinct !{!39, !16}
!40 = distinct !{!40, !16}
!41 = !{!42, !7, i64 0}
!42 = !{!"", !7, i64 0}
!43 = !{!19, !19, i64 0}
!44 = !{!4, !4, i64 0}
!45 = distinct !{!45, !16}
!46 = distinct !{!46, !16}
!47 = !{!26, !26, i64 0}
!48 = !{!49, !49, i64 0}
!49 = !{!"p1 _ZTS7Builder", !9, i64 0}
!50 = !{!51, !9, i64 0}
!51 = !{!"", !9, i64 0, !4, i64 8, !23, i64 16}
!52 = !{!53, !54, i64 16}
!53 = !{!"Builder", !4, i64 0, !54, i64 16}
!54 = !{!"p1 _ZTS12BuilderClass", !9, i64 0}
!55 = !{!56, !9, i64 0}
!56 = !{!"BuilderClass", !9, i64 0}
!57 = distinct !{!57, !16}
!58 = !{!54, !54, i64 0}
!59 = !{!60, !9, i64 0}
!60 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !49, i64 16}
!61 = !{!60, !9, i64 8}
!62 = !{!36, !36, i64 0}
!63 = !{!64, !9, i64 8}
!64 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !3, i64 24}
!65 = !{!64, !9, i64 0}
!66 = !{!64, !3, i64 24}
!67 = !{!64, !9, i64 16}
!68 = distinct !{!68, !16}
!69 = !{!30, !9, i64 0}
!70 = distinct !{!70, !16}
!71 = distinct !{!71, !16}
!72 = !{!73, !23, i64 0}
!73 = !{!"", !23, i64 0, !4, i64 8, !23, i64 16, !3, i64 24}
!74 = !{!73, !3, i64 24}
!75 = !{!28, !9, i64 8}
!76 = !{!77, !77, i64 0}
!77 = !{!"p1 _ZTS6Object", !9, i64 0}
!78 = distinct !{!78, !16}
!79 = distinct !{!79, !16}
!80 = distinct !{!80, !16}
!81 = !{!82, !83, i64 0}
!82 = !{!"Object", !4, i64 0, !83, i64 0}
!83 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!84 = !{!85, !7, i64 8}
!85 = !{!"", !4, i64 0, !77, i64 0, !7, i64 8}
!86 = !{!87, !9, i64 0}
!87 = !{!"", !9, i64 0, !4, i64 8, !23, i64 16, !3, i64 24}
!88 = !{!87, !3, i64 24}
!89 = !{!90, !9, i64 0}
!90 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !23, i64 16}
!91 = !{!90, !9, i64 8}
!92 = distinct !{!92, !16}
!93 = distinct !{!93, !16}
!94 = distinct !{!94, !16}
!95 = distinct !{!95, !16}
