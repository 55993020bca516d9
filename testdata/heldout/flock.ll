; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Bird = type { %struct.Point, %struct.Point }
%struct.Point = type { float, float }
%struct.Colour = type { i8, i8, i8, i8 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %frames) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1920) #3
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16384) #3
  br label %for.body

for.cond25.preheader:                             ; preds = %for.body
  %cmp2668 = icmp sgt i64 %frames, 0
  br i1 %cmp2668, label %for.cond31.preheader, label %for.body101.preheader

for.body101.preheader:                            ; preds = %for.cond.cleanup34, %for.cond25.preheader
  br label %for.body101

for.body:                                         ; preds = %entry, %for.body
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %state.066 = phi i64 [ 23, %entry ], [ %add.i, %for.body ]
  %mul.i = mul i64 %state.066, 6364136223846793005
  %add.i = add i64 %mul.i, 1442695040888963407
  %shr = lshr i64 %add.i, 58
  %conv = uitofp nneg i64 %shr to float
  %arrayidx = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %call, i64 %indvars.iv
  store float %conv, ptr addrspace(1) %arrayidx, align 4, !tbaa !6
  %shr3 = lshr i64 %add.i, 40
  %rem = and i64 %shr3, 63
  %conv4 = uitofp nneg i64 %rem to float
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 4
  store float %conv4, ptr addrspace(1) %y, align 4, !tbaa !10
  %shr8 = lshr i64 %add.i, 30
  %rem9 = urem i64 %shr8, 9
  %conv10 = trunc nuw nsw i64 %rem9 to i32
  %conv11 = uitofp nneg i32 %conv10 to float
  %mul = fmul float %conv11, 0x3FB99999A0000000
  %sub = fadd float %mul, 0xBFD99999A0000000
  %speed = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 8
  store float %sub, ptr addrspace(1) %speed, align 4, !tbaa !11
  %shr15 = lshr i64 %add.i, 20
  %rem16 = urem i64 %shr15, 9
  %conv17 = trunc nuw nsw i64 %rem16 to i32
  %conv18 = uitofp nneg i32 %conv17 to float
  %mul19 = fmul float %conv18, 0x3FB99999A0000000
  %sub20 = fadd float %mul19, 0xBFD99999A0000000
  %y24 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 12
  store float %sub20, ptr addrspace(1) %y24, align 4, !tbaa !12
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 120
  br i1 %exitcond.not, label %for.cond25.preheader, label %for.body, !llvm.loop !13

for.cond31.preheader:                             ; preds = %for.cond25.preheader, %for.cond.cleanup34
  %frame.069 = phi i64 [ %inc94, %for.cond.cleanup34 ], [ 0, %for.cond25.preheader ]
  %conv87 = trunc i64 %frame.069 to i32
  %.compoundliteral84.sroa.2.0.insert.shift = and i32 %conv87, 255
  %mul9.i.i = mul nuw nsw i32 %.compoundliteral84.sroa.2.0.insert.shift, 40
  br label %for.body35

for.cond.cleanup34:                               ; preds = %paint.exit
  %inc94 = add nuw nsw i64 %frame.069, 1
  %exitcond78.not = icmp eq i64 %inc94, %frames
  br i1 %exitcond78.not, label %for.body101.preheader, label %for.cond31.preheader, !llvm.loop !15

for.body35:                                       ; preds = %for.cond31.preheader, %paint.exit
  %indvars.iv73 = phi i64 [ 0, %for.cond31.preheader ], [ %indvars.iv.next74, %paint.exit ]
  %arrayidx.i = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %call, i64 %indvars.iv73
  %0 = load float, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !6
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 4
  %1 = load float, ptr addrspace(1) %y5.i, align 4, !tbaa !10
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %cleanup.i
  %speed45.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 8
  %2 = load float, ptr addrspace(1) %speed45.i, align 4, !tbaa !11
  %speed41.sroa.0.0.vec.insert.i = insertelement <2 x float> poison, float %2, i64 0
  %y51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 12
  %3 = load float, ptr addrspace(1) %y51.i, align 4, !tbaa !12
  %speed41.sroa.0.4.vec.insert.i = insertelement <2 x float> %speed41.sroa.0.0.vec.insert.i, float %3, i64 1
  %tobool.not.i = icmp eq i32 %near.1.i, 0
  br i1 %tobool.not.i, label %if.end68.i, label %if.then52.i

