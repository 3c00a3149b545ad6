package weighted

import "slices"

// propagate follows up the removals since mark with singles and locked candidates, until none is left
// or a domain is empty.
func (b *state) propagate(mark int) (ok bool) {
	for ok = true; ok; {
		if v, found := b.singles.take(); found {
			ok = b.takeSingle(v)
		} else if v, found := b.narrow.take(); found {
			b.lock(v)
		} else {
			break
		}
	}
	if !ok {
		b.addWeights(mark)
	}
	b.cause = guessed
	b.singles.clear()
	b.narrow.clear()
	return ok
}

func (b *state) takeSingle(v variable) bool {
	b.cause = v
	value := b.domains[v%variables]
	if value == 0 {
		return false
	}
	b.place(b.candidate(v, value))
	return true
}

// lock looks whether a digit's places in one unit all lie in a second, where it then can go nowhere else.
func (b *state) lock(v variable) {
	places := b.domains[v%variables]
	if isSettled(places) {
		return
	}
	b.cause = v
	first := b.candidate(v, places)
	seats, own := b.shape.Seats[first.cell()], b.shape.SeatIn(first.cell(), v.unit())
	for other := range seats {
		if other != own && places&^seats[own].Shared[other] == 0 {
			b.keepOnly(unitVariable(seats[other].Unit, first.digit()), seats[other].Shared[own])
		}
	}
}

// addWeights adds weight to the variable that failed, and to every variable whose removals since mark led to that.
// Weighting the first alone makes the search several times longer.
func (b *state) addWeights(mark int) {
	var involved [variables]bool
	involve := func(v variable) {
		involved[v] = true
		b.weights[v] += weightPerFailure
	}
	involve(b.cause)
	for _, r := range slices.Backward(b.trail[mark:]) {
		if involved[r.cause%variables] {
			continue
		}
		matters, seats := involved[r.cell()%variables], b.shape.Seats[r.cell()]
		for i := range seats {
			matters = matters || involved[unitVariable(seats[i].Unit, r.digit())%variables]
		}
		if matters {
			involve(r.cause)
		}
	}
}
