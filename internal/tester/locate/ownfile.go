package locate

import (
	"context"
	"fmt"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// An OwnFile is a file that a program reads instead of its standard input.
type OwnFile struct {
	source.Line
	Name string
}

// Mistake names it.
func (own *OwnFile) Mistake() problem.NamedMistake {
	return problem.NamedMistake{
		ID:    "reads-file",
		Stage: problem.Reading,
		Summary: "The program reads its input from a file. A judge does not have that file, " +
			"and gives the input on standard input.",
		Detail: fmt.Sprintf("Line %d names %s.", own.Line.Line, own.Name),
	}
}

// FindOwnFile returns the file that a failing program wants its input from, or
// nil. The source only suggests one: the program must also be seen to miss it,
// or to do something else once the input is there.
func FindOwnFile(ctx context.Context, s Subject, failure judge.Run) (*OwnFile, error) {
	for _, literal := range s.Program.Parsed().FilesRead() {
		token := s.Program.Parsed().Tokens[literal]
		wanted, err := wants(ctx, s, literal, failure)
		if err != nil {
			return nil, err
		} else if wanted {
			why := fmt.Sprintf("This line names the file %s, which the judge does not have.", token.Text)
			return &OwnFile{source.Blame(token.Line, "%s", why), token.Contents()}, nil
		}
	}
	return nil, nil
}

func wants(ctx context.Context, s Subject, literal int, failure judge.Run) (bool, error) {
	token := s.Program.Parsed().Tokens[literal]
	name := token.Contents()
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	if name != "" && strings.Contains(failure.ErrStart, name) &&
		s.Program.ReadCrash(failure.Result).Cause == lang.NoSuchFile {
		return true, nil
	}
	if s.AsWritten {
		return false, nil
	}
	const given = "tumble-input.txt"
	fed, err := s.Program.Build(ctx,
		s.Program.Parsed().Apply(s.Program.Parsed().Replace(source.One(literal), token.WithContents(given))))
	if err != nil {
		return false, lang.UnlessRefused(err)
	}
	defer fed.Remove()
	result, err := lang.RunCase(ctx, fed.WithInputFile(given), failure.Case, s.Limits)
	if err != nil || result.Stdout == failure.Stdout && result.Crashed() == failure.Crashed() {
		return false, err
	}
	// A program whose results vary would differ anyway.
	again, err := lang.RunCase(ctx, fed.WithInputFile(given), failure.Case, s.Limits)
	return again.Stdout == result.Stdout, err
}