for.body.i:                                       ; preds = %cleanup.i, %for.body35
  %indvars.iv.i = phi i64 [ 0, %for.body35 ], [ %indvars.iv.next.i, %cleanup.i ]
  %centre.sroa.0.094.i = phi <2 x float> [ zeroinitializer, %for.body35 ], [ %centre.sroa.0.1.i, %cleanup.i ]
  %heading.sroa.0.093.i = phi <2 x float> [ zeroinitializer, %for.body35 ], [ %heading.sroa.0.1.i, %cleanup.i ]
  %away.sroa.0.092.i = phi <2 x float> [ zeroinitializer, %for.body35 ], [ %away.sroa.0.1.i, %cleanup.i ]
  %near.091.i = phi i32 [ 0, %for.body35 ], [ %near.1.i, %cleanup.i ]
  %arrayidx8.i = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %call, i64 %indvars.iv.i
  %4 = load float, ptr addrspace(1) %arrayidx8.i, align 4, !tbaa !6
  %y15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx8.i, i64 4
  %5 = load float, ptr addrspace(1) %y15.i, align 4, !tbaa !10
  %sub.i.i = fsub float %4, %0
  %sub5.i.i = fsub float %5, %1
  %mul.i.i = fmul float %sub.i.i, %sub.i.i
  %mul3.i.i = fmul float %sub5.i.i, %sub5.i.i
  %add.i.i = fadd float %mul.i.i, %mul3.i.i
  %cmp17.i = icmp eq i64 %indvars.iv.i, %indvars.iv73
  %cmp18.i = fcmp ogt float %add.i.i, 1.000000e+02
  %or.cond.i = select i1 %cmp17.i, i1 true, i1 %cmp18.i
  br i1 %or.cond.i, label %cleanup.i, label %if.end.i

if.end.i:                                         ; preds = %for.body.i
  %a.sroa.0.0.vec.extract.i.i = extractelement <2 x float> %centre.sroa.0.094.i, i64 0
  %add.i33.i = fadd float %a.sroa.0.0.vec.extract.i.i, %sub.i.i
  %retval.sroa.0.0.vec.insert.i34.i = insertelement <2 x float> poison, float %add.i33.i, i64 0
  %a.sroa.0.4.vec.extract.i.i = extractelement <2 x float> %centre.sroa.0.094.i, i64 1
  %add5.i.i = fadd float %a.sroa.0.4.vec.extract.i.i, %sub5.i.i
  %retval.sroa.0.4.vec.insert.i35.i = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i34.i, float %add5.i.i, i64 1
  %speed.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx8.i, i64 8
  %6 = load float, ptr addrspace(1) %speed.i, align 4, !tbaa !11
  %y30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx8.i, i64 12
  %7 = load float, ptr addrspace(1) %y30.i, align 4, !tbaa !12
  %a.sroa.0.0.vec.extract.i36.i = extractelement <2 x float> %heading.sroa.0.093.i, i64 0
  %add.i37.i = fadd float %a.sroa.0.0.vec.extract.i36.i, %6
  %retval.sroa.0.0.vec.insert.i38.i = insertelement <2 x float> poison, float %add.i37.i, i64 0
  %a.sroa.0.4.vec.extract.i39.i = extractelement <2 x float> %heading.sroa.0.093.i, i64 1
  %add5.i40.i = fadd float %a.sroa.0.4.vec.extract.i39.i, %7
  %retval.sroa.0.4.vec.insert.i41.i = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i38.i, float %add5.i40.i, i64 1
  %inc.i = add i32 %near.091.i, 1
  %cmp32.i = fcmp olt float %add.i.i, 4.000000e+00
  br i1 %cmp32.i, label %if.then33.i, label %cleanup.i

if.then33.i:                                      ; preds = %if.end.i
  %add.i47 = fadd float %add.i.i, 0x3FB99999A0000000
  %div.i = fdiv float 1.000000e+00, %add.i47
  %mul.i43.i = fmul float %sub.i.i, %div.i
  %mul3.i46.i = fmul float %sub5.i.i, %div.i
  %a.sroa.0.0.vec.extract.i48.i = extractelement <2 x float> %away.sroa.0.092.i, i64 0
  %sub.i49.i = fsub float %a.sroa.0.0.vec.extract.i48.i, %mul.i43.i
  %retval.sroa.0.0.vec.insert.i50.i = insertelement <2 x float> poison, float %sub.i49.i, i64 0
  %a.sroa.0.4.vec.extract.i51.i = extractelement <2 x float> %away.sroa.0.092.i, i64 1
  %sub5.i52.i = fsub float %a.sroa.0.4.vec.extract.i51.i, %mul3.i46.i
  %retval.sroa.0.4.vec.insert.i53.i = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i50.i, float %sub5.i52.i, i64 1
  br label %cleanup.i

