; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ShapeClass = type { ptr, ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.SideClass = type { ptr }
%struct.FunctionClass = type { ptr }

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
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store i64 107, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  %cmp64 = icmp sgt i64 %n, 0
  br i1 %cmp64, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %group_of.exit, %entry
  %tiles.0.lcssa = phi i64 [ 0, %entry ], [ %add, %group_of.exit ]
  tail call void @print_i64(i64 noundef %tiles.0.lcssa) #7
  %commands = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  %0 = load i64, ptr addrspace(1) %commands, align 8, !tbaa !9
  tail call void @print_i64(i64 noundef %0) #7
  %1 = load i64, ptr addrspace(1) %call1, align 8, !tbaa !11
  tail call void @print_i64(i64 noundef %1) #7
  ret void

for.body:                                         ; preds = %entry, %group_of.exit
  %tiles.066 = phi i64 [ %add, %group_of.exit ], [ 0, %entry ]
  %done.065 = phi i64 [ %done.1.lcssa, %group_of.exit ], [ 0, %entry ]
  %call.i9 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 8
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp461 = icmp slt i32 %2, 24
  br i1 %cmp461, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.body, %list_add.exit
  %done.162 = phi i64 [ %inc, %list_add.exit ], [ %done.065, %for.body ]
  %3 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %3, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %mul.i.i.i.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  %shr.i.i.i = lshr i64 %add.i.i.i.i, 32
  %mul.i.i19.i = mul nuw nsw i64 %shr.i.i.i, 3296
  %shr3.i.i.i = lshr i64 %mul.i.i19.i, 32
  %conv4.i.i.i = trunc nuw nsw i64 %shr3.i.i.i to i32
  %add.i.i = add nuw nsw i32 %conv4.i.i.i, 400
  %mul.i.i4.i.i = mul i64 %add.i.i.i.i, 6364136223846793005
  %add.i.i5.i.i = add i64 %mul.i.i4.i.i, 1442695040888963407
  store i64 %add.i.i5.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i6.i.i = lshr i64 %add.i.i5.i.i, 32
  %mul.i8.i.i = mul nuw nsw i64 %shr.i6.i.i, 3296
  %shr3.i9.i.i = lshr i64 %mul.i8.i.i, 32
  %conv4.i10.i.i = trunc nuw nsw i64 %shr3.i9.i.i to i32
  %add2.i.i = add nuw nsw i32 %conv4.i10.i.i, 400
  %conv.i.i = uitofp nneg i32 %add.i.i to double
  %conv3.i.i = uitofp nneg i32 %add2.i.i to double
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !15
  %x1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store double %conv.i.i, ptr addrspace(1) %x1.i.i.i, align 8, !tbaa !18
  %y2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store double %conv3.i.i, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !22
  %cmp.i = icmp ult i64 %add.i.i.i, 3689348818177884160
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body6
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr @Marker_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !26
  br label %random_feature.exit

if.end.i:                                         ; preds = %for.body6
  %cmp4.i = icmp ult i64 %add.i.i.i, -7378697627765833728
  %4 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i21.i = mul i64 %4, 6364136223846793005
  %add.i.i22.i = add i64 %mul.i.i21.i, 1442695040888963407
  br i1 %cmp4.i, label %if.then5.i, label %if.end11.i

if.then5.i:                                       ; preds = %if.end.i
  store i64 %add.i.i22.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i23.i = lshr i64 %add.i.i22.i, 32
  %mul.i24.i = mul nuw nsw i64 %shr.i23.i, 24
  %shr3.i25.i = lshr i64 %mul.i24.i, 32
  %conv4.i26.i = trunc nuw nsw i64 %shr3.i25.i to i32
  %add.i = add nuw nsw i32 %conv4.i26.i, 4
  %size.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %list_add.exit.i
  %call.i27.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27.i, i64 8
  store ptr @Road, ptr addrspace(1) %class1.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i27.i, align 8, !tbaa !26
  br label %random_feature.exit

for.body.i:                                       ; preds = %list_add.exit.i, %if.then5.i
  %count.0143.i = phi i32 [ %add.i, %if.then5.i ], [ %dec.i, %list_add.exit.i ]
  %at.0142.i = phi ptr addrspace(1) [ %call.i.i.i, %if.then5.i ], [ %call.i.i50.i, %list_add.exit.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  %tobool.not.i.i = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %for.body.i
  %6 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %cmp.i.i = icmp eq i32 %6, %7
  br i1 %cmp.i.i, label %cond.end.i.i, label %if.end.i.i

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %6, 2
  %add.i28.i = add i32 %div.i.i, %6
  %cmp.i.i.i = icmp slt i32 %add.i28.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_refs.exit.i.i

if.then.i.i.i:                                    ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %for.body.i
  %cond28.i.i = phi i32 [ %add.i28.i, %cond.end.i.i ], [ 10, %for.body.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i29.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #7
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i29.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !33
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !30
  %8 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %cmp729.i.i = icmp sgt i32 %8, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %8 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %9 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !30
  %11 = zext i32 %10 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i.i, %11
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !33
  %13 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !33
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %13, i64 %indvars.iv.i.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !34
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %indvars.iv.i.i
  store ptr addrspace(1) %14, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !34
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !35

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %15 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %7, %lor.lhs.false.i.i ]
  %16 = phi i32 [ %8, %for.cond.cleanup.i.i ], [ %6, %lor.lhs.false.i.i ]
  %17 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %5, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %16, %15
  br i1 %cmp.not.i23.i.i, label %list_add.exit.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i:                                  ; preds = %if.end.i.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !33
  %idxprom24.i.i = sext i32 %16 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom24.i.i
  store ptr addrspace(1) %at.0142.i, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !34
  %inc27.i.i = add nuw i32 %16, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %19 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i30.i = mul i64 %19, 6364136223846793005
  %add.i.i.i31.i = add i64 %mul.i.i.i30.i, 1442695040888963407
  %shr.i.i32.i = lshr i64 %add.i.i.i31.i, 32
  %mul.i.i33.i = mul nuw nsw i64 %shr.i.i32.i, 301
  %shr3.i.i34.i = lshr i64 %mul.i.i33.i, 32
  %conv4.i.i35.i = trunc nuw nsw i64 %shr3.i.i34.i to i32
  %add.i36.i = add nsw i32 %conv4.i.i35.i, -150
  %mul.i.i4.i37.i = mul i64 %add.i.i.i31.i, 6364136223846793005
  %add.i.i5.i38.i = add i64 %mul.i.i4.i37.i, 1442695040888963407
  store i64 %add.i.i5.i38.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i6.i39.i = lshr i64 %add.i.i5.i38.i, 32
  %mul.i8.i40.i = mul nuw nsw i64 %shr.i6.i39.i, 301
  %shr3.i9.i41.i = lshr i64 %mul.i8.i40.i, 32
  %conv4.i10.i42.i = trunc nuw nsw i64 %shr3.i9.i41.i to i32
  %add2.i43.i = add nsw i32 %conv4.i10.i42.i, -150
  %conv.i44.i = sitofp i32 %add.i36.i to double
  %conv3.i45.i = sitofp i32 %add2.i43.i to double
  %call.i.i46.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i46.i, align 8, !tbaa !15
  %x1.i.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i46.i, i64 8
  store double %conv.i44.i, ptr addrspace(1) %x1.i.i47.i, align 8, !tbaa !18
  %y2.i.i48.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i46.i, i64 16
  store double %conv3.i45.i, ptr addrspace(1) %y2.i.i48.i, align 8, !tbaa !22
  %x.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.0142.i, i64 8
  %20 = load double, ptr addrspace(1) %x.i.i, align 8, !tbaa !18
  %add.i49.i = fadd double %20, %conv.i44.i
  %y.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.0142.i, i64 16
  %21 = load double, ptr addrspace(1) %y.i.i, align 8, !tbaa !22
  %add3.i.i = fadd double %21, %conv3.i45.i
  %call.i.i50.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i50.i, align 8, !tbaa !15
  %x1.i.i51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50.i, i64 8
  store double %add.i49.i, ptr addrspace(1) %x1.i.i51.i, align 8, !tbaa !18
  %y2.i.i52.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50.i, i64 16
  store double %add3.i.i, ptr addrspace(1) %y2.i.i52.i, align 8, !tbaa !22
  %dec.i = add nsw i32 %count.0143.i, -1
  %cmp7.i = icmp sgt i32 %count.0143.i, 1
  br i1 %cmp7.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !37

if.end11.i:                                       ; preds = %if.end.i
  %shr.i.i55.i = lshr i64 %add.i.i22.i, 32
  %mul.i.i56.i = mul nuw nsw i64 %shr.i.i55.i, 200
  %shr3.i.i57.i = lshr i64 %mul.i.i56.i, 32
  %conv4.i.i58.i = trunc nuw nsw i64 %shr3.i.i57.i to i32
  %add.i59.i = add nuw nsw i32 %conv4.i.i58.i, 20
  %mul.i.i4.i60.i = mul i64 %add.i.i22.i, 6364136223846793005
  %add.i.i5.i61.i = add i64 %mul.i.i4.i60.i, 1442695040888963407
  store i64 %add.i.i5.i61.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i6.i62.i = lshr i64 %add.i.i5.i61.i, 32
  %mul.i8.i63.i = mul nuw nsw i64 %shr.i6.i62.i, 200
  %shr3.i9.i64.i = lshr i64 %mul.i8.i63.i, 32
  %conv4.i10.i65.i = trunc nuw nsw i64 %shr3.i9.i64.i to i32
  %add2.i66.i = add nuw nsw i32 %conv4.i10.i65.i, 20
  %conv.i67.i = uitofp nneg i32 %add.i59.i to double
  %conv3.i68.i = uitofp nneg i32 %add2.i66.i to double
  %call.i.i69.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i69.i, align 8, !tbaa !15
  %x1.i.i70.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i69.i, i64 8
  store double %conv.i67.i, ptr addrspace(1) %x1.i.i70.i, align 8, !tbaa !18
  %y2.i.i71.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i69.i, i64 16
  store double %conv3.i68.i, ptr addrspace(1) %y2.i.i71.i, align 8, !tbaa !22
  %size.i97.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  br label %for.body16.i

for.cond.cleanup15.i:                             ; preds = %list_add.exit136.i
  %call.i72.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i73.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i72.i, i64 8
  store ptr @Area, ptr addrspace(1) %class1.i73.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i72.i, align 8, !tbaa !26
  br label %random_feature.exit

for.body16.i:                                     ; preds = %list_add.exit136.i, %if.end11.i
  %22 = phi double [ %conv3.i68.i, %if.end11.i ], [ %add26.i, %list_add.exit136.i ]
  %23 = phi double [ %conv.i67.i, %if.end11.i ], [ %sub.i, %list_add.exit136.i ]
  %i.0141.i = phi i32 [ 0, %if.end11.i ], [ %inc.i, %list_add.exit136.i ]
  %spoke.0140.i = phi ptr addrspace(1) [ %call.i.i69.i, %if.end11.i ], [ %call.i137.i, %list_add.exit136.i ]
  %24 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i74.i = mul i64 %24, 6364136223846793005
  %add.i.i75.i = add i64 %mul.i.i74.i, 1442695040888963407
  store i64 %add.i.i75.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i76.i = lshr i64 %add.i.i75.i, 32
  %mul.i77.i = mul nuw nsw i64 %shr.i76.i, 50
  %shr3.i78.i = lshr i64 %mul.i77.i, 32
  %conv4.i79.i = trunc nuw nsw i64 %shr3.i78.i to i32
  %conv.i = uitofp nneg i32 %conv4.i79.i to double
  %div.i = fdiv double %conv.i, 1.000000e+02
  %add18.i = fadd double %div.i, 1.000000e+00
  %x.i80.i = getelementptr inbounds nuw i8, ptr addrspace(1) %spoke.0140.i, i64 8
  %mul.i81.i = fmul double %23, %add18.i
  %y.i82.i = getelementptr inbounds nuw i8, ptr addrspace(1) %spoke.0140.i, i64 16
  %mul1.i.i = fmul double %22, %add18.i
  %call.i.i83.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i83.i, align 8, !tbaa !15
  %x1.i.i84.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i83.i, i64 8
  store double %mul.i81.i, ptr addrspace(1) %x1.i.i84.i, align 8, !tbaa !18
  %y2.i.i85.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i83.i, i64 16
  store double %mul1.i.i, ptr addrspace(1) %y2.i.i85.i, align 8, !tbaa !22
  %25 = load double, ptr addrspace(1) %x1.i.i.i, align 8, !tbaa !18
  %add.i88.i = fadd double %25, %mul.i81.i
  %26 = load double, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !22
  %add3.i91.i = fadd double %26, %mul1.i.i
  %call.i.i92.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i92.i, align 8, !tbaa !15
  %x1.i.i93.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i92.i, i64 8
  store double %add.i88.i, ptr addrspace(1) %x1.i.i93.i, align 8, !tbaa !18
  %y2.i.i94.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i92.i, i64 16
  store double %add3.i91.i, ptr addrspace(1) %y2.i.i94.i, align 8, !tbaa !22
  %27 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  %tobool.not.i95.i = icmp eq ptr addrspace(1) %27, null
  br i1 %tobool.not.i95.i, label %new_refs.exit.i111.i, label %lor.lhs.false.i96.i

lor.lhs.false.i96.i:                              ; preds = %for.body16.i
  %28 = load i32, ptr addrspace(1) %size.i97.i, align 8, !tbaa !12
  %length.i98.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %29 = load i32, ptr addrspace(1) %length.i98.i, align 8, !tbaa !30
  %cmp.i99.i = icmp eq i32 %28, %29
  br i1 %cmp.i99.i, label %cond.end.i107.i, label %if.end.i100.i

cond.end.i107.i:                                  ; preds = %lor.lhs.false.i96.i
  %div.i108.i = sdiv i32 %28, 2
  %add.i109.i = add i32 %div.i108.i, %28
  %cmp.i.i110.i = icmp slt i32 %add.i109.i, 0
  br i1 %cmp.i.i110.i, label %if.then.i.i135.i, label %new_refs.exit.i111.i

if.then.i.i135.i:                                 ; preds = %cond.end.i107.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i111.i:                             ; preds = %cond.end.i107.i, %for.body16.i
  %cond28.i112.i = phi i32 [ %add.i109.i, %cond.end.i107.i ], [ 10, %for.body16.i ]
  %conv.i.i113.i = zext nneg i32 %cond28.i112.i to i64
  %call.i.i114.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i113.i, i64 noundef 0) #7
  %call1.i.i115.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i114.i, ptr addrspace(1) %call1.i.i115.i, align 8, !tbaa !33
  %length3.i.i116.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i115.i, i64 8
  store i32 %cond28.i112.i, ptr addrspace(1) %length3.i.i116.i, align 8, !tbaa !30
  %30 = load i32, ptr addrspace(1) %size.i97.i, align 8, !tbaa !12
  %cmp729.i118.i = icmp sgt i32 %30, 0
  br i1 %cmp729.i118.i, label %for.body.preheader.i120.i, label %for.cond.cleanup.i119.i

for.body.preheader.i120.i:                        ; preds = %new_refs.exit.i111.i
  %wide.trip.count32.i121.i = zext nneg i32 %30 to i64
  br label %for.body.i122.i

for.cond.cleanup.i119.i:                          ; preds = %checked.exit22.i129.i, %new_refs.exit.i111.i
  store ptr addrspace(1) %call1.i.i115.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  br label %if.end.i100.i

for.body.i122.i:                                  ; preds = %checked.exit22.i129.i, %for.body.preheader.i120.i
  %indvars.iv.i123.i = phi i64 [ 0, %for.body.preheader.i120.i ], [ %indvars.iv.next.i132.i, %checked.exit22.i129.i ]
  %31 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !29
  %length10.i124.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %32 = load i32, ptr addrspace(1) %length10.i124.i, align 8, !tbaa !30
  %33 = zext i32 %32 to i64
  %cmp.not.i.i125.i = icmp samesign ult i64 %indvars.iv.i123.i, %33
  br i1 %cmp.not.i.i125.i, label %checked.exit.i127.i, label %if.then.i19.i126.i

if.then.i19.i126.i:                               ; preds = %for.body.i122.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i127.i:                              ; preds = %for.body.i122.i
  %exitcond.not.i128.i = icmp eq i64 %indvars.iv.i123.i, %conv.i.i113.i
  br i1 %exitcond.not.i128.i, label %if.then.i21.i134.i, label %checked.exit22.i129.i

if.then.i21.i134.i:                               ; preds = %checked.exit.i127.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i129.i:                            ; preds = %checked.exit.i127.i
  %34 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i115.i, align 8, !tbaa !33
  %35 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !33
  %arrayidx.i130.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %35, i64 %indvars.iv.i123.i
  %36 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i130.i, align 8, !tbaa !34
  %arrayidx16.i131.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %34, i64 %indvars.iv.i123.i
  store ptr addrspace(1) %36, ptr addrspace(1) %arrayidx16.i131.i, align 8, !tbaa !34
  %indvars.iv.next.i132.i = add nuw nsw i64 %indvars.iv.i123.i, 1
  %exitcond33.not.i133.i = icmp eq i64 %indvars.iv.next.i132.i, %wide.trip.count32.i121.i
  br i1 %exitcond33.not.i133.i, label %for.cond.cleanup.i119.i, label %for.body.i122.i, !llvm.loop !35

if.end.i100.i:                                    ; preds = %for.cond.cleanup.i119.i, %lor.lhs.false.i96.i
  %37 = phi i32 [ %cond28.i112.i, %for.cond.cleanup.i119.i ], [ %29, %lor.lhs.false.i96.i ]
  %38 = phi i32 [ %30, %for.cond.cleanup.i119.i ], [ %28, %lor.lhs.false.i96.i ]
  %39 = phi ptr addrspace(1) [ %call1.i.i115.i, %for.cond.cleanup.i119.i ], [ %27, %lor.lhs.false.i96.i ]
  %cmp.not.i23.i101.i = icmp ult i32 %38, %37
  br i1 %cmp.not.i23.i101.i, label %list_add.exit136.i, label %if.then.i24.i102.i

if.then.i24.i102.i:                               ; preds = %if.end.i100.i
  tail call void @llvm.trap()
  unreachable

list_add.exit136.i:                               ; preds = %if.end.i100.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %39, align 8, !tbaa !33
  %idxprom24.i104.i = sext i32 %38 to i64
  %arrayidx25.i105.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %40, i64 %idxprom24.i104.i
  store ptr addrspace(1) %call.i.i92.i, ptr addrspace(1) %arrayidx25.i105.i, align 8, !tbaa !34
  %inc27.i106.i = add nuw i32 %38, 1
  store i32 %inc27.i106.i, ptr addrspace(1) %size.i97.i, align 8, !tbaa !12
  %41 = load double, ptr addrspace(1) %x.i80.i, align 8, !tbaa !18
  %mul.i = fmul double %41, 8.000000e-01
  %42 = load double, ptr addrspace(1) %y.i82.i, align 8, !tbaa !22
  %mul21.i = fmul double %42, 6.000000e-01
  %sub.i = fsub double %mul.i, %mul21.i
  %mul23.i = fmul double %41, 6.000000e-01
  %mul25.i = fmul double %42, 8.000000e-01
  %add26.i = fadd double %mul23.i, %mul25.i
  %call.i137.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i137.i, align 8, !tbaa !15
  %x1.i138.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i137.i, i64 8
  store double %sub.i, ptr addrspace(1) %x1.i138.i, align 8, !tbaa !18
  %y2.i139.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i137.i, i64 16
  store double %add26.i, ptr addrspace(1) %y2.i139.i, align 8, !tbaa !22
  %inc.i = add nuw nsw i32 %i.0141.i, 1
  %exitcond.not.i = icmp eq i32 %inc.i, 10
  br i1 %exitcond.not.i, label %for.cond.cleanup15.i, label %for.body16.i, !llvm.loop !38

random_feature.exit:                              ; preds = %if.then.i, %for.cond.cleanup.i, %for.cond.cleanup15.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.then.i ], [ %call.i27.i, %for.cond.cleanup.i ], [ %call.i72.i, %for.cond.cleanup15.i ]
  %43 = load ptr addrspace(1), ptr addrspace(1) %call.i9, align 8, !tbaa !29
  %tobool.not.i = icmp eq ptr addrspace(1) %43, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %random_feature.exit
  %44 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %45 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.i10 = icmp eq i32 %44, %45
  br i1 %cmp.i10, label %cond.end.i, label %if.end.i11

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i12 = sdiv i32 %44, 2
  %add.i13 = add i32 %div.i12, %44
  %cmp.i.i14 = icmp slt i32 %add.i13, 0
  br i1 %cmp.i.i14, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %random_feature.exit
  %cond28.i = phi i32 [ %add.i13, %cond.end.i ], [ 10, %random_feature.exit ]
  %conv.i.i15 = zext nneg i32 %cond28.i to i64
  %call.i.i16 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i15, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i16, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %46 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %46, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i17

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %46 to i64
  br label %for.body.i18

