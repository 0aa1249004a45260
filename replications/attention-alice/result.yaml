# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: GPT-2's attention weights and attributions on Alice
  note: Each is fitted in a band beside word rate, so a gain over word rate alone is what it adds.
  purpose: exploration
  dataset: alice
  regions: [all six]
  features:
    gpt2:
      kind: text
      scored: false
      model: openai-community/gpt2
    twin:
      kind: untrained
      scored: false
      of: gpt2
    word-rate:
      kind: confounds
      scored: true
      use: [words]
      language: en
    attention:
      kind: attention
      scored: true
      of: gpt2
      window: 10
    attention-untrained:
      kind: attention
      scored: true
      of: twin
      window: 10
    attribution:
      kind: attribution
      scored: true
      of: gpt2
      window: 10
    attention-and-rate:
      kind: banded
      scored: true
      of: [attention, word-rate]
      candidates: 30
    attribution-and-rate:
      kind: banded
      scored: true
      of: [attribution, word-rate]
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
    depths: 5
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
      of: [attention-and-rate]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [word-rate]
    - kind: pair
      of: [attribution-and-rate]
      regions: []
      where: {}
      estimand: source_vs_control
      datasets: []
      pool: true
      over: [word-rate]
    - kind: pair
      of: [attention]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [attention-untrained]
  seed: 0
chosen: [schema_version, purpose, dataset, regions, features.gpt2.kind, features.gpt2.scored, features.gpt2.model,
  features.twin.kind, features.twin.scored, features.twin.of, features.word-rate.kind, features.word-rate.use,
  features.attention.kind, features.attention.of, features.attention-untrained.kind, features.attention-untrained.of,
  features.attribution.kind, features.attribution.of, features.attention-and-rate.kind, features.attention-and-rate.of,
  features.attribution-and-rate.kind, features.attribution-and-rate.of, protocol.depths]
