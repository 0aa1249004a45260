# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Kauf et al.'s layer curve on our scales
note: >-
  table.csv was taken by a language model from a table printed in the authors' notebook, at commit
  03825af: the median over participants for intact sentences with their passage as context. A
  passage's sentences fall on both sides of the split. There is one model and no score by
  participant, so these effects have no variance.
study: kauf2024lexical
table: table.csv
source: >-
  https://github.com/carina-kauf/perturbed-neural-nlp,
  analysis/ANN_to_brain_across_layers_and_vs_embSpace.ipynb
caveats: [leaky]
contrasts:
  - kind: middle_vs_last
    label: GPT2-XL on intact sentences
    of: [gpt2-xl]
    parameters: [1500e6]
    hypothesis: H4
    protocol: {metric: median predictivity, split: shuffled sentences}
  - kind: middle_vs_first
    label: GPT2-XL on intact sentences
    of: [gpt2-xl]
    parameters: [1500e6]
    hypothesis: H4
    protocol: {metric: median predictivity, split: shuffled sentences}
