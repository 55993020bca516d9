; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.FunctionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.OperatorClass = type { ptr }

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
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 32, i64 noundef 0) #5
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call1.i, align 8, !tbaa !6
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 32, ptr addrspace(1) %length3.i, align 8, !tbaa !10
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %call, align 8, !tbaa !11
  %call.i24 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 107, ptr addrspace(1) %call.i24, align 8, !tbaa !13
  %random = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call.i24, ptr addrspace(1) %random, align 8, !tbaa !16
  br label %for.body9.lr.ph

for.cond26.preheader:                             ; preds = %checked.exit
  %cmp27159 = icmp sgt i64 %n, 0
  br i1 %cmp27159, label %for.body30, label %for.cond.cleanup29

for.body9.lr.ph:                                  ; preds = %checked.exit, %entry
  %indvars.iv172 = phi i64 [ 0, %entry ], [ %indvars.iv.next173, %checked.exit ]
  %0 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !16
  %1 = load i64, ptr addrspace(1) %0, align 8, !tbaa !13
  %mul.i.i = mul i64 %1, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %0, align 8, !tbaa !13
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 9
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 2
  %narrow.i = add nuw nsw i64 %shr3.i, 17
  %and.i = and i64 %narrow.i, 56
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i) #5
  store i32 %add, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  %2 = zext nneg i32 %add to i64
  %3 = zext nneg i32 %add to i64
  br label %for.body9

for.cond.cleanup8:                                ; preds = %checked.exit34
  %4 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !11
  %length18 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !10
  %6 = zext i32 %5 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv172, %6
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.cond.cleanup8
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.cond.cleanup8
  %7 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !6
  %arrayidx21 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv172
  store ptr addrspace(1) %call.i25, ptr addrspace(1) %arrayidx21, align 8, !tbaa !17
  %indvars.iv.next173 = add nuw nsw i64 %indvars.iv172, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next173, 32
  br i1 %exitcond.not, label %for.cond26.preheader, label %for.body9.lr.ph, !llvm.loop !18

for.body9:                                        ; preds = %for.body9.lr.ph, %checked.exit34
  %indvars.iv = phi i64 [ 0, %for.body9.lr.ph ], [ %indvars.iv.next, %checked.exit34 ]
  %8 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !16
  %9 = load i64, ptr addrspace(1) %8, align 8, !tbaa !13
  %mul.i.i26 = mul i64 %9, 6364136223846793005
  %add.i.i27 = add i64 %mul.i.i26, 1442695040888963407
  store i64 %add.i.i27, ptr addrspace(1) %8, align 8, !tbaa !13
  %cmp.not.i32 = icmp samesign ult i64 %indvars.iv, %2
  br i1 %cmp.not.i32, label %checked.exit34, label %if.then.i33

if.then.i33:                                      ; preds = %for.body9
  tail call void @llvm.trap()
  unreachable

checked.exit34:                                   ; preds = %for.body9
  %shr.i28 = lshr i64 %add.i.i27, 32
  %mul.i29 = mul nuw nsw i64 %shr.i28, 26
  %shr3.i30 = lshr i64 %mul.i29, 32
  %10 = trunc nuw nsw i64 %shr3.i30 to i8
  %conv = add nuw nsw i8 %10, 97
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !20
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %cmp7 = icmp samesign ult i64 %indvars.iv.next, %3
  br i1 %cmp7, label %for.body9, label %for.cond.cleanup8, !llvm.loop !21

for.cond.cleanup29:                               ; preds = %for.cond.cleanup35, %for.cond26.preheader
  %size.0.lcssa = phi i64 [ 0, %for.cond26.preheader ], [ %add40, %for.cond.cleanup35 ]
  %digest.0.lcssa = phi i64 [ 0, %for.cond26.preheader ], [ %digest.2.lcssa, %for.cond.cleanup35 ]
  tail call void @print_i64(i64 noundef %size.0.lcssa) #5
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #5
  ret void

for.body30:                                       ; preds = %for.cond26.preheader, %for.cond.cleanup35
  %i25.0162 = phi i64 [ %inc63, %for.cond.cleanup35 ], [ 0, %for.cond26.preheader ]
  %digest.0161 = phi i64 [ %digest.2.lcssa, %for.cond.cleanup35 ], [ 0, %for.cond26.preheader ]
  %size.0160 = phi i64 [ %add40, %for.cond.cleanup35 ], [ 0, %for.cond26.preheader ]
  %call31 = tail call fastcc ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %call, i32 noundef 5) #6
  br label %for.body36

for.cond.cleanup35:                               ; preds = %for.cond.cleanup46
  %inc63 = add nuw nsw i64 %i25.0162, 1
  %exitcond179.not = icmp eq i64 %inc63, %n
  br i1 %exitcond179.not, label %for.cond.cleanup29, label %for.body30, !llvm.loop !22

for.body36:                                       ; preds = %for.body30, %for.cond.cleanup46
  %width.0158 = phi i32 [ 40, %for.body30 ], [ %add60, %for.cond.cleanup46 ]
  %digest.1157 = phi i64 [ %digest.0161, %for.body30 ], [ %digest.2.lcssa, %for.cond.cleanup46 ]
  %size.1156 = phi i64 [ %size.0160, %for.body30 ], [ %add40, %for.cond.cleanup46 ]
  %call.i35 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 72) #5
  store i32 64, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %call.i67.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i67.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %call31, ptr addrspace(1) %call.i67.i, align 8, !tbaa !28
  %indent2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i67.i, i64 24
  store i32 0, ptr addrspace(1) %indent2.i.i, align 8, !tbaa !32
  %flat3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i67.i, i64 28
  store i8 0, ptr addrspace(1) %flat3.i.i, align 4, !tbaa !33
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i67.i, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !34
  %tail2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %tail2.i.i.i, align 8, !tbaa !37
  %tobool.not241.i = icmp eq ptr addrspace(1) %call.i.i.i, null
  br i1 %tobool.not241.i, label %layout.exit, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %for.body36
  %size.i121.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i35, i64 8
  br label %for.body.i

for.body.i:                                       ; preds = %if.end145.i, %for.body.lr.ph.i
  %column.0243.i = phi i32 [ 0, %for.body.lr.ph.i ], [ %column.1.i, %if.end145.i ]
  %tasks.0242.i = phi ptr addrspace(1) [ %call.i.i.i, %for.body.lr.ph.i ], [ %tasks.1.i, %if.end145.i ]
  %11 = load ptr addrspace(1), ptr addrspace(1) %tasks.0242.i, align 8, !tbaa !34
  %tobool3.not.i = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool3.not.i, label %if.end.i, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %for.body.i
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 16
  %12 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %cmp.not.i36 = icmp eq ptr %12, @Task_class
  br i1 %cmp.not.i36, label %if.end.i, label %if.then.i37

if.then.i37:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

if.end.i:                                         ; preds = %land.lhs.true.i, %for.body.i
  %13 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !28
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %tasks.0242.i, i64 8
  %14 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !37
  %tobool6.not.i = icmp eq ptr addrspace(1) %13, null
  br i1 %tobool6.not.i, label %if.end124.i, label %land.rhs.i

land.rhs.i:                                       ; preds = %if.end.i
  %class7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 16
  %15 = load ptr, ptr addrspace(1) %class7.i, align 8, !tbaa !25
  %cmp8.i = icmp eq ptr %15, @Beside_class
  br i1 %cmp8.i, label %land.lhs.true25.i, label %land.rhs35.i

land.lhs.true25.i:                                ; preds = %land.rhs.i
  %indent.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  %16 = load i32, ptr addrspace(1) %indent.i, align 8, !tbaa !32
  %flat.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 28
  %17 = load i8, ptr addrspace(1) %flat.i, align 4, !tbaa !33, !range !38, !noundef !39
  %right.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %18 = load ptr addrspace(1), ptr addrspace(1) %right.i, align 8, !tbaa !40
  %call.i69.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i70.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i70.i, align 8, !tbaa !25
  store ptr addrspace(1) %18, ptr addrspace(1) %call.i69.i, align 8, !tbaa !28
  %indent2.i71.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i, i64 24
  store i32 %16, ptr addrspace(1) %indent2.i71.i, align 8, !tbaa !32
  %flat3.i72.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i, i64 28
  store i8 %17, ptr addrspace(1) %flat3.i72.i, align 4, !tbaa !33
  %call.i.i73.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i69.i, ptr addrspace(1) %call.i.i73.i, align 8, !tbaa !34
  %tail2.i.i74.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i73.i, i64 8
  store ptr addrspace(1) %14, ptr addrspace(1) %tail2.i.i74.i, align 8, !tbaa !37
  %19 = load ptr, ptr addrspace(1) %class7.i, align 8, !tbaa !25
  %cmp27.not.i = icmp eq ptr %19, @Beside_class
  br i1 %cmp27.not.i, label %if.end29.i, label %if.then28.i

if.then28.i:                                      ; preds = %land.lhs.true25.i
  tail call void @llvm.trap()
  unreachable

