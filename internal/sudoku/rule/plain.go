package rule

import "slices"

const blank = 0

// filled is a constraint, and the digit in each of its cells.
type filled struct {
	Constraint
	Layout
	digits []int
}

// Allows reports whether two digits may follow each other, for the kinds that speak only of that.
func (c Constraint) Allows(a, b int) bool {
	switch c.Kind {
	case Thermo, Minimum:
		return a < b
	case Maximum:
		return a > b
	case Whispers:
		return max(a-b, b-a) >= c.Values[0]
	case Difference:
		return max(a-b, b-a) == c.Values[0]
	case Ratio:
		return max(a, b) == min(a, b)*c.Values[0]
	case NonConsecutive:
		return max(a-b, b-a) != 1
	case AntiRatio:
		return max(a, b) != min(a, b)*2
	case AntiXV:
		return a+b != 5 && a+b != 10
	default:
		return a == b
	}
}

func breaksLine(f filled) bool {
	for i, digit := range f.digits[1:] {
		if f.digits[i] != blank && digit != blank && !f.Allows(f.digits[i], digit) {
			return true
		}
	}
	return false
}

// repeats reports whether a number other than the ignored one stands twice.
func repeats(numbers []int, ignored int) bool {
	for i, n := range numbers {
		if n != ignored && slices.Contains(numbers[:i], n) {
			return true
		}
	}
	return false
}

func hasRepeat(f filled) bool { return repeats(f.digits, blank) }

// bounds is the least and the greatest sum that some digits can have once their blanks are filled.
func (f filled) bounds(digits []int) span {
	var sum span
	for _, digit := range digits {
		if digit == blank {
			sum = span{sum.least + 1, sum.most + f.Size}
		} else {
			sum = span{sum.least + digit, sum.most + digit}
		}
	}
	return sum
}

func (s span) meets(other span) bool { return s.least <= other.most && other.least <= s.most }

func breaksSum(f filled) bool { return !f.bounds(f.digits).has(f.Values[0]) }

func breaksCage(f filled) bool { return hasRepeat(f) || f.Values[0] != 0 && breaksSum(f) }

// CircleLength is how many cells of an arrow or a pill spell its sum.
func (c Constraint) CircleLength() int {
	if c.Kind == Pill {
		return c.Values[0]
	}
	return 1
}

func breaksArrow(f filled) bool {
	var number span
	for i := range f.CircleLength() {
		digit := f.bounds(f.digits[i : i+1])
		number = span{10*number.least + digit.least, 10*number.most + digit.most}
	}
	return !number.meets(f.bounds(f.digits[f.CircleLength():]))
}

func breaksRegionSum(f filled) bool {
	segments := f.segments(f.Cells, f.digits)
	return slices.ContainsFunc(segments, func(digits []int) bool { return !f.bounds(digits).meets(f.bounds(segments[0])) })
}

func breaksSandwich(f filled) bool {
	a, b := slices.Index(f.digits, 1), slices.Index(f.digits, f.Size)
	return a >= 0 && b >= 0 && !f.bounds(f.digits[min(a, b)+1:max(a, b)]).has(f.Values[0])
}

func breaksRenban(f filled) bool {
	digits := slices.DeleteFunc(slices.Clone(f.digits), func(digit int) bool { return digit == blank })
	return hasRepeat(f) || len(digits) > 0 && slices.Max(digits)-slices.Min(digits) >= len(f.Cells)
}

func mayBeEqual(a, b int) bool { return a == blank || b == blank || a == b }

func breaksPalindrome(f filled) bool {
	backward := slices.Clone(f.digits)
	slices.Reverse(backward)
	return !slices.EqualFunc(f.digits, backward, mayBeEqual)
}

func breaksClone(f filled) bool {
	half := len(f.digits) / 2
	return !slices.EqualFunc(f.digits[:half], f.digits[half:], mayBeEqual)
}

func breaksBetween(f filled) bool {
	last := len(f.digits) - 1
	low, high := min(f.digits[0], f.digits[last]), max(f.digits[0], f.digits[last])
	isOutside := func(digit int) bool { return digit != blank && (digit <= low || digit >= high) }
	return low != blank && slices.ContainsFunc(f.digits[1:last], isOutside)
}

func breaksQuadruple(f filled) bool {
	left := slices.Clone(f.digits)
	for _, value := range f.Values {
		at := slices.Index(left, value)
		if at < 0 {
			at = slices.Index(left, blank)
		}
		if at < 0 {
			return true
		}
		left = slices.Delete(left, at, at+1)
	}
	return false
}

func breaksParity(f filled) bool {
	isWrong := func(digit int) bool { return digit != blank && (digit%2 == 1) != (f.Kind == Odd) }
	return slices.ContainsFunc(f.digits, isWrong)
}
