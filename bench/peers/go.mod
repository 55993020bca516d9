module github.com/stillpoint/stillpoint/bench/peers

go 1.26.0

replace github.com/stillpoint/stillpoint => ../..

require (
	github.com/stillpoint/stillpoint v0.0.0
	github.com/tetratelabs/wazero v1.12.0
)

require golang.org/x/sys v0.51.0 // indirect