if.end29.i:                                       ; preds = %land.lhs.true25.i
  %20 = load i8, ptr addrspace(1) %flat.i, align 4, !tbaa !33, !range !38, !noundef !39
  %21 = load i32, ptr addrspace(1) %indent.i, align 8, !tbaa !32
  %22 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !42
  %call.i77.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i78.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i78.i, align 8, !tbaa !25
  store ptr addrspace(1) %22, ptr addrspace(1) %call.i77.i, align 8, !tbaa !28
  %indent2.i79.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77.i, i64 24
  store i32 %21, ptr addrspace(1) %indent2.i79.i, align 8, !tbaa !32
  %flat3.i80.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77.i, i64 28
  store i8 %20, ptr addrspace(1) %flat3.i80.i, align 4, !tbaa !33
  %call.i.i81.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i77.i, ptr addrspace(1) %call.i.i81.i, align 8, !tbaa !34
  %tail2.i.i82.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i81.i, i64 8
  store ptr addrspace(1) %call.i.i73.i, ptr addrspace(1) %tail2.i.i82.i, align 8, !tbaa !37
  br label %if.end145.i

land.rhs35.i:                                     ; preds = %land.rhs.i
  %cmp37.i = icmp eq ptr %15, @Text_class
  br i1 %cmp37.i, label %if.end48.i, label %land.rhs62.i

if.end48.i:                                       ; preds = %land.rhs35.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !43
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !2
  %cmp52238.i = icmp sgt i32 %24, 0
  br i1 %cmp52238.i, label %for.body54.lr.ph.i, label %for.cond.cleanup53.i

for.body54.lr.ph.i:                               ; preds = %if.end48.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  br label %for.body54.i

for.cond.cleanup53.i:                             ; preds = %put.exit.i, %if.end48.i
  %.lcssa230.i = phi i32 [ %24, %if.end48.i ], [ %44, %put.exit.i ]
  %add.i = add i32 %.lcssa230.i, %column.0243.i
  br label %if.end145.i

for.body54.i:                                     ; preds = %put.exit.i, %for.body54.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body54.lr.ph.i ], [ %indvars.iv.next.i, %put.exit.i ]
  %25 = phi i32 [ %24, %for.body54.lr.ph.i ], [ %44, %put.exit.i ]
  %26 = zext i32 %25 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %26
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body54.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body54.i
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %27 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !20
  %28 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %29 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %30 = load i32, ptr addrspace(1) %29, align 4, !tbaa !2
  %cmp.i.i = icmp eq i32 %28, %30
  br i1 %cmp.i.i, label %if.then.i84.i, label %if.end.i.i

if.then.i84.i:                                    ; preds = %checked.exit.i
  %mul.i.i39 = shl i32 %28, 1
  %cmp.i.i.i = icmp slt i32 %mul.i.i39, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i84.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i84.i
  %narrow.i.i.i = add nuw i32 %mul.i.i39, 15
  %31 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %31 to i64
  %call.i.i85.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #5
  store i32 %mul.i.i39, ptr addrspace(1) %call.i.i85.i, align 4, !tbaa !2
  %32 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %cmp322.i.i = icmp sgt i32 %32, 0
  br i1 %cmp322.i.i, label %for.body.lr.ph.i.i, label %for.cond.cleanup.i.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i85.i, i64 8
  %33 = zext nneg i32 %mul.i.i39 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit18.i.i, %new_bytes.exit.i.i
  %34 = phi i32 [ %32, %new_bytes.exit.i.i ], [ %39, %checked.exit18.i.i ]
  store ptr addrspace(1) %call.i.i85.i, ptr addrspace(1) %call.i35, align 8, !tbaa !23
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit18.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit18.i.i ]
  %35 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %36 = load i32, ptr addrspace(1) %35, align 4, !tbaa !2
  %37 = zext i32 %36 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i.i, %37
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %exitcond251.not.i = icmp eq i64 %indvars.iv.i.i, %33
  br i1 %exitcond251.not.i, label %if.then.i17.i.i, label %checked.exit18.i.i

if.then.i17.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i.i:                               ; preds = %checked.exit.i.i
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 8
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %38 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !20
  %arrayidx12.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i.i, i64 %indvars.iv.i.i
  store i8 %38, ptr addrspace(1) %arrayidx12.i.i, align 1, !tbaa !20
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %39 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %40 = sext i32 %39 to i64
  %cmp3.i.i = icmp slt i64 %indvars.iv.next.i.i, %40
  br i1 %cmp3.i.i, label %for.body.i.i, label %for.cond.cleanup.i.i, !llvm.loop !46

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %checked.exit.i
  %41 = phi i32 [ %34, %for.cond.cleanup.i.i ], [ %28, %checked.exit.i ]
  %42 = phi ptr addrspace(1) [ %call.i.i85.i, %for.cond.cleanup.i.i ], [ %29, %checked.exit.i ]
  %inc17.i.i = add i32 %41, 1
  store i32 %inc17.i.i, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %43 = load i32, ptr addrspace(1) %42, align 4, !tbaa !2
  %cmp.not.i19.i.i = icmp ult i32 %41, %43
  br i1 %cmp.not.i19.i.i, label %put.exit.i, label %if.then.i20.i.i

if.then.i20.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

put.exit.i:                                       ; preds = %if.end.i.i
  %elements15.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %42, i64 8
  %idxprom21.i.i = sext i32 %41 to i64
  %arrayidx22.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements15.i.i, i64 %idxprom21.i.i
  store i8 %27, ptr addrspace(1) %arrayidx22.i.i, align 1, !tbaa !20
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %44 = load i32, ptr addrspace(1) %23, align 4, !tbaa !2
  %45 = sext i32 %44 to i64
  %cmp52.i = icmp slt i64 %indvars.iv.next.i, %45
  br i1 %cmp52.i, label %for.body54.i, label %for.cond.cleanup53.i, !llvm.loop !47

land.rhs62.i:                                     ; preds = %land.rhs35.i
  %cmp64.i = icmp eq ptr %15, @Break_class
  br i1 %cmp64.i, label %if.then68.i, label %land.rhs86.i

if.then68.i:                                      ; preds = %land.rhs62.i
  %flat69.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 28
  %46 = load i8, ptr addrspace(1) %flat69.i, align 4, !tbaa !33, !range !38, !noundef !39
  %loadedv70.i = trunc nuw i8 %46 to i1
  %47 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %48 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %49 = load i32, ptr addrspace(1) %48, align 4, !tbaa !2
  %cmp.i87.i = icmp eq i32 %47, %49
  br i1 %loadedv70.i, label %if.then71.i, label %if.else73.i

if.then71.i:                                      ; preds = %if.then68.i
  br i1 %cmp.i87.i, label %if.then.i95.i, label %if.end.i88.i

if.then.i95.i:                                    ; preds = %if.then71.i
  %mul.i96.i = shl i32 %47, 1
  %cmp.i.i97.i = icmp slt i32 %mul.i96.i, 0
  br i1 %cmp.i.i97.i, label %if.then.i.i119.i, label %new_bytes.exit.i98.i

if.then.i.i119.i:                                 ; preds = %if.then.i95.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i98.i:                             ; preds = %if.then.i95.i
  %narrow.i.i99.i = add nuw i32 %mul.i96.i, 15
  %50 = and i32 %narrow.i.i99.i, -8
  %and.i.i100.i = zext i32 %50 to i64
  %call.i.i101.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i100.i) #5
  store i32 %mul.i96.i, ptr addrspace(1) %call.i.i101.i, align 4, !tbaa !2
  %51 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %cmp322.i102.i = icmp sgt i32 %51, 0
  br i1 %cmp322.i102.i, label %for.body.lr.ph.i104.i, label %for.cond.cleanup.i103.i

for.body.lr.ph.i104.i:                            ; preds = %new_bytes.exit.i98.i
  %elements8.i105.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i101.i, i64 8
  %52 = zext nneg i32 %mul.i96.i to i64
  br label %for.body.i106.i

for.cond.cleanup.i103.i:                          ; preds = %checked.exit18.i113.i, %new_bytes.exit.i98.i
  %53 = phi i32 [ %51, %new_bytes.exit.i98.i ], [ %58, %checked.exit18.i113.i ]
  store ptr addrspace(1) %call.i.i101.i, ptr addrspace(1) %call.i35, align 8, !tbaa !23
  br label %if.end.i88.i

for.body.i106.i:                                  ; preds = %checked.exit18.i113.i, %for.body.lr.ph.i104.i
  %indvars.iv.i107.i = phi i64 [ 0, %for.body.lr.ph.i104.i ], [ %indvars.iv.next.i117.i, %checked.exit18.i113.i ]
  %54 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %55 = load i32, ptr addrspace(1) %54, align 4, !tbaa !2
  %56 = zext i32 %55 to i64
  %cmp.not.i.i108.i = icmp samesign ult i64 %indvars.iv.i107.i, %56
  br i1 %cmp.not.i.i108.i, label %checked.exit.i110.i, label %if.then.i15.i109.i

if.then.i15.i109.i:                               ; preds = %for.body.i106.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i110.i:                              ; preds = %for.body.i106.i
  %exitcond250.not.i = icmp eq i64 %indvars.iv.i107.i, %52
  br i1 %exitcond250.not.i, label %if.then.i17.i112.i, label %checked.exit18.i113.i

