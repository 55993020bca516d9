; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Sphere = type { ptr addrspace(1), ptr addrspace(1), double, double }
%struct.Coordinates = type { double, double, double }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %pixels) #0 gc "statepoint-example" {
entry:
  %pixels.addr = alloca i64, align 8
  %scene = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %centre = alloca ptr addrspace(1), align 8
  %sphere = alloca ptr addrspace(1), align 8
  %eye = alloca ptr addrspace(1), align 8
  %light = alloca ptr addrspace(1), align 8
  %total = alloca double, align 8
  %y = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %x = alloca i32, align 4
  store i64 %pixels, ptr %pixels.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %scene) #4
  store ptr addrspace(1) null, ptr %scene, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 12
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %centre) #4
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %rem = srem i32 %1, 4
  %mul = mul i32 %rem, 2
  %sub = sub i32 %mul, 3
  %conv = sitofp i32 %sub to double
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %div = sdiv i32 %2, 4
  %mul1 = mul i32 %div, 2
  %sub2 = sub i32 %mul1, 2
  %conv3 = sitofp i32 %sub2 to double
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %rem4 = srem i32 %3, 3
  %add = add i32 7, %rem4
  %conv5 = sitofp i32 %add to double
  %call = call ptr addrspace(1) @vector(double noundef %conv, double noundef %conv3, double noundef %conv5) #5
  store ptr addrspace(1) %call, ptr %centre, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %sphere) #4
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  store ptr addrspace(1) %call6, ptr %sphere, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %scene, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %sphere, align 8, !tbaa !8
  %next = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %next, align 8, !tbaa !12
  %6 = load ptr addrspace(1), ptr %centre, align 8, !tbaa !11
  %7 = load ptr addrspace(1), ptr %sphere, align 8, !tbaa !8
  %centre7 = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %centre7, align 8, !tbaa !15
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %conv8 = sitofp i32 %8 to double
  %mul9 = fmul double 3.000000e-02, %conv8
  %add10 = fadd double 0x3FE6666666666666, %mul9
  %9 = load ptr addrspace(1), ptr %sphere, align 8, !tbaa !8
  %radius = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %9, i32 0, i32 2
  store double %add10, ptr addrspace(1) %radius, align 8, !tbaa !16
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %conv11 = sitofp i32 %10 to double
  %mul12 = fmul double 5.000000e-02, %conv11
  %11 = load ptr addrspace(1), ptr %sphere, align 8, !tbaa !8
  %shine = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %11, i32 0, i32 3
  store double %mul12, ptr addrspace(1) %shine, align 8, !tbaa !17
  %12 = load ptr addrspace(1), ptr %sphere, align 8, !tbaa !8
  store ptr addrspace(1) %12, ptr %scene, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %sphere) #4
  call void @llvm.lifetime.end.p0(ptr %centre) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %13, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !18

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %eye) #4
  %call13 = call ptr addrspace(1) @vector(double noundef 0.000000e+00, double noundef 0.000000e+00, double noundef 0.000000e+00) #5
  store ptr addrspace(1) %call13, ptr %eye, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %light) #4
  %call14 = call ptr addrspace(1) @vector(double noundef -5.000000e+00, double noundef 8.000000e+00, double noundef -2.000000e+00) #5
  store ptr addrspace(1) %call14, ptr %light, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %total) #4
  store double 0.000000e+00, ptr %total, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %y) #4
  store i32 0, ptr %y, align 4, !tbaa !2
  br label %for.cond15

for.cond15:                                       ; preds = %for.inc44, %for.end
  %14 = load i32, ptr %y, align 4, !tbaa !2
  %conv16 = sext i32 %14 to i64
  %15 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %cmp17 = icmp slt i64 %conv16, %15
  br i1 %cmp17, label %for.body20, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %for.cond15
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %y) #4
  br label %for.end46

for.body20:                                       ; preds = %for.cond15
  call void @llvm.lifetime.start.p0(ptr %x) #4
  store i32 0, ptr %x, align 4, !tbaa !2
  br label %for.cond21

for.cond21:                                       ; preds = %for.inc41, %for.body20
  %16 = load i32, ptr %x, align 4, !tbaa !2
  %conv22 = sext i32 %16 to i64
  %17 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %cmp23 = icmp slt i64 %conv22, %17
  br i1 %cmp23, label %for.body26, label %for.cond.cleanup25

