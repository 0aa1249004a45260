# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on the LeBel stories
  note: The recording behind Antonello et al.'s scaling law. Every model is projected to one width.
    After Lin and Schuler, a variant takes the gain over an untrained twin.
  purpose: evidence
  dataset: lebel2023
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
    kept_context: 32
    bidirectional_context: 32
    depths: 7
    standardise: true
    remove_confounds: false
    subtract_twin: false
    width: 128
    split: grouped
    folds: 10
    gap: 5
    tuning: folds
    alphas:
      low: 1000.0
      high: 10000000.0
      count: 7
    score: per_fold
  variants:
    over-twin:
      start_token: true
      final_norm: true
      context: 512
      kept_context: 32
      bidirectional_context: 32
      depths: 7
      standardise: true
      remove_confounds: false
      subtract_twin: true
      width: 128
      split: grouped
      folds: 10
      gap: 5
      tuning: folds
      alphas:
        low: 1000.0
        high: 10000000.0
        count: 7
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
  protocol.kept_context, protocol.depths, protocol.width, protocol.alphas.low, protocol.alphas.high,
  protocol.alphas.count, variants.over-twin.kept_context, variants.over-twin.depths, variants.over-twin.subtract_twin,
  variants.over-twin.width, variants.over-twin.alphas.low, variants.over-twin.alphas.high, variants.over-twin.alphas.count]
