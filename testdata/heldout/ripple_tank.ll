; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %steps) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 66, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 66, ptr addrspace(1) %length3.i.i, align 8, !tbaa !10
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit.i, %entry
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %checked.exit.i ], [ 0, %entry ]
  %call.i8.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1208) #6
  store i32 150, ptr addrspace(1) %call.i8.i, align 8, !tbaa !2
  %0 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !10
  %1 = zext i32 %0 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %1
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i10.i

if.then.i10.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %2 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !6
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %2, i64 %indvars.iv.i
  store ptr addrspace(1) %call.i8.i, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !11
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 66
  br i1 %exitcond.not.i, label %new_grid.exit, label %for.body.i, !llvm.loop !12

new_grid.exit:                                    ; preds = %checked.exit.i
  %call.i.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 66, i64 noundef 0) #6
  %call1.i.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i22, ptr addrspace(1) %call1.i.i23, align 8, !tbaa !6
  %length3.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i23, i64 8
  store i32 66, ptr addrspace(1) %length3.i.i24, align 8, !tbaa !10
  br label %for.body.i25

for.body.i25:                                     ; preds = %checked.exit.i30, %new_grid.exit
  %indvars.iv.i26 = phi i64 [ %indvars.iv.next.i32, %checked.exit.i30 ], [ 0, %new_grid.exit ]
  %call.i8.i27 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1208) #6
  store i32 150, ptr addrspace(1) %call.i8.i27, align 8, !tbaa !2
  %3 = load i32, ptr addrspace(1) %length3.i.i24, align 8, !tbaa !10
  %4 = zext i32 %3 to i64
  %cmp.not.i.i28 = icmp samesign ult i64 %indvars.iv.i26, %4
  br i1 %cmp.not.i.i28, label %checked.exit.i30, label %if.then.i10.i29

if.then.i10.i29:                                  ; preds = %for.body.i25
  tail call void @llvm.trap()
  unreachable

checked.exit.i30:                                 ; preds = %for.body.i25
  %5 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i23, align 8, !tbaa !6
  %arrayidx.i31 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %indvars.iv.i26
  store ptr addrspace(1) %call.i8.i27, ptr addrspace(1) %arrayidx.i31, align 8, !tbaa !11
  %indvars.iv.next.i32 = add nuw nsw i64 %indvars.iv.i26, 1
  %exitcond.not.i33 = icmp eq i64 %indvars.iv.next.i32, 66
  br i1 %exitcond.not.i33, label %new_grid.exit34, label %for.body.i25, !llvm.loop !12

new_grid.exit34:                                  ; preds = %checked.exit.i30
  %call.i.i35 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 66, i64 noundef 0) #6
  %call1.i.i36 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i35, ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %length3.i.i37 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i36, i64 8
  store i32 66, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  br label %for.body.i38

for.body.i38:                                     ; preds = %checked.exit.i43, %new_grid.exit34
  %indvars.iv.i39 = phi i64 [ %indvars.iv.next.i45, %checked.exit.i43 ], [ 0, %new_grid.exit34 ]
  %call.i8.i40 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1208) #6
  store i32 150, ptr addrspace(1) %call.i8.i40, align 8, !tbaa !2
  %6 = load i32, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  %7 = zext i32 %6 to i64
  %cmp.not.i.i41 = icmp samesign ult i64 %indvars.iv.i39, %7
  br i1 %cmp.not.i.i41, label %checked.exit.i43, label %if.then.i10.i42

if.then.i10.i42:                                  ; preds = %for.body.i38
  tail call void @llvm.trap()
  unreachable

checked.exit.i43:                                 ; preds = %for.body.i38
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %arrayidx.i44 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i39
  store ptr addrspace(1) %call.i8.i40, ptr addrspace(1) %arrayidx.i44, align 8, !tbaa !11
  %indvars.iv.next.i45 = add nuw nsw i64 %indvars.iv.i39, 1
  %exitcond.not.i46 = icmp eq i64 %indvars.iv.next.i45, 66
  br i1 %exitcond.not.i46, label %new_grid.exit47, label %for.body.i38, !llvm.loop !12

new_grid.exit47:                                  ; preds = %checked.exit.i43
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 66, i64 noundef 0) #6
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 66, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !10
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit.i.i, %new_grid.exit47
  %indvars.iv.i.i = phi i64 [ %indvars.iv.next.i.i, %checked.exit.i.i ], [ 0, %new_grid.exit47 ]
  %call.i8.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1208) #6
  store i32 150, ptr addrspace(1) %call.i8.i.i, align 8, !tbaa !2
  %9 = load i32, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !10
  %10 = zext i32 %9 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i.i, %10
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i10.i.i

if.then.i10.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %11 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %indvars.iv.i.i
  store ptr addrspace(1) %call.i8.i.i, ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !11
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, 66
  br i1 %exitcond.not.i.i, label %for.cond.preheader.split.i, label %for.body.i.i, !llvm.loop !12

for.cond.preheader.split.i:                       ; preds = %checked.exit.i.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  br label %for.cond1.preheader.i

for.cond1.preheader.i:                            ; preds = %for.cond.cleanup3.i, %for.cond.preheader.split.i
  %indvars.iv24.i = phi i64 [ 0, %for.cond.preheader.split.i ], [ %indvars.iv.next25.i, %for.cond.cleanup3.i ]
  %13 = trunc nuw nsw i64 %indvars.iv24.i to i32
  %rem.i = urem i32 %13, 22
  %cmp6.i = icmp samesign ugt i32 %rem.i, 3
  %arrayidx.i13.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %indvars.iv24.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i13.i, align 8, !tbaa !11
  %15 = load i32, ptr addrspace(1) %14, align 8, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %.not.i = icmp ult i32 %15, 150
  br i1 %.not.i, label %if.then.i.i, label %for.body4.i

for.cond.cleanup3.i:                              ; preds = %for.body4.i
  %indvars.iv.next25.i = add nuw nsw i64 %indvars.iv24.i, 1
  %exitcond27.not.i = icmp eq i64 %indvars.iv.next25.i, 66
  br i1 %exitcond27.not.i, label %for.cond.preheader, label %for.cond1.preheader.i, !llvm.loop !14

for.cond.preheader:                               ; preds = %for.cond.cleanup3.i
  %cmp236 = icmp sgt i64 %steps, 0
  br i1 %cmp236, label %for.body, label %for.cond.cleanup

