package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// Side is the side of an account, as CR or DR beside an amount names it.
type Side string

// The sides. The zero Side is none.
const (
	Credit Side = "cr"
	Debit  Side = "dr"
)

// cutSide takes CR, Dr. or the like off the end of a text.
func cutSide(s string) (rest string, side Side) {
	bare := strings.TrimSuffix(s, ".")
	end := len(bare) - 2
	endsInR := end >= 0 && (bare[end+1] == 'r' || bare[end+1] == 'R')
	if !endsInR || end > 0 && unicode.IsLetter(rune(bare[end-1])) {
		return s, ""
	}
	side = Side(strings.ToLower(bare[end:]))
	if side == Credit || side == Debit {
		return strings.TrimRight(bare[:end], " "), side
	}
	return s, ""
}

func hasSide(s string) bool {
	_, side := cutSide(s)
	return side != ""
}

// sideOf is the side that a cell of its own names.
func sideOf(w row) Side {
	for _, cell := range w {
		if rest, side := cutSide(cell.Text); rest == "" && side != "" {
			return side
		}
	}
	return ""
}

func (i item) ownSide() Side {
	if _, side := cutSide(i.cell.Text); side != "" {
		return side
	}
	return i.side
}

// applyNegative returns the values with the signs that --negative gives them.
func (s *sheet) applyNegative(all []item, written []exact.Decimal) ([]exact.Decimal, error) {
	values := written
	if s.Negative != "" || s.NegativeIf != nil {
		values = slices.Clone(written)
	}
	isSideMet := false
	for i, next := range all {
		if written[i].Units.IsNegative() && hasSide(next.cell.Text) {
			return nil, s.doc.ErrorfAt(next.cell.Offset, "%s has two signs; expected one", text.Quote(next.cell.Text))
		}
		isOfSide := s.Negative != "" && next.ownSide() == s.Negative
		if next.isNegative || isOfSide {
			values[i] = written[i].Abs().Neg()
		}
		isSideMet = isSideMet || isOfSide
	}
	if s.Negative != "" && !isSideMet {
		return nil, s.errorf("no amount is marked %s; expected one, for --negative", strings.ToUpper(string(s.Negative)))
	}
	return values, nil
}

// maxDistinct is how many different cells of a column are remembered.
const maxDistinct = 16

func (it *items) noteDistinct(w row) {
	for i, cell := range w[:min(len(w), len(it.distinct))] {
		distinct := it.distinct[i]
		if len(distinct) < maxDistinct && cell.Text != "" && !slices.Contains(distinct, cell.Text) {
			it.distinct[i] = append(distinct, cell.Text)
		}
	}
}

// fix is a flag that says what to make of signs or currencies, and what it does to the options.
type fix struct {
	flag  string
	apply func(*Options)
}

// askSigns refuses to add debits to credits, or one currency to another, unless a flag says how.
// It reports whether it asked, and so changed the options.
func (s *sheet) askSigns(it items) bool {
	if s.AsWritten {
		return false
	}
	for _, suspect := range []func(items) ([]fix, error){s.mixedCurrencies, s.mixedSides, s.mixedSigns} {
		fixes, doubt := suspect(it)
		if doubt == nil {
			continue
		}
		fixes = append(fixes, fix{"--as-written", func(o *Options) { o.AsWritten = true }})
		flags := make([]string, len(fixes))
		for i, r := range fixes {
			flags[i] = r.flag
		}
		answer := s.r.Ask(doubt, flags...)
		fixes[answer].apply(&s.Options)
		return true
	}
	return false
}

// whereFixes offers the rows with each of some values, unless the user has chosen among them already.
func (s *sheet) whereFixes(column int, values []string) (fixes []fix) {
	for _, c := range s.Where {
		if named, _ := s.findColumn(c.Column); named == column {
			return nil
		}
	}
	for _, value := range values {
		c := Condition{s.argument(column), value}
		keep := func(o *Options) { o.Where = append(slices.Clip(o.Where), c) }
		fixes = append(fixes, fix{"--where " + c.argument(), keep})
	}
	return fixes
}

func (c Condition) argument() string { return text.ShellQuote(c.Column + "=" + c.Value) }

func (s *sheet) mixedCurrencies(it items) ([]fix, error) {
	isCode := func(s string) bool { return isCurrency(s) || isCurrency(strings.ToUpper(s)) }
	isCapitals := func(s string) bool { return isCode(s) || len(s) <= 4 && strings.TrimFunc(s, unicode.IsUpper) == "" }
	for i, distinct := range it.distinct {
		distinct = uniqueFold(distinct)
		codes := slices.DeleteFunc(slices.Clone(distinct), func(s string) bool { return !isCode(s) })
		areCodes := 2*len(codes) >= len(distinct) && text.Every(distinct, isCapitals)
		if len(distinct) > 1 && (areCodes || strings.EqualFold(s.heading(i), "currency")) {
			return s.whereFixes(i, distinct), s.errorf("%s has several currencies", s.nameOf(i))
		}
	}
	for _, column := range it.columns() {
		first := ""
		for cell := range column {
			a, _ := splitAmount(cell.Text)
			switch {
			case first == "":
				first = a.currency
			case a.currency != "" && a.currency != first:
				return nil, s.doc.ErrorfAt(cell.Offset,
					"%s is in another currency than the %s before it", text.Quote(cell.Text), first)
			}
		}
	}
	return nil, nil
}