if.then.i17.i112.i:                               ; preds = %checked.exit.i110.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i113.i:                            ; preds = %checked.exit.i110.i
  %elements.i114.i = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i64 8
  %arrayidx.i115.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i114.i, i64 %indvars.iv.i107.i
  %57 = load i8, ptr addrspace(1) %arrayidx.i115.i, align 1, !tbaa !20
  %arrayidx12.i116.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i105.i, i64 %indvars.iv.i107.i
  store i8 %57, ptr addrspace(1) %arrayidx12.i116.i, align 1, !tbaa !20
  %indvars.iv.next.i117.i = add nuw nsw i64 %indvars.iv.i107.i, 1
  %58 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %59 = sext i32 %58 to i64
  %cmp3.i118.i = icmp slt i64 %indvars.iv.next.i117.i, %59
  br i1 %cmp3.i118.i, label %for.body.i106.i, label %for.cond.cleanup.i103.i, !llvm.loop !46

if.end.i88.i:                                     ; preds = %for.cond.cleanup.i103.i, %if.then71.i
  %60 = phi i32 [ %53, %for.cond.cleanup.i103.i ], [ %47, %if.then71.i ]
  %61 = phi ptr addrspace(1) [ %call.i.i101.i, %for.cond.cleanup.i103.i ], [ %48, %if.then71.i ]
  %inc17.i89.i = add i32 %60, 1
  store i32 %inc17.i89.i, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %62 = load i32, ptr addrspace(1) %61, align 4, !tbaa !2
  %cmp.not.i19.i90.i = icmp ult i32 %60, %62
  br i1 %cmp.not.i19.i90.i, label %put.exit120.i, label %if.then.i20.i91.i

if.then.i20.i91.i:                                ; preds = %if.end.i88.i
  tail call void @llvm.trap()
  unreachable

put.exit120.i:                                    ; preds = %if.end.i88.i
  %elements15.i92.i = getelementptr inbounds nuw i8, ptr addrspace(1) %61, i64 8
  %idxprom21.i93.i = sext i32 %60 to i64
  %arrayidx22.i94.i = getelementptr inbounds i8, ptr addrspace(1) %elements15.i92.i, i64 %idxprom21.i93.i
  store i8 32, ptr addrspace(1) %arrayidx22.i94.i, align 1, !tbaa !20
  %inc72.i = add i32 %column.0243.i, 1
  br label %if.end145.i

if.else73.i:                                      ; preds = %if.then68.i
  br i1 %cmp.i87.i, label %if.then.i130.i, label %if.end.i123.i

if.then.i130.i:                                   ; preds = %if.else73.i
  %mul.i131.i = shl i32 %47, 1
  %cmp.i.i132.i = icmp slt i32 %mul.i131.i, 0
  br i1 %cmp.i.i132.i, label %if.then.i.i154.i, label %new_bytes.exit.i133.i

if.then.i.i154.i:                                 ; preds = %if.then.i130.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i133.i:                            ; preds = %if.then.i130.i
  %narrow.i.i134.i = add nuw i32 %mul.i131.i, 15
  %63 = and i32 %narrow.i.i134.i, -8
  %and.i.i135.i = zext i32 %63 to i64
  %call.i.i136.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i135.i) #5
  store i32 %mul.i131.i, ptr addrspace(1) %call.i.i136.i, align 4, !tbaa !2
  %64 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %cmp322.i137.i = icmp sgt i32 %64, 0
  br i1 %cmp322.i137.i, label %for.body.lr.ph.i139.i, label %for.cond.cleanup.i138.i

for.body.lr.ph.i139.i:                            ; preds = %new_bytes.exit.i133.i
  %elements8.i140.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i136.i, i64 8
  %65 = zext nneg i32 %mul.i131.i to i64
  br label %for.body.i141.i

for.cond.cleanup.i138.i:                          ; preds = %checked.exit18.i148.i, %new_bytes.exit.i133.i
  %66 = phi i32 [ %64, %new_bytes.exit.i133.i ], [ %71, %checked.exit18.i148.i ]
  store ptr addrspace(1) %call.i.i136.i, ptr addrspace(1) %call.i35, align 8, !tbaa !23
  br label %if.end.i123.i

for.body.i141.i:                                  ; preds = %checked.exit18.i148.i, %for.body.lr.ph.i139.i
  %indvars.iv.i142.i = phi i64 [ 0, %for.body.lr.ph.i139.i ], [ %indvars.iv.next.i152.i, %checked.exit18.i148.i ]
  %67 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %68 = load i32, ptr addrspace(1) %67, align 4, !tbaa !2
  %69 = zext i32 %68 to i64
  %cmp.not.i.i143.i = icmp samesign ult i64 %indvars.iv.i142.i, %69
  br i1 %cmp.not.i.i143.i, label %checked.exit.i145.i, label %if.then.i15.i144.i

if.then.i15.i144.i:                               ; preds = %for.body.i141.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i145.i:                              ; preds = %for.body.i141.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i142.i, %65
  br i1 %exitcond.not.i, label %if.then.i17.i147.i, label %checked.exit18.i148.i

if.then.i17.i147.i:                               ; preds = %checked.exit.i145.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i148.i:                            ; preds = %checked.exit.i145.i
  %elements.i149.i = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  %arrayidx.i150.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i149.i, i64 %indvars.iv.i142.i
  %70 = load i8, ptr addrspace(1) %arrayidx.i150.i, align 1, !tbaa !20
  %arrayidx12.i151.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i140.i, i64 %indvars.iv.i142.i
  store i8 %70, ptr addrspace(1) %arrayidx12.i151.i, align 1, !tbaa !20
  %indvars.iv.next.i152.i = add nuw nsw i64 %indvars.iv.i142.i, 1
  %71 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %72 = sext i32 %71 to i64
  %cmp3.i153.i = icmp slt i64 %indvars.iv.next.i152.i, %72
  br i1 %cmp3.i153.i, label %for.body.i141.i, label %for.cond.cleanup.i138.i, !llvm.loop !46

if.end.i123.i:                                    ; preds = %for.cond.cleanup.i138.i, %if.else73.i
  %73 = phi i32 [ %66, %for.cond.cleanup.i138.i ], [ %47, %if.else73.i ]
  %74 = phi ptr addrspace(1) [ %call.i.i136.i, %for.cond.cleanup.i138.i ], [ %48, %if.else73.i ]
  %inc17.i124.i = add i32 %73, 1
  store i32 %inc17.i124.i, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %75 = load i32, ptr addrspace(1) %74, align 4, !tbaa !2
  %cmp.not.i19.i125.i = icmp ult i32 %73, %75
  br i1 %cmp.not.i19.i125.i, label %put.exit155.i, label %if.then.i20.i126.i

if.then.i20.i126.i:                               ; preds = %if.end.i123.i
  tail call void @llvm.trap()
  unreachable

put.exit155.i:                                    ; preds = %if.end.i123.i
  %elements15.i127.i = getelementptr inbounds nuw i8, ptr addrspace(1) %74, i64 8
  %idxprom21.i128.i = sext i32 %73 to i64
  %arrayidx22.i129.i = getelementptr inbounds i8, ptr addrspace(1) %elements15.i127.i, i64 %idxprom21.i128.i
  store i8 10, ptr addrspace(1) %arrayidx22.i129.i, align 1, !tbaa !20
  %indent75.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  %76 = load i32, ptr addrspace(1) %indent75.i, align 8, !tbaa !32
  %cmp76236.i = icmp sgt i32 %76, 0
  br i1 %cmp76236.i, label %for.body77.i, label %if.end145.i

for.body77.i:                                     ; preds = %put.exit155.i, %put.exit190.i
  %column.2237.i = phi i32 [ %inc79.i, %put.exit190.i ], [ 0, %put.exit155.i ]
  %77 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %78 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %79 = load i32, ptr addrspace(1) %78, align 4, !tbaa !2
  %cmp.i157.i = icmp eq i32 %77, %79
  br i1 %cmp.i157.i, label %if.then.i165.i, label %if.end.i158.i

if.then.i165.i:                                   ; preds = %for.body77.i
  %mul.i166.i = shl i32 %77, 1
  %cmp.i.i167.i = icmp slt i32 %mul.i166.i, 0
  br i1 %cmp.i.i167.i, label %if.then.i.i189.i, label %new_bytes.exit.i168.i

if.then.i.i189.i:                                 ; preds = %if.then.i165.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i168.i:                            ; preds = %if.then.i165.i
  %narrow.i.i169.i = add nuw i32 %mul.i166.i, 15
  %80 = and i32 %narrow.i.i169.i, -8
  %and.i.i170.i = zext i32 %80 to i64
  %call.i.i171.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i170.i) #5
  store i32 %mul.i166.i, ptr addrspace(1) %call.i.i171.i, align 4, !tbaa !2
  %81 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %cmp322.i172.i = icmp sgt i32 %81, 0
  br i1 %cmp322.i172.i, label %for.body.lr.ph.i174.i, label %for.cond.cleanup.i173.i

for.body.lr.ph.i174.i:                            ; preds = %new_bytes.exit.i168.i
  %elements8.i175.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i171.i, i64 8
  %82 = zext nneg i32 %mul.i166.i to i64
  br label %for.body.i176.i

