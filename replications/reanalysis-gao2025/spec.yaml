# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Gao et al.'s attention scores on our scales
note: >-
  These are the demonstration outputs of the authors' repository in October 2024, before
  publication, for one region: the angular gyrus. Each is the R² of a layer's attention heads on the
  data that they were fitted to, and we take its root. Such an R² grows with the number of heads, so
  the two models are not compared. Intervals are over 45 native and 54 non-native readers, who are
  numbered as the files' columns are.
study: gao2025increasing
table: scores-gao2025
source: >-
  https://github.com/RiverGao/scaling_finetuning,
  expected_results/lr_scores_reading_brain/heads_vs_fmri
caveats: [in_sample]
contrasts:
  - kind: middle_vs_last
    label: GPT-2 large and LLaMA-7B
    of: [gpt2_large, llama_7B]
    parameters: [774e6, 7e9]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    note: All 99 readers. The interval leaves out the spread between the two models.
  - kind: middle_vs_first
    label: GPT-2 large and LLaMA-7B
    of: [gpt2_large, llama_7B]
    parameters: [774e6, 7e9]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    note: All 99 readers. The interval leaves out the spread between the two models.
  - kind: middle_vs_last
    label: GPT-2 large, native readers
    where: {readers: native}
    of: [gpt2_large]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_first
    label: GPT-2 large, native readers
    where: {readers: native}
    of: [gpt2_large]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_last
    label: GPT-2 large, non-native readers
    where: {readers: non-native}
    of: [gpt2_large]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_first
    label: GPT-2 large, non-native readers
    where: {readers: non-native}
    of: [gpt2_large]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_last
    label: LLaMA-7B, native readers
    where: {readers: native}
    of: [llama_7B]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_first
    label: LLaMA-7B, native readers
    where: {readers: native}
    of: [llama_7B]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_last
    label: LLaMA-7B, non-native readers
    where: {readers: non-native}
    of: [llama_7B]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
  - kind: middle_vs_first
    label: LLaMA-7B, non-native readers
    where: {readers: non-native}
    of: [llama_7B]
    hypothesis: H4
    protocol: {metric: root of R² of a regression on attention heads, split: scored on the fitting data}
    pool: false
    note: A part of the average over both models and all readers.