for.cond.cleanup.i17:                             ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i9, align 8, !tbaa !29
  br label %if.end.i11

for.body.i18:                                     ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %47 = load ptr addrspace(1), ptr addrspace(1) %call.i9, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 8
  %48 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %49 = zext i32 %48 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %49
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i18
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i18
  %exitcond.not.i19 = icmp eq i64 %indvars.iv.i, %conv.i.i15
  br i1 %exitcond.not.i19, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %50 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %51 = load ptr addrspace(1), ptr addrspace(1) %47, align 8, !tbaa !33
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %51, i64 %indvars.iv.i
  %52 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %50, i64 %indvars.iv.i
  store ptr addrspace(1) %52, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i17, label %for.body.i18, !llvm.loop !35

if.end.i11:                                       ; preds = %for.cond.cleanup.i17, %lor.lhs.false.i
  %53 = phi i32 [ %cond28.i, %for.cond.cleanup.i17 ], [ %45, %lor.lhs.false.i ]
  %54 = phi i32 [ %46, %for.cond.cleanup.i17 ], [ %44, %lor.lhs.false.i ]
  %55 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i17 ], [ %43, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %54, %53
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i11
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i11
  %56 = load ptr addrspace(1), ptr addrspace(1) %55, align 8, !tbaa !33
  %idxprom24.i = sext i32 %54 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %56, i64 %idxprom24.i
  store ptr addrspace(1) %retval.0.i, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %54, 1
  store i32 %inc27.i, ptr addrspace(1) %size, align 8, !tbaa !12
  %inc = add i64 %done.162, 1
  %cmp4 = icmp slt i32 %inc27.i, 24
  %cmp5 = icmp slt i64 %inc, %n
  %57 = select i1 %cmp4, i1 %cmp5, i1 false
  br i1 %57, label %for.body6, label %for.end.loopexit, !llvm.loop !39

for.end.loopexit:                                 ; preds = %list_add.exit
  %58 = icmp eq i32 %54, 0
  br label %for.end

for.end:                                          ; preds = %for.end.loopexit, %for.body
  %done.1.lcssa = phi i64 [ %done.065, %for.body ], [ %inc, %for.end.loopexit ]
  %.lcssa = phi i1 [ false, %for.body ], [ %58, %for.end.loopexit ]
  br i1 %.lcssa, label %cond.true3.i, label %cond.false4.i

cond.true3.i:                                     ; preds = %for.end
  %59 = load ptr addrspace(1), ptr addrspace(1) %call.i9, align 8, !tbaa !29
  %length.i.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 8
  %60 = load i32, ptr addrspace(1) %length.i.i21, align 8, !tbaa !30
  %cmp.not.i3.i.not.i = icmp eq i32 %60, 0
  br i1 %cmp.not.i3.i.not.i, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %cond.true3.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %cond.true3.i
  %61 = load ptr addrspace(1), ptr addrspace(1) %59, align 8, !tbaa !33
  %62 = load ptr addrspace(1), ptr addrspace(1) %61, align 8, !tbaa !34
  br label %group_of.exit

cond.false4.i:                                    ; preds = %for.end
  %call.i.i22 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 8
  store ptr @Group, ptr addrspace(1) %class1.i.i23, align 8, !tbaa !23
  store ptr addrspace(1) %call.i9, ptr addrspace(1) %call.i.i22, align 8, !tbaa !26
  br label %group_of.exit

group_of.exit:                                    ; preds = %list_get.exit.i, %cond.false4.i
  %cond7.i = phi ptr addrspace(1) [ %call.i.i22, %cond.false4.i ], [ %62, %list_get.exit.i ]
  %call9 = tail call fastcc i64 @cut(ptr addrspace(1) noundef %cond7.i, i32 noundef 0, ptr addrspace(1) noundef %call1) #8
  %add = add i64 %call9, %tiles.066
  %cmp = icmp slt i64 %done.1.lcssa, %n
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !40
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc i64 @cut(ptr addrspace(1) noundef %shape, i32 noundef range(i32 0, 4) %level, ptr addrspace(1) noundef %encoder) unnamed_addr #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %shape, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %encode = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1 = load ptr, ptr %encode, align 8, !tbaa !41
  tail call void %1(ptr addrspace(1) noundef %shape, ptr addrspace(1) noundef %encoder) #7
  %add = add nuw nsw i32 %level, 1
  %cmp = icmp eq i32 %add, 4
  br i1 %cmp, label %cleanup40, label %for.body

for.body:                                         ; preds = %entry, %for.cond.cleanup8
  %tiles.026 = phi i64 [ %tiles.1.lcssa, %for.cond.cleanup8 ], [ 1, %entry ]
  %tobool.not = phi i1 [ false, %for.cond.cleanup8 ], [ true, %entry ]
  %column.025 = phi double [ 2.048000e+03, %for.cond.cleanup8 ], [ 0.000000e+00, %entry ]
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %3 = load ptr, ptr %2, align 8, !tbaa !43
  %cond = select i1 %tobool.not, ptr @West, ptr @East
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr %cond, ptr addrspace(1) %call.i, align 8, !tbaa !44
  %limit2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store double 2.048000e+03, ptr addrspace(1) %limit2.i, align 8, !tbaa !47
  %call4 = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %shape, ptr addrspace(1) noundef %call.i) #7
  %tobool6.not = icmp eq ptr addrspace(1) %call4, null
  br i1 %tobool6.not, label %for.cond.cleanup8, label %for.body9.lr.ph

for.body9.lr.ph:                                  ; preds = %for.body
  %class12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 8
  %4 = load ptr, ptr addrspace(1) %class12, align 8, !tbaa !23
  %5 = load ptr, ptr %4, align 8, !tbaa !43
  %call.i20 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr @North, ptr addrspace(1) %call.i20, align 8, !tbaa !44
  %limit2.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 8
  store double 2.048000e+03, ptr addrspace(1) %limit2.i21, align 8, !tbaa !47
  %call17 = tail call ptr addrspace(1) %5(ptr addrspace(1) noundef nonnull %call4, ptr addrspace(1) noundef %call.i20) #7
  %tobool18.not = icmp eq ptr addrspace(1) %call17, null
  br i1 %tobool18.not, label %cleanup, label %if.end20

for.cond.cleanup8:                                ; preds = %cleanup, %if.end20.1, %for.body
  %tiles.1.lcssa = phi i64 [ %tiles.026, %for.body ], [ %add34.1, %if.end20.1 ], [ %tiles.2, %cleanup ]
  br i1 %tobool.not, label %for.body, label %cleanup40, !llvm.loop !50

if.end20:                                         ; preds = %for.body9.lr.ph
  %call21 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class22 = getelementptr inbounds nuw i8, ptr addrspace(1) %call21, i64 8
  store ptr @Zoom_class, ptr addrspace(1) %class22, align 8, !tbaa !51
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i22, align 8, !tbaa !15
  %x1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  store double %column.025, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 16
  store double 0.000000e+00, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  store ptr addrspace(1) %call.i22, ptr addrspace(1) %call21, align 8, !tbaa !54
  %class30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17, i64 8
  %6 = load ptr, ptr addrspace(1) %class30, align 8, !tbaa !23
  %map = getelementptr inbounds nuw i8, ptr %6, i64 8
  %7 = load ptr, ptr %map, align 8, !tbaa !57
  %call31 = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef nonnull %call17, ptr addrspace(1) noundef %call21) #7
  %call33 = tail call fastcc i64 @cut(ptr addrspace(1) noundef %call31, i32 noundef %add, ptr addrspace(1) noundef %encoder) #8
  %add34 = add i64 %call33, %tiles.026
  br label %cleanup

cleanup:                                          ; preds = %for.body9.lr.ph, %if.end20
  %tiles.2 = phi i64 [ %add34, %if.end20 ], [ %tiles.026, %for.body9.lr.ph ]
  %8 = load ptr, ptr addrspace(1) %class12, align 8, !tbaa !23
  %9 = load ptr, ptr %8, align 8, !tbaa !43
  %call.i20.1 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr @South, ptr addrspace(1) %call.i20.1, align 8, !tbaa !44
  %limit2.i21.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20.1, i64 8
  store double 2.048000e+03, ptr addrspace(1) %limit2.i21.1, align 8, !tbaa !47
  %call17.1 = tail call ptr addrspace(1) %9(ptr addrspace(1) noundef nonnull %call4, ptr addrspace(1) noundef %call.i20.1) #7
  %tobool18.not.1 = icmp eq ptr addrspace(1) %call17.1, null
  br i1 %tobool18.not.1, label %for.cond.cleanup8, label %if.end20.1

if.end20.1:                                       ; preds = %cleanup
  %call21.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class22.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call21.1, i64 8
  store ptr @Zoom_class, ptr addrspace(1) %class22.1, align 8, !tbaa !51
  %call.i22.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i22.1, align 8, !tbaa !15
  %x1.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22.1, i64 8
  store double %column.025, ptr addrspace(1) %x1.i.1, align 8, !tbaa !18
  %y2.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22.1, i64 16
  store double 2.048000e+03, ptr addrspace(1) %y2.i.1, align 8, !tbaa !22
  store ptr addrspace(1) %call.i22.1, ptr addrspace(1) %call21.1, align 8, !tbaa !54
  %class30.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17.1, i64 8
  %10 = load ptr, ptr addrspace(1) %class30.1, align 8, !tbaa !23
  %map.1 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %11 = load ptr, ptr %map.1, align 8, !tbaa !57
  %call31.1 = tail call ptr addrspace(1) %11(ptr addrspace(1) noundef nonnull %call17.1, ptr addrspace(1) noundef %call21.1) #7
  %call33.1 = tail call fastcc i64 @cut(ptr addrspace(1) noundef %call31.1, i32 noundef %add, ptr addrspace(1) noundef %encoder) #8
  %add34.1 = add i64 %call33.1, %tiles.2
  br label %for.cond.cleanup8

