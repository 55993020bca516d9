; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %pixels) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double 0.000000e+00, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i, align 8, !tbaa !9
  %z3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store double 0.000000e+00, ptr addrspace(1) %z3.i, align 8, !tbaa !10
  %call.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double -5.000000e+00, ptr addrspace(1) %call.i23, align 8, !tbaa !6
  %y2.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 8
  store double 8.000000e+00, ptr addrspace(1) %y2.i24, align 8, !tbaa !9
  %z3.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 16
  store double -2.000000e+00, ptr addrspace(1) %z3.i25, align 8, !tbaa !10
  %cmp1738 = icmp sgt i64 %pixels, 0
  br i1 %cmp1738, label %for.cond21.preheader.lr.ph, label %for.cond.cleanup19

for.cond21.preheader.lr.ph:                       ; preds = %for.cond.cleanup
  %conv29 = uitofp nneg i64 %pixels to double
  br label %for.body26.lr.ph

for.body:                                         ; preds = %entry, %for.body
  %scene.034 = phi ptr addrspace(1) [ null, %entry ], [ %call6, %for.body ]
  %i.033 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %rem = shl nuw nsw i32 %i.033, 1
  %mul = and i32 %rem, 6
  %sub = add nsw i32 %mul, -3
  %conv = sitofp i32 %sub to double
  %0 = lshr i32 %i.033, 1
  %mul1 = and i32 %0, 6
  %sub2 = add nsw i32 %mul1, -2
  %conv3 = sitofp i32 %sub2 to double
  %rem4.lhs.trunc = trunc nuw nsw i32 %i.033 to i8
  %rem432 = urem i8 %rem4.lhs.trunc, 3
  %narrow = add nuw nsw i8 %rem432, 7
  %conv5 = uitofp nneg i8 %narrow to double
  %call.i26 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %conv, ptr addrspace(1) %call.i26, align 8, !tbaa !6
  %y2.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i26, i64 8
  store double %conv3, ptr addrspace(1) %y2.i27, align 8, !tbaa !9
  %z3.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i26, i64 16
  store double %conv5, ptr addrspace(1) %z3.i28, align 8, !tbaa !10
  %call6 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #3
  store ptr addrspace(1) %scene.034, ptr addrspace(1) %call6, align 8, !tbaa !11
  %centre7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 8
  store ptr addrspace(1) %call.i26, ptr addrspace(1) %centre7, align 8, !tbaa !15
  %conv8 = uitofp nneg i32 %i.033 to double
  %mul9 = fmul double %conv8, 3.000000e-02
  %add10 = fadd double %mul9, 0x3FE6666666666666
  %radius = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 16
  store double %add10, ptr addrspace(1) %radius, align 8, !tbaa !16
  %mul12 = fmul double %conv8, 5.000000e-02
  %shine = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 24
  store double %mul12, ptr addrspace(1) %shine, align 8, !tbaa !17
  %inc = add nuw nsw i32 %i.033, 1
  %exitcond.not = icmp eq i32 %inc, 12
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18

for.body26.lr.ph:                                 ; preds = %for.cond.cleanup25, %for.cond21.preheader.lr.ph
  %y.040 = phi i32 [ 0, %for.cond21.preheader.lr.ph ], [ %inc45, %for.cond.cleanup25 ]
  %total.039 = phi double [ 0.000000e+00, %for.cond21.preheader.lr.ph ], [ %add40, %for.cond.cleanup25 ]
  %conv32 = sitofp i32 %y.040 to double
  %add33 = fadd double %conv32, 5.000000e-01
  %div35 = fdiv double %add33, %conv29
  %sub36 = fadd double %div35, -5.000000e-01
  %mul3.i.i = fmul double %sub36, %sub36
  br label %for.body26

for.cond.cleanup19:                               ; preds = %for.cond.cleanup25, %for.cond.cleanup
  %total.0.lcssa = phi double [ 0.000000e+00, %for.cond.cleanup ], [ %add40, %for.cond.cleanup25 ]
  %mul47 = mul i64 %pixels, %pixels
  %conv48 = sitofp i64 %mul47 to double
  %div49 = fdiv double %total.0.lcssa, %conv48
  tail call void @print_f64(double noundef %div49) #3
  ret void

