# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Whether GPT-2 needs its language units to predict words
  note: A score is the mean surprisal per word, whose exponential is perplexity, with the units of
    language-units set to zero. Above zero, losing the language units costs more than losing others.
  purpose: exploration
  dataset: tuckute2024
  regions: []
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
    language:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
    random-1:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 1
    random-2:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 2
    random-3:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 3
    random-4:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 4
    random-5:
      kind: units
      scored: true
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 5
    without-language:
      kind: ablated
      scored: true
      of: language
    without-random-1:
      kind: ablated
      scored: true
      of: random-1
    without-random-2:
      kind: ablated
      scored: true
      of: random-2
    without-random-3:
      kind: ablated
      scored: true
      of: random-3
    without-random-4:
      kind: ablated
      scored: true
      of: random-4
    without-random-5:
      kind: ablated
      scored: true
      of: random-5
    intact:
      kind: surprisal
      scored: true
      of: gpt2
      correct_whitespace: true
    language-lost:
      kind: surprisal
      scored: true
      of: without-language
      correct_whitespace: true
    random-1-lost:
      kind: surprisal
      scored: true
      of: without-random-1
      correct_whitespace: true
    random-2-lost:
      kind: surprisal
      scored: true
      of: without-random-2
      correct_whitespace: true
    random-3-lost:
      kind: surprisal
      scored: true
      of: without-random-3
      correct_whitespace: true
    random-4-lost:
      kind: surprisal
      scored: true
      of: without-random-4
      correct_whitespace: true
    random-5-lost:
      kind: surprisal
      scored: true
      of: without-random-5
      correct_whitespace: true
  controls: false
  measure:
    kind: mean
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
    folds: 10
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants: {}
  contrasts:
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [intact]
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-1-lost]
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-2-lost]
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-3-lost]
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-4-lost]
    - kind: pair
      of: [language-lost]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-5-lost]
  seed: 0
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.model, features.language.kind,
  features.language.of, features.language.sentences, features.random-1.kind, features.random-1.of,
  features.random-1.sentences, features.random-1.random_draw, features.random-2.kind, features.random-2.of,
  features.random-2.sentences, features.random-2.random_draw, features.random-3.kind, features.random-3.of,
  features.random-3.sentences, features.random-3.random_draw, features.random-4.kind, features.random-4.of,
  features.random-4.sentences, features.random-4.random_draw, features.random-5.kind, features.random-5.of,
  features.random-5.sentences, features.random-5.random_draw, features.without-language.kind, features.without-language.of,
  features.without-random-1.kind, features.without-random-1.of, features.without-random-2.kind, features.without-random-2.of,
  features.without-random-3.kind, features.without-random-3.of, features.without-random-4.kind, features.without-random-4.of,
  features.without-random-5.kind, features.without-random-5.of, features.intact.kind, features.intact.of,
  features.language-lost.kind, features.language-lost.of, features.random-1-lost.kind, features.random-1-lost.of,
  features.random-2-lost.kind, features.random-2-lost.of, features.random-3-lost.kind, features.random-3-lost.of,
  features.random-4-lost.kind, features.random-4-lost.of, features.random-5-lost.kind, features.random-5-lost.of,
  controls, measure.kind]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
    ucl-reading/all_measures.csv: db3ccd106220e1e3d7d64871b5f7c05a9d159ef4cb639f985b792d559686f7f6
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
files:
  scores.csv: efaefd93383f8e2cdf80c4b4c51243eb5888ff6ddb111a5438a311c9fecf9527
stored_effects:
  - value: 0.273264
    se: 0.00511393
    ci: [0.26256, 0.283967]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over intact
    over: stimuli
    difference:
      value: 1.958556
      se: 0.0336374
      ci: [1.888152, 2.02896]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over intact
    variant: primary
    region: all rows
  - value: 0.263907
    se: 0.005401
    ci: [0.252603, 0.275212]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over random-1-lost
    over: stimuli
    difference:
      value: 1.899969
      se: 0.0358107
      ci: [1.825016, 1.974922]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over random-1-lost
    variant: primary
    region: all rows
  - value: 0.263364
    se: 0.00515698
    ci: [0.25257, 0.274158]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over random-2-lost
    over: stimuli
    difference:
      value: 1.896549
      se: 0.0342531
      ci: [1.824857, 1.968242]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over random-2-lost
    variant: primary
    region: all rows
  - value: 0.266935
    se: 0.00526358
    ci: [0.255918, 0.277952]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over random-3-lost
    over: stimuli
    difference:
      value: 1.918988
      se: 0.0346551
      ci: [1.846454, 1.991522]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over random-3-lost
    variant: primary
    region: all rows
  - value: 0.264872
    se: 0.00534952
    ci: [0.253675, 0.276069]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over random-4-lost
    over: stimuli
    difference:
      value: 1.906035
      se: 0.0347524
      ci: [1.833297, 1.978772]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over random-4-lost
    variant: primary
    region: all rows
  - value: 0.226757
    se: 0.00494564
    ci: [0.216406, 0.237108]
    df: 19.0
    estimand: source_vs_control
    label: language-lost over random-5-lost
    over: stimuli
    difference:
      value: 1.661857
      se: 0.033406
      ci: [1.591937, 1.731777]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: language-lost over random-5-lost
    variant: primary
    region: all rows
checksum: 51949c443315dd95896d5dd7ceaa8e477ce14b2b97b2f043e2d801abb656aa1a