cleanup40:                                        ; preds = %for.cond.cleanup8, %entry
  %retval.0 = phi i64 [ 1, %entry ], [ %tiles.1.lcssa, %for.cond.cleanup8 ]
  ret i64 %retval.0
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @marker_clip(ptr addrspace(1) noundef readonly captures(ret: address, provenance) %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %1 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %2 = load ptr, ptr %1, align 8, !tbaa !58
  %call.i = tail call double %2(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %0) #7
  %cmp.i = fcmp oge double %call.i, 0.000000e+00
  %cond = select i1 %cmp.i, ptr addrspace(1) %self, ptr addrspace(1) null
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @marker_map(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %function, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %1 = load ptr, ptr %0, align 8, !tbaa !60
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call = tail call ptr addrspace(1) %1(ptr addrspace(1) noundef %function, ptr addrspace(1) noundef %2) #7
  %tobool.not = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr, ptr addrspace(1) %call, align 8, !tbaa !15
  %cmp.not = icmp eq ptr %3, @Point_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Marker_class, ptr addrspace(1) %class.i, align 8, !tbaa !23
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !26
  ret ptr addrspace(1) %call.i
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal void @marker_encode(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %encoder) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %x1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load double, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %conv.i = fptosi double %1 to i32
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %2 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  %conv3.i = fptosi double %2 to i32
  %x4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 16
  %3 = load i32, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  %sub.i = sub i32 %conv.i, %3
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 20
  %4 = load i32, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  %sub6.i = sub i32 %conv3.i, %4
  %5 = load i64, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %mul.i = mul i64 %5, 31
  %shl.i = shl i32 %sub.i, 1
  %shr.i = ashr i32 %sub.i, 31
  %xor.i = xor i32 %shl.i, %shr.i
  %conv7.i = sext i32 %xor.i to i64
  %add.i = add i64 %mul.i, %conv7.i
  %mul8.i = mul i64 %add.i, 31
  %shl9.i = shl i32 %sub6.i, 1
  %shr10.i = ashr i32 %sub6.i, 31
  %xor11.i = xor i32 %shl9.i, %shr10.i
  %conv12.i = sext i32 %xor11.i to i64
  %add13.i = add nsw i64 %conv12.i, 1
  %add15.i = add i64 %add13.i, %mul8.i
  store i64 %add15.i, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %commands.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 8
  %6 = load i64, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  %inc.i = add i64 %6, 1
  store i64 %inc.i, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  store i32 %conv.i, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  store i32 %conv3.i, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @road_clip(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp284 = icmp sgt i32 %1, 0
  br i1 %cmp284, label %for.body.lr.ph, label %for.cond.cleanup.if.end21_crit_edge

for.body.lr.ph:                                   ; preds = %entry
  %size.i170 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end17
  %tobool18.not = icmp eq ptr addrspace(1) %part.2, null
  br i1 %tobool18.not, label %for.cond.cleanup.if.end21_crit_edge, label %if.then19

for.cond.cleanup.if.end21_crit_edge:              ; preds = %entry, %for.cond.cleanup
  %size.i254.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %.pre = load i32, ptr addrspace(1) %size.i254.phi.trans.insert, align 8, !tbaa !12
  br label %if.end21

for.body:                                         ; preds = %for.body.lr.ph, %if.end17
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %if.end17 ]
  %2 = phi i32 [ %1, %for.body.lr.ph ], [ %104, %if.end17 ]
  %part.0287 = phi ptr addrspace(1) [ null, %for.body.lr.ph ], [ %part.2, %if.end17 ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !33
  %5 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %7 = zext i32 %6 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %7
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not.i, label %point_at.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %9 = load ptr, ptr addrspace(1) %8, align 8, !tbaa !15
  %cmp.not.i = icmp eq ptr %9, @Point_class
  br i1 %cmp.not.i, label %point_at.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

point_at.exit:                                    ; preds = %list_get.exit.i, %land.lhs.true.i
  %10 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %11 = load ptr, ptr %10, align 8, !tbaa !58
  %call.i23 = tail call double %11(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %8) #7
  %cmp.i = fcmp ult double %call.i23, 0.000000e+00
  %tobool10.not = icmp eq ptr addrspace(1) %part.0287, null
  br i1 %cmp.i, label %if.else, label %if.then

if.then:                                          ; preds = %point_at.exit
  br i1 %tobool10.not, label %if.then3, label %if.end9

if.then3:                                         ; preds = %if.then
  %call.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %cmp5.not = icmp eq i64 %indvars.iv, 0
  br i1 %cmp5.not, label %if.end9, label %if.then6

if.then6:                                         ; preds = %if.then3
  %12 = add nsw i64 %indvars.iv, -1
  %13 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !33
  %15 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %16 = trunc nuw nsw i64 %12 to i32
  %cmp.not.i.i.i26 = icmp ugt i32 %15, %16
  br i1 %cmp.not.i.i.i26, label %checked.exit.i.i28, label %if.then.i.i.i27

if.then.i.i.i27:                                  ; preds = %if.then6
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i28:                               ; preds = %if.then6
  %length.i.i29 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %17 = load i32, ptr addrspace(1) %length.i.i29, align 8, !tbaa !30
  %cmp.not.i3.i.i30 = icmp ugt i32 %17, %16
  br i1 %cmp.not.i3.i.i30, label %list_get.exit.i32, label %if.then.i4.i.i31

if.then.i4.i.i31:                                 ; preds = %checked.exit.i.i28
  tail call void @llvm.trap()
  unreachable

list_get.exit.i32:                                ; preds = %checked.exit.i.i28
  %arrayidx.i.i34 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %14, i64 %12
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i34, align 8, !tbaa !34
  %tobool.not.i35 = icmp eq ptr addrspace(1) %18, null
  br i1 %tobool.not.i35, label %point_at.exit39, label %land.lhs.true.i36

land.lhs.true.i36:                                ; preds = %list_get.exit.i32
  %19 = load ptr, ptr addrspace(1) %18, align 8, !tbaa !15
  %cmp.not.i37 = icmp eq ptr %19, @Point_class
  br i1 %cmp.not.i37, label %point_at.exit39, label %if.then.i38

if.then.i38:                                      ; preds = %land.lhs.true.i36
  tail call void @llvm.trap()
  unreachable

point_at.exit39:                                  ; preds = %list_get.exit.i32, %land.lhs.true.i36
  %20 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %21 = load ptr, ptr %20, align 8, !tbaa !58
  %call.i40 = tail call double %21(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %18) #7
  %22 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %23 = load ptr, ptr %22, align 8, !tbaa !58
  %call5.i = tail call double %23(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %8) #7
  %x.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %24 = load double, ptr addrspace(1) %x.i.i, align 8, !tbaa !18
  %x1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %25 = load double, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %sub.i.i = fsub double %24, %25
  %y.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %26 = load double, ptr addrspace(1) %y.i.i, align 8, !tbaa !22
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 16
  %27 = load double, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %sub3.i.i = fsub double %26, %27
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !15
  %x1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store double %sub.i.i, ptr addrspace(1) %x1.i.i.i, align 8, !tbaa !18
  %y2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store double %sub3.i.i, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !22
  %sub.i = fsub double %call.i40, %call5.i
  %div.i = fdiv double %call.i40, %sub.i
  %mul.i.i = fmul double %div.i, %sub.i.i
  %mul1.i.i = fmul double %div.i, %sub3.i.i
  %call.i.i10.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i10.i, align 8, !tbaa !15
  %x1.i.i11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i, i64 8
  store double %mul.i.i, ptr addrspace(1) %x1.i.i11.i, align 8, !tbaa !18
  %y2.i.i12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i, i64 16
  store double %mul1.i.i, ptr addrspace(1) %y2.i.i12.i, align 8, !tbaa !22
  %28 = load double, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %add.i.i = fadd double %mul.i.i, %28
  %29 = load double, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %add3.i.i = fadd double %mul1.i.i, %29
  %call.i.i17.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i17.i, align 8, !tbaa !15
  %x1.i.i18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i, i64 8
  store double %add.i.i, ptr addrspace(1) %x1.i.i18.i, align 8, !tbaa !18
  %y2.i.i19.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i, i64 16
  store double %add3.i.i, ptr addrspace(1) %y2.i.i19.i, align 8, !tbaa !22
  %30 = load ptr addrspace(1), ptr addrspace(1) %call.i24, align 8, !tbaa !29
  %tobool.not.i41 = icmp eq ptr addrspace(1) %30, null
  br i1 %tobool.not.i41, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %point_at.exit39
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  %31 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %32 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.i42 = icmp eq i32 %31, %32
  br i1 %cmp.i42, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i43 = sdiv i32 %31, 2
  %add.i = add i32 %div.i43, %31
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %point_at.exit39
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %point_at.exit39 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  %33 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %33, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %33 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i24, align 8, !tbaa !29
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %34 = load ptr addrspace(1), ptr addrspace(1) %call.i24, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  %35 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %36 = zext i32 %35 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %36
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %37 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %38 = load ptr addrspace(1), ptr addrspace(1) %34, align 8, !tbaa !33
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %38, i64 %indvars.iv.i
  %39 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %37, i64 %indvars.iv.i
  store ptr addrspace(1) %39, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %40 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %32, %lor.lhs.false.i ]
  %41 = phi i32 [ %33, %for.cond.cleanup.i ], [ %31, %lor.lhs.false.i ]
  %42 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %30, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %41, %40
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  %43 = load ptr addrspace(1), ptr addrspace(1) %42, align 8, !tbaa !33
  %idxprom24.i = sext i32 %41 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %43, i64 %idxprom24.i
  store ptr addrspace(1) %call.i.i17.i, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %41, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !12
  br label %if.end9

if.end9:                                          ; preds = %if.then3, %list_add.exit, %if.then
  %part.1 = phi ptr addrspace(1) [ %part.0287, %if.then ], [ %call.i24, %list_add.exit ], [ %call.i24, %if.then3 ]
  %44 = load ptr addrspace(1), ptr addrspace(1) %part.1, align 8, !tbaa !29
  %tobool.not.i44 = icmp eq ptr addrspace(1) %44, null
  br i1 %tobool.not.i44, label %new_refs.exit.i60, label %lor.lhs.false.i45

lor.lhs.false.i45:                                ; preds = %if.end9
  %size.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.1, i64 8
  %45 = load i32, ptr addrspace(1) %size.i46, align 8, !tbaa !12
  %length.i47 = getelementptr inbounds nuw i8, ptr addrspace(1) %44, i64 8
  %46 = load i32, ptr addrspace(1) %length.i47, align 8, !tbaa !30
  %cmp.i48 = icmp eq i32 %45, %46
  br i1 %cmp.i48, label %cond.end.i56, label %if.end.i49

cond.end.i56:                                     ; preds = %lor.lhs.false.i45
  %div.i57 = sdiv i32 %45, 2
  %add.i58 = add i32 %div.i57, %45
  %cmp.i.i59 = icmp slt i32 %add.i58, 0
  br i1 %cmp.i.i59, label %if.then.i.i84, label %new_refs.exit.i60

if.then.i.i84:                                    ; preds = %cond.end.i56
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i60:                                ; preds = %cond.end.i56, %if.end9
  %cond28.i61 = phi i32 [ %add.i58, %cond.end.i56 ], [ 10, %if.end9 ]
  %conv.i.i62 = zext nneg i32 %cond28.i61 to i64
  %call.i.i63 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i62, i64 noundef 0) #7
  %call1.i.i64 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i63, ptr addrspace(1) %call1.i.i64, align 8, !tbaa !33
  %length3.i.i65 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i64, i64 8
  store i32 %cond28.i61, ptr addrspace(1) %length3.i.i65, align 8, !tbaa !30
  %size6.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.1, i64 8
  %47 = load i32, ptr addrspace(1) %size6.i66, align 8, !tbaa !12
  %cmp729.i67 = icmp sgt i32 %47, 0
  br i1 %cmp729.i67, label %for.body.preheader.i69, label %for.cond.cleanup.i68

for.body.preheader.i69:                           ; preds = %new_refs.exit.i60
  %wide.trip.count32.i70 = zext nneg i32 %47 to i64
  br label %for.body.i71

for.cond.cleanup.i68:                             ; preds = %checked.exit22.i78, %new_refs.exit.i60
  store ptr addrspace(1) %call1.i.i64, ptr addrspace(1) %part.1, align 8, !tbaa !29
  br label %if.end.i49

for.body.i71:                                     ; preds = %checked.exit22.i78, %for.body.preheader.i69
  %indvars.iv.i72 = phi i64 [ 0, %for.body.preheader.i69 ], [ %indvars.iv.next.i81, %checked.exit22.i78 ]
  %48 = load ptr addrspace(1), ptr addrspace(1) %part.1, align 8, !tbaa !29
  %length10.i73 = getelementptr inbounds nuw i8, ptr addrspace(1) %48, i64 8
  %49 = load i32, ptr addrspace(1) %length10.i73, align 8, !tbaa !30
  %50 = zext i32 %49 to i64
  %cmp.not.i.i74 = icmp samesign ult i64 %indvars.iv.i72, %50
  br i1 %cmp.not.i.i74, label %checked.exit.i76, label %if.then.i19.i75

if.then.i19.i75:                                  ; preds = %for.body.i71
  tail call void @llvm.trap()
  unreachable

checked.exit.i76:                                 ; preds = %for.body.i71
  %exitcond.not.i77 = icmp eq i64 %indvars.iv.i72, %conv.i.i62
  br i1 %exitcond.not.i77, label %if.then.i21.i83, label %checked.exit22.i78

if.then.i21.i83:                                  ; preds = %checked.exit.i76
  tail call void @llvm.trap()
  unreachable

checked.exit22.i78:                               ; preds = %checked.exit.i76
  %51 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i64, align 8, !tbaa !33
  %52 = load ptr addrspace(1), ptr addrspace(1) %48, align 8, !tbaa !33
  %arrayidx.i79 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %52, i64 %indvars.iv.i72
  %53 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i79, align 8, !tbaa !34
  %arrayidx16.i80 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %51, i64 %indvars.iv.i72
  store ptr addrspace(1) %53, ptr addrspace(1) %arrayidx16.i80, align 8, !tbaa !34
  %indvars.iv.next.i81 = add nuw nsw i64 %indvars.iv.i72, 1
  %exitcond33.not.i82 = icmp eq i64 %indvars.iv.next.i81, %wide.trip.count32.i70
  br i1 %exitcond33.not.i82, label %for.cond.cleanup.i68, label %for.body.i71, !llvm.loop !35

if.end.i49:                                       ; preds = %for.cond.cleanup.i68, %lor.lhs.false.i45
  %54 = phi i32 [ %cond28.i61, %for.cond.cleanup.i68 ], [ %46, %lor.lhs.false.i45 ]
  %55 = phi i32 [ %47, %for.cond.cleanup.i68 ], [ %45, %lor.lhs.false.i45 ]
  %56 = phi ptr addrspace(1) [ %call1.i.i64, %for.cond.cleanup.i68 ], [ %44, %lor.lhs.false.i45 ]
  %cmp.not.i23.i50 = icmp ult i32 %55, %54
  br i1 %cmp.not.i23.i50, label %list_add.exit85, label %if.then.i24.i51

if.then.i24.i51:                                  ; preds = %if.end.i49
  tail call void @llvm.trap()
  unreachable

list_add.exit85:                                  ; preds = %if.end.i49
  %size20.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.1, i64 8
  %57 = load ptr addrspace(1), ptr addrspace(1) %56, align 8, !tbaa !33
  %idxprom24.i53 = sext i32 %55 to i64
  %arrayidx25.i54 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %57, i64 %idxprom24.i53
  store ptr addrspace(1) %8, ptr addrspace(1) %arrayidx25.i54, align 8, !tbaa !34
  %inc27.i55 = add nuw i32 %55, 1
  store i32 %inc27.i55, ptr addrspace(1) %size20.i52, align 8, !tbaa !12
  br label %if.end17

if.else:                                          ; preds = %point_at.exit
  br i1 %tobool10.not, label %if.end17, label %if.then11

if.then11:                                        ; preds = %if.else
  %58 = add nsw i64 %indvars.iv, -1
  %59 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %60 = load ptr addrspace(1), ptr addrspace(1) %59, align 8, !tbaa !33
  %61 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %62 = trunc nsw i64 %58 to i32
  %cmp.not.i.i.i87 = icmp ugt i32 %61, %62
  br i1 %cmp.not.i.i.i87, label %checked.exit.i.i89, label %if.then.i.i.i88

if.then.i.i.i88:                                  ; preds = %if.then11
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i89:                               ; preds = %if.then11
  %length.i.i90 = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 8
  %63 = load i32, ptr addrspace(1) %length.i.i90, align 8, !tbaa !30
  %cmp.not.i3.i.i91 = icmp ugt i32 %63, %62
  br i1 %cmp.not.i3.i.i91, label %list_get.exit.i93, label %if.then.i4.i.i92

if.then.i4.i.i92:                                 ; preds = %checked.exit.i.i89
  tail call void @llvm.trap()
  unreachable

list_get.exit.i93:                                ; preds = %checked.exit.i.i89
  %arrayidx.i.i95 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %60, i64 %58
  %64 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i95, align 8, !tbaa !34
  %tobool.not.i96 = icmp eq ptr addrspace(1) %64, null
  br i1 %tobool.not.i96, label %point_at.exit101, label %land.lhs.true.i97

land.lhs.true.i97:                                ; preds = %list_get.exit.i93
  %65 = load ptr, ptr addrspace(1) %64, align 8, !tbaa !15
  %cmp.not.i98 = icmp eq ptr %65, @Point_class
  br i1 %cmp.not.i98, label %point_at.exit101, label %if.then.i99

if.then.i99:                                      ; preds = %land.lhs.true.i97
  tail call void @llvm.trap()
  unreachable

point_at.exit101:                                 ; preds = %list_get.exit.i93, %land.lhs.true.i97
  %66 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %67 = load ptr, ptr %66, align 8, !tbaa !58
  %call.i102 = tail call double %67(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %64) #7
  %68 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %69 = load ptr, ptr %68, align 8, !tbaa !58
  %call5.i103 = tail call double %69(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %8) #7
  %x.i.i104 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %70 = load double, ptr addrspace(1) %x.i.i104, align 8, !tbaa !18
  %x1.i.i105 = getelementptr inbounds nuw i8, ptr addrspace(1) %64, i64 8
  %71 = load double, ptr addrspace(1) %x1.i.i105, align 8, !tbaa !18
  %sub.i.i106 = fsub double %70, %71
  %y.i.i107 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %72 = load double, ptr addrspace(1) %y.i.i107, align 8, !tbaa !22
  %y2.i.i108 = getelementptr inbounds nuw i8, ptr addrspace(1) %64, i64 16
  %73 = load double, ptr addrspace(1) %y2.i.i108, align 8, !tbaa !22
  %sub3.i.i109 = fsub double %72, %73
  %call.i.i.i110 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i.i110, align 8, !tbaa !15
  %x1.i.i.i111 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i110, i64 8
  store double %sub.i.i106, ptr addrspace(1) %x1.i.i.i111, align 8, !tbaa !18
  %y2.i.i.i112 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i110, i64 16
  store double %sub3.i.i109, ptr addrspace(1) %y2.i.i.i112, align 8, !tbaa !22
  %sub.i113 = fsub double %call.i102, %call5.i103
  %div.i114 = fdiv double %call.i102, %sub.i113
  %mul.i.i115 = fmul double %div.i114, %sub.i.i106
  %mul1.i.i116 = fmul double %div.i114, %sub3.i.i109
  %call.i.i10.i117 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i10.i117, align 8, !tbaa !15
  %x1.i.i11.i118 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i117, i64 8
  store double %mul.i.i115, ptr addrspace(1) %x1.i.i11.i118, align 8, !tbaa !18
  %y2.i.i12.i119 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i117, i64 16
  store double %mul1.i.i116, ptr addrspace(1) %y2.i.i12.i119, align 8, !tbaa !22
  %74 = load double, ptr addrspace(1) %x1.i.i105, align 8, !tbaa !18
  %add.i.i120 = fadd double %mul.i.i115, %74
  %75 = load double, ptr addrspace(1) %y2.i.i108, align 8, !tbaa !22
  %add3.i.i121 = fadd double %mul1.i.i116, %75
  %call.i.i17.i122 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i17.i122, align 8, !tbaa !15
  %x1.i.i18.i123 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i122, i64 8
  store double %add.i.i120, ptr addrspace(1) %x1.i.i18.i123, align 8, !tbaa !18
  %y2.i.i19.i124 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i122, i64 16
  store double %add3.i.i121, ptr addrspace(1) %y2.i.i19.i124, align 8, !tbaa !22
  %76 = load ptr addrspace(1), ptr addrspace(1) %part.0287, align 8, !tbaa !29
  %tobool.not.i125 = icmp eq ptr addrspace(1) %76, null
  br i1 %tobool.not.i125, label %new_refs.exit.i141, label %lor.lhs.false.i126

lor.lhs.false.i126:                               ; preds = %point_at.exit101
  %size.i127 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.0287, i64 8
  %77 = load i32, ptr addrspace(1) %size.i127, align 8, !tbaa !12
  %length.i128 = getelementptr inbounds nuw i8, ptr addrspace(1) %76, i64 8
  %78 = load i32, ptr addrspace(1) %length.i128, align 8, !tbaa !30
  %cmp.i129 = icmp eq i32 %77, %78
  br i1 %cmp.i129, label %cond.end.i137, label %if.end.i130

cond.end.i137:                                    ; preds = %lor.lhs.false.i126
  %div.i138 = sdiv i32 %77, 2
  %add.i139 = add i32 %div.i138, %77
  %cmp.i.i140 = icmp slt i32 %add.i139, 0
  br i1 %cmp.i.i140, label %if.then.i.i165, label %new_refs.exit.i141

if.then.i.i165:                                   ; preds = %cond.end.i137
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i141:                               ; preds = %cond.end.i137, %point_at.exit101
  %cond28.i142 = phi i32 [ %add.i139, %cond.end.i137 ], [ 10, %point_at.exit101 ]
  %conv.i.i143 = zext nneg i32 %cond28.i142 to i64
  %call.i.i144 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i143, i64 noundef 0) #7
  %call1.i.i145 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i144, ptr addrspace(1) %call1.i.i145, align 8, !tbaa !33
  %length3.i.i146 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i145, i64 8
  store i32 %cond28.i142, ptr addrspace(1) %length3.i.i146, align 8, !tbaa !30
  %size6.i147 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.0287, i64 8
  %79 = load i32, ptr addrspace(1) %size6.i147, align 8, !tbaa !12
  %cmp729.i148 = icmp sgt i32 %79, 0
  br i1 %cmp729.i148, label %for.body.preheader.i150, label %for.cond.cleanup.i149

