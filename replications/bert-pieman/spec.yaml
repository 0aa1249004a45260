# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: BERT's layers on Pie Man
dataset: pieman
regions: [most reliable tenth]
features:
  bert: {kind: text, model: google-bert/bert-base-uncased}
contrasts:
  - {kind: interior_vs_last, of: [bert], hypothesis: H4}
  - {kind: interior_vs_first, of: [bert], hypothesis: H4}
  - {kind: middle_vs_last, of: [bert], hypothesis: H4}
  - {kind: middle_vs_first, of: [bert], hypothesis: H4}
  - {kind: peak_depth, of: [bert], hypothesis: H4}
