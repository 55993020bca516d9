; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Vec4 = type { float, float, float, float }
%struct.Bone = type { %struct.Vec4, %struct.Vec4, %struct.Vec3, i32 }
%struct.Vec3 = type { float, float, float }
%struct.Vertex = type { %struct.Vec3, %struct.Vec3, i32, i32, float }
%struct.Matrix = type { [4 x %struct.Vec4] }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %frames) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %local.i = alloca [4 x %struct.Vec4], align 16
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1152) #5
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 32400) #5
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1600) #5
  %call3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 10800) #5
  %call4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 10800) #5
  %w = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 60
  store float 1.000000e+00, ptr addrspace(1) %w, align 4, !tbaa !6
  %z = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 40
  store float 1.000000e+00, ptr addrspace(1) %z, align 4, !tbaa !9
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %call2, i64 20
  store float 1.000000e+00, ptr addrspace(1) %y, align 4, !tbaa !10
  store float 1.000000e+00, ptr addrspace(1) %call2, align 4, !tbaa !11
  br label %for.body

for.body:                                         ; preds = %entry, %for.body
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %state.0209 = phi i64 [ 19, %entry ], [ %add.i.i12.i63, %for.body ]
  %mul.i.i.i = mul i64 %state.0209, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %shr.i.i = lshr i64 %add.i.i.i, 48
  %conv.i.i = trunc nuw nsw i64 %shr.i.i to i32
  %conv1.i.i = uitofp nneg i32 %conv.i.i to float
  %div.i.i = fmul float %conv1.i.i, 0x3F00000000000000
  %sub.i.i = fadd float %div.i.i, -1.000000e+00
  %mul.i.i4.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i5.i = add i64 %mul.i.i4.i, 1442695040888963407
  %shr.i6.i = lshr i64 %add.i.i5.i, 48
  %conv.i7.i = trunc nuw nsw i64 %shr.i6.i to i32
  %conv1.i8.i = uitofp nneg i32 %conv.i7.i to float
  %div.i9.i = fmul float %conv1.i8.i, 0x3F00000000000000
  %sub.i10.i = fadd float %div.i9.i, -1.000000e+00
  %mul.i.i11.i = mul i64 %add.i.i5.i, 6364136223846793005
  %add.i.i12.i = add i64 %mul.i.i11.i, 1442695040888963407
  %shr.i13.i = lshr i64 %add.i.i12.i, 48
  %conv.i14.i = trunc nuw nsw i64 %shr.i13.i to i32
  %conv1.i15.i = uitofp nneg i32 %conv.i14.i to float
  %div.i16.i = fmul float %conv1.i15.i, 0x3F00000000000000
  %sub.i17.i = fadd float %div.i16.i, -1.000000e+00
  %mul.i = fmul float %sub.i.i, 0x3F947AE140000000
  %mul3.i = fmul float %sub.i10.i, 0x3F947AE140000000
  %mul5.i = fmul float %sub.i17.i, 0x3F947AE140000000
  %arrayidx14 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %call, i64 %indvars.iv
  %spin = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 16
  %mul.i45 = fmul float %mul.i, %mul.i
  %mul3.i46 = fmul float %mul3.i, %mul3.i
  %add.i = fadd float %mul.i45, %mul3.i46
  %mul5.i47 = fmul float %mul5.i, %mul5.i
  %add6.i = fadd float %add.i, %mul5.i47
  %add9.i = fadd float %add6.i, 1.000000e+00
  %0 = tail call float @llvm.sqrt.f32(float %add9.i)
  %div.i = fdiv float 1.000000e+00, %0
  %mul.i.i = fmul float %mul.i, %div.i
  %mul3.i.i = fmul float %mul3.i, %div.i
  %mul5.i.i = fmul float %mul5.i, %div.i
  store float %mul.i.i, ptr addrspace(1) %spin, align 4, !tbaa !11
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 20
  store float %mul3.i.i, ptr addrspace(1) %y2.i, align 4, !tbaa !10
  %z3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 24
  store float %mul5.i.i, ptr addrspace(1) %z3.i, align 4, !tbaa !9
  %w4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 28
  store float %div.i, ptr addrspace(1) %w4.i, align 4, !tbaa !6
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 32
  %mul.i.i.i48 = mul i64 %add.i.i12.i, 6364136223846793005
  %add.i.i.i49 = add i64 %mul.i.i.i48, 1442695040888963407
  %shr.i.i50 = lshr i64 %add.i.i.i49, 48
  %conv.i.i51 = trunc nuw nsw i64 %shr.i.i50 to i32
  %conv1.i.i52 = uitofp nneg i32 %conv.i.i51 to float
  %div.i.i53 = fmul float %conv1.i.i52, 0x3F00000000000000
  %sub.i.i54 = fadd float %div.i.i53, -1.000000e+00
  %mul.i.i4.i55 = mul i64 %add.i.i.i49, 6364136223846793005
  %add.i.i5.i56 = add i64 %mul.i.i4.i55, 1442695040888963407
  %shr.i6.i57 = lshr i64 %add.i.i5.i56, 48
  %conv.i7.i58 = trunc nuw nsw i64 %shr.i6.i57 to i32
  %conv1.i8.i59 = uitofp nneg i32 %conv.i7.i58 to float
  %div.i9.i60 = fmul float %conv1.i8.i59, 0x3F00000000000000
  %sub.i10.i61 = fadd float %div.i9.i60, -1.000000e+00
  %mul.i.i11.i62 = mul i64 %add.i.i5.i56, 6364136223846793005
  %add.i.i12.i63 = add i64 %mul.i.i11.i62, 1442695040888963407
  %shr.i13.i64 = lshr i64 %add.i.i12.i63, 48
  %conv.i14.i65 = trunc nuw nsw i64 %shr.i13.i64 to i32
  %conv1.i15.i66 = uitofp nneg i32 %conv.i14.i65 to float
  %div.i16.i67 = fmul float %conv1.i15.i66, 0x3F00000000000000
  %sub.i17.i68 = fadd float %div.i16.i67, -1.000000e+00
  store float %sub.i.i54, ptr addrspace(1) %offset, align 4, !tbaa !12
  %y2.i75 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 36
  store float %sub.i10.i61, ptr addrspace(1) %y2.i75, align 4, !tbaa !14
  %z3.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 40
  store float %sub.i17.i68, ptr addrspace(1) %z3.i76, align 4, !tbaa !15
  %w31 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 12
  store float 1.000000e+00, ptr addrspace(1) %w31, align 4, !tbaa !16
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %rem.lhs.trunc = trunc i64 %indvars.iv to i8
  %rem206 = urem i8 %rem.lhs.trunc, 5
  %tobool.not = icmp eq i8 %rem206, 0
  %div207 = udiv i8 %rem.lhs.trunc, 5
  %div.zext = zext nneg i8 %div207 to i32
  %cond = select i1 %tobool.not, i32 %div.zext, i32 %1
  %parent = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14, i64 44
  store i32 %cond, ptr addrspace(1) %parent, align 4, !tbaa !18
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 24
  br i1 %exitcond.not, label %for.body37, label %for.body, !llvm.loop !19

