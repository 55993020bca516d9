@row = global [1099511627776 x ptr addrspace(1)] zeroinitializer ; ERROR: a variable may have at most