cleanup.i:                                        ; preds = %if.then33.i, %if.end.i, %for.body.i
  %near.1.i = phi i32 [ %near.091.i, %for.body.i ], [ %inc.i, %if.then33.i ], [ %inc.i, %if.end.i ]
  %away.sroa.0.1.i = phi <2 x float> [ %away.sroa.0.092.i, %for.body.i ], [ %retval.sroa.0.4.vec.insert.i53.i, %if.then33.i ], [ %away.sroa.0.092.i, %if.end.i ]
  %heading.sroa.0.1.i = phi <2 x float> [ %heading.sroa.0.093.i, %for.body.i ], [ %retval.sroa.0.4.vec.insert.i41.i, %if.then33.i ], [ %retval.sroa.0.4.vec.insert.i41.i, %if.end.i ]
  %centre.sroa.0.1.i = phi <2 x float> [ %centre.sroa.0.094.i, %for.body.i ], [ %retval.sroa.0.4.vec.insert.i35.i, %if.then33.i ], [ %retval.sroa.0.4.vec.insert.i35.i, %if.end.i ]
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 120
  br i1 %exitcond.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !16

if.then52.i:                                      ; preds = %for.cond.cleanup.i
  %conv.i = sitofp i32 %near.1.i to float
  %div56.i = fdiv float 0x3F847AE140000000, %conv.i
  %a.sroa.0.0.vec.extract.i54.i = extractelement <2 x float> %centre.sroa.0.1.i, i64 0
  %mul.i55.i = fmul float %div56.i, %a.sroa.0.0.vec.extract.i54.i
  %a.sroa.0.4.vec.extract.i57.i = extractelement <2 x float> %centre.sroa.0.1.i, i64 1
  %mul3.i58.i = fmul float %div56.i, %a.sroa.0.4.vec.extract.i57.i
  %add.i61.i = fadd float %mul.i55.i, %2
  %add5.i64.i = fadd float %mul3.i58.i, %3
  %div62.i = fdiv float 0x3FA99999A0000000, %conv.i
  %a.sroa.0.0.vec.extract.i66.i = extractelement <2 x float> %heading.sroa.0.1.i, i64 0
  %mul.i67.i = fmul float %div62.i, %a.sroa.0.0.vec.extract.i66.i
  %a.sroa.0.4.vec.extract.i69.i = extractelement <2 x float> %heading.sroa.0.1.i, i64 1
  %mul3.i70.i = fmul float %div62.i, %a.sroa.0.4.vec.extract.i69.i
  %a.sroa.0.0.vec.extract.i72.i = extractelement <2 x float> %away.sroa.0.1.i, i64 0
  %mul.i73.i = fmul float %a.sroa.0.0.vec.extract.i72.i, 0x3FC99999A0000000
  %a.sroa.0.4.vec.extract.i75.i = extractelement <2 x float> %away.sroa.0.1.i, i64 1
  %mul3.i76.i = fmul float %a.sroa.0.4.vec.extract.i75.i, 0x3FC99999A0000000
  %add.i79.i = fadd float %mul.i73.i, %mul.i67.i
  %add5.i82.i = fadd float %mul3.i76.i, %mul3.i70.i
  %add.i85.i = fadd float %add.i79.i, %add.i61.i
  %retval.sroa.0.0.vec.insert.i86.i = insertelement <2 x float> poison, float %add.i85.i, i64 0
  %add5.i88.i = fadd float %add5.i82.i, %add5.i64.i
  %retval.sroa.0.4.vec.insert.i89.i = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i86.i, float %add5.i88.i, i64 1
  br label %if.end68.i

