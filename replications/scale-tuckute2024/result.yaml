# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on the Tuckute sentences
  note: 'After Lin and Schuler, two variants control for width: the gain over an untrained twin, and
    every model projected to one width.'
  purpose: evidence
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
    over-twin:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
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
      depths: 7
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
    no-start-token:
      start_token: false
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
      hypothesis: H1
      regions: []
      where: {}
      datasets: []
      pool: true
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
      parameters: []
      family: Pythia
      each_against: []
    - kind: per_tenfold_perplexity
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_perplexity
      of: [pythia-70m, pythia-160m, pythia-410m]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: Pythia
      each_against: []
    - kind: middle_vs_last
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: pair
      of: [gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-untrained]
    - kind: pair
      of: [gpt2-medium]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-medium-untrained]
    - kind: pair
      of: [gpt2-large]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-large-untrained]
    - kind: pair
      of: [pythia-70m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-70m-untrained]
    - kind: pair
      of: [pythia-160m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-160m-untrained]
    - kind: pair
      of: [pythia-410m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-410m-untrained]
  seed: 0
chosen: [schema_version, dataset, features.gpt2.kind, features.gpt2.model, features.gpt2-medium.kind,
  features.gpt2-medium.model, features.gpt2-large.kind, features.gpt2-large.model, features.pythia-70m.kind,
  features.pythia-70m.model, features.pythia-160m.kind, features.pythia-160m.model, features.pythia-410m.kind,
  features.pythia-410m.model, features.gpt2-untrained.kind, features.gpt2-untrained.of, features.gpt2-medium-untrained.kind,
  features.gpt2-medium-untrained.of, features.gpt2-large-untrained.kind, features.gpt2-large-untrained.of,
  features.pythia-70m-untrained.kind, features.pythia-70m-untrained.of, features.pythia-160m-untrained.kind,
  features.pythia-160m-untrained.of, features.pythia-410m-untrained.kind, features.pythia-410m-untrained.of,
  protocol.depths, variants.over-twin.depths, variants.over-twin.subtract_twin, variants.one-width.depths,
  variants.one-width.width, variants.mean-pooling.pooling, variants.mean-pooling.depths, variants.no-start-token.start_token,
  variants.no-start-token.depths, variants.unscaled.depths, variants.unscaled.standardise]
