package source

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestJavaClasses(t *testing.T) {
	for code, want := range map[string][2]string{
		"public final class A { public static void main(String[] a) {} }":                   {"A", "A"},
		"class A { public class B {} static void main(String[] a) {} } class C {}":          {"", "A"},
		"// public class Old {\nclass A { char c = '}'; void main() { f(A.class); } }":      {"", "A"},
		`public class A { String s = "class B {"; } class C { static void main(int a) {} }`: {"A", "C"},
		"public class A {}": {"A", ""},
	} {
		public, main := javaClasses(Java.Code(code))
		assert.Equal(t, want, [2]string{public, main}, code)
	}
}

func TestReplaceLeavesLiteralsAlone(t *testing.T) {
	for language, text := range map[Language]string{
		CPP:  `f(1'000, old, 1'000, "old\"", R"x(" old)x", '"', old) // old`,
		Go:   "f(old, `\nold\n`, '\\'', old) /* old */",
		Rust: `f::<'a>(old, &'a r#"" old"#, old)`,
		Java: "f(old, \"\"\"\nold\"\"\", old)",
	} {
		replaced := language.Replace(text, `\bold\b`, "new")
		assert.Equal(t, 2, strings.Count(replaced, "new"), replaced)
		assert.NotContains(t, language.Code(replaced), "old")
	}
}
