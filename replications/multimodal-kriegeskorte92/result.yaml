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
      layers: []
      files: []
    vit:
      kind: image
      scored: true
      model: google/vit-base-patch16-224
      layers: []
      files: []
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
    mean-pooling:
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
    unscaled:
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
    mean-unscaled:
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
  caveats: []
  contrasts:
    - kind: pair
      of: [siglip]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [vit]
      also_differs: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images.
        Only ViT has a class token.
    - kind: interior_vs_last
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: interior_vs_first
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_last
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_first
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: peak_depth
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
  predictions: []
  seed: 0
chosen: [schema_version, dataset, features.siglip.kind, features.siglip.model, features.vit.kind,
  features.vit.model, measure.kind, variants.mean-pooling.pooling, variants.unscaled.standardise,
  variants.mean-unscaled.pooling, variants.mean-unscaled.standardise]
engine: 4
data:
  citation: Kriegeskorte et al. (2008), doi:10.1016/j.neuron.2008.10.043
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
confounds:
  confounds: [pixels]
scoring:
  primary:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  mean-pooling:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  unscaled:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  mean-unscaled:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
versions:
  litreview: 0.1.0
  torch: 2.14.1
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.1.0
  timm: 1.1.0
  torchvision: 0.29.1
files:
  scores.csv: b132cbfe8865fe3410a80a08893ff7836271a315fcac91d0d42d627511810fc4
  replicates.csv.gz: 0cd145d959c40750c41f5d638ba1540fbb329666b3f7efa83dfd783563f2cee1
checksum: cddf2dcfee396058a8ae121cc19b4fd5bfcaa4c283b5e7a0ef57eef305636559