engine: 2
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
    perplexity: 392.7
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: be49d9e237e1c86c28976157eaf8e8e1d03f65ab879c496fbd3bc64f9d13f8be
stored_effects:
  - value: 0.070253
    se: 0.108279
    ci: [-0.17469, 0.315196]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.025966
      se: 0.0398674
      ci: [-0.064221, 0.116152]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: lang_LH_netw
  - value: 0.499373
    se: 0.119046
    ci: [0.230072, 0.768674]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.162536
      se: 0.0339743
      ci: [0.085681, 0.239391]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: lang_LH_netw
  - value: 0.838289
    se: 1.02043
    ci: [-1.470074, 3.146653]
    df: 9.0
    estimand: per_tenfold_perplexity
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.311487
      se: 0.374273
      ci: [-0.535177, 1.15815]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: lang_LH_netw
  - value: 1.142155
    se: 0.281024
    ci: [0.506435, 1.777876]
    df: 9.0
    estimand: per_tenfold_perplexity
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.373478
      se: 0.0800098
      ci: [0.192483, 0.554473]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: lang_LH_netw
  - value: 0.227278
    se: 0.0807529
    ci: [0.044602, 0.409954]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.072221
      se: 0.0229851
      ci: [0.020225, 0.124217]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: lang_LH_netw
  - value: 0.161345
    se: 0.0807196
    ci: [-0.021256, 0.343945]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.056694
      se: 0.0293673
      ci: [-0.00974, 0.123127]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: lang_LH_netw
  - value: 0.238169
    se: 0.150508
    ci: [-0.102303, 0.578641]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.077351
      se: 0.0464335
      ci: [-0.027689, 0.182391]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: lang_LH_netw
  - value: 0.140397
    se: 0.153516
    ci: [-0.20688, 0.487673]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.039598
      se: 0.0384068
      ci: [-0.047284, 0.126481]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: lang_LH_netw
  - value: -0.010167
    se: 0.123681
    ci: [-0.289954, 0.26962]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: -0.002744
      se: 0.0335191
      ci: [-0.07857, 0.073081]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: lang_LH_netw
  - value: 0.204883
    se: 0.0975817
    ci: [-0.015862, 0.425628]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.067112
      se: 0.0297568
      ci: [-0.000203, 0.134427]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: lang_LH_netw
  - value: 0.034445
    se: 0.0518269
    ci: [-0.082796, 0.151685]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.012028
      se: 0.0184315
      ci: [-0.029667, 0.053723]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: lang_LH_netw
  - value: 0.033338
    se: 0.0720738
    ci: [-0.129704, 0.19638]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.012476
      se: 0.0272271
      ci: [-0.049116, 0.074068]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: lang_LH_netw
  - value: -0.011071
    se: 0.0823863
    ci: [-0.197442, 0.1753]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: -0.004063
      se: 0.0301617
      ci: [-0.072294, 0.064167]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: lang_LH_netw
  - value: 0.009984
    se: 0.0707445
    ci: [-0.150051, 0.170019]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.003003
      se: 0.0212406
      ci: [-0.045046, 0.051053]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: lang_LH_netw
  - value: 0.015299
    se: 0.0561572
    ci: [-0.111737, 0.142336]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.004077
      se: 0.0150087
      ci: [-0.029875, 0.038029]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: lang_LH_netw
  - value: 0.073363
    se: 0.0683368
    ci: [-0.081226, 0.227951]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.025625
      se: 0.0232408
      ci: [-0.026949, 0.0782]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: lang_LH_netw
  - value: 0.480424
    se: 0.128489
    ci: [0.189762, 0.771086]
    df: 9.0
    estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    over: held-out stimuli
    difference:
      value: 0.137161
      se: 0.034246
      ci: [0.059691, 0.214631]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.65468
    se: 0.176422
    ci: [0.255586, 1.053774]
    df: 9.0
    estimand: trained_vs_untrained
    label: gpt2-medium over gpt2-medium-untrained
    over: held-out stimuli
    difference:
      value: 0.187037
      se: 0.0398208
      ci: [0.096956, 0.277118]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium over gpt2-medium-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.557809
    se: 0.194976
    ci: [0.116743, 0.998876]
    df: 9.0
    estimand: trained_vs_untrained
    label: gpt2-large over gpt2-large-untrained
    over: held-out stimuli
    difference:
      value: 0.161745
      se: 0.0504641
      ci: [0.047587, 0.275903]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large over gpt2-large-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.629258
    se: 0.251495
    ci: [0.060335, 1.19818]
    df: 9.0
    estimand: trained_vs_untrained
    label: pythia-70m over pythia-70m-untrained
    over: held-out stimuli
    difference:
      value: 0.125788
      se: 0.0378687
      ci: [0.040123, 0.211453]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m over pythia-70m-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.326114
    se: 0.240641
    ci: [-0.218254, 0.870481]
    df: 9.0
    estimand: trained_vs_untrained
    label: pythia-160m over pythia-160m-untrained
    over: held-out stimuli
    difference:
      value: 0.06733
      se: 0.040369
      ci: [-0.023991, 0.158651]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m over pythia-160m-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.889934
    se: 0.298192
    ci: [0.215378, 1.56449]
    df: 9.0
    estimand: trained_vs_untrained
    label: pythia-410m over pythia-410m-untrained
    over: held-out stimuli
    difference:
      value: 0.230005
      se: 0.0471898
      ci: [0.123254, 0.336756]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m over pythia-410m-untrained
    variant: primary
    region: lang_LH_netw
  - value: 0.234035
    se: 0.262322
    ci: [-0.359379, 0.827449]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.035341
      se: 0.0426117
      ci: [-0.061053, 0.131736]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.141454
      se: 0.0641655
      ci: [-0.003698, 0.286606]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.066454
      se: 0.024857
      ci: [0.010224, 0.122685]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.057676
      se: 0.0281377
      ci: [-0.005976, 0.121328]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.073575
      se: 0.047912
      ci: [-0.034809, 0.18196]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.012764
      se: 0.0458186
      ci: [-0.090885, 0.116413]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.000239
      se: 0.03514
      ci: [-0.079253, 0.079731]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: lang_LH_netw
  - value: 0.32701
    se: 0.236999
    ci: [-0.209119, 0.863139]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.053937
      se: 0.0352509
      ci: [-0.025806, 0.13368]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: lang_LH_netw
  - value: 0.166409
    se: 0.138696
    ci: [-0.147344, 0.480162]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.021501
      se: 0.0185898
      ci: [-0.020552, 0.063554]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: lang_LH_netw
  - value: 0.090201
    se: 0.205031
    ci: [-0.373611, 0.554013]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.013572
      se: 0.0329359
      ci: [-0.060934, 0.088078]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: lang_LH_netw
  - value: -0.013224
    se: 0.200422
    ci: [-0.466609, 0.440162]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: -0.001809
      se: 0.0270038
      ci: [-0.062896, 0.059278]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: lang_LH_netw
  - value: 0.007572
    se: 0.216699
    ci: [-0.482637, 0.49778]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.001101
      se: 0.0315411
      ci: [-0.07025, 0.072452]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: lang_LH_netw
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.011191
      se: 0.0192168
      ci: [-0.03228, 0.054663]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: lang_LH_netw
  - value: 0.197258
    se: 0.137029
    ci: [-0.112722, 0.507239]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.034618
      se: 0.0270866
      ci: [-0.026656, 0.095892]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: lang_LH_netw
  - value: 0.110765
    se: 0.102631
    ci: [-0.121402, 0.342932]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.041232
      se: 0.0375112
      ci: [-0.043624, 0.126088]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: one-width
    region: lang_LH_netw
  - value: 0.501929
    se: 0.114923
    ci: [0.241955, 0.761903]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.163486
      se: 0.0315714
      ci: [0.092067, 0.234905]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: one-width
    region: lang_LH_netw
  - value: 0.228363
    se: 0.0809839
    ci: [0.045164, 0.411561]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.071818
      se: 0.0230093
      ci: [0.019768, 0.123869]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: lang_LH_netw
  - value: 0.17931
    se: 0.0880365
    ci: [-0.019842, 0.378463]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.06217
      se: 0.0316013
      ci: [-0.009318, 0.133657]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: lang_LH_netw
  - value: 0.345745
    se: 0.121988
    ci: [0.069789, 0.621702]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.106632
      se: 0.0374959
      ci: [0.02181, 0.191453]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: lang_LH_netw
  - value: 0.180462
    se: 0.159484
    ci: [-0.180317, 0.541241]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.049473
      se: 0.0372841
      ci: [-0.03487, 0.133815]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: lang_LH_netw
  - value: -0.011688
    se: 0.107988
    ci: [-0.255975, 0.232599]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: -0.003145
      se: 0.0291715
      ci: [-0.069135, 0.062846]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: lang_LH_netw
  - value: 0.272791
    se: 0.104059
    ci: [0.037394, 0.508188]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.085458
      se: 0.029699
      ci: [0.018274, 0.152642]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: lang_LH_netw
  - value: 0.02491
    se: 0.0518733
    ci: [-0.092436, 0.142255]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.008654
      se: 0.0182522
      ci: [-0.032635, 0.049943]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: lang_LH_netw
  - value: 0.033031
    se: 0.0714093
    ci: [-0.128508, 0.19457]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.012306
      se: 0.0268334
      ci: [-0.048396, 0.073007]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: lang_LH_netw
  - value: -0.012851
    se: 0.0823069
    ci: [-0.199042, 0.17334]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: -0.004718
      se: 0.0301698
      ci: [-0.072967, 0.06353]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: lang_LH_netw
  - value: 0.00252
    se: 0.0716976
    ci: [-0.159671, 0.164711]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.000754
      se: 0.0214471
      ci: [-0.047763, 0.049271]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: lang_LH_netw
  - value: 0.017019
    se: 0.0573178
    ci: [-0.112643, 0.146681]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.004514
      se: 0.0152979
      ci: [-0.030093, 0.03912]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: lang_LH_netw
  - value: 0.069618
    se: 0.0650029
    ci: [-0.077429, 0.216665]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.024072
      se: 0.0216543
      ci: [-0.024914, 0.073057]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: lang_LH_netw
  - value: 0.080269
    se: 0.0761011
    ci: [-0.091884, 0.252421]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.027291
      se: 0.0273615
      ci: [-0.034605, 0.089187]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.220038
    se: 0.105909
    ci: [-0.019545, 0.459621]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.069931
      se: 0.0315752
      ci: [-0.001497, 0.141359]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.111842
    se: 0.0859483
    ci: [-0.082586, 0.306271]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.035074
      se: 0.022733
      ci: [-0.016351, 0.0865]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.20143
    se: 0.0685938
    ci: [0.04626, 0.3566]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.064077
      se: 0.0190871
      ci: [0.020899, 0.107255]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.137563
    se: 0.0739597
    ci: [-0.029745, 0.304872]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.045514
      se: 0.0228276
      ci: [-0.006126, 0.097153]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.014907
    se: 0.0622915
    ci: [-0.15582, 0.126006]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: -0.004155
      se: 0.0177926
      ci: [-0.044404, 0.036095]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.137222
    se: 0.105512
    ci: [-0.101462, 0.375907]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.039462
      se: 0.0294047
      ci: [-0.027056, 0.105981]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.146777
    se: 0.091047
    ci: [-0.059186, 0.352739]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.048698
      se: 0.0271115
      ci: [-0.012632, 0.110029]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.116026
    se: 0.0578868
    ci: [-0.014923, 0.246975]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.036312
      se: 0.0176242
      ci: [-0.003557, 0.07618]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.075788
    se: 0.0403332
    ci: [-0.015452, 0.167028]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.025635
      se: 0.0134148
      ci: [-0.004711, 0.055981]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.100382
    se: 0.0531097
    ci: [-0.01976, 0.220525]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.033823
      se: 0.0189288
      ci: [-0.008997, 0.076643]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: mean-pooling
    region: lang_LH_netw
  - value: -0.046566
    se: 0.0515513
    ci: [-0.163183, 0.070051]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: -0.013187
      se: 0.0145487
      ci: [-0.046099, 0.019724]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.033038
    se: 0.05284
    ci: [-0.086494, 0.15257]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.010002
      se: 0.015686
      ci: [-0.025482, 0.045486]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.128494
    se: 0.0386039
    ci: [0.041166, 0.215822]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.043015
      se: 0.00962948
      ci: [0.021231, 0.064798]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: mean-pooling
    region: lang_LH_netw
  - value: 0.151068
    se: 0.0920914
    ci: [-0.057257, 0.359393]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.054915
      se: 0.0328509
      ci: [-0.019399, 0.129229]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.144248
    se: 0.223073
    ci: [-0.360377, 0.648873]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.045898
      se: 0.0734775
      ci: [-0.12032, 0.212116]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.194588
    se: 0.0903379
    ci: [-0.00977, 0.398947]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.062083
      se: 0.0254943
      ci: [0.004411, 0.119755]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.102898
    se: 0.0917657
    ci: [-0.104691, 0.310486]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.036059
      se: 0.0323614
      ci: [-0.037147, 0.109266]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.181454
    se: 0.133311
    ci: [-0.120118, 0.483025]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.057921
      se: 0.0420153
      ci: [-0.037124, 0.152966]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.014627
    se: 0.129038
    ci: [-0.306531, 0.277278]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: -0.003878
      se: 0.0344404
      ci: [-0.081788, 0.074031]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.133121
    se: 0.100228
    ci: [-0.359854, 0.093611]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: -0.034069
      se: 0.0229139
      ci: [-0.085904, 0.017766]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.011753
    se: 0.167317
    ci: [-0.366745, 0.390251]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.003748
      se: 0.0534632
      ci: [-0.117194, 0.12469]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.0266
    se: 0.0524635
    ci: [-0.09208, 0.145281]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.009216
      se: 0.0184892
      ci: [-0.032609, 0.051042]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.004174
    se: 0.0539263
    ci: [-0.117815, 0.126164]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.001536
      se: 0.0198468
      ci: [-0.04336, 0.046433]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.035946
    se: 0.0768929
    ci: [-0.20989, 0.137997]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: -0.012775
      se: 0.0270182
      ci: [-0.073894, 0.048344]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.10252
    se: 0.0804295
    ci: [-0.284464, 0.079424]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: -0.028417
      se: 0.0219228
      ci: [-0.07801, 0.021176]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.049606
    se: 0.0851736
    ci: [-0.14307, 0.242283]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.01158
      se: 0.0208426
      ci: [-0.035569, 0.058729]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: no-start-token
    region: lang_LH_netw
  - value: -0.000975
    se: 0.118664
    ci: [-0.269411, 0.267461]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: -0.000313
      se: 0.0380758
      ci: [-0.086446, 0.085821]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: no-start-token
    region: lang_LH_netw
  - value: 0.057812
    se: 0.0983528
    ci: [-0.164677, 0.280301]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    over: held-out stimuli
    difference:
      value: 0.021356
      se: 0.0364886
      ci: [-0.061187, 0.103899]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.44333
    se: 0.146406
    ci: [0.112136, 0.774524]
    df: 9.0
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    over: held-out stimuli
    difference:
      value: 0.1472
      se: 0.044334
      ci: [0.046909, 0.24749]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: unscaled
    region: lang_LH_netw
  - value: 0.323674
    se: 0.095154
    ci: [0.108421, 0.538928]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.098884
      se: 0.0297673
      ci: [0.031546, 0.166222]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.214668
    se: 0.0917884
    ci: [0.007028, 0.422308]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.07201
      se: 0.0312703
      ci: [0.001272, 0.142748]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: unscaled
    region: lang_LH_netw
  - value: 0.283403
    se: 0.141786
    ci: [-0.037338, 0.604144]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: 0.089449
      se: 0.0422145
      ci: [-0.006046, 0.184945]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: unscaled
    region: lang_LH_netw
  - value: 0.20026
    se: 0.129841
    ci: [-0.09346, 0.493981]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.054885
      se: 0.0293605
      ci: [-0.011533, 0.121303]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: unscaled
    region: lang_LH_netw
  - value: 0.03207
    se: 0.0991171
    ci: [-0.192149, 0.256288]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.009135
      se: 0.0276613
      ci: [-0.053439, 0.07171]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: unscaled
    region: lang_LH_netw
  - value: 0.233472
    se: 0.110728
    ci: [-0.017012, 0.483956]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.07486
      se: 0.0321557
      ci: [0.002119, 0.147601]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: unscaled
    region: lang_LH_netw
  - value: 0.039059
    se: 0.0528388
    ci: [-0.08047, 0.158589]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    over: held-out stimuli
    difference:
      value: 0.013699
      se: 0.0188214
      ci: [-0.028878, 0.056276]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: unscaled
    region: lang_LH_netw
  - value: 0.028161
    se: 0.0757548
    ci: [-0.143208, 0.19953]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    over: held-out stimuli
    difference:
      value: 0.01035
      se: 0.0280899
      ci: [-0.053193, 0.073894]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: unscaled
    region: lang_LH_netw
  - value: -0.017183
    se: 0.0864248
    ci: [-0.212689, 0.178324]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    over: held-out stimuli
    difference:
      value: -0.006282
      se: 0.0315066
      ci: [-0.077555, 0.064991]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: unscaled
    region: lang_LH_netw
  - value: 0.00631
    se: 0.0600099
    ci: [-0.129442, 0.142062]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    over: held-out stimuli
    difference:
      value: 0.001902
      se: 0.0180896
      ci: [-0.039019, 0.042824]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: unscaled
    region: lang_LH_netw
  - value: 0.042838
    se: 0.0484537
    ci: [-0.066772, 0.152448]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    over: held-out stimuli
    difference:
      value: 0.012138
      se: 0.0132025
      ci: [-0.017728, 0.042004]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: unscaled
    region: lang_LH_netw
  - value: 0.062946
    se: 0.0667563
    ci: [-0.088068, 0.213959]
    df: 9.0
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    over: held-out stimuli
    difference:
      value: 0.021933
      se: 0.022631
      ci: [-0.029262, 0.073128]
      df: 9.0
    datasets: [tuckute2024]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of separate items
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: unscaled
    region: lang_LH_netw
checksum: 5bca1c9f5b766416f7083320e159bf616cd2010f192faca1f7e0add942fcc79f
