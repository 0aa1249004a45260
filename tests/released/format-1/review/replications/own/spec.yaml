schema_version: 1
title: Simulated responses
dataset: simulated
data: {kind: items, stimuli: stimuli.csv, participants: [a, b], responses: "{participant}.csv"}
features:
  tuned: {kind: precomputed, layers: [0, 1, 2, 3], values: "layer{layer}.csv"}
  base: {kind: precomputed, values: base.csv}
protocol: {folds: 4}
variants:
  narrow: {width: 2}
contrasts:
  - {kind: middle_vs_last, of: [tuned], hypothesis: H4}
  - {kind: pair, of: tuned, over: base, estimand: tuned_vs_base, hypothesis: H1}
  - {kind: pair, of: tuned, over: base, estimand: gain}
