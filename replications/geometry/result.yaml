# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Whether layers' geometry peaks where brain alignment does
  note: An effect below zero means that the layer where a measure peaks predicts the brain less well
    than the layer chosen on training folds. Tokens are averaged, since every sentence ends in much
    the same token.
  purpose: exploration
  dataset: tuckute2024
  regions: [lang_LH_netw]
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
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
    geometry:
      measure:
        kind: geometry
        metric: r
        against: []
        neighbours: 10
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
  contrasts:
    - kind: at_geometry_peak
      of: [gpt2]
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.model, protocol.pooling,
  variants.geometry.measure.kind, variants.geometry.pooling]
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
  scores.csv: d257824d855c868259a412fec6e072e8bf7813ec0762a66c2b046512e0985d6b
stored_effects:
  - value: -0.197671
    se: 0.097449
    ci: [-0.418116, 0.022774]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 1, where intrinsic dimension is highest
    over: held-out stimuli
    difference:
      value: -0.05979
      se: 0.0277416
      ci: [-0.122546, 0.002965]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is -0.61.
    of: gpt2, intrinsic dimension
    variant: primary
    region: lang_LH_netw
  - value: -0.197671
    se: 0.097449
    ci: [-0.418116, 0.022774]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 1, where effective dimension is highest
    over: held-out stimuli
    difference:
      value: -0.05979
      se: 0.0277416
      ci: [-0.122546, 0.002965]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is -0.68.
    of: gpt2, effective dimension
    variant: primary
    region: lang_LH_netw
  - value: -0.197671
    se: 0.097449
    ci: [-0.418116, 0.022774]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 1, where matrix entropy is highest
    over: held-out stimuli
    difference:
      value: -0.05979
      se: 0.0277416
      ci: [-0.122546, 0.002965]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is -0.62.
    of: gpt2, matrix entropy
    variant: primary
    region: lang_LH_netw
  - value: -0.024377
    se: 0.0305027
    ci: [-0.093379, 0.044625]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 9, where curvature is lowest
    over: held-out stimuli
    difference:
      value: -0.008028
      se: 0.00950504
      ci: [-0.02953, 0.013474]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is -0.68.
    of: gpt2, curvature
    variant: primary
    region: lang_LH_netw
  - value: -0.094397
    se: 0.0308132
    ci: [-0.164102, -0.024693]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 4, where prompt entropy is highest
    over: held-out stimuli
    difference:
      value: -0.030028
      se: 0.00948068
      ci: [-0.051475, -0.008581]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is 0.36.
    of: gpt2, prompt entropy
    variant: primary
    region: lang_LH_netw
  - value: -0.047611
    se: 0.0123793
    ci: [-0.075615, -0.019607]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 5, where InfoNCE is lowest
    over: held-out stimuli
    difference:
      value: -0.015499
      se: 0.00453252
      ci: [-0.025753, -0.005246]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is -0.29.
    of: gpt2, InfoNCE
    variant: primary
    region: lang_LH_netw
  - value: -0.100666
    se: 0.0725675
    ci: [-0.264826, 0.063493]
    df: 9.0
    estimand: at_geometry_peak
    label: gpt2, layer 11, where DiME is highest
    over: held-out stimuli
    difference:
      value: -0.031924
      se: 0.0189743
      ci: [-0.074847, 0.010999]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Spearman r with the score over 12 layers is 0.53.
    of: gpt2, DiME
    variant: primary
    region: lang_LH_netw
checksum: b721158980779cedc69006447066eb2a6c21dcc0cefde8ab5b0c2f228a351b01
