package read

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// MaxDigits limits the characters of an amount, and its exponent.
const MaxDigits = 1000

// localCurrencies is the abbreviations that are neither a symbol nor an ISO code.
var localCurrencies = []string{
	"RMB", "kr", "kr.", "Kr", "zł", "Kč", "Ft", "lei", "Rs", "Rs.", "Rp", "Rp.", "RM", "TL", "Fr.", "S/",
	"руб", "руб.", "грн", "円", "元", "원",
}

// amount is the parts of one, such as -12, 1e9, $1,234.50, (250.00) or 250.00 CR.
type amount struct {
	number, currency string
	isNegative       bool
	side             Side // whose sign only the whole input can settle
}

func (a amount) value(mark Mark) (value exact.Decimal, ok bool) {
	number, exponent := a.number, 0
	if e := strings.IndexAny(number, "eE"); e >= 0 {
		var err error
		exponent, err = strconv.Atoi(number[e+1:])
		if err != nil || exponent > MaxDigits || exponent < -MaxDigits {
			return value, false
		}
		number = number[:e]
	}
	whole, fraction, _ := strings.Cut(number, string(rune(mark)))
	whole, ok = ungroup(whole)
	digits := whole + fraction
	if !ok || !text.IsDigits(digits) {
		return value, false
	}
	if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
		value.Units = exact.NewInt(n)
	} else {
		large, _ := new(big.Int).SetString(digits, 10)
		value.Units = exact.FromBig(large)
	}
	value.Places = len(fraction) - exponent
	if value.Places < 0 {
		value = exact.Decimal{Units: value.Floor(0)}
	}
	if a.isNegative {
		value = value.Neg()
	}
	return value, true
}

func isSymbol(r rune) bool { return unicode.Is(unicode.Sc, r) }

// splitAmount takes off at most one sign or pair of brackets, at most one currency, and a side.
func splitAmount(s string) (a amount, ok bool) {
	const maxAffixBytes = 40
	if text.IsDigits(s) && len(s) <= MaxDigits {
		return amount{number: s}, true
	}
	s, a.side = cutSide(s)
	if strings.Contains(s, "-") {
		s = withoutDashForZero(s)
	}
	first, last := strings.IndexFunc(s, text.IsDigit), strings.LastIndexFunc(s, text.IsDigit)
	if first < 0 || len(s) > MaxDigits || len(s)-(last-first) > maxAffixBytes {
		return a, false
	}
	prefix := s[:first]
	hasLeadingPoint := strings.HasSuffix(prefix, ".") && !isCurrency(strings.Trim(prefix, "-( ")) // .5, but not Rs.5
	if hasLeadingPoint || strings.HasSuffix(prefix, ",") {
		first--
	}
	a.number = s[first : last+1]
	if len(a.number) == len(s) {
		return a, true
	}
	before, after := s[:first], s[last+1:]
	signs := 0
	if strings.Contains(before, "(") && strings.Contains(after, ")") {
		before, after = strings.Replace(before, "(", "", 1), strings.Replace(after, ")", "", 1)
		signs++
		a.isNegative = true
	}
	// A space between the two sides keeps "U" and "SD" from joining.
	a.currency = strings.TrimSpace(strings.Map(func(r rune) rune {
		if !strings.ContainsRune("+-−–", r) {
			return r
		}
		signs++
		a.isNegative = r != '+'
		return ' '
	}, before+" "+after))
	return a, signs <= 1 && (a.currency == "" || isCurrency(a.currency))
}

// withoutDashForZero reads an accountant's "$ -" as 0, and a shop's "12,-" as 12.
func withoutDashForZero(s string) string {
	if before, after, _ := strings.Cut(s, "-"); isCurrency(strings.TrimSpace(before + after)) {
		return before + "0" + after
	}
	at := strings.LastIndexByte(s, '-') - 1
	followsMark := at > 0 && strings.ContainsAny(s[at:at+1], ",./:") && text.IsDigits(s[at-1:at])
	if followsMark && !hasDigit(s[at:]) {
		return s[:at] + s[at+2:]
	}
	return s
}

// isCurrency reports whether s is a symbol such as $ or US$, an ISO code, or a common abbreviation.
func isCurrency(s string) bool {
	const longest = 8 // bytes
	if len(s) > longest {
		return false
	}
	symbol, size := utf8.DecodeLastRuneInString(s)
	if isSymbol(symbol) {
		return len(s)-size <= 3 && strings.TrimFunc(s[:len(s)-size], unicode.IsUpper) == ""
	}
	if len(s) == 3 && strings.TrimFunc(s, unicode.IsUpper) == "" {
		if _, err := currency.ParseISO(s); err == nil {
			return true
		}
	}
	return slices.Contains(localCurrencies, s)
}