for.body4.i:                                      ; preds = %for.cond1.preheader.i, %for.body4.i
  %indvars.iv.i48 = phi i64 [ %indvars.iv.next.i50.1, %for.body4.i ], [ 0, %for.cond1.preheader.i ]
  %cmp5.i = icmp eq i64 %indvars.iv.i48, 40
  %or.cond.i = select i1 %cmp5.i, i1 %cmp6.i, i1 false
  %16 = trunc nuw nsw i64 %indvars.iv.i48 to i32
  %conv.i = uitofp nneg i32 %16 to double
  %mul.i = fmul double %conv.i, 1.000000e-03
  %add.i = fadd double %mul.i, 2.000000e-01
  %cond.i = select i1 %or.cond.i, double 0.000000e+00, double %add.i
  %arrayidx.i49 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i, i64 %indvars.iv.i48
  store double %cond.i, ptr addrspace(1) %arrayidx.i49, align 8, !tbaa !15
  %indvars.iv.next.i50 = or disjoint i64 %indvars.iv.i48, 1
  %17 = trunc nuw nsw i64 %indvars.iv.next.i50 to i32
  %conv.i.1 = uitofp nneg i32 %17 to double
  %mul.i.1 = fmul double %conv.i.1, 1.000000e-03
  %add.i.1 = fadd double %mul.i.1, 2.000000e-01
  %arrayidx.i49.1 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i50
  store double %add.i.1, ptr addrspace(1) %arrayidx.i49.1, align 8, !tbaa !15
  %indvars.iv.next.i50.1 = add nuw nsw i64 %indvars.iv.i48, 2
  %exitcond.not.i51.1 = icmp eq i64 %indvars.iv.next.i50.1, 150
  br i1 %exitcond.not.i51.1, label %for.cond.cleanup3.i, label %for.body4.i, !llvm.loop !17

if.then.i.i:                                      ; preds = %for.cond1.preheader.i
  tail call void @llvm.trap()
  unreachable

for.cond.cleanup:                                 ; preds = %if.end18, %for.cond.preheader
  %now.0.lcssa = phi ptr addrspace(1) [ %call1.i.i23, %for.cond.preheader ], [ %last.0242, %if.end18 ]
  %bright.0.lcssa = phi i64 [ 0, %for.cond.preheader ], [ %bright.1, %if.end18 ]
  tail call void @print_i64(i64 noundef %bright.0.lcssa) #6
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %now.0.lcssa, i64 8
  %18 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !10
  %cmp.not.i.i52 = icmp ugt i32 %18, 33
  br i1 %cmp.not.i.i52, label %row_of.exit61, label %if.then.i.i53

if.then.i.i53:                                    ; preds = %for.cond.cleanup
  tail call void @llvm.trap()
  unreachable

row_of.exit61:                                    ; preds = %for.cond.cleanup
  %19 = load ptr addrspace(1), ptr addrspace(1) %now.0.lcssa, align 8, !tbaa !6
  %arrayidx.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 264
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i55, align 8, !tbaa !11
  %21 = load i32, ptr addrspace(1) %20, align 8, !tbaa !2
  %cmp.not.i = icmp ugt i32 %21, 2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %row_of.exit61
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %row_of.exit61
  %arrayidx28 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 24
  %22 = load double, ptr addrspace(1) %arrayidx28, align 8, !tbaa !15
  tail call void @print_f64(double noundef %22) #6
  %23 = load i32, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  %cmp.not.i.i63 = icmp ugt i32 %23, 23
  br i1 %cmp.not.i.i63, label %row_of.exit73, label %if.then.i.i64

if.then.i.i64:                                    ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

row_of.exit73:                                    ; preds = %checked.exit
  %24 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %arrayidx.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 184
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i66, align 8, !tbaa !11
  %26 = load i32, ptr addrspace(1) %25, align 8, !tbaa !2
  %cmp.not.i74 = icmp ugt i32 %26, 60
  br i1 %cmp.not.i74, label %checked.exit76, label %if.then.i75

if.then.i75:                                      ; preds = %row_of.exit73
  tail call void @llvm.trap()
  unreachable

checked.exit76:                                   ; preds = %row_of.exit73
  %arrayidx35 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 488
  %27 = load double, ptr addrspace(1) %arrayidx35, align 8, !tbaa !15
  tail call void @print_f64(double noundef %27) #6
  ret void

for.body:                                         ; preds = %for.cond.preheader, %if.end18
  %last.0242 = phi ptr addrspace(1) [ %now.0237, %if.end18 ], [ %call1.i.i, %for.cond.preheader ]
  %step.0241 = phi i64 [ %inc20, %if.end18 ], [ 0, %for.cond.preheader ]
  %bright.0240 = phi i64 [ %bright.1, %if.end18 ], [ 0, %for.cond.preheader ]
  %push.0239 = phi double [ %sub, %if.end18 ], [ 3.000000e-01, %for.cond.preheader ]
  %paddle.0238 = phi double [ %add, %if.end18 ], [ 0.000000e+00, %for.cond.preheader ]
  %now.0237 = phi ptr addrspace(1) [ %last.0242, %if.end18 ], [ %call1.i.i23, %for.cond.preheader ]
  %add = fadd double %paddle.0238, %push.0239
  %mul = fmul double %add, 0x3FB70A3D70A3D70A
  %sub = fsub double %push.0239, %mul
  %length.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %now.0237, i64 8
  %28 = load i32, ptr addrspace(1) %length.i99, align 8, !tbaa !10
  %wide.trip.count = zext i32 %28 to i64
  br label %for.body7

for.cond.cleanup6:                                ; preds = %checked.exit114.1
  %sub.i = add i32 %28, -1
  %cmp90.i = icmp sgt i32 %sub.i, 1
  %length.i49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %last.0242, i64 8
  br i1 %cmp90.i, label %for.body.lr.ph.i, label %for.cond.cleanup6.advance.exit_crit_edge

for.cond.cleanup6.advance.exit_crit_edge:         ; preds = %for.cond.cleanup6
  %.pre287 = load i32, ptr addrspace(1) %length.i49.i, align 8, !tbaa !10
  br label %advance.exit

for.body.lr.ph.i:                                 ; preds = %for.cond.cleanup6
  %wide.trip.count100.i = zext nneg i32 %sub.i to i64
  %29 = load i32, ptr addrspace(1) %length.i49.i, align 8, !tbaa !10
  %30 = tail call i32 @llvm.umax.i32(i32 %29, i32 1)
  %umax = zext i32 %30 to i64
  %.phi.trans.insert = getelementptr i8, ptr addrspace(1) %72, i64 8
  %.pre = load ptr addrspace(1), ptr addrspace(1) %.phi.trans.insert, align 8, !tbaa !11
  br label %row_of.exit48.i

for.cond.loopexit.i:                              ; preds = %checked.exit87.i, %row_of.exit60.i
  %exitcond101.not.i = icmp eq i64 %indvars.iv.next97.i, %wide.trip.count100.i
  br i1 %exitcond101.not.i, label %advance.exit, label %row_of.exit48.i, !llvm.loop !18

row_of.exit48.i:                                  ; preds = %for.cond.loopexit.i, %for.body.lr.ph.i
  %31 = phi ptr addrspace(1) [ %.pre, %for.body.lr.ph.i ], [ %34, %for.cond.loopexit.i ]
  %indvars.iv96.i = phi i64 [ 1, %for.body.lr.ph.i ], [ %indvars.iv.next97.i, %for.cond.loopexit.i ]
  %32 = getelementptr ptr addrspace(1), ptr addrspace(1) %72, i64 %indvars.iv96.i
  %arrayidx.i.i78 = getelementptr i8, ptr addrspace(1) %32, i64 -8
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i78, align 8, !tbaa !11
  %indvars.iv.next97.i = add nuw nsw i64 %indvars.iv96.i, 1
  %arrayidx.i47.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %72, i64 %indvars.iv.next97.i
  %34 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i47.i, align 8, !tbaa !11
  %exitcond276.not = icmp eq i64 %indvars.iv96.i, %umax
  br i1 %exitcond276.not, label %if.then.i.i51.i, label %row_of.exit54.i

