package thread

// gate calls foreign code outside managed state, and as a system call to Go, so that it may block.
//
// In a program that has cgo, that code may call Go, which then needs to be on the system thread's own stack.
// So there the call is made as cgo makes it. Otherwise it stays on the thread's stack.
func (t *Thread) gate(frame *exitFrame) error {
	c := t.context
	if t.world.code.covers(c.gateTarget) { // Generated code and host functions have no need of the gate.
		t.Continue(c.gateTarget)
		t.FillVectors(c.gateVectorBytes)
		return nil
	}
	sp, err := t.stack.pushArgs(nil)
	if err != nil {
		return err
	}
	c.entrySP, c.target, c.transfer.Ints[firstArg] = sp, callForeignAddress(), uint64(c.address())
	t.passGate(t.isSafepoint(frame.returnAddress))
	if c.fault.signal != 0 {
		return t.takeFault()
	}
	t.FillVectors(c.gateVectorBytes)
	return t.Owner.Interrupted()
}

func (t *Thread) passGate(walkable bool) {
	paused, resultBytes := walkable && t.pause(), t.context.resultBytes
	t.context.resultBytes = 0 // The gate saves its own.
	defer func() {            // Go that C calls may panic.
		t.context.foreignG, t.context.resultBytes = 0, resultBytes
		if paused {
			t.unpause()
		}
	}()
	enterBlocking(t, t.context)
}
