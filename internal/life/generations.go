package life

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/text"
)

// ParseGenerations reads a count such as 1000, 1,000, 1e9, 2.5e6 or 2^64.
func ParseGenerations(s string) (*big.Int, error) {
	s = strings.ToLower(text.Fold(strings.TrimSpace(s)))
	s = strings.NewReplacer("_", "", "**", "^").Replace(s)
	groups := strings.Split(s, ",")
	if hasThousands := len(s) == len(groups[0])+len(",000")*(len(groups)-1); hasThousands {
		s = strings.Join(groups, "")
	}
	// The count is factor * base^exponent.
	factor, base, exponent := s, "1", "0"
	if before, after, found := strings.Cut(s, "^"); found {
		factor, base, exponent = "1", before, after
	} else if before, after, found := strings.Cut(s, "e"); found {
		factor, base, exponent = before, "10", strings.TrimPrefix(after, "+")
	}
	malformed := errors.New("expected a whole number from 0, such as 1000, 1e9 or 2^64")
	if !text.IsMadeOf(factor, "0123456789.") || !text.IsDigits(base) || !text.IsDigits(exponent) {
		return nil, malformed
	}
	n, isFactor := new(big.Rat).SetString(factor)
	power, _ := new(big.Int).SetString(base, 10)
	if !isFactor {
		return nil, malformed
	}
	tooMany := fmt.Errorf("expected fewer than 2^%d generations, the limit", pattern.MaxBits)
	times, err := strconv.Atoi(exponent)
	if err != nil || times > pattern.MaxBits || (power.BitLen()-1)*times > pattern.MaxBits {
		return nil, tooMany
	}
	power.Exp(power, big.NewInt(int64(times)), nil)
	n.Mul(n, new(big.Rat).SetInt(power))
	switch {
	case !n.IsInt():
		return nil, malformed
	case n.Num().BitLen() > pattern.MaxBits:
		return nil, tooMany
	}
	return n.Num(), nil
}