if.then.i.i51.i:                                  ; preds = %row_of.exit48.i
  tail call void @llvm.trap()
  unreachable

row_of.exit54.i:                                  ; preds = %row_of.exit48.i
  %35 = load ptr addrspace(1), ptr addrspace(1) %last.0242, align 8, !tbaa !6
  %arrayidx.i53.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %35, i64 %indvars.iv96.i
  %36 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i53.i, align 8, !tbaa !11
  %37 = load i32, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !10
  %38 = zext i32 %37 to i64
  %cmp.not.i.i56.i = icmp samesign ult i64 %indvars.iv96.i, %38
  br i1 %cmp.not.i.i56.i, label %row_of.exit60.i, label %if.then.i.i57.i

if.then.i.i57.i:                                  ; preds = %row_of.exit54.i
  tail call void @llvm.trap()
  unreachable

row_of.exit60.i:                                  ; preds = %row_of.exit54.i
  %39 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !6
  %arrayidx.i59.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %39, i64 %indvars.iv96.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i59.i, align 8, !tbaa !11
  %41 = load i32, ptr addrspace(1) %31, align 8, !tbaa !2
  %sub8.i = add i32 %41, -1
  %cmp988.i = icmp sgt i32 %sub8.i, 1
  br i1 %cmp988.i, label %for.body11.lr.ph.i, label %for.cond.loopexit.i

for.body11.lr.ph.i:                               ; preds = %row_of.exit60.i
  %42 = load i32, ptr addrspace(1) %33, align 8, !tbaa !2
  %elements20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %elements.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %elements14.i = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  %elements58.i = getelementptr inbounds nuw i8, ptr addrspace(1) %40, i64 8
  %elements50.i = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %umax.i = tail call i32 @llvm.umax.i32(i32 %42, i32 1)
  %wide.trip.count.i = zext i32 %umax.i to i64
  %wide.trip.count94.i = zext nneg i32 %sub8.i to i64
  br label %for.body11.i

for.body11.i:                                     ; preds = %checked.exit87.i, %for.body11.lr.ph.i
  %indvars.iv.i80 = phi i64 [ 1, %for.body11.lr.ph.i ], [ %indvars.iv.next.i83, %checked.exit87.i ]
  %exitcond.not.i81 = icmp eq i64 %indvars.iv.i80, %wide.trip.count.i
  br i1 %exitcond.not.i81, label %if.then.i.i86, label %checked.exit.i82

if.then.i.i86:                                    ; preds = %for.body11.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i82:                                 ; preds = %for.body11.i
  %43 = load i32, ptr addrspace(1) %34, align 8, !tbaa !2
  %44 = zext i32 %43 to i64
  %cmp.not.i61.i = icmp samesign ult i64 %indvars.iv.i80, %44
  br i1 %cmp.not.i61.i, label %checked.exit69.i, label %if.then.i62.i

if.then.i62.i:                                    ; preds = %checked.exit.i82
  tail call void @llvm.trap()
  unreachable

checked.exit69.i:                                 ; preds = %checked.exit.i82
  %indvars.iv.next.i83 = add nuw nsw i64 %indvars.iv.i80, 1
  %arrayidx.i84 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i79, i64 %indvars.iv.i80
  %45 = load double, ptr addrspace(1) %arrayidx.i84, align 8, !tbaa !15
  %arrayidx18.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements14.i, i64 %indvars.iv.i80
  %46 = load double, ptr addrspace(1) %arrayidx18.i, align 8, !tbaa !15
  %add19.i = fadd double %45, %46
  %arrayidx25.i = getelementptr double, ptr addrspace(1) %31, i64 %indvars.iv.i80
  %47 = load double, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !15
  %add26.i = fadd double %add19.i, %47
  %arrayidx32.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements20.i, i64 %indvars.iv.next.i83
  %48 = load double, ptr addrspace(1) %arrayidx32.i, align 8, !tbaa !15
  %add33.i = fadd double %add26.i, %48
  %arrayidx38.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements20.i, i64 %indvars.iv.i80
  %49 = load double, ptr addrspace(1) %arrayidx38.i, align 8, !tbaa !15
  %mul.i85 = fmul double %49, 4.000000e+00
  %sub39.i = fsub double %add33.i, %mul.i85
  %50 = load i32, ptr addrspace(1) %36, align 8, !tbaa !2
  %51 = zext i32 %50 to i64
  %cmp.not.i79.i = icmp samesign ult i64 %indvars.iv.i80, %51
  br i1 %cmp.not.i79.i, label %checked.exit81.i, label %if.then.i80.i

if.then.i80.i:                                    ; preds = %checked.exit69.i
  tail call void @llvm.trap()
  unreachable

checked.exit81.i:                                 ; preds = %checked.exit69.i
  %52 = load i32, ptr addrspace(1) %40, align 8, !tbaa !2
  %53 = zext i32 %52 to i64
  %cmp.not.i82.i = icmp samesign ult i64 %indvars.iv.i80, %53
  br i1 %cmp.not.i82.i, label %checked.exit87.i, label %if.then.i83.i

if.then.i83.i:                                    ; preds = %checked.exit81.i
  tail call void @llvm.trap()
  unreachable

checked.exit87.i:                                 ; preds = %checked.exit81.i
  %arrayidx54.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements50.i, i64 %indvars.iv.i80
  %54 = load double, ptr addrspace(1) %arrayidx54.i, align 8, !tbaa !15
  %sub55.i = fsub double %49, %54
  %mul56.i = fmul double %sub55.i, 0x3FEFEF9DB22D0E56
  %add57.i = fadd double %49, %mul56.i
  %arrayidx62.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements58.i, i64 %indvars.iv.i80
  %55 = load double, ptr addrspace(1) %arrayidx62.i, align 8, !tbaa !15
  %mul63.i = fmul double %sub39.i, %55
  %add64.i = fadd double %mul63.i, %add57.i
  store double %add64.i, ptr addrspace(1) %arrayidx54.i, align 8, !tbaa !15
  %exitcond95.not.i = icmp eq i64 %indvars.iv.next.i83, %wide.trip.count94.i
  br i1 %exitcond95.not.i, label %for.cond.loopexit.i, label %for.body11.i, !llvm.loop !19

advance.exit:                                     ; preds = %for.cond.loopexit.i, %for.cond.cleanup6.advance.exit_crit_edge
  %56 = phi i32 [ %.pre287, %for.cond.cleanup6.advance.exit_crit_edge ], [ %29, %for.cond.loopexit.i ]
  %cmp.not.i.i.not.i = icmp eq i32 %56, 0
  br i1 %cmp.not.i.i.not.i, label %if.then.i.i.i, label %row_of.exit.lr.ph.i

