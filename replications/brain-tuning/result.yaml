# Written by `litreview replicate`.
schema_version: 1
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
      scored: true
      kind: text
      model: EleutherAI/pythia-70m
    tuned:
      scored: true
      kind: brain_tuned
      of: pythia-70m
      permuted: false
      epochs: 2
      learning_rate: 5.0e-05
    tuned-on-permuted:
      scored: true
      kind: brain_tuned
      of: pythia-70m
      permuted: true
      epochs: 2
      learning_rate: 5.0e-05
    pythia-70m-untrained:
      scored: true
      kind: untrained
      of: pythia-70m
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
      of: tuned
      over: pythia-70m
      estimand: brain_tuned_vs_base
    - regions: []
      kind: pair
      of: tuned
      over: tuned-on-permuted
      estimand: source_vs_control
  seed: 0
spec_digest: 257b544c0a3660ef4595faa0f51fb7c86325edf04be4f44872bfcfafac86fa39
scores_digest: 6c3934a5f757c3bd421823e5924e793b20d20eb4c1b5c60f96a942543535a7de
complete: true
failures: {}
warnings: []
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
  targets_set_aside: 0
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
  behavioural: false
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
device: cpu
maps: []
effects:
  - value: -0.150465
    se: 0.0738025
    ci: [-0.317418, 0.016487]
    df: 9.0
    estimand: brain_tuned_vs_base
    label: tuned over pythia-70m
    given_as: estimand
    squared: false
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
    pool: true
    of: tuned over pythia-70m
    variant: primary
    region: lang_LH_netw
    below_baseline: false
  - value: -0.020847
    se: 0.0855867
    ci: [-0.214458, 0.172763]
    df: 9.0
    estimand: source_vs_control
    label: tuned over tuned-on-permuted
    given_as: estimand
    squared: false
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
    pool: true
    of: tuned over tuned-on-permuted
    variant: primary
    region: lang_LH_netw
    below_baseline: false