for.cond.cleanup25:                               ; preds = %for.cond21
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %x) #4
  br label %for.end43

for.body26:                                       ; preds = %for.cond21
  %18 = load ptr addrspace(1), ptr %scene, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %light, align 8, !tbaa !11
  %20 = load ptr addrspace(1), ptr %eye, align 8, !tbaa !11
  %21 = load i32, ptr %x, align 4, !tbaa !2
  %conv27 = sitofp i32 %21 to double
  %add28 = fadd double %conv27, 5.000000e-01
  %22 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %conv29 = sitofp i64 %22 to double
  %div30 = fdiv double %add28, %conv29
  %sub31 = fsub double %div30, 5.000000e-01
  %23 = load i32, ptr %y, align 4, !tbaa !2
  %conv32 = sitofp i32 %23 to double
  %add33 = fadd double %conv32, 5.000000e-01
  %24 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %conv34 = sitofp i64 %24 to double
  %div35 = fdiv double %add33, %conv34
  %sub36 = fsub double %div35, 5.000000e-01
  %call37 = call ptr addrspace(1) @vector(double noundef %sub31, double noundef %sub36, double noundef 1.000000e+00) #5
  %call38 = call ptr addrspace(1) @unit(ptr addrspace(1) noundef %call37) #5
  %call39 = call double @brightness(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call38, i32 noundef 3) #5
  %25 = load double, ptr %total, align 8, !tbaa !20
  %add40 = fadd double %25, %call39
  store double %add40, ptr %total, align 8, !tbaa !20
  br label %for.inc41

for.inc41:                                        ; preds = %for.body26
  %26 = load i32, ptr %x, align 4, !tbaa !2
  %inc42 = add i32 %26, 1
  store i32 %inc42, ptr %x, align 4, !tbaa !2
  br label %for.cond21, !llvm.loop !21

for.end43:                                        ; preds = %for.cond.cleanup25
  br label %for.inc44

for.inc44:                                        ; preds = %for.end43
  %27 = load i32, ptr %y, align 4, !tbaa !2
  %inc45 = add i32 %27, 1
  store i32 %inc45, ptr %y, align 4, !tbaa !2
  br label %for.cond15, !llvm.loop !22

for.end46:                                        ; preds = %for.cond.cleanup19
  %28 = load double, ptr %total, align 8, !tbaa !20
  %29 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %30 = load i64, ptr %pixels.addr, align 8, !tbaa !6
  %mul47 = mul i64 %29, %30
  %conv48 = sitofp i64 %mul47 to double
  %div49 = fdiv double %28, %conv48
  call void @print_f64(double noundef %div49) #5
  call void @llvm.lifetime.end.p0(ptr %total) #4
  call void @llvm.lifetime.end.p0(ptr %light) #4
  call void @llvm.lifetime.end.p0(ptr %eye) #4
  call void @llvm.lifetime.end.p0(ptr %scene) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @vector(double noundef %x, double noundef %y, double noundef %z) #0 gc "statepoint-example" {
