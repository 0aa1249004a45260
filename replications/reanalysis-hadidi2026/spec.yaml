# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Hadidi et al.'s layer curves on our scales
study: hadidi2026spurious
table: scores-hadidi2026
source: https://github.com/ebrahimfeghhi/beyond-brainscore, source_data/figure2
contrasts:
  - kind: peak_layer
    label: GPT2-XL with contiguous folds
    where: {split: contiguous}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: contiguous rows}
  - kind: middle_vs_last
    label: GPT2-XL with contiguous folds
    where: {split: contiguous}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: contiguous rows}
  - kind: middle_vs_first
    label: GPT2-XL with contiguous folds
    where: {split: contiguous}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: contiguous rows}
  - kind: peak_layer
    label: GPT2-XL with shuffled folds
    where: {split: shuffled}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: shuffled rows}
    pool: false
    caveats: [leaky]
    note: Shuffled folds leak; the authors show them as a warning.
  - kind: middle_vs_last
    label: GPT2-XL with shuffled folds
    where: {split: shuffled}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: shuffled rows}
    pool: false
    caveats: [leaky]
    note: Shuffled folds leak; the authors show them as a warning.
  - kind: middle_vs_first
    label: GPT2-XL with shuffled folds
    where: {split: shuffled}
    of: [GPT2-XL]
    parameters: [1500e6]
    hypothesis: H4
    datasets: [pereira2018-sentences]
    protocol: {metric: Pearson r, split: shuffled rows}
    pool: false
    caveats: [leaky]
    note: Shuffled folds leak; the authors show them as a warning.
