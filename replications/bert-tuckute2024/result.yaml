# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: BERT's layers on the Tuckute sentences
  purpose: evidence
  dataset: tuckute2024
  regions: []
  features:
    bert:
      kind: text
      scored: true
      model: google-bert/bert-base-uncased
      layers: []
      files: []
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
    no-start-token:
      start_token: false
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
    unscaled:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      standardise: false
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
  caveats: []
  contrasts:
    - kind: interior_vs_last
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: interior_vs_first
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: middle_vs_last
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: middle_vs_first
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: peak_depth
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
  predictions: []
  seed: 0
chosen: [schema_version, dataset, features.bert.kind, features.bert.model, variants.mean-pooling.pooling,
  variants.no-start-token.start_token, variants.unscaled.standardise]
engine: 4
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
models:
  bert:
    model: google-bert/bert-base-uncased
    revision: 86b5e0934494bd15c9632b12f734a8a67f723594
    parameters: 109482240
    layers: 12
    width: 768
confounds:
  confounds: [words, characters, position]
scoring:
  primary:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  mean-pooling:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  no-start-token:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  unscaled:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
versions:
  litreview: 0.1.0
  torch: 2.14.1
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.1.0
  timm: 1.1.0
  torchvision: 0.29.1
files:
  scores.csv: d598ff6f44d7197f134742b84253f2cd1ea07dcf35c39f7d1788403c840d7e3b
  replicates.csv.gz: 8c8aa50287b6ac2288d94f1a73cfa93d32aa975bf31e71089eecd655f6d142fd
checksum: 22c476ea94286a521fae4b65c22bb8f14bc61a7fb7902b2b2e5f709a6ae82dee
