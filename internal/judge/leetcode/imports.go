package leetcode

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
)

// goPackages is what a solution may use without importing it.
const goPackages = `bufio bytes cmp container/heap container/list container/ring encoding/json errors fmt maps
	math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode unicode/utf8`

// addImports imports the packages that a Go program uses, and no others, since those would be errors.
func addImports(program string) string {
	const slot = "{{imports}}"
	// The compiler will report a syntax error better, and the tree is good up to there.
	file, _ := parser.ParseFile(token.NewFileSet(), "", strings.Replace(program, slot, "", 1), 0)
	var imports strings.Builder
	for pkg := range strings.FieldsSeq(goPackages) {
		name := path.Base(pkg)
		isUsed := slices.ContainsFunc(file.Unresolved, func(id *ast.Ident) bool { return id.Name == name })
		isImported := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return importedName(spec) == name })
		if isUsed && !isImported {
			fmt.Fprintf(&imports, "import %q\n", pkg)
		}
	}
	return strings.Replace(program, slot, imports.String(), 1)
}

func importedName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, `"`), "/v2"))
}