for.cond.cleanup.i173.i:                          ; preds = %checked.exit18.i183.i, %new_bytes.exit.i168.i
  %83 = phi i32 [ %81, %new_bytes.exit.i168.i ], [ %88, %checked.exit18.i183.i ]
  store ptr addrspace(1) %call.i.i171.i, ptr addrspace(1) %call.i35, align 8, !tbaa !23
  br label %if.end.i158.i

for.body.i176.i:                                  ; preds = %checked.exit18.i183.i, %for.body.lr.ph.i174.i
  %indvars.iv.i177.i = phi i64 [ 0, %for.body.lr.ph.i174.i ], [ %indvars.iv.next.i187.i, %checked.exit18.i183.i ]
  %84 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %85 = load i32, ptr addrspace(1) %84, align 4, !tbaa !2
  %86 = zext i32 %85 to i64
  %cmp.not.i.i178.i = icmp samesign ult i64 %indvars.iv.i177.i, %86
  br i1 %cmp.not.i.i178.i, label %checked.exit.i180.i, label %if.then.i15.i179.i

if.then.i15.i179.i:                               ; preds = %for.body.i176.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i180.i:                              ; preds = %for.body.i176.i
  %exitcond249.not.i = icmp eq i64 %indvars.iv.i177.i, %82
  br i1 %exitcond249.not.i, label %if.then.i17.i182.i, label %checked.exit18.i183.i

if.then.i17.i182.i:                               ; preds = %checked.exit.i180.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i183.i:                            ; preds = %checked.exit.i180.i
  %elements.i184.i = getelementptr inbounds nuw i8, ptr addrspace(1) %84, i64 8
  %arrayidx.i185.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i184.i, i64 %indvars.iv.i177.i
  %87 = load i8, ptr addrspace(1) %arrayidx.i185.i, align 1, !tbaa !20
  %arrayidx12.i186.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements8.i175.i, i64 %indvars.iv.i177.i
  store i8 %87, ptr addrspace(1) %arrayidx12.i186.i, align 1, !tbaa !20
  %indvars.iv.next.i187.i = add nuw nsw i64 %indvars.iv.i177.i, 1
  %88 = load i32, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %89 = sext i32 %88 to i64
  %cmp3.i188.i = icmp slt i64 %indvars.iv.next.i187.i, %89
  br i1 %cmp3.i188.i, label %for.body.i176.i, label %for.cond.cleanup.i173.i, !llvm.loop !46

if.end.i158.i:                                    ; preds = %for.cond.cleanup.i173.i, %for.body77.i
  %90 = phi i32 [ %83, %for.cond.cleanup.i173.i ], [ %77, %for.body77.i ]
  %91 = phi ptr addrspace(1) [ %call.i.i171.i, %for.cond.cleanup.i173.i ], [ %78, %for.body77.i ]
  %inc17.i159.i = add i32 %90, 1
  store i32 %inc17.i159.i, ptr addrspace(1) %size.i121.i, align 8, !tbaa !45
  %92 = load i32, ptr addrspace(1) %91, align 4, !tbaa !2
  %cmp.not.i19.i160.i = icmp ult i32 %90, %92
  br i1 %cmp.not.i19.i160.i, label %put.exit190.i, label %if.then.i20.i161.i

if.then.i20.i161.i:                               ; preds = %if.end.i158.i
  tail call void @llvm.trap()
  unreachable

put.exit190.i:                                    ; preds = %if.end.i158.i
  %elements15.i162.i = getelementptr inbounds nuw i8, ptr addrspace(1) %91, i64 8
  %idxprom21.i163.i = sext i32 %90 to i64
  %arrayidx22.i164.i = getelementptr inbounds i8, ptr addrspace(1) %elements15.i162.i, i64 %idxprom21.i163.i
  store i8 32, ptr addrspace(1) %arrayidx22.i164.i, align 1, !tbaa !20
  %inc79.i = add nuw nsw i32 %column.2237.i, 1
  %93 = load i32, ptr addrspace(1) %indent75.i, align 8, !tbaa !32
  %cmp76.i = icmp slt i32 %inc79.i, %93
  br i1 %cmp76.i, label %for.body77.i, label %if.end145.i, !llvm.loop !48

land.rhs86.i:                                     ; preds = %land.rhs62.i
  %cmp88.i = icmp eq ptr %15, @Nest_class
  br i1 %cmp88.i, label %if.end112.i, label %land.lhs.true120.i

if.end112.i:                                      ; preds = %land.rhs86.i
  %indent93.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  %94 = load i32, ptr addrspace(1) %indent93.i, align 8, !tbaa !32
  %indent102.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 24
  %95 = load i32, ptr addrspace(1) %indent102.i, align 8, !tbaa !49
  %add103.i = add i32 %95, %94
  %flat104.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 28
  %96 = load i8, ptr addrspace(1) %flat104.i, align 4, !tbaa !33, !range !38, !noundef !39
  %97 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !51
  %call.i194.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i195.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i194.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i195.i, align 8, !tbaa !25
  store ptr addrspace(1) %97, ptr addrspace(1) %call.i194.i, align 8, !tbaa !28
  %indent2.i196.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i194.i, i64 24
  store i32 %add103.i, ptr addrspace(1) %indent2.i196.i, align 8, !tbaa !32
  %flat3.i197.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i194.i, i64 28
  store i8 %96, ptr addrspace(1) %flat3.i197.i, align 4, !tbaa !33
  %call.i.i198.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i194.i, ptr addrspace(1) %call.i.i198.i, align 8, !tbaa !34
  %tail2.i.i199.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i198.i, i64 8
  store ptr addrspace(1) %14, ptr addrspace(1) %tail2.i.i199.i, align 8, !tbaa !37
  br label %if.end145.i

land.lhs.true120.i:                               ; preds = %land.rhs86.i
  %cmp122.not.i = icmp eq ptr %15, @Group_class
  br i1 %cmp122.not.i, label %if.end124.i, label %if.then123.i

if.then123.i:                                     ; preds = %land.lhs.true120.i
  tail call void @llvm.trap()
  unreachable

if.end124.i:                                      ; preds = %land.lhs.true120.i, %if.end.i
  %indent117220.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 24
  %98 = load i32, ptr addrspace(1) %indent117220.i, align 8, !tbaa !32
  %99 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !52
  %call.i201.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i202.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i201.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i202.i, align 8, !tbaa !25
  store ptr addrspace(1) %99, ptr addrspace(1) %call.i201.i, align 8, !tbaa !28
  %indent2.i203.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i201.i, i64 24
  store i32 %98, ptr addrspace(1) %indent2.i203.i, align 8, !tbaa !32
  %flat3.i204.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i201.i, i64 28
  store i8 1, ptr addrspace(1) %flat3.i204.i, align 4, !tbaa !33
  %call.i.i205.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i201.i, ptr addrspace(1) %call.i.i205.i, align 8, !tbaa !34
  %tail2.i.i206.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i205.i, i64 8
  store ptr addrspace(1) %14, ptr addrspace(1) %tail2.i.i206.i, align 8, !tbaa !37
  %flat128.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 28
  %100 = load i8, ptr addrspace(1) %flat128.i, align 4, !tbaa !33, !range !38, !noundef !39
  %loadedv129.i = trunc nuw i8 %100 to i1
  br i1 %loadedv129.i, label %if.end145.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.end124.i
  %sub.i = sub i32 %width.0158, %column.0243.i
  %cmp82.i.i = icmp sgt i32 %sub.i, -1
  %tobool83.i.i = icmp ne ptr addrspace(1) %call.i.i205.i, null
  %101 = and i1 %cmp82.i.i, %tobool83.i.i
  br i1 %101, label %while.body.i.i, label %fits.exit.i

while.body.i.i:                                   ; preds = %lor.lhs.false.i, %cleanup.i.i
  %room.addr.085.i.i = phi i32 [ %room.addr.2.i.i, %cleanup.i.i ], [ %sub.i, %lor.lhs.false.i ]
  %tasks.addr.084.i.i = phi ptr addrspace(1) [ %tasks.addr.2.i.i, %cleanup.i.i ], [ %call.i.i205.i, %lor.lhs.false.i ]
  %102 = load ptr addrspace(1), ptr addrspace(1) %tasks.addr.084.i.i, align 8, !tbaa !34
  %tobool1.not.i.i = icmp eq ptr addrspace(1) %102, null
  br i1 %tobool1.not.i.i, label %if.end.i209.i, label %land.lhs.true.i.i

land.lhs.true.i.i:                                ; preds = %while.body.i.i
  %class.i207.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 16
  %103 = load ptr, ptr addrspace(1) %class.i207.i, align 8, !tbaa !25
  %cmp2.not.i.i = icmp eq ptr %103, @Task_class
  br i1 %cmp2.not.i.i, label %if.end.i209.i, label %if.then.i208.i

if.then.i208.i:                                   ; preds = %land.lhs.true.i.i
  tail call void @llvm.trap()
  unreachable

if.end.i209.i:                                    ; preds = %land.lhs.true.i.i, %while.body.i.i
  %104 = load ptr addrspace(1), ptr addrspace(1) %102, align 8, !tbaa !28
  %tail.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %tasks.addr.084.i.i, i64 8
  %105 = load ptr addrspace(1), ptr addrspace(1) %tail.i.i, align 8, !tbaa !37
  %tobool5.not.i.i = icmp eq ptr addrspace(1) %104, null
  br i1 %tobool5.not.i.i, label %if.end107.i.i, label %land.rhs6.i.i