for.body.preheader.i150:                          ; preds = %new_refs.exit.i141
  %wide.trip.count32.i151 = zext nneg i32 %79 to i64
  br label %for.body.i152

for.cond.cleanup.i149:                            ; preds = %checked.exit22.i159, %new_refs.exit.i141
  store ptr addrspace(1) %call1.i.i145, ptr addrspace(1) %part.0287, align 8, !tbaa !29
  br label %if.end.i130

for.body.i152:                                    ; preds = %checked.exit22.i159, %for.body.preheader.i150
  %indvars.iv.i153 = phi i64 [ 0, %for.body.preheader.i150 ], [ %indvars.iv.next.i162, %checked.exit22.i159 ]
  %80 = load ptr addrspace(1), ptr addrspace(1) %part.0287, align 8, !tbaa !29
  %length10.i154 = getelementptr inbounds nuw i8, ptr addrspace(1) %80, i64 8
  %81 = load i32, ptr addrspace(1) %length10.i154, align 8, !tbaa !30
  %82 = zext i32 %81 to i64
  %cmp.not.i.i155 = icmp samesign ult i64 %indvars.iv.i153, %82
  br i1 %cmp.not.i.i155, label %checked.exit.i157, label %if.then.i19.i156

if.then.i19.i156:                                 ; preds = %for.body.i152
  tail call void @llvm.trap()
  unreachable

checked.exit.i157:                                ; preds = %for.body.i152
  %exitcond.not.i158 = icmp eq i64 %indvars.iv.i153, %conv.i.i143
  br i1 %exitcond.not.i158, label %if.then.i21.i164, label %checked.exit22.i159

if.then.i21.i164:                                 ; preds = %checked.exit.i157
  tail call void @llvm.trap()
  unreachable

checked.exit22.i159:                              ; preds = %checked.exit.i157
  %83 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i145, align 8, !tbaa !33
  %84 = load ptr addrspace(1), ptr addrspace(1) %80, align 8, !tbaa !33
  %arrayidx.i160 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %84, i64 %indvars.iv.i153
  %85 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i160, align 8, !tbaa !34
  %arrayidx16.i161 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %83, i64 %indvars.iv.i153
  store ptr addrspace(1) %85, ptr addrspace(1) %arrayidx16.i161, align 8, !tbaa !34
  %indvars.iv.next.i162 = add nuw nsw i64 %indvars.iv.i153, 1
  %exitcond33.not.i163 = icmp eq i64 %indvars.iv.next.i162, %wide.trip.count32.i151
  br i1 %exitcond33.not.i163, label %for.cond.cleanup.i149, label %for.body.i152, !llvm.loop !35

if.end.i130:                                      ; preds = %for.cond.cleanup.i149, %lor.lhs.false.i126
  %86 = phi i32 [ %cond28.i142, %for.cond.cleanup.i149 ], [ %78, %lor.lhs.false.i126 ]
  %87 = phi i32 [ %79, %for.cond.cleanup.i149 ], [ %77, %lor.lhs.false.i126 ]
  %88 = phi ptr addrspace(1) [ %call1.i.i145, %for.cond.cleanup.i149 ], [ %76, %lor.lhs.false.i126 ]
  %cmp.not.i23.i131 = icmp ult i32 %87, %86
  br i1 %cmp.not.i23.i131, label %list_add.exit166, label %if.then.i24.i132

if.then.i24.i132:                                 ; preds = %if.end.i130
  tail call void @llvm.trap()
  unreachable

list_add.exit166:                                 ; preds = %if.end.i130
  %size20.i133 = getelementptr inbounds nuw i8, ptr addrspace(1) %part.0287, i64 8
  %89 = load ptr addrspace(1), ptr addrspace(1) %88, align 8, !tbaa !33
  %idxprom24.i134 = sext i32 %87 to i64
  %arrayidx25.i135 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %89, i64 %idxprom24.i134
  store ptr addrspace(1) %call.i.i17.i122, ptr addrspace(1) %arrayidx25.i135, align 8, !tbaa !34
  %inc27.i136 = add nuw i32 %87, 1
  store i32 %inc27.i136, ptr addrspace(1) %size20.i133, align 8, !tbaa !12
  %call.i167 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i167, i64 8
  store ptr @Road, ptr addrspace(1) %class1.i, align 8, !tbaa !23
  store ptr addrspace(1) %part.0287, ptr addrspace(1) %call.i167, align 8, !tbaa !26
  %90 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i168 = icmp eq ptr addrspace(1) %90, null
  br i1 %tobool.not.i168, label %new_refs.exit.i184, label %lor.lhs.false.i169

lor.lhs.false.i169:                               ; preds = %list_add.exit166
  %91 = load i32, ptr addrspace(1) %size.i170, align 8, !tbaa !12
  %length.i171 = getelementptr inbounds nuw i8, ptr addrspace(1) %90, i64 8
  %92 = load i32, ptr addrspace(1) %length.i171, align 8, !tbaa !30
  %cmp.i172 = icmp eq i32 %91, %92
  br i1 %cmp.i172, label %cond.end.i180, label %if.end.i173

cond.end.i180:                                    ; preds = %lor.lhs.false.i169
  %div.i181 = sdiv i32 %91, 2
  %add.i182 = add i32 %div.i181, %91
  %cmp.i.i183 = icmp slt i32 %add.i182, 0
  br i1 %cmp.i.i183, label %if.then.i.i208, label %new_refs.exit.i184

if.then.i.i208:                                   ; preds = %cond.end.i180
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i184:                               ; preds = %cond.end.i180, %list_add.exit166
  %cond28.i185 = phi i32 [ %add.i182, %cond.end.i180 ], [ 10, %list_add.exit166 ]
  %conv.i.i186 = zext nneg i32 %cond28.i185 to i64
  %call.i.i187 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i186, i64 noundef 0) #7
  %call1.i.i188 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i187, ptr addrspace(1) %call1.i.i188, align 8, !tbaa !33
  %length3.i.i189 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i188, i64 8
  store i32 %cond28.i185, ptr addrspace(1) %length3.i.i189, align 8, !tbaa !30
  %93 = load i32, ptr addrspace(1) %size.i170, align 8, !tbaa !12
  %cmp729.i191 = icmp sgt i32 %93, 0
  br i1 %cmp729.i191, label %for.body.preheader.i193, label %for.cond.cleanup.i192

for.body.preheader.i193:                          ; preds = %new_refs.exit.i184
  %wide.trip.count32.i194 = zext nneg i32 %93 to i64
  br label %for.body.i195

for.cond.cleanup.i192:                            ; preds = %checked.exit22.i202, %new_refs.exit.i184
  store ptr addrspace(1) %call1.i.i188, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i173

for.body.i195:                                    ; preds = %checked.exit22.i202, %for.body.preheader.i193
  %indvars.iv.i196 = phi i64 [ 0, %for.body.preheader.i193 ], [ %indvars.iv.next.i205, %checked.exit22.i202 ]
  %94 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i197 = getelementptr inbounds nuw i8, ptr addrspace(1) %94, i64 8
  %95 = load i32, ptr addrspace(1) %length10.i197, align 8, !tbaa !30
  %96 = zext i32 %95 to i64
  %cmp.not.i.i198 = icmp samesign ult i64 %indvars.iv.i196, %96
  br i1 %cmp.not.i.i198, label %checked.exit.i200, label %if.then.i19.i199

if.then.i19.i199:                                 ; preds = %for.body.i195
  tail call void @llvm.trap()
  unreachable

checked.exit.i200:                                ; preds = %for.body.i195
  %exitcond.not.i201 = icmp eq i64 %indvars.iv.i196, %conv.i.i186
  br i1 %exitcond.not.i201, label %if.then.i21.i207, label %checked.exit22.i202

if.then.i21.i207:                                 ; preds = %checked.exit.i200
  tail call void @llvm.trap()
  unreachable

