package cli

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
)

// An inputFile is a file that has been read.
type inputFile struct {
	name     string
	contents string
}

// readOnly reads the file that must be a command's only operand.
func (c console) readOnly(operands []string, limit int64) (inputFile, error) {
	if len(operands) != 1 {
		return inputFile{}, usagef("expected one file, got %d", len(operands))
	}
	return c.read(operands[0], limit)
}

// read reads a file of at most limit bytes, or standard input if path is "-".
func (c console) read(path string, limit int64) (inputFile, error) {
	name, reader, contents := "<stdin>", c.in, new(strings.Builder)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return inputFile{}, err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil { // Growing by steps would touch twice the memory.
			contents.Grow(int(min(info.Size(), limit)))
		}
		name, reader = path, file
	}
	size, err := io.Copy(contents, io.LimitReader(reader, limit+1))
	if size > limit {
		err = fmt.Errorf("%s: the file is larger than the limit of %d MiB", name, limit>>20)
	}
	return inputFile{name, contents.String()}, err
}

const largeFile = 2 << 20

// readModule reads and verifies the module that must be a command's only operand.
func (c console) readModule(operands []string) (*ir.Module, error) {
	file, err := c.readOnly(operands, llvm.MaxFileSize)
	if err != nil {
		return nil, err
	}
	if len(file.contents) > largeFile { // Its IR has few pointers, so collecting Go's heap often costs less than fresh pages do.
		debug.SetGCPercent(25)
	}
	return llvm.ParseString(file.name, file.contents)
}

// write writes a file, or standard output if path is "-".
func (c console) write(path string, contents []byte) error {
	if path == "-" {
		_, err := c.out.Write(contents)
		return err
	}
	return os.WriteFile(path, contents, 0o666)
}