land.rhs6.i.i:                                    ; preds = %if.end.i209.i
  %class7.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 16
  %106 = load ptr, ptr addrspace(1) %class7.i.i, align 8, !tbaa !25
  %cmp8.i.i = icmp eq ptr %106, @Beside_class
  br i1 %cmp8.i.i, label %land.lhs.true25.i.i, label %land.rhs35.i.i

land.lhs.true25.i.i:                              ; preds = %land.rhs6.i.i
  %indent.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 24
  %107 = load i32, ptr addrspace(1) %indent.i.i, align 8, !tbaa !32
  %flat.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 28
  %108 = load i8, ptr addrspace(1) %flat.i.i, align 4, !tbaa !33, !range !38, !noundef !39
  %right.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 8
  %109 = load ptr addrspace(1), ptr addrspace(1) %right.i.i, align 8, !tbaa !40
  %call.i.i211.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i211.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %109, ptr addrspace(1) %call.i.i211.i, align 8, !tbaa !28
  %indent2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i211.i, i64 24
  store i32 %107, ptr addrspace(1) %indent2.i.i.i, align 8, !tbaa !32
  %flat3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i211.i, i64 28
  store i8 %108, ptr addrspace(1) %flat3.i.i.i, align 4, !tbaa !33
  %call.i.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i.i211.i, ptr addrspace(1) %call.i.i.i.i, align 8, !tbaa !34
  %tail2.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i, i64 8
  store ptr addrspace(1) %105, ptr addrspace(1) %tail2.i.i.i.i, align 8, !tbaa !37
  %110 = load ptr, ptr addrspace(1) %class7.i.i, align 8, !tbaa !25
  %cmp27.not.i.i = icmp eq ptr %110, @Beside_class
  br i1 %cmp27.not.i.i, label %if.end29.i.i, label %if.then28.i.i

if.then28.i.i:                                    ; preds = %land.lhs.true25.i.i
  tail call void @llvm.trap()
  unreachable

if.end29.i.i:                                     ; preds = %land.lhs.true25.i.i
  %111 = load i8, ptr addrspace(1) %flat.i.i, align 4, !tbaa !33, !range !38, !noundef !39
  %112 = load i32, ptr addrspace(1) %indent.i.i, align 8, !tbaa !32
  %113 = load ptr addrspace(1), ptr addrspace(1) %104, align 8, !tbaa !42
  %call.i51.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i52.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51.i.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i52.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %113, ptr addrspace(1) %call.i51.i.i, align 8, !tbaa !28
  %indent2.i53.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51.i.i, i64 24
  store i32 %112, ptr addrspace(1) %indent2.i53.i.i, align 8, !tbaa !32
  %flat3.i54.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51.i.i, i64 28
  store i8 %111, ptr addrspace(1) %flat3.i54.i.i, align 4, !tbaa !33
  %call.i.i55.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i51.i.i, ptr addrspace(1) %call.i.i55.i.i, align 8, !tbaa !34
  %tail2.i.i56.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i55.i.i, i64 8
  store ptr addrspace(1) %call.i.i.i.i, ptr addrspace(1) %tail2.i.i56.i.i, align 8, !tbaa !37
  br label %cleanup.i.i

land.rhs35.i.i:                                   ; preds = %land.rhs6.i.i
  %cmp37.i.i = icmp eq ptr %106, @Text_class
  br i1 %cmp37.i.i, label %if.end48.i.i, label %land.rhs54.i.i

if.end48.i.i:                                     ; preds = %land.rhs35.i.i
  %114 = load ptr addrspace(1), ptr addrspace(1) %104, align 8, !tbaa !43
  %115 = load i32, ptr addrspace(1) %114, align 4, !tbaa !2
  %sub.i.i = sub i32 %room.addr.085.i.i, %115
  br label %cleanup.i.i

land.rhs54.i.i:                                   ; preds = %land.rhs35.i.i
  %cmp56.i.i = icmp eq ptr %106, @Break_class
  br i1 %cmp56.i.i, label %if.then60.i.i, label %land.rhs69.i.i

if.then60.i.i:                                    ; preds = %land.rhs54.i.i
  %flat61.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 28
  %116 = load i8, ptr addrspace(1) %flat61.i.i, align 4, !tbaa !33, !range !38, !noundef !39
  %loadedv62.i.i = trunc nuw i8 %116 to i1
  %dec.i.i = add nsw i32 %room.addr.085.i.i, -1
  br i1 %loadedv62.i.i, label %cleanup.i.i, label %if.end145.i

land.rhs69.i.i:                                   ; preds = %land.rhs54.i.i
  %cmp71.i.i = icmp eq ptr %106, @Nest_class
  br i1 %cmp71.i.i, label %if.end94.i.i, label %land.lhs.true103.i.i

if.end94.i.i:                                     ; preds = %land.rhs69.i.i
  %indent76.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 24
  %117 = load i32, ptr addrspace(1) %indent76.i.i, align 8, !tbaa !32
  %indent85.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 24
  %118 = load i32, ptr addrspace(1) %indent85.i.i, align 8, !tbaa !49
  %add.i.i38 = add i32 %118, %117
  %flat86.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 28
  %119 = load i8, ptr addrspace(1) %flat86.i.i, align 4, !tbaa !33, !range !38, !noundef !39
  %120 = load ptr addrspace(1), ptr addrspace(1) %104, align 8, !tbaa !51
  %call.i61.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i62.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i61.i.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i62.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %120, ptr addrspace(1) %call.i61.i.i, align 8, !tbaa !28
  %indent2.i63.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i61.i.i, i64 24
  store i32 %add.i.i38, ptr addrspace(1) %indent2.i63.i.i, align 8, !tbaa !32
  %flat3.i64.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i61.i.i, i64 28
  store i8 %119, ptr addrspace(1) %flat3.i64.i.i, align 4, !tbaa !33
  %call.i.i65.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i61.i.i, ptr addrspace(1) %call.i.i65.i.i, align 8, !tbaa !34
  %tail2.i.i66.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i65.i.i, i64 8
  store ptr addrspace(1) %105, ptr addrspace(1) %tail2.i.i66.i.i, align 8, !tbaa !37
  br label %cleanup.i.i

land.lhs.true103.i.i:                             ; preds = %land.rhs69.i.i
  %cmp105.not.i.i = icmp eq ptr %106, @Group_class
  br i1 %cmp105.not.i.i, label %if.end107.i.i, label %if.then106.i.i

if.then106.i.i:                                   ; preds = %land.lhs.true103.i.i
  tail call void @llvm.trap()
  unreachable

if.end107.i.i:                                    ; preds = %land.lhs.true103.i.i, %if.end.i209.i
  %.in.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 24
  %121 = load i32, ptr addrspace(1) %.in.i.i, align 8, !tbaa !32
  %loadedv10078.in.in.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %102, i64 28
  %loadedv10078.in.i.i = load i8, ptr addrspace(1) %loadedv10078.in.in.i.i, align 4, !tbaa !33, !range !38, !noundef !39
  %122 = load ptr addrspace(1), ptr addrspace(1) %104, align 8, !tbaa !52
  %call.i69.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i70.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i70.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %122, ptr addrspace(1) %call.i69.i.i, align 8, !tbaa !28
  %indent2.i71.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i.i, i64 24
  store i32 %121, ptr addrspace(1) %indent2.i71.i.i, align 8, !tbaa !32
  %flat3.i72.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i69.i.i, i64 28
  store i8 %loadedv10078.in.i.i, ptr addrspace(1) %flat3.i72.i.i, align 4, !tbaa !33
  %call.i.i73.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i69.i.i, ptr addrspace(1) %call.i.i73.i.i, align 8, !tbaa !34
  %tail2.i.i74.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i73.i.i, i64 8
  store ptr addrspace(1) %105, ptr addrspace(1) %tail2.i.i74.i.i, align 8, !tbaa !37
  br label %cleanup.i.i

cleanup.i.i:                                      ; preds = %if.end107.i.i, %if.end94.i.i, %if.then60.i.i, %if.end48.i.i, %if.end29.i.i
  %tasks.addr.2.i.i = phi ptr addrspace(1) [ %call.i.i65.i.i, %if.end94.i.i ], [ %call.i.i55.i.i, %if.end29.i.i ], [ %105, %if.end48.i.i ], [ %call.i.i73.i.i, %if.end107.i.i ], [ %105, %if.then60.i.i ]
  %room.addr.2.i.i = phi i32 [ %room.addr.085.i.i, %if.end94.i.i ], [ %room.addr.085.i.i, %if.end29.i.i ], [ %sub.i.i, %if.end48.i.i ], [ %room.addr.085.i.i, %if.end107.i.i ], [ %dec.i.i, %if.then60.i.i ]
  %cmp.i210.i = icmp sgt i32 %room.addr.2.i.i, -1
  %tobool.i.i = icmp ne ptr addrspace(1) %tasks.addr.2.i.i, null
  %123 = select i1 %cmp.i210.i, i1 %tobool.i.i, i1 false
  br i1 %123, label %while.body.i.i, label %fits.exit.i

