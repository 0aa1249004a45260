# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: SigLIP against ViT on Kriegeskorte's images
  note: The same 92 objects as algonauts92, so the two are not independent.
  purpose: evidence
  dataset: kriegeskorte92
  regions: []
  features:
    siglip:
      kind: image
      scored: true
      model: google/siglip-base-patch16-224
    vit:
      kind: image
      scored: true
      model: google/vit-base-patch16-224
    siglip-untrained:
      kind: untrained
      scored: true
      of: siglip
    vit-untrained:
      kind: untrained
      scored: true
      of: vit
    confounds:
      kind: confounds
      scored: true
      use: []
      language: en
  controls: true
  measure:
    kind: rsa
    metric: r
    against: []
    neighbours: 10
  protocol:
    pooling: flatten
    start_token: true
    final_norm: true
    context: 512
    bidirectional_context: 32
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
  variants:
    mean-pooling:
      pooling: mean
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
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
    standardised:
      pooling: flatten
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
    mean-standardised:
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
    - kind: pair
      of: [siglip]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      over: [vit]
      also_differs: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images.
        Only ViT has a class token.
    - kind: middle_vs_last
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.siglip.kind, features.siglip.model, features.vit.kind,
  features.vit.model, measure.kind, protocol.pooling, protocol.standardise, variants.mean-pooling.pooling,
  variants.mean-pooling.standardise, variants.standardised.pooling, variants.standardised.standardise,
  variants.mean-standardised.pooling, variants.mean-standardised.standardise]
engine: 2
data:
  citation: Kriegeskorte et al. (2008)
  description: 4 viewers, the same 92 object images, RDMs of IT
  rows: 4186
  targets: 4
  checksums:
    92_brainRDMs.mat: 1743f90a15e895798a94318649e80e1123a7e5943a1703fa1dd7c31ea5780b7c
    Kriegeskorte_Neuron2008_supplementalData.mat: 06f21214399a5d43dc264eed19a7f4b8daf11c8622a59eec3e106064ce5e3504
models:
  siglip:
    model: google/siglip-base-patch16-224
    revision: 7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed
    parameters: 92884224
    layers: 12
    width: 768
  vit:
    model: google/vit-base-patch16-224
    revision: 3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3
    parameters: 86389248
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
  scores.csv: 5532c15f037200683ec4fca38c9b43e4e6fa8957c715e6736921f3b1e13427a2
