package run

import (
	"github.com/spf13/cobra"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
)

// Sheet says which of the flags for printed sheets a command has.
type Sheet int

// The values of [Sheet].
const (
	NoSheet          Sheet = iota
	PlainSheet             // --title, --paper and --per-page
	SheetWithAnswers       // and --answers
)

type sheetFlags struct {
	booklet    picture.Booklet
	hasAnswers bool
}

func (f *sheetFlags) add(cmd *cobra.Command, sheet Sheet) {
	if sheet == NoSheet {
		return
	}
	f.booklet = picture.Booklet{Paper: picture.A4, PerPage: 1}
	cmd.Flags().StringVar(&f.booklet.Title, "title", "", "put `TEXT` at the top of a picture, or of each page")
	Enum(cmd, &f.booklet.Paper, "paper", "the size of a PDF's pages", picture.A4, picture.Letter)
	Int(cmd, &f.booklet.PerPage, "per-page", "boards on each page of a PDF", 1, picture.MaxPerPage)
	if sheet == SheetWithAnswers {
		cmd.Flags().BoolVar(&f.hasAnswers, "answers", false, "add the answers at the end of a PDF or a picture")
	}
}

func checkSheetFlags(cmd *cobra.Command, format string) error {
	if format == "pdf" {
		return nil
	}
	if err := RejectFlags(cmd, "without the format pdf", "paper", "per-page"); err != nil {
		return err
	}
	if picture.IsFormat(format) {
		return nil
	}
	return RejectFlags(cmd, "without the format pdf, png or svg", "title", "answers")
}

func (f *sheetFlags) newAlbum(format string, b *budget.Budget) *picture.Album {
	return &picture.Album{Format: format, HasAnswers: f.hasAnswers, Booklet: f.booklet, Budget: b}
}

// Draw adds a picture to the output. An error ends the run, since all its pictures go into one file.
func (s *Session) Draw(p picture.Picture) error { return Fatal(s.album.Add(p)) }

// DrawAnswer adds the answer to the last picture.
func (s *Session) DrawAnswer(p picture.Picture) error { return Fatal(s.album.AddAnswer(p)) }

// WantsAnswers reports whether each puzzle that is drawn should be followed by a [Session.DrawAnswer].
func (s *Session) WantsAnswers() bool { return s.album.HasAnswers }