for.cond73.preheader:                             ; preds = %for.body37
  %cmp74213 = icmp sgt i64 %frames, 0
  br i1 %cmp74213, label %for.body76.lr.ph, label %for.cond.cleanup75

for.body76.lr.ph:                                 ; preds = %for.cond73.preheader
  %y45.i = getelementptr inbounds nuw i8, ptr %local.i, i64 4
  %z54.i = getelementptr inbounds nuw i8, ptr %local.i, i64 8
  %w63.i = getelementptr inbounds nuw i8, ptr %local.i, i64 12
  %arrayinit.element.i = getelementptr inbounds nuw i8, ptr %local.i, i64 16
  %y73.i = getelementptr inbounds nuw i8, ptr %local.i, i64 20
  %z83.i = getelementptr inbounds nuw i8, ptr %local.i, i64 24
  %w92.i = getelementptr inbounds nuw i8, ptr %local.i, i64 28
  %arrayinit.element93.i = getelementptr inbounds nuw i8, ptr %local.i, i64 32
  %y103.i = getelementptr inbounds nuw i8, ptr %local.i, i64 36
  %z112.i = getelementptr inbounds nuw i8, ptr %local.i, i64 40
  %w122.i = getelementptr inbounds nuw i8, ptr %local.i, i64 44
  %arrayinit.element123.i = getelementptr inbounds nuw i8, ptr %local.i, i64 48
  %y128.i = getelementptr inbounds nuw i8, ptr %local.i, i64 52
  %z133.i = getelementptr inbounds nuw i8, ptr %local.i, i64 56
  %w138.i = getelementptr inbounds nuw i8, ptr %local.i, i64 60
  %y3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 4
  %z5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 8
  br label %for.body76

for.body37:                                       ; preds = %for.body, %for.body37
  %indvars.iv219 = phi i64 [ %indvars.iv.next220, %for.body37 ], [ 0, %for.body ]
  %state.1211 = phi i64 [ %add.i.i153, %for.body37 ], [ 1302466570590298531, %for.body ]
  %arrayidx39 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %call1, i64 %indvars.iv219
  %mul.i.i.i77 = mul i64 %state.1211, 6364136223846793005
  %add.i.i.i78 = add i64 %mul.i.i.i77, 1442695040888963407
  %shr.i.i79 = lshr i64 %add.i.i.i78, 48
  %conv.i.i80 = trunc nuw nsw i64 %shr.i.i79 to i32
  %conv1.i.i81 = uitofp nneg i32 %conv.i.i80 to float
  %div.i.i82 = fmul float %conv1.i.i81, 0x3F00000000000000
  %sub.i.i83 = fadd float %div.i.i82, -1.000000e+00
  %mul.i.i4.i84 = mul i64 %add.i.i.i78, 6364136223846793005
  %add.i.i5.i85 = add i64 %mul.i.i4.i84, 1442695040888963407
  %shr.i6.i86 = lshr i64 %add.i.i5.i85, 48
  %conv.i7.i87 = trunc nuw nsw i64 %shr.i6.i86 to i32
  %conv1.i8.i88 = uitofp nneg i32 %conv.i7.i87 to float
  %div.i9.i89 = fmul float %conv1.i8.i88, 0x3F00000000000000
  %sub.i10.i90 = fadd float %div.i9.i89, -1.000000e+00
  %mul.i.i11.i91 = mul i64 %add.i.i5.i85, 6364136223846793005
  %add.i.i12.i92 = add i64 %mul.i.i11.i91, 1442695040888963407
  %shr.i13.i93 = lshr i64 %add.i.i12.i92, 48
  %conv.i14.i94 = trunc nuw nsw i64 %shr.i13.i93 to i32
  %conv1.i15.i95 = uitofp nneg i32 %conv.i14.i94 to float
  %div.i16.i96 = fmul float %conv1.i15.i95, 0x3F00000000000000
  %sub.i17.i97 = fadd float %div.i16.i96, -1.000000e+00
  %mul.i103 = fmul float %sub.i.i83, 0x3FD3333340000000
  %mul3.i106 = fmul float %sub.i10.i90, 0x3FD3333340000000
  %mul5.i108 = fmul float %sub.i17.i97, 0x3FD3333340000000
  store float %mul.i103, ptr addrspace(1) %arrayidx39, align 4, !tbaa !12
  %y2.i113 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 4
  store float %mul3.i106, ptr addrspace(1) %y2.i113, align 4, !tbaa !14
  %z3.i114 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 8
  store float %mul5.i108, ptr addrspace(1) %z3.i114, align 4, !tbaa !15
  %normal = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 12
  %mul.i.i.i115 = mul i64 %add.i.i12.i92, 6364136223846793005
  %add.i.i.i116 = add i64 %mul.i.i.i115, 1442695040888963407
  %shr.i.i117 = lshr i64 %add.i.i.i116, 48
  %conv.i.i118 = trunc nuw nsw i64 %shr.i.i117 to i32
  %conv1.i.i119 = uitofp nneg i32 %conv.i.i118 to float
  %div.i.i120 = fmul float %conv1.i.i119, 0x3F00000000000000
  %sub.i.i121 = fadd float %div.i.i120, -1.000000e+00
  %mul.i.i4.i122 = mul i64 %add.i.i.i116, 6364136223846793005
  %add.i.i5.i123 = add i64 %mul.i.i4.i122, 1442695040888963407
  %shr.i6.i124 = lshr i64 %add.i.i5.i123, 48
  %conv.i7.i125 = trunc nuw nsw i64 %shr.i6.i124 to i32
  %conv1.i8.i126 = uitofp nneg i32 %conv.i7.i125 to float
  %div.i9.i127 = fmul float %conv1.i8.i126, 0x3F00000000000000
  %sub.i10.i128 = fadd float %div.i9.i127, -1.000000e+00
  %mul.i.i11.i129 = mul i64 %add.i.i5.i123, 6364136223846793005
  %add.i.i12.i130 = add i64 %mul.i.i11.i129, 1442695040888963407
  %shr.i13.i131 = lshr i64 %add.i.i12.i130, 48
  %conv.i14.i132 = trunc nuw nsw i64 %shr.i13.i131 to i32
  %conv1.i15.i133 = uitofp nneg i32 %conv.i14.i132 to float
  %div.i16.i134 = fmul float %conv1.i15.i133, 0x3F00000000000000
  %sub.i17.i135 = fadd float %div.i16.i134, -1.000000e+00
  %mul.i.i140 = fmul float %sub.i.i121, %sub.i.i121
  %mul4.i.i = fmul float %sub.i10.i128, %sub.i10.i128
  %add.i.i = fadd float %mul.i.i140, %mul4.i.i
  %mul6.i.i = fmul float %sub.i17.i135, %sub.i17.i135
  %add7.i.i = fadd float %add.i.i, %mul6.i.i
  %2 = tail call float @llvm.sqrt.f32(float %add7.i.i)
  %div.i141 = fdiv float 1.000000e+00, %2
  %mul.i4.i = fmul float %sub.i.i121, %div.i141
  %mul3.i.i143 = fmul float %sub.i10.i128, %div.i141
  %mul5.i.i145 = fmul float %sub.i17.i135, %div.i141
  store float %mul.i4.i, ptr addrspace(1) %normal, align 4, !tbaa !12
  %y2.i150 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 16
  store float %mul3.i.i143, ptr addrspace(1) %y2.i150, align 4, !tbaa !14
  %z3.i151 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 20
  store float %mul5.i.i145, ptr addrspace(1) %z3.i151, align 4, !tbaa !15
  %3 = trunc i64 %indvars.iv219 to i16
  %div54.lhs.trunc = mul nuw i16 %3, 24
  %div54208 = udiv i16 %div54.lhs.trunc, 900
  %narrow = add nuw nsw i16 %div54208, 1
  %add = zext nneg i16 %narrow to i32
  %first = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 24
  store i32 %add, ptr addrspace(1) %first, align 4, !tbaa !21
  %idxprom60 = zext nneg i16 %div54208 to i64
  %arrayidx61 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %call, i64 %idxprom60
  %parent62 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx61, i64 44
  %4 = load i32, ptr addrspace(1) %parent62, align 4, !tbaa !18
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 28
  store i32 %4, ptr addrspace(1) %second, align 4, !tbaa !23
  %mul.i.i152 = mul i64 %add.i.i12.i130, 6364136223846793005
  %add.i.i153 = add i64 %mul.i.i152, 1442695040888963407
  %shr.i = lshr i64 %add.i.i153, 48
  %conv.i = trunc nuw nsw i64 %shr.i to i32
  %conv1.i = uitofp nneg i32 %conv.i to float
  %div.i154 = fmul float %conv1.i, 0x3F00000000000000
  %sub.i = fadd float %div.i154, -1.000000e+00
  %mul66 = fmul float %sub.i, 0x3FC99999A0000000
  %add67 = fadd float %mul66, 0x3FE99999A0000000
  %share = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx39, i64 32
  store float %add67, ptr addrspace(1) %share, align 4, !tbaa !24
  %indvars.iv.next220 = add nuw nsw i64 %indvars.iv219, 1
  %exitcond222.not = icmp eq i64 %indvars.iv.next220, 900
  br i1 %exitcond222.not, label %for.cond73.preheader, label %for.body37, !llvm.loop !25

