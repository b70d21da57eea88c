package estimate

import "math"

// A Ratio is sums over whole trials, each of which gives some wholes and some
// parts: the plays of a step, say, and its wins. Plays within a trial are not independent.
type Ratio struct {
	Parts, PartsSquared, Wholes, WholesSquared, Products float64
}

// variance is that of the ratio, by the delta method.
func (r Ratio) variance() float64 {
	q := r.Parts / r.Wholes
	residuals := Net(r.PartsSquared-float64(2*q*r.Products)+float64(q*q*r.WholesSquared), r.PartsSquared)
	return max(0, residuals) / (r.Wholes * r.Wholes)
}

// trials is how many count, given that some have more wholes than others.
func (r Ratio) trials() float64 { return r.Wholes * r.Wholes / r.WholesSquared }

// Share estimates a ratio that is a probability: by Wilson's interval, for as many independent plays as
// would vary so much.
func (r Ratio) Share() *Simulated {
	p, n := r.Parts/r.Wholes, r.trials()
	if v := r.variance(); v > 0 {
		n = p * (1 - p) / v
	}
	return Wilson(float64(p*n), n)
}

// Mean estimates a ratio that is a mean count.
func (r Ratio) Mean() *Simulated {
	q, n := r.Parts/r.Wholes, max(2, r.trials())
	squares := float64(n*q*q) + float64(n*n*r.variance())
	return Mean(float64(q*n), squares, n, Span{Highest: math.Inf(1), Step: 1})
}

// Jackknife estimates a statistic of n independent replicates, given its value on all (-1) and with each left out.
func Jackknife(n int, within Span, without func(replicate int) float64) *Simulated {
	var sum, squares float64
	all := without(-1)
	for i := range n {
		gap := without(i) - all
		sum += gap
		squares += float64(gap * gap)
	}
	k := float64(n)
	reach := float64(studentsT(k-1) * math.Sqrt(max(0, squares-sum*sum/k)*(k-1)/k))
	clamp := func(x float64) float64 { return Tidy(min(max(x, within.Lowest), within.Highest)) }
	return &Simulated{clamp(all), clamp(all - reach), clamp(all + reach)}
}

// Quotient divides one figure by another, given their difference on the same dice, which tells how they vary together.
// The interval is the delta method's. It is nil unless the divisor is clearly not 0.
func Quotient(top, bottom, difference Figure) *Figure {
	if bottom.Value() == 0 || !bottom.HasExact() && bottom.Reach() >= math.Abs(bottom.Estimate) {
		return nil
	}
	q := top.Value() / bottom.Value()
	if bottom.HasExact() {
		return &Figure{Exact: Tidy(q)}
	}
	square := func(f Figure) float64 { return float64(f.Reach() * f.Reach()) }
	// Var(t - qb) = (1-q) Var(t) + q(q-1) Var(b) + q Var(t-b).
	variance := float64((1-q)*square(top)) + float64(q*(q-1)*square(bottom)) + float64(q*square(difference))
	// Near 0 the divisor's own error makes the true interval wider, by Fieller's factor.
	reach := math.Sqrt(max(0, variance) / (float64(bottom.Estimate*bottom.Estimate) - square(bottom)))
	return new(Inexact(&Simulated{Tidy(q), Tidy(q - reach), Tidy(q + reach)}))
}

// Average is the mean of some estimates that were made on separate dice.
func Average(figures []Figure) Figure {
	var sum, squares float64
	for _, f := range figures {
		sum += f.Estimate
		squares += float64(f.Reach() * f.Reach())
	}
	n := float64(len(figures))
	mean, reach := sum/n, math.Sqrt(squares)/n
	return Inexact(&Simulated{Tidy(mean), Tidy(mean - reach), Tidy(mean + reach)})
}
