# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Eye-tracking in four languages from frozen layers
  note: A score is the mean absolute error on the dev split, over four measures, so below zero is
    better. The models read each sentence whole, later words too. Each corpus is fitted apart, and
    the first region is the mean over corpora. Dutch, Russian and ZuCo1 are left out, since in this
    copy their values do not line up with their words. So these errors cannot be set beside the shared
    task's.
  purpose: exploration
  dataset: cmcl2022
  regions: []
  features:
    multilingual-bert:
      kind: text
      scored: true
      model: google-bert/bert-base-multilingual-cased
    xlm-r:
      kind: text
      scored: true
      model: FacebookAI/xlm-roberta-base
    multilingual-bert-untrained:
      kind: untrained
      scored: true
      of: multilingual-bert
    xlm-r-untrained:
      kind: untrained
      scored: true
      of: xlm-r
    length:
      kind: confounds
      scored: true
      use: [characters]
      language: en
  controls: false
  measure:
    kind: encoding
    metric: mae
    against: []
    neighbours: 10
  protocol:
    pooling: mean
    start_token: true
    final_norm: true
    context: 512
    bidirectional_context: passage
    depths: 4
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: published
    folds: 5
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants:
    first-token:
      pooling: first
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: passage
      depths: 4
      standardise: true
      remove_confounds: false
      subtract_twin: false
      split: published
      folds: 5
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
    summed:
      pooling: sum
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: passage
      depths: 4
      standardise: true
      remove_confounds: false
      subtract_twin: false
      split: published
      folds: 5
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
    no-context:
      pooling: mean
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: passage
      context_words: 0
      depths: 4
      standardise: true
      remove_confounds: false
      subtract_twin: false
      split: published
      folds: 5
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
  contrasts:
    - kind: pair
      of: [multilingual-bert]
      regions: [all four, 'all four, de PoTeC', 'all four, en Provo', 'all four, en ZuCo2', 'all four,
          hi PAHEC', 'all four, zh BSC']
      where: {}
      estimand: model_vs_confounds
      datasets: []
      pool: true
      over: [length]
    - kind: pair
      of: [xlm-r]
      regions: [all four, 'all four, de PoTeC', 'all four, en Provo', 'all four, en ZuCo2', 'all four,
          hi PAHEC', 'all four, zh BSC']
      where: {}
      estimand: model_vs_confounds
      datasets: []
      pool: true
      over: [length]
  seed: 0
chosen: [schema_version, purpose, dataset, features.multilingual-bert.kind, features.multilingual-bert.model,
  features.xlm-r.kind, features.xlm-r.model, features.multilingual-bert-untrained.kind, features.multilingual-bert-untrained.of,
  features.xlm-r-untrained.kind, features.xlm-r-untrained.of, features.length.kind, features.length.use,
  controls, measure.kind, measure.metric, protocol.pooling, protocol.bidirectional_context, protocol.depths,
  protocol.split, protocol.folds, variants.first-token.pooling, variants.first-token.bidirectional_context,
  variants.first-token.depths, variants.first-token.split, variants.first-token.folds, variants.summed.pooling,
  variants.summed.bidirectional_context, variants.summed.depths, variants.summed.split, variants.summed.folds,
  variants.no-context.pooling, variants.no-context.bidirectional_context, variants.no-context.context_words,
  variants.no-context.depths, variants.no-context.split, variants.no-context.folds]
engine: 2
data:
  citation: Hollenstein et al. (2022), the CMCL 2022 shared task
  description: eye-tracking in four languages, scaled from 0 to 100; three misaligned corpora left
    out
  rows: 12995
  targets: 4
  checksums:
    train.csv: 8a63c6164bbd3d1eb0306bd1bf4c91c57edd45d3906ee242b9911654d4f9b262
    dev.csv: 5834142069ec907190011d4c8730472c680314c0f8a3b6b08a9feb1d94f43484
  behavioural: true
models:
  multilingual-bert:
    model: google-bert/bert-base-multilingual-cased
    revision: 3f076fdb1ab68d5b2880cb87a0886f315b8146f8
    parameters: 177853440
    layers: 12
    width: 768
  xlm-r:
    model: FacebookAI/xlm-roberta-base
    revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
    parameters: 278043648
    layers: 12
    width: 768
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 11877c2c67e77aa66d4f782a736d2f97c474f5517c785b3a5f97276ed217fc9c
stored_effects:
  - value: -0.065404
    se: 0.029117
    ci: [-0.124207, -0.006601]
    df: 41.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four)
    over: test passages
    difference:
      value: -0.243156
      se: 0.103165
      ci: [-0.451503, -0.03481]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four)
    variant: primary
    region: all four
  - value: 0.070985
    se: 0.0360026
    ci: [-0.028974, 0.170945]
    df: 4.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, de PoTeC)
    over: test passages
    difference:
      value: 0.141478
      se: 0.0742289
      ci: [-0.064614, 0.347571]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, de PoTeC)
    variant: primary
    region: all four, de PoTeC
  - value: -0.025876
    se: 0.00753465
    ci: [-0.045245, -0.006508]
    df: 5.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.098189
      se: 0.0306924
      ci: [-0.177086, -0.019292]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en Provo)
    variant: primary
    region: all four, en Provo
  - value: -0.180179
    se: 0.0319804
    ci: [-0.247974, -0.112383]
    df: 16.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.577806
      se: 0.107604
      ci: [-0.805917, -0.349696]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en ZuCo2)
    variant: primary
    region: all four, en ZuCo2
  - value: -0.142698
    se: 0.0335956
    ci: [-0.224904, -0.060493]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.60005
      se: 0.15906
      ci: [-0.989257, -0.210844]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, hi PAHEC)
    variant: primary
    region: all four, hi PAHEC
  - value: -0.015099
    se: 0.0824661
    ci: [-0.216886, 0.186688]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.081215
      se: 0.436908
      ci: [-1.150289, 0.98786]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, zh BSC)
    variant: primary
    region: all four, zh BSC
  - value: -0.070688
    se: 0.0240156
    ci: [-0.119189, -0.022188]
    df: 41.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four)
    over: test passages
    difference:
      value: -0.262115
      se: 0.0842088
      ci: [-0.432178, -0.092052]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four)
    variant: primary
    region: all four
  - value: 0.015506
    se: 0.0492572
    ci: [-0.121254, 0.152266]
    df: 4.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, de PoTeC)
    over: test passages
    difference:
      value: 0.030053
      se: 0.0984249
      ci: [-0.243218, 0.303324]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, de PoTeC)
    variant: primary
    region: all four, de PoTeC
  - value: -0.042922
    se: 0.0324251
    ci: [-0.126274, 0.040429]
    df: 5.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.161498
      se: 0.116688
      ci: [-0.461455, 0.138459]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en Provo)
    variant: primary
    region: all four, en Provo
  - value: -0.177508
    se: 0.0373264
    ci: [-0.256637, -0.09838]
    df: 16.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.56998
      se: 0.128805
      ci: [-0.843034, -0.296926]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en ZuCo2)
    variant: primary
    region: all four, en ZuCo2
  - value: -0.11693
    se: 0.014578
    ci: [-0.152601, -0.081259]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.49793
      se: 0.0918847
      ci: [-0.722764, -0.273097]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, hi PAHEC)
    variant: primary
    region: all four, hi PAHEC
  - value: -0.020736
    se: 0.0625022
    ci: [-0.173673, 0.132202]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.111221
      se: 0.328093
      ci: [-0.914037, 0.691594]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, zh BSC)
    variant: primary
    region: all four, zh BSC
  - value: -0.054839
    se: 0.026347
    ci: [-0.108048, -0.00163]
    df: 41.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four)
    over: test passages
    difference:
      value: -0.204946
      se: 0.095247
      ci: [-0.397301, -0.012591]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four)
    variant: first-token
    region: all four
  - value: -0.018723
    se: 0.0419915
    ci: [-0.13531, 0.097865]
    df: 4.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, de PoTeC)
    over: test passages
    difference:
      value: -0.035671
      se: 0.0792116
      ci: [-0.255598, 0.184255]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, de PoTeC)
    variant: first-token
    region: all four, de PoTeC
  - value: -0.0315
    se: 0.0121922
    ci: [-0.062841, -0.000159]
    df: 5.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.119194
      se: 0.0506099
      ci: [-0.249291, 0.010903]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en Provo)
    variant: first-token
    region: all four, en Provo
  - value: -0.187286
    se: 0.026607
    ci: [-0.24369, -0.130882]
    df: 16.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.598533
      se: 0.0935671
      ci: [-0.796886, -0.400179]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en ZuCo2)
    variant: first-token
    region: all four, en ZuCo2
  - value: -0.11685
    se: 0.0258069
    ci: [-0.179997, -0.053702]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.49761
      se: 0.115466
      ci: [-0.780145, -0.215074]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, hi PAHEC)
    variant: first-token
    region: all four, hi PAHEC
  - value: -0.005696
    se: 0.0684976
    ci: [-0.173304, 0.161912]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.030782
      se: 0.367923
      ci: [-0.931057, 0.869492]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, zh BSC)
    variant: first-token
    region: all four, zh BSC
  - value: -0.069586
    se: 0.025066
    ci: [-0.120208, -0.018964]
    df: 41.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four)
    over: test passages
    difference:
      value: -0.25817
      se: 0.0892571
      ci: [-0.438428, -0.077911]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four)
    variant: first-token
    region: all four
  - value: -0.027506
    se: 0.0414568
    ci: [-0.142609, 0.087596]
    df: 4.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, de PoTeC)
    over: test passages
    difference:
      value: -0.052178
      se: 0.0782519
      ci: [-0.26944, 0.165084]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, de PoTeC)
    variant: first-token
    region: all four, de PoTeC
  - value: -0.039513
    se: 0.0201425
    ci: [-0.091291, 0.012265]
    df: 5.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.148923
      se: 0.0741257
      ci: [-0.33947, 0.041623]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en Provo)
    variant: first-token
    region: all four, en Provo
  - value: -0.165574
    se: 0.0332609
    ci: [-0.236084, -0.095064]
    df: 16.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.534751
      se: 0.119746
      ci: [-0.788601, -0.280901]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en ZuCo2)
    variant: first-token
    region: all four, en ZuCo2
  - value: -0.109595
    se: 0.0293067
    ci: [-0.181306, -0.037884]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.468378
      se: 0.142999
      ci: [-0.818283, -0.118472]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, hi PAHEC)
    variant: first-token
    region: all four, hi PAHEC
  - value: -0.02923
    se: 0.066119
    ci: [-0.191017, 0.132558]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.15612
      se: 0.342653
      ci: [-0.994562, 0.682322]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, zh BSC)
    variant: first-token
    region: all four, zh BSC
  - value: -0.087602
    se: 0.0286645
    ci: [-0.145491, -0.029713]
    df: 41.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four)
    over: test passages
    difference:
      value: -0.322134
      se: 0.0985366
      ci: [-0.521133, -0.123135]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four)
    variant: summed
    region: all four
  - value: -0.116159
    se: 0.0769907
    ci: [-0.32992, 0.097601]
    df: 4.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, de PoTeC)
    over: test passages
    difference:
      value: -0.210907
      se: 0.123997
      ci: [-0.555177, 0.133364]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, de PoTeC)
    variant: summed
    region: all four, de PoTeC
  - value: -0.038139
    se: 0.0227135
    ci: [-0.096526, 0.020248]
    df: 5.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.143842
      se: 0.0851083
      ci: [-0.36262, 0.074936]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en Provo)
    variant: summed
    region: all four, en Provo
  - value: -0.183464
    se: 0.0276559
    ci: [-0.242092, -0.124836]
    df: 16.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.587406
      se: 0.097181
      ci: [-0.79342, -0.381391]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en ZuCo2)
    variant: summed
    region: all four, en ZuCo2
  - value: -0.134566
    se: 0.0333057
    ci: [-0.216063, -0.05307]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.568108
      se: 0.151602
      ci: [-0.939066, -0.197151]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, hi PAHEC)
    variant: summed
    region: all four, hi PAHEC
  - value: -0.0187
    se: 0.07536
    ci: [-0.2031, 0.165699]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.100407
      se: 0.396965
      ci: [-1.071746, 0.870933]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, zh BSC)
    variant: summed
    region: all four, zh BSC
  - value: -0.082774
    se: 0.0239045
    ci: [-0.13105, -0.034498]
    df: 41.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four)
    over: test passages
    difference:
      value: -0.305104
      se: 0.083593
      ci: [-0.473923, -0.136285]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four)
    variant: summed
    region: all four
  - value: -0.093233
    se: 0.0576042
    ci: [-0.253168, 0.066702]
    df: 4.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, de PoTeC)
    over: test passages
    difference:
      value: -0.171198
      se: 0.0887165
      ci: [-0.417514, 0.075119]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, de PoTeC)
    variant: summed
    region: all four, de PoTeC
  - value: -0.043479
    se: 0.028659
    ci: [-0.117149, 0.030192]
    df: 5.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.163546
      se: 0.103863
      ci: [-0.430536, 0.103443]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en Provo)
    variant: summed
    region: all four, en Provo
  - value: -0.164538
    se: 0.0355568
    ci: [-0.239915, -0.089161]
    df: 16.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.531671
      se: 0.126532
      ci: [-0.799908, -0.263434]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en ZuCo2)
    variant: summed
    region: all four, en ZuCo2
  - value: -0.125986
    se: 0.0288371
    ci: [-0.196548, -0.055425]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.534123
      se: 0.147305
      ci: [-0.894564, -0.173681]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, hi PAHEC)
    variant: summed
    region: all four, hi PAHEC
  - value: -0.023331
    se: 0.0597275
    ci: [-0.169479, 0.122817]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, zh BSC)
    over: test passages
    difference:
      value: -0.124982
      se: 0.312291
      ci: [-0.88913, 0.639166]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, zh BSC)
    variant: summed
    region: all four, zh BSC
  - value: -0.041643
    se: 0.0158272
    ci: [-0.073607, -0.009679]
    df: 41.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four)
    over: test passages
    difference:
      value: -0.156653
      se: 0.057518
      ci: [-0.272812, -0.040493]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four)
    variant: no-context
    region: all four
  - value: 0.033329
    se: 0.0742021
    ci: [-0.17269, 0.239347]
    df: 4.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, de PoTeC)
    over: test passages
    difference:
      value: 0.065176
      se: 0.151415
      ci: [-0.355219, 0.485572]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, de PoTeC)
    variant: no-context
    region: all four, de PoTeC
  - value: -0.007255
    se: 0.0177998
    ci: [-0.05301, 0.038501]
    df: 5.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en Provo)
    over: test passages
    difference:
      value: -0.027785
      se: 0.0676652
      ci: [-0.201724, 0.146154]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en Provo)
    variant: no-context
    region: all four, en Provo
  - value: -0.143175
    se: 0.0267826
    ci: [-0.199952, -0.086398]
    df: 16.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.467482
      se: 0.0943973
      ci: [-0.667595, -0.267369]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, en ZuCo2)
    variant: no-context
    region: all four, en ZuCo2
  - value: -0.089306
    se: 0.0359848
    ci: [-0.177357, -0.001254]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.385495
      se: 0.156396
      ci: [-0.768182, -0.002807]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, hi PAHEC)
    variant: no-context
    region: all four, hi PAHEC
  - value: 0.019415
    se: 0.0230648
    ci: [-0.037022, 0.075853]
    df: 6.0
    estimand: model_vs_confounds
    label: multilingual-bert over length (all four, zh BSC)
    over: test passages
    difference:
      value: 0.106252
      se: 0.131468
      ci: [-0.215438, 0.427942]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: multilingual-bert over length (all four, zh BSC)
    variant: no-context
    region: all four, zh BSC
  - value: -0.034778
    se: 0.0123926
    ci: [-0.059805, -0.00975]
    df: 41.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four)
    over: test passages
    difference:
      value: -0.131273
      se: 0.0464881
      ci: [-0.225157, -0.037388]
      df: 41.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four)
    variant: no-context
    region: all four
  - value: 0.033393
    se: 0.059168
    ci: [-0.130884, 0.197669]
    df: 4.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, de PoTeC)
    over: test passages
    difference:
      value: 0.065304
      se: 0.121317
      ci: [-0.271526, 0.402133]
      df: 4.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, de PoTeC)
    variant: no-context
    region: all four, de PoTeC
  - value: 0.024672
    se: 0.0203287
    ci: [-0.027585, 0.076928]
    df: 5.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en Provo)
    over: test passages
    difference:
      value: 0.096014
      se: 0.0797335
      ci: [-0.108947, 0.300976]
      df: 5.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en Provo)
    variant: no-context
    region: all four, en Provo
  - value: -0.117139
    se: 0.0262966
    ci: [-0.172885, -0.061393]
    df: 16.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, en ZuCo2)
    over: test passages
    difference:
      value: -0.387374
      se: 0.0963364
      ci: [-0.591598, -0.18315]
      df: 16.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, en ZuCo2)
    variant: no-context
    region: all four, en ZuCo2
  - value: -0.106302
    se: 0.0267752
    ci: [-0.171819, -0.040786]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, hi PAHEC)
    over: test passages
    difference:
      value: -0.455041
      se: 0.130363
      ci: [-0.774029, -0.136054]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, hi PAHEC)
    variant: no-context
    region: all four, hi PAHEC
  - value: 0.010275
    se: 0.0168992
    ci: [-0.031076, 0.051626]
    df: 6.0
    estimand: model_vs_confounds
    label: xlm-r over length (all four, zh BSC)
    over: test passages
    difference:
      value: 0.055972
      se: 0.0945805
      ci: [-0.175458, 0.287403]
      df: 6.0
    datasets: [cmcl2022]
    protocol:
      metric: mean absolute error of ridge predictions
      split: the published test rows, each subset fitted apart
      ceiling: not normalised
    source: rerun
    of: xlm-r over length (all four, zh BSC)
    variant: no-context
    region: all four, zh BSC
checksum: 84242a37fcf2f81381358bf5caa273dd633193c9f7a0177545e525ce8f1b2e7c