for.cond.cleanup75:                               ; preds = %diagonal.exit, %for.cond73.preheader
  %brightness.0.lcssa = phi i64 [ 0, %for.cond73.preheader ], [ %add82, %diagonal.exit ]
  %sizes.0.lcssa = phi double [ 0.000000e+00, %for.cond73.preheader ], [ %add85, %diagonal.exit ]
  tail call void @print_i64(i64 noundef %brightness.0.lcssa) #5
  tail call void @print_f64(double noundef %sizes.0.lcssa) #5
  ret void

for.body76:                                       ; preds = %for.body76.lr.ph, %diagonal.exit
  %frame.0216 = phi i64 [ 0, %for.body76.lr.ph ], [ %inc87, %diagonal.exit ]
  %sizes.0215 = phi double [ 0.000000e+00, %for.body76.lr.ph ], [ %add85, %diagonal.exit ]
  %brightness.0214 = phi i64 [ 0, %for.body76.lr.ph ], [ %add82, %diagonal.exit ]
  br label %for.body.i

for.body.i:                                       ; preds = %for.cond.cleanup141.i, %for.body76
  %indvars.iv124.i = phi i64 [ 0, %for.body76 ], [ %indvars.iv.next125.i, %for.cond.cleanup141.i ]
  %arrayidx.i = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %call, i64 %indvars.iv124.i
  %5 = load float, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !26
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 4
  %6 = load float, ptr addrspace(1) %y5.i, align 4, !tbaa !27
  %z9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 8
  %7 = load float, ptr addrspace(1) %z9.i, align 4, !tbaa !28
  %w13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 12
  %8 = load float, ptr addrspace(1) %w13.i, align 4, !tbaa !16
  %spin.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 16
  %9 = load float, ptr addrspace(1) %spin.i, align 4, !tbaa !29
  %y23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 20
  %10 = load float, ptr addrspace(1) %y23.i, align 4, !tbaa !30
  %z28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 24
  %11 = load float, ptr addrspace(1) %z28.i, align 4, !tbaa !31
  %w33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 28
  %12 = load float, ptr addrspace(1) %w33.i, align 4, !tbaa !32
  %mul.i.i155 = fmul float %8, %9
  %mul4.i.i156 = fmul float %5, %12
  %add.i.i157 = fadd float %mul.i.i155, %mul4.i.i156
  %mul5.i.i158 = fmul float %6, %11
  %add6.i.i = fadd float %mul5.i.i158, %add.i.i157
  %mul9.i.i = fmul float %7, %10
  %sub.i.i159 = fsub float %add6.i.i, %mul9.i.i
  %mul13.i.i = fmul float %8, %10
  %mul16.i.i = fmul float %5, %11
  %sub17.i.i = fsub float %mul13.i.i, %mul16.i.i
  %mul20.i.i = fmul float %6, %12
  %add21.i.i = fadd float %mul20.i.i, %sub17.i.i
  %mul24.i.i = fmul float %7, %9
  %add25.i.i = fadd float %mul24.i.i, %add21.i.i
  %mul29.i.i = fmul float %8, %11
  %mul32.i.i = fmul float %5, %10
  %add33.i.i = fadd float %mul32.i.i, %mul29.i.i
  %mul36.i.i = fmul float %6, %9
  %sub37.i.i = fsub float %add33.i.i, %mul36.i.i
  %mul40.i.i = fmul float %7, %12
  %add41.i.i = fadd float %mul40.i.i, %sub37.i.i
  %mul45.i.i = fmul float %8, %12
  %mul48.i.i = fmul float %5, %9
  %sub49.i.i = fsub float %mul45.i.i, %mul48.i.i
  %mul52.i.i = fmul float %6, %10
  %sub53.i.i = fsub float %sub49.i.i, %mul52.i.i
  %mul56.i.i = fmul float %7, %11
  %sub57.i.i = fsub float %sub53.i.i, %mul56.i.i
  %mul.i102.i = fmul float %sub.i.i159, %sub.i.i159
  %mul3.i.i160 = fmul float %add25.i.i, %add25.i.i
  %add.i103.i = fadd float %mul3.i.i160, %mul.i102.i
  %mul5.i104.i = fmul float %add41.i.i, %add41.i.i
  %add6.i105.i = fadd float %mul5.i104.i, %add.i103.i
  %mul8.i.i = fmul float %sub57.i.i, %sub57.i.i
  %add9.i.i = fadd float %mul8.i.i, %add6.i105.i
  %13 = tail call float @llvm.sqrt.f32(float %add9.i.i)
  %div.i.i161 = fdiv float 1.000000e+00, %13
  %mul.i.i.i162 = fmul float %sub.i.i159, %div.i.i161
  %mul3.i.i.i = fmul float %add25.i.i, %div.i.i161
  %mul5.i.i.i = fmul float %add41.i.i, %div.i.i161
  %mul7.i.i.i = fmul float %sub57.i.i, %div.i.i161
  store float %mul.i.i.i162, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !11
  store float %mul3.i.i.i, ptr addrspace(1) %y5.i, align 4, !tbaa !10
  store float %mul5.i.i.i, ptr addrspace(1) %z9.i, align 4, !tbaa !9
  store float %mul7.i.i.i, ptr addrspace(1) %w13.i, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr nonnull %local.i) #6
  %mul.i163 = fmul float %mul3.i.i.i, %mul3.i.i.i
  %mul43.i = fmul float %mul5.i.i.i, %mul5.i.i.i
  %add.i164 = fadd float %mul.i163, %mul43.i
  %mul44.i = fmul float %add.i164, 2.000000e+00
  %sub.i165 = fsub float 1.000000e+00, %mul44.i
  store float %sub.i165, ptr %local.i, align 16, !tbaa !11
  %mul48.i = fmul float %mul.i.i.i162, %mul3.i.i.i
  %mul51.i = fmul float %mul5.i.i.i, %mul7.i.i.i
  %add52.i = fadd float %mul48.i, %mul51.i
  %mul53.i = fmul float %add52.i, 2.000000e+00
  store float %mul53.i, ptr %y45.i, align 4, !tbaa !10
  %mul57.i = fmul float %mul.i.i.i162, %mul5.i.i.i
  %mul60.i = fmul float %mul3.i.i.i, %mul7.i.i.i
  %sub61.i = fsub float %mul57.i, %mul60.i
  %mul62.i = fmul float %sub61.i, 2.000000e+00
  store float %mul62.i, ptr %z54.i, align 8, !tbaa !9
  store float 0.000000e+00, ptr %w63.i, align 4, !tbaa !6
  %sub71.i = fsub float %mul48.i, %mul51.i
  %mul72.i = fmul float %sub71.i, 2.000000e+00
  store float %mul72.i, ptr %arrayinit.element.i, align 16, !tbaa !11
  %mul76.i = fmul float %mul.i.i.i162, %mul.i.i.i162
  %add80.i = fadd float %mul76.i, %mul43.i
  %mul81.i = fmul float %add80.i, 2.000000e+00
  %sub82.i = fsub float 1.000000e+00, %mul81.i
  store float %sub82.i, ptr %y73.i, align 4, !tbaa !10
  %mul86.i = fmul float %mul3.i.i.i, %mul5.i.i.i
  %mul89.i = fmul float %mul.i.i.i162, %mul7.i.i.i
  %add90.i = fadd float %mul86.i, %mul89.i
  %mul91.i = fmul float %add90.i, 2.000000e+00
  store float %mul91.i, ptr %z83.i, align 8, !tbaa !9
  store float 0.000000e+00, ptr %w92.i, align 4, !tbaa !6
  %add101.i = fadd float %mul57.i, %mul60.i
  %mul102.i = fmul float %add101.i, 2.000000e+00
  store float %mul102.i, ptr %arrayinit.element93.i, align 16, !tbaa !11
  %sub110.i = fsub float %mul86.i, %mul89.i
  %mul111.i = fmul float %sub110.i, 2.000000e+00
  store float %mul111.i, ptr %y103.i, align 4, !tbaa !10
  %add119.i = fadd float %mul76.i, %mul.i163
  %mul120.i = fmul float %add119.i, 2.000000e+00
  %sub121.i = fsub float 1.000000e+00, %mul120.i
  store float %sub121.i, ptr %z112.i, align 8, !tbaa !9
  store float 0.000000e+00, ptr %w122.i, align 4, !tbaa !6
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 32
  %14 = load float, ptr addrspace(1) %offset.i, align 4, !tbaa !33
  store float %14, ptr %arrayinit.element123.i, align 16, !tbaa !11
  %y132.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 36
  %15 = load float, ptr addrspace(1) %y132.i, align 4, !tbaa !34
  store float %15, ptr %y128.i, align 4, !tbaa !10
  %z137.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 40
  %16 = load float, ptr addrspace(1) %z137.i, align 4, !tbaa !35
  store float %16, ptr %z133.i, align 8, !tbaa !9
  store float 1.000000e+00, ptr %w138.i, align 4, !tbaa !6
  %17 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %call2, i64 %indvars.iv124.i
  %arrayidx145.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 64
  %parent.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i, i64 44
  %18 = load i32, ptr addrspace(1) %parent.i, align 4, !tbaa !18
  %idxprom151.i = sext i32 %18 to i64
  %arrayidx152.i = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %call2, i64 %idxprom151.i
  %y5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 4
  %z8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 8
  %w11.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 12
  %arrayidx17.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 16
  %y22.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 20
  %z26.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 24
  %w30.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 28
  %arrayidx39.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 32
  %y44.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 36
  %z48.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 40
  %w52.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 44
  %arrayidx59.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 48
  %y64.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 52
  %z68.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 56
  %w72.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx152.i, i64 60
  br label %for.body142.i