fits.exit.i:                                      ; preds = %cleanup.i.i, %lor.lhs.false.i
  %retval.2.i.i = phi i1 [ %cmp82.i.i, %lor.lhs.false.i ], [ %cmp.i210.i, %cleanup.i.i ]
  br i1 %retval.2.i.i, label %if.end145.i, label %cond.false.i

cond.false.i:                                     ; preds = %fits.exit.i
  %124 = load i32, ptr addrspace(1) %indent117220.i, align 8, !tbaa !32
  br i1 %tobool6.not.i, label %if.end138.i, label %land.lhs.true134.i

land.lhs.true134.i:                               ; preds = %cond.false.i
  %class135.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 16
  %125 = load ptr, ptr addrspace(1) %class135.i, align 8, !tbaa !25
  %cmp136.not.i = icmp eq ptr %125, @Group_class
  br i1 %cmp136.not.i, label %if.end138.i, label %if.then137.i

if.then137.i:                                     ; preds = %land.lhs.true134.i
  tail call void @llvm.trap()
  unreachable

if.end138.i:                                      ; preds = %land.lhs.true134.i, %cond.false.i
  %126 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !52
  %call.i213.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i214.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i213.i, i64 16
  store ptr @Task_class, ptr addrspace(1) %class.i214.i, align 8, !tbaa !25
  store ptr addrspace(1) %126, ptr addrspace(1) %call.i213.i, align 8, !tbaa !28
  %indent2.i215.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i213.i, i64 24
  store i32 %124, ptr addrspace(1) %indent2.i215.i, align 8, !tbaa !32
  %flat3.i216.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i213.i, i64 28
  store i8 0, ptr addrspace(1) %flat3.i216.i, align 4, !tbaa !33
  %call.i.i217.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call.i213.i, ptr addrspace(1) %call.i.i217.i, align 8, !tbaa !34
  %tail2.i.i218.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i217.i, i64 8
  store ptr addrspace(1) %14, ptr addrspace(1) %tail2.i.i218.i, align 8, !tbaa !37
  br label %if.end145.i

if.end145.i:                                      ; preds = %put.exit190.i, %if.then60.i.i, %if.end138.i, %fits.exit.i, %if.end124.i, %if.end112.i, %put.exit155.i, %put.exit120.i, %for.cond.cleanup53.i, %if.end29.i
  %tasks.1.i = phi ptr addrspace(1) [ %call.i.i81.i, %if.end29.i ], [ %14, %for.cond.cleanup53.i ], [ %14, %put.exit120.i ], [ %14, %put.exit155.i ], [ %call.i.i198.i, %if.end112.i ], [ %call.i.i217.i, %if.end138.i ], [ %call.i.i205.i, %fits.exit.i ], [ %call.i.i205.i, %if.end124.i ], [ %call.i.i205.i, %if.then60.i.i ], [ %14, %put.exit190.i ]
  %column.1.i = phi i32 [ %column.0243.i, %if.end29.i ], [ %add.i, %for.cond.cleanup53.i ], [ %inc72.i, %put.exit120.i ], [ 0, %put.exit155.i ], [ %column.0243.i, %if.end112.i ], [ %column.0243.i, %if.end138.i ], [ %column.0243.i, %fits.exit.i ], [ %column.0243.i, %if.end124.i ], [ %column.0243.i, %if.then60.i.i ], [ %inc79.i, %put.exit190.i ]
  %tobool.not.i = icmp eq ptr addrspace(1) %tasks.1.i, null
  br i1 %tobool.not.i, label %layout.exit, label %for.body.i, !llvm.loop !54

layout.exit:                                      ; preds = %if.end145.i, %for.body36
  %size38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i35, i64 8
  %127 = load i32, ptr addrspace(1) %size38, align 8, !tbaa !45
  %conv39 = sext i32 %127 to i64
  %add40 = add i64 %size.1156, %conv39
  %cmp44153 = icmp sgt i32 %127, 0
  br i1 %cmp44153, label %for.body47.lr.ph, label %for.cond.cleanup46

for.body47.lr.ph:                                 ; preds = %layout.exit
  %128 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !23
  %129 = load i32, ptr addrspace(1) %128, align 4, !tbaa !2
  %elements48 = getelementptr inbounds nuw i8, ptr addrspace(1) %128, i64 8
  %130 = add nsw i32 %127, -1
  %.not.not = icmp ugt i32 %129, %130
  br i1 %.not.not, label %for.body47.preheader, label %if.then.i41

for.body47.preheader:                             ; preds = %for.body47.lr.ph
  %xtraiter = and i64 %conv39, 3
  %131 = icmp ult i32 %127, 4
  br i1 %131, label %for.body47.epil.preheader, label %for.body47.preheader.new

for.body47.preheader.new:                         ; preds = %for.body47.preheader
  %unroll_iter = and i64 %conv39, 2147483644
  br label %for.body47

for.cond.cleanup46.loopexit.unr-lcssa:            ; preds = %for.body47
  %132 = and i32 %127, 3
  %lcmp.mod.not = icmp eq i32 %132, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup46, label %for.body47.epil.preheader

for.body47.epil.preheader:                        ; preds = %for.cond.cleanup46.loopexit.unr-lcssa, %for.body47.preheader
  %indvars.iv175.epil.init = phi i64 [ 0, %for.body47.preheader ], [ %indvars.iv.next176.3, %for.cond.cleanup46.loopexit.unr-lcssa ]
  %digest.2154.epil.init = phi i64 [ %digest.1157, %for.body47.preheader ], [ %add55.3, %for.cond.cleanup46.loopexit.unr-lcssa ]
  %133 = and i32 %127, 3
  %lcmp.mod221 = icmp ne i32 %133, 0
  tail call void @llvm.assume(i1 %lcmp.mod221)
  br label %for.body47.epil

for.body47.epil:                                  ; preds = %for.body47.epil, %for.body47.epil.preheader
  %indvars.iv175.epil = phi i64 [ %indvars.iv.next176.epil, %for.body47.epil ], [ %indvars.iv175.epil.init, %for.body47.epil.preheader ]
  %digest.2154.epil = phi i64 [ %add55.epil, %for.body47.epil ], [ %digest.2154.epil.init, %for.body47.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %for.body47.epil ], [ 0, %for.body47.epil.preheader ]
  %mul.epil = mul i64 %digest.2154.epil, 31
  %arrayidx53.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements48, i64 %indvars.iv175.epil
  %134 = load i8, ptr addrspace(1) %arrayidx53.epil, align 1, !tbaa !20
  %conv54.epil = sext i8 %134 to i64
  %add55.epil = add i64 %mul.epil, %conv54.epil
  %indvars.iv.next176.epil = add nuw nsw i64 %indvars.iv175.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup46, label %for.body47.epil, !llvm.loop !55

for.cond.cleanup46:                               ; preds = %for.cond.cleanup46.loopexit.unr-lcssa, %for.body47.epil, %layout.exit
  %digest.2.lcssa = phi i64 [ %digest.1157, %layout.exit ], [ %add55.3, %for.cond.cleanup46.loopexit.unr-lcssa ], [ %add55.epil, %for.body47.epil ]
  %add60 = add nuw nsw i32 %width.0158, 40
  %cmp33 = icmp samesign ult i32 %width.0158, 81
  br i1 %cmp33, label %for.body36, label %for.cond.cleanup35, !llvm.loop !57

for.body47:                                       ; preds = %for.body47, %for.body47.preheader.new
  %indvars.iv175 = phi i64 [ 0, %for.body47.preheader.new ], [ %indvars.iv.next176.3, %for.body47 ]
  %digest.2154 = phi i64 [ %digest.1157, %for.body47.preheader.new ], [ %add55.3, %for.body47 ]
  %niter = phi i64 [ 0, %for.body47.preheader.new ], [ %niter.next.3, %for.body47 ]
  %mul = mul i64 %digest.2154, 31
  %arrayidx53 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements48, i64 %indvars.iv175
  %135 = load i8, ptr addrspace(1) %arrayidx53, align 1, !tbaa !20
  %conv54 = sext i8 %135 to i64
  %add55 = add i64 %mul, %conv54
  %mul.1 = mul i64 %add55, 31
  %136 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements48, i64 %indvars.iv175
  %arrayidx53.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %136, i64 1
  %137 = load i8, ptr addrspace(1) %arrayidx53.1, align 1, !tbaa !20
  %conv54.1 = sext i8 %137 to i64
  %add55.1 = add i64 %mul.1, %conv54.1
  %mul.2 = mul i64 %add55.1, 31
  %138 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements48, i64 %indvars.iv175
  %arrayidx53.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %138, i64 2
  %139 = load i8, ptr addrspace(1) %arrayidx53.2, align 1, !tbaa !20
  %conv54.2 = sext i8 %139 to i64
  %add55.2 = add i64 %mul.2, %conv54.2
  %mul.3 = mul i64 %add55.2, 31
  %140 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements48, i64 %indvars.iv175
  %arrayidx53.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %140, i64 3
  %141 = load i8, ptr addrspace(1) %arrayidx53.3, align 1, !tbaa !20
  %conv54.3 = sext i8 %141 to i64
  %add55.3 = add i64 %mul.3, %conv54.3
  %indvars.iv.next176.3 = add nuw nsw i64 %indvars.iv175, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %for.cond.cleanup46.loopexit.unr-lcssa, label %for.body47, !llvm.loop !58