// ungroup removes the separators from 1,234,567 or 1'234'567, or from the Indian 12,34,567.
func ungroup(whole string) (digits string, ok bool) {
	at := strings.IndexFunc(whole, func(r rune) bool { return !text.IsDigit(r) })
	if at < 0 {
		return whole, true
	}
	separator := string(text.FirstRune(whole[at:]))
	if !strings.ContainsAny(separator, ",.'’_ ") {
		return "", false
	}
	groups := strings.Split(whole, separator)
	width := len(groups[1])
	startsWell := at >= 1 && at <= width && whole[0] != '0'
	isUsualWidth := width == 3 || width == 2 && separator == ","
	ok = startsWell && isUsualWidth && len(groups[len(groups)-1]) == 3
	for _, group := range groups[1 : len(groups)-1] {
		ok = ok && len(group) == width
	}
	return strings.Join(groups, ""), ok
}

func parseAmount(s string, mark Mark) (exact.Decimal, bool) {
	if value, ok := parsePlain(s, mark); ok {
		return value, true
	}
	a, ok := splitAmount(s)
	if !ok {
		return exact.Decimal{}, false
	}
	return a.value(mark)
}

// parsePlain is the fast path for most amounts: digits that fit a word, with at most a mark between them.
func parsePlain(s string, mark Mark) (value exact.Decimal, ok bool) {
	const wordDigits = 18
	if s == "" || len(s) > wordDigits {
		return value, false
	}
	units := int64(0)
	for i, c := range []byte(s) {
		switch {
		case text.IsDigit(rune(c)):
			units = units*10 + int64(c-'0')
		case c == byte(mark) && i > 0 && i < len(s)-1 && value.Places == 0:
			value.Places = len(s) - 1 - i
		default:
			return exact.Decimal{}, false
		}
	}
	value.Units = exact.NewInt(units)
	return value, true
}

// isAmountWith reports whether text is an amount under a decimal mark.
func isAmountWith(s string, mark Mark) bool {
	_, ok := parseAmount(s, mark)
	return ok
}

func isAmount(s string) bool { return isAmountWith(s, Point) || isAmountWith(s, Comma) }

// placeholders is what people and programs write where an amount is missing.
var placeholders = []string{
	"n/a", "na", "nan", "null", "none", "tbd", "-", "?", "#n/a", "#ref!", "#value!", "#div/0!", "###",
}

func isPlaceholder(s string) bool {
	return slices.ContainsFunc(placeholders, func(p string) bool { return strings.EqualFold(s, p) })
}

// resemblesAmount reports whether text may be an amount, a mistyped one, or a placeholder for one.
// Such text is never passed over as a title or a heading.
func resemblesAmount(s string) bool {
	first := strings.IndexFunc(s, text.IsDigit)
	if first < 0 {
		return isPlaceholder(s)
	}
	digits, letters := 0, 0
	for _, r := range s {
		if text.IsDigit(r) {
			digits++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	hasShortUnit := letters <= 3 && !hasLetter(s[:first])
	return letters < digits || hasShortUnit || isAmount(s)
}

// mayBeMoney is true of "12.50 net" and of an amount whose currency could not be decoded, but not of a date or a code.
func mayBeMoney(s string) bool {
	number := strings.TrimFunc(s, func(r rune) bool { return !text.IsDigit(r) })
	isDateOrCode := strings.ContainsAny(number, "-/:") && !strings.ContainsAny(number, "eE")
	if number == "" || isDateOrCode {
		return false
	}
	isPriceLike := strings.ContainsFunc(s, isSymbol) || strings.ContainsAny(number, ".,") && isAmount(number)
	return isAmount(strings.ReplaceAll(s, text.Undecoded, "")) || isPriceLike && resemblesAmount(s)
}

// hasCurrency reports whether text is an amount with a currency.
func hasCurrency(s string) bool {
	a, _ := splitAmount(s)
	return a.currency != "" && isAmount(s)
}

// ParseFlag reads an amount with a decimal point. It refuses 1,234, whose comma may be meant as one.
func ParseFlag(s string) (value exact.Decimal, ok bool) {
	a, ok := splitAmount(s)
	isAmbiguous := strings.Contains(s, ",") && isAmountWith(s, Comma)
	if !ok || a.side != "" || isAmbiguous {
		return value, false
	}
	return a.value(Point)
}
