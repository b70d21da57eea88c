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

// Share estimates a ratio that is a probability: by Wilson's interval, for as many independent plays as would vary so much.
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
		sum, squares = sum+gap, squares+float64(gap*gap)
	}
	k := float64(n)
	reach := float64(studentsT(k-1) * math.Sqrt(max(0, squares-sum*sum/k)*(k-1)/k))
	clamp := func(x float64) float64 { return Tidy(min(max(x, within.Lowest), within.Highest)) }
	return &Simulated{clamp(all), clamp(all - reach), clamp(all + reach)}
}
