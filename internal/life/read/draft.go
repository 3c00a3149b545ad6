package read

import (
	"errors"
	"image"
	"math/big"
	"reflect"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

// Draft is a pattern as its input gives it, before it is put on its board.
type Draft struct {
	pattern.Pattern
	Reserved int64 // bytes of the budget
	options  Options

	size      image.Point // that the input declares or spells out, from the plane's origin
	header    image.Point // the size in an RLE header
	hasHeader bool
	origin    plane.Point // of the cells as they are built
	isPlaced  bool        // the input gives a position
	column    int         // how many characters of the input's current line have been discarded

	remarks  []text.Line // its comments and titles
	ruleLine text.Line   // where faults of the rule and board are reported
	hasRule  bool
	states   int // more than 2 under LifeHistory and LifeSuper
}

func newDraft(f pattern.Format, o Options) *Draft {
	blank := pattern.Pattern{Rule: rule.Conway, Generation: new(big.Int), Layout: pattern.PlainLayout(f)}
	return &Draft{Pattern: blank, options: o, origin: plane.Pt(0, 0), states: 2}
}

// Same reports whether two readings of a pattern agree.
func (d *Draft) Same(other *Draft) bool { return reflect.DeepEqual(d.Pattern, other.Pattern) }

// setRule reads a rule. One that --rule replaces need not be supported.
func (d *Draft) setRule(line text.Line, name text.Field) (err error) {
	d.ruleLine, d.hasRule = line, true
	d.states = rule.States(name.Text)
	switch {
	case d.options.Rule == nil:
		d.Rule, d.Board, err = rule.Parse(name.Text)
	case d.options.Board == nil:
		d.Board, err = rule.ParseBoard(name.Text)
	}
	if err != nil {
		return line.ErrorfAt(name.Offset, "%s", err)
	}
	return nil
}

// readComment keeps a # comment, and takes the rule from "#r 23/3", "#R 23/3" or "#Rule B3/S23".
func (d *Draft) readComment(line text.Line) error {
	tag, value := cutTag(line)
	isSpelledOut := strings.EqualFold(tag, "#rule") && strings.Contains(value.Text, "/")
	if strings.EqualFold(tag, "#r") || isSpelledOut {
		return d.setRule(line, afterColon(value))
	}
	d.remarks = append(d.remarks, line)
	return nil
}

// afterColon is a value without the colon or equals sign before it.
func afterColon(f text.Field) text.Field {
	rest := strings.TrimLeft(f.Text, text.Blanks+":=")
	return text.Field{Text: rest, Offset: f.Offset + len(f.Text) - len(rest)}
}

// isAlive reads a numbered state. The odd ones are alive. State 6 kills its neighbours, so it is more than a mark.
func (d *Draft) isAlive(state int) (isAlive, isKnown bool) {
	const boundary = 6
	return state%2 == 1, state < d.states && state != boundary
}

func (d *Draft) setGeneration(line text.Line, f text.Field) (err error) {
	f.Text = strings.ReplaceAll(f.Text, ",", "")
	d.Generation, err = parseBig(line, f, "a generation")
	return err
}

// takeCells takes what a builder holds. Unless the input has given a size, it is that of the cells.
func (d *Draft) takeCells(builder *plane.Builder) error {
	flat, err := builder.Plane(d.origin)
	if err != nil {
		return err
	}
	if d.size.X == 0 || d.size.Y == 0 {
		d.size = flat.Extent().Max
	}
	d.Cells = flat
	return nil
}

// build adds the draft to those read, with the cells that a builder holds.
func (p *parser) build(builder *plane.Builder) error {
	if err := p.draft.takeCells(builder); err != nil {
		return err
	}
	return p.keep(p.draft.Cells)
}

// keep adds the draft to those read, and reserves the memory of its cells.
func (p *parser) keep(cells pattern.Cells) error {
	const draftBytes = 1 << 10
	p.draft.Cells = cells
	p.draft.Reserved = draftBytes + cells.Bytes()
	p.drafts = append(p.drafts, p.draft)
	if p.draft.states > 2 {
		p.Assume("read with two states, without the history and marks")
	}
	return p.Budget.Reserve(p.draft.Reserved, "the pattern")
}

// Finish applies the user's options, and puts the cells on their board.
func (d *Draft) Finish(b *budget.Budget) (*pattern.Pattern, error) {
	for _, line := range d.remarks {
		if err := d.checkRemark(line); err != nil {
			return nil, err
		}
	}
	err := d.place(b)
	switch {
	case errors.As(err, new(*budget.MemoryError)):
		return nil, err
	case err != nil:
		return nil, d.ruleLine.Errorf("%s", err)
	}
	return &d.Pattern, nil
}

// checkRemark refuses to run Conway's rule, or a grid's dead edges, by default if a title or a comment names others.
func (d *Draft) checkRemark(line text.Line) error {
	hasDefaultEdges := d.Layout.IsGrid() && d.options.Edge == "" && d.options.Board == nil
	if hasDefaultEdges && rule.MentionsTorus(line.Text) {
		return refuse(line.Errorf("this line may say that the edges wrap"),
			dialect.Choice{Flags: "--edge wrap", Glimpse: "a torus"},
			dialect.Choice{Flags: "--edge dead", Glimpse: "dead edges"})
	}
	if d.hasRule || d.options.Rule != nil {
		return nil
	}
	words := line.Text
	if tag, value := cutTag(line); isComment(line) && len(tag) == len("#C") {
		words = value.Text
	}
	name := rule.Mentioned(words)
	if name == "" {
		return nil
	}
	reason := line.Errorf("this line names the rule %s, and the input sets none", text.Quote(name))
	conway := ruleChoice(rule.Conway.String(), "Conway's Life")
	if _, _, err := rule.Parse(name); err != nil {
		return refuse(reason, conway)
	}
	return refuse(reason, ruleChoice(name, "that rule"), conway)
}

func ruleChoice(name, glimpse string) dialect.Choice {
	return dialect.Choice{Flags: "--rule " + text.ShellQuote(name), Glimpse: glimpse}
}

func refuse(reason error, choices ...dialect.Choice) error {
	return &dialect.Refusal{Reason: reason, Choices: choices}
}