if.end68.i:                                       ; preds = %if.then52.i, %for.cond.cleanup.i
  %speed41.sroa.0.0.i = phi <2 x float> [ %retval.sroa.0.4.vec.insert.i89.i, %if.then52.i ], [ %speed41.sroa.0.4.vec.insert.i, %for.cond.cleanup.i ]
  %a.sroa.0.0.vec.extract.i.i.i = extractelement <2 x float> %speed41.sroa.0.0.i, i64 0
  %foldExtExtBinop = fmul <2 x float> %speed41.sroa.0.0.i, %speed41.sroa.0.0.i
  %mul.i.i.i = extractelement <2 x float> %foldExtExtBinop, i64 0
  %a.sroa.0.4.vec.extract.i.i.i = extractelement <2 x float> %speed41.sroa.0.0.i, i64 1
  %mul3.i.i.i = fmul float %a.sroa.0.4.vec.extract.i.i.i, %a.sroa.0.4.vec.extract.i.i.i
  %add.i.i.i = fadd float %mul.i.i.i, %mul3.i.i.i
  %cmp.i.i = fcmp ogt float %add.i.i.i, 0x3FE9EB8500000000
  br i1 %cmp.i.i, label %cond.true.i.i, label %steer.exit

cond.true.i.i:                                    ; preds = %if.end68.i
  %8 = tail call float @llvm.sqrt.f32(float %add.i.i.i)
  %div.i.i = fdiv float 0x3FECCCCCC0000000, %8
  %mul.i11.i.i = fmul float %a.sroa.0.0.vec.extract.i.i.i, %div.i.i
  %mul3.i13.i.i = fmul float %a.sroa.0.4.vec.extract.i.i.i, %div.i.i
  br label %steer.exit

steer.exit:                                       ; preds = %if.end68.i, %cond.true.i.i
  %b.sroa.0.4.vec.extract.i.pre-phi = phi float [ %a.sroa.0.4.vec.extract.i.i.i, %if.end68.i ], [ %mul3.i13.i.i, %cond.true.i.i ]
  %b.sroa.0.0.vec.extract.i.pre-phi = phi float [ %a.sroa.0.0.vec.extract.i.i.i, %if.end68.i ], [ %mul.i11.i.i, %cond.true.i.i ]
  %add.i48 = fadd float %0, %b.sroa.0.0.vec.extract.i.pre-phi
  %add5.i = fadd float %b.sroa.0.4.vec.extract.i.pre-phi, %1
  store float %b.sroa.0.0.vec.extract.i.pre-phi, ptr addrspace(1) %speed45.i, align 4, !tbaa !11
  store float %b.sroa.0.4.vec.extract.i.pre-phi, ptr addrspace(1) %y51.i, align 4, !tbaa !12
  %cmp.i = fcmp olt float %add.i48, 0.000000e+00
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %steer.exit
  %add.i49 = fadd float %add.i48, 6.400000e+01
  br label %wrapped.exit

cond.false.i:                                     ; preds = %steer.exit
  %cmp1.i = fcmp oge float %add.i48, 6.400000e+01
  %sub.i = fadd float %add.i48, -6.400000e+01
  %cond.i = select i1 %cmp1.i, float %sub.i, float %add.i48
  br label %wrapped.exit

wrapped.exit:                                     ; preds = %cond.true.i, %cond.false.i
  %cond5.i = phi float [ %add.i49, %cond.true.i ], [ %cond.i, %cond.false.i ]
  store float %cond5.i, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !6
  %cmp.i50 = fcmp olt float %add5.i, 0.000000e+00
  br i1 %cmp.i50, label %cond.true.i56, label %cond.false.i51

cond.true.i56:                                    ; preds = %wrapped.exit
  %add.i57 = fadd float %add5.i, 6.400000e+01
  br label %wrapped.exit58

cond.false.i51:                                   ; preds = %wrapped.exit
  %cmp1.i52 = fcmp oge float %add5.i, 6.400000e+01
  %sub.i53 = fadd float %add5.i, -6.400000e+01
  %cond.i54 = select i1 %cmp1.i52, float %sub.i53, float %add5.i
  br label %wrapped.exit58

