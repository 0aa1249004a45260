# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Eye-tracking in four languages from frozen layers
note: >-
  A score is the mean absolute error on the dev split, over four measures, so below zero is better.
  The models read each sentence whole, later words too. Each corpus is fitted apart, and the first
  region is the mean over corpora. Dutch, Russian and ZuCo1 are left out, since in this copy their
  values do not line up with their words. So these errors cannot be set beside the shared task's.
purpose: exploration
dataset: cmcl2022
controls: false
features:
  multilingual-bert: {kind: text, model: google-bert/bert-base-multilingual-cased}
  xlm-r: {kind: text, model: FacebookAI/xlm-roberta-base}
  multilingual-bert-untrained: {kind: untrained, of: multilingual-bert}
  xlm-r-untrained: {kind: untrained, of: xlm-r}
  length: {kind: confounds, use: [characters]}
measure: {metric: mae}
protocol: {split: published, folds: 5, pooling: mean, depths: 4, bidirectional_context: passage}
variants:
  first-token: {pooling: first}
  summed: {pooling: sum}
  no-context: {context_words: 0}
contrasts:
  - kind: pair
    of: multilingual-bert
    over: length
    estimand: model_vs_confounds
    regions:
      - all four
      - all four, de PoTeC
      - all four, en Provo
      - all four, en ZuCo2
      - all four, hi PAHEC
      - all four, zh BSC
  - kind: pair
    of: xlm-r
    over: length
    estimand: model_vs_confounds
    regions:
      - all four
      - all four, de PoTeC
      - all four, en Provo
      - all four, en ZuCo2
      - all four, hi PAHEC
      - all four, zh BSC
