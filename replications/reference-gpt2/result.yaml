# Written by `litreview replicate`.
schema_version: 1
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
      scored: true
      kind: text
      model: openai-community/gpt2
    length:
      scored: true
      kind: confounds
      use: [tokens, characters]
      of: gpt2
      language: en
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
    - hypothesis: H4
      regions: []
      kind: middle_vs_last
      of: [gpt2]
    - hypothesis: H4
      regions: []
      kind: middle_vs_first
      of: [gpt2]
  seed: 0
spec_digest: b33f228c18dc6abc39b17a58813ff744c48e890c3de2de67a1b658ef0dd74f3e
scores_digest: 1ecbbb2732b78d8bd32e181f47ee32a4ad318ee893d31d50f5576738f7c46e5c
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
  - value: 0.26282
    se: 0.0742096
    ci: [0.056782, 0.468859]
    df: 4.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.078578
      se: 0.0263173
      ci: [0.005509, 0.151647]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, pooled over folds, but for the selected layer
      split: 5 folds of interleaved rows
      ceiling: not normalised
    source: rerun
    pool: true
    of: gpt2
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: 0.114765
    se: 0.0925958
    ci: [-0.142322, 0.371852]
    df: 4.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.036863
      se: 0.0273056
      ci: [-0.038949, 0.112675]
      df: 4.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, pooled over folds, but for the selected layer
      split: 5 folds of interleaved rows
      ceiling: not normalised
    source: rerun
    pool: true
    of: gpt2
    variant: primary
    region: lang_LH_netw
    below_baseline: false
