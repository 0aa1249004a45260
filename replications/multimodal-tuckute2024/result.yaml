# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: A vision-language model on the Tuckute sentences
  purpose: evidence
  dataset: tuckute2024
  regions: []
  features:
    smolvlm:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolVLM-256M-Instruct
    smollm2-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M-Instruct
    smollm2-untrained:
      kind: untrained
      scored: true
      of: smollm2-instruct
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
      of: [smolvlm]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      over: [smollm2-instruct]
      also_differs: SmolVLM's text model is SmolLM2-Instruct after further training, so it has also
        seen more text and more instructions. It is given no images here.
    - kind: middle_vs_last
      of: [smolvlm]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [smolvlm]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.smolvlm.kind, features.smolvlm.model, features.smollm2-instruct.kind,
  features.smollm2-instruct.model, features.smollm2-untrained.kind, features.smollm2-untrained.of,
  features.confounds.kind, controls, protocol.depths, variants.mean-pooling.pooling, variants.mean-pooling.depths,
  variants.no-start-token.start_token, variants.no-start-token.depths, variants.unscaled.depths, variants.unscaled.standardise]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
models:
  smolvlm:
    model: HuggingFaceTB/SmolVLM-256M-Instruct
    revision: d039ab0d4b9311b617e8ffec1d06c8464364aeb3
    parameters: 162974016
    layers: 30
    width: 576
  smollm2-instruct:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    parameters: 134515008
    layers: 30
    width: 576
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 95d81ec3457d1401df70446837e13638f063f456d19e07213116c45bc8731ee7
stored_effects:
  - value: -0.055661
    se: 0.0719371
    ci: [-0.218394, 0.107071]
    df: 9.0
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: smolvlm over smollm2-instruct
    over: held-out stimuli
    difference:
      value: -0.018814
      se: 0.024207
      ci: [-0.073574, 0.035946]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: SmolVLM's text model is SmolLM2-Instruct after further training, so it has also seen more
      text and more instructions. It is given no images here.
    of: smolvlm over smollm2-instruct
    variant: primary
    region: lang_LH_netw
  - value: 0.137657
    se: 0.113066
    ci: [-0.118116, 0.393429]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.043831
      se: 0.0337126
      ci: [-0.032432, 0.120094]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: primary
    region: lang_LH_netw
  - value: 0.116335
    se: 0.0718142
    ci: [-0.04612, 0.27879]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.037431
      se: 0.0227715
      ci: [-0.014082, 0.088943]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: primary
    region: lang_LH_netw
  - value: -0.026352
    se: 0.0725378
    ci: [-0.190443, 0.13774]
    df: 9.0
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: smolvlm over smollm2-instruct
    over: held-out stimuli
    difference:
      value: -0.008768
      se: 0.0242678
      ci: [-0.063666, 0.04613]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: SmolVLM's text model is SmolLM2-Instruct after further training, so it has also seen more
      text and more instructions. It is given no images here.
    of: smolvlm over smollm2-instruct
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.250708
    se: 0.111275
    ci: [-0.001014, 0.502431]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.074874
      se: 0.0262484
      ci: [0.015496, 0.134252]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.120506
    se: 0.0745984
    ci: [-0.048247, 0.289259]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.038332
      se: 0.0226161
      ci: [-0.012829, 0.089494]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.069926
    se: 0.134216
    ci: [-0.373543, 0.233691]
    df: 9.0
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: smolvlm over smollm2-instruct
    over: held-out stimuli
    difference:
      value: -0.021149
      se: 0.0403162
      ci: [-0.112351, 0.070052]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: SmolVLM's text model is SmolLM2-Instruct after further training, so it has also seen more
      text and more instructions. It is given no images here.
    of: smolvlm over smollm2-instruct
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.069633
    se: 0.093954
    ci: [-0.142906, 0.282172]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.021118
      se: 0.0283069
      ci: [-0.042917, 0.085152]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.090378
    se: 0.103405
    ci: [-0.143539, 0.324296]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.02713
      se: 0.0307897
      ci: [-0.042521, 0.096781]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.057187
    se: 0.093168
    ci: [-0.267947, 0.153574]
    df: 9.0
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: smolvlm over smollm2-instruct
    over: held-out stimuli
    difference:
      value: -0.019389
      se: 0.031044
      ci: [-0.089615, 0.050837]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    note: SmolVLM's text model is SmolLM2-Instruct after further training, so it has also seen more
      text and more instructions. It is given no images here.
    of: smolvlm over smollm2-instruct
    variant: unscaled
    region: lang_LH_netw
  - value: 0.149377
    se: 0.115563
    ci: [-0.112044, 0.410799]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.046901
      se: 0.0335605
      ci: [-0.029018, 0.122821]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: unscaled
    region: lang_LH_netw
  - value: 0.066932
    se: 0.058412
    ci: [-0.065205, 0.199069]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: smolvlm
    over: held-out stimuli
    difference:
      value: 0.021883
      se: 0.0188909
      ci: [-0.020851, 0.064618]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: smolvlm
    variant: unscaled
    region: lang_LH_netw
checksum: 487f82dc6a335373c97b554df095bb4feb2e6b5c0f92842862f8726464684acc