wrapped.exit58:                                   ; preds = %cond.true.i56, %cond.false.i51
  %cond5.i55 = phi float [ %add.i57, %cond.true.i56 ], [ %cond.i54, %cond.false.i51 ]
  store float %cond5.i55, ptr addrspace(1) %y5.i, align 4, !tbaa !10
  %conv.i59 = fptosi float %cond5.i to i32
  %rem.i = srem i32 %conv.i59, 64
  %conv1.i = fptosi float %cond5.i55 to i32
  %rem2.i = srem i32 %conv1.i, 64
  %add6.i.i = add nsw i32 %rem2.i, 64
  %9 = trunc nuw nsw i64 %indvars.iv73 to i32
  %conv17.i.i = xor i32 %9, 255
  %mul18.i.i = mul nuw nsw i32 %conv17.i.i, 40
  %add3.i.i = add nsw i32 %rem.i, 63
  %rem.i.i = and i32 %add3.i.i, 63
  %retval.sroa.0.0.insert.ext.i.i = zext nneg i32 %rem.i.i to i64
  %10 = shl nuw nsw i64 %retval.sroa.0.0.insert.ext.i.i, 32
  %rem.i.1.i = and i32 %rem.i, 63
  %retval.sroa.0.0.insert.ext.i.1.i = zext nneg i32 %rem.i.1.i to i64
  %11 = shl nuw nsw i64 %retval.sroa.0.0.insert.ext.i.1.i, 32
  %add3.i.2.i = add nsw i32 %rem.i, 1
  %rem.i.2.i = and i32 %add3.i.2.i, 63
  %retval.sroa.0.0.insert.ext.i.2.i = zext nneg i32 %rem.i.2.i to i64
  %12 = shl nuw nsw i64 %retval.sroa.0.0.insert.ext.i.2.i, 32
  %13 = trunc i64 %indvars.iv73 to i32
  %14 = mul i32 %13, 80
  br label %for.cond1.preheader.i