entry:
  %x.addr = alloca double, align 8
  %y.addr = alloca double, align 8
  %z.addr = alloca double, align 8
  %v = alloca ptr addrspace(1), align 8
  store double %x, ptr %x.addr, align 8, !tbaa !20
  store double %y, ptr %y.addr, align 8, !tbaa !20
  store double %z, ptr %z.addr, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %v) #4
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #5
  store ptr addrspace(1) %call, ptr %v, align 8, !tbaa !11
  %0 = load double, ptr %x.addr, align 8, !tbaa !20
  %1 = load ptr addrspace(1), ptr %v, align 8, !tbaa !11
  %x1 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %1, i32 0, i32 0
  store double %0, ptr addrspace(1) %x1, align 8, !tbaa !23
  %2 = load double, ptr %y.addr, align 8, !tbaa !20
  %3 = load ptr addrspace(1), ptr %v, align 8, !tbaa !11
  %y2 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %3, i32 0, i32 1
  store double %2, ptr addrspace(1) %y2, align 8, !tbaa !25
  %4 = load double, ptr %z.addr, align 8, !tbaa !20
  %5 = load ptr addrspace(1), ptr %v, align 8, !tbaa !11
  %z3 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %5, i32 0, i32 2
  store double %4, ptr addrspace(1) %z3, align 8, !tbaa !26
  %6 = load ptr addrspace(1), ptr %v, align 8, !tbaa !11
  call void @llvm.lifetime.end.p0(ptr %v) #4
  ret ptr addrspace(1) %6
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal double @brightness(ptr addrspace(1) noundef %scene, ptr addrspace(1) noundef %light, ptr addrspace(1) noundef %origin, ptr addrspace(1) noundef %direction, i32 noundef %bounces) #0 gc "statepoint-example" {
entry:
  %retval = alloca double, align 8
  %scene.addr = alloca ptr addrspace(1), align 8
  %light.addr = alloca ptr addrspace(1), align 8
  %origin.addr = alloca ptr addrspace(1), align 8
  %direction.addr = alloca ptr addrspace(1), align 8
  %bounces.addr = alloca i32, align 4
  %distance = alloca double, align 8
  %hit = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %point = alloca ptr addrspace(1), align 8
  %normal = alloca ptr addrspace(1), align 8
  %to_light = alloca ptr addrspace(1), align 8
  %lit = alloca double, align 8
  %mirrored = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %scene, ptr %scene.addr, align 8, !tbaa !8
  store ptr addrspace(1) %light, ptr %light.addr, align 8, !tbaa !11
  store ptr addrspace(1) %origin, ptr %origin.addr, align 8, !tbaa !11
  store ptr addrspace(1) %direction, ptr %direction.addr, align 8, !tbaa !11
  store i32 %bounces, ptr %bounces.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %distance) #4
  call void @llvm.lifetime.start.p0(ptr %hit) #4
  %0 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %origin.addr, align 8, !tbaa !11
  %2 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %call = call ptr addrspace(1) @first_hit(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2, ptr noundef %distance) #5
  store ptr addrspace(1) %call, ptr %hit, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store double 1.000000e-01, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup26

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %point) #4
  %4 = load ptr addrspace(1), ptr %origin.addr, align 8, !tbaa !11
  %5 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %6 = load double, ptr %distance, align 8, !tbaa !20
  %call1 = call ptr addrspace(1) @scale(ptr addrspace(1) noundef %5, double noundef %6) #5
  %call2 = call ptr addrspace(1) @add(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %call1) #5
  store ptr addrspace(1) %call2, ptr %point, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %normal) #4
  %7 = load ptr addrspace(1), ptr %point, align 8, !tbaa !11
  %8 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %centre = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %centre, align 8, !tbaa !15
  %call3 = call ptr addrspace(1) @subtract(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %9) #5
  %call4 = call ptr addrspace(1) @unit(ptr addrspace(1) noundef %call3) #5
  store ptr addrspace(1) %call4, ptr %normal, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %to_light) #4
  %10 = load ptr addrspace(1), ptr %light.addr, align 8, !tbaa !11
  %11 = load ptr addrspace(1), ptr %point, align 8, !tbaa !11
  %call5 = call ptr addrspace(1) @subtract(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #5
  %call6 = call ptr addrspace(1) @unit(ptr addrspace(1) noundef %call5) #5
  store ptr addrspace(1) %call6, ptr %to_light, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %lit) #4
  %12 = load ptr addrspace(1), ptr %normal, align 8, !tbaa !11
  %13 = load ptr addrspace(1), ptr %to_light, align 8, !tbaa !11
  %call7 = call double @dot(ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #5
  store double %call7, ptr %lit, align 8, !tbaa !20
  %14 = load double, ptr %lit, align 8, !tbaa !20
  %cmp = fcmp olt double %14, 0.000000e+00
  br i1 %cmp, label %if.then10, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end
  %15 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %point, align 8, !tbaa !11
  %17 = load ptr addrspace(1), ptr %to_light, align 8, !tbaa !11
  %call8 = call ptr addrspace(1) @first_hit(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17, ptr noundef %distance) #5
  %tobool9 = icmp ne ptr addrspace(1) %call8, null
  br i1 %tobool9, label %if.then10, label %if.end11

if.then10:                                        ; preds = %lor.lhs.false, %if.end
  store double 0.000000e+00, ptr %lit, align 8, !tbaa !20
  br label %if.end11

if.end11:                                         ; preds = %if.then10, %lor.lhs.false
  %18 = load i32, ptr %bounces.addr, align 4, !tbaa !2
  %tobool12 = icmp ne i32 %18, 0
  br i1 %tobool12, label %if.end14, label %if.then13

if.then13:                                        ; preds = %if.end11
  %19 = load double, ptr %lit, align 8, !tbaa !20
  store double %19, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end14:                                         ; preds = %if.end11
  call void @llvm.lifetime.start.p0(ptr %mirrored) #4
  %20 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %21 = load ptr addrspace(1), ptr %normal, align 8, !tbaa !11
  %22 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %23 = load ptr addrspace(1), ptr %normal, align 8, !tbaa !11
  %call15 = call double @dot(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %23) #5
  %mul = fmul double 2.000000e+00, %call15
  %call16 = call ptr addrspace(1) @scale(ptr addrspace(1) noundef %21, double noundef %mul) #5
  %call17 = call ptr addrspace(1) @subtract(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call16) #5
  store ptr addrspace(1) %call17, ptr %mirrored, align 8, !tbaa !11
  %24 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %shine = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %24, i32 0, i32 3
  %25 = load double, ptr addrspace(1) %shine, align 8, !tbaa !17
  %sub = fsub double 1.000000e+00, %25
  %26 = load double, ptr %lit, align 8, !tbaa !20
  %mul18 = fmul double %sub, %26
  %27 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  %shine19 = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %27, i32 0, i32 3
  %28 = load double, ptr addrspace(1) %shine19, align 8, !tbaa !17
  %29 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %light.addr, align 8, !tbaa !11
  %31 = load ptr addrspace(1), ptr %point, align 8, !tbaa !11
  %32 = load ptr addrspace(1), ptr %mirrored, align 8, !tbaa !11
  %33 = load i32, ptr %bounces.addr, align 4, !tbaa !2
  %sub20 = sub i32 %33, 1
  %call21 = call double @brightness(ptr addrspace(1) noundef %29, ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32, i32 noundef %sub20) #5
  %mul22 = fmul double %28, %call21
  %add = fadd double %mul18, %mul22
  store double %add, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %mirrored) #4
  br label %cleanup