for.cond.cleanup141.i:                            ; preds = %for.body142.i
  call void @llvm.lifetime.end.p0(ptr nonnull %local.i) #6
  %indvars.iv.next125.i = add nuw nsw i64 %indvars.iv124.i, 1
  %exitcond127.not.i = icmp eq i64 %indvars.iv.next125.i, 24
  br i1 %exitcond127.not.i, label %for.body.i167, label %for.body.i, !llvm.loop !36

for.body142.i:                                    ; preds = %for.body142.i, %for.body.i
  %indvars.iv.i = phi i64 [ 0, %for.body.i ], [ %indvars.iv.next.i, %for.body142.i ]
  %arrayidx147.i = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx145.i, i64 %indvars.iv.i
  %arrayidx154.i = getelementptr inbounds nuw %struct.Vec4, ptr %local.i, i64 %indvars.iv.i
  %19 = load <2 x float>, ptr %arrayidx154.i, align 16
  %20 = getelementptr inbounds nuw i8, ptr %arrayidx154.i, i64 8
  %21 = load <2 x float>, ptr %20, align 8
  %22 = load float, ptr addrspace(1) %arrayidx152.i, align 4, !tbaa !11
  %23 = load float, ptr addrspace(1) %y5.i.i, align 4, !tbaa !10
  %24 = load float, ptr addrspace(1) %z8.i.i, align 4, !tbaa !9
  %25 = load float, ptr addrspace(1) %w11.i.i, align 4, !tbaa !6
  %v.sroa.0.0.vec.extract.i106.i = extractelement <2 x float> %19, i64 0
  %mul.i.i107.i = fmul float %v.sroa.0.0.vec.extract.i106.i, %22
  %mul3.i.i108.i = fmul float %v.sroa.0.0.vec.extract.i106.i, %23
  %mul5.i.i109.i = fmul float %v.sroa.0.0.vec.extract.i106.i, %24
  %mul7.i.i110.i = fmul float %v.sroa.0.0.vec.extract.i106.i, %25
  %26 = load float, ptr addrspace(1) %arrayidx17.i.i, align 4, !tbaa !11
  %27 = load float, ptr addrspace(1) %y22.i.i, align 4, !tbaa !10
  %28 = load float, ptr addrspace(1) %z26.i.i, align 4, !tbaa !9
  %29 = load float, ptr addrspace(1) %w30.i.i, align 4, !tbaa !6
  %v.sroa.0.4.vec.extract.i111.i = extractelement <2 x float> %19, i64 1
  %mul.i24.i.i = fmul float %v.sroa.0.4.vec.extract.i111.i, %26
  %mul3.i26.i.i = fmul float %v.sroa.0.4.vec.extract.i111.i, %27
  %mul5.i28.i.i = fmul float %v.sroa.0.4.vec.extract.i111.i, %28
  %mul7.i30.i.i = fmul float %v.sroa.0.4.vec.extract.i111.i, %29
  %add.i.i.i166 = fadd float %mul.i.i107.i, %mul.i24.i.i
  %add5.i.i.i = fadd float %mul3.i.i108.i, %mul3.i26.i.i
  %add8.i.i.i = fadd float %mul5.i.i109.i, %mul5.i28.i.i
  %add11.i.i.i = fadd float %mul7.i.i110.i, %mul7.i30.i.i
  %30 = load float, ptr addrspace(1) %arrayidx39.i.i, align 4, !tbaa !11
  %31 = load float, ptr addrspace(1) %y44.i.i, align 4, !tbaa !10
  %32 = load float, ptr addrspace(1) %z48.i.i, align 4, !tbaa !9
  %33 = load float, ptr addrspace(1) %w52.i.i, align 4, !tbaa !6
  %v.sroa.3.8.vec.extract.i112.i = extractelement <2 x float> %21, i64 0
  %mul.i41.i.i = fmul float %v.sroa.3.8.vec.extract.i112.i, %30
  %mul3.i44.i.i = fmul float %v.sroa.3.8.vec.extract.i112.i, %31
  %mul5.i47.i.i = fmul float %v.sroa.3.8.vec.extract.i112.i, %32
  %mul7.i50.i.i = fmul float %v.sroa.3.8.vec.extract.i112.i, %33
  %34 = load float, ptr addrspace(1) %arrayidx59.i.i, align 4, !tbaa !11
  %35 = load float, ptr addrspace(1) %y64.i.i, align 4, !tbaa !10
  %36 = load float, ptr addrspace(1) %z68.i.i, align 4, !tbaa !9
  %37 = load float, ptr addrspace(1) %w72.i.i, align 4, !tbaa !6
  %v.sroa.3.12.vec.extract.i113.i = extractelement <2 x float> %21, i64 1
  %mul.i55.i.i = fmul float %v.sroa.3.12.vec.extract.i113.i, %34
  %mul3.i58.i.i = fmul float %v.sroa.3.12.vec.extract.i113.i, %35
  %mul5.i61.i.i = fmul float %v.sroa.3.12.vec.extract.i113.i, %36
  %mul7.i64.i.i = fmul float %v.sroa.3.12.vec.extract.i113.i, %37
  %add.i70.i.i = fadd float %mul.i41.i.i, %mul.i55.i.i
  %add5.i74.i.i = fadd float %mul3.i44.i.i, %mul3.i58.i.i
  %add8.i78.i.i = fadd float %mul5.i47.i.i, %mul5.i61.i.i
  %add11.i82.i.i = fadd float %mul7.i50.i.i, %mul7.i64.i.i
  %add.i88.i.i = fadd float %add.i.i.i166, %add.i70.i.i
  %add5.i92.i.i = fadd float %add5.i.i.i, %add5.i74.i.i
  %add8.i96.i.i = fadd float %add8.i.i.i, %add8.i78.i.i
  %add11.i100.i.i = fadd float %add11.i.i.i, %add11.i82.i.i
  store float %add.i88.i.i, ptr addrspace(1) %arrayidx147.i, align 4, !tbaa !11
  %y2.i116.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx147.i, i64 4
  store float %add5.i92.i.i, ptr addrspace(1) %y2.i116.i, align 4, !tbaa !10
  %z3.i118.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx147.i, i64 8
  store float %add8.i96.i.i, ptr addrspace(1) %z3.i118.i, align 4, !tbaa !9
  %w4.i120.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx147.i, i64 12
  store float %add11.i100.i.i, ptr addrspace(1) %w4.i120.i, align 4, !tbaa !6
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 4
  br i1 %exitcond.not.i, label %for.cond.cleanup141.i, label %for.body142.i, !llvm.loop !37

