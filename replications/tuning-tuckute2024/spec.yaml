# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Instruction tuning on the Tuckute sentences
dataset: tuckute2024
controls: false  # The SmolLM2 models have one architecture, so one twin serves both.
features:
  smollm2-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-135M-Instruct}
  smollm2: {kind: text, model: HuggingFaceTB/SmolLM2-135M}
  smollm2-untrained: {kind: untrained, of: smollm2-instruct}
  flan-t5-small: {kind: text, model: google/flan-t5-small}
  flan-t5-small-untrained: {kind: untrained, of: flan-t5-small}
  t5-small: {kind: text, model: google-t5/t5-small}
  t5-small-untrained: {kind: untrained, of: t5-small}
  confounds: {kind: confounds}
protocol:
  depths: 7
variants:
  mean-pooling: {pooling: mean}
  no-start-token: {start_token: false}
  unscaled: {standardise: false}
contrasts:
  - kind: pair
    of: smollm2-instruct
    over: smollm2
    estimand: instruction_tuned_vs_base
    hypothesis: H2
    also_differs: Each model gets its own start token, and neither gets a chat template.
  - kind: pair
    of: flan-t5-small
    over: t5-small
    estimand: instruction_tuned_vs_base
    hypothesis: H2
    also_differs: >-
      Flan-T5 starts from another T5 release, with other pretraining, gated activations and 8
      layers against 6. Only the encoders are scored. Aw et al. scored this pair too.
  - kind: middle_vs_last
    of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
    hypothesis: H4
  - kind: middle_vs_first
    of: [smollm2-instruct, smollm2, flan-t5-small, t5-small]
    hypothesis: H4
