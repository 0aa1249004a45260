# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Instruction tuning on the LeBel stories
  purpose: evidence
  dataset: lebel2023
  regions: []
  features:
    smollm2-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M-Instruct
    smollm2:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M
    smollm2-untrained:
      kind: untrained
      scored: true
      of: smollm2-instruct
    confounds:
      kind: confounds
      scored: true
      use: []
      language: en
  controls: false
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
  variants: {}
  contrasts:
    - kind: pair
      of: [smollm2-instruct]
      hypothesis: H2
      regions: []
      where: {}
      estimand: instruction_tuned_vs_base
      datasets: []
      pool: true
      over: [smollm2]
      also_differs: Each model gets its own start token, and neither gets a chat template.
    - kind: middle_vs_last
      of: [smollm2-instruct, smollm2]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [smollm2-instruct, smollm2]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.smollm2-instruct.kind, features.smollm2-instruct.model,
  features.smollm2.kind, features.smollm2.model, features.smollm2-untrained.kind, features.smollm2-untrained.of,
  features.confounds.kind, controls, protocol.kept_context, protocol.depths, protocol.width, protocol.alphas.low,
  protocol.alphas.high, protocol.alphas.count]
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
  smollm2-instruct:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    parameters: 134515008
    layers: 30
    width: 576
  smollm2:
    model: HuggingFaceTB/SmolLM2-135M
    revision: 93efa2f097d58c2a74874c7e644dbc9b0cee75a2
    parameters: 134515008
    layers: 30
    width: 576
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 95e7417d3a8b1495610454bb44ad8e79299f2285ecd5c0d10b8cadb14fc9e29d
stored_effects:
  - value: -0.004226
    se: 0.00883356
    ci: [-0.036236, 0.027784]
    df: 2.453
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: -0.000673
      se: 0.00139975
      ci: [-0.005728, 0.004382]
      df: 2.465
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: primary
    region: first 20 components
  - value: 0.210972
    se: 0.0513919
    ci: [0.078791, 0.343154]
    df: 4.991
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.029952
      se: 0.00851896
      ci: [0.007959, 0.051946]
      df: 4.929
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: first 20 components
  - value: 0.225435
    se: 0.0504658
    ci: [0.108595, 0.342276]
    df: 7.821
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.032089
      se: 0.00901085
      ci: [0.007159, 0.057018]
      df: 4.036
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: first 20 components
  - value: 0.127472
    se: 0.0349454
    ci: [0.006698, 0.248246]
    df: 2.625
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.018847
      se: 0.00651992
      ci: [-0.004296, 0.04199]
      df: 2.525
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: first 20 components
  - value: 0.156402
    se: 0.0301727
    ci: [0.060281, 0.252523]
    df: 2.995
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    n: 3
    over: held-out stimuli and participants
    difference:
      value: 0.023019
      se: 0.00638739
      ci: [0.00079, 0.045247]
      df: 2.598
    datasets: [lebel2023]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of whole stories
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: first 20 components
checksum: 5519204d59a5e858dcb160eefcbee9b590c68f22309be44a25ee76e6336d25b1
