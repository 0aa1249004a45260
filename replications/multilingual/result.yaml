# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Multilingual BERT against BERT on English sentences
  note: Both models are cased, with 12 layers of width 768.
  purpose: exploration
  dataset: tuckute2024
  regions: [lang_LH_netw]
  features:
    multilingual-bert:
      kind: text
      scored: true
      model: google-bert/bert-base-multilingual-cased
    bert:
      kind: text
      scored: true
      model: google-bert/bert-base-cased
    multilingual-bert-untrained:
      kind: untrained
      scored: true
      of: multilingual-bert
    bert-untrained:
      kind: untrained
      scored: true
      of: bert
    confounds:
      kind: confounds
      scored: true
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
    depths: 7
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
  variants:
    mean-pooling:
      pooling: mean
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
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
  contrasts:
    - kind: pair
      of: [multilingual-bert]
      regions: []
      where: {}
      estimand: multilingual_vs_monolingual
      datasets: []
      pool: true
      over: [bert]
      also_differs: The vocabulary, and the English text that each was trained on.
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.multilingual-bert.kind, features.multilingual-bert.model,
  features.bert.kind, features.bert.model, protocol.depths, variants.mean-pooling.pooling, variants.mean-pooling.depths]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 1
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
models:
  multilingual-bert:
    model: google-bert/bert-base-multilingual-cased
    revision: 3f076fdb1ab68d5b2880cb87a0886f315b8146f8
    parameters: 177853440
    layers: 12
    width: 768
  bert:
    model: google-bert/bert-base-cased
    revision: cd5ef92a9fb2f889e972770a36d4ed042daf221e
    parameters: 108310272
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
  scores.csv: eba218a7400994357e5fb34210d35d4031534b749c7d54ff9a05268af27970cf
stored_effects:
  - value: -0.263356
    se: 0.0715676
    ci: [-0.425254, -0.101459]
    df: 9.0
    estimand: multilingual_vs_monolingual
    label: multilingual-bert over bert
    over: held-out stimuli
    difference:
      value: -0.08508
      se: 0.0232963
      ci: [-0.13778, -0.03238]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: The vocabulary, and the English text that each was trained on.
    of: multilingual-bert over bert
    variant: primary
    region: lang_LH_netw
  - value: -0.14702
    se: 0.0674527
    ci: [-0.299608, 0.005569]
    df: 9.0
    estimand: multilingual_vs_monolingual
    label: multilingual-bert over bert
    over: held-out stimuli
    difference:
      value: -0.056415
      se: 0.0242595
      ci: [-0.111294, -0.001536]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: The vocabulary, and the English text that each was trained on.
    of: multilingual-bert over bert
    variant: mean-pooling
    region: lang_LH_netw
checksum: fd847e006a831766cf1b178bc77f2216c703de6621a6d014e6abde4e69ea2d4d
