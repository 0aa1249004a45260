# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Surprisal and reading times on the UCL sentences
  note: Each model's surprisal is fitted in a band beside the words' length, frequency, position and
    closing punctuation. Earlier words count too, for spillover.
  purpose: exploration
  dataset: ucl-reading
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
  features.with-pythia-410m.kind, features.with-pythia-410m.of, features.with-twin.kind, features.with-twin.of]
engine: 2
data:
  citation: Frank et al. (2013); means from de Varda et al. (2023), doi:10.3758/s13428-023-02261-8
  description: 205 sentences, eye-tracking and self-paced reading times averaged over readers
  rows: 1931
  targets: 4
  checksums:
    all_measures.csv: db3ccd106220e1e3d7d64871b5f7c05a9d159ef4cb639f985b792d559686f7f6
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
  scores.csv: 567093fbb031be262119587165d42d54598d628abc2225243bcb52897b0a0211
stored_effects:
  - value: 0.007801
    se: 0.0032621
    ci: [0.000421, 0.01518]
    df: 9.0
    estimand: model_vs_confounds
    label: with-gpt2 over baseline
    over: held-out stimuli
    difference:
      value: 0.00647
      se: 0.00275202
      ci: [0.000245, 0.012696]
      df: 9.0
    datasets: [ucl-reading]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-gpt2 over baseline
    variant: primary
    region: first-pass time
  - value: 0.006019
    se: 0.00355611
    ci: [-0.002025, 0.014064]
    df: 9.0
    estimand: model_vs_confounds
    label: with-pythia-70m over baseline
    over: held-out stimuli
    difference:
      value: 0.004988
      se: 0.00298348
      ci: [-0.001761, 0.011737]
      df: 9.0
    datasets: [ucl-reading]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-pythia-70m over baseline
    variant: primary
    region: first-pass time
  - value: 0.007473
    se: 0.00301774
    ci: [0.000646, 0.014299]
    df: 9.0
    estimand: trained_vs_untrained
    label: with-gpt2 over with-twin
    over: held-out stimuli
    difference:
      value: 0.006199
      se: 0.00254896
      ci: [0.000433, 0.011965]
      df: 9.0
    datasets: [ucl-reading]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: with-gpt2 over with-twin
    variant: primary
    region: first-pass time
  - value: 0.000522
    se: 0.00147892
    ci: [-0.002823, 0.003868]
    df: 9.0
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.000435
      se: 0.00122981
      ci: [-0.002347, 0.003217]
      df: 9.0
    datasets: [ucl-reading]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: first-pass time
  - value: 0.003656
    se: 0.00159314
    ci: [5.2e-05, 0.00726]
    df: 9.0
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.003043
      se: 0.00133606
      ci: [2.1e-05, 0.006066]
      df: 9.0
    datasets: [ucl-reading]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole passages
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: first-pass time
checksum: afc69df98a40077b6895a32dda26e9ac5961aa481354b00e15af2febb43f85e2
