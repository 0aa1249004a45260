# Written by `litreview replicate`.
schema_version: 1
spec:
  schema_version: 1
  title: Whether GPT-2's language units predict the brain better than random ones
  note: The 1% of units that most prefer the UCL sentences to non-words, against five draws of as
    many other units from the same blocks.
  purpose: exploration
  dataset: tuckute2024
  regions: [lang_LH_netw]
  features:
    gpt2:
      scored: true
      kind: text
      model: openai-community/gpt2
    language:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
    random-1:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 1
    random-2:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 2
    random-3:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 3
    random-4:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 4
    random-5:
      scored: true
      kind: units
      of: gpt2
      share: 0.01
      sentences: ucl-reading
      random_draw: 5
    gpt2-untrained:
      scored: true
      kind: untrained
      of: gpt2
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
  variants: {}
  contrasts:
    - regions: []
      kind: pair
      of: language
      over: random-1
      estimand: source_vs_control
    - regions: []
      kind: pair
      of: language
      over: random-2
      estimand: source_vs_control
    - regions: []
      kind: pair
      of: language
      over: random-3
      estimand: source_vs_control
    - regions: []
      kind: pair
      of: language
      over: random-4
      estimand: source_vs_control
    - regions: []
      kind: pair
      of: language
      over: random-5
      estimand: source_vs_control
  seed: 0
spec_digest: 47ed788fb8d3e29bb2d2a420da0ed434c13656006cf1e6847af7038373102aa3
scores_digest: 5c9b3a221b9c800e92853f061b0384dd973e2fe30ef9119cbb7e09cc63a43b7a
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
    ucl-reading/all_measures.csv: db3ccd106220e1e3d7d64871b5f7c05a9d159ef4cb639f985b792d559686f7f6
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
  - value: -0.235141
    se: 0.159672
    ci: [-0.596344, 0.126062]
    df: 9.0
    estimand: source_vs_control
    label: language over random-1
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.059371
      se: 0.0404671
      ci: [-0.150914, 0.032172]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: language over random-1
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: -0.188861
    se: 0.187849
    ci: [-0.613806, 0.236084]
    df: 9.0
    estimand: source_vs_control
    label: language over random-2
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.046557
      se: 0.0459845
      ci: [-0.150581, 0.057467]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: language over random-2
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: -0.030664
    se: 0.257007
    ci: [-0.612055, 0.550726]
    df: 9.0
    estimand: source_vs_control
    label: language over random-3
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.006974
      se: 0.0587622
      ci: [-0.139904, 0.125955]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: language over random-3
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: -0.035943
    se: 0.173568
    ci: [-0.42858, 0.356695]
    df: 9.0
    estimand: source_vs_control
    label: language over random-4
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: -0.008197
      se: 0.0397114
      ci: [-0.09803, 0.081637]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: language over random-4
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: 0.090513
    se: 0.163892
    ci: [-0.280236, 0.461262]
    df: 9.0
    estimand: source_vs_control
    label: language over random-5
    given_as: estimand
    squared: false
    over: held-out stimuli
    difference:
      value: 0.019382
      se: 0.0348674
      ci: [-0.059494, 0.098257]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    pool: true
    of: language over random-5
    variant: primary
    region: lang_LH_netw
    below_baseline: true
