package subset

import "math"

// ChanceMatches estimates how many subsets, of any size, have a sum between the problem's two bounds by chance alone.
// It is 0 without both bounds, and for numbers too large for a float.
//
// It is the saddle-point approximation: take each item with a probability that is tilted until the expected sum is
// the target, and treat the sum as normal around there.
func ChanceMatches(p Problem) float64 {
	const maxSamples, bisections = 500, 60
	if p.Min == nil || p.Max == nil || len(p.Values) == 0 {
		return 0
	}
	places := p.Places()
	inUnits := func(a Amount) float64 { return a.Floor(places).Float() }
	var sample []float64
	largest := 1.0
	for i := 0; i < len(p.Values); i += 1 + len(p.Values)/maxSamples {
		value := inUnits(p.Values[i])
		sample = append(sample, value)
		largest = max(largest, math.Abs(value))
	}
	weight := float64(len(p.Values)) / float64(len(sample))
	target := (inUnits(*p.Min) + inUnits(*p.Max)) / 2
	width := inUnits(p.Max.Sub(*p.Min)) + 1

	var tilt, logPartition, mean, variance float64
	low, high := -1e4/largest, 1e4/largest
	for range bisections {
		tilt = (low + high) / 2
		logPartition, mean, variance = tilted(sample, tilt)
		if weight*mean > target {
			low = tilt
		} else {
			high = tilt
		}
	}
	estimate := math.Exp(weight*logPartition+tilt*target) * min(1, width/math.Sqrt(2*math.Pi*weight*variance))
	if math.IsNaN(estimate) {
		return 0
	}
	return estimate
}

// tilted describes the sum when each value is taken with odds of e^(-tilt*value).
func tilted(values []float64, tilt float64) (logPartition, mean, variance float64) {
	for _, value := range values {
		logOdds := -tilt * value
		probability := 1 / (1 + math.Exp(-logOdds))
		logPartition += max(logOdds, 0) + math.Log1p(math.Exp(-math.Abs(logOdds)))
		mean += probability * value
		variance += probability * (1 - probability) * value * value
	}
	return logPartition, mean, variance
}
