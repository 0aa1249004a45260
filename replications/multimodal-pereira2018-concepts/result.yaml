# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Vision-language models on Pereira's concepts
  purpose: evidence
  dataset: pereira2018-concepts
  regions: []
  features:
    smolvlm:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolVLM-256M-Instruct
      layers: []
      files: []
      twins: 0
    smollm2-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M-Instruct
      layers: []
      files: []
    smolvlm-500m:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolVLM-500M-Instruct
      layers: []
      files: []
      twins: 0
    smollm2-360m-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-360M-Instruct
      layers: []
      files: []
    smollm2-instruct-untrained:
      kind: untrained
      scored: true
      of: smollm2-instruct
    smollm2-360m-instruct-untrained:
      kind: untrained
      scored: true
      of: smollm2-360m-instruct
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
  caveats: []
  contrasts:
    - kind: pair
      of: [smolvlm]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [smollm2-instruct]
      also_differs: SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further
        training, so it has also seen more text and more instructions.
    - kind: pair
      of: [smolvlm-500m]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [smollm2-360m-instruct]
      also_differs: SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further
        training, so it has also seen more text and more instructions.
    - kind: interior_vs_last
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: interior_vs_first
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_last
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_first
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: peak_depth
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
  predictions: []
  seed: 0
chosen: [schema_version, dataset, features.smolvlm.kind, features.smolvlm.model, features.smolvlm.twins,
  features.smollm2-instruct.kind, features.smollm2-instruct.model, features.smolvlm-500m.kind, features.smolvlm-500m.model,
  features.smolvlm-500m.twins, features.smollm2-360m-instruct.kind, features.smollm2-360m-instruct.model]
engine: 4
data:
  citation: Pereira et al. (2018), doi:10.1038/s41467-018-03068-4; voxels from Hollenstein et al.
    (2019), doi:10.18653/v1/K19-1050
  description: 15 participants, 180 concepts, 500 random voxels each
  rows: 180
  targets: 7500
  checksums:
    scaled_500_pereira_targets_M01.txt: cd444c340bf35a95921bf318e5cc24cd92958e571ac47cef8955eb58916d6ad4
    scaled_500_pereira_targets_M02.txt: baa4d2b99f02d1300b0ea508461b7982c360f61f6fab1a5843291d9a0c9a6951
    scaled_500_pereira_targets_M03.txt: 8b9e3a6725560b4fb2b3c210d61a1e12203aa4b6909a4395c383a8ef9d14f0f2
    scaled_500_pereira_targets_M04.txt: 88d568a0d9c69782913ec65f167468cf3c49ab35dab6c0cc61173fcdf396169d
    scaled_500_pereira_targets_M05.txt: 55f1a878cac75bd068a15fa98125ac2e47838f11e9e74b28b6a6aac9e17f19de
    scaled_500_pereira_targets_M06.txt: c9ae1b7b1b864b6f6bb7b686ced6d2fd7a6936aa2780c56f9010a2c031c4cc90
    scaled_500_pereira_targets_M07.txt: da7db277c8b08894d9cd225643268f71ba130e4f72d1460278531873d1957440
    scaled_500_pereira_targets_M08.txt: 58c80941b99c8d1fd946e513ec08b4d8bd39d828a78b7dbb031b330dda309233
    scaled_500_pereira_targets_M09.txt: 952183a86918b41ca242f096bfca4ea726a960b199b0a6688849f5ed44691292
    scaled_500_pereira_targets_M10.txt: 59ce873407453b50533258a6b90e1386de1448aef1cdc63274afc82c21701305
    scaled_500_pereira_targets_M13.txt: b8948466c1ace3f7eb6cd951450c5fa02a95569beba681f57332a2a82bef1402
    scaled_500_pereira_targets_M14.txt: 55c5e01bcffec704eec643afd6b570a60d3cc9097d02f334d4b3fe1487882b73
    scaled_500_pereira_targets_M15.txt: 40baf29fb3089841679ed6b2357283f45d7b16269ea1148821492c909d579c0b
    scaled_500_pereira_targets_M16.txt: 38980401f664bc35302880ee26e3fbb0dac1f792954e7629188b4bb0633d2289
    scaled_500_pereira_targets_M17.txt: 7c87cd428296a5fac7936c6bb97f18afecdbacb54336a95366aa583c20cb25a6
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
  smolvlm-500m:
    model: HuggingFaceTB/SmolVLM-500M-Instruct
    revision: 753c1752602b5e739af7a7fa6947a635051897a3
    parameters: 409252800
    layers: 32
    width: 960
  smollm2-360m-instruct:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    parameters: 361821120
    layers: 32
    width: 960
confounds:
  confounds: [words, characters, position, frequency]
scoring:
  primary:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: random voxels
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
  scores.csv: 4751b791e38ed3b301828b342843de98c662626f6397ec390101a21c749c05ca
  replicates.csv.gz: 41a8fec964a1e2865d20f64912dcbe5de7d93025652309ace3ee68624dab7c3f
checksum: 8c2fefdf647a5e31b1e814968f81b48ff80aef07e3d82a458d477307ea32cb40
