# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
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
      kind: text
      scored: true
      model: openai-community/gpt2
    length:
      kind: confounds
      scored: true
      use: [tokens, characters]
      of: gpt2
      language: en
    surprisal:
      kind: surprisal
      scored: true
      of: gpt2
      correct_whitespace: true
    static:
      kind: static
      scored: true
      of: gpt2
    simple:
      kind: banded
      scored: true
      of: [length, surprisal, static]
      candidates: 30
    joint:
      kind: banded
      scored: true
      of: [gpt2, simple]
      candidates: 30
    residual:
      kind: residual
      scored: true
      of: gpt2
      remove: [length, surprisal]
      permuted: false
    residual-control:
      kind: residual
      scored: true
      of: gpt2
      remove: [length, surprisal]
      permuted: true
    gpt2-untrained:
      kind: untrained
      scored: true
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
    - kind: pair
      of: [residual]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [residual-control]
    - kind: pair
      of: [joint]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [simple]
    - kind: variance_partition
      of: [gpt2, simple]
      regions: []
      where: {}
      datasets: []
      pool: true
      joint: joint
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.model, features.length.kind,
  features.length.use, features.length.of, features.surprisal.kind, features.surprisal.of, features.static.kind,
  features.static.of, features.simple.kind, features.simple.of, features.joint.kind, features.joint.of,
  features.residual.kind, features.residual.of, features.residual.remove, features.residual-control.kind,
  features.residual-control.of, features.residual-control.remove, features.residual-control.permuted,
  protocol.depths, protocol.folds, variants.variance.measure.kind, variants.variance.measure.metric,
  variants.variance.depths, variants.variance.folds]
engine: 3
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
scoring:
  primary:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  variance:
    protocol:
      metric: R² of ridge predictions, mean over folds
      split: 5 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 634e603be4c030fc7f5af156304291a9697136d9303220f4291e656110d6f4fa
  replicates.csv.gz: 6fec641874daad2bb5d5eca7f62f27cfdfd05186093d919cbbde538e4b682230
checksum: 572e89b4c94d4227e1178673dbec544b487adac11a172d2d3f8127a015e48cdd
