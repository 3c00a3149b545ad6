package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// Condition is "COLUMN=VALUE": a heading or a number, and what a row has there, in either case.
type Condition struct{ Column, Value string }

// test is a condition on a table.
type test struct {
	Condition
	column  int
	matches func(string) bool
	isMet   bool // by some row
}

// roles is the columns that the options name; -1 is none.
type roles struct {
	amount, subtract, id, profit int
	where, negative              []test
}

// item is a row that has an amount.
type item struct {
	cell       text.Field
	features   features
	side       Side // from a column of its own
	isDropped  bool // by --where, so it need not be an amount
	isNegative bool // by --negative
}

// items is what is kept of the rows that have an amount.
type items struct {
	Ledger
	all        []item
	subtracted []text.Field
	profits    []text.Field
	roles      roles
	distinct   [][]string // for each column, its first different cells in the rows that are kept
}

func (s *sheet) bytesPerItem() int {
	ownBytes := 96 // its item, its value and its label
	if s.Maximize != "" {
		ownBytes += 2 * bytesPerCell
	}
	if s.KeepRows {
		return ownBytes + 24 + 16*s.width
	}
	return ownBytes
}

// ledger gives a table's cells their meaning.
func (in *input) ledger(t table) (Ledger, error) {
	if t.plain != nil {
		return *t.plain, nil
	}
	s, err := in.survey(t)
	if err != nil {
		return Ledger{}, err
	}
	isAssumed := s.needsColumn()
	l, err := s.read()
	switch {
	case err != nil:
		return l, err
	case len(l.Values) > maxValues:
		return l, s.errorf("more than %d values, the limit", maxValues)
	case l.Bound == nil && s.Bound == BoundNeeded:
		return l, s.noBound()
	case isAssumed:
		in.r.Assume("%s from %s, total %s", text.Plural(len(l.Values), "amount"), s.nameOf(l.Column), sum(l.Values))
		isObvious := equalTo("Amount")(s.heading(l.Column)) || s.isLiteral
		if s.headings != nil && !isObvious {
			in.r.Assume("the headings are %s", text.Quote(s.headings.String()))
		}
	}
	return l, nil
}

func (in *input) noBound() error {
	return in.doc.ErrorfAt(0, `there is no bound; expected a first line "n K", or --sum, --max or --min`)
}

// read goes over the rows again if it had to ask how they are signed.
func (s *sheet) read() (Ledger, error) {
	r, err := s.findRoles()
	if err != nil {
		return Ledger{}, err
	}
	it, err := s.collectItems(r)
	if err != nil {
		return Ledger{}, err
	}
	written, err := s.evaluate(&it)
	if err != nil {
		return Ledger{}, err
	}
	hasAsked := s.askSigns(it)
	if hasAsked {
		return s.read()
	}
	omitted, err := s.findTotals(it, written)
	if err != nil {
		return Ledger{}, err
	}
	if last := len(it.all) - 1; !slices.Contains(omitted, last) && s.isLastItemCaption(it) {
		omitted = append(omitted, last)
	}
	if s.isFirstItemTitle(it) { // which is no total, as nothing stands above it
		omitted = slices.Insert(omitted, 0, 0)
	}
	it.Profits, err = s.evaluateProfits(it, omitted)
	if err != nil {
		return Ledger{}, err
	}
	return it.without(omitted), nil
}

func (s *sheet) findRoles() (r roles, err error) {
	if s.Maximize != "" && s.Column == "" && s.width == 1 { // or else "100 200" would be one amount, in both roles
		return r, s.errorf("the row has 1 cell; expected a weight and a profit")
	}
	r.id, err = s.findColumn(s.ID)
	if err != nil {
		return r, err
	}
	r.subtract, err = s.findColumn(s.Subtract)
	if err != nil {
		return r, err
	}
	r.profit, err = s.findColumn(s.Maximize)
	if err != nil {
		return r, err
	}
	if s.Column == "" {
		if err := s.chooseColumn(r.id, r.subtract, r.profit); err != nil {
			return r, err
		}
		return s.findRoles()
	}
	r.amount, err = s.findColumn(s.Column)
	if err != nil {
		return r, err
	}
	if r.amount == r.subtract {
		return r, s.errorf("--subtract names the column of amounts; expected another")
	}
	r.where, err = s.tests(s.Where)
	if err != nil {
		return r, err
	}
	r.negative, err = s.tests(s.NegativeIf)
	return r, err
}

