# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Wu et al.'s vision-language models on our scales
note: >-
  table.csv was copied by a language model from the authors' summary, at commit 9113056. Each score
  is the mean over 50 readers of r at the best layer, which the authors' comparison script chooses
  for each reader on the test scores. The features are attention weights, and the models are shown
  no images. The summary has no paired SD, so the interval is over the three base models.
study: wu2026vlms
table: table.csv
source: https://github.com/wjz114/VLM-LLM-Brain, expected_results/fmri_combined_summary.csv
contrasts:
  - kind: pair
    label: Three vision-language models over their 7B bases
    of: [deepseek-vl-7b-base, idefics2-8b-base, qwen2-vl-7b]
    parameters: [7e9, 8e9, 7e9]  # From the models' names.
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    protocol: {metric: Pearson r of attention weights at the best layer, split: one of five articles held out}