row_of.exit.lr.ph.i:                              ; preds = %advance.exit
  %sub.i88 = add i32 %56, -1
  %57 = load ptr addrspace(1), ptr addrspace(1) %last.0242, align 8, !tbaa !6
  %58 = load ptr addrspace(1), ptr addrspace(1) %57, align 8, !tbaa !11
  %59 = load i32, ptr addrspace(1) %58, align 8, !tbaa !2
  %arrayidx.i.i89 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 8
  %elements7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %58, i64 8
  %sub13.i = add i32 %56, -2
  %idxprom.i.i = sext i32 %sub13.i to i64
  %arrayidx.i43.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %57, i64 %idxprom.i.i
  %idxprom.i57.i = sext i32 %sub.i88 to i64
  %arrayidx.i58.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %57, i64 %idxprom.i57.i
  %smax.i = tail call i32 @llvm.smax.i32(i32 %59, i32 0)
  %wide.trip.count.i90 = zext nneg i32 %smax.i to i64
  %wide.trip.count71.i = zext i32 %59 to i64
  %exitcond.not.i92231 = icmp slt i32 %59, 1
  br i1 %exitcond.not.i92231, label %reflect.exit, label %for.body.i93.lr.ph

for.body.i93.lr.ph:                               ; preds = %row_of.exit.lr.ph.i
  %cmp.not.i.i19.not.i = icmp eq i32 %56, 1
  br i1 %cmp.not.i.i19.not.i, label %if.then.i.i20.i, label %for.body.i93.lr.ph.split

for.body.i93.lr.ph.split:                         ; preds = %for.body.i93.lr.ph
  %60 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i89, align 8, !tbaa !11
  %61 = load i32, ptr addrspace(1) %60, align 8, !tbaa !2
  %62 = zext i32 %61 to i64
  %elements.i96 = getelementptr inbounds nuw i8, ptr addrspace(1) %60, i64 8
  br label %for.body.i93

if.then.i.i.i:                                    ; preds = %advance.exit
  tail call void @llvm.trap()
  unreachable

for.body.i93:                                     ; preds = %for.body.i93.lr.ph.split, %checked.exit68.i
  %indvars.iv.i91232 = phi i64 [ 0, %for.body.i93.lr.ph.split ], [ %indvars.iv.next.i98, %checked.exit68.i ]
  %exitcond277.not = icmp eq i64 %indvars.iv.i91232, %62
  br i1 %exitcond277.not, label %if.then.i.i95, label %row_of.exit36.i

if.then.i.i20.i:                                  ; preds = %for.body.i93.lr.ph
  tail call void @llvm.trap()
  unreachable

if.then.i.i95:                                    ; preds = %for.body.i93
  tail call void @llvm.trap()
  unreachable

row_of.exit36.i:                                  ; preds = %for.body.i93
  %exitcond72.not.i = icmp eq i64 %indvars.iv.i91232, %wide.trip.count71.i
  br i1 %exitcond72.not.i, label %if.then.i38.i, label %checked.exit39.i

if.then.i38.i:                                    ; preds = %row_of.exit36.i
  tail call void @llvm.trap()
  unreachable

checked.exit39.i:                                 ; preds = %row_of.exit36.i
  %arrayidx.i97 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i96, i64 %indvars.iv.i91232
  %63 = load double, ptr addrspace(1) %arrayidx.i97, align 8, !tbaa !15
  %arrayidx12.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements7.i, i64 %indvars.iv.i91232
  store double %63, ptr addrspace(1) %arrayidx12.i, align 8, !tbaa !15
  %64 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i43.i, align 8, !tbaa !11
  %65 = load i32, ptr addrspace(1) %64, align 8, !tbaa !2
  %66 = zext i32 %65 to i64
  %cmp.not.i51.i = icmp samesign ult i64 %indvars.iv.i91232, %66
  br i1 %cmp.not.i51.i, label %checked.exit53.i, label %if.then.i52.i

if.then.i52.i:                                    ; preds = %checked.exit39.i
  tail call void @llvm.trap()
  unreachable

checked.exit53.i:                                 ; preds = %checked.exit39.i
  %67 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i58.i, align 8, !tbaa !11
  %68 = load i32, ptr addrspace(1) %67, align 8, !tbaa !2
  %69 = zext i32 %68 to i64
  %cmp.not.i66.i = icmp samesign ult i64 %indvars.iv.i91232, %69
  br i1 %cmp.not.i66.i, label %checked.exit68.i, label %if.then.i67.i

if.then.i67.i:                                    ; preds = %checked.exit53.i
  tail call void @llvm.trap()
  unreachable

checked.exit68.i:                                 ; preds = %checked.exit53.i
  %elements15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %64, i64 8
  %arrayidx21.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements15.i, i64 %indvars.iv.i91232
  %70 = load double, ptr addrspace(1) %arrayidx21.i, align 8, !tbaa !15
  %elements23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  %arrayidx28.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements23.i, i64 %indvars.iv.i91232
  store double %70, ptr addrspace(1) %arrayidx28.i, align 8, !tbaa !15
  %indvars.iv.next.i98 = add nuw nsw i64 %indvars.iv.i91232, 1
  %exitcond.not.i92 = icmp eq i64 %indvars.iv.next.i98, %wide.trip.count.i90
  br i1 %exitcond.not.i92, label %reflect.exit, label %for.body.i93

reflect.exit:                                     ; preds = %checked.exit68.i, %row_of.exit.lr.ph.i
  %71 = and i64 %step.0241, 3
  %cmp11 = icmp eq i64 %71, 0
  %cmp57.i = icmp sgt i32 %sub.i88, 0
  %or.cond = and i1 %cmp11, %cmp57.i
  br i1 %or.cond, label %for.body.lr.ph.i117, label %if.end

for.body7:                                        ; preds = %checked.exit114.1, %for.body
  %indvars.iv = phi i64 [ 0, %for.body ], [ %indvars.iv.next.1, %checked.exit114.1 ]
  %exitcond.not = icmp eq i64 %indvars.iv, %wide.trip.count
  br i1 %exitcond.not, label %if.then.i.i101, label %row_of.exit111

if.then.i.i101:                                   ; preds = %checked.exit114, %for.body7
  tail call void @llvm.trap()
  unreachable

row_of.exit111:                                   ; preds = %for.body7
  %72 = load ptr addrspace(1), ptr addrspace(1) %now.0237, align 8, !tbaa !6
  %arrayidx.i103 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %72, i64 %indvars.iv
  %73 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i103, align 8, !tbaa !11
  %74 = load i32, ptr addrspace(1) %73, align 8, !tbaa !2
  %cmp.not.i112.not = icmp eq i32 %74, 0
  br i1 %cmp.not.i112.not, label %if.then.i113, label %checked.exit114

if.then.i113:                                     ; preds = %row_of.exit111.1, %row_of.exit111
  tail call void @llvm.trap()
  unreachable