for.body.i167:                                    ; preds = %for.cond.cleanup141.i, %for.body.i167
  %indvars.iv.i168 = phi i64 [ %indvars.iv.next.i170, %for.body.i167 ], [ 0, %for.cond.cleanup141.i ]
  %arrayidx.i169 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %call3, i64 %indvars.iv.i168
  %arrayidx2.i = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %call1, i64 %indvars.iv.i168
  %38 = load float, ptr addrspace(1) %arrayidx2.i, align 4, !tbaa !38
  %.compoundliteral.sroa.0.0.vec.insert.i = insertelement <2 x float> poison, float %38, i64 0
  %y9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx2.i, i64 4
  %39 = load float, ptr addrspace(1) %y9.i, align 4, !tbaa !39
  %.compoundliteral.sroa.0.4.vec.insert.i = insertelement <2 x float> %.compoundliteral.sroa.0.0.vec.insert.i, float %39, i64 1
  %z13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx2.i, i64 8
  %40 = load float, ptr addrspace(1) %z13.i, align 4, !tbaa !40
  %call.i = tail call fastcc { <2 x float>, float } @blend(ptr addrspace(1) noundef readonly %call2, ptr addrspace(1) noundef readonly %arrayidx2.i, <2 x float> %.compoundliteral.sroa.0.4.vec.insert.i, float %40, float noundef 1.000000e+00) #7
  %call.fca.0.extract.i = extractvalue { <2 x float>, float } %call.i, 0
  %call.fca.1.extract.i = extractvalue { <2 x float>, float } %call.i, 1
  %v.sroa.0.0.vec.extract.i.i = extractelement <2 x float> %call.fca.0.extract.i, i64 0
  store float %v.sroa.0.0.vec.extract.i.i, ptr addrspace(1) %arrayidx.i169, align 4, !tbaa !12
  %v.sroa.0.4.vec.extract.i.i = extractelement <2 x float> %call.fca.0.extract.i, i64 1
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i169, i64 4
  store float %v.sroa.0.4.vec.extract.i.i, ptr addrspace(1) %y2.i.i, align 4, !tbaa !14
  %z3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i169, i64 8
  store float %call.fca.1.extract.i, ptr addrspace(1) %z3.i.i, align 4, !tbaa !15
  %arrayidx15.i = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %call4, i64 %indvars.iv.i168
  %normal.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx2.i, i64 12
  %41 = load float, ptr addrspace(1) %normal.i, align 4, !tbaa !41
  %.compoundliteral19.sroa.0.0.vec.insert.i = insertelement <2 x float> poison, float %41, i64 0
  %y28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx2.i, i64 16
  %42 = load float, ptr addrspace(1) %y28.i, align 4, !tbaa !42
  %.compoundliteral19.sroa.0.4.vec.insert.i = insertelement <2 x float> %.compoundliteral19.sroa.0.0.vec.insert.i, float %42, i64 1
  %z33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx2.i, i64 20
  %43 = load float, ptr addrspace(1) %z33.i, align 4, !tbaa !43
  %call34.i = tail call fastcc { <2 x float>, float } @blend(ptr addrspace(1) noundef readonly %call2, ptr addrspace(1) noundef readonly %arrayidx2.i, <2 x float> %.compoundliteral19.sroa.0.4.vec.insert.i, float %43, float noundef 0.000000e+00) #7
  %call34.fca.0.extract.i = extractvalue { <2 x float>, float } %call34.i, 0
  %call34.fca.1.extract.i = extractvalue { <2 x float>, float } %call34.i, 1
  %v.sroa.0.0.vec.extract.i22.i = extractelement <2 x float> %call34.fca.0.extract.i, i64 0
  store float %v.sroa.0.0.vec.extract.i22.i, ptr addrspace(1) %arrayidx15.i, align 4, !tbaa !12
  %v.sroa.0.4.vec.extract.i23.i = extractelement <2 x float> %call34.fca.0.extract.i, i64 1
  %y2.i24.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx15.i, i64 4
  store float %v.sroa.0.4.vec.extract.i23.i, ptr addrspace(1) %y2.i24.i, align 4, !tbaa !14
  %z3.i25.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx15.i, i64 8
  store float %call34.fca.1.extract.i, ptr addrspace(1) %z3.i25.i, align 4, !tbaa !15
  %indvars.iv.next.i170 = add nuw nsw i64 %indvars.iv.i168, 1
  %exitcond.not.i171 = icmp eq i64 %indvars.iv.next.i170, 900
  br i1 %exitcond.not.i171, label %for.body.i172, label %for.body.i167, !llvm.loop !44

