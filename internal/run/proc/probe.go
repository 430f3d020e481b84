package proc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/run/confine"
	"github.com/tumble/tumble/internal/run/host"
)

const probeArgument = "--tumble-probe"

// As with the supervisor, any binary that links the package can be the probe.
func init() {
	if len(os.Args) < 2 || os.Args[1] != probeArgument {
		return
	}
	for _, folder := range os.Args[2:] {
		_ = os.Mkdir(folder, 0o700) // The caller looks at which were made.
	}
	os.Exit(0)
}

// ProbeConfinement returns why this system cannot confine a job, or nil. A confined
// process must be seen to write in its own folder, and to fail in the one above.
func ProbeConfinement(ctx context.Context, emptyFolder string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	own := filepath.Join(emptyFolder, "own")
	if err := os.Mkdir(own, 0o700); err != nil {
		return err
	}
	inside, outside := filepath.Join(own, "inside"), filepath.Join(emptyFolder, "outside")
	result, err := Machine{}.Run(ctx, host.Job{
		Args: []string{self, probeArgument, inside, outside}, Dir: own, Time: time.Minute, MaxOutput: 1 << 10,
		Policy: &confine.Policy{Read: []string{self}, Write: []string{own}},
	})
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "cannot run "+self+": "))
	}
	if _, err := os.Stat(outside); err == nil {
		return errors.New("a write outside a run's folder was not stopped")
	}
	if _, err := os.Stat(inside); err != nil {
		return fmt.Errorf("a confined process could not work: %q", strings.TrimSpace(result.ErrStart))
	}
	return nil
}
