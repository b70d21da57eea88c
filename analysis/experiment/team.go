package experiment

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// A Team is several processes, such as a page's workers, that all ask the same question and share its work.
type Team struct {
	// Member is this one's place, from 0.
	Member, Size int
	// Exchange gives the others this member's part of some work.
	// It returns everyone's, in order, once all have done so.
	Exchange func(ctx context.Context, own []byte) ([][]byte, error)
}

func (s Settings) workers() int  { return cmp.Or(s.Workers, runtime.GOMAXPROCS(0)) }
func (s Settings) teamSize() int { return max(1, s.Team.Size) }

// Each calls f for 0 to n-1, on this process's workers.
func (s Settings) Each(ctx context.Context, n int, f func(i int)) error {
	var group errgroup.Group
	group.SetLimit(s.workers())
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error {
			f(i)
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Gather returns f of 0 to n-1, worked out by all the workers of the whole team. A result must survive encoding/gob.
func Gather[T any](ctx context.Context, s Settings, n int, f func(i int) T) ([]T, error) {
	if s.teamSize() == 1 || n <= 1 {
		all := make([]T, n)
		return all, s.Each(ctx, n, func(i int) { all[i] = f(i) })
	}
	member, size := s.Team.Member, s.Team.Size
	own := make([]T, (n-member+size-1)/size)
	if err := s.Each(ctx, len(own), func(i int) { own[i] = f(i*size + member) }); err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(own); err != nil {
		return nil, err
	}
	parts, err := s.Team.Exchange(ctx, encoded.Bytes())
	if err != nil {
		return nil, err
	}
	all := make([]T, n)
	for other, part := range parts {
		var theirs []T
		if err := gob.NewDecoder(bytes.NewReader(part)).Decode(&theirs); err != nil {
			return nil, err
		}
		for i, result := range theirs {
			all[i*size+other] = result
		}
	}
	return all, nil
}
