# Written by `litreview replicate`.
schema_version: 1
spec:
  schema_version: 1
  title: What GPT-2 explains beyond length, surprisal and static embeddings
  note: Two routes to one question. The residual approach removes the three from each layer, beside
    a control that removes them with their rows shuffled. Banded ridge fits them together, and the
    variant partitions the variance.
  purpose: exploration
  dataset: tuckute2024
  regions: [lang_LH_netw]
  features:
    gpt2:
      scored: true
      kind: text
      model: openai-community/gpt2
    length:
      scored: true
      kind: confounds
      use: [tokens, characters]
      of: gpt2
      language: en
    surprisal:
      scored: true
      kind: surprisal
      of: gpt2
      correct_whitespace: true
    static:
      scored: true
      kind: static
      of: gpt2
    simple:
      scored: true
      kind: banded
      of: [length, surprisal, static]
      candidates: 30
    joint:
      scored: true
      kind: banded
      of: [gpt2, simple]
      candidates: 30
    residual:
      scored: true
      kind: residual
      of: gpt2
      remove: [length, surprisal, static]
      permuted: false
    residual-control:
      scored: true
      kind: residual
      of: gpt2
      remove: [length, surprisal, static]
      permuted: true
    gpt2-untrained:
      scored: true
      kind: untrained
      of: gpt2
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
    depths: 4
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: grouped
    folds: 5
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants:
    variance:
      measure:
        kind: encoding
        metric: r2
        against: []
        neighbours: 10
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 4
      standardise: true
      remove_confounds: false
      subtract_twin: false
      split: grouped
      folds: 5
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
  contrasts:
    - regions: []
      kind: pair
      of: residual
      over: residual-control
      estimand: source_vs_control
    - regions: []
      kind: pair
      of: joint
      over: simple
      estimand: source_vs_control
    - regions: []
      kind: variance_partition
      of: [gpt2, simple]
      joint: joint
  seed: 0
spec_digest: d789f63073d7e5e5d2238ec5a78452a2ae428f6184bfb481be1847f20decc343
scores_digest: b0ccf9dbfbab40b020f60c6c644271f94d001b703897dda3670a14b8a2cef5ba
complete: true
failures: {}
warnings: []
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 1
  targets_set_aside: 0
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
  behavioural: false
models:
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
    layers: 12
    width: 768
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
  - value: -1.587096
    se: 0.425088
    ci: [-2.767329, -0.406863]
    df: 4.0
    estimand: source_vs_control
    label: residual over residual-control
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.252474
      se: 0.0418411
      ci: [-0.368643, -0.136304]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: residual over residual-control
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: 0.075437
    se: 0.0774463
    ci: [-0.139589, 0.290462]
    df: 4.0
    estimand: source_vs_control
    label: joint over simple
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.02804
      se: 0.0279448
      ci: [-0.049547, 0.105627]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: joint over simple
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - estimand: source_vs_control
    label: residual over residual-control
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.105976
      se: 0.0318538
      ci: [-0.194416, -0.017535]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: residual over residual-control
    variant: variance
    region: lang_LH_netw
    below_baseline: false
  - value: 0.179282
    se: 0.143441
    ci: [-0.218973, 0.577537]
    df: 4.0
    estimand: source_vs_control
    label: joint over simple
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.024479
      se: 0.0179218
      ci: [-0.02528, 0.074238]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: joint over simple
    variant: variance
    region: lang_LH_netw
    below_baseline: false
  - estimand: unique_variance
    label: gpt2 beyond simple
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.024479
      se: 0.0179218
      ci: [-0.02528, 0.074238]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: gpt2 beyond simple
    variant: variance
    region: lang_LH_netw
    below_baseline: false
  - estimand: unique_variance
    label: simple beyond gpt2
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.046188
      se: 0.006774
      ci: [0.027381, 0.064996]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: simple beyond gpt2
    variant: variance
    region: lang_LH_netw
    below_baseline: false
  - estimand: shared_variance
    label: gpt2 and simple
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.078477
      se: 0.0274479
      ci: [0.002269, 0.154685]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: gpt2 and simple
    variant: variance
    region: lang_LH_netw
    below_baseline: false