if.then.i41:                                      ; preds = %for.body47.lr.ph
  tail call void @llvm.trap()
  unreachable
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %source, i32 noundef %depth) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp slt i32 %depth, 1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !11
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !6
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %source, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !16
  %3 = load i64, ptr addrspace(1) %2, align 8, !tbaa !13
  %mul.i.i.i = mul i64 %3, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %2, align 8, !tbaa !13
  %4 = lshr i64 %add.i.i.i, 59
  %conv4.i.i = trunc nuw nsw i64 %4 to i32
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
  %cmp.not.i.i = icmp ugt i32 %5, %conv4.i.i
  br i1 %cmp.not.i.i, label %random_word.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

random_word.exit:                                 ; preds = %if.then
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %1, i64 %4
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !17
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %6, ptr addrspace(1) %call.i.i, align 8, !tbaa !43
  br label %return

if.end:                                           ; preds = %entry
  %random = getelementptr inbounds nuw i8, ptr addrspace(1) %source, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !16
  %8 = load i64, ptr addrspace(1) %7, align 8, !tbaa !13
  %mul.i.i = mul i64 %8, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %7, align 8, !tbaa !13
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 5
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 1
  %sub = add nsw i32 %depth, -1
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Element, ptr addrspace(1) %class1.i, align 8, !tbaa !59
  store ptr addrspace(1) %source, ptr addrspace(1) %call.i, align 8, !tbaa !62
  %depth3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 %sub, ptr addrspace(1) %depth3.i, align 8, !tbaa !65
  %call3 = tail call fastcc ptr addrspace(1) @tabulate(i32 noundef 0, i32 noundef %add, ptr addrspace(1) noundef %call.i) #6
  %9 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !16
  %10 = load i64, ptr addrspace(1) %9, align 8, !tbaa !13
  %mul.i.i9 = mul i64 %10, 6364136223846793005
  %add.i.i10 = add i64 %mul.i.i9, 1442695040888963407
  store i64 %add.i.i10, ptr addrspace(1) %9, align 8, !tbaa !13
  %shr.i11 = lshr i64 %add.i.i10, 32
  %mul.i12 = mul nuw nsw i64 %shr.i11, 3
  %shr3.i13 = lshr i64 %mul.i12, 32
  %conv4.i14 = trunc nuw nsw i64 %shr3.i13 to i32
  switch i32 %conv4.i14, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb7
  ]

sw.bb:                                            ; preds = %if.end
  %call6 = tail call fastcc ptr addrspace(1) @enclose(i8 noundef signext 91, i8 noundef signext 44, i8 noundef signext 93, ptr addrspace(1) noundef %call3) #6
  br label %return

sw.bb7:                                           ; preds = %if.end
  %call.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 16
  store ptr @Label, ptr addrspace(1) %class1.i16, align 8, !tbaa !59
  store ptr addrspace(1) %source, ptr addrspace(1) %call.i15, align 8, !tbaa !62
  %depth3.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 24
  store i32 0, ptr addrspace(1) %depth3.i17, align 8, !tbaa !65
  %call9 = tail call fastcc ptr addrspace(1) @map(ptr addrspace(1) noundef %call.i15, ptr addrspace(1) noundef %call3) #6
  %call10 = tail call fastcc ptr addrspace(1) @enclose(i8 noundef signext 123, i8 noundef signext 59, i8 noundef signext 125, ptr addrspace(1) noundef %call9) #6
  br label %return

sw.default:                                       ; preds = %if.end
  %11 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !11
  %12 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !6
  %mul.i.i.i19 = mul i64 %add.i.i10, 6364136223846793005
  %add.i.i.i20 = add i64 %mul.i.i.i19, 1442695040888963407
  store i64 %add.i.i.i20, ptr addrspace(1) %9, align 8, !tbaa !13
  %13 = lshr i64 %add.i.i.i20, 59
  %conv4.i.i21 = trunc nuw nsw i64 %13 to i32
  %length.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %14 = load i32, ptr addrspace(1) %length.i22, align 8, !tbaa !10
  %cmp.not.i.i23 = icmp ugt i32 %14, %conv4.i.i21
  br i1 %cmp.not.i.i23, label %random_word.exit28, label %if.then.i.i24

if.then.i.i24:                                    ; preds = %sw.default
  tail call void @llvm.trap()
  unreachable

random_word.exit28:                               ; preds = %sw.default
  %arrayidx.i25 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %13
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i25, align 8, !tbaa !17
  %call.i.i26 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i26, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i27, align 8, !tbaa !25
  store ptr addrspace(1) %15, ptr addrspace(1) %call.i.i26, align 8, !tbaa !43
  %call12 = tail call fastcc ptr addrspace(1) @enclose(i8 noundef signext 40, i8 noundef signext 44, i8 noundef signext 41, ptr addrspace(1) noundef %call3) #6
  %call.i29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i26, ptr addrspace(1) %call.i29, align 8, !tbaa !42
  %right2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 8
  store ptr addrspace(1) %call12, ptr addrspace(1) %right2.i, align 8, !tbaa !40
  br label %return

return:                                           ; preds = %sw.bb, %sw.bb7, %random_word.exit28, %random_word.exit
  %retval.0 = phi ptr addrspace(1) [ %call.i.i, %random_word.exit ], [ %call.i29, %random_word.exit28 ], [ %call6, %sw.bb ], [ %call10, %sw.bb7 ]
  ret ptr addrspace(1) %retval.0
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @tabulate(i32 noundef %from, i32 noundef range(i32 1, 33) %to, ptr addrspace(1) noundef %f) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp.not = icmp slt i32 %from, %to
  br i1 %cmp.not, label %if.end, label %common.ret7

common.ret7:                                      ; preds = %entry, %if.end
  %common.ret7.op = phi ptr addrspace(1) [ %call.i6, %if.end ], [ null, %entry ]
  ret ptr addrspace(1) %common.ret7.op

if.end:                                           ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %f, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !59
  %1 = load ptr, ptr %0, align 8, !tbaa !66
  %conv = sext i32 %from to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !68
  %call1 = tail call ptr addrspace(1) %1(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %call.i) #5
  %add = add nsw i32 %from, 1
  %call2 = tail call fastcc ptr addrspace(1) @tabulate(i32 noundef %add, i32 noundef %to, ptr addrspace(1) noundef %f) #6
  %call.i6 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i6, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 8
  store ptr addrspace(1) %call2, ptr addrspace(1) %tail2.i, align 8, !tbaa !37
  br label %common.ret7
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @enclose(i8 noundef signext range(i8 40, 124) %open, i8 noundef signext range(i8 44, 60) %separator, i8 noundef signext range(i8 41, 126) %close, ptr addrspace(1) noundef readonly captures(address_is_null) %docs) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr @Joiner_class, ptr addrspace(1) %class, align 8, !tbaa !70
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store i32 1, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store i8 %separator, ptr addrspace(1) %elements.i, align 4, !tbaa !20
  %call.i3.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3.i, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i3.i, align 8, !tbaa !43
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Break_class, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i4, align 8, !tbaa !25
  store ptr addrspace(1) %call.i3.i, ptr addrspace(1) %call.i3, align 8, !tbaa !42
  %right2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %right2.i, align 8, !tbaa !40
  store ptr addrspace(1) %call.i3, ptr addrspace(1) %call, align 8, !tbaa !73
  %call.i.i5 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store i32 1, ptr addrspace(1) %call.i.i5, align 4, !tbaa !2
  %elements.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i5, i64 8
  store i8 %open, ptr addrspace(1) %elements.i6, align 4, !tbaa !20
  %call.i3.i7 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3.i7, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i8, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i5, ptr addrspace(1) %call.i3.i7, align 8, !tbaa !43
  %call6 = tail call fastcc ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %docs) #6
  %call.i9 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i10 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 16
  store ptr @Nest_class, ptr addrspace(1) %class.i10, align 8, !tbaa !25
  store ptr addrspace(1) %call6, ptr addrspace(1) %call.i9, align 8, !tbaa !51
  %indent2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 24
  store i32 2, ptr addrspace(1) %indent2.i, align 8, !tbaa !49
  %call.i.i11 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store i32 1, ptr addrspace(1) %call.i.i11, align 4, !tbaa !2
  %elements.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 8
  store i8 %close, ptr addrspace(1) %elements.i12, align 4, !tbaa !20
  %call.i3.i13 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3.i13, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i14, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i11, ptr addrspace(1) %call.i3.i13, align 8, !tbaa !43
  %call.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i16, align 8, !tbaa !25
  store ptr addrspace(1) %call.i9, ptr addrspace(1) %call.i15, align 8, !tbaa !42
  %right2.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 8
  store ptr addrspace(1) %call.i3.i13, ptr addrspace(1) %right2.i17, align 8, !tbaa !40
  %call.i18 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i19 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i19, align 8, !tbaa !25
  store ptr addrspace(1) %call.i3.i7, ptr addrspace(1) %call.i18, align 8, !tbaa !42
  %right2.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18, i64 8
  store ptr addrspace(1) %call.i15, ptr addrspace(1) %right2.i20, align 8, !tbaa !40
  %call.i21 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 16
  store ptr @Group_class, ptr addrspace(1) %class.i22, align 8, !tbaa !25
  store ptr addrspace(1) %call.i18, ptr addrspace(1) %call.i21, align 8, !tbaa !52
  ret ptr addrspace(1) %call.i21
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @map(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef readonly captures(address_is_null) %list) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not, label %common.ret5, label %if.end

