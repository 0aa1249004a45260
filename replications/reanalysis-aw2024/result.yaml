# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Aw et al.'s scores on our scales
  note: table.csv has each model's mean score over three datasets (the paper's Table 5) and its size
    (Table 3). Each tuned model's base is inferred from its name.
  study: aw2024instruction
  table:
    file: table.csv
  source: Aw et al. (2024), arXiv:2312.00575, Tables 3 and 5
  contrasts:
    - kind: pair
      hypothesis: H2
      where:
        family: [T5, LLaMA]
      label: 17 tuned T5 and LLaMA models
      estimand: instruction_tuned_vs_base
      protocol:
        metric: Pearson r at the best layer
      pool: false
      note: The authors' selection, which the next effect includes.
    - kind: pair
      hypothesis: H2
      label: All 21 tuned models, GPT-2 included
      estimand: instruction_tuned_vs_base
      protocol:
        metric: Pearson r at the best layer
    - kind: pair
      of: [flan-t5-small]
      hypothesis: H2
      label: Flan-T5-small over T5-small
      estimand: instruction_tuned_vs_base
      protocol:
        metric: Pearson r at the best layer
      pool: false
      note: The one pair that we also ran.
    - kind: score_vs_log_size
      hypothesis: H1
      where:
        family: [T5, LLaMA]
        tuned: ['yes']
      label: 17 tuned T5 and LLaMA models
      pool: false
      note: Recomputes the paper's own correlation.
    - kind: per_tenfold_parameters
      hypothesis: H1
      where:
        family: [T5]
        tuned: ['no']
      label: T5, 77M to 11B
      protocol:
        metric: Pearson r at the best layer
    - kind: per_tenfold_parameters
      hypothesis: H1
      where:
        family: [GPT-2]
        tuned: ['no']
      label: GPT-2, 124M to 1.5B
      protocol:
        metric: Pearson r at the best layer
    - kind: per_tenfold_parameters
      hypothesis: H1
      where:
        family: [LLaMA]
        tuned: ['no']
      label: LLaMA, 7B to 33B
      protocol:
        metric: Pearson r at the best layer
chosen: [schema_version, table.file]
engine: 3
data:
  citation: Aw et al. (2024), arXiv:2312.00575, Tables 3 and 5
  description: a table of scores
  rows: 33
inputs:
  table.csv: e4f6441d617e6725582cf329672a8eef35b97d174b68a1954912286269a2cea6
scoring:
  primary: {}
versions:
  litreview: 0.1.0
files:
  scores.csv: 20f678c7a20852e4550f6903667c21be3a17bdc5fe920fec998a396cf7d497b7
  replicates.csv.gz: ea00e78c37d255fe2e91abae8586ebcecd32d3186e40864380dd9653fc2c0b7d
checksum: 3159dfed466eef950295ba6bb25e07264b7f296d05930a0ec5f88ed5bfa8007c