func (s *sheet) tests(conditions []Condition) (tests []test, err error) {
	for _, c := range conditions {
		column, err := s.findColumn(c.Column)
		if err != nil {
			return nil, err
		}
		tests = append(tests, test{Condition: c, column: column, matches: equalTo(c.Value)})
	}
	return tests, nil
}

// meets reports whether a row meets any of the tests, and whether it meets one in each of their columns.
func meets(w row, tests []test) (some, eachColumn bool) {
	isMet := func(t test) bool { return t.matches(w.at(t.column).Text) }
	eachColumn = true
	for i, t := range tests {
		if isMet(t) {
			some = true
			tests[i].isMet = true
		}
		isMetInColumn := func(other test) bool { return other.column == t.column && isMet(other) }
		eachColumn = eachColumn && slices.ContainsFunc(tests, isMetInColumn)
	}
	return some, eachColumn
}

func (s *sheet) collectItems(r roles) (items, error) {
	it := items{roles: r, all: make([]item, 0, s.height), distinct: make([][]string, s.width)}
	it.Ledger = Ledger{Headings: text.Texts(s.headings), Column: r.amount, ProfitColumn: r.profit, IsTarget: s.isTarget}
	for w, err := range s.rows {
		if err != nil {
			return it, err
		}
		if err := s.checkShift(w, r.amount); err != nil {
			return it, err
		}
		if r.profit >= 0 {
			if err := s.checkShift(w, r.profit); err != nil {
				return it, err
			}
		}
		if w.at(r.amount).Text == "" && w.at(r.subtract).Text == "" && w.at(r.profit).Text == "" {
			continue
		}
		if err := s.addItem(&it, w); err != nil {
			return it, err
		}
	}
	for _, t := range slices.Concat(r.where, r.negative) {
		if !t.isMet {
			return it, s.errorf("no row has %s in %s; expected a value that the column has",
				text.Quote(t.Value), s.nameOf(t.column))
		}
	}
	switch {
	case len(it.all) == 0 && (s.height > 0 || s.headings != nil):
		return it, s.errorf("%s is empty; expected amounts", s.nameOf(r.amount))
	case r.where != nil && text.Every(it.all, func(i item) bool { return i.isDropped }):
		return it, s.errorf("--where keeps no row; expected values that one row has")
	}
	return it, nil
}

func (s *sheet) addItem(it *items, w row) error {
	r := &it.roles
	next := item{cell: w.at(r.amount)}
	_, isKept := meets(w, r.where)
	next.isDropped = !isKept
	next.isNegative, _ = meets(w, r.negative)
	if s.width > 1 {
		next.features, next.side = featuresOf(w), sideOf(w)
	}
	if r.subtract >= 0 {
		next.cell = orZero(next.cell)
		it.subtracted = append(it.subtracted, orZero(w.at(r.subtract)))
	}
	if r.profit >= 0 {
		it.profits = append(it.profits, w.at(r.profit))
	}
	if isKept && s.width > 1 {
		it.noteDistinct(w)
	}
	it.all = append(it.all, next)
	var printed row
	if r.id >= 0 {
		it.Labels = append(it.Labels, w.at(r.id).Text)
		printed = row{w.at(r.id)}
	}
	if s.KeepRows && s.width > 1 {
		it.Rows = append(it.Rows, text.Texts(w))
		printed = slices.Concat(s.headings, w)
	}
	for _, cell := range printed {
		if err := s.doc.RequireDecoded(cell); err != nil && isKept {
			return err
		}
	}
	return nil
}

// orZero reads an empty cell, or an accountant's dash, as 0.
func orZero(cell text.Field) text.Field {
	if cell.Text == "" || isDash(cell.Text) {
		cell.Text = "0"
	}
	return cell
}

// isFirstItemTitle asks about a first row such as "Invoice 1042" or "Name,2024", whose number is unlike the amounts.
func (s *sheet) isFirstItemTitle(it items) bool {
	hasTitle := s.headings != nil || s.hasNumberedTitle
	if hasTitle || s.width == 1 || len(it.all) < 3 || !it.all[0].features.hasWords {
		return false
	}
	first, rest := it.all[0], it.all[1:]
	hasMark := func(i item) bool { return strings.ContainsAny(i.cell.Text, ".,") }
	isRecent := first.cell.Text > "2000" && first.cell.Text < "2050"
	isDate := isYear(first.cell.Text) && (isRecent || first.features.numbers > 1)
	isSerial := len(first.cell.Text) > 3 && text.IsDigits(first.cell.Text) && text.Every(rest, hasMark)
	return (isDate || isSerial || s.isUnlike(first, rest)) && s.askIsPart(first, dialect.Title)
}

