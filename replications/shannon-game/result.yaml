# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Whether an image or its labels help people and GPT-2 to guess words
  note: People's score is the accuracy that they gave their own guess, from 0 to 4, so help is above
    zero. GPT-2's is its surprisal, so help is below zero. It reads the labels as a sentence before
    the caption and cannot see the image; its control reads another image's labels.
  purpose: exploration
  dataset: shannon-game
  regions: []
  features:
    gpt2:
      kind: text
      scored: false
      model: openai-community/gpt2
    cued:
      kind: cued
      scored: false
      of: gpt2
      mismatched: false
    gpt2-alone:
      kind: surprisal
      scored: true
      of: gpt2
      correct_whitespace: true
    gpt2-labels:
      kind: surprisal
      scored: true
      of: cued
      correct_whitespace: true
    miscued:
      kind: cued
      scored: false
      of: gpt2
      mismatched: true
    gpt2-other-labels:
      kind: surprisal
      scored: true
      of: miscued
      correct_whitespace: true
    people-alone:
      kind: responses
      scored: true
      region: no image
    people-labels:
      kind: responses
      scored: true
      region: labels
    people-image:
      kind: responses
      scored: true
      region: image
  controls: false
  measure:
    kind: mean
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
      of: [people-labels]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [people-alone]
    - kind: pair
      of: [people-image]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [people-alone]
    - kind: pair
      of: [gpt2-labels]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [gpt2-alone]
    - kind: pair
      of: [gpt2-labels]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [gpt2-other-labels]
  seed: 0
chosen: [schema_version, purpose, dataset, features.gpt2.kind, features.gpt2.scored, features.gpt2.model,
  features.cued.kind, features.cued.scored, features.cued.of, features.gpt2-alone.kind, features.gpt2-alone.of,
  features.gpt2-labels.kind, features.gpt2-labels.of, features.miscued.kind, features.miscued.scored,
  features.miscued.of, features.miscued.mismatched, features.gpt2-other-labels.kind, features.gpt2-other-labels.of,
  features.people-alone.kind, features.people-alone.region, features.people-labels.kind, features.people-labels.region,
  features.people-image.kind, features.people-image.region, controls, measure.kind]