checked.exit22.i202:                              ; preds = %checked.exit.i200
  %97 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i188, align 8, !tbaa !33
  %98 = load ptr addrspace(1), ptr addrspace(1) %94, align 8, !tbaa !33
  %arrayidx.i203 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %98, i64 %indvars.iv.i196
  %99 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i203, align 8, !tbaa !34
  %arrayidx16.i204 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %97, i64 %indvars.iv.i196
  store ptr addrspace(1) %99, ptr addrspace(1) %arrayidx16.i204, align 8, !tbaa !34
  %indvars.iv.next.i205 = add nuw nsw i64 %indvars.iv.i196, 1
  %exitcond33.not.i206 = icmp eq i64 %indvars.iv.next.i205, %wide.trip.count32.i194
  br i1 %exitcond33.not.i206, label %for.cond.cleanup.i192, label %for.body.i195, !llvm.loop !35

if.end.i173:                                      ; preds = %for.cond.cleanup.i192, %lor.lhs.false.i169
  %100 = phi i32 [ %cond28.i185, %for.cond.cleanup.i192 ], [ %92, %lor.lhs.false.i169 ]
  %101 = phi i32 [ %93, %for.cond.cleanup.i192 ], [ %91, %lor.lhs.false.i169 ]
  %102 = phi ptr addrspace(1) [ %call1.i.i188, %for.cond.cleanup.i192 ], [ %90, %lor.lhs.false.i169 ]
  %cmp.not.i23.i174 = icmp ult i32 %101, %100
  br i1 %cmp.not.i23.i174, label %list_add.exit209, label %if.then.i24.i175

if.then.i24.i175:                                 ; preds = %if.end.i173
  tail call void @llvm.trap()
  unreachable

list_add.exit209:                                 ; preds = %if.end.i173
  %103 = load ptr addrspace(1), ptr addrspace(1) %102, align 8, !tbaa !33
  %idxprom24.i177 = sext i32 %101 to i64
  %arrayidx25.i178 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %103, i64 %idxprom24.i177
  store ptr addrspace(1) %call.i167, ptr addrspace(1) %arrayidx25.i178, align 8, !tbaa !34
  %inc27.i179 = add nuw i32 %101, 1
  store i32 %inc27.i179, ptr addrspace(1) %size.i170, align 8, !tbaa !12
  br label %if.end17

if.end17:                                         ; preds = %if.else, %list_add.exit209, %list_add.exit85
  %part.2 = phi ptr addrspace(1) [ %part.1, %list_add.exit85 ], [ null, %list_add.exit209 ], [ null, %if.else ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %104 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %105 = sext i32 %104 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %105
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !64

if.then19:                                        ; preds = %for.cond.cleanup
  %call.i210 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i211 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i210, i64 8
  store ptr @Road, ptr addrspace(1) %class1.i211, align 8, !tbaa !23
  store ptr addrspace(1) %part.2, ptr addrspace(1) %call.i210, align 8, !tbaa !26
  %106 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i212 = icmp eq ptr addrspace(1) %106, null
  br i1 %tobool.not.i212, label %new_refs.exit.i228, label %lor.lhs.false.i213

lor.lhs.false.i213:                               ; preds = %if.then19
  %size.i214 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %107 = load i32, ptr addrspace(1) %size.i214, align 8, !tbaa !12
  %length.i215 = getelementptr inbounds nuw i8, ptr addrspace(1) %106, i64 8
  %108 = load i32, ptr addrspace(1) %length.i215, align 8, !tbaa !30
  %cmp.i216 = icmp eq i32 %107, %108
  br i1 %cmp.i216, label %cond.end.i224, label %if.end.i217

cond.end.i224:                                    ; preds = %lor.lhs.false.i213
  %div.i225 = sdiv i32 %107, 2
  %add.i226 = add i32 %div.i225, %107
  %cmp.i.i227 = icmp slt i32 %add.i226, 0
  br i1 %cmp.i.i227, label %if.then.i.i252, label %new_refs.exit.i228

if.then.i.i252:                                   ; preds = %cond.end.i224
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i228:                               ; preds = %cond.end.i224, %if.then19
  %cond28.i229 = phi i32 [ %add.i226, %cond.end.i224 ], [ 10, %if.then19 ]
  %conv.i.i230 = zext nneg i32 %cond28.i229 to i64
  %call.i.i231 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i230, i64 noundef 0) #7
  %call1.i.i232 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i231, ptr addrspace(1) %call1.i.i232, align 8, !tbaa !33
  %length3.i.i233 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i232, i64 8
  store i32 %cond28.i229, ptr addrspace(1) %length3.i.i233, align 8, !tbaa !30
  %size6.i234 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %109 = load i32, ptr addrspace(1) %size6.i234, align 8, !tbaa !12
  %cmp729.i235 = icmp sgt i32 %109, 0
  br i1 %cmp729.i235, label %for.body.preheader.i237, label %for.cond.cleanup.i236

for.body.preheader.i237:                          ; preds = %new_refs.exit.i228
  %wide.trip.count32.i238 = zext nneg i32 %109 to i64
  br label %for.body.i239

for.cond.cleanup.i236:                            ; preds = %checked.exit22.i246, %new_refs.exit.i228
  store ptr addrspace(1) %call1.i.i232, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i217

for.body.i239:                                    ; preds = %checked.exit22.i246, %for.body.preheader.i237
  %indvars.iv.i240 = phi i64 [ 0, %for.body.preheader.i237 ], [ %indvars.iv.next.i249, %checked.exit22.i246 ]
  %110 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i241 = getelementptr inbounds nuw i8, ptr addrspace(1) %110, i64 8
  %111 = load i32, ptr addrspace(1) %length10.i241, align 8, !tbaa !30
  %112 = zext i32 %111 to i64
  %cmp.not.i.i242 = icmp samesign ult i64 %indvars.iv.i240, %112
  br i1 %cmp.not.i.i242, label %checked.exit.i244, label %if.then.i19.i243

if.then.i19.i243:                                 ; preds = %for.body.i239
  tail call void @llvm.trap()
  unreachable

checked.exit.i244:                                ; preds = %for.body.i239
  %exitcond.not.i245 = icmp eq i64 %indvars.iv.i240, %conv.i.i230
  br i1 %exitcond.not.i245, label %if.then.i21.i251, label %checked.exit22.i246

if.then.i21.i251:                                 ; preds = %checked.exit.i244
  tail call void @llvm.trap()
  unreachable

checked.exit22.i246:                              ; preds = %checked.exit.i244
  %113 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i232, align 8, !tbaa !33
  %114 = load ptr addrspace(1), ptr addrspace(1) %110, align 8, !tbaa !33
  %arrayidx.i247 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %114, i64 %indvars.iv.i240
  %115 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i247, align 8, !tbaa !34
  %arrayidx16.i248 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %113, i64 %indvars.iv.i240
  store ptr addrspace(1) %115, ptr addrspace(1) %arrayidx16.i248, align 8, !tbaa !34
  %indvars.iv.next.i249 = add nuw nsw i64 %indvars.iv.i240, 1
  %exitcond33.not.i250 = icmp eq i64 %indvars.iv.next.i249, %wide.trip.count32.i238
  br i1 %exitcond33.not.i250, label %for.cond.cleanup.i236, label %for.body.i239, !llvm.loop !35

if.end.i217:                                      ; preds = %for.cond.cleanup.i236, %lor.lhs.false.i213
  %116 = phi i32 [ %cond28.i229, %for.cond.cleanup.i236 ], [ %108, %lor.lhs.false.i213 ]
  %117 = phi i32 [ %109, %for.cond.cleanup.i236 ], [ %107, %lor.lhs.false.i213 ]
  %118 = phi ptr addrspace(1) [ %call1.i.i232, %for.cond.cleanup.i236 ], [ %106, %lor.lhs.false.i213 ]
  %cmp.not.i23.i218 = icmp ult i32 %117, %116
  br i1 %cmp.not.i23.i218, label %list_add.exit253, label %if.then.i24.i219

if.then.i24.i219:                                 ; preds = %if.end.i217
  tail call void @llvm.trap()
  unreachable

list_add.exit253:                                 ; preds = %if.end.i217
  %size20.i220 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %119 = load ptr addrspace(1), ptr addrspace(1) %118, align 8, !tbaa !33
  %idxprom24.i221 = sext i32 %117 to i64
  %arrayidx25.i222 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %119, i64 %idxprom24.i221
  store ptr addrspace(1) %call.i210, ptr addrspace(1) %arrayidx25.i222, align 8, !tbaa !34
  %inc27.i223 = add nuw i32 %117, 1
  store i32 %inc27.i223, ptr addrspace(1) %size20.i220, align 8, !tbaa !12
  br label %if.end21

if.end21:                                         ; preds = %for.cond.cleanup.if.end21_crit_edge, %list_add.exit253
  %120 = phi i32 [ %.pre, %for.cond.cleanup.if.end21_crit_edge ], [ %inc27.i223, %list_add.exit253 ]
  switch i32 %120, label %cond.false4.i [
    i32 0, label %group_of.exit
    i32 1, label %cond.true3.i
  ]

cond.true3.i:                                     ; preds = %if.end21
  %121 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length.i.i255 = getelementptr inbounds nuw i8, ptr addrspace(1) %121, i64 8
  %122 = load i32, ptr addrspace(1) %length.i.i255, align 8, !tbaa !30
  %cmp.not.i3.i.not.i = icmp eq i32 %122, 0
  br i1 %cmp.not.i3.i.not.i, label %if.then.i4.i.i257, label %list_get.exit.i256

if.then.i4.i.i257:                                ; preds = %cond.true3.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i256:                               ; preds = %cond.true3.i
  %123 = load ptr addrspace(1), ptr addrspace(1) %121, align 8, !tbaa !33
  %124 = load ptr addrspace(1), ptr addrspace(1) %123, align 8, !tbaa !34
  br label %group_of.exit

cond.false4.i:                                    ; preds = %if.end21
  %call.i.i258 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i258, i64 8
  store ptr @Group, ptr addrspace(1) %class1.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i.i258, align 8, !tbaa !26
  br label %group_of.exit

group_of.exit:                                    ; preds = %if.end21, %list_get.exit.i256, %cond.false4.i
  %cond7.i = phi ptr addrspace(1) [ null, %if.end21 ], [ %124, %list_get.exit.i256 ], [ %call.i.i258, %cond.false4.i ]
  ret ptr addrspace(1) %cond7.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @road_map(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call = tail call fastcc ptr addrspace(1) @list_map(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %function) #8
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Road, ptr addrspace(1) %class1.i, align 8, !tbaa !23
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !26
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal void @road_encode(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %encoder) #4 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp5 = icmp sgt i32 %1, 0
  br i1 %cmp5, label %checked.exit.i.i.peel, label %for.cond.cleanup

checked.exit.i.i.peel:                            ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !33
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %x4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 16
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 20
  %commands.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 8
  %wide.trip.count = zext i32 %4 to i64
  %wide.trip.count8 = zext nneg i32 %1 to i64
  %exitcond.peel.not = icmp eq i32 %4, 0
  br i1 %exitcond.peel.not, label %if.then.i4.i.i, label %list_get.exit.i.peel

list_get.exit.i.peel:                             ; preds = %checked.exit.i.i.peel
  %5 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !34
  %tobool.not.i.peel = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i.peel, label %point_at.exit.peel, label %land.lhs.true.i.peel

land.lhs.true.i.peel:                             ; preds = %list_get.exit.i.peel
  %6 = load ptr, ptr addrspace(1) %5, align 8, !tbaa !15
  %cmp.not.i.peel = icmp eq ptr %6, @Point_class
  br i1 %cmp.not.i.peel, label %point_at.exit.peel, label %if.then.i

point_at.exit.peel:                               ; preds = %land.lhs.true.i.peel, %list_get.exit.i.peel
  %x1.i.peel = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load double, ptr addrspace(1) %x1.i.peel, align 8, !tbaa !18
  %conv.i.peel = fptosi double %7 to i32
  %y2.i.peel = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %8 = load double, ptr addrspace(1) %y2.i.peel, align 8, !tbaa !22
  %conv3.i.peel = fptosi double %8 to i32
  %9 = load i32, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  %sub.i.peel = sub i32 %conv.i.peel, %9
  %10 = load i32, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  %sub6.i.peel = sub i32 %conv3.i.peel, %10
  %11 = load i64, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %mul.i.peel = mul i64 %11, 31
  %shl.i.peel = shl i32 %sub.i.peel, 1
  %shr.i.peel = ashr i32 %sub.i.peel, 31
  %xor.i.peel = xor i32 %shl.i.peel, %shr.i.peel
  %conv7.i.peel = sext i32 %xor.i.peel to i64
  %add.i.peel = add i64 %mul.i.peel, %conv7.i.peel
  %mul8.i.peel = mul i64 %add.i.peel, 31
  %shl9.i.peel = shl i32 %sub6.i.peel, 1
  %shr10.i.peel = ashr i32 %sub6.i.peel, 31
  %xor11.i.peel = xor i32 %shl9.i.peel, %shr10.i.peel
  %conv12.i.peel = sext i32 %xor11.i.peel to i64
  %add13.i.peel = add nsw i64 %conv12.i.peel, 1
  %add15.i.peel = add i64 %add13.i.peel, %mul8.i.peel
  store i64 %add15.i.peel, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %12 = load i64, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  %inc.i.peel = add i64 %12, 1
  store i64 %inc.i.peel, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  store i32 %conv.i.peel, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  store i32 %conv3.i.peel, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  %exitcond9.peel.not = icmp eq i32 %1, 1
  br i1 %exitcond9.peel.not, label %for.cond.cleanup, label %checked.exit.i.i

for.cond.cleanup:                                 ; preds = %point_at.exit, %point_at.exit.peel, %entry
  ret void

checked.exit.i.i:                                 ; preds = %point_at.exit.peel, %point_at.exit
  %13 = phi i64 [ %inc.i, %point_at.exit ], [ %inc.i.peel, %point_at.exit.peel ]
  %14 = phi i64 [ %add15.i, %point_at.exit ], [ %add15.i.peel, %point_at.exit.peel ]
  %15 = phi i32 [ %conv3.i, %point_at.exit ], [ %conv3.i.peel, %point_at.exit.peel ]
  %16 = phi i32 [ %conv.i, %point_at.exit ], [ %conv.i.peel, %point_at.exit.peel ]
  %indvars.iv = phi i64 [ %indvars.iv.next, %point_at.exit ], [ 1, %point_at.exit.peel ]
  %exitcond.not = icmp eq i64 %indvars.iv, %wide.trip.count
  br i1 %exitcond.not, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i, %checked.exit.i.i.peel
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %17, null
  br i1 %tobool.not.i, label %point_at.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %18 = load ptr, ptr addrspace(1) %17, align 8, !tbaa !15
  %cmp.not.i = icmp eq ptr %18, @Point_class
  br i1 %cmp.not.i, label %point_at.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i, %land.lhs.true.i.peel
  tail call void @llvm.trap()
  unreachable

point_at.exit:                                    ; preds = %list_get.exit.i, %land.lhs.true.i
  %x1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load double, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %conv.i = fptosi double %19 to i32
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 16
  %20 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  %conv3.i = fptosi double %20 to i32
  %sub.i = sub i32 %conv.i, %16
  %sub6.i = sub i32 %conv3.i, %15
  %mul.i = mul i64 %14, 31
  %shl.i = shl i32 %sub.i, 1
  %shr.i = ashr i32 %sub.i, 31
  %xor.i = xor i32 %shl.i, %shr.i
  %conv7.i = sext i32 %xor.i to i64
  %add.i = add i64 %mul.i, %conv7.i
  %mul8.i = mul i64 %add.i, 31
  %shl9.i = shl i32 %sub6.i, 1
  %shr10.i = ashr i32 %sub6.i, 31
  %xor11.i = xor i32 %shl9.i, %shr10.i
  %conv12.i = sext i32 %xor11.i to i64
  %add13.i = add nsw i64 %conv12.i, 2
  %add15.i = add i64 %add13.i, %mul8.i
  store i64 %add15.i, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %inc.i = add i64 %13, 1
  store i64 %inc.i, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  store i32 %conv.i, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  store i32 %conv3.i, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond9.not = icmp eq i64 %indvars.iv.next, %wide.trip.count8
  br i1 %exitcond9.not, label %for.cond.cleanup, label %checked.exit.i.i, !llvm.loop !65
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @list_map(ptr addrspace(1) noundef readonly captures(none) %list, ptr addrspace(1) noundef %function) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 8
  %0 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp12 = icmp sgt i32 %0, 0
  br i1 %cmp12, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %function, i64 8
  %size.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit, %entry
  ret ptr addrspace(1) %call.i

for.body:                                         ; preds = %for.body.lr.ph, %list_add.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_add.exit ]
  %1 = phi i32 [ %0, %for.body.lr.ph ], [ %24, %list_add.exit ]
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %3 = load ptr, ptr %2, align 8, !tbaa !60
  %4 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !29
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !33
  %6 = zext i32 %1 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %7 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %8 = zext i32 %7 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %call2 = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %function, ptr addrspace(1) noundef %9) #7
  %10 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %list_get.exit
  %11 = load i32, ptr addrspace(1) %size.i6, align 8, !tbaa !12
  %length.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %12 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !30
  %cmp.i = icmp eq i32 %11, %12
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %11, 2
  %add.i = add i32 %div.i, %11
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i11, label %new_refs.exit.i