for.cond1.preheader.i:                            ; preds = %for.cond1.preheader.i, %wrapped.exit58
  %dy.017.i = phi i32 [ -1, %wrapped.exit58 ], [ %inc22.i, %for.cond1.preheader.i ]
  %add7.i.i = add nsw i32 %add6.i.i, %dy.017.i
  %rem8.i.i = srem i32 %add7.i.i, 64
  %retval.sroa.2.0.insert.ext.i.i = zext i32 %rem8.i.i to i64
  %15 = shl i64 %retval.sroa.2.0.insert.ext.i.i, 38
  %sext.i = or disjoint i64 %15, %10
  %16 = ashr exact i64 %sext.i, 30
  %arrayidx.i62 = getelementptr inbounds i8, ptr addrspace(1) %call1, i64 %16
  %17 = load i8, ptr addrspace(1) %arrayidx.i62, align 1, !tbaa !17
  %green9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i62, i64 1
  %18 = load i8, ptr addrspace(1) %green9.i, align 1, !tbaa !19
  %blue10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i62, i64 2
  %19 = load i8, ptr addrspace(1) %blue10.i, align 1, !tbaa !20
  %alpha11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i62, i64 3
  %.compoundliteral7.sroa.3.0.insert.ext.i = zext i8 %19 to i32
  %.compoundliteral7.sroa.2.0.insert.ext.i = zext i8 %18 to i32
  %.compoundliteral7.sroa.0.0.insert.ext.i = zext i8 %17 to i32
  %mul5.i.i = mul nuw nsw i32 %.compoundliteral7.sroa.0.0.insert.ext.i, 215
  %add.i12.i = add nuw nsw i32 %mul5.i.i, %14
  %div.lhs.trunc.i.i = trunc nuw i32 %add.i12.i to i16
  %div6.i.i = udiv i16 %div.lhs.trunc.i.i, 255
  %div.zext.i.i = zext nneg i16 %div6.i.i to i32
  %mul12.i.i = mul nuw nsw i32 %.compoundliteral7.sroa.2.0.insert.ext.i, 215
  %add13.i.i = add nuw nsw i32 %mul12.i.i, %mul9.i.i
  %div14.lhs.trunc.i.i = trunc nuw i32 %add13.i.i to i16
  %div147.i.i = udiv i16 %div14.lhs.trunc.i.i, 255
  %div14.zext.i.i = zext nneg i16 %div147.i.i to i32
  %mul21.i.i = mul nuw nsw i32 %.compoundliteral7.sroa.3.0.insert.ext.i, 215
  %add22.i.i = add nuw nsw i32 %mul21.i.i, %mul18.i.i
  %div23.lhs.trunc.i.i = trunc nuw i32 %add22.i.i to i16
  %div238.i.i = udiv i16 %div23.lhs.trunc.i.i, 255
  %div23.zext.i.i = zext nneg i16 %div238.i.i to i32
  %retval.sroa.3.0.insert.ext.i.i = shl nuw nsw i32 %div23.zext.i.i, 16
  %retval.sroa.2.0.insert.ext.i13.i = shl nuw nsw i32 %div14.zext.i.i, 8
  %retval.sroa.2.0.insert.shift.i14.i = and i32 %retval.sroa.2.0.insert.ext.i13.i, 65280
  %retval.sroa.3.0.insert.insert.i.i = or disjoint i32 %retval.sroa.3.0.insert.ext.i.i, %div.zext.i.i
  %retval.sroa.2.0.insert.insert.i.i = add nuw nsw i32 %retval.sroa.3.0.insert.insert.i.i, %retval.sroa.2.0.insert.shift.i14.i
  %mixed.sroa.0.0.extract.trunc.i = trunc nuw i16 %div6.i.i to i8
  store i8 %mixed.sroa.0.0.extract.trunc.i, ptr addrspace(1) %arrayidx.i62, align 1, !tbaa !17
  %20 = lshr i32 %retval.sroa.2.0.insert.insert.i.i, 8
  %21 = trunc nuw i32 %20 to i16
  store i16 %21, ptr addrspace(1) %green9.i, align 1
  store i8 -1, ptr addrspace(1) %alpha11.i, align 1, !tbaa !21
  %sext.1.i = or disjoint i64 %15, %11
  %22 = ashr exact i64 %sext.1.i, 30
  %arrayidx.1.i = getelementptr inbounds i8, ptr addrspace(1) %call1, i64 %22
  %23 = load i8, ptr addrspace(1) %arrayidx.1.i, align 1, !tbaa !17
  %green9.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.1.i, i64 1
  %24 = load i8, ptr addrspace(1) %green9.1.i, align 1, !tbaa !19
  %blue10.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.1.i, i64 2
  %25 = load i8, ptr addrspace(1) %blue10.1.i, align 1, !tbaa !20
  %alpha11.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.1.i, i64 3
  %.compoundliteral7.sroa.3.0.insert.ext.1.i = zext i8 %25 to i32
  %.compoundliteral7.sroa.2.0.insert.ext.1.i = zext i8 %24 to i32
  %.compoundliteral7.sroa.0.0.insert.ext.1.i = zext i8 %23 to i32
  %mul5.i.1.i = mul nuw nsw i32 %.compoundliteral7.sroa.0.0.insert.ext.1.i, 215
  %add.i12.1.i = add nuw nsw i32 %mul5.i.1.i, %14
  %div.lhs.trunc.i.1.i = trunc nuw i32 %add.i12.1.i to i16
  %div6.i.1.i = udiv i16 %div.lhs.trunc.i.1.i, 255
  %div.zext.i.1.i = zext nneg i16 %div6.i.1.i to i32
  %mul12.i.1.i = mul nuw nsw i32 %.compoundliteral7.sroa.2.0.insert.ext.1.i, 215
  %add13.i.1.i = add nuw nsw i32 %mul12.i.1.i, %mul9.i.i
  %div14.lhs.trunc.i.1.i = trunc nuw i32 %add13.i.1.i to i16
  %div147.i.1.i = udiv i16 %div14.lhs.trunc.i.1.i, 255
  %div14.zext.i.1.i = zext nneg i16 %div147.i.1.i to i32
  %mul21.i.1.i = mul nuw nsw i32 %.compoundliteral7.sroa.3.0.insert.ext.1.i, 215
  %add22.i.1.i = add nuw nsw i32 %mul21.i.1.i, %mul18.i.i
  %div23.lhs.trunc.i.1.i = trunc nuw i32 %add22.i.1.i to i16
  %div238.i.1.i = udiv i16 %div23.lhs.trunc.i.1.i, 255
  %div23.zext.i.1.i = zext nneg i16 %div238.i.1.i to i32
  %retval.sroa.3.0.insert.ext.i.1.i = shl nuw nsw i32 %div23.zext.i.1.i, 16
  %retval.sroa.2.0.insert.ext.i13.1.i = shl nuw nsw i32 %div14.zext.i.1.i, 8
  %retval.sroa.2.0.insert.shift.i14.1.i = and i32 %retval.sroa.2.0.insert.ext.i13.1.i, 65280
  %retval.sroa.3.0.insert.insert.i.1.i = or disjoint i32 %retval.sroa.3.0.insert.ext.i.1.i, %div.zext.i.1.i
  %retval.sroa.2.0.insert.insert.i.1.i = add nuw nsw i32 %retval.sroa.3.0.insert.insert.i.1.i, %retval.sroa.2.0.insert.shift.i14.1.i
  %mixed.sroa.0.0.extract.trunc.1.i = trunc nuw i16 %div6.i.1.i to i8
  store i8 %mixed.sroa.0.0.extract.trunc.1.i, ptr addrspace(1) %arrayidx.1.i, align 1, !tbaa !17
  %26 = lshr i32 %retval.sroa.2.0.insert.insert.i.1.i, 8
  %27 = trunc nuw i32 %26 to i16
  store i16 %27, ptr addrspace(1) %green9.1.i, align 1
  store i8 -1, ptr addrspace(1) %alpha11.1.i, align 1, !tbaa !21
  %sext.2.i = or disjoint i64 %15, %12
  %28 = ashr exact i64 %sext.2.i, 30
  %arrayidx.2.i = getelementptr inbounds i8, ptr addrspace(1) %call1, i64 %28
  %29 = load i8, ptr addrspace(1) %arrayidx.2.i, align 1, !tbaa !17
  %green9.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.2.i, i64 1
  %30 = load i8, ptr addrspace(1) %green9.2.i, align 1, !tbaa !19
  %blue10.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.2.i, i64 2
  %31 = load i8, ptr addrspace(1) %blue10.2.i, align 1, !tbaa !20
  %alpha11.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.2.i, i64 3
  %.compoundliteral7.sroa.3.0.insert.ext.2.i = zext i8 %31 to i32
  %.compoundliteral7.sroa.2.0.insert.ext.2.i = zext i8 %30 to i32
  %.compoundliteral7.sroa.0.0.insert.ext.2.i = zext i8 %29 to i32
  %mul5.i.2.i = mul nuw nsw i32 %.compoundliteral7.sroa.0.0.insert.ext.2.i, 215
  %add.i12.2.i = add nuw nsw i32 %mul5.i.2.i, %14
  %div.lhs.trunc.i.2.i = trunc nuw i32 %add.i12.2.i to i16
  %div6.i.2.i = udiv i16 %div.lhs.trunc.i.2.i, 255
  %div.zext.i.2.i = zext nneg i16 %div6.i.2.i to i32
  %mul12.i.2.i = mul nuw nsw i32 %.compoundliteral7.sroa.2.0.insert.ext.2.i, 215
  %add13.i.2.i = add nuw nsw i32 %mul12.i.2.i, %mul9.i.i
  %div14.lhs.trunc.i.2.i = trunc nuw i32 %add13.i.2.i to i16
  %div147.i.2.i = udiv i16 %div14.lhs.trunc.i.2.i, 255
  %div14.zext.i.2.i = zext nneg i16 %div147.i.2.i to i32
  %mul21.i.2.i = mul nuw nsw i32 %.compoundliteral7.sroa.3.0.insert.ext.2.i, 215
  %add22.i.2.i = add nuw nsw i32 %mul21.i.2.i, %mul18.i.i
  %div23.lhs.trunc.i.2.i = trunc nuw i32 %add22.i.2.i to i16
  %div238.i.2.i = udiv i16 %div23.lhs.trunc.i.2.i, 255
  %div23.zext.i.2.i = zext nneg i16 %div238.i.2.i to i32
  %retval.sroa.3.0.insert.ext.i.2.i = shl nuw nsw i32 %div23.zext.i.2.i, 16
  %retval.sroa.2.0.insert.ext.i13.2.i = shl nuw nsw i32 %div14.zext.i.2.i, 8
  %retval.sroa.2.0.insert.shift.i14.2.i = and i32 %retval.sroa.2.0.insert.ext.i13.2.i, 65280
  %retval.sroa.3.0.insert.insert.i.2.i = or disjoint i32 %retval.sroa.3.0.insert.ext.i.2.i, %div.zext.i.2.i
  %retval.sroa.2.0.insert.insert.i.2.i = add nuw nsw i32 %retval.sroa.3.0.insert.insert.i.2.i, %retval.sroa.2.0.insert.shift.i14.2.i
  %mixed.sroa.0.0.extract.trunc.2.i = trunc nuw i16 %div6.i.2.i to i8
  store i8 %mixed.sroa.0.0.extract.trunc.2.i, ptr addrspace(1) %arrayidx.2.i, align 1, !tbaa !17
  %32 = lshr i32 %retval.sroa.2.0.insert.insert.i.2.i, 8
  %33 = trunc nuw i32 %32 to i16
  store i16 %33, ptr addrspace(1) %green9.2.i, align 1
  store i8 -1, ptr addrspace(1) %alpha11.2.i, align 1, !tbaa !21
  %inc22.i = add nsw i32 %dy.017.i, 1
  %exitcond.not.i63 = icmp eq i32 %inc22.i, 2
  br i1 %exitcond.not.i63, label %paint.exit, label %for.cond1.preheader.i, !llvm.loop !22