for.cond.cleanup25:                               ; preds = %for.body26
  %inc45 = add i32 %y.040, 1
  %conv16 = sext i32 %inc45 to i64
  %cmp17 = icmp sgt i64 %pixels, %conv16
  br i1 %cmp17, label %for.body26.lr.ph, label %for.cond.cleanup19, !llvm.loop !20

for.body26:                                       ; preds = %for.body26.lr.ph, %for.body26
  %x.037 = phi i32 [ 0, %for.body26.lr.ph ], [ %inc42, %for.body26 ]
  %total.136 = phi double [ %total.039, %for.body26.lr.ph ], [ %add40, %for.body26 ]
  %conv27 = sitofp i32 %x.037 to double
  %add28 = fadd double %conv27, 5.000000e-01
  %div30 = fdiv double %add28, %conv29
  %sub31 = fadd double %div30, -5.000000e-01
  %call.i29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub31, ptr addrspace(1) %call.i29, align 8, !tbaa !6
  %y2.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 8
  store double %sub36, ptr addrspace(1) %y2.i30, align 8, !tbaa !9
  %z3.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 16
  store double 1.000000e+00, ptr addrspace(1) %z3.i31, align 8, !tbaa !10
  %mul.i.i = fmul double %sub31, %sub31
  %add.i.i = fadd double %mul3.i.i, %mul.i.i
  %add6.i.i = fadd double %add.i.i, 1.000000e+00
  %1 = tail call double @llvm.sqrt.f64(double %add6.i.i)
  %div.i = fdiv double 1.000000e+00, %1
  %mul.i3.i = fmul double %sub31, %div.i
  %mul1.i.i = fmul double %sub36, %div.i
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %mul.i3.i, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !6
  %y2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store double %mul1.i.i, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !9
  %z3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store double %div.i, ptr addrspace(1) %z3.i.i.i, align 8, !tbaa !10
  %call39 = tail call fastcc double @brightness(ptr addrspace(1) noundef %call6, ptr addrspace(1) noundef %call.i23, ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %call.i.i.i, i32 noundef 3) #4
  %add40 = fadd double %total.136, %call39
  %inc42 = add i32 %x.037, 1
  %conv22 = sext i32 %inc42 to i64
  %cmp23 = icmp sgt i64 %pixels, %conv22
  br i1 %cmp23, label %for.body26, label %for.cond.cleanup25, !llvm.loop !21
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc double @brightness(ptr addrspace(1) noundef readonly captures(address) %scene, ptr addrspace(1) noundef readonly captures(none) %light, ptr addrspace(1) noundef readonly captures(none) %origin, ptr addrspace(1) noundef readonly captures(none) %direction, i32 noundef range(i32 0, 4) %bounces) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not8.i = icmp eq ptr addrspace(1) %scene, null
  br i1 %tobool.not8.i, label %common.ret153, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %entry
  %y2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %origin, i64 8
  %z4.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %origin, i64 16
  %y2.i9.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %direction, i64 8
  %z4.i11.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %direction, i64 16
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i, %for.body.lr.ph.i
  %distance.0 = phi double [ 1.000000e+30, %for.body.lr.ph.i ], [ %distance.1, %for.body.i ]
  %scene.addr.010.i = phi ptr addrspace(1) [ %scene, %for.body.lr.ph.i ], [ %12, %for.body.i ]
  %hit.09.i = phi ptr addrspace(1) [ null, %for.body.lr.ph.i ], [ %hit.1.i, %for.body.i ]
  %centre.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %scene.addr.010.i, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %centre.i.i, align 8, !tbaa !15
  %1 = load double, ptr addrspace(1) %0, align 8, !tbaa !6
  %2 = load double, ptr addrspace(1) %origin, align 8, !tbaa !6
  %sub.i.i.i = fsub double %1, %2
  %y.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load double, ptr addrspace(1) %y.i.i.i, align 8, !tbaa !9
  %4 = load double, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !9
  %sub3.i.i.i = fsub double %3, %4
  %z.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %5 = load double, ptr addrspace(1) %z.i.i.i, align 8, !tbaa !10
  %6 = load double, ptr addrspace(1) %z4.i.i.i, align 8, !tbaa !10
  %sub5.i.i.i = fsub double %5, %6
  %call.i.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub.i.i.i, ptr addrspace(1) %call.i.i.i.i, align 8, !tbaa !6
  %y2.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i, i64 8
  store double %sub3.i.i.i, ptr addrspace(1) %y2.i.i.i.i, align 8, !tbaa !9
  %z3.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i, i64 16
  store double %sub5.i.i.i, ptr addrspace(1) %z3.i.i.i.i, align 8, !tbaa !10
  %7 = load double, ptr addrspace(1) %direction, align 8, !tbaa !6
  %mul.i.i.i = fmul double %sub.i.i.i, %7
  %8 = load double, ptr addrspace(1) %y2.i9.i.i, align 8, !tbaa !9
  %mul3.i.i.i = fmul double %sub3.i.i.i, %8
  %add.i.i.i = fadd double %mul.i.i.i, %mul3.i.i.i
  %9 = load double, ptr addrspace(1) %z4.i11.i.i, align 8, !tbaa !10
  %mul5.i.i.i = fmul double %sub5.i.i.i, %9
  %add6.i.i.i = fadd double %add.i.i.i, %mul5.i.i.i
  %mul.i.i = fmul double %add6.i.i.i, %add6.i.i.i
  %mul.i12.i.i = fmul double %sub.i.i.i, %sub.i.i.i
  %mul3.i15.i.i = fmul double %sub3.i.i.i, %sub3.i.i.i
  %add.i16.i.i = fadd double %mul.i12.i.i, %mul3.i15.i.i
  %mul5.i19.i.i = fmul double %sub5.i.i.i, %sub5.i.i.i
  %add6.i20.i.i = fadd double %add.i16.i.i, %mul5.i19.i.i
  %sub.i.i = fsub double %mul.i.i, %add6.i20.i.i
  %radius.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %scene.addr.010.i, i64 16
  %10 = load double, ptr addrspace(1) %radius.i.i, align 8, !tbaa !16
  %mul4.i.i = fmul double %10, %10
  %add.i.i = fadd double %mul4.i.i, %sub.i.i
  %cmp.i.i = fcmp olt double %add.i.i, 0.000000e+00
  %11 = tail call double @llvm.sqrt.f64(double %add.i.i)
  %sub5.i.i = fsub double %add6.i.i.i, %11
  %cond.i.i = select i1 %cmp.i.i, double -1.000000e+00, double %sub5.i.i
  %cmp.i = fcmp ogt double %cond.i.i, 0x3EB0C6F7A0B5ED8D
  %cmp1.i = fcmp olt double %cond.i.i, %distance.0
  %or.cond = select i1 %cmp.i, i1 %cmp1.i, i1 false
  %distance.1 = select i1 %or.cond, double %cond.i.i, double %distance.0
  %hit.1.i = select i1 %or.cond, ptr addrspace(1) %scene.addr.010.i, ptr addrspace(1) %hit.09.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %scene.addr.010.i, align 8, !tbaa !11
  %tobool.not.i = icmp eq ptr addrspace(1) %12, null
  br i1 %tobool.not.i, label %first_hit.exit, label %for.body.i, !llvm.loop !22

