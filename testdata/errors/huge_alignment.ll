@far = global i8 1, align 4294967296 ; ERROR: a variable may be aligned to at most 4096 bytes
