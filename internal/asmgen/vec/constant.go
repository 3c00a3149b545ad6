package vec

import (
	"fmt"
	"slices"
	"strings"
)

// pool is the constants of an assembly file, each declared once.
type pool []string

func (p *pool) address(content []byte) Pointer {
	if !slices.Contains(*p, string(content)) {
		*p = append(*p, string(content))
	}
	before := (*p)[:slices.Index(*p, string(content))]
	return Pointer{fixed: byArchitecture(x86Pool, "%d(R17)"), offset: len(strings.Join(before, ""))}
}

const x86Pool = "constants<>+%d(SB)"

// declare is the pool as assembly.
func (p pool) declare() (text string) {
	size := 0
	for _, content := range p {
		escaped := strings.ReplaceAll(fmt.Sprintf(" % x", content), " ", `\x`)
		text += fmt.Sprintf("DATA "+x86Pool+"/%d, $\"%s\"\n", size, len(content), escaped)
		size += len(content)
	}
	return text + fmt.Sprintf("GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", size)
}

// Bytes is a constant. It is loaded once, before any loop, unless registers run short.
func Bytes(byteAt func(i int) byte) Vector {
	content := make([]byte, Width())
	for i := range content {
		content[i] = byteAt(i)
	}
	if _, isLoaded := fn.constants[string(content)]; !isLoaded {
		at := fn.pool.address(content)
		v := Vector{&register{isVector: true, constant: &at}}
		place := len(fn.nodes)
		if fn.outermost != nil {
			place = slices.Index(fn.nodes, fn.outermost)
		}
		fn.nodes = slices.Insert(fn.nodes, place, wholeLoad(v.register, at))
		fn.constants[string(content)] = v
	}
	return fn.constants[string(content)]
}

// Constant is [Bytes] for lanes of any size.
func (l Lanes) Constant(valueOf func(lane int) uint64) Vector {
	return Bytes(func(i int) byte { return byte(valueOf(i/l.bytes()) >> (i % l.bytes() * 8)) })
}

// Each is a constant that repeats the values until it is full.
func (l Lanes) Each(values ...uint64) Vector {
	return l.Constant(func(lane int) uint64 { return values[lane%len(values)] })
}

// Zero has no bit set.
func Zero() Vector { return U8.Each(0) }
