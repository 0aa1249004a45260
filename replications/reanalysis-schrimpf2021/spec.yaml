# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Schrimpf et al.'s GPT-2 scores on our scales
note: >-
  The table's errors are not paired between layers or models, so intervals are over the four
  models.
study: schrimpf2021neural
table: scores-schrimpf2021
source: https://github.com/mschrimpf/neural-nlp, precomputed-scores.csv
caveats: [leaky]
contrasts:
  - kind: per_tenfold_parameters
    label: GPT-2, 124M to 1.5B, on Pereira
    where: {benchmark: Pereira2018-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H1
    datasets: [pereira2018-sentences]
    protocol: {metric: ceiling-normalised Pearson r at the best layer, split: shuffled rows}
  - kind: middle_vs_last
    label: GPT-2, 124M to 1.5B, on Pereira
    where: {benchmark: Pereira2018-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: ceiling-normalised Pearson r, split: shuffled rows}
  - kind: middle_vs_first
    label: GPT-2, 124M to 1.5B, on Pereira
    where: {benchmark: Pereira2018-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: ceiling-normalised Pearson r, split: shuffled rows}
  - kind: per_tenfold_parameters
    label: GPT-2, 124M to 1.5B, on Blank
    where: {benchmark: Blank2014fROI-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H1
    datasets: [blank2014]
    protocol: {metric: ceiling-normalised Pearson r at the best layer, split: shuffled rows}
  - kind: middle_vs_last
    label: GPT-2, 124M to 1.5B, on Blank
    where: {benchmark: Blank2014fROI-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H4
    datasets: [blank2014]
    protocol: {metric: ceiling-normalised Pearson r, split: shuffled rows}
  - kind: middle_vs_first
    label: GPT-2, 124M to 1.5B, on Blank
    where: {benchmark: Blank2014fROI-encoding}
    of: [gpt2, gpt2-medium, gpt2-large, gpt2-xl]
    parameters: [124e6, 355e6, 774e6, 1500e6]
    hypothesis: H4
    datasets: [blank2014]
    protocol: {metric: ceiling-normalised Pearson r, split: shuffled rows}
