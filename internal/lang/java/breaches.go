package java

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// The ids of the breaches, which are promised to users.
const inPackage, notMain = "java-package", "java-class"

// conformJava holds a text to the rule that a judge saves it as Main.java, and
// starts the class Main, in no package.
func conformJava(s *site.Site, text string) (string, []site.Breach) {
	f := source.Parse(Syntax, text)
	o := outlineOf(f)
	var changes []source.Change
	var breaches []site.Breach
	if o.pkg != "" {
		line := f.At(o.pkgSpan.First).Line
		changes = append(changes, f.Replace(o.pkgSpan, strings.Repeat("\n", strings.Count(f.Of(o.pkgSpan), "\n"))))
		breaches = append(breaches, site.Breach{
			ID: inPackage, Verdict: site.RuntimeError, Line: line,
			Fault:  fmt.Sprintf("The class is in a package, so %s cannot find it.", s.Name),
			Remedy: fmt.Sprintf("Remove line %d.", line),
		})
	}
	main := cmp.Or(o.main, judgesClass)
	if o.public != "" && o.public != judgesClass && o.public != main {
		changes = append(changes, f.Replace(source.One(o.publicWord), ""))
		breaches = append(breaches, site.Breach{
			ID: notMain, Verdict: site.CompileError, Line: f.At(o.publicWord).Line,
			Fault:  fmt.Sprintf("The file is Main.java on %s, so no other class may be public.", s.Name),
			Remedy: fmt.Sprintf("Remove public from %s.", o.public),
		})
	}
	if main != judgesClass {
		breach, renames := o.misnamed(f, s)
		changes, breaches = append(changes, renames...), append(breaches, breach)
	}
	return f.Apply(changes...), breaches
}

// misnamed returns the breach of a main that is not Main's, and the changes that fix it if a new name is enough.
func (o javaOutline) misnamed(f *source.File, s *site.Site) (site.Breach, []source.Change) {
	b := site.Breach{
		ID: notMain, Verdict: site.RuntimeError, Line: f.At(o.mainName).Line,
		Fault: fmt.Sprintf("The program starts in the class %s, but %s starts Main.",
			strings.ReplaceAll(o.main, "$", "."), s.Name),
		Remedy: "Move main to a class Main that is inside no other.",
	}
	if o.main == o.public {
		b.Verdict = site.CompileError
	}
	if strings.Contains(o.main, "$") || f.Mentions(f.Top.Span, judgesClass) {
		return b, nil
	}
	b.Remedy = "Rename it Main."
	var renames []source.Change
	for i := range f.Tokens {
		if f.Is(i, o.main) && (o.pkg == "" || !o.pkgSpan.Holds(i)) {
			renames = append(renames, f.Replace(source.One(i), judgesClass))
		}
	}
	return b, renames
}

// reviewJava builds the program again for the judge's release, if that is an old one.
func reviewJava(ctx context.Context, p *lang.Program) ([]site.Breach, error) {
	s := p.Site
	release := judges.Of(s).release
	if release == 0 {
		return nil, nil
	}
	_, err := p.Build(ctx, p.Text, "--release", fmt.Sprint(release))
	failure, refused := errors.AsType[*lang.CompileError](err)
	if !refused {
		return nil, err
	}
	// A compiler that does not know the release says nothing of the program.
	if !failure.InSource() {
		return nil, nil
	}
	return []site.Breach{{
		ID: site.OtherLanguage, Verdict: site.CompileError, Line: failure.Line(),
		Fault: fmt.Sprintf("%s has Java %d, which cannot compile the program (%s).", s.Name, release,
			failure.Find(`error: (.*)`)),
		Remedy: fmt.Sprintf("Use only the features of Java %d.", release),
	}}, nil
}
