# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Is the middle layers' advantage an artefact?
  note: Each variant removes one possible cause. Run it on any text model with --model. Its primary
    protocol repeats part of scale-tuckute2024, so it counts in no synthesis.
  purpose: check
  dataset: tuckute2024
  regions: []
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
    confounds:
      kind: confounds
      scored: true
      use: [words, characters, tokens]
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
    before-final-norm:
      start_token: true
      final_norm: false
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
    without-confounds:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
      standardise: true
      remove_confounds: true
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
    over-twin:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
      standardise: true
      remove_confounds: false
      subtract_twin: true
      split: grouped
      folds: 10
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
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
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.model, features.confounds.kind,
  features.confounds.use, features.confounds.of, protocol.depths, variants.before-final-norm.final_norm,
  variants.before-final-norm.depths, variants.without-confounds.depths, variants.without-confounds.remove_confounds,
  variants.over-twin.depths, variants.over-twin.subtract_twin, variants.mean-pooling.pooling, variants.mean-pooling.depths]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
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
  scores.csv: 1d7b3429114517c02c50cf41bde8b23c4cb95ac30a9980c412abc33a1af40420
stored_effects:
  - value: 0.227278
    se: 0.0807529
    ci: [0.044602, 0.409954]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.072221
      se: 0.0229851
      ci: [0.020225, 0.124217]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: lang_LH_netw
  - value: 0.034445
    se: 0.0518269
    ci: [-0.082796, 0.151685]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.012028
      se: 0.0184315
      ci: [-0.029667, 0.053723]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: lang_LH_netw
  - value: 0.255908
    se: 0.0897286
    ci: [0.052928, 0.458888]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.080209
      se: 0.0242501
      ci: [0.025352, 0.135067]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: before-final-norm
    region: lang_LH_netw
  - value: 0.034445
    se: 0.0518269
    ci: [-0.082796, 0.151685]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.012028
      se: 0.0184315
      ci: [-0.029667, 0.053723]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: before-final-norm
    region: lang_LH_netw
  - value: 0.300579
    se: 0.142781
    ci: [-0.022414, 0.623573]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.069771
      se: 0.0322627
      ci: [-0.003212, 0.142754]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: without-confounds
    region: lang_LH_netw
  - value: 0.11513
    se: 0.0807997
    ci: [-0.067651, 0.297912]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.029227
      se: 0.0207173
      ci: [-0.017639, 0.076092]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: without-confounds
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.066454
      se: 0.024857
      ci: [0.010224, 0.122685]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: lang_LH_netw
  - value: 0.166409
    se: 0.138696
    ci: [-0.147344, 0.480162]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.021501
      se: 0.0185898
      ci: [-0.020552, 0.063554]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: lang_LH_netw
  - value: 0.111842
    se: 0.0859483
    ci: [-0.082586, 0.306271]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.035074
      se: 0.022733
      ci: [-0.016351, 0.0865]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.116026
    se: 0.0578868
    ci: [-0.014923, 0.246975]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.036312
      se: 0.0176242
      ci: [-0.003557, 0.07618]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: mean-pooling
    region: lang_LH_netw
checksum: f0091601dd766a2798c4ef533cc4813f8e0cff0de5eff672ec69e8f10ef0806f