engine: 2
data:
  citation: LeBel et al. (2023), doi:10.1038/s41597-023-02437-z; components from Benara et al. (2024)
    and Antonello et al. (2025)
  description: 3 listeners, 15 stories, principal components of fMRI voxels
  rows: 4864
  targets: 60
  checksums:
    UTS01/train/adollshouse.pkl: 755f02ab814dc59eee3feefd93c6e8a40352fb04976fd96b4b71018da228217c
    UTS01/train/adventuresinsayingyes.pkl: e0d288d76324980794f8a557e2c3f25189a77b1f47addddc0f3c2225a8c635f2
    UTS01/train/afatherscover.pkl: 6ab8429389d2e495f489b567d18c49f712a6068e0b06a1307c64d4a397042bd0
    UTS01/train/againstthewind.pkl: 33b91f8e79e76071fdb756dff415dfb6f63e3e2d133c348138242e8419bc7dd3
    UTS01/train/alternateithicatom.pkl: 5a4ff2069baa5080e2517fab076a4b41843e6bbc382c2698c2e47a96b49ca88e
    UTS01/train/avatar.pkl: 537282c61f387674cbd2c61e02c905c90dc655069815b1db16c4770103c7ecb9
    UTS01/train/backsideofthestorm.pkl: 69c6a60d695e8575a606de5d8f70675d51979a5534c1cf86b74c58b02f7c0a79
    UTS01/train/becomingindian.pkl: 145b2203fee728dada367617364027b5194b008e8019cd72fd493d4833e652c8
    UTS01/train/beneaththemushroomcloud.pkl: 636f2bd571b0f619f22bee1d6078c513ff87305e61799e44f2e7799e3ea335a3
    UTS01/train/birthofanation.pkl: ed1ffe48c6c279fe0385a41dafb99f622d52118c99fa0032af04c28e77b27581
    UTS01/train/breakingupintheageofgoogle.pkl: 7579f5dc77387ebed639d964ae9f73920abf7477eed060e8da40da45ea803ab9
    UTS01/train/buck.pkl: 515268f8bc162350a7db8b14323d12812eab861dd523ed3cc1122ce6bf544400
    UTS01/train/catfishingstrangerstofindmyself.pkl: dfa06d5062726fda407f0ae976e26e15e0260fd5ed53014adfcb0144cd0f3d7b
    UTS01/train/cautioneating.pkl: 0b13b96c42284a847a2a7b9d0f82e9e35e4920dd0aa056444dcb4f7c5140c82a
    UTS01/train/christmas1940.pkl: c708940315fb0409722b6127fe7cc799b4dab6541a5be9b4d146fdcf1028958c
    UTS02/train/adollshouse.pkl: 087c683d13890eef2a1c4d0f72fd8c1c83aaa38656f0ae6e366ca73e413d0994
    UTS02/train/adventuresinsayingyes.pkl: b552376aa6c84b1c5be3721a9568945a7e81253942800712831a7e8b12de7723
    UTS02/train/afatherscover.pkl: 253603fae88ded50fc256fb35eb1c0f0aec5292102f9c630469db1b092001ca4
    UTS02/train/againstthewind.pkl: d3676c345d2be874f66cf63e5a2c3fadbb3dfc6960cbf856680575e05c26bdcb
    UTS02/train/alternateithicatom.pkl: c6cf6b9d34aaab322a350088b0b9223c29f80849b76425c0be9fc852a3f655f1
    UTS02/train/avatar.pkl: 7da81adf538d1268e595a32029b55f1fc06c5e6028d0136be5e3e39a59caba96
    UTS02/train/backsideofthestorm.pkl: 51beea41247e213b0ca3bda0ebd020403a5dea3b088b10f50a0a796d145261d7
    UTS02/train/becomingindian.pkl: d9e62383ee0b703fbe911c05664f2661f3fcb3f4e6d2c7d483021e20333f66e6
    UTS02/train/beneaththemushroomcloud.pkl: 8e89b729a45f837214931b1e4cad62f414f38d9b78f630282f186a0d03639f9e
    UTS02/train/birthofanation.pkl: 1c630095bb5e231e0c155398dd8bf6205a1a6e506ab3cd2a0fa04813f0b14775
    UTS02/train/breakingupintheageofgoogle.pkl: 8e0c39ef3368a0d846587c8993d346dd5d155bc832a4bf6f5ba726ccdf1ce402
    UTS02/train/buck.pkl: c787ee1dd88833e3a5031702d288a9b92df10cb9f9459c27c7f283bc789b81f3
    UTS02/train/catfishingstrangerstofindmyself.pkl: 1e37008e30c06a8ed7195e0e094335ccb2cbc84b6b1df217adb673a868e6a8aa
    UTS02/train/cautioneating.pkl: c0b6afd450d50219d66fec10ec4a2763afd68b000282b03979ac3ae85c75586b
    UTS02/train/christmas1940.pkl: e2077886b007f5c3417a40fa65bb2c61757ad6ffc8e8c74140ffc94d8c7a92cd
    UTS03/train/adollshouse.pkl: 05bc0ff2f3e222653d1c0217c673b247b2562c42c946101d2c8f66e43a0bf019
    UTS03/train/adventuresinsayingyes.pkl: 429f8990b780a346d26f026c10f25f5984fff57188c2396551eab6f067f02a44
    UTS03/train/afatherscover.pkl: d82f5d355c39be4299ca2622009775a987228cee00987ac3b476474f5d5f642a
    UTS03/train/againstthewind.pkl: 256c3c25d751dc51502d1e626762e383c700648bf88651074c18e8b84da827e8
    UTS03/train/alternateithicatom.pkl: 2d386bf090665c600fc929bfc5baf122f46812207f54e4201fa0f10a1e34012b
    UTS03/train/avatar.pkl: 3b04d2668d8bafdf46a862d0f07130368d49ea88021c3b116bbc0ce284661c9f
    UTS03/train/backsideofthestorm.pkl: b607ba0ddffe3c7686181a1a96553b467dbcdf59b47395b91bfe87e88ee69225
    UTS03/train/becomingindian.pkl: fa8ea60e1315d2a8995c119e529d5cc5a021900ffb3f6706fe8dd72c2a866cad
    UTS03/train/beneaththemushroomcloud.pkl: de17833bb43e981a137b627a800286c1aa4fd6089eb1978462fedc43c019d762
    UTS03/train/birthofanation.pkl: 7d599fc40e40f51c7a9e6ba7829e2de0adb3ca9672987940158774a0a4e8fc6b
    UTS03/train/breakingupintheageofgoogle.pkl: d9f8505c078737a7804fc604aa4d1a4f509da1bbb941d91e7c08e927e3ab391b
    UTS03/train/buck.pkl: 69a493daf7122cbe4732e899bbccb3a43f485a51901d37d018fc2b0dbb2336b1
    UTS03/train/catfishingstrangerstofindmyself.pkl: abc3dbd209b8ad5fe4fa6087e39aef381238fbdcb526f5cff221e4ad46a2b22f
    UTS03/train/cautioneating.pkl: 7ad5b34c7e3dbe2d7dc294f2b6ce2109b466d1cbf05840929b24759fe4dd2e33
    UTS03/train/christmas1940.pkl: d33a876575170953384190563d006b52dbfb11ebcea59cbebfa462ce7ae95182
