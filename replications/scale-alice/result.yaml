# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on Alice
  note: 'After Lin and Schuler, two variants control for width: the gain over an untrained twin, and
    every model projected to one width.'
  purpose: evidence
  dataset: alice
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
  variants.one-width.width]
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
    perplexity: 51.71
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
    perplexity: 34.86
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
    perplexity: 25.82
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
    perplexity: 86.0
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
    perplexity: 53.31
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
    perplexity: 30.84
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 68ccc10f710b507185357e3cf8997bd905c5bb275a64dd3089cb0bb0ae1331cc
stored_effects:
  - value: 0.072743
    se: 0.0650944
    ci: [-0.067897, 0.213383]
    df: 12.989
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.012195
      se: 0.012216
      ci: [-0.014379, 0.03877]
      df: 12.172
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: all six
  - value: 0.299192
    se: 0.13523
    ci: [-0.001179, 0.599563]
    df: 10.236
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.046528
      se: 0.0214028
      ci: [-0.00098, 0.094037]
      df: 10.287
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: all six
  - value: 0.191367
    se: 0.171574
    ci: [-0.179365, 0.562098]
    df: 12.977
    estimand: per_tenfold_perplexity
    label: GPT-2, 124M to 774M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.032084
      se: 0.0321866
      ci: [-0.037939, 0.102107]
      df: 12.166
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: all six
  - value: 0.513251
    se: 0.231764
    ci: [-0.001534, 1.028037]
    df: 10.237
    estimand: per_tenfold_perplexity
    label: Pythia, 70M to 405M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.079826
      se: 0.0367554
      ci: [-0.001763, 0.161415]
      df: 10.286
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: all six
  - value: -0.041654
    se: 0.08015
    ci: [-0.220349, 0.13704]
    df: 9.955
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.006651
      se: 0.0133741
      ci: [-0.036543, 0.023242]
      df: 9.775
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: all six
  - value: -0.075897
    se: 0.0950884
    ci: [-0.287816, 0.136023]
    df: 9.983
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.012399
      se: 0.0168757
      ci: [-0.05016, 0.025362]
      df: 9.698
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: all six
  - value: -0.105447
    se: 0.0725967
    ci: [-0.264803, 0.053908]
    df: 11.248
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.017271
      se: 0.0136041
      ci: [-0.047442, 0.012899]
      df: 10.357
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: all six
  - value: 0.022385
    se: 0.140762
    ci: [-0.289724, 0.334494]
    df: 10.374
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.003041
      se: 0.0190735
      ci: [-0.039244, 0.045325]
      df: 10.387
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: all six
  - value: -0.089479
    se: 0.134121
    ci: [-0.386512, 0.207554]
    df: 10.47
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.012923
      se: 0.0192928
      ci: [-0.055666, 0.029821]
      df: 10.438
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: all six
  - value: -0.058791
    se: 0.0632474
    ci: [-0.198708, 0.081126]
    df: 10.56
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.009912
      se: 0.0113583
      ci: [-0.035163, 0.01534]
      df: 10.167
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: all six
  - value: 0.148293
    se: 0.0604064
    ci: [0.016164, 0.280421]
    df: 11.593
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.021549
      se: 0.00888822
      ci: [0.002143, 0.040956]
      df: 11.776
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: all six
  - value: 0.124097
    se: 0.0667877
    ci: [-0.020523, 0.268718]
    df: 12.711
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.018351
      se: 0.00990335
      ci: [-0.003002, 0.039705]
      df: 13.255
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: all six
  - value: 0.15062
    se: 0.0850673
    ci: [-0.034133, 0.335372]
    df: 12.358
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.021716
      se: 0.0129752
      ci: [-0.0066, 0.050031]
      df: 11.831
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: all six
  - value: -0.066821
    se: 0.118187
    ci: [-0.330726, 0.197085]
    df: 9.844
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.009492
      se: 0.0162245
      ci: [-0.045699, 0.026714]
      df: 9.888
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: all six
  - value: -0.071929
    se: 0.119653
    ci: [-0.338329, 0.194471]
    df: 10.056
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.010296
      se: 0.0161643
      ci: [-0.046237, 0.025644]
      df: 10.158
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: all six
  - value: 0.110474
    se: 0.0675019
    ci: [-0.036778, 0.257726]
    df: 11.87
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.01712
      se: 0.0116818
      ci: [-0.008533, 0.042773]
      df: 11.209
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: all six
  - value: 0.814394
    se: 0.371767
    ci: [-0.015962, 1.64475]
    df: 9.825
    estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.090811
      se: 0.0305437
      ci: [0.02337, 0.158252]
      df: 10.72
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: primary
    region: all six
  - estimand: trained_vs_untrained
    label: gpt2-medium over gpt2-medium-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.094162
      se: 0.0299024
      ci: [0.02843, 0.159894]
      df: 11.115
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium over gpt2-medium-untrained
    variant: primary
    region: all six
  - estimand: trained_vs_untrained
    label: gpt2-large over gpt2-large-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.10117
      se: 0.0276439
      ci: [0.040841, 0.161499]
      df: 11.826
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large over gpt2-large-untrained
    variant: primary
    region: all six
  - value: 0.61711
    se: 0.292361
    ci: [-0.025845, 1.260065]
    df: 11.075
    estimand: trained_vs_untrained
    label: pythia-70m over pythia-70m-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.063856
      se: 0.0209246
      ci: [0.019094, 0.108617]
      df: 14.402
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m over pythia-70m-untrained
    variant: primary
    region: all six
  - value: 0.47015
    se: 0.265675
    ci: [-0.120505, 1.060804]
    df: 10.166
    estimand: trained_vs_untrained
    label: pythia-160m over pythia-160m-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.052906
      se: 0.0231839
      ci: [0.002022, 0.10379]
      df: 11.26
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m over pythia-160m-untrained
    variant: primary
    region: all six
  - value: 0.577499
    se: 0.237999
    ci: [0.047539, 1.107459]
    df: 10.047
    estimand: trained_vs_untrained
    label: pythia-410m over pythia-410m-untrained
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.076157
      se: 0.0248036
      ci: [0.021776, 0.130537]
      df: 11.362
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m over pythia-410m-untrained
    variant: primary
    region: all six
  - value: 0.132946
    se: 0.202179
    ci: [-0.305215, 0.571107]
    df: 12.609
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.012734
      se: 0.0181698
      ci: [-0.026372, 0.05184]
      df: 13.502
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: over-twin
    region: all six
  - value: 0.24269
    se: 0.429195
    ci: [-0.704356, 1.189736]
    df: 10.777
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.016858
      se: 0.0304255
      ci: [-0.050532, 0.084249]
      df: 10.46
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: over-twin
    region: all six
  - value: -0.050848
    se: 0.113189
    ci: [-0.30136, 0.199664]
    df: 10.523
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.004466
      se: 0.0103799
      ci: [-0.027468, 0.018536]
      df: 10.42
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: all six
  - value: -0.111494
    se: 0.203288
    ci: [-0.564956, 0.341968]
    df: 9.918
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.00976
      se: 0.0172917
      ci: [-0.048411, 0.028892]
      df: 9.77
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: all six
  - value: -0.201958
    se: 0.167163
    ci: [-0.570378, 0.166463]
    df: 10.88
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.01807
      se: 0.0129986
      ci: [-0.046713, 0.010572]
      df: 10.898
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: all six
  - value: -0.048962
    se: 0.428975
    ci: [-1.00326, 0.905336]
    df: 10.119
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.002765
      se: 0.0240015
      ci: [-0.056176, 0.050645]
      df: 10.095
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: all six
  - value: -0.248757
    se: 0.330183
    ci: [-0.973518, 0.476003]
    df: 11.25
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.013227
      se: 0.0171269
      ci: [-0.051021, 0.024567]
      df: 10.771
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: all six
  - value: -0.223932
    se: 0.1295
    ci: [-0.503095, 0.055231]
    df: 13.284
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.015897
      se: 0.00976132
      ci: [-0.037476, 0.005681]
      df: 10.621
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: all six
  - value: 0.190714
    se: 0.155382
    ci: [-0.148106, 0.529535]
    df: 11.913
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.014866
      se: 0.0112299
      ci: [-0.009612, 0.039344]
      df: 11.954
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: all six
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.016128
      se: 0.0124727
      ci: [-0.010813, 0.043069]
      df: 13.022
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: all six
  - value: 0.314556
    se: 0.207864
    ci: [-0.136775, 0.765887]
    df: 12.388
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.021792
      se: 0.0136002
      ci: [-0.007786, 0.05137]
      df: 12.201
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: all six
  - value: -0.191946
    se: 0.288535
    ci: [-0.832611, 0.448719]
    df: 10.263
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.011661
      se: 0.0153876
      ci: [-0.045844, 0.022522]
      df: 10.227
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: all six
  - value: -0.11761
    se: 0.23978
    ci: [-0.639806, 0.404587]
    df: 12.05
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.005845
      se: 0.0114262
      ci: [-0.030776, 0.019086]
      df: 11.849
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: all six
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.020966
      se: 0.00923713
      ci: [0.001021, 0.040911]
      df: 13.067
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: all six
  - value: 0.071125
    se: 0.0657529
    ci: [-0.070799, 0.213049]
    df: 13.115
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.011923
      se: 0.0123662
      ci: [-0.014964, 0.03881]
      df: 12.232
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: one-width
    region: all six
  - value: 0.304391
    se: 0.137926
    ci: [-0.001917, 0.610699]
    df: 10.249
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.047436
      se: 0.0217938
      ci: [-0.000925, 0.095798]
      df: 10.311
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: one-width
    region: all six
  - value: -0.038129
    se: 0.0781775
    ci: [-0.211959, 0.1357]
    df: 10.155
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.006102
      se: 0.0130238
      ci: [-0.035135, 0.022931]
      df: 9.964
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: all six
  - value: -0.075065
    se: 0.0973077
    ci: [-0.292087, 0.141957]
    df: 9.93
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.012288
      se: 0.0172525
      ci: [-0.050911, 0.026334]
      df: 9.665
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: all six
  - value: -0.100403
    se: 0.0743388
    ci: [-0.263793, 0.062987]
    df: 11.128
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.016471
      se: 0.0138279
      ci: [-0.047143, 0.0142]
      df: 10.345
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: all six
  - value: 0.02285
    se: 0.142498
    ci: [-0.293221, 0.338921]
    df: 10.346
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.003101
      se: 0.0192856
      ci: [-0.039669, 0.045871]
      df: 10.358
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: all six
  - value: -0.090486
    se: 0.133757
    ci: [-0.386562, 0.205589]
    df: 10.511
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.013049
      se: 0.0191583
      ci: [-0.055468, 0.02937]
      df: 10.49
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: all six
  - value: -0.061241
    se: 0.0633716
    ci: [-0.201373, 0.078892]
    df: 10.596
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.010353
      se: 0.0114101
      ci: [-0.03571, 0.015004]
      df: 10.197
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: all six
  - value: 0.146997
    se: 0.0614932
    ci: [0.012498, 0.281495]
    df: 11.598
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.021463
      se: 0.00917595
      ci: [0.001423, 0.041502]
      df: 11.752
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: all six
  - value: 0.118468
    se: 0.0654592
    ci: [-0.023221, 0.260158]
    df: 12.758
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.017611
      se: 0.00968297
      ci: [-0.003243, 0.038465]
      df: 13.411
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: all six
  - value: 0.148173
    se: 0.0831637
    ci: [-0.032393, 0.328739]
    df: 12.391
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.021478
      se: 0.0128046
      ci: [-0.006457, 0.049413]
      df: 11.86
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: all six
  - value: -0.068585
    se: 0.118691
    ci: [-0.333656, 0.196485]
    df: 9.833
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.009745
      se: 0.0162894
      ci: [-0.046103, 0.026614]
      df: 9.872
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: all six
  - value: -0.078289
    se: 0.120136
    ci: [-0.345727, 0.189149]
    df: 10.067
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: -0.01122
      se: 0.016159
      ci: [-0.047143, 0.024702]
      df: 10.171
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: all six
  - value: 0.111803
    se: 0.0655923
    ci: [-0.031293, 0.254899]
    df: 11.863
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 27
    over: held-out stimuli and participants
    difference:
      value: 0.017341
      se: 0.0114644
      ci: [-0.007843, 0.042525]
      df: 11.179
    datasets: [alice]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: all six
checksum: 4fc592155a6c2bf2f4d4dc7f4eee6e174339b314b44c2e61dc82e3a1387d593f