checked.exit114:                                  ; preds = %row_of.exit111
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %73, i64 8
  store double %add, ptr addrspace(1) %elements, align 8, !tbaa !15
  %indvars.iv.next = or disjoint i64 %indvars.iv, 1
  %exitcond.not.1 = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not.1, label %if.then.i.i101, label %row_of.exit111.1

row_of.exit111.1:                                 ; preds = %checked.exit114
  %arrayidx.i103.1 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %72, i64 %indvars.iv.next
  %75 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i103.1, align 8, !tbaa !11
  %76 = load i32, ptr addrspace(1) %75, align 8, !tbaa !2
  %cmp.not.i112.not.1 = icmp eq i32 %76, 0
  br i1 %cmp.not.i112.not.1, label %if.then.i113, label %checked.exit114.1

checked.exit114.1:                                ; preds = %row_of.exit111.1
  %elements.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %75, i64 8
  store double %add, ptr addrspace(1) %elements.1, align 8, !tbaa !15
  %indvars.iv.next.1 = add nuw nsw i64 %indvars.iv, 2
  %exitcond275.not.1 = icmp eq i64 %indvars.iv.next.1, 66
  br i1 %exitcond275.not.1, label %for.cond.cleanup6, label %for.body7, !llvm.loop !20

for.body.lr.ph.i117:                              ; preds = %reflect.exit
  %wide.trip.count63.i = zext nneg i32 %sub.i88 to i64
  %77 = load i32, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  %78 = zext i32 %77 to i64
  br label %row_of.exit33.i

for.cond.loopexit.i119:                           ; preds = %checked.exit54.i, %row_of.exit39.i
  %exitcond64.not.i = icmp eq i64 %indvars.iv.next61.i, %wide.trip.count63.i
  br i1 %exitcond64.not.i, label %if.end, label %row_of.exit33.i, !llvm.loop !21

row_of.exit33.i:                                  ; preds = %for.cond.loopexit.i119, %for.body.lr.ph.i117
  %79 = phi ptr addrspace(1) [ %58, %for.body.lr.ph.i117 ], [ %80, %for.cond.loopexit.i119 ]
  %indvars.iv60.i = phi i64 [ 0, %for.body.lr.ph.i117 ], [ %indvars.iv.next61.i, %for.cond.loopexit.i119 ]
  %indvars.iv.next61.i = add nuw nsw i64 %indvars.iv60.i, 1
  %arrayidx.i32.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %57, i64 %indvars.iv.next61.i
  %80 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i32.i, align 8, !tbaa !11
  %exitcond279.not = icmp eq i64 %indvars.iv60.i, %78
  br i1 %exitcond279.not, label %if.then.i.i36.i, label %row_of.exit39.i

if.then.i.i36.i:                                  ; preds = %row_of.exit33.i
  tail call void @llvm.trap()
  unreachable

row_of.exit39.i:                                  ; preds = %row_of.exit33.i
  %81 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %arrayidx.i38.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %81, i64 %indvars.iv60.i
  %82 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i38.i, align 8, !tbaa !11
  %83 = load i32, ptr addrspace(1) %79, align 8, !tbaa !2
  %sub5.i = add i32 %83, -1
  %cmp655.i = icmp sgt i32 %sub5.i, 0
  br i1 %cmp655.i, label %for.body8.lr.ph.i, label %for.cond.loopexit.i119

for.body8.lr.ph.i:                                ; preds = %row_of.exit39.i
  %elements.i120 = getelementptr inbounds nuw i8, ptr addrspace(1) %79, i64 8
  %elements31.i = getelementptr inbounds nuw i8, ptr addrspace(1) %82, i64 8
  %elements18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %80, i64 8
  %wide.trip.count.i121 = zext nneg i32 %sub5.i to i64
  %84 = load i32, ptr addrspace(1) %80, align 8, !tbaa !2
  %85 = zext i32 %84 to i64
  br label %checked.exit42.i

checked.exit42.i:                                 ; preds = %checked.exit54.i, %for.body8.lr.ph.i
  %indvars.iv.i122 = phi i64 [ 0, %for.body8.lr.ph.i ], [ %indvars.iv.next.i123, %checked.exit54.i ]
  %indvars.iv.next.i123 = add nuw nsw i64 %indvars.iv.i122, 1
  %exitcond278.not = icmp eq i64 %indvars.iv.i122, %85
  br i1 %exitcond278.not, label %if.then.i44.i, label %checked.exit48.i

if.then.i44.i:                                    ; preds = %checked.exit42.i
  tail call void @llvm.trap()
  unreachable

checked.exit48.i:                                 ; preds = %checked.exit42.i
  %86 = load i32, ptr addrspace(1) %82, align 8, !tbaa !2
  %87 = zext i32 %86 to i64
  %cmp.not.i49.i = icmp samesign ult i64 %indvars.iv.i122, %87
  br i1 %cmp.not.i49.i, label %checked.exit54.i, label %if.then.i50.i

if.then.i50.i:                                    ; preds = %checked.exit48.i
  tail call void @llvm.trap()
  unreachable

checked.exit54.i:                                 ; preds = %checked.exit48.i
  %arrayidx.i124 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i120, i64 %indvars.iv.next.i123
  %88 = load double, ptr addrspace(1) %arrayidx.i124, align 8, !tbaa !15
  %arrayidx16.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i120, i64 %indvars.iv.i122
  %89 = load double, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !15
  %sub17.i = fsub double %88, %89
  %mul.i125 = fmul double %sub17.i, %sub17.i
  %arrayidx22.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements18.i, i64 %indvars.iv.i122
  %90 = load double, ptr addrspace(1) %arrayidx22.i, align 8, !tbaa !15
  %sub28.i = fsub double %90, %89
  %mul29.i = fmul double %sub28.i, %sub28.i
  %add30.i = fadd double %mul.i125, %mul29.i
  %91 = tail call double @llvm.sqrt.f64(double %add30.i)
  %arrayidx35.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements31.i, i64 %indvars.iv.i122
  %92 = load double, ptr addrspace(1) %arrayidx35.i, align 8, !tbaa !15
  %mul36.i = fmul double %92, 0x3FEFAE147AE147AE
  %cmp37.i = fcmp ogt double %91, %mul36.i
  %cond.i126 = select i1 %cmp37.i, double %91, double %mul36.i
  store double %cond.i126, ptr addrspace(1) %arrayidx35.i, align 8, !tbaa !15
  %exitcond.not.i127 = icmp eq i64 %indvars.iv.next.i123, %wide.trip.count.i121
  br i1 %exitcond.not.i127, label %for.cond.loopexit.i119, label %checked.exit42.i, !llvm.loop !22

if.end:                                           ; preds = %for.cond.loopexit.i119, %reflect.exit
  %93 = and i64 %step.0241, 15
  %cmp13 = icmp eq i64 %93, 0
  br i1 %cmp13, label %if.then14, label %if.end18