for.body.i172:                                    ; preds = %for.body.i167, %for.body.i172
  %indvars.iv.i173 = phi i64 [ %indvars.iv.next.i188, %for.body.i172 ], [ 0, %for.body.i167 ]
  %total.010.i = phi i32 [ %add.i187, %for.body.i172 ], [ 0, %for.body.i167 ]
  %arrayidx.i174 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %call4, i64 %indvars.iv.i173
  %44 = load float, ptr addrspace(1) %arrayidx.i174, align 4, !tbaa !12
  %y4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i174, i64 4
  %45 = load float, ptr addrspace(1) %y4.i, align 4, !tbaa !14
  %z7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i174, i64 8
  %46 = load float, ptr addrspace(1) %z7.i, align 4, !tbaa !15
  %mul.i.i.i175 = fmul float %44, %44
  %mul4.i.i.i = fmul float %45, %45
  %add.i.i.i176 = fadd float %mul.i.i.i175, %mul4.i.i.i
  %mul6.i.i.i = fmul float %46, %46
  %add7.i.i.i = fadd float %mul6.i.i.i, %add.i.i.i176
  %47 = tail call float @llvm.sqrt.f32(float %add7.i.i.i)
  %div.i.i177 = fdiv float 1.000000e+00, %47
  %mul.i4.i.i = fmul float %44, %div.i.i177
  %mul3.i.i.i178 = fmul float %45, %div.i.i177
  %mul5.i.i.i179 = fmul float %46, %div.i.i177
  %mul.i.i180 = fmul float %mul.i4.i.i, 0x3FDEB851E0000000
  %mul4.i.i181 = fmul float %mul3.i.i.i178, 0x3FE3333340000000
  %add.i.i182 = fadd float %mul.i.i180, %mul4.i.i181
  %mul6.i.i183 = fmul float %mul5.i.i.i179, 0x3FE47AE140000000
  %add7.i.i184 = fadd float %mul6.i.i183, %add.i.i182
  %cmp.i.i = fcmp ogt float %add7.i.i184, 0.000000e+00
  %cond.i.i = select i1 %cmp.i.i, float %add7.i.i184, float 0.000000e+00
  %mul.i185 = fmul float %cond.i.i, 2.550000e+02
  %conv.i186 = fptosi float %mul.i185 to i32
  %add.i187 = add i32 %total.010.i, %conv.i186
  %indvars.iv.next.i188 = add nuw nsw i64 %indvars.iv.i173, 1
  %exitcond.not.i189 = icmp eq i64 %indvars.iv.next.i188, 900
  br i1 %exitcond.not.i189, label %light.exit, label %for.body.i172, !llvm.loop !45

light.exit:                                       ; preds = %for.body.i172
  %48 = load float, ptr addrspace(1) %call3, align 4, !tbaa !12
  %low.sroa.0.0.vec.insert.i = insertelement <2 x float> poison, float %48, i64 0
  %49 = load float, ptr addrspace(1) %y3.i, align 4, !tbaa !14
  %low.sroa.0.4.vec.insert.i = insertelement <2 x float> %low.sroa.0.0.vec.insert.i, float %49, i64 1
  %50 = load float, ptr addrspace(1) %z5.i, align 4, !tbaa !15
  br label %for.body.i190

