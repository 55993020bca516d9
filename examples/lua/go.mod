module github.com/stillpoint/stillpoint/examples/lua

go 1.26.0

require (
	github.com/docker/go-units v0.5.0
	github.com/stillpoint/stillpoint v0.0.0
	github.com/yuin/gopher-lua v1.1.2
)

require golang.org/x/sys v0.51.0 // indirect

replace github.com/stillpoint/stillpoint => ../..
