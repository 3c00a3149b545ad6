package run

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

// StdinName is what messages call standard input.
const StdinName = "<stdin>"

// readingFlags say how every puzzle's input is read.
type readingFlags struct {
	format   string
	encoding text.Encoding
	shows    bool
}

func (f *readingFlags) add(cmd *cobra.Command, layouts []string) {
	f.format = layout.Auto
	Enum(cmd, &f.format, "input-format", "how the input is written", append([]string{layout.Auto}, layouts...)...)
	cmd.Flags().Var(&f.encoding, "encoding", "the input's encoding, such as windows-1251 or gbk (default UTF-8)")
	cmd.Flags().BoolVar(&f.shows, "show-input", false, "solve nothing, and print the input as it was read")
}

// InputFormat is the layout that --input-format names, or [layout.Auto].
func (s *Session) InputFormat() string { return s.reading.format }

// ShowsInput reports whether the command should print each puzzle as plain text, in place of its answer.
func (s *Session) ShowsInput() bool { return s.reading.shows }

// Each answers the inputs in turn; no names, or "-", is standard input. As in grep, an input that
// fails is reported and the rest are still answered, unless the error is wrapped by [Fatal].
func (s *Session) Each(names []string, answer func(src *text.Source) error) error {
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		release := s.Budget.Mark()
		err := s.Read(name, answer)
		release()
		if s.Context().Err() != nil && err != nil || errors.As(err, new(fatalError)) {
			return err
		}
		s.Fail(err)
	}
	return nil
}

type fatalError struct{ error }

func (e fatalError) Unwrap() error { return e.error }

// Fatal makes an error end the run, where [Session.Each] would go on to the next input.
func Fatal(err error) error {
	if err == nil {
		return nil
	}
	return fatalError{err}
}

// Read opens one input, such as a word list, for the length of the call.
func (s *Session) Read(name string, use func(src *text.Source) error) error {
	reader := s.cmd.InOrStdin()
	if name == "-" {
		name = StdinName
		if IsTerminal(reader) {
			s.Notef("reading from the terminal; end with Ctrl-D, or name a FILE")
			s.readsTerminal.Store(true)
			defer s.readsTerminal.Store(false)
		}
	} else {
		file, err := os.Open(name)
		if err != nil {
			return text.InFile(name, err)
		}
		defer file.Close()
		reader = file
	}
	src := text.NewSource(name, input{s, reader})
	src.Budget, src.Encoding, src.ShowsDetails = s.Budget, s.reading.encoding, s.reading.shows
	src.OnNote = func(message string) { s.Notef("%s", message) }
	return use(src)
}

// input stops a parser when the session ends, and flushes the answers so far before each read,
// because the other end of a pipe may be waiting for them.
type input struct {
	session *Session
	reader  io.Reader
}

func (in input) Read(p []byte) (int, error) {
	if err := in.session.Context().Err(); err != nil {
		return 0, err
	}
	in.session.Out.sync()
	in.session.waiting.Add(1)
	defer in.session.waiting.Add(-1)
	n, err := in.reader.Read(p)
	return n, text.WithoutPath(err)
}
