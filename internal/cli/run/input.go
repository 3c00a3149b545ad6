package run

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// StdinName is what messages call standard input.
const StdinName = "<stdin>"

// readingFlags say how every puzzle's input is read.
type readingFlags struct {
	dialect   dialect.Options
	encoding  text.Encoding
	selection text.Selection
	showInput bool
}

func (f *readingFlags) add(cmd *cobra.Command, layouts []string) {
	f.dialect.Layout = dialect.Auto
	choices := append([]string{dialect.Auto}, layouts...)
	Enum(cmd, &f.dialect.Layout, "input-format", "how the input is written", choices...)
	cmd.Flags().Var(&f.selection, "lines", "read only these lines, such as 5-40, 5- or 1,3-7")
	cmd.Flags().Var((*parts)(&f.dialect.With), "with",
		"the input has this, though it looks like data: "+text.Or(dialect.Parts))
	cmd.Flags().Var((*parts)(&f.dialect.Without), "without", "the input has no such part, though its data looks like one")
	Repeatable(cmd, "lines", "with", "without")
	cmd.Flags().Var(&f.encoding, "encoding", "the input's encoding, such as windows-1251 or gbk (default UTF-8)")
	cmd.Flags().BoolVar(&f.showInput, "show-input", false, "solve nothing, and print the input as it was read")
}

// parts is a flag that takes one part or several each time it is given.
type parts []dialect.Part

func (*parts) String() string { return "" }
func (*parts) Type() string   { return "PART" }

func (p *parts) Set(value string) error {
	for name := range strings.SplitSeq(value, ",") {
		if !slices.Contains(dialect.Parts, dialect.Part(name)) {
			return errors.New("expected " + text.Or(dialect.Parts))
		}
		*p = append(*p, dialect.Part(name))
	}
	return nil
}

// InputFormat is the layout that --input-format names, or [dialect.Auto].
func (s *Session) InputFormat() string { return s.reading.dialect.Layout }

// Dialect is what the flags say of how the input is written.
func (s *Session) Dialect() dialect.Options { return s.reading.dialect }

// ShowsInput reports whether the command should print each puzzle as plain text, in place of its answer.
func (s *Session) ShowsInput() bool { return s.reading.showInput }

// EachInput answers the inputs in turn; no names, or "-", is standard input. As in grep, an input that
// fails is reported and the rest are still answered, unless the error is wrapped by [Fatal].
func (s *Session) EachInput(names []string, answer func(src *text.Source) error) error {
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		release := s.Budget.Mark()
		err := s.ReadInput(name, func(src *text.Source) error {
			src.Selection = s.reading.selection
			src.IsAuxiliary = false
			return answer(src)
		})
		release()
		if s.IsFatal(err) {
			return err
		}
		s.Fail(err)
	}
	return nil
}

// IsFatal reports whether an error ends the whole run, and not only the answer to one input.
func (s *Session) IsFatal(err error) bool {
	if err == nil {
		return false
	}
	return s.Context().Err() != nil || s.Trace.Err() != nil || errors.As(err, new(fatalError))
}

type fatalError struct{ error }

func (e fatalError) Unwrap() error { return e.error }

// Fatal makes an error end the run, where [Session.EachInput] would go on to the next input.
func Fatal(err error) error {
	if err == nil {
		return nil
	}
	return fatalError{err}
}

// ReadInput opens one input, such as a word list, for the length of the call.
// --lines is for those of [Session.EachInput] alone.
func (s *Session) ReadInput(name string, use func(src *text.Source) error) error {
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
	s.noteInput(reader)
	src := text.NewSource(name, input{s, reader})
	src.Budget = s.Budget
	src.Encoding = s.reading.encoding
	src.ShowsDetails = s.reading.showInput
	src.IsAuxiliary = true
	src.OnNote = func(message string) { s.Notef("%s", message) }
	defer src.FlushNotes()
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
	in.session.pendingReads.Add(1)
	defer in.session.pendingReads.Add(-1)
	n, err := in.reader.Read(p)
	return n, text.WithoutPath(err)
}