cleanup:                                          ; preds = %if.end14, %if.then13
  call void @llvm.lifetime.end.p0(ptr %lit) #4
  call void @llvm.lifetime.end.p0(ptr %to_light) #4
  call void @llvm.lifetime.end.p0(ptr %normal) #4
  call void @llvm.lifetime.end.p0(ptr %point) #4
  br label %cleanup26

cleanup26:                                        ; preds = %cleanup, %if.then
  call void @llvm.lifetime.end.p0(ptr %hit) #4
  call void @llvm.lifetime.end.p0(ptr %distance) #4
  %34 = load double, ptr %retval, align 8
  ret double %34
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @unit(ptr addrspace(1) noundef %a) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !11
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %1 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %2 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %call = call double @dot(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #5
  %3 = call double @llvm.sqrt.f64(double %call)
  %div = fdiv double 1.000000e+00, %3
  %call1 = call ptr addrspace(1) @scale(ptr addrspace(1) noundef %0, double noundef %div) #5
  ret ptr addrspace(1) %call1
}

declare dso_local void @print_f64(double noundef) #2

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @first_hit(ptr addrspace(1) noundef %scene, ptr addrspace(1) noundef %origin, ptr addrspace(1) noundef %direction, ptr noundef %nearest) #0 gc "statepoint-example" {
entry:
  %scene.addr = alloca ptr addrspace(1), align 8
  %origin.addr = alloca ptr addrspace(1), align 8
  %direction.addr = alloca ptr addrspace(1), align 8
  %nearest.addr = alloca ptr, align 8
  %hit = alloca ptr addrspace(1), align 8
  %distance = alloca double, align 8
  store ptr addrspace(1) %scene, ptr %scene.addr, align 8, !tbaa !8
  store ptr addrspace(1) %origin, ptr %origin.addr, align 8, !tbaa !11
  store ptr addrspace(1) %direction, ptr %direction.addr, align 8, !tbaa !11
  store ptr %nearest, ptr %nearest.addr, align 8, !tbaa !27
  call void @llvm.lifetime.start.p0(ptr %hit) #4
  store ptr addrspace(1) null, ptr %hit, align 8, !tbaa !8
  %0 = load ptr, ptr %nearest.addr, align 8, !tbaa !27
  store double 1.000000e+30, ptr %0, align 8, !tbaa !20
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %distance) #4
  %2 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %origin.addr, align 8, !tbaa !11
  %4 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %call = call double @distance_to(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4) #5
  store double %call, ptr %distance, align 8, !tbaa !20
  %5 = load double, ptr %distance, align 8, !tbaa !20
  %cmp = fcmp ogt double %5, 0x3EB0C6F7A0B5ED8D
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  %6 = load double, ptr %distance, align 8, !tbaa !20
  %7 = load ptr, ptr %nearest.addr, align 8, !tbaa !27
  %8 = load double, ptr %7, align 8, !tbaa !20
  %cmp1 = fcmp olt double %6, %8
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %9 = load double, ptr %distance, align 8, !tbaa !20
  %10 = load ptr, ptr %nearest.addr, align 8, !tbaa !27
  store double %9, ptr %10, align 8, !tbaa !20
  %11 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %hit, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  call void @llvm.lifetime.end.p0(ptr %distance) #4
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %scene.addr, align 8, !tbaa !8
  %next = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %next, align 8, !tbaa !12
  store ptr addrspace(1) %13, ptr %scene.addr, align 8, !tbaa !8
  br label %for.cond, !llvm.loop !29