if.then14:                                        ; preds = %if.end
  %94 = load i32, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  %div.i = sdiv i32 %94, 2
  %cmp.not.i.i.not.i129 = icmp eq i32 %94, 0
  br i1 %cmp.not.i.i.not.i129, label %if.then.i.i.i158, label %row_of.exit.i130

if.then.i.i.i158:                                 ; preds = %if.then14
  tail call void @llvm.trap()
  unreachable

row_of.exit.i130:                                 ; preds = %if.then14
  %95 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %96 = load ptr addrspace(1), ptr addrspace(1) %95, align 8, !tbaa !11
  %97 = load i32, ptr addrspace(1) %96, align 8, !tbaa !2
  %div2.i = sdiv i32 %97, 2
  %cmp.i.i.i = icmp slt i32 %94, -1
  br i1 %cmp.i.i.i, label %if.then.i.i25.i, label %new_refs.exit.i.i

if.then.i.i25.i:                                  ; preds = %row_of.exit.i130
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %row_of.exit.i130
  %conv.i.i.i = zext nneg i32 %div.i to i64
  %call.i.i.i131 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #6
  %call1.i.i.i132 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i131, ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %length3.i.i.i133 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i132, i64 8
  store i32 %div.i, ptr addrspace(1) %length3.i.i.i133, align 8, !tbaa !10
  %.off.i = add i32 %94, 1
  %cmp11.not.i.i = icmp ult i32 %.off.i, 3
  br i1 %cmp11.not.i.i, label %new_grid.exit.i, label %for.body.lr.ph.i.i

for.body.lr.ph.i.i:                               ; preds = %new_refs.exit.i.i
  %cmp.i6.i.i = icmp slt i32 %97, -1
  %conv.i7.i.i = zext nneg i32 %div2.i to i64
  %mul.i.i.i = shl nuw nsw i64 %conv.i7.i.i, 3
  %add1.i.i.i = add nuw nsw i64 %mul.i.i.i, 15
  %and.i.i.i = and i64 %add1.i.i.i, 34359738360
  br i1 %cmp.i6.i.i, label %if.then.i9.i.i, label %for.body.i.i134

for.body.i.i134:                                  ; preds = %for.body.lr.ph.i.i, %checked.exit.i.i138
  %indvars.iv.i.i135 = phi i64 [ %indvars.iv.next.i.i140, %checked.exit.i.i138 ], [ 0, %for.body.lr.ph.i.i ]
  %call.i8.i.i136 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #6
  store i32 %div2.i, ptr addrspace(1) %call.i8.i.i136, align 8, !tbaa !2
  %98 = load i32, ptr addrspace(1) %length3.i.i.i133, align 8, !tbaa !10
  %99 = zext i32 %98 to i64
  %cmp.not.i.i24.i = icmp samesign ult i64 %indvars.iv.i.i135, %99
  br i1 %cmp.not.i.i24.i, label %checked.exit.i.i138, label %if.then.i10.i.i137

if.then.i9.i.i:                                   ; preds = %for.body.lr.ph.i.i
  tail call void @llvm.trap()
  unreachable

if.then.i10.i.i137:                               ; preds = %for.body.i.i134
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i138:                              ; preds = %for.body.i.i134
  %100 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %arrayidx.i.i139 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %100, i64 %indvars.iv.i.i135
  store ptr addrspace(1) %call.i8.i.i136, ptr addrspace(1) %arrayidx.i.i139, align 8, !tbaa !11
  %indvars.iv.next.i.i140 = add nuw nsw i64 %indvars.iv.i.i135, 1
  %exitcond.not.i.i141 = icmp eq i64 %indvars.iv.next.i.i140, %conv.i.i.i
  br i1 %exitcond.not.i.i141, label %new_grid.exit.i, label %for.body.i.i134, !llvm.loop !12

new_grid.exit.i:                                  ; preds = %checked.exit.i.i138, %new_refs.exit.i.i
  %101 = phi i32 [ %div.i, %new_refs.exit.i.i ], [ %98, %checked.exit.i.i138 ]
  %cmp60.i = icmp sgt i32 %101, 0
  br i1 %cmp60.i, label %for.body.lr.ph.i142, label %count_above.exit

for.body.lr.ph.i142:                              ; preds = %new_grid.exit.i
  %102 = load i32, ptr addrspace(1) %length3.i.i37, align 8, !tbaa !10
  %103 = zext i32 %102 to i64
  %wide.trip.count70.i = zext nneg i32 %101 to i64
  %104 = add nuw nsw i64 %103, 1
  %105 = lshr i64 %104, 1
  %106 = lshr i64 %103, 1
  br label %for.body.i143

for.body.i143:                                    ; preds = %for.cond.cleanup12.i, %for.body.lr.ph.i142
  %indvars.iv65.i = phi i64 [ 0, %for.body.lr.ph.i142 ], [ %indvars.iv.next66.i, %for.cond.cleanup12.i ]
  %exitcond283.not = icmp eq i64 %indvars.iv65.i, %105
  br i1 %exitcond283.not, label %if.then.i.i28.i, label %row_of.exit31.i

if.then.i.i28.i:                                  ; preds = %for.body.i143
  tail call void @llvm.trap()
  unreachable

row_of.exit31.i:                                  ; preds = %for.body.i143
  %107 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i36, align 8, !tbaa !6
  %sext.i = shl i64 %indvars.iv65.i, 33
  %108 = ashr exact i64 %sext.i, 29
  %arrayidx.i30.i = getelementptr inbounds i8, ptr addrspace(1) %107, i64 %108
  %109 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i30.i, align 8, !tbaa !11
  %exitcond285.not = icmp eq i64 %indvars.iv65.i, %106
  br i1 %exitcond285.not, label %if.then.i.i34.i, label %row_of.exit45.i

if.then.i.i34.i:                                  ; preds = %row_of.exit31.i
  tail call void @llvm.trap()
  unreachable

row_of.exit45.i:                                  ; preds = %row_of.exit31.i
  %110 = shl i64 %indvars.iv65.i, 33
  %111 = ashr exact i64 %110, 29
  %112 = getelementptr i8, ptr addrspace(1) %107, i64 %111
  %arrayidx.i37.i = getelementptr i8, ptr addrspace(1) %112, i64 8
  %113 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i37.i, align 8, !tbaa !11
  %114 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %arrayidx.i44.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %114, i64 %indvars.iv65.i
  %115 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i44.i, align 8, !tbaa !11
  %116 = load i32, ptr addrspace(1) %115, align 8, !tbaa !2
  %cmp1158.i = icmp sgt i32 %116, 0
  br i1 %cmp1158.i, label %for.body13.lr.ph.i, label %for.cond.cleanup12.i

for.body13.lr.ph.i:                               ; preds = %row_of.exit45.i
  %elements.i144 = getelementptr inbounds nuw i8, ptr addrspace(1) %109, i64 8
  %117 = load i32, ptr addrspace(1) %109, align 8, !tbaa !2
  %elements25.i = getelementptr inbounds nuw i8, ptr addrspace(1) %113, i64 8
  %elements41.i = getelementptr inbounds nuw i8, ptr addrspace(1) %115, i64 8
  %118 = zext i32 %117 to i64
  %wide.trip.count.i145 = zext nneg i32 %116 to i64
  %119 = add nuw nsw i64 %118, 1
  %120 = lshr i64 %119, 1
  %121 = lshr i64 %118, 1
  br label %for.body13.i

