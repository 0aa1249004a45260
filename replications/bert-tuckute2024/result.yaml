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
    no-start-token:
      start_token: false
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
    unscaled:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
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
  contrasts:
    - kind: middle_vs_last
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [bert]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.bert.kind, features.bert.model, protocol.depths, variants.mean-pooling.pooling,
  variants.mean-pooling.depths, variants.no-start-token.start_token, variants.no-start-token.depths,
  variants.unscaled.depths, variants.unscaled.standardise]
engine: 2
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
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: b5c233390ea772e593751b552b321f2e642e69fd8fcecd591cfa1d64db324bb4
stored_effects:
  - value: 0.174173
    se: 0.0936233
    ci: [-0.037618, 0.385963]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: bert
    over: held-out stimuli
    difference:
      value: 0.05548
      se: 0.0289415
      ci: [-0.00999, 0.12095]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: primary
    region: lang_LH_netw
  - value: 0.156283
    se: 0.107768
    ci: [-0.087504, 0.40007]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: bert
    over: held-out stimuli
    difference:
      value: 0.050216
      se: 0.0331742
      ci: [-0.024829, 0.125261]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: primary
    region: lang_LH_netw
  - value: 0.123974
    se: 0.0381774
    ci: [0.037611, 0.210337]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: bert
    over: held-out stimuli
    difference:
      value: 0.04669
      se: 0.0132174
      ci: [0.01679, 0.07659]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.222906
    se: 0.0948045
    ci: [0.008444, 0.437369]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: bert
    over: held-out stimuli
    difference:
      value: 0.080011
      se: 0.0315351
      ci: [0.008674, 0.151348]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.1478
    se: 0.109685
    ci: [-0.100326, 0.395925]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: bert
    over: held-out stimuli
    difference:
      value: 0.04085
      se: 0.0304353
      ci: [-0.027999, 0.109699]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.055857
    se: 0.0600632
    ci: [-0.080015, 0.191729]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: bert
    over: held-out stimuli
    difference:
      value: 0.016152
      se: 0.0167063
      ci: [-0.021641, 0.053944]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.211622
    se: 0.0976805
    ci: [-0.009346, 0.432591]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: bert
    over: held-out stimuli
    difference:
      value: 0.067937
      se: 0.0290373
      ci: [0.00225, 0.133624]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: unscaled
    region: lang_LH_netw
  - value: 0.175771
    se: 0.0885368
    ci: [-0.024513, 0.376055]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: bert
    over: held-out stimuli
    difference:
      value: 0.057415
      se: 0.0274369
      ci: [-0.004651, 0.119482]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: bert
    variant: unscaled
    region: lang_LH_netw
checksum: 560a009b3f1dfcdf5f0c43372e47f11e0ff5f6807e2cb1248a42285c39cfd5c7