for.body.i190:                                    ; preds = %for.body.i190, %light.exit
  %indvars.iv.i191 = phi i64 [ 1, %light.exit ], [ %indvars.iv.next.i194, %for.body.i190 ]
  %low.sroa.10.051.i = phi float [ %50, %light.exit ], [ %cond.i40.i, %for.body.i190 ]
  %low.sroa.0.050.i = phi <2 x float> [ %low.sroa.0.4.vec.insert.i, %light.exit ], [ %low.sroa.0.4.vec.insert19.i, %for.body.i190 ]
  %high.sroa.8.049.i = phi float [ %50, %light.exit ], [ %cond.i46.i, %for.body.i190 ]
  %high.sroa.0.048.i = phi <2 x float> [ %low.sroa.0.4.vec.insert.i, %light.exit ], [ %high.sroa.0.4.vec.insert.i, %for.body.i190 ]
  %arrayidx7.i = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %call3, i64 %indvars.iv.i191
  %51 = load float, ptr addrspace(1) %arrayidx7.i, align 4, !tbaa !12
  %y12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx7.i, i64 4
  %52 = load float, ptr addrspace(1) %y12.i, align 4, !tbaa !14
  %z16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx7.i, i64 8
  %53 = load float, ptr addrspace(1) %z16.i, align 4, !tbaa !15
  %low.sroa.0.0.vec.extract.i = extractelement <2 x float> %low.sroa.0.050.i, i64 0
  %cmp.i.i192 = fcmp olt float %low.sroa.0.0.vec.extract.i, %51
  %cond.i.i193 = select i1 %cmp.i.i192, float %low.sroa.0.0.vec.extract.i, float %51
  %low.sroa.0.4.vec.extract.i = extractelement <2 x float> %low.sroa.0.050.i, i64 1
  %cmp.i37.i = fcmp olt float %low.sroa.0.4.vec.extract.i, %52
  %cond.i38.i = select i1 %cmp.i37.i, float %low.sroa.0.4.vec.extract.i, float %52
  %cmp.i39.i = fcmp olt float %low.sroa.10.051.i, %53
  %cond.i40.i = select i1 %cmp.i39.i, float %low.sroa.10.051.i, float %53
  %low.sroa.0.0.vec.insert16.i = insertelement <2 x float> poison, float %cond.i.i193, i64 0
  %low.sroa.0.4.vec.insert19.i = insertelement <2 x float> %low.sroa.0.0.vec.insert16.i, float %cond.i38.i, i64 1
  %high.sroa.0.0.vec.extract.i = extractelement <2 x float> %high.sroa.0.048.i, i64 0
  %cmp.i41.i = fcmp ogt float %high.sroa.0.0.vec.extract.i, %51
  %cond.i42.i = select i1 %cmp.i41.i, float %high.sroa.0.0.vec.extract.i, float %51
  %high.sroa.0.4.vec.extract.i = extractelement <2 x float> %high.sroa.0.048.i, i64 1
  %cmp.i43.i = fcmp ogt float %high.sroa.0.4.vec.extract.i, %52
  %cond.i44.i = select i1 %cmp.i43.i, float %high.sroa.0.4.vec.extract.i, float %52
  %cmp.i45.i = fcmp ogt float %high.sroa.8.049.i, %53
  %cond.i46.i = select i1 %cmp.i45.i, float %high.sroa.8.049.i, float %53
  %high.sroa.0.0.vec.insert.i = insertelement <2 x float> poison, float %cond.i42.i, i64 0
  %high.sroa.0.4.vec.insert.i = insertelement <2 x float> %high.sroa.0.0.vec.insert.i, float %cond.i44.i, i64 1
  %indvars.iv.next.i194 = add nuw nsw i64 %indvars.iv.i191, 1
  %exitcond.not.i195 = icmp eq i64 %indvars.iv.next.i194, 900
  br i1 %exitcond.not.i195, label %diagonal.exit, label %for.body.i190, !llvm.loop !46

diagonal.exit:                                    ; preds = %for.body.i190
  %conv = sext i32 %add.i187 to i64
  %add82 = add i64 %brightness.0214, %conv
  %add.i.i196 = fsub float %cond.i42.i, %cond.i.i193
  %add6.i.i197 = fsub float %cond.i44.i, %cond.i38.i
  %add9.i.i198 = fsub float %cond.i46.i, %cond.i40.i
  %mul.i33.i = fmul float %add.i.i196, %add.i.i196
  %mul4.i.i199 = fmul float %add6.i.i197, %add6.i.i197
  %add.i36.i = fadd float %mul.i33.i, %mul4.i.i199
  %mul6.i.i200 = fmul float %add9.i.i198, %add9.i.i198
  %add7.i.i201 = fadd float %mul6.i.i200, %add.i36.i
  %54 = tail call float @llvm.sqrt.f32(float %add7.i.i201)
  %conv84 = fpext float %54 to double
  %add85 = fadd double %sizes.0215, %conv84
  %inc87 = add nuw nsw i64 %frame.0216, 1
  %exitcond223.not = icmp eq i64 %inc87, %frames
  br i1 %exitcond223.not, label %for.cond.cleanup75, label %for.body76, !llvm.loop !47
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #2