engine: 2
data:
  citation: Zouhar et al. (2023), Multimodal Shannon Game with Images
  description: 24 people guessing the words of 13 captions, with or without the image or its labels
  rows: 146
  checksums:
    v1/ankara.jsonl: 46922de3cfa4381dfe0714186f64b5d74478932666fc53794aad2c0a42e5ca28
    v1/ashgabat.jsonl: 9dbe2ca618886d906b174ca2d1e3ddbb1845b8de17c1e99f5ab55d51274f3011
    v1/athens.jsonl: 7592d4c0db815aaeb2273360d3a6f8e038e3d2af24ae97778a4b042576251226
    v1/bangkok.jsonl: f0f2fec2e001733167dc3b788053be7e18c543af96ddcc26fb50f0ef7fd2164b
    v1/bern.jsonl: 8654cbd8170b0e5536ecc0978302ea4f262a2d5df8bac2500c0110e8713c9691
    v1/caracas.jsonl: 6083322d20723b06413f439478a118090467545c60d72a91eca3bb440893a166
    v1/cardiff.jsonl: 3217c2d47d1761f596b8792beb736b91b0006eaed4f28b98c18d9782bd75cd64
    v1/conarky.jsonl: 46e1e60cf9acbb316ea46f9063d7aa125e1d21d6f9c6de57fe87e283d6727c41
    v1/damascus.jsonl: 4e98c25a9a5eb914f011be7e402204c77d1e7b2b9fa380628a13f39b923a29d1
    v1/dodoma.jsonl: 3e35b1c79c9847fd2064700a59a2c3fb632225e841aa2d4e9550eefe587b4430
    v1/funafuti.jsonl: 9ff730102c581758c9b962817b73ab27f29509943e5e0d13f1c2d3bd3dfe16ea
    v1/kampala.jsonl: 7e1073f59e6c9d12782a4d16cf7a94c0e80d8b66baf6ac1387718d5571d04185
    v1/khartoum.jsonl: 2356d94d334a380b0c2736d1d586b8651696fad1594b961d9c4a0b1ed74e7173
    v1/lome.jsonl: 8cb40910e18842d7414fef5a3d3d6a59769fe0ed7b0d1912422d63e473085d91
    v1/lusaka.jsonl: b2f91fef5df1fe37d33d15efe8d6f2efef5a42f211d456d2a0028dd4f1c8f2d0
    v1/montevideo.jsonl: 16a6bd1e4260b4b9db1041c4a56b63172b79e121076b4fe9c616772f6d2fb3f7
    v1/nairobi.jsonl: a1ad8fcac4a5a2309e5b28f95da527fa7c98db78c4f088568937e0f3fdba577d
    v1/nuuk.jsonl: 2a3fd1c067705d1234a93138470b1e48249478e76dd4a6b3a77ecaeb0ff51ac7
    v1/paramaribo.jsonl: 74b112b502dde7dd0c3edc5881fcb81d7b59479fc7d5e31c91d212f7a9272fa9
    v1/sahara.jsonl: 57995693883202b6cc7286c94e9274a3a16627391c8e17c1cb8de3ca59477260
    v1/stockholm.jsonl: 7927844f2cc6428e7c994051e08e46647250d259dc01c188a122471a6e89b4c7
    v1/tarawa.jsonl: 2d22cbbf7f0a81426657d78858d361fee3f3f64ba598583400818fb89490d840
    v1/tiraspol.jsonl: fae6db513981e5eb0b43813f00a9bab34dd176dd327d9a04f2e3aaff1e5b2c33
    v1/washington.jsonl: 4b3758ace99955512e4c4ff5d87914282a70d85ab10329c8f8a8f5741727a442
    v1_img/000000008021/meta.json: c9c14900cd96c9292129f183ec4d716497ef69eae73de11ca2fcf5f427034d09
    v1_img/000000025603/meta.json: 2ddd54bfe3eab10e9f74e110ccf8b07fdef152810c42c5bf2a23e1f9d51f6ea4
    v1_img/000000062554/meta.json: f7540d11b9b5387856ab4ab89f90d831e143601107a06dd10a73d84ea1e0a95a
    v1_img/000000116439/meta.json: f28c1b182003dd22aae129744b5fbd095607dcc6e9f0deca0e050777f149d893
    v1_img/000000153011/meta.json: da2750cfc9ee683d5c6ac204ee919240a57b632d07c4b267a0b678bc5cd86378
    v1_img/000000154431/meta.json: f6566b9fcb1afa16ccd63d684ac0819ad35bcba57f926934f59e5135e3a276eb
    v1_img/000000244411/meta.json: e0f2ed30063a520aba2281b2b5d28a6e733581f2d843fb8a716a85715a3b8994
    v1_img/000000325527/meta.json: ef25e6dbf19856a6e1246fb4403c63ebdf9deeda937d1a1500783f9a28091d9c
    v1_img/000000344268/meta.json: 7410ba4422dcc276d896cb558f6cee40b28488fcbfeb3599627d7d779169037f
    v1_img/000000384666/meta.json: c24c0b5c87d8779e25a3c26e3b1549bff05a4e87fa2adba2448c4102354d435f
    v1_img/000000437898/meta.json: 0e136728207fe7777d3a932dc3e0ee2ac5b7db2597f6189423bb4c02570440c5
    v1_img/000000438304/meta.json: ec2c5d9cb26aabd37f344bee5cbce8ff1be5f496a0a73a637cda1f03a20ff52e
    v1_img/000000493442/meta.json: 104b9b654d4e7a1bbe5d7f005fab7161d439a6213cbc0330eaec89b90ffc4cc0
    v1_img/000000529148/meta.json: b221a2b186e875b6ff8a0246d9c73e7a0cdabeaf277a1ac44462c4e9910b7509
    v1_img/000000553664/meta.json: 420faad5491bd3c611978fc3570c556d9e10726be92f98501ff4ee32ce9dce75
    v1_img/000000579307/meta.json: de69f194d3fe7278f8f338d1c7db6e8caebb0b236f76228d055512066ab91e9e
    v1_img/hamlet_to_be/meta.json: ca581bb8581289778a449a201f8883c9879756483a28e3abccae7a14fb10dc0d
  behavioural: true
models:
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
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
  scores.csv: 4d31d4cb02d566d72a14b14def6a80aa2ecb52ec403254d9ace21579e1941299
stored_effects:
  - value: 0.220597
    se: 0.0584759
    ci: [0.093189, 0.348005]
    df: 12.0
    estimand: source_vs_control
    label: people-labels over people-alone
    over: stimuli
    difference:
      value: 0.392144
      se: 0.0962903
      ci: [0.182345, 0.601943]
      df: 12.0
    datasets: [shannon-game]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: people-labels over people-alone
    variant: primary
    region: all rows
  - value: 0.471681
    se: 0.0866438
    ci: [0.2829, 0.660462]
    df: 12.0
    estimand: source_vs_control
    label: people-image over people-alone
    over: stimuli
    difference:
      value: 0.957534
      se: 0.14823
      ci: [0.634568, 1.2805]
      df: 12.0
    datasets: [shannon-game]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: people-image over people-alone
    variant: primary
    region: all rows
  - value: -0.159238
    se: 0.016057
    ci: [-0.194223, -0.124253]
    df: 12.0
    estimand: source_vs_control
    label: gpt2-labels over gpt2-alone
    over: stimuli
    difference:
      value: -0.734592
      se: 0.0645352
      ci: [-0.875202, -0.593982]
      df: 12.0
    datasets: [shannon-game]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: gpt2-labels over gpt2-alone
    variant: primary
    region: all rows
  - value: -0.089396
    se: 0.0155709
    ci: [-0.123322, -0.05547]
    df: 12.0
    estimand: source_vs_control
    label: gpt2-labels over gpt2-other-labels
    over: stimuli
    difference:
      value: -0.397957
      se: 0.068234
      ci: [-0.546626, -0.249288]
      df: 12.0
    datasets: [shannon-game]
    protocol:
      metric: mean
      split: nothing is fitted
    source: rerun
    of: gpt2-labels over gpt2-other-labels
    variant: primary
    region: all rows
checksum: cf8527b155fbaa5270d4261f01fe9172c9e213e181054ba9f276e76e7fb06eed
