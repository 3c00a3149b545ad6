// Package kernel is what the avo generators share. Each generator is a folder beside this one,
// whose go:generate line names the assembly and stub files that it writes.
package kernel

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Generate runs the functions that each emit a kernel, and writes the files named on the command line.
func Generate(emitters ...func()) {
	build.ConstraintExpr("!purego")
	for _, emit := range emitters {
		emit()
	}
	build.Generate()
}

// Declare begins a kernel that keeps none of its pointers. doc follows the name in its stub's comment.
func Declare(name, signature, doc string, moreLines ...string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.Pragma("noescape")
	build.Doc(append([]string{name + " " + doc}, moreLines...)...)
}

// Return ends a kernel that used vectors.
func Return() {
	build.VZEROUPPER()
	build.RET()
}

// Argument loads a parameter into a register.
func Argument(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// Pointer is what a parameter points to.
func Pointer(name string) operand.Mem { return operand.Mem{Base: Argument(name)} }
