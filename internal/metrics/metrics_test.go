package metrics

import (
	"fmt"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/podfate/podfate/engine"
)

func TestCardinalityIsBounded(t *testing.T) {
	registry := prometheus.NewRegistry()
	m := New(registry)
	for i := range 30_000 {
		m.Count(engine.Verdict{
			BlamedNode: fmt.Sprint(i % 997),
			Pod:        engine.PodRef{Namespace: fmt.Sprint(i % 251), Name: fmt.Sprint(i)}, Platform: fmt.Sprint(i % 101),
			Outcome: engine.OutcomeFailed, Origin: engine.OriginSystem, Cause: engine.Cause(fmt.Sprint(i % 61)),
		})
	}
	families, err := registry.Gather()
	series, counted := map[string]int{}, 0.0
	for _, family := range families {
		series[family.GetName()] = len(family.Metric)
		for _, metric := range family.Metric {
			if family.GetName() == "podfate_verdicts_total" {
				counted += metric.Counter.GetValue()
			}
		}
	}
	if err != nil || counted != 30_000 || series["podfate_verdicts_total"] != maxSeries+1 || series["podfate_node_recent_failures"] != worstNodes {
		t.Errorf("%v verdicts are in the series %v: %v", counted, series, err)
	}
}
