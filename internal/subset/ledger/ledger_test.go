package ledger

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/text"
)

var readings = []struct {
	input string
	o     Options
	want  string // the values in brackets, or a part of the error
}{
	{"$17,213.82\n(250.00)\n250.00-\n−250\n-$5\n$-5\n$ (1.5)\n", Options{}, "[17213.82 -250.00 -250.00 -250 -5 -5 -1.5]"},
	{"€1.234,50\n€7\n", Options{}, "[1234.50 7]"},
	{"1 234,50\n12,00\n", Options{}, "[1234.50 12.00]"},
	{"1\u00a0234,50 €\n", Options{Mark: Comma}, "[1234.50]"},
	{"1.234\n5,5\n", Options{Mark: Comma}, "[1234 5.5]"},
	{"1'234.50\n12,34,567.00\n1e3\n.5\n", Options{}, "[1234.50 1234567.00 1000 0.5]"},
	{"1,4,6,8", Options{}, "[1 4 6 8]"},
	{"1.5,2.5,3", Options{}, "[1.5 2.5 3]"},
	{"100, 200, 300", Options{}, "[100 200 300]"},
	{"100 200 300", Options{}, "[100 200 300]"},
	{"1,234\n56\n", Options{}, "[1234 56]"},
	{"1\n2\n3\n", Options{}, "[1 2 3]"},
	{"100,200,300", Options{}, "1:1: \"100,200,300\" is ambiguous"},
	{"100,200,300", Options{Format: List}, "[100 200 300]"},
	{"100,200,300", Options{Mark: Point}, "[100200300]"},
	{"12,50\n3,75\n", Options{}, "--decimal-comma"},
	{"1 234\n5 678\n12\n", Options{}, "is ambiguous"},
	{"2 10\n3 4\n", Options{}, "--input-format header"},
	{"2 10\n3 4\n", Options{Format: List}, "[2 10 3 4]"},
	{"1,234.50\n1,23.50\n7\n", Options{}, "2:1: \"1,23.50\" is not an amount"},
	{"12.5O\n3\n4\n", Options{}, "1:1: \"12.5O\" is not an amount"},
	{"N/A\n3\n4\n", Options{}, "1:1: \"N/A\" is not an amount"},
	{"1 2 x 4\n", Options{}, "1:5: \"x\" is not an amount"},
	{"3.50\n12,50\n", Options{}, "2:1: \"12,50\" is not an amount"},
	{"$5\n€6\n", Options{}, "another currency"},
	{"[1, -2.5, \"$1,000\"]", Options{}, "[1 -2.5 1000]"},
	{"[1, null]", Options{}, "1:5: \"null\" is not an amount"},
	{"Open items 2024\n\n5\n6\n", Options{}, "[5 6]"},
	{"Report,,\nAccount,123,\n,,\nId,Date,Amount\nA1,2024-01-05,\"1,200.00\"\n,,\nA2,2024-01-06,\nA3,05.01.2024,(3)\nTotal,,1197\n", Options{}, "[1200.00 -3]"},
	{"Id;Betrag\nA;1.234,50\nB;7\n", Options{}, "[1234.50 7]"},
	{"Id;Betrag\nA;1.234\nB;7\n", Options{}, "--decimal-comma or --decimal-point"},
	{"sep=;\nId;Amount\nA;2.5\n", Options{}, "[2.5]"},
	{"Name\tCost\n12\" pipe\t4\nnut\t5\n", Options{}, "[4 5]"},
	{"Name,2024\nAnn,5\nBob,6\n", Options{}, "[5 6]"},
	{"A1,10\nA2,20\nA3,30\n", Options{}, "[10 20 30]"},
	{"A1,10\nA2,20\n,30\n", Options{}, "[10 20]"},
	{"Rent 500\nFood bill 20.50\n", Options{}, "[500 20.50]"},
	{"A1,1O.00\nA2,20\nA3,5\n", Options{}, "1:4: \"1O.00\" is not an amount"},
	{"No,Net,Tax\n1,2,3\n4,5,6\n", Options{}, `one of "No", "Net" or "Tax"`},
	{"No,Net\n1,2\n4,5\n", Options{ID: "no"}, "[2 5]"},
	{"No,Net\n1,2 net\n4,5\n", Options{Column: "Net"}, "2:3: \"2 net\" is not an amount"},
	{"No,Net\n1,2 CR\n4,5\n", Options{Column: "Net"}, "[-2 5]"},
	{"$1,200.00Dr.\n7\n", Options{}, "[-1200.00 7]"},
	{"Rent 500.00 DR\nFood 20.00 DR\n", Options{}, "[500.00 20.00]"},
	{"5.00 CR\n7.00 DR\n", Options{}, "--negative dr"},
	{"5.00 CR\n7.00 DR\n", Options{Negative: Debit}, "[5.00 -7.00]"},
	{"Amount,Type\n5,Cr\n7,Dr\n", Options{}, "[5 7]"},
	{"Amount,Type\n5,Cr\n7,Dr\n", Options{Negative: Debit}, "[5 -7]"},
	{"{1, 2,3}", Options{}, "[1 2 3]"},
	{"(1, -2, 3.5)", Options{}, "[1 -2 3.5]"},
	{"(1,200.00)", Options{}, "[-1200.00]"},
	{"- 500\n- 20\n", Options{}, "a bullet or a minus sign"},
	{"- 500\n- 20\n", Options{Format: List}, "[-500 -20]"},
	{"| Id | Amount |\n|---|---:|\n| A | 5.00 |\n| B | 7.00 |\n", Options{}, "[5.00 7.00]"},
	{"2 10 3 4", Options{Format: Header}, "[3 4]"},
	{"2\n10 3\nx\n", Options{Format: Header}, "3:1: \"x\" is not an amount"},
	{"-5.00 CR\n7.00\n", Options{}, "two signs"},
	{"5 IDR\n7\n", Options{Format: List}, "not an amount"},
	{`[1.234, "5,5"]`, Options{}, "[1.234 5.5]"},
	{`[1.5, "1.234,5"]`, Options{Mark: Comma}, "[1.5 1234.5]"},
	{`[{"id": "A", "amount": 1.50}, {"amount": "$2,000", "id": "B", "tags": [1]}, {"amount": null}]`, Options{}, "[1.50 2000]"},
	{`[{"id": 1, "net": 5}, {"id": 2, "net": 6}]`, Options{}, `one of "id" or "net"`},
	{"{\"id\": 1, \"net\": 5}\n{\"id\": 2, \"net\": 6}\n", Options{ID: "id"}, "[5 6]"},
	{`{"count": 1, "data": [{"net": 12345678901234567890.1}]}`, Options{}, "[12345678901234567890.1]"},
	{`{"values": [1, "2.5"]}`, Options{}, "[1 2.5]"},
	{"[{\"net\": 5},\n {\"net\": true}]", Options{}, "2:10: \"true\" is not an amount"},
	{"[{\"net\": 5},\n {\"net\" 6}]", Options{}, "2:9: invalid character"},
	{`[{"net": 5}, 6]`, Options{}, "1:14: unexpected \"6\""},
	{`[{"net": 5, "net": 6}]`, Options{}, "comes twice"},
	{`[{"net": 5}]]`, Options{}, "closes nothing"},
	{`[{}]`, Options{}, "is empty"},
	{"3 10\n1 2\n3\n", Options{Format: Header}, "[1 2 3]"},
	{"2 10\n1 2 3\n", Options{Format: Header}, "2:5: found 3 values"},
	{"2 10\n1 9999999999999999999\n", Options{Format: Header}, "[1 9999999999999999999]"},
	{"Id,Amount\nA,1,234.50\nB,5\n", Options{}, "2:5: the row has 3 cells"},
	{"Id,Amount,Note\nA,1,234.50,\nB,5,\n", Options{Column: "Amount"}, "the row has 4 cells"},
	{"Id,Amount,Note\nA,1,234.50\nB,5,x\n", Options{Column: "Amount"}, "2:3: the amount seems to run on"},
	{"```\nId,Amount\nA,1\n```\n", Options{}, "[1]"},
	{"Id,Amount,Note\nA,1,\"open\nB,5,x\n", Options{}, "2:1: a quoted cell does not end"},
	{"Id,Amount\nA,1\nSubtotal,1\nB,5\n", Options{}, "3:1: the row \"Subtotal\""},
	{"Id,Amount\nA,1\nTotal,1\n", Options{KeepTotal: true}, "[1 1]"},
}

