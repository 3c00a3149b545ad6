package wordsearch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
	"puzzlekit/internal/wordsearch/hide"
)

// GenerateOptions says what to make.
type GenerateOptions struct {
	Words      []string // as they were typed
	Avoid      []string // words that must not appear by chance, besides the offensive ones
	Rows, Cols int      // 0 is chosen to suit the words
	Directions hide.Directions
	Lowercase  bool
}

// Generated is a puzzle, and what became of the words that it was asked to have.
type Generated struct {
	Puzzle
	Omissions []Omission

	directions hide.Directions
}

// Omission is a word that a generated puzzle does not have, and why.
type Omission struct {
	Word   string
	Reason hide.Fate
}

const latinCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Generate makes a printed puzzle, in which each of its words lies along exactly one line of cells,
// and no offensive word appears by chance. Words of A to Z are hidden among all those letters, and
// others among their own.
func Generate(ctx context.Context, g GenerateOptions, random *rand.Rand, o Options) (Generated, error) {
	words, labels := distinctCapitals(g.Words, o)
	a, task, err := newTask(words, g, o)
	if err != nil {
		return Generated{}, err
	}
	task.Random = random
	filled, fates, err := hideInBoard(ctx, task)
	if err != nil {
		return Generated{}, err
	}
	write := func(s string) string { return s }
	if g.Lowercase {
		write = strings.ToLower
	}
	p := Generated{Puzzle: Puzzle{Board: a.BoardOf(filled, write), IsPrinted: true}, directions: g.Directions}
	for i, fate := range fates {
		if fate == hide.Hidden {
			p.Words = append(p.Words, write(words[i]))
			p.Labels = append(p.Labels, labels[i])
		} else {
			p.Omissions = append(p.Omissions, Omission{words[i], fate})
		}
	}
	return p, nil
}

// Key is where each word of the puzzle is hidden.
func (p Generated) Key(ctx context.Context) (key []Match, err error) {
	isAllowed := func(path Path) bool {
		return len(path) < 2 || p.directions.Allow(path[1].Row-path[0].Row, path[1].Col-path[0].Col)
	}
	lister, err := NewLister(ctx, p.Board, p.Words, Options{Moves: Line})
	if err != nil {
		return nil, err
	}
	defer lister.Close()
	for _, word := range p.Words {
		for path, err := range lister.Solutions(ctx, word) {
			if err != nil {
				return nil, err
			}
			if isAllowed(path) { // it may also be inside another word, backwards
				key = append(key, Match{Word: word, Path: path})
				break
			}
		}
	}
	return key, nil
}

// distinctCapitals turns "sea lion" and "Sea-lion" into the one word SEALION, with the label "sea lion".
func distinctCapitals(typed []string, o Options) (words, labels []string) {
	fold := board.Fold{Case: true, Accents: o.IgnoreAccents}
	seen := map[string]bool{"": true}
	for _, label := range typed {
		letters := cmp.Or(strings.Map(keepLetter, label), label)
		word := norm.NFC.String(strings.ToUpper(fold.Key(letters)))
		if !seen[word] {
			seen[word] = true
			words = append(words, word)
			labels = append(labels, label)
		}
	}
	return words, labels
}

// keepLetter drops spaces and punctuation, which would give a word away.
func keepLetter(r rune) rune {
	isSign := r < utf8.RuneSelf && (unicode.IsPunct(r) || unicode.IsSymbol(r))
	if r == ' ' || isSign || board.IsPunctuation(r) {
		return -1
	}
	return r
}

func newTask(words []string, g GenerateOptions, o Options) (*coded.Alphabet, hide.Task, error) {
	task := hide.Task{Rows: g.Rows, Cols: g.Cols, Directions: g.Directions, Budget: o.Budget}
	written, _ := board.Frequencies(words)
	if len(written) > board.MaxLetters {
		return nil, task, fmt.Errorf("the words have more than %d different letters, the limit", board.MaxLetters)
	}
	own := slices.Sorted(maps.Keys(written))
	if at := slices.IndexFunc(own, cannotBeCell); at >= 0 {
		character := text.Quote(own[at])
		return nil, task, fmt.Errorf("a word has the character %s, which cannot be a cell; expected letters", character)
	}
	latin := strings.Split(latinCapitals, "")
	for _, letter := range latin {
		written[letter]++
	}
	a := coded.NewAlphabet(written, board.Fold{})
	if slices.ContainsFunc(own, func(letter string) bool { return letter[0] >= utf8.RuneSelf }) {
		task.Fillers = append(task.Fillers, a.OthersOf(Board{Others: own}))
	}
	task.Fillers = append(task.Fillers, a.OthersOf(Board{Others: latin}))
	for _, word := range words {
		task.Words = append(task.Words, a.Spell(nil, word))
	}
	banned, _ := distinctCapitals(slices.Concat(hide.Offensive(), g.Avoid), o)
	for _, word := range banned {
		if spelled := a.Spell(nil, word); len(spelled) > 0 {
			task.Banned = append(task.Banned, spelled)
		}
	}
	return a, task, nil
}

func cannotBeCell(letter string) bool {
	return strings.ContainsFunc(letter, unicode.IsControl) || strings.ContainsAny(letter, " ,;")
}

// hideInBoard chooses any side that is 0, so that the words take about half of the cells, and
// lengthens it while a word finds no room.
func hideInBoard(ctx context.Context, task hide.Task) (*coded.Grid, []hide.Fate, error) {
	const shortestSide, mostSizes = 8, 4
	letters, longest := 0, 0
	for _, word := range task.Words {
		letters += len(word)
		longest = max(longest, len(word))
	}
	rows, cols := task.Rows, task.Cols
	side := max(shortestSide, longest, int(math.Ceil(math.Sqrt(2*float64(letters)))))
	if given := max(rows, cols); given > 0 {
		side = max(shortestSide, longest, (2*letters+given-1)/given)
	}
	isFixed := rows > 0 && cols > 0
	for sizes := 1; ; sizes++ {
		task.Rows, task.Cols = cmp.Or(rows, side), cmp.Or(cols, side)
		filled, fates, err := hideWithinLimits(ctx, task, letters)
		if isFixed || sizes == mostSizes || !slices.Contains(fates, hide.NoRoom) {
			return filled, fates, err
		}
		side += 1 + side/8
	}
}

func hideWithinLimits(ctx context.Context, task hide.Task, letters int) (*coded.Grid, []hide.Fate, error) {
	if int64(task.Rows)*int64(task.Cols) > board.MaxCells {
		return nil, nil, fmt.Errorf("the board would have more than %d cells, the limit", board.MaxCells)
	}
	for _, word := range task.Banned {
		letters += len(word)
	}
	bytes := 8*int64(coded.Size(task.Rows, task.Cols)) + 2*trie.BytesPerLetter*int64(letters)
	if err := task.Budget.Reserve(bytes, "the puzzle"); err != nil {
		return nil, nil, err
	}
	defer task.Budget.Release(bytes)
	return hide.Words(ctx, task)
}
