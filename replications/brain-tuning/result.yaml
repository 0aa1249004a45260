# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Pythia-70m tuned on the Tuckute responses
  note: The model is tuned anew in each fold, on all six regions, with the default epochs and learning
    rate. The control is tuned on the same responses, shuffled over sentences.
  purpose: exploration
  dataset: tuckute2024
  regions: []
  features:
    pythia-70m:
      kind: text
      scored: true
      model: EleutherAI/pythia-70m
    tuned:
      kind: brain_tuned
      scored: true
      of: pythia-70m
      permuted: false
      epochs: 2
      learning_rate: 5.0e-05
    tuned-on-permuted:
      kind: brain_tuned
      scored: true
      of: pythia-70m
      permuted: true
      epochs: 2
      learning_rate: 5.0e-05
    pythia-70m-untrained:
      kind: untrained
      scored: true
      of: pythia-70m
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
  variants: {}
  contrasts:
    - kind: pair
      of: [tuned]
      regions: []
      where: {}
      estimand: brain_tuned_vs_base
      datasets: []
      pool: true
      over: [pythia-70m]
    - kind: pair
      of: [tuned]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [tuned-on-permuted]
  seed: 0
chosen: [schema_version, purpose, dataset, features.pythia-70m.kind, features.pythia-70m.model, features.tuned.kind,
  features.tuned.of, features.tuned-on-permuted.kind, features.tuned-on-permuted.of, features.tuned-on-permuted.permuted,
  protocol.pooling]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
models:
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 6c3934a5f757c3bd421823e5924e793b20d20eb4c1b5c60f96a942543535a7de
stored_effects:
  - value: -0.150465
    se: 0.0738025
    ci: [-0.317418, 0.016487]
    df: 9.0
    estimand: brain_tuned_vs_base
    label: tuned over pythia-70m
    over: held-out stimuli
    difference:
      value: -0.040753
      se: 0.0200577
      ci: [-0.086126, 0.004621]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: tuned over pythia-70m
    variant: primary
    region: lang_LH_netw
  - value: -0.020847
    se: 0.0855867
    ci: [-0.214458, 0.172763]
    df: 9.0
    estimand: source_vs_control
    label: tuned over tuned-on-permuted
    over: held-out stimuli
    difference:
      value: -0.005287
      se: 0.022
      ci: [-0.055055, 0.04448]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: tuned over tuned-on-permuted
    variant: primary
    region: lang_LH_netw
checksum: 6b4b3ba605cc174a7caa27cc690ccad6c309ba017ceedc567b30bbfa068d761b