for.cond.cleanup12.i:                             ; preds = %checked.exit57.i, %row_of.exit45.i
  %indvars.iv.next66.i = add nuw nsw i64 %indvars.iv65.i, 1
  %exitcond71.not.i = icmp eq i64 %indvars.iv.next66.i, %wide.trip.count70.i
  br i1 %exitcond71.not.i, label %for.cond1.preheader.lr.ph.i, label %for.body.i143, !llvm.loop !23

for.body13.i:                                     ; preds = %checked.exit57.i, %for.body13.lr.ph.i
  %indvars.iv.i146 = phi i64 [ 0, %for.body13.lr.ph.i ], [ %indvars.iv.next.i156, %checked.exit57.i ]
  %122 = shl nuw i64 %indvars.iv.i146, 1
  %exitcond280.not = icmp eq i64 %indvars.iv.i146, %120
  br i1 %exitcond280.not, label %if.then.i.i148, label %checked.exit.i149

if.then.i.i148:                                   ; preds = %for.body13.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i149:                                ; preds = %for.body13.i
  %sext82.i = shl i64 %indvars.iv.i146, 33
  %idxprom.i150 = ashr exact i64 %sext82.i, 32
  %123 = or disjoint i64 %122, 1
  %exitcond282.not = icmp eq i64 %indvars.iv.i146, %121
  br i1 %exitcond282.not, label %if.then.i47.i, label %checked.exit48.i151

if.then.i47.i:                                    ; preds = %checked.exit.i149
  tail call void @llvm.trap()
  unreachable

checked.exit48.i151:                              ; preds = %checked.exit.i149
  %sext83.i = shl i64 %123, 32
  %idxprom22.i = ashr exact i64 %sext83.i, 32
  %124 = load i32, ptr addrspace(1) %113, align 8, !tbaa !2
  %125 = zext i32 %124 to i64
  %cmp.not.i49.i152 = icmp samesign ult i64 %122, %125
  br i1 %cmp.not.i49.i152, label %checked.exit51.i, label %if.then.i50.i153

if.then.i50.i153:                                 ; preds = %checked.exit48.i151
  tail call void @llvm.trap()
  unreachable

checked.exit51.i:                                 ; preds = %checked.exit48.i151
  %cmp.not.i52.i = icmp samesign ult i64 %123, %125
  br i1 %cmp.not.i52.i, label %checked.exit57.i, label %if.then.i53.i

if.then.i53.i:                                    ; preds = %checked.exit51.i
  tail call void @llvm.trap()
  unreachable

checked.exit57.i:                                 ; preds = %checked.exit51.i
  %arrayidx.i154 = getelementptr inbounds double, ptr addrspace(1) %elements.i144, i64 %idxprom.i150
  %126 = load double, ptr addrspace(1) %arrayidx.i154, align 8, !tbaa !15
  %arrayidx23.i = getelementptr inbounds double, ptr addrspace(1) %elements.i144, i64 %idxprom22.i
  %127 = load double, ptr addrspace(1) %arrayidx23.i, align 8, !tbaa !15
  %add24.i = fadd double %126, %127
  %arrayidx30.i = getelementptr inbounds double, ptr addrspace(1) %elements25.i, i64 %idxprom.i150
  %128 = load double, ptr addrspace(1) %arrayidx30.i, align 8, !tbaa !15
  %add31.i = fadd double %add24.i, %128
  %arrayidx38.i155 = getelementptr inbounds double, ptr addrspace(1) %elements25.i, i64 %idxprom22.i
  %129 = load double, ptr addrspace(1) %arrayidx38.i155, align 8, !tbaa !15
  %add39.i = fadd double %add31.i, %129
  %mul40.i = fmul double %add39.i, 2.500000e-01
  %arrayidx45.i = getelementptr inbounds nuw double, ptr addrspace(1) %elements41.i, i64 %indvars.iv.i146
  store double %mul40.i, ptr addrspace(1) %arrayidx45.i, align 8, !tbaa !15
  %indvars.iv.next.i156 = add nuw nsw i64 %indvars.iv.i146, 1
  %exitcond.not.i157 = icmp eq i64 %indvars.iv.next.i156, %wide.trip.count.i145
  br i1 %exitcond.not.i157, label %for.cond.cleanup12.i, label %for.body13.i, !llvm.loop !24

for.cond1.preheader.lr.ph.i:                      ; preds = %for.cond.cleanup12.i
  %130 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i132, align 8, !tbaa !6
  %wide.trip.count41.i = zext nneg i32 %101 to i64
  br label %row_of.exit.lr.ph.i160

row_of.exit.lr.ph.i160:                           ; preds = %for.cond.cleanup4.i, %for.cond1.preheader.lr.ph.i
  %indvars.iv38.i = phi i64 [ 0, %for.cond1.preheader.lr.ph.i ], [ %indvars.iv.next39.i, %for.cond.cleanup4.i ]
  %count.030.i = phi i32 [ 0, %for.cond1.preheader.lr.ph.i ], [ %count.127.i.lcssa, %for.cond.cleanup4.i ]
  %arrayidx.i.i161 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %130, i64 %indvars.iv38.i
  %131 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i161, align 8, !tbaa !11
  %132 = load i32, ptr addrspace(1) %131, align 8, !tbaa !2
  %elements.i162 = getelementptr inbounds nuw i8, ptr addrspace(1) %131, i64 8
  %smax.i163 = tail call i32 @llvm.smax.i32(i32 %132, i32 0)
  %wide.trip.count.i164 = zext nneg i32 %smax.i163 to i64
  %exitcond.not.i167233 = icmp slt i32 %132, 1
  br i1 %exitcond.not.i167233, label %for.cond.cleanup4.i, label %row_of.exit22.i.preheader

row_of.exit22.i.preheader:                        ; preds = %row_of.exit.lr.ph.i160
  %wide.trip.count36.i = zext nneg i32 %132 to i64
  %133 = add nsw i64 %wide.trip.count.i164, -1
  %.not = icmp ult i64 %133, %wide.trip.count36.i
  br i1 %.not, label %row_of.exit22.i.preheader353, label %if.then.i.i171

row_of.exit22.i.preheader353:                     ; preds = %row_of.exit22.i.preheader
  %xtraiter = and i64 %wide.trip.count.i164, 3
  %134 = icmp slt i32 %132, 4
  br i1 %134, label %row_of.exit22.i.epil.preheader, label %row_of.exit22.i.preheader353.new

row_of.exit22.i.preheader353.new:                 ; preds = %row_of.exit22.i.preheader353
  %unroll_iter = and i64 %wide.trip.count.i164, 2147483644
  br label %row_of.exit22.i

for.cond.cleanup4.i.loopexit.unr-lcssa:           ; preds = %row_of.exit22.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup4.i, label %row_of.exit22.i.epil.preheader

