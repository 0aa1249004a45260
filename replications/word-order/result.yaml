# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: How much alignment survives without word order
  note: Each sentence's words are shuffled; its closing punctuation stays last.
  purpose: exploration
  dataset: tuckute2024
  regions: [lang_LH_netw]
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
    scrambled:
      kind: scrambled
      scored: true
      of: gpt2
    gpt2-untrained:
      kind: untrained
      scored: true
      of: gpt2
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
      of: [scrambled]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [gpt2]
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.model, features.scrambled.kind,
  features.scrambled.of, protocol.depths, variants.mean-pooling.pooling, variants.mean-pooling.depths]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 1
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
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
  scores.csv: b04e55c6f23a8237245cf366a3a58588e82598b40aebead283cd96260d8c53bd
stored_effects:
  - value: -0.108528
    se: 0.124047
    ci: [-0.389143, 0.172087]
    df: 9.0
    estimand: source_vs_control
    label: scrambled over gpt2
    over: held-out stimuli
    difference:
      value: -0.036979
      se: 0.042052
      ci: [-0.132107, 0.05815]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: scrambled over gpt2
    variant: primary
    region: lang_LH_netw
  - value: -0.278118
    se: 0.0687176
    ci: [-0.433568, -0.122668]
    df: 9.0
    estimand: source_vs_control
    label: scrambled over gpt2
    over: held-out stimuli
    difference:
      value: -0.080029
      se: 0.0193748
      ci: [-0.123857, -0.0362]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: scrambled over gpt2
    variant: mean-pooling
    region: lang_LH_netw
checksum: 6319f3c0e165e34cf5a7028aae2ea66e7fd5f48eeb165d619d9412280cb8b52b
