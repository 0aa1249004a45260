# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: A vision-language model on the Tuckute sentences
dataset: tuckute2024
controls: false  # The two text models have one architecture, so one twin serves both.
features:
  smolvlm: {kind: text, model: HuggingFaceTB/SmolVLM-256M-Instruct}
  smollm2-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-135M-Instruct}
  smollm2-untrained: {kind: untrained, of: smollm2-instruct}
  confounds: {kind: confounds}
protocol:
  depths: 7
variants:
  mean-pooling: {pooling: mean}
  no-start-token: {start_token: false}
  unscaled: {standardise: false}
contrasts:
  - kind: pair
    of: smolvlm
    over: smollm2-instruct
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    also_differs: >-
      SmolVLM's text model is SmolLM2-Instruct after further training, so it has also seen more
      text and more instructions. It is given no images here.
  - {kind: middle_vs_last, of: [smolvlm], hypothesis: H4}
  - {kind: middle_vs_first, of: [smolvlm], hypothesis: H4}