if.then.i.i11:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %list_get.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %list_get.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %13 = load i32, ptr addrspace(1) %size.i6, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %13, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %13 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %14 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %15 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %16 = zext i32 %15 to i64
  %cmp.not.i.i8 = icmp samesign ult i64 %indvars.iv.i, %16
  br i1 %cmp.not.i.i8, label %checked.exit.i9, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i9:                                  ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i9
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i9
  %17 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %18 = load ptr addrspace(1), ptr addrspace(1) %14, align 8, !tbaa !33
  %arrayidx.i10 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %18, i64 %indvars.iv.i
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i10, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %indvars.iv.i
  store ptr addrspace(1) %19, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %20 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %12, %lor.lhs.false.i ]
  %21 = phi i32 [ %13, %for.cond.cleanup.i ], [ %11, %lor.lhs.false.i ]
  %22 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %10, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %21, %20
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !33
  %idxprom24.i = sext i32 %21 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom24.i
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %21, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i6, align 8, !tbaa !12
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %24 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %25 = sext i32 %24 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %25
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !67
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @area_clip(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %sub = add i32 %1, -1
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !33
  %cmp.not.i.i.i.not = icmp eq i32 %1, 0
  br i1 %cmp.not.i.i.i.not, label %if.then.i.i.i, label %checked.exit.i.i

if.then.i.i.i:                                    ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %entry
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i = icmp ult i32 %sub, %4
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %idxprom.i.i = sext i32 %sub to i64
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom.i.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i, label %point_at.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %6 = load ptr, ptr addrspace(1) %5, align 8, !tbaa !15
  %cmp.not.i = icmp eq ptr %6, @Point_class
  br i1 %cmp.not.i, label %point_at.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

point_at.exit:                                    ; preds = %list_get.exit.i, %land.lhs.true.i
  %cmp81 = icmp sgt i32 %1, 0
  br i1 %cmp81, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %point_at.exit
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end12, %point_at.exit
  %size13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %7 = load i32, ptr addrspace(1) %size13, align 8, !tbaa !12
  %cmp14 = icmp slt i32 %7, 3
  br i1 %cmp14, label %cond.end, label %cond.false

for.body:                                         ; preds = %for.body.lr.ph, %if.end12
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %if.end12 ]
  %8 = phi i32 [ %1, %for.body.lr.ph ], [ %59, %if.end12 ]
  %previous.083 = phi ptr addrspace(1) [ %5, %for.body.lr.ph ], [ %14, %if.end12 ]
  %9 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %10 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !33
  %11 = zext i32 %8 to i64
  %cmp.not.i.i.i17 = icmp samesign ult i64 %indvars.iv, %11
  br i1 %cmp.not.i.i.i17, label %checked.exit.i.i19, label %if.then.i.i.i18

if.then.i.i.i18:                                  ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i19:                               ; preds = %for.body
  %length.i.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %12 = load i32, ptr addrspace(1) %length.i.i20, align 8, !tbaa !30
  %13 = zext i32 %12 to i64
  %cmp.not.i3.i.i21 = icmp samesign ult i64 %indvars.iv, %13
  br i1 %cmp.not.i3.i.i21, label %list_get.exit.i23, label %if.then.i4.i.i22

if.then.i4.i.i22:                                 ; preds = %checked.exit.i.i19
  tail call void @llvm.trap()
  unreachable

list_get.exit.i23:                                ; preds = %checked.exit.i.i19
  %arrayidx.i.i25 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i25, align 8, !tbaa !34
  %tobool.not.i26 = icmp eq ptr addrspace(1) %14, null
  br i1 %tobool.not.i26, label %point_at.exit30, label %land.lhs.true.i27

land.lhs.true.i27:                                ; preds = %list_get.exit.i23
  %15 = load ptr, ptr addrspace(1) %14, align 8, !tbaa !15
  %cmp.not.i28 = icmp eq ptr %15, @Point_class
  br i1 %cmp.not.i28, label %point_at.exit30, label %if.then.i29

if.then.i29:                                      ; preds = %land.lhs.true.i27
  tail call void @llvm.trap()
  unreachable

point_at.exit30:                                  ; preds = %list_get.exit.i23, %land.lhs.true.i27
  %16 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %17 = load ptr, ptr %16, align 8, !tbaa !58
  %call.i31 = tail call double %17(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %14) #7
  %cmp.i = fcmp oge double %call.i31, 0.000000e+00
  %18 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %19 = load ptr, ptr %18, align 8, !tbaa !58
  %call.i32 = tail call double %19(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %previous.083) #7
  %cmp.i33 = fcmp oge double %call.i32, 0.000000e+00
  %20 = xor i1 %cmp.i, %cmp.i33
  br i1 %20, label %if.then, label %if.end

if.then:                                          ; preds = %point_at.exit30
  %21 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %22 = load ptr, ptr %21, align 8, !tbaa !58
  %call.i34 = tail call double %22(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %previous.083) #7
  %23 = load ptr, ptr addrspace(1) %side, align 8, !tbaa !44
  %24 = load ptr, ptr %23, align 8, !tbaa !58
  %call5.i = tail call double %24(ptr addrspace(1) noundef %side, ptr addrspace(1) noundef %14) #7
  %x.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %25 = load double, ptr addrspace(1) %x.i.i, align 8, !tbaa !18
  %x1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %previous.083, i64 8
  %26 = load double, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %sub.i.i = fsub double %25, %26
  %y.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 16
  %27 = load double, ptr addrspace(1) %y.i.i, align 8, !tbaa !22
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %previous.083, i64 16
  %28 = load double, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %sub3.i.i = fsub double %27, %28
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !15
  %x1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store double %sub.i.i, ptr addrspace(1) %x1.i.i.i, align 8, !tbaa !18
  %y2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store double %sub3.i.i, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !22
  %sub.i = fsub double %call.i34, %call5.i
  %div.i = fdiv double %call.i34, %sub.i
  %mul.i.i = fmul double %div.i, %sub.i.i
  %mul1.i.i = fmul double %div.i, %sub3.i.i
  %call.i.i10.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i10.i, align 8, !tbaa !15
  %x1.i.i11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i, i64 8
  store double %mul.i.i, ptr addrspace(1) %x1.i.i11.i, align 8, !tbaa !18
  %y2.i.i12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i10.i, i64 16
  store double %mul1.i.i, ptr addrspace(1) %y2.i.i12.i, align 8, !tbaa !22
  %29 = load double, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %add.i.i = fadd double %mul.i.i, %29
  %30 = load double, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %add3.i.i = fadd double %mul1.i.i, %30
  %call.i.i17.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i17.i, align 8, !tbaa !15
  %x1.i.i18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i, i64 8
  store double %add.i.i, ptr addrspace(1) %x1.i.i18.i, align 8, !tbaa !18
  %y2.i.i19.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i17.i, i64 16
  store double %add3.i.i, ptr addrspace(1) %y2.i.i19.i, align 8, !tbaa !22
  %31 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i35 = icmp eq ptr addrspace(1) %31, null
  br i1 %tobool.not.i35, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then
  %32 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %33 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %cmp.i36 = icmp eq i32 %32, %33
  br i1 %cmp.i36, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i37 = sdiv i32 %32, 2
  %add.i = add i32 %div.i37, %32
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.then ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %34 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %34, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %34 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %35 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 8
  %36 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %37 = zext i32 %36 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %37
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %38 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %39 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !33
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %39, i64 %indvars.iv.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %38, i64 %indvars.iv.i
  store ptr addrspace(1) %40, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %41 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %33, %lor.lhs.false.i ]
  %42 = phi i32 [ %34, %for.cond.cleanup.i ], [ %32, %lor.lhs.false.i ]
  %43 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %31, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %42, %41
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %44 = load ptr addrspace(1), ptr addrspace(1) %43, align 8, !tbaa !33
  %idxprom24.i = sext i32 %42 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %44, i64 %idxprom24.i
  store ptr addrspace(1) %call.i.i17.i, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %42, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !12
  br label %if.end

if.end:                                           ; preds = %list_add.exit, %point_at.exit30
  br i1 %cmp.i, label %if.then11, label %if.end12

if.then11:                                        ; preds = %if.end
  %45 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i38 = icmp eq ptr addrspace(1) %45, null
  br i1 %tobool.not.i38, label %new_refs.exit.i54, label %lor.lhs.false.i39

lor.lhs.false.i39:                                ; preds = %if.then11
  %46 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %length.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 8
  %47 = load i32, ptr addrspace(1) %length.i41, align 8, !tbaa !30
  %cmp.i42 = icmp eq i32 %46, %47
  br i1 %cmp.i42, label %cond.end.i50, label %if.end.i43

cond.end.i50:                                     ; preds = %lor.lhs.false.i39
  %div.i51 = sdiv i32 %46, 2
  %add.i52 = add i32 %div.i51, %46
  %cmp.i.i53 = icmp slt i32 %add.i52, 0
  br i1 %cmp.i.i53, label %if.then.i.i78, label %new_refs.exit.i54

if.then.i.i78:                                    ; preds = %cond.end.i50
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i54:                                ; preds = %cond.end.i50, %if.then11
  %cond28.i55 = phi i32 [ %add.i52, %cond.end.i50 ], [ 10, %if.then11 ]
  %conv.i.i56 = zext nneg i32 %cond28.i55 to i64
  %call.i.i57 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i56, i64 noundef 0) #7
  %call1.i.i58 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i57, ptr addrspace(1) %call1.i.i58, align 8, !tbaa !33
  %length3.i.i59 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i58, i64 8
  store i32 %cond28.i55, ptr addrspace(1) %length3.i.i59, align 8, !tbaa !30
  %48 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  %cmp729.i61 = icmp sgt i32 %48, 0
  br i1 %cmp729.i61, label %for.body.preheader.i63, label %for.cond.cleanup.i62

for.body.preheader.i63:                           ; preds = %new_refs.exit.i54
  %wide.trip.count32.i64 = zext nneg i32 %48 to i64
  br label %for.body.i65

for.cond.cleanup.i62:                             ; preds = %checked.exit22.i72, %new_refs.exit.i54
  store ptr addrspace(1) %call1.i.i58, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i43

for.body.i65:                                     ; preds = %checked.exit22.i72, %for.body.preheader.i63
  %indvars.iv.i66 = phi i64 [ 0, %for.body.preheader.i63 ], [ %indvars.iv.next.i75, %checked.exit22.i72 ]
  %49 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i67 = getelementptr inbounds nuw i8, ptr addrspace(1) %49, i64 8
  %50 = load i32, ptr addrspace(1) %length10.i67, align 8, !tbaa !30
  %51 = zext i32 %50 to i64
  %cmp.not.i.i68 = icmp samesign ult i64 %indvars.iv.i66, %51
  br i1 %cmp.not.i.i68, label %checked.exit.i70, label %if.then.i19.i69

if.then.i19.i69:                                  ; preds = %for.body.i65
  tail call void @llvm.trap()
  unreachable

checked.exit.i70:                                 ; preds = %for.body.i65
  %exitcond.not.i71 = icmp eq i64 %indvars.iv.i66, %conv.i.i56
  br i1 %exitcond.not.i71, label %if.then.i21.i77, label %checked.exit22.i72

if.then.i21.i77:                                  ; preds = %checked.exit.i70
  tail call void @llvm.trap()
  unreachable

checked.exit22.i72:                               ; preds = %checked.exit.i70
  %52 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i58, align 8, !tbaa !33
  %53 = load ptr addrspace(1), ptr addrspace(1) %49, align 8, !tbaa !33
  %arrayidx.i73 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %53, i64 %indvars.iv.i66
  %54 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i73, align 8, !tbaa !34
  %arrayidx16.i74 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %52, i64 %indvars.iv.i66
  store ptr addrspace(1) %54, ptr addrspace(1) %arrayidx16.i74, align 8, !tbaa !34
  %indvars.iv.next.i75 = add nuw nsw i64 %indvars.iv.i66, 1
  %exitcond33.not.i76 = icmp eq i64 %indvars.iv.next.i75, %wide.trip.count32.i64
  br i1 %exitcond33.not.i76, label %for.cond.cleanup.i62, label %for.body.i65, !llvm.loop !35

if.end.i43:                                       ; preds = %for.cond.cleanup.i62, %lor.lhs.false.i39
  %55 = phi i32 [ %cond28.i55, %for.cond.cleanup.i62 ], [ %47, %lor.lhs.false.i39 ]
  %56 = phi i32 [ %48, %for.cond.cleanup.i62 ], [ %46, %lor.lhs.false.i39 ]
  %57 = phi ptr addrspace(1) [ %call1.i.i58, %for.cond.cleanup.i62 ], [ %45, %lor.lhs.false.i39 ]
  %cmp.not.i23.i44 = icmp ult i32 %56, %55
  br i1 %cmp.not.i23.i44, label %list_add.exit79, label %if.then.i24.i45

if.then.i24.i45:                                  ; preds = %if.end.i43
  tail call void @llvm.trap()
  unreachable

list_add.exit79:                                  ; preds = %if.end.i43
  %58 = load ptr addrspace(1), ptr addrspace(1) %57, align 8, !tbaa !33
  %idxprom24.i47 = sext i32 %56 to i64
  %arrayidx25.i48 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %58, i64 %idxprom24.i47
  store ptr addrspace(1) %14, ptr addrspace(1) %arrayidx25.i48, align 8, !tbaa !34
  %inc27.i49 = add nuw i32 %56, 1
  store i32 %inc27.i49, ptr addrspace(1) %size.i, align 8, !tbaa !12
  br label %if.end12

if.end12:                                         ; preds = %list_add.exit79, %if.end
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %59 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %60 = sext i32 %59 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %60
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !68

