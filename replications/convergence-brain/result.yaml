# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Whether larger models converge on the brain's patterns
  note: Unbiased CKA and mutual neighbours between each model and each participant's voxels.
  purpose: exploration
  dataset: pereira2018-concepts
  regions: []
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
    gpt2-medium:
      kind: text
      scored: true
      model: openai-community/gpt2-medium
    gpt2-large:
      kind: text
      scored: true
      model: openai-community/gpt2-large
    pythia-70m:
      kind: text
      scored: true
      model: EleutherAI/pythia-70m
    pythia-160m:
      kind: text
      scored: true
      model: EleutherAI/pythia-160m
    pythia-410m:
      kind: text
      scored: true
      model: EleutherAI/pythia-410m
    gpt2-untrained:
      kind: untrained
      scored: true
      of: gpt2
    confounds:
      kind: confounds
      scored: true
      use: []
      language: en
  controls: false
  measure:
    kind: cka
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
    neighbours:
      measure:
        kind: mutual_knn
        metric: r
        against: []
        neighbours: 10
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
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_parameters
      of: [pythia-70m, pythia-160m, pythia-410m]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: Pythia
      each_against: []
    - kind: pair
      of: [gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-untrained]
  seed: 0
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.model, features.gpt2-medium.kind,
  features.gpt2-medium.model, features.gpt2-large.kind, features.gpt2-large.model, features.pythia-70m.kind,
  features.pythia-70m.model, features.pythia-160m.kind, features.pythia-160m.model, features.pythia-410m.kind,
  features.pythia-410m.model, features.gpt2-untrained.kind, features.gpt2-untrained.of, features.confounds.kind,
  controls, measure.kind, protocol.depths, variants.neighbours.measure.kind, variants.neighbours.depths]
engine: 2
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
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 9c3dede87b8f4bab5ba8b98550a5229c3e4e89fd59accdab21de8244d42bcd5d
stored_effects:
  - value: 0.24361
    se: 0.185475
    ci: [-0.147982, 0.635203]
    df: 16.845
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 15
    over: stimuli and participants
    difference:
      value: 0.005843
      se: 0.00407959
      ci: [-0.002736, 0.014422]
      df: 17.759
    datasets: [pereira2018-concepts]
    protocol:
      metric: unbiased CKA
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: random voxels
  - estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 15
    over: stimuli and participants
    difference:
      value: 0.01639
      se: 0.00644679
      ci: [0.002797, 0.029983]
      df: 17.14
    datasets: [pereira2018-concepts]
    protocol:
      metric: unbiased CKA
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: random voxels
  - estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    n: 15
    over: stimuli and participants
    difference:
      value: 0.017038
      se: 0.0094259
      ci: [-0.002917, 0.036993]
      df: 16.268
    datasets: [pereira2018-concepts]
    protocol:
      metric: unbiased CKA
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: primary
    region: random voxels
  - value: 0.045299
    se: 0.0835837
    ci: [-0.129981, 0.220579]
    df: 18.475
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 15
    over: stimuli and participants
    difference:
      value: 0.00306
      se: 0.00564988
      ci: [-0.008788, 0.014908]
      df: 18.484
    datasets: [pereira2018-concepts]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: neighbours
    region: random voxels
  - value: 0.049651
    se: 0.151744
    ci: [-0.269572, 0.368875]
    df: 17.674
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 15
    over: stimuli and participants
    difference:
      value: 0.003138
      se: 0.00963361
      ci: [-0.017129, 0.023406]
      df: 17.659
    datasets: [pereira2018-concepts]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: neighbours
    region: random voxels
  - value: 0.118341
    se: 0.104302
    ci: [-0.101441, 0.338123]
    df: 17.285
    estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    n: 15
    over: stimuli and participants
    difference:
      value: 0.007407
      se: 0.00664816
      ci: [-0.006602, 0.021417]
      df: 17.27
    datasets: [pereira2018-concepts]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: neighbours
    region: random voxels
checksum: ebc28c907c3efe082839be41fface21ed152e2e90247e5946e2ec95ee571e7d5
