# Written by `litreview replicate`.
schema_version: 1
spec:
  schema_version: 1
  title: What GPT-2 explains beyond length, surprisal and static embeddings
  note: 'Two routes. The residual approach removes length and surprisal from each layer, beside a
    control that removes them with their rows shuffled. Static embeddings have 768 dimensions, too
    many to remove from 800 training sentences, so they enter only the second route: banded ridge
    fits all three beside GPT-2, and the variant partitions the variance.'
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
      remove: [length, surprisal]
      permuted: false
    residual-control:
      scored: true
      kind: residual
      of: gpt2
      remove: [length, surprisal]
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
spec_digest: 97adb17ecac82b20aa2a6f5160e4c9bf7f3ce5fb608e85a33de5613c312a7b49
scores_digest: 8ccfd85701194896f87fc161e543b54027ecfeb71bd4283ac1fd56d8c8efac5d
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
  - value: -0.358279
    se: 0.162885
    ci: [-0.810521, 0.093963]
    df: 4.0
    estimand: source_vs_control
    label: residual over residual-control
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.099666
      se: 0.0449611
      ci: [-0.224498, 0.025166]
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
    se: 0.0774461
    ci: [-0.139588, 0.290462]
    df: 4.0
    estimand: source_vs_control
    label: joint over simple
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.02804
      se: 0.0279447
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
  - value: -0.698314
    se: 0.286849
    ci: [-1.494735, 0.098108]
    df: 4.0
    estimand: source_vs_control
    label: residual over residual-control
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.052504
      se: 0.0255995
      ci: [-0.12358, 0.018571]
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
    se: 0.14344
    ci: [-0.218973, 0.577536]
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
      value: 0.046189
      se: 0.00677399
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
      se: 0.027448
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
