# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: GPT-2 on the Tuckute sentences, under a fixed reference protocol
  note: A check of the pipeline against values from an independent script. It is the only experiment
    that pools predictions over folds, and it counts in no synthesis.
  purpose: check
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
    pooling: last
    start_token: false
    final_norm: true
    context: 512
    bidirectional_context: 32
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: interleaved
    folds: 5
    gap: 5
    tuning: leave_one_out
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: pooled
  variants: {}
  contrasts:
    - kind: middle_vs_last
      of: [gpt2]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [gpt2]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.model, features.length.kind,
  features.length.use, features.length.of, protocol.pooling, protocol.start_token, protocol.split,
  protocol.folds, protocol.tuning, protocol.alphas.low, protocol.alphas.high, protocol.alphas.count,
  protocol.score]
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
      metric: Pearson r of ridge predictions, pooled over folds, but for the selected layer
      split: 5 folds of interleaved rows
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
  scores.csv: a00d92015dff7578e05c20151121a6741a7187559d97720fc4bd82f1d29af8b9
  replicates.csv.gz: 33a1a7b1cfc97f9ead7635782aab1a7d16ba3f2234803117fa8aee0da7c40128
checksum: 8b5a5e11fed7edb43ebc6d56f701796bcb494aa9f0693218b36a9ac88c7fa02c