first_hit.exit:                                   ; preds = %for.body.i
  %tobool.not = icmp eq ptr addrspace(1) %hit.1.i, null
  br i1 %tobool.not, label %common.ret153, label %if.end

if.end:                                           ; preds = %first_hit.exit
  %mul.i = fmul double %distance.1, %7
  %mul1.i = fmul double %distance.1, %8
  %mul2.i = fmul double %distance.1, %9
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %mul.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !6
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %mul1.i, ptr addrspace(1) %y2.i.i, align 8, !tbaa !9
  %z3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store double %mul2.i, ptr addrspace(1) %z3.i.i, align 8, !tbaa !10
  %13 = load double, ptr addrspace(1) %origin, align 8, !tbaa !6
  %add.i = fadd double %mul.i, %13
  %14 = load double, ptr addrspace(1) %y2.i.i.i, align 8, !tbaa !9
  %add3.i = fadd double %mul1.i, %14
  %15 = load double, ptr addrspace(1) %z4.i.i.i, align 8, !tbaa !10
  %add5.i = fadd double %mul2.i, %15
  %call.i.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %add.i, ptr addrspace(1) %call.i.i22, align 8, !tbaa !6
  %y2.i.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 8
  store double %add3.i, ptr addrspace(1) %y2.i.i23, align 8, !tbaa !9
  %z3.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 16
  store double %add5.i, ptr addrspace(1) %z3.i.i24, align 8, !tbaa !10
  %centre = getelementptr inbounds nuw i8, ptr addrspace(1) %hit.1.i, i64 8
  %16 = load ptr addrspace(1), ptr addrspace(1) %centre, align 8, !tbaa !15
  %17 = load double, ptr addrspace(1) %16, align 8, !tbaa !6
  %sub.i = fsub double %add.i, %17
  %y2.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %18 = load double, ptr addrspace(1) %y2.i26, align 8, !tbaa !9
  %sub3.i = fsub double %add3.i, %18
  %z4.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 16
  %19 = load double, ptr addrspace(1) %z4.i28, align 8, !tbaa !10
  %sub5.i = fsub double %add5.i, %19
  %call.i.i29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub.i, ptr addrspace(1) %call.i.i29, align 8, !tbaa !6
  %y2.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i29, i64 8
  store double %sub3.i, ptr addrspace(1) %y2.i.i30, align 8, !tbaa !9
  %z3.i.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i29, i64 16
  store double %sub5.i, ptr addrspace(1) %z3.i.i31, align 8, !tbaa !10
  %mul.i.i32 = fmul double %sub.i, %sub.i
  %mul3.i.i = fmul double %sub3.i, %sub3.i
  %add.i.i33 = fadd double %mul.i.i32, %mul3.i.i
  %mul5.i.i = fmul double %sub5.i, %sub5.i
  %add6.i.i = fadd double %add.i.i33, %mul5.i.i
  %20 = tail call double @llvm.sqrt.f64(double %add6.i.i)
  %div.i = fdiv double 1.000000e+00, %20
  %mul.i3.i = fmul double %sub.i, %div.i
  %mul1.i.i = fmul double %sub3.i, %div.i
  %mul2.i.i = fmul double %sub5.i, %div.i
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %mul.i3.i, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !6
  %y2.i.i.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store double %mul1.i.i, ptr addrspace(1) %y2.i.i.i34, align 8, !tbaa !9
  %z3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store double %mul2.i.i, ptr addrspace(1) %z3.i.i.i, align 8, !tbaa !10
  %21 = load double, ptr addrspace(1) %light, align 8, !tbaa !6
  %22 = load double, ptr addrspace(1) %call.i.i22, align 8, !tbaa !6
  %sub.i35 = fsub double %21, %22
  %y.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %light, i64 8
  %23 = load double, ptr addrspace(1) %y.i36, align 8, !tbaa !9
  %24 = load double, ptr addrspace(1) %y2.i.i23, align 8, !tbaa !9
  %sub3.i38 = fsub double %23, %24
  %z.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %light, i64 16
  %25 = load double, ptr addrspace(1) %z.i39, align 8, !tbaa !10
  %26 = load double, ptr addrspace(1) %z3.i.i24, align 8, !tbaa !10
  %sub5.i41 = fsub double %25, %26
  %call.i.i42 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub.i35, ptr addrspace(1) %call.i.i42, align 8, !tbaa !6
  %y2.i.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i42, i64 8
  store double %sub3.i38, ptr addrspace(1) %y2.i.i43, align 8, !tbaa !9
  %z3.i.i44 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i42, i64 16
  store double %sub5.i41, ptr addrspace(1) %z3.i.i44, align 8, !tbaa !10
  %mul.i.i45 = fmul double %sub.i35, %sub.i35
  %mul3.i.i47 = fmul double %sub3.i38, %sub3.i38
  %add.i.i48 = fadd double %mul.i.i45, %mul3.i.i47
  %mul5.i.i50 = fmul double %sub5.i41, %sub5.i41
  %add6.i.i51 = fadd double %add.i.i48, %mul5.i.i50
  %27 = tail call double @llvm.sqrt.f64(double %add6.i.i51)
  %div.i52 = fdiv double 1.000000e+00, %27
  %mul.i3.i53 = fmul double %sub.i35, %div.i52
  %mul1.i.i54 = fmul double %sub3.i38, %div.i52
  %mul2.i.i55 = fmul double %sub5.i41, %div.i52
  %call.i.i.i56 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %mul.i3.i53, ptr addrspace(1) %call.i.i.i56, align 8, !tbaa !6
  %y2.i.i.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i56, i64 8
  store double %mul1.i.i54, ptr addrspace(1) %y2.i.i.i57, align 8, !tbaa !9
  %z3.i.i.i58 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i56, i64 16
  store double %mul2.i.i55, ptr addrspace(1) %z3.i.i.i58, align 8, !tbaa !10
  %28 = load double, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !6
  %mul.i59 = fmul double %mul.i3.i53, %28
  %29 = load double, ptr addrspace(1) %y2.i.i.i34, align 8, !tbaa !9
  %mul3.i = fmul double %mul1.i.i54, %29
  %add.i62 = fadd double %mul.i59, %mul3.i
  %30 = load double, ptr addrspace(1) %z3.i.i.i, align 8, !tbaa !10
  %mul5.i = fmul double %mul2.i.i55, %30
  %add6.i = fadd double %add.i62, %mul5.i
  %cmp = fcmp olt double %add6.i, 0.000000e+00
  br i1 %cmp, label %if.then10, label %for.body.i71

