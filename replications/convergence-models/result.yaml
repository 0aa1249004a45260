# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Whether larger models converge on each other
  note: Each GPT-2 is compared with each Pythia on the Tuckute sentences; no response is used. The
    first slope pairs the families size by size, and the second holds the largest Pythia fixed.
  purpose: exploration
  dataset: tuckute2024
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
      scored: false
      model: EleutherAI/pythia-70m
    pythia-160m:
      kind: text
      scored: false
      model: EleutherAI/pythia-160m
    pythia-410m:
      kind: text
      scored: false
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
    kind: mutual_knn
    metric: r
    against: [pythia-70m, pythia-160m, pythia-410m]
    neighbours: 10
  protocol:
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
  variants:
    cka:
      measure:
        kind: cka
        metric: r
        against: [pythia-70m, pythia-160m, pythia-410m]
        neighbours: 10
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
    unscaled:
      pooling: mean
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
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: [pythia-70m, pythia-160m, pythia-410m]
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: [pythia-410m]
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
  seed: 0
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.model, features.gpt2-medium.kind,
  features.gpt2-medium.model, features.gpt2-large.kind, features.gpt2-large.model, features.pythia-70m.kind,
  features.pythia-70m.scored, features.pythia-70m.model, features.pythia-160m.kind, features.pythia-160m.scored,
  features.pythia-160m.model, features.pythia-410m.kind, features.pythia-410m.scored, features.pythia-410m.model,
  features.gpt2-untrained.kind, features.gpt2-untrained.of, features.confounds.kind, controls, measure.kind,
  measure.against, protocol.pooling, protocol.depths, variants.cka.measure.kind, variants.cka.measure.against,
  variants.cka.pooling, variants.cka.depths, variants.unscaled.pooling, variants.unscaled.depths,
  variants.unscaled.standardise]
engine: 2
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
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
  scores.csv: 91ec7c9ca7bfacd85b3672127179d1ba70428d2a22ada3b776a40416b68926ce
stored_effects:
  - value: 0.28654
    se: 0.0363249
    ci: [0.210511, 0.362569]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M, against pythia-70m to pythia-410m
    over: stimuli
    difference:
      value: 0.166663
      se: 0.0207393
      ci: [0.123255, 0.210071]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: pythia-70m, pythia-160m and pythia-410m
  - value: -0.002583
    se: 0.023513
    ci: [-0.051796, 0.04663]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M (pythia-410m)
    over: stimuli
    difference:
      value: -0.001682
      se: 0.0154157
      ci: [-0.033948, 0.030583]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2 (pythia-410m)
    variant: primary
    region: pythia-410m
  - value: 0.123252
    se: 0.0059093
    ci: [0.110884, 0.13562]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M, against pythia-70m to pythia-410m
    over: stimuli
    difference:
      value: 0.103893
      se: 0.00476138
      ci: [0.093927, 0.113859]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: unbiased CKA
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: cka
    region: pythia-70m, pythia-160m and pythia-410m
  - value: -0.010624
    se: 0.00181542
    ci: [-0.014424, -0.006824]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M (pythia-410m)
    over: stimuli
    difference:
      value: -0.009465
      se: 0.0016119
      ci: [-0.012839, -0.006092]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: unbiased CKA
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2 (pythia-410m)
    variant: cka
    region: pythia-410m
  - value: 0.323498
    se: 0.0295884
    ci: [0.261568, 0.385427]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M, against pythia-70m to pythia-410m
    over: stimuli
    difference:
      value: 0.179295
      se: 0.0141892
      ci: [0.149596, 0.208993]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: unscaled
    region: pythia-70m, pythia-160m and pythia-410m
  - value: 0.021005
    se: 0.0205911
    ci: [-0.022092, 0.064103]
    df: 19.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M (pythia-410m)
    over: stimuli
    difference:
      value: 0.013224
      se: 0.0129942
      ci: [-0.013973, 0.040421]
      df: 19.0
    datasets: [tuckute2024]
    protocol:
      metric: share of 10 nearest neighbours
      split: layers chosen on one half of the stimuli and scored on the other
      ceiling: not normalised
    source: rerun
    of: GPT-2 (pythia-410m)
    variant: unscaled
    region: pythia-410m
checksum: 961be77454aeba05461d885285f2fbefaf00f37cce46cc2c62444d0c34a4399c
