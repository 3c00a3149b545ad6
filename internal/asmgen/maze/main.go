// Command maze generates the kernel that turns a row of a maze's text into bits.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"puzzlekit/internal/asmgen/kernel"
)

//go:generate go run . -out ../../maze/board/kernel_amd64.s -stubs ../../maze/board/kernel_amd64.go -pkg board

func main() { kernel.Generate(pack) }

func pack() {
	kernel.Declare("packAVX2", "func(words []uint64, row string, wall, open, alsoOpen byte) int",
		"is packPortable. The row must have 64 characters for each word.")
	words := build.Load(build.Param("words").Base(), build.GP64())
	count := build.Load(build.Param("words").Len(), build.GP64())
	row := build.Load(build.Param("row").Base(), build.GP64())
	wall, open, alsoOpen := broadcast("wall"), broadcast("open"), broadcast("alsoOpen")
	filled := build.GP64()
	build.XORQ(filled, filled)

	build.Label("word")
	build.CMPQ(filled, count)
	build.JGE(operand.LabelRef("done"))
	var isOpen, isKnown [2]reg.VecVirtual
	for half := range 2 {
		characters, isAlsoOpen := build.YMM(), build.YMM()
		isOpen[half], isKnown[half] = build.YMM(), build.YMM()
		build.VMOVDQU(operand.Mem{Base: row, Disp: 32 * half}, characters)
		build.VPCMPEQB(characters, open, isOpen[half])
		build.VPCMPEQB(characters, alsoOpen, isAlsoOpen)
		build.VPOR(isAlsoOpen, isOpen[half], isOpen[half])
		build.VPCMPEQB(characters, wall, isKnown[half])
		build.VPOR(isOpen[half], isKnown[half], isKnown[half])
	}
	mask := build.GP32()
	build.VPAND(isKnown[0], isKnown[1], isKnown[0])
	build.VPMOVMSKB(isKnown[0], mask)
	build.INCL(mask) // all ones become zero
	build.JNZ(operand.LabelRef("done"))
	for half := range 2 {
		build.VPMOVMSKB(isOpen[half], mask)
		build.MOVL(mask, operand.Mem{Base: words, Index: filled, Scale: 8, Disp: 4 * half})
	}
	build.ADDQ(operand.Imm(64), row)
	build.INCQ(filled)
	build.JMP(operand.LabelRef("word"))

	build.Label("done")
	build.VZEROUPPER()
	build.Store(filled, build.ReturnIndex(0))
	build.RET()
}

// broadcast fills a vector with a byte parameter.
func broadcast(name string) reg.VecVirtual {
	scalar, vector := build.GP32(), build.YMM()
	build.Load(build.Param(name), scalar)
	build.VMOVD(scalar, vector.AsX())
	build.VPBROADCASTB(vector.AsX(), vector)
	return vector
}