models:
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
    layers: 12
    width: 768
    perplexity: 49.38
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
    perplexity: 39.29
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
    perplexity: 34.62
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
    perplexity: 86.34
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
    perplexity: 57.51
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
    perplexity: 37.96
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 7833545a6e95ca094b03aaa557d74f2c46286d448d0682f2cff8fe893da64c5f
stored_effects:
  - value: 0.083743
    se: 0.0169829
    ci: [0.040162, 0.127325]
    df: 5.029
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.013552
      se: 0.00275889
      ci: [0.006655, 0.020449]
      df: 5.515
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: first 20 components
  - value: 0.209781
    se: 0.0256144
    ci: [0.145367, 0.274194]
    df: 5.397
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.032019
      se: 0.00602641
      ci: [0.011471, 0.052568]
      df: 2.679
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: first 20 components
  - value: 0.431177
    se: 0.0890967
    ci: [0.20122, 0.661133]
    df: 4.934
    estimand: per_tenfold_perplexity
    label: GPT-2, 124M to 774M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.069736
      se: 0.0141692
      ci: [0.034742, 0.10473]
      df: 5.78
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: first 20 components
  - value: 0.447301
    se: 0.0545019
    ci: [0.31082, 0.583782]
    df: 5.481
    estimand: per_tenfold_perplexity
    label: Pythia, 70M to 405M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.068241
      se: 0.0128806
      ci: [0.024296, 0.112187]
      df: 2.676
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: first 20 components
  - value: 0.137503
    se: 0.0429264
    ci: [0.005885, 0.269121]
    df: 3.213
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.019869
      se: 0.00757146
      ci: [-0.006895, 0.046633]
      df: 2.54
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: first 20 components
  - value: 0.163204
    se: 0.0363009
    ci: [0.062506, 0.263903]
    df: 4.009
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.024632
      se: 0.0071869
      ci: [-0.000259, 0.049524]
      df: 2.616
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: first 20 components
  - value: 0.165902
    se: 0.0309782
    ci: [0.080284, 0.251521]
    df: 4.047
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.025281
      se: 0.00628988
      ci: [0.004446, 0.046116]
      df: 2.803
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: first 20 components
  - value: 0.132544
    se: 0.0225531
    ci: [0.06427, 0.200817]
    df: 3.295
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017468
      se: 0.0044943
      ci: [0.002274, 0.032662]
      df: 2.714
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: first 20 components
  - value: 0.123988
    se: 0.0289081
    ci: [0.039332, 0.208643]
    df: 3.53
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017569
      se: 0.00577284
      ci: [-0.001293, 0.036431]
      df: 2.867
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: first 20 components
  - value: 0.134075
    se: 0.0257572
    ci: [0.066011, 0.202139]
    df: 4.583
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.020499
      se: 0.00568114
      ci: [0.001841, 0.039157]
      df: 2.843
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: first 20 components
  - value: 0.086195
    se: 0.0421639
    ci: [-0.062492, 0.234882]
    df: 2.549
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.012772
      se: 0.00689988
      ci: [-0.011509, 0.037054]
      df: 2.556
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: first 20 components
  - value: 0.103213
    se: 0.0424416
    ci: [-0.038622, 0.245048]
    df: 2.764
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.016041
      se: 0.00733244
      ci: [-0.008869, 0.040952]
      df: 2.694
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: first 20 components
  - value: 0.119132
    se: 0.0425028
    ci: [-0.021783, 0.260046]
    df: 2.799
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.018573
      se: 0.0072624
      ci: [-0.005013, 0.042159]
      df: 2.897
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: first 20 components
  - value: 0.030283
    se: 0.0339002
    ci: [-0.07353, 0.134096]
    df: 3.221
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.004197
      se: 0.00474853
      ci: [-0.010302, 0.018697]
      df: 3.24
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: first 20 components
  - value: 0.045666
    se: 0.0316491
    ci: [-0.057124, 0.148456]
    df: 2.896
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.006726
      se: 0.00473232
      ci: [-0.008465, 0.021916]
      df: 2.955
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: first 20 components
  - value: 0.112466
    se: 0.0208794
    ci: [0.049248, 0.175683]
    df: 3.294
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017378
      se: 0.00407482
      ci: [0.0031, 0.031655]
      df: 2.572
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: first 20 components
  - value: 0.433162
    se: 0.123928
    ci: [-0.0327, 0.899023]
    df: 2.337
    estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.055081
      se: 0.0198252
      ci: [-0.020582, 0.130745]
      df: 2.293
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: primary
    region: first 20 components
  - value: 0.504557
    se: 0.13973
    ci: [-0.049792, 1.058906]
    df: 2.188
    estimand: trained_vs_untrained
    label: gpt2-medium over gpt2-medium-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.065097
      se: 0.0214406
      ci: [-0.020049, 0.150243]
      df: 2.185
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-medium over gpt2-medium-untrained
    variant: primary
    region: first 20 components
  - value: 0.525053
    se: 0.144505
    ci: [-0.021099, 1.071206]
    df: 2.321
    estimand: trained_vs_untrained
    label: gpt2-large over gpt2-large-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.068335
      se: 0.0226295
      ci: [-0.0188, 0.15547]
      df: 2.268
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-large over gpt2-large-untrained
    variant: primary
    region: first 20 components
  - value: 0.388669
    se: 0.120109
    ci: [-0.080415, 0.857754]
    df: 2.229
    estimand: trained_vs_untrained
    label: pythia-70m over pythia-70m-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.045307
      se: 0.0159916
      ci: [-0.017638, 0.108251]
      df: 2.208
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-70m over pythia-70m-untrained
    variant: primary
    region: first 20 components
  - value: 0.40895
    se: 0.10489
    ci: [0.014919, 0.802981]
    df: 2.339
    estimand: trained_vs_untrained
    label: pythia-160m over pythia-160m-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.051326
      se: 0.016522
      ci: [-0.012882, 0.115534]
      df: 2.242
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-160m over pythia-160m-untrained
    variant: primary
    region: first 20 components
  - value: 0.471918
    se: 0.107427
    ci: [0.071197, 0.872639]
    df: 2.361
    estimand: trained_vs_untrained
    label: pythia-410m over pythia-410m-untrained
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.062088
      se: 0.017778
      ci: [-0.007059, 0.131234]
      df: 2.24
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-410m over pythia-410m-untrained
    variant: primary
    region: first 20 components
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.016992
      se: 0.00546882
      ci: [-0.000739, 0.034724]
      df: 2.905
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: over-twin
    region: first 20 components
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.022158
      se: 0.0056588
      ci: [0.005001, 0.039315]
      df: 3.285
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.016804
      se: 0.00778678
      ci: [-0.010006, 0.043614]
      df: 2.64
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.022004
      se: 0.00717059
      ci: [-0.00218, 0.046189]
      df: 2.724
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.021984
      se: 0.00524339
      ci: [0.00606, 0.037908]
      df: 3.274
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017683
      se: 0.00363249
      ci: [0.007273, 0.028094]
      df: 3.705
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.015164
      se: 0.00578962
      ci: [-0.001324, 0.031653]
      df: 3.76
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017922
      se: 0.0054083
      ci: [0.000421, 0.035422]
      df: 2.915
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.015599
      se: 0.00728771
      ci: [-0.010542, 0.04174]
      df: 2.488
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017568
      se: 0.00846264
      ci: [-0.012009, 0.047145]
      df: 2.582
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.017946
      se: 0.00714937
      ci: [-0.004707, 0.040598]
      df: 3.024
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: -0.005276
      se: 0.00704538
      ci: [-0.030577, 0.020025]
      df: 2.484
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.003211
      se: 0.00628863
      ci: [-0.018435, 0.024857]
      df: 2.641
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: first 20 components
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.018931
      se: 0.00481025
      ci: [0.002317, 0.035545]
      df: 2.627
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: first 20 components
checksum: 97b0fa685b9ce0e4798898850226eda735ca827d1d2dbcbb899fb8eb30c0a59f
