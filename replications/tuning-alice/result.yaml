# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Instruction tuning on Alice
  purpose: evidence
  dataset: alice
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
    flan-t5-small:
      kind: text
      scored: true
      model: google/flan-t5-small
    flan-t5-small-untrained:
      kind: untrained
      scored: true
      of: flan-t5-small
    t5-small:
      kind: text
      scored: true
      model: google-t5/t5-small
    t5-small-untrained:
      kind: untrained
      scored: true
      of: t5-small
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
    - kind: pair
      of: [flan-t5-small]
      hypothesis: H2
      regions: []
      where: {}
      estimand: instruction_tuned_vs_base
      datasets: []
      pool: true
      over: [t5-small]
      also_differs: Flan-T5 starts from another T5 release, with other pretraining, gated activations
        and 8 layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    - kind: middle_vs_last
      of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
  seed: 0
chosen: [schema_version, dataset, features.smollm2-instruct.kind, features.smollm2-instruct.model,
  features.smollm2.kind, features.smollm2.model, features.smollm2-untrained.kind, features.smollm2-untrained.of,
  features.flan-t5-small.kind, features.flan-t5-small.model, features.flan-t5-small-untrained.kind,
  features.flan-t5-small-untrained.of, features.t5-small.kind, features.t5-small.model, features.t5-small-untrained.kind,
  features.t5-small-untrained.of, features.confounds.kind, controls, protocol.depths]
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
  flan-t5-small:
    model: google/flan-t5-small
    revision: 0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab
    parameters: 35332800
    layers: 8
    width: 512
  t5-small:
    model: google-t5/t5-small
    revision: df1b051c49625cf57a3d0d8d3863ed4d13564fe4
    parameters: 35330816
    layers: 6
    width: 512
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: c657a3a8f2d8457c3deebb65b1e14b24c71e5e1a4721f7d6471367863d3cf44c
stored_effects:
  - value: 0.014057
    se: 0.0294616
    ci: [-0.050033, 0.078147]
    df: 12.173
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: smollm2-instruct over smollm2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.002425
      se: 0.00495721
      ci: [-0.008344, 0.013193]
      df: 12.337
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    note: Each model gets its own start token, and neither gets a chat template.
    of: smollm2-instruct over smollm2
    variant: primary
    region: all six
  - value: -0.062813
    se: 0.11494
    ci: [-0.320499, 0.194874]
    df: 9.566
    hypothesis: H2
    estimand: instruction_tuned_vs_base
    label: flan-t5-small over t5-small
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.009199
      se: 0.0167076
      ci: [-0.046676, 0.028279]
      df: 9.53
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    note: Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
    of: flan-t5-small over t5-small
    variant: primary
    region: all six
  - value: -0.113554
    se: 0.0800121
    ci: [-0.28804, 0.060933]
    df: 11.905
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2-instruct
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.018645
      se: 0.014518
      ci: [-0.050684, 0.013394]
      df: 10.765
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: all six
  - value: -0.131026
    se: 0.0881065
    ci: [-0.324885, 0.062834]
    df: 11.029
    hypothesis: H4
    estimand: middle_vs_last
    label: smollm2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.021033
      se: 0.0161029
      ci: [-0.056855, 0.014789]
      df: 10.12
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: all six
  - value: 0.028864
    se: 0.0825333
    ci: [-0.154619, 0.212347]
    df: 10.168
    hypothesis: H4
    estimand: middle_vs_last
    label: flan-t5-small
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.004232
      se: 0.0118607
      ci: [-0.022159, 0.030623]
      df: 10.102
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: primary
    region: all six
  - value: 0.078506
    se: 0.0545159
    ci: [-0.042756, 0.199768]
    df: 10.128
    hypothesis: H4
    estimand: middle_vs_last
    label: t5-small
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.011565
      se: 0.00796817
      ci: [-0.006203, 0.029334]
      df: 9.939
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: primary
    region: all six
  - value: 0.040658
    se: 0.0738305
    ci: [-0.120667, 0.201984]
    df: 11.698
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2-instruct
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.006178
      se: 0.0116479
      ci: [-0.01928, 0.031635]
      df: 11.673
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: smollm2-instruct
    variant: primary
    region: all six
  - value: 0.031326
    se: 0.076963
    ci: [-0.138012, 0.200663]
    df: 11.03
    hypothesis: H4
    estimand: middle_vs_first
    label: smollm2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.004633
      se: 0.011605
      ci: [-0.020886, 0.030153]
      df: 11.081
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: smollm2
    variant: primary
    region: all six
  - value: -0.018358
    se: 0.0686996
    ci: [-0.169682, 0.132966]
    df: 10.931
    hypothesis: H4
    estimand: middle_vs_first
    label: flan-t5-small
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.002756
      se: 0.0103626
      ci: [-0.025592, 0.02008]
      df: 10.89
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: flan-t5-small
    variant: primary
    region: all six
  - value: 0.029916
    se: 0.0556702
    ci: [-0.092952, 0.152784]
    df: 10.757
    hypothesis: H4
    estimand: middle_vs_first
    label: t5-small
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.004515
      se: 0.00871289
      ci: [-0.01472, 0.023749]
      df: 10.737
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: t5-small
    variant: primary
    region: all six
checksum: 984c576f11759514cb6b4a402290fbd25cde715b3835f3846b61e1ac8a323ce4