func TestRead(t *testing.T) {
	for _, c := range readings {
		t.Run(c.input, func(t *testing.T) {
			c.o.HasBound = true
			l, err := Read(text.FromString(c.input), c.o)
			if !strings.HasPrefix(c.want, "[") {
				require.ErrorContains(t, err, c.want, "read %v", l.Values)
				return
			}
			require.NoError(t, err)
			require.Equal(t, c.want, fmt.Sprint(l.Values))
		})
	}
}

func TestThousandsAreNoHeader(t *testing.T) {
	l, err := Read(text.FromString("1,234.50\n20\n"), Options{})
	require.NoError(t, err)
	require.Equal(t, "[1234.50 20]", fmt.Sprint(l.Values))
}

// FuzzRead also holds each value to the text that it prints as.
func FuzzRead(f *testing.F) {
	for i, c := range readings {
		f.Add(c.input, uint8(i))
	}
	f.Fuzz(func(t *testing.T, input string, flags uint8) {
		o := Options{
			Format: append([]Format{""}, Formats...)[flags&3], Mark: []Mark{0, 0, Point, Comma}[flags>>2&3],
			HasBound: flags&16 == 0, NeedsBound: flags&32 == 0, Column: []string{"", "", "2", "Amount"}[flags>>6],
		}
		l, _ := Read(text.FromString(input), o)
		for _, value := range l.Values {
			if printed := value.String(); len(printed) <= MaxDigits {
				again, ok := ParseAmount(printed, Point)
				require.True(t, ok && again.Cmp(value) == 0, printed)
			}
		}
	})
}