stored_effects:
  - hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: siglip over vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.015496
      se: 0.0262052
      ci: [-0.038637, 0.069629]
      df: 23.603
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    note: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images. Only ViT
      has a class token.
    of: siglip over vit
    variant: primary
    region: IT
  - hypothesis: H4
    estimand: middle_vs_last
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: -0.058096
      se: 0.0233069
      ci: [-0.121858, 0.005665]
      df: 4.156
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: primary
    region: IT
  - hypothesis: H4
    estimand: middle_vs_last
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: -0.003029
      se: 0.00355923
      ci: [-0.011911, 0.005853]
      df: 5.553
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: primary
    region: IT
  - hypothesis: H4
    estimand: middle_vs_first
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: -0.080488
      se: 0.0392415
      ci: [-0.182231, 0.021254]
      df: 4.862
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: primary
    region: IT
  - hypothesis: H4
    estimand: middle_vs_first
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: -0.041463
      se: 0.0260596
      ci: [-0.105235, 0.022309]
      df: 5.997
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: primary
    region: IT
  - hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: siglip over vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.11201
      se: 0.0515383
      ci: [-0.008506, 0.232526]
      df: 7.41
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    note: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images. Only ViT
      has a class token.
    of: siglip over vit
    variant: mean-pooling
    region: IT
  - value: 0.516624
    se: 0.233966
    ci: [-0.051021, 1.084269]
    df: 6.219
    hypothesis: H4
    estimand: middle_vs_last
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.09769
      se: 0.0503624
      ci: [-0.031108, 0.226488]
      df: 5.087
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: mean-pooling
    region: IT
  - hypothesis: H4
    estimand: middle_vs_last
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.070262
      se: 0.0358244
      ci: [-0.005826, 0.146351]
      df: 15.636
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: mean-pooling
    region: IT
  - hypothesis: H4
    estimand: middle_vs_first
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.095605
      se: 0.0354774
      ci: [-0.004912, 0.196123]
      df: 3.806
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: mean-pooling
    region: IT
  - hypothesis: H4
    estimand: middle_vs_first
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: -0.004299
      se: 0.0195296
      ci: [-0.049946, 0.041348]
      df: 7.427
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: mean-pooling
    region: IT
  - value: 0.368598
    se: 0.149171
    ci: [0.035139, 0.702056]
    df: 9.766
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: siglip over vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.078518
      se: 0.0343372
      ci: [-0.009309, 0.166345]
      df: 5.085
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    note: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images. Only ViT
      has a class token.
    of: siglip over vit
    variant: standardised
    region: IT
  - value: 0.021709
    se: 0.116708
    ci: [-0.24602, 0.289439]
    df: 8.248
    hypothesis: H4
    estimand: middle_vs_last
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.004903
      se: 0.0262748
      ci: [-0.055069, 0.064876]
      df: 8.502
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: standardised
    region: IT
  - value: 0.020907
    se: 0.159397
    ci: [-0.364435, 0.40625]
    df: 6.316
    hypothesis: H4
    estimand: middle_vs_last
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.003602
      se: 0.0275301
      ci: [-0.062881, 0.070086]
      df: 6.346
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: standardised
    region: IT
  - value: 0.339834
    se: 0.13011
    ci: [0.004045, 0.675623]
    df: 4.935
    hypothesis: H4
    estimand: middle_vs_first
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.065783
      se: 0.0235891
      ci: [-0.001982, 0.133547]
      df: 3.685
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: standardised
    region: IT
  - value: 0.074215
    se: 0.0626977
    ci: [-0.06108, 0.20951]
    df: 13.149
    hypothesis: H4
    estimand: middle_vs_first
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.012453
      se: 0.00968637
      ci: [-0.008622, 0.033528]
      df: 12.154
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: standardised
    region: IT
  - value: 0.366496
    se: 0.203212
    ci: [-0.086724, 0.819716]
    df: 9.93
    hypothesis: H3
    estimand: multimodal_vs_unimodal
    label: siglip over vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.074291
      se: 0.0392019
      ci: [-0.015478, 0.16406]
      df: 8.336
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    note: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images. Only ViT
      has a class token.
    of: siglip over vit
    variant: mean-standardised
    region: IT
  - value: 0.227521
    se: 0.107771
    ci: [0.002582, 0.45246]
    df: 19.816
    hypothesis: H4
    estimand: middle_vs_last
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.052496
      se: 0.0271746
      ci: [-0.013851, 0.118842]
      df: 6.055
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: mean-standardised
    region: IT
  - value: 0.288292
    se: 0.185691
    ci: [-0.134967, 0.711551]
    df: 8.575
    hypothesis: H4
    estimand: middle_vs_last
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.047459
      se: 0.0316402
      ci: [-0.030629, 0.125548]
      df: 5.795
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: mean-standardised
    region: IT
  - value: 0.435621
    se: 0.143162
    ci: [0.084973, 0.786268]
    df: 5.976
    hypothesis: H4
    estimand: middle_vs_first
    label: siglip
    n: 4
    over: stimuli and participants
    difference:
      value: 0.091099
      se: 0.0333176
      ci: [-0.000135, 0.182333]
      df: 4.146
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: siglip
    variant: mean-standardised
    region: IT
  - value: 0.194335
    se: 0.0980965
    ci: [-0.026925, 0.415595]
    df: 9.177
    hypothesis: H4
    estimand: middle_vs_first
    label: vit
    n: 4
    over: stimuli and participants
    difference:
      value: 0.033468
      se: 0.0169462
      ci: [-0.008633, 0.075569]
      df: 5.648
    datasets: [kriegeskorte92]
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    source: rerun
    of: vit
    variant: mean-standardised
    region: IT
checksum: c81f77c33beff498527bf2bf97a7deb728c898813ce743413a020fc814683049