declare dso_local void @print_f64(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal fastcc { <2 x float>, float } @blend(ptr addrspace(1) noundef readonly captures(none) %world, ptr addrspace(1) noundef readonly captures(none) %vertex, <2 x float> %v.coerce0, float %v.coerce1, float noundef %w) unnamed_addr #4 gc "statepoint-example" {
entry:
  %first = getelementptr inbounds nuw i8, ptr addrspace(1) %vertex, i64 24
  %0 = load i32, ptr addrspace(1) %first, align 4, !tbaa !21
  %idxprom = sext i32 %0 to i64
  %arrayidx = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %world, i64 %idxprom
  %1 = load float, ptr addrspace(1) %arrayidx, align 4, !tbaa !11
  %y5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 4
  %2 = load float, ptr addrspace(1) %y5.i, align 4, !tbaa !10
  %z8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 8
  %3 = load float, ptr addrspace(1) %z8.i, align 4, !tbaa !9
  %v.sroa.0.0.vec.extract.i = extractelement <2 x float> %v.coerce0, i64 0
  %mul.i.i = fmul float %v.sroa.0.0.vec.extract.i, %1
  %mul3.i.i = fmul float %v.sroa.0.0.vec.extract.i, %2
  %mul5.i.i = fmul float %v.sroa.0.0.vec.extract.i, %3
  %arrayidx17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 16
  %4 = load float, ptr addrspace(1) %arrayidx17.i, align 4, !tbaa !11
  %y22.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 20
  %5 = load float, ptr addrspace(1) %y22.i, align 4, !tbaa !10
  %z26.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 24
  %6 = load float, ptr addrspace(1) %z26.i, align 4, !tbaa !9
  %v.sroa.0.4.vec.extract.i = extractelement <2 x float> %v.coerce0, i64 1
  %mul.i24.i = fmul float %v.sroa.0.4.vec.extract.i, %4
  %mul3.i26.i = fmul float %v.sroa.0.4.vec.extract.i, %5
  %mul5.i28.i = fmul float %v.sroa.0.4.vec.extract.i, %6
  %add.i.i = fadd float %mul.i.i, %mul.i24.i
  %add5.i.i = fadd float %mul3.i.i, %mul3.i26.i
  %add8.i.i = fadd float %mul5.i.i, %mul5.i28.i
  %arrayidx39.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 32
  %7 = load float, ptr addrspace(1) %arrayidx39.i, align 4, !tbaa !11
  %y44.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 36
  %8 = load float, ptr addrspace(1) %y44.i, align 4, !tbaa !10
  %z48.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 40
  %9 = load float, ptr addrspace(1) %z48.i, align 4, !tbaa !9
  %mul.i41.i = fmul float %v.coerce1, %7
  %mul3.i44.i = fmul float %v.coerce1, %8
  %mul5.i47.i = fmul float %v.coerce1, %9
  %arrayidx59.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 48
  %10 = load float, ptr addrspace(1) %arrayidx59.i, align 4, !tbaa !11
  %y64.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 52
  %11 = load float, ptr addrspace(1) %y64.i, align 4, !tbaa !10
  %z68.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx, i64 56
  %12 = load float, ptr addrspace(1) %z68.i, align 4, !tbaa !9
  %mul.i55.i = fmul float %w, %10
  %mul3.i58.i = fmul float %w, %11
  %mul5.i61.i = fmul float %w, %12
  %add.i70.i = fadd float %mul.i41.i, %mul.i55.i
  %add5.i74.i = fadd float %mul3.i44.i, %mul3.i58.i
  %add8.i78.i = fadd float %mul5.i47.i, %mul5.i61.i
  %add.i88.i = fadd float %add.i.i, %add.i70.i
  %add5.i92.i = fadd float %add5.i.i, %add5.i74.i
  %add8.i96.i = fadd float %add8.i.i, %add8.i78.i
  %share = getelementptr inbounds nuw i8, ptr addrspace(1) %vertex, i64 32
  %13 = load float, ptr addrspace(1) %share, align 4, !tbaa !24
  %mul.i = fmul float %add.i88.i, %13
  %mul3.i = fmul float %13, %add5.i92.i
  %mul5.i = fmul float %13, %add8.i96.i
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %vertex, i64 28
  %14 = load i32, ptr addrspace(1) %second, align 4, !tbaa !23
  %idxprom9 = sext i32 %14 to i64
  %arrayidx10 = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %world, i64 %idxprom9
  %15 = load float, ptr addrspace(1) %arrayidx10, align 4, !tbaa !11
  %y5.i10 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 4
  %16 = load float, ptr addrspace(1) %y5.i10, align 4, !tbaa !10
  %z8.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 8
  %17 = load float, ptr addrspace(1) %z8.i11, align 4, !tbaa !9
  %mul.i.i14 = fmul float %v.sroa.0.0.vec.extract.i, %15
  %mul3.i.i15 = fmul float %v.sroa.0.0.vec.extract.i, %16
  %mul5.i.i16 = fmul float %v.sroa.0.0.vec.extract.i, %17
  %arrayidx17.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 16
  %18 = load float, ptr addrspace(1) %arrayidx17.i18, align 4, !tbaa !11
  %y22.i19 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 20
  %19 = load float, ptr addrspace(1) %y22.i19, align 4, !tbaa !10
  %z26.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 24
  %20 = load float, ptr addrspace(1) %z26.i20, align 4, !tbaa !9
  %mul.i24.i23 = fmul float %v.sroa.0.4.vec.extract.i, %18
  %mul3.i26.i24 = fmul float %v.sroa.0.4.vec.extract.i, %19
  %mul5.i28.i25 = fmul float %v.sroa.0.4.vec.extract.i, %20
  %add.i.i27 = fadd float %mul.i.i14, %mul.i24.i23
  %add5.i.i28 = fadd float %mul3.i.i15, %mul3.i26.i24
  %add8.i.i29 = fadd float %mul5.i.i16, %mul5.i28.i25
  %arrayidx39.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 32
  %21 = load float, ptr addrspace(1) %arrayidx39.i31, align 4, !tbaa !11
  %y44.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 36
  %22 = load float, ptr addrspace(1) %y44.i32, align 4, !tbaa !10
  %z48.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 40
  %23 = load float, ptr addrspace(1) %z48.i33, align 4, !tbaa !9
  %mul.i41.i35 = fmul float %v.coerce1, %21
  %mul3.i44.i36 = fmul float %v.coerce1, %22
  %mul5.i47.i37 = fmul float %v.coerce1, %23
  %arrayidx59.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 48
  %24 = load float, ptr addrspace(1) %arrayidx59.i39, align 4, !tbaa !11
  %y64.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 52
  %25 = load float, ptr addrspace(1) %y64.i40, align 4, !tbaa !10
  %z68.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx10, i64 56
  %26 = load float, ptr addrspace(1) %z68.i41, align 4, !tbaa !9
  %mul.i55.i43 = fmul float %w, %24
  %mul3.i58.i44 = fmul float %w, %25
  %mul5.i61.i45 = fmul float %w, %26
  %add.i70.i47 = fadd float %mul.i41.i35, %mul.i55.i43
  %add5.i74.i48 = fadd float %mul3.i44.i36, %mul3.i58.i44
  %add8.i78.i49 = fadd float %mul5.i47.i37, %mul5.i61.i45
  %add.i88.i51 = fadd float %add.i.i27, %add.i70.i47
  %add5.i92.i53 = fadd float %add5.i.i28, %add5.i74.i48
  %add8.i96.i55 = fadd float %add8.i.i29, %add8.i78.i49
  %sub = fsub float 1.000000e+00, %13
  %mul.i62 = fmul float %sub, %add.i88.i51
  %mul3.i65 = fmul float %sub, %add5.i92.i53
  %mul5.i68 = fmul float %sub, %add8.i96.i55
  %add.i = fadd float %mul.i, %mul.i62
  %retval.sroa.0.0.vec.insert.i76 = insertelement <2 x float> poison, float %add.i, i64 0
  %add5.i = fadd float %mul3.i, %mul3.i65
  %retval.sroa.0.4.vec.insert.i78 = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i76, float %add5.i, i64 1
  %add8.i = fadd float %mul5.i, %mul5.i68
  %.fca.0.insert = insertvalue { <2 x float>, float } poison, <2 x float> %retval.sroa.0.4.vec.insert.i78, 0
  %.fca.1.insert = insertvalue { <2 x float>, float } %.fca.0.insert, float %add8.i, 1
  ret { <2 x float>, float } %.fca.1.insert
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="64" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="64" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 12}
!7 = !{!"", !8, i64 0, !8, i64 4, !8, i64 8, !8, i64 12}
!8 = !{!"float", !4, i64 0}
!9 = !{!7, !8, i64 8}
!10 = !{!7, !8, i64 4}
!11 = !{!7, !8, i64 0}
!12 = !{!13, !8, i64 0}
!13 = !{!"", !8, i64 0, !8, i64 4, !8, i64 8}
!14 = !{!13, !8, i64 4}
!15 = !{!13, !8, i64 8}
!16 = !{!17, !8, i64 12}
!17 = !{!"", !7, i64 0, !7, i64 16, !13, i64 32, !3, i64 44}
!18 = !{!17, !3, i64 44}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!22, !3, i64 24}
!22 = !{!"", !13, i64 0, !13, i64 12, !3, i64 24, !3, i64 28, !8, i64 32}
!23 = !{!22, !3, i64 28}
!24 = !{!22, !8, i64 32}
!25 = distinct !{!25, !20}
!26 = !{!17, !8, i64 0}
!27 = !{!17, !8, i64 4}
!28 = !{!17, !8, i64 8}
!29 = !{!17, !8, i64 16}
!30 = !{!17, !8, i64 20}
!31 = !{!17, !8, i64 24}
!32 = !{!17, !8, i64 28}
!33 = !{!17, !8, i64 32}
!34 = !{!17, !8, i64 36}
!35 = !{!17, !8, i64 40}
!36 = distinct !{!36, !20}
!37 = distinct !{!37, !20}
!38 = !{!22, !8, i64 0}
!39 = !{!22, !8, i64 4}
!40 = !{!22, !8, i64 8}
!41 = !{!22, !8, i64 12}
!42 = !{!22, !8, i64 16}
!43 = !{!22, !8, i64 20}
!44 = distinct !{!44, !20}
!45 = distinct !{!45, !20}
!46 = distinct !{!46, !20}
!47 = distinct !{!47, !20}
