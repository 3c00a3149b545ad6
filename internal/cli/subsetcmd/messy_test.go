package subsetcmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/messy"
)

// notation is how a country writes an amount.
type notation struct{ before, group, mark, after string }

var notations = []notation{
	{mark: "."}, {group: ",", mark: "."}, {"$", ",", ".", ""}, {group: "'", mark: "."}, {"", "", ".", " NGN"},
	{mark: ","}, {"", ".", ",", " €"}, {"", " ", ",", " €"}, {group: " ", mark: "."},
}

func (n notation) write(r *rand.Rand, cents int64) string {
	whole := fmt.Sprint(max(cents, -cents) / 100)
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + n.group + whole[at:]
	}
	written := fmt.Sprintf("%s%s%s%02d%s", n.before, whole, n.mark, max(cents, -cents)%100, n.after)
	if cents < 0 {
		return fmt.Sprintf(messy.Pick(r, "-%s", "(%s)", "−%s"), written)
	}
	return written
}

// ledger is some amounts in one dialect.
type ledger struct {
	text       string
	flags      []string // that state the dialect
	isOrdinary bool     // so it must need none of them
}

func writeLedger(r *rand.Rand, cents []int64) ledger {
	n := messy.Pick(r, notations...)
	l := messy.Pick(r, writeColumn, writeLabels, writeTable, writeTable, writeTable, writeObjects)(r, n, cents)
	l.flags = append(l.flags, map[string]string{".": "--decimal-point", ",": "--decimal-comma"}[n.mark])
	return l
}

func writeColumn(r *rand.Rand, n notation, cents []int64) ledger {
	l := ledger{text: messy.Pick(r, "", "My bills\n", "Amount\n"), isOrdinary: n.group != " " && n != notation{mark: ","}}
	for _, value := range cents {
		l.text += n.write(r, value) + "\n"
	}
	return l
}

func writeLabels(r *rand.Rand, n notation, cents []int64) ledger {
	l := ledger{text: messy.Pick(r, "", "My bills\n", "Open items:\n\n"), isOrdinary: n.group != " "}
	form := messy.Pick(r, "%[1]s %[2]s\n", "%[1]s: %[2]s\n", "%[1]s - %[2]s\n", "- %[1]s %[2]s\n", "%[2]s %[1]s\n")
	for _, value := range cents {
		l.text += fmt.Sprintf(form, messy.Pick(r, "Rent", "Food bill", "Café", "INV-1042 hotel", "房租"), n.write(r, value))
	}
	return l
}

// writeTable puts the amounts among other columns, perhaps under a preamble, with a balance beside them and a total below.
func writeTable(r *rand.Rand, n notation, cents []int64) ledger {
	delimiter := messy.Pick(r, ",", ";", "\t", "|", "spaces")
	heading, hasHeadings, hasBalance := messy.Pick(r, "Amount", "Betrag"), r.IntN(4) > 0, r.IntN(3) == 0
	labels := []string{"Rent", "Food bill", "Café", "INV-1042"}
	if hasHeadings {
		labels = append(labels, "Invoice 7", "Doe, J", "inv;10", `12" pipe`, "房租，三月", "Check 102", "Account")
	}
	order := r.Perm(3)
	var rows [][]string
	add := func(balance string, cells ...string) {
		row := []string{cells[order[0]], cells[order[1]], cells[order[2]]}
		if hasBalance {
			row = append(row, balance)
		}
		rows = append(rows, row)
	}
	if hasHeadings {
		add("Saldo", heading, "Date", "Payee")
	}
	total := int64(0)
	for i, value := range cents {
		total += value
		add(n.write(r, total+7), n.write(r, value), fmt.Sprintf("2026-01-%02d", 1+i%28), messy.Pick(r, labels...))
		if hasHeadings && r.IntN(8) == 0 {
			add("", "", "2026-02-01", "Void")
		}
	}
	l := ledger{flags: []string{"--delimiter", delimiter, "--column", fmt.Sprint(1 + slices.Index(order, 0))}}
	l.isOrdinary = hasHeadings && (!hasBalance || heading == "Amount")
	switch r.IntN(4) {
	case 0:
		add("", n.write(r, total), "", "Total")
	case 1:
		add("", n.write(r, total), "", messy.Pick(r, "Zwischensumme", "Net", "Yhteensä"))
		l.flags, l.isOrdinary = append(l.flags, "--drop-total"), false
	}
	if hasHeadings {
		l.text = messy.Pick(r, "", "", "Statement for March\n", "Account: [1234]\n\n", "Balance"+delimiter[:1]+"12\n\n")
	}
	l.text += writeRows(r, rows, delimiter) + messy.Pick(r, "", "", "\nThank you\n")
	return l
}

func writeRows(r *rand.Rand, rows [][]string, delimiter string) string {
	var written strings.Builder
	quotesAll := r.IntN(4) == 0
	for _, row := range rows {
		for i, cell := range row {
			switch {
			case delimiter == "spaces":
				row[i] = fmt.Sprintf("%-24s", strings.ReplaceAll(cell, "房租，三月", "Flat"))
			case delimiter != "|" && (quotesAll || strings.ContainsAny(cell, delimiter+`"`)):
				row[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
		}
		switch delimiter {
		case "spaces":
			written.WriteString(strings.TrimRight(strings.Join(row, ""), " ") + "\n")
		case "|":
			written.WriteString("| " + strings.Join(row, " | ") + " |\n")
		default:
			written.WriteString(strings.Join(row, delimiter) + "\n")
		}
	}
	return written.String()
}

func writeObjects(r *rand.Rand, n notation, cents []int64) ledger {
	var objects []string
	for _, value := range cents {
		object, _ := json.Marshal(map[string]string{"payee": messy.Pick(r, "Rent", "Doe, J", "Check 102"), "value": n.write(r, value)})
		objects = append(objects, string(object))
	}
	written := messy.Pick(r, strings.Join(objects, "\n"), "["+strings.Join(objects, ", ")+"]", "{\"data\": [\n"+strings.Join(objects, ",\n")+"\n]}")
	return ledger{text: written + "\n", flags: []string{"--input-format", "json"}, isOrdinary: true}
}

func TestEveryDialectIsReadOrRefusedWithItsFlags(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := messy.Rand(rt)
		side := messy.Side(r)
		cents := make([]int64, 1+min(side*side, 4000))
		var want strings.Builder
		for i := range cents {
			cents[i] = (100 + r.Int64N(messy.Pick[int64](r, 1e5, 1e7, 1e9))) * messy.Pick[int64](r, 1, 1, 1, -1)
			fmt.Fprintf(&want, "%d.%02d\n", cents[i]/100, max(cents[i], -cents[i])%100)
		}
		l := writeLedger(r, cents)
		args := []string{"subset", "--show-input", "--min", "0"}
		stated := clitest.Run(t, l.text, slices.Concat(args, l.flags)...)
		if strings.Contains(stated.Stderr, "--input-format header") {
			rt.Skip(`"17 127.12" above just 17 more numbers is refused, and it takes two flags to read it as one amount`)
		}
		require.Zero(rt, strings.Compare(want.String(), stated.Stdout), "%.300q %s %s", l.text, l.flags, stated.Stderr)
		answers, isRefused := clitest.Answers(t, l.text, args...)
		require.True(rt, slices.Contains(answers, want.String()), "%.300q %.60q", l.text, answers)
		require.False(rt, isRefused && l.isOrdinary, "%.300q %q", l.text, clitest.Run(t, l.text, args...).Stderr)
	})
}
