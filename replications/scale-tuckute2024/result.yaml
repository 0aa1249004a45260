# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on the Tuckute sentences
  note: Two variants control for width. After Lin, Zhu and Schuler (2025), one takes the gain over
    the mean of three untrained twins. The other projects every model to one width.
  purpose: evidence
  dataset: tuckute2024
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
      width: 192
      split: grouped
      folds: 10
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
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
    no-start-token:
      start_token: false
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
      parameters: []
      depth: 0.5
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
      parameters: []
      depth: 0.5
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
      parameters: []
    - kind: interior_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: middle_vs_last
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: middle_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: peak_depth
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
      parameters: []
    - kind: pair
      of: [gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
      over: [gpt2-untrained]
    - kind: pair
      of: [gpt2-medium]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
      over: [gpt2-medium-untrained]
    - kind: pair
      of: [gpt2-large]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
      over: [gpt2-large-untrained]
    - kind: pair
      of: [pythia-70m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
      over: [pythia-70m-untrained]
    - kind: pair
      of: [pythia-160m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
      over: [pythia-160m-untrained]
    - kind: pair
      of: [pythia-410m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      caveats: []
      parameters: []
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
  features.pythia-410m-untrained.of, variants.over-twin.subtract_twin, variants.one-width.width, variants.mean-pooling.pooling,
  variants.no-start-token.start_token, variants.unscaled.standardise]
engine: 4
data:
  citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
  description: 1,000 read sentences, language regions averaged over participants
  rows: 1000
  targets: 6
  checksums:
    bold_response_LH.csv: 7b794f7efbd2abd76012d629e4f7a19bb758bb0a85a1fae8c50e8fadd52f1e0f
models:
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
    layers: 12
    width: 768
    perplexity: 356.83
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
    perplexity: 305.17
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
    perplexity: 297.99
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
    perplexity: 807.97
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
    perplexity: 550.39
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
    perplexity: 392.71
confounds:
  confounds: [words, characters, position]
scoring:
  primary:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  over-twin:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  one-width:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  mean-pooling:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  no-start-token:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
  unscaled:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: lang_LH_netw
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
  scores.csv: 0d5130e950ff89f0fd306d796e1c2d93c36fda20da844f051b0268eb01159b6f
  replicates.csv.gz: c3b628a3daa86a8e90ae831d7f803f021e3c7e586b213fdb4777f5ca72574ded
checksum: d1a03e645a305dbe00b0c532c0654f0b188eb145aab32d267111b316e9c68ede