cond.false:                                       ; preds = %for.cond.cleanup
  %call.i80 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i80, i64 8
  store ptr @Area, ptr addrspace(1) %class1.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i80, align 8, !tbaa !26
  br label %cond.end

cond.end:                                         ; preds = %for.cond.cleanup, %cond.false
  %cond = phi ptr addrspace(1) [ %call.i80, %cond.false ], [ null, %for.cond.cleanup ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @area_map(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call = tail call fastcc ptr addrspace(1) @list_map(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %function) #8
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Area, ptr addrspace(1) %class1.i, align 8, !tbaa !23
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !26
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal void @area_encode(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %encoder) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !33
  %size.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %cmp.not.i.i.i.not = icmp eq i32 %3, 0
  br i1 %cmp.not.i.i.i.not, label %if.then.i.i.i, label %checked.exit.i.i

if.then.i.i.i:                                    ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %entry
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.i.not = icmp eq i32 %4, 0
  br i1 %cmp.not.i3.i.i.not, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i, label %point_at.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %6 = load ptr, ptr addrspace(1) %5, align 8, !tbaa !15
  %cmp.not.i = icmp eq ptr %6, @Point_class
  br i1 %cmp.not.i, label %point_at.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

point_at.exit:                                    ; preds = %list_get.exit.i, %land.lhs.true.i
  %cmp109 = icmp sgt i32 %3, 2
  br i1 %cmp109, label %for.body.lr.ph, label %cleanup

for.body.lr.ph:                                   ; preds = %point_at.exit
  %x1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  br label %for.body

for.cond.cleanup:                                 ; preds = %point_at.exit46
  %7 = tail call double @llvm.fabs.f64(double %add)
  %8 = fcmp olt double %7, 2.000000e+04
  br i1 %8, label %cleanup, label %for.cond12.preheader

for.cond12.preheader:                             ; preds = %for.cond.cleanup
  %cmp14113 = icmp sgt i32 %47, 0
  br i1 %cmp14113, label %checked.exit.i.i62.peel, label %for.cond12.preheader.for.cond.cleanup15_crit_edge

for.cond12.preheader.for.cond.cleanup15_crit_edge: ; preds = %for.cond12.preheader
  %x4.i.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 16
  %.pre = load i32, ptr addrspace(1) %x4.i.phi.trans.insert, align 8, !tbaa !62
  %y5.i.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 20
  %.pre124 = load i32, ptr addrspace(1) %y5.i.phi.trans.insert, align 4, !tbaa !63
  %.pre125 = load i64, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %commands.i.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 8
  %.pre126 = load i64, ptr addrspace(1) %commands.i.phi.trans.insert, align 8, !tbaa !9
  br label %for.cond.cleanup15

checked.exit.i.i62.peel:                          ; preds = %for.cond12.preheader
  %9 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %10 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !33
  %length.i.i63 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %11 = load i32, ptr addrspace(1) %length.i.i63, align 8, !tbaa !30
  %x4.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 16
  %y5.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 20
  %commands.i95 = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 8
  %wide.trip.count = zext i32 %11 to i64
  %wide.trip.count121 = zext nneg i32 %47 to i64
  %exitcond.peel.not = icmp eq i32 %11, 0
  br i1 %exitcond.peel.not, label %if.then.i4.i.i65, label %list_get.exit.i66.peel

list_get.exit.i66.peel:                           ; preds = %checked.exit.i.i62.peel
  %12 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !34
  %tobool.not.i69.peel = icmp eq ptr addrspace(1) %12, null
  br i1 %tobool.not.i69.peel, label %point_at.exit73.peel, label %land.lhs.true.i70.peel

land.lhs.true.i70.peel:                           ; preds = %list_get.exit.i66.peel
  %13 = load ptr, ptr addrspace(1) %12, align 8, !tbaa !15
  %cmp.not.i71.peel = icmp eq ptr %13, @Point_class
  br i1 %cmp.not.i71.peel, label %point_at.exit73.peel, label %if.then.i72

point_at.exit73.peel:                             ; preds = %land.lhs.true.i70.peel, %list_get.exit.i66.peel
  %x1.i74.peel = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %14 = load double, ptr addrspace(1) %x1.i74.peel, align 8, !tbaa !18
  %conv.i75.peel = fptosi double %14 to i32
  %y2.i76.peel = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 16
  %15 = load double, ptr addrspace(1) %y2.i76.peel, align 8, !tbaa !22
  %conv3.i77.peel = fptosi double %15 to i32
  %16 = load i32, ptr addrspace(1) %x4.i78, align 8, !tbaa !62
  %sub.i79.peel = sub i32 %conv.i75.peel, %16
  %17 = load i32, ptr addrspace(1) %y5.i80, align 4, !tbaa !63
  %sub6.i81.peel = sub i32 %conv3.i77.peel, %17
  %18 = load i64, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %mul.i82.peel = mul i64 %18, 31
  %shl.i83.peel = shl i32 %sub.i79.peel, 1
  %shr.i84.peel = ashr i32 %sub.i79.peel, 31
  %xor.i85.peel = xor i32 %shl.i83.peel, %shr.i84.peel
  %conv7.i86.peel = sext i32 %xor.i85.peel to i64
  %add.i87.peel = add i64 %mul.i82.peel, %conv7.i86.peel
  %mul8.i88.peel = mul i64 %add.i87.peel, 31
  %shl9.i89.peel = shl i32 %sub6.i81.peel, 1
  %shr10.i90.peel = ashr i32 %sub6.i81.peel, 31
  %xor11.i91.peel = xor i32 %shl9.i89.peel, %shr10.i90.peel
  %conv12.i92.peel = sext i32 %xor11.i91.peel to i64
  %add13.i93.peel = add nsw i64 %conv12.i92.peel, 1
  %add15.i94.peel = add i64 %add13.i93.peel, %mul8.i88.peel
  %19 = load i64, ptr addrspace(1) %commands.i95, align 8, !tbaa !9
  %inc.i96.peel = add i64 %19, 1
  %exitcond122.peel.not = icmp eq i32 %47, 1
  br i1 %exitcond122.peel.not, label %for.cond.cleanup15, label %checked.exit.i.i62

for.body:                                         ; preds = %for.body.lr.ph, %point_at.exit46
  %indvars.iv = phi i64 [ 2, %for.body.lr.ph ], [ %indvars.iv.next, %point_at.exit46 ]
  %20 = phi i32 [ %3, %for.body.lr.ph ], [ %47, %point_at.exit46 ]
  %twice.0111 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %add, %point_at.exit46 ]
  %21 = add nsw i64 %indvars.iv, -1
  %22 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !33
  %24 = zext i32 %20 to i64
  %cmp.not.i.i.i20 = icmp samesign ult i64 %21, %24
  br i1 %cmp.not.i.i.i20, label %checked.exit.i.i22, label %if.then.i.i.i21

if.then.i.i.i21:                                  ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i22:                               ; preds = %for.body
  %length.i.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %25 = load i32, ptr addrspace(1) %length.i.i23, align 8, !tbaa !30
  %26 = zext i32 %25 to i64
  %cmp.not.i3.i.i24 = icmp samesign ult i64 %21, %26
  br i1 %cmp.not.i3.i.i24, label %list_get.exit.i26, label %if.then.i4.i.i25

if.then.i4.i.i25:                                 ; preds = %checked.exit.i.i22
  tail call void @llvm.trap()
  unreachable

list_get.exit.i26:                                ; preds = %checked.exit.i.i22
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %21
  %27 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !34
  %tobool.not.i27 = icmp eq ptr addrspace(1) %27, null
  br i1 %tobool.not.i27, label %point_at.exit31, label %land.lhs.true.i28

land.lhs.true.i28:                                ; preds = %list_get.exit.i26
  %28 = load ptr, ptr addrspace(1) %27, align 8, !tbaa !15
  %cmp.not.i29 = icmp eq ptr %28, @Point_class
  br i1 %cmp.not.i29, label %point_at.exit31, label %if.then.i30

if.then.i30:                                      ; preds = %land.lhs.true.i28
  tail call void @llvm.trap()
  unreachable

point_at.exit31:                                  ; preds = %list_get.exit.i26, %land.lhs.true.i28
  %x.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %29 = load double, ptr addrspace(1) %x.i, align 8, !tbaa !18
  %30 = load double, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %sub.i = fsub double %29, %30
  %y.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 16
  %31 = load double, ptr addrspace(1) %y.i, align 8, !tbaa !22
  %32 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  %sub3.i = fsub double %31, %32
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i, align 8, !tbaa !15
  %x1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %sub.i, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store double %sub3.i, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %33 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %34 = load ptr addrspace(1), ptr addrspace(1) %33, align 8, !tbaa !33
  %35 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %36 = zext i32 %35 to i64
  %cmp.not.i.i.i33 = icmp samesign ult i64 %indvars.iv, %36
  br i1 %cmp.not.i.i.i33, label %checked.exit.i.i35, label %if.then.i.i.i34

if.then.i.i.i34:                                  ; preds = %point_at.exit31
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i35:                               ; preds = %point_at.exit31
  %length.i.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %37 = load i32, ptr addrspace(1) %length.i.i36, align 8, !tbaa !30
  %38 = zext i32 %37 to i64
  %cmp.not.i3.i.i37 = icmp samesign ult i64 %indvars.iv, %38
  br i1 %cmp.not.i3.i.i37, label %list_get.exit.i39, label %if.then.i4.i.i38

if.then.i4.i.i38:                                 ; preds = %checked.exit.i.i35
  tail call void @llvm.trap()
  unreachable

list_get.exit.i39:                                ; preds = %checked.exit.i.i35
  %arrayidx.i.i41 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %34, i64 %indvars.iv
  %39 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i41, align 8, !tbaa !34
  %tobool.not.i42 = icmp eq ptr addrspace(1) %39, null
  br i1 %tobool.not.i42, label %point_at.exit46, label %land.lhs.true.i43

land.lhs.true.i43:                                ; preds = %list_get.exit.i39
  %40 = load ptr, ptr addrspace(1) %39, align 8, !tbaa !15
  %cmp.not.i44 = icmp eq ptr %40, @Point_class
  br i1 %cmp.not.i44, label %point_at.exit46, label %if.then.i45

if.then.i45:                                      ; preds = %land.lhs.true.i43
  tail call void @llvm.trap()
  unreachable

point_at.exit46:                                  ; preds = %list_get.exit.i39, %land.lhs.true.i43
  %x.i47 = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 8
  %41 = load double, ptr addrspace(1) %x.i47, align 8, !tbaa !18
  %42 = load double, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %sub.i49 = fsub double %41, %42
  %y.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %39, i64 16
  %43 = load double, ptr addrspace(1) %y.i50, align 8, !tbaa !22
  %44 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  %sub3.i52 = fsub double %43, %44
  %call.i.i53 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i53, align 8, !tbaa !15
  %x1.i.i54 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 8
  store double %sub.i49, ptr addrspace(1) %x1.i.i54, align 8, !tbaa !18
  %y2.i.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i53, i64 16
  store double %sub3.i52, ptr addrspace(1) %y2.i.i55, align 8, !tbaa !22
  %45 = load double, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %mul = fmul double %sub3.i52, %45
  %46 = load double, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %mul7 = fmul double %sub.i49, %46
  %sub8 = fsub double %mul, %mul7
  %add = fadd double %twice.0111, %sub8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %47 = load i32, ptr addrspace(1) %size.i.i, align 8, !tbaa !12
  %48 = sext i32 %47 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %48
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !69

for.cond.cleanup15:                               ; preds = %point_at.exit73, %point_at.exit73.peel, %for.cond12.preheader.for.cond.cleanup15_crit_edge
  %49 = phi i64 [ %.pre126, %for.cond12.preheader.for.cond.cleanup15_crit_edge ], [ %inc.i96.peel, %point_at.exit73.peel ], [ %inc.i96, %point_at.exit73 ]
  %50 = phi i64 [ %.pre125, %for.cond12.preheader.for.cond.cleanup15_crit_edge ], [ %add15.i94.peel, %point_at.exit73.peel ], [ %add15.i94, %point_at.exit73 ]
  %51 = phi i32 [ %.pre124, %for.cond12.preheader.for.cond.cleanup15_crit_edge ], [ %conv3.i77.peel, %point_at.exit73.peel ], [ %conv3.i77, %point_at.exit73 ]
  %52 = phi i32 [ %.pre, %for.cond12.preheader.for.cond.cleanup15_crit_edge ], [ %conv.i75.peel, %point_at.exit73.peel ], [ %conv.i75, %point_at.exit73 ]
  %x1.i56 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %53 = load double, ptr addrspace(1) %x1.i56, align 8, !tbaa !18
  %conv.i = fptosi double %53 to i32
  %y2.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %54 = load double, ptr addrspace(1) %y2.i57, align 8, !tbaa !22
  %conv3.i = fptosi double %54 to i32
  %x4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 16
  %sub.i58 = sub i32 %conv.i, %52
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 20
  %sub6.i = sub i32 %conv3.i, %51
  %mul.i = mul i64 %50, 31
  %shl.i = shl i32 %sub.i58, 1
  %shr.i = ashr i32 %sub.i58, 31
  %xor.i = xor i32 %shl.i, %shr.i
  %conv7.i = sext i32 %xor.i to i64
  %add.i = add i64 %mul.i, %conv7.i
  %mul8.i = mul i64 %add.i, 31
  %shl9.i = shl i32 %sub6.i, 1
  %shr10.i = ashr i32 %sub6.i, 31
  %xor11.i = xor i32 %shl9.i, %shr10.i
  %conv12.i = sext i32 %xor11.i to i64
  %add13.i = add nsw i64 %conv12.i, 7
  %add15.i = add i64 %add13.i, %mul8.i
  store i64 %add15.i, ptr addrspace(1) %encoder, align 8, !tbaa !11
  %commands.i = getelementptr inbounds nuw i8, ptr addrspace(1) %encoder, i64 8
  %inc.i = add i64 %49, 1
  store i64 %inc.i, ptr addrspace(1) %commands.i, align 8, !tbaa !9
  store i32 %conv.i, ptr addrspace(1) %x4.i, align 8, !tbaa !62
  store i32 %conv3.i, ptr addrspace(1) %y5.i, align 4, !tbaa !63
  br label %cleanup

checked.exit.i.i62:                               ; preds = %point_at.exit73.peel, %point_at.exit73
  %55 = phi i64 [ %inc.i96, %point_at.exit73 ], [ %inc.i96.peel, %point_at.exit73.peel ]
  %56 = phi i64 [ %add15.i94, %point_at.exit73 ], [ %add15.i94.peel, %point_at.exit73.peel ]
  %57 = phi i32 [ %conv3.i77, %point_at.exit73 ], [ %conv3.i77.peel, %point_at.exit73.peel ]
  %58 = phi i32 [ %conv.i75, %point_at.exit73 ], [ %conv.i75.peel, %point_at.exit73.peel ]
  %indvars.iv118 = phi i64 [ %indvars.iv.next119, %point_at.exit73 ], [ 1, %point_at.exit73.peel ]
  %exitcond.not = icmp eq i64 %indvars.iv118, %wide.trip.count
  br i1 %exitcond.not, label %if.then.i4.i.i65, label %list_get.exit.i66

if.then.i4.i.i65:                                 ; preds = %checked.exit.i.i62, %checked.exit.i.i62.peel
  tail call void @llvm.trap()
  unreachable

list_get.exit.i66:                                ; preds = %checked.exit.i.i62
  %arrayidx.i.i68 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv118
  %59 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i68, align 8, !tbaa !34
  %tobool.not.i69 = icmp eq ptr addrspace(1) %59, null
  br i1 %tobool.not.i69, label %point_at.exit73, label %land.lhs.true.i70

land.lhs.true.i70:                                ; preds = %list_get.exit.i66
  %60 = load ptr, ptr addrspace(1) %59, align 8, !tbaa !15
  %cmp.not.i71 = icmp eq ptr %60, @Point_class
  br i1 %cmp.not.i71, label %point_at.exit73, label %if.then.i72

if.then.i72:                                      ; preds = %land.lhs.true.i70, %land.lhs.true.i70.peel
  tail call void @llvm.trap()
  unreachable

point_at.exit73:                                  ; preds = %list_get.exit.i66, %land.lhs.true.i70
  %x1.i74 = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 8
  %61 = load double, ptr addrspace(1) %x1.i74, align 8, !tbaa !18
  %conv.i75 = fptosi double %61 to i32
  %y2.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 16
  %62 = load double, ptr addrspace(1) %y2.i76, align 8, !tbaa !22
  %conv3.i77 = fptosi double %62 to i32
  %sub.i79 = sub i32 %conv.i75, %58
  %sub6.i81 = sub i32 %conv3.i77, %57
  %mul.i82 = mul i64 %56, 31
  %shl.i83 = shl i32 %sub.i79, 1
  %shr.i84 = ashr i32 %sub.i79, 31
  %xor.i85 = xor i32 %shl.i83, %shr.i84
  %conv7.i86 = sext i32 %xor.i85 to i64
  %add.i87 = add i64 %mul.i82, %conv7.i86
  %mul8.i88 = mul i64 %add.i87, 31
  %shl9.i89 = shl i32 %sub6.i81, 1
  %shr10.i90 = ashr i32 %sub6.i81, 31
  %xor11.i91 = xor i32 %shl9.i89, %shr10.i90
  %conv12.i92 = sext i32 %xor11.i91 to i64
  %add13.i93 = add nsw i64 %conv12.i92, 2
  %add15.i94 = add i64 %add13.i93, %mul8.i88
  %inc.i96 = add i64 %55, 1
  %indvars.iv.next119 = add nuw nsw i64 %indvars.iv118, 1
  %exitcond122.not = icmp eq i64 %indvars.iv.next119, %wide.trip.count121
  br i1 %exitcond122.not, label %for.cond.cleanup15, label %checked.exit.i.i62, !llvm.loop !70

cleanup:                                          ; preds = %point_at.exit, %for.cond.cleanup, %for.cond.cleanup15
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal double @east_depth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %point) #5 gc "statepoint-example" {
entry:
  %x = getelementptr inbounds nuw i8, ptr addrspace(1) %point, i64 8
  %0 = load double, ptr addrspace(1) %x, align 8, !tbaa !18
  %limit = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load double, ptr addrspace(1) %limit, align 8, !tbaa !47
  %sub = fsub double %0, %1
  ret double %sub
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal double @west_depth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %point) #5 gc "statepoint-example" {
entry:
  %limit = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load double, ptr addrspace(1) %limit, align 8, !tbaa !47
  %x = getelementptr inbounds nuw i8, ptr addrspace(1) %point, i64 8
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !18
  %sub = fsub double %0, %1
  ret double %sub
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal double @south_depth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %point) #5 gc "statepoint-example" {
entry:
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %point, i64 16
  %0 = load double, ptr addrspace(1) %y, align 8, !tbaa !22
  %limit = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load double, ptr addrspace(1) %limit, align 8, !tbaa !47
  %sub = fsub double %0, %1
  ret double %sub
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal double @north_depth(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %point) #5 gc "statepoint-example" {
entry:
  %limit = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load double, ptr addrspace(1) %limit, align 8, !tbaa !47
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %point, i64 16
  %1 = load double, ptr addrspace(1) %y, align 8, !tbaa !22
  %sub = fsub double %0, %1
  ret double %sub
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @zoom_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %argument) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %argument, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %0 = load ptr, ptr addrspace(1) %argument, align 8, !tbaa !15
  %cmp.not = icmp eq ptr %0, @Point_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !54
  %x.i = getelementptr inbounds nuw i8, ptr addrspace(1) %argument, i64 8
  %2 = load double, ptr addrspace(1) %x.i, align 8, !tbaa !18
  %x1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load double, ptr addrspace(1) %x1.i, align 8, !tbaa !18
  %sub.i = fsub double %2, %3
  %y.i = getelementptr inbounds nuw i8, ptr addrspace(1) %argument, i64 16
  %4 = load double, ptr addrspace(1) %y.i, align 8, !tbaa !22
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %5 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !22
  %sub3.i = fsub double %4, %5
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i, align 8, !tbaa !15
  %x1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %sub.i, ptr addrspace(1) %x1.i.i, align 8, !tbaa !18
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store double %sub3.i, ptr addrspace(1) %y2.i.i, align 8, !tbaa !22
  %mul.i = fmul double %sub.i, 2.000000e+00
  %mul1.i = fmul double %sub3.i, 2.000000e+00
  %call.i.i5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Point_class, ptr addrspace(1) %call.i.i5, align 8, !tbaa !15
  %x1.i.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i5, i64 8
  store double %mul.i, ptr addrspace(1) %x1.i.i6, align 8, !tbaa !18
  %y2.i.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i5, i64 16
  store double %mul1.i, ptr addrspace(1) %y2.i.i7, align 8, !tbaa !22
  ret ptr addrspace(1) %call.i.i5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @group_clip(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %side) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp15 = icmp sgt i32 %1, 0
  br i1 %cmp15, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %size.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !12
  switch i32 %2, label %cond.false4.i [
    i32 0, label %group_of.exit
    i32 1, label %cond.true3.i
  ]