for.body.i71:                                     ; preds = %if.end, %for.body.i71
  %distance.3 = phi double [ %distance.4, %for.body.i71 ], [ 1.000000e+30, %if.end ]
  %scene.addr.010.i72 = phi ptr addrspace(1) [ %43, %for.body.i71 ], [ %scene, %if.end ]
  %hit.09.i73 = phi ptr addrspace(1) [ %hit.1.i103, %for.body.i71 ], [ null, %if.end ]
  %centre.i.i74 = getelementptr inbounds nuw i8, ptr addrspace(1) %scene.addr.010.i72, i64 8
  %31 = load ptr addrspace(1), ptr addrspace(1) %centre.i.i74, align 8, !tbaa !15
  %32 = load double, ptr addrspace(1) %31, align 8, !tbaa !6
  %33 = load double, ptr addrspace(1) %call.i.i22, align 8, !tbaa !6
  %sub.i.i.i75 = fsub double %32, %33
  %y.i.i.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %34 = load double, ptr addrspace(1) %y.i.i.i76, align 8, !tbaa !9
  %35 = load double, ptr addrspace(1) %y2.i.i23, align 8, !tbaa !9
  %sub3.i.i.i77 = fsub double %34, %35
  %z.i.i.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 16
  %36 = load double, ptr addrspace(1) %z.i.i.i78, align 8, !tbaa !10
  %37 = load double, ptr addrspace(1) %z3.i.i24, align 8, !tbaa !10
  %sub5.i.i.i79 = fsub double %36, %37
  %call.i.i.i.i80 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub.i.i.i75, ptr addrspace(1) %call.i.i.i.i80, align 8, !tbaa !6
  %y2.i.i.i.i81 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i80, i64 8
  store double %sub3.i.i.i77, ptr addrspace(1) %y2.i.i.i.i81, align 8, !tbaa !9
  %z3.i.i.i.i82 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i80, i64 16
  store double %sub5.i.i.i79, ptr addrspace(1) %z3.i.i.i.i82, align 8, !tbaa !10
  %38 = load double, ptr addrspace(1) %call.i.i.i56, align 8, !tbaa !6
  %mul.i.i.i83 = fmul double %sub.i.i.i75, %38
  %39 = load double, ptr addrspace(1) %y2.i.i.i57, align 8, !tbaa !9
  %mul3.i.i.i84 = fmul double %sub3.i.i.i77, %39
  %add.i.i.i85 = fadd double %mul.i.i.i83, %mul3.i.i.i84
  %40 = load double, ptr addrspace(1) %z3.i.i.i58, align 8, !tbaa !10
  %mul5.i.i.i86 = fmul double %sub5.i.i.i79, %40
  %add6.i.i.i87 = fadd double %add.i.i.i85, %mul5.i.i.i86
  %mul.i.i88 = fmul double %add6.i.i.i87, %add6.i.i.i87
  %mul.i12.i.i89 = fmul double %sub.i.i.i75, %sub.i.i.i75
  %mul3.i15.i.i90 = fmul double %sub3.i.i.i77, %sub3.i.i.i77
  %add.i16.i.i91 = fadd double %mul.i12.i.i89, %mul3.i15.i.i90
  %mul5.i19.i.i92 = fmul double %sub5.i.i.i79, %sub5.i.i.i79
  %add6.i20.i.i93 = fadd double %add.i16.i.i91, %mul5.i19.i.i92
  %sub.i.i94 = fsub double %mul.i.i88, %add6.i20.i.i93
  %radius.i.i95 = getelementptr inbounds nuw i8, ptr addrspace(1) %scene.addr.010.i72, i64 16
  %41 = load double, ptr addrspace(1) %radius.i.i95, align 8, !tbaa !16
  %mul4.i.i96 = fmul double %41, %41
  %add.i.i97 = fadd double %mul4.i.i96, %sub.i.i94
  %cmp.i.i98 = fcmp olt double %add.i.i97, 0.000000e+00
  %42 = tail call double @llvm.sqrt.f64(double %add.i.i97)
  %sub5.i.i99 = fsub double %add6.i.i.i87, %42
  %cond.i.i100 = select i1 %cmp.i.i98, double -1.000000e+00, double %sub5.i.i99
  %cmp.i101 = fcmp ogt double %cond.i.i100, 0x3EB0C6F7A0B5ED8D
  %cmp1.i107 = fcmp olt double %cond.i.i100, %distance.3
  %or.cond144 = select i1 %cmp.i101, i1 %cmp1.i107, i1 false
  %distance.4 = select i1 %or.cond144, double %cond.i.i100, double %distance.3
  %hit.1.i103 = select i1 %or.cond144, ptr addrspace(1) %scene.addr.010.i72, ptr addrspace(1) %hit.09.i73
  %43 = load ptr addrspace(1), ptr addrspace(1) %scene.addr.010.i72, align 8, !tbaa !11
  %tobool.not.i104 = icmp eq ptr addrspace(1) %43, null
  br i1 %tobool.not.i104, label %first_hit.exit109, label %for.body.i71, !llvm.loop !22