// isLastItemCaption asks about a last line such as "Page 1", which is unlike the items or stands apart from them.
func (s *sheet) isLastItemCaption(it items) bool {
	n := len(it.all)
	if s.amounts != 1 || n < 3 {
		return false
	}
	last := it.all[n-1]
	isApart := text.IsDigits(last.cell.Text) && s.hasGapAbove(last.cell) && !s.hasGapAbove(it.all[n-2].cell)
	return (isApart || s.isUnlike(last, it.all[:n-1]) || s.r.IsWith(dialect.Caption)) && s.askIsPart(last, dialect.Caption)
}

// isUnlike reports whether an item is a bare integer while the others all have a currency, as in "Page 1" under
// "Tea $3", or all stand at the other end of their lines, as in "2 items" under "Tea 3".
func (s *sheet) isUnlike(odd item, others []item) bool {
	startsLine := func(i item) bool { return i.cell.Offset == 0 || s.doc.Text[i.cell.Offset-1] == '\n' }
	isMoney := func(i item) bool { return hasCurrency(i.cell.Text) }
	isAtOtherEnd := odd.features.hasWords && startsLine(odd) && !slices.ContainsFunc(others, startsLine)
	return text.IsDigits(odd.cell.Text) && (isAtOtherEnd || text.Every(others, isMoney))
}

func (s *sheet) askIsPart(row item, part dialect.Part) bool {
	if !s.r.AskHas(part, s.doc.ErrorfAt(row.cell.Offset, "this line may be a %s or an item", part)) {
		return false
	}
	s.r.Assume("line %d is a %s", s.doc.FieldLine(row.cell).FileNumber(), part)
	return true
}

// without leaves out the rows at some ascending indices, which have no number, and the dropped rows, which keep theirs.
func (it items) without(omitted []int) Ledger {
	l := it.Ledger
	l.Values, l.Labels, l.Rows = l.Values[:0], l.Labels[:0], l.Rows[:0]
	hasDropped := slices.ContainsFunc(it.all, func(i item) bool { return i.isDropped })
	number := 0
	for i, next := range it.all {
		if len(omitted) > 0 && omitted[0] == i {
			omitted = omitted[1:]
			continue
		}
		number++
		if next.isDropped {
			continue
		}
		l.Values = append(l.Values, it.Values[i])
		if hasDropped {
			l.Numbers = append(l.Numbers, number)
		}
		if it.Labels != nil {
			l.Labels = append(l.Labels, cmp.Or(it.Labels[i], "#"+strconv.Itoa(number)))
		}
		if it.Rows != nil {
			l.Rows = append(l.Rows, it.Rows[i])
		}
	}
	return l
}

// evaluateProfits reads the column to maximize, in the rows that [items.without] keeps.
func (s *sheet) evaluateProfits(it items, omitted []int) ([]exact.Decimal, error) {
	if s.Maximize == "" {
		return nil, nil
	}
	profits := make([]exact.Decimal, 0, len(it.profits))
	for i, cell := range it.profits {
		if _, isOmitted := slices.BinarySearch(omitted, i); isOmitted || it.all[i].isDropped {
			continue
		}
		profit, err := s.value(cell)
		if err != nil {
			return nil, err
		}
		if hasSide(cell.Text) && !s.AsWritten {
			return nil, s.doc.ErrorfAt(cell.Offset,
				"%s is marked CR or DR; expected a sign, or --as-written", text.Quote(cell.Text))
		}
		profits = append(profits, profit)
	}
	return profits, nil
}

// evaluate gives the items their values, and returns those as they are written, before any sign from elsewhere.
func (s *sheet) evaluate(it *items) (written []exact.Decimal, err error) {
	s.chooseMark(*it)
	written = make([]exact.Decimal, len(it.all))
	for i, next := range it.all {
		written[i], err = s.value(next.cell)
		if err == nil && it.subtracted != nil {
			var less exact.Decimal
			less, err = s.value(it.subtracted[i])
			written[i] = written[i].Sub(less.Abs())
		}
		if err != nil && !next.isDropped {
			return nil, err
		}
	}
	if s.bound != nil {
		bound, err := s.value(*s.bound)
		if err != nil {
			return nil, err
		}
		it.Bound = &bound
	}
	it.Values, err = s.applyNegative(it.all, written)
	return written, err
}
