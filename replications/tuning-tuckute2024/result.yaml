# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Instruction tuning on the Tuckute sentences
  purpose: evidence
  dataset: tuckute2024
  regions: []
  features:
    smollm2-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M-Instruct
    smollm2:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M
    smollm2-untrained:
      kind: untrained
      scored: true
      of: smollm2-instruct
    flan-t5-small:
      kind: text
      scored: true
      model: google/flan-t5-small
    flan-t5-small-untrained:
      kind: untrained
      scored: true
      of: flan-t5-small
    t5-small:
      kind: text
      scored: true
      model: google-t5/t5-small
    t5-small-untrained:
      kind: untrained
      scored: true
      of: t5-small
    confounds:
      kind: confounds
      scored: true
      use: []
      language: en
  controls: false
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
    - kind: pair
      of: [smollm2-instruct]
      hypothesis: H2
      regions: []
      where: {}
      estimand: instruction_tuned_vs_base
      datasets: []
      pool: true
      over: [smollm2]
      also_differs: Each model gets its own start token, and neither gets a chat template.
    - kind: pair
      of: [flan-t5-small]
      hypothesis: H2
      regions: []
      where: {}
      estimand: instruction_tuned_vs_base
      datasets: []
      pool: true
      over: [t5-small]
      also_differs: Flan-T5 starts from another T5 release, with other pretraining, gated activations
        and 8 layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    - kind: middle_vs_last
      of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.smollm2-instruct.kind, features.smollm2-instruct.model,
  features.smollm2.kind, features.smollm2.model, features.smollm2-untrained.kind, features.smollm2-untrained.of,
  features.flan-t5-small.kind, features.flan-t5-small.model, features.flan-t5-small-untrained.kind,
  features.flan-t5-small-untrained.of, features.t5-small.kind, features.t5-small.model, features.t5-small-untrained.kind,
  features.t5-small-untrained.of, features.confounds.kind, controls, protocol.depths, variants.mean-pooling.pooling,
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
  smollm2-instruct:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    parameters: 134515008
    layers: 30
    width: 576
  smollm2:
    model: HuggingFaceTB/SmolLM2-135M
    revision: 93efa2f097d58c2a74874c7e644dbc9b0cee75a2
    parameters: 134515008
    layers: 30
    width: 576
  flan-t5-small:
    model: google/flan-t5-small
    revision: 0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab
    parameters: 35332800
    layers: 8
    width: 512
  t5-small:
    model: google-t5/t5-small
    revision: df1b051c49625cf57a3d0d8d3863ed4d13564fe4
    parameters: 35330816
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
  scores.csv: 5c71aef3b18177d73bcbaf944064cb8d86c272574e878ee216eab8f1a16451a4
