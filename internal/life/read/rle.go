package read

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// RLE reads runs, under an optional header.
func (o Options) RLE(src *text.Source) ([]*Draft, error) {
	d := newDraft(src, pattern.RLE, o)
	return d.readFile(func(first text.Line) bool {
		content := first.Trimmed().Text
		return src.IsCut() || isRLEHeader(content) || isRuns(content) || d.hasComment("#CXRLE")
	}, d.readRLE)
}

func (d *Draft) readRLE(first text.Line) (err error) {
	d.hasHeader = isRLEHeader(first.Trimmed().Text)
	switch {
	case d.src.IsCut(): // comments fill the prefix
		return text.ErrCut
	case !d.hasHeader && len(d.titles) > 1 && isRuns(first.Trimmed().Text): // runs in the middle of prose may be anything
		return first.Refusef("runs after %d lines of other text; expected a header such as x = 3, y = 3", len(d.titles))
	}
	for _, line := range d.comments {
		err = cmp.Or(err, d.readRLEComment(line, line.Trimmed()))
	}
	runsAt := 0
	if d.hasHeader && err == nil {
		runsAt = endOfHeader(first)
		err = d.readRLEHeader(first, runsAt)
	}
	if d.hasHeader && runsAt == len(first.Text) && err == nil {
		d.src.Next()
		runsAt, err = 0, d.eachLine(nil, isNoComment, func(line text.Line, comment text.Field) error {
			d.comments = append(d.comments, line)
			return d.readRLEComment(line, comment)
		})
	}
	if err != nil {
		return err
	}
	runs := runReader{builder: plane.NewBuilder(d.src.Budget), draft: d}
	if err := runs.read(d.src, runsAt); err != nil {
		return err
	}
	if !runs.isDone && d.hasHeader {
		first.Notef("the runs do not end with '!', so they may have been cut short; they have %s, and the header says %d", text.Plural(runs.y+1, "row"), d.header.Y)
	}
	d.size = d.header
	return d.setCells(runs.builder)
}

func isNoComment(line text.Line) bool { return !line.IsBlank() && line.Trimmed().Text[0] != '#' }

// endOfHeader is where the runs start if they share the header's line, and otherwise the end of the line.
func endOfHeader(line text.Line) int {
	for f := range line.Fields() {
		isValue := strings.HasSuffix(strings.TrimRight(line.Text[:f.Offset], " \t"), "=")
		isRun := strings.Trim(f.Text, "0123456789bo.ABCDE$!") == "" && strings.ContainsAny(f.Text, "o.A$!")
		if !isValue && isRun {
			return f.Offset
		}
	}
	return len(line.Text)
}

// skipToNextRLE passes over the free text after "!", up to another header and its comments.
// After runs that had no header, a whole pattern on one line counts too. A pattern under a paragraph
// of "#C" comments only illustrates them, as in some of Golly's own files.
func (d *Draft) skipToNextRLE(src *text.Source) bool {
	for {
		ahead := src.Trial()
		line, ok := ahead.Next()
		blanks := 0
		for ; ok && line.IsBlank(); line, ok = ahead.Next() {
			blanks++
		}
		isRemark := blanks > 1 && strings.HasPrefix(line.Text, "#C ") // the first is the rest of the line of "!"
		for ok && !isNoComment(line) {
			line, ok = ahead.Next()
		}
		content := line.Trimmed().Text
		isWhole := strings.HasSuffix(content, "!") && strings.Trim(content, "0123456789bo$!") == "" && isRuns(content)
		switch {
		case isRLEHeader(content) && isRemark:
			src.Notef("passed over the pattern in line %d, which is a part of the remarks after '!'", line.Number)
			return false
		case isRLEHeader(content), headerAfterWords(line) > 0, isWhole && !d.hasHeader:
			return true
		case isWhole:
			src.Notef("passed over the runs in line %d, which have no header of their own", line.Number)
		case ahead.Taken() == 0:
			if err := ahead.Err(); err != nil {
				src.Notef("passed over what follows the pattern: %s", err)
			}
			return false
		}
		src.Discard(ahead.Taken())
	}
}

func (d *Draft) readRLEComment(line text.Line, comment text.Field) (err error) {
	afterTag := comment.Offset + len("#r")
	switch {
	case line.StartsWith("#rule") && strings.Contains(comment.Text, "/"):
		return d.setRule(line, comment.Offset+len("#rule"), len(line.Text))
	case strings.HasPrefix(comment.Text, "#r"):
		return d.setRule(line, afterTag, len(line.Text))
	case strings.HasPrefix(comment.Text, "#P"), strings.HasPrefix(comment.Text, "#R"):
		// Programs disagree on these, so they are taken only as a hint, and only on the open plane.
		if corner, err := parsePoint(line, afterTag, len(line.Text)); err == nil && !d.isPlaced {
			d.origin = corner
		} else if comment.Text[1] == 'R' && strings.Contains(comment.Text, "/") {
			return d.setRule(line, afterTag, len(line.Text))
		}
	case line.StartsWith("#CXRLE"):
		for f := range line.Fields() {
			switch key := f.Text[:strings.IndexByte(f.Text, '=')+1]; strings.ToLower(key) {
			case "pos=":
				d.origin, err = parsePoint(line, f.Offset+len(key), f.Offset+len(f.Text))
				d.isPlaced = true
			case "gen=":
				err = d.setGeneration(line, text.Field{Text: f.Text[len(key):], Offset: f.Offset + len(key)})
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// readRLEHeader reads "x = 3, y = 3, rule = B3/S23". The rule comes last, and may hold commas.
func (d *Draft) readRLEHeader(line text.Line, end int) error {
	sizes := line
	sizes.Text = line.Text[:end]
	for at := range end {
		if strings.EqualFold(line.Text[at:min(at+len("rule"), end)], "rule") {
			sizes.Text = line.Text[:at]
			if err := d.setRule(line, at+len("rule"), end); err != nil {
				return err
			}
			break
		}
	}
	var side *int
	for f := range sizes.FieldsBetween(" \t,=") {
		switch n, err := strconv.ParseUint(f.Text, 10, 64); {
		case side == nil && strings.EqualFold(f.Text, "x"):
			side = &d.header.X
		case side == nil && strings.EqualFold(f.Text, "y"):
			side = &d.header.Y
		case side == nil:
			return line.Unexpected(f, "x, y or rule")
		case err != nil || n > pattern.MaxSpan:
			return line.Unexpected(f, "a size from 0 to %d, the limit", pattern.MaxSpan)
		default:
			*side, side = int(n), nil
		}
	}
	if side != nil {
		return line.Errorf(len(sizes.Text), "a size is missing; expected a header such as x = 3, y = 3")
	}
	return nil
}
