package read

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

const extendedRLE = "#CXRLE"

var (
	headerStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^ *x *= *[-+\d]|\bx *= *\d+ *, *y *=`)
	})
	// header has the width, the height and the rule, and then the start of any runs that share its line.
	header = sync.OnceValue(func() *regexp.Regexp {
		const sizes, rule = `^ *[xX] *= *(\d+)[ ,]*[yY] *= *(\d+)`, `(?:[ ,]*(?i:rule)[ =:]*([^\s=:].*?))?`
		const end = `[ ,]*?(?:\n| ([\db]*(?:!|[o.A-E$][\s\dbo.A-X$!])))`
		return regexp.MustCompile(strings.NewReplacer("[ ", `[ \t`, " ", `[ \t]`).Replace(sizes + rule + end))
	})
)

// startOf cuts a text to the length of the longest header. A regular expression is far slower on a long text.
func startOf(lines text.Line) string {
	const longestHeader = 400
	return lines.Text[:min(len(lines.Text), longestHeader)]
}

// headerAt is where a header starts in a line, perhaps after words such as "Code:", or else -1.
func headerAt(line text.Line) int {
	start := startOf(line)
	if !strings.Contains(start, "=") || isComment(line) {
		return -1
	}
	found := headerStart().FindStringIndex(strings.ReplaceAll(start, "\t", " "))
	if found == nil || strings.ContainsAny(start[:found[0]], "$!") {
		return -1
	}
	return found[0]
}

// isRuns reports whether a line is RLE, such as "3o" or "bo$o", and not a grid's row, such as "ooo" or ".o.".
// Any single word with a $ counts, so that mistyped runs are an error and not a title.
func isRuns(line text.Line) bool {
	const tags = "0123456789bo.A$" + text.Blanks
	runs, _, hasEndMark := strings.Cut(line.Trimmed().Text, "!")
	if strings.Contains(runs, "$") {
		return !strings.Contains(runs, " ") || text.IsMadeOf(runs, tags+"pqrstuvwxy")
	}
	if runs == "" || !text.IsMadeOf(runs, tags) {
		return false
	}
	hasCount := strings.Contains(runs, "o") && !text.IsMadeOf(runs, "o"+text.Blanks) && !strings.Contains(runs, ".")
	return hasEndMark || hasCount || strings.Contains(runs, "b")
}

// isCompleteRuns reports whether a line is runs with their end mark, as in "3o!".
func isCompleteRuns(line text.Line) bool {
	return isRuns(line) && strings.HasSuffix(line.Trimmed().Text, "!")
}

// rle reads runs under an optional header, and the free text after their "!". It stops at a header, which no other
// layout has, because all that is read while layouts are compared stays in memory. See [Draft.AwaitsRuns].
func (p *parser) rle() error {
	if err := p.readRLEHead(); err != nil {
		return err
	}
	if p.draft.hasHeader {
		p.drafts = append(p.drafts, p.draft)
		return nil
	}
	if err := p.draft.ReadRuns(p.Source); err != nil {
		return err
	}
	return p.endRLE()
}

// AwaitsRuns reports whether only a header has been read. [Draft.ReadRuns] and [Draft.Ending] take the rest.
func (d *Draft) AwaitsRuns() bool { return d.Cells == nil }

// Ending is the layout of what follows the draft's runs.
func (d *Draft) Ending() dialect.Layout[[]*Draft] {
	return d.options.layout(pattern.RLE, func(p *parser) error {
		*p.draft = *d
		p.draft.remarks = slices.Clip(d.remarks)
		return p.endRLE()
	})
}

// endRLE keeps the draft, and takes the text after its "!".
// It also reads any further patterns that it must, to tell where that text ends.
func (p *parser) endRLE() error {
	for {
		if err := p.keep(p.draft.Cells); err != nil {
			return err
		}
		readHead, column := p.readHeader, p.draft.column
		// Joined files may share a line, as in "o!x = 1, y = 1 o!". To find its end for each would take quadratic time.
		if !header().MatchString(startOf(p.Buffered())) {
			if rest, _ := p.Peek(); headerAt(rest) >= 0 || isCompleteRuns(rest) {
				rest.Text = strings.Repeat(" ", column) + rest.Text
				return rest.Errorf("another pattern follows '!'; expected it on a line of its own")
			}
			isAmbiguous, err := p.skipClosingText()
			if !isAmbiguous {
				return err
			}
			readHead, column = p.readRLEHead, 0
		}
		p.begin()
		p.draft.column = column
		if err := readHead(); err != nil {
			return err
		}
		if err := p.draft.ReadRuns(p.Source); err != nil {
			return err
		}
	}
}

// discard is [text.Source.Discard], which forgets how far into a line it stops.
func (d *Draft) discard(src *text.Source, n int) {
	taken := src.Buffered().Text[:n]
	if end := strings.LastIndexByte(taken, '\n'); end >= 0 {
		d.column, taken = 0, taken[end+1:]
	}
	d.column += utf8.RuneCountInString(taken)
	src.Discard(n)
}

// readRLEHead takes all that stands before the runs.
func (p *parser) readRLEHead() error {
	comments, first := p.head()
	at := headerAt(first)
	isSigned := at >= 0 || isRuns(first) || slices.ContainsFunc(comments, startsWith(extendedRLE))
	switch {
	case otherFormat(first) != "":
		return first.Errorf("this is %s, which is not supported; expected %s", otherFormat(first), Expected)
	case !isSigned && !p.IsLayoutNamed():
		return dialect.ErrOtherLayout
	case first.IsBlank():
		return p.Errorf("the input ends here; expected a header or runs")
	}
	for _, line := range comments {
		if err := p.draft.readRLEComment(line); err != nil {
			return err
		}
	}
	if at < 0 {
		return nil
	}
	if words := first.WithText(first.Text[:at]); !words.IsBlank() {
		p.Assume("skipped %s before the header", text.Quote(words.Trimmed().Text))
		p.draft.remarks = append(p.draft.remarks, words)
		p.draft.discard(p.Source, at)
	}
	return p.readHeader()
}

// readHeader takes "x = 3, y = 3, rule = B3/S23", and any comments under it.
func (p *parser) readHeader() error {
	d, lines := p.draft, p.Buffered()
	found := header().FindStringSubmatchIndex(startOf(lines))
	if found == nil {
		return lines.Errorf("expected a header such as x = 3, y = 3, rule = B3/S23")
	}
	group := func(n int) text.Field {
		return text.Field{Text: lines.Text[found[2*n]:found[2*n+1]], Offset: found[2*n]}
	}
	for i, side := range []*int{&d.header.X, &d.header.Y} {
		n, err := strconv.Atoi(group(1 + i).Text)
		if err != nil || n > pattern.MaxSpan {
			return lines.Unexpected(group(1+i), "a size from 0 to %d, the limit", pattern.MaxSpan)
		}
		*side = n
	}
	d.hasHeader = true
	d.size = d.header
	if ruleAt := found[6]; ruleAt >= 0 {
		if err := d.setRule(lines, group(3)); err != nil {
			return err
		}
	}
	if runsAt := found[8]; runsAt >= 0 {
		d.discard(p.Source, runsAt)
		return nil
	}
	p.Next()
	d.column = 0
	return p.eachLine(nil, isData, d.readRLEComment)
}

func isData(line text.Line) bool { return !line.IsBlank() && !isComment(line) }

func (d *Draft) readRLEComment(line text.Line) error {
	switch tag, value := cutTag(line); {
	case strings.EqualFold(tag, extendedRLE):
		return d.readExtension(line)
	case tag == "#P", tag == "#R":
		// Programs disagree on these, so they are taken only as a hint, and only on the open plane.
		if corner, err := parsePoint(line, value); err == nil && !d.isPlaced {
			d.origin = corner
		}
		if !strings.Contains(value.Text, "/") {
			d.remarks = append(d.remarks, line)
			return nil
		}
	}
	return d.readComment(line)
}

// readExtension reads Golly's "#CXRLE Pos=0,-1 Gen=7".
func (d *Draft) readExtension(line text.Line) (err error) {
	for f := range line.Fields() {
		key, value, _ := strings.Cut(f.Text, "=")
		f = text.Field{Text: value, Offset: f.Offset + len(key) + 1}
		switch strings.ToLower(key) {
		case "pos":
			d.origin, err = parsePoint(line, f)
			d.isPlaced = true
		case "gen":
			err = d.setGeneration(line, f)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadRuns takes the runs. Without their "!", they must fill the header's size.
func (d *Draft) ReadRuns(src *text.Source) error {
	runs := runReader{builder: plane.NewBuilder(src.Budget), draft: d}
	if err := runs.read(src); err != nil {
		return err
	}
	if size := runs.size(); !runs.isDone && (size.X < d.header.X || size.Y < d.header.Y) {
		return src.Errorf("the runs are cut short, at x = %d, y = %d; expected the header's x = %d, y = %d, or '!'",
			size.X, size.Y, d.header.X, d.header.Y)
	}
	return d.takeCells(runs.builder)
}

// skipClosingText takes the text after "!", up to another pattern and its comments. That pattern is ambiguous if it
// lacks the header that the first had, or follows a comment such as "#C Later:". Then --with caption skips it too.
func (p *parser) skipClosingText() (isAmbiguous bool, err error) {
	const doubt = "this may be another pattern, or a part of the remarks after '!'"
	for {
		isAnnounced := false
		line, ok := p.Fork().SkipWhile(func(line text.Line) bool {
			if isComment(line) {
				isAnnounced = strings.HasSuffix(line.Trimmed().Text, ":")
			}
			return !beginsOtherFile(line) && (!isData(line) || IsTitle(line))
		})
		if beginsOtherFile(line) {
			return false, line.Errorf("a pattern in another layout follows the RLE; expected it in a file of its own")
		}
		hasHeader := headerAt(line) >= 0 && strings.ContainsAny(line.Text, "yY")
		isBare := !hasHeader && (isCompleteRuns(line) || beginsRuns(line))
		isAmbiguous = hasHeader && isAnnounced || isBare && p.draft.hasHeader
		isCaption := isAmbiguous && p.AskHas(dialect.Caption, line.Errorf(doubt))
		if (hasHeader || isBare) && !isCaption {
			return isAmbiguous, nil
		}
		for remark := range p.Lines {
			p.draft.remarks = append(p.draft.remarks, remark)
			if remark.Number == line.Number {
				break
			}
		}
		if isAmbiguous {
			p.Assume("passed over a pattern in the remarks")
		}
		if !ok {
			return false, nil
		}
	}
}

func beginsOtherFile(line text.Line) bool {
	return line.StartsWith(macrocellSignature, lifeSignature, "!Name", "!Rule")
}

// beginsRuns reports whether a line is the first of several lines of runs, like "2o$", and not a remark, like "$5".
func beginsRuns(line text.Line) bool {
	return isRuns(line) && text.IsMadeOf(line.Text, "0123456789bo$"+text.Blanks) && strings.Contains(line.Text, "o")
}