stored_effects:
  - value: -0.112638
    se: 0.0805886
    ci: [-0.294943, 0.069666]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    over: held-out stimuli
    difference:
      value: -0.041431
      se: 0.0303467
      ci: [-0.11008, 0.027218]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: primary
    region: lang_LH_netw
  - value: 0.030455
    se: 0.0640415
    ci: [-0.114417, 0.175327]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: flan-t5-small over t5-small
    over: held-out stimuli
    difference:
      value: 0.010533
      se: 0.0222488
      ci: [-0.039797, 0.060864]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    of: flan-t5-small over t5-small
    variant: primary
    region: lang_LH_netw
  - value: 0.159846
    se: 0.141601
    ci: [-0.160479, 0.48017]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.050123
      se: 0.0406853
      ci: [-0.041914, 0.14216]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: lang_LH_netw
  - value: 0.186026
    se: 0.11477
    ci: [-0.073601, 0.445653]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.059134
      se: 0.0363978
      ci: [-0.023203, 0.141472]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: lang_LH_netw
  - value: 0.018486
    se: 0.0426236
    ci: [-0.077935, 0.114907]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.00603
      se: 0.0137547
      ci: [-0.025085, 0.037145]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: primary
    region: lang_LH_netw
  - value: -0.145396
    se: 0.0493
    ci: [-0.256921, -0.033872]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: t5-small
    over: held-out stimuli
    difference:
      value: -0.04742
      se: 0.0148559
      ci: [-0.081026, -0.013814]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: primary
    region: lang_LH_netw
  - value: 0.081089
    se: 0.0876481
    ci: [-0.117185, 0.279363]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.026428
      se: 0.0277489
      ci: [-0.036345, 0.0892]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: lang_LH_netw
  - value: -0.065738
    se: 0.100339
    ci: [-0.29272, 0.161244]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    over: held-out stimuli
    difference:
      value: -0.02367
      se: 0.0358773
      ci: [-0.10483, 0.05749]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: lang_LH_netw
  - value: 0.345417
    se: 0.1159
    ci: [0.083232, 0.607602]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.096156
      se: 0.0254104
      ci: [0.038673, 0.153638]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: primary
    region: lang_LH_netw
  - value: 0.120442
    se: 0.0608462
    ci: [-0.017202, 0.258085]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: t5-small
    over: held-out stimuli
    difference:
      value: 0.034383
      se: 0.0139408
      ci: [0.002846, 0.065919]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: primary
    region: lang_LH_netw
  - value: -0.065496
    se: 0.0823631
    ci: [-0.251815, 0.120822]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    over: held-out stimuli
    difference:
      value: -0.02282
      se: 0.0282693
      ci: [-0.08677, 0.041129]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.000972
    se: 0.0439517
    ci: [-0.100398, 0.098454]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: flan-t5-small over t5-small
    over: held-out stimuli
    difference:
      value: -0.000358
      se: 0.0161744
      ci: [-0.036947, 0.036231]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    of: flan-t5-small over t5-small
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.243309
    se: 0.103979
    ci: [0.008092, 0.478525]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.073265
      se: 0.0260863
      ci: [0.014253, 0.132276]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.391888
    se: 0.17259
    ci: [0.001463, 0.782314]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.120449
      se: 0.0433275
      ci: [0.022436, 0.218463]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.046496
    se: 0.0483621
    ci: [-0.155898, 0.062907]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: -0.016381
      se: 0.0175983
      ci: [-0.056191, 0.023429]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.039414
    se: 0.0288803
    ci: [-0.104746, 0.025918]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: t5-small
    over: held-out stimuli
    difference:
      value: -0.01424
      se: 0.0103178
      ci: [-0.03758, 0.009101]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.07905
    se: 0.0723205
    ci: [-0.084551, 0.24265]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.025784
      se: 0.0227074
      ci: [-0.025584, 0.077151]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.088094
    se: 0.0604094
    ci: [-0.048561, 0.22475]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.031327
      se: 0.0209492
      ci: [-0.016063, 0.078718]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.186079
    se: 0.0714879
    ci: [0.024362, 0.347796]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.058439
      se: 0.0198793
      ci: [0.013469, 0.103409]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.064182
    se: 0.0671033
    ci: [-0.087617, 0.21598]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: t5-small
    over: held-out stimuli
    difference:
      value: 0.022019
      se: 0.0216365
      ci: [-0.026926, 0.070965]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.141228
    se: 0.0902064
    ci: [-0.345289, 0.062833]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    over: held-out stimuli
    difference:
      value: -0.047501
      se: 0.0294338
      ci: [-0.114085, 0.019083]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.077197
    se: 0.0815973
    ci: [-0.107389, 0.261783]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: flan-t5-small over t5-small
    over: held-out stimuli
    difference:
      value: 0.025072
      se: 0.0269627
      ci: [-0.035922, 0.086066]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    of: flan-t5-small over t5-small
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.162899
    se: 0.116776
    ci: [-0.101266, 0.427065]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.052107
      se: 0.0365096
      ci: [-0.030483, 0.134698]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.106271
    se: 0.115679
    ci: [-0.155413, 0.367955]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.034659
      se: 0.0369015
      ci: [-0.048818, 0.118136]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.220149
    se: 0.118151
    ci: [-0.487426, 0.047128]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: -0.066685
      se: 0.0346479
      ci: [-0.145064, 0.011694]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.042481
    se: 0.0387106
    ci: [-0.130051, 0.045088]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: t5-small
    over: held-out stimuli
    difference:
      value: -0.013914
      se: 0.0131444
      ci: [-0.043649, 0.015821]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.036396
    se: 0.0843253
    ci: [-0.154361, 0.227154]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.012389
      se: 0.0287128
      ci: [-0.052564, 0.077342]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.120272
    se: 0.0821329
    ci: [-0.065526, 0.306069]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.038957
      se: 0.0256695
      ci: [-0.019112, 0.097025]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.118193
    se: 0.100034
    ci: [-0.108098, 0.344485]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.030186
      se: 0.0266483
      ci: [-0.030096, 0.090469]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.087402
    se: 0.0575993
    ci: [-0.042896, 0.217701]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: t5-small
    over: held-out stimuli
    difference:
      value: 0.026834
      se: 0.0159975
      ci: [-0.009355, 0.063022]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.04036
    se: 0.117007
    ci: [-0.305048, 0.224328]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    over: held-out stimuli
    difference:
      value: -0.014367
      se: 0.0421505
      ci: [-0.109718, 0.080984]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.040289
    se: 0.055555
    ci: [-0.085385, 0.165963]
    df: 9.0
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: flan-t5-small over t5-small
    over: held-out stimuli
    difference:
      value: 0.013993
      se: 0.0190064
      ci: [-0.029003, 0.056988]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    of: flan-t5-small over t5-small
    variant: unscaled
    region: lang_LH_netw
  - value: 0.194497
    se: 0.153862
    ci: [-0.153562, 0.542557]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.06071
      se: 0.0428739
      ci: [-0.036278, 0.157697]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: unscaled
    region: lang_LH_netw
  - value: 0.22474
    se: 0.109471
    ci: [-0.0229, 0.47238]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    over: held-out stimuli
    difference:
      value: 0.071932
      se: 0.0335414
      ci: [-0.003944, 0.147808]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.026373
    se: 0.0432869
    ci: [-0.071549, 0.124294]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.008665
      se: 0.0138942
      ci: [-0.022766, 0.040096]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: unscaled
    region: lang_LH_netw
  - value: -0.149953
    se: 0.0662266
    ci: [-0.299768, -0.000138]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: t5-small
    over: held-out stimuli
    difference:
      value: -0.048751
      se: 0.019955
      ci: [-0.093893, -0.00361]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: unscaled
    region: lang_LH_netw
  - value: 0.074186
    se: 0.0735991
    ci: [-0.092306, 0.240679]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    over: held-out stimuli
    difference:
      value: 0.024559
      se: 0.0238554
      ci: [-0.029406, 0.078524]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: unscaled
    region: lang_LH_netw
  - value: -0.033637
    se: 0.0993203
    ci: [-0.258315, 0.191041]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    over: held-out stimuli
    difference:
      value: -0.012226
      se: 0.0362232
      ci: [-0.094168, 0.069717]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.351647
    se: 0.122978
    ci: [0.073451, 0.629844]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: flan-t5-small
    over: held-out stimuli
    difference:
      value: 0.098701
      se: 0.0271427
      ci: [0.0373, 0.160102]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: unscaled
    region: lang_LH_netw
  - value: 0.109718
    se: 0.0449416
    ci: [0.008053, 0.211383]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: t5-small
    over: held-out stimuli
    difference:
      value: 0.031314
      se: 0.0106439
      ci: [0.007235, 0.055392]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: unscaled
    region: lang_LH_netw
checksum: a8d1592fd04679908607adc64d535991081e99f9d8934c46f23c1403e8c30135
