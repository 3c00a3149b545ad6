package run

import (
	"github.com/spf13/cobra"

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

func addSheetFlags(cmd *cobra.Command, sheet Sheet, album *picture.Album) {
	if sheet == NoSheet {
		return
	}
	album.Booklet = picture.Booklet{Paper: picture.A4, PerPage: 1}
	cmd.Flags().StringVar(&album.Booklet.Title, "title", "", "put `TEXT` at the top of a picture, or of each page")
	Enum(cmd, &album.Booklet.Paper, "paper", "the size of a PDF's pages", picture.A4, picture.Letter)
	Int(cmd, &album.Booklet.PerPage, "per-page", "boards on each page of a PDF", 1, picture.MaxPerPage)
	if sheet == SheetWithAnswers {
		cmd.Flags().BoolVar(&album.HasAnswers, "answers", false, "add the answers at the end of a PDF or a picture")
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

// Draw adds a picture to the output. An error ends the run, since all its pictures go into one file.
func (s *Session) Draw(p picture.Picture) error { return Fatal(s.album.Add(p)) }

// DrawAnswer adds the answer to the last picture.
func (s *Session) DrawAnswer(p picture.Picture) error { return Fatal(s.album.AddAnswer(p)) }

// WantsAnswers reports whether each puzzle that is drawn should be followed by a [Session.DrawAnswer].
func (s *Session) WantsAnswers() bool { return s.album.HasAnswers }
