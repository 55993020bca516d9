// Laboratory is the stillpoint command with the read-barrier collector added.
package main

import (
	"github.com/stillpoint/stillpoint/examples/readbarrier"
	"github.com/stillpoint/stillpoint/lab"
)

func main() { lab.Main(readbarrier.Plan) }
