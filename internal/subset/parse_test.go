package subset

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

var readings = []struct {
	input string
	o     ParseOptions
	want  string // the values in brackets, or a part of the error
}{
	{"$17,213.82\n(250.00)\n250.00-\n−250\n-$5\n$-5\n$ (1.5)\n", ParseOptions{}, "[17213.82 -250.00 -250.00 -250 -5 -5 -1.5]"},
	{"€1.234,50\n€7\n", ParseOptions{}, "[1234.50 7]"},
	{"1 234,50\n12,00\n", ParseOptions{}, "[1234.50 12.00]"},
	{"1\u00a0234,50 €\n", ParseOptions{Mark: read.Comma}, "[1234.50]"},
	{"1.234\n5,5\n", ParseOptions{Mark: read.Comma}, "[1234 5.5]"},
	{"1'234.50\n12,34,567.00\n1e3\n.5\n", ParseOptions{}, "[1234.50 1234567.00 1000 0.5]"},
	{"1,4,6,8", ParseOptions{}, "[1 4 6 8]"},
	{"1.5,2.5,3", ParseOptions{}, "[1.5 2.5 3]"},
	{"100, 200, 300", ParseOptions{}, "[100 200 300]"},
	{"100 200 300", ParseOptions{}, "[100 200 300]"},
	{"1,234\n56\n", ParseOptions{}, "[1234 56]"},
	{"1\n2\n3\n", ParseOptions{}, "[1 2 3]"},
	{"100,200,300", ParseOptions{}, "--input-format list 100, 200, 300 --decimal-point 100200300"},
	{"100,200,300", named("list"), "[100 200 300]"},
	{"100,200,300", ParseOptions{Mark: read.Point}, "[100200300]"},
	{"12,50\n3,75\n", ParseOptions{}, "--decimal-comma"},
	{"1 234\n5 678\n12\n", ParseOptions{}, "--decimal-point 1234, 5678, 12"},
	{"2 10\n3 4\n", ParseOptions{}, "--input-format header"},
	{"2 10\n3 4\n", named("list"), "[2 10 3 4]"},
	{"1,234.50\n1,23.50\n7\n", ParseOptions{}, "2:1: \"1,23.50\" is not an amount"},
	{"12.5O\n3\n4\n", ParseOptions{}, "1:1: \"12.5O\" is not an amount"},
	{"N/A\n3\n4\n", ParseOptions{}, "1:1: \"N/A\" is not an amount"},
	{"1 2 x 4\n", ParseOptions{}, "1:5: \"x\" is not an amount"},
	{"3.50\n12,50\n", ParseOptions{}, "2:1: \"12,50\" is not an amount"},
	{"$5\n€6\n", ParseOptions{}, "another currency"},
	{"[1, -2.5, \"$1,000\"]", ParseOptions{}, "[1 -2.5 1000]"},
	{"[1, null]", ParseOptions{}, "1:5: \"null\" is not an amount"},
	{"Open items 2024\n\n5\n6\n", ParseOptions{}, "[5 6]"},
	{"Report,,\nAccount,123,\n,,\nId,Date,Amount\nA1,2024-01-05,\"1,200.00\"\n,,\nA2,2024-01-06,\nA3,05.01.2024,(3)\nTotal,,1197\n", ParseOptions{}, "[1200.00 -3]"},
	{"Id;Betrag\nA;1.234,50\nB;7\n", ParseOptions{}, "[1234.50 7]"},
	{"Id;Betrag\nA;1.234\nB;7\n", ParseOptions{}, "--decimal-point 1.234, 7 --decimal-comma 1234, 7"},
	{"sep=;\nId;Amount\nA;2.5\n", ParseOptions{}, "[2.5]"},
	{"Name\tCost\n12\" pipe\t4\nnut\t5\n", ParseOptions{}, "[4 5]"},
	{"Name,2024\nAnn,5\nBob,6\n", ParseOptions{}, "--with title 5, 6 --without title 2024, 5, 6"},
	{"(1.50)\tFee\t(2.00)\n3.00\tPay\t1.00\n", ParseOptions{Column: "1"}, "[-1.50 3.00]"},
	{"A1,10\nA2,20\nA3,30\n", ParseOptions{}, "[10 20 30]"},
	{"A1,10\nA2,20\n,30\n", ParseOptions{}, "--drop-total 10, 20 --keep-total 10, 20, 30"},
	{"Rent 500\nFood bill 20.50\n", ParseOptions{}, "[500 20.50]"},
	{"A1,1O.00\nA2,20\nA3,5\n", ParseOptions{}, "1:4: \"1O.00\" is not an amount"},
	{"No,Net,Tax\n1,2,3\n4,5,6\n", ParseOptions{}, "--column No 1, 4 --column Net 2, 5 --column Tax 3, 6"},
	{"No,Net\n1,2\n4,5\n", ParseOptions{ID: "no"}, "[2 5]"},
	{"No,Net\n1,2 net\n4,5\n", ParseOptions{Column: "Net"}, "2:3: \"2 net\" is not an amount"},
	{"No,Net\n1,2 CR\n4,5\n", ParseOptions{Column: "Net"}, "--negative cr -2, 5 --as-written 2, 5"},
	{"$1,200.00Dr.\n7\n", ParseOptions{}, "--negative dr -1200.00, 7"},
	{"Rent 500.00 DR\nFood 20.00 DR\n", ParseOptions{}, "[500.00 20.00]"},
	{"5.00 CR\n7.00 DR\n", ParseOptions{}, "--negative dr"},
	{"5.00 CR\n7.00 DR\n", ParseOptions{Negative: read.Debit}, "[5.00 -7.00]"},
	{"Amount,Type\n5,Cr\n7,Dr\n", ParseOptions{}, "--negative cr -5, 7 --negative dr 5, -7 --as-written 5, 7"},
	{"Amount,Type\n5,Cr\n7,Dr\n", ParseOptions{Negative: read.Debit}, "[5 -7]"},
	{"{1, 2,3}", ParseOptions{}, "[1 2 3]"},
	{"(1, -2, 3.5)", ParseOptions{}, "[1 -2 3.5]"},
	{"(1,200.00)", ParseOptions{}, "[-1200.00]"},
	{"- 500\n- 20\n", ParseOptions{}, "--input-format list -500, -20 --input-format labels 500, 20"},
	{"- 500\n- 20\n", named("list"), "[-500 -20]"},
	{"| Id | Amount |\n|---|---:|\n| A | 5.00 |\n| B | 7.00 |\n", ParseOptions{}, "[5.00 7.00]"},
	{"2 10 3 4", named("header"), "[3 4]"},
	{"2\n10 3\nx\n", named("header"), "3:1: \"x\" is not an amount"},
	{"-5.00 CR\n7.00\n", ParseOptions{}, "two signs"},
	{"5 IDR\n7\n", named("list"), "[5 7]"},
	{`[1.234, "5,5"]`, ParseOptions{}, "[1.234 5.5]"},
	{`[1.5, "1.234,5"]`, ParseOptions{Mark: read.Comma}, "[1.5 1234.5]"},
	{`[{"id": "A", "amount": 1.50}, {"amount": "$2,000", "id": "B", "tags": [1]}, {"amount": null}]`, ParseOptions{}, "[1.50 2000]"},
	{`[{"id": 1, "net": 5}, {"id": 2, "net": 6}]`, ParseOptions{}, "--column id 1, 2 --column net 5, 6"},
	{"{\"id\": 1, \"net\": 5}\n{\"id\": 2, \"net\": 6}\n", ParseOptions{ID: "id"}, "[5 6]"},
	{`{"count": 1, "data": [{"net": 12345678901234567890.1}]}`, ParseOptions{}, "[12345678901234567890.1]"},
	{`{"values": [1, "2.5"]}`, ParseOptions{}, "[1 2.5]"},
	{"[{\"net\": 5},\n {\"net\": true}]", ParseOptions{}, "2:10: \"true\" is not an amount"},
	{"[{\"net\": 5},\n {\"net\" 6}]", ParseOptions{}, "2:9: invalid character"},
	{`[{"net": 5}, 6]`, ParseOptions{}, "1:14: unexpected \"6\""},
	{`[{"net": 5, "net": 6}]`, ParseOptions{}, "comes twice"},
	{`[{"net": 5}]]`, ParseOptions{}, "closes nothing"},
	{`[{}]`, ParseOptions{}, "is empty"},
	{"3 10\n1 2\n3\n", named("header"), "[1 2 3]"},
	{"2 10\n1 2 3\n", named("header"), "2:5: found 3 values"},
	{"2 10\n1 9999999999999999999\n", named("header"), "[1 9999999999999999999]"},
	{"Id,Amount\nA,1,234.50\nB,5\n", ParseOptions{}, "2:5: the row has 3 cells"},
	{"Id,Amount,Note\nA,1,234.50,\nB,5,\n", ParseOptions{Column: "Amount"}, "2:3: the amount seems to run on"},
	{"Id,Amount,Note\nA,1,234.50\nB,5,x\n", ParseOptions{Column: "Amount"}, "2:3: the amount seems to run on"},
	{"```\nId,Amount\nA,1\n```\n", ParseOptions{}, "[1]"},
	{"Id,Amount,Note\nA,1,\"open\nB,5,x\n", ParseOptions{}, "2:1: a quoted cell does not end"},
	{"Id,Amount\nA,1\nSubtotal,1\nB,5\n", ParseOptions{}, "--drop-total 1, 5"},
	{"Id,Amount\nA,1\nSubtotal,2\nB,5\n", ParseOptions{}, "3:10: the row of \"2\" seems to be a total"},
	{"Item 1,10\nItem 2,20\n", ParseOptions{}, "--input-format csv 10, 20 --input-format labels 1.10, 2.20"},
	{"Item 1 100\nItem 2 200\n", ParseOptions{}, "[100 200]"},
	{"Loyer 1 200,50 €\nGaz 20,00 €\n", ParseOptions{}, "--decimal-comma 1200.50, 20.00"},
	{"Loyer 1 200,50 €\nGaz 20,00 €\n", ParseOptions{Mark: read.Comma}, "[1200.50 20.00]"},
	{"Room 7 200.50\nGas 20.00\n", named("labels"), "[200.50 20.00]"},
	{"Rent 500.00 1200.00\nGas 20.00 1180.00\n", ParseOptions{}, "--amount last 1200.00, 1180.00 --amount first 500.00, 20.00"},
	{"Week 12\n\nTea 5\nPie 7\n", ParseOptions{}, "--with title 5, 7 --without title 12, 5, 7"},
	{"Tea 5\nPie 7.50\n", ParseOptions{}, "[5 7.50]"},
	{"Rent 500\nRefund - 20\nGas 7\n", ParseOptions{}, "--as-written 500, -20, 7"},
	{"Id;Qty;Amount\nA;2;1,50\nB;3;2,75\n", ParseOptions{}, "[1.50 2.75]"},
	{"Id;Amount\nA;1,50\nB;2,75;x\n", ParseOptions{}, "3:8: the row has 3 cells"},
	{"Id,Amount\nA,5\nId,Amount\nB,7\n", ParseOptions{}, "[5 7]"},
	{"Id,Amount\nA,5\nB 6.00\nC,7\n", ParseOptions{}, "the row has 1 cell"},
	{"A，5\nB，7\n", ParseOptions{}, "[5 7]"},
	{"sep=:\nA:5\nB:6\n", ParseOptions{}, "[5 6]"},
	{"+---+---+\n| A | 5 |\n+---+---+\n| B | 6 |\n+---+---+\n", ParseOptions{}, "[5 6]"},
	{"Amount\n10\n20\n30\n", ParseOptions{}, "[10 20 30]"},
	{"1, 2, 3,\n4, 5, 6\n", ParseOptions{}, "[1 2 3 4 5 6]"},
	{"80.34\n-3 236 189.21\n", ParseOptions{}, "--decimal-point 80.34, -3236189.21"},
	{"Paid $250.00 check 1041\nPaid $75.50 check 1042\n", ParseOptions{}, "--amount first 250.00, 75.50"},
	{"1001 $250.00\n1007 $300.00\n", ParseOptions{}, "--input-format labels 250.00, 300.00"},
	{"1001 $250.00\n1007 $300.00\n", ParseOptions{Options: dialect.Options{Layout: "labels"}, Column: "2"}, "[250.00 300.00]"},
	{"Item,Amount\nDesk,200\nChair,50\n,250\nPen,5\nInk,7\n,12\n", ParseOptions{DropTotal: true}, "[200 50 5 7]"},
	{"5\n3 34 4 12 7\n", ParseOptions{}, "[3 34 4 12 7]"},
	{"5\n3 34 4 12 7\n", named("list"), "[5 3 34 4 12 7]"},
	{"[1] 12 30 7\n", ParseOptions{}, "1:5: unexpected \"12\""},
	{"array([ 3, 34,  4])\n", ParseOptions{}, "[3 34 4]"},
	{"   name  amount\n0   Bob   12.50\n1  Anne   30.00\n", ParseOptions{}, "[12.50 30.00]"},
	{"Date   Payee   Amount\n02/03  TESCO    45.20\n       LONDON\n03/03  CVS      20.00\n", ParseOptions{Column: "Amount"}, "[45.20 20.00]"},
	{" amount\n-------\n  12.50\n  30.00\n", ParseOptions{}, "[12.50 30.00]"},
	{"id\tamount\nA\t12.50\nB\tNULL\nC\t7.25\n", ParseOptions{}, "[12.50 7.25]"},
	{"Summary,,Sum\nOpening,today,5\n\nDate,Payee,Amount\n1 May,A,-4\n2 May,B,6\n", ParseOptions{Column: "Amount"}, "[-4 6]"},
	{"Item;Preis\nA;12,- €\nB;19,99 €\nC; -   € \n", ParseOptions{}, "[12 19.99 0]"},
	{"A;12.-50\nB;3\n", ParseOptions{}, "\"12.-50\" is not an amount"},
	{"500 Rent CR\n20 Gas DR\n", ParseOptions{}, "cannot tell the amount"},
	{"My money\n\nExpenses 2024\n\nFood 120\nGas 40\n", ParseOptions{}, "--with title 120, 40"},
	{"March\n$12 lunch\n$45 gas bill\n", ParseOptions{}, "[12 45]"},
	{"0    10\n1    20\n2    35\ndtype: int64\n", ParseOptions{}, "--lines"},
	{"Hyra 1 500\nMat 2 200\n", ParseOptions{}, "--decimal-point 1500, 2200"},
	{"500 rent flat 2\n501 rent flat 3\n", ParseOptions{}, "--amount first 500, 501"},
	{"[10, 20, 35]\n[40, 50, 60]\n", ParseOptions{}, "2:1: one value too many"},
	{"10, 20 and 35\n", ParseOptions{}, "\"and\" is not an amount"},
	{"Rent 500; Food 120; 45\n", ParseOptions{}, "\"Rent\" is not an amount"},
	{"Id,Amount\nA,500\nB,120\n\nKind,Count,Amount\nGas,2,620\n", ParseOptions{}, "may be items, or only a preamble"},
	{"Expenses\nRent 500\n\nIncome\nPay 900\n", ParseOptions{}, "2:1: this line may be a title or an item"},
	{"Id,Amount\nA,10\nB,10\nC,20\nTotal Jan,40\nD,5\nE,7\nTotal Feb,12\n", ParseOptions{DropTotal: true}, "[10 10 20 5 7]"},
	{"10\n20\n30\n60\n", ParseOptions{DropTotal: true}, "[10 20 30]"},
	{"Id,Fee\n101,250 kuna\n102,80 kuna\n", ParseOptions{}, "several columns hold amounts"},
	{"Id,Fee,Qty\nPen,$2.50 each,3\n", ParseOptions{}, "several columns hold amounts"},
	{"Type,Cur,Amount\nDebit,USD,10\nCredit,USD,20\nDebit,EUR,-5\n", ParseOptions{Where: []read.Condition{{Column: "Cur", Value: "USD"}}}, "--negative Type=Debit -10, 20"},
	{"Item,1999,2000\nA,10,20\nB,30,45\n", ParseOptions{Column: "3"}, "--with title 20, 45"},
	{"A 10\nB 20\n= 30\n", ParseOptions{}, "--drop-total 10, 20"},
	{"Milk 1.20\nBread 2.30\nTo pay 3.50\n", ParseOptions{}, "--drop-total 1.20, 2.30"},
	{"Id,Amount\nA,5\nB,6\nClosing balance,970.50\n", ParseOptions{}, "seems to be a total or a balance"},
	{"Rent 500\nGas 40\n\nPage 1\n", ParseOptions{}, "--with caption 500, 40"},
	{"Rent 5k\nFood 120\n", ParseOptions{}, "1:6: \"5k\" is not an amount"},
	{"[1,200.50, 2,500.25]", ParseOptions{}, "may group digits"},
	{"Rent - 500\nFood - 120\nTotal: 620\n", ParseOptions{}, "[500 120]"},
	{"- 500 rent\n+ 120 refund\n", ParseOptions{Position: read.Last, AsWritten: true}, "[-500 120]"},
	{"Pizza 8,50\nPizza 9,90\n", ParseOptions{}, "[8.50 9.90]"},
	{"  item amount\n1 rent    500\n2 food    120\n3  gas     45\n", ParseOptions{}, "--amount last 500, 120, 45"},
	{"1. 500\n2) 120\n1/3 25.00\n", ParseOptions{}, "[500 120 25.00]"},
	{"Name,Amount,2026-01\nBOB,10,x\nANN,12,y\nJOE,5,z\n", ParseOptions{}, "[10 12 5]"},
	{"Expected payments\n[10, 20, 35]\n", ParseOptions{}, "[10 20 35]"},
	{"3\n100 200 300\n", ParseOptions{}, "[100 200 300]"},
	{"4\n1 4 6 8\n10\n", ParseOptions{}, "a count, with its values and then a target"},
	{"Day 1\nTaxi $20.00\nLunch $15.50\n", ParseOptions{}, "--with title 20.00, 15.50"},
	{"Tea 3.49\nCake 2.50\n2 items\n", ParseOptions{}, "--with caption 3.49, 2.50"},
	{"Shopping 3 Jan\nFood $12.50\nGas $45.10\n", ParseOptions{}, "--with title 12.50, 45.10"},
	{"Type,Amount\nCredit,150\nACH Debit,20\nPOS Debit,30\nCredit,-5\n", ParseOptions{}, "--negative 'Type=ACH Debit' --negative 'Type=POS Debit' 150, -20, -30"},
	{"Type,Amount\nCredit,150\nDebit,-20\n", ParseOptions{}, "[150 -20]"},
	{"Type;Montant\nD\xe9bit;5,00\nCr\xe9dit;7,00\n", ParseOptions{}, "--encoding"},
	{"Currency,Amount\nUS Dollar,5\nEuro,7\n", ParseOptions{}, "--where Currency=Euro 7"},
	{"Food: 12.50, 3.20\nTaxi: 9.99, 4.00\n", ParseOptions{}, "several columns hold amounts"},
	{"Rent 500+50\nFood 120\n", ParseOptions{}, "1:6: \"500+50\" is not an amount"},
	{"100\n50\n25\n-----\n175\n", ParseOptions{}, "--drop-total 100, 50, 25"},
	{"0.1\n0.2\n0.3\n", ParseOptions{}, "[0.1 0.2 0.3]"},
	{"Milk 3.49\n7UP 1.00\nTea 2\n", ParseOptions{}, "[3.49 1.00 2]"},
	{" id | amount\n----+-------\n a  |   5.00\n b  |   7.00\n(2 rows)\n", ParseOptions{}, "[5.00 7.00]"},
	{"  name  price\n0    a  12.50\n1    b    NaN\n", ParseOptions{}, "\"NaN\" is not an amount"},
	{"Rent 500\nFood TBC\nGas 80\n", ParseOptions{}, "2:6: \"TBC\" is not an amount; expected one such as 1234.50, $1,234.50 or (250.00) (--lines"},
	{"Rent 500 x 2\nGas 40\n", ParseOptions{}, "--amount last 2, 40 --amount first 500, 40"},
	{"Invoice 1042\nTea 5.00\nPie 7.50\n", ParseOptions{}, "--with title 5.00, 7.50"},
	{"Rent 1,200\nGas 850\n", ParseOptions{}, "[1200 850]"},
	{"1,200\n850\n2,400\n", ParseOptions{}, "[1200 850 2400]"},
	{"$25.000\n$5.000\n", ParseOptions{}, "--decimal-comma 25000, 5000"},
	{"3\n5\n7\n9\n", ParseOptions{}, "--with size 5, 7, 9 --without size 3, 5, 7"},
	{"2020-01-01,\"1.000,00\"\n", ParseOptions{}, "[1000.00]"},
	{"1, 2, foo, 4\n", ParseOptions{}, "1:7: \"foo\" is not an amount"},
	{"Id,Amount,Unit\nA,\"-18.00\"\t\t,CNY\n", ParseOptions{}, "[-18.00]"},
	{"Date,Payee,Debit,Credit\nMon,A,5.00\nTue,B,,7.00\n", ParseOptions{}, "--column Credit --subtract Debit -5.00, 7.00"},
	{"Date,Payee,Amount,Balance\nMon,A,5.00,9.00\nTue,7.00,16.00\n", ParseOptions{}, "3:15: the row has 3 cells"},
	{"Id,Cost\n1,\xa35\n2,\xa37\n", ParseOptions{}, "several columns hold amounts"},
	{"Shop,Amount\nA,4.00\nB,6.00\nTOTAL WINE,10.00\nC,1.00\n", ParseOptions{}, "--keep-total"},
	{"Id,Amount\nA,1\nTotal,1\n", ParseOptions{KeepTotal: true}, "[1 1]"},
}