first_hit.exit109:                                ; preds = %for.body.i71
  %tobool9.not = icmp eq ptr addrspace(1) %hit.1.i103, null
  br i1 %tobool9.not, label %if.end11, label %if.then10

if.then10:                                        ; preds = %first_hit.exit109, %if.end
  br label %if.end11

if.end11:                                         ; preds = %if.then10, %first_hit.exit109
  %lit.0 = phi double [ 0.000000e+00, %if.then10 ], [ %add6.i, %first_hit.exit109 ]
  %tobool12.not = icmp eq i32 %bounces, 0
  br i1 %tobool12.not, label %common.ret153, label %if.end14

common.ret153:                                    ; preds = %entry, %if.end11, %first_hit.exit, %if.end14
  %common.ret153.op = phi double [ %add, %if.end14 ], [ %lit.0, %if.end11 ], [ 1.000000e-01, %first_hit.exit ], [ 1.000000e-01, %entry ]
  ret double %common.ret153.op

if.end14:                                         ; preds = %if.end11
  %44 = load double, ptr addrspace(1) %direction, align 8, !tbaa !6
  %45 = load double, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !6
  %mul.i110 = fmul double %44, %45
  %46 = load double, ptr addrspace(1) %y2.i9.i.i, align 8, !tbaa !9
  %47 = load double, ptr addrspace(1) %y2.i.i.i34, align 8, !tbaa !9
  %mul3.i113 = fmul double %46, %47
  %add.i114 = fadd double %mul.i110, %mul3.i113
  %48 = load double, ptr addrspace(1) %z4.i11.i.i, align 8, !tbaa !10
  %49 = load double, ptr addrspace(1) %z3.i.i.i, align 8, !tbaa !10
  %mul5.i117 = fmul double %48, %49
  %add6.i118 = fadd double %add.i114, %mul5.i117
  %mul = fmul double %add6.i118, 2.000000e+00
  %mul.i119 = fmul double %45, %mul
  %mul1.i121 = fmul double %47, %mul
  %mul2.i123 = fmul double %49, %mul
  %call.i.i124 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %mul.i119, ptr addrspace(1) %call.i.i124, align 8, !tbaa !6
  %y2.i.i125 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i124, i64 8
  store double %mul1.i121, ptr addrspace(1) %y2.i.i125, align 8, !tbaa !9
  %z3.i.i126 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i124, i64 16
  store double %mul2.i123, ptr addrspace(1) %z3.i.i126, align 8, !tbaa !10
  %50 = load double, ptr addrspace(1) %direction, align 8, !tbaa !6
  %sub.i127 = fsub double %50, %mul.i119
  %51 = load double, ptr addrspace(1) %y2.i9.i.i, align 8, !tbaa !9
  %sub3.i130 = fsub double %51, %mul1.i121
  %52 = load double, ptr addrspace(1) %z4.i11.i.i, align 8, !tbaa !10
  %sub5.i133 = fsub double %52, %mul2.i123
  %call.i.i134 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #3
  store double %sub.i127, ptr addrspace(1) %call.i.i134, align 8, !tbaa !6
  %y2.i.i135 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i134, i64 8
  store double %sub3.i130, ptr addrspace(1) %y2.i.i135, align 8, !tbaa !9
  %z3.i.i136 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i134, i64 16
  store double %sub5.i133, ptr addrspace(1) %z3.i.i136, align 8, !tbaa !10
  %shine = getelementptr inbounds nuw i8, ptr addrspace(1) %hit.1.i, i64 24
  %53 = load double, ptr addrspace(1) %shine, align 8, !tbaa !17
  %sub = fsub double 1.000000e+00, %53
  %mul18 = fmul double %lit.0, %sub
  %sub20 = add nsw i32 %bounces, -1
  %call21 = tail call fastcc double @brightness(ptr addrspace(1) noundef nonnull %scene, ptr addrspace(1) noundef %light, ptr addrspace(1) noundef %call.i.i22, ptr addrspace(1) noundef %call.i.i134, i32 noundef %sub20) #4
  %mul22 = fmul double %53, %call21
  %add = fadd double %mul18, %mul22
  br label %common.ret153
}

declare dso_local void @print_f64(double noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nobuiltin nounwind "no-builtins" }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 8, !8, i64 16}
!8 = !{!"double", !4, i64 0}
!9 = !{!7, !8, i64 8}
!10 = !{!7, !8, i64 16}
!11 = !{!12, !13, i64 0}
!12 = !{!"Sphere", !13, i64 0, !14, i64 8, !8, i64 16, !8, i64 24}
!13 = !{!"p1 _ZTS6Sphere", !14, i64 0}
!14 = !{!"any pointer", !4, i64 0}
!15 = !{!12, !14, i64 8}
!16 = !{!12, !8, i64 16}
!17 = !{!12, !8, i64 24}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = distinct !{!20, !19}
!21 = distinct !{!21, !19}
!22 = distinct !{!22, !19}
