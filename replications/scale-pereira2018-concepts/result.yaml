# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on Pereira's concepts
  note: Two variants control for width. After Lin, Zhu and Schuler (2025), one takes the gain over
    the mean of three untrained twins. The other projects every model to one width, which must be
    far below the number of training rows to change anything.
  purpose: evidence
  dataset: pereira2018-concepts
  regions: []
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
      layers: []
      files: []
      twins: 3
    gpt2-medium:
      kind: text
      scored: true
      model: openai-community/gpt2-medium
      layers: []
      files: []
      twins: 3
    gpt2-large:
      kind: text
      scored: true
      model: openai-community/gpt2-large
      layers: []
      files: []
      twins: 3
    pythia-70m:
      kind: text
      scored: true
      model: EleutherAI/pythia-70m
      layers: []
      files: []
      twins: 3
    pythia-160m:
      kind: text
      scored: true
      model: EleutherAI/pythia-160m
      layers: []
      files: []
      twins: 3
    pythia-410m:
      kind: text
      scored: true
      model: EleutherAI/pythia-410m
      layers: []
      files: []
      twins: 3
    gpt2-untrained:
      kind: untrained
      scored: true
      of: gpt2
    gpt2-medium-untrained:
      kind: untrained
      scored: true
      of: gpt2-medium
    gpt2-large-untrained:
      kind: untrained
      scored: true
      of: gpt2-large
    pythia-70m-untrained:
      kind: untrained
      scored: true
      of: pythia-70m
    pythia-160m-untrained:
      kind: untrained
      scored: true
      of: pythia-160m
    pythia-410m-untrained:
      kind: untrained
      scored: true
      of: pythia-410m
    gpt2-untrained-2:
      kind: untrained
      scored: true
      of: gpt2
      seed: 1
    gpt2-untrained-3:
      kind: untrained
      scored: true
      of: gpt2
      seed: 2
    gpt2-medium-untrained-2:
      kind: untrained
      scored: true
      of: gpt2-medium
      seed: 1
    gpt2-medium-untrained-3:
      kind: untrained
      scored: true
      of: gpt2-medium
      seed: 2
    gpt2-large-untrained-2:
      kind: untrained
      scored: true
      of: gpt2-large
      seed: 1
    gpt2-large-untrained-3:
      kind: untrained
      scored: true
      of: gpt2-large
      seed: 2
    pythia-70m-untrained-2:
      kind: untrained
      scored: true
      of: pythia-70m
      seed: 1
    pythia-70m-untrained-3:
      kind: untrained
      scored: true
      of: pythia-70m
      seed: 2
    pythia-160m-untrained-2:
      kind: untrained
      scored: true
      of: pythia-160m
      seed: 1
    pythia-160m-untrained-3:
      kind: untrained
      scored: true
      of: pythia-160m
      seed: 2
    pythia-410m-untrained-2:
      kind: untrained
      scored: true
      of: pythia-410m
      seed: 1
    pythia-410m-untrained-3:
      kind: untrained
      scored: true
      of: pythia-410m
      seed: 2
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
  variants:
    over-twin:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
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
    one-width:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      standardise: true
      remove_confounds: false
      subtract_twin: false
      width: 32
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
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      hypothesis: H1
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_parameters
      of: [pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H1
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
      family: Pythia
      each_against: []
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      hypothesis: H1
      regions: []
      where: {}
      estimand: per_tenfold_parameters_halfway
      datasets: []
      pool: true
      caveats: []
      depth: 0.5
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_parameters
      of: [pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H1
      regions: []
      where: {}
      estimand: per_tenfold_parameters_halfway
      datasets: []
      pool: true
      caveats: []
      depth: 0.5
      parameters: []
      family: Pythia
      each_against: []
    - kind: per_tenfold_perplexity
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_perplexity
      of: [pythia-70m, pythia-160m, pythia-410m]
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
      family: Pythia
      each_against: []
    - kind: interior_vs_last
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: interior_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_last
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: peak_depth
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: pair
      of: [gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [gpt2-untrained]
    - kind: pair
      of: [gpt2-medium]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [gpt2-medium-untrained]
    - kind: pair
      of: [gpt2-large]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [gpt2-large-untrained]
    - kind: pair
      of: [pythia-70m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [pythia-70m-untrained]
    - kind: pair
      of: [pythia-160m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [pythia-160m-untrained]
    - kind: pair
      of: [pythia-410m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      over: [pythia-410m-untrained]
  predictions: []
  seed: 0
chosen: [schema_version, dataset, features.gpt2.kind, features.gpt2.model, features.gpt2.twins, features.gpt2-medium.kind,
  features.gpt2-medium.model, features.gpt2-medium.twins, features.gpt2-large.kind, features.gpt2-large.model,
  features.gpt2-large.twins, features.pythia-70m.kind, features.pythia-70m.model, features.pythia-70m.twins,
  features.pythia-160m.kind, features.pythia-160m.model, features.pythia-160m.twins, features.pythia-410m.kind,
  features.pythia-410m.model, features.pythia-410m.twins, features.gpt2-untrained.kind, features.gpt2-untrained.of,
  features.gpt2-medium-untrained.kind, features.gpt2-medium-untrained.of, features.gpt2-large-untrained.kind,
  features.gpt2-large-untrained.of, features.pythia-70m-untrained.kind, features.pythia-70m-untrained.of,
  features.pythia-160m-untrained.kind, features.pythia-160m-untrained.of, features.pythia-410m-untrained.kind,
  features.pythia-410m-untrained.of, variants.over-twin.subtract_twin, variants.one-width.width]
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
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
    layers: 12
    width: 768
    perplexity: 2363366.19
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
    perplexity: 54077806632.86
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
    perplexity: 26300416.17
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
    perplexity: 9199474.91
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
    perplexity: 13904597.01
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
    perplexity: 3240967.87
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
  over-twin:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: random voxels
  one-width:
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
  scores.csv: 6062eee546ab068b42df4222dba611e95aba1cef8cc876962315bf5968a53691
  replicates.csv.gz: bc0b86ed2dde51683cf81f8dbd5856b8ebaaeda7823d49a018b277c7cfe25cc4
checksum: 5e850c181f12b9fb570cec6d3681ada71150c8af71034bd9942dd33ae79b2962