func named(layout string) ParseOptions { return ParseOptions{Options: dialect.Options{Layout: layout}} }

func withChoices(err error) string {
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		return strings.Join(strings.Fields(err.Error()+refusal.Listing()), " ")
	}
	return err.Error()
}

func TestParse(t *testing.T) {
	for _, c := range readings {
		t.Run(c.input, func(t *testing.T) {
			c.o.Bound = read.BoundGiven
			l, err := Parse(text.FromString(c.input), c.o)
			if !strings.HasPrefix(c.want, "[") {
				require.Error(t, err, "read %v", l.Values)
				require.Contains(t, withChoices(err), c.want)
				return
			}
			require.NoError(t, err)
			require.Equal(t, c.want, fmt.Sprint(l.Values))
		})
	}
}

func TestHeaderWhereNoBoundIsGiven(t *testing.T) {
	for _, input := range []string{"2 5\n1 2\n", "n K\n2,5\n1 2\n", "Mine, today\n2, 5\n1, 2\n", "2,5,,\n1,2,,\n", "\"2\",\"5\"\n\"1\",\"2\"\n"} {
		in, err := Parse(text.FromString(input), ParseOptions{Bound: read.BoundNeeded})
		require.NoError(t, err, input)
		require.Equal(t, "[1 2] 5", fmt.Sprint(in.Values, in.Bound), input)
	}
}