paint.exit:                                       ; preds = %for.cond1.preheader.i
  %indvars.iv.next74 = add nuw nsw i64 %indvars.iv73, 1
  %exitcond77.not = icmp eq i64 %indvars.iv.next74, 120
  br i1 %exitcond77.not, label %for.cond.cleanup34, label %for.body35, !llvm.loop !23

for.cond.cleanup100:                              ; preds = %for.body101
  tail call void @print_i64(i64 noundef %add120.1) #3
  ret void

for.body101:                                      ; preds = %for.body101, %for.body101.preheader
  %indvars.iv79 = phi i64 [ 0, %for.body101.preheader ], [ %indvars.iv.next80.1, %for.body101 ]
  %digest.070 = phi i64 [ 0, %for.body101.preheader ], [ %add120.1, %for.body101 ]
  %mul102 = mul i64 %digest.070, 31
  %arrayidx104 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %call1, i64 %indvars.iv79
  %34 = load i8, ptr addrspace(1) %arrayidx104, align 1, !tbaa !17
  %conv106 = zext i8 %34 to i64
  %add = add i64 %mul102, %conv106
  %green109 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx104, i64 1
  %35 = load i8, ptr addrspace(1) %green109, align 1, !tbaa !19
  %conv110 = zext i8 %35 to i64
  %mul111 = mul nuw nsw i64 %conv110, 3
  %add113 = add i64 %add, %mul111
  %blue116 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx104, i64 2
  %36 = load i8, ptr addrspace(1) %blue116, align 1, !tbaa !20
  %conv117 = zext i8 %36 to i64
  %mul118 = mul nuw nsw i64 %conv117, 5
  %add120 = add i64 %add113, %mul118
  %mul102.1 = mul i64 %add120, 31
  %37 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %call1, i64 %indvars.iv79
  %arrayidx104.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 4
  %38 = load i8, ptr addrspace(1) %arrayidx104.1, align 1, !tbaa !17
  %conv106.1 = zext i8 %38 to i64
  %add.1 = add i64 %mul102.1, %conv106.1
  %green109.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 5
  %39 = load i8, ptr addrspace(1) %green109.1, align 1, !tbaa !19
  %conv110.1 = zext i8 %39 to i64
  %mul111.1 = mul nuw nsw i64 %conv110.1, 3
  %add113.1 = add i64 %add.1, %mul111.1
  %blue116.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 6
  %40 = load i8, ptr addrspace(1) %blue116.1, align 1, !tbaa !20
  %conv117.1 = zext i8 %40 to i64
  %mul118.1 = mul nuw nsw i64 %conv117.1, 5
  %add120.1 = add i64 %add113.1, %mul118.1
  %indvars.iv.next80.1 = add nuw nsw i64 %indvars.iv79, 2
  %exitcond82.not.1 = icmp eq i64 %indvars.iv.next80.1, 4096
  br i1 %exitcond82.not.1, label %for.cond.cleanup100, label %for.body101, !llvm.loop !24
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="64" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !9, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 8}
!8 = !{!"", !9, i64 0, !9, i64 4}
!9 = !{!"float", !4, i64 0}
!10 = !{!7, !9, i64 4}
!11 = !{!7, !9, i64 8}
!12 = !{!7, !9, i64 12}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15, !14}
!16 = distinct !{!16, !14}
!17 = !{!18, !4, i64 0}
!18 = !{!"", !4, i64 0, !4, i64 1, !4, i64 2, !4, i64 3}
!19 = !{!18, !4, i64 1}
!20 = !{!18, !4, i64 2}
!21 = !{!18, !4, i64 3}
!22 = distinct !{!22, !14}
!23 = distinct !{!23, !14}
!24 = distinct !{!24, !14}
