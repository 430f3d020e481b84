package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/ospath"
)

// A destination is where a replay goes, and in what form.
type destination struct {
	cmd            *cobra.Command
	format, output *string
	open           *bool
}

func destinationFlags(cmd *cobra.Command) *destination {
	return &destination{
		cmd:    cmd,
		format: choiceFlag(cmd, "format", "text", "the output format; -o NAME.html chooses html", "text", "json", "html"),
		output: outputFlag(cmd),
		open:   cmd.Flags().Bool("open", false, "write the page and open it in a browser"),
	}
}

// settle works out the format from the other flags, and sees that no input would be replaced.
func (d *destination) settle(inputs ...string) error {
	extension := strings.ToLower(filepath.Ext(*d.output))
	if !d.cmd.Flags().Changed("format") && (*d.open || extension == ".html" || extension == ".htm") {
		*d.format = "html"
	}
	if *d.open && *d.format != "html" {
		return usagef("--open shows a page, so you cannot use it with --format %s", *d.format)
	}
	return checkOutput(*d.output, inputs...)
}

func (d *destination) deliver(ctx context.Context, status func() string, produce func(io.Writer) error) error {
	if !*d.open {
		return deliver(ctx, *d.output, status, produce)
	}
	name, discard := *d.output, func() {}
	if isStdout(name) {
		// The browser reads the page after tumble has gone, so it has to stay.
		page, err := newPageFile()
		if err != nil {
			return err
		}
		name, discard = page, func() { _ = os.Remove(page) }
	}
	if err := deliver(ctx, name, status, produce); err != nil {
		discard()
		return err
	}
	path, err := ospath.Abs(name)
	if err != nil {
		return named(name, err)
	}
	if err := openInBrowser(path); err != nil {
		return fmt.Errorf("cannot start a browser (%w); open this file in one: %s", err, path)
	}
	inform("opened %s", name)
	return nil
}