// uniqueFold drops the values that differ from an earlier one only in case.
func uniqueFold(values []string) (unique []string) {
	for _, value := range values {
		if !slices.ContainsFunc(unique, equalTo(value)) {
			unique = append(unique, value)
		}
	}
	return unique
}

// hasSignFlag reports whether the user has said which amounts are negative.
func (s *sheet) hasSignFlag() bool {
	return s.Negative != "" || s.NegativeIf != nil || s.Subtract != ""
}

// areNegative reports whether the rows that pass a test show their sign themselves: none that is kept is positive.
func (s *sheet) areNegative(r roles, test func(row) bool) bool {
	for w, err := range s.rows {
		if err != nil { // the survey has reported it
			break
		}
		value, _ := parseAmount(w.at(r.amount).Text, s.Mark)
		if _, isKept := meets(w, r.where); isKept && value.Units.Sign() > 0 && test(w) {
			return false
		}
	}
	return true
}

// mixedSides is for CR and DR. A bank and its customer's books disagree on which is negative.
func (s *sheet) mixedSides(it items) (fixes []fix, doubt error) {
	var sides []Side
	var marked text.Field
	for i, next := range it.all {
		side := next.ownSide()
		if next.isDropped || it.Values[i].Units.Sign() == 0 || slices.Contains(sides, side) {
			continue
		}
		sides = append(sides, side)
		if side != "" {
			marked = next.cell
			fixes = append(fixes, fix{"--negative " + string(side), func(o *Options) { o.Negative = side }})
		}
	}
	isSigned := func(side Side) bool { return s.areNegative(it.roles, func(w row) bool { return sideOf(w) == side }) }
	if len(sides) < 2 || s.Negative != "" {
		return nil, nil
	}
	isInOwnColumn := !hasSide(marked.Text)
	if isInOwnColumn && (s.hasSignFlag() || slices.ContainsFunc(sides, isSigned)) {
		return nil, nil
	}
	return fixes, s.doc.ErrorfAt(marked.Offset,
		"some amounts are marked CR or DR, and so are of another sign than the rest")
}

// signPairs is what statements write for money that went out, and that came in.
const signPairs = `
	debit/credit debits/credits d/c d/k s/h o/i out/in -/+ db/cr dbit/crdt withdrawal/deposit
	withdrawals/deposits expense/income expenses/income paid/received sent/received outflow/inflow
	outgoing/incoming refund/sale refund/purchase refund/charge soll/haben lastschrift/gutschrift
	ausgabe/einnahme af/bij debet/credit debet/kredit débit/crédit debito/credito débito/crédito
	cargo/abono gasto/ingreso saída/entrada dare/avere uscita/entrata
	расход/приход расход/доход purchase/payment note/invoice 支出/收入 出金/入金`

func (s *sheet) mixedSigns(it items) ([]fix, error) {
	if s.hasSignFlag() {
		return nil, nil
	}
	for i, distinct := range it.distinct {
		outgoing, incoming := signsAmong(uniqueFold(distinct), len(it.all))
		areSigned := func(values []string) bool {
			return s.areNegative(it.roles, func(w row) bool { return slices.ContainsFunc(values, equalTo(w.at(i).Text)) })
		}
		if outgoing == nil || areSigned(outgoing) || areSigned(incoming) {
			continue
		}
		if strings.Contains(outgoing[0]+incoming[0], text.Undecoded) {
			return nil, s.errorf("%s may hold signs, but cannot be decoded without --encoding", s.nameOf(i))
		}
		var conditions []Condition
		var flags []string
		for _, value := range outgoing {
			c := Condition{s.argument(i), value}
			conditions = append(conditions, c)
			flags = append(flags, "--negative "+c.argument())
		}
		negate := fix{strings.Join(flags, " "), func(o *Options) { o.NegativeIf = conditions }}
		fixes := append([]fix{negate}, s.whereFixes(i, slices.Concat(outgoing, incoming))...)
		return fixes, s.errorf("%s seems to say which amounts are debits and which are credits", s.nameOf(i))
	}
	return nil, nil
}

// signsAmong finds the two words of a pair at the ends of a column's few different cells, as in "ACH Debit".
// Two cells that cannot be decoded, and fill many rows, may be any pair.
func signsAmong(distinct []string, rows int) (outgoing, incoming []string) {
	if len(distinct) < 2 || len(distinct) == maxDistinct {
		return nil, nil
	}
	endingIn := func(word string) []string {
		undecoded := strings.ReplaceAll(word, "é", text.Undecoded)
		return slices.DeleteFunc(slices.Clone(distinct), func(value string) bool {
			if len(word) > 1 {
				value = value[strings.LastIndexByte(value, ' ')+1:]
			}
			return !strings.EqualFold(value, word) && !strings.EqualFold(value, undecoded)
		})
	}
	for pair := range strings.FieldsSeq(signPairs) {
		out, in, _ := strings.Cut(pair, "/")
		areNames := len(out) == 1 && len(distinct) > 2 // as of the items A, B, C and D
		outgoing, incoming = endingIn(out), endingIn(in)
		if len(outgoing) > 0 && len(incoming) > 0 && !areNames {
			return outgoing, incoming
		}
	}
	isUndecoded := func(s string) bool { return strings.Contains(s, text.Undecoded) }
	if len(distinct) == 2 && rows > 2 && text.Every(distinct, isUndecoded) {
		return distinct[:1], distinct[1:]
	}
	return nil, nil
}