row_of.exit22.i.epil.preheader:                   ; preds = %for.cond.cleanup4.i.loopexit.unr-lcssa, %row_of.exit22.i.preheader353
  %count.127.i235.epil.init = phi i32 [ %count.030.i, %row_of.exit22.i.preheader353 ], [ %count.2.i.3, %for.cond.cleanup4.i.loopexit.unr-lcssa ]
  %indvars.iv.i166234.epil.init = phi i64 [ 0, %row_of.exit22.i.preheader353 ], [ %indvars.iv.next.i170.3, %for.cond.cleanup4.i.loopexit.unr-lcssa ]
  %lcmp.mod385 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod385)
  br label %row_of.exit22.i.epil

row_of.exit22.i.epil:                             ; preds = %row_of.exit22.i.epil, %row_of.exit22.i.epil.preheader
  %count.127.i235.epil = phi i32 [ %count.2.i.epil, %row_of.exit22.i.epil ], [ %count.127.i235.epil.init, %row_of.exit22.i.epil.preheader ]
  %indvars.iv.i166234.epil = phi i64 [ %indvars.iv.next.i170.epil, %row_of.exit22.i.epil ], [ %indvars.iv.i166234.epil.init, %row_of.exit22.i.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %row_of.exit22.i.epil ], [ 0, %row_of.exit22.i.epil.preheader ]
  %arrayidx.i169.epil = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i162, i64 %indvars.iv.i166234.epil
  %135 = load double, ptr addrspace(1) %arrayidx.i169.epil, align 8, !tbaa !15
  %cmp10.i.epil = fcmp ogt double %135, 5.000000e-02
  %inc.i.epil = zext i1 %cmp10.i.epil to i32
  %count.2.i.epil = add i32 %count.127.i235.epil, %inc.i.epil
  %indvars.iv.next.i170.epil = add nuw nsw i64 %indvars.iv.i166234.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup4.i, label %row_of.exit22.i.epil, !llvm.loop !25

for.cond.cleanup4.i:                              ; preds = %for.cond.cleanup4.i.loopexit.unr-lcssa, %row_of.exit22.i.epil, %row_of.exit.lr.ph.i160
  %count.127.i.lcssa = phi i32 [ %count.030.i, %row_of.exit.lr.ph.i160 ], [ %count.2.i.3, %for.cond.cleanup4.i.loopexit.unr-lcssa ], [ %count.2.i.epil, %row_of.exit22.i.epil ]
  %indvars.iv.next39.i = add nuw nsw i64 %indvars.iv38.i, 1
  %exitcond42.not.i = icmp eq i64 %indvars.iv.next39.i, %wide.trip.count41.i
  br i1 %exitcond42.not.i, label %count_above.exit.loopexit, label %row_of.exit.lr.ph.i160, !llvm.loop !27

row_of.exit22.i:                                  ; preds = %row_of.exit22.i, %row_of.exit22.i.preheader353.new
  %count.127.i235 = phi i32 [ %count.030.i, %row_of.exit22.i.preheader353.new ], [ %count.2.i.3, %row_of.exit22.i ]
  %indvars.iv.i166234 = phi i64 [ 0, %row_of.exit22.i.preheader353.new ], [ %indvars.iv.next.i170.3, %row_of.exit22.i ]
  %niter = phi i64 [ 0, %row_of.exit22.i.preheader353.new ], [ %niter.next.3, %row_of.exit22.i ]
  %arrayidx.i169 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i162, i64 %indvars.iv.i166234
  %136 = load double, ptr addrspace(1) %arrayidx.i169, align 8, !tbaa !15
  %cmp10.i = fcmp ogt double %136, 5.000000e-02
  %inc.i = zext i1 %cmp10.i to i32
  %count.2.i = add i32 %count.127.i235, %inc.i
  %137 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i162, i64 %indvars.iv.i166234
  %arrayidx.i169.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %137, i64 8
  %138 = load double, ptr addrspace(1) %arrayidx.i169.1, align 8, !tbaa !15
  %cmp10.i.1 = fcmp ogt double %138, 5.000000e-02
  %inc.i.1 = zext i1 %cmp10.i.1 to i32
  %count.2.i.1 = add i32 %count.2.i, %inc.i.1
  %139 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i162, i64 %indvars.iv.i166234
  %arrayidx.i169.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %139, i64 16
  %140 = load double, ptr addrspace(1) %arrayidx.i169.2, align 8, !tbaa !15
  %cmp10.i.2 = fcmp ogt double %140, 5.000000e-02
  %inc.i.2 = zext i1 %cmp10.i.2 to i32
  %count.2.i.2 = add i32 %count.2.i.1, %inc.i.2
  %141 = getelementptr inbounds nuw double, ptr addrspace(1) %elements.i162, i64 %indvars.iv.i166234
  %arrayidx.i169.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %141, i64 24
  %142 = load double, ptr addrspace(1) %arrayidx.i169.3, align 8, !tbaa !15
  %cmp10.i.3 = fcmp ogt double %142, 5.000000e-02
  %inc.i.3 = zext i1 %cmp10.i.3 to i32
  %count.2.i.3 = add i32 %count.2.i.2, %inc.i.3
  %indvars.iv.next.i170.3 = add nuw nsw i64 %indvars.iv.i166234, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %for.cond.cleanup4.i.loopexit.unr-lcssa, label %row_of.exit22.i

if.then.i.i171:                                   ; preds = %row_of.exit22.i.preheader
  tail call void @llvm.trap()
  unreachable

count_above.exit.loopexit:                        ; preds = %for.cond.cleanup4.i
  %143 = sext i32 %count.127.i.lcssa to i64
  br label %count_above.exit

count_above.exit:                                 ; preds = %new_grid.exit.i, %count_above.exit.loopexit
  %count.0.lcssa.i = phi i64 [ 0, %new_grid.exit.i ], [ %143, %count_above.exit.loopexit ]
  %add17 = add i64 %bright.0240, %count.0.lcssa.i
  br label %if.end18

if.end18:                                         ; preds = %count_above.exit, %if.end
  %bright.1 = phi i64 [ %add17, %count_above.exit ], [ %bright.0240, %if.end ]
  %inc20 = add nuw nsw i64 %step.0241, 1
  %exitcond286.not = icmp eq i64 %inc20, %steps
  br i1 %exitcond286.not, label %for.cond.cleanup, label %for.body, !llvm.loop !28
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local void @print_f64(double noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #5

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #6 = { nobuiltin nounwind "no-builtins" }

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
!11 = !{!9, !9, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = !{!16, !16, i64 0}
!16 = !{!"double", !4, i64 0}
!17 = distinct !{!17, !13}
!18 = distinct !{!18, !13}
!19 = distinct !{!19, !13}
!20 = distinct !{!20, !13}
!21 = distinct !{!21, !13}
!22 = distinct !{!22, !13}
!23 = distinct !{!23, !13}
!24 = distinct !{!24, !13}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.unroll.disable"}
!27 = distinct !{!27, !13}
!28 = distinct !{!28, !13}