for.end:                                          ; preds = %for.cond
  %14 = load ptr addrspace(1), ptr %hit, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %hit) #4
  ret ptr addrspace(1) %14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @add(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !11
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !11
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %x = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %x1 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !23
  %add = fadd double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %y = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !25
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %y2 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !25
  %add3 = fadd double %5, %7
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %z = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load double, ptr addrspace(1) %z, align 8, !tbaa !26
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %z4 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load double, ptr addrspace(1) %z4, align 8, !tbaa !26
  %add5 = fadd double %9, %11
  %call = call ptr addrspace(1) @vector(double noundef %add, double noundef %add3, double noundef %add5) #5
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @scale(ptr addrspace(1) noundef %a, double noundef %k) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %k.addr = alloca double, align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !11
  store double %k, ptr %k.addr, align 8, !tbaa !20
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %x = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !23
  %2 = load double, ptr %k.addr, align 8, !tbaa !20
  %mul = fmul double %1, %2
  %3 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %y = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load double, ptr addrspace(1) %y, align 8, !tbaa !25
  %5 = load double, ptr %k.addr, align 8, !tbaa !20
  %mul1 = fmul double %4, %5
  %6 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %z = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load double, ptr addrspace(1) %z, align 8, !tbaa !26
  %8 = load double, ptr %k.addr, align 8, !tbaa !20
  %mul2 = fmul double %7, %8
  %call = call ptr addrspace(1) @vector(double noundef %mul, double noundef %mul1, double noundef %mul2) #5
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @subtract(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !11
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !11
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %x = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %x1 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !23
  %sub = fsub double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %y = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !25
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %y2 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !25
  %sub3 = fsub double %5, %7
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %z = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load double, ptr addrspace(1) %z, align 8, !tbaa !26
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %z4 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load double, ptr addrspace(1) %z4, align 8, !tbaa !26
  %sub5 = fsub double %9, %11
  %call = call ptr addrspace(1) @vector(double noundef %sub, double noundef %sub3, double noundef %sub5) #5
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal double @dot(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !11
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !11
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %x = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load double, ptr addrspace(1) %x, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %x1 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load double, ptr addrspace(1) %x1, align 8, !tbaa !23
  %mul = fmul double %1, %3
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %y = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load double, ptr addrspace(1) %y, align 8, !tbaa !25
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %y2 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load double, ptr addrspace(1) %y2, align 8, !tbaa !25
  %mul3 = fmul double %5, %7
  %add = fadd double %mul, %mul3
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !11
  %z = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load double, ptr addrspace(1) %z, align 8, !tbaa !26
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !11
  %z4 = getelementptr inbounds nuw %struct.Coordinates, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load double, ptr addrspace(1) %z4, align 8, !tbaa !26
  %mul5 = fmul double %9, %11
  %add6 = fadd double %add, %mul5
  ret double %add6
}

; Function Attrs: nounwind uwtable
define internal double @distance_to(ptr addrspace(1) noundef %sphere, ptr addrspace(1) noundef %origin, ptr addrspace(1) noundef %direction) #0 gc "statepoint-example" {
entry:
  %sphere.addr = alloca ptr addrspace(1), align 8
  %origin.addr = alloca ptr addrspace(1), align 8
  %direction.addr = alloca ptr addrspace(1), align 8
  %offset = alloca ptr addrspace(1), align 8
  %along = alloca double, align 8
  %gap = alloca double, align 8
  store ptr addrspace(1) %sphere, ptr %sphere.addr, align 8, !tbaa !8
  store ptr addrspace(1) %origin, ptr %origin.addr, align 8, !tbaa !11
  store ptr addrspace(1) %direction, ptr %direction.addr, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %offset) #4
  %0 = load ptr addrspace(1), ptr %sphere.addr, align 8, !tbaa !8
  %centre = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %centre, align 8, !tbaa !15
  %2 = load ptr addrspace(1), ptr %origin.addr, align 8, !tbaa !11
  %call = call ptr addrspace(1) @subtract(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #5
  store ptr addrspace(1) %call, ptr %offset, align 8, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %along) #4
  %3 = load ptr addrspace(1), ptr %offset, align 8, !tbaa !11
  %4 = load ptr addrspace(1), ptr %direction.addr, align 8, !tbaa !11
  %call1 = call double @dot(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4) #5
  store double %call1, ptr %along, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %gap) #4
  %5 = load double, ptr %along, align 8, !tbaa !20
  %6 = load double, ptr %along, align 8, !tbaa !20
  %mul = fmul double %5, %6
  %7 = load ptr addrspace(1), ptr %offset, align 8, !tbaa !11
  %8 = load ptr addrspace(1), ptr %offset, align 8, !tbaa !11
  %call2 = call double @dot(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #5
  %sub = fsub double %mul, %call2
  %9 = load ptr addrspace(1), ptr %sphere.addr, align 8, !tbaa !8
  %radius = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load double, ptr addrspace(1) %radius, align 8, !tbaa !16
  %11 = load ptr addrspace(1), ptr %sphere.addr, align 8, !tbaa !8
  %radius3 = getelementptr inbounds nuw %struct.Sphere, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load double, ptr addrspace(1) %radius3, align 8, !tbaa !16
  %mul4 = fmul double %10, %12
  %add = fadd double %sub, %mul4
  store double %add, ptr %gap, align 8, !tbaa !20
  %13 = load double, ptr %gap, align 8, !tbaa !20
  %cmp = fcmp olt double %13, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %14 = load double, ptr %along, align 8, !tbaa !20
  %15 = load double, ptr %gap, align 8, !tbaa !20
  %16 = call double @llvm.sqrt.f64(double %15)
  %sub5 = fsub double %14, %16
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ -1.000000e+00, %cond.true ], [ %sub5, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %gap) #4
  call void @llvm.lifetime.end.p0(ptr %along) #4
  call void @llvm.lifetime.end.p0(ptr %offset) #4
  ret double %cond
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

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
!9 = !{!"p1 _ZTS6Sphere", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = !{!10, !10, i64 0}
!12 = !{!13, !9, i64 0}
!13 = !{!"Sphere", !9, i64 0, !10, i64 8, !14, i64 16, !14, i64 24}
!14 = !{!"double", !4, i64 0}
!15 = !{!13, !10, i64 8}
!16 = !{!13, !14, i64 16}
!17 = !{!13, !14, i64 24}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!14, !14, i64 0}
!21 = distinct !{!21, !19}
!22 = distinct !{!22, !19}
!23 = !{!24, !14, i64 0}
!24 = !{!"", !14, i64 0, !14, i64 8, !14, i64 16}
!25 = !{!24, !14, i64 8}
!26 = !{!24, !14, i64 16}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 double", !10, i64 0}
!29 = distinct !{!29, !19}
