package ordered

import (
	"runtime"
	"slices"
	"testing"
)

func TestInputsOfOneKeyTakeTurnsAndAllKeepTheirOrder(t *testing.T) {
	inputs := make([]int, 5000)
	for i := range inputs {
		inputs[i] = i
	}
	var byKey [4][]int // unguarded, so the race detector sees any overlap
	outputs := slices.Collect(MapInTurn(t.Context(), 8, slices.Values(inputs), func(n int) int { return n % 4 }, func(n int) int {
		if runtime.Gosched(); n%4 != 0 {
			byKey[n%4] = append(byKey[n%4], n)
		}
		return n
	}))
	if !slices.Equal(outputs, inputs) {
		t.Error("the outputs are out of order")
	}
	for key, done := range byKey[1:] {
		if len(done) != len(inputs)/4 || !slices.IsSorted(done) {
			t.Errorf("the inputs of key %d were not done in turn", key+1)
		}
	}
}
