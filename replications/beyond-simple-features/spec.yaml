# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: What GPT-2 explains beyond length, surprisal and static embeddings
note: >-
  Two routes. The residual approach removes length and surprisal from each layer, beside a control
  that removes them with their rows shuffled. Static embeddings have 768 dimensions, too many to
  remove from 800 training sentences, so they enter only the second route: banded ridge fits all
  three beside GPT-2, and the variant partitions the variance.
purpose: exploration
dataset: tuckute2024
regions: [lang_LH_netw]
features:
  gpt2: {kind: text, model: openai-community/gpt2}
  length: {kind: confounds, use: [tokens, characters], of: gpt2}
  surprisal: {kind: surprisal, of: gpt2}
  static: {kind: static, of: gpt2}
  simple: {kind: banded, of: [length, surprisal, static]}
  joint: {kind: banded, of: [gpt2, simple]}
  residual: {kind: residual, of: gpt2, remove: [length, surprisal]}
  residual-control: {kind: residual, of: gpt2, remove: [length, surprisal], permuted: true}
protocol:
  depths: 4
  folds: 5  # Banded ridge decomposes once for each of 30 candidates in each fold.
variants:
  variance: {measure: {metric: r2}}
contrasts:
  - {kind: pair, of: residual, over: residual-control, estimand: source_vs_control}
  - {kind: pair, of: joint, over: simple, estimand: source_vs_control}
  - {kind: variance_partition, of: [gpt2, simple], joint: joint}
