// Package play runs the game of Columns in a terminal.
package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/tumble/tumble/columns/game"
	"github.com/tumble/tumble/columns/search"
)

const (
	frameTime = time.Second / 40

	// autoPace is the time between the keys that the search presses.
	autoPace = 75 * time.Millisecond

	// maxLapse keeps a stopped process or a sleeping laptop from losing the game.
	maxLapse = 250 * time.Millisecond
)

// Options set up a game.
type Options struct {
	Seed     uint64
	NextSeed func() uint64 // for a restart, or nil to keep the seed
	Colours  int
	Auto     bool
	Plain    bool // no colour
}

// Run plays until the player quits. Ctrl-C gives [context.Canceled].
func Run(ctx context.Context, opts Options) error {
	m := &model{Options: opts}
	if err := m.restart(); err != nil {
		return err
	}
	settings := []tea.ProgramOption{tea.WithContext(ctx), tea.WithoutSignalHandler()}
	if opts.Plain {
		settings = append(settings, tea.WithColorProfile(colorprofile.ASCII))
	}
	_, err := tea.NewProgram(m, settings...).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		return context.Canceled
	} else if err != nil {
		return err
	}
	s := m.game.State()
	_, err = fmt.Printf("score %d, level %d, %d jewels cleared with %d pieces (seed %d)\n", s.Score, s.Level, s.Cleared,
		s.Placed, m.Seed)
	return err
}

type model struct {
	Options
	game          *game.Game
	width, height int
	paused        bool
	asking        bool // whether to give up this game for a new one
	now           time.Time

	advice   *advice       // for the falling piece, if it was asked for
	hesitant time.Duration // since the search last pressed a key
}

// An advice is the hint for one piece.
type advice struct {
	placed int // identifies the piece
	move   search.Move
	found  bool
}

type frame time.Time

func nextFrame() tea.Cmd { return tea.Tick(frameTime, func(t time.Time) tea.Msg { return frame(t) }) }

func (m *model) restart() (err error) {
	m.game, err = game.New(m.Seed, m.Colours)
	m.paused, m.advice = false, nil
	return err
}

func (m *model) playAgain() {
	if m.NextSeed != nil {
		m.Seed = m.NextSeed()
	}
	_ = m.restart() // These options have started a game before.
}

func (m *model) Init() tea.Cmd { return nextFrame() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		cmd = m.press(msg.String())
	case frame:
		lapse := min(time.Time(msg).Sub(m.now), maxLapse)
		m.now, cmd = time.Time(msg), nextFrame()
		if m.running() {
			m.advance(lapse)
		}
	}
	if m.advice != nil && m.advice.placed != m.game.State().Placed {
		m.advice = nil
	}
	return m, cmd
}

func (m *model) running() bool { return !m.paused && !m.asking && m.fits() }

func (m *model) press(key string) tea.Cmd {
	asked := m.asking
	m.asking = false
	var action game.Action
	switch key {
	case "ctrl+c":
		return tea.Interrupt
	case "ctrl+z":
		m.paused = true
		return tea.Suspend
	case "q", "Q":
		return tea.Quit
	case "p", "P", "esc":
		if !asked {
			m.paused = !m.paused
		}
	case "r", "R":
		if m.game.State().Phase == game.Over {
			m.playAgain()
		} else {
			m.asking = true
		}
	case "y", "Y":
		if asked {
			m.playAgain()
		}
	case "h", "H", "?":
		m.advise()
	case "left", "a", "A":
		action = game.Left
	case "right", "d", "D":
		action = game.Right
	case "up", "w", "W":
		action = game.Cycle
	case "down", "s", "S":
		action = game.SoftDrop
	case "space":
		action = game.HardDrop
	}
	if m.running() && !m.Auto && !asked {
		m.game.Press(action)
	}
	return nil
}

func (m *model) advise() {
	if s := m.game.State(); s.Phase == game.Falling {
		m.advice = &advice{placed: s.Placed}
		m.advice.move, m.advice.found = s.Hint()
	}
}

func (m *model) advance(lapse time.Duration) {
	s := m.game.State()
	if !m.Auto || s.Phase != game.Falling {
		m.game.Advance(min(lapse, m.game.Wait()))
		return
	}
	// The piece waits for the search's keys, so that it plays alike at any level.
	m.hesitant += lapse
	if m.hesitant < autoPace {
		return
	}
	m.hesitant = 0
	if m.advice == nil {
		m.advise()
	}
	m.game.Press(s.Toward(m.advice.move))
}
