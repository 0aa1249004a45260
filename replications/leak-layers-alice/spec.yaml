# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Whether shuffled folds move GPT-2's peak on Alice
note: >-
  Shuffled folds move the peak to the last layer in Hadidi et al.'s table. Here only the split
  differs between the two protocols, on other data.
purpose: leak_demonstration
dataset: alice
regions: [all six]
features:
  gpt2: {kind: text, model: openai-community/gpt2, twins: 0}
variants:
  shuffled: {split: shuffled}
contrasts:
  - {kind: middle_vs_last, of: [gpt2], hypothesis: H4}
  - {kind: middle_vs_first, of: [gpt2], hypothesis: H4}
  - {kind: peak_depth, of: [gpt2], hypothesis: H4}