cond.true3.i:                                     ; preds = %for.cond.cleanup
  %3 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !30
  %cmp.not.i3.i.not.i = icmp eq i32 %4, 0
  br i1 %cmp.not.i3.i.not.i, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %cond.true3.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %cond.true3.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !33
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !34
  br label %group_of.exit

cond.false4.i:                                    ; preds = %for.cond.cleanup
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr @Group, ptr addrspace(1) %class1.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !26
  br label %group_of.exit

group_of.exit:                                    ; preds = %for.cond.cleanup, %list_get.exit.i, %cond.false4.i
  %cond7.i = phi ptr addrspace(1) [ null, %for.cond.cleanup ], [ %6, %list_get.exit.i ], [ %call.i.i, %cond.false4.i ]
  ret ptr addrspace(1) %cond7.i

for.body:                                         ; preds = %for.body.lr.ph, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %if.end ]
  %7 = phi i32 [ %1, %for.body.lr.ph ], [ %30, %if.end ]
  %8 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %9 = load ptr addrspace(1), ptr addrspace(1) %8, align 8, !tbaa !33
  %10 = zext i32 %7 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %10
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %11 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %12 = zext i32 %11 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %12
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv
  %13 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %14 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %15 = load ptr, ptr %14, align 8, !tbaa !43
  %call2 = tail call ptr addrspace(1) %15(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %side) #7
  %tobool.not = icmp eq ptr addrspace(1) %call2, null
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %list_get.exit
  %16 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i = icmp eq ptr addrspace(1) %16, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then
  %17 = load i32, ptr addrspace(1) %size.i8, align 8, !tbaa !12
  %length.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %18 = load i32, ptr addrspace(1) %length.i9, align 8, !tbaa !30
  %cmp.i = icmp eq i32 %17, %18
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %17, 2
  %add.i = add i32 %div.i, %17
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i14, label %new_refs.exit.i

if.then.i.i14:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.then ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i10, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %19 = load i32, ptr addrspace(1) %size.i8, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %19, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %19 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %20 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %22 = zext i32 %21 to i64
  %cmp.not.i.i11 = icmp samesign ult i64 %indvars.iv.i, %22
  br i1 %cmp.not.i.i11, label %checked.exit.i12, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i12:                                 ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i12
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i12
  %23 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %24 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !33
  %arrayidx.i13 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %24, i64 %indvars.iv.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i13, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv.i
  store ptr addrspace(1) %25, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %26 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %18, %lor.lhs.false.i ]
  %27 = phi i32 [ %19, %for.cond.cleanup.i ], [ %17, %lor.lhs.false.i ]
  %28 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %16, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %27, %26
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %29 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !33
  %idxprom24.i = sext i32 %27 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom24.i
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %27, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i8, align 8, !tbaa !12
  br label %if.end

if.end:                                           ; preds = %list_add.exit, %list_get.exit
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %30 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %31 = sext i32 %30 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %31
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !71
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @group_map(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %function) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp13 = icmp sgt i32 %1, 0
  br i1 %cmp13, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %size.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit, %entry
  %call.i6 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 8
  store ptr @Group, ptr addrspace(1) %class1.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i6, align 8, !tbaa !26
  ret ptr addrspace(1) %call.i6

for.body:                                         ; preds = %for.body.lr.ph, %list_add.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_add.exit ]
  %2 = phi i32 [ %1, %for.body.lr.ph ], [ %25, %list_add.exit ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !33
  %5 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %7 = zext i32 %6 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %7
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %map = getelementptr inbounds nuw i8, ptr %9, i64 8
  %10 = load ptr, ptr %map, align 8, !tbaa !57
  %call2 = tail call ptr addrspace(1) %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %function) #7
  %11 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %tobool.not.i = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %list_get.exit
  %12 = load i32, ptr addrspace(1) %size.i7, align 8, !tbaa !12
  %length.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %13 = load i32, ptr addrspace(1) %length.i8, align 8, !tbaa !30
  %cmp.i = icmp eq i32 %12, %13
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %12, 2
  %add.i = add i32 %div.i, %12
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i12, label %new_refs.exit.i

if.then.i.i12:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %list_get.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %list_get.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !30
  %14 = load i32, ptr addrspace(1) %size.i7, align 8, !tbaa !12
  %cmp729.i = icmp sgt i32 %14, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %14 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !29
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %15 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !29
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %16 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !30
  %17 = zext i32 %16 to i64
  %cmp.not.i.i9 = icmp samesign ult i64 %indvars.iv.i, %17
  br i1 %cmp.not.i.i9, label %checked.exit.i10, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i10:                                 ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i10
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i10
  %18 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !33
  %19 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !33
  %arrayidx.i11 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %19, i64 %indvars.iv.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i11, align 8, !tbaa !34
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %18, i64 %indvars.iv.i
  store ptr addrspace(1) %20, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !34
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !35

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %21 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %13, %lor.lhs.false.i ]
  %22 = phi i32 [ %14, %for.cond.cleanup.i ], [ %12, %lor.lhs.false.i ]
  %23 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %11, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %22, %21
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %24 = load ptr addrspace(1), ptr addrspace(1) %23, align 8, !tbaa !33
  %idxprom24.i = sext i32 %22 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %24, i64 %idxprom24.i
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !34
  %inc27.i = add nuw i32 %22, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i7, align 8, !tbaa !12
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %25 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %26 = sext i32 %25 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %26
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !72
}

; Function Attrs: nounwind uwtable
define internal void @group_encode(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %encoder) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %cmp5 = icmp sgt i32 %1, 0
  br i1 %cmp5, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %list_get.exit, %entry
  ret void

for.body:                                         ; preds = %entry, %list_get.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %entry ]
  %2 = phi i32 [ %11, %list_get.exit ], [ %1, %entry ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !29
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !33
  %5 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !30
  %7 = zext i32 %6 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %7
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !34
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !23
  %encode = getelementptr inbounds nuw i8, ptr %9, i64 16
  %10 = load ptr, ptr %encode, align 8, !tbaa !41
  tail call void %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %encoder) #7
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %11 = load i32, ptr addrspace(1) %size, align 8, !tbaa !12
  %12 = sext i32 %11 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %12
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !73
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0}
!8 = !{!"long", !4, i64 0}
!9 = !{!10, !8, i64 8}
!10 = !{!"", !8, i64 0, !8, i64 8, !3, i64 16, !3, i64 20}
!11 = !{!10, !8, i64 0}
!12 = !{!13, !3, i64 8}
!13 = !{!"", !14, i64 0, !3, i64 8}
!14 = !{!"any pointer", !4, i64 0}
!15 = !{!16, !17, i64 0}
!16 = !{!"Object", !4, i64 0, !17, i64 0}
!17 = !{!"p1 _ZTS11ObjectClass", !14, i64 0}
!18 = !{!19, !21, i64 8}
!19 = !{!"", !4, i64 0, !20, i64 0, !21, i64 8, !21, i64 16}
!20 = !{!"p1 _ZTS6Object", !14, i64 0}
!21 = !{!"double", !4, i64 0}
!22 = !{!19, !21, i64 16}
!23 = !{!24, !25, i64 8}
!24 = !{!"Shape", !4, i64 0, !25, i64 8}
!25 = !{!"p1 _ZTS10ShapeClass", !14, i64 0}
!26 = !{!27, !14, i64 0}
!27 = !{!"", !14, i64 0, !4, i64 8, !28, i64 8}
!28 = !{!"p1 _ZTS5Shape", !14, i64 0}
!29 = !{!13, !14, i64 0}
!30 = !{!31, !3, i64 8}
!31 = !{!"", !32, i64 0, !3, i64 8, !3, i64 12}
!32 = !{!"any p2 pointer", !14, i64 0}
!33 = !{!31, !32, i64 0}
!34 = !{!14, !14, i64 0}
!35 = distinct !{!35, !36}
!36 = !{!"llvm.loop.mustprogress"}
!37 = distinct !{!37, !36}
!38 = distinct !{!38, !36}
!39 = distinct !{!39, !36}
!40 = distinct !{!40, !36}
!41 = !{!42, !14, i64 16}
!42 = !{!"ShapeClass", !14, i64 0, !14, i64 8, !14, i64 16}
!43 = !{!42, !14, i64 0}
!44 = !{!45, !46, i64 0}
!45 = !{!"Side", !4, i64 0, !46, i64 0}
!46 = !{!"p1 _ZTS9SideClass", !14, i64 0}
!47 = !{!48, !21, i64 8}
!48 = !{!"", !4, i64 0, !49, i64 0, !21, i64 8}
!49 = !{!"p1 _ZTS4Side", !14, i64 0}
!50 = distinct !{!50, !36}
!51 = !{!52, !53, i64 8}
!52 = !{!"Function", !4, i64 0, !53, i64 8}
!53 = !{!"p1 _ZTS13FunctionClass", !14, i64 0}
!54 = !{!55, !14, i64 0}
!55 = !{!"", !14, i64 0, !4, i64 8, !56, i64 8}
!56 = !{!"p1 _ZTS8Function", !14, i64 0}
!57 = !{!42, !14, i64 8}
!58 = !{!59, !14, i64 0}
!59 = !{!"SideClass", !14, i64 0}
!60 = !{!61, !14, i64 0}
!61 = !{!"FunctionClass", !14, i64 0}
!62 = !{!10, !3, i64 16}
!63 = !{!10, !3, i64 20}
!64 = distinct !{!64, !36}
!65 = distinct !{!65, !36, !66}
!66 = !{!"llvm.loop.peeled.count", i32 1}
!67 = distinct !{!67, !36}
!68 = distinct !{!68, !36}
!69 = distinct !{!69, !36}
!70 = distinct !{!70, !36, !66}
!71 = distinct !{!71, !36}
!72 = distinct !{!72, !36}
!73 = distinct !{!73, !36}
