package java

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/problem/site"
)

func TestJavasClassIsTheOneWithMain(t *testing.T) {
	for text, want := range map[string][2]string{
		"public class Main { MAIN }":                                             {"Main.java", "Main"},
		"class Die {}\nclass Solution { MAIN }":                                  {"Main.java", "Solution"},
		"// class Main\npackage a.b;\n\t public final\nclass Boj1 { MAIN }":      {"Boj1.java", "a.b.Boj1"},
		`class Die { String s = "class Main { MAIN }"; } class my { MAIN }`:      {"Main.java", "my"},
		"class Die { char c = '{'; Object o = Die.class; } class B { MAIN }":     {"Main.java", "B"},
		"public class Main { public static class 주사위<T> { MAIN } }":              {"Main.java", "Main$주사위"},
		"class Main {} public class 굴리기 { public class Die {} MAIN }":            {"굴리기.java", "굴리기"},
		"class Test { MAIN } public class Boj { MAIN }":                          {"Boj.java", "Boj"},
		"public class Boj { MAIN } class Main { MAIN }":                          {"Boj.java", "Main"},
		"class Main { void main(int n) {} } interface I { MAIN }":                {"Main.java", "I"},
		`@SuppressWarnings({"all"}) public record R(int a) { int record; MAIN }`: {"R.java", "R"},
		"class Die {} void main() {}":                                            {"Main.java", "Main"},
		"":                                                                       {"Main.java", "Main"},
	} {
		o := outlineJava(strings.ReplaceAll(text, "MAIN", "public static void main(String[] args) {}"))
		if got := [2]string{o.file(), o.class()}; got != want {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

// FuzzConform holds that any text can be made one for the judge, with its lines where they were.
func FuzzConform(f *testing.F) {
	f.Add("package dice.Roll;\npublic class Roll { public static void main(String[] a) { new Roll(); } }")
	f.Add("public class Die {}\nclass B { void main() {} }")
	f.Fuzz(func(t *testing.T, text string) {
		if conformed, _ := conformJava(site.Baekjoon, text); strings.Count(conformed, "\n") != strings.Count(text, "\n") {
			t.Errorf("got %q", conformed)
		}
	})
}
