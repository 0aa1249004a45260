# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: SigLIP against ViT on Kriegeskorte's images
note: The same 92 objects as algonauts92, so the two are not independent.
dataset: kriegeskorte92
features:
  siglip: {kind: image, model: google/siglip-base-patch16-224}
  vit: {kind: image, model: google/vit-base-patch16-224}
measure: {kind: rsa}
variants:
  mean-pooling: {pooling: mean}
  unscaled: {standardise: false}
  mean-unscaled: {pooling: mean, standardise: false}
contrasts:
  - kind: pair
    of: siglip
    over: vit
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    also_differs: >-
      SigLIP learned from web image-text pairs and ViT from labelled ImageNet images. Only ViT has a
      class token.
  - {kind: interior_vs_last, of: [siglip, vit], hypothesis: H4}
  - {kind: interior_vs_first, of: [siglip, vit], hypothesis: H4}
  - {kind: middle_vs_last, of: [siglip, vit], hypothesis: H4}
  - {kind: middle_vs_first, of: [siglip, vit], hypothesis: H4}
  - {kind: peak_depth, of: [siglip, vit], hypothesis: H4}