func TestLongTable(t *testing.T) {
	long := "id,note,amount\n" + strings.Repeat("A,\"x\ny; z\",5\n", 8000)
	in, err := Parse(text.FromString(long), ParseOptions{})
	require.NoError(t, err)
	require.Len(t, in.Values, 8000)
	_, err = Parse(text.FromString(long+"B,x,1,000\n"), ParseOptions{})
	require.ErrorContains(t, err, "16002:7: the row has 4 cells")
}

func TestOnlyBlanksOutsideQuotesAreDropped(t *testing.T) {
	input := "Id,Amount\n" + `"12"" ,red" ,"1" ` + "\n" + `3" pipe,"2"` + "\t\n" + `"a"" ` + "\n" + `b"  ,4` + "\n"
	in, err := Parse(text.FromString(input), ParseOptions{ID: "Id"})
	require.NoError(t, err)
	require.Equal(t, []string{`12" ,red`, `3" pipe`, "a\" \nb"}, in.Labels)
	require.Equal(t, "[1 2 4]", fmt.Sprint(in.Values))
}

func TestThousandsAreNoHeader(t *testing.T) {
	l, err := Parse(text.FromString("1,234.50\n20\n"), ParseOptions{})
	require.NoError(t, err)
	require.Equal(t, "[1234.50 20]", fmt.Sprint(l.Values))
}

// FuzzParse also holds what was read to the text that it prints as.
func FuzzParse(f *testing.F) {
	for i, c := range readings {
		f.Add(c.input, uint8(i))
	}
	f.Fuzz(func(t *testing.T, input string, flags uint8) {
		o := named([]string{"", "", "header", "list", "csv", "labels", "json"}[int(flags)%7])
		o.Mark, o.Bound = []read.Mark{0, 0, read.Point, read.Comma}[flags>>2&3], read.Bound(flags>>4%3)
		o.Column, o.KeepRows = []string{"", "", "2", "Amount"}[flags>>6], true
		in, err := Parse(text.FromString(input), o)
		var plain strings.Builder
		require.NoError(t, WriteInput(&plain, in))
		if err != nil || plain.Len() > read.MaxDigits {
			return
		}
		plainest := ParseOptions{Mark: read.Point, KeepTotal: true, Options: dialect.Options{Without: []dialect.Part{dialect.Size}}}
		if in.Bound != nil && !in.IsTarget {
			plainest.Layout = "header"
		}
		again, err := Parse(text.FromString(plain.String()), plainest)
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint(in.Values, in.Bound, in.IsTarget), fmt.Sprint(again.Values, again.Bound, again.IsTarget))
	})
}
