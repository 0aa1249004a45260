# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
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
    - kind: pair
      of: [language]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-1]
    - kind: pair
      of: [language]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-2]
    - kind: pair
      of: [language]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-3]
    - kind: pair
      of: [language]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-4]
    - kind: pair
      of: [language]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [random-5]
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.model, features.language.kind,
  features.language.of, features.language.sentences, features.random-1.kind, features.random-1.of,
  features.random-1.sentences, features.random-1.random_draw, features.random-2.kind, features.random-2.of,
  features.random-2.sentences, features.random-2.random_draw, features.random-3.kind, features.random-3.of,
  features.random-3.sentences, features.random-3.random_draw, features.random-4.kind, features.random-4.of,
  features.random-4.sentences, features.random-4.random_draw, features.random-5.kind, features.random-5.of,
  features.random-5.sentences, features.random-5.random_draw, protocol.pooling, protocol.depths]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 1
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
  scores.csv: 5c9b3a221b9c800e92853f061b0384dd973e2fe30ef9119cbb7e09cc63a43b7a
stored_effects:
  - value: -0.235141
    se: 0.159672
    ci: [-0.596344, 0.126062]
    df: 9.0
    estimand: source_vs_control
    label: language over random-1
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
    of: language over random-1
    variant: primary
    region: lang_LH_netw
  - value: -0.188861
    se: 0.187849
    ci: [-0.613806, 0.236084]
    df: 9.0
    estimand: source_vs_control
    label: language over random-2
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
    of: language over random-2
    variant: primary
    region: lang_LH_netw
  - value: -0.030664
    se: 0.257007
    ci: [-0.612055, 0.550726]
    df: 9.0
    estimand: source_vs_control
    label: language over random-3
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
    of: language over random-3
    variant: primary
    region: lang_LH_netw
  - value: -0.035943
    se: 0.173568
    ci: [-0.42858, 0.356695]
    df: 9.0
    estimand: source_vs_control
    label: language over random-4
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
    of: language over random-4
    variant: primary
    region: lang_LH_netw
  - value: 0.090513
    se: 0.163892
    ci: [-0.280236, 0.461262]
    df: 9.0
    estimand: source_vs_control
    label: language over random-5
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
    of: language over random-5
    variant: primary
    region: lang_LH_netw
    below_baseline: true
checksum: 6854536ec847edf2e96b923ab353b505acab3b50bb33b7fa1a0fc34bebec0a46