engine: 2
data:
  citation: Brennan et al. (2016), doi:10.1016/j.bandl.2016.04.008; Bhattasali et al. (2020)
  description: 27 listeners, one 12-minute story, six language regions
  rows: 362
  targets: 162
  checksums:
    alice_data_shared/6mm/s18-timecourses.txt: 0c286ab2c70fa71e4bc68eabaa4421ed18f54f06e8bab55cc83bb471b02fefaa
    alice_data_shared/6mm/s22-timecourses.txt: e340210515ded59ea1ffe30bcc2fddd216d7c179015bf9afbfe3f8195313bb5e
    alice_data_shared/6mm/s23-timecourses.txt: 30c1d4a9fefa128d378b39692b54f8916518b7a256a771d609b0e4ba481a4ab1
    alice_data_shared/6mm/s24-timecourses.txt: 928a6ca603ffd1f8e9491efec5d2d7ee36bbc578bd580e78bfaeb660569ae672
    alice_data_shared/6mm/s26-timecourses.txt: 7bd4bdda8fc9e553ecfb9c3c285d32c6b50dc0780aaa4bb04f5c7205f8b27aad
    alice_data_shared/6mm/s28-timecourses.txt: 4a2a6bb2417060cd9764c799016018df77ec913f0854fe9ba2af7e5579d986fb
    alice_data_shared/6mm/s30-timecourses.txt: 85f565a3de9137c230291f74f24dd594df3fbd9230e4578a4e6c856dd017ab45
    alice_data_shared/6mm/s31-timecourses.txt: b3c99e9e0636dc5679c2b27c40c51bf54d0c21423faf6c2c0b8c9e3911bbb891
    alice_data_shared/6mm/s35-timecourses.txt: 1fbc985acef8b68f4594fb6d70be7d57857689d7f1516cb4526dd4801092e51f
    alice_data_shared/6mm/s36-timecourses.txt: 8ab0864cf176fa3bc3ef1776764db7e42e82ba4ce697aa9a68fb590795749ddc
    alice_data_shared/6mm/s37-timecourses.txt: 5af32f59eaf44a582265869085a9dbf4e042a391a6933e74f7d2933a5ca0ba82
    alice_data_shared/6mm/s38-timecourses.txt: 77c09557720d25504ce4cdde8a5c9fc4c94c74389e9f8de33d0b0f1154ee2ce5
    alice_data_shared/6mm/s39-timecourses.txt: 635a838c1b788b37b0cf0161a8c00a32b81b4dbe2bd0000f47010625b855150e
    alice_data_shared/6mm/s40-timecourses.txt: 8da36539f93677cd6d97b8c060c4ed083431e0416f674805636aecc038589ec9
    alice_data_shared/6mm/s41-timecourses.txt: d320ecf3661d6c4d8d8aada90578c77a3e376184abae35ad2114f6ce56a19cef
    alice_data_shared/6mm/s42-timecourses.txt: d44d44ff34784c0d2a8ced6a6782ca93014fe90a1e80dbcb808a9b93a694b4b6
    alice_data_shared/6mm/s43-timecourses.txt: 41ecea7dd52766c67d783540fa3696b40c6115fed2a88d328b16d6d896a0d969
    alice_data_shared/6mm/s44-timecourses.txt: f251062ccf4a7ba2fe05cc12a9345ec4a38fee9b64e522d1f110248794132eee
    alice_data_shared/6mm/s45-timecourses.txt: 477283d63de715c2e76515fcf8d9f516835e6adc2eaea56dd9cb81d21d7fcaaa
    alice_data_shared/6mm/s46-timecourses.txt: 571562d39082c49ec853bc8ea80040cd2ae6f98049f6a250b4fdd7b4060e46f9
    alice_data_shared/6mm/s47-timecourses.txt: 44791bc9e3170f566bf41d60fedd71ef3911e052e35165d209d0463ebb11acd8
    alice_data_shared/6mm/s48-timecourses.txt: 3e74bc754645204e373262f0437c077c6b879c8d40c323af0e29990d1671e5bb
    alice_data_shared/6mm/s49-timecourses.txt: c390fbe98d8b7de34bbd9b2216ebc517a1e68b90879c419b485671dfbaaa88d1
    alice_data_shared/6mm/s50-timecourses.txt: 550909cba09a7e43898351c40ae6db54f9ece0f0abb1a8bb9ed0ad96c53a5000
    alice_data_shared/6mm/s51-timecourses.txt: 302e2d8085810256ad829314dbcb7f81186ab3ee16172648c0c91fda742fc25d
    alice_data_shared/6mm/s52-timecourses.txt: 65c8812b757b7f747f6750a8d980342c02aa2059e70a5fdacbcf84bb38ddff99
    alice_data_shared/6mm/s53-timecourses.txt: 0a7f1db27c50c71e162976800e36836a3ee5cb9e4540816c0527d534e8af9822
    alice_stim_shared/DownTheRabbitHoleFinal_exp120_pad_1.TextGrid: f42484c61db089132eaa0ed633468f04709669b89bbfbc712282c1478e2bd6b3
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
  scores.csv: ec939a0997a5fbfb1896832b09b96cf6701163f109954d1f91e7109cebf9d798
stored_effects:
  - value: 0.39544
    se: 0.355604
    ci: [-0.40117, 1.19205]
    df: 9.619
    estimand: source_vs_control
    label: attention-and-rate over word-rate
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.039502
      se: 0.0304716
      ci: [-0.02867, 0.107674]
      df: 9.709
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: attention-and-rate over word-rate
    variant: primary
    region: all six
  - value: -0.428664
    se: 0.224374
    ci: [-0.922516, 0.065187]
    df: 10.999
    estimand: source_vs_control
    label: attribution-and-rate over word-rate
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.028392
      se: 0.0156381
      ci: [-0.063269, 0.006484]
      df: 9.931
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: attribution-and-rate over word-rate
    variant: primary
    region: all six
  - value: 0.280741
    se: 0.380084
    ci: [-0.573583, 1.135064]
    df: 9.396
    estimand: trained_vs_untrained
    label: attention over attention-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.030191
      se: 0.0368036
      ci: [-0.052545, 0.112927]
      df: 9.386
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: attention over attention-untrained
    variant: primary
    region: all six
checksum: 6c78088e5673ca383b9678c9515e5685a314def73d0e757b1cf6eb69c8cdd448