common.ret5:                                      ; preds = %entry, %if.end
  %common.ret5.op = phi ptr addrspace(1) [ %call.i, %if.end ], [ null, %entry ]
  ret ptr addrspace(1) %common.ret5.op

if.end:                                           ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %f, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !59
  %1 = load ptr, ptr %0, align 8, !tbaa !66
  %2 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !34
  %call = tail call ptr addrspace(1) %1(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %2) #5
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !37
  %call2 = tail call fastcc ptr addrspace(1) @map(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %3) #6
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call2, ptr addrspace(1) %tail2.i, align 8, !tbaa !37
  br label %common.ret5
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !68
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #3 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !25
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !68
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !68
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @element_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %index) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !62
  %depth = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i32, ptr addrspace(1) %depth, align 8, !tbaa !65
  %tobool.not.i = icmp eq ptr addrspace(1) %index, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %index, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %cmp.not.i = icmp eq ptr %2, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %index, i64 24
  %3 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !68
  %rem = srem i64 %3, 2
  %conv = trunc nsw i64 %rem to i32
  %sub = sub i32 %1, %conv
  %call1 = tail call fastcc ptr addrspace(1) @random_doc(ptr addrspace(1) noundef %0, i32 noundef %sub) #6
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef readonly captures(address_is_null) %list) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %entry
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !37
  %tobool1.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool1.not, label %cond.false, label %cond.true

common.ret7:                                      ; preds = %cond.true, %cond.false
  %common.ret7.op = phi ptr addrspace(1) [ %4, %cond.false ], [ %call3, %cond.true ]
  ret ptr addrspace(1) %common.ret7.op

cond.true:                                        ; preds = %if.end
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %f, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !70
  %2 = load ptr, ptr %1, align 8, !tbaa !76
  %3 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !34
  %call = tail call fastcc ptr addrspace(1) @reduce_right(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef nonnull %0) #6
  %call3 = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %f, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %call) #5
  br label %common.ret7

cond.false:                                       ; preds = %if.end
  %4 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !34
  br label %common.ret7
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @joiner_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !73
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i, align 8, !tbaa !25
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !42
  %right2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %b, ptr addrspace(1) %right2.i, align 8, !tbaa !40
  %call.i1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i2, align 8, !tbaa !25
  store ptr addrspace(1) %a, ptr addrspace(1) %call.i1, align 8, !tbaa !42
  %right2.i3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %right2.i3, align 8, !tbaa !40
  ret ptr addrspace(1) %call.i1
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @label_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %doc) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !62
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !11
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !6
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !16
  %4 = load i64, ptr addrspace(1) %3, align 8, !tbaa !13
  %mul.i.i.i = mul i64 %4, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %3, align 8, !tbaa !13
  %5 = lshr i64 %add.i.i.i, 59
  %conv4.i.i = trunc nuw nsw i64 %5 to i32
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
  %cmp.not.i.i = icmp ugt i32 %6, %conv4.i.i
  br i1 %cmp.not.i.i, label %random_word.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

random_word.exit:                                 ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %2, i64 %5
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !17
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !25
  store ptr addrspace(1) %7, ptr addrspace(1) %call.i.i, align 8, !tbaa !43
  %call.i.i1 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store i32 1, ptr addrspace(1) %call.i.i1, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i1, i64 8
  store i8 61, ptr addrspace(1) %elements.i, align 4, !tbaa !20
  %call.i3.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3.i, i64 16
  store ptr @Text_class, ptr addrspace(1) %class.i.i2, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i1, ptr addrspace(1) %call.i3.i, align 8, !tbaa !43
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i, align 8, !tbaa !25
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !42
  %right2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call.i3.i, ptr addrspace(1) %right2.i, align 8, !tbaa !40
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store ptr @Break_class, ptr addrspace(1) %class.i4, align 8, !tbaa !25
  %call.i5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i6, align 8, !tbaa !25
  store ptr addrspace(1) %call.i3, ptr addrspace(1) %call.i5, align 8, !tbaa !42
  %right2.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 8
  store ptr addrspace(1) %doc, ptr addrspace(1) %right2.i7, align 8, !tbaa !40
  %call.i8 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8, i64 16
  store ptr @Nest_class, ptr addrspace(1) %class.i9, align 8, !tbaa !25
  store ptr addrspace(1) %call.i5, ptr addrspace(1) %call.i8, align 8, !tbaa !51
  %indent2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8, i64 24
  store i32 2, ptr addrspace(1) %indent2.i, align 8, !tbaa !49
  %call.i10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i10, i64 16
  store ptr @Beside_class, ptr addrspace(1) %class.i11, align 8, !tbaa !25
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i10, align 8, !tbaa !42
  %right2.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i10, i64 8
  store ptr addrspace(1) %call.i8, ptr addrspace(1) %right2.i12, align 8, !tbaa !40
  %call.i13 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13, i64 16
  store ptr @Group_class, ptr addrspace(1) %class.i14, align 8, !tbaa !25
  store ptr addrspace(1) %call.i10, ptr addrspace(1) %call.i13, align 8, !tbaa !52
  ret ptr addrspace(1) %call.i13
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !3, i64 8, !3, i64 12}
!8 = !{!"any p2 pointer", !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!7, !3, i64 8}
!11 = !{!12, !9, i64 0}
!12 = !{!"", !9, i64 0, !9, i64 8}
!13 = !{!14, !15, i64 0}
!14 = !{!"", !15, i64 0}
!15 = !{!"long", !4, i64 0}
!16 = !{!12, !9, i64 8}
!17 = !{!9, !9, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!4, !4, i64 0}
!21 = distinct !{!21, !19}
!22 = distinct !{!22, !19}
!23 = !{!24, !9, i64 0}
!24 = !{!"", !9, i64 0, !3, i64 8}
!25 = !{!26, !27, i64 16}
!26 = !{!"Object", !4, i64 0, !27, i64 16}
!27 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!28 = !{!29, !30, i64 0}
!29 = !{!"", !30, i64 0, !4, i64 8, !30, i64 16, !3, i64 24, !31, i64 28}
!30 = !{!"p1 _ZTS6Object", !9, i64 0}
!31 = !{!"_Bool", !4, i64 0}
!32 = !{!29, !3, i64 24}
!33 = !{!29, !31, i64 28}
!34 = !{!35, !30, i64 0}
!35 = !{!"Cons", !30, i64 0, !36, i64 8}
!36 = !{!"p1 _ZTS4Cons", !9, i64 0}
!37 = !{!35, !36, i64 8}
!38 = !{i8 0, i8 2}
!39 = !{}
!40 = !{!41, !30, i64 8}
!41 = !{!"", !30, i64 0, !30, i64 8, !4, i64 16, !30, i64 16}
!42 = !{!41, !30, i64 0}
!43 = !{!44, !9, i64 0}
!44 = !{!"", !9, i64 0, !4, i64 8, !30, i64 16}
!45 = !{!24, !3, i64 8}
!46 = distinct !{!46, !19}
!47 = distinct !{!47, !19}
!48 = distinct !{!48, !19}
!49 = !{!50, !3, i64 24}
!50 = !{!"", !30, i64 0, !4, i64 8, !30, i64 16, !3, i64 24}
!51 = !{!50, !30, i64 0}
!52 = !{!53, !30, i64 0}
!53 = !{!"", !30, i64 0, !4, i64 8, !30, i64 16}
!54 = distinct !{!54, !19}
!55 = distinct !{!55, !56}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = distinct !{!57, !19}
!58 = distinct !{!58, !19}
!59 = !{!60, !61, i64 16}
!60 = !{!"Function", !4, i64 0, !61, i64 16}
!61 = !{!"p1 _ZTS13FunctionClass", !9, i64 0}
!62 = !{!63, !9, i64 0}
!63 = !{!"", !9, i64 0, !4, i64 8, !64, i64 16, !3, i64 24}
!64 = !{!"p1 _ZTS8Function", !9, i64 0}
!65 = !{!63, !3, i64 24}
!66 = !{!67, !9, i64 0}
!67 = !{!"FunctionClass", !9, i64 0}
!68 = !{!69, !15, i64 24}
!69 = !{!"", !4, i64 0, !30, i64 16, !15, i64 24}
!70 = !{!71, !72, i64 8}
!71 = !{!"Operator", !4, i64 0, !72, i64 8}
!72 = !{!"p1 _ZTS13OperatorClass", !9, i64 0}
!73 = !{!74, !30, i64 0}
!74 = !{!"", !30, i64 0, !4, i64 8, !75, i64 8}
!75 = !{!"p1 _ZTS8Operator", !9, i64 0}
!76 = !{!77, !9, i64 0}
!77 = !{!"OperatorClass", !9, i64 0}
