# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Surprisal and reading times on Natural Stories
  note: Each model's surprisal is fitted in a band beside the words' length, frequency, position and
    closing punctuation. Earlier words count too, for spillover.
  purpose: exploration
  dataset: natural-stories
  regions: []
  features:
    gpt2:
      kind: text
      scored: false
      model: openai-community/gpt2
    gpt2-medium:
      kind: text
      scored: false
      model: openai-community/gpt2-medium
    gpt2-large:
      kind: text
      scored: false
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
    twin:
      kind: untrained
      scored: false
      of: gpt2
    baseline:
      kind: confounds
      scored: true
      use: [characters, frequency, position, punctuation]
      language: en
    gpt2-surprisal:
      kind: surprisal
      scored: false
      of: gpt2
      correct_whitespace: true
    gpt2-medium-surprisal:
      kind: surprisal
      scored: false
      of: gpt2-medium
      correct_whitespace: true
    gpt2-large-surprisal:
      kind: surprisal
      scored: false
      of: gpt2-large
      correct_whitespace: true
    pythia-70m-surprisal:
      kind: surprisal
      scored: false
      of: pythia-70m
      correct_whitespace: true
    pythia-160m-surprisal:
      kind: surprisal
      scored: false
      of: pythia-160m
      correct_whitespace: true
    pythia-410m-surprisal:
      kind: surprisal
      scored: false
      of: pythia-410m
      correct_whitespace: true
    twin-surprisal:
      kind: surprisal
      scored: false
      of: twin
      correct_whitespace: true
    with-gpt2:
      kind: banded
      scored: true
      of: [gpt2-surprisal, baseline]
      candidates: 30
    with-gpt2-medium:
      kind: banded
      scored: true
      of: [gpt2-medium-surprisal, baseline]
      candidates: 30
    with-gpt2-large:
      kind: banded
      scored: true
      of: [gpt2-large-surprisal, baseline]
      candidates: 30
    with-pythia-70m:
      kind: banded
      scored: true
      of: [pythia-70m-surprisal, baseline]
      candidates: 30
    with-pythia-160m:
      kind: banded
      scored: true
      of: [pythia-160m-surprisal, baseline]
      candidates: 30
    with-pythia-410m:
      kind: banded
      scored: true
      of: [pythia-410m-surprisal, baseline]
      candidates: 30
    with-twin:
      kind: banded
      scored: true
      of: [twin-surprisal, baseline]
      candidates: 30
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
    kept_context: 128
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
  contrasts:
    - kind: pair
      of: [with-gpt2]
      regions: []
      where: {}
      estimand: model_vs_confounds
      datasets: []
      pool: true
      over: [baseline]
    - kind: pair
      of: [with-pythia-70m]
      regions: []
      where: {}
      estimand: model_vs_confounds
      datasets: []
      pool: true
      over: [baseline]
    - kind: pair
      of: [with-gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [with-twin]
    - kind: per_tenfold_parameters
      of: [with-gpt2, with-gpt2-medium, with-gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_parameters
      of: [with-pythia-70m, with-pythia-160m, with-pythia-410m]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: Pythia
      each_against: []
  seed: 0
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.scored, features.gpt2.model,
  features.gpt2-medium.kind, features.gpt2-medium.scored, features.gpt2-medium.model, features.gpt2-large.kind,
  features.gpt2-large.scored, features.gpt2-large.model, features.pythia-70m.kind, features.pythia-70m.scored,
  features.pythia-70m.model, features.pythia-160m.kind, features.pythia-160m.scored, features.pythia-160m.model,
  features.pythia-410m.kind, features.pythia-410m.scored, features.pythia-410m.model, features.twin.kind,
  features.twin.scored, features.twin.of, features.baseline.kind, features.baseline.use, features.gpt2-surprisal.kind,
  features.gpt2-surprisal.scored, features.gpt2-surprisal.of, features.gpt2-medium-surprisal.kind,
  features.gpt2-medium-surprisal.scored, features.gpt2-medium-surprisal.of, features.gpt2-large-surprisal.kind,
  features.gpt2-large-surprisal.scored, features.gpt2-large-surprisal.of, features.pythia-70m-surprisal.kind,
  features.pythia-70m-surprisal.scored, features.pythia-70m-surprisal.of, features.pythia-160m-surprisal.kind,
  features.pythia-160m-surprisal.scored, features.pythia-160m-surprisal.of, features.pythia-410m-surprisal.kind,
  features.pythia-410m-surprisal.scored, features.pythia-410m-surprisal.of, features.twin-surprisal.kind,
  features.twin-surprisal.scored, features.twin-surprisal.of, features.with-gpt2.kind, features.with-gpt2.of,
  features.with-gpt2-medium.kind, features.with-gpt2-medium.of, features.with-gpt2-large.kind, features.with-gpt2-large.of,
  features.with-pythia-70m.kind, features.with-pythia-70m.of, features.with-pythia-160m.kind, features.with-pythia-160m.of,
  features.with-pythia-410m.kind, features.with-pythia-410m.of, features.with-twin.kind, features.with-twin.of,
  protocol.kept_context]
engine: 2
data:
  citation: Futrell et al. (2021), The Natural Stories corpus
  description: 10 stories, self-paced reading times averaged over 62 to 97 readers
  rows: 10256
  targets: 1
  checksums:
    processed_wordinfo.tsv: 047d2a0b84eff99d90535d1517f7fa7d466b81fbd60e990f2f08caac04d8aa56
    all_stories.tok: 0e4e9bd4708aaa01d8bea342696bb83cedff679c09184545483f6f3f4ba8aca3
  behavioural: true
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
  scores.csv: a033a8c4d040687a0ecb70a169d124e73e83cda236a2f2c45a0102528b76b987
stored_effects:
  - value: 0.0534
    se: 0.0172464
    ci: [0.014386, 0.092414]
    df: 9.0
    estimand: model_vs_confounds
    label: with-gpt2 over baseline
    over: held-out stimuli
    difference:
      value: 0.035087
      se: 0.0101651
      ci: [0.012092, 0.058082]
      df: 9.0
    datasets: [natural-stories]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-gpt2 over baseline
    variant: primary
    region: log self-paced time
  - value: 0.051562
    se: 0.0206586
    ci: [0.004829, 0.098295]
    df: 9.0
    estimand: model_vs_confounds
    label: with-pythia-70m over baseline
    over: held-out stimuli
    difference:
      value: 0.033848
      se: 0.0126431
      ci: [0.005247, 0.062448]
      df: 9.0
    datasets: [natural-stories]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-pythia-70m over baseline
    variant: primary
    region: log self-paced time
  - value: 0.031243
    se: 0.0168638
    ci: [-0.006905, 0.069392]
    df: 9.0
    estimand: trained_vs_untrained
    label: with-gpt2 over with-twin
    over: held-out stimuli
    difference:
      value: 0.020756
      se: 0.0107185
      ci: [-0.003491, 0.045003]
      df: 9.0
    datasets: [natural-stories]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-gpt2 over with-twin
    variant: primary
    region: log self-paced time
  - value: 0.000178
    se: 0.00440696
    ci: [-0.009791, 0.010148]
    df: 9.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.000121
      se: 0.002975
      ci: [-0.006609, 0.006851]
      df: 9.0
    datasets: [natural-stories]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: log self-paced time
  - value: 0.001208
    se: 0.00773738
    ci: [-0.016295, 0.018712]
    df: 9.0
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.000814
      se: 0.00521665
      ci: [-0.010987, 0.012615]
      df: 9.0
    datasets: [natural-stories]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: log self-paced time
checksum: 5bb7d7cfc7f6ffa602db4739e3637f269249b79e1d0ac12cac48774496ceb48a
