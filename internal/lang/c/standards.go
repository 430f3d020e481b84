package c

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// standards are the years of those that judges offer.
func standards(r lang.Recipe) []int {
	if !isCPP(r) {
		return slices.Compact([]int{judges.Of(r.Site).c, 2011, 2023})
	}
	return []int{1998, 2011, 2014, 2017, 2020, 2023}
}

// standardFlag spells a standard as its draft was, which the most compilers know.
func standardFlag(r lang.Recipe) string {
	year := r.Standard
	if !isCPP(r) {
		return "-std=" + map[int]string{1990: "c89", 2011: "gnu11", 2023: "gnu2x"}[year]
	}
	return "-std=gnu++" + map[int]string{1998: "98", 2011: "11", 2014: "1y", 2017: "1z", 2020: "2a", 2023: "2b"}[year]
}

// around returns the standards before and after the recipe's, the nearest first.
func around(r lang.Recipe) (older, newer []int) {
	all := standards(r)
	i := slices.Index(all, r.Standard)
	slices.Reverse(all[:i])
	return all[:i], all[i+1:]
}

// withStandardKnown steps back from a standard that the compiler is too old for.
func withStandardKnown(r lang.Recipe) (lang.Recipe, bool) {
	older, _ := around(r)
	if len(older) == 0 {
		return r, false
	}
	r.Standard = older[0]
	return r, true
}

// otherStandards yields those that may fix a failure, the nearest first.
func otherStandards(ctx context.Context, r lang.Recipe, text string, failure *lang.CompileError) iter.Seq[lang.Recipe] {
	return func(yield func(lang.Recipe) bool) {
		if wrongUnderAnyStandard(failure) {
			return
		}
		older, newer := around(r)
		for _, years := range [][]int{older, newer} {
			// An error that the farthest standard has too is in all between.
			if len(years) > 1 && hasError(ctx, under(r, years[len(years)-1]), text, failure.FirstError()) {
				continue
			}
			for _, year := range years {
				if !yield(instead(r, year, failure)) {
					return
				}
			}
		}
	}
}

func wrongUnderAnyStandard(failure *lang.CompileError) bool {
	first := failure.FirstError()
	idiom, _ := linuxIdiom(failure)
	return first == "" || idiom != "" || missingHeader(failure) != "" || isVisualStudios(failure) ||
		lang.ContainsAny(first,
			"expected ';'", "expected ',' or ';'", "expected '}'", "stray '", "missing terminating",
			"undefined reference", "referenced from")
}

func under(r lang.Recipe, year int) lang.Recipe {
	r.Standard = year
	return r
}

// instead returns the recipe under another standard, and says why.
func instead(r lang.Recipe, year int, failure *lang.CompileError) lang.Recipe {
	if judges.Of(r.Site).only {
		return under(r, year).Breaching(standardBreach(r, failure.Line(), failure.Find(`error: (.*)`)))
	}
	return under(r, year).WithWarning(site.OtherLanguage,
		"The program does not build as %s, so it was built as %s. Choose that when you submit it, if %s offers it.",
		standardName(r), standardName(under(r, year)), r.Site.Name)
}

func standardName(r lang.Recipe) string {
	if r.Standard == 1990 {
		return "ANSI C"
	}
	return fmt.Sprintf("%s%02d", r.Language.Name, r.Standard%100)
}

func standardBreach(r lang.Recipe, line int, message string) site.Breach {
	message, _, _ = strings.Cut(message, " [-W")
	return site.Breach{
		ID: site.OtherLanguage, Verdict: site.CompileError, Line: line,
		Fault: fmt.Sprintf("%s builds the program as %s, but it is not valid in that version (%s).", r.Site.Name,
			standardName(r), message),
		Remedy: fmt.Sprintf("Use only the features of %s.", standardName(r)),
	}
}

// hasError reports whether the compiler says this of the text. It makes no code, to be quick.
func hasError(ctx context.Context, r lang.Recipe, text, message string) bool {
	_, err := r.Build(ctx, text, "-fsyntax-only", "-w")
	failure, ok := errors.AsType[*lang.CompileError](err)
	return ok && slices.Contains(failure.Errors(), message)
}
