package c

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/lang"
)

func hint(r lang.Recipe, _ string, failure *lang.CompileError) string {
	if habit, remedy := visualStudioHabit(failure); habit != "" {
		return fmt.Sprintf("%s is specific to Visual Studio, so %s rejects it too. %s", habit, r.Site.Name, remedy)
	}
	if idiom, remedy := linuxIdiom(failure); idiom != "" {
		return fmt.Sprintf("%s is specific to GCC on Linux, so %s may well accept it. "+
			"This machine's compiler does not have it. To test here, %s.", idiom, r.Site.Name, remedy)
	}
	if header := missingHeader(failure); header != "" {
		library, _, _ := strings.Cut(header, "/")
		return r.LibraryHint(library)
	}
	if hasStandIn(r, "atcoder") && failure.Find(usesAtCoder) != "" {
		return r.LibraryHint("atcoder")
	}
	if header := regexp.MustCompile(`'#include (<.+?>)'`).FindStringSubmatch(strings.Join(failure.Lines(),
		"\n")); header != nil {
		return fmt.Sprintf("Add #include %s. Some compilers, such as Visual Studio's, include it along with other headers, "+
			"but this one does not.", header[1])
	}
	return ""
}

// linuxIdiom returns what a failure shows to be missing only from this machine, and what to do about it.
func linuxIdiom(failure *lang.CompileError) (idiom, remedy string) {
	header := missingHeader(failure)
	switch {
	case strings.HasPrefix(header, "ext/") || header == "bits/extc++.h":
		return header, "remove it if it is unused, or else use the standard containers"
	case slices.Contains([]string{"sys/mman.h", "sys/resource.h", "sys/wait.h", "sys/syscall.h", "alloca.h"}, header):
		return header, "remove it, and read the input with fread"
	case failure.Find(`undeclared identifier '(__gcd)'|no member named '(__gcd)'|(is_signed<\w+>::value)`) != "":
		return "__gcd", "write std::gcd"
	}
	return failure.Find(`undeclared identifier '(__lg)'|no member named '(__lg|_Find_first|_Find_next)'`),
		"write a loop instead"
}

// usesAtCoder matches the errors that the stand-in gives for real use of the library.
const usesAtCoder = `(atcoder::|namespace 'atcoder'|'atcoder'|incomplete type|undefined template|` +
	`'(?:pow_mod|inv_mod|crt|floor_sum|convolution|convolution_ll|suffix_array|lcp_array|z_algorithm)')`

// visualStudioHabit returns what a failure shows to be Microsoft's own, and what to do about it.
func visualStudioHabit(failure *lang.CompileError) (habit, remedy string) {
	// A name counts only where it is unknown, since a program may have its own itoa.
	name := func(pattern string) string {
		return strings.ReplaceAll(`(?:undeclared \w+|unknown type name|declaration of function|reference to) '(NAME)'|`+
			`'(NAME)' (?:was not declared|undeclared|does not name)|"_(NAME)", referenced`, "NAME", pattern)
	}
	for _, h := range []struct{ pattern, remedy string }{
		{`error: '?((?i:pch|stdafx|targetver|framework|tchar|crtdbg|intrin|conio|windows|io)\.h)(?:: No such|' file not)`,
			"Delete the #include, and whatever uses it."},
		{name(`(?:[fs]?scanf|f?printf|sn?printf|gets|fopen|freopen|strn?cpy|strn?cat|strtok|memcpy|memmove)_s`),
			"Use the function without _s, and remove the arguments that only the _s version takes."},
		{name(`__int(?:8|16|32|64)`), "Use a standard type, such as long long."},
		{name(`_tmain|_TCHAR`), "Write int main()."},
		{name(`_?itoa|_itoa_s|_?strrev|_?stricmp|_?strupr|_?strlwr|_getche?|__max|__min|_countof`),
			"Use the standard library, or write it yourself."},
	} {
		if habit := failure.Find(h.pattern); habit != "" {
			return habit, h.remedy
		}
	}
	if failure.Find(`'(?:::)?(main)' must return 'int'`) != "" {
		return "void main", "Write int main()."
	}
	return "", ""
}

func isVisualStudios(failure *lang.CompileError) bool {
	habit, _ := visualStudioHabit(failure)
	return habit != ""
}
