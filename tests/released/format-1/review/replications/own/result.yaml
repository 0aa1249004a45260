# Written by `litreview replicate`.
schema_version: 1
spec:
  schema_version: 1
  title: Simulated responses
  purpose: evidence
  dataset: simulated
  data:
    participants: [a, b]
    responses:
      file: '{participant}.csv'
      transpose: false
    kind: items
    stimuli: stimuli.csv
    rdms: []
  regions: []
  features:
    tuned:
      scored: true
      kind: precomputed
      values:
        file: layer{layer}.csv
        transpose: false
      layers: [0, 1, 2, 3]
      per: volume
    base:
      scored: true
      kind: precomputed
      values:
        file: base.csv
        transpose: false
      layers: [0]
      per: volume
    confounds:
      scored: true
      kind: confounds
      use: []
      language: en
  controls: true
  measure:
    kind: encoding
    metric: r
    against: []
    neighbours: 10
  protocol:
    start_token: true
    final_norm: true
    context: 512
    bidirectional_context: 32
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: grouped
    folds: 4
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants:
    narrow:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      standardise: true
      remove_confounds: false
      subtract_twin: false
      width: 2
      split: grouped
      folds: 4
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
  contrasts:
    - hypothesis: H4
      regions: []
      kind: middle_vs_last
      of: [tuned]
    - hypothesis: H1
      regions: []
      kind: pair
      of: tuned
      over: base
      estimand: tuned_vs_base
    - regions: []
      kind: pair
      of: tuned
      over: base
      estimand: gain
  seed: 0
spec_digest: 0d28e5bbe5cb6774eadbce10eaeadda94f749ea5854f1f3d5c707f3af69dfcb4
scores_digest: ce64b6e2cd51f8054561f57163a4499f872a98ccf2a7540e713d2b3b3bb76ce4
complete: true
failures: {}
warnings: []
data:
  citation: No citation given
  description: the review's own files
  rows: 48
  targets: 6
  targets_set_aside: 0
  checksums:
    stimuli.csv: 94f32524fa963d8953ca0555e8c050b85e4f6c68f5e9dfd294bace4bfb2323ed
    a.csv: f0729a8622817cb0befc2862c8cb46776de0b8ab4b6d6bbad445a1111cfc9615
    b.csv: 4da40c93d39c442802440e82932626ddbd1afccabb676fbe260022916218b16a
    layer0.csv: e653eafc6c39ef0a07c3ca63b8f6d6570429607234bedae38165bde134125e8d
    layer1.csv: 1e0bd58407d8f23e157121db9352ccaa59b518bdfc3c908f81a8a02c5574eb60
    layer2.csv: 6bb199200a2defe660ea8225c21e6b67b6dc8daea87e9e474db0d3043d2958aa
    layer3.csv: bf30e8fecad10bb0d228d9a25a3bb9ce094218cec375d6c88ca7b817b366bde5
    base.csv: 898ec5bcaf9bb578737a6cc4855e2225c283fac2cb9c5575284231efb44e078d
  behavioural: false
models: {}
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
device: cpu
maps: []
effects:
  - hypothesis: H4
    estimand: middle_vs_last
    label: tuned
    given_as: estimand
    squared: false
    n: 2
    over: held-out stimuli and participants
    difference:
      value: 0.351452
      se: 0.0849031
      ci: [0.041586, 0.661318]
      df: 2.43
    datasets: [simulated]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 4 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: tuned
    variant: primary
    region: all targets
    below_baseline: false
  - hypothesis: H1
    estimand: tuned_vs_base
    label: tuned over base
    given_as: estimand
    squared: false
    n: 2
    over: held-out stimuli and participants
    difference:
      value: 0.390396
      se: 0.183025
      ci: [-0.854388, 1.635181]
      df: 1.381
    datasets: [simulated]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 4 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: tuned over base
    variant: primary
    region: all targets
    below_baseline: false
  - estimand: gain
    label: tuned over base
    given_as: estimand
    squared: false
    n: 2
    over: held-out stimuli and participants
    difference:
      value: 0.390396
      se: 0.183025
      ci: [-0.854388, 1.635181]
      df: 1.381
    datasets: [simulated]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 4 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: tuned over base
    variant: primary
    region: all targets
    below_baseline: false
  - hypothesis: H4
    estimand: middle_vs_last
    label: tuned
    given_as: estimand
    squared: false
    n: 2
    over: held-out stimuli and participants
    difference:
      value: 0.248972
      se: 0.11304
      ci: [-0.121883, 0.619827]
      df: 2.848
    datasets: [simulated]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 4 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: tuned
    variant: narrow
    region: all targets
    below_baseline: false
  - hypothesis: H1
    estimand: tuned_vs_base
    label: tuned over base
    given_as: estimand
    squared: false
    n: 2
    over: held-out stimuli and participants
    difference:
      value: 0.284784
      se: 0.0777025
      ci: [-0.41238, 0.981948]
      df: 1.177
    datasets: [simulated]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 4 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: tuned over base
    variant: narrow
    region: all targets
    below_baseline: false
