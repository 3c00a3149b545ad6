package life

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// ParseGenerations reads a count such as 1000, 1,000, 1e9, 2.5e6 or 2^64.
func ParseGenerations(s string) (*big.Int, error) {
	s = strings.ToLower(strings.NewReplacer("_", "", "**", "^").Replace(text.Fold(strings.TrimSpace(s))))
	if groups := strings.Split(s, ","); len(s) == len(groups[0])+4*(len(groups)-1) {
		s = strings.Join(groups, "")
	}
	factor, base, exponent := s, "1", "0"
	if before, after, found := strings.Cut(s, "^"); found {
		factor, base, exponent = "1", before, after
	} else if before, after, found := strings.Cut(s, "e"); found {
		factor, base, exponent = before, "10", strings.TrimPrefix(after, "+")
	}
	malformed := errors.New("expected a whole number from 0, such as 1000, 1e9 or 2^64")
	if strings.Trim(factor, "0123456789.") != "" || strings.Trim(base+exponent, "0123456789") != "" || exponent == "" {
		return nil, malformed
	}
	n, isFactor := new(big.Rat).SetString(factor)
	power, isBase := new(big.Int).SetString(base, 10)
	if !isFactor || !isBase {
		return nil, malformed
	}
	tooMany := fmt.Errorf("expected fewer than 2^%d generations, the limit", MaxBits)
	times, err := strconv.Atoi(exponent)
	if err != nil || times > MaxBits || (power.BitLen()-1)*times > MaxBits {
		return nil, tooMany
	}
	n.Mul(n, new(big.Rat).SetInt(power.Exp(power, big.NewInt(int64(times)), nil)))
	switch {
	case !n.IsInt():
		return nil, malformed
	case n.Num().BitLen() > MaxBits:
		return nil, tooMany
	}
	return n.Num(), nil
}
