package lifecmd

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
)

const (
	defaultDelay = 50 * time.Millisecond
	longestDelay = 2 * time.Second
	redrawDelay  = 250 * time.Millisecond // while paused, to follow the terminal's size
)

func newPlay() *cobra.Command {
	var o options
	delay := defaultDelay
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Animate a pattern in the terminal",
		Long: `Animate a pattern in the terminal, scaled to fit it.

Keys: space pauses, n shows the next frame, + and - change the speed, q quits.`,
		Example: `  puzzle life play gun.rle
  puzzle life play breeder.lif --every 64
  puzzle life generate --rows 46 --cols 80 | puzzle life play --edge wrap`,
		Args: cobra.MaximumNArgs(1),
	}
	o.addCount(cmd, "stop after `N` generations (default never)")
	o.addEvery(cmd, "show one generation in `K` (default 1)")
	run.Duration(cmd, &delay, "delay", "the time between frames")
	o.addInputFlags(cmd)
	spec := run.Spec{Formats: []string{"text"}, Unit: workUnit, Inputs: life.InputFormats()}
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		const where = "to play; for an animation in a file, use puzzle life -n N -o FILE.gif"
		if err := run.RejectFlags(cmd, where, "output"); err != nil {
			return err
		}
		terminal, isFile := cmd.OutOrStdout().(*os.File)
		isTerminal := isFile && run.IsTerminal(terminal)
		if !isTerminal && !s.ShowsInput() {
			return errors.New("play needs a terminal; for a pipe, use puzzle life -n N --every 1")
		}
		return o.eachPattern(s, files, func(_ *printer, p *life.Pattern) error {
			s.HideProgress()
			pl := player{session: s, screen: openScreen(terminal), delay: delay}
			s.OnExit(pl.screen.close)
			defer pl.screen.close() // before any message
			return pl.play(p, &o)
		})
	})
	cmd.Flags().Lookup("output").Hidden = true // it is only refused
	return cmd
}

type player struct {
	session  *run.Session
	screen   *screen
	camera   life.Camera
	delay    time.Duration
	isPaused bool
}

func (pl *player) play(first *life.Pattern, o *options) error {
	ctx, cancel := context.WithCancelCause(pl.session.Context())
	defer cancel(nil)
	if pl.screen.keyboard != nil {
		go pl.screen.readKeys(cancel)
	}
	for p, err := range life.Generations(ctx, first, o.every.orOne(), o.count.Int, o.solveOptions(pl.session)) {
		if err == nil {
			err = pl.show(ctx, p)
		}
		switch {
		case errors.Is(context.Cause(ctx), errQuit):
			return nil
		case errors.Is(context.Cause(ctx), run.ExitInterrupted):
			return run.ExitInterrupted
		case err != nil:
			return err
		}
	}
	return nil
}

// show keeps a generation on the screen until the next is due.
func (pl *player) show(ctx context.Context, p *life.Pattern) error {
	for {
		if err := pl.draw(p); err != nil {
			return err
		}
		wait := pl.delay
		if pl.isPaused {
			wait = redrawDelay
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
			if !pl.isPaused {
				return nil
			}
		case key := <-pl.screen.keys:
			switch key {
			case ' ':
				pl.isPaused = !pl.isPaused
			case 'n':
				pl.isPaused = true
				return nil
			case '+', '=':
				pl.delay = max(pl.delay/2, time.Millisecond)
			case '-':
				pl.delay = min(pl.delay*2, longestDelay)
			}
		}
	}
}

func (pl *player) draw(p *life.Pattern) error {
	cols, rows := pl.screen.size()
	size := image.Pt(cols, 2*(rows-1)) // a character holds two dots, and the last row is the status line
	dots, err := pl.camera.Draw(p, size, pl.session.Budget)
	if err != nil {
		return err
	}
	frame := []byte(cursorHome)
	for row := 0; row < dots.Rows; row += 2 {
		frame = append(dots.AppendBlocks(frame, row), "\r\n"...)
	}
	status := fmt.Sprintf("generation %s  population %s", p.Generation, p.Population())
	if pl.camera.Zoom > 0 {
		status += fmt.Sprintf("  scale 1:2^%d", pl.camera.Zoom)
	}
	if pl.isPaused {
		status += "  paused"
	}
	status += "  [space n + - q]"
	return pl.screen.write(string(frame) + status[:min(len(status), cols-1)] + eraseRest)
}
