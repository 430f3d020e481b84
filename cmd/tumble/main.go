// Tumble answers, shows, tests and plays rolling-dice and falling-jewel puzzles.
// Run "tumble help" for its commands.
package main

import (
	"os"

	"github.com/tumble/tumble/internal/cli"
)

func main() { os.Exit(cli.Main()) }
